//! What the player knows of their class's songs or forms.

use super::Sight;
use crate::sim::descent::content::{Power, Stance};
use crate::sim::descent::creature::HERO;
use crate::sim::descent::grid::Pos;
use crate::sim::descent::stances::FINALE_STACKS;

impl Sight<'_> {
    /// A form's opening or a song's finale, as it would be now.
    pub fn stance_power(&self, stance: &Stance) -> Power {
        self.run.stance_power(stance)
    }

    /// The cells round the hero that a power with no aim would cover.
    pub fn area_of(&self, power: &Power) -> Vec<Pos> {
        self.run.reach_of_area(power, self.run.area(HERO, power, self.position()))
    }

    /// A phrase for each thing that it does.
    pub fn describe_stance(&self, stance: &Stance) -> Vec<String> {
        let run = self.run;
        let words = |power: &Power| power.describe(self.tables(), run.magic_of(HERO));
        let power = format!("{} ({})", stance.power_name, words(&self.stance_power(stance)));
        if !stance.is_song() && run.hero.stance.is_some() {
            let hide = run.barrier_of(stance).min(run.hero.barrier);
            let limits = format!("for the {} turns that are left, with a hide of {hide}", run.hero.stance_turns);
            return [vec![limits], stance.traits.describe()].concat();
        }
        if !stance.is_song() {
            let limits =
                format!("for {} turns, or until its hide of {} is gone", run.turns_of(stance), run.barrier_of(stance));
            return [vec![limits], stance.traits.describe(), vec![format!("it begins with {power}")]].concat();
        }
        let verse = stance.stack_traits.describe().into_iter().chain(stance.aura.iter().map(words));
        let verse =
            format!("for each verse, up to {}: {}", run.max_stacks(stance), verse.collect::<Vec<_>>().join(", "));
        [stance.traits.describe(), vec![verse, format!("from {FINALE_STACKS} verses it can end in {power}")]].concat()
    }
}
