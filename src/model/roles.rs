//! Finds which clip is the idle, the run, the attack and so on, however an exporter spelled their names.

use strum::{EnumCount, VariantArray};

use super::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Role {
    Idle,
    Run,
    Attack,
    Death,
    Windup,
    Flinch,
    Backhand,
    Heavy,
    Dash,
    /// A second wind-up, and the attack that it leads to.
    Gather,
    Cast,
}

impl Role {
    /// A value for each role, to be indexed by `role as usize`.
    pub fn each<T>(mut value: impl FnMut(Self) -> T) -> [T; Self::COUNT] {
        std::array::from_fn(|index| value(Self::VARIANTS[index]))
    }

    /// Words that name the role, best first.
    fn words(self) -> &'static [&'static str] {
        match self {
            Self::Idle => &["idle", "stand", "standing", "survey", "breathe", "breathing", "wait"],
            Self::Run => &["run", "running", "jog", "jogging", "sprint", "gallop", "walk", "walking", "move", "flying"],
            Self::Attack => &[
                "attack",
                "slash",
                "swing",
                "punch",
                "strike",
                "melee",
                "attacking",
                "punching",
                "bite",
                "stab",
                "weapon",
                "kick",
                "headbutt",
                "shoot",
            ],
            Self::Death => &["death", "die", "dying", "dead", "defeat", "defeated"],
            Self::Windup => &["windup"],
            Self::Backhand => &["backhand"],
            Self::Heavy => &["heavy"],
            Self::Dash => &["dash"],
            Self::Gather => &["gather"],
            Self::Cast => &["cast"],
            Self::Flinch => &["hit", "hurt", "flinch", "damage"],
        }
    }

    /// Words that show a clip to be something else, as in `Idle_Attacking` and `Jump_Idle`.
    fn excluding_words(self) -> &'static [&'static str] {
        match self {
            Self::Idle => &["jump", "sit", "lie", "up", "swim", "dead", "death", "run", "running", "walk", "walking"],
            Self::Run => &["idle", "back", "backward", "backwards", "strafe", "left", "right", "jump", "attack"],
            Self::Attack => &["idle", "block", "run", "running", "walk", "walking", "pose", "hit", "draw"],
            Self::Flinch => &["block", "attack"],
            _ => &["pose"],
        }
    }

    /// Lower is better; `None` when the name is not this role's.
    fn rank(self, name: &str) -> Option<(usize, bool, usize)> {
        // Blender writes `Armature|Run`, and an armature may be called anything.
        let words = ending(name)
            .rsplit('|')
            .map(words_of)
            .find(|words| Self::VARIANTS.iter().any(|role| role.word_in(words).is_some()))?;
        if words.iter().any(|word| self.excluding_words().contains(&word.as_str())) {
            return None;
        }
        let sweeps = self == Self::Attack && words.iter().any(|word| word == "horizontal");
        let names_another = Self::VARIANTS.iter().any(|other| *other != self && other.word_in(&words).is_some());
        Some((self.word_in(&words)?, names_another, if sweeps { 0 } else { words.len() }))
    }

    fn word_in(self, words: &[String]) -> Option<usize> {
        self.words().iter().position(|known| words.iter().any(|word| word == known))
    }
}

/// All of a name that is matched. A name may be megabytes long, and a hand's is read for each thing in it.
fn ending(name: &str) -> &str {
    &name[name.ceil_char_boundary(name.len().saturating_sub(limits::NAME_BYTES))..]
}

/// Splits at punctuation, digits and camel-case humps, and folds case.
pub(super) fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in ending(name).chars() {
        if !letter.is_alphabetic() || (letter.is_uppercase() && previous.is_lowercase()) {
            spaced.push(' ');
        }
        if letter.is_alphabetic() {
            spaced.push(letter.to_ascii_lowercase());
        }
        previous = letter;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// For each role, the index of the clip that plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roles([Option<usize>; Role::COUNT]);

impl Roles {
    pub fn find<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Self {
        // A word that starts every name is the character's, whatever else it may mean.
        let first_word = |name: &'a str| name.split_once(['_', ' ', '-', '.']).map(|(first, _)| first);
        let shared = names
            .clone()
            .next()
            .and_then(first_word)
            .filter(|word| names.clone().count() > 1 && names.clone().all(|name| first_word(name) == Some(word)));
        let prefix =
            shared.filter(|word| Role::VARIANTS.iter().all(|role| role.rank(word).is_none())).map_or(0, str::len);
        let mut clips = Role::each(|role| {
            let ranked = names.clone().enumerate().filter_map(|(clip, name)| Some((role.rank(&name[prefix..])?, clip)));
            ranked.min().map(|(_, clip)| clip)
        });
        // A lone `Take 001` or `mixamo.com` is better played than a frozen rest pose.
        if clips.iter().all(Option::is_none) && names.count() > 0 {
            clips[Role::Idle as usize] = Some(0);
        }
        Self(clips)
    }

    pub fn clip(&self, role: Role) -> Option<usize> {
        self.0[role as usize]
    }

    pub fn uses(&self, clip: usize) -> bool {
        self.0.contains(&Some(clip))
    }
}
