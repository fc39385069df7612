//! Joins rows that name each other, and checks what the rules take for granted about them.

use super::{
    BoonKind, DeathEffect, Effect, EnemyKind, HeroEffect, MAX_CHAIN_LEAPS, Missile, Move, StatBlock, Tables, Volley,
};
use crate::sim::data::{Checked, require};
use crate::sim::table::Names;

/// A run notes the rooms that it has cleared as the bits of a `u32`.
const MAX_ROOMS: u32 = 32;

fn resolve_effect(owner: &str, effect: &mut HeroEffect, missiles: &Names<Missile>) -> Checked {
    match effect {
        HeroEffect::Shoot(Volley { missile: Some(missile), .. }) | HeroEffect::Deflect { missile, .. } => {
            missiles.resolve(owner, missile)
        }
        _ => Ok(()),
    }
}

fn resolve_move(owner: &str, next: &mut Move, missiles: &Names<Missile>, enemies: &Names<EnemyKind>) -> Checked {
    require(
        next.missile.is_some() == (next.effect == Effect::Shoot),
        owner,
        "a move has a missile exactly if it shoots",
    )?;
    let summons = matches!(next.effect, Effect::Mirror | Effect::Summon | Effect::Spawn);
    require(next.summons.is_some() == summons, owner, "a move has summons exactly if it mirrors, summons or spawns")?;
    require(next.area.count() > 0 && next.warning_ticks > 0, owner, "a move needs a warning and an area")?;
    next.missile.iter_mut().try_for_each(|missile| missiles.resolve(owner, missile))?;
    next.summons.iter_mut().try_for_each(|summons| enemies.resolve(owner, &mut summons.enemy))
}

fn resolve_enemy(name: &str, kind: &mut EnemyKind, missiles: &Names<Missile>, enemies: &Names<EnemyKind>) -> Checked {
    let EnemyKind { ward, on_death, retort, moves, enraged_moves, .. } = kind;
    ward.iter_mut().try_for_each(|ward| enemies.resolve(name, &mut ward.by))?;
    let mut moves = moves.iter_mut().chain(enraged_moves).chain(retort.as_mut().map(|retort| &mut retort.answer));
    moves.try_for_each(|next| resolve_move(name, next, missiles, enemies))?;
    on_death.iter_mut().try_for_each(|effect| match effect {
        DeathEffect::Move(last) => resolve_move(name, last, missiles, enemies),
        DeathEffect::Split(young) => enemies.resolve(name, young),
        DeathEffect::Twins(share) => require(*share > 0.0, name, "its twins need health"),
    })
}

impl Tables {
    pub(super) fn resolve_links(&mut self) -> Checked {
        self.resolve_hero_links()?;
        self.resolve_enemy_links()?;
        self.resolve_reward_links()?;
        let (enemies, layouts, limbo) = (self.enemies.names(), self.layouts.names(), &mut self.limbo);
        layouts.resolve("limbo", &mut limbo.layout)?;
        enemies.resolve("limbo", &mut limbo.dummy)?;
        enemies.resolve("limbo", &mut limbo.sparring_partner)?;
        for realm in self.realms.rows_mut() {
            realm.natives.iter_mut().try_for_each(|native| enemies.resolve(&realm.name, &mut native.enemy))?;
            enemies.resolve(&realm.name, &mut realm.boss)?;
            realm.lesser_boss.iter_mut().try_for_each(|boss| enemies.resolve(&realm.name, boss))?;
            layouts.resolve(&realm.name, &mut realm.boss_layout)?;
        }
        Ok(())
    }

    fn resolve_hero_links(&mut self) -> Checked {
        let (weapons, missiles, upgrades) = (self.weapons.names(), self.missiles.names(), self.upgrades.names());
        for weapon in self.weapons.rows_mut() {
            weapon.missile.iter_mut().try_for_each(|missile| missiles.resolve(&weapon.name, missile))?;
            resolve_effect(&weapon.name, &mut weapon.heavy, &missiles)?;
        }
        let (families, marks) = (self.families.names(), self.marks.names());
        for boon in self.boons.rows_mut() {
            boon.family.iter_mut().chain(&mut boon.pair).try_for_each(|family| families.resolve(&boon.name, family))?;
            boon.enemy_mark.iter_mut().try_for_each(|mark| marks.resolve(&boon.name, mark))?;
            boon.weapon.iter_mut().try_for_each(|weapon| weapons.resolve(&boon.name, weapon))?;
            boon.missile.iter_mut().try_for_each(|missile| missiles.resolve(&boon.name, missile))?;
            boon.on.values_mut().flatten().try_for_each(|effect| resolve_effect(&boon.name, effect, &missiles))?;
        }
        for upgrade in self.upgrades.rows_mut() {
            upgrade.weapon.iter_mut().try_for_each(|weapon| weapons.resolve(&upgrade.name, weapon))?;
            upgrade.needs.iter_mut().try_for_each(|needed| upgrades.resolve(&upgrade.name, needed))?;
        }
        Ok(())
    }

    fn resolve_enemy_links(&mut self) -> Checked {
        let (missiles, enemies) = (self.missiles.names(), self.enemies.names());
        for kind in self.enemies.rows_mut() {
            resolve_enemy(&kind.name.clone(), kind, &missiles, &enemies)?;
        }
        self.marks
            .rows_mut()
            .iter_mut()
            .try_for_each(|mark| resolve_enemy(&mark.name, &mut mark.traits, &missiles, &enemies))
    }

    fn resolve_reward_links(&mut self) -> Checked {
        let (families, realms, missiles) = (self.families.names(), self.realms.names(), self.missiles.names());
        for sign in self.signs.rows_mut() {
            sign.family.iter_mut().try_for_each(|family| families.resolve(&sign.name, family))?;
            sign.realm.iter_mut().try_for_each(|realm| realms.resolve(&sign.name, realm))?;
        }
        for prop in self.props.rows_mut() {
            prop.effects.iter_mut().try_for_each(|effect| resolve_effect(&prop.name, effect, &missiles))?;
        }
        self.memories.rows_mut().iter_mut().try_for_each(|memory| realms.resolve(&memory.name, &mut memory.realm))
    }

    fn check_boons(&self) -> Checked {
        for boon in self.boons.rows() {
            let has_stats = [boon.stats, boon.fixed] != [StatBlock::default(); 2];
            let has_more = boon.missile.is_some() || boon.bonus.is_some() || boon.enemy_mark.is_some();
            require(has_stats || has_more || !boon.on.is_empty(), &boon.name, "does nothing")?;
            let uses = |is_it: fn(&HeroEffect) -> bool| boon.on.values().flatten().any(is_it);
            let field = boon
                .field
                .as_ref()
                .filter(|field| field.pulse_ticks > 0 && (field.blast.radius > 0.0 || field.blast.along_path));
            let is_whole = uses(|effect| matches!(effect, HeroEffect::Field)) == field.is_some()
                && uses(|effect| matches!(effect, HeroEffect::Buff)) == boon.buff.is_some();
            require(
                is_whole,
                &boon.name,
                "has a buff, or a field with a radius and a pulse, exactly if an effect uses it",
            )?;
            require((boon.price > 0) == (boon.kind == BoonKind::Keepsake), &boon.name, "a keepsake has a price")?;
        }
        Ok(())
    }

    pub(super) fn check(&self) -> Checked {
        let counts = [self.weapons.rows().len(), self.boons.rows().len(), self.realms.rows().len()];
        require(!counts.contains(&0), "the tables", "need a weapon, a boon and a realm")?;
        let gates = self.layouts[self.limbo.layout.id].rows.iter().flatten().filter(|letter| b"NESW".contains(letter));
        require(gates.count() >= self.realms.rows().len(), "limbo", "its layout needs a door for each realm")?;
        for (id, weapon) in self.weapons.iter() {
            let is_own = self.weapons.iter().all(|(other, row)| other == id || row.pedestal != weapon.pedestal);
            require(is_own, &weapon.name, "needs a pedestal of its own")?;
            require((1..=u8::MAX.into()).contains(&weapon.combo.len()), &weapon.name, "needs a combo")?;
        }
        for missile in self.missiles.rows() {
            require(missile.speed > 0.0, &missile.name, "needs a speed")?;
            require(
                missile.chain.is_none_or(|chain| chain.leaps <= MAX_CHAIN_LEAPS),
                &missile.name,
                "leaps too often",
            )?;
        }
        self.check_boons()?;
        let realms = self.realms.rows().len();
        let fits = self.long_way.as_ref().is_none_or(|way| way.health.len().min(way.boss_health.len()) >= realms);
        require(fits, "long_way", "needs a health for each realm")?;
        for (id, upgrade) in self.upgrades.iter() {
            let is_own = self.upgrades.iter().all(|(other, row)| other == id || row.key != upgrade.key);
            require(is_own && !upgrade.key.is_empty(), &upgrade.name, "needs a key of its own")?;
        }
        for enemy in self.enemies.rows() {
            require(enemy.hp > 0.0 && enemy.radius > 0.0, &enemy.name, "needs hp and a radius")?;
        }
        for realm in self.realms.rows() {
            let rooms = u32::from(realm.rooms) + 1 + 2 * u32::from(realm.branches);
            let fits = realm.rooms >= realm.branches.max(2) && rooms <= MAX_ROOMS;
            require(fits, &realm.name, "needs 2 rooms or more, and at most 32 with its boss's and two a branch")?;
            require(!realm.natives.is_empty(), &realm.name, "nothing lives there")?;
            require(self.enemies[realm.boss.id].boss, &realm.name, "its boss is no boss")?;
            let is_boss = realm.lesser_boss.as_ref().is_none_or(|lesser| self.enemies[lesser.id].boss);
            require(is_boss, &realm.name, "its lesser boss is no boss")?;
            require(!realm.forks || self.has_signs(), &realm.name, "forks need signs")?;
        }
        Ok(())
    }
}
