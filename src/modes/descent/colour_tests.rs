//! Nothing on the floor is told from anything else by colour alone.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::glyphs::{SEALED_STAIRS, face_of};
use super::signs::{Standing, hidden_covers, kin_of};
use super::*;
use crate::sim::Run;
use crate::sim::descent::content::Category;
use crate::sim::descent::tests::{beside, on_the_added_floor, revealed};
use crate::sim::descent::{Cover, CreatureView, Ground, Tile};

#[track_caller]
fn assert_all_differ<T: Ord + std::fmt::Debug>(looks: impl IntoIterator<Item = (String, T)>) {
    let mut names = BTreeMap::new();
    for (name, look) in looks {
        assert!(!names.contains_key(&look), "{name} and {} are both {look:?}", names[&look]);
        names.insert(look, name);
    }
    assert!(names.len() > 1);
}

#[test]
fn every_trap_cover_tile_and_kind_of_item_has_a_glyph_of_its_own() {
    let run = on_the_added_floor();
    let (sight, floor) = (run.sight(), Ground { tile: Tile::Floor, ..Ground::default() });
    // These are meant to pass for plain floor or wall.
    let alike = [Tile::Corridor, Tile::Alcove, Tile::Fixture, Tile::SecretDoor];
    let tiles = Tile::VARIANTS.iter().filter(|tile| !alike.contains(tile)).map(|tile| Ground { tile: *tile, ..floor });
    let covers = Cover::VARIANTS.iter().map(|cover| Ground { cover: Some(*cover), ..floor });
    let traps = sight.tables().traps.ids().map(|trap| Ground { trap: Some(trap), ..floor });
    let grounds = tiles.chain(covers).chain(traps).map(|ground| (format!("{ground:?}"), face_of(ground, &sight).0));
    assert_all_differ(grounds.chain(Category::VARIANTS.iter().map(|kind| (format!("{kind:?}"), kind.glyph()))));
}

#[test]
fn sealed_stairs_have_a_glyph_of_their_own() {
    let glyph = |depth| face_of(Ground { tile: Tile::Stairs, ..Ground::default() }, &revealed(depth).sight()).0;
    assert_eq!([glyph(1), glyph(3)], ['>', SEALED_STAIRS]);
}

#[test]
fn every_glyph_of_a_trap_is_in_the_typeface() {
    let context = crate::ui::theme::context(false);
    context.run_ui(Default::default(), |_| {}).drop_without_applying_deltas();
    for glyph in glyphs::TRAPS.into_iter().chain([SEALED_STAIRS]) {
        assert!(context.fonts_mut(|fonts| fonts.has_glyph(&crate::ui::theme::glyphs(16.0), glyph)), "{glyph}");
    }
}

#[test]
fn in_3d_each_of_our_traps_has_a_model_and_one_that_borrows_a_model_bears_its_glyph() {
    let view = DescentView::load(&mut Models::default()).unwrap();
    let traps = Descent::newest().tables.traps.rows();
    assert_all_differ(traps.iter().map(|trap| (trap.name.clone(), format!("{:?}", view.models.trap(trap)))));
    let run = on_the_added_floor();
    let (sight, marked) = (run.sight(), view.look_alike_traps(&run.sight()));
    let added = sight.tables().traps.find("rust trap");
    let mut cells = Pos::all().filter(|pos| sight.ground(*pos).is_some_and(|ground| ground.trap == added)).peekable();
    assert!(cells.peek().is_some() && cells.all(|pos| marked.iter().any(|(at, ..)| *at == pos)));
}

#[test]
fn creatures_that_share_a_letter_differ_in_their_dots() {
    let run = beside("warrior", &[]).with_foe(Pos::new(1, 0));
    let (foe, tables) = (run.sight().foes()[0], run.sight().tables());
    assert_all_differ(tables.species.rows().iter().map(|species| {
        let dots = kin_of(&CreatureView { species, glyph: species.glyph, ..foe }, tables);
        (species.name.clone(), (species.glyph, dots.min(4)))
    }));
}

#[test]
fn friends_foes_leaders_and_shields_differ_in_shape_in_both_views() {
    let cell = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::splat(40.0));
    let outline = |standing: &Standing| {
        let mut mesh = egui::Mesh::default();
        let mut tessellator = egui::epaint::Tessellator::new(1.0, Default::default(), [1, 1], Vec::new());
        let shapes = standing.plate(cell, Color32::GRAY, Color32::WHITE);
        shapes.into_iter().for_each(|shape| tessellator.tessellate_shape(shape, &mut mesh));
        format!("{:?}", Vec::from_iter(mesh.vertices.iter().map(|vertex| vertex.pos)))
    };
    assert_all_differ(Standing::VARIANTS.iter().map(|standing| (format!("{standing:?}"), outline(standing))));
    assert_all_differ(Standing::VARIANTS.iter().map(|its| (format!("{its:?}"), format!("{:?}", its.rings()))));
}

#[test]
fn gas_under_another_glyph_is_marked() {
    let gas = Some(Cover::Gas);
    let run =
        beside("warrior", &[(Tile::Floor, gas), (Tile::Stairs, gas), (Tile::Floor, gas)]).with_foe(Pos::new(3, 0));
    let east = |(pos, glyph, _): (Pos, char, _)| (pos.x - run.sight().position().x, glyph);
    assert_eq!(Vec::from_iter(hidden_covers(&run.sight()).into_iter().map(east)), [(2, '°'), (3, '°')]);
}
