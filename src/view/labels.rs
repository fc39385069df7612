//! Numbers and words that float up from the world. The interface draws them.

use glam::{Vec2, Vec3};

const LIFE_SECONDS: f32 = 0.8;
const MOST: usize = 40;
/// Of the running totals over enemies.
const MOST_TOTALS: usize = 3;
/// A total takes in further blows until this share of its life has gone.
const MERGING_SHARE: f32 = 0.9;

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

    /// The damage of a blow to an enemy, and how much it deserves to be seen.
    fn blow(self) -> (f32, u8) {
        match self {
            Self::Critical(amount) => (amount, 2),
            Self::Damage(amount) => (amount, 1),
            Self::Minor(amount, _) => (amount, 0),
            _ => (0.0, 0),
        }
    }

    /// Two blows as one. A weapon's blow sets the tone, and a status only adds to the sum.
    fn plus(self, next: Self) -> Self {
        let total = self.blow().0 + next.blow().0;
        match if next.blow().1 > 0 { next } else { self } {
            Self::Critical(_) => Self::Critical(total),
            Self::Minor(_, light) => Self::Minor(total, light),
            _ => Self::Damage(total),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub position: Vec3,
    pub tone: Tone,
    /// From 0 to 1 over its life.
    pub progress: f32,
    /// The enemy whose damage it totals. Such a label may be left out where there is no room.
    pub target: Option<u32>,
}

#[derive(Clone)]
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
        self.0.push(Label { position, tone, progress: 0.0, target: None });
    }

    /// Blows to one enemy in quick succession add up in one number, and only a few enemies have one at a time.
    pub fn add_damage(&mut self, enemy: u32, position: Vec3, tone: Tone) {
        let mut label = Label { position, tone, progress: 0.0, target: Some(enemy) };
        if let Some(known) = self.0.iter_mut().find(|known| known.target == label.target) {
            if known.progress < MERGING_SHARE {
                label.tone = known.tone.plus(tone);
                // A status does not keep a number up for ever.
                label.progress = if tone.blow().1 > 0 { 0.0 } else { known.progress };
            }
            *known = label;
            return;
        }
        let worth = |label: &Label| f32::from(label.tone.blow().1) - 1.5 * label.progress;
        let totals = || (0..self.0.len()).filter(|index| self.0[*index].target.is_some());
        let least = totals().min_by(|a, b| worth(&self.0[*a]).total_cmp(&worth(&self.0[*b])));
        match least.filter(|_| totals().count() >= MOST_TOTALS) {
            Some(least) if worth(&self.0[least]) < worth(&label) => self.0[least] = label,
            None if self.0.len() < MOST => self.0.push(label),
            _ => {}
        }
    }

    /// Keeps an enemy's total over it as it moves.
    pub fn follow(&mut self, enemy: u32, place: Vec2) {
        for label in self.0.iter_mut().filter(|label| label.target == Some(enemy)) {
            label.position = super::above(place, label.position.y);
        }
    }

    /// An enemy's total goes with its body, since a number over bare ground means nothing.
    pub fn hurry(&mut self, enemy: u32) {
        for label in self.0.iter_mut().filter(|label| label.target == Some(enemy)) {
            label.progress = label.progress.max(0.45);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|label| {
            let lingers = matches!(label.tone, Tone::Level(_) | Tone::Gold(_));
            label.progress += seconds
                / (LIFE_SECONDS
                    * if lingers {
                        1.8
                    } else if label.target.is_some() {
                        0.7
                    } else {
                        1.0
                    });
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

#[test]
fn blows_to_one_enemy_add_up_and_a_crowd_keeps_only_the_greatest() {
    let mut labels = Labels::new();
    for tone in [Tone::Minor(2.0, Vec3::ONE), Tone::Damage(10.0), Tone::Minor(3.0, Vec3::ONE)] {
        labels.add_damage(7, Vec3::ZERO, tone);
    }
    assert!(matches!(labels.all(), [Label { tone: Tone::Damage(15.0), .. }]));
    (10..40).for_each(|enemy| labels.add_damage(enemy, Vec3::ZERO, Tone::Damage(1.0)));
    labels.add_damage(99, Vec3::ZERO, Tone::Critical(5.0));
    assert_eq!(labels.all().len(), MOST_TOTALS);
    assert!(labels.all().iter().any(|label| label.tone == Tone::Critical(5.0)));
}
