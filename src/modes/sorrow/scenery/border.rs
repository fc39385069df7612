//! Builds what runs round a room: gates, a landmark, tall walls on the far side, and a kerb with lamps.

use glam::{Vec2, Vec3Swizzles, vec2};

use super::RIM;
use super::lights::Light;
use super::plan::outward;
use super::site::Site;
use crate::sim::sorrow::room::Side;

/// From the border to the middle of the kerb.
const KERB: f32 = 0.42;
const GATE_HALF_WIDTH: f32 = 1.95;
/// A gate in a side wall is turned this far to the camera, which would see only its edge.
const SIDE_GATE_TURN: f32 = 0.45;
const LONGEST_RUN: f32 = 7.0;
const BAY: f32 = 3.0;
const WALL_HEIGHT: f32 = 3.0;

/// A straight stretch, with the room on its right.
#[derive(Clone, Copy)]
struct Stretch {
    from: Vec2,
    to: Vec2,
}

impl Stretch {
    fn outward(self) -> Vec2 {
        -(self.to - self.from).normalize_or_zero().perp()
    }

    /// The middle of each piece about this long that it takes, and their scale.
    fn divided(self, length: f32) -> (impl Iterator<Item = Vec2>, f32) {
        let count = (self.from.distance(self.to) / length).round().max(1.0);
        let middles = (0..count as u32).map(move |index| self.from.lerp(self.to, (index as f32 + 0.5) / count));
        (middles, self.from.distance(self.to) / count / length)
    }
}

fn facing(direction: Vec2) -> f32 {
    direction.x.atan2(direction.y)
}

pub fn build(site: &mut Site<'_>) {
    raise_gates(site);
    raise_landmark(site);
    let walls = stretches(site, KERB + 0.45 + site.theme.setback);
    walls.into_iter().for_each(|stretch| raise_wall(site, stretch));
    stretches(site, KERB).into_iter().for_each(|stretch| lay_kerb(site, stretch));
}

/// The border, moved outward and broken at the gates.
fn stretches(site: &Site<'_>, offset: f32) -> Vec<Stretch> {
    let sides: Vec<Stretch> = site.plan.sides().map(|(from, to)| Stretch { from, to }).collect();
    let mitred = |index: usize| {
        let (before, after) = (sides[(index + sides.len() - 1) % sides.len()], sides[index % sides.len()]);
        let (one, other) = (before.outward(), after.outward());
        after.from + (one + other) * offset / (1.0 + one.dot(other)).max(0.5)
    };
    let mut stretches: Vec<_> =
        (0..sides.len()).map(|side| Stretch { from: mitred(side), to: mitred(side + 1) }).collect();
    for gate in &site.plan.gates {
        let opening = gate.position + outward(gate) * (1.0 + offset);
        for Stretch { from, to } in std::mem::take(&mut stretches) {
            let (along, length) = (to - from).normalize_and_length();
            let (middle, aside) = ((opening - from).dot(along), (opening - from).perp_dot(along));
            let half = (GATE_HALF_WIDTH * GATE_HALF_WIDTH - aside * aside).max(0.0).sqrt();
            let kept =
                if half > 0.0 { [(0.0, middle - half), (middle + half, length)] } else { [(0.0, length), (0.0, 0.0)] };
            let kept = kept.map(|(start, end): (f32, f32)| (start.max(0.0), end.min(length)));
            let kept = kept.into_iter().filter(|(start, end)| end - start > 0.5);
            stretches.extend(kept.map(|(start, end)| Stretch { from: from + along * start, to: from + along * end }));
        }
    }
    stretches
}

fn raise_gates(site: &mut Site<'_>) {
    for gate in &site.plan.gates {
        let (out, is_near) = (outward(gate), gate.side == Side::South);
        let turn = SIDE_GATE_TURN * out.x;
        let place = gate.position + out * (RIM + 1.6 * turn.abs());
        if let Some(piece) = site.any(if is_near { "low_gate" } else { "gate" }) {
            site.stand(piece, place, if is_near { 0.0 } else { facing(-out) + turn }, 1.0);
        }
        (0..6).for_each(|step| site.claim(place + out * 2.0 * step as f32, 1.1));
    }
}

/// It stands behind the far side: in the middle if no gate is there, or else where the border falls back.
fn raise_landmark(site: &mut Site<'_>) {
    let Some(piece) = site.any("landmark") else { return };
    let (half, side) = (piece.size.half_width, if site.rng.chance(0.5) { 1.0 } else { -1.0 });
    for x in [0.0, 1.0, -1.0, 1.3, -1.3].map(|share| side * share * (half + 2.6)) {
        let fronts = |at: Vec2| [-0.9, -0.45, 0.0, 0.45, 0.9].map(|share| at + vec2(share * half, piece.size.front));
        let is_clear = |at: &Vec2| fronts(*at).iter().all(|front| site.plan.beyond_border(*front) > 0.7);
        let behind = (0..60).map(|step| vec2(x, -piece.size.front - 0.4 * step as f32)).find(is_clear);
        if let Some(at) = behind.filter(|at| fronts(*at).iter().all(|front| site.is_free(*front, 0.4))) {
            site.stand(piece, at, 0.0, 1.0);
            return fronts(at).into_iter().for_each(|front| site.claim(front - Vec2::Y, 1.0));
        }
    }
}

fn raise_wall(site: &mut Site<'_>, stretch: Stretch) {
    let (out, along) = (stretch.outward(), stretch.outward().perp());
    if out.y > 0.1 || stretch.from.distance(stretch.to) < 0.6 * BAY || !site.rng.chance(site.theme.walled) {
        return;
    }
    let (middles, scale) = stretch.divided(BAY);
    let ends = |middle: Vec2| [-0.5, 0.5].map(|share| middle + along * share * BAY * scale);
    let fits = |middle: &Vec2| {
        site.is_on_land(*middle + out * 0.5, 0.2)
            && site.is_free(*middle, 0.3)
            && !ends(*middle).iter().any(|end| site.hides(*end, WALL_HEIGHT, 0.3))
    };
    for middle in middles.filter(fits).collect::<Vec<_>>() {
        for end in ends(middle).map(|end| end + out * 0.25) {
            if let Some(pier) = site.is_free(end, -0.3).then(|| site.any("pier")).flatten() {
                site.stand(pier, end, facing(-out), 1.0);
            }
        }
        if let Some(bay) = site.any("wall") {
            site.stand(bay, middle, facing(-out), scale.clamp(0.8, 1.2));
        }
    }
}

/// A long stretch is laid in several runs, which need not be alike.
fn lay_kerb(site: &mut Site<'_>, stretch: Stretch) {
    let count = (stretch.from.distance(stretch.to) / LONGEST_RUN).ceil();
    let joint = |index: u32| stretch.from.lerp(stretch.to, index as f32 / count);
    (0..count as u32).for_each(|index| lay_run(site, Stretch { from: joint(index), to: joint(index + 1) }));
}

/// A rail of one kind between posts, or else loose stones. Either end may have a lamp.
fn lay_run(site: &mut Site<'_>, run: Stretch) {
    let (yaw, (along, length)) = (facing(-run.outward()), (run.to - run.from).normalize_and_length());
    let rail = if length > 3.4 && site.rng.chance(0.65) { site.any("rail") } else { None };
    let [start, end] = [run.from, run.to].map(|end| if end_run(site, end, yaw, rail.is_some()) { 0.25 } else { 0.0 });
    let between = Stretch { from: run.from + along * start, to: run.to - along * end };
    let (middles, scale) = between.divided(if rail.is_some() { 2.0 } else { 1.2 });
    for middle in middles {
        if let Some(piece) = rail.or_else(|| site.any("kerb")).filter(|_| site.is_on_land(middle, -0.1)) {
            let askew = if rail.is_some() { 0.0 } else { site.rng.between(-0.09, 0.09) };
            site.stand(piece, middle, yaw + askew, scale.clamp(0.7, 1.15));
        }
    }
}

/// Returns whether something now stands there.
fn end_run(site: &mut Site<'_>, place: Vec2, yaw: f32, needs_post: bool) -> bool {
    if site.instances.iter().any(|other| other.position.xz().distance(place) < 0.2) {
        return true;
    }
    let is_far = |light: &Light| light.range < 3.7 || light.position.xz().distance(place) > site.theme.lamp_spacing;
    let piece = if site.lights.iter().all(is_far) {
        site.choose(site.cast("lamp"), &|site, size| !site.hides(place, 0.7 * size.height, 0.3))
    } else {
        needs_post.then(|| site.any("post")).flatten()
    };
    piece.filter(|_| site.is_on_land(place, 0.0)).map(|piece| site.stand(piece, place, yaw, 1.0)).is_some()
}
