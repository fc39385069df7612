//! Turns steps, taps and shortcuts into orders while nothing is open.

use super::overlay::mark_cell;
use super::projection::Projection;
use super::shortcuts::{PlayAction, is_on_stairs_or_loot};
use super::ui_state::{Order, Page, Screen, UiState};
use super::{centre_of, toolbar};
use crate::input;
use crate::sim::descent::{AutoAction, Command, Pos, Sight, Tile, is_safe, way_to};
use crate::ui::Canvas;
use crate::ui::theme::CREAM;
use crate::view::above;

/// The known cell nearest to one that was picked, among those worth walking to. A finger often lands on a wall.
pub fn nearest_known(sight: &Sight, picked: Pos) -> Option<Pos> {
    let is_goal = |pos: &Pos| {
        let is_beside = *pos == picked && picked.distance(sight.position()) == 1;
        is_safe(sight, *pos)
            || sight
                .ground(*pos)
                .is_some_and(|ground| ground.tile == Tile::Fixture || is_beside && ground.tile.is_walkable())
    };
    picked.disc(3).filter(is_goal).min_by_key(|pos| pos.distance_squared(picked))
}

fn tap(sight: &Sight, picked: Pos, ui: &mut UiState) {
    let (hero, attack) = (sight.position(), Command::Attack(Some(picked)));
    let order = match nearest_known(sight, picked) {
        _ if ui.halt() => return,
        _ if picked == hero && is_on_stairs_or_loot(sight) => Order::Interact { is_mashable: true },
        _ if picked == hero => Order::Do(Command::Wait),
        _ if sight.foes().iter().any(|foe| foe.pos == picked) && sight.preview(attack).is_ok() => Order::Do(attack),
        Some(goal) if goal.distance(hero) == 1 => Order::Do(Command::Step(hero.offset_to(goal))),
        Some(goal) => Order::Go(AutoAction::Travel(goal)),
        None => return,
    };
    ui.give(order);
}

/// Takes the controls while nothing is open.
pub fn play(sight: &Sight, projection: &Projection, is_3d: bool, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    if canvas.controls.is_hovering() && ui.is_idle() {
        show_way(sight, projection.pick(canvas.controls.mouse, sight), projection, canvas);
    }
    toolbar::show(sight, is_3d, canvas).into_iter().for_each(|action| action.perform(sight, ui));
    for command in canvas.commands() {
        match *command {
            _ if ui.screen != Screen::Play => break,
            input::Command::Step { way, repeated: false } => ui.give(Order::Do(Command::Step(Pos::new(way.x, way.y)))),
            input::Command::Step { way, repeated: true } => ui.give(Order::Stride(Pos::new(way.x, way.y))),
            input::Command::Tap { at, secondary: false } => tap(sight, projection.pick(at, sight), ui),
            input::Command::Tap { at, secondary: true } => {
                ui.halt();
                ui.screen = Screen::Page(Page::Examine(projection.pick(at, sight)));
            }
            other => PlayAction::of(other).into_iter().for_each(|action| action.perform(sight, ui)),
        }
    }
    if canvas.controls.joystick().is_some_and(|joystick| joystick.movement() != glam::Vec2::ZERO) {
        canvas.joystick();
    }
}

/// Dots the way that a click would take.
fn show_way(sight: &Sight, goal: Pos, projection: &Projection, canvas: &Canvas<'_>) {
    let Some(way) = way_to(sight, &|pos| pos == goal, i32::MAX) else { return };
    mark_cell(goal, CREAM.gamma_multiply(0.7), 0.08, projection, canvas);
    for pos in way.iter().skip(1) {
        canvas.painter.circle_filled(projection.point(above(centre_of(*pos), 0.0)), 3.0, CREAM.gamma_multiply(0.6));
    }
}
