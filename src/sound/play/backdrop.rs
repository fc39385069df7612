//! The wind and the music: each starts when its clips are ready, and then follows the mood.

use std::sync::Arc;
use std::time::Duration;

use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels, Easing, Tween};

use super::sampler::{Control, Sampler};
use crate::sound::compose::scores::score;
use crate::sound::library::{ClipId, Library};
use crate::sound::output::Feed;
use crate::sound::{Mood, Place};

const WIND_PEAK_DBFS: f32 = -26.0;
const CALM_PEAK_DBFS: f32 = -19.0;
const FIGHT_PEAK_DBFS: f32 = -13.0;
/// For coming in, for swelling, and for giving way to another place.
const FADE_SECONDS: f32 = 1.8;

const OPEN_CUTOFF_HZ: f64 = 11_000.0;
const MUFFLED_CUTOFF_HZ: f64 = 600.0;
const MUFFLED_DB: f32 = -3.0;
const DUCKED_DB: f32 = -5.0;
const DUCK_SECONDS: f32 = 1.0;
const DIP: Duration = Duration::from_millis(250);
const RECOVERY: Duration = Duration::from_millis(900);

struct Music {
    place: Place,
    calm: Arc<Control>,
    fight: Arc<Control>,
}

pub struct Backdrop {
    /// The player's volume.
    pub gain_db: f32,
    track: TrackHandle,
    filter: FilterHandle,
    wind_started: bool,
    music: Option<Music>,
    muffled: bool,
    duck_seconds_left: f32,
    volume_db: f32,
}

impl Backdrop {
    pub fn new(manager: &mut AudioManager<Feed>) -> Option<Self> {
        let mut builder = TrackBuilder::new();
        let filter = builder.add_effect(FilterBuilder::new().cutoff(OPEN_CUTOFF_HZ).resonance(0.3));
        let track = manager.add_sub_track(builder).ok()?;
        Some(Self {
            gain_db: 0.0,
            track,
            filter,
            wind_started: false,
            music: None,
            muffled: false,
            duck_seconds_left: 0.0,
            volume_db: 0.0,
        })
    }

    /// Makes room for a stinger.
    pub fn duck(&mut self) {
        self.duck_seconds_left = DUCK_SECONDS;
    }

    pub fn update(&mut self, seconds: f32, mood: Mood, library: &Library) {
        self.start_wind(library);
        self.follow_place(mood.place, library);
        // The calm does not wait for the fight to be synthesised.
        if let Some(music) = &self.music
            && let Some(clip) = library.clip(ClipId::Fight(music.place))
        {
            music.fight.fade_to(mood.danger);
            music.fight.load(clip);
        }
        self.duck_seconds_left = (self.duck_seconds_left - seconds).max(0.0);
        self.follow_muffling(mood.muffled);
        self.follow_volume();
    }

    fn start_wind(&mut self, library: &Library) {
        if !self.wind_started
            && let Some(clip) = library.clip(ClipId::Wind)
        {
            let mut sampler = Sampler::fading_in(FADE_SECONDS);
            sampler.add_stem(WIND_PEAK_DBFS, 0.0).load(clip);
            self.wind_started = self.track.play(sampler).is_ok();
        }
    }

    fn follow_place(&mut self, place: Place, library: &Library) {
        if let Some(left_behind) = self.music.take_if(|music| music.place != place) {
            left_behind.calm.stop();
            left_behind.fight.stop();
        }
        if self.music.is_none()
            && let Some(clip) = library.clip(ClipId::Calm(place))
        {
            let mut sampler = Sampler::fading_in(FADE_SECONDS);
            let calm = sampler.add_stem(CALM_PEAK_DBFS, 0.0);
            let fight = sampler.add_stem(FIGHT_PEAK_DBFS + score(place).fight_trim_db, 0.0);
            calm.load(clip);
            self.music = self.track.play(sampler).ok().map(|()| Music { place, calm, fight });
        }
    }

    fn follow_muffling(&mut self, muffled: bool) {
        if muffled == self.muffled {
            return;
        }
        self.muffled = muffled;
        // kira tweens in hertz and the ear hears octaves, so both curves linger at the low end.
        let (cutoff_hz, duration, easing) = if muffled {
            (MUFFLED_CUTOFF_HZ, DIP, Easing::OutPowi(3))
        } else {
            (OPEN_CUTOFF_HZ, RECOVERY, Easing::InPowi(3))
        };
        self.filter.set_cutoff(cutoff_hz, Tween { duration, easing, ..Tween::default() });
    }

    fn follow_volume(&mut self) {
        let volume_db = self.gain_db
            + match (self.duck_seconds_left > 0.0, self.muffled) {
                (true, _) => DUCKED_DB,
                (false, true) => MUFFLED_DB,
                (false, false) => 0.0,
            };
        if volume_db != self.volume_db {
            let duration = if volume_db < self.volume_db { DIP } else { RECOVERY };
            self.track.set_volume(Decibels(volume_db), Tween { duration, ..Tween::default() });
            self.volume_db = volume_db;
        }
    }
}
