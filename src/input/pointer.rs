//! The mouse and each finger, given a job as it comes down and keeping it until it lifts.

use egui::{Pos2, Rect};
use glam::Vec2;

use super::{AIM_SECONDS, Action, beyond_dead_zone};

/// A thumb on a button rolls a little as it mashes, which must not take the aim from the rules.
const AIM_SLOP: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Moved,
    Up,
    Cancelled,
}

/// Where the interface last drew things that take a press, in egui's points.
#[derive(Clone, Debug, Default)]
pub struct Zones {
    /// The ATTACK button's centre and radius.
    pub attack: Option<(Pos2, f32)>,
    /// The other round buttons.
    pub actions: Vec<(Action, Pos2, f32)>,
    /// Where the hero is, in a mode where a click attacks toward the pointer and a drag from a button aims.
    pub aim_from: Option<Pos2>,
    /// The way over the ground, from there, that is one point down the screen. One point across it is (1, 0).
    pub aim_down: egui::Vec2,
    pub buttons: Vec<Rect>,
}

impl Zones {
    fn action_at(&self, position: Pos2) -> Option<Action> {
        let attack = self.attack.map(|(centre, radius)| (Action::Attack, centre, radius));
        let mut round_buttons = self.actions.iter().copied().chain(attack);
        round_buttons.find(|(_, centre, radius)| centre.distance(position) <= *radius).map(|(action, ..)| action)
    }

    pub(super) fn has_button_at(&self, position: Pos2) -> bool {
        self.action_at(position).is_some() || self.buttons.iter().any(|button| button.contains(position))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joystick {
    pub base: Pos2,
    pub thumb: Pos2,
}

impl Joystick {
    pub const RADIUS: f32 = 48.0;

    pub fn movement(self) -> Vec2 {
        let tilt = (self.thumb - self.base) / Self::RADIUS;
        beyond_dead_zone(Vec2::new(tilt.x, tilt.y), 0.12, 0.8)
    }

    /// The base trails a thumb that leaves it, so that turning back never takes a long slide.
    fn follow(&mut self, thumb: Pos2) {
        let reach = thumb - self.base;
        self.base += reach.normalized() * (reach.length() - Self::RADIUS).max(0.0);
        self.thumb = thumb;
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Press(Action),
    /// A finger on a button that it can aim by dragging: where it came down, and where it is.
    Drag(Action, Pos2, Pos2),
    /// The mouse is attacking toward itself.
    Aim,
    Steer(Joystick),
    Interface,
}

impl Job {
    /// The way that this action's button is being dragged, on the screen.
    fn drag(self, wanted: Action) -> Option<egui::Vec2> {
        let Self::Drag(action, from, to) = self else { return None };
        (action == wanted && from.distance(to) >= AIM_SLOP).then(|| (to - from).normalized())
    }
}

#[derive(Default)]
pub struct Pointers {
    jobs: Vec<(Pointer, Job)>,
    pub(super) interface_events: Vec<egui::Event>,
    /// The way of the drag that was last let go, and how long it goes on aiming.
    released_aim: Option<(egui::Vec2, f32)>,
}

impl Pointers {
    pub(super) fn apply(
        &mut self,
        pointer: Pointer,
        phase: PointerPhase,
        position: Pos2,
        zones: &Zones,
        in_menu: bool,
    ) -> Option<Action> {
        let job = match phase {
            PointerPhase::Down => {
                self.lift(pointer);
                let job = self.job_at(pointer, position, zones, in_menu)?;
                // egui follows one pointer, and a thumb resting on a menu must not shut out the next.
                if job == Job::Interface {
                    self.cancel_clicks();
                }
                self.jobs.push((pointer, job));
                Some(job)
            }
            PointerPhase::Moved => self.jobs.iter_mut().find(|(known, _)| *known == pointer).map(|(_, job)| {
                if let Job::Steer(joystick) = job {
                    joystick.follow(position);
                } else if let Job::Drag(_, _, to) = job {
                    *to = position;
                }
                *job
            }),
            PointerPhase::Up | PointerPhase::Cancelled => self.lift(pointer),
        };
        if job == Some(Job::Interface) || (job.is_none() && pointer == Pointer::Mouse && phase == PointerPhase::Moved) {
            self.tell_interface(pointer, phase, position);
        }
        match (job?, phase) {
            (Job::Press(action), PointerPhase::Down) => Some(action),
            (Job::Aim, PointerPhase::Down) => Some(Action::Attack),
            (Job::Drag(Action::Attack, ..), PointerPhase::Down) => {
                self.released_aim = None;
                Some(Action::Attack)
            }
            // A heavy attack is too dear to spend before the finger has had time to aim it.
            (Job::Drag(action, from, _), PointerPhase::Up) if !in_menu => {
                let way = Job::Drag(action, from, position).drag(action);
                self.released_aim = way.map(|way| (way, AIM_SECONDS));
                (way.is_some() || action == Action::Heavy).then_some(action)
            }
            _ => None,
        }
    }

    pub(super) fn pass_time(&mut self, seconds: f32) {
        self.released_aim = self.released_aim.map(|(way, left)| (way, left - seconds)).filter(|(_, left)| *left > 0.0);
    }

    pub fn drag(&self, action: Action) -> Option<egui::Vec2> {
        self.jobs.iter().find_map(|(_, job)| job.drag(action))
    }

    /// The way that a finger is aiming, on the screen.
    pub(super) fn dragged_aim(&self) -> Option<egui::Vec2> {
        self.released_aim.map(|(way, _)| way).or(self.drag(Action::Attack))
    }

    fn job_at(&self, pointer: Pointer, position: Pos2, zones: &Zones, in_menu: bool) -> Option<Job> {
        if let Some(action) = zones.action_at(position).filter(|_| !in_menu) {
            let can_aim = pointer != Pointer::Mouse && zones.aim_from.is_some() && action != Action::Dash;
            Some(if can_aim { Job::Drag(action, position, position) } else { Job::Press(action) })
        } else if in_menu || zones.buttons.iter().any(|button| button.contains(position)) {
            Some(Job::Interface)
        } else if pointer == Pointer::Mouse && zones.aim_from.is_some() {
            Some(Job::Aim)
        } else {
            self.joystick().is_none().then_some(Job::Steer(Joystick { base: position, thumb: position }))
        }
    }

    /// Whether lifting this pointer would press something.
    pub(super) fn is_clicking(&self, pointer: Pointer) -> bool {
        self.jobs.contains(&(pointer, Job::Interface))
    }

    fn lift(&mut self, pointer: Pointer) -> Option<Job> {
        let index = self.jobs.iter().position(|(known, _)| *known == pointer)?;
        Some(self.jobs.remove(index).1)
    }

    fn tell_interface(&mut self, pointer: Pointer, phase: PointerPhase, position: Pos2) {
        let events = &mut self.interface_events;
        // A cancelled touch lets go far from anything, so that it clicks nothing.
        let pos = if phase == PointerPhase::Cancelled { Pos2::new(-1e4, -1e4) } else { position };
        events.push(egui::Event::PointerMoved(pos));
        if phase != PointerPhase::Moved {
            let (button, pressed) = (egui::PointerButton::Primary, phase == PointerPhase::Down);
            events.push(egui::Event::PointerButton { pos, button, pressed, modifiers: egui::Modifiers::NONE });
            events.extend((!pressed && pointer != Pointer::Mouse).then_some(egui::Event::PointerGone));
        }
    }

    fn has(&self, wanted: Job) -> bool {
        self.jobs.iter().any(|(_, job)| *job == wanted)
    }

    pub(super) fn cancel_clicks(&mut self) {
        if self.has(Job::Interface) {
            self.tell_interface(Pointer::Mouse, PointerPhase::Cancelled, Pos2::ZERO);
            self.jobs.retain(|(_, job)| *job != Job::Interface);
        }
    }

    pub fn release_all(&mut self) {
        self.cancel_clicks();
        self.jobs.clear();
    }

    pub fn attack(&self) -> bool {
        let attacks = |job: &Job| matches!(job, Job::Press(Action::Attack) | Job::Drag(Action::Attack, ..) | Job::Aim);
        self.jobs.iter().any(|(_, job)| attacks(job))
    }

    pub fn is_aiming(&self) -> bool {
        self.has(Job::Aim)
    }

    pub fn joystick(&self) -> Option<Joystick> {
        self.jobs.iter().find_map(|(_, job)| if let Job::Steer(joystick) = job { Some(*joystick) } else { None })
    }
}
