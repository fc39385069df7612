//! A fight as a bot sizes it up: what each side can do to the other, and what each command would be worth.

use crate::sim::descent::autopilot::is_safe;
use crate::sim::descent::content::{Effect, Mechanic, Power, Rank, Shape, Status, Trait};
use crate::sim::descent::dice::share;
use crate::sim::descent::fov::line_past;
use crate::sim::descent::terrain::HALLOWED_HEAL_PERCENT;
use crate::sim::descent::{Attitude, Command, Cover, CreatureView, Ground, HeroView, Odds, Pos, Sight};

/// An enemy in view, sized up.
pub struct Foe {
    pub view: CreatureView,
    pub distance: i32,
    pub reach: i32,
    is_swift: bool,
    /// The damage to be expected of the hero's blow and of its own, and the worst of its own.
    pub dealt: i32,
    pub taken: i32,
    pub worst: i32,
}

pub struct Battle<'a> {
    pub sight: &'a Sight<'a>,
    pub hero: HeroView,
    pub foes: Vec<Foe>,
    /// The cells of announced attacks.
    pub doomed: Vec<Pos>,
}

/// A worth or a cost, kept small enough to multiply whatever a mod's numbers are.
pub fn bounded(worth: i64) -> i32 {
    worth.clamp(-10_000_000, 10_000_000) as i32
}

impl Foe {
    fn new(sight: &Sight, view: CreatureView) -> Option<Self> {
        let [mine, theirs] = sight.odds(view.pos)?;
        let expected = |odds: Odds| ((odds.least + odds.most) * odds.hit_percent / 200).max(1);
        let is_swift = sight.trait_at(view.pos, Trait::Speed) > 0;
        let blows = 1 + i32::from(view.is(Mechanic::Berserk) || is_swift);
        let worst = theirs.most * (blows + i32::from(sight.trait_at(view.pos, Trait::Critical) > 0));
        let spells =
            view.species.abilities.rows().iter().filter(|ability| ability.warning == 0 && ability.cooldown <= 4);
        let reach = spells.map(|spell| spell.power.range).fold(sight.trait_at(view.pos, Trait::Range).max(1), i32::max);
        let dealt = if view.is_shielded { expected(mine) / 4 + 1 } else { expected(mine) };
        Some(Self {
            view,
            distance: view.pos.distance(sight.position()),
            reach,
            dealt,
            taken: blows * expected(theirs),
            is_swift,
            worst,
        })
    }

    pub fn is_hunting(&self) -> bool {
        self.view.attitude == Attitude::Hunting
    }

    pub fn is_boss(&self) -> bool {
        self.view.species.rank == Rank::Boss
    }

    fn blows_to_kill(&self) -> i32 {
        (self.view.hp + self.dealt - 1) / self.dealt
    }

    /// The harm that each blow spent on it takes out of the fight.
    pub fn urgency(&self) -> i32 {
        self.taken * 100 / self.blows_to_kill() * if self.is_hunting() { 3 } else { 1 }
    }
}

impl<'a> Battle<'a> {
    pub fn new(sight: &'a Sight<'a>) -> Self {
        let foes = sight.foes().into_iter().filter_map(|view| Foe::new(sight, view)).collect();
        let doomed = sight.warnings().into_iter().flat_map(|warning| warning.cells).collect();
        Self { sight, hero: sight.hero(), foes, doomed }
    }

    /// Whether the hero stands in fire or gas.
    pub fn is_in_hazard(&self) -> bool {
        self.sight.ground(self.hero.body.pos).is_some_and(Ground::is_hazard)
    }

    pub fn blows_left(&self) -> i32 {
        self.hunters().map(Foe::blows_to_kill).sum()
    }

    pub fn faces_boss(&self) -> bool {
        self.foes.iter().any(Foe::is_boss)
    }

    pub fn hunters(&self) -> impl Iterator<Item = &Foe> {
        self.foes.iter().filter(|foe| foe.is_hunting())
    }

    pub fn is_good_footing(&self, pos: Pos) -> bool {
        is_safe(self.sight, pos) && !self.doomed.contains(&pos) && self.foes.iter().all(|foe| foe.view.pos != pos)
    }

    /// How many of the hunters could shoot at a cell from where they stand, as far as the known walls tell.
    pub fn shooters_at(&self, pos: Pos) -> usize {
        let is_opaque = |cell| self.sight.ground(cell).is_some_and(|ground| ground.tile.is_opaque());
        let covers = |foe: &&Foe| {
            let distance = foe.view.pos.distance(pos);
            foe.reach > 1 && distance > 1 && line_past(is_opaque, foe.view.pos, pos, distance).last() == Some(pos)
        };
        self.hunters().filter(covers).count()
    }

    /// Walkable and free of enemies, though it may burn.
    pub fn is_open(&self, pos: Pos) -> bool {
        self.sight.ground(pos).is_some_and(|ground| ground.tile.is_walkable())
            && self.foes.iter().all(|foe| foe.view.pos != pos)
    }

    /// How bad it is to stand on a cell, counting the way from it to good footing within so many steps.
    pub fn danger_at(&self, pos: Pos, steps: u8) -> i32 {
        if self.is_good_footing(pos) {
            return 0;
        }
        let onward = pos.neighbours().into_iter().filter(|next| steps > 0 && self.is_open(*next));
        let here = 2 * i32::from(self.doomed.contains(&pos)) + i32::from(!is_safe(self.sight, pos));
        here + onward.map(|next| self.danger_at(next, steps - 1)).min().unwrap_or(9)
    }

    /// The most that could be lost before the next command.
    pub fn worst_turn(&self) -> i32 {
        let able =
            self.hunters().filter(|foe| foe.distance <= foe.reach + i32::from(foe.is_swift) && !foe.view.is_staggered);
        let blows = able.map(|foe| foe.worst).sum::<i32>() << i32::from(self.hero.body.is(Mechanic::Slow));
        let poison = if self.hero.body.is(Mechanic::Poison) { self.hero.poison_damage } else { 0 };
        let is_doomed = self.doomed.contains(&self.hero.body.pos);
        blows + poison + self.hero.body.max_hp * (4 * i32::from(is_doomed) + i32::from(self.is_in_hazard())) / 9
    }

    /// The health that trading plain blows to the end would cost, if no more than two can strike at once.
    pub fn cost(&self) -> i32 {
        let (mut turns, mut cost) = ([0; 2], 0);
        for foe in self.hunters() {
            turns = [foe.blows_to_kill(), turns[0]];
            cost = bounded(i64::from(cost) + i64::from(foe.taken * (turns[0] + turns[1])));
        }
        cost
    }

    fn openness(&self, pos: Pos) -> usize {
        pos.neighbours()
            .iter()
            .filter(|near| self.sight.ground(**near).is_none_or(|ground| ground.tile.is_walkable()))
            .count()
    }

    /// How many of the hunters could get at a cell at once, counting the ways in from their side.
    pub fn exposure(&self, pos: Pos) -> usize {
        let is_open = |near: &&Pos| self.sight.ground(**near).is_none_or(|ground| ground.tile.is_walkable());
        let is_in_room = |near: &&Pos| self.openness(**near) > 4;
        if self.openness(pos) > 4 {
            8
        } else {
            pos.neighbours().iter().filter(is_open).filter(is_in_room).count().max(1)
        }
    }

    /// In points of damage dealt or spared.
    pub fn worth_against(&self, effect: &Effect, foe: &Foe) -> i32 {
        let spared =
            |turns: u8| if foe.is_hunting() { foe.taken * i32::from(turns).min(foe.blows_to_kill() + 1) } else { 0 };
        let magic = |percent| share(self.hero.magic, percent) / if foe.view.is_shielded { 4 } else { 1 };
        match *effect {
            Effect::Strike(percent) => share(foe.dealt, percent).min(foe.view.hp + foe.dealt / 2),
            Effect::Shock(_) if self.sight.trait_at(foe.view.pos, Trait::Insulated) > 0 => 0,
            Effect::Magic(percent) | Effect::Shock(percent) => magic(percent).min(foe.view.hp + foe.dealt / 2),
            Effect::Harm(percent) => share(foe.view.max_hp, percent),
            Effect::Status(ref status, turns) => match &self.sight.tables()[status.id] {
                _ if foe.view.statuses.turns_of(status.id) > 0 => 0,
                Status { mechanic: Some(Mechanic::Poison), .. } => {
                    self.hero.poison_damage * i32::from(turns).min(foe.blows_to_kill())
                }
                Status { harmful: true, .. } => spared(turns) / 2,
                _ => -999,
            },
            Effect::Heal(_) | Effect::Gain(..) | Effect::Boon(..) => -999,
            _ if foe.is_boss() => 0,
            Effect::Stagger(turns) | Effect::Fear(turns) => spared(turns),
            Effect::Charm if foe.view.species.rank == Rank::Common => 2 * spared(9),
            Effect::Sleep | Effect::Teleport => spared(9),
            Effect::Push(_) if self.sight.is_on_the_brink(foe.view.pos) => foe.view.hp,
            Effect::Push(_) | Effect::Cover(..) => spared(1) / 2,
            _ => 0,
        }
    }

    pub fn worth_to_hero(&self, effect: &Effect) -> i32 {
        let Some(foe) = self.hunters().next() else { return 0 };
        let blows_left = self.blows_left();
        let is_joined = foe.distance <= self.hero.range.max(2);
        let allies = || self.sight.creatures().iter().filter(|other| other.attitude == Attitude::Ally).count();
        match *effect {
            Effect::Status(ref status, _) if self.hero.body.statuses.turns_of(status.id) > 0 || !is_joined => 0,
            Effect::Status(ref status, turns) => match self.sight.tables()[status.id].mechanic {
                Some(Mechanic::Strengthen) => foe.dealt * blows_left.min(turns.into()) / 2,
                Some(Mechanic::Berserk) => foe.dealt * blows_left.min(turns.into()) * 2 / 3,
                Some(Mechanic::Invisible) => share(foe.dealt, self.sight.traits().get(Trait::Backstab)),
                _ => 0,
            },
            Effect::Boon(Trait::Armour | Trait::Ward, _) => self.cost() / 4,
            Effect::Recharge if self.hero.casts_left == Some(0) => 3 * self.hero.magic,
            Effect::Cover(Cover::Hallowed, turns) if is_joined => {
                let body = self.hero.body;
                let healing = share(body.max_hp, HALLOWED_HEAL_PERCENT * i32::from(turns));
                healing.min(body.max_hp - body.hp + self.cost() / 2)
            }
            Effect::Heal(percent) if self.hero.stance.is_some() => {
                share(self.hero.body.max_hp, percent).min(self.hero.body.max_hp - self.hero.body.hp)
            }
            Effect::Summon(..) => 3 * self.hero.magic,
            Effect::Raise if allies() < self.hero.max_servants => 3 * self.hero.magic,
            _ => 0,
        }
    }

    /// Of a power that covers these cells.
    pub fn worth_of(&self, power: &Power, cells: &[Pos]) -> i32 {
        let own = if power.shape == Shape::Own { &power.effects } else { &power.own };
        let caught = self.foes.iter().filter(|foe| power.shape != Shape::Kin && cells.contains(&foe.view.pos));
        let harm = caught.flat_map(|foe| power.effects.iter().map(move |effect| self.worth_against(effect, foe)));
        bounded(harm.chain(own.iter().map(|effect| self.worth_to_hero(effect))).map(i64::from).sum())
    }

    /// The best way to aim a command, and what that would be worth.
    pub fn best_aim(&self, command: Command) -> Option<(i32, Command)> {
        let power: Power = self.sight.power_of(command)?;
        let aims = self.foes.iter().filter(|foe| !power.needs_target() || foe.distance <= power.range);
        let worths = aims.take(if power.needs_target() { 5 } else { 1 }).filter_map(|aim| {
            let command = command.aimed_at(aim.view.pos);
            let cells = self.sight.preview(command).ok()?;
            let here = self.hero.body.pos;
            let burns_self =
                power.shape == Shape::Burst && power.effects.iter().any(|effect| matches!(effect, Effect::Cover(..)));
            let shocks_self =
                power.has_lightning() && self.sight.ground(here).is_some_and(|ground| ground.tile.is_water());
            (!(cells.contains(&here) && (burns_self || shocks_self))).then(|| (self.worth_of(&power, &cells), command))
        });
        worths.max_by_key(|(worth, _)| *worth)
    }
}
