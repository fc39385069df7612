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
    /// These two are true on the tick of a press.
    pub dash: bool,
    pub heavy: bool,
    /// The way to attack, in the stride's units, or zero to let the rules aim.
    pub aim: [i8; 2],
}

impl Input {
    const FULL_STRIDE: f32 = 127.0;
    pub const LANES: usize = 6;
    pub const IDLE: Self = Self { stride: [0; 2], attack: false, choice: None, dash: false, heavy: false, aim: [0; 2] };

    /// As a replay stores it, with zero for at rest. A new field is a new lane at the end.
    pub fn to_lanes(self) -> [u16; Self::LANES] {
        let [stride, aim] = [self.stride, self.aim].map(|pair| u16::from_le_bytes(pair.map(i8::cast_unsigned)));
        let choice = self.choice.map_or(0, |choice| u16::from(choice) + 1);
        [stride, self.attack.into(), choice, self.dash.into(), self.heavy.into(), aim]
    }

    pub fn from_lanes([stride, attack, choice, dash, heavy, aim]: [u16; Self::LANES]) -> Self {
        let [stride, aim] = [stride, aim].map(|lane| lane.to_le_bytes().map(u8::cast_signed));
        let choice = choice.checked_sub(1).map(|choice| choice as u8);
        Self { stride, attack: attack != 0, choice, dash: dash != 0, heavy: heavy != 0, aim }
    }

    pub fn aiming(self, direction: Vec2) -> Self {
        Self { aim: Self::moving(direction.normalize_or_zero()).stride, ..self }
    }

    /// A unit vector, if the player is aiming.
    pub fn aimed(&self) -> Option<Vec2> {
        Vec2::from(self.aim.map(f32::from)).try_normalize()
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
