//! Replays and profiles on their way out of the game, and profiles on their way in.

use super::notices::Notices;
use super::planner::{THAT_RUN, refusal};
use super::request::Request;
use crate::replay::Replay;
use crate::replay::link::{self, Purpose};
use crate::ruleset::Ruleset;
use crate::settings::Settings;
use crate::store::{Imported, Inbox, RunId, SaveQueue, adopt_options};

/// A replay as a file, or as a link that has this purpose.
pub fn outgoing(replay: &Replay, link: Option<Purpose>) -> Result<Request, String> {
    // The file is named after a mode that we know, and not after whatever the replay claims.
    let (mode, bytes) = (Ruleset::of_replay(replay).map_err(|fault| refusal(THAT_RUN, fault))?, readable(replay)?);
    Ok(match link {
        Some(purpose) => Request::CopyLink(link::fragment(replay) + &purpose.suffix()),
        None => Request::SaveFile { name: format!("{}-{}.delve", mode.name, replay.header.seed), bytes },
    })
}

/// Its file, unless no game could open that.
fn readable(replay: &Replay) -> Result<Vec<u8>, String> {
    let bytes = replay.to_bytes();
    Replay::from_bytes(&bytes).map(|_| bytes).map_err(|fault| refusal(THAT_RUN, fault))
}

/// Takes in the options that came with an import, and says what came.
fn conclude_import(name: &str, Imported { runs, options }: Imported, settings: &mut Settings) -> String {
    let counted = |count: usize, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
    let server = settings.server.clone();
    let options = match adopt_options(settings, &options) {
        0 => String::new(),
        count => format!(", and {}", counted(count, "option")),
    };
    let runs = counted(runs, "new run");
    let mut text = format!("Imported {name}: {runs} in History{options}. Its upgrades count from your next new run.");
    if settings.server != server {
        text += &format!(" Your leaderboard is now {}.", settings.server);
    }
    text
}

#[derive(Default)]
pub struct Transfers {
    outgoing: Inbox<Result<Request, String>>,
    /// With the file's name.
    imports: Inbox<Result<(String, Imported), String>>,
    /// What to tell the player of each file written.
    outcomes: Inbox<Result<String, String>>,
}

impl Transfers {
    /// A run of History.
    pub fn share(&self, id: RunId, link: Option<Purpose>, saves: &mut SaveQueue) {
        saves.ask(None, &self.outgoing, move |store| {
            outgoing(&store.replay(id).map_err(|why| refusal(THAT_RUN, why))?, link)
        });
    }

    pub fn export(&self, saves: &mut SaveQueue) {
        let name = "ashen-delve.delveprofile".into();
        saves.ask(None, &self.outgoing, |store| Ok(Request::SaveFile { name, bytes: store.export() }));
    }

    pub fn import(&self, name: String, bytes: Vec<u8>, saves: &mut SaveQueue) {
        saves.ask(None, &self.imports, move |store| {
            let imported = store.import(&bytes).map_err(|fault| refusal(&name, fault))?;
            Ok((name, imported))
        });
    }

    pub fn write_file(&self, write: impl FnOnce() -> Result<String, String> + Send + 'static, saves: &mut SaveQueue) {
        saves.ask(None, &self.outcomes, |_| write());
    }

    pub fn poll(&self, settings: &mut Settings, notices: &mut Notices, requests: &mut Vec<Request>) {
        while let Some(outcome) = self.outgoing.take() {
            outcome.map(|request| requests.push(request)).unwrap_or_else(|why| notices.complain(&why));
        }
        while let Some(outcome) = self.imports.take() {
            match outcome {
                Ok((name, imported)) => notices.tell(conclude_import(&name, imported, settings)),
                Err(why) => notices.complain(&why),
            }
        }
        while let Some(outcome) = self.outcomes.take() {
            outcome.map(|text| notices.tell(text)).unwrap_or_else(|why| notices.complain(&why));
        }
    }
}
