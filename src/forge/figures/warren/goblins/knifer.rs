//! The common goblin: a crest of orange hair, and a knife too big for it.

use super::{LEATHER, Outfit, dressed};
use crate::figures::parts::horn;
use crate::figures::warren::parts::rod;
use crate::figures::warren::{IRON, STEEL};
use crate::model::Model;
use crate::shape::{Mesh, Section, extrude};

pub fn build() -> Model {
    dressed(Outfit { tunic: 0xb06c38, headgear: crest(), gear: Mesh::default(), weapon: knife() })
}

fn crest() -> Mesh {
    let lock = |(pitch, length): (f32, f32)| {
        let path = [[0.0, 0.18, 0.0], [0.0, 0.2 + length * 0.5, 0.01], [0.0, 0.2 + length, -0.06]];
        let hair = horn(Section::round(5), path, [0.06, 0.055]).mesh().uncapped();
        hair.graded(&[(0.18, 0xb03820), (0.36, 0xff8c30)]).turned([pitch, 0.0, 0.0])
    };
    [(26.0, 0.2), (2.0, 0.27), (-24.0, 0.2), (-50.0, 0.12)].into_iter().map(lock).sum()
}

pub fn knife() -> Mesh {
    let outline = [
        [-0.04, 0.1],
        [0.05, 0.1],
        [0.1, 0.3],
        [0.06, 0.46],
        [-0.07, 0.62],
        [-0.05, 0.36],
        [-0.02, 0.32],
        [-0.05, 0.28],
    ];
    // Turned in the hand, so that the camera sees the flat of the blade.
    let blade = extrude(&outline, 0.04, 0.018).graded(&[(0.0, IRON), (0.3, STEEL)]);
    let guard = rod([-0.09, 0.09, 0.0], [0.1, 0.09, 0.0], 0.026).painted(IRON);
    (blade + guard).turned([0.0, 55.0, 0.0]) + rod([0.0, -0.1, 0.0], [0.0, 0.1, 0.0], 0.028).painted(LEATHER)
}
