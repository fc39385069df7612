//! Passes a window's key, mouse and touch events to the game's controls.

use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key, ModifiersState, PhysicalKey};
use winit::window::Window;

use super::graphics::screen_of;
use super::session::Session;
use crate::input::{Controls, Pointer, PointerPhase};

const WHEEL_POINTS_A_ROW: f32 = 40.0;

#[derive(Default)]
pub struct WindowInput {
    mouse: PhysicalPosition<f64>,
    modifiers: ModifiersState,
    /// Scrolling that has yet to add up to a row.
    wheel_rows: f32,
}

impl WindowInput {
    /// Returns whether the event was one that the game should be woken for.
    pub fn take(&mut self, event: WindowEvent, window: &Window, session: &mut Session) -> bool {
        let mut point = |pointer: Pointer, phase: PointerPhase, at: PhysicalPosition<f64>| {
            let zoom = screen_of(window).map_or(1.0, |screen| session.game.fitted(&screen).zoom());
            let points_a_pixel = 1.0 / (window.scale_factor() as f32 * zoom);
            session.game.controls.pointer(pointer, phase, egui::pos2(at.x as f32, at.y as f32) * points_a_pixel);
            phase != PointerPhase::Moved
        };
        let gesture = match event {
            // Synthetic presses report keys that were down before the window had focus.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. } if event.state.is_pressed() => false,
            WindowEvent::KeyboardInput { event, .. } => {
                take_key(&event, self.modifiers, &mut session.game.controls);
                true
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                session.game.controls.modifiers(self.modifiers);
                false
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = position;
                point(Pointer::Mouse, PointerPhase::Moved, position)
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => point(
                Pointer::Mouse,
                if state.is_pressed() { PointerPhase::Down } else { PointerPhase::Up },
                self.mouse,
            ),
            WindowEvent::MouseInput { state, button, .. } => {
                session.game.controls.mouse_button(button, state.is_pressed());
                true
            }
            WindowEvent::Touch(touch) => point(Pointer::Finger(touch.id), pointer_phase(touch.phase), touch.location),
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel_rows -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => {
                        (pixels.y / window.scale_factor()) as f32 / WHEEL_POINTS_A_ROW
                    }
                };
                if self.wheel_rows.abs() >= 1.0 {
                    session.game.controls.scroll(std::mem::take(&mut self.wheel_rows) > 0.0);
                }
                false
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => false,
            _ => return false,
        };
        if gesture {
            session.mixer.wake();
        }
        true
    }
}

fn take_key(event: &KeyEvent, modifiers: ModifiersState, controls: &mut Controls) {
    if let PhysicalKey::Code(code) = event.physical_key
        && !event.repeat
    {
        // A key after a dead one is composed with it, and then its text is not its own.
        if let Key::Character(own) = &event.logical_key
            && let Ok(letter) = own.parse()
            && modifiers.is_empty()
            && event.text.as_ref() == Some(own)
        {
            controls.learn_key(code, letter);
        }
        controls.key(code, event.state.is_pressed());
    }
    if let Some(text) = event.text.as_deref().or(event.logical_key.to_text()).filter(|_| event.state.is_pressed()) {
        controls.text(text);
    }
}

fn pointer_phase(phase: TouchPhase) -> PointerPhase {
    match phase {
        TouchPhase::Started => PointerPhase::Down,
        TouchPhase::Moved => PointerPhase::Moved,
        TouchPhase::Ended => PointerPhase::Up,
        TouchPhase::Cancelled => PointerPhase::Cancelled,
    }
}
