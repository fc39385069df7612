//! The home screen: the name over a living scene, a card for each mode, and the way to everything else.

use egui::{Align2, Color32, Rect, Vec2, pos2, vec2};

use super::history::{place, place_and_score, way_back};
use super::{Context, Page, UiAction};
use crate::ruleset::{RULESETS, Ruleset};
use crate::store::{Record, Unfinished};
use crate::ui::theme::{self, CREAM, GOLD, INK, ORANGE};
use crate::ui::{Canvas, Layout, ModeCard};

pub const NAME: &str = "ASHEN DELVE";
const TAGLINE: &str = "Three ways down. Every run a replay.";
const BUTTON_HEIGHT: f32 = 46.0;
/// After so many runs of the first mode, a player who has tried no other is taken not to want to.
const RUNS_WITH_INVITATION: usize = 3;

/// Where everything goes.
struct Plan {
    name: Rect,
    has_tagline: bool,
    /// Continue, each mode's card, and then the small buttons.
    items: Vec<Rect>,
}

/// Equal cells, with gaps between them.
fn cells(area: Rect, [columns, rows]: [usize; 2], gap: f32) -> impl Iterator<Item = Rect> {
    let stride = (area.size() + Vec2::splat(gap)) / vec2(columns as f32, rows as f32);
    let corner = move |index: usize| area.min + stride * vec2((index % columns) as f32, (index / columns) as f32);
    (0..columns * rows).map(move |index| Rect::from_min_size(corner(index), stride - Vec2::splat(gap)))
}

/// A row of buttons, each as wide as its label asks.
fn shares(row: Rect, labels: &[&str], gap: f32) -> Vec<Rect> {
    let weight = |label: &&str| label.len() as f32 + row.width() / 80.0;
    let (unit, mut left) = ((row.width() + gap) / labels.iter().map(weight).sum::<f32>(), row.left());
    let mut place = |width: f32| {
        left += width;
        Rect::from_x_y_ranges(left - width..=left - gap, row.y_range())
    };
    labels.iter().map(|label| place(unit * weight(label))).collect()
}

impl Plan {
    /// From the foot up, so that whatever height is spare shows the scene.
    fn new(layout: &Layout, labels: &[&str]) -> Self {
        let (is_tall, gap) = (layout.is_portrait(), if layout.compact { 7.0 } else { 16.0 });
        let widest = if is_tall { 560.0 } else { 1080.0 };
        let mut free =
            Align2::CENTER_TOP.align_size_within_rect(layout.safe.size().min(vec2(widest, f32::MAX)), layout.safe);
        let (whole, is_short) = (free, free.height() < 480.0);
        let mut take = |height: f32| {
            let taken = free.with_min_y(free.bottom() - height);
            free.max.y = taken.top() - gap;
            taken
        };
        let rows = if is_tall { 2 } else { 1 };
        let small = cells(take((BUTTON_HEIGHT + gap) * rows as f32 - gap), [1, rows], gap);
        let small =
            small.zip(labels.chunks(labels.len().div_ceil(rows))).flat_map(|(row, labels)| shares(row, labels, gap));
        let count = RULESETS.len();
        let cards = match is_tall {
            true => {
                cells(take(((0.13 * whole.height()).clamp(74.0, 98.0) + gap) * count as f32 - gap), [1, count], gap)
            }
            false => cells(take((0.36 * whole.height()).clamp(128.0, 250.0)), [count, 1], gap),
        };
        let first = take(if is_short || is_tall { BUTTON_HEIGHT } else { 58.0 });
        let first = if is_tall { first } else { first.with_max_x(first.left() + (first.width() + gap) / 3.0 - gap) };
        let name = match is_tall {
            true => free.with_max_y(free.top() + free.height().min(0.16 * whole.width())),
            false => free.with_max_x(free.left() + 0.56 * free.width()),
        };
        let items = std::iter::once(first).chain(cards).chain(small).collect();
        Self { name, has_tagline: !is_tall && name.height() > 110.0, items }
    }
}

fn progress(mode: Ruleset, unfinished: Unfinished<'_>) -> String {
    let profile = unfinished.profile;
    let suspended = unfinished.suspended.iter().find(|(_, run)| run.mode == mode.name);
    let best = profile.editions(mode.name).find_map(|rules| profile.deepest(mode.name, rules));
    match (suspended, best, profile.runs.values().filter(|run| run.mode == mode.name).count()) {
        (Some((_, run)), ..) => format!("Under way: {}", reach(run)),
        (_, Some((_, run)), _) => format!("Best: {}", reach(run)),
        (_, _, 0) => "Not yet played".into(),
        (_, _, 1) => "1 run".into(),
        (_, _, runs) => format!("{runs} runs"),
    }
}

/// A place's name leaves no room for a score.
fn reach(run: &Record) -> String {
    place(run).unwrap_or_else(|| place_and_score(run))
}

fn card(mode: Ruleset, progress: String) -> ModeCard {
    ModeCard { name: mode.name, title: mode.about.title, blurb: mode.about.blurb, progress }
}

/// For the end of a run: the other modes, while the player is new and has tried only the first.
pub fn untried_modes(on_screen: Ruleset, unfinished: Unfinished<'_>) -> Vec<ModeCard> {
    let (first, runs) = (RULESETS[0].name, &unfinished.profile.runs);
    let is_new = runs.len() <= RUNS_WITH_INVITATION
        && runs.values().chain(unfinished.suspended.iter().map(|(_, run)| run)).all(|run| run.mode == first);
    RULESETS[1..].iter().filter(|_| is_new && on_screen.name == first).map(|mode| card(*mode, String::new())).collect()
}

pub fn show(context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let is_played = |mode: &Ruleset| context.profile.result(context.profile.board(*mode, context.today)).is_some();
    let dailies =
        format!("Dailies {}/{}", Ruleset::with_dailies().filter(is_played).count(), Ruleset::with_dailies().count());
    let pages = [
        (&*dailies, Page::Daily),
        ("History", Page::History),
        ("Achievements", Page::Progress),
        ("Mods", Page::Mods),
        ("Options", Page::Options),
    ];
    let mut buttons = Vec::from(pages.map(|(label, page)| (label, UiAction::Open(page))));
    buttons.extend(context.capabilities.quit.then_some(("Quit", UiAction::Quit)));
    let left = context.playing.and_then(|playing| context.unfinished.left_for(playing, context.mode.name));
    let left = left.map(|(id, record)| (way_back(record), UiAction::Resume(id)));
    let first = match (context.playing, &left) {
        (Some(_), _) if context.is_over => ("New run", UiAction::NewRun),
        (_, Some((label, action))) if !context.has_begun => (label.as_str(), *action),
        (Some(_), _) if !context.has_begun => ("Play", UiAction::CloseMenus),
        _ => ("Continue", UiAction::CloseMenus),
    };

    let plan = Plan::new(&canvas.layout, &Vec::from_iter(buttons.iter().map(|(label, _)| *label)));
    canvas.zones.buttons.clear();
    let modal = canvas.bare_modal("home", canvas.layout.safe);
    let (screen, cards_top) = (canvas.layout.screen, plan.items[1].top());
    canvas.fill_downward(screen.with_min_y(cards_top - 90.0), 0.0, [Color32::TRANSPARENT, INK.gamma_multiply(0.9)]);
    let choice = canvas.choose(&plan.items, false);
    canvas.faded(modal.shown, |canvas| {
        show_name(&plan, canvas);
        for (index, rect) in plan.items.iter().enumerate() {
            let lit = canvas.emphasis(index, index == choice.focus);
            match index.checked_sub(1).map(|place| RULESETS.get(place).ok_or_else(|| place - RULESETS.len())) {
                None => canvas.button_face(first.0, *rect, lit),
                Some(Ok(mode)) => canvas.mode_card(&card(*mode, progress(*mode, context.unfinished)), *rect, lit),
                Some(Err(place)) => canvas.button_face(buttons[place].0, *rect, lit),
            }
        }
    });
    let modes = RULESETS.iter().map(|mode| UiAction::Enter(mode.name));
    std::iter::once(first.1).chain(modes).chain(buttons.iter().map(|(_, action)| *action)).nth(choice.picked?)
}

fn show_name(plan: &Plan, canvas: &Canvas<'_>) {
    let room = plan.name;
    let size = (room.width() / 8.2).min(room.height() * if plan.has_tagline { 0.5 } else { 0.72 }).round();
    let name = canvas.fitted(NAME, theme::title(size), room.width());
    let height = name.size().y + if plan.has_tagline { 36.0 } else { 0.0 };
    let x = if canvas.layout.is_portrait() { room.center().x } else { room.left() + 4.0 + name.size().x / 2.0 };
    let top = pos2(x, room.center().y - height / 2.0);
    // A shade and an ember's glow lift it off whatever the scene has there.
    let shade = [0.62, 0.45, 0.15, 0.0].map(|strength| INK.gamma_multiply(strength));
    canvas.radial(top + vec2(0.0, height / 2.0), 0.75 * name.size().x, Vec2::ZERO, &shade);
    let corner = top - vec2(name.size().x / 2.0, 0.0);
    canvas.painter.galley(corner + vec2(0.0, 0.05 * size), name.clone(), ORANGE.gamma_multiply(0.75));
    let foot = canvas.place(&name, top, Align2::CENTER_TOP, GOLD).center_bottom();
    canvas.flourish(foot - vec2(0.0, 0.08 * size), name.size().x / 2.0);
    if plan.has_tagline {
        canvas.text(TAGLINE, theme::body(21.0), foot + vec2(0.0, 6.0), Align2::CENTER_TOP, CREAM);
    }
}
