//! A stick figure with no clips, in the ways that exporters write one.

use glam::{Affine3A, Mat4, Quat};

use super::*;

/// Each bone's name in Mixamo and in VRM, its parent, and its place on a body in a T that faces +Z.
type Bone = (&'static str, &'static str, &'static str, [f32; 3]);
const TRUNK: [Bone; 4] = [
    ("Hips", "hips", "", [0., 1., 0.]),
    ("Spine", "spine", "Hips", [0., 1.1, 0.]),
    ("Spine1", "chest", "Spine", [0., 1.3, 0.]),
    ("Head", "head", "Spine1", [0., 1.65, 0.]),
];
const LEFT_SIDE: [Bone; 7] = [
    ("Arm", "UpperArm", "Spine1", [0.2, 1.45, 0.]),
    ("ForeArm", "LowerArm", "Arm", [0.5, 1.45, 0.]),
    ("Hand", "Hand", "ForeArm", [0.75, 1.45, 0.]),
    ("UpLeg", "UpperLeg", "Hips", [0.1, 0.95, 0.]),
    ("Leg", "LowerLeg", "UpLeg", [0.1, 0.5, 0.]),
    ("Foot", "Foot", "Leg", [0.1, 0.08, 0.]),
    ("ToeBase", "Toes", "Foot", [0.1, 0., 0.14]),
];
/// Of the bones, in the order of [`places`]. Each bone's node is the one after.
pub const HEAD: usize = 3;
pub const HANDS: [usize; 2] = [6, 13];
pub const FEET: [usize; 2] = [9, 16];
pub const HIPS_NODE: usize = 1;
pub const ARMATURE_NODE: usize = 19;

#[derive(Clone, Copy, Default)]
pub struct Mannequin {
    /// In centimetres under an armature on its back, with every bone turned some way of its own.
    pub is_from_fbx: bool,
    pub is_in_a_pose: bool,
    pub yaw_degrees: f32,
    /// Its nodes then have no names.
    pub vrm: Option<u8>,
}

impl Mannequin {
    pub fn sample(self) -> Sample {
        let mut bones =
            Vec::from_iter(TRUNK.map(|(name, vrm, parent, at)| (name.into(), vrm.into(), parent.into(), at.into())));
        for (side, sign) in [("Left", 1.0), ("Right", -1.0)] {
            for (name, vrm, parent, [x, y, z]) in LEFT_SIDE {
                let droop = if self.is_in_a_pose && y > 1.0 { x - 0.2 } else { 0.0 };
                let is_on_trunk = TRUNK.iter().any(|bone| bone.0 == parent);
                let parent = if is_on_trunk { parent.into() } else { format!("{side}{parent}") };
                let place = vec3(sign * (x - 0.4 * droop), y - 0.8 * droop, z);
                bones.push((format!("{side}{name}"), side.to_lowercase() + vrm, parent, place));
            }
        }
        self.with_bones(&bones)
    }

    fn with_bones(self, bones: &[(String, String, String, Vec3)]) -> Sample {
        let mut sample = Sample::square();
        let (scale, tilt) = if self.is_from_fbx { (0.01, 90_f32.to_radians()) } else { (1.0, 0.0) };
        let frame = |turn, at| Affine3A::from_scale_rotation_translation(Vec3::splat(scale), turn, at);
        let (armature, yaw) =
            (frame(Quat::from_rotation_x(tilt), Vec3::ZERO), Quat::from_rotation_y(self.yaw_degrees.to_radians()));
        let node = |local: Affine3A| {
            let (scale, rotation, translation) = local.to_scale_rotation_translation();
            json!({"scale": scale, "rotation": rotation, "translation": translation, "children": []})
        };
        let (mut frames, mut positions, mut joints) = (Vec::<Affine3A>::new(), Vec::new(), Vec::new());
        for (index, (name, _, parent, place)) in bones.iter().enumerate() {
            let own = Quat::from_scaled_axis(vec3(1.0, index as f32, -2.0) * tilt);
            frames.push(frame(own, yaw * *place));
            let parent = bones.iter().position(|bone| bone.0 == *parent);
            let added =
                sample.push("nodes", node(parent.map_or(armature, |parent| frames[parent]).inverse() * frames[index]));
            if self.vrm.is_none() {
                sample.json["nodes"][added]["name"] = format!("mixamorig:{name}").into();
            }
            if let Some(parent) = parent {
                sample.json["nodes"][parent + 1]["children"].as_array_mut().unwrap().push(added.into());
            }
            positions.extend([Vec3::ZERO, Vec3::X, Vec3::Y].map(|corner| yaw * (*place + 0.02 * corner)));
            joints.extend([[index as u16, 0, 0, 0]; 3]);
        }
        sample.push("nodes", node(armature));
        sample.json["nodes"][ARMATURE_NODE]["children"] = json!([HIPS_NODE]);
        sample.json["scenes"][0]["nodes"] = json!([0, ARMATURE_NODE]);

        *sample.primitive() = json!({"attributes": {}});
        sample.attribute("POSITION", "VEC3", bytemuck::cast_slice(&positions));
        sample.attribute("WEIGHTS_0", "VEC4", &[1., 0., 0., 0.].repeat(joints.len()));
        sample.primitive()["attributes"]["JOINTS_0"] =
            sample.accessor("VEC4", 5123, joints.len(), bytemuck::cast_slice(&joints)).into();
        let binds = Vec::from_iter(frames.iter().map(|frame| Mat4::from(frame.inverse())));
        let binds = sample.accessor("MAT4", 5126, binds.len(), bytemuck::cast_slice(&binds));
        let skin = json!({"joints": Vec::from_iter(1..=bones.len()), "inverseBindMatrices": binds});
        sample.json["nodes"][0]["skin"] = sample.push("skins", skin).into();

        let human = bones.iter().zip(1..).map(|(bone, node)| (bone.1.clone(), json!({"bone": bone.1, "node": node})));
        sample.json["extensions"] = match self.vrm {
            Some(0) => json!({"VRM": {"humanoid": {"humanBones": Value::from_iter(human.map(|(_, bone)| bone))}}}),
            Some(_) => json!({"VRMC_vrm": {"humanoid": {"humanBones": Value::from_iter(human)}}}),
            None => json!({}),
        };
        sample
    }
}

/// Where each bone is at a share of a clip, once the game has turned the model.
pub fn places(model: &Model, clip: usize, share: f32) -> Vec<Vec3> {
    let clip = &model.clips[clip];
    let palette = model.skeleton.palette(&model.pose(Some((clip, share * clip.seconds))));
    model.vertices.iter().step_by(3).map(|vertex| model.fit.turn() * vertex.posed_position(&palette)).collect()
}
