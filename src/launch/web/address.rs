//! Reads the options from the page's address.

use web_sys::UrlSearchParams;

use crate::app::{Options, Seek, When, parse_render_scale};
use crate::daily::Day;
use crate::replay::link;
use crate::ruleset::{RULESETS, Ruleset};
use crate::store::Profile;

/// A refusal repeats no more of a value than this.
const MOST_LETTERS_SHOWN: usize = 40;

/// The game could start without this one.
pub struct BadParameter {
    pub key: &'static str,
    pub why: String,
}

/// Keys that the game does not know are left alone, since hosts add their own.
pub fn options(query: &str, fragment: &str) -> Result<Options, BadParameter> {
    // Any text is a valid query.
    let Ok(parameters) = UrlSearchParams::new_with_str(query) else { return Ok(Options::default()) };
    let mode = read(&parameters, "mode", Ruleset::named)?;
    let from_depth = read(&parameters, "room", str::parse)?.unwrap_or(1);
    let daily = parameters.has("daily");
    if daily && parameters.has("seed") {
        let why = "the address has both daily and seed, but the Daily has a seed of its own".into();
        return Err(BadParameter { key: "seed", why });
    }
    read(&parameters, "daily", |text| match Day::typed(text) {
        Ok(day) if day != Day::today() => Err("only today's Daily can be played"),
        _ => Ok(()),
    })?;
    let options = Options {
        mode,
        daily,
        rules: read(&parameters, "rules", |text| text.parse().map_err(|_| "expected an edition's number, from 1"))?,
        // Anyone can write a link, so none may name a server.
        server: None,
        mods: Vec::new(),
        seed: read(&parameters, "seed", |text| text.parse().map_err(|_| "expected a whole number, zero or more"))?,
        quality: read(&parameters, "quality", str::parse)?,
        render_scale: read(&parameters, "render-scale", parse_render_scale)?,
        bot: read(&parameters, "bot", str::parse)?,
        still: read(&parameters, "at", |text| When::parse(text, &mode.unwrap_or(RULESETS[0])))?
            .map(|when| Seek { when, from_depth }),
        race: false,
        file: link::is_link(fragment).then(|| (link::NAME.into(), fragment.into())),
    };
    for (key, alone) in [("daily", Options { rules: None, ..options.clone() }), ("rules", options.clone())] {
        alone.first_mode(&Profile::default()).map_err(|why| BadParameter { key, why })?;
    }
    Ok(options)
}

fn read<T, E: std::fmt::Display>(
    parameters: &UrlSearchParams,
    key: &'static str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, BadParameter> {
    let parsed = |text: String| {
        let text: String = text.trim().to_lowercase();
        let shown: String = text.chars().take(MOST_LETTERS_SHOWN).collect();
        let more = if shown.len() < text.len() { "…" } else { "" };
        parse(&text).map_err(|why| BadParameter { key, why: format!("the address has {key}={shown}{more}, but {why}") })
    };
    parameters.get(key).map(parsed).transpose()
}
