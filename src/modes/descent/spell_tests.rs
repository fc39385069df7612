//! Gear, spells and statuses each have a look of their own, none holds up a command, and the camera keeps the fight.

use super::elements::Element;
use super::projection::Projection;
use super::spells::{SpellLook, powers};
use super::tests::scene_of;
use super::ui_state::Order;
use super::*;
use crate::model::Role;
use crate::render::{Emphasis, Instance, Pose, Shape};
use crate::sim::Run;
use crate::sim::descent::Command;
use crate::sim::descent::content::{self, Category};
use crate::ui::{Layout, Screen};
use crate::view::above;

const EAST: Pos = Pos::new(1, 0);

fn view_of(run: &Descent, models: &mut Models) -> DescentView {
    let mut view = DescentView::load(models).unwrap();
    view.is_3d = true;
    view.begin(run);
    view
}

#[test]
fn no_two_powers_and_no_two_statuses_look_alike() {
    let tables = &Descent::newest().tables;
    let looks = Vec::from_iter(
        powers(tables).map(|(name, colour, power)| (name, SpellLook::of(name, power.shape, colour, tables))),
    );
    assert!(looks.len() > 70);
    for (index, (name, look)) in looks.iter().enumerate() {
        // The sigil is left out, since it would tell them apart too easily.
        let twin = looks[..index].iter().find(|(_, other)| SpellLook { points: look.points, ..*other } == *look);
        assert!(twin.is_none(), "{name} looks like {twin:?}");
    }
    let elements = Vec::from_iter(tables.statuses.rows().iter().map(Element::of_status));
    for (index, element) in elements.iter().enumerate() {
        let is_alike = |other: &Element| other == element || other.matter().glyph == element.matter().glyph;
        assert!(!elements[..index].iter().any(is_alike), "{element:?}");
    }
}

#[test]
fn every_power_shows_in_both_views_and_magic_lights_the_room() {
    let run = Descent::in_hall_as("mage");
    let (mut view, sight, mut feedback) = (view_of(&run, &mut Models::default()), run.sight(), Feedback::new());
    let from = sight.position();
    for (name, colour, power) in powers(sight.tables()) {
        let cells = if power.shape == content::Shape::Own { vec![from] } else { vec![from + EAST, from + EAST + EAST] };
        view.react(&sight, &Event::Cast { id: 99, name, from, shape: power.shape, cells, colour }, &mut feedback);
        view.animate(&run, 0.2, &mut feedback);
        let (spell, mut scene) = (&view.spells[0], Scene::default());
        spell.draw(&mut scene);
        assert!(
            scene.particles.len() >= 4 && scene.particles.iter().all(|sprite| sprite.position.is_finite()),
            "{name}"
        );
        assert_eq!(scene.lamps.is_empty(), spell.look.elements[0] == Element::Steel, "{name}");
        assert!(view.flashes.iter().any(|flash| flash.glyph.is_some() && flash.strength() > 0.0), "{name}");
        view.animate(&run, 1.0, &mut feedback);
        assert!(view.spells.is_empty() && view.flashes.is_empty(), "{name}");
    }
    assert!(view.marks.stain_at(from + EAST).is_some());
}

#[test]
fn a_command_is_taken_at_once_while_a_spell_flies_and_the_hero_strikes() {
    let mut run = Descent::in_hall_as("mage").with_foe(Pos::new(6, 0));
    let mut view = view_of(&run, &mut Models::default());
    let target = run.sight().position() + Pos::new(6, 0);
    let north = Command::Step(Pos::new(0, -1));
    for command in [Command::Ability(Some(target)), north, north, Command::Wait] {
        view.ui.give(Order::Do(command));
        assert_eq!(view.next_order(&run), Some(command.into()));
        run.step(command.into());
        view.observe(&run, &mut Feedback::new());
    }
    assert!(run.sight().turns() == 4 && view.spells[0].age == 0.0);
}

#[test]
fn each_weapon_armour_and_missile_has_a_model_of_its_own() {
    let view = view_of(&Descent::in_hall_as("mage"), &mut Models::default());
    let is_shaped = |category| matches!(category, Category::Weapon | Category::Armour | Category::Throwable);
    let mut seen = Vec::new();
    for kind in Descent::newest().tables.items.rows().iter().filter(|kind| is_shaped(kind.category)) {
        let model = view.models.gear.of_kind(kind).model;
        assert!(!seen.contains(&model), "{}", kind.name);
        seen.push(model);
    }
    let modded = content::ItemKind { model: Some("no_such_model".into()), ..Default::default() };
    assert!(seen.contains(&view.models.gear.of_kind(&modded).model));
}

#[test]
fn every_class_holds_its_weapon_in_its_fist_through_every_clip() {
    let mut models = Models::default();
    let mut view = view_of(&Descent::in_hall_as("mage"), &mut models);
    for class in Descent::newest().tables.classes.rows() {
        let run = Descent::in_hall_as(&class.name);
        view.begin(&run);
        let weapon = run.sight().worn(Category::Weapon).unwrap().kind.unwrap();
        let is_held = |held: &Instance| {
            held.model == view.models.gear.of_kind(weapon).model && held.look.emphasis == Emphasis::Subject
        };
        assert!(scene_of(&view, &run).instances.iter().any(is_held), "{}", class.name);

        let figure = view.models.figure(&class.model, true);
        let model = models.get(figure.model);
        assert!(figure.has(Role::Heavy) || figure.has(Role::Backhand), "{} can use any weapon", class.name);
        for (index, clip) in model.clips.iter().enumerate() {
            let body = Instance { pose: Pose::at(index, 0.1), ..Instance::new(figure.model, Vec3::ZERO, 0.0) };
            let grip = view.models.gear.in_hand(&body, &class.model, weapon).unwrap().position;
            let palette = model.skeleton.palette(&model.pose(Some((clip, 0.1))));
            let fist = model.vertices.iter().filter(|vertex| vertex.posed_position(&palette).distance(grip) < 0.13);
            assert!(fist.count() > 20, "the {} drops it in {}", class.name, clip.name);
        }
    }
}

#[test]
fn a_warning_lies_flat_under_the_figures_and_is_edged_only_round_its_outside() {
    let mut run = Descent::newest().new_run(1, &Default::default());
    let mut bot = <<Descent as Run>::Bot as crate::sim::Bot<Descent>>::new(crate::sim::Skill::Skilled, 1);
    run.skip_to(3);
    while run.sight().warnings().iter().all(|warning| warning.cells.len() < 2) {
        run.stage("warning");
        run.step(crate::sim::Bot::input(&mut bot, &run));
        assert!(!run.is_over());
    }
    let scene = scene_of(&view_of(&run, &mut Models::default()), &run);
    let cells = Vec::from_iter(scene.decals.iter().filter(|decal| decal.shape == Shape::WarnedCell));
    assert_eq!(cells.len(), run.sight().warnings().iter().map(|warning| warning.cells.len()).sum::<usize>());
    assert!(cells.iter().all(|cell| cell.lift == 0.0) && cells.iter().any(|cell| cell.detail > 0.0));
}

#[test]
fn the_hero_and_a_near_enemy_are_in_frame_and_each_cell_is_picked_where_it_shows() {
    let mut view = view_of(&Descent::in_hall_as("warrior"), &mut Models::default());
    let sizes = [(390, 664), (844, 390), (960, 540), (1920, 1080)];
    for (size, step) in sizes.into_iter().flat_map(|size| Pos::STEPS.map(|step| (size, step))) {
        let offset = Pos::new(4 * step.x, 4 * step.y);
        let (run, layout) = (Descent::in_hall_as("warrior").with_foe(offset), Layout::new(&Screen::plain(size.into())));
        view.zoom.note_screen(&layout);
        view.begin(&run);
        let (projection, hero) =
            (Projection::Perspective { camera: view.camera(1.0), screen: layout.screen }, run.sight().position());
        for (pos, height) in [(hero, 0.0), (hero, 2.0), (hero + offset, 0.0)] {
            assert!(layout.safe.contains(projection.point(above(centre_of(pos), height))), "{offset:?} on {size:?}");
        }
        for pos in hero.disc(6) {
            assert_eq!(projection.pick(projection.point(above(centre_of(pos), 0.0)), &run.sight()), pos);
        }
    }
}
