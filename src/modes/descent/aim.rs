//! A cursor on the floor, to choose a target or to look about.

use egui::{Rect, vec2};

use super::details::{examined, facts};
use super::overlay::mark_cell;
use super::projection::Projection;
use super::shortcuts::PlayAction;
use super::surroundings::{placed, things_at, when};
use super::toolbar::{self, Button};
use super::ui_state::{Aim, Order, Page, Screen, UiState};
use super::ways::{nearest_known, props_in_reach};
use crate::input::{self, Action, Controls, Device};
use crate::sim::descent::{AutoAction, HERO_ID, Pos, Sight};
use crate::ui::icons::Icon;
use crate::ui::list_detail::Details;
use crate::ui::speech::sentences;
use crate::ui::theme::{CORAL, CYAN, GOLD};
use crate::ui::{Canvas, Interest};

#[derive(Clone, Copy, PartialEq)]
enum AimAction {
    Cancel,
    Next,
    Go,
    OtherView,
    Confirm,
}

/// Those that cancel, go to the next target, and accept.
fn keys(controls: &Controls, name: impl Fn(Action) -> String) -> [String; 3] {
    match controls.device {
        Device::Keyboard => ["Esc".into(), name(Action::Log), name(Action::Interact)],
        Device::Pad | Device::Touch => [Action::Wait, Action::Pack, Action::Attack].map(name),
    }
}

impl Aim {
    pub fn show(mut self, sight: &Sight, projection: &Projection, ui: &mut UiState, canvas: &mut Canvas<'_>) {
        if canvas.controls.is_hovering() {
            (self.cursor, self.is_steered) = (projection.pick(canvas.controls.mouse, sight), false);
        }
        self.draw(sight, projection, canvas);
        let key = |action: Action| canvas.controls.short_shortcut(action);
        let [cancel, next, accept] = keys(canvas.controls, key);
        let confirm = if self.command.is_some() { (Icon::Burst, "Confirm") } else { (Icon::Eye, "Details") };
        let mut buttons = vec![
            Button::new(AimAction::Cancel, Icon::Back, "Cancel", cancel),
            Button::new(AimAction::Next, Icon::Next, "Next", next),
            Button::new(AimAction::Confirm, confirm.0, confirm.1, accept),
        ];
        if self.command.is_none() {
            buttons.insert(2, Button::new(AimAction::Go, Icon::Compass, "Go there", key(Action::Explore)));
        }
        let mut chosen = toolbar::row(&buttons, canvas).or(canvas.backs_out().then_some(AimAction::Cancel));
        for command in canvas.commands() {
            chosen = chosen.or_else(|| self.handle(*command, sight, projection, ui));
        }
        if chosen == Some(AimAction::Next) {
            self.go_to_next(sight);
        }
        ui.wants_other_view |= chosen == Some(AimAction::OtherView);
        ui.screen = match (chosen, self.command.map(|command| command.aimed_at(self.cursor))) {
            (Some(AimAction::Cancel), _) => Screen::Play,
            (Some(AimAction::Go), None) => {
                nearest_known(sight, self.cursor)
                    .into_iter()
                    .for_each(|goal| ui.give(Order::Go(AutoAction::Travel(goal))));
                Screen::Play
            }
            (Some(AimAction::Confirm), None) => Screen::Page(Page::Examine(self.cursor)),
            (Some(AimAction::Confirm), Some(command)) if sight.preview(command).is_ok() => {
                ui.give(Order::Do(command));
                Screen::Play
            }
            _ => Screen::Aim(self),
        };
    }

    fn handle(
        &mut self,
        command: input::Command,
        sight: &Sight,
        projection: &Projection,
        ui: &UiState,
    ) -> Option<AimAction> {
        match (command, PlayAction::of(command)) {
            (input::Command::Step { way, .. }, _) => {
                self.cursor = Some(self.cursor + Pos::new(way.x, way.y))
                    .filter(|pos| pos.is_on_map())
                    .unwrap_or(sight.position());
                self.is_steered = true;
                None
            }
            (input::Command::Tap { secondary: true, .. }, _) => Some(AimAction::Cancel),
            // A finger's first tap only shows what would happen.
            (input::Command::Tap { at, .. }, _) => {
                let picked = projection.pick(at, sight);
                (std::mem::replace(&mut self.cursor, picked) == picked).then_some(AimAction::Confirm)
            }
            (_, Some(PlayAction::Fight | PlayAction::Interact | PlayAction::Aim | PlayAction::Ability)) => {
                Some(AimAction::Confirm)
            }
            (_, Some(PlayAction::Quickslot(slot))) => ui
                .quickslots
                .command(slot, sight)
                .is_ok_and(|its| Some(its) == self.command)
                .then_some(AimAction::Confirm),
            (_, Some(PlayAction::Open(Page::Log(_)) | PlayAction::Pack)) => Some(AimAction::Next),
            (_, Some(PlayAction::Explore)) => Some(AimAction::Go),
            (_, Some(PlayAction::OtherView)) => Some(AimAction::OtherView),
            (_, Some(PlayAction::Wait | PlayAction::Look | PlayAction::Open(Page::Orders))) => Some(AimAction::Cancel),
            _ => None,
        }
    }

    /// Through the enemies, and then the props in reach or, for a look, every known thing.
    fn go_to_next(&mut self, sight: &Sight) {
        let things = sight
            .loot()
            .into_iter()
            .map(|loot| loot.pos)
            .chain(sight.features().into_iter().map(|feature| feature.pos));
        let mut places: Vec<Pos> = sight.foes().iter().map(|foe| foe.pos).collect();
        places.extend(self.command.into_iter().flat_map(|command| props_in_reach(sight, command)));
        for pos in things.chain(sight.stairs()).filter(|_| self.command.is_none()) {
            places.extend((!places.contains(&pos)).then_some(pos));
        }
        let after = places.iter().position(|pos| *pos == self.cursor).map_or(0, |index| index + 1);
        (self.cursor, self.is_steered) = (places.get(after).or(places.first()).copied().unwrap_or(self.cursor), true);
    }

    fn details(&self, sight: &Sight) -> Details {
        let found = match self.command {
            Some(command) if !sight.is_prop(self.cursor) => sight.examine_target(command, self.cursor),
            _ => sight.examine(self.cursor).into_iter().next(),
        };
        found.as_ref().map_or_else(|| Details { heading: "Unexplored".into(), ..Details::default() }, examined)
    }

    /// What is under the cursor and where, whom a shot there would reach, and then the details.
    pub fn spoken(&self, sight: &Sight) -> String {
        let (details, things) = (self.details(sight), things_at(self.cursor, sight));
        let mut parts = vec![placed(&details.heading, self.cursor, sight)];
        match self.command.map(|command| sight.preview(command.aimed_at(self.cursor))) {
            Some(Err(why)) => parts.push(why.into()),
            Some(Ok(cells)) => {
                let reached = sight.creatures().into_iter().filter(|creature| cells.contains(&creature.pos));
                let names = Vec::from_iter(reached.map(|one| if one.id == HERO_ID { "you" } else { one.name }));
                parts.push(format!("It reaches {}", if names.is_empty() { "nobody".into() } else { names.join(", ") }));
            }
            None => {}
        }
        let warnings = sight.warnings().into_iter().filter(|warning| warning.cells.contains(&self.cursor));
        parts.extend(warnings.map(|warning| format!("{} strikes there {}", warning.name, when(&warning))));
        if sight.ground(self.cursor).is_some() {
            parts.extend((!sight.is_visible(self.cursor)).then(|| "Out of sight".into()));
            parts.extend((things != details.heading && !things.is_empty()).then(|| format!("There: {things}")));
        }
        parts.extend(details.lines.into_iter().map(|(line, _)| line));
        sentences(&parts)
    }

    pub fn instructions(&self, controls: &Controls) -> String {
        let [cancel, next, accept] = keys(controls, |action| controls.prompt(action));
        let deed = if self.command.is_some() { "to confirm" } else { "for details" };
        match controls.device {
            Device::Touch => "Steps move the cursor, and Next goes through the targets".into(),
            _ => format!("Steps move the cursor. {next} for the next target, {accept} {deed}, {cancel} to cancel"),
        }
    }

    fn draw(&self, sight: &Sight, projection: &Projection, canvas: &mut Canvas<'_>) {
        let preview = self.command.map(|command| sight.preview(command.aimed_at(self.cursor)));
        for pos in preview.iter().flatten().flatten() {
            mark_cell(*pos, CYAN.gamma_multiply(0.6), 0.25, projection, canvas);
        }
        // With no enemy in view the cursor starts on the hero, which is no mistake of the player's.
        let is_unaimed = self.cursor == sight.position() && preview.as_ref().is_some_and(Result::is_err);
        let refusal = preview.and_then(Result::err).filter(|_| !is_unaimed);
        mark_cell(self.cursor, if refusal.is_some() { CORAL } else { GOLD }, 0.12, projection, canvas);
        canvas.keep_rect_in_view(Interest::Goal, Rect::from_points(&projection.corners(self.cursor, 1.0)));

        let mut details = self.details(sight);
        if is_unaimed {
            details = facts("Choose a target", "Move the cursor to where it should land.", []);
        }
        details.lines.truncate(if canvas.layout.compact { 4 } else { 12 });
        details.lines.splice(..0, refusal.map(|why| (why.to_owned(), CORAL)));
        let (safe, bar) = (canvas.layout.safe, toolbar::area(&canvas.layout));
        let is_tall = canvas.layout.is_portrait();
        let room = if is_tall {
            vec2(safe.width(), 130.0)
        } else {
            vec2((0.3 * safe.width()).min(340.0), 0.45 * safe.height())
        };
        let size = vec2(room.x, canvas.passage_height(&details, room - vec2(24.0, 0.0)) + 16.0);
        let corner = canvas.layout.hint_corner();
        let rect = corner.align_size_within_rect(size, if is_tall { safe.with_max_y(bar.top() - 6.0) } else { safe });
        canvas.text_panel("target", rect, |canvas| {
            canvas.panel(rect, 12.0);
            canvas.passage(&details, rect.shrink2(vec2(12.0, 8.0)).with_max_y(rect.top() + 8.0 + room.y));
        });
    }
}
