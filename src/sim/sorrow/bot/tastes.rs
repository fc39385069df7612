//! Which sign a bot follows, and which boon it takes.

use super::super::limbo::LEAVE;
use super::super::signs::Sign;
use super::super::tables::{Boon, Family, Pays};
use super::super::{Item, Sorrow, Ware};
use crate::sim::Rng;
use crate::sim::table::Id;

/// What it keeps back from the peddler until the Tree has all that its weapon needs.
const SAVINGS: i64 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Taste {
    Random,
    /// It weighs each on its merits, and on what it works with.
    Judged,
    /// The same, but it takes this family's wherever it can.
    Committed(Id<Family>),
}

impl Taste {
    fn loyalty(self, family: impl IntoIterator<Item = Id<Family>>) -> f32 {
        if family.into_iter().any(|family| self == Self::Committed(family)) { 6.0 } else { 0.0 }
    }

    fn boon_worth(self, run: &Sorrow, boon: &Boon) -> f32 {
        let partners = run.boons.iter().filter(|(held, _)| run.tables().boons[*held].works_with(boon)).count();
        let families = boon.family.iter().chain(&boon.pair).map(|family| family.id);
        f32::from(boon.bot_worth) + 0.5 * partners.min(3) as f32 + self.loyalty(families)
    }

    fn ware_worth(self, run: &Sorrow, ware: &Ware) -> f32 {
        let (tables, hero) = (run.tables(), &run.arena.hero);
        match ware.item {
            Item::Boon(boon, rarity) => self.boon_worth(run, &tables.boons[boon]) + f32::from(rarity.index()),
            Item::Rank(boon) => self.boon_worth(run, &tables.boons[boon]) - 1.0,
            Item::Healing(hearts) if hero.hp + f32::from(hearts) <= hero.stats.max_hp => 20.0,
            Item::Healing(_) => 0.0,
        }
    }

    /// A place in the offer, or [`LEAVE`].
    pub fn choose_ware(self, run: &Sorrow, is_saving: bool, rng: &mut Rng) -> u8 {
        let is_spare = |ware: &Ware| {
            !is_saving || matches!(ware.item, Item::Healing(_)) || run.purse() - i64::from(ware.price) >= SAVINGS
        };
        let open = (0..).zip(&run.offer).filter(|(_, ware)| run.can_buy(ware) && (ware.price == 0 || is_spare(ware)));
        let worths = open.map(|(place, ware)| {
            (place, rng.unit() + if self == Self::Random { 0.0 } else { self.ware_worth(run, ware) })
        });
        worths.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(LEAVE, |(place, _)| place)
    }

    fn sign_worth(self, run: &Sorrow, sign: &Sign, is_saving: bool) -> f32 {
        let (kind, hero) = (&run.tables().signs[sign.kind], &run.arena.hero);
        let (family, missing) = (kind.family.as_ref().map(|family| family.id), hero.stats.max_hp - hero.hp);
        let is_in_danger = hero.hp <= 2.0 && missing > 0.0;
        let is_hard = kind.ordeal != Default::default();
        f32::from(kind.bot_worth)
            + kind.heals.min(missing) * if is_in_danger { 4.0 } else { 1.2 }
            + family.map_or(0.0, |family| 0.3 * run.boons_of(family).min(3) as f32)
            + self.loyalty(family)
            + match kind.pays {
                Pays::Peddler if is_in_danger || !is_saving => 4.0,
                Pays::Rank if self != Self::Judged => 2.5,
                _ if is_hard && missing > 1.0 => -4.0,
                _ => 0.0,
            }
    }

    /// The same each time that it is asked in one room.
    pub fn choose_sign(self, run: &Sorrow, is_saving: bool, mut rng: Rng) -> Option<Sign> {
        let worth = |sign: &Sign| if self == Self::Random { 0.0 } else { self.sign_worth(run, sign, is_saving) };
        let worths = run.signs().iter().map(|sign| (*sign, worth(sign) + rng.unit()));
        worths.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(sign, _)| sign)
    }
}
