//! Achievements and unlocks as a player meets them: the notice, the page, and the choices that they open.

use KeyCode::{ArrowDown, ArrowRight, ArrowUp, Enter, Escape, Tab};

use super::*;
use crate::achievements::tests::{names_earned, veteran};
use crate::app::autosave::SaveReason;
use crate::menus::Page;
use crate::ruleset::RULESETS;
use crate::sim::descent::{self, Descent};
use crate::sim::sorrow::tests::in_limbo;
use crate::sim::{Bot, Skill};
use crate::store::Storage;

const FIRST_STAIRS: &str = "Achievement: Mind the Step";

impl Player {
    pub(super) fn veteran() -> Self {
        let storage = Memory::default();
        storage.write("profile", &veteran().to_bytes()).unwrap();
        Self::delving(&storage, Some(1))
    }

    /// Gives a bot's commands as the player's own, and returns each notice that came of them.
    fn delve_until(&mut self, skill: Skill, is_done: impl Fn(&Descent) -> bool) -> Vec<String> {
        let (mut twin, mut bot, mut told) = (self.descent(), <Descent as Run>::Bot::new(skill, 1), Vec::new());
        while !is_done(&twin) && !twin.is_over() {
            let input = bot.input(&twin);
            twin.step(input);
            self.game.step(input);
            self.game.update(0.0);
            self.game.feedback.clear();
            told.extend(std::mem::take(&mut self.game.notices).text().lines().map(String::from));
        }
        told
    }

    /// Returns how often that was announced as an achievement.
    fn reach_the_second_floor(&mut self) -> usize {
        let told = self.delve_until(Skill::Skilled, |run| run.depth() == 2);
        assert_eq!(self.game.current.run().depth(), 2);
        told.iter().filter(|line| line.contains("Mind the Step")).count()
    }

    fn runs_begun(&mut self) -> u64 {
        self.action(UiAction::Open(Page::Progress));
        self.frame(0.0);
        self.game.awards.career.classes.iter().map(|class| class.runs).sum()
    }

    fn touch(&mut self, words: &str) {
        self.look();
        self.tap_words(Pointer::Finger(1), words);
        self.wait(0.4);
    }
}

#[test]
fn an_achievement_is_announced_once_listed_in_the_recap_and_never_earned_again() {
    let storage = Memory::default();
    let mut player = Player::delving(&storage, Some(1));
    assert_eq!(player.reach_the_second_floor(), 1);

    let mut resumed = Player::delving(&storage, None);
    assert!(!resumed.game.notices.text().contains(FIRST_STAIRS));
    resumed.action(UiAction::CloseMenus);
    let told = resumed.delve_until(Skill::Novice, |_| false).join("\n");
    assert!(told.contains("“Torch”") && !told.contains("Mind the Step"), "{told}");
    resumed.wait(2.0);
    resumed.touch("Earned");
    assert!(resumed.shows("Mind the Step") && resumed.shows("Torch"));
    resumed.touch("Progress");
    assert_eq!(resumed.menu(), Some("progress"));

    let mut next = Player::delving(&storage, Some(1));
    assert!(!next.descent().sight().starting_weapons().is_empty());
    assert_eq!(next.reach_the_second_floor(), 0);
}

#[test]
fn the_sorrow_announces_its_own_as_it_saves() {
    let mut player = Player::at(Game::new(RULESETS[1], 1).unwrap());
    let mut run = in_limbo(Default::default());
    run.progress.realms_beaten = 1;
    player.take_up(&run).unwrap();
    player.game.autosave.save_run(SaveReason::Progress, &player.game.current, &mut player.game.saves);
    player.wait(0.5);
    assert!(player.shows("Achievement: Eyes Open"), "{}", player.game.notices.text());
    assert_eq!(player.times_heard(Cue::Upgrade), 1);
}

#[test]
fn a_bots_run_a_replay_and_a_run_taken_over_earn_nothing() {
    let storage = Memory::default();
    let mut player = Player::delving(&storage, Some(1));
    player.game.current.restart_for_bot(1, Skill::Skilled, &Default::default()).unwrap();
    while player.game.current.run().ticks() == 0 {
        player.frame(0.25);
    }
    player.game.open_file("the replay", &player.game.current.driver().replay().to_bytes());
    player.game.finish_switching();
    player.action(UiAction::TakeOver);
    assert_eq!(player.reach_the_second_floor(), 0);
    let profile = SaveStore::open(storage).profile;
    assert!(profile.runs.len() == 1 && profile.earned.is_empty() && names_earned(&profile).is_empty());
}

#[test]
fn progress_is_shared_by_two_windows_and_survives_an_export_imported_twice() {
    let storage = Memory::default();
    let [mut first, mut second] = [1, 2].map(|seed| Player::delving(&storage, Some(seed)));
    assert_eq!([first.reach_the_second_floor(), second.reach_the_second_floor()], [1, 0]);
    assert_eq!([first.runs_begun(), second.runs_begun()], [2, 2]);

    let (export, elsewhere) = (SaveStore::open(storage.clone()).export(), Memory::default());
    let mut importer = Player::delving(&elsewhere, Some(3));
    for _ in 0..2 {
        importer.game.open_file("the export", &export);
        assert_eq!(importer.runs_begun(), 2);
        assert!(!importer.game.notices.text().contains("Achievement"));
    }
    let [here, there] = [storage, elsewhere].map(|storage| names_earned(&SaveStore::open(storage).profile));
    assert!(here.contains(&"Mind the Step") && here == there);
}

#[test]
fn the_page_is_read_by_keys_pad_and_touch_and_the_chamber_has_no_way_to_it() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.press(&[Tab, ArrowRight]),
        |player| {
            for button in [PadButton::DPadUp, PadButton::DPadRight, PadButton::DPadDown, PadButton::DPadRight] {
                player.tap_button(button);
                player.wait(0.1);
            }
        },
        |player| ["Unlocks", "Sling"].into_iter().for_each(|words| player.touch(words)),
    ];
    for way in ways {
        let mut player = Player::veteran();
        player.press(&[Escape]);
        player.wait(0.4);
        player.touch("Progress");
        assert!(player.shows("Reach floor 2."));
        way(&mut player);
        assert!(player.shows("Unlocked: Reach floor 4."));
        player.press(&[Escape]);
        assert_eq!(player.menu(), Some("pause"));

        player.game.switch_mode(RULESETS[0]);
        player.action(UiAction::Open(Page::Pause));
        assert!(player.now_shows("History") && !player.shows("Progress"));
    }
}

#[test]
fn a_veteran_reads_the_druids_forms_and_picks_a_weapon_a_rank_and_a_view() {
    let mut player = Player::veteran();
    player.press(&[ArrowUp, Enter, ArrowDown]);
    assert!(player.menu() == Some("stances") && player.shows("a Gust"));
    player.press(&[Enter, Enter, ArrowDown, Enter, ArrowDown, ArrowDown, Escape]);
    assert_eq!(player.menu(), Some("weapon"));
    player.press(&[Enter]);
    assert!(player.shows("Score +20%"));
    player.press(&[Enter, Enter]);
    assert_eq!(player.menu(), Some("view"));
    player.press(&[ArrowRight, Enter]);
    player.wait(0.1);

    let run = player.descent();
    let (sight, hero) = (run.sight(), run.sight().hero());
    assert_eq!((sight.phase(), &*hero.class.name, hero.rank), (descent::Phase::Delving, "Druid", 2));
    assert!(run.build().contains(&"Torch".into()) && player.game.settings.descent_3d);
    assert_eq!((RULESETS[2].verify)(&player.game.current.driver().replay()).unwrap().hash, player.hash());

    player.action(UiAction::NewRun);
    player.game.finish_switching();
    player.wait(0.4);
    player.press(&[Enter; 5]);
    assert_eq!(player.descent().sight().phase(), descent::Phase::Delving, "the view is asked for only once");
}
