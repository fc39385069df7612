//! Tells a screen reader what each order led to: the log, wounds, danger, enemies, finds, and the lie of the land.
//!
//! It waits for a walk or a rest to end, and says only what has changed, with what is most urgent first.

use super::landmarks;
use super::states;
use super::surroundings::{self, bearing, placed, things_at};
use super::ui_state::{Screen, UiState};
use crate::input::{Action, Controls, Device};
use crate::sim::descent::{Line, Phase, Pos, Sight};
use crate::ui::Canvas;
use crate::ui::speech::sentences;

const MOST_LINES: usize = 12;
const MOST_FINDS: usize = 4;

/// The run as it was when the player was last told of it.
#[derive(Clone)]
struct Told {
    depth: u8,
    log: Vec<Line>,
    position: Pos,
    hp: i32,
    /// It lags while the hero heals slowly.
    hp_spoken: i32,
    had_foes: bool,
    is_ability_ready: bool,
    landmarks: Vec<Pos>,
    states: Vec<String>,
    underfoot: String,
    ways: String,
}

#[derive(Clone, Default)]
pub struct Commentary {
    /// The run has taken a step since the player was last told of it.
    pub is_due: bool,
    told: Option<Told>,
    cursor: Option<Pos>,
}

impl Told {
    fn of(sight: &Sight) -> Self {
        let hero = sight.hero();
        Self {
            depth: sight.depth(),
            log: sight.log().into(),
            position: sight.position(),
            hp: hero.body.hp,
            hp_spoken: hero.body.hp,
            had_foes: !sight.foes().is_empty(),
            is_ability_ready: hero.cooldown == 0,
            landmarks: landmarks::all(sight).iter().map(|landmark| landmark.pos).collect(),
            states: states::all(sight).into_iter().map(|state| state.text).collect(),
            underfoot: things_at(sight.position(), sight),
            ways: surroundings::ways(sight),
        }
    }
}

/// The log drops lines from its start, and counts a repeat on its last line, so the two must be lined up.
fn new_lines<'a>(before: &[Line], now: &'a [Line]) -> &'a [Line] {
    let Some((last, earlier)) = before.split_last() else { return now };
    let mut overlaps = (0..=earlier.len()).map(|dropped| &earlier[dropped..]);
    let kept =
        overlaps.find(|kept| now.starts_with(kept) && now.get(kept.len()).is_some_and(|line| line.text == last.text));
    kept.map_or(now, |kept| &now[kept.len() + usize::from(now[kept.len()] == *last)..])
}

fn lines(lines: &[Line]) -> String {
    sentences(&Vec::from_iter(lines[lines.len().saturating_sub(MOST_LINES)..].iter().map(|line| line.text.as_str())))
}

fn finds(known: &[Pos], sight: &Sight) -> String {
    let finds = landmarks::all(sight).into_iter().filter(|landmark| !known.contains(&landmark.pos));
    let finds = Vec::from_iter(finds.take(MOST_FINDS).map(|find| placed(&find.name, find.pos, sight)));
    if finds.is_empty() { String::new() } else { format!("You see: {}", sentences(&finds)) }
}

fn how_to_ask(controls: &Controls) -> String {
    let [in_view, look, map, orders] =
        [Action::InView, Action::Look, Action::Map, Action::Orders].map(|action| controls.prompt(action));
    match controls.device {
        Device::Keyboard => {
            format!("Press {in_view} to hear where you are, {look} to look round, and {map} for the map")
        }
        Device::Pad => format!("Press {look} to look round. {orders} lists In view, which tells where you are"),
        Device::Touch => "In view tells where you are. Each step is a button, after the others".into(),
    }
}

/// A walk is told as where it ended. Slow healing is told only now and then.
fn changes(before: &Told, now: &mut Told, sight: &Sight) -> String {
    let max_hp = sight.hero().body.max_hp;
    let tells_health =
        now.hp < before.hp || 8 * (now.hp - before.hp_spoken) >= max_hp || (before.hp < now.hp && now.hp == max_hp);
    now.hp_spoken = if tells_health { now.hp } else { before.hp_spoken };
    // A count of turns that runs down is no news.
    let wording = |state: &str| state.replace(|letter: char| letter.is_ascii_digit(), "");
    // The floor's event only comes back to the HUD after each fight.
    let states = now.states.iter().filter(|state| sight.floor_event().is_none_or(|event| event.name != **state));
    let gained = states.filter(|state| before.states.iter().all(|old| wording(old) != wording(state)));
    let parts = [
        (true, lines(new_lines(&before.log, &now.log))),
        (tells_health, surroundings::health(sight)),
        (true, surroundings::danger(sight)),
        (true, sentences(&Vec::from_iter(gained.map(String::as_str)))),
        (now.position != before.position, format!("Moved {}", bearing(before.position, now.position))),
        (true, surroundings::foes(sight)),
        (before.had_foes && !now.had_foes, "No enemy is in view".into()),
        (true, finds(&before.landmarks, sight)),
        (now.underfoot != before.underfoot, format!("Underfoot: {}", now.underfoot)),
        (now.ways != before.ways, now.ways.clone()),
        (now.is_ability_ready && !before.is_ability_ready, surroundings::ability(sight)),
    ];
    sentences(&parts.map(|(is_news, words)| if is_news { words } else { String::new() }))
}

impl Commentary {
    pub fn speak(&mut self, sight: &Sight, ui: &mut UiState, canvas: &Canvas<'_>) {
        if !canvas.is_heard || sight.phase() == Phase::Creating {
            (self.told, self.cursor, ui.unspoken, ui.bumped) = Default::default();
            return;
        }
        // A walk ends by itself at a prompt or a death.
        if !ui.is_idle() && sight.phase() == Phase::Delving && !sight.is_prompting() {
            return;
        }
        let mut parts = Vec::new();
        if let Some(pos) = ui.bumped.take().filter(|pos| sight.ground(*pos).is_some_and(|is| !is.tile.is_walkable())) {
            parts.push(placed(&things_at(pos, sight), pos, sight));
        }
        if std::mem::take(&mut self.is_due) || self.told.is_none() {
            parts.push(self.report(sight, canvas.controls));
        }
        parts.push(std::mem::take(&mut ui.unspoken));
        let aim = if let Screen::Aim(aim) = ui.screen { Some(aim) } else { None };
        match (aim, std::mem::replace(&mut self.cursor, aim.map(|aim| aim.cursor))) {
            (Some(aim), None) => {
                let verb = if aim.command.is_some() { "Aiming" } else { "Looking" };
                parts.extend([verb.into(), aim.spoken(sight), aim.instructions(canvas.controls)]);
            }
            (Some(aim), Some(cursor)) if aim.cursor != cursor => parts.push(aim.spoken(sight)),
            (None, Some(_)) if ui.screen == Screen::Play && parts.iter().all(String::is_empty) => {
                parts.push("Cancelled".into())
            }
            _ => {}
        }
        canvas.answer(sentences(&parts));
    }

    fn report(&mut self, sight: &Sight, controls: &Controls) -> String {
        let (before, mut now) = (self.told.take(), Told::of(sight));
        let words = match before {
            Some(before) if sight.phase() != Phase::Delving => lines(new_lines(&before.log, &now.log)),
            Some(before) if before.depth == now.depth => {
                Some(changes(&before, &mut now, sight)).filter(|words| !words.is_empty()).unwrap_or("Done".into())
            }
            _ if sight.phase() != Phase::Delving => String::new(),
            before => sentences(&[
                before.as_ref().map_or(String::new(), |before| lines(new_lines(&before.log, &now.log))),
                format!("Floor {}, {}", now.depth, sight.biome().name),
                surroundings::foes(sight),
                surroundings::survey(sight),
                finds(&Vec::from_iter(sight.stairs()), sight),
                if before.is_none() { how_to_ask(controls) } else { String::new() },
            ]),
        };
        self.told = Some(now);
        words
    }
}

#[test]
fn new_lines_are_found_after_a_repeat_and_in_a_full_log() {
    let log = |lines: &[(&str, u8)]| {
        Vec::from_iter(lines.iter().map(|(text, count)| Line {
            text: text.to_string(),
            count: *count,
            ..Line::default()
        }))
    };
    let before = log(&[("a", 1), ("b", 1), ("a", 1)]);
    for (now, new) in [
        (log(&[("a", 1), ("b", 1), ("a", 1)]), ""),
        (log(&[("a", 1), ("b", 1), ("a", 2), ("b", 1)]), "a. b."),
        (log(&[("b", 1), ("a", 1), ("c", 1)]), "c."),
        (log(&[("c", 1), ("d", 1)]), "c. d."),
    ] {
        assert_eq!(lines(new_lines(&before, &now)), new);
    }
}
