//! Taps, swipes and pinches on a grid.
//!
//! Nothing acts until a finger lifts, since a second may yet land and make a pinch of it.

use egui::Pos2;
use glam::{IVec2, Vec2};

use super::grid::nearest_way;
use super::{Command, Pointer, PointerPhase};

/// A press that moves less than this is a tap, and one that ends this far away is a swipe. Between them it is neither.
const TAP_SLOP: f32 = 14.0;
const SWIPE_POINTS: f32 = 24.0;
/// Fingers that land closer than this count as this far apart, or a tremor would double the zoom.
const LEAST_SPAN: f32 = 40.0;

struct Touch {
    pointer: Pointer,
    from: Pos2,
    at: Pos2,
    has_strayed: bool,
    /// Whether it can still be a tap or a swipe.
    is_live: bool,
}

impl Touch {
    fn swipe(&self) -> Option<IVec2> {
        let slide = self.at - self.from;
        (self.is_live && slide.length() >= SWIPE_POINTS).then(|| nearest_way(Vec2::new(slide.x, slide.y)))
    }

    fn tap(&self) -> Option<Pos2> {
        (self.is_live && !self.has_strayed).then_some(self.from)
    }
}

#[derive(Default)]
pub struct Gestures {
    /// In the order that they came down.
    touches: Vec<Touch>,
    /// How far apart the first two were as the pinch began.
    first_span: Option<f32>,
}

impl Gestures {
    /// A pointer that is not `is_live`, such as one on a button, can only be half of a pinch.
    pub fn begin(&mut self, pointer: Pointer, at: Pos2, is_live: bool) {
        let is_other_finger = |other: Pointer| other != pointer && ![other, pointer].contains(&Pointer::Mouse);
        self.touches.retain(|touch| is_other_finger(touch.pointer));
        self.touches.push(Touch { pointer, from: at, at, has_strayed: false, is_live });
        if self.touches.len() <= 2 {
            self.first_span = self.span();
        }
        if self.touches.len() > 1 {
            self.cancel_clicks();
        }
    }

    /// Follows a pointer that is down, and returns what it came to if it has lifted.
    pub fn follow(&mut self, pointer: Pointer, phase: PointerPhase, at: Pos2) -> Option<Command> {
        let index = self.touches.iter().position(|touch| touch.pointer == pointer)?;
        let touch = &mut self.touches[index];
        if phase != PointerPhase::Cancelled {
            touch.at = at;
            touch.has_strayed |= touch.from.distance(at) >= TAP_SLOP;
        }
        if phase == PointerPhase::Moved {
            return None;
        }
        let (pinch, touch) = (self.pinch().filter(|_| index < 2), self.touches.remove(index));
        if let Some(scale) = pinch {
            self.first_span = self.span();
            return Some(Command::Pinch { percent: (100.0 * scale).round() as u16 });
        }
        let step = touch.swipe().map(|way| Command::Step { way, repeated: false });
        step.or(touch.tap().map(|at| Command::Tap { at, secondary: false })).filter(|_| phase == PointerPhase::Up)
    }

    fn span(&self) -> Option<f32> {
        let [first, second, ..] = &self.touches[..] else { return None };
        Some(first.at.distance(second.at).max(LEAST_SPAN))
    }

    /// How many times further apart the fingers of a pinch are than they began.
    pub fn pinch(&self) -> Option<f32> {
        Some(self.span()? / self.first_span?)
    }

    /// The step that lifting the finger now would take.
    pub fn swipe(&self) -> Option<IVec2> {
        self.touches.first()?.swipe()
    }

    /// Whether lifting this pointer would tap.
    pub fn is_clicking(&self, pointer: Pointer) -> bool {
        self.touches.iter().any(|touch| touch.pointer == pointer && touch.tap().is_some())
    }

    pub fn cancel_clicks(&mut self) {
        self.touches.iter_mut().for_each(|touch| touch.is_live = false);
    }
}
