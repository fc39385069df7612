//! The node tree: checked to be one, then cut down to the bones that vertices depend on.

use std::collections::{BTreeSet, HashMap};

use glam::{Affine3A, Mat4, Vec3, Vec4};
use gltf::json::{Index, Node, Skin};

use super::accessor::Numbers;
use super::file::{File, out_of_range};
use crate::model::character::Rig;
use crate::model::clip::unit_rotation;
use crate::model::roles::words_of;
use crate::model::skeleton::{Bone, Joint};
use crate::model::{ModelError, Skeleton, Transform, limits};

const SPINE_WORDS: [&str; 5] = ["spine", "abdomen", "torso", "chest", "ribs"];

pub struct Nodes<'f> {
    file: &'f File<'f>,
    parents: Vec<Option<usize>>,
    bones: Vec<Option<usize>>,
    /// Each bone's `model_from_bone` at rest.
    rest_matrices: Vec<Affine3A>,
    /// Each joint's `model_from_mesh` at rest.
    pub rest_palette: Vec<Affine3A>,
    skins: HashMap<usize, Vec<u16>>,
    /// By bone and bind matrix, since exporters often write one skin for each mesh, all alike.
    joints: HashMap<(usize, [u32; 12]), u16>,
    skin_nodes: BTreeSet<usize>,
    pub skeleton: Skeleton,
}

impl<'f> Nodes<'f> {
    pub fn new(file: &'f File<'f>) -> Result<Self, ModelError> {
        let count = file.root.nodes.len();
        let mut parents = vec![None; count];
        for (parent, node) in file.root.nodes.iter().enumerate() {
            for child in node.children.iter().flatten().map(Index::value) {
                if parents.get_mut(child).ok_or_else(|| out_of_range("node", child))?.replace(parent).is_some() {
                    return Err(ModelError::damaged(format!("node {child} has two parents or is part of a cycle")));
                }
            }
        }
        let nodes = Self {
            file,
            parents,
            bones: vec![None; count],
            rest_matrices: Vec::new(),
            rest_palette: Vec::new(),
            skins: HashMap::new(),
            joints: HashMap::new(),
            skin_nodes: BTreeSet::new(),
            skeleton: Skeleton::default(),
        };
        // With one parent each, the nodes that no root leads to are exactly those on or under a cycle.
        if nodes.descendants(nodes.roots())?.len() < count {
            return Err(ModelError::damaged("its nodes form a cycle"));
        }
        Ok(nodes)
    }

    pub fn node(&self, index: usize) -> &'f Node {
        &self.file.root.nodes[index]
    }

    pub fn parent(&self, node: usize) -> Option<usize> {
        self.parents[node]
    }

    pub fn bone(&self, node: usize) -> Option<usize> {
        self.bones.get(node).copied().flatten()
    }

    pub fn words(&self, node: usize) -> Vec<String> {
        words_of(self.file.extensions.human_bone(node).or(self.node(node).name.as_deref()).unwrap_or_default())
    }

    /// What the file says of the bones so far.
    pub fn rig(&self) -> Rig {
        let (count, extensions) = (self.skeleton.bones.len(), &self.file.extensions);
        let mut rig = Rig { words: vec![Vec::new(); count], is_in_skin: vec![false; count], vrm: extensions.vrm };
        for (node, bone) in self.bones.iter().enumerate().filter_map(|(node, bone)| Some((node, (*bone)?))) {
            rig.is_in_skin[bone] = self.skin_nodes.contains(&node);
            // Where an avatar lists its human bones, a ribbon named after an arm is not one.
            if extensions.human_bones.is_empty() || extensions.human_bone(node).is_some() {
                rig.words[bone] = self.words(node);
            }
        }
        rig
    }

    pub fn skin_joints(&self) -> usize {
        self.skin_nodes.len()
    }

    fn roots(&self) -> Vec<usize> {
        (0..self.parents.len()).filter(|node| self.parents[*node].is_none()).collect()
    }

    fn descendants(&self, mut level: Vec<usize>) -> Result<BTreeSet<usize>, ModelError> {
        let mut found = BTreeSet::new();
        let mut depth = 0;
        while !level.is_empty() {
            depth += 1;
            limits::DEPTH.check(depth)?;
            level.retain(|node| found.insert(*node));
            level =
                level.iter().flat_map(|node| self.node(*node).children.iter().flatten().map(Index::value)).collect();
        }
        Ok(found)
    }

    /// The nodes of the default scene that have a mesh. A file with no scene is drawn whole.
    pub fn with_meshes(&self) -> Result<Vec<usize>, ModelError> {
        let root = &self.file.root;
        let scene = root.scene.map(|scene| self.file.get(scene, "scene")).transpose()?.or(root.scenes.first());
        let checked = |node: &Index<Node>| self.file.get(*node, "node").map(|_| node.value());
        let roots = match scene {
            Some(scene) => scene.nodes.iter().map(checked).collect::<Result<_, _>>()?,
            None => self.roots(),
        };
        Ok(self.descendants(roots)?.into_iter().filter(|node| self.node(*node).mesh.is_some()).collect())
    }

    /// The joints that carry a mesh rigidly with its node: one, or one for each copy of an instanced mesh.
    pub fn rigid_joints(&mut self, node: usize) -> Result<Vec<u16>, ModelError> {
        let accessors = self.file.extensions.instances.get(node).copied().unwrap_or_default();
        let read = |property: usize, width: usize| {
            accessors[property].map(|index| self.file.numbers(Index::new(index), &[width])).transpose()
        };
        let [translations, rotations, scales] = [read(0, 3)?, read(1, 4)?, read(2, 3)?];
        let copies = [&translations, &rotations, &scales].into_iter().flatten().map(Numbers::count).min().unwrap_or(1);
        limits::JOINTS.check(copies)?;
        let joint = |copy: usize| {
            let vector = |numbers: &Numbers| Vec3::from_slice(numbers.element(copy));
            let placed = Transform {
                translation: translations.as_ref().map_or(Vec3::ZERO, vector),
                rotation: unit_rotation(rotations.as_ref().map_or(Vec4::W, |all| Vec4::from_slice(all.element(copy)))),
                scale: scales.as_ref().map_or(Vec3::ONE, vector),
            };
            self.add_joint(node, placed.matrix())
        };
        (0..copies).map(joint).collect()
    }

    /// The palette entries of a skin's joints, in the skin's order.
    pub fn skin(&mut self, index: Index<Skin>) -> Result<Vec<u16>, ModelError> {
        let skin = self.file.get(index, "skin")?;
        limits::JOINTS.check(skin.joints.len())?;
        self.file.spend(skin.joints.len())?;
        if let Some(known) = self.skins.get(&index.value()) {
            return Ok(known.clone());
        }
        let matrices = skin.inverse_bind_matrices.map(|matrices| self.file.numbers(matrices, &[16])).transpose()?;
        if matrices.as_ref().is_some_and(|matrices| matrices.count() < skin.joints.len()) {
            return Err(ModelError::damaged(format!("skin {index} has fewer bind matrices than joints")));
        }
        let mut joints = Vec::new();
        for (slot, node) in skin.joints.iter().enumerate() {
            self.file.get(*node, "node")?;
            let bind =
                matrices.as_ref().map_or(Mat4::IDENTITY, |matrices| Mat4::from_cols_slice(matrices.element(slot)));
            joints.push(self.add_joint(node.value(), Affine3A::from_mat4(bind))?);
            self.skin_nodes.insert(node.value());
        }
        self.skins.insert(index.value(), joints.clone());
        Ok(joints)
    }

    fn add_joint(&mut self, node: usize, bone_from_mesh: Affine3A) -> Result<u16, ModelError> {
        let bone = self.add_bone(node)?;
        let joints = &mut self.skeleton.joints;
        // Adding zero makes -0 and 0 the same bits.
        let key = (bone, bone_from_mesh.to_cols_array().map(|value| (value + 0.0).to_bits()));
        if let Some(twin) = self.joints.get(&key) {
            return Ok(*twin);
        }
        limits::JOINTS.check(joints.len() + 1)?;
        self.joints.insert(key, joints.len() as u16);
        joints.push(Joint { bone, bone_from_mesh });
        self.rest_palette.push(self.rest_matrices[bone] * bone_from_mesh);
        Ok(joints.len() as u16 - 1)
    }

    fn add_bone(&mut self, node: usize) -> Result<usize, ModelError> {
        if let Some(bone) = self.bones[node] {
            return Ok(bone);
        }
        let parent = self.parents[node].map(|parent| self.add_bone(parent)).transpose()?;
        let is_spine = self.words(node).iter().any(|word| SPINE_WORDS.contains(&word.as_str()));
        let rest = rest_transform(self.node(node));
        let bones = &mut self.skeleton.bones;
        limits::BONES.check(bones.len() + 1)?;
        bones.push(Bone {
            parent,
            rest,
            upper_body: is_spine || parent.is_some_and(|parent| bones[parent].upper_body),
        });
        self.rest_matrices.push(parent.map_or(Affine3A::IDENTITY, |parent| self.rest_matrices[parent]) * rest.matrix());
        self.bones[node] = Some(bones.len() - 1);
        Ok(bones.len() - 1)
    }
}

fn rest_transform(node: &Node) -> Transform {
    if let Some(matrix) = node.matrix.as_ref().map(Mat4::from_cols_array) {
        // A node flattened along one axis still has a rotation, which the other two give.
        let axes = [matrix.x_axis, matrix.y_axis, matrix.z_axis].map(Vec4::truncate);
        let flat = Vec3::from(axes.map(Vec3::length)).cmpeq(Vec3::ZERO);
        let [x, y, z] =
            std::array::from_fn(|i| if flat.test(i) { axes[(i + 1) % 3].cross(axes[(i + 2) % 3]) } else { axes[i] });
        let (scale, rotation, translation) =
            Affine3A::from_cols(x.into(), y.into(), z.into(), matrix.w_axis.truncate().into())
                .to_scale_rotation_translation();
        return Transform {
            translation,
            rotation: unit_rotation(rotation.into()),
            scale: Vec3::select(flat, Vec3::ZERO, scale),
        };
    }
    Transform {
        translation: node.translation.map_or(Vec3::ZERO, Vec3::from),
        rotation: unit_rotation(node.rotation.map_or(Vec4::W, |rotation| rotation.0.into())),
        scale: node.scale.map_or(Vec3::ONE, Vec3::from),
    }
}
