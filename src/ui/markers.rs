//! Arrows toward whatever matters and is off the screen or under a panel, and the names of places.
//!
//! A mode says what matters as it draws. The markers go on last, once every panel is known.

use std::f32::consts::TAU;

use egui::{Align, Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use strum::VariantArray;

use super::Canvas;
use super::drawn::{Arrow, Interest, Subject};
use super::placards::nearest_free;
use super::theme::{self, CORAL, CREAM, CYAN, GOLD, INK};
use crate::view::above;

/// Things in nearly the same direction share an arrow, so a crowd costs no more than this many.
const DIRECTIONS: usize = 28;
/// More enemies than this are a crowd.
const FEW: usize = 5;
/// A thing is in clear view if a square this wide at its middle is.
const CORE: f32 = 12.0;
/// A name moves no further than this from where it was wanted.
const NAME_SLACK: f32 = 70.0;

impl Interest {
    pub fn enemy_among(count: usize) -> Self {
        if count > FEW { Self::Crowd } else { Self::Enemy }
    }

    /// Its arrow's colour and radius.
    fn arrow(self) -> (Color32, f32) {
        match self {
            Self::Boss => (CORAL, 17.0),
            Self::Goal => (GOLD, 15.0),
            Self::Enemy => (CORAL, 8.0),
            Self::Crowd => (CORAL, 6.0),
            Self::Hero => (CYAN, 10.0),
            Self::Landmark => (CREAM, 9.0),
        }
    }

    /// Its arrow's corners, along its way and across it: a barb for a threat, and a signpost for a place.
    fn outline(self) -> &'static [(f32, f32)] {
        match self {
            Self::Boss | Self::Enemy | Self::Crowd => &[(-0.35, 0.0), (-0.8, -0.85), (1.0, 0.0), (-0.8, 0.85)],
            Self::Goal | Self::Landmark => &[(1.0, 0.0), (0.2, 0.6), (-0.8, 0.6), (-0.8, -0.6), (0.2, -0.6)],
            Self::Hero => &[(1.0, 0.0), (-0.4, 0.65), (-0.95, 0.0), (-0.4, -0.65)],
        }
    }
}

impl Canvas<'_> {
    /// For something of this height, in metres, that stands at a place in the world.
    pub fn keep_in_view(&mut self, interest: Interest, place: glam::Vec2, height: f32) {
        let [feet, head] = [0.0, height].map(|height| self.project(above(place, height)));
        let body = Rect::from_center_size(feet.lerp(head, 0.5), Vec2::splat(feet.distance(head)));
        self.keep_rect_in_view(interest, body);
    }

    pub fn keep_rect_in_view(&mut self, interest: Interest, body: Rect) {
        self.drawn.get_mut().subjects.push(Subject { interest, body });
    }

    /// A name on a dark plate, which reads over any ground. It takes the first of the places that no panel is over.
    pub fn name_plate(&mut self, name: &str, places: [Pos2; 2], colour: Color32) {
        self.drawn.get_mut().name_plates.push((name.into(), places, colour));
    }

    pub fn markers(&mut self) {
        if self.is_covered {
            return;
        }
        std::mem::take(&mut self.drawn.get_mut().placards).iter().for_each(|placard| self.show_placard(placard));
        for (name, places, colour) in std::mem::take(&mut self.drawn.get_mut().name_plates) {
            self.show_name_plate(&name, places, colour);
        }
        let (room, centre, drawn) = (self.layout.safe, self.layout.screen.center(), self.drawn.get_mut());
        let mut obstacles = Vec::from_iter(drawn.panels.iter().map(|panel| panel.rect));
        let mut hidden = [[None; DIRECTIONS]; Interest::VARIANTS.len()];
        for Subject { interest, body } in &drawn.subjects {
            let (core, offset) = (Rect::from_center_size(body.center(), Vec2::splat(CORE)), body.center() - centre);
            if !room.contains(body.center()) || obstacles.iter().any(|panel| panel.intersects(core)) {
                let direction = ((offset.angle() / TAU + 0.5) * DIRECTIONS as f32) as usize % DIRECTIONS;
                hidden[*interest as usize][direction].get_or_insert(offset);
            }
        }
        for (interest, offsets) in Interest::VARIANTS.iter().zip(hidden) {
            let (first, radius) = (drawn.arrows.len(), interest.arrow().1);
            for offset in offsets.into_iter().flatten() {
                let way = if offset == Vec2::ZERO { Vec2::DOWN } else { offset.normalized() };
                let reach = clear_reach(centre, way, offset.length(), radius, room, &obstacles);
                let on_ray =
                    Some((centre + way * reach, way)).filter(|(at, _)| room.shrink(radius - 0.05).contains(*at));
                // Panels can cover the whole of the ray on a small screen.
                let aside = || {
                    let at = nearest_clear_place(centre + offset, radius, room, &obstacles)?;
                    Some((at, (centre + offset - at).normalized()))
                };
                let Some((at, way)) = on_ray.or_else(aside) else { continue };
                let rect = Rect::from_center_size(at, Vec2::splat(2.0 * radius));
                drawn.arrows.push(Arrow { interest: *interest, rect, way });
            }
            obstacles.extend(drawn.arrows[first..].iter().map(|arrow| arrow.rect));
        }
        for Arrow { interest, rect, way } in &drawn.arrows {
            let (colour, radius) = interest.arrow();
            let corner =
                |(along, across): &(f32, f32)| rect.center() + (*way * *along + way.rot90() * *across) * radius;
            let points = Vec::from_iter(interest.outline().iter().map(corner));
            self.painter.add(Shape::closed_line(points.clone(), Stroke::new(3.0, INK.gamma_multiply(0.8))));
            self.painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
        }
    }

    /// One that is partly in view slides in, to be read whole. One with no free place near by is left out.
    fn show_name_plate(&mut self, name: &str, places: [Pos2; 2], colour: Color32) {
        let name = self.wrap(name, theme::title(15.0), f32::INFINITY, Align::LEFT);
        let size = name.size() + vec2(16.0, 4.0);
        let plates = places.map(|at| Rect::from_center_size(self.layout.safe.shrink2(size / 2.0).clamp(at), size));
        let drawn = self.drawn.get_mut();
        let mut panels = Vec::from_iter(drawn.panels.iter().map(|panel| panel.rect));
        let free =
            plates.into_iter().find(|plate| panels.iter().all(|panel| !panel.intersects(*plate))).or_else(|| {
                // Over something else, it would seem to name that.
                panels.extend(drawn.subjects.iter().map(|subject| subject.body));
                let wanted = plates[1].center();
                nearest_free(wanted, size, self.layout.safe, &panels)
                    .filter(|plate| plate.center().distance(wanted) < NAME_SLACK)
            });
        if let Some(plate) = free.filter(|_| self.layout.screen.expand2(size / 2.0).contains(places[0])) {
            self.text_panel("name", plate, |canvas| {
                canvas.painter.rect_filled(plate, 8.0, INK.gamma_multiply(0.8 * canvas.plate_opacity()));
                canvas.place(&name, plate.center(), Align2::CENTER_CENTER, colour);
            });
        }
    }
}

/// How far along a ray an arrow can go, up to `limit`, and be inside the room and clear of every obstacle.
fn clear_reach(origin: Pos2, way: Vec2, limit: f32, radius: f32, room: Rect, obstacles: &[Rect]) -> f32 {
    // Where the ray enters and leaves a rectangle, as distances along it.
    let crossing = |rect: Rect| {
        let (a, b) = ((rect.min - origin) / way, (rect.max - origin) / way);
        (a.min(b).max_elem(), a.max(b).min_elem())
    };
    let crossings = obstacles.iter().map(|rect| crossing(rect.expand(radius + 2.0)));
    let mut reach = limit.min(crossing(room.shrink(radius)).1);
    while let Some((enter, _)) = crossings.clone().find(|(enter, leave)| *enter < reach && reach <= *leave) {
        reach = enter;
    }
    reach
}

/// The place for an arrow that is nearest to its target, inside the room and clear of every obstacle.
fn nearest_clear_place(target: Pos2, radius: f32, room: Rect, obstacles: &[Rect]) -> Option<Pos2> {
    const STEPS: u32 = 32;
    let share = |index: u32| vec2((index % STEPS) as f32, (index / STEPS) as f32) / (STEPS - 1) as f32;
    let places = (0..STEPS * STEPS).map(|index| room.shrink(radius).lerp_inside(share(index)));
    let clear = places.filter(|at| obstacles.iter().all(|rect| !rect.expand(radius + 2.0).contains(*at)));
    clear.min_by(|a, b| a.distance_sq(target).total_cmp(&b.distance_sq(target)))
}

#[test]
fn arrows_of_different_colours_have_different_outlines() {
    for (a, b) in Interest::VARIANTS.iter().flat_map(|a| Interest::VARIANTS.iter().map(move |b| (a, b))) {
        let (a_arrow, b_arrow) = (a.arrow(), b.arrow());
        let differs_in_size = a_arrow.1.max(b_arrow.1) >= 1.5 * a_arrow.1.min(b_arrow.1);
        assert!(a_arrow.0 == b_arrow.0 || a.outline() != b.outline() || differs_in_size, "{a:?} and {b:?}");
    }
}
