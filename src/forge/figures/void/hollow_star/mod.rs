//! The Hollow Star, the last boss: an eclipsed sun in a cracked crust and a stern mask, between two hands that have no arms.

mod corona;
mod porcelain;

use glam::{Vec3, vec3};

use super::moves::{adrift, coiled, cycle, darted, drift, is_spell, orb};
use crate::clips::{Blow, Flight};
use crate::figures::finish::settled;
use crate::math::circle;
use crate::model::Model;
use crate::rig::{Prop, Stance, placed};

const CENTRE: Vec3 = vec3(0.0, 2.15, -0.1);
const CORE: f32 = 0.8;
/// How much larger the mask and the hands are worn than they are drawn.
const GRANDEUR: f32 = 1.35;

const READY: Stance = Stance { head: vec3(-36.0, 0.0, 0.0), ..Stance::REST };

/// Where the left wrist is, measured from the core, and how the hand is turned.
type Gesture = [Vec3; 2];

const BLESSING: Gesture = [vec3(1.2, -1.3, 1.15), vec3(-36.0, 0.0, -22.0)];
/// Held, then landed.
const SLAM: [Gesture; 2] =
    [[vec3(1.45, 0.35, 0.95), vec3(-40.0, -15.0, -12.0)], [vec3(0.6, -1.6, 0.85), vec3(84.0, -8.0, 0.0)]];
const UNVEILING: [Gesture; 2] =
    [[vec3(0.54, -0.45, 1.4), vec3(-36.0, 0.0, 14.0)], [vec3(1.6, -0.6, 0.7), vec3(-45.0, 0.0, -62.0)]];

pub fn build() -> Model {
    let rig = orb(CENTRE);
    let mesh = (corona::core() + porcelain::mask().scaled([GRANDEUR; 3]).at(Vec3::Z * (CORE - 0.12)))
        .at(CENTRE)
        .bound(rig.head);
    let slam =
        Blow::between(darted(READY, [0.25, -0.25], [-48.0, 0.0, 0.0]), darted(READY, [-0.2, 0.35], [-18.0, 0.0, 0.0]));
    // It hides its face and draws in its rays, then bares the one and looses the others.
    let flare =
        Blow::between(darted(READY, [-0.15, -0.1], [-24.0, 0.0, 0.0]), darted(READY, [0.45, 0.1], [-46.0, 0.0, 0.0]));
    let glide = Flight { seconds: 1.6, bob: 0.07, ..drift(darted(READY, [0.0, 0.0], [-40.0, 0.0, 0.0])) };
    let clips = adrift(&rig, READY, &glide, &slam, &flare);
    let mut model = rig.into_model(mesh, clips);
    corona::attach(&mut model);
    let mut model = settled(model);
    add_hand(&mut model, "Hand.L", 1.0);
    add_hand(&mut model, "Hand.R", -1.0);
    model
}

/// `side` is 1 on the left and -1 on the right.
fn add_hand(model: &mut Model, name: &str, side: f32) {
    let (mirror, turn) = (vec3(side, 1.0, 1.0), vec3(1.0, side, side));
    let (offset, mesh) = (BLESSING[0] * mirror, porcelain::hand().scaled(mirror * GRANDEUR));
    let dropped = placed(vec3(-90.0, -50.0, 0.0) * turn, vec3(1.1, 0.19, 1.4) * mirror);
    Prop { name, parent: "Chest", offset, mesh, dropped }.attach(model, |moment| {
        let [held, landed] = if is_spell(moment) { UNVEILING } else { SLAM };
        let [place, degrees] = [0, 1].map(|part| {
            BLESSING[part]
                + (held[part] - BLESSING[part]) * coiled(moment)
                + (landed[part] - BLESSING[part]) * moment.struck()
        });
        let swell = circle(cycle(moment) + 0.15 * side).y;
        let wrist = moment.carried.transform_point3(-offset) + place * mirror + Vec3::Y * 0.08 * swell;
        placed((degrees + Vec3::Z * 5.0 * swell) * turn, wrist)
    });
}
