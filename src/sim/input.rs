//! What a player does during one tick. Keys, pads, touch and bots all come down to this.

use glam::Vec2;

/// Integers only, so that no platform's idea of a stick's position reaches the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Along x and z, in 127ths of full speed.
    pub stride: [i8; 2],
    /// Whether the attack button is down.
    pub attack: bool,
    /// Which of the things on offer is taken.
    pub choice: Option<u8>,
}

impl Input {
    const FULL_STRIDE: f32 = 127.0;
    pub const LANES: usize = 3;

    /// As a replay stores it, with zero for at rest. A new field is a new lane at the end.
    pub fn to_lanes(self) -> [u16; Self::LANES] {
        let choice = self.choice.map_or(0, |choice| u16::from(choice) + 1);
        [u16::from_le_bytes(self.stride.map(i8::cast_unsigned)), self.attack.into(), choice]
    }

    pub fn from_lanes([stride, attack, choice]: [u16; Self::LANES]) -> Self {
        Self {
            stride: stride.to_le_bytes().map(u8::cast_signed),
            attack: attack != 0,
            choice: choice.checked_sub(1).map(|choice| choice as u8),
        }
    }

    /// Moving along a direction whose length, up to 1, is the share of full speed.
    pub fn moving(direction: Vec2) -> Self {
        // Rounding away from zero lets a full tilt reach full speed at every angle.
        let quantise =
            |share: f32| ((share * Self::FULL_STRIDE).abs() - 0.01).ceil().min(Self::FULL_STRIDE).copysign(share) as i8;
        Self { stride: direction.clamp_length_max(1.0).to_array().map(quantise), ..Self::default() }
    }

    pub fn choosing(choice: u8) -> Self {
        Self { choice: Some(choice), ..Self::default() }
    }

    /// Never longer than 1, so diagonals are no faster.
    pub fn movement(&self) -> Vec2 {
        (Vec2::from(self.stride.map(f32::from)) / Self::FULL_STRIDE).clamp_length_max(1.0)
    }
}
