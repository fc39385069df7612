//! The boons' cards, and the screens that end a run.

use crate::menus::{Wish, duration};
use crate::modes::cards::Card;
use crate::modes::ending::Ending;
use crate::sim::Run;
use crate::sim::sorrow::{Boon, Boons, Phase, Sorrow, weapon};
use crate::ui::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme::{CORAL, CREAM, CYAN, GOLD, GREEN, ORANGE};

pub fn card(run: &Sorrow, boon: Boon) -> Card {
    let read = |reading: fn(&Sorrow, &Boons) -> String| [reading(run, &run.boons), reading(run, &run.boons.with(boon))];
    let fixed = |before: &str, after: &str| [before.to_owned(), after.to_owned()];
    let (icon, accent, text, change) = match boon {
        Boon::WhettedGrief => (
            Icon::Sword,
            CORAL,
            "+15% damage",
            ("Damage", read(|run, boons| format!("{:.0}%", 100.0 * weapon::might(&run.legacy, boons)))),
        ),
        Boon::KeenMemory => (
            Icon::Eye,
            CREAM,
            "More blows strike for double",
            ("Crit", read(|run, boons| format!("{}%", weapon::stats(&run.legacy, boons, 0).crit_percent))),
        ),
        Boon::MendedHeart => (
            Icon::Heart,
            CORAL,
            "One more heart, and heal two",
            ("Hearts", read(|run, boons| weapon::stats(&run.legacy, boons, 0).max_hp.to_string())),
        ),
        Boon::SecondWind => (Icon::Wind, CYAN, "Your dash is ready sooner", ("Dash", fixed("0.74 s", "0.46 s"))),
        Boon::PartingBlow => (Icon::Burst, ORANGE, "Each dash ends in a blast", ("Blast", fixed("0", "16"))),
        Boon::LastMercy => (Icon::Shield, CYAN, "Survive one fatal wound", ("Lives", fixed("1", "2"))),
        Boon::EchoingEdge => (Icon::Sweep, GOLD, "Your third cut flies onward", ("Reach", fixed("2.4", "8"))),
        Boon::TurningBlade => (Icon::Shield, GOLD, "Your cuts send bolts back", ("Returned", fixed("0", "×2"))),
        Boon::Whirlwind => (Icon::Whirl, GOLD, "Your axe swings all round", ("Arc", fixed("212°", "360°"))),
        Boon::StaggeringWeight => (Icon::Axe, ORANGE, "Blows interrupt lesser foes", ("Stagger", fixed("0", "0.45 s"))),
        Boon::SplitShot => (Icon::Arrows, GREEN, "Two lighter arrows fly too", ("Arrows", fixed("1", "3"))),
        Boon::PiercingTruth => (Icon::Arrow, GREEN, "Arrows pierce foes and shields", ("Targets", fixed("1", "all"))),
    };
    Card { name: boon.name(), icon, accent, text, changes: vec![change] }
}

pub fn show_ending(run: &Sorrow, canvas: &mut Canvas<'_>) -> Option<Wish> {
    let gathered = run.legacy.shards_gathered.saturating_sub(run.start.legacy.shards_gathered);
    let (title, line) = match run.phase {
        Phase::Accepted => ("Acceptance", format!("The Tree is in flower. Falls on the way: {}.", run.legacy.deaths)),
        Phase::Prevailed => ("A step nearer", format!("You came through {}.", run.place_name())),
        _ => ("Grief takes you", format!("{}.", run.epitaph().unwrap_or_default())),
    };
    let ending = Ending {
        title,
        line: &line,
        tallies: &[
            ("Shards found", gathered.to_string(), GREEN),
            ("Souls", format!("{} / 4", run.legacy.realms_beaten), GOLD),
            ("Time", duration(run.ticks()), CREAM),
        ],
        badges: &run.boons.taken().map(|(boon, count)| (card(run, boon).icon, count.into())).collect::<Vec<_>>(),
        next: "Return to Limbo",
    };
    // A campaign goes back to Limbo without ending.
    ending.show(canvas).map(|wish| if wish == Wish::NewRun && !run.is_over() { Wish::Choose(0) } else { wish })
}
