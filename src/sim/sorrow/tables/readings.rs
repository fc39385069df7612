//! The number that a boon's card shows, read from its row.

use super::blasts::{Blast, Status};
use super::boons::Boon;
use super::effects::HeroEffect;
use super::looks::Reading;
use super::stats::Stat;
use crate::sim::seconds;

fn percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// With a tenth only where it matters.
fn plain(number: f32) -> String {
    format!("{}", if number.abs() < 10.0 { (number * 10.0).round() / 10.0 } else { number.round() })
}

fn signed(text: String) -> String {
    if text.starts_with('-') { text } else { format!("+{text}") }
}

fn damage(own: f32, share: f32, strength: f32) -> Option<String> {
    (own > 0.0).then(|| plain(own * strength)).or_else(|| (share > 0.0).then(|| percent(share * strength)))
}

fn of_blast(blast: &Blast, strength: f32) -> Option<String> {
    damage(blast.damage, blast.share, strength)
        .or_else(|| blast.inflicts.and_then(|dose| damage(dose.amount, dose.share, strength)))
}

impl Boon {
    /// At a strength, and before the hero's own damage multiplies it. Absent for a reading that needs the run.
    pub fn figure(&self, strength: f32) -> Option<String> {
        let stat = |stat: Stat| (self.stats[stat] + self.buff.as_ref().map_or(0.0, |buff| buff.stats[stat])) * strength;
        match self.look.reading {
            Reading::Effect => self.on.values().flatten().find_map(|effect| self.figure_of(effect, strength)),
            Reading::Bonus => self.bonus.map(|bonus| format!("+{}%", plain(100.0 * bonus.damage * strength))),
            Reading::Rhythm => Some(match self.rhythm(strength) {
                (0, ticks) => format!("{} s", plain(seconds(ticks) as f32)),
                (every, _) => every.to_string(),
            }),
            Reading::Stat(which) => Some(signed(plain(stat(which)))),
            Reading::Percent(which @ (Stat::CritPercent | Stat::CooldownPercent)) => {
                Some(signed(percent(stat(which) / 100.0)))
            }
            Reading::Percent(which) => Some(signed(percent(stat(which)))),
            Reading::Seconds(which) => Some(format!("{:.2} s", stat(which) * seconds(1) as f32)),
            _ => None,
        }
    }

    fn figure_of(&self, effect: &HeroEffect, strength: f32) -> Option<String> {
        match effect {
            HeroEffect::Shoot(volley) => damage(volley.damage, volley.share, strength),
            HeroEffect::Blast(blast) => of_blast(blast, strength),
            HeroEffect::Field => of_blast(&self.field.as_ref()?.blast, strength),
            HeroEffect::Inflict(dose) => damage(dose.amount, dose.share, strength),
            HeroEffect::Consume(Status::Debt, share)
            | HeroEffect::Deflect { share, .. }
            | HeroEffect::Strike(share)
            | HeroEffect::Spread(_, share)
            | HeroEffect::Chain(_, share)
            | HeroEffect::Execute(share)
            | HeroEffect::Echo(share) => Some(percent(share * strength)),
            HeroEffect::Consume(_, amount) | HeroEffect::Shards(amount) => Some(plain(amount * strength)),
            HeroEffect::Double(seconds) | HeroEffect::HastenHeavy(seconds) => {
                Some(format!("{} s", plain(seconds * strength)))
            }
            _ => None,
        }
    }
}
