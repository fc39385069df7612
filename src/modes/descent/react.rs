//! What each event of a turn looks and sounds like, in both views.

use egui::Color32;
use glam::{Vec2, Vec3, vec3};

use super::bolts::BOLT_COLOUR;
use super::elements::Element;
use super::gear::{handling, shoots};
use super::light::RIFT_LIGHT;
use super::marks::Scar;
use super::react_terrain::{FIRE_FLASH, FLAMES, SPARKS};
use super::spells::SpellLook;
use super::{CELL, DescentView, centre_of, light_colour, ui_colour};
use crate::model::Role;
use crate::sim::arena::Zone;
use crate::sim::descent::content::{Category, FeatureKind, Shape};
use crate::sim::descent::{Cover, Event, HERO_ID, Harm, Pos, Sight, Tile};
use crate::sound::Cue;
use crate::ui::theme::{CORAL, CREAM, GOLD, GREEN, RED};
use crate::view::{Feedback, GOLD_LIGHT, Tone, above};

const ARCANE: Vec3 = vec3(0.55, 0.3, 1.0);
const BLOOD: Vec3 = vec3(0.55, 0.02, 0.02);

/// The radius of a circle that takes in these cells.
fn reach(centre: Pos, cells: &[Pos]) -> f32 {
    cells.iter().map(|pos| centre_of(*pos).distance(centre_of(centre))).fold(0.0, f32::max) + CELL / 2.0
}

/// Whether a cast of the hero's is a verse of their song, which comes every turn and so is kept quiet.
fn is_verse(sight: &Sight, name: &str) -> bool {
    sight.hero().stance.is_some_and(|stance| stance.name == name)
}

impl DescentView {
    /// It rises from its owner's shoulder, and so hides neither their face nor who stands behind.
    pub(super) fn label(&mut self, pos: Pos, tone: Tone) {
        // Letters lie close together, so among them numbers are small, and the log and the badges stand in for words.
        let tone = match tone {
            _ if self.is_3d => tone,
            Tone::Damage(amount) => Tone::Minor(amount, Vec3::ONE),
            Tone::Critical(amount) => Tone::Minor(amount, GOLD_LIGHT),
            Tone::Wound(amount) => Tone::Minor(amount, vec3(1.0, 0.12, 0.06)),
            Tone::Word(_) if self.actors.living.values().any(|actor| actor.seen.pos == pos) => return,
            _ => tone,
        };
        let actor = self.actors.living.values().find(|actor| actor.seen.pos == pos).filter(|_| self.is_3d);
        let place = actor.map_or(above(centre_of(pos), 1.0), |actor| {
            let aside = if actor.seen.id == HERO_ID { -0.8 } else { 0.65 };
            above(centre_of(pos) + Vec2::X * (aside + actor.sidestep()), 0.6 * actor.stature(&self.models).1)
        });
        // Several from one turn stand in a column, rather than on each other.
        let earlier = self.labels.all().iter().filter(|label| {
            label.progress == 0.0 && label.position.distance(place) < 1.4 && label.position.x == place.x
        });
        self.labels.add(place - Vec3::Z * (0.65 * earlier.count() as f32), tone);
    }

    pub(super) fn react(&mut self, sight: &Sight, event: &Event, feedback: &mut Feedback) {
        let hero = sight.position();
        let (cue, at) = match *event {
            Event::Began | Event::Descended => {
                self.enter_floor(sight);
                (Cue::Stairs, hero)
            }
            Event::Moved { .. } => return,
            Event::Covered { cover } => return self.show_cover(sight, cover, feedback),
            Event::Teleported { id, from, to } => (self.show_teleport(sight, id, from, to), hero),
            Event::Attacked { id, from, to, is_shot } => (self.show_attack(sight, id, from, to, is_shot), from),
            Event::Missed { at, .. } => {
                self.label(at, Tone::Word("miss"));
                (Cue::Miss, at)
            }
            Event::Hurt { id, at, is_critical, harm, .. } => {
                // All that one creature takes in a turn is one number, shown with the first blow.
                let damage_of = |event: &Event| match *event {
                    Event::Hurt { id: hurt, damage, .. } if hurt == id => Some(damage),
                    _ => None,
                };
                if sight
                    .events()
                    .iter()
                    .find(|event| damage_of(event).is_some())
                    .is_none_or(|first| std::ptr::eq(first, event))
                {
                    let amount = sight.events().iter().filter_map(damage_of).sum::<i32>() as f32;
                    let tone = if id == HERO_ID {
                        Tone::Wound
                    } else if is_critical {
                        Tone::Critical
                    } else {
                        Tone::Damage
                    };
                    self.label(at, tone(amount));
                }
                (self.show_hurt(id, at, is_critical, harm, feedback), at)
            }
            // Mending a point at a time would fill the screen.
            Event::Healed { amount: ..=2, .. } => return,
            Event::Healed { at, amount, .. } => {
                self.label(at, Tone::Healing(amount as f32));
                self.flash(at, GREEN, 0.0);
                return self.effects.twinkle(centre_of(at), vec3(0.12, 1.0, 0.35));
            }
            Event::Died { id, at, .. } => {
                self.actors.knock_down(id);
                self.flash(at, CREAM.gamma_multiply(0.4), 0.0);
                self.effects.death(centre_of(at));
                self.marks.add(Scar::Stain, centre_of(at), 0.45 * CELL, BLOOD);
                (if id == HERO_ID { Cue::HeroDeath } else { Cue::EnemyDeath }, at)
            }
            Event::Afflicted { at, status, .. } => {
                return self.flash(at, ui_colour(sight.tables()[status].colour), 0.0);
            }
            Event::Cast { id: HERO_ID, name, from, ref cells, colour, .. } if is_verse(sight, name) => {
                cells.iter().for_each(|pos| self.flash(*pos, ui_colour(colour).gamma_multiply(0.4), 0.0));
                return self.effects.shock_ring(centre_of(from), reach(from, cells), light_colour(colour) * 0.6, 0.5);
            }
            Event::Cast { id, name, from, shape, ref cells, colour } => {
                let look = SpellLook::of(name, shape, colour, sight.tables());
                self.show_cast(sight, id, name, look, from, cells);
                match shape {
                    // The hallowing of the ground is heard as that.
                    _ if sight.events().contains(&Event::Covered { cover: Cover::Hallowed }) => return,
                    Shape::Own | Shape::Kin | Shape::Bolt | Shape::Beam => (Cue::Spell, from),
                    _ => (Cue::Blast, from),
                }
            }
            Event::Warned { .. } => (Cue::Telegraph, hero),
            Event::Noticed { at, .. } => return self.label(at, Tone::Word("!")),
            Event::Rose { at, .. } | Event::Unmasked { at, .. } | Event::Summoned { at, .. } => {
                self.flash(at, CORAL, 0.0);
                self.effects.vanish(centre_of(at), ARCANE);
                (Cue::Chain, at)
            }
            Event::Boss { .. } => {
                feedback.shake(0.3);
                (Cue::Roar, hero)
            }
            Event::Opened { at } => (Cue::Door, at),
            Event::Shut { at } => (Cue::Shut, at),
            Event::Fell { id, at, .. } => (self.show_fall(id, at), at),
            Event::Shocked { ref cells } => (self.show_shock(cells, feedback), hero),
            Event::Exploded { ref cells } => (self.show_explosion(sight, cells, feedback), hero),
            Event::Struck { at, tile } => (self.show_struck(at, tile), at),
            Event::FoundDoor { at } => (self.show_find(at, "secret door", Cue::Secret), at),
            Event::Unlocked { at } => (self.show_find(at, "unlocked", Cue::Unlock), at),
            Event::TookKey { at } => (self.show_find(at, "key", Cue::Key), at),
            Event::StanceChanged { stance } => (self.show_stance(sight, stance), hero),
            Event::FoundTrap { at } | Event::Trap { at, .. } => {
                self.flash(at, CORAL, 0.0);
                self.effects.shock_ring(centre_of(at), CELL, vec3(1.5, 0.3, 0.1), 0.4);
                (if matches!(event, Event::Trap { .. }) { Cue::Trap } else { Cue::Telegraph }, at)
            }
            _ => (self.show_gain(sight, event), hero),
        };
        feedback.play_from(cue, (at.x - hero.x) as f32);
    }

    fn show_gain(&mut self, sight: &Sight, event: &Event) -> Cue {
        let hero = sight.position();
        let (cue, is_grand) = match *event {
            Event::PickedUp { category: None, .. } => (Cue::Coin, false),
            Event::PickedUp { .. } => (Cue::Orb, false),
            Event::Used { category: Category::Potion } => (Cue::Drink, false),
            Event::Used { category: Category::Throwable } => (Cue::Swing, false),
            Event::Used { .. } => (Cue::Spell, false),
            Event::Equipped { .. } | Event::Dropped => (Cue::Equip, false),
            Event::Visited { kind: FeatureKind::Chest } => (Cue::Chest, false),
            Event::Visited { .. } => (Cue::MenuPick, false),
            Event::Accepted { kind: FeatureKind::Shop } => (Cue::Coin, false),
            Event::Accepted { .. } | Event::TookPerk => (Cue::Boon, true),
            Event::Streak { .. } => (Cue::Upgrade, false),
            Event::Levelled => {
                self.label(hero, Tone::Level(sight.hero().level));
                (Cue::Level, true)
            }
            Event::Won => (Cue::Soul, true),
            _ => (Cue::Refuse, false),
        };
        if is_grand {
            self.effects.fanfare(centre_of(hero), GOLD_LIGHT);
            hero.disc(2)
                .filter(|pos| sight.is_visible(*pos))
                .for_each(|pos| self.flash(pos, GOLD.gamma_multiply(0.5), 0.06 * pos.distance(hero) as f32));
        }
        cue
    }

    fn show_teleport(&mut self, sight: &Sight, id: u32, from: Pos, to: Pos) -> Cue {
        let is_by_rift = [from, to].iter().all(|end| sight.ground(*end).is_none_or(|ground| ground.tile == Tile::Rift));
        for end in [from, to].into_iter().filter(|end| sight.is_visible(*end)) {
            self.flash(end, Color32::from_rgb(200, 140, 255), 0.0);
            self.effects.vanish(centre_of(end), if is_by_rift { RIFT_LIGHT } else { ARCANE });
        }
        self.actors.living.get_mut(&id).into_iter().for_each(|actor| actor.place = centre_of(to));
        if is_by_rift { Cue::Rift } else { Cue::Spell }
    }

    fn show_attack(&mut self, sight: &Sight, id: u32, from: Pos, to: Pos, is_shot: bool) -> Cue {
        let [start, end] = [from, to].map(centre_of);
        let (mut colour, mut arrow) = ([255, 200, 120], None);
        if let Some(actor) = self.actors.living.get_mut(&id) {
            let role = actor.weapon.map_or(Role::Attack, |weapon| handling(actor.seen.model, weapon).0);
            // The clip itself lunges, so the body gives ground, or two who trade blows would meet in one cell.
            actor.strike(role, end, if is_shot { -0.1 } else { -0.45 });
            colour = actor.weapon.map_or(actor.seen.colour, |weapon| weapon.colour);
            arrow = actor.weapon.is_some_and(shoots).then(|| self.models.gear.arrow());
        }
        if !is_shot {
            let colour = if id == HERO_ID { GOLD_LIGHT } else { vec3(0.8, 0.12, 0.06) };
            self.effects.blast(
                &Zone::arc(start, (end - start).normalize_or(Vec2::Y), start.distance(end) - 0.2, 1.3),
                colour * 0.7,
            );
            return if id == HERO_ID { Cue::Swing } else { Cue::EnemySwing };
        }
        let steps = from.distance(to);
        let cell = |step: i32| (start.lerp(end, step as f32 / steps as f32) / CELL).round().as_ivec2();
        let cells = Vec::from_iter((1..=steps).map(cell).map(|cell| Pos::new(cell.x, cell.y)));
        self.cast(sight, SpellLook::shot(colour), from, &cells, arrow);
        Cue::BowShot
    }

    fn show_hurt(&mut self, id: u32, at: Pos, is_critical: bool, harm: Harm, feedback: &mut Feedback) -> Cue {
        let place = centre_of(at);
        let away = (place - self.focus).normalize_or(Vec2::Y);
        self.actors.living.get_mut(&id).into_iter().for_each(|actor| actor.animator.take_blow(away * 0.2));
        let (colour, style) = match harm {
            Harm::Lightning => (BOLT_COLOUR, Some(SPARKS)),
            Harm::Fire => (FIRE_FLASH, Some(FLAMES)),
            _ => (CREAM, None),
        };
        style.into_iter().for_each(|style| self.effects.flourish(above(place, 1.0), style, 6));
        self.flash(at, if id == HERO_ID { RED } else { colour }, 0.0);
        if id == HERO_ID {
            self.effects.wound(place, away);
            self.pain = if harm == Harm::Poison { 0.4 } else { 1.0 };
            feedback.shake(0.1 * self.pain);
            feedback.rumble = 0.5 * self.pain;
            return Cue::Wound;
        }
        self.effects.hit(place, away, is_critical, false);
        if is_critical { Cue::Crit } else { Cue::Hit }
    }

    fn show_cast(&mut self, sight: &Sight, id: u32, name: &str, look: SpellLook, from: Pos, cells: &[Pos]) {
        let end = centre_of(cells.last().copied().unwrap_or(from));
        self.actors.living.get_mut(&id).into_iter().for_each(|actor| actor.strike(Role::Cast, end, 0.0));
        let (gear, items) = (&self.models.gear, &sight.tables().items);
        let thrown = items.find(name).map(|kind| &items[kind]).filter(|kind| kind.category == Category::Throwable);
        let is_volley = look.shape == Shape::Burst && look.elements == [Element::Steel; 2];
        let missile = thrown.map(|kind| gear.of_kind(kind)).or(is_volley.then(|| gear.arrow()));
        self.cast(sight, look, from, cells, missile);
    }
}
