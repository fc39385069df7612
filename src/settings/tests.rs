use proptest::prelude::*;
use winit::keyboard::KeyCode;

use super::file::{read, template, update, values};
use super::*;
use crate::input::{Action, Key};

fn edited() -> (&'static str, Settings) {
    let mut settings =
        Settings { volume: 40, shake: Some(false), quality: Some(Preset::Low), outlines: true, ..Settings::default() };
    settings.bindings.keys[0] = [KeyCode::KeyJ, KeyCode::ShiftRight].map(|code| Some(Key::Place(code)));
    ("volume = 40\nshake = false\nquality = \"low\"\noutlines = true\nkey_attack = [\"J\", \"ShiftRight\"]\n", settings)
}

#[test]
fn the_template_is_valid_toml_that_gives_the_defaults() {
    assert_eq!(toml::de::DeTable::parse(&template()).unwrap().get_ref().len(), TABLE.len() + 1);
    assert_eq!(read(&template()), (Settings::default(), Vec::new()));
}

#[test]
fn a_file_edited_by_hand_reads_the_same() {
    let (text, settings) = edited();
    let variants = [
        text.into(),
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.to_uppercase(),
        text.to_lowercase().replace("true", "True").replace("\"low\"", "low"),
        text.replace(" = ", "\t=").replace('\n', "  # why = \"not\n\n"),
        text.replace('"', "'").replace("key_attack", "\"key-attack\""),
        text.replace("[", "[\n  ").replace(", ", ", # first\n  ").replace("]", ",\n]"),
        format!("version = 9\ncolour = [\n1,\n2]\n[sound]\n{text}[later]\nthing = {{ a = 1 }}"),
    ];
    for text in variants {
        assert_eq!(read(&text), (settings.clone(), Vec::new()), "{text}");
    }
}

#[test]
fn a_bad_value_is_named_with_its_line_and_only_it_falls_back() {
    let (text, settings) = edited();
    for bad in ["140", "-1", "40.5", "loud", "[40,", "", "nan", "99999999999999999999"] {
        let (found, complaints) = read(&format!("# mine\n{}", text.replace("40", bad)));
        assert_eq!(found, Settings { volume: 100, ..settings.clone() });
        assert_eq!(
            complaints,
            [format!("line 2: volume = {bad}, but it should be a whole number from 0 to 100; using 100")]
        );
    }
    let (found, complaints) = read(&text.replace("\"J\"", "\"Escape\"").replace("shake =", "shake"));
    assert_eq!(found, Settings { shake: None, bindings: Bindings::default(), ..settings });
    assert!(
        complaints[0].starts_with("line 2: expected key = value") && complaints[1].starts_with("line 5: key_attack")
    );
}

#[test]
fn each_kind_of_slip_is_a_complaint_that_names_its_cause_and_changes_nothing() {
    let slips: [(&[u8], &str); 16] = [
        (b"fulscreen = true", "no setting called fulscreen; the nearest is fullscreen"),
        (b"musicVolume = 10", "the nearest is music_volume"),
        (b"screen shake = false", "the nearest is shake"),
        (b"zzz = 1", "there is no setting called zzz"),
        ("player_name = “Ann”".as_bytes(), "curly quote"),
        ("player_name = ‘Ann’".as_bytes(), "curly quote"),
        ("key_up = [“I”]".as_bytes(), "curly quote"),
        (b"player_name = \"Ann", "stray quote"),
        (b"player_name = Ann'", "stray quote"),
        (b"volume = \"unclosed", "stray quote"),
        (b"player_name = \"Zo\xeb\"", "save the file as UTF-8"),
        (b"volume = 1.0", "in percent, so that would be 100"),
        (b"render_scale = '0.5'", "so that would be 50"),
        (b"key_dash = ['Q', 'Shft']", "no key is called \"Shft\"; the names are a letter, a digit, a sign, Num 0"),
        (b"key_map = 'Left Click'", "Left Click is for pointing"),
        (b"pad_dash = 'Circle'", "the names are A, B, X, Y, LB, RB"),
    ];
    for (bytes, cause) in slips {
        let (settings, complaints) = read(&file::decode(bytes).unwrap());
        assert!(complaints.len() == 1 && complaints[0].starts_with("line 1: "), "{complaints:?}");
        assert!(complaints[0].contains(cause) && settings == Settings::default(), "{complaints:?}");
    }
    let (settings, complaints) = read("player_name = O’Brien\nvolume = 40.0\nmusic_volume = 1");
    assert_eq!(
        (&*settings.player_name, settings.volume, settings.music_volume, complaints),
        ("O’Brien", 40, 1, vec![])
    );
}

#[test]
fn the_names_that_the_game_shows_are_accepted() {
    let shown = read("key_dash = ['Left Shift', 'num 0']\nkey_heavy = 7\npad_attack = ['A', 'rb']\npad_heavy = 'X'");
    let written = "key_dash = ['ShiftLeft', 'Numpad0']\nkey_heavy = '7'\npad_attack = ['South', 'RightTrigger']\npad_heavy = 'West'";
    assert_eq!(shown, (read(written).0, Vec::new()));
    assert_eq!(shown.0.bindings.keys[Action::Dash as usize][1], Some(Key::Place(KeyCode::Numpad0)));
}

#[test]
fn a_key_bound_twice_is_a_complaint_and_one_action_has_it() {
    let played = |text: &str, action: Action| {
        let (settings, complaints) = read(text);
        (settings.bindings.in_effect(&Default::default()).keys[action as usize][0], complaints.join("\n"))
    };
    let twice = "line 2: J is bound twice, to Move up and to Map; Move up keeps it";
    assert_eq!(played("key_map = 'J'\nkey_up = 'J'", Action::Map), (None, twice.into()));
    let over_a_default = "line 1: Space is bound twice, to Dash and to Attack; Dash keeps it";
    assert_eq!(played("key_dash = 'Space'", Action::Dash), (Some(Key::Place(KeyCode::Space)), over_a_default.into()));
    // The first release took this file, when the pack's key could not be written.
    assert_eq!(played("key_up = 'I'", Action::Pack), (None, String::new()));
    assert_eq!(played("key_dash = 'I'", Action::Pack), (Some(Key::Place(KeyCode::KeyI)), String::new()));
}

#[test]
fn a_file_from_before_the_build_page_keeps_its_keys_with_no_complaint() {
    let (settings, complaints) = read("key_heavy = 'B'\npad_pause = 'Select'");
    let played = settings.bindings.in_effect(&Default::default());
    assert_eq!(complaints, [""; 0]);
    assert_eq!(played.keys[Action::Heavy as usize][0], Some(Key::Place(KeyCode::KeyB)));
    assert_eq!(played.buttons[Action::Pause as usize][0], Some(gilrs::Button::Select));
    assert_eq!((played.keys[Action::Build as usize], played.buttons[Action::Build as usize]), ([None; 2], [None; 2]));
}

#[test]
fn saving_changes_only_what_changed() {
    let text = "\u{feff}# mine\r\nVolume = 40 # quiet\r\nmystery = 1\r\ngame_speed = fast\r\nkey_up = [\r\n'I']";
    let before = read(text).0;
    let mut after = Settings { volume: 30, vsync: false, ..before.clone() };
    after.bindings.keys[1][0] = Some(Key::Place(KeyCode::KeyO));
    let expected = text.replace("40", "30").replace("[\r\n'I']", "[\"O\"]") + "\r\nvsync = false\r\n";
    assert_eq!(update(text, &before, &after), expected);
}

#[test]
fn every_setting_has_its_own_field_and_survives_the_file() {
    let bindings = TABLE.iter().filter(|setting| setting.key.starts_with("key_"));
    assert_eq!(bindings.count(), <Action as strum::VariantArray>::VARIANTS.len());
    for setting in TABLE {
        let mut settings = Settings::default();
        match (setting.field)(&mut settings) {
            Field::Keys(keys, _) => *keys = [Some(Key::Place(KeyCode::KeyJ)), None],
            Field::Buttons(buttons, _) => *buttons = [buttons[0].xor(Some(gilrs::Button::Select)), None],
            Field::Text(name, Text::Name) => *name = r#"Zoë "=\" #['x"#.into(),
            Field::Text(address, _) => *address = "https://example.org/Delve/".into(),
            Field::Percent(percent, [least, ..]) => *percent = least,
            mut field => field.step(true),
        }
        let differing = values(&settings).zip(values(&Settings::default())).filter(|(ours, theirs)| ours.1 != theirs.1);
        assert_eq!(differing.map(|(ours, _)| ours.0.key).collect::<Vec<_>>(), [setting.key]);
        assert_eq!(read(&update(&template(), &Settings::default(), &settings)).0, settings);
        file::restore_default(setting, &mut settings);
        assert_eq!(settings, Settings::default());
    }
}

proptest! {
    #![proptest_config(crate::corrupt::seeded(1500))]

    #[test]
    fn a_damaged_file_never_panics_and_can_still_be_changed(corruption in crate::corrupt::any()) {
        let text = String::from_utf8_lossy(&corruption.apply(edited().0.as_bytes())).into_owned();
        crate::corrupt::assert_frugal(|| {
            let before = read(&text).0;
            let after = Settings { volume: 77, music_volume: 3, ..before.clone() };
            assert_eq!(read(&update(&text, &before, &after)).0, after);
        });
    }
}

#[test]
fn lines_may_end_in_a_carriage_return_alone() {
    assert_eq!(file::decode(b"# mine\rvolume = 40\r"), Ok("# mine\nvolume = 40\n".into()));
}

#[test]
fn a_file_saved_as_utf_16_reads_the_same() {
    let bytes: Vec<u8> = "\u{feff}player_name = 'Zoë'\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&file::decode(&bytes).unwrap()).0.player_name, "Zoë");
}

#[test]
fn marks_line_ends_and_stray_bytes_change_no_value() {
    let (text, settings) = edited();
    let utf_16 = |text: &str, bytes_of: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect()
    };
    let files = [
        format!("\u{feff}{text}").into_bytes(),
        format!("\u{feff}\u{feff}{text}").into_bytes(),
        [b"# caf\xe9, in Latin-1\n", text.as_bytes()].concat(),
        utf_16(&text.replace('\n', "\r"), u16::to_le_bytes),
        utf_16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        [utf_16(&format!("{text}# half a pair: "), u16::to_le_bytes), vec![0x00, 0xd8]].concat(),
        utf_16(text, u16::to_be_bytes),
    ];
    for bytes in files {
        assert_eq!(read(&file::decode(&bytes).unwrap()), (settings.clone(), Vec::new()), "{bytes:?}");
    }
}

#[test]
fn a_file_that_is_not_text_or_is_too_large_is_refused() {
    let unmarked: Vec<u8> = edited().0.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf_32: Vec<u8> = "\u{feff}volume = 1".chars().flat_map(|letter| u32::from(letter).to_le_bytes()).collect();
    for (bytes, cause) in
        [(unmarked, "save it as UTF-8"), (utf_32, "save it as UTF-8"), (vec![b' '; file::MAX_BYTES + 1], "limit")]
    {
        assert!(file::decode(&bytes).unwrap_err().to_string().contains(cause));
    }
}
