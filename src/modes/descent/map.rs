//! The whole floor at once, with its landmarks named. Choosing a place shows the way, and only Go walks it.

use egui::{Align2, Color32, Rect, Vec2, pos2, vec2};

use super::DescentView;
use super::landmarks::{self, Landmark};
use super::pins::Pins;
use super::projection::Projection;
use super::surroundings::placed;
use super::ui_state::Screen;
use super::ways::{self, approach, nearest_known};
use crate::input::{Command, Device};
use crate::sim::descent::{Pos, Sight};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CORAL, CREAM, CYAN, FADED, GOLD};
use crate::ui::{Canvas, Layout, TOUCH_TARGET};

const GAP: f32 = 4.0;
const STRIDE: f32 = TOUCH_TARGET + GAP;
const LARGEST_CELL: f32 = 24.0;
const LARGEST_PANEL: Vec2 = vec2(1240.0, 720.0);

/// Where the parts of the page lie.
struct Parts {
    head: Rect,
    chart: Rect,
    list: Rect,
    columns: usize,
    /// What is chosen, beside or above the button that goes there.
    question: Rect,
    go: Rect,
}

impl Parts {
    /// The list lies under the chart on a tall screen, and beside it on a wide one.
    fn new(inner: Rect, layout: &Layout, cells: Vec2, landmarks: usize) -> Self {
        if layout.is_portrait() {
            let (head, rest) = inner.split_top_bottom_at_y(inner.top() + STRIDE);
            let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - TOUCH_TARGET);
            let spare = body.height() - (body.width() * cells.y / cells.x) - GAP;
            let rows = ((spare / STRIDE) as usize).max(2).min(landmarks.div_ceil(2));
            let (chart, list) = body.split_top_bottom_at_y(body.bottom() - STRIDE * rows as f32);
            let (question, go) = foot.split_left_right_at_x(foot.right() - 84.0);
            return Self { head, chart: chart.with_max_y(chart.bottom() - GAP), list, columns: 2, question, go };
        }
        let (chart, side) = inner.split_left_right_at_x(inner.right() - (0.27 * inner.width()).clamp(200.0, 250.0));
        let (head, rest) = side.split_top_bottom_at_y(side.top() + STRIDE);
        let (list, foot) = rest.split_top_bottom_at_y(rest.bottom() - TOUCH_TARGET);
        let (question, go) = foot.split_left_right_at_x(foot.right() - 60.0);
        Self { head, chart: chart.with_max_x(chart.right() - 2.0 * GAP), list, columns: 1, question, go }
    }
}

/// The middles of the known cells, with a margin.
fn known_bounds(sight: &Sight) -> Rect {
    let cell = |pos: Pos| Rect::from_pos(pos2(pos.x as f32, pos.y as f32));
    let known = Pos::all().filter(|pos| sight.ground(*pos).is_some());
    known.map(cell).fold(cell(sight.position()), Rect::union).expand(1.0)
}

impl DescentView {
    pub(super) fn show_map(&mut self, sight: &Sight, before: Option<Pos>, canvas: &mut Canvas<'_>) {
        let (places, bounds) = (landmarks::all(sight), known_bounds(sight));
        let inner = canvas.modal("map", canvas.layout.safe.size().min(LARGEST_PANEL)).rect.shrink(8.0);
        let parts = Parts::new(inner, &canvas.layout, bounds.size(), places.len());
        let side = (parts.chart.size() / bounds.size()).min_elem().clamp(1.0, LARGEST_CELL);
        let projection = Projection::Flat { origin: parts.chart.center() - bounds.center().to_vec2() * side, side };

        let closes = canvas.icon_button(Rect::from_min_size(parts.head.min, Vec2::splat(TOUCH_TARGET)), Icon::Back);
        let hero = Landmark { pos: sight.position(), name: "You".into(), glyph: '@', colour: Color32::WHITE };
        let mut pinned = Vec::from_iter([&hero].into_iter().chain(&places));
        pinned.sort_by_key(|place| Some(place.pos) != before);
        let pins = Pins::new(&pinned, &projection, parts.chart, canvas);
        canvas.name(parts.chart, || "Chart".into());
        let tapped = canvas.tapped(parts.chart, "map");
        let tapped = tapped.and_then(|at| pins.under(at).or_else(|| nearest_known(sight, projection.cell_at(at))));
        let chosen = show_list(&places, tapped.or(before), &parts, sight, canvas);
        let title =
            canvas.fitted(&format!("Floor {}", sight.depth()), theme::title(22.0), parts.head.width() - 2.0 * STRIDE);
        canvas.place(&title, parts.head.center() - vec2(0.0, GAP / 2.0), Align2::CENTER_CENTER, GOLD);

        let way = chosen.and_then(|place| approach(sight, place));
        canvas.painter.rect_filled(parts.chart, 8.0, Color32::from_black_alpha(220));
        self.draw_glyphs(sight, &projection, true, canvas);
        ways::dot(way.as_deref().unwrap_or_default(), (0.25 * side).max(2.2), CYAN, &projection, canvas);
        pins.draw(chosen, &projection, canvas);
        let name = places.iter().find(|place| Some(place.pos) == chosen).map(|place| &*place.name);
        ask(chosen.map(|_| name.unwrap_or("That place")), way.as_deref(), parts.question, canvas);

        let goal = chosen.filter(|_| way.is_some_and(|way| !way.is_empty()));
        let opacity = if goal.is_some() { 1.0 } else { 0.45 };
        let is_pressed = canvas.faded(opacity, |canvas| canvas.lone_button("go", "Go", parts.go, goal.is_some()));
        // A finger's second tap is as likely to be a correction.
        let is_clicked_again = tapped.is_some() && tapped == before && canvas.controls.device == Device::Keyboard;
        let confirms = canvas.commands().contains(&Command::Confirm);
        let goal = goal.filter(|_| is_pressed || is_clicked_again || confirms);
        goal.into_iter().for_each(|goal| self.ui.go_to(goal, sight));
        if tapped.is_some() {
            canvas.note_answer();
        }
        let closes = closes || canvas.backs_out() || goal.is_some() || (confirms && chosen.is_none());
        self.ui.screen = if closes { Screen::Play } else { Screen::Map(chosen) };
    }
}

/// The page of the list that holds what is chosen. Returns what is chosen now.
fn show_list(
    places: &[Landmark],
    chosen: Option<Pos>,
    parts: &Parts,
    sight: &Sight,
    canvas: &mut Canvas<'_>,
) -> Option<Pos> {
    let count = places.len();
    let mut focus = places.iter().position(|place| Some(place.pos) == chosen);
    for command in canvas.commands().iter().filter(|_| count > 0) {
        let onward = match *command {
            Command::Move(way) => way.is_onward(),
            Command::Cycle { onward } => onward,
            _ => continue,
        };
        focus = Some(focus.map_or(0, |focus| (focus + if onward { 1 } else { count - 1 }) % count));
    }
    let page = (parts.columns * ((parts.list.height() + 0.1) / STRIDE) as usize).max(1);
    let first_of = |focus: Option<usize>| focus.unwrap_or(0) / page * page;
    let turn = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(TOUCH_TARGET), parts.head);
    if count > page && canvas.icon_button(turn, Icon::Next) {
        focus = Some(first_of(focus) + page).filter(|next| *next < count).or(Some(0));
    }
    let stride = vec2((parts.list.width() + GAP) / parts.columns as f32, STRIDE);
    for (index, place) in places.iter().enumerate().skip(first_of(focus)).take(page) {
        let (column, row) = (index % page % parts.columns, index % page / parts.columns);
        let rect =
            Rect::from_min_size(parts.list.min + stride * vec2(column as f32, row as f32), stride - Vec2::splat(GAP));
        if canvas.tapped(rect, &format!("landmark {index}")).is_some() {
            focus = Some(index);
        }
        canvas.name(rect, || placed(&place.name, place.pos, sight));
        if focus == Some(index) {
            canvas.speak_focus(rect, [index, count], Vec::new);
        }
        canvas.row_face(rect, canvas.emphasis(index, focus == Some(index)));
        let at = rect.left_center() + vec2(16.0, 0.0);
        canvas.text(&place.glyph.to_string(), theme::glyphs(20.0), at, Align2::CENTER_CENTER, place.colour);
        let name = canvas.fitted_in(&place.name, theme::body(16.0), rect.size() - vec2(36.0, 3.0), egui::Align::LEFT);
        canvas.place(&name, at + vec2(14.0, 0.0), Align2::LEFT_CENTER, CREAM);
    }
    focus.map(|focus| places[focus].pos).or(chosen)
}

/// Two lines: what is chosen and how far it is, or how to choose.
fn ask(name: Option<&str>, way: Option<&[Pos]>, room: Rect, canvas: &Canvas<'_>) {
    let [how, accept] = match canvas.controls.device {
        Device::Keyboard => ["Click, or use the arrows", "  ·  Enter"],
        Device::Pad => ["Move through the list", "  ·  A"],
        Device::Touch => ["Tap a place or a name", ""],
    };
    let (note, colour) = match (name, way.map(<[Pos]>::len)) {
        (None, _) => (how.into(), FADED),
        (_, None) => ("No safe way is known".into(), CORAL),
        (_, Some(0)) => ("You are there".into(), FADED),
        (_, Some(1)) => (format!("1 step{accept}"), CYAN),
        (_, Some(steps)) => (format!("{steps} steps{accept}"), CYAN),
    };
    for (text, size, rise, colour) in [(name.unwrap_or("Where to?"), 15.0, 10.0, CREAM), (&note, 14.0, -10.0, colour)] {
        let text = canvas.fitted(text, theme::body(size), room.width() - 10.0);
        canvas.place(&text, room.left_center() + vec2(GAP, -rise), Align2::LEFT_CENTER, colour);
    }
}
