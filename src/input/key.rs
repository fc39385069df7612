//! A key or a mouse button, as a binding holds it.

use winit::event::MouseButton;
use winit::keyboard::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Named for what lies there on a US keyboard.
    Place(KeyCode),
    /// Whichever key types this, in lower case.
    Letter(char),
    Mouse(MouseButton),
}
