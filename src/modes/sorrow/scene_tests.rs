//! Whatever happens or stands in a room is seen or heard.

use glam::{Vec2, vec2};

use super::{SorrowView, styles};
use crate::assets::SORROW;
use crate::modes::View;
use crate::render::{Models, Scene, Shape};
use crate::sim::Run;
use crate::sim::arena::{Event, Zone};
use crate::sim::sorrow::signs::Sign;
use crate::sim::sorrow::tables::{Effect, Pays, Status};
use crate::sim::sorrow::tests::tables;
use crate::sim::sorrow::{Double, Field, FoeState, Held, Prop, Shot, Sorrow, SorrowEvent, Threat, Trap, TrapKind};
use crate::sim::table::Id;
use crate::sound::Cue;
use crate::view::Feedback;

const NEAR: Vec2 = vec2(1.0, 1.0);

/// Plain enemies that have just arrived in a late room, and a view of them.
fn fight(models: &mut Models) -> (Sorrow, SorrowView) {
    let mut run = Sorrow::newest().new_run(1, &Default::default());
    run.skip_to(52);
    while !run.foes.iter().any(|foe| foe.is_present()) {
        run.step(Default::default());
    }
    for foe in &mut run.foes {
        (foe.state, foe.mark, foe.tough, foe.statuses) = (FoeState::Hunting, None, false, Default::default());
    }
    (run.held, run.gains.guards, run.events, run.arena.events) = Default::default();
    (run, SorrowView::load(models).unwrap())
}

struct Shown {
    scene: Scene,
    feedback: Feedback,
}

impl Shown {
    fn of(run: &Sorrow, view: &mut SorrowView) -> Self {
        let (mut scene, mut feedback) = (Scene::default(), Feedback::new());
        view.begin(run);
        view.observe(run, &mut feedback);
        view.draw(run, 0.0, 1.5, &mut scene);
        Self { scene, feedback }
    }

    fn things(&self) -> usize {
        self.scene.instances.len() + self.scene.decals.len() + self.scene.particles.len()
    }
}

#[test]
fn every_event_of_a_fight_or_a_reward_is_seen_or_heard() {
    use SorrowEvent::*;
    let (mut run, mut view) = fight(&mut Models::default());
    let (quiet, id, ends, zone) =
        (Shown::of(&run, &mut view), run.foes[0].id, [Vec2::ZERO, NEAR], Zone::circle(NEAR, 2.0));
    let (boon, row) = tables().boons.iter().find(|(_, boon)| boon.field.is_some()).unwrap();
    let (blast, direction) = (&row.field.as_ref().unwrap().blast, Vec2::X);
    #[rustfmt::skip]
    let events = [
        Heavy { direction }, Dashed, Pierced(zone), Blasted { blast, zone, boon: Some(boon) }, Chained(ends),
        Blasted { blast, zone, boon: None }, Blocked(NEAR), Spent(Shot::default()), Healed, Guarded, Held,
        Suffered(id, Status::Burn), Suffered(id, Status::Debt), Spread(Status::Chill, ends), Froze(id), Echoed(zone),
        DoubleFaded(NEAR), FieldPulsed { boon, zone, has_touched: true }, Summoned(id), Warned(id), Roared(id),
        Landed(Threat::default()), Crashed(NEAR), Mended(NEAR), Dismissed(NEAR), Blinked(ends), Stole(id),
        BossBeaten(Id::default()), Cleared, Offered, Took(boon), Forgot(boon), Bought, Remembered, SignsPosted,
        SignTaken(NEAR), Learned, Armed, Grew(Id::default()), Refused,
    ];
    let fired = tables().boons.ids().map(|boon| Fired(boon, NEAR));
    let smashed = tables().props.ids().map(|kind| Smashed { kind, position: NEAR, direction });
    for event in events.into_iter().chain(fired).chain(smashed) {
        run.events = vec![event];
        let shown = Shown::of(&run, &mut view);
        let (is_seen, is_heard) = (shown.things() > quiet.things(), !shown.feedback.cues.is_empty());
        let needs_both = matches!(event, Fired(..) | Smashed { .. } | Guarded | Froze(_) | SignTaken(_));
        assert!(if needs_both { is_seen && is_heard } else { is_seen || is_heard }, "{event:?}");
    }
}

#[test]
fn everything_that_lasts_is_drawn_and_only_a_threat_is_drawn_as_a_warning() {
    let (run, mut view) = fight(&mut Models::default());
    let (quiet, zone) = (Shown::of(&run, &mut view), Zone::circle(NEAR, 2.0));
    let warnings = |shown: &Shown| {
        shown.scene.decals.iter().filter(|decal| matches!(decal.shape, Shape::Warning | Shape::Lane)).count()
    };
    let mut check = |name: &str, change: &dyn Fn(&mut Sorrow)| {
        let mut run = run.clone();
        change(&mut run);
        let shown = Shown::of(&run, &mut view);
        assert!(shown.things() > quiet.things() && warnings(&shown) == warnings(&quiet), "{name}");
    };
    check("daze", &|run| run.foes[0].statuses.daze_ticks = 1);
    check("burn", &|run| run.foes[0].statuses.burn = 1.0);
    check("debt", &|run| run.foes[0].statuses.debt = 1.0);
    check("chill", &|run| run.foes[0].statuses.chill = 1.0);
    check("frozen", &|run| run.foes[0].statuses.frozen_ticks = 1);
    check("rally", &|run| run.foes[0].rally = 0.3);
    check("loot", &|run| run.foes[0].loot = 1);
    check("guard", &|run| run.gains.guards = 1);
    check("held", &|run| run.movement.held_ticks = 1);
    check("double", &|run| run.doubles.push(Double { position: NEAR, facing: Vec2::Y, ticks_left: 99 }));
    for kind in [TrapKind::Puddle, TrapKind::Seal] {
        check("trap", &|run| run.traps.push(Trap { kind, zone, ticks_left: 99 }));
    }
    check("blink", &|run| run.threats.push(Threat { effect: Effect::Blink, zone, ..Threat::default() }));
    for (mark, row) in tables().marks.iter() {
        check(&row.name, &|run| (run.foes[0].mark, run.foes[0].barrier) = (Some(mark), row.traits.barrier));
    }
    for (boon, row) in tables().boons.iter() {
        if row.field.is_some() {
            check(&row.name, &|run| run.fields.push(Field { boon, zone, damage: 0.0, ticks_left: 99 }));
        }
        if row.buff.is_some() {
            check(&row.name, &|run| run.held.push(Held { boon, stacks: 1, buff_ticks: 99, ..Held::default() }));
        }
    }
    for (missile, row) in tables().missiles.iter() {
        check(&row.name, &|run| run.shots.push(Shot::new(tables(), missile, NEAR, Vec2::X, 1.0)));
    }
    for (kind, row) in tables().props.iter() {
        check(&row.name, &|run| run.props.push(Prop { kind, position: NEAR, ..Prop::default() }));
    }
    for (kind, row) in tables().signs.iter() {
        check(&row.name, &|run| {
            run.signs.node = run.journey.map(|journey| journey.node);
            run.signs.posted = vec![Sign { kind, position: NEAR, door: None }];
        });
        if row.pays != Pays::Shards {
            check(&row.name, &|run| (run.reward, run.journey.as_mut().unwrap().cleared) = (Some(kind), u32::MAX));
        }
    }
}

#[test]
fn a_burn_does_not_stop_time_as_a_blow_does() {
    let (mut run, mut view) = fight(&mut Models::default());
    let enemy = run.foes[0].id;
    run.arena.events = vec![Event::Hit { enemy, position: NEAR, damage: 3.0, critical: true, fatal: false }];
    assert!(Shown::of(&run, &mut view).feedback.hit_stop_seconds > 0.0);
    run.events = vec![SorrowEvent::Suffered(enemy, Status::Burn)];
    let feedback = Shown::of(&run, &mut view).feedback;
    assert_eq!((feedback.hit_stop_seconds, feedback.rumble, view.arena.labels.all().len()), (0.0, 0.0, 1));
}

#[test]
fn no_boon_is_red_and_one_of_rules_1_fires_unannounced() {
    for (style, _) in tables().boons.ids().flat_map(|boon| styles::of_boon(tables(), boon)) {
        assert!(style.1.y.max(style.1.z) > 0.35 * style.1.x, "{style:?}");
    }
    let (mut run, mut view) =
        (Sorrow::editions()[0].new_run(1, &Default::default()), SorrowView::load(&mut Models::default()).unwrap());
    run.events.clear();
    let quiet = Shown::of(&run, &mut view);
    run.events = vec![SorrowEvent::Fired(Id::default(), NEAR)];
    let shown = Shown::of(&run, &mut view);
    assert!(shown.things() == quiet.things() && shown.feedback.cues.is_empty());
}

#[test]
fn every_model_and_cue_that_a_row_names_exists() {
    let props = tables().props.rows().iter().map(|prop| &prop.look);
    for name in tables().enemies.rows().iter().map(|kind| &kind.look.model).chain(props.clone().map(|look| &look.model))
    {
        assert!(SORROW.model(name).is_ok(), "{name}");
    }
    for name in tables().families.rows().iter().map(|family| &family.look.sound).chain(props.map(|look| &look.sound)) {
        assert!(name.parse::<Cue>().is_ok(), "{name}");
    }
}

#[test]
fn boons_that_fire_over_the_hero_are_fainter_than_elsewhere() {
    let (mut run, mut view) = fight(&mut Models::default());
    let kindles = |boon: &Id<_>| styles::of_boon(tables(), *boon).any(|(_, cue)| cue == Cue::Kindle);
    let boon = tables().boons.ids().find(kindles).unwrap();
    let [over, beside] = [0.0, 4.0].map(|metres| {
        run.events = vec![SorrowEvent::Fired(boon, run.arena.hero.position + Vec2::X * metres)];
        let particles = Shown::of(&run, &mut view).scene.particles;
        particles.iter().filter(|sprite| sprite.shape == Shape::Flame).map(|sprite| sprite.opacity).sum::<f32>()
    });
    assert!(over > 0.0 && over < 0.3 * beside, "{over} and {beside}");
}
