//! Asks for an action's key or button, and says why one is refused or what else it changed.

use egui::{Align, Align2, Rect, pos2, vec2};
use gilrs::Button;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

use super::{Context, UiAction};
use crate::input::bindings::{self, Bindings, Displaced, Map};
use crate::input::names::Named;
use crate::input::{Action, Command, Key, Scope};
use crate::settings::Group;
use crate::ui::Canvas;
use crate::ui::theme::{self, CORAL, CREAM};

/// An action, and the first or the second of its boxes.
type Slot = (Action, usize);

pub fn show(group: Group, slot: Slot, context: &mut Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let (for_keys, controls) = (group == Group::Keyboard, canvas.controls);
    let [clears, cancels, clicks] = draw(slot.0, for_keys, context.draft.complaint.as_deref(), canvas);
    let by_pointer = [(clears, Key::Place(KeyCode::Delete)), (clicks, Key::Mouse(MouseButton::Left))];
    let by_pointer = by_pointer.into_iter().filter(|(is_pressed, _)| *is_pressed).map(|(_, key)| Command::Key(key));
    let bindings = &mut context.settings.bindings;
    for command in canvas.commands().iter().copied().chain(by_pointer) {
        let outcome = match command {
            Command::Key(Key::Place(KeyCode::Delete)) => {
                clear(group, slot, bindings);
                Ok(None)
            }
            Command::Key(key) if for_keys => {
                let located = bindings.keys_on(&controls.layout);
                let outcome = bind(&mut bindings.keys, &located, slot, key, |key| controls.key_label(key));
                bindings.pin_letters(&controls.layout);
                outcome
            }
            Command::Key(_) => Err("That is a key, and this box takes a gamepad’s button.".into()),
            Command::Button(button) if !for_keys && button != Button::Start => {
                let located = bindings.buttons;
                bind(&mut bindings.buttons, &located, slot, button, Named::label)
            }
            // A way out for a pad.
            Command::Button(_) => Ok(None),
            _ => continue,
        };
        match outcome {
            Ok(notice) => {
                context.notice = notice;
                return Some(UiAction::Back);
            }
            Err(why) => context.draft.complaint = Some(why),
        }
    }
    cancels.then_some(UiAction::Back)
}

pub fn clear(group: Group, (action, column): Slot, bindings: &mut Bindings) {
    if group == Group::Keyboard {
        bindings.keys[action as usize][column] = None;
        bindings::close_gaps(&mut bindings.keys);
    } else {
        bindings.buttons[action as usize][column] = None;
        bindings::close_gaps(&mut bindings.buttons);
    }
}

/// Returns what became of the actions that had the input, or why nothing changed.
fn bind<T: Named>(
    map: &mut Map<T>,
    located: &Map<T>,
    slot: Slot,
    input: T,
    label: impl Fn(T) -> String,
) -> Result<Option<String>, String> {
    let (name, kind) = (label(input), T::KIND);
    if let Some(why) = input.refusal(slot.0) {
        return Err(format!("{name} {why}."));
    }
    let displaced = bindings::rebind(map, located, slot, input)
        .map_err(|rival| format!("{name} is the only {kind} for {}. Give that another first.", rival.label()))?;
    let told = displaced.into_iter().map(|Displaced { action, lost, given }| {
        let left = given.or(map[action as usize][0]).map_or(format!("no {kind}"), &label);
        format!("{} had {}, and now has {left}.", action.label(), label(lost))
    });
    Ok(told.reduce(|all, more| format!("{all} {more}")))
}

/// Returns whether Clear, Cancel and the box for the left mouse button were pressed.
fn draw(action: Action, for_keys: bool, complaint: Option<&str>, canvas: &mut Canvas<'_>) -> [bool; 3] {
    let width = canvas.layout.safe.width().min(420.0);
    let takes_click = for_keys && action.is_in(Scope::RealTime);
    let modal = canvas.modal("rebind", vec2(width, if takes_click { 284.0 } else { 232.0 }));
    canvas.faded(modal.shown, |canvas| {
        canvas.heading(action.label(), &modal, 26.0);
        let ask = if for_keys {
            "Press a key or a mouse button. Esc cancels, and Delete clears."
        } else {
            "Press a button. Start cancels."
        };
        let (ask, colour) = complaint.map_or((ask, CREAM), |complaint| (complaint, CORAL));
        let ask = canvas.wrap(ask, theme::body(18.0), width - 48.0, Align::Center);
        canvas.place(&ask, modal.rect.center_top() + vec2(0.0, 112.0), Align2::CENTER_CENTER, colour);
        let inner = modal.rect.shrink(22.0);
        let [clears, cancels] =
            [("Clear", Align2::LEFT_BOTTOM), ("Cancel", Align2::RIGHT_BOTTOM)].map(|(label, corner)| {
                canvas.lone_button(
                    label,
                    label,
                    corner.align_size_within_rect(vec2(width / 2.0 - 26.0, 46.0), inner),
                    false,
                )
            });
        let click = Rect::from_min_size(pos2(inner.left(), inner.bottom() - 98.0), vec2(inner.width(), 46.0));
        [clears, cancels, takes_click && canvas.lone_button("left click", "Use left click", click, false)]
    })
}
