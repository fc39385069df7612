//! The heroes and the creatures. Each is a list of parts on a shared rig, and a choice of its clips.

mod anger;
pub mod armed;
mod bargaining;
mod bat;
mod cloth;
mod crypt;
mod delvers;
mod denial;
mod depression;
mod depths;
mod finish;
pub mod gear;
mod orc;
mod parts;
mod ranger;
mod rat;
mod ruins;
#[cfg(test)]
mod tests;
mod void;
mod warren;
mod wraith;

use crate::model::Asset;

pub fn all() -> Vec<Asset> {
    let first = [Asset { name: "ranger", build: ranger::build }, Asset { name: "orc", build: orc::build }];
    let sorrow = [armed::all(), denial::all(), anger::all(), bargaining::all(), depression::all()];
    let descent = [delvers::all(), warren::all(), ruins::all(), crypt::all(), depths::all(), void::all()];
    first.into_iter().chain(sorrow.into_iter().chain(descent).flatten()).collect()
}
