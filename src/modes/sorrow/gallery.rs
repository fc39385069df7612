//! A page of tiles beside the card of the one in focus, with a row of buttons: the build, keepsakes and Burdens.
//!
//! As at the Tree, a finger's first tap on a tile only shows its card.

use egui::{Align, Align2, Color32, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::card::Card;
use crate::input::Device;
use crate::ui::speech::sentences;
use crate::ui::theme::{self, CREAM, FADED, GOLD, GREEN};
use crate::ui::{Canvas, TOUCH_TARGET};

const GAP: f32 = 2.0;
/// A switch is as wide as this many buttons.
const SWITCH_WEIGHT: f32 = 1.7;
/// A tile this wide has room for its name.
const NAMED_WIDTH: f32 = 128.0;
/// What the card keeps of a tall screen's height, and of a wide one's width.
const CARD_ROOM: Vec2 = vec2(236.0, 200.0);

pub struct Tile {
    pub card: Card,
    /// What choosing it does, as in "buy it". It is empty for one that is only there to be read.
    pub deed: String,
    /// It is not held.
    pub is_dim: bool,
    /// It is the one in use.
    pub is_ringed: bool,
}

impl Tile {
    fn spoken(&self) -> String {
        let deed = if self.deed.is_empty() { String::new() } else { format!("Choose it to {}", self.deed) };
        sentences(&[&*self.card.spoken(), if self.is_ringed { "In use" } else { "" }, &deed])
    }
}

impl From<Card> for Tile {
    fn from(card: Card) -> Self {
        Self { card, deed: String::new(), is_dim: false, is_ringed: false }
    }
}

pub struct Gallery<'a> {
    pub name: &'static str,
    pub title: &'a str,
    /// A figure under the title.
    pub summary: (&'a str, Color32),
    pub tiles: &'a [Tile],
    /// Whether it is on, and the card that names and explains it.
    pub switch: Option<(bool, Card)>,
    /// The last of them leaves.
    pub buttons: &'a [&'a str],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Tile(usize),
    Switch,
    Button(usize),
    Leave,
}

#[derive(Clone, Default)]
pub struct GalleryState {
    /// The tile or the switch whose card was last asked for.
    selected: Option<Pick>,
    /// A finger asked for it.
    was_tapped: bool,
    page: usize,
}

impl Gallery<'_> {
    pub fn show(&self, state: &mut GalleryState, canvas: &mut Canvas<'_>) -> Option<Pick> {
        let (is_tall, compact) = (canvas.layout.is_portrait(), canvas.layout.compact);
        let size = canvas.layout.safe.size().min(if is_tall { vec2(460.0, 720.0) } else { vec2(1000.0, 540.0) });
        let modal = canvas.modal(self.name, size);
        let inner = modal.rect.shrink(if compact { 8.0 } else { 22.0 });
        let (mut head, body) = inner.split_top_bottom_at_y(inner.top() + if compact { 50.0 } else { 66.0 });
        let buttons = self.buttons.len() as f32 + if self.switch.is_some() { SWITCH_WEIGHT } else { 0.0 };
        // With no height to spare, the buttons share the title's row.
        let (bar, body) = if size.y < 440.0 {
            let bar = head.with_min_x(head.right() - 116.0 * buttons).with_max_y(head.top() + TOUCH_TARGET);
            head.max.x = bar.left() - 6.0;
            (bar, body)
        } else {
            let bar = body.with_min_y(body.bottom() - TOUCH_TARGET);
            (bar.shrink2(vec2((bar.width() - 190.0 * buttons).max(0.0) / 2.0, 0.0)), body.with_max_y(bar.top() - 8.0))
        };
        let room = match is_tall {
            true => body.with_max_y(body.bottom() - CARD_ROOM.y),
            false => body.with_max_x(body.right() - (0.38 * body.width()).max(CARD_ROOM.x)),
        };
        let (cell, columns, capacity) = grid(room.size(), self.tiles.len(), compact);
        let pages = self.tiles.len().div_ceil(capacity).max(1);
        // The last page is full too, so that the focus stays on the button that turns them.
        let first = (state.page % pages * capacity).min(self.tiles.len().saturating_sub(capacity));

        let socket = |place: usize| {
            let corner = room.min + cell * vec2((place % columns) as f32, (place / columns) as f32);
            Rect::from_min_size(corner, cell - Vec2::splat(GAP))
        };
        let shown = (first..self.tiles.len()).take(capacity).enumerate();
        let mut items = Vec::from_iter(shown.map(|(place, index)| (Some(Pick::Tile(index)), socket(place))));
        let spare_sockets = items.len()..capacity;
        let pane = match is_tall {
            true => body.with_min_y(room.bottom() + 4.0),
            false => body.with_min_x(room.right() + if compact { 4.0 } else { 14.0 }),
        };
        // `None` turns the page.
        let mut controls = Vec::from_iter((pages > 1).then_some(None));
        controls.extend(self.switch.as_ref().map(|_| Some(Pick::Switch)));
        controls.extend((0..self.buttons.len() - 1).map(|index| Some(Pick::Button(index))).chain([Some(Pick::Leave)]));
        let weight = |control: &Option<Pick>| if *control == Some(Pick::Switch) { SWITCH_WEIGHT } else { 1.0 };
        let (unit, mut left) = ((bar.width() + 6.0) / controls.iter().map(weight).sum::<f32>(), bar.left());
        for control in controls {
            let width = unit * weight(&control);
            items.push((control, Rect::from_x_y_ranges(left..=left + width - 6.0, bar.y_range())));
            left += width;
        }

        let choice = canvas.choose(&Vec::from_iter(items.iter().map(|item| item.1)), false);
        let is_touch = canvas.controls.device == Device::Touch;
        let pick = choice.picked.and_then(|index| items[index].0).filter(|pick| match *pick {
            Pick::Tile(index) => {
                !self.tiles[index].deed.is_empty() && (!is_touch || (state.was_tapped && state.selected == Some(*pick)))
            }
            _ => true,
        });
        state.was_tapped = is_touch && (state.was_tapped || choice.picked.is_some());
        state.page += usize::from(choice.picked.is_some_and(|index| items[index].0.is_none()));
        let pointed = if is_touch { choice.picked } else { Some(choice.focus) }.and_then(|index| items[index].0);
        state.selected = pointed.filter(|pick| matches!(pick, Pick::Tile(_) | Pick::Switch)).or(state.selected);

        canvas.faded(modal.shown, |canvas| {
            self.draw_head(head, canvas);
            canvas.speak_page(self.title, || vec![self.summary.0.into()]);
            canvas.faded(0.3, |canvas| spare_sockets.for_each(|place| canvas.row_face(socket(place), 0.0)));
            for (index, (item, rect)) in items.iter().enumerate() {
                let is_chosen = matches!(item, Some(Pick::Tile(_))) && *item == state.selected;
                let lit = canvas.emphasis(index, if is_touch { is_chosen } else { index == choice.focus });
                match (*item, &self.switch) {
                    (Some(Pick::Tile(tile)), _) => canvas.name(*rect, || self.tiles[tile].spoken()),
                    (Some(Pick::Switch), Some((_, card))) => canvas.name(*rect, || card.spoken()),
                    _ => {}
                }
                match (*item, &self.switch) {
                    (Some(Pick::Tile(tile)), _) => draw_tile(&self.tiles[tile], *rect, lit, canvas),
                    (Some(Pick::Switch), Some((is_on, card))) => canvas.switch_row(&card.name, *is_on, *rect, lit),
                    (Some(Pick::Button(button)), _) => canvas.button_face(self.buttons[button], *rect, lit),
                    (Some(_), _) => canvas.button_face(self.buttons[self.buttons.len() - 1], *rect, lit),
                    (None, _) => canvas.button_face("More", *rect, lit),
                }
            }
            self.draw_card(state.selected, is_touch || pointed == state.selected, pane, canvas);
        });
        pick.or(canvas.backs_out().then_some(Pick::Leave))
    }

    fn draw_head(&self, head: Rect, canvas: &Canvas<'_>) {
        let size = if canvas.layout.compact { 20.0 } else { 28.0 };
        let title = canvas.fitted(self.title, theme::title(size), head.width());
        let under = canvas.place(&title, head.center_top() - vec2(0.0, 2.0), Align2::CENTER_TOP, GOLD);
        let summary = canvas.fitted(self.summary.0, theme::body(0.3 * size + 8.5), head.width());
        canvas.place(&summary, under.center_bottom() - vec2(0.0, 2.0), Align2::CENTER_TOP, self.summary.1);
    }

    /// `is_live` is whether the next press would act on it.
    fn draw_card(&self, selected: Option<Pick>, is_live: bool, pane: Rect, canvas: &Canvas<'_>) {
        let tile = match (selected, &self.switch) {
            (Some(Pick::Switch), Some((_, card))) => return card.show(canvas, pane),
            (Some(Pick::Tile(index)), _) => self.tiles.get(index),
            _ => self.tiles.first(),
        };
        let Some(Tile { card, deed, .. }) = tile else { return };
        let how = match canvas.controls.device {
            Device::Touch if selected.is_none() => "Tap it twice",
            _ if !is_live => "Choose it",
            Device::Keyboard => "Enter or click",
            Device::Pad => "Press A",
            Device::Touch => "Tap again",
        };
        let prompt = if deed.is_empty() { String::new() } else { format!("{how} to {deed}.") };
        card.clone().noting(prompt, GREEN).show(canvas, pane);
    }
}

/// The fewest columns that hold every tile, or else as many as a finger allows: a cell's size, columns, and tiles a page.
fn grid(room: Vec2, count: usize, compact: bool) -> (Vec2, usize, usize) {
    let most = |length: f32| ((length / (TOUCH_TARGET + GAP)) as usize).max(1);
    let mut columns = count.div_ceil(most(room.y)).max(2);
    if room.x / (columns as f32) < NAMED_WIDTH {
        // Without names, they are as near square as they can be.
        columns = columns.max((count as f32 * room.x / room.y).sqrt().ceil() as usize);
    }
    let columns = columns.min(most(room.x));
    let width = room.x / columns as f32;
    let height = if width < NAMED_WIDTH {
        1.2 * width
    } else if compact {
        50.0
    } else {
        62.0
    };
    let rows = count.div_ceil(columns).max((room.y / height).round() as usize).clamp(1, most(room.y));
    (vec2(width, room.y / rows as f32), columns, columns * rows)
}

fn draw_tile(tile: &Tile, rect: Rect, lit: f32, canvas: &mut Canvas<'_>) {
    canvas.row_face(rect, lit);
    if tile.is_ringed {
        canvas.painter.rect_stroke(rect.shrink(2.5), 7.0, Stroke::new(2.0, GREEN), StrokeKind::Inside);
    }
    let (card, is_named) = (&tile.card, rect.width() + GAP >= NAMED_WIDTH);
    let radius = (0.39 * rect.size().min_elem()).min(if is_named { 0.125 * rect.width() } else { 26.0 }).min(26.0);
    let centre = if is_named { rect.left_center() + vec2(radius + 6.0, 0.0) } else { rect.center() };
    canvas.faded(if tile.is_dim { 0.5 + 0.3 * lit } else { 1.0 }, |canvas| {
        canvas.emblem(&card.emblem, centre, radius, 0.0)
    });
    let mut right = rect.right() - 5.0;
    if let Some(price) = card.price {
        let is_roomy = rect.width() > 200.0;
        let at = if is_roomy { pos2(right - 4.0, centre.y) } else { pos2(centre.x + 17.0, rect.bottom() - 9.0) };
        if !is_roomy {
            let plate = Align2::RIGHT_CENTER.anchor_size(at + vec2(3.0, 0.0), vec2(38.0, 14.0));
            canvas.painter.rect_filled(plate, 7.0, theme::INK);
        }
        let taken = super::card::draw_price(canvas, at, price, if is_roomy { 16.0 } else { 12.0 });
        right = if is_roomy { taken.left() - 4.0 } else { right };
    }
    if is_named {
        let at = centre + vec2(radius + 6.0, 0.0);
        let font = theme::body(if rect.width() < 180.0 { 15.0 } else { 18.0 });
        let name = canvas.fitted_in(&card.name, font, vec2(right - at.x, rect.height() - 3.0), Align::LEFT);
        canvas.place(&name, at, Align2::LEFT_CENTER, if tile.is_dim { FADED } else { CREAM }.lerp_to_gamma(GOLD, lit));
    }
}
