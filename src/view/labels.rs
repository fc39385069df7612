//! Numbers and words that float up from the world. The interface draws them.

use glam::Vec3;

const LIFE_SECONDS: f32 = 0.8;
const MOST: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Damage(f32),
    Critical(f32),
    /// Of a status or a boon, in its light.
    Minor(f32, Vec3),
    Wound(f32),
    Gold(u64),
    Level(u32),
    Healing(f32),
    /// A miss, or a change of state.
    Word(&'static str),
}

impl Tone {
    /// Whether the option for damage numbers hides it.
    pub fn is_damage_number(self) -> bool {
        matches!(self, Self::Damage(_) | Self::Critical(_) | Self::Minor(..) | Self::Wound(_) | Self::Healing(_))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub position: Vec3,
    pub tone: Tone,
    /// From 0 to 1 over its life.
    pub progress: f32,
}

pub struct Labels(Vec<Label>);

impl Labels {
    pub fn new() -> Self {
        Self(Vec::with_capacity(MOST))
    }

    pub fn add(&mut self, position: Vec3, tone: Tone) {
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        // A quick run of blows fans out to either side, rather than printing over itself.
        let is_free =
            |place: &Vec3| self.0.iter().all(|label| label.progress > 0.6 || label.position.distance(*place) > 0.4);
        let position = [0.0, 0.8, -0.8, 1.6, -1.6]
            .map(|aside| position + Vec3::X * aside)
            .into_iter()
            .find(is_free)
            .unwrap_or(position);
        self.0.push(Label { position, tone, progress: 0.0 });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|label| {
            let lingers = matches!(label.tone, Tone::Level(_) | Tone::Gold(_));
            label.progress += seconds / (LIFE_SECONDS * if lingers { 1.8 } else { 1.0 });
            label.progress < 1.0
        });
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn all(&self) -> &[Label] {
        &self.0
    }
}

#[test]
fn a_miss_is_still_told_without_damage_numbers() {
    assert!(Tone::Critical(9.0).is_damage_number() && !Tone::Word("miss").is_damage_number());
}
