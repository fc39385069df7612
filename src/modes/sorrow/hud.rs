//! The Sorrow's HUD: hearts, shards, the boss's health, the map, and the lessons.

use egui::{Align2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::fixtures::objective;
use super::{SorrowView, dialogue, looks_like_boss};
use crate::action::ViewAction;
use crate::input::{Action, Command, Device};
use crate::modes::chest;
use crate::sim::Run;
use crate::sim::sorrow::journey::{Journey, Way};
use crate::sim::sorrow::limbo::{LEAVE, TREE};
use crate::sim::sorrow::map::{Node, Prize};
use crate::sim::sorrow::tables::Stat;
use crate::sim::sorrow::{Phase, Sorrow};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CORAL, CREAM, FADED, GOLD, GREEN, MUTED_GOLD, RED};
use crate::ui::widgets::Gauge;
use crate::ui::{Canvas, Interest};
use crate::view::above;

/// Of a gate or a stand, and of the Tree up to its brow, in metres.
const FIXTURE_HEIGHT: f32 = 2.4;
const TREE_FACE_HEIGHT: f32 = 5.0;

/// By the name that a row gives.
pub fn icon(name: &str) -> Icon {
    name.parse().unwrap_or(Icon::Gem)
}

pub fn show(view: &SorrowView, run: &Sorrow, canvas: &mut Canvas<'_>) {
    canvas.labels(view.arena.labels.all());
    if !run.is_waiting() {
        keep_in_view(view, run, canvas);
        name_places(run, canvas);
    }
    let [hearts, purse, place] = canvas.layout.panels;
    canvas.hud_panel("hearts", hearts, |canvas| show_hearts(run, hearts, view.arena.alarm(), canvas));
    canvas.hud_panel("purse", purse, |canvas| show_purse(run, purse, canvas));
    let room = match run.realm().zip(run.node()) {
        Some((_, node)) if node.prize == Prize::Soul => "Boss".into(),
        Some((realm, node)) => format!("{} / {}", node.depth, realm.rooms),
        None => "—".into(),
    };
    let figures = [("Realm", run.place_name().into(), CREAM), ("Room", room, CREAM)];
    canvas.hud_panel("tallies", place, |canvas| canvas.tallies(place, &figures));
    run.journey
        .filter(|journey| run.tables().realms[journey.realm].branches > 0)
        .into_iter()
        .for_each(|journey| show_map(run, journey, canvas));

    let boss = run.foes.iter().position(|foe| run.kind_of(foe).boss);
    boss.into_iter().for_each(|boss| show_boss(view, run, boss, canvas));
    if let Some(text) = dialogue::message(run, canvas.controls) {
        let life = if run.lesson.is_some() {
            f32::MAX
        } else if boss.is_some() || (run.journey.is_none() && dialogue::debt(run).is_some()) {
            7.0
        } else {
            3.5
        };
        canvas.message(&text, view.phase_seconds + 0.2, life);
    }
}

fn keep_in_view(view: &SorrowView, run: &Sorrow, canvas: &mut Canvas<'_>) {
    canvas.keep_in_view(Interest::Hero, run.arena.hero.position, view.arena.hero_figure.height);
    for (foe, place) in run.foes.iter().zip(&run.arena.enemies.position) {
        let interest = if looks_like_boss(run, foe) { Interest::Boss } else { Interest::enemy_among(run.foes.len()) };
        canvas.keep_in_view(interest, *place, view.arena.height_of(foe.id));
    }
    let is_new = |way: Way| !matches!((way, run.journey), (Way::Room(node), Some(journey)) if journey.cleared & (1 << node) != 0);
    for (door, way, _) in run.ways().filter(|(.., is_open)| *is_open) {
        canvas.keep_in_view(
            if is_new(way) { Interest::Goal } else { Interest::Landmark },
            door.position,
            FIXTURE_HEIGHT,
        );
    }
    for goal in run.has_chest().then_some(run.room.reward_spot).into_iter().chain(objective(run)) {
        canvas.keep_in_view(Interest::Goal, goal, chest::HEIGHT);
    }
    if run.journey.is_none() && run.lesson.is_none() {
        for place in run.pedestals().map(|(_, place)| place).chain([TREE]) {
            canvas.keep_in_view(
                Interest::Landmark,
                place,
                if place == TREE { TREE_FACE_HEIGHT } else { FIXTURE_HEIGHT },
            );
        }
    }
}

fn name_places(run: &Sorrow, canvas: &mut Canvas<'_>) {
    for (weapon, place) in run.pedestals().filter(|_| run.journey.is_none() && run.lesson.is_none()) {
        let places = [above(place + glam::Vec2::Y * 1.3, 0.0), above(place, FIXTURE_HEIGHT + 1.0)];
        let colour = if weapon == run.progress.weapon { GOLD } else { CREAM };
        canvas.name_plate(&run.tables().weapons[weapon].name, places.map(|place| canvas.project(place)), colour);
    }
    for (door, way, is_open) in run.ways().filter(|_| run.lesson.is_none()) {
        if let Way::Realm(realm) = way {
            let foot = canvas.project(above(door.position, 0.0));
            let name = format!("{}{}", run.tables().realms[realm].name, if is_open { "" } else { ": sealed" });
            canvas.name_plate(
                &name,
                [34.0, 0.0].map(|drop| foot + vec2(0.0, drop)),
                if is_open { GOLD } else { FADED },
            );
        }
    }
}

fn show_hearts(run: &Sorrow, rect: Rect, alarm: f32, canvas: &Canvas<'_>) {
    let hero = &run.arena.hero;
    canvas.halo(rect.expand(5.0), 12.0, 22.0, RED.gamma_multiply(alarm));
    canvas.panel(rect, if canvas.layout.compact { 9.0 } else { 12.0 });
    let stride = ((rect.width() - 20.0) / hero.stats.max_hp).min(0.72 * rect.height());
    for heart in 0..(hero.stats.max_hp as u32).min(40) {
        let (at, is_full) =
            (rect.left_center() + vec2(10.0 + stride * (heart as f32 + 0.5), 1.0), (heart as f32) < hero.hp);
        canvas.icon(
            if is_full { Icon::Heart } else { Icon::EmptyHeart },
            at,
            0.42 * stride * if is_full { 1.0 + 0.15 * alarm } else { 1.0 },
        );
    }
}

pub fn show_purse(run: &Sorrow, rect: Rect, canvas: &Canvas<'_>) {
    canvas.panel(rect, if canvas.layout.compact { 9.0 } else { 12.0 });
    let size = (0.42 * rect.height()).max(17.0).round();
    let purses = [
        (Icon::Shard, run.progress.balance(run.tables()), "shard", GREEN, 0.0),
        (Icon::Soul, run.progress.souls(run.tables()).into(), "soul", GOLD, 0.56),
    ];
    for (icon, count, name, colour, share) in purses {
        let at = rect.lerp_inside(vec2(share, 0.5)) + vec2(0.9 * size, 0.0);
        canvas.icon(icon, at, 0.56 * size);
        let (count, name, colour) = match count {
            ..=-1 => (-count, "owed".into(), CORAL),
            1 => (count, name.into(), colour),
            _ => (count, format!("{name}s"), colour),
        };
        let count =
            canvas.text(&count.to_string(), theme::body(size), at + vec2(0.7 * size, 0.0), Align2::LEFT_CENTER, colour);
        canvas.text(&name, theme::title(10.5), count.right_center() + vec2(4.0, 2.0), Align2::LEFT_CENTER, FADED);
    }
}

fn capitalised(title: &str) -> String {
    let mut letters = title.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn show_boss(view: &SorrowView, run: &Sorrow, boss: usize, canvas: &mut Canvas<'_>) {
    let (layout, enemies) = (canvas.layout, &run.arena.enemies);
    let size = vec2(460.0, layout.panels[0].height().min(54.0));
    let centred = |top: f32, width: f32| {
        Align2::CENTER_TOP.anchor_size(pos2(layout.screen.center().x, top), vec2(width.min(size.x), size.y))
    };
    let rect = if layout.compact {
        layout.top_bar(size).unwrap_or(centred(layout.below_panels.top(), layout.safe.width()))
    } else {
        // Under a wide screen's panels it would hide a boss who stands to the north.
        centred(layout.foot - size.y, layout.notice_room().width())
    };
    let foe = &run.foes[boss];
    let [fill, drain] = [enemies.hp[boss], view.arena.drained_hp(foe.id)].map(|hp| hp / enemies.max_hp[boss]);
    let name = capitalised(&run.kind_of(foe).title);
    let gauge =
        Gauge { icon: Icon::Soul, name: &name, reading: String::new(), fill, drain, colours: [RED, CORAL], alarm: 0.0 };
    canvas.hud_panel("boss", rect, |canvas| canvas.gauge(rect, &gauge));
}

/// The rooms that have been seen, and the doors out of them that have not been tried.
fn show_map(run: &Sorrow, journey: Journey, canvas: &mut Canvas<'_>) {
    let Some(here) = run.node().filter(|node| node.prize != Prize::Soul) else { return };
    let (layout, side) = (&canvas.layout, if canvas.layout.compact { 92.0 } else { 150.0 });
    let corner = if layout.is_portrait() {
        pos2(layout.safe.right(), layout.below_panels.top().max(layout.corner_buttons[1].bottom() + 8.0))
    } else {
        layout.corner_buttons[usize::from(!layout.compact)].left_top()
            - vec2(8.0, if layout.compact { 0.0 } else { -12.0 })
    };
    let rect = Align2::RIGHT_TOP.anchor_size(corner, Vec2::splat(side));
    canvas.hud_panel("map", rect, |canvas| draw_map(run, journey, here, rect, canvas));
}

fn draw_map(run: &Sorrow, journey: Journey, here: &Node, rect: Rect, canvas: &Canvas<'_>) {
    canvas.panel(rect, 10.0);
    let (painter, stride) = (canvas.painter.with_clip_rect(rect.shrink(3.0)), rect.width() / 6.0);
    let place =
        |node: usize| rect.center() + Vec2::from((run.map.0[node].cell - here.cell).as_vec2().to_array()) * stride;
    let is_seen = |node: usize| journey.cleared & (1 << node) != 0 || node == usize::from(journey.node);
    for node in (0..run.map.0.len()).filter(|node| is_seen(*node)) {
        for next in run.map.0[node].exits.into_iter().flatten().map(usize::from) {
            painter.line_segment(
                [place(node), place(node).lerp(place(next), if is_seen(next) { 0.5 } else { 0.72 })],
                Stroke::new(2.0, MUTED_GOLD),
            );
            if !is_seen(next) {
                painter.rect_stroke(
                    Rect::from_center_size(place(next), Vec2::splat(0.55 * stride)),
                    2.0,
                    Stroke::new(1.2, GOLD),
                    StrokeKind::Inside,
                );
            }
        }
        let colour = if node == usize::from(journey.node) { GOLD } else { FADED.gamma_multiply(0.75).to_opaque() };
        painter.rect_filled(Rect::from_center_size(place(node), Vec2::splat(0.6 * stride)), 2.5, colour);
    }
}

pub fn show_controls(run: &Sorrow, canvas: &mut Canvas<'_>) {
    let hero = &run.arena.hero;
    canvas.zones.aim_from = Some(canvas.project(above(hero.position, 0.9)));
    if !matches!(run.phase, Phase::Calm | Phase::Fighting | Phase::Triumph { .. }) {
        return canvas.keep_attack_zone();
    }
    let caption = |action: Action, name: &str| match canvas.controls.device {
        Device::Keyboard | Device::Pad => canvas.controls.short_shortcut(action),
        Device::Touch => name.into(),
    };
    let [dash, heavy] = [caption(Action::Dash, "Dash"), caption(Action::Heavy, "Heavy")];
    let ready = |left: u32, of: u32| 1.0 - (left as f32 / of as f32).min(1.0);
    let (attack_rect, [dash_rect, heavy_rect]) = (canvas.layout.attack, canvas.layout.action_buttons);
    let readiness = ready(hero.cooldown_ticks, hero.stats.cooldown_ticks);
    canvas.hud_panel("attack", attack_rect, |canvas| canvas.attack_button(readiness));
    let readiness = ready(run.movement.dash_cooldown_ticks, run.dash_cooldown());
    canvas.hud_panel("dash", dash_rect, |canvas| canvas.action_button(Action::Dash, Icon::Wind, &dash, readiness));
    if run.heavy_damage().is_some() {
        let readiness = ready(run.combo.heavy_cooldown_ticks, run.stats.whole(Stat::HeavyCooldownTicks));
        let icon = icon(&run.weapon().look.icon);
        canvas.hud_panel("heavy", heavy_rect, |canvas| canvas.action_button(Action::Heavy, icon, &heavy, readiness));
    }
    canvas.joystick();
}

pub fn offer_to_skip(canvas: &mut Canvas<'_>) -> Option<ViewAction> {
    let key = canvas.controls.short_shortcut(Action::Skip);
    let label = &if key.is_empty() { "Skip".into() } else { format!("Skip ({key})") };
    let rect = canvas.layout.hint_corner().align_size_within_rect(vec2(104.0, 46.0), canvas.layout.safe);
    let clicked = canvas.hud_panel("skip", rect, |canvas| canvas.lone_button("skip", label, rect, false));
    (clicked || canvas.commands().contains(&Command::Action(Action::Skip))).then_some(ViewAction::Choose(LEAVE))
}
