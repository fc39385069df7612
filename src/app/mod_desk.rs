//! Mods on their way in, and what the Mods pages ask for. The store does the work, away from the frame.

use super::request::Request;
use crate::menus::ModAction;
use crate::mods::{Mod, package};
use crate::store::{Guest, Inbox, SaveQueue, SaveStore};

#[derive(Default)]
pub struct ModDesk {
    /// The id of each mod that has come or moved, whose page is to be shown.
    arrivals: Inbox<Option<u64>>,
}

/// A mod from a file's name and bytes, if that is what it holds, and whether to keep it. A link is anyone's doing, so
/// what it brings stays only if the player says so.
pub fn guest_in(name: &str, bytes: &[u8]) -> Option<Result<(Guest, bool), String>> {
    if package::is_mod(name) || crate::format::MOD.marks(bytes) {
        return Some(
            package::unpack(name, bytes)
                .map(|files| (Guest::holding(name.trim_end_matches(package::ENDING), files), true)),
        );
    }
    let files =
        package::from_link(bytes)?.map_err(|fault| fault.to_string()).and_then(|file| package::unpack("", &file));
    Some(files.map(|files| (Guest::holding(&Mod::read(name, Ok(files.clone())).name, files), false)))
}

impl ModDesk {
    /// One with a mistake is not kept, and is only shown.
    pub fn receive(&self, guest: Guest, keep: bool, saves: &mut SaveQueue) {
        saves.ask(None, &self.arrivals, move |store: &mut SaveStore| {
            store.add_guest(guest);
            let (id, is_sound) = store.reread_mods().entries.last().map(|entry| (entry.id(), entry.is_in_play()))?;
            (keep && is_sound).then(|| store.keep_mod(id)).flatten().or(Some(id))
        });
    }

    pub fn act(&self, id: u64, action: ModAction, saves: &mut SaveQueue, requests: &mut Vec<Request>) {
        match action {
            ModAction::Play(_) => saves.run(None, move |store| store.switch_mod(id, true)),
            ModAction::Switch(is_on) => saves.run(None, move |store| store.switch_mod(id, is_on)),
            ModAction::Keep => saves.ask(None, &self.arrivals, move |store| store.keep_mod(id)),
            ModAction::Remove => saves.run(None, move |store| store.remove_mod(id)),
            ModAction::CopyLink => {
                requests.extend(saves.mods.get(id).map(|it| Request::CopyLink(it.slot.contents.link())))
            }
        }
    }

    pub fn take_arrival(&self) -> Option<u64> {
        self.arrivals.take().flatten()
    }
}
