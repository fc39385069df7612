//! The viewer's marks, links to a moment, pictures and clips, on every device.

use super::racing::bots_replay;
use super::*;
use crate::action::Share;
use crate::app::Request;
use crate::capture::tests::{difference, played};
use crate::menus::Page;
use crate::modes::Controller;
use crate::render::tests::gpu;
use crate::render::{Preset, Quality};
use crate::replay::link::{self, Purpose};
use crate::replay::{Mark, MarkKind};
use crate::ruleset::RULESETS;
use crate::sim::Skill;

impl Player {
    fn marks(&self) -> Vec<Mark> {
        self.game.current.driver().preview().unwrap().course.marks.clone()
    }

    fn replay_step(&self) -> u32 {
        let Controller::Replay { step, .. } = self.game.current.driver().controller() else { panic!("not watching") };
        step
    }

    /// Plays on until a file is ready, and returns it with the number of frames that it took.
    fn filmed(&mut self) -> (String, Vec<u8>, u32) {
        let (gpu, mut frames) = (gpu(), 0);
        while self.game.film.is_some() {
            self.game.update(0.001);
            self.game.advance_film(&gpu, Quality::new(Preset::Low));
            gpu.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
            frames += 1;
        }
        let Some(Request::SaveFile { name, bytes }) = self.game.requests.pop() else {
            panic!("{}", self.game.notices.text())
        };
        (name, bytes, frames)
    }
}

#[test]
fn a_timeline_marks_rooms_choices_bosses_and_close_calls_where_they_are() {
    let mut close_calls = 0;
    for (mode, seconds) in RULESETS.iter().zip([600, 600, 900]) {
        let mut player = Player::opening(&bots_replay(*mode, Skill::Skilled, seconds), Purpose::Watch);
        let (marks, mut counts) = (player.marks(), [0; 3]);
        assert!(marks.is_sorted_by_key(|mark| mark.step));
        for mark in marks {
            player.game.current.mode.seek(mark.step);
            let (here, trace) = (player.game.current.run().glance(), player.game.current.run().trace());
            player.game.current.mode.seek(mark.step.saturating_sub(1));
            let before = player.game.current.run().glance();
            match mark.kind {
                MarkKind::Room => counts[0] += usize::from(before.room != here.room),
                MarkKind::Boss => counts[1] += usize::from(here.has_boss),
                MarkKind::Choice { offered, taken } => {
                    assert!(trace["offer"].is_null() || trace["offer"] == serde_json::json!(offered), "{trace}");
                    assert!(taken.is_none_or(|taken| mark.title == format!("Took {}", offered[taken])));
                    counts[2] += 1;
                }
                MarkKind::CloseCall => {
                    assert!(here.hp > 0.0 && here.hp <= here.max_hp / 4.0 && before.hp > before.max_hp / 4.0);
                    close_calls += 1;
                }
            }
        }
        assert!(
            counts[0] > 1 && counts[2] > 1 && (counts[1] > 0) == (mode.name != "chamber"),
            "{}: {counts:?}",
            mode.name
        );
    }
    assert!(close_calls > 0);
    let beaten = Player::opening(&bots_replay(RULESETS[0], Skill::Idle, 60), Purpose::Watch);
    assert_eq!(beaten.marks().len(), 1, "a death is no close call");
}

#[test]
fn a_choice_is_reached_shown_and_linked_to() {
    let replay = bots_replay(RULESETS[0], Skill::Skilled, 40);
    for device in DEVICES {
        let mut player = Player::opening(&replay, Purpose::Watch);
        player.game.current.viewer.playing = false;
        let Mark { kind: MarkKind::Choice { offered, .. }, step, title, .. } = player.marks().remove(1) else {
            panic!()
        };
        player.use_control(device, KeyCode::BracketRight, PadButton::RightTrigger, "Moments");
        if device == Device::Touch {
            player.choose_by(device, 1, &title);
        }
        assert!(player.replay_step() == step && player.shows(&title) && offered.iter().all(|name| player.shows(name)));

        player.open_menu(device);
        player.choose_by(device, 4, "Share");
        player.choose_by(device, 5, "Copy a link to this moment");
        let Some(Request::CopyLink(link)) = player.game.requests.pop() else { panic!() };
        let mut friend = Player::launching(&Memory::default(), None);
        friend.game.open_file(link::NAME, link.as_bytes());
        assert_eq!((friend.replay_step(), friend.hash()), (step, player.hash()));
    }
}

#[test]
fn a_links_purpose_survives_what_mail_does_to_it() {
    let replay = bots_replay(RULESETS[0], Skill::Skilled, 5);
    for purpose in [Purpose::Watch, Purpose::Race, Purpose::Moment(321)] {
        let link = format!("https://host.test/?a=1&step=9{}{}", link::fragment(&replay), purpose.suffix());
        let wrapped = Vec::from_iter(link.as_bytes().chunks(7).map(String::from_utf8_lossy)).join("\r\n> ");
        let encoded = link.replace('#', "%23").replace('&', "%26").replace('=', "%3D");
        for text in [format!("({link})."), wrapped, encoded, link.replace('&', "&amp;"), link.replace('=', "=3D")] {
            assert_eq!(Purpose::of(text.as_bytes()), purpose, "{text}");
            assert_eq!(link::read(&text).as_ref(), Ok(&replay));
        }
    }
    assert_eq!(Player::opening(&replay, Purpose::Moment(u32::MAX)).replay_step(), replay.steps());
}

#[test]
fn the_viewer_returns_to_the_screen_that_opened_it() {
    for device in DEVICES {
        let mut player = Player::launching(&Memory::default(), Some(5));
        player.die();
        let (end, id) = (player.hash(), player.game.current.handle.get().id);
        player.choose_by(device, 1, "Watch");
        player.use_control(device, KeyCode::Backspace, PadButton::East, "Leave");
        assert_eq!((player.menu(), player.hash(), player.game.current.is_own()), (Some("death"), end, true));

        player.game.switch_mode(RULESETS[1]);
        let (own, pages) = (player.hash(), vec![Page::Home, Page::History, Page::Run(id)]);
        player.game.menus.pages = pages.clone();
        player.choose_by(device, 0, "Watch");
        assert!(player.game.current.is_of(RULESETS[0]) && player.menu() == Some("viewer"));
        player.use_control(device, KeyCode::Backspace, PadButton::East, "Leave");
        assert_eq!((&player.game.menus.pages, player.hash(), player.game.saves.profile.runs.len()), (&pages, own, 1));
    }
}

#[test]
fn a_picture_is_of_the_run_and_not_of_the_menu_over_it() {
    let mut pictures = Vec::new();
    for device in DEVICES {
        let mut player = Player::launching(&Memory::default(), Some(5));
        player.screen = Screen::plain(UVec2::new(568, 320));
        player.strike();
        player.action(UiAction::Open(Page::Pause));
        player.choose_by(device, 8, "Share");
        player.choose_by(device, 4, "Save a picture");
        let (name, file, _) = player.filmed();
        assert_eq!(name, "chamber-5-0s.png");
        pictures.push(image::load_from_memory(&file).unwrap().into_rgba8());
    }
    let middle = pictures[0].get_pixel(284, 240);
    assert!(pictures[0].dimensions() == (568, 320) && middle[1] > 60, "a panel would be darker: {middle:?}");
    assert!(pictures.iter().all(|picture| difference(picture, &pictures[0]) < 0.5));
}

#[test]
fn a_clip_is_the_last_ten_seconds_and_is_made_while_the_run_goes_on() {
    let replay = bots_replay(RULESETS[0], Skill::Skilled, 50);
    let mut player = Player::launching(&Memory::default(), Some(3));
    player.action(UiAction::Share(Share::Clip, None));
    assert!(player.is_told("nothing to make a clip of"));
    replay.inputs().for_each(|input| player.game.step(input));
    player.press(&[KeyCode::F9, KeyCode::F9]);
    assert!(player.is_told("still being made") && player.is_told("Making a clip"));
    let ticks = player.game.current.run().ticks();
    let (name, file, frames) = player.filmed();
    let (pictures, centiseconds) = played(&file);
    assert_eq!((&*name, centiseconds), ("chamber-3-50s.gif", 1000));
    assert!(file.len() < 10_000_000 && frames as usize > pictures.len(), "{} bytes in {frames} frames", file.len());
    assert!(player.game.current.run().ticks() > ticks && difference(&pictures[0], &pictures[60]) > 4.0);
    let own = player.game.current.driver().replay();
    assert_eq!((RULESETS[0].verify)(&own).unwrap().hash, player.hash());
}

#[test]
fn a_clip_of_a_replay_ends_where_it_stands_in_any_mode_and_on_any_device() {
    for ((mode, device), step) in RULESETS.iter().zip(DEVICES).zip([40, 40, 5]) {
        let mut player = Player::opening(&bots_replay(*mode, Skill::Skilled, 20), Purpose::Moment(step));
        player.game.current.viewer.playing = false;
        player.open_menu(device);
        player.choose_by(device, 4, "Share");
        player.choose_by(device, 3, "Save a clip");
        let (pictures, centiseconds) = played(&player.filmed().1);
        assert_eq!((centiseconds, player.replay_step()), (step * mode.about.ticks_a_step, step));
        assert!(difference(&pictures[0], &pictures[pictures.len() - 1]) > 0.1, "{}", mode.name);
    }
}
