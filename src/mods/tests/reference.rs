//! Writes `docs/mod-reference.md` from the schema, the defaults and the limits.

use std::fmt::Write;

use serde_json::Value;

use super::schema::{ModeSchema, modes, words};
use super::*;
use crate::sim::modding::Merging;

const HEAD: &str = "# Mod reference

Every table, key and word that a [mod](mods.md) may use. It is written from the code, by `BLESS=1 cargo test --lib mods`,
as is the JSON Schema that `mod new` puts beside a mod.
";

fn type_name(reference: &Value) -> Option<&str> {
    reference["$ref"].as_str()?.rsplit('/').next()
}

/// A type's heading, which links point to.
fn title(mode: Ruleset, name: &str) -> String {
    format!("{name} ({})", mode.name)
}

/// What is written for a value, in few words. Adds the types that it names to `named`.
fn shape(mode: Ruleset, schema: &Value, named: &mut Vec<String>) -> String {
    let mut of = |inner: &Value| shape(mode, inner, named);
    let kind = schema["type"].as_str().or(schema["type"][0].as_str());
    match (type_name(schema), kind) {
        (Some(name), _) => {
            named.extend((!named.iter().any(|known| known == name)).then(|| name.to_owned()));
            format!("[{name}](#{}-{})", name.to_lowercase(), mode.name)
        }
        (_, None) => {
            of(["allOf", "anyOf"].iter().find_map(|key| schema[key].get(0)).unwrap_or_else(|| panic!("{schema}")))
        }
        (_, Some("array")) => match (schema["items"].as_array(), schema["maxItems"].as_u64()) {
            (Some(items), _) => format!("[{}]", Vec::from_iter(items.iter().map(of)).join(", ")),
            (_, Some(count)) => format!("{count} × {}", of(&schema["items"])),
            _ => format!("list of {}", of(&schema["items"])),
        },
        (_, Some("object")) if schema["properties"].get("hit").is_some() => {
            format!(
                "{} = list of {}",
                of(&serde_json::json!({"$ref": "Trigger"})),
                of(&schema["properties"]["hit"]["items"])
            )
        }
        (_, Some("object")) => match schema["properties"].as_object() {
            Some(keys) => format!("{{ {} }}", Vec::from_iter(keys.keys().map(String::as_str)).join(", ")),
            None => "table".into(),
        },
        (_, Some("string")) => schema["title"].as_str().unwrap_or("text").into(),
        (_, Some("integer")) => "whole number".into(),
        (_, Some("boolean")) => "true or false".into(),
        (_, Some(other)) => other.into(),
    }
}

fn description(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ").replace("[`", "`").replace("`]", "`")
}

fn write_type(out: &mut String, mode: Ruleset, name: &str, schema: &Value, named: &mut Vec<String>) {
    _ = writeln!(out, "\n### {}\n", title(mode, name));
    if !description(schema).is_empty() {
        _ = writeln!(out, "{}\n", description(schema));
    }
    let words = words(schema);
    if words.iter().all(|(_, value, own)| value.is_none() && description(own).is_empty()) && !words.is_empty() {
        _ = writeln!(out, "One of {}.", Vec::from_iter(words.iter().map(|(word, ..)| format!("`{word}`"))).join(", "));
        return;
    }
    _ = writeln!(out, "| {} | Value | Meaning |\n|---|---|---|", if words.is_empty() { "Key" } else { "Word" });
    let keys = schema["properties"].as_object().into_iter().flatten().map(|(key, value)| (&**key, Some(value), value));
    for (word, value, own) in words.into_iter().chain(keys) {
        let value = value.map(|value| shape(mode, value, named)).unwrap_or_default();
        _ = writeln!(out, "| `{word}` | {value} | {} |", description(own));
    }
}

fn write_mode(out: &mut String, ModeSchema { mode, tables, types }: &ModeSchema) {
    let (vocabulary, mut named) = (mode.mod_vocabulary, Vec::new());
    _ = writeln!(
        out,
        "\n## {}\n\n| Table | Holds | A row replaces the one of its name whole if it gives |\n|---|---|---|",
        mode.about.title
    );
    for key in vocabulary.keys() {
        let whole = match vocabulary.merging(key).unwrap() {
            Merging::Rows(keys @ [_, ..]) | Merging::Places(keys @ [_, ..]) => {
                crate::text::listed(&Vec::from_iter(keys.iter().map(|key| format!("`{key}`"))))
            }
            Merging::Whole => "The whole list is replaced".into(),
            _ => "It is always changed key by key".into(),
        };
        _ = writeln!(out, "| `{key}` | {} | {whole} |", shape(*mode, &tables[key], &mut named));
    }
    let mut written = 0;
    while let Some(name) = named.get(written).cloned() {
        match [("Trait", "Traits"), ("Stat", "StatBlock")].iter().find(|(word, _)| *word == name) {
            Some((_, map)) => {
                _ = writeln!(
                    out,
                    "\n### {}\n\nAny key of [{map}](#{}-{}).",
                    title(*mode, &name),
                    map.to_lowercase(),
                    mode.name
                )
            }
            None => write_type(out, *mode, &name, &types[&name], &mut named),
        }
        written += 1;
    }
    _ = writeln!(
        out,
        "\n### Limits ({})\n\nThe first line that fits counts. `a.b` is `b` within `a`, and `*` is anything.\n",
        mode.name
    );
    _ = writeln!(out, "| Keys | From | To |\n|---|---|---|");
    for (keys, least, most) in vocabulary.limits {
        _ = writeln!(out, "| `{}` | {least} | {most} |", keys.replace(' ', "`, `"));
    }
    let ours = (mode.own_files)();
    let quoted = |names: Vec<&str>| {
        let names = std::collections::BTreeSet::from_iter(names.into_iter().filter(|name| !name.is_empty()));
        Vec::from_iter(names.iter().map(|name| format!("`{name}`"))).join(", ")
    };
    _ = writeln!(out, "\n### Names ({})\n\nThose of our rows, which a mod may name or change.\n", mode.name);
    for key in vocabulary.keys() {
        let names = quoted(ours.iter().flat_map(|file| file.rows(key)).map(|row| row.text_of("name")).collect());
        if !names.is_empty() {
            _ = writeln!(out, "- **{key}**: {names}");
        }
    }
    for (heading, keys) in [("Models", &crate::sim::modding::MODEL_KEYS[..]), ("Icons", &["icon"])] {
        let mut found = Vec::new();
        ours.iter().for_each(|file| keys.iter().for_each(|key| super::random::values_of(file, key, &mut found)));
        _ = writeln!(
            out,
            "\n### {heading} ({})\n\n{}.",
            mode.name,
            quoted(found.into_iter().filter_map(Node::text).collect())
        );
    }
}

#[test]
fn the_reference_is_that_of_the_code() {
    for (schema, names) in modes().iter().zip([&["Traits", "Effect"][..], &["StatBlock", "Trigger", "HeroEffect"]]) {
        for vocabulary in names.iter().map(|name| &schema.types[*name]) {
            let keys = vocabulary["properties"].as_object().into_iter().flatten().map(|(key, own)| (&**key, own));
            let all = Vec::from_iter(words(vocabulary).into_iter().map(|(word, _, own)| (word, own)).chain(keys));
            assert!(all.len() > 10);
            all.iter().for_each(|(word, own)| assert!(!description(own).is_empty(), "{word} needs a doc comment"));
        }
    }
    let mut out = HEAD.to_owned();
    modes().iter().for_each(|mode| write_mode(&mut out, mode));
    assert_is_current("docs/mod-reference.md", &out);
}
