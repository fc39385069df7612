//! What the game asks of the window or the platform, which alone can do it.

use crate::assets::Pack;
use crate::daily::Call;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    ToggleFullscreen,
    /// The link's fragment.
    CopyLink(String),
    CopyText(String),
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    PickFile,
    /// The clipboard's text, for [`super::Game::paste`].
    Paste,
    Fetch(Pack),
    /// Nothing waits for this one, and the player is not told if it fails.
    FetchQuietly(Pack),
    Call(Call),
    /// The seed or replay in the page's address is no longer what is on screen.
    ForgetAddress,
    Quit,
}
