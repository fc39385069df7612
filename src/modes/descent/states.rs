//! What the HUD says of the hero besides their health: a song or a form, statuses, and what they hold. And a word on an enemy.

use egui::Color32;

use super::ui_colour;
use crate::sim::descent::content::Stance;
use crate::sim::descent::{Attitude, CreatureView, HeroView, MAX_STILL_TURNS, Sight};
use crate::ui::theme::{CORAL, CYAN, FADED, GOLD, GREEN};

pub struct State {
    pub text: String,
    pub colour: Color32,
    /// How much there is of something that builds up or wears away, and the most that there can be.
    pub meter: Option<[i32; 2]>,
}

fn plain(text: String, colour: Color32) -> State {
    State { text, colour, meter: None }
}

fn of_stance(stance: &Stance, hero: &HeroView) -> State {
    let HeroView { stacks, max_stacks, barrier, max_barrier, stance_turns, .. } = *hero;
    let (text, meter) = if stance.is_song() {
        (format!("{}  ·  {stacks} of {max_stacks} verses", stance.name), [stacks.into(), max_stacks.into()])
    } else {
        let turns = if stance_turns == 1 { "last turn".into() } else { format!("{stance_turns} turns") };
        (format!("{}  ·  hide {barrier}  ·  {turns}", stance.name), [barrier, max_barrier])
    };
    State { text, colour: ui_colour(stance.colour), meter: Some(meter) }
}

/// What changes from turn to turn comes first. The floor's event, which never does, makes way for a fight.
pub fn all(sight: &Sight) -> Vec<State> {
    let hero = sight.hero();
    let mut states = Vec::from_iter(hero.stance.map(|stance| of_stance(stance, &hero)));
    states.extend(hero.still_turns.map(|turns| State {
        text: format!("Standing firm  ·  {turns} of {MAX_STILL_TURNS}"),
        colour: if turns > 0 { ui_colour(hero.class.colour) } else { FADED },
        meter: Some([turns.into(), MAX_STILL_TURNS.into()]),
    }));
    states.extend(hero.is_hidden.then(|| plain("Hidden".into(), GREEN)));
    states.extend(hero.body.statuses.iter().map(|(status, turns)| {
        let status = &sight.tables()[status];
        plain(format!("{} {turns}", status.adjective()), ui_colour(status.colour))
    }));
    states.extend((hero.streak >= 2).then(|| plain(format!("Streak ×{}", hero.streak), GOLD)));
    states.extend((hero.keys > 0).then(|| plain(format!("Key ×{}", hero.keys), GOLD)));
    states
        .extend(sight.floor_event().filter(|_| sight.foes().is_empty()).map(|event| plain(event.name.clone(), FADED)));
    states.extend((hero.rank > 0).then(|| plain(format!("Rank {}", hero.rank), FADED)));
    states
}

/// The one word that matters most about an enemy just now.
pub fn of_foe(foe: &CreatureView, sight: &Sight) -> (&'static str, Color32) {
    let status = foe.statuses.iter().map(|(status, _)| &sight.tables()[status]).next();
    match (foe.attitude, status) {
        _ if sight.warnings().iter().any(|warning| warning.id == foe.id) => ("winding up", CORAL),
        _ if foe.is_staggered => ("staggered", CYAN),
        (Attitude::Asleep, _) => ("asleep", CYAN),
        (Attitude::Wandering, _) => ("unaware", CYAN),
        (Attitude::Fleeing, _) => ("fleeing", CYAN),
        _ if foe.is_shielded => ("shielded", CYAN),
        (_, Some(status)) => (status.adjective(), ui_colour(status.colour)),
        _ => ("hunting", FADED),
    }
}
