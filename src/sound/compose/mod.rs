//! What there is to hear, written as recipes for the synthesiser: the effects, the stingers, the wind and the music.

mod boon_effects;
mod class_effects;
mod descent_effects;
mod effects;
mod instruments;
pub mod music;
pub mod notation;
mod percussion;
mod room_effects;
pub mod scores;
mod sorrow_effects;
mod stingers;
mod terrain_effects;
pub mod wind;

use super::Cue;
use super::synth::Recipe;

const CUE_SAMPLE_RATE_HZ: f32 = 32_000.0;

/// Reverbs, as (seconds, gain). Blows stay close so that a fight stays clear; stingers share the music's space.
const CLOSE: (f32, f32) = (0.25, 0.06);
const GLADE: (f32, f32) = (0.65, 0.13);
const HALL: (f32, f32) = (1.6, 0.24);

pub fn cue_recipe(cue: Cue) -> Recipe {
    let (layers, (reverb_seconds, reverb_gain)) = match cue {
        Cue::Swing => (effects::swing(), CLOSE),
        Cue::Hit => (effects::hit(), GLADE),
        Cue::HeavyHit => (effects::heavy_hit(), GLADE),
        Cue::Crit => (effects::crit(), GLADE),
        Cue::Wound => (effects::wound(), GLADE),
        Cue::EnemySwing => (effects::enemy_swing(), CLOSE),
        Cue::EnemyDeath => (effects::enemy_death(), GLADE),
        Cue::Orb => (effects::orb(), GLADE),
        Cue::MenuMove => (effects::menu_move(), CLOSE),
        Cue::MenuPick => (effects::menu_pick(), GLADE),
        Cue::Footstep => (effects::footstep(), CLOSE),
        Cue::Heartbeat => (effects::heartbeat(), CLOSE),
        Cue::Dash => (sorrow_effects::dash(), CLOSE),
        Cue::AxeSwing => (sorrow_effects::axe_swing(), CLOSE),
        Cue::BowShot => (sorrow_effects::bow_shot(), CLOSE),
        Cue::Slam => (sorrow_effects::slam(), GLADE),
        Cue::Chain => (sorrow_effects::chain(), CLOSE),
        Cue::Telegraph => (sorrow_effects::telegraph(), CLOSE),
        Cue::EnemyShot => (sorrow_effects::enemy_shot(), CLOSE),
        Cue::Blast => (sorrow_effects::blast(), GLADE),
        Cue::Block => (sorrow_effects::block(), CLOSE),
        Cue::Shard => (sorrow_effects::shard(), GLADE),
        Cue::Gate => (sorrow_effects::gate(), GLADE),
        Cue::Roar => (sorrow_effects::roar(), GLADE),
        Cue::Voice => (sorrow_effects::voice(), CLOSE),
        Cue::Refuse => (sorrow_effects::refuse(), CLOSE),
        Cue::Glass => (boon_effects::glass(), CLOSE),
        Cue::Kindle => (boon_effects::kindle(), CLOSE),
        Cue::Clink => (boon_effects::clink(), CLOSE),
        Cue::Rime => (boon_effects::rime(), CLOSE),
        Cue::Hone => (boon_effects::hone(), CLOSE),
        Cue::Freeze => (boon_effects::freeze(), CLOSE),
        Cue::Deflect => (boon_effects::deflect(), CLOSE),
        Cue::Shatter => (room_effects::shatter(), CLOSE),
        Cue::Toll => (room_effects::toll(), GLADE),
        Cue::Choose => (room_effects::choose(), GLADE),
        Cue::Snatch => (room_effects::snatch(), CLOSE),
        Cue::Burrow => (room_effects::burrow(), CLOSE),
        Cue::Blink => (room_effects::blink(), CLOSE),
        Cue::Door => (descent_effects::door(), GLADE),
        Cue::Drink => (descent_effects::drink(), CLOSE),
        Cue::Coin => (descent_effects::coin(), CLOSE),
        Cue::Trap => (descent_effects::trap(), GLADE),
        Cue::Spell => (descent_effects::spell(), GLADE),
        Cue::Miss => (descent_effects::miss(), CLOSE),
        Cue::Equip => (descent_effects::equip(), CLOSE),
        Cue::Shut => (terrain_effects::shut(), CLOSE),
        Cue::Fall => (terrain_effects::fall(), CLOSE),
        Cue::Shock => (terrain_effects::shock(), CLOSE),
        Cue::Explosion => (terrain_effects::explosion(), CLOSE),
        Cue::Pod => (terrain_effects::pod(), CLOSE),
        Cue::Crystal => (terrain_effects::crystal(), CLOSE),
        Cue::Topple => (terrain_effects::topple(), CLOSE),
        Cue::Secret => (terrain_effects::secret(), GLADE),
        Cue::Unlock => (terrain_effects::unlock(), CLOSE),
        Cue::Key => (terrain_effects::key(), CLOSE),
        Cue::Rift => (terrain_effects::rift(), CLOSE),
        Cue::Splash => (terrain_effects::splash(), CLOSE),
        Cue::March => (class_effects::march(), CLOSE),
        Cue::Lullaby => (class_effects::lullaby(), GLADE),
        Cue::Dirge => (class_effects::dirge(), CLOSE),
        Cue::Shapeshift => (class_effects::shapeshift(), CLOSE),
        Cue::Consecrate => (class_effects::consecrate(), GLADE),
        Cue::HeroDeath => (stingers::hero_death(), HALL),
        Cue::Level => (stingers::level(), HALL),
        Cue::RoomStart => (stingers::room_start(), HALL),
        Cue::Cleared => (stingers::cleared(), HALL),
        Cue::Chest => (stingers::chest(), HALL),
        Cue::Boon => (stingers::boon(), HALL),
        Cue::Heal => (stingers::heal(), GLADE),
        Cue::Soul => (stingers::soul(), HALL),
        Cue::Upgrade => (stingers::upgrade(), GLADE),
        Cue::Stairs => (stingers::stairs(), HALL),
    };
    let layers = Box::new(layers.into_iter());
    Recipe { layers, sample_rate_hz: CUE_SAMPLE_RATE_HZ, reverb_seconds, reverb_gain, loop_seconds: None }
}
