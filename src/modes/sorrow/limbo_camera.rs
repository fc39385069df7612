//! The camera in Limbo, which keeps the whole of the Tree in view.

use glam::{Vec2, vec2};

use crate::sim::sorrow::limbo::TREE;
use crate::view::{Bounds, Framing, Window};

/// From the top of the Tree to the weapons' stands.
const WHOLE: Framing = Framing { focus: vec2(0.0, -3.45), height: 18.3, pitch_degrees: 34.0, fov_degrees: 26.0 };
/// From the top of the Tree to its ring, above the box that it speaks in.
const AUDIENCE: Framing = Framing { focus: vec2(0.0, -7.8), height: 15.6, pitch_degrees: 30.0, fov_degrees: 26.0 };
/// An upright screen draws back until it spans the Tree and the three stands.
const LEAST_WIDTH: f32 = 13.5;
const WINDOW: Window = Window { sides: 0.8, top: 0.8, bottom: 0.85 };
/// The view drifts this share of the way to the hero, and more if the hero would leave it.
const FOLLOWING: Vec2 = vec2(0.25, 0.03);

/// `attention` goes from 0 to 1 as the Tree begins to speak.
pub fn framing(hero: Vec2, attention: f32, aspect: f32) -> Framing {
    let fitted = |framing: Framing| Framing { height: framing.height.max(LEAST_WIDTH / aspect.max(0.4)), ..framing };
    let roaming = Framing { focus: WHOLE.focus + (hero - vec2(TREE.x, 0.0)) * FOLLOWING, ..fitted(WHOLE) };
    roaming.showing(Bounds::around(hero, 1.0), WINDOW, aspect).lerp(fitted(AUDIENCE), attention)
}

#[test]
fn the_tree_is_wholly_in_view_on_a_desktop_and_on_an_upright_phone() {
    use crate::view::above;
    for (aspect, attention) in [(16.0 / 9.0, 0.0), (16.0 / 9.0, 1.0), (0.46, 0.0), (0.59, 1.0)] {
        let camera = framing(vec2(0.0, 2.0), attention, aspect).camera();
        for (aside, height) in
            [(vec2(0.0, -1.3), 7.9), (vec2(-4.8, 0.0), 5.0), (vec2(4.8, 0.0), 5.0), (Vec2::Y * 3.0, 0.0)]
        {
            let place = camera.screen_position(above(TREE + aside, height), aspect);
            assert!(place.cmpgt(Vec2::ZERO).all() && place.cmplt(Vec2::ONE).all(), "{place} at {aspect}");
        }
    }
}
