//! The boons' cards, and the screens that end a run.

use super::hud::icon;
use crate::action::ViewAction;
use crate::modes::cards::Card;
use crate::modes::ending::Ending;
use crate::sim::sorrow::tables::{Boon, HeroEffect, Reading, Stat};
use crate::sim::sorrow::{Counts, Phase, Sorrow};
use crate::sim::table::Id;
use crate::sim::{self, Run};
use crate::text::duration;
use crate::ui::Canvas;
use crate::ui::theme::{CREAM, GOLD, GREEN};

pub fn card(run: &Sorrow, id: Id<Boon>) -> Card {
    let boon = &run.tables().boons[id];
    let read = |after: bool| {
        reading(run, &boon.look.reading, &if after { run.boons.clone().with(id) } else { run.boons.clone() }, after)
    };
    let [red, green, blue] = boon.look.colour;
    Card {
        name: &boon.name,
        icon: icon(&boon.look.icon),
        accent: egui::Color32::from_rgb(red, green, blue),
        text: &boon.text,
        changes: vec![(&boon.look.label, [false, true].map(read))],
    }
}

fn reading(run: &Sorrow, reading: &Reading, boons: &Counts<Boon>, after: bool) -> String {
    let stats = run.stats_with(boons);
    match reading {
        Reading::Damage => format!("{:.0}%", 100.0 * stats[Stat::Damage]),
        Reading::Crit => format!("{}%", stats.whole(Stat::CritPercent)),
        Reading::Hearts => stats[Stat::Hearts].to_string(),
        Reading::Arc => format!("{:.0}°", run.arena_stats(&stats).arc_radians.to_degrees()),
        Reading::DashCooldown => format!("{:.2} s", sim::seconds(stats.whole(Stat::DashCooldownTicks))),
        Reading::BlastDamage => {
            let effects = boons.iter().flat_map(|(id, _)| run.tables().boons[id].on.values().flatten());
            let damage = |effect: &HeroEffect| if let HeroEffect::Blast(blast) = effect { blast.damage } else { 0.0 };
            format!("{:.0}", effects.fold(0.0, |sum, effect| sum + damage(effect)) * stats[Stat::Damage])
        }
        Reading::Fixed(texts) => texts[usize::from(after)].clone(),
        _ => String::new(),
    }
}

pub fn show_ending(run: &Sorrow, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
    let gathered = run.progress.shards_gathered.saturating_sub(run.start.progress.shards_gathered);
    let (title, line) = match run.phase {
        Phase::Accepted => ("Acceptance", format!("The Tree is in flower. Falls on the way: {}.", run.progress.deaths)),
        Phase::Prevailed => ("A step nearer", format!("You came through {}.", run.place_name())),
        _ => ("Grief takes you", format!("{}.", run.epitaph().unwrap_or_default())),
    };
    // Acceptance comes in Limbo, moments into the last run of many.
    let is_accepted = run.phase == Phase::Accepted;
    let shards = if is_accepted { ("Shards in all", run.progress.shards_gathered) } else { ("Shards found", gathered) };
    let time = canvas.campaign_ticks.map_or(("Time", run.ticks()), |ticks| ("Time in all", ticks));
    let ending = Ending {
        title,
        line: &line,
        tallies: &[
            (shards.0, shards.1.to_string(), GREEN),
            ("Souls", format!("{} / {}", run.progress.realms_beaten, run.tables().souls()), GOLD),
            (time.0, duration(time.1), CREAM),
        ],
        badges: &run
            .boons
            .iter()
            .map(|(boon, count)| (icon(&run.tables().boons[boon].look.icon), count.into()))
            .collect::<Vec<_>>(),
        next: "Return to Limbo",
    };
    // A campaign goes back to Limbo without ending.
    ending
        .show(canvas)
        .map(|action| if action == ViewAction::NewRun && !run.is_over() { ViewAction::Choose(0) } else { action })
}
