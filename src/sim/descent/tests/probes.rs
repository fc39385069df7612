//! For each trait, something done in play whose result rises with it.

use super::*;
use crate::sim::descent::content::{Category, FeatureKind, Mechanic, Modifier};
use crate::sim::descent::floor::{Corpse, Treasure};

/// The one creature that a probed hall holds, east of the hero.
pub const OTHER: usize = 1;

pub fn is_about_floors(name: Trait) -> bool {
    name >= Trait::Enemies
}

/// `me` is the bearer of the trait: the hero or [`OTHER`].
pub fn probe(name: Trait, run: &Descent, me: usize) -> i32 {
    if let Some(result) = super::terrain_probes::probe(name, run.clone(), me) {
        return result;
    }
    match name {
        _ if name < Trait::Speed => probe_combat(name, run.clone(), me),
        _ if name < Trait::Sight => probe_behaviour(name, run.clone()),
        _ => probe_hero(name, run.clone()),
    }
}

impl Descent {
    fn part(&mut self, cells: i32) -> &mut Self {
        self.floor.relocate(OTHER, self.east(cells));
        self
    }

    fn becalm(&mut self) -> &mut Self {
        self.at(OTHER).stagger = u8::MAX;
        self
    }

    fn attacks(&self) -> i32 {
        self.count(|event| matches!(event, Event::Attacked { .. }))
    }

    fn moves(&self) -> i32 {
        self.count(|event| matches!(event, Event::Moved { .. }))
    }
}

fn probe_combat(name: Trait, mut run: Descent, me: usize) -> i32 {
    use Trait::*;
    let foe = OTHER - me;
    let after = |run: &Descent, attacker: usize, measure: &dyn Fn(&mut Descent) -> i32| {
        run.trials(80, |run| {
            run.attack(attacker, OTHER - attacker);
            measure(run)
        })
    };
    let inflicts = |run: &Descent, status| after(run, me, &|run| run.at(foe).is(status).into());
    let dealt = |run: &Descent| run.odds(me, foe, 1000).most;
    match name {
        Health | HealthPercent => run.at(me).max_hp,
        Attack | AttackPercent => dealt(&run),
        Unwieldy => -dealt(&run),
        Marksman => dealt(run.part(3)),
        Armour => -run.odds(foe, me, 1000).most,
        Accuracy => run.odds(me, foe, 100).hit_percent,
        Evasion => -run.odds(foe, me, 100).hit_percent,
        Deflect => -run.part(3).odds(foe, me, 100).hit_percent,
        Pierce => {
            (if foe == HERO { &mut run.traits } else { &mut run.foe_traits }).add(Armour, 20);
            dealt(&run)
        }
        Backstab => {
            run.inflict(foe, Mechanic::Confusion, 5);
            dealt(&run)
        }
        Frenzy | Execute => {
            run.at(if name == Frenzy { me } else { foe }).hp = 1;
            dealt(&run)
        }
        Steadfast => {
            run.put(PLAIN_FOE, run.east(-1));
            -run.odds(foe, me, 1000).most
        }
        Range if me == HERO => (2..8)
            .map(|cells| i32::from(!run.clone().part(cells).becalm().command(Command::Attack(None)).was_refused()))
            .sum(),
        Range => [2, 4].map(|cells| run.clone().part(cells).wait(1).attacks()).iter().sum(),
        Critical => after(&run, me, &|run| run.count(|event| matches!(event, Event::Hurt { is_critical: true, .. }))),
        Drain => {
            run.at(me).hp = 1;
            after(&run, me, &|run| run.at(me).hp)
        }
        Venom => inflicts(&run, Mechanic::Poison),
        Daze => inflicts(&run, Mechanic::Confusion),
        Chill => inflicts(&run, Mechanic::Slow),
        Knockback => after(&run, me, &|run| run.moves()),
        Stagger => after(&run, me, &|run| run.at(foe).stagger.into()),
        Sweep => {
            let bystander = run.put_sturdy(PLAIN_FOE, run.east(-1));
            after(&run, me, &|run| -run.at(bystander).hp)
        }
        Thorns => after(&run, foe, &|run| run.count(|event| matches!(event, Event::Hurt { harm: Harm::Thorns, .. }))),
        Riposte => after(&run, foe, &|run| run.attacks()),
        Fade => after(&run, foe, &|run| run.at(me).is(Mechanic::Invisible).into()),
        Ward => {
            run.hurt_by_magic(me, 100, Harm::Magic, Some(foe));
            run.at(me).hp
        }
        Antidote | Clarity => {
            let ailments: &[Mechanic] =
                if name == Antidote { &[Mechanic::Poison] } else { &[Mechanic::Slow, Mechanic::Confusion] };
            ailments.iter().for_each(|status| run.inflict(me, *status, 5));
            ailments.iter().all(|status| !run.at(me).is(*status)).into()
        }
        Regeneration => {
            run.at(me).hp = 1;
            run.becalm().wait(10).at(me).hp
        }
        Undying => {
            run.kill(me, Some(foe));
            run.at(me).hp
        }
        Vanish | Feast => {
            run.at(me).hp = 1;
            run.kill(foe, Some(me));
            if name == Feast { run.at(me).hp } else { run.at(me).is(Mechanic::Invisible).into() }
        }
        Rage => {
            let damage = run.at(me).max_hp * 2 / 3;
            run.hurt(me, damage, Harm::Blow, false, Some(foe));
            run.at(me).is(Mechanic::Berserk).into()
        }
        Nimble | Fireproof => {
            let pos = run.at(me).pos;
            run.floor.ground_mut(pos).cover = Some(if name == Nimble { Cover::Web } else { Cover::Fire });
            if name == Fireproof {
                return -run.becalm().wait(1).count(|event| matches!(event, Event::Hurt { .. }));
            }
            run.take_step(me, pos + Pos::new(0, 1));
            run.at(me).pos.y
        }
        _ => unreachable!("{name:?} has no probe"),
    }
}

fn probe_behaviour(name: Trait, mut run: Descent) -> i32 {
    use Trait::*;
    match name {
        Speed => (0..10).map(|_| run.part(7).wait(1).moves()).sum(),
        Erratic | Skirmish => run.trials(40, |run| run.wait(1).moves()),
        Coward => {
            run.at(OTHER).hp = 1;
            matches!(run.wait(1).at(OTHER).ai, AiState::Fleeing(_)).into()
        }
        Howl => {
            let sleeper = run.put(PLAIN_FOE, run.east(8));
            (run.at(sleeper).ai, run.at(OTHER).ai) = (AiState::Asleep, AiState::Asleep);
            run.wake(OTHER);
            (run.at(sleeper).ai != AiState::Asleep).into()
        }
        Leader => {
            let follower = run.put(PLAIN_FOE, run.east(3));
            let rallied = run.odds(follower, HERO, 10_000).most;
            run.kill(OTHER, None);
            rallied * i32::from(matches!(run.at(follower).ai, AiState::Fleeing(_)))
        }
        Ambush => {
            run.part(4).at(OTHER).ai = AiState::Asleep;
            let lay_still = run.wait(30).at(OTHER).ai == AiState::Asleep;
            (lay_still && run.part(2).wait(2).at(OTHER).ai != AiState::Asleep).into()
        }
        Unseen => (run.part(4).sight().foes().is_empty() && !run.part(2).sight().foes().is_empty()).into(),
        Steal => {
            run.hero.gold = 100;
            run.trials(10, |run| -(run.wait(1).hero.gold as i32))
        }
        Split => run.trials(10, |run| run.command(Command::Step(EAST)).floor.creatures.len() as i32),
        Spores => {
            run.kill(OTHER, Some(HERO));
            run.body().is(Mechanic::Poison).into()
        }
        Wither => {
            run.body_mut().hp = 1;
            run.heal(HERO, 100);
            -run.body().hp
        }
        Shielded => {
            let courtier = run.put(PLAIN_FOE, run.east(4));
            run.at(courtier).origin = creature::Origin::Summoned;
            run.hurt_by_magic(OTHER, 100, Harm::Magic, Some(HERO));
            run.at(OTHER).hp
        }
        _ => unreachable!("{name:?} has no probe"),
    }
}

fn probe_hero(name: Trait, mut run: Descent) -> i32 {
    use Trait::*;
    let known = |run: &Descent| Pos::all().filter(|pos| run.sight().ground(*pos).is_some()).count() as i32;
    let drink = |run: &mut Descent, potion| {
        let slot = run.becalm().carry(item(potion));
        run.command(Command::Use(slot, None));
    };
    let raise = |run: &mut Descent| {
        run.hero.cooldown = 0;
        run.floor.corpses.push(Corpse { pos: run.east(-2), species: tables().species.find(PLAIN_FOE).unwrap() });
        run.becalm().command(Command::Ability(None));
    };
    match name {
        Sight => {
            run.cast_view();
            Pos::all().filter(|pos| run.sight().is_visible(*pos)).count() as i32
        }
        Stealth => {
            run.part(3).at(OTHER).ai = AiState::Asleep;
            run.trials(150, |run| (run.wait(1).at(OTHER).ai == AiState::Asleep).into())
        }
        TrapSense => {
            let pos = run.east(-6);
            run.floor.ground_mut(pos).trap = tables().traps.find("spike trap");
            run.wait(1).sight().ground(pos).unwrap().trap.is_some().into()
        }
        Telepathy => {
            run.part(4);
            let pillar = run.east(2);
            run.floor.ground_mut(pillar).tile = Tile::Pillar;
            run.cast_view();
            run.sight().creatures().len() as i32
        }
        Mapped => {
            run.move_to_floor(Floor::with_event(tables(), 1, 2, None, run.floor.event));
            known(&run)
        }
        Silence => {
            let sleeper = run.put(PLAIN_FOE, run.east(3));
            (run.at(sleeper).ai, run.at(OTHER).ai) = (AiState::Asleep, AiState::Asleep);
            run.wake(OTHER);
            (run.at(sleeper).ai == AiState::Asleep).into()
        }
        Learning => {
            run.hero.level = 20;
            run.gain_xp(100);
            run.hero.xp as i32
        }
        Greed => {
            run.floor.leave(run.east(-1), Treasure::Gold(100));
            run.command(Command::Step(Pos::new(-1, 0))).hero.gold as i32
        }
        Haggle => {
            run.part(5).visit_new(FeatureKind::Shop, vec![item("Void Edge")], Vec::new());
            -(run.sight().prompt().unwrap().options[0].price.unwrap() as i32)
        }
        Potency | Healing => {
            run.body_mut().hp = 1;
            drink(&mut run, "potion of health");
            run.body().hp
        }
        IronGut => {
            drink(&mut run, "potion of poison");
            (!run.body().is(Mechanic::Poison)).into()
        }
        Restless => {
            run.kill(OTHER, None);
            run.body_mut().hp = 1;
            -run.wait(20).body().hp
        }
        Bounty | Harvest | Pact => run.trials(30, |run| {
            run.body_mut().hp = 1;
            run.kill(OTHER, None);
            [(Bounty, run.hero.gold as i32), (Harvest, run.body().max_hp), (Pact, run.body().hp)]
                .into_iter()
                .find(|(it, _)| *it == name)
                .unwrap()
                .1
        }),
        Momentum => {
            run.kill(OTHER, None);
            (0..30).take_while(|_| run.wait(1).hero.streak > 0).count() as i32
        }
        Thrift => {
            let slot = run.carry(item("scroll of mapping"));
            run.trials(40, |run| run.command(Command::Use(slot, None)).hero.pack.len() as i32)
        }
        Brittle => {
            for _ in 0..200 {
                run.at(OTHER).hp = 5000;
                run.becalm().command(Command::Step(EAST));
            }
            run.hero.wearing(Category::Weapon).is_none().into()
        }
        Haste => {
            match run.hero.class().stances.rows().first() {
                Some(_) => {
                    run.becalm().choose_stance(0).hero.stacks = FINALE_STACKS;
                    run.choose_stance(0);
                }
                None => raise(&mut run),
            }
            -((0..40).take_while(|_| run.hero.cooldown > 0 && !run.wait(1).is_over()).count() as i32)
        }
        Casts => (0..40)
            .take_while(|_| {
                !run.becalm().wait(3).command(Command::Ability(None)).was_refused() && run.at(OTHER).is_alive()
            })
            .count() as i32,
        Power => {
            let slot = run.carry(item("wand of sparks"));
            run.hero.level = 2;
            -run.command(Command::Use(slot, None)).at(OTHER).hp
        }
        Radius if !run.hero.class().stances.rows().is_empty() => {
            run.sight().area_of(&run.stance_power(&run.hero.class().stances.rows()[0])).len() as i32
        }
        Radius => run.part(3).sight().preview(Command::Ability(None)).unwrap().len() as i32,
        Servants => {
            (0..6).for_each(|_| raise(&mut run));
            run.floor.creatures.len() as i32
        }
        Mastery => {
            raise(&mut run);
            run.floor.creatures.last().unwrap().max_hp
        }
        _ => unreachable!("{name:?} has no probe"),
    }
}

/// The sum over two floors of each depth.
pub fn probe_floors(name: Trait, make: &dyn Fn(u64, u8) -> Floor) -> i32 {
    use Trait::*;
    let measure = |floor: Floor| {
        let enemies =
            |is_it: &dyn Fn(&Creature) -> bool| floor.creatures[1..].iter().filter(|enemy| is_it(enemy)).count();
        let loot = |is_it: &dyn Fn(Treasure) -> bool| floor.loot.iter().filter(|loot| is_it(loot.treasure)).count();
        let grounds = |is_it: &dyn Fn(Ground) -> bool| floor.cells.iter().filter(|cell| is_it(cell.ground)).count();
        match name {
            Enemies => enemies(&|_| true),
            Hunters => enemies(&|enemy| matches!(enemy.ai, AiState::Hunting(_))),
            Champions => enemies(&|enemy| enemy.is_champion),
            Strays => enemies(&|enemy| tables()[enemy.species].floors[0] > floor.depth),
            Awake => enemies(&|enemy| enemy.ai == AiState::Wandering),
            Mimics => enemies(&|enemy| enemy.ai == AiState::Disguised),
            Traps => grounds(&|ground| ground.trap.is_some()),
            Webs => grounds(&|ground| ground.cover == Some(Cover::Web)),
            Items | Gifts => loot(&|treasure| matches!(treasure, Treasure::Item(_))),
            Potions => loot(
                &|treasure| matches!(treasure, Treasure::Item(item) if item.category(tables()) == Category::Potion),
            ),
            Hoards => loot(&|treasure| matches!(treasure, Treasure::Gold(_))),
            Rooms => floor.features.len(),
            Shop => floor.features.iter().filter(|feature| feature.kind == FeatureKind::Shop).count(),
            NoShop => floor.features.iter().all(|feature| feature.kind != FeatureKind::Shop).into(),
            Thickets => grounds(&|ground| ground.tile.is_grass()),
            Pools => grounds(&|ground| ground.tile.is_water()),
            Chasms => grounds(&|ground| ground.tile == Tile::Chasm),
            Eventful => floor.event.iter().count(),
            _ => unreachable!("{name:?} has no probe"),
        }
    };
    (0..2 * u64::from(tables().last_depth())).map(|seed| measure(make(seed, depth_in_turn(seed))) as i32).sum()
}

/// How many enemies have come to a floor after a long wait.
pub fn wanderers(modifier: &Modifier) -> usize {
    let mut run = hall("warrior");
    run.give(Trait::Wanderers, modifier.traits.get(Trait::Wanderers) as i16).give(Trait::Health, 9000);
    run.move_to_floor(Floor::with_event(tables(), 1, 1, None, None));
    let before = run.floor.spawned;
    (run.wait(600).floor.spawned - before) as usize
}
