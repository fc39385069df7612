//! The choice of a song or a form. It comes up many times in a fight, so one press answers it and the floor stays in view.

use egui::{Align, Align2, Color32, Rect, vec2};

use super::overlay::mark_cell;
use super::projection::Projection;
use super::toolbar::{self, Button, GAP};
use super::ui_colour;
use super::ui_state::{Order, UiState};
use crate::input::{self, Action, Device, Direction};
use crate::sim::descent::{Choice, Command, FINALE_STACKS, Prompt, PromptKind, Sight, Subject, capitalised};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM, FADED, GOLD};
use crate::ui::{Canvas, Layout};

/// The direction that chooses each card. The one that is left over cancels.
const WAYS: [(Direction, &str); 3] = [(Direction::Left, "←"), (Direction::Up, "↑"), (Direction::Right, "→")];
const TEXT_SIZES: [f32; 5] = [14.0, 13.0, 12.0, 11.0, 10.0];
const PADDING: egui::Vec2 = vec2(7.0, 3.0);

/// A class with more stances than there are cards is asked with an ordinary list.
pub fn is_open(sight: &Sight) -> bool {
    sight.prompt().is_some_and(|prompt| prompt.kind == PromptKind::Stance && prompt.options.len() <= WAYS.len())
}

/// Above the toolbar, clear of the finger that opened them. On a phone on its side they are stacked at the edge.
fn cards(layout: &Layout) -> [Rect; 3] {
    let (bar, count) = (toolbar::area(layout), WAYS.len() as f32);
    let (size, stride) = if layout.compact && !layout.is_portrait() {
        let height = ((bar.top() - layout.corner_buttons[1].bottom()) / count - GAP).min(54.0);
        (vec2((0.42 * layout.safe.width()).min(290.0), height), vec2(0.0, height + GAP))
    } else {
        let width = (bar.width() + GAP) / count - GAP;
        (vec2(width, 92.0), vec2(width + GAP, 0.0))
    };
    let room = layout.safe.with_max_y(bar.top() - GAP);
    let corner = layout.thumb_corner().align_size_within_rect(size + (count - 1.0) * stride, room).min;
    [0.0, 1.0, 2.0].map(|place| Rect::from_min_size(corner + place * stride, size))
}

/// A card's name, its text and its colour.
fn words(option: &Choice, sight: &Sight) -> (String, String, Color32) {
    match option.subject {
        Subject::Stance(stance) => (stance.name.clone(), stance.text.clone(), ui_colour(stance.colour)),
        Subject::EndStance(song) if song.is_song() => {
            let text = match option.enabled {
                true => capitalised(sight.stance_power(song).describe(sight.tables(), sight.hero().magic)),
                false => format!("The {} needs {FINALE_STACKS} verses.", song.name),
            };
            ("Finale".into(), text, GOLD)
        }
        Subject::EndStance(form) => {
            ("Change back".into(), format!("Leave the {}. It takes no time.", form.name), CREAM)
        }
        _ => (option.label.clone(), option.detail.clone(), CREAM),
    }
}

fn draw_card(index: usize, option: &Choice, rect: Rect, size: f32, sight: &Sight, canvas: &Canvas<'_>) {
    let ((name, text, colour), inner) = (words(option, sight), rect.shrink2(PADDING));
    let (colour, ink) = if option.enabled { (colour, CREAM) } else { (FADED, FADED) };
    canvas.panel(rect, 10.0);
    let wash = if canvas.controls.is_pointing_at(rect) { 0.24 } else { 0.12 };
    canvas.painter.rect_filled(rect.shrink(1.0), 9.0, colour.gamma_multiply(wash * canvas.plate_opacity()));
    let key = match canvas.controls.device {
        Device::Keyboard => (index + 1).to_string(),
        Device::Pad => WAYS[index].1.into(),
        Device::Touch => String::new(),
    };
    let key = canvas.text(&key, theme::glyphs(14.0), inner.right_top(), Align2::RIGHT_TOP, GOLD);
    let name = canvas.fitted(&name, theme::body(name_size(rect, canvas)), key.left() - inner.left() - 4.0);
    canvas.place(&name, inner.min, Align2::LEFT_TOP, colour);
    let room = text_room(rect, canvas);
    canvas.place(&canvas.wrap(&text, theme::body(size), room.width(), Align::LEFT), room.min, Align2::LEFT_TOP, ink);
}

fn name_size(card: Rect, canvas: &Canvas<'_>) -> f32 {
    (0.29 * card.height()).min(if canvas.layout.compact { 15.0 } else { 18.0 })
}

fn text_room(card: Rect, canvas: &Canvas<'_>) -> Rect {
    card.shrink2(PADDING).with_min_y(card.top() + PADDING.y + 1.15 * name_size(card, canvas))
}

/// The largest in which every card's text fits.
fn text_size(prompt: &Prompt, card: Rect, sight: &Sight, canvas: &Canvas<'_>) -> f32 {
    let (room, texts) =
        (text_room(card, canvas), Vec::from_iter(prompt.options.iter().map(|option| words(option, sight).1)));
    let height = |text: &str, size: f32| canvas.wrap(text, theme::body(size), room.width(), Align::LEFT).size().y;
    let fits = |size: &f32| texts.iter().all(|text| height(text, *size) <= room.height());
    TEXT_SIZES.into_iter().find(fits).unwrap_or(TEXT_SIZES[TEXT_SIZES.len() - 1])
}

/// Shows what a finale would reach, if there is one to play.
fn mark_finale(prompt: &Prompt, sight: &Sight, projection: &Projection, canvas: &Canvas<'_>) {
    for option in prompt.options.iter().filter(|option| option.enabled) {
        if let Subject::EndStance(song) = option.subject
            && song.is_song()
        {
            for pos in sight.area_of(&sight.stance_power(song)).into_iter().filter(|pos| sight.is_visible(*pos)) {
                mark_cell(pos, ui_colour(song.colour).gamma_multiply(0.45), 0.2, projection, canvas);
            }
        }
    }
}

pub fn show(prompt: &Prompt, sight: &Sight, projection: &Projection, ui: &mut UiState, canvas: &mut Canvas<'_>) {
    canvas.open_menu("stances");
    canvas.speak_page(&prompt.title, || {
        let key = |index: usize| match canvas.controls.device {
            Device::Pad => format!("{:?}", WAYS[index].0),
            Device::Keyboard | Device::Touch => (index + 1).to_string(),
        };
        let cards = prompt.options.iter().map(|option| words(option, sight)).enumerate();
        cards.map(|(index, (name, text, _))| format!("{}: {name}. {text}", key(index))).collect()
    });
    mark_finale(prompt, sight, projection, canvas);
    let cards = cards(&canvas.layout);
    let (size, mut picked) = (text_size(prompt, cards[0], sight, canvas), None);
    for (index, (option, rect)) in prompt.options.iter().zip(cards).enumerate() {
        canvas.text_panel("stance", rect, |canvas| {
            picked = picked.or(canvas.tapped(rect, &format!("stance {index}")).map(|_| index));
            draw_card(index, option, rect, size, sight, canvas);
        });
    }
    let key = match canvas.controls.device {
        Device::Keyboard => "Esc",
        Device::Pad => "B",
        Device::Touch => "",
    };
    let cancel = Button::new((), Icon::Back, "Cancel", key.into());
    let mut cancels = toolbar::row(&[cancel], canvas).is_some() || canvas.backs_out();
    for command in canvas.commands() {
        match *command {
            input::Command::Move(Direction::Down) | input::Command::Action(Action::Ability) => cancels = true,
            input::Command::Move(way) => picked = picked.or(WAYS.iter().position(|(its, _)| *its == way)),
            input::Command::Pick(index) => picked = picked.or(Some(index)),
            _ => {}
        }
    }
    match picked.filter(|index| *index < prompt.options.len()) {
        Some(index) => ui.give(Order::Do(Command::Choose(index as u8))),
        None if cancels => ui.give(Order::Do(Command::Close)),
        None => {}
    }
}
