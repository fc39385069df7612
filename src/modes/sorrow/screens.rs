//! Which page the run is waiting on, and the screens that end a run.

use super::gallery::GalleryState;
use super::offer::Offer;
use super::{boon_cards, build_page, burdens, mercy, stall};
use crate::action::ViewAction;
use crate::modes::ending::Ending;
use crate::sim::Run;
use crate::sim::sorrow::tables::Pays;
use crate::sim::sorrow::{Phase, Sorrow};
use crate::text::duration;
use crate::ui::Canvas;
use crate::ui::theme::{CREAM, GOLD, GREEN};

/// Returns the choice for the rules.
pub fn show_page(run: &Sorrow, gallery: &mut GalleryState, canvas: &mut Canvas<'_>) -> Option<u8> {
    match run.phase {
        _ if run.is_reviewing => build_page::show(run, gallery, canvas),
        Phase::Offering => show_offer(run, canvas),
        Phase::Shopping => stall::show(run, gallery, canvas),
        Phase::Burdening => burdens::show(run, gallery, canvas),
        Phase::OfferingMercy => mercy::offer(canvas).map(|is_accepted| u8::from(!is_accepted)),
        _ => None,
    }
}

fn show_offer(run: &Sorrow, canvas: &mut Canvas<'_>) -> Option<u8> {
    let pays = run.waiting_reward().map(|sign| sign.pays);
    let offer = Offer {
        title: match pays {
            Some(Pays::Peddler) => "The peddler",
            Some(Pays::Rank) => "Deepen a boon",
            _ if run.may_refuse() => "A bargain",
            _ => "Choose a boon",
        },
        cards: &Vec::from_iter(run.offer.iter().map(|ware| boon_cards::ware_card(run, ware))),
        can_leave: run.may_refuse(),
        purse: (pays == Some(Pays::Peddler)).then(|| run.purse().max(0) as u32),
    };
    let choice = offer.show(canvas)?;
    // The next ware moves up under the finger.
    canvas.note_answer();
    Some(choice as u8)
}

pub fn show_ending(run: &Sorrow, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
    let gathered = run.progress.shards_gathered.saturating_sub(run.start.progress.shards_gathered);
    let (title, line) = match run.phase {
        Phase::Accepted => ("Acceptance", format!("The Tree is in flower. Falls on the way: {}.", run.progress.deaths)),
        Phase::Prevailed if run.is_long_way => ("All the way through", "You came through all four griefs.".into()),
        Phase::Prevailed => ("A step nearer", format!("You came through {}.", run.place_name())),
        _ => ("Grief takes you", format!("{}.", run.epitaph().unwrap_or_default())),
    };
    // Acceptance comes in Limbo, moments into the last run of many.
    let is_accepted = run.phase == Phase::Accepted;
    let shards = if is_accepted { ("Shards in all", run.progress.shards_gathered) } else { ("Shards found", gathered) };
    let time = canvas.campaign_ticks.map_or(("Time", run.ticks()), |ticks| ("Time in all", ticks));
    let ending = Ending {
        title,
        line: &line,
        tallies: &[
            (shards.0, shards.1.to_string(), GREEN),
            ("Souls", format!("{} / {}", run.progress.realms_beaten, run.tables().souls()), GOLD),
            (time.0, duration(time.1), CREAM),
        ],
        badges: &[],
        next: "Return to Limbo",
    };
    let load = run.is_long_way.then(|| format!("A load of {}", run.progress.load()));
    let terms = Vec::from_iter(load.into_iter().chain(run.assist().map(|assist| format!("With {assist}")))).join(" · ");
    let build = Vec::from_iter(boon_cards::build(run).map(|held| boon_cards::held_emblem(run, held)));
    // A campaign goes back to Limbo without ending.
    let action = ending.show_with_build(&terms, &build, canvas)?;
    Some(if action == ViewAction::NewRun && !run.is_over() { ViewAction::Choose(0) } else { action })
}
