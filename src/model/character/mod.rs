//! Makes anyone's export ready to play: no floor under it, facing +Z, on the spot, and with a clip for each role.
//!
//! `body` and `motion` measure the model, and `anatomy` reads its bones' names. `facing`, `travel` and `strays` each
//! mend one thing. `moves` holds our own clips for a humanoid, and `humanoid` and `retarget` fit them to one.

mod anatomy;
mod body;
mod facing;
mod humanoid;
mod motion;
mod moves;
mod retarget;
mod strays;
mod travel;

use glam::Vec3;

use super::{Clip, Draft, Fit, Role, Roles};
use anatomy::Anatomy;
use body::Body;
use humanoid::Humanoid;
use motion::Motion;

/// A clip shorter than this is one frame: a T-pose, as a rule.
const SHORTEST_SECONDS: f32 = 0.1;

/// What a file says of its bones, beyond their shape.
pub struct Rig {
    /// Each bone's name.
    pub words: Vec<Vec<String>>,
    pub is_in_skin: Vec<bool>,
    /// A VRM avatar's major version.
    pub vrm: Option<u8>,
}

pub fn prepare(draft: &mut Draft, rig: &Rig) {
    if strays::drop_scenery(draft, rig) {
        draft.notices.push("a floor or backdrop is left out".into());
    }
    draft.clips.iter_mut().for_each(start_at_zero);
    let names: Vec<&str> =
        draft.clips.iter().map(|clip| if clip.tracks.is_empty() { "" } else { &clip.name }).collect();
    let mut roles = Roles::named(&names);
    let first_moving = draft.clips.iter().position(|clip| clip.seconds >= SHORTEST_SECONDS);
    let standing = roles.clip(Role::Idle).or(first_moving.filter(|_| roles == Roles::NONE));
    let body = Body::new(draft, standing.map(|clip| &draft.clips[clip]));
    let motions: Vec<Motion> = draft.clips.iter().map(|clip| Motion::of(clip, &body, &draft.skeleton)).collect();
    if roles == Roles::NONE {
        roles = roles_by_motion(&draft.clips, &motions);
    }

    let anatomy = Anatomy::read(&rig.words);
    let yaw_degrees = match rig.vrm {
        Some(version) => 180 * u16::from(version == 0),
        None => facing::yaw_degrees(&draft.skeleton, &anatomy, &body, roles.clip(Role::Run).map(|run| &motions[run])),
    };
    let mut fit = Fit { yaw_degrees, ..Fit::new(roles) };
    let own_clips = Humanoid::find(draft, &anatomy, &body, &fit).map(|humanoid| retarget::clips(&humanoid));

    // Our wind-up leads into our attack, and would not into the file's.
    let has_attack = fit.roles.clip(Role::Attack).is_some();
    for (role, clip) in own_clips.into_iter().flatten() {
        if fit.roles.clip(role).is_none() && !(role == Role::Windup && has_attack) {
            fit.roles.set(role, Some(draft.clips.len()));
        }
        draft.clips.push(clip);
    }
    travel::take_out(draft, &body, &motions);
    if fit.roles == Roles::NONE && !draft.clips.is_empty() {
        fit.roles.set(Role::Idle, Some(0));
    }
    draft.fit = Some(fit);
}

/// A clip that was cut from a longer take keeps its times there, and would stand still until they came.
fn start_at_zero(clip: &mut Clip) {
    let moving = clip.tracks.iter().filter(|track| track.times.len() > 1);
    let start = moving.map(|track| track.times[0]).fold(clip.seconds, f32::min);
    if start > 0.0 {
        clip.tracks.iter_mut().flat_map(|track| &mut track.times).for_each(|time| *time -= start);
        clip.seconds -= start;
    }
}

/// For files whose clips are all called `mixamo.com` or `Take 001`.
fn roles_by_motion(clips: &[Clip], motions: &[Motion]) -> Roles {
    let mut roles = Roles::NONE;
    for (index, motion) in motions.iter().enumerate().filter(|(index, _)| clips[*index].seconds >= SHORTEST_SECONDS) {
        let role = match motion {
            Motion { falls: true, .. } => Role::Death,
            Motion { loops: true, stride, drift, .. } if *stride != Vec3::ZERO || *drift != Vec3::ZERO => Role::Run,
            _ => Role::Idle,
        };
        roles.set(role, roles.clip(role).or(Some(index)));
    }
    roles
}
