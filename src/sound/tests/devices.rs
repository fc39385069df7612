//! Devices that are missing, late, lost or hung.

use std::cell::Cell;
use std::rc::Rc;

use super::measure::{mean_db, peak};
use super::rig::{CALM, Rig, every_cue};
use crate::sound::Cue;
use crate::sound::output::link::{Connection, Link};

const CHECK_SECONDS: f32 = 0.25;

/// Shares the computer's `plugged_in` flag for as long as it is open.
struct Headphones(Rc<Cell<bool>>);

impl Connection for Headphones {
    fn is_broken(&self) -> bool {
        !self.0.get()
    }
}

struct Computer {
    rig: Rig,
    link: Link<Headphones>,
    plugged_in: Rc<Cell<bool>>,
    hung: bool,
    tries: u32,
}

impl Computer {
    fn new(plugged_in: bool) -> Self {
        let rig = Rig::unplugged();
        Self {
            link: Link::new(rig.feed.clone()),
            rig,
            plugged_in: Rc::new(Cell::new(plugged_in)),
            hung: false,
            tries: 0,
        }
    }

    fn is_open(&self) -> bool {
        Rc::strong_count(&self.plugged_in) > 1
    }

    /// Plays for a while, and returns the peak that reached the headphones.
    fn play(&mut self, seconds: f32) -> f32 {
        let mut heard = Vec::new();
        for _ in 0..(seconds / CHECK_SECONDS) as usize {
            self.link.update(CHECK_SECONDS, |_| {
                self.tries += 1;
                self.plugged_in.get().then(|| Headphones(Rc::clone(&self.plugged_in))).ok_or("no device")
            });
            self.rig.mixer.update(CHECK_SECONDS, CALM);
            self.rig.mixer.play(Cue::Hit, 0.0);
            if self.is_open() && !self.hung {
                heard.extend(self.rig.tick(CALM));
            }
        }
        peak(&heard)
    }
}

#[test]
fn a_missing_device_is_tried_ever_less_often_and_used_when_it_appears() {
    let mut computer = Computer::new(false);
    computer.play(600.0);
    assert!((10..=16).contains(&computer.tries), "{} tries", computer.tries);
    computer.plugged_in.set(true);
    assert!(computer.play(61.0) > 0.1);
}

#[test]
fn headphones_that_are_unplugged_and_plugged_in_again_are_soon_heard() {
    let mut computer = Computer::new(false);
    computer.play(200.0);
    computer.plugged_in.set(true);
    computer.play(75.0);
    computer.plugged_in.set(false);
    computer.play(0.5);
    assert!(!computer.is_open());
    computer.plugged_in.set(true);
    assert!(computer.play(1.5) > 0.1);
}

#[test]
fn a_healthy_device_is_kept_and_a_hung_one_is_reopened_ever_less_often() {
    let mut computer = Computer::new(true);
    computer.play(30.0);
    assert_eq!(computer.tries, 1);
    computer.hung = true;
    computer.play(120.0);
    assert!((4..=8).contains(&computer.tries), "{} tries", computer.tries);
}

#[test]
fn hiding_lets_the_device_go_and_showing_takes_it_back_at_once() {
    let mut computer = Computer::new(true);
    computer.play(1.0);
    computer.link.close();
    assert!(!computer.is_open());
    computer.play(CHECK_SECONDS);
    assert!(computer.is_open());
}

#[test]
fn cues_that_nothing_could_play_do_not_burst_out_later() {
    let mut rig = Rig::cues_only();
    rig.mixer.update(0.5, CALM);
    rig.mixer.update(0.5, CALM);
    every_cue().into_iter().for_each(|cue| rig.mixer.play(cue, 0.0));
    assert_eq!(peak(&rig.record(0.2, CALM)), 0.0);
    assert!(mean_db(&rig.record_cue(Cue::Hit, 0.2)) > -40.0);
}
