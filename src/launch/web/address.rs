//! Reads the options from the page's address.

use web_sys::UrlSearchParams;

use crate::app::{Options, Seek, When, parse_render_scale};
use crate::replay::link;
use crate::ruleset::{RULESETS, Ruleset};

/// What a refusal calls a replay that came in the address.
pub const LINK_NAME: &str = "the link";

/// Keys that the game does not know are left alone, since hosts add their own.
pub fn options(query: &str, fragment: &str) -> Result<Options, String> {
    let parameters = UrlSearchParams::new_with_str(query).map_err(|_| "the address cannot be read")?;
    let mode = read(&parameters, "mode", Ruleset::named)?;
    let from_depth = read(&parameters, "room", str::parse)?.unwrap_or(1);
    let daily = parameters.has("daily");
    if daily && parameters.has("seed") {
        return Err("the address has both daily and seed, but the Daily has a seed of its own".into());
    }
    Ok(Options {
        mode,
        daily,
        rules: read(&parameters, "rules", |text| text.parse().map_err(|_| "expected an edition's number, from 1"))?,
        // Anyone can write a link, so none may name a server.
        server: None,
        seed: read(&parameters, "seed", |text| text.parse().map_err(|_| "expected a whole number, zero or more"))?,
        quality: read(&parameters, "quality", str::parse)?,
        render_scale: read(&parameters, "render-scale", parse_render_scale)?,
        bot: read(&parameters, "bot", str::parse)?,
        still: read(&parameters, "at", |text| When::parse(text, &mode.unwrap_or(RULESETS[0])))?
            .map(|when| Seek { when, from_depth }),
        file: link::is_link(fragment).then(|| (LINK_NAME.into(), fragment.into())),
    })
}

fn read<T, E: std::fmt::Display>(
    parameters: &UrlSearchParams,
    key: &str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, String> {
    let parsed = |text: String| parse(&text).map_err(|why| format!("the address has {key}={text}, but {why}"));
    parameters.get(key).map(parsed).transpose()
}
