//! The "The run ends here" modal.

use strum::VariantArray;

use super::boon_cards::card;
use crate::action::ViewAction;
use crate::modes::ending::Ending;
use crate::sim::Run;
use crate::sim::chamber::{Boon, Chamber};
use crate::text::duration;
use crate::ui::Canvas;
use crate::ui::theme::{CREAM, GOLD};

pub fn show(run: &Chamber, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
    let taken = Boon::VARIANTS.iter().copied().zip(run.boons).filter(|(_, count)| *count > 0);
    let ending = Ending {
        title: "The run ends here",
        line: &format!("You reached room {} at level {}.", run.room, run.level),
        tallies: &[("Gold", run.gold.to_string(), GOLD), ("Time", duration(run.ticks()), CREAM)],
        badges: &taken.map(|(boon, count)| (card(run, boon).icon, count)).collect::<Vec<_>>(),
        next: "Start a new run",
    };
    ending.show(canvas)
}
