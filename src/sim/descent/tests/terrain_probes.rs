//! The probes of the traits that came with terrain and stances.

use super::*;
use crate::sim::descent::content::Effect;

/// The one creature that a probed hall holds, east of the hero.
const OTHER: usize = 1;

/// None for a trait that is probed elsewhere.
pub fn probe(name: Trait, mut run: Descent, me: usize) -> Option<i32> {
    use Trait::*;
    let (foe, pos) = (OTHER - me, run.floor.creatures[me].pos);
    let calm = |run: &mut Descent| run.at(OTHER).stagger = u8::MAX;
    let after_blows = |run: &Descent, is_it: fn(&Event) -> bool| {
        run.trials(80, |run| {
            run.attack(me, foe);
            run.count(is_it)
        })
    };
    Some(match name {
        Flammable => {
            calm(&mut run);
            run.lay_cover(&[pos], Cover::Fire, 5);
            -run.wait(1).at(me).hp
        }
        Insulated => {
            run.shock(foe, &[pos], 100);
            run.at(me).hp
        }
        Flying => {
            run.floor.ground_mut(pos).tile = Tile::Chasm;
            calm(&mut run);
            (run.wait(1).at(me).pos == pos).into()
        }
        Swimmer => {
            let dry = run.odds(me, foe, 1000).most;
            run.floor.ground_mut(pos).tile = Tile::DeepWater;
            i32::from(run.odds(me, foe, 1000).most == dry) + i32::from(run.is_covered(me))
        }
        Anchored => {
            run.push(me, run.floor.creatures[foe].pos, 2);
            (run.at(me).pos == pos).into()
        }
        Ignite => after_blows(&run, |event| *event == Event::Covered { cover: Cover::Fire }),
        Arc => after_blows(&run, |event| matches!(event, Event::Hurt { harm: Harm::Lightning, .. })),
        Woodcraft => {
            calm(&mut run);
            run.lay(Tile::Grass, -2..=0).body_mut().hp = 1;
            let run = run.command(Command::Step(Pos::new(-1, 0)));
            run.body().hp * i32::from(run.floor.tile(pos) == Tile::Grass)
        }
        Rooted => {
            run.floor.relocate(OTHER, run.east(6));
            run.wait(3).floor.creatures[OTHER].pos.x
        }
        Fumes => {
            run.kill(OTHER, None);
            (run.floor.ground(pos).cover == Some(Cover::Gas)).into()
        }
        Nullify => run.command(Command::Ability(None)).was_refused().into(),
        Swift => {
            calm(&mut run);
            (0..6).for_each(|_| _ = run.command(Command::Step(Pos::new(0, 1))));
            -(run.turns as i32)
        }
        Firmness | Zeal => {
            calm(&mut run);
            run.wait(4);
            if name == Zeal { run.odds(HERO, OTHER, 1000).most } else { -run.odds(OTHER, HERO, 1000).most }
        }
        Verses => {
            calm(&mut run);
            run.choose_stance(0).wait(15).hero.stacks.into()
        }
        Encore | Composure => {
            calm(&mut run);
            run.choose_stance(0).wait(1).hurt(
                if name == Encore { OTHER } else { HERO },
                if name == Encore { 9999 } else { 1 },
                Harm::Blow,
                false,
                Some(OTHER),
            );
            run.hero.stacks.into()
        }
        Hide => {
            calm(&mut run);
            let whole = run.choose_stance(0).body().hp;
            run.apply_to(HERO, &[Effect::Harm(50)]);
            run.body().hp - whole
        }
        Lasting => {
            calm(&mut run);
            run.choose_stance(0);
            (0..40).take_while(|_| run.wait(1).hero.stance.is_some()).count() as i32
        }
        _ => return None,
    })
}
