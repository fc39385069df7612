//! Where a place that was pointed at leads, and the dotted way there.

use egui::Stroke;

use super::centre_of;
use super::projection::Projection;
use crate::sim::descent::content::Effect;
use crate::sim::descent::{Command, Pos, Sight, Tile, is_safe, way_to};
use crate::ui::Canvas;
use crate::ui::theme::INK;
use crate::view::above;

/// Whether a walk ends by stepping against it.
fn is_bumped(tile: Tile) -> bool {
    matches!(tile, Tile::Fixture | Tile::Grate)
}

/// The braziers, pods and crystals that a command could strike, nearest first.
pub fn props_in_reach(sight: &Sight, command: Command) -> Vec<Pos> {
    let strikes = sight.power_of(command).is_some_and(|power| power.effects.iter().any(Effect::is_attack));
    let is_in_reach = |pos: &Pos| strikes && sight.is_prop(*pos) && sight.preview(command.aimed_at(*pos)).is_ok();
    let mut props = Vec::from_iter(Pos::all().filter(is_in_reach));
    props.sort_by_key(|pos| pos.distance_squared(sight.position()));
    props
}

/// The known cell nearest to one that was picked, among those worth walking to. A finger often lands on a wall.
pub fn nearest_known(sight: &Sight, picked: Pos) -> Option<Pos> {
    let is_goal = |pos: &Pos| {
        let is_beside = *pos == picked && picked.distance(sight.position()) == 1;
        is_safe(sight, *pos)
            || sight.ground(*pos).is_some_and(|ground| is_bumped(ground.tile) || is_beside && ground.tile.is_open())
    };
    picked.disc(3).filter(is_goal).min_by_key(|pos| pos.distance_squared(picked))
}

/// The way to a place, goal first, or to its side if it would be unwise to walk into. It is empty for one who is there.
pub fn approach(sight: &Sight, place: Pos) -> Option<Vec<Pos>> {
    let is_entered = is_safe(sight, place) || is_bumped(sight.ground(place)?.tile);
    let is_goal = |pos: Pos| if is_entered { pos == place } else { pos.distance(place) == 1 && is_safe(sight, pos) };
    if place == sight.position() || is_goal(sight.position()) {
        Some(Vec::new())
    } else {
        way_to(sight, &is_goal, i32::MAX)
    }
}

pub fn dot(way: &[Pos], radius: f32, colour: egui::Color32, projection: &Projection, canvas: &Canvas<'_>) {
    for pos in way {
        let at = projection.point(above(centre_of(*pos), 0.0));
        canvas.painter.circle(at, radius, colour, Stroke::new(1.0, INK.gamma_multiply(0.6)));
    }
}
