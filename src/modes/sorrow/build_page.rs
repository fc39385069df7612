//! The Build page: the weapon, the keepsake, every boon held, the Burdens, and the switch for Mercy.

use super::boon_cards::{self, icon};
use super::card::Card;
use super::gallery::{Gallery, GalleryState, Pick, Tile};
use super::{build_row, dialogue, mercy};
use crate::input::{Action, Command, Controls};
use crate::sim::sorrow::{Phase, REVIEW, SWITCH_MERCY, Sorrow};
use crate::text::capitalised;
use crate::ui::emblem::Emblem;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CYAN, FADED};
use crate::ui::{Canvas, TOUCH_TARGET};

fn is_asked_for(canvas: &Canvas<'_>) -> bool {
    canvas.commands().contains(&Command::Action(Action::Build))
}

/// The ways to open it during play. Returns the choice that does.
pub fn offer(run: &Sorrow, canvas: &mut Canvas<'_>) -> Option<u8> {
    let is_pressed = canvas.corner_button(canvas.next_corner(), |canvas, rect| {
        let (is_pressed, key) = (canvas.icon_button(rect, Icon::Book), canvas.controls.short_shortcut(Action::Build));
        canvas.name(rect, || "Build".into());
        let key = canvas.fitted(&key, theme::body(11.5), rect.width() - 4.0);
        canvas.place(&key, rect.center_bottom() + egui::vec2(0.0, 1.0), egui::Align2::CENTER_BOTTOM, FADED);
        is_pressed
    });
    // In a fight, a click there is an attack.
    let row = build_row::place(&canvas.layout, boon_cards::build(run).count());
    canvas.name(row, || "Your boons".into());
    let is_live = run.phase == Phase::Calm && row.size().min_elem() >= TOUCH_TARGET;
    (is_pressed || is_asked_for(canvas) || (is_live && canvas.tapped(row, "build row").is_some())).then_some(REVIEW)
}

pub fn show(run: &Sorrow, state: &mut GalleryState, canvas: &mut Canvas<'_>) -> Option<u8> {
    let mut cards = vec![weapon_card(run, canvas.controls)];
    for (id, rank) in boon_cards::build(run) {
        let card = boon_cards::card(run, id, [rank; 2], run.rarity_of(id));
        cards.push(if run.progress.keepsake == Some(id) { Card { kind: "Keepsake".into(), ..card } } else { card });
    }
    cards.extend((run.is_long_way && run.progress.load() > 0).then(|| burdens_card(run)));
    // Limbo has no boons to show, and time to remember.
    for (memory, _) in run.progress.memories.iter().filter(|_| run.journey.is_none()) {
        let memory = &run.tables().memories[memory];
        let kind = format!("A memory, from {}", run.tables().realms[memory.realm.id].name);
        cards.push(Card::new(Emblem::plain(Icon::Candle), &memory.name, &kind, &memory.lines.join(" ")));
    }
    let summary = match run.boons.iter().count() {
        0 if run.journey.is_none() => "Boons are found in the realms".into(),
        0 => "No boons yet".into(),
        1 => "1 boon".into(),
        count => format!("{count} boons"),
    };
    let gallery = Gallery {
        name: "build",
        title: "Your build",
        summary: (&summary, FADED),
        tiles: &Vec::from_iter(cards.into_iter().map(Tile::from)),
        switch: run.tables().mercy.map(|_| (run.progress.mercy, mercy::card(run))),
        buttons: &["Close"],
    };
    match gallery.show(state, canvas) {
        Some(Pick::Switch) => Some(SWITCH_MERCY),
        Some(_) => Some(REVIEW),
        None => is_asked_for(canvas).then_some(REVIEW),
    }
}

fn weapon_card(run: &Sorrow, controls: &Controls) -> Card {
    let (weapon, hero) = (run.weapon(), &run.arena.hero.stats);
    let text = format!("Its next blow deals {:.0}. Crit chance: {}%.", hero.attack, hero.crit_percent);
    let heavy = match run.heavy_damage() {
        Some(damage) => format!("{} for a heavy blow of {damage:.0}.", dialogue::heavy_button(controls)),
        None => "The Tree can grow its heavy attack.".into(),
    };
    Card::new(Emblem::plain(icon(&weapon.look.icon)), &capitalised(&weapon.name), "Weapon", &text).noting(heavy, CYAN)
}

fn burdens_card(run: &Sorrow) -> Card {
    let named = run.progress.burdens.iter().map(|(id, rank)| format!("{}\u{a0}×{rank}", run.tables().boons[id].name));
    let load = format!("A load of {}", run.progress.load());
    Card::new(Emblem::plain(Icon::Stone), "Burdens", &load, &Vec::from_iter(named).join(", "))
}
