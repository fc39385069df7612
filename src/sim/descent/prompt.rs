//! The choices that stop play: a perk at a milestone, whatever a fixture offers, a stance, or whether to go on.

use super::actions::{ActionResult, TimeCost};
use super::content::{Category, FeatureKind, Offer, Perk, Stance, Trait};
use super::creature::HERO;
use super::dice::share;
use super::events::{Event, Tone, capitalised};
use super::floor::Feature;
use super::grid::Pos;
use super::inventory::PACK_IS_FULL;
use super::item::{Item, MAX_PLUS};
use super::journal::Counter;
use super::stances::FINALE_STACKS;
use super::{Command, Descent, ItemView, Phase};
use crate::sim::table::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptKind {
    Perk,
    Fixture,
    Stance,
    /// The run is won, and there are floors below.
    GoOn,
}

impl PromptKind {
    pub fn can_close(self) -> bool {
        matches!(self, Self::Fixture | Self::Stance)
    }
}

pub struct Prompt {
    pub kind: PromptKind,
    /// Which fixture it is, if it is one's.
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
    /// To be taken up.
    Stance(&'static Stance),
    /// The present one: a song's finale, or the way out of a form.
    EndStance(&'static Stance),
    /// False to end the run here.
    GoOn(bool),
}

/// An option as the rules see it. Each number is an index into the list that it comes from.
#[derive(Clone, Copy)]
enum PromptOption {
    Perk(Id<Perk>),
    Stock(usize, Item),
    Offer(&'static Offer),
    Transmute(usize, Item),
    Stance(Id<Stance>),
    EndStance(&'static Stance),
    GoOn(bool),
}

impl Descent {
    fn fixture(&self) -> Option<&Feature> {
        self.floor.features.get(usize::from(self.visiting?))
    }

    pub(super) fn open_prompt(&self) -> Option<PromptKind> {
        match () {
            () if self.phase != Phase::Delving => None,
            () if self.is_choosing_to_go_on => Some(PromptKind::GoOn),
            () if self.hero.is_choosing_stance => Some(PromptKind::Stance),
            () if self.fixture().is_some() => Some(PromptKind::Fixture),
            () => (!self.hero.perks_on_offer().is_empty()).then_some(PromptKind::Perk),
        }
    }

    pub(super) fn is_prompting(&self) -> bool {
        self.open_prompt().is_some()
    }

    pub(super) fn visit(&mut self, pos: Pos) -> ActionResult {
        let index = self.floor.feature_at(pos).filter(|index| !self.floor.features[*index].is_spent);
        let index = index.ok_or("It has nothing more to offer.")?;
        self.visiting = Some(index as u8);
        self.events.push(Event::Visited { kind: self.floor.features[index].kind });
        Ok(TimeCost::Free)
    }

    fn options(&self) -> Vec<PromptOption> {
        // Each stance keeps its place, so that the key which began one ends it.
        let stance_option = |(id, stance)| match self.hero.stance == Some(id) {
            true => PromptOption::EndStance(stance),
            false => PromptOption::Stance(id),
        };
        match (self.open_prompt(), self.fixture()) {
            (Some(PromptKind::GoOn), _) => vec![PromptOption::GoOn(false), PromptOption::GoOn(true)],
            (Some(PromptKind::Stance), _) => self.hero.class().stances.iter().map(stance_option).collect(),
            (_, Some(fixture)) => self.options_of(fixture),
            (_, None) => self.hero.perks_on_offer().into_iter().map(PromptOption::Perk).collect(),
        }
    }

    fn options_of(&self, fixture: &Feature) -> Vec<PromptOption> {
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
            PromptOption::EndStance(song) if song.is_song() && self.hero.stacks < FINALE_STACKS => {
                Some("The song has too few verses for its finale.")
            }
            _ => None,
        }
    }

    pub(super) fn prompt(&self) -> Option<Prompt> {
        let (kind, ability) = (self.open_prompt()?, &self.hero.class().ability);
        let options = self.options().into_iter().map(|option| self.choice(option)).collect();
        let feature = self.fixture().map(|fixture| fixture.kind).filter(|_| kind == PromptKind::Fixture);
        let (title, text) = match (kind, feature.map(|kind| self.tables().feature(kind))) {
            (_, Some(row)) => (row.name.clone(), row.text.clone()),
            (PromptKind::Stance, _) => (ability.name.clone(), ability.text.clone()),
            (PromptKind::GoOn, _) => ("You have won".into(), "Under the ashes, the stairs go on down.".into()),
            _ => (format!("Level {}", self.hero.level), "Choose a perk.".into()),
        };
        Some(Prompt { kind, feature, title, text, options, can_close: kind.can_close() })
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
            PromptOption::Stance(id) => {
                let stance = &self.hero.class().stances[id];
                (stance.name.clone(), sight.describe_stance(stance), Subject::Stance(stance))
            }
            PromptOption::EndStance(song) if song.is_song() => {
                let power = self.stance_power(song).describe(self.tables(), self.magic_of(HERO));
                let cost =
                    format!("needs {FINALE_STACKS} verses, and silences you for {} turns", self.ability_cooldown());
                (format!("Finale: {}", song.power_name), vec![power, cost], Subject::EndStance(song))
            }
            PromptOption::EndStance(form) => {
                ("Your own shape".into(), vec!["takes no time".into()], Subject::EndStance(form))
            }
            PromptOption::GoOn(false) => {
                ("End the run".into(), vec!["climb out with your win".into()], Subject::GoOn(false))
            }
            PromptOption::GoOn(true) => {
                let floors = self.tables().last_depth() - self.tables().win_depth();
                let detail = format!("{floors} more floors, for a higher score; you keep this win even if you die");
                ("Go on".into(), vec![detail], Subject::GoOn(true))
            }
        };
        let (label, detail) = (capitalised(label), capitalised(details.join("; ")));
        Choice { label, detail, price: self.price_of(option), enabled: self.refusal_of(option).is_none(), subject }
    }

    pub(super) fn answer(&mut self, command: Command) -> ActionResult {
        let option = match command {
            Command::Close if self.open_prompt().is_some_and(PromptKind::can_close) => {
                (self.visiting, self.hero.is_choosing_stance) = (None, false);
                return Ok(TimeCost::Free);
            }
            Command::Choose(index) => *self.options().get(usize::from(index)).ok_or("There is no such choice.")?,
            _ => return Err("Make your choice first."),
        };
        self.refusal_of(option).map_or(Ok(()), Err)?;
        self.hero.is_choosing_stance = false;
        if let Some(price) = self.price_of(option) {
            self.hero.gold -= price;
            self.journal.count(Counter::Purchases);
        }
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
            PromptOption::Stance(id) => self.take_stance(id),
            PromptOption::EndStance(song) if song.is_song() => self.play_finale(),
            PromptOption::EndStance(_) => self.end_stance(),
            PromptOption::GoOn(true) => self.go_on(),
            PromptOption::GoOn(false) => self.end_in_victory(),
        }
        Ok(match option {
            PromptOption::Stance(id) if !self.hero.class().stances[id].is_song() => TimeCost::Turn,
            PromptOption::EndStance(song) if song.is_song() => TimeCost::Turn,
            _ => TimeCost::Free,
        })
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
