//! What the HUD says over things in the world, and which of them it keeps in view.

use egui::{Align, Align2, Rect, vec2};

use super::boon_cards::{emblem_of, tint};
use super::fixtures::objective;
use super::{SorrowView, dialogue, looks_like_boss};
use crate::modes::chest;
use crate::sim::sorrow::Sorrow;
use crate::sim::sorrow::journey::Way;
use crate::sim::sorrow::limbo::{STALL, TREE};
use crate::sim::sorrow::tables::SignKind;
use crate::ui::theme::{self, CREAM, FADED, GOLD, INK};
use crate::ui::{Canvas, Interest, Placard};
use crate::view::above;

const MAX_FOES_TO_EXPLAIN: usize = 6;
/// Of a gate, a sign or a stand, and of the Tree up to its brow, in metres.
const FIXTURE_HEIGHT: f32 = 2.4;
const TREE_FACE_HEIGHT: f32 = 5.0;

pub fn show(view: &SorrowView, run: &Sorrow, canvas: &mut Canvas<'_>) {
    canvas.keep_in_view(Interest::Hero, run.arena.hero.position, view.arena.hero_figure.height);
    show_foes(view, run, canvas);
    show_ways(run, canvas);
    for goal in run.has_reward().then_some(run.room.reward_spot).into_iter().chain(objective(run)) {
        canvas.keep_in_view(Interest::Goal, goal, chest::HEIGHT);
    }
    if let Some(reward) = run.waiting_reward().filter(|_| !run.has_chest()) {
        post(reward, "", run.room.reward_spot, canvas);
    }
    show_signs(run, canvas);
    if run.journey.is_none() && run.lesson.is_none() {
        show_limbo(run, canvas);
    }
}

fn show_foes(view: &SorrowView, run: &Sorrow, canvas: &mut Canvas<'_>) {
    // One mark at a time is explained, until its bearer is struck, and only where there is room to read.
    let fresh = run.foes.iter().find(|foe| foe.mark.is_some() && !foe.was_hurt);
    let explained = fresh.filter(|_| run.foes.len() <= MAX_FOES_TO_EXPLAIN).map(|foe| foe.id);
    for (foe, place) in run.foes.iter().zip(&run.arena.enemies.position) {
        let interest = if looks_like_boss(run, foe) { Interest::Boss } else { Interest::enemy_among(run.foes.len()) };
        let height = view.arena.height_of(foe.id);
        canvas.keep_in_view(interest, *place, height);
        if let Some(mark) =
            foe.mark.filter(|_| foe.is_present() && explained == Some(foe.id)).map(|mark| &run.tables().marks[mark])
        {
            let size = if canvas.layout.compact { 12.0 } else { 14.0 };
            let at = canvas.project(above(*place, height + 0.7)) - vec2(0.0, size);
            let text = format!("{}: {}", mark.name, mark.text);
            let room = canvas.layout.safe.with_min_y(canvas.layout.below_panels.top() + 40.0);
            if room.shrink2(vec2(0.24 * size * text.len() as f32, 0.0)).contains(at) {
                let words = canvas.wrap(&text, theme::body(size), f32::INFINITY, Align::LEFT);
                let plate = Rect::from_center_size(at, words.size() + vec2(12.0, 2.0));
                canvas.painter.rect_filled(plate, 6.0, INK.gamma_multiply(0.8));
                let colour = tint(mark.look.colour).unwrap_or(GOLD).lerp_to_gamma(CREAM, 0.6);
                canvas.place(&words, at, Align2::CENTER_CENTER, colour);
            }
        }
    }
}

fn show_ways(run: &Sorrow, canvas: &mut Canvas<'_>) {
    let wanted = dialogue::newest_gate(run).filter(|_| run.progress.souls(run.tables()) == 0).map(|(_, way)| way);
    for (door, way, is_open) in run.ways() {
        let is_goal = match (way, run.journey) {
            (Way::Room(node), Some(journey)) => journey.cleared & (1 << node) == 0,
            _ => Some(way) == wanted,
        };
        if is_open {
            canvas.keep_in_view(
                if is_goal { Interest::Goal } else { Interest::Landmark },
                door.position,
                FIXTURE_HEIGHT,
            );
        }
        if let Some(name) = dialogue::gate_name(run, way).filter(|_| run.lesson.is_none()) {
            let foot = canvas.project(above(door.position, 0.0));
            let (suffix, colour) = if is_open { ("", if is_goal { GOLD } else { CREAM }) } else { (": sealed", FADED) };
            canvas.name_plate(&format!("{name}{suffix}"), [34.0, 0.0].map(|drop| foot + vec2(0.0, drop)), colour);
        }
    }
}

/// Once one is taken, the rest keep their placards only while they are on screen.
fn show_signs(run: &Sorrow, canvas: &mut Canvas<'_>) {
    let taken = run.taken_sign();
    for sign in run.signs() {
        let kind = &run.tables().signs[sign.kind];
        if taken.is_none() && sign.door.is_none() {
            canvas.keep_in_view(Interest::Goal, sign.position, FIXTURE_HEIGHT);
        }
        if taken.is_none() || canvas.layout.safe.contains(canvas.project(above(sign.position, FIXTURE_HEIGHT))) {
            post(
                kind,
                if taken == Some(*sign) { "Chosen. The way on is open." } else { &kind.text },
                sign.position,
                canvas,
            );
        }
    }
}

fn post(kind: &SignKind, line: &str, place: glam::Vec2, canvas: &mut Canvas<'_>) {
    let at = canvas.project(above(place, FIXTURE_HEIGHT + 0.3));
    let foot = canvas.project(above(place + glam::Vec2::Y, 0.0));
    canvas.placard(Placard { emblem: emblem_of(&kind.look), name: kind.name.clone(), line: line.into(), at, foot });
}

fn show_limbo(run: &Sorrow, canvas: &mut Canvas<'_>) {
    canvas.keep_in_view(Interest::Landmark, TREE, TREE_FACE_HEIGHT);
    let stands = run.pedestals().map(|(id, place)| (&*run.tables().weapons[id].name, place, id == run.progress.weapon));
    for (name, place, is_held) in stands.chain(run.has_stall().then_some(("Keepsakes", STALL, false))) {
        canvas.keep_in_view(Interest::Landmark, place, FIXTURE_HEIGHT);
        let places = [above(place + glam::Vec2::Y * 1.3, 0.0), above(place, FIXTURE_HEIGHT + 1.0)];
        canvas.name_plate(name, places.map(|place| canvas.project(place)), if is_held { GOLD } else { CREAM });
    }
}
