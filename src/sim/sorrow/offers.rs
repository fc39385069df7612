//! What a room pays once it is clear, and the boons and wares that the hero chooses among.

use serde::{Deserialize, Serialize};

use super::events::SorrowEvent;
use super::tables::{Boon, BoonKind, Family, Memory, Pays, Rarity, SignKind, Stat, Tag, Trigger};
use super::{Phase, Sorrow};
use crate::sim::table::Id;
use crate::sim::{Rng, Stream};

pub const OFFER_SIZE: usize = 3;
const MAX_CARDS: i32 = 4;
const PEDDLERS_BOONS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Boon(Id<Boon>, Id<Rarity>),
    /// One more, of a boon that is held.
    Rank(Id<Boon>),
    Healing(u8),
}

impl Default for Item {
    fn default() -> Self {
        Self::Healing(0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ware {
    pub item: Item,
    /// In shards. Only the peddler asks any.
    pub price: u32,
}

impl Sorrow {
    /// The sign that led here, while what it promised has yet to be picked up.
    pub fn waiting_reward(&self) -> Option<&'static SignKind> {
        let journey = self.journey.filter(|journey| (journey.cleared & !journey.opened) & (1 << journey.node) != 0);
        journey.and(self.reward).map(|sign| &self.tables().signs[sign])
    }

    pub fn next_memory(&self) -> Option<Id<Memory>> {
        let (realm, found) = (self.journey.filter(|_| !self.start.is_daily)?.realm, &self.progress.memories);
        self.tables().memories.iter().find(|(id, memory)| memory.realm.id == realm && !found.has(*id)).map(|(id, _)| id)
    }

    /// How many of a family's boons are held.
    pub fn boons_of(&self, family: Id<Family>) -> usize {
        let is_kin = |boon: Id<Boon>| self.tables().boons[boon].family.as_ref().is_some_and(|own| own.id == family);
        self.boons.iter().filter(|(boon, _)| is_kin(*boon)).count()
    }

    fn is_given(&self, tag: Tag) -> bool {
        match tag {
            Tag::Heavy => self.heavy_damage().is_some(),
            Tag::Boons => self.deepenable().count() >= 5,
            _ => self.boons.iter().any(|(boon, _)| self.tables().boons[boon].gives.contains(&tag)),
        }
    }

    /// Those that could be offered now, of one family and its pairs, or else of any that costs nothing.
    pub(super) fn boons_open(
        &self,
        family: Option<Id<Family>>,
    ) -> impl Iterator<Item = (Id<Boon>, &'static Boon)> + Clone {
        self.tables().of_kind(BoonKind::Boon).filter(move |(id, boon)| {
            let is_wanted = match family {
                Some(family) => boon.family.iter().chain(&boon.pair).any(|own| own.id == family),
                None => self.tables().family_of(*id).is_none_or(|family| !family.is_costly),
            };
            is_wanted
                && !self.boons.has(*id)
                && self.suits(boon.weapon.as_ref())
                && boon.pair.iter().all(|family| self.boons_of(family.id) > 0)
                && boon.needs.iter().all(|tag| self.is_given(*tag))
        })
    }

    pub(super) fn deepenable(&self) -> impl Iterator<Item = Id<Boon>> + Clone {
        self.boons.iter().filter(|(boon, rank)| *rank < self.tables().max_rank(*boon)).map(|(boon, _)| boon)
    }

    /// Rules 1's chest: three different boons that suit the weapon.
    pub(super) fn draw_offer(&self, mut rng: Rng) -> [Id<Boon>; OFFER_SIZE] {
        let mut offer = [Id::default(); OFFER_SIZE];
        for drawn in 0..OFFER_SIZE {
            let open = self.tables().boons.iter().filter(|(id, boon)| {
                self.boons.get(*id) < boon.max && self.suits(boon.weapon.as_ref()) && !offer[..drawn].contains(id)
            });
            offer[drawn] = rng.weighted(open.map(|(id, boon)| (id, boon.weight.into()))).unwrap_or_default();
        }
        offer
    }

    /// With no family named, each is of another.
    fn draw_boons(&self, sign: &SignKind, count: usize, rng: &mut Rng) -> Vec<Item> {
        let (tables, family) = (self.tables(), sign.family.as_ref().map(|family| family.id));
        let rarities = tables.rarities.iter().skip(sign.least_rarity.into()).map(|(id, rarity)| {
            (id, (f32::from(rarity.weight) * (1.0 + self.stats[Stat::Luck] * f32::from(id.index()))) as u32)
        });
        let mut open: Vec<_> = self.boons_open(family).collect();
        if sign.starts_a_build && self.boons.iter().next().is_none() {
            open.retain(|(_, boon)| !boon.gives.is_empty());
        }
        let mut draw = |_| {
            let (id, boon) = rng.weighted(open.iter().map(|(id, boon)| ((*id, *boon), boon.weight.into())))?;
            open.retain(|(other, row)| *other != id && (family.is_some() || row.family != boon.family));
            Some(Item::Boon(id, rng.weighted(rarities.clone()).filter(|_| tables.has_rarity(id)).unwrap_or_default()))
        };
        (0..count).filter_map(&mut draw).collect()
    }

    fn draw_ranks(&self, count: usize, rng: &mut Rng) -> Vec<Item> {
        let mut open: Vec<_> = self.deepenable().collect();
        (0..count.min(open.len())).map(|_| Item::Rank(open.remove(rng.below(open.len() as u32) as usize))).collect()
    }

    fn draw_wares(&self, sign: &SignKind) -> Vec<Ware> {
        let (mut rng, peddler) = (self.rng(Stream::Loot, 0), self.tables().peddler);
        let cards = (OFFER_SIZE as i32).saturating_add(self.stats[Stat::Cards] as i32).clamp(1, MAX_CARDS) as usize;
        let items = match sign.pays {
            Pays::Boon => self.draw_boons(sign, cards, &mut rng),
            Pays::Rank => self.draw_ranks(cards, &mut rng),
            Pays::Peddler => {
                let boons = self.draw_boons(sign, PEDDLERS_BOONS, &mut rng);
                [boons, self.draw_ranks(1, &mut rng), vec![Item::Healing(peddler.heals)]].concat()
            }
            _ => Vec::new(),
        };
        let price = |item: Item| match item {
            _ if sign.pays != Pays::Peddler => 0,
            Item::Boon(..) => peddler.boon,
            Item::Rank(_) => peddler.rank,
            Item::Healing(_) => peddler.healing,
        };
        let ware =
            |item| Ware { item, price: (f32::from(price(item)) * (1.0 + self.stats[Stat::Prices])).ceil() as u32 };
        items.into_iter().map(ware).collect()
    }

    /// As the room is cleared. Shards need no fetching.
    pub(super) fn drop_reward(&mut self) {
        let Some(sign) = self.waiting_reward() else { return };
        self.scatter_shards(self.room.reward_spot, sign.shards.into());
        if sign.pays == Pays::Shards {
            self.close_reward();
        }
    }

    /// As the hero reaches it.
    pub(super) fn open_reward(&mut self, sign: &SignKind) {
        self.offer = self.draw_wares(sign);
        if sign.pays == Pays::Heart {
            self.gains.hearts = self.gains.hearts.saturating_add(1);
            self.sum_stats();
        }
        if sign.heals > 0.0 {
            self.heal_by(sign.heals);
        }
        match self.next_memory().filter(|_| sign.pays == Pays::Memory) {
            Some(memory) => {
                self.progress.memories.set(memory, 1);
                (self.gains.memory, self.phase) = (Some(memory), Phase::Remembering(memory));
                self.events.push(SorrowEvent::Remembered);
            }
            None if self.offer.is_empty() => self.close_reward(),
            None => {
                self.phase = Phase::Offering;
                self.events.push(SorrowEvent::Offered);
            }
        }
    }

    pub(super) fn close_reward(&mut self) {
        self.journey.iter_mut().for_each(|journey| journey.opened |= 1 << journey.node);
        self.offer.clear();
        self.phase = Phase::Calm;
    }

    /// Whether the offer can be left with nothing taken.
    pub fn may_refuse(&self) -> bool {
        let is_costly =
            |sign: &SignKind| sign.family.as_ref().is_some_and(|own| self.tables().families[own.id].is_costly);
        self.waiting_reward().is_none_or(|sign| sign.pays == Pays::Peddler || is_costly(sign))
    }

    pub fn can_buy(&self, ware: &Ware) -> bool {
        let hero = &self.arena.hero;
        (ware.price == 0 || self.purse() >= ware.price.into())
            && (!matches!(ware.item, Item::Healing(_)) || (hero.hp < hero.stats.max_hp && self.can_heal()))
    }

    /// A choice is a place in the offer. Any other leaves, where that is allowed.
    pub(super) fn choose_ware(&mut self, choice: u8) {
        let ware = match self.offer.get(usize::from(choice)).copied() {
            Some(ware) if self.can_buy(&ware) => ware,
            Some(_) => return self.events.push(SorrowEvent::Refused),
            None if self.may_refuse() => return self.close_reward(),
            None => return,
        };
        self.offer.remove(choice.into());
        self.spend(ware.price);
        match ware.item {
            Item::Boon(boon, rarity) => {
                self.gains.rarities.set(boon, rarity.index());
                self.take(boon);
            }
            Item::Rank(boon) => self.deepen(boon),
            Item::Healing(hearts) => self.heal_by(hearts.into()),
        }
        let is_peddler = self.waiting_reward().is_some_and(|sign| sign.pays == Pays::Peddler);
        self.events.extend(is_peddler.then_some(SorrowEvent::Bought));
        if !is_peddler || self.offer.is_empty() {
            self.close_reward();
        }
    }

    pub(super) fn take(&mut self, boon: Id<Boon>) {
        self.deepen(boon);
        self.tally.boons.set(boon, 1);
        self.tally.most_boons = self.tally.most_boons.max(self.boons.iter().count() as u8);
        self.fire(boon, Trigger::Take, self.at_hero());
    }

    /// As if so many rooms had each paid one.
    pub(super) fn gather_boons(&mut self, rooms: u8) {
        let Some(sign) = self.tables().signs.rows().first() else { return };
        let mut rng = self.rng(Stream::Loot, 4);
        for _ in 0..rooms {
            if let Some(Item::Boon(boon, rarity)) = self.draw_boons(sign, 1, &mut rng).pop() {
                self.gains.rarities.set(boon, rarity.index());
                self.take(boon);
            }
        }
    }

    fn deepen(&mut self, boon: Id<Boon>) {
        self.boons.add(boon);
        self.sum_stats();
        self.events.push(SorrowEvent::Took(boon));
    }

    pub(super) fn deepen_at_random(&mut self, count: u8) -> bool {
        let mut rng = self.rng(Stream::Loot, 2);
        let ranks = self.draw_ranks(count.into(), &mut rng);
        for rank in &ranks {
            if let Item::Rank(boon) = rank {
                self.deepen(*boon);
            }
        }
        !ranks.is_empty()
    }

    /// Never a costly boon, whose cost would go with it.
    pub(super) fn forget_at_random(&mut self, asker: Option<Id<Boon>>) -> bool {
        let is_kept =
            |boon| Some(boon) == asker || self.tables().family_of(boon).is_some_and(|family| family.is_costly);
        let open = self.boons.iter().map(|(boon, _)| boon).filter(|boon| !is_kept(*boon));
        let Some(boon) = self.rng(Stream::Loot, 3).pick(open) else { return false };
        self.boons.set(boon, 0);
        let row = &self.tables().boons[boon];
        let revives = row.stats.whole(Stat::Revives) + row.fixed.whole(Stat::Revives);
        self.revives_spent = self.revives_spent.saturating_sub(revives as u8);
        self.sum_stats();
        self.events.push(SorrowEvent::Forgot(boon));
        true
    }
}
