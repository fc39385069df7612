//! Each place's music. Every score has its own mode, but all are on D and hold the D minor chord, which the stingers
//! lean on.

mod anger;
mod bargaining;
mod chamber;
mod crypt;
mod denial;
mod depression;
mod depths;
mod limbo;
mod ruins;
mod void;
mod warren;

use super::music::Score;
use crate::sound::Place;

pub fn score(place: Place) -> &'static Score {
    match place {
        Place::Chamber => &chamber::SCORE,
        Place::Limbo => &limbo::SCORE,
        Place::Denial => &denial::SCORE,
        Place::Anger => &anger::SCORE,
        Place::Bargaining => &bargaining::SCORE,
        Place::Depression => &depression::SCORE,
        Place::Warren => &warren::SCORE,
        Place::Ruins => &ruins::SCORE,
        Place::Crypt => &crypt::SCORE,
        Place::Depths => &depths::SCORE,
        Place::Void => &void::SCORE,
    }
}
