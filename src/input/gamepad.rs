//! The system's gamepad service, through gilrs. Without one, the game plays on.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{EventType, GamepadId, Gilrs, GilrsBuilder};

use super::PadEvent;

/// gilrs has no force feedback in a browser or on macOS.
pub const CAN_RUMBLE: bool = cfg!(any(target_os = "linux", windows));
const RUMBLE_MS: u32 = 110;

pub struct Gamepads {
    service: Option<Gilrs>,
    last_used: Option<GamepadId>,
    /// A rumble stops when its handle is dropped.
    rumble: Option<Effect>,
}

impl Gamepads {
    pub fn connect() -> Self {
        // gilrs's own jitter filter can swallow a stick's last small step back to rest; `pad.rs` does its filters' work.
        let service = GilrsBuilder::new().with_default_filters(false).build();
        let service = service.inspect_err(|error| log::warn!("gamepads will not work: {error}")).ok();
        Self { service, last_used: None, rumble: None }
    }

    pub fn next_event(&mut self) -> Option<(usize, PadEvent)> {
        let service = self.service.as_mut()?;
        loop {
            let event = service.next_event()?;
            let translated = match event.event {
                EventType::ButtonPressed(button, _) => PadEvent::Button(button, true),
                EventType::ButtonReleased(button, _) => PadEvent::Button(button, false),
                EventType::AxisChanged(axis, tilt, _) => PadEvent::Axis(axis, tilt),
                EventType::Disconnected => PadEvent::Disconnected,
                _ => continue,
            };
            if let PadEvent::Button(..) = translated {
                self.last_used = Some(event.id);
            }
            return Some((event.id.into(), translated));
        }
    }

    /// Shakes the pad last used, if it can shake. `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        let (Some(service), Some(pad)) = (&mut self.service, self.last_used) else { return };
        let play_for = Ticks::from_ms(RUMBLE_MS);
        let kind = BaseEffectType::Strong { magnitude: (strength * f32::from(u16::MAX)) as u16 };
        let effect = BaseEffect { kind, scheduling: Replay { play_for, ..Replay::default() }, ..BaseEffect::default() };
        let built =
            EffectBuilder::new().add_effect(effect).repeat(Repeat::For(play_for)).gamepads(&[pad]).finish(service);
        self.rumble = built.ok().filter(|effect| effect.play().is_ok());
    }
}
