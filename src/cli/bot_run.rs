//! The flags that choose a bot's run. They need only a mode's rules.

use super::letter_case::any_case;
use super::mods::ModFlags;
use crate::daily::Day;
use crate::ruleset::{RULESETS, Ruleset};
use crate::sim::{BotOption, Setup, Skill};

#[derive(clap::Args)]
pub struct BotRun {
    /// Which mode
    #[arg(long, value_name = "M", default_value = RULESETS[0].name, value_parser = any_case(Ruleset::named))]
    pub mode: Ruleset,
    /// Decides the whole run
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The Daily of a date such as 2026-12-25, or of today, in place of a seed
    #[arg(long, value_name = "DATE", value_parser = Day::typed, conflicts_with_all = ["seed", "mod", MODE_OPTIONS])]
    daily: Option<Option<Day>>,
    /// idle, novice or skilled
    #[arg(long, value_name = "B", default_value = "skilled", value_parser = any_case(str::parse::<Skill>))]
    pub bot: Skill,
    /// Which edition of the rules; the newest by default, or for a Daily that of its day
    #[arg(long, value_name = "N")]
    pub rules: Option<u32>,
    #[command(flatten)]
    pub mods: ModFlags,
    #[command(flatten)]
    options: ModeOptions,
}

pub const MODE_OPTIONS: &str = "mode options";

/// The flags that the modes declare for their bots.
struct ModeOptions(Setup);

fn mode_options() -> impl Iterator<Item = &'static BotOption> {
    RULESETS.iter().flat_map(|ruleset| ruleset.options)
}

impl clap::Args for ModeOptions {
    fn augment_args(command: clap::Command) -> clap::Command {
        let flags = mode_options().map(|option| {
            let flag = clap::Arg::new(option.name).long(option.name).help(option.help).group(MODE_OPTIONS);
            match option.value_name {
                Some(name) => flag.value_name(name),
                None => flag.action(clap::ArgAction::Set).num_args(0).default_missing_value(""),
            }
        });
        command.group(clap::ArgGroup::new(MODE_OPTIONS).multiple(true)).args(flags)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ModeOptions {
    fn from_arg_matches(matches: &clap::ArgMatches) -> Result<Self, clap::Error> {
        let given = mode_options().filter_map(|option| Some((option.name, matches.get_one::<String>(option.name)?)));
        Ok(Self(given.fold(Setup::default(), |setup, (name, value)| setup.with(name, &value.to_lowercase()))))
    }

    fn update_from_arg_matches(&mut self, matches: &clap::ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}

impl BotRun {
    fn day(&self) -> Option<Day> {
        self.daily.map(|day| day.unwrap_or_else(Day::today))
    }

    pub fn seed(&self) -> u64 {
        self.day().map_or(self.seed, Day::seed)
    }

    /// With no mods.
    pub fn setup(&self) -> Setup {
        let rules = self.rules.or(self.day().map(|day| (self.mode.daily_rules)(&day.to_string())));
        Setup { rules, daily: self.daily.is_some(), ..self.options.0.clone() }
    }
}
