//! The heroes and the creatures. Each is a list of parts on a shared rig, and a choice of its clips.

mod orc;
mod parts;
mod ranger;
#[cfg(test)]
mod tests;

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    vec![Asset { name: "ranger", build: ranger::build }, Asset { name: "orc", build: orc::build }]
}
