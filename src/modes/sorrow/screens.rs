//! The boons' cards, and the screens that end a run.

use crate::menus::{UiAction, duration};
use crate::modes::cards::Card;
use crate::modes::ending::Ending;
use crate::sim::sorrow::foes::STAGGER_TICKS;
use crate::sim::sorrow::footwork::{DASH_COOLDOWN_TICKS, SECOND_WIND_COOLDOWN_TICKS};
use crate::sim::sorrow::{Boon, Boons, Missile, Phase, Sorrow, Weapon, weapon};
use crate::sim::{self, Run};
use crate::ui::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme::{CORAL, CREAM, CYAN, GOLD, GREEN, ORANGE};

pub fn card(run: &Sorrow, boon: Boon) -> Card {
    let read = |reading: fn(&Sorrow, &Boons) -> String| [reading(run, &run.boons), reading(run, &run.boons.with(boon))];
    let fixed = |before: &str, after: &str| [before.to_owned(), after.to_owned()];
    let seconds = |ticks: u32| format!("{:.2} s", sim::seconds(ticks));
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
        Boon::SecondWind => (
            Icon::Wind,
            CYAN,
            "Your dash is ready sooner",
            ("Dash", [DASH_COOLDOWN_TICKS, SECOND_WIND_COOLDOWN_TICKS].map(seconds)),
        ),
        Boon::PartingBlow => (
            Icon::Burst,
            ORANGE,
            "Each dash ends in a blast",
            ("Blast", fixed("0", &format!("{:.0}", run.parting_damage()))),
        ),
        Boon::LastMercy => (Icon::Shield, CYAN, "Survive one fatal wound", ("Lives", fixed("1", "2"))),
        Boon::EchoingEdge => (
            Icon::Sweep,
            GOLD,
            "Your third cut flies onward",
            ("Reach", [Weapon::Sword.arms().range, Missile::Wave.flight()[1]].map(|reach| reach.to_string())),
        ),
        Boon::TurningBlade => (Icon::Shield, GOLD, "Your cuts send bolts back", ("Return damage", fixed("0", "×2"))),
        Boon::Whirlwind => (
            Icon::Whirl,
            GOLD,
            "Your axe swings all round",
            (
                "Arc",
                read(|run, boons| format!("{:.0}°", weapon::stats(&run.legacy, boons, 0).arc_radians.to_degrees())),
            ),
        ),
        Boon::StaggeringWeight => {
            (Icon::Axe, ORANGE, "Blows interrupt lesser foes", ("Stagger", fixed("0", &seconds(STAGGER_TICKS))))
        }
        Boon::SplitShot => (Icon::Arrows, GREEN, "Two lighter arrows fly too", ("Arrows", fixed("1", "3"))),
        Boon::PiercingTruth => (Icon::Arrow, GREEN, "Arrows pierce foes and shields", ("Targets", fixed("1", "all"))),
    };
    Card { name: boon.name(), icon, accent, text, changes: vec![change] }
}

pub fn show_ending(run: &Sorrow, canvas: &mut Canvas<'_>) -> Option<UiAction> {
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
    ending
        .show(canvas)
        .map(|action| if action == UiAction::NewRun && !run.is_over() { UiAction::Choose(0) } else { action })
}

#[test]
fn the_parting_blows_card_grows_with_the_heros_might() {
    let mut run = Sorrow::new(1);
    let blast = |run: &Sorrow| card(run, Boon::PartingBlow).changes[0].1[1].clone();
    assert_eq!(blast(&run), "16");
    run.boons = run.boons.with(Boon::WhettedGrief);
    assert_eq!(blast(&run), "18");
}
