//! The choices that stop play: a perk at a milestone, or whatever a fixture offers.

use super::actions::{ActionResult, TimeCost};
use super::content::{Category, FeatureKind, Offer, Perk, Trait};
use super::creature::HERO;
use super::dice::share;
use super::events::{Event, Tone, capitalised};
use super::floor::Feature;
use super::grid::Pos;
use super::inventory::PACK_IS_FULL;
use super::item::{Item, MAX_PLUS};
use super::{Command, Descent, ItemView, Phase};
use crate::sim::table::Id;

pub struct Prompt {
    /// None for a perk.
    pub feature: Option<FeatureKind>,
    pub title: String,
    pub text: String,
    pub options: Vec<Choice>,
    pub can_close: bool,
}

pub struct Choice {
    pub label: String,
    pub detail: String,
    pub price: Option<u32>,
    pub enabled: bool,
    pub subject: Subject,
}

/// What an option is about.
#[derive(Clone, Copy)]
pub enum Subject {
    Perk(&'static Perk),
    /// To be taken or bought.
    Item(ItemView),
    Offer(&'static Offer),
    /// One of the hero's own, to be changed for another of its category.
    Transmute(ItemView),
}

/// An option as the rules see it. Each number is an index into the list that it comes from.
#[derive(Clone, Copy)]
enum PromptOption {
    Perk(Id<Perk>),
    Stock(usize, Item),
    Offer(&'static Offer),
    Transmute(usize, Item),
}

impl Descent {
    fn fixture(&self) -> Option<&Feature> {
        self.floor.features.get(usize::from(self.visiting?))
    }

    pub(super) fn is_prompting(&self) -> bool {
        self.phase == Phase::Delving && (self.fixture().is_some() || !self.hero.perks_on_offer().is_empty())
    }

    pub(super) fn visit(&mut self, pos: Pos) -> ActionResult {
        let index = self.floor.feature_at(pos).filter(|index| !self.floor.features[*index].is_spent);
        let index = index.ok_or("It has nothing more to offer.")?;
        self.visiting = Some(index as u8);
        self.events.push(Event::Visited { kind: self.floor.features[index].kind });
        Ok(TimeCost::Free)
    }

    fn options(&self) -> Vec<PromptOption> {
        let Some(fixture) = self.fixture() else {
            return self.hero.perks_on_offer().into_iter().map(PromptOption::Perk).collect();
        };
        if fixture.kind == FeatureKind::Altar {
            return self
                .hero
                .pack
                .iter()
                .enumerate()
                .map(|(slot, item)| PromptOption::Transmute(slot, *item))
                .collect();
        }
        let offers = fixture.offers.iter().filter_map(|index| self.tables().feature(fixture.kind).offers.get(*index));
        fixture
            .stock
            .iter()
            .enumerate()
            .map(|(index, item)| PromptOption::Stock(index, *item))
            .chain(offers.map(PromptOption::Offer))
            .collect()
    }

    /// Prices rise by a fifth with each floor.
    fn price_of(&self, option: PromptOption) -> Option<u32> {
        let listed = match option {
            PromptOption::Stock(_, item) if self.fixture()?.kind == FeatureKind::Shop => item.price(self.tables()),
            PromptOption::Offer(offer) if offer.price > 0 => offer.price,
            _ => return None,
        };
        let here = share(listed as i32, 80 + 20 * i32::from(self.floor.depth));
        Some(share(here, 100 - self.traits.get(Trait::Haggle).min(75)) as u32)
    }

    fn refusal_of(&self, option: PromptOption) -> Option<&'static str> {
        match option {
            _ if self.price_of(option).is_some_and(|price| price > self.hero.gold) => Some("You cannot afford that."),
            PromptOption::Stock(_, item) if !self.hero.has_room_for(item) => Some(PACK_IS_FULL),
            _ => None,
        }
    }

    pub(super) fn prompt(&self) -> Option<Prompt> {
        if !self.is_prompting() {
            return None;
        }
        let options = self.options().into_iter().map(|option| self.choice(option)).collect();
        let feature = self.fixture().map(|fixture| fixture.kind);
        let (title, text) = match feature.map(|kind| self.tables().feature(kind)) {
            Some(row) => (row.name.clone(), row.text.clone()),
            None => (format!("Level {}", self.hero.level), "Choose a perk.".into()),
        };
        Some(Prompt { feature, title, text, options, can_close: feature.is_some() })
    }

    fn choice(&self, option: PromptOption) -> Choice {
        let sight = self.sight();
        let (label, details, subject) = match option {
            PromptOption::Perk(index) => {
                let perk = &self.hero.class().perks[index];
                (perk.name.clone(), sight.describe_perk(perk), Subject::Perk(perk))
            }
            PromptOption::Stock(_, item) => {
                let view = sight.view_of(item);
                (self.item_name(item), sight.item_facts(&view), Subject::Item(view))
            }
            PromptOption::Offer(offer) => {
                let effects = offer.effects.iter().map(|effect| effect.describe(self.tables(), self.magic_of(HERO)));
                (offer.name.clone(), effects.collect(), Subject::Offer(offer))
            }
            PromptOption::Transmute(_, item) => {
                let detail = format!("becomes another {}", item.category(self.tables()).name());
                (self.item_name(item), vec![detail], Subject::Transmute(sight.view_of(item)))
            }
        };
        let (label, detail) = (capitalised(label), capitalised(details.join("; ")));
        Choice { label, detail, price: self.price_of(option), enabled: self.refusal_of(option).is_none(), subject }
    }

    pub(super) fn answer(&mut self, command: Command) -> ActionResult {
        let option = match command {
            Command::Close if self.visiting.take().is_some() => return Ok(TimeCost::Free),
            Command::Choose(index) => *self.options().get(usize::from(index)).ok_or("There is no such choice.")?,
            _ => return Err("Make your choice first."),
        };
        self.refusal_of(option).map_or(Ok(()), Err)?;
        self.hero.gold -= self.price_of(option).unwrap_or(0);
        // A shop sells until it is bare. Any other fixture grants one thing.
        if let Some(fixture) = self.visiting.and_then(|index| self.floor.features.get_mut(usize::from(index))) {
            if let PromptOption::Stock(index, _) = option {
                fixture.stock.remove(index);
            }
            fixture.is_spent = fixture.kind != FeatureKind::Shop || fixture.stock.is_empty();
            self.visiting = self.visiting.filter(|_| !fixture.is_spent);
            self.events.push(Event::Accepted { kind: fixture.kind });
        }
        match option {
            PromptOption::Perk(index) => self.take_perk(index),
            PromptOption::Stock(_, item) => self.receive(item),
            PromptOption::Offer(offer) => self.apply_to(HERO, &offer.effects),
            PromptOption::Transmute(slot, item) => self.transmute(slot, item),
        }
        Ok(TimeCost::Free)
    }

    pub(super) fn take_perk(&mut self, index: Id<Perk>) {
        self.hero.perks.push(index);
        self.sum_traits();
        self.view.is_stale = true;
        self.events.push(Event::TookPerk);
        self.say(Tone::Good, format!("You learn {}.", self.hero.class().perks[index].name));
    }

    /// A stack changes whole, and a weapon or armour comes back a point better.
    fn transmute(&mut self, slot: usize, old: Item) {
        self.hero.pack.remove(slot);
        let tables = self.tables();
        let rolls = (0..50).map(|_| Item::random(tables, &mut self.rng, old.category(tables), self.floor.depth + 3));
        let new = { rolls }.find(|new| new.kind != old.kind).unwrap_or(old);
        let plus = if old.category(self.tables()) <= Category::Armour { (old.plus + 1).min(MAX_PLUS) } else { 0 };
        self.receive(Item {
            plus,
            count: if old.category(self.tables()).stacks() { old.count } else { new.count },
            ..new
        });
    }
}
