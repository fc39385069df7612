//! What a player may set. One [`TABLE`] drives both the settings file and the Options menu.

mod clashes;
mod field;
pub mod file;
mod table;

#[cfg(test)]
mod tests;

pub use field::{Field, Text};
pub use table::{Group, Setting, TABLE, ZOOM};

use crate::input::Bindings;
use crate::render::Preset;

pub const FILE_NAME: &str = "settings.toml";
/// The default, which released files hold. It stands for none, since it would lead a friend to their own machine.
pub const NO_WEB_ADDRESS: &str = "http://127.0.0.1:8080/";

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub bindings: Bindings,
    pub rumble: bool,
    pub left_handed: bool,
    pub volume: u8,
    pub music_volume: u8,
    pub effects_volume: u8,
    pub fullscreen: bool,
    pub descent_3d: bool,
    pub descent_zoom: u8,
    /// The next character of the Descent is asked which view to use.
    pub ask_view: bool,
    pub vsync: bool,
    /// Absent, the game picks and adjusts it.
    pub quality: Option<Preset>,
    pub render_scale: u8,
    pub interface_scale: u8,
    /// These four are absent to follow the system's reduced-motion setting.
    pub shake: Option<bool>,
    pub hit_stop: Option<bool>,
    pub flashes: Option<bool>,
    pub damage_numbers: Option<bool>,
    pub outlines: bool,
    pub plain_typeface: bool,
    pub game_speed: u8,
    pub descent_mercy: bool,
    /// Where a link copied from the desktop game leads.
    pub web_address: String,
    /// These two are empty until the player gives them.
    pub player_name: String,
    pub server: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            bindings: Bindings::default(),
            rumble: true,
            left_handed: false,
            volume: 100,
            music_volume: 100,
            effects_volume: 100,
            fullscreen: false,
            descent_3d: false,
            descent_zoom: 100,
            ask_view: true,
            vsync: true,
            quality: None,
            render_scale: 100,
            interface_scale: 100,
            shake: None,
            hit_stop: None,
            flashes: None,
            damage_numbers: None,
            outlines: false,
            plain_typeface: false,
            game_speed: 100,
            descent_mercy: false,
            web_address: NO_WEB_ADDRESS.into(),
            player_name: String::new(),
            server: String::new(),
        }
    }
}

/// Which effects are on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    pub shake: bool,
    pub hit_stop: bool,
    pub flashes: bool,
    pub damage_numbers: bool,
}

impl Settings {
    pub fn has_web_address(&self) -> bool {
        self.web_address != NO_WEB_ADDRESS
    }

    pub fn comfort(&self, reduced_motion: bool) -> Comfort {
        let [shake, hit_stop, flashes, damage_numbers] =
            [self.shake, self.hit_stop, self.flashes, self.damage_numbers].map(|on| on.unwrap_or(!reduced_motion));
        Comfort { shake, hit_stop, flashes, damage_numbers }
    }
}

pub fn share(percent: u8) -> f32 {
    f32::from(percent) / 100.0
}
