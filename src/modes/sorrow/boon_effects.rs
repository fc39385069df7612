//! Shows the hero's boons: as they fire, and in the doubles, fields, guards and buffs that they leave.
//!
//! None of it is red, hatched or outlined on the ground, as an enemy's warning is.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::SorrowView;
use super::styles::{self, GUARD_LIGHT};
use crate::model::Role;
use crate::render::{Look, Scene, Shape, Sprite, Substance};
use crate::sim::arena::{Event, Form, Zone};
use crate::sim::sorrow::tables::{Blast, Boon, Status};
use crate::sim::sorrow::{Field, Sorrow, SorrowEvent};
use crate::sim::table::Id;
use crate::view::{DECAL_HEIGHT, Feedback, GOLD_LIGHT, Motif, Speck, Style, above, point_in};

const FADING_TICKS: f32 = 30.0;
/// The hero's own colour, so that no double is taken for an enemy.
const DOUBLE_LIGHT: Vec3 = Vec3::new(0.2, 0.6, 1.0);
const MOST_BUFFS: u32 = 3;

impl SorrowView {
    /// Tells the arena which of this tick's hits are not the weapon's, so that they neither stop time nor shake a pad.
    pub(super) fn note_minor_hits(&mut self, run: &Sorrow) {
        let (tables, minor_hits) = (run.tables(), &mut self.arena.minor_hits);
        let (mut by_boon, mut by_weapon) = (None, false);
        minor_hits.clear();
        for event in run.events.iter().filter(|_| tables.has_signs()) {
            match *event {
                SorrowEvent::Suffered(id, status) => minor_hits.push((id, styles::of_status(status))),
                SorrowEvent::Fired(boon, _) | SorrowEvent::FieldPulsed { boon, .. } => {
                    by_boon = Some(styles::first_of_boon(tables, boon))
                }
                SorrowEvent::Spent(shot) if !shot.is_hostile() && !shot.origin.is_weapon() => {
                    by_boon = Some(Style(Motif::Spark, tables.missiles[shot.missile].look.light.unwrap_or(GOLD_LIGHT)))
                }
                SorrowEvent::Spent(shot) => by_weapon |= !shot.is_hostile(),
                SorrowEvent::Swung { .. } | SorrowEvent::Heavy { .. } | SorrowEvent::Pierced(_) => by_weapon = true,
                _ => {}
            }
        }
        if let Some(style) = by_boon.filter(|_| !by_weapon) {
            // An arrow that flies on through an enemy leaves no event of its own.
            let is_pierced =
                |id: &u32| run.shots.iter().any(|shot| shot.origin.is_weapon() && shot.pierced.contains(id));
            minor_hits.extend(run.arena.events.iter().filter_map(|event| match event {
                Event::Hit { enemy, .. } if !is_pierced(enemy) => Some((*enemy, style)),
                _ => None,
            }));
        }
    }

    /// Rules 1 show only what a boon does.
    pub(super) fn show_firing(&mut self, run: &Sorrow, boon: Id<Boon>, place: Vec2, feedback: &mut Feedback) {
        for (style, cue) in styles::of_boon(run.tables(), boon).filter(|_| run.tables().has_signs()) {
            self.arena.effects.flourish(above(place, 0.5), style, 2);
            feedback.play_from(cue, place.x - run.arena.hero.position.x);
        }
    }

    pub(super) fn show_blast(&mut self, run: &Sorrow, blast: &Blast, zone: &Zone, boon: Option<Id<Boon>>) {
        let (tables, effects) = (run.tables(), &mut self.arena.effects);
        let mut missiles = tables.missiles.rows().iter();
        let missile = missiles.find(|missile| missile.blast.as_ref().is_some_and(|own| std::ptr::eq(own, blast)));
        match (boon.filter(|_| tables.has_signs()), missile, blast.inflicts) {
            (Some(boon), ..) => {
                styles::of_boon(tables, boon).for_each(|(style, _)| effects.wave(zone, style, blast.glow))
            }
            (_, Some(missile), _) => {
                let colour = missile.look.light.unwrap_or(GOLD_LIGHT);
                effects.wave(zone, Style(Motif::Spark, colour), blast.glow)
            }
            (.., dose) => {
                effects.blast(zone, GOLD_LIGHT * blast.glow);
                effects.scar(zone, dose.is_some_and(|dose| dose.status == Status::Burn));
                dose.into_iter().for_each(|dose| effects.wave(zone, styles::of_status(dose.status), blast.glow));
            }
        }
    }

    pub(super) fn show_echo(&mut self, run: &Sorrow, zone: &Zone) {
        let seconds = self.arena.hero_figure.seconds(Role::Attack).clamp(0.3, 0.7);
        self.remains.swing_double(zone.origin, zone.direction, seconds);
        let style = styles::of_status(Status::Daze);
        match run.weapon().missile {
            Some(_) => self.arena.effects.flourish(above(zone.origin, 1.2), style, 2),
            None => self.arena.effects.blast(zone, style.1 * 0.3),
        }
    }

    pub(super) fn draw_boons(&self, run: &Sorrow, hero: Vec2, scene: &mut Scene) {
        run.fields.iter().for_each(|field| draw_field(run, field, scene));
        for double in &run.doubles {
            let left = (double.ticks_left as f32 / FADING_TICKS).min(1.0);
            let bodies = run.arena.enemies.position.iter().chain([&hero]);
            let room = bodies.map(|body| body.distance(double.position)).fold(f32::MAX, f32::min);
            let look = Look {
                flash: 0.8,
                flash_colour: DOUBLE_LIGHT * 0.45,
                opacity: left
                    * (room - 0.9).clamp(0.12, 1.0)
                    * (0.28 + 0.04 * (9.0 * scene.seconds + double.position.x).sin()),
                substance: Substance::Glass,
                casts_shadow: false,
                contact: 0.0,
                ..Look::default()
            };
            let mut figure = self.remains.pose_of(double).instance(&self.arena.hero_figure, double.position, look);
            figure.scale *= 0.7 + 0.3 * left;
            scene.instances.push(figure);
            scene.decals.push(Sprite::decal(
                Shape::Glow,
                above(double.position, DECAL_HEIGHT),
                1.0,
                DOUBLE_LIGHT * 0.15 * left,
            ));
        }
        if run.arena.hero.is_dead() {
            return;
        }
        for guard in 0..run.gains.guards {
            let round = Vec2::from_angle(2.2 * scene.seconds + TAU * f32::from(guard) / f32::from(run.gains.guards));
            for (size, colour) in [(0.2, GUARD_LIGHT * 0.08), (0.14, GUARD_LIGHT * 1.8)] {
                let shield = Sprite::particle(Shape::Flake, above(hero + round * 1.15, 0.45), size, colour);
                scene.particles.push(Sprite { cover: 1.0, detail: 0.25, ..shield });
            }
        }
        // Each buff is a piece or two at the hero's feet, which fade as it runs out.
        let buffs = run.held.iter().filter_map(|held| Some((held, run.tables().boons[held.boon].buff.as_ref()?)));
        for (index, (held, buff)) in (0..MOST_BUFFS).zip(buffs.filter(|(held, _)| held.stacks > 0)) {
            let (style, left) =
                (styles::first_of_boon(run.tables(), held.boon), held.buff_ticks as f32 / buff.ticks as f32);
            for stack in 0..u32::from(held.stacks.min(2)) {
                let speck = Speck::new(900 + 8 * index + stack, 0.7, scene.seconds);
                let piece = style.drifting(speck, above(hero, 0.0) + speck.birthplace(0.9, 1.1));
                scene.particles.push(Sprite { opacity: piece.opacity * (3.0 * left).min(1.0), ..piece });
            }
        }
    }
}

/// A pool of light with no edge, in which its pieces drift.
fn draw_field(run: &Sorrow, Field { boon, zone, ticks_left, .. }: &Field, scene: &mut Scene) {
    let (style, opacity) = (styles::first_of_boon(run.tables(), *boon), (*ticks_left as f32 / FADING_TICKS).min(1.0));
    let (pools, radius) = match zone.form {
        Form::Arc { .. } => (1, zone.reach),
        Form::Lane { half_width } => ((zone.reach / half_width.max(0.5)) as u32 + 1, half_width),
    };
    for pool in 0..pools {
        let place = if pools == 1 { zone.origin } else { point_in(zone, pool as f32 / (pools - 1) as f32, 0.5) };
        let glow = Sprite::decal(Shape::Glow, above(place, DECAL_HEIGHT), 1.5 * radius, style.1 * 0.07);
        scene.decals.push(Sprite { opacity, ..glow });
    }
    for index in 0..((4.0 * zone.reach).min(12.0) / (run.fields.len() as f32).sqrt()).ceil() as u32 {
        let speck = Speck::new(zone.origin.x.to_bits().wrapping_add(index), 0.9, scene.seconds);
        // Most keep to the rim of a circle, which shows how far it reaches.
        let out = if pools == 1 { speck.luck(1).powf(0.3) } else { speck.luck(1) };
        let piece = style.drifting(speck, above(point_in(zone, speck.luck(0), out), 0.0));
        scene.particles.push(Sprite { opacity: piece.opacity * opacity, cover: 0.3, ..piece });
    }
}
