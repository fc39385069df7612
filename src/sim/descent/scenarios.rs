//! Runs that are set up instead of played, for pictures and benchmarks.

use super::content::{Category, FeatureKind, Trait};
use super::creature::{AiState, Creature, HERO, HERO_ID};
use super::floor::{Floor, random_native};
use super::grid::{Cover, HEIGHT, Pos, Rect, Tile, WIDTH};
use super::hero::grant;
use super::item::Item;
use super::{Attitude, CreatureView, Descent, Event, Phase, Start};
use crate::sim::{Edition, Rng, Run, Stream};

impl Descent {
    /// Gives the hero about what the floors above would have. At depth 1 creation stays open.
    pub(super) fn jump_to(&mut self, depth: u8) {
        if depth <= self.floor.depth || self.is_over() {
            return;
        }
        self.phase = Phase::Delving;
        let mut rng = Rng::new(self.seed, Stream::Loot, [depth.into(), 2]);
        self.hero.level = (u32::from(depth) * 4 / 3).min(super::hero::MAX_LEVEL);
        while let Some(perk) = rng.pick(self.hero.perks_on_offer().into_iter()) {
            self.hero.perks.push(perk);
        }
        for category in Category::WORN {
            let found = Item::random(self.tables(), &mut rng, category, depth + 1);
            let kept = self.hero.wearing(category).filter(|_| category == Category::Weapon);
            self.hero.worn[category as usize] =
                Some(kept.map_or(found, |weapon| Item { plus: (depth / 2).min(super::item::MAX_PLUS), ..weapon }));
        }
        self.hero.known_potions.push(self.tables().rules.health_potion.id);
        self.hero.stow(Item { count: 3, ..Item::health_potion(self.tables()) });
        for category in [
            Category::Potion,
            Category::Potion,
            Category::Scroll,
            Category::Scroll,
            Category::Wand,
            Category::Throwable,
        ] {
            self.hero.stow(Item::random(self.tables(), &mut rng, category, depth));
        }
        self.gain_gold(30 * u32::from(depth));
        self.log.clear();
        self.won_at = (depth > self.tables().win_depth()).then_some(0);
        self.enter_floor(depth);
        self.refresh_hero();
    }

    /// Mends a hero who has jumped ahead, and so lacks what the floors above would have taught and given.
    pub(super) fn mend_for_a_picture(&mut self) {
        let body = &mut self.floor.creatures[HERO];
        if body.is_alive() && 3 * body.hp < 2 * body.max_hp {
            body.hp = body.max_hp;
        }
    }

    /// A bot that sights a boss falls back to a corridor, so for a picture it is set down before the boss instead.
    pub(super) fn usher_into_the_lair(&mut self) {
        let is_sighted = self.events.iter().any(|event| matches!(event, Event::Boss { phase: 1, .. }));
        let boss = self.floor.living_boss().map(|boss| boss.pos);
        let (Some(boss), Some(lair)) = (boss.filter(|_| is_sighted), self.floor.rooms.first()) else { return };
        let wanted = boss + Pos::new(if self.body().pos.x < boss.x { -3 } else { 3 }, 1);
        let places = lair.cells().filter(|pos| self.floor.is_bare(*pos) && pos.distance(boss) >= 2);
        if let Some(place) = places.min_by_key(|pos| pos.distance_squared(wanted)) {
            self.move_creature(HERO, place, true);
            self.look_around();
        }
    }

    /// Whether the hero stands in the room of such a feature, two steps or fewer from it.
    pub(super) fn is_before(&self, is_wanted: impl Fn(FeatureKind) -> bool) -> bool {
        let hero = self.body().pos;
        let shares_room = |pos: Pos| self.floor.rooms.iter().any(|room| room.contains(hero) && room.contains(pos));
        let is_near = |pos: Pos| pos.distance(hero) <= 1 + i32::from(shares_room(pos)) && self.view.contains(pos);
        self.floor.features.iter().any(|feature| is_wanted(feature.kind) && is_near(feature.pos))
    }

    /// Whether the hero has just struck, out of the corridors and with two or more enemies near.
    pub(super) fn is_in_a_melee(&self) -> bool {
        let hero = self.body().pos;
        let is_blow = |event: &Event| matches!(event, Event::Hurt { id, .. } if *id != HERO_ID);
        let elbow_room = hero.neighbours().into_iter().filter(|pos| self.floor.tile(*pos).is_walkable()).count();
        self.events.iter().any(is_blow)
            && (elbow_room >= 7 || (elbow_room >= 5 && self.floor.rooms.iter().any(|room| room.contains(hero))))
            && self.sight().foes().iter().filter(|foe| foe.pos.distance(hero) <= 4).count() >= 2
    }

    /// Whether the boss is awake and near: in its lair, unless it has come out to fight.
    pub(super) fn is_facing_the_boss(&self) -> bool {
        let hero = self.body().pos;
        let near = if self.floor.rooms.first().is_some_and(|lair| lair.contains(hero)) { 3 } else { 2 };
        let is_met = |foe: &CreatureView| foe.attitude != Attitude::Asleep && foe.pos.distance(hero) <= near;
        self.sight().foes().iter().any(|foe| foe.species.is_boss() && is_met(foe))
    }

    /// One open hall, with the hero in its middle and no one else, under a modifier that changes nothing in it.
    pub fn in_hall(seed: u64, depth: u8) -> Self {
        Self::in_hall_of(Self::newest(), seed, depth)
    }

    pub fn in_hall_of(edition: &'static Edition<Self>, seed: u64, depth: u8) -> Self {
        let mut run =
            edition.new_run(seed, &Start { modifier: edition.tables.modifiers.find("Forsaken"), ..Start::default() });
        run.phase = Phase::Delving;
        let hall = Rect { min: Pos::new(1, 1), max: Pos::new(WIDTH - 2, HEIGHT - 2) };
        let mut floor = Floor::solid(run.tables(), depth.clamp(1, run.tables().last_depth()), vec![hall], hall);
        hall.cells().for_each(|pos| floor.ground_mut(pos).tile = Tile::Floor);
        run.move_to_floor(floor);
        run
    }

    /// A hall of tall grass with fires lit along its west side, and gas welling up along its east.
    pub fn wildfire(seed: u64) -> Self {
        let mut run = Self::in_hall(seed, 5);
        run.lay_terrain(&Vec::from_iter(Pos::all()), Tile::Grass);
        for (x, cover, turns) in [(8, Cover::Fire, 3), (WIDTH - 8, Cover::Gas, 30)] {
            run.lay_cover(&Vec::from_iter((4..HEIGHT - 1).step_by(8).map(|y| Pos::new(x, y))), cover, turns);
        }
        run
    }

    /// Lets so many turns pass for the ground alone, and returns how many cells then have fire or gas on them.
    pub fn spread_terrain(&mut self, turns: u32) -> usize {
        (0..turns).for_each(|_| self.advance_terrain());
        Pos::all().filter(|pos| self.floor.ground(*pos).is_hazard()).count()
    }

    /// A hall in which so many enemies close in on a hero who can take it.
    pub fn besieged(seed: u64, enemies: usize) -> Self {
        let mut run = Self::in_hall(seed, 5);
        grant(&mut run.hero.gains, Trait::Health, 9000);
        run.refresh_hero();
        let hero = run.body().pos;
        let mut places: Vec<Pos> = Pos::all()
            .filter(|pos| pos.distance(hero) > 2 && (pos.x + pos.y) % 2 == 0 && run.floor.is_free(*pos))
            .collect();
        places.sort_by_key(|pos| pos.distance_squared(hero));
        for pos in places.into_iter().take(enemies) {
            let species = random_native(run.tables(), &mut run.rng, 5, false);
            run.floor.add(Creature {
                ai: AiState::Hunting(u8::MAX),
                ..Creature::new(run.tables(), species, pos, 5, &run.foe_traits)
            });
        }
        run.look_around();
        run
    }
}
