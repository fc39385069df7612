//! Both views draw whatever an edition's rows describe, even with models that they have never heard of.

use super::*;
use crate::sim::Run;
use crate::sim::descent::Tile;
use crate::sim::descent::tests::on_the_added_floor;
use crate::ui::icons::Icon;
use crate::view::above;

pub(super) fn scene_of(view: &DescentView, run: &Descent) -> Scene {
    let mut scene = Scene::default();
    view.draw(run, 0.0, 1.6, &mut scene);
    scene
}

fn cells_with_the_added_trap(sight: &Sight) -> Vec<Pos> {
    let added = sight.tables().traps.find("rust trap");
    let cells = Vec::from_iter(Pos::all().filter(|pos| sight.ground(*pos).is_some_and(|ground| ground.trap == added)));
    assert!(!cells.is_empty());
    cells
}

#[test]
fn an_added_biome_and_trap_are_drawn_in_3d_with_stand_ins() {
    let (run, mut view) = (on_the_added_floor(), DescentView::load(&mut Models::default()).unwrap());
    let (sight, mut scene) = (run.sight(), Scene::default());
    view.is_3d = true;
    view.begin(&run);
    view.draw(&run, 0.0, 1.6, &mut scene);

    let (kit, wall_tint) = (view.scenery.kit(sight.biome()), Vec3::new(0.9, 0.2, 0.1));
    assert!(std::ptr::eq(kit, view.scenery.kit(Descent::newest().tables.biome(4))));
    assert!(scene.instances.iter().any(|wall| wall.look.tint == wall_tint && wall.look.casts_shadow));
    let traps = &sight.tables().traps;
    let spikes = view.models.trap(&traps[traps.find("spike trap").unwrap()]);
    for place in cells_with_the_added_trap(&sight).into_iter().map(|pos| above(centre_of(pos), 0.0)) {
        assert!(scene.instances.iter().any(|instance| instance.model == spikes && instance.position == place));
    }
    assert_eq!(view.mood(&run).place, Place::Ruins);
}

#[test]
fn an_added_biome_and_trap_are_drawn_in_ascii_in_their_own_colours() {
    let run = on_the_added_floor();
    let (sight, faces) = (run.sight(), glyphs::faces(&run.sight()));
    let face = |pos: Pos| faces[pos.index()].unwrap().0;
    assert_eq!(sight.ground(sight.position()).unwrap().tile, Tile::Floor);
    assert_eq!(face(sight.position()), ('·', [250, 120, 40], [90, 20, 0]));
    assert!(cells_with_the_added_trap(&sight).into_iter().any(|pos| face(pos) == ('▼', [170, 80, 40], [58, 22, 26])));
}

#[test]
fn the_music_and_the_icons_that_an_edition_names_are_there() {
    for tables in Descent::editions().iter().map(|edition| &edition.tables) {
        assert!(tables.biomes.rows().iter().all(|biome| biome.look.music.parse::<Place>().is_ok()));
        assert!(tables.classes.rows().iter().all(|class| class.ability.icon.parse::<Icon>().is_ok()));
    }
}
