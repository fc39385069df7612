//! Replays and profiles on their way out of the game, and profiles on their way in.

use super::notices::Notices;
use super::planner::{THAT_RUN, refusal};
use super::request::Request;
use crate::replay::{Replay, link};
use crate::ruleset::Ruleset;
use crate::store::{Inbox, RunId, SaveQueue};

/// How a replay leaves the game.
pub type Share = fn(&Replay) -> Result<Request, String>;

pub fn as_file(replay: &Replay) -> Result<Request, String> {
    // The file is named after a mode that we know, and not after whatever the replay claims.
    let mode = Ruleset::of_replay(replay).map_err(|fault| refusal(THAT_RUN, fault))?;
    Ok(Request::SaveFile { name: format!("{}-{}.delve", mode.name, replay.header.seed), bytes: replay.to_bytes() })
}

pub fn as_link(replay: &Replay) -> Result<Request, String> {
    Ok(Request::CopyLink(link::fragment(replay)))
}

#[derive(Default)]
pub struct Transfers {
    outgoing: Inbox<Result<Request, String>>,
    /// What to tell the player of each import and each file written.
    outcomes: Inbox<Result<String, String>>,
}

impl Transfers {
    /// A run of History.
    pub fn share(&self, id: RunId, share: Share, saves: &mut SaveQueue) {
        saves.ask(None, &self.outgoing, move |store| share(&store.replay(id).map_err(|why| refusal(THAT_RUN, why))?));
    }

    pub fn export(&self, saves: &mut SaveQueue) {
        let name = "ashen-delve.delveprofile".into();
        saves.ask(None, &self.outgoing, |store| Ok(Request::SaveFile { name, bytes: store.export() }));
    }

    pub fn import(&self, name: String, bytes: Vec<u8>, saves: &mut SaveQueue) {
        saves.ask(None, &self.outcomes, move |store| {
            let count = store.import(&bytes).map_err(|fault| refusal(&name, fault))?;
            let runs = format!("{count} new {} in History", if count == 1 { "run" } else { "runs" });
            Ok(format!("Imported {name}: {runs}. Its upgrades count from your next new run."))
        });
    }

    pub fn write_file(&self, write: impl FnOnce() -> Result<String, String> + Send + 'static, saves: &mut SaveQueue) {
        saves.ask(None, &self.outcomes, |_| write());
    }

    pub fn poll(&self, notices: &mut Notices, requests: &mut Vec<Request>) {
        while let Some(outcome) = self.outgoing.take() {
            outcome.map(|request| requests.push(request)).unwrap_or_else(|why| notices.complain(&why));
        }
        while let Some(outcome) = self.outcomes.take() {
            outcome.map(|text| notices.tell(text)).unwrap_or_else(|why| notices.complain(&why));
        }
    }
}
