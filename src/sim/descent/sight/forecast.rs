//! What an aimed command would do to whoever it strikes.

use super::{Examination, Sight};
use crate::sim::descent::content::{Effect, Rank, Trait};
use crate::sim::descent::creature::HERO;
use crate::sim::descent::dice::share;
use crate::sim::descent::events::capitalised;
use crate::sim::descent::grid::Pos;
use crate::sim::descent::{Command, Odds};

/// Against one enemy, after its armour, ward, shield and immunities.
#[derive(Debug, Default)]
pub struct Forecast {
    /// Each blow or spell, in the order that they land.
    pub damage: Vec<Odds>,
    /// The rest of what happens to it, or fails to.
    pub effects: Vec<String>,
}

impl Forecast {
    fn facts(self) -> impl Iterator<Item = String> {
        let damage = self.damage.into_iter().map(|Odds { hit_percent, least, most }| {
            let amount = if least == most { least.to_string() } else { format!("{least}–{most}") };
            match hit_percent {
                100 => format!("this hits it for {amount}"),
                _ => format!("this hits it {hit_percent}% of the time, for {amount}"),
            }
        });
        damage.chain(self.effects)
    }
}

impl Sight<'_> {
    /// None unless the command has a power, and an enemy is known to be on the cell.
    pub fn forecast(&self, command: Command, pos: Pos) -> Option<Forecast> {
        let who = self.known_occupant(pos).filter(|who| self.creature(*who).is_foe())?;
        let (run, mut forecast) = (self.run, Forecast::default());
        let certain = |damage: i32| Odds { hit_percent: 100, least: damage, most: damage };
        for effect in &self.power_of(command)?.effects {
            match *effect {
                Effect::Strike(percent) => {
                    let odds = run.odds(HERO, who, percent);
                    let [least, most] = [odds.least, odds.most].map(|damage| run.past_shield(who, damage));
                    forecast.damage.push(Odds { least, most, ..odds });
                }
                Effect::Shock(_) if run.trait_of(who, Trait::Insulated) > 0 => {
                    forecast.effects.push("lightning does not harm it".into())
                }
                Effect::Magic(percent) | Effect::Shock(percent) => {
                    forecast.damage.push(certain(run.past_ward(who, share(run.magic_of(HERO), percent))))
                }
                Effect::Harm(percent) => {
                    forecast.damage.push(certain(share(run.floor.creatures[who].max_hp, percent).max(1)))
                }
                _ => forecast.effects.extend(self.describe_against(effect, who)),
            }
        }
        Some(forecast)
    }

    /// None for an effect that means something only to the hero.
    fn describe_against(&self, effect: &Effect, who: usize) -> Option<String> {
        let (run, words) = (self.run, effect.describe(self.tables(), 0));
        let is_resisted = match *effect {
            Effect::Status(ref status, turns) => {
                let adjective = self.tables()[status.id].adjective();
                return Some(match run.status_turns(who, status.id, turns) {
                    Some(turns) => format!("{adjective} for {turns} turns"),
                    None => format!("it cannot be {adjective}"),
                });
            }
            Effect::Teleport | Effect::Sleep | Effect::Stagger(_) | Effect::Fear(_) => !run.can_be_controlled(who),
            Effect::Push(_) | Effect::Pull(_) => !run.can_be_moved(who),
            Effect::Charm => run.species_of(who).rank != Rank::Common,
            Effect::Map | Effect::Enchant(_) | Effect::Recharge | Effect::Gain(..) | Effect::Boon(..) => return None,
            Effect::Learn(_) | Effect::Gift(_) | Effect::Challenge(_) | Effect::Reflect => return None,
            _ => false,
        };
        Some(if is_resisted { format!("it resists: {words}") } else { words })
    }

    /// What aiming at a cell shows: the enemy that would be struck, and what this command would do to it.
    pub fn examine_target(&self, command: Command, cursor: Pos) -> Option<Examination> {
        let cells = self.preview(command.aimed_at(cursor)).unwrap_or_else(|_| vec![cursor]);
        // A bolt strikes whoever is in its way, and a burst those round an empty cell.
        let mut places = cells.contains(&cursor).then_some(cursor).into_iter().chain(cells);
        let Some((pos, forecast)) = places.find_map(|pos| Some((pos, self.forecast(command, pos)?))) else {
            return self.examine(cursor).into_iter().next();
        };
        let is_unknown = matches!(command, Command::Throw(slot, _)
            if self.pack().get(usize::from(slot)).is_some_and(|item| item.kind.is_none()));
        let mut facts = Vec::from_iter(forecast.facts());
        if facts.is_empty() {
            facts.push(if is_unknown { "what this does is unknown" } else { "this does nothing to it" }.into());
        }
        let mut found = self.describe_creature(&self.creature_at(pos)?, false);
        found.facts.splice(..0, facts.into_iter().map(capitalised));
        // The numbers must not be pushed off a small panel by the creature's story.
        found.text.clear();
        Some(found)
    }
}
