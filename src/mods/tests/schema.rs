//! Writes the JSON Schema of a mod's files from the rows' own types.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};

use super::*;
use crate::sim::descent::content as descent;
use crate::sim::modding::{Merging, Vocabulary};
use crate::sim::sorrow::tables as sorrow;
use crate::sim::table::{Link, Row, Table};

impl<T: Row> JsonSchema for Link<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::KIND.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "title": format!("{} name", T::KIND)})
    }
}

impl<T: JsonSchema> JsonSchema for Table<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        Vec::<T>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<T>::json_schema(generator)
    }
}

/// [`modes`] fills these in, from their keys' vocabulary.
macro_rules! maps {
    ($($map:ty = $name:literal),*) => {$(
        impl JsonSchema for $map {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({})
            }
        }
    )*};
}

maps!(descent::Traits = "Traits", sorrow::StatBlock = "StatBlock");

/// A mode's tables by their keys, and the types that those refer to.
pub struct ModeSchema {
    pub mode: Ruleset,
    pub tables: Map<String, Value>,
    pub types: Map<String, Value>,
}

macro_rules! mode_schema {
    ($mode:expr; $($key:literal $row:ty),*) => {{
        let settings = SchemaSettings::draft07().with(|it| it.definitions_path = format!("/definitions/{}/definitions", $mode.name).into());
        let mut generator = settings.into_generator();
        let tables = Map::from_iter([$(($key.to_owned(), generator.subschema_for::<$row>().to_value())),*]);
        ModeSchema { mode: $mode, tables, types: generator.take_definitions(true) }
    }};
}

pub fn modes() -> [ModeSchema; 2] {
    let mut descent = {
        use descent::*;
        mode_schema!(DESCENT; "class" Vec<Class>, "background" Vec<Background>, "modifier" Vec<Modifier>, "event" Vec<Modifier>,
            "rank" Vec<Modifier>, "status" Vec<Status>, "creature" Vec<Species>, "item" Vec<ItemKind>, "affix" Vec<Affix>,
            "looks" Vec<PotionLook>, "feature" Vec<FeatureRow>, "trap" Vec<TrapKind>, "biome" Vec<Biome>, "floors" Vec<FloorRow>,
            "unlock" Vec<Unlock>, "trait" Trait, "rules" Rules)
    };
    let mut sorrow = {
        use sorrow::*;
        mode_schema!(SORROW; "boon" Vec<Boon>, "keepsake" Vec<Boon>, "family" Vec<Family>, "weapon" Vec<Weapon>,
            "trigger" Trigger, "stat" Stat, "enemy" Vec<EnemyKind>, "mark" Vec<Mark>, "missile" Vec<Missile>, "prop" Vec<PropKind>, "realm" Vec<Realm>,
            "layout" Vec<Layout>)
    };
    for schema in [&mut descent, &mut sorrow] {
        schema.tables.retain(|key, _| !["trait", "trigger", "stat"].contains(&&**key));
    }
    let look = json!({"type": "object", "description": "`kit` names one of our places, whose look it wears, and `music` a score."});
    let pair = json!({"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2});
    descent.types["Biome"]["properties"]["look"] = look.clone();
    descent.types["Biome"]["properties"]["floors"] = described(pair, "The first and the last that it takes over.");
    sorrow.types["Realm"]["properties"]["look"] = look;
    let enemy = &mut sorrow.types["EnemyKind"]["properties"];
    enemy["realms"] = described(
        json!({"type": "array", "items": {"type": "string", "title": "realm name"}}),
        "Those that it lives in.",
    );
    enemy["weight"] = json!({"type": ["number", "array"], "description": "How often it is met there, or that in the first room and in the last."});
    sorrow.types["Layout"]["properties"]["rows"]["type"] = json!(["array", "string"]);
    // These maps' keys are a vocabulary, whose words are explained.
    let amounts = |vocabulary: &Value, kind: &str| {
        let key = |(word, _, own): (&str, _, &Value)| {
            (word.to_owned(), described(json!({"type": kind}), own["description"].as_str().unwrap_or_default()))
        };
        json!({"type": "object", "additionalProperties": false, "properties": Map::from_iter(words(vocabulary).into_iter().map(key))})
    };
    descent.types["Traits"] = described(
        amounts(&descent.types["Trait"], "integer"),
        "They add up. `±` and `#` stand for the amount, and one with neither takes 1.",
    );
    sorrow.types["StatBlock"] =
        described(amounts(&sorrow.types["Stat"], "number"), "They are added to the hero's own.");
    let mut on = amounts(&sorrow.types["Trigger"], "array");
    on["properties"]
        .as_object_mut()
        .unwrap()
        .values_mut()
        .for_each(|list| list["items"] = json!({"$ref": "#/definitions/sorrow/definitions/HeroEffect"}));
    sorrow.types["Boon"]["properties"]["on"] = on;
    for schema in [&mut descent, &mut sorrow] {
        schema.types.values_mut().for_each(tidy);
    }
    [descent, sorrow]
}

/// An enum's words, each with its value's schema if it takes one, and its own.
pub fn words(schema: &Value) -> Vec<(&str, Option<&Value>, &Value)> {
    let options = schema["oneOf"].as_array().map_or(std::slice::from_ref(schema), Vec::as_slice);
    let of = |option| -> Vec<_> {
        let option: &Value = option;
        let bare = option["enum"].as_array().into_iter().flatten().chain(option.get("const"));
        let valued = option["properties"].as_object().filter(|_| schema.get("oneOf").is_some()).into_iter().flatten();
        let own = if option == schema { &Value::Null } else { option };
        bare.map(|word| (word.as_str().unwrap(), None, own))
            .chain(valued.map(|(word, value)| (&**word, Some(value), own)))
            .collect()
    };
    options.iter().flat_map(of).collect()
}

fn described(mut schema: Value, description: &str) -> Value {
    schema["description"] = description.into();
    schema
}

/// A row needs only a name, and TOML has no null.
fn tidy(schema: &mut Value) {
    match schema {
        Value::Object(keys) => {
            let is_schema = keys.get("type").is_some_and(|it| !it.is_object())
                || keys.contains_key("anyOf")
                || keys.contains_key("allOf");
            if is_schema {
                keys.retain(|key, _| !["default", "format"].contains(&&**key));
                let has = |key| keys.get("properties").is_some_and(|it| it.get(key).is_some());
                if has("name") || has("enemy") || has("milestones") {
                    keys.remove("required");
                }
            }
            keys.values_mut().for_each(tidy);
        }
        Value::Array(items) => {
            items.retain(|item| *item != "null" && item["type"] != "null");
            items.iter_mut().for_each(tidy);
        }
        _ => {}
    }
}

fn whole_schema() -> Value {
    let text = json!({"type": "string"});
    let manifest = json!({"name": text, "version": {"type": ["string", "number"]}, "author": text, "text": text, "description": text});
    let mut schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A file of an Ashen Delve mod",
        "type": "object",
        "additionalProperties": false,
        "properties": manifest,
    });
    schema["properties"]["mod"] = json!({"type": "object", "properties": manifest});
    for ModeSchema { mode, tables, types } in modes() {
        let Vocabulary { tables: rules, .. } = mode.mod_vocabulary;
        let keys = rules.iter().filter(|(_, merging)| !matches!(merging, Merging::Inner(_))).map(|(key, _)| *key);
        assert_eq!(std::collections::BTreeSet::from_iter(keys), tables.keys().map(String::as_str).collect());
        schema["properties"].as_object_mut().unwrap().extend(tables);
        schema["definitions"][mode.name]["definitions"] = types.into();
    }
    schema
}

#[test]
fn the_schema_is_that_of_the_code() {
    assert_is_current("assets/mods/mod.schema.json", &format!("{:#}\n", whole_schema()));
}
