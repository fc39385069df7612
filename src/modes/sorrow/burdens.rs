//! The page at Limbo's last gate, where Burdens are taken on.

use super::boon_cards;
use super::gallery::{Gallery, GalleryState, Pick, Tile};
use crate::sim::sorrow::limbo::LEAVE;
use crate::sim::sorrow::tables::{Boon, BoonKind};
use crate::sim::sorrow::{BEGIN, Sorrow};
use crate::sim::table::Id;
use crate::ui::Canvas;
use crate::ui::theme::{CORAL, CREAM};

/// Returns the choice for the rules.
pub fn show(run: &Sorrow, state: &mut GalleryState, canvas: &mut Canvas<'_>) -> Option<u8> {
    let (tables, progress) = (run.tables(), &run.progress);
    let tiles = Vec::from_iter(tables.of_kind(BoonKind::Burden).map(|(id, _)| tile(run, id)));
    let records = tables.weapons.iter().map(|(id, weapon)| {
        format!("{}\u{a0}{}", weapon.name, progress.heaviest_load(id).map_or("none".into(), |load| load.to_string()))
    });
    let gallery = Gallery {
        name: "burdens",
        title: &format!("Burdens: load {} of {}", progress.load(), tables.heaviest_load()),
        summary: (&format!("Heaviest carried: {}", Vec::from_iter(records).join(", ")), CREAM),
        tiles: &tiles,
        switch: None,
        buttons: &["Begin", "Leave"],
    };
    Some(match gallery.show(state, canvas)? {
        Pick::Tile(index) => index as u8,
        Pick::Button(_) => BEGIN,
        Pick::Switch | Pick::Leave => LEAVE,
    })
}

fn tile(run: &Sorrow, id: Id<Boon>) -> Tile {
    let (rank, most) = (run.progress.burdens.get(id), run.tables().boons[id].max);
    let mut card = boon_cards::card(run, id, [rank, rank.saturating_add(1).min(most)], Id::default());
    card.kind = if rank == 0 { "Burden · Not carried".into() } else { format!("Burden · Rank {rank} of {most}") };
    (card.emblem.pips, card.emblem.tint) = ([rank, most], Some(if rank > 0 { CORAL } else { CREAM }));
    let deed = match rank {
        0 => "take it on",
        _ if rank < most => "make it heavier",
        _ => "set it down",
    };
    Tile { card, deed: deed.into(), is_dim: rank == 0, is_ringed: false }
}
