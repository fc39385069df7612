//! The "The run ends here" modal.

use strum::VariantArray;

use super::boon_cards::card;
use crate::menus::{UiAction, duration};
use crate::modes::ending::Ending;
use crate::sim::Run;
use crate::sim::chamber::{Boon, Chamber};
use crate::ui::Canvas;
use crate::ui::theme::{CREAM, GOLD};

pub fn show(run: &Chamber, canvas: &mut Canvas<'_>) -> Option<UiAction> {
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
