//! Every setting: its key in the file, and its place and words in the menu.

use super::{Field, Settings, Text};
use crate::input::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Group {
    Play,
    Comfort,
    Display,
    Sound,
    Keyboard,
    Gamepad,
}

impl Group {
    pub fn title(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Comfort => "Accessibility",
            Self::Display => "Display",
            Self::Sound => "Sound",
            Self::Keyboard => "Keyboard",
            Self::Gamepad => "Gamepad",
        }
    }
}

pub struct Setting {
    pub group: Group,
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub field: fn(&mut Settings) -> Field<'_>,
}

impl Setting {
    pub fn named(key: &str) -> Option<&'static Self> {
        TABLE.iter().find(|setting| setting.key == key)
    }

    /// The one that a misspelt key was most likely meant for, by its key or its label.
    pub fn nearest(written: &str) -> Option<&'static Self> {
        let plain = |name: &str| -> String {
            name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).take(40).collect()
        };
        let written = plain(written);
        let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&plain(name), &written);
        let scored =
            TABLE.iter().rev().map(|setting| (likeness(setting.key).max(0.95 * likeness(setting.label)), setting));
        scored.filter(|(score, _)| *score >= 0.6).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, setting)| setting)
    }
}

const fn setting(
    group: Group,
    [key, label, help]: [&'static str; 3],
    field: fn(&mut Settings) -> Field<'_>,
) -> Setting {
    Setting { group, key, label, help, field }
}

/// The rows, and then one for each action's keys and one for its buttons.
macro_rules! table {
    ([$($row:expr,)*], $($name:literal $action:ident),* $(,)?) => {
        &[
            $($row,)*
            $(setting(Group::Keyboard, [concat!("key_", $name), Action::$action.label(), Action::$action.help()], |all| {
                Field::Keys(&mut all.bindings.keys[Action::$action as usize], Action::$action)
            }),)*
            $(setting(Group::Gamepad, [concat!("pad_", $name), Action::$action.label(), Action::$action.help()], |all| {
                Field::Buttons(&mut all.bindings.buttons[Action::$action as usize], Action::$action)
            }),)*
        ]
    };
}

const VOLUME: [u8; 3] = [0, 100, 10];
/// The Descent's least zoom, its most, and a key's step, in percent.
pub const ZOOM: [u8; 3] = [50, 200, 10];

#[rustfmt::skip]
pub const TABLE: &[Setting] = table!([
    setting(Group::Play, ["hold_to_attack", "Hold to attack", "Holding the button repeats the attack."],
        |all| Field::Switch(&mut all.bindings.hold_to_attack)),
    setting(Group::Play, ["left_handed", "Left-handed touch", "Puts the touch buttons on the left."],
        |all| Field::Switch(&mut all.left_handed)),
    setting(Group::Play, ["game_speed", "Game speed", "An assist. A slowed run's record says so, and it is unranked."],
        |all| Field::Percent(&mut all.game_speed, [50, 100, 10])),
    setting(Group::Play, ["web_address", "Web address", "The page that copied links lead to. With none, they are codes to paste."],
        |all| Field::Text(&mut all.web_address, Text::Address)),
    setting(Group::Play, ["player_name", "Your name", "Shown on leaderboards. No run is sent until you give one."],
        |all| Field::Text(&mut all.player_name, Text::Name)),
    setting(Group::Play, ["server", "Leaderboard server", "Left empty, the game contacts none but one that its page names."],
        |all| Field::Text(&mut all.server, Text::Server)),
    setting(Group::Play, ["stick_sensitivity", "Stick sensitivity", "Higher, a small tilt of a stick or the touch joystick goes faster."],
        |all| Field::Percent(&mut all.bindings.stick_sensitivity, [50, 250, 25])),

    setting(Group::Comfort, ["plain_typeface", "Plain typeface", "Sets all text in letters that are easy to tell apart."],
        |all| Field::Switch(&mut all.plain_typeface)),
    setting(Group::Comfort, ["shake", "Screen shake", "Auto is on, unless the browser asks for reduced motion."],
        |all| Field::Auto(&mut all.shake)),
    setting(Group::Comfort, ["hit_stop", "Hit-stop", "The game holds still for an instant as a blow lands."],
        |all| Field::Auto(&mut all.hit_stop)),
    setting(Group::Comfort, ["flashes", "Flashes", "Figures blink when struck, and the screen's edge turns red."],
        |all| Field::Auto(&mut all.flashes)),
    setting(Group::Comfort, ["damage_numbers", "Damage numbers", "Each blow's damage floats up from it."],
        |all| Field::Auto(&mut all.damage_numbers)),
    setting(Group::Comfort, ["outlines", "High-contrast outlines", "White round the hero, and red round enemies."],
        |all| Field::Switch(&mut all.outlines)),
    setting(Group::Comfort, ["descent_mercy", "Mercy in the Descent", "An assist. New characters have twice the health, and are unranked."],
        |all| Field::Switch(&mut all.descent_mercy)),

    setting(Group::Display, ["fullscreen", "Fullscreen", "F11 and Alt+Enter do the same."],
        |all| Field::Switch(&mut all.fullscreen)),
    setting(Group::Display, ["descent_3d", "The Descent in 3D", "Off, it is drawn in ASCII. A key switches during play."],
        |all| Field::Switch(&mut all.descent_3d)),
    setting(Group::Display, ["ask_view", "Ask: ASCII or 3D", "The Descent's next character is asked. An answer turns this off."],
        |all| Field::Switch(&mut all.ask_view)),
    setting(Group::Display, ["descent_zoom", "The Descent’s zoom", "A pinch, the wheel or a key changes it during play."],
        |all| Field::Percent(&mut all.descent_zoom, ZOOM)),
    setting(Group::Display, ["vsync", "Vsync", "Off, frames come sooner but may tear."],
        |all| Field::Switch(&mut all.vsync)),
    setting(Group::Display, ["quality", "Quality", "Auto steps down when frames run late."],
        |all| Field::Quality(&mut all.quality)),
    setting(Group::Display, ["render_scale", "Render scale", "Draws the world smaller. The interface stays sharp."],
        |all| Field::Percent(&mut all.render_scale, [25, 100, 5])),
    setting(Group::Display, ["interface_scale", "Interface scale", "It grows only as far as the screen has room."],
        |all| Field::Percent(&mut all.interface_scale, [70, 200, 10])),

    setting(Group::Sound, ["volume", "Volume", "All sound."], |all| Field::Percent(&mut all.volume, VOLUME)),
    setting(Group::Sound, ["music_volume", "Music", "The music and the wind."],
        |all| Field::Percent(&mut all.music_volume, VOLUME)),
    setting(Group::Sound, ["effects_volume", "Effects", "Blows, footsteps and menus."],
        |all| Field::Percent(&mut all.effects_volume, VOLUME)),

    setting(Group::Gamepad, ["dead_zone", "Dead zone", "Raise it if the hero drifts with the stick at rest."],
        |all| Field::Percent(&mut all.bindings.dead_zone, [0, 60, 5])),
    setting(Group::Gamepad, ["rumble", "Rumble", "The pad shakes with blows and wounds."],
        |all| Field::Switch(&mut all.rumble)),
    setting(Group::Gamepad, ["swap_sticks", "Swap sticks", "The right stick moves, and the left aims."],
        |all| Field::Switch(&mut all.bindings.swap_sticks)),
],
    "attack" Attack, "up" Up, "left" Left, "down" Down, "right" Right, "dash" Dash, "heavy" Heavy, "skip" Skip,
    "build" Build, "pause" Pause, "up_left" UpLeft, "up_right" UpRight, "down_left" DownLeft, "down_right" DownRight,
    "interact" Interact, "aim" Aim, "ability" Ability, "wait" Wait, "rest" Rest, "explore" Explore, "pack" Pack,
    "look" Look, "map" Map, "character" Character, "messages" Log, "help" Help, "more" Orders, "view" OtherView,
    "quickslot_1" Quickslot1, "quickslot_2" Quickslot2, "quickslot_3" Quickslot3, "quickslot_4" Quickslot4,
    "throw_again" ThrowAgain, "in_view" InView, "zoom_in" ZoomIn, "zoom_out" ZoomOut,
    "play_pause" PlayPause, "seek_back" SeekBack, "seek_forward" SeekForward, "faster" Faster, "slower" Slower,
    "take_over" TakeOver, "previous_mark" PreviousMark, "next_mark" NextMark, "race" Race, "save_picture" SavePicture,
    "save_clip" SaveClip,
);
