//! The options' part in an export and an import.

use crate::settings::{Group, Setting, Settings, file};

/// What suits one machine may cripple another.
const OF_THIS_MACHINE: [&str; 4] = ["fullscreen", "vsync", "quality", "render_scale"];

fn changed(settings: &Settings) -> Vec<&'static Setting> {
    let pairs = file::values(settings).zip(file::values(&Settings::default()));
    pairs.filter(|((_, value), (_, default))| value != default).map(|((setting, _), _)| setting).collect()
}

/// Only what differs from the defaults, as a settings file with no comments.
pub(super) fn to_text(settings: &Settings) -> String {
    file::update("", &Settings::default(), settings)
}

/// Takes each imported option that the player has not set here, and returns how many that was.
pub fn adopt_options(ours: &mut Settings, theirs: &Settings) -> usize {
    // A device's bindings come as a set or not at all, since a mixture could give one key two jobs.
    let is_a_set = |group| !matches!(group, Group::Play | Group::Comfort | Group::Display | Group::Sound);
    let set_here = changed(ours);
    let is_free = |setting: &Setting| {
        let holds = |own: &&Setting| own.key == setting.key || (own.group == setting.group && is_a_set(own.group));
        !OF_THIS_MACHINE.contains(&setting.key) && !set_here.iter().any(holds)
    };
    let (mut text, mut count) = (String::new(), 0);
    for ((setting, own), (_, imported)) in file::values(ours).zip(file::values(theirs)) {
        let is_taken = own != imported && is_free(setting);
        count += usize::from(is_taken);
        text += &format!("{} = {}\n", setting.key, if is_taken { imported } else { own });
    }
    if count > 0 {
        *ours = file::read(&text).0;
    }
    count
}
