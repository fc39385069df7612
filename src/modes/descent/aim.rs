//! A cursor on the floor, to choose a target or to look about.

use egui::vec2;

use super::desk::{Desk, Order, Screen};
use super::lens::Lens;
use super::marks::mark_cell;
use super::orders::{Ask, nearest_known};
use super::pages::{Page, examined, facts};
use super::toolbar;
use crate::input::{self, Device};
use crate::sim::descent::{Command, Errand, Pos, Sight};
use crate::ui::Canvas;
use crate::ui::icons::Icon;
use crate::ui::list_detail::Details;
use crate::ui::theme::{CORAL, CYAN, GOLD};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// What is being aimed, or none for a look.
    pub command: Option<Command>,
    pub cursor: Pos,
    /// By keys or a pad. The view must not slide under a pointer.
    pub is_steered: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Say {
    Cancel,
    Next,
    Go,
    OtherView,
    Confirm,
}

impl Aim {
    /// On the nearest enemy, if there is one.
    pub fn new(command: Option<Command>, sight: &Sight) -> Self {
        Self { command, cursor: sight.foes().first().map_or(sight.position(), |foe| foe.pos), is_steered: false }
    }

    /// Asks for a target if the command needs one, and otherwise gives it.
    pub fn or_do(command: Command, sight: &Sight, desk: &mut Desk) {
        let hero = sight.hero();
        let is_hindered = matches!(command, Command::Ability(_)) && (hero.cooldown > 0 || hero.casts_left == Some(0));
        if sight.range_of(command).is_some() && !is_hindered {
            desk.screen = Screen::Aim(Self::new(Some(command), sight));
        } else {
            desk.screen = Screen::Play;
            desk.give(Order::Do(command));
        }
    }

    pub fn show(mut self, sight: &Sight, lens: &Lens, desk: &mut Desk, canvas: &mut Canvas<'_>) {
        canvas.zones.grid = true;
        if canvas.controls.is_hovering() {
            (self.cursor, self.is_steered) = (lens.pick(canvas.controls.mouse, sight), false);
        }
        self.draw(sight, lens, canvas);
        let keys = match canvas.controls.device {
            Device::Keyboard => ["Esc", "Tab", "Enter", "O"],
            Device::Pad => ["B", "Y", "A", "RB"],
            Device::Touch => [""; 4],
        };
        let confirm = if self.command.is_some() { (Icon::Burst, "Confirm") } else { (Icon::Eye, "Details") };
        let mut buttons = vec![
            (Say::Cancel, Icon::Back, "Cancel", keys[0].into()),
            (Say::Next, Icon::Next, "Next", keys[1].into()),
            (Say::Confirm, confirm.0, confirm.1, keys[2].into()),
        ];
        if self.command.is_none() {
            buttons.insert(2, (Say::Go, Icon::Compass, "Go there", keys[3].into()));
        }
        let mut said = toolbar::row(&buttons, canvas).or(canvas.backs_out().then_some(Say::Cancel));
        for command in canvas.commands() {
            said = said.or_else(|| self.obey(*command, sight, lens, canvas));
        }
        if said == Some(Say::Next) {
            self.go_to_next(sight);
        }
        desk.wants_other_view |= said == Some(Say::OtherView);
        desk.screen = match (said, self.command.map(|command| command.aimed_at(self.cursor))) {
            (Some(Say::Cancel), _) => Screen::Play,
            (Some(Say::Go), None) => {
                nearest_known(sight, self.cursor)
                    .into_iter()
                    .for_each(|goal| desk.give(Order::Go(Errand::Travel(goal))));
                Screen::Play
            }
            (Some(Say::Confirm), None) => Screen::Page(Page::Examine(self.cursor)),
            (Some(Say::Confirm), Some(command)) if sight.preview(command).is_ok() => {
                desk.give(Order::Do(command));
                Screen::Play
            }
            _ => Screen::Aim(self),
        };
    }

    fn obey(&mut self, command: input::Command, sight: &Sight, lens: &Lens, canvas: &Canvas<'_>) -> Option<Say> {
        match (command, Ask::of(command, canvas)) {
            (input::Command::Step { way, .. }, _) => {
                self.cursor = Some(self.cursor + Pos::new(way.x, way.y))
                    .filter(|pos| pos.is_on_map())
                    .unwrap_or(sight.position());
                self.is_steered = true;
                None
            }
            (input::Command::Tap { secondary: true, .. }, _) => Some(Say::Cancel),
            // A finger's first tap only shows what would happen.
            (input::Command::Tap { at, .. }, _) => {
                let picked = lens.pick(at, sight);
                (std::mem::replace(&mut self.cursor, picked) == picked).then_some(Say::Confirm)
            }
            (_, Some(Ask::Fight | Ask::Interact | Ask::Aim | Ask::Ability)) => Some(Say::Confirm),
            (_, Some(Ask::Open(Page::Log(_)) | Ask::Pack)) => Some(Say::Next),
            (_, Some(Ask::Explore)) => Some(Say::Go),
            (_, Some(Ask::OtherView)) => Some(Say::OtherView),
            (_, Some(Ask::Wait | Ask::Look | Ask::Open(Page::Orders))) => Some(Say::Cancel),
            _ => None,
        }
    }

    /// Through the enemies, and for a look through every known thing too.
    fn go_to_next(&mut self, sight: &Sight) {
        let things = sight
            .loot()
            .into_iter()
            .map(|loot| loot.pos)
            .chain(sight.features().into_iter().map(|feature| feature.pos));
        let mut places: Vec<Pos> = sight.foes().iter().map(|foe| foe.pos).collect();
        for pos in things.chain(sight.stairs()).filter(|_| self.command.is_none()) {
            places.extend((!places.contains(&pos)).then_some(pos));
        }
        let after = places.iter().position(|pos| *pos == self.cursor).map_or(0, |index| index + 1);
        (self.cursor, self.is_steered) = (places.get(after).or(places.first()).copied().unwrap_or(self.cursor), true);
    }

    fn draw(&self, sight: &Sight, lens: &Lens, canvas: &Canvas<'_>) {
        let preview = self.command.map(|command| sight.preview(command.aimed_at(self.cursor)));
        for pos in preview.iter().flatten().flatten() {
            mark_cell(*pos, CYAN.gamma_multiply(0.6), 0.25, lens, canvas);
        }
        // With no enemy in view the cursor starts on the hero, which is no mistake of the player's.
        let is_unaimed = self.cursor == sight.position() && preview.as_ref().is_some_and(Result::is_err);
        let refusal = preview.and_then(Result::err).filter(|_| !is_unaimed);
        mark_cell(self.cursor, if refusal.is_some() { CORAL } else { GOLD }, 0.12, lens, canvas);

        let mut details = sight
            .examine(self.cursor)
            .first()
            .map_or_else(|| Details { heading: "Unexplored".into(), ..Details::default() }, examined);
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
        canvas.panel(rect, 12.0);
        canvas.passage(&details, rect.shrink2(vec2(12.0, 8.0)).with_max_y(rect.top() + 8.0 + room.y));
    }
}
