//! Limbo's stall, where keepsakes are bought and one is taken up.

use super::boon_cards;
use super::card::Card;
use super::gallery::{Gallery, GalleryState, Pick, Tile};
use crate::sim::sorrow::Sorrow;
use crate::sim::sorrow::limbo::LEAVE;
use crate::sim::sorrow::tables::{Boon, BoonKind};
use crate::sim::table::Id;
use crate::ui::Canvas;
use crate::ui::theme::{CORAL, GREEN};

/// Returns the choice for the rules.
pub fn show(run: &Sorrow, state: &mut GalleryState, canvas: &mut Canvas<'_>) -> Option<u8> {
    let tiles = Vec::from_iter(run.tables().of_kind(BoonKind::Keepsake).map(|(id, _)| tile(run, id)));
    let summary = format!("{} shards · You may carry one", run.purse().max(0));
    let gallery = Gallery {
        name: "keepsakes",
        title: "Keepsakes",
        summary: (&summary, GREEN),
        tiles: &tiles,
        switch: None,
        buttons: &["Leave"],
    };
    let Pick::Tile(index) = gallery.show(state, canvas)? else { return Some(LEAVE) };
    // The second of a double click would put it down again.
    canvas.note_answer();
    Some(index as u8)
}

fn tile(run: &Sorrow, id: Id<Boon>) -> Tile {
    let price = u32::from(run.tables().boons[id].price);
    let (is_owned, is_carried) = (run.progress.keepsakes.has(id), run.progress.keepsake == Some(id));
    let lacking = i64::from(price) - run.purse();
    let (kind, deed) = match is_owned {
        true if is_carried => ("Carried", "put it down".into()),
        true => ("Yours", "carry it".into()),
        false if lacking > 0 => ("For sale", String::new()),
        false => ("For sale", format!("buy it for {price} shards, and carry it")),
    };
    let price = (!is_owned).then_some((price, lacking <= 0));
    let mut card = Card { kind: kind.into(), price, ..boon_cards::card(run, id, [1; 2], Id::default()) };
    card.notes.extend(deed.is_empty().then(|| (format!("You are {lacking} short."), CORAL)));
    Tile { card, deed, is_dim: !is_owned && lacking > 0, is_ringed: is_carried }
}
