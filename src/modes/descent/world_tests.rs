//! Both views show the terrain, songs and forms of the rules, and each of their events is heard.

use super::glyphs::{TERRAIN_LEGEND, face_of};
use super::tests::scene_of;
use super::*;
use crate::render::{Instance, ModelId};
use crate::sim::Run;
use crate::sim::descent::tests::{before_and_after_a_fall, beside, revealed};
use crate::sim::descent::{Command, Cover, Ground, HERO_ID, Tile};
use crate::sound::Cue;
use crate::view::above;

const EAST: Pos = Pos::new(1, 0);

fn view_of(run: &Descent) -> DescentView {
    let mut view = DescentView::load(&mut Models::default()).unwrap();
    view.is_3d = true;
    view.begin(run);
    view
}

fn all_of(scene: &Scene, model: ModelId) -> Vec<Instance> {
    scene.instances.iter().copied().filter(|instance| instance.model == model).collect()
}

/// Gives a command, lets some time pass, and returns what was heard.
fn play(view: &mut DescentView, run: &mut Descent, command: Command, seconds: f32) -> Vec<Cue> {
    let mut feedback = Feedback::new();
    run.step(command.into());
    view.observe(run, &mut feedback);
    view.animate(run, seconds, &mut feedback);
    feedback.cues.into_iter().map(|(cue, _)| cue).collect()
}

fn take_stance(view: &mut DescentView, run: &mut Descent, index: u8) -> Vec<Cue> {
    play(view, run, Command::Ability(None), 0.0);
    play(view, run, Command::Choose(index), 0.1)
}

#[test]
fn each_kind_of_terrain_has_its_own_model_and_a_glyph_in_the_legend() {
    let mut view = view_of(&beside("warrior", &[]));
    let models = &view.models.terrain;
    #[rustfmt::skip]
    let kinds = [
        (Tile::Grass, models.grass), (Tile::FlatGrass, models.flat_grass), (Tile::Ash, models.ash),
        (Tile::Pod, models.pod), (Tile::Vent, models.vent), (Tile::Crystal, models.crystal), (Tile::Rift, models.rift),
        (Tile::Grate, models.grate),
    ];
    // These are cut into the ground, which the scenery's own tests look at.
    let sunken = [Tile::Water, Tile::DeepWater, Tile::Chasm].map(|tile| (tile, None));
    let mut glyphs = Vec::new();
    for (tile, model) in kinds.map(|(tile, model)| (tile, Some(model))).into_iter().chain(sunken) {
        let run = beside("warrior", &[(tile, None)]);
        view.begin(&run);
        let pos = run.sight().position() + EAST;
        if let Some(drawn) = model.map(|model| all_of(&scene_of(&view, &run), model)) {
            let is_there = |one: &Instance| one.position.with_y(0.0) == above(centre_of(pos), 0.0);
            assert!(!drawn.is_empty() && drawn.iter().all(is_there), "{tile:?}");
        }
        let ((glyph, ..), _) = glyphs::faces(&run.sight())[pos.index()].unwrap();
        assert!(TERRAIN_LEGEND.iter().any(|(listed, _)| *listed == glyph) && !glyphs.contains(&glyph), "{tile:?}");
        glyphs.push(glyph);
    }
}

#[test]
fn gas_colours_the_stairs_and_does_not_hide_them() {
    let run = beside("warrior", &[]);
    let gassed = |tile| face_of(Ground { tile, cover: Some(Cover::Gas), trap: None }, &run.sight());
    let (stairs, floor) = (gassed(Tile::Stairs), gassed(Tile::Floor));
    assert_eq!((stairs.0, floor.0, stairs.2), ('>', '°', floor.2));
}

#[test]
fn the_void_has_no_wall_round_it_in_ascii() {
    let run = revealed(14);
    let (view, sight) = (view_of(&run), run.sight());
    assert_eq!(sight.ground(Pos::new(0, 0)).unwrap().tile, Tile::Wall);
    assert!(glyphs::faces(&sight).into_iter().flatten().all(|((glyph, ..), _)| glyph != '#'));
    assert_eq!(view.mood(&run).place, Place::Void);
}

#[test]
fn a_tipped_brazier_is_heard_and_gone() {
    let mut run = beside("warrior", &[(Tile::Brazier, None)]);
    let mut view = view_of(&run);
    assert_eq!(all_of(&scene_of(&view, &run), view.models.brazier).len(), 1);
    assert!(play(&mut view, &mut run, Command::Step(EAST), 0.1).contains(&Cue::Topple));
    assert!(all_of(&scene_of(&view, &run), view.models.brazier).is_empty());
}

#[test]
fn grass_parts_round_a_figure_and_stands_tall_further_off() {
    let mut run = beside("warrior", &[(Tile::Grass, None); 3]);
    let mut view = view_of(&run);
    play(&mut view, &mut run, Command::Step(EAST), 1.0);
    let grass = all_of(&scene_of(&view, &run), view.models.terrain.grass);
    assert!(grass[0].position.y < -0.3 && grass[2].position.y == 0.0);
}

#[test]
fn a_druid_wades_and_as_a_hawk_flies_over_the_same_water() {
    let mut run = beside("druid", &[(Tile::DeepWater, None)]);
    let mut view = view_of(&run);
    let height_of = |view: &DescentView, run: &Descent, name| {
        all_of(&scene_of(view, run), view.models.figure(name, false).model).first().map(|body| body.position.y)
    };
    play(&mut view, &mut run, Command::Step(EAST), 1.0);
    assert!(height_of(&view, &run, "druid").unwrap() < -0.4);

    view.set_custom_model(Slot::Hero, Some(*view.models.figure("bard", false)));
    assert!(take_stance(&mut view, &mut run, 1).contains(&Cue::Shapeshift));
    view.animate(&run, 1.0, &mut Feedback::new());
    assert!(height_of(&view, &run, "druid_hawk").unwrap() > 0.0);
    assert_eq!(view.actors.living[&HERO_ID].seen.glyph, 'v');
}

#[test]
fn a_song_comes_round_again_as_turns_pass_and_not_while_the_player_thinks() {
    let mut run = beside("bard", &[]);
    let mut view = view_of(&run);
    assert_eq!(take_stance(&mut view, &mut run, 0), [Cue::March]);
    assert_eq!(play(&mut view, &mut run, Command::Wait, 60.0), []);
    assert_eq!(play(&mut view, &mut run, Command::Wait, 0.1), [Cue::March]);
    assert_eq!(play(&mut view, &mut run, Command::Wait, 0.1), []);
}

#[test]
fn hallowing_the_ground_is_no_blast() {
    let mut run = beside("paladin", &[]);
    let heard = play(&mut view_of(&run), &mut run, Command::Ability(None), 0.1);
    assert!(heard.contains(&Cue::Consecrate) && !heard.contains(&Cue::Blast), "{heard:?}");
}

#[test]
fn one_who_falls_drops_below_the_floor_and_is_then_gone() {
    let [before, after] = before_and_after_a_fall();
    let (mut view, mut feedback) = (view_of(&before), Feedback::new());
    let rat = view.models.figure("rat", false).model;
    view.observe(&after, &mut feedback);
    view.animate(&after, 0.5, &mut feedback);
    assert!(feedback.cues.iter().any(|(cue, _)| *cue == Cue::Fall));
    assert!(all_of(&scene_of(&view, &after), rat)[0].position.y < -1.0);
    view.animate(&after, 0.5, &mut feedback);
    assert!(all_of(&scene_of(&view, &after), rat).is_empty());
}

#[test]
fn lightning_shows_even_on_one_cell_and_is_thinned_on_a_lake() {
    let run = beside("warrior", &[]);
    let (mut view, sight, mut feedback) = (view_of(&run), run.sight(), Feedback::new());
    for (radius, bolts) in [(0, 1..=1), (6, 10..=20)] {
        view.react(&sight, &Event::Shocked { cells: sight.position().disc(radius).collect() }, &mut feedback);
        assert!(bolts.contains(&view.bolts.len()), "{}", view.bolts.len());
        view.animate(&run, 1.0, &mut feedback);
        assert!(view.bolts.is_empty());
    }
}

#[test]
fn the_events_of_the_terrain_and_the_stances_have_cues_that_the_descent_keeps() {
    let run = beside("warrior", &[]);
    let (mut view, sight) = (view_of(&run), run.sight());
    let (at, cells) = (sight.position(), Vec::from_iter(sight.position().disc(4)));
    let struck = [Tile::Brazier, Tile::Pod, Tile::Crystal].map(|tile| Event::Struck { at, tile });
    let finds = [Event::Shut { at }, Event::FoundDoor { at }, Event::Unlocked { at }, Event::TookKey { at }];
    let blasts = [Event::Shocked { cells: cells.clone() }, Event::Exploded { cells }];
    let stances = sight.tables().classes.rows().iter().flat_map(|class| class.stances.rows());
    let stances = stances.map(|stance| Event::StanceChanged { stance: Some(stance) });
    for event in struck.into_iter().chain(finds).chain(blasts).chain(stances) {
        let mut feedback = Feedback::new();
        view.react(&sight, &event, &mut feedback);
        let (cue, _) = feedback.cues[0];
        assert!(Place::Depths.cues().contains(&cue) && ![Cue::Refuse, Cue::Spell].contains(&cue), "{event:?}");
    }
}
