//! Rows from a tree. A mistake comes back with its line, and in a modder's words rather than Rust's.
//!
//! Each type is read in just one way, which also keeps a browser's download small: the general deserialisers compile
//! several for every row.

use std::fmt::Display;

use serde::de::value::BorrowedStrDeserializer as Word;
use serde::de::{self, DeserializeSeed, Deserializer, Expected, Unexpected, Visitor};

use super::{Flaw, Node, Value, is_same_name};

type Read<T> = Result<T, Flaw>;

impl de::Error for Flaw {
    fn custom<T: Display>(why: T) -> Self {
        why.to_string().into()
    }

    fn invalid_type(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        format!("expected {}", plainly(expected)).into()
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        String::from("this list is too short").into()
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("such word here as", word, known)
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("such key here as", key, known)
    }

    fn missing_field(key: &'static str) -> Self {
        format!("\"{key}\" is missing").into()
    }

    fn duplicate_field(key: &'static str) -> Self {
        format!("\"{key}\" is given twice").into()
    }
}

fn plainly(expected: &dyn Expected) -> String {
    match &*expected.to_string() {
        "u8" => "a whole number from 0 to 255",
        "u16" | "u32" | "u64" | "usize" => "a whole number, zero or more",
        "i16" | "i32" => "a whole number",
        "f32" => "a number",
        "a character" => "one letter",
        other => other,
    }
    .into()
}

impl Node {
    pub fn read<'de, T: de::Deserialize<'de>>(&'de self) -> Read<T> {
        T::deserialize(self).map_err(|flaw| flaw.or_at(self.at))
    }

    fn expected(&self, what: &str) -> Flaw {
        let found = match &self.value {
            Value::Text(text) => Flaw::quote(text),
            Value::List(_) => "a list".into(),
            Value::Table(_) => "a table".into(),
            _ => self.to_string(),
        };
        Flaw::at(self.at, format!("expected {what}, not {found}"))
    }

    fn whole(&self) -> Read<i64> {
        let number = self.number().filter(|number| number.fract() == 0.0);
        number.map(|number| number as i64).ok_or_else(|| self.expected("a whole number"))
    }

    fn list(&self, length: Option<usize>) -> Read<Items<'_>> {
        match (&self.value, length) {
            (Value::List(items), _) if length.is_none_or(|length| length == items.len()) => Ok(Items(items.iter())),
            (_, Some(length)) => Err(Flaw::at(self.at, format!("expected a list of just {length} values, in [ ]"))),
            (Value::Table(_), None) => Err(self.expected("a list in [ ], or a heading with two brackets: [[ ]]")),
            (_, None) => Err(self.expected("a list in [ ]")),
        }
    }

    fn table(&self) -> Read<Entries<'_>> {
        match &self.value {
            Value::Table(entries) => Ok(Entries { left: entries.iter(), value: self }),
            Value::List(_) => Err(self.expected("a table in { }, or a heading with one bracket: [ ]")),
            _ => Err(self.expected("a table in { }")),
        }
    }

    /// `"cure"` or `{ heal = 20 }`.
    fn variant(&self, known: &'static [&'static str]) -> Read<Variant<'_>> {
        let (word, node, has_value) = match (self.text(), self.entries()) {
            (Some(word), _) => (word, self, false),
            (None, [(word, node)]) => (word.as_str(), node, true),
            (None, [_, _, ..]) => {
                return Err(Flaw::at(self.at, "each needs its own { }, as in [{ a = 1 }, { b = 2 }]"));
            }
            (None, []) => return Err(self.expected(&format!("a word such as \"{}\"", known.first().unwrap_or(&"")))),
        };
        // A key must be spelt as it is, since its number's limit goes by it.
        let spelt = known.iter().find(|name| !has_value && is_same_name(name, word));
        Ok(Variant { word: spelt.unwrap_or(&word), node, has_value })
    }
}

macro_rules! each_as {
    ($($method:ident)* => |$node:ident, $visitor:ident| $read:expr) => {$(
        fn $method<V: Visitor<'de>>(self, $visitor: V) -> Read<V::Value> {
            let $node = self;
            $read
        }
    )*};
}

impl<'de> Deserializer<'de> for &'de Node {
    type Error = Flaw;

    each_as!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_i8 deserialize_i16
        deserialize_i32 deserialize_i64 => |node, visitor| visitor.visit_i64(node.whole()?));
    each_as!(deserialize_f32 deserialize_f64
        => |node, visitor| visitor.visit_f64(node.number().ok_or_else(|| node.expected("a number"))?));
    each_as!(deserialize_char deserialize_str deserialize_string deserialize_identifier
        => |node, visitor| visitor.visit_borrowed_str(node.text().ok_or_else(|| node.expected("a text in quotes"))?));
    each_as!(deserialize_bool => |node, visitor| match node.value {
        Value::Flag(flag) => visitor.visit_bool(flag),
        _ => Err(node.expected("true or false")),
    });
    each_as!(deserialize_option => |node, visitor| visitor.visit_some(node));
    each_as!(deserialize_seq => |node, visitor| visitor.visit_seq(node.list(None)?));
    each_as!(deserialize_map => |node, visitor| visitor.visit_map(node.table()?));
    each_as!(deserialize_ignored_any => |_node, visitor| visitor.visit_unit());
    each_as!(deserialize_any => |node, visitor| match &node.value {
        Value::Flag(flag) => visitor.visit_bool(*flag),
        Value::Whole(whole) => visitor.visit_i64(*whole),
        Value::Number(number) => visitor.visit_f64(*number),
        Value::Text(text) => visitor.visit_borrowed_str(text),
        Value::List(_) => node.deserialize_seq(visitor),
        Value::Table(_) => node.deserialize_map(visitor),
    });
    serde::forward_to_deserialize_any!(bytes byte_buf unit unit_struct);

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.list(Some(length))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, known: &'static [&'static str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self.variant(known)?)
    }
}

fn read_seed<'de, T: DeserializeSeed<'de>>(node: &'de Node, seed: T) -> Read<T::Value> {
    seed.deserialize(node).map_err(|flaw| flaw.or_at(node.at))
}

struct Items<'de>(std::slice::Iter<'de, Node>);

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Flaw;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.0.next().map(|node| read_seed(node, seed)).transpose()
    }
}

struct Entries<'de> {
    left: std::slice::Iter<'de, (String, Node)>,
    /// That of the last key.
    value: &'de Node,
}

impl<'de> de::MapAccess<'de> for Entries<'de> {
    type Error = Flaw;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Read<Option<K::Value>> {
        let Some((key, value)) = self.left.next() else { return Ok(None) };
        self.value = value;
        seed.deserialize(Word::<Flaw>::new(key)).map(Some).map_err(|flaw| flaw.or_at(value.at))
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<T::Value> {
        read_seed(self.value, seed)
    }
}

struct Variant<'de> {
    word: &'de str,
    node: &'de Node,
    has_value: bool,
}

impl<'de> Variant<'de> {
    fn value(&self) -> Read<&'de Node> {
        let word = self.word;
        if self.has_value { Ok(self.node) } else { Err(format!("\"{word}\" needs a value: {{ {word} = … }}").into()) }
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Flaw;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Self)> {
        Ok((seed.deserialize(Word::<Flaw>::new(self.word)).map_err(|flaw| flaw.or_at(self.node.at))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'de> {
    type Error = Flaw;

    fn unit_variant(self) -> Read<()> {
        if self.has_value { Err(format!("it takes no value: write just \"{}\"", self.word).into()) } else { Ok(()) }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        read_seed(self.value()?, seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.value()?.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Read<V::Value> {
        self.value()?.deserialize_map(visitor)
    }
}
