//! The Sorrow's HUD: hearts, shards, the boss's health, the prompt, and the buttons for a fight.

use egui::{Align, Align2, Rect, pos2, vec2};

use super::boon_cards::{self, icon};
use super::{SorrowView, build_row, dialogue, minimap, signposts};
use crate::action::ViewAction;
use crate::input::{Action, Command, Device};
use crate::sim::Run;
use crate::sim::sorrow::limbo::LEAVE;
use crate::sim::sorrow::map::Prize;
use crate::sim::sorrow::tables::Stat;
use crate::sim::sorrow::{Phase, Sorrow};
use crate::text::capitalised;
use crate::ui::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CORAL, CREAM, FADED, GOLD, GREEN, ORANGE, RED};
use crate::ui::widgets::Gauge;
use crate::view::above;

const CORNER: f32 = 9.0;
const SKIP_SIZE: egui::Vec2 = vec2(104.0, 46.0);

pub fn show(view: &SorrowView, run: &Sorrow, canvas: &mut Canvas<'_>) {
    canvas.labels(view.arena.labels.all());
    if !run.is_waiting() {
        signposts::show(view, run, canvas);
    }
    let [hearts, purse, rest] = canvas.layout.slim_panels();
    canvas.hud_panel("hearts", hearts, |canvas| show_hearts(run, hearts, view.arena.alarm(), canvas));
    canvas.hud_panel("purse", purse, |canvas| show_purse(run, purse, false, canvas));
    let boss = run.foes.iter().position(|foe| run.kind_of(foe).boss);
    let bar = boss.map(|boss| show_boss(view, run, boss, rest, canvas));
    if bar.is_none_or(|bar| !bar.intersects(rest)) {
        show_place(run, rest, canvas);
    }
    let build = boon_cards::build(run).map(|held| (boon_cards::held_emblem(run, held), view.hud.flash(held.0)));
    // A boss's name needs the room.
    if view.entrance.is_none() {
        build_row::show(&Vec::from_iter(build), canvas);
    }
    minimap::show(run, canvas);

    if let Some(subtitle) = &view.hud.subtitle {
        subtitle.show(bar.filter(|_| !canvas.layout.compact).map_or(canvas.layout.foot, |bar| bar.top() - 6.0), canvas);
    }
    match view.entrance {
        Some(entrance) => {
            let hint = dialogue::message(run, &view.hud, canvas.controls);
            entrance.show_name(run, hint.map(|(text, _)| text), canvas)
        }
        None => show_prompt(view, run, canvas),
    }
}

/// At the far end of its room, or at the start of a row of its own.
fn show_place(run: &Sorrow, room: Rect, canvas: &mut Canvas<'_>) {
    let count = match run.realm().zip(run.node()) {
        Some((_, node)) if node.prize == Prize::Soul => "Boss".into(),
        Some((realm, node)) => format!("{} / {}", node.depth, realm.rooms),
        None => String::new(),
    };
    let (size, pad) = (0.46 * room.height(), 10.0);
    let count = canvas.wrap(&count, theme::body(size + 2.0), f32::INFINITY, Align::LEFT);
    let beside = if count.text().is_empty() { 0.0 } else { count.size().x + pad };
    let name = canvas.fitted(run.place_name(), theme::title(size), room.width() - beside - 2.0 * pad - 4.0);
    let side = if room.left() > canvas.layout.safe.left() { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
    let rect = side.align_size_within_rect(vec2(name.size().x + beside + 2.0 * pad, room.height()), room);
    canvas.hud_panel("place", rect, |canvas| {
        canvas.panel(rect, CORNER);
        canvas.place(&name, rect.left_center() + vec2(pad, 1.0), Align2::LEFT_CENTER, FADED);
        canvas.place(&count, rect.right_center() - vec2(pad, 0.0), Align2::RIGHT_CENTER, CREAM);
    });
}

/// In Limbo the Tree stands where a message would be, and in a realm so do signs, and a narrow screen's map.
fn show_prompt(view: &SorrowView, run: &Sorrow, canvas: &mut Canvas<'_>) {
    let Some((text, life)) = dialogue::message(run, &view.hud, canvas.controls) else { return };
    let age = view.hud.prompt_seconds + 0.2;
    let is_crowded = canvas.layout.is_portrait() && canvas.layout.compact && run.phase == Phase::Calm;
    match run.lesson {
        None if run.journey.is_none() || is_crowded || !run.signs().is_empty() => {
            // They share the foot of the screen.
            if view.hud.subtitle.is_none() {
                canvas.corner_message(&text, 0.0, age, life)
            }
        }
        Some(_) => canvas.corner_message(&text, SKIP_SIZE.y + 6.0, age, life),
        _ => canvas.message(&text, age, life),
    }
}

/// Each guard is a shield after the hearts.
fn show_hearts(run: &Sorrow, rect: Rect, alarm: f32, canvas: &Canvas<'_>) {
    let hero = &run.arena.hero;
    canvas.halo(rect.expand(5.0), 12.0, 22.0, RED.gamma_multiply(alarm));
    canvas.panel(rect, CORNER);
    let hearts = (hero.stats.max_hp as u32).min(40);
    let places = hearts + u32::from(run.gains.guards);
    let stride = ((rect.width() - 20.0) / places as f32).min(0.85 * rect.height());
    for place in 0..places {
        let (icon, swell) = match place < hearts {
            true if (place as f32) < hero.hp => (Icon::Heart, 1.0 + 0.15 * alarm),
            true => (Icon::EmptyHeart, 1.0),
            false => (Icon::Shield, 1.0),
        };
        canvas.icon(
            icon,
            rect.left_center() + vec2(0.5 * rect.width() + stride * (place as f32 + 0.5 - 0.5 * places as f32), 1.0),
            0.42 * stride * swell,
        );
    }
}

pub fn show_purse(run: &Sorrow, rect: Rect, is_worded: bool, canvas: &Canvas<'_>) {
    canvas.panel(rect, CORNER);
    let size = (0.42 * rect.height()).max(17.0).round();
    let purses = [
        (Icon::Shard, run.purse(), "shard", GREEN, 0.0),
        (Icon::Soul, run.progress.souls(run.tables()).into(), "soul", GOLD, if is_worded { 0.56 } else { 0.6 }),
    ];
    // A debt always needs its word, which in the slim panel takes the souls' place.
    let is_debt = run.purse() < 0;
    for (icon, count, name, colour, share) in purses.into_iter().take(if is_debt && !is_worded { 1 } else { 2 }) {
        let at = rect.lerp_inside(vec2(share, 0.5)) + vec2(0.9 * size, 0.0);
        canvas.icon(icon, at, 0.56 * size);
        let (count, name, colour) = match count {
            ..=-1 => (-count, "owed".into(), CORAL),
            1 => (count, name.into(), colour),
            _ => (count, format!("{name}s"), colour),
        };
        let count =
            canvas.text(&count.to_string(), theme::body(size), at + vec2(0.7 * size, 0.0), Align2::LEFT_CENTER, colour);
        if is_worded || is_debt {
            canvas.text(&name, theme::title(10.5), count.right_center() + vec2(4.0, 2.0), Align2::LEFT_CENTER, FADED);
        }
    }
}

/// Returns where its bar is. On a small screen that is `rest`, which has no room for one more panel over the fight.
fn show_boss(view: &SorrowView, run: &Sorrow, boss: usize, rest: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let (layout, enemies) = (canvas.layout, &run.arena.enemies);
    let size = vec2(420.0, 36.0);
    let rect = if layout.compact {
        rest.with_min_x(rest.left().max(rest.right() - size.x))
    } else {
        // Under a wide screen's panels it would hide a boss who stands to the north.
        let size = vec2(layout.notice_room().width().min(size.x), size.y);
        Align2::CENTER_BOTTOM.anchor_size(pos2(layout.screen.center().x, layout.foot), size)
    };
    let foe = &run.foes[boss];
    let [fill, drain] = [enemies.hp[boss], view.arena.drained_hp(foe.id)].map(|hp| hp / enemies.max_hp[boss]);
    let name = capitalised(&run.kind_of(foe).title);
    let is_lesser = run.node().is_some_and(|node| node.prize == Prize::LesserBoss);
    let (icon, colours) = if is_lesser { (Icon::Skull, [ORANGE, GOLD]) } else { (Icon::Soul, [RED, CORAL]) };
    let gauge = Gauge { icon, name: &name, reading: String::new(), fill, drain, colours, alarm: 0.0 };
    canvas.hud_panel("boss", rect, |canvas| canvas.slim_gauge(rect, &gauge));
    rect
}

pub fn show_controls(run: &Sorrow, canvas: &mut Canvas<'_>) {
    let hero = &run.arena.hero;
    let [chest, east, south] =
        [glam::Vec2::ZERO, glam::Vec2::X, glam::Vec2::Y].map(|way| canvas.project(above(hero.position + way, 0.9)));
    let (across, down) = ((east - chest).x, south - chest);
    (canvas.zones.aim_from, canvas.zones.aim_down) = (Some(chest), vec2(-down.x, across) / down.y.max(1e-3));
    if run.is_reviewing || !matches!(run.phase, Phase::Calm | Phase::Fighting | Phase::Triumph { .. }) {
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
    let rect = canvas.layout.hint_corner().align_size_within_rect(SKIP_SIZE, canvas.layout.safe);
    let clicked = canvas.hud_panel("skip", rect, |canvas| canvas.lone_button("skip", label, rect, false));
    (clicked || canvas.commands().contains(&Command::Action(Action::Skip))).then_some(ViewAction::Choose(LEAVE))
}
