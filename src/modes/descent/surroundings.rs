//! What the hero knows of the floor round them, in words for a player who cannot see it.

use super::states;
use crate::sim::descent::{Cover, CreatureView, Pos, Sight, Tile, Warning, capitalised, is_safe};
use crate::ui::speech::{COMPASS, sentences};

/// After these, enemies are only counted.
const MOST_FOES_NAMED: usize = 3;

/// As "north-east" for one step, and "3 north 2 east" for more.
pub fn bearing(from: Pos, to: Pos) -> String {
    let offset = from.offset_to(to);
    if let Some((name, _)) = COMPASS.iter().find(|(_, [x, y])| Pos::new(*x, *y) == offset) {
        return name.to_string();
    }
    let legs = [(-offset.y, "north"), (offset.y, "south"), (offset.x, "east"), (-offset.x, "west")];
    let legs = Vec::from_iter(legs.iter().filter(|(cells, _)| *cells > 0).map(|(cells, way)| format!("{cells} {way}")));
    if legs.is_empty() { "here".into() } else { legs.join(" ") }
}

pub fn placed(name: &str, pos: Pos, sight: &Sight) -> String {
    format!("{name}, {}", bearing(sight.position(), pos))
}

/// The steps whose cells pass a test.
fn steps(sight: &Sight, passes: &dyn Fn(Pos) -> bool) -> Vec<&'static str> {
    COMPASS.iter().filter(|(_, [x, y])| passes(sight.position() + Pos::new(*x, *y))).map(|(name, _)| *name).collect()
}

/// The names of all that lies on a cell, under any creature there.
pub fn things_at(pos: Pos, sight: &Sight) -> String {
    let things = sight.examine(pos).into_iter().skip(sight.creature_at(pos).is_some().into());
    Vec::from_iter(things.map(|thing| thing.title)).join(", ")
}

pub fn health(sight: &Sight) -> String {
    let body = sight.hero().body;
    format!(
        "{} {} of {}",
        if 3 * body.hp <= body.max_hp { "Low health," } else { "Health" },
        body.hp.max(0),
        body.max_hp
    )
}

/// Whichever list is the shorter: the ways that are open, or those that are not.
pub fn ways(sight: &Sight) -> String {
    let is_open = |pos: Pos| sight.ground(pos).is_some_and(|ground| ground.tile.is_walkable());
    match (steps(sight, &is_open), steps(sight, &|pos| !is_open(pos))) {
        (_, blocked) if blocked.is_empty() => "Open all round".into(),
        (open, _) if open.is_empty() => "No way is open".into(),
        (open, blocked) if open.len() <= blocked.len() => format!("Open: {}", open.join(", ")),
        (_, blocked) => format!("Blocked: {}", blocked.join(", ")),
    }
}

fn hazard_at(pos: Pos, sight: &Sight) -> Option<&'static str> {
    let ground = sight.ground(pos)?;
    match (ground.cover, ground.trap, ground.tile) {
        (Some(Cover::Fire), ..) => Some("fire"),
        (Some(Cover::Gas), ..) => Some("gas"),
        (_, Some(trap), _) => Some(&sight.tables()[trap].name),
        (Some(Cover::Web), ..) => Some("web"),
        (.., Tile::Chasm) => Some("chasm"),
        (.., Tile::Rift) => Some("rift"),
        _ => None,
    }
}

pub fn when(warning: &Warning) -> String {
    if warning.turns <= 1 { "after this turn".into() } else { format!("in {} turns", warning.turns) }
}

/// What threatens the hero's own cell and where to step, and then what lies in wait beside it.
pub fn danger(sight: &Sight) -> String {
    let (hero, warnings, mut parts) = (sight.position(), sight.warnings(), Vec::new());
    let over_hero = warnings.iter().filter(|warning| warning.cells.contains(&hero));
    parts.extend(over_hero.map(|warning| format!("Danger: {} strikes your cell {}", warning.name, when(warning))));
    if sight.ground(hero).is_some_and(|ground| ground.is_hazard()) {
        parts.extend(hazard_at(hero, sight).map(|hazard| format!("Danger: you are in {hazard}")));
    }
    parts.dedup();
    if !parts.is_empty() {
        let is_warned = |pos: Pos| warnings.iter().any(|warning| warning.cells.contains(&pos));
        let safe = steps(sight, &|pos| is_safe(sight, pos) && !is_warned(pos) && sight.creature_at(pos).is_none());
        parts.push(if safe.is_empty() { "No step is safe".into() } else { format!("Safe steps: {}", safe.join(", ")) });
        return sentences(&parts);
    }
    for warning in &warnings {
        let struck = steps(sight, &|pos| warning.cells.contains(&pos));
        let struck = if struck.is_empty() { "away from you".into() } else { struck.join(", ") };
        parts.push(format!("{} strikes {struck}, {}", warning.name, when(warning)));
    }
    let mut hazards = Vec::new();
    for hazard in hero.neighbours().into_iter().filter_map(|pos| hazard_at(pos, sight)) {
        hazards.extend((!hazards.contains(&hazard)).then_some(hazard));
    }
    for hazard in hazards {
        let ways = steps(sight, &|pos| hazard_at(pos, sight) == Some(hazard));
        parts.push(format!("Beware, {hazard}: {}", ways.join(", ")));
    }
    sentences(&parts)
}

fn foe(foe: &CreatureView, sight: &Sight) -> String {
    let name = capitalised(format!("{}{}", if foe.is_champion { "champion " } else { "" }, foe.name));
    let nearness = if foe.pos.distance(sight.position()) == 1 { " beside you" } else { "" };
    let (state, _) = states::of_foe(foe, sight);
    format!("{}, {state}, {} of {}", placed(&(name + nearness), foe.pos, sight), foe.hp, foe.max_hp)
}

/// Nearest first. It is empty with none in view.
pub fn foes(sight: &Sight) -> String {
    let foes = sight.foes();
    let mut parts = Vec::from_iter(foes.iter().take(MOST_FOES_NAMED).map(|seen| foe(seen, sight)));
    parts.extend((foes.len() > MOST_FOES_NAMED).then(|| format!("And {} more", foes.len() - MOST_FOES_NAMED)));
    sentences(&parts)
}

pub fn ability(sight: &Sight) -> String {
    let (hero, name) = (sight.hero(), &sight.hero().class.ability.name);
    match (hero.cooldown, hero.casts_left) {
        (_, Some(0)) => format!("{name} is spent"),
        (0, _) => format!("{name} is ready"),
        (1, _) => format!("{name} is ready next turn"),
        (turns, _) => format!("{name} is ready in {turns} turns"),
    }
}

/// All that the HUD and a glance would tell, but for the enemies.
pub fn survey(sight: &Sight) -> String {
    let hero = sight.hero();
    let stairs = if sight.are_stairs_sealed() { "Sealed stairs" } else { "Stairs" };
    let mut parts = vec![health(sight), danger(sight)];
    parts.extend(states::all(sight).into_iter().map(|state| state.text));
    parts.extend([
        format!("Underfoot: {}", things_at(sight.position(), sight)),
        ways(sight),
        sight.stairs().map_or("You have not found the stairs".into(), |pos| placed(stairs, pos, sight)),
        ability(sight),
        format!("Floor {}, level {}, {} gold", sight.depth(), hero.level, hero.gold),
    ]);
    sentences(&parts)
}
