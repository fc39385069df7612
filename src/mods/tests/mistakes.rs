//! Each mistake is named once, by its file and line.

use super::*;

fn told(text: &str) -> Vec<String> {
    shelf(&[text]).entries[0].mistakes.iter().map(ToString::to_string).collect()
}

#[test]
fn every_mistake_of_a_file_is_found_with_its_line_and_the_nearest_word() {
    let text = "[[class]]
name = 'Monk'
kit = ['short swrod']
traits = { helth = 30, evasion = 9000 }
colur = [1, 2, 3]

[class.ability]
power = { shape = 'blot', range = 3, effects = [{ status = ['slwo', 2] }, { strke = 100 }] }

[[creatures]]
name = 'newt'
weight = 'often'
traits = { hp = 3 }

[[item]]
name = 'bead'
category = 'ring'

[[background]]
name = 'Pilgrim'
kit = ['bead']

[[boon]]
name = 'Calm'
on.kil = [{ heal = 1 }]
";
    let shelf = shelf(&[text]);
    let found = shelf.entries[0]
        .mistakes
        .iter()
        .map(|it| (it.flaw.at.line, it.flaw.misspelt.as_ref().map_or("", |words| &words[1])));
    let expected = [
        (3, "short sword"),
        (4, ""),
        (4, "health"),
        (5, "colour"),
        (8, "slow"),
        (8, "bolt"),
        (8, "strike"),
        (10, "creature"),
        (12, ""),
        (13, "health"),
        (15, ""),
        (25, "kill"),
    ];
    assert_eq!(Vec::from_iter(found), expected, "{:#?}", told(text));
    assert_eq!(told(text)[0], "a.toml:3: Monk: there is no item \"short swrod\"; did you mean \"short sword\"?");
    assert!(shelf.tables(DESCENT).is_none() && shelf.tables(SORROW).is_none());
}

#[test]
fn each_kind_of_mistake_says_its_cause() {
    let walled = "[[layout]]\nname = 'Cell'\nrows = ['s.s.N.s.s', '.........', '.........', '?????????', 'W...c...E', 's.s.S.s.s']";
    let cases = [
        ("[[class]\nname = 'a'", "a.toml:1: this is not TOML"),
        ("[class]\nname = 'a'", "a.toml:1: each begins with the line [[class]]"),
        ("\n[[item]]\ntext = 'a'", "a.toml:2: this item needs a name"),
        ("[[trap]]\nname = 'a'\neffects = ['sleep']\n[[trap]]\nname = 'A'", "a.toml:4: trap \"A\" is listed twice"),
        ("[[trap]]\nname = 'a'", "a.toml:1: \"effects\" is missing"),
        ("[[trap]]\nname = 'a'\neffects = ['heal']", "a.toml:3: \"heal\" needs a value"),
        ("[[trap]]\nname = 'a'\neffects = [{ sleep = 2 }]", "a.toml:3: it takes no value"),
        ("[[trap]]\nname = 'a'\neffects = [{ heal = 2, harm = 1 }]", "a.toml:3: each needs its own { }"),
        ("[[creature]]\nname = 'a'\ncolour = [1, 2, 3, 4]", "a.toml:3: expected a list of just 3"),
        (
            "[[trap]]\nname = 'a'\neffects = [{ g_ain = ['sight', 9] }]",
            "a.toml:3: there is no such word here as \"g_ain\"",
        ),
        ("[[creature]]\nname = 'a'\nxp = 1.5", "a.toml:3: expected a whole number, not 1.5"),
        ("[[creature]]\nname = 'a'\ntext = \"\\u001b[2J\"", "a.toml:3: \"text\" has a control character"),
        ("[[creature]]\nname = \"a\\u202eb\"", "a.toml:2: \"name\" has a control character"),
        (
            "[[creature]]\nname = 'a'\nmodel = 'spidr'",
            "a.toml:3: there is no model \"spidr\", so another stands in; did you mean \"spider\"",
        ),
        ("[[item]]\nname = 'a'\npower = { effects = ['cure'] }", "a.toml:1: an item with a power needs a category"),
        (
            "[[biome]]\nname = 'a'\nfloors = [1, 1]\nroom_width = [20, 20]\nroom_height = [11, 11]",
            "a.toml:1: a: its rooms",
        ),
        ("[[biome]]\nname = 'a'\nfloors = [4, 40]", "a.toml:3: expected the first floor and the last, up to 15"),
        ("[[biome]]\nname = 'a'", "a.toml:1: a: no floor is in it"),
        (
            "[[biome]]\nname = 'a'\nfloors = [1, 1]\nlook = { kit = 'cript' }",
            "a.toml:4: there is no kit \"cript\"; did you mean \"crypt\"",
        ),
        ("[[class]]\nname = 'a'\n[[class.perk]]\nname = 'Late'\ntier = 3", "a.toml:3: Late: it is never offered"),
        (
            "[[class]]\nname = 'a'\nkit = ['mace', 'healing potion']",
            "a.toml:3: a: there is no item \"healing potion\"; did you mean \"potion of health\"",
        ),
        (
            "[[trap]]\nname = 'a'\neffects = [{ status = ['stun', 1] }]",
            "a.toml:3: a: there is no status \"stun\" (there are poison, confusion,",
        ),
        ("[[upgrade]]\nname = 'a'", "a.toml:1: a mod cannot change the table upgrade"),
        ("[[boon]]\nname = 'Idle'", "a.toml:1: Idle: does nothing"),
        ("[[enemy]]\nname = 'a'\nrealms = ['Angre']", "a.toml:3: there is no realm \"Angre\"; did you mean \"Anger\""),
        ("[[enemy]]\nname = 'a'\non_death = [{ split = 'a' }]", "a.toml:1: a: it splits into itself"),
        (
            "[[enemy]]\nname = 'a'\nmoves = [{ warning = 5, recovery = 9, area.arc = { reach = 1 }, effect = 'blow' }]",
            "a.toml:3: \"warning\" must be from 40",
        ),
        (walled, "a.toml:1: Cell: row 1, column 1 cannot be walked to"),
    ];
    for (text, cause) in cases {
        let told = told(text);
        assert!(told.first().is_some_and(|first| first.starts_with(cause)), "{text}\n{told:?}");
        assert!(told.concat().chars().all(|letter| !crate::sim::modding::is_invisible(letter)));
    }
}

#[test]
fn a_warning_does_not_stop_a_mod() {
    let shelf = shelf(&["[[creature]]\nname = 'a'\nmodel = 'nothing'"]);
    assert!(shelf.entries[0].mistakes[0].is_warning && shelf.tables(DESCENT).is_some());
}

#[test]
fn what_is_past_a_limit_is_refused_with_it() {
    let rows = |count| String::from_iter((0..count).map(|number| format!("[[creature]]\nname = 'c{number}'\n")));
    assert!(told(&rows(240))[0].contains("at most 250"));
    assert!(told(&rows(20_000))[0].contains("at most 250"));
    assert!(told(&format!("[[class]]\nname = '{}'", "n".repeat(41)))[0].contains("at most 40 letters"));
    assert!(told(&format!("[[class]]\nname = 'a'\nkit = {:?}", ["mace"; 33]))[0].contains("at most 32"));
    assert!(told(&format!("a = {}{}", "[".repeat(9000), "]".repeat(9000)))[0].contains("not TOML"));
}
