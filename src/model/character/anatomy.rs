//! Finds the parts of a body by its bones' names, as Mixamo, Ready Player Me, VRM, Unreal, Blender and 3ds Max spell
//! them: `mixamorig:LeftUpLeg`, `leftUpperLeg`, `thigh_l`, `DEF-thigh.L`, `Bip01 L Thigh`.

use strum::EnumCount;

#[derive(Clone, Copy, Debug, PartialEq, EnumCount)]
pub enum Part {
    UpperArm,
    Forearm,
    Hand,
    Thigh,
    Shin,
    Foot,
    Toes,
}

/// Left, then right: the sign of X on that side of a body that faces +Z.
pub const SIDES: [f32; 2] = [1.0, -1.0];

/// How a name ends, without its side. A bare `arm` or `leg` is the upper bone the first time, and then the lower.
const ENDINGS: [(&str, &[Part]); 9] = [
    ("forearm lowerarm armlower elbow", &[Part::Forearm]),
    ("upperarm armupper", &[Part::UpperArm]),
    ("arm", &[Part::UpperArm, Part::Forearm]),
    ("hand wrist fist", &[Part::Hand]),
    ("upleg upperleg legupper thigh", &[Part::Thigh]),
    ("lowerleg leglower shin calf knee", &[Part::Shin]),
    ("leg", &[Part::Thigh, Part::Shin]),
    ("foot ankle", &[Part::Foot]),
    ("toebase toe toes ball", &[Part::Toes]),
];
/// Bones that steer others.
const CONTROL_WORDS: [&str; 8] = ["ik", "fk", "mch", "org", "pole", "ctrl", "control", "twist"];
const FINGER_WORDS: [&str; 6] = ["index", "middle", "ring", "pinky", "little", "finger"];

/// Each is a bone's index.
#[derive(Default)]
pub struct Anatomy {
    limbs: [[Option<usize>; Part::COUNT]; 2],
    pub head: Option<usize>,
    /// Its tip.
    pub tail: Option<usize>,
    /// The eyes, jaw and nose.
    pub face: Vec<usize>,
    /// Thumbs are left out.
    pub fingers: Vec<usize>,
}

impl Anatomy {
    /// Parents come first, so a limb is met from its root.
    pub fn read(bones: &[Vec<String>]) -> Self {
        let mut found = Self::default();
        for (bone, words) in bones.iter().enumerate() {
            let says = |known: &[&str]| words.iter().any(|word| known.contains(&word.as_str()));
            if says(&CONTROL_WORDS) {
                continue;
            }
            let side = [["left", "l"], ["right", "r"]].iter().position(|known| says(known));
            let is_named = |word: &&str| !matches!(*word, "left" | "l" | "right" | "r" | "joint" | "jnt" | "bone");
            let name: String = words.iter().map(String::as_str).filter(is_named).collect();
            let ends = |endings: &str| endings.split(' ').any(|ending| name.ends_with(ending));
            match side {
                _ if ends("eye jaw nose snout") => found.face.push(bone),
                None if ends("head") => found.head = found.head.or(Some(bone)),
                None if ends("tail") && !ends("ponytail") && !says(&["hair"]) => found.tail = Some(bone),
                None => {}
                Some(_) if says(&FINGER_WORDS) && !says(&["metacarpal", "toe"]) => found.fingers.push(bone),
                Some(side) => {
                    let parts = ENDINGS.iter().find(|(endings, _)| ends(endings)).map_or(&[][..], |(_, parts)| parts);
                    if let Some(part) = parts.iter().find(|part| found.bone(side, **part).is_none()) {
                        found.limbs[side][*part as usize] = Some(bone);
                    }
                }
            }
        }
        found
    }

    pub fn bone(&self, side: usize, part: Part) -> Option<usize> {
        self.limbs[side][part as usize]
    }

    pub fn pair(&self, part: Part) -> Option<[usize; 2]> {
        Some([self.bone(0, part)?, self.bone(1, part)?])
    }
}
