//! Turns steps, taps and shortcuts into orders while nothing is open.

use super::overlay::mark_cell;
use super::projection::Projection;
use super::shortcuts::{PlayAction, is_on_stairs_or_loot};
use super::ui_state::{Order, Page, Screen, UiState};
use super::ways::{self, nearest_known};
use super::{in_view, quickbar, toolbar};
use crate::input;
use crate::sim::descent::{AutoAction, Command, Pos, Sight, way_to};
use crate::ui::Canvas;
use crate::ui::theme::{CREAM, CYAN, GOLD};

fn tap(sight: &Sight, picked: Pos, ui: &mut UiState) {
    let (hero, attack) = (sight.position(), Command::Attack(Some(picked)));
    let is_target = sight.is_prop(picked) || sight.foes().iter().any(|foe| foe.pos == picked);
    let order = match nearest_known(sight, picked) {
        _ if ui.halt() => return,
        _ if picked == hero && is_on_stairs_or_loot(sight) => Order::Interact { is_mashable: true },
        _ if picked == hero => Order::Do(Command::Wait),
        _ if is_target && sight.preview(attack).is_ok() => Order::Do(attack),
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
    if let Some(way) = canvas.controls.swipe() {
        mark_cell(sight.position() + Pos::new(way.x, way.y), GOLD, 0.25, projection, canvas);
    }
    in_view::use_panel(sight, projection, ui, canvas);
    let pressed = quickbar::show(&ui.quickslots, sight, canvas).or(toolbar::show(sight, is_3d, canvas));
    pressed.into_iter().for_each(|action| perform(action, sight, ui, canvas));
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
            other => PlayAction::of(other).into_iter().for_each(|action| perform(action, sight, ui, canvas)),
        }
    }
}

fn perform(action: PlayAction, sight: &Sight, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    action.perform(sight, ui);
    // The second of a double press would drink another.
    if matches!(action, PlayAction::Quickslot(_)) && !ui.is_idle() {
        canvas.note_answer();
    }
}

/// Dots the way that a click would take, or marks what striking a prop would reach.
fn show_way(sight: &Sight, goal: Pos, projection: &Projection, canvas: &Canvas<'_>) {
    if let Some(cells) = sight.is_prop(goal).then(|| sight.preview(Command::Attack(Some(goal))).ok()).flatten() {
        return cells.into_iter().for_each(|pos| mark_cell(pos, CYAN.gamma_multiply(0.6), 0.25, projection, canvas));
    }
    let Some(way) = way_to(sight, &|pos| pos == goal, i32::MAX) else { return };
    mark_cell(goal, CREAM.gamma_multiply(0.7), 0.08, projection, canvas);
    ways::dot(&way[1..], 3.0, CREAM.gamma_multiply(0.6), projection, canvas);
}
