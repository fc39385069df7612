//! The Bard's songs, the Druid's forms and the Paladin's ground.

use super::*;

const MARCH: u8 = 0;
const DIRGE: u8 = 2;
const BEAR: u8 = 0;
const HAWK: u8 = 1;
const SERPENT: u8 = 2;

fn facing(class: &str, cells: i32) -> Descent {
    let mut run = hall(class);
    run.give(Trait::Health, 70).give(Trait::Attack, 94).put_dummy(PLAIN_FOE, cells);
    run
}

#[test]
fn choosing_and_singing_take_no_time_and_changing_shape_takes_a_turn() {
    let mut run = facing("bard", 5);
    let hash = run.wait(1).hash();
    assert_eq!(run.command(Command::Ability(None)).sight().prompt().unwrap().kind, PromptKind::Stance);
    assert!(run.command(Command::Wait).was_refused() && run.command(Command::Close).hash() == hash);
    assert_eq!([run.choose_stance(MARCH).turns, facing("druid", 5).choose_stance(BEAR).turns], [1, 1]);
}

#[test]
fn a_song_builds_in_a_fight_loses_a_verse_to_a_wound_and_fades_in_peace() {
    let mut run = facing("bard", 5);
    let plain = run.body().attack;
    assert_eq!([run.choose_stance(MARCH).hero.stacks, run.wait(2).hero.stacks, run.wait(9).hero.stacks], [0, 2, 6]);
    assert!(run.body().attack > plain * 4 / 3);
    run.hurt(HERO, 1, Harm::Blow, false, Some(1));
    run.hurt(HERO, 1, Harm::Poison, false, None);
    assert_eq!((run.hero.stacks, run.clone().choose_stance(DIRGE).hero.stacks), (5, 2));
    run.kill(1, None);
    assert_eq!((run.wait(7).hero.stacks, run.body().attack, run.hero.stance.is_some()), (0, plain, true));
}

#[test]
fn the_dirge_harms_those_near_by_its_verses_and_no_others() {
    let mut run = facing("bard", 2);
    let far = run.put_dummy(PLAIN_FOE, -3);
    run.give(Trait::Power, 1000).choose_stance(DIRGE);
    let losses = [0; 3].map(|_| run.at(1).hp - run.wait(1).at(1).hp);
    assert!(losses.is_sorted_by(|less, more| less < more) && losses[0] > 0 && run.at(far).hp == 5000);
}

#[test]
fn a_finale_needs_three_verses_grows_with_more_and_is_followed_by_silence() {
    let mut run = facing("bard", 1);
    assert!(run.choose_stance(MARCH).choose_stance(MARCH).was_refused());
    run.command(Command::Close);
    let [short, long] = [3, 6].map(|turns| run.trials(20, |run| 5000 - run.wait(turns).choose_stance(MARCH).at(1).hp));
    assert!(short > 0 && long > 2 * short);
    assert!(
        run.wait(3).choose_stance(MARCH).hero.stance.is_none() && run.command(Command::Ability(None)).was_refused()
    );
}

#[test]
fn the_pack_ends_a_song_for_nothing_and_a_form_for_its_cooldown() {
    for (class, has_cooldown) in [("bard", false), ("druid", true)] {
        let mut run = facing(class, 5);
        let slot = run.carry(item("scroll of mapping"));
        let hero = run.choose_stance(0).command(Command::Use(slot, None)).sight().hero();
        assert_eq!((hero.stance, hero.barrier, hero.cooldown > 0), (None, 0, has_cooldown));
    }
}

#[test]
fn a_form_is_seen_takes_wounds_on_its_hide_and_ends_with_it() {
    let mut run = facing("druid", 5);
    let hero = run.choose_stance(BEAR).sight().hero();
    assert_eq!((hero.body.model, hero.body.glyph), ("druid_bear", 'B'));
    run.hurt(HERO, hero.barrier - 1, Harm::Blow, false, Some(1));
    assert_eq!((run.body().hp, run.clone().choose_stance(SERPENT).hero.barrier), (hero.body.hp, 1));
    run.hurt(HERO, 3, Harm::Blow, false, Some(1));
    let after = run.sight().hero();
    assert_eq!((after.body.hp, after.body.model, after.body.glyph), (hero.body.hp - 2, "druid", '@'));
}

#[test]
fn a_beast_draws_no_bow_and_the_serpent_has_a_reach_of_its_own() {
    let mut run = facing("druid", 5);
    run.hero.worn[0] = Some(item("longbow"));
    run.sum_traits();
    assert_eq!(
        [run.reach_of(HERO), run.choose_stance(BEAR).reach_of(HERO), run.choose_stance(SERPENT).reach_of(HERO)],
        [6, 1, 2]
    );
}

#[test]
fn a_hawk_crosses_chasms_and_traps_and_glides_down_when_its_time_is_up() {
    let mut run = hall("druid");
    let trap = run.east(1);
    run.floor.ground_mut(trap).trap = tables().traps.find("spike trap");
    run.lay(Tile::Chasm, 2..=4).choose_stance(HAWK);
    (0..3).for_each(|_| _ = run.command(Command::Step(EAST)));
    assert!(run.floor.tile(run.body().pos) == Tile::Chasm && run.floor.ground(trap).trap.is_some() && run.turns == 3);
    assert!(run.wait(20).hero.stance.is_none() && run.floor.tile(run.body().pos).is_walkable());
    assert_eq!(run.hero.tally.damage_taken, 0);
}

#[test]
fn a_paladin_hardens_for_four_turns_and_loses_it_all_with_a_step_or_a_shove() {
    let mut run = facing("paladin", 5);
    let armour = |run: &Descent| run.sight().hero().armour;
    let plain = armour(&run);
    assert_eq!([1, 3, 5].map(|turns| armour(run.wait(turns)) - plain), [1, 4, 4]);
    assert_eq!(armour(run.clone().command(Command::Step(EAST))), plain);
    run.push(HERO, run.east(1), 1);
    assert_eq!(armour(&run), plain);
}

#[test]
fn hallowed_ground_heals_the_hero_and_sears_enemies_only_while_they_stand_on_it() {
    let mut run = facing("paladin", 1);
    let outside = run.put_dummy(PLAIN_FOE, 2);
    run.body_mut().hp = 10;
    run.command(Command::Ability(None));
    let mut gone = run.clone();
    (0..3).for_each(|_| _ = gone.command(Command::Step(Pos::new(-1, 0))));
    assert!(run.wait(3).body().hp > gone.body().hp && gone.body().hp > 10);
    assert!(run.at(1).hp < 5000 && run.at(outside).hp == 5000);
}
