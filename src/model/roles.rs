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

    /// As `model` prints it and the player's choices store it.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Words that name the role, best first. Each also matches with any of [`ENDINGS`].
    fn words(self) -> &'static str {
        match self {
            Self::Idle => "idle stand survey breathe breath wait stance",
            Self::Run => "run jog sprint gallop trot walk move locomotion fly flight swim crawl slither",
            Self::Attack => {
                "attack atk slash swing punch strike melee smash slam chop slice cleave swipe thrust bash bite claw \
                 stab weapon jab uppercut combo kick headbutt sting peck stomp shoot shot fire throw"
            }
            Self::Death => "death die dying dead defeat killed faint collapse knockout knockdown ko",
            Self::Windup => "windup",
            Self::Backhand => "backhand",
            Self::Heavy => "heavy",
            Self::Dash => "dash",
            Self::Gather => "gather",
            Self::Cast => "cast spellcast spell",
            Self::Flinch => "hit hurt flinch damage gethit hitreact impact stagger pain",
        }
    }

    /// Words that show a clip to be something else, as in `Idle_Attacking` and `Jump_Idle`.
    fn excluding_words(self) -> &'static str {
        match self {
            Self::Idle => "jump sit lie lying up swim dead death run walk",
            Self::Run => "idle back backward strafe left right jump attack death dying",
            Self::Attack => "idle block run walk pose hit draw death dying",
            Self::Flinch => "block attack death dying",
            _ => "pose",
        }
    }

    /// Whether a name has one of the role's words, whatever else it says.
    pub(super) fn is_mentioned_in(self, name: &str) -> bool {
        self.word_in(&words_of(name)).is_some()
    }

    /// Lower is better; `None` when the name is not this role's.
    fn rank(self, name: &str) -> Option<(usize, bool, usize)> {
        // Blender writes `Armature|Run`, and an armature may be called anything.
        let words = ending(name)
            .rsplit('|')
            .map(words_of)
            .find(|words| Self::VARIANTS.iter().any(|role| role.word_in(words).is_some()))?;
        let place = self.word_in(&words).filter(|_| first_among(self.excluding_words(), &words).is_none())?;
        let sweeps = self == Self::Attack && words.iter().any(|word| word == "horizontal");
        let names_another = Self::VARIANTS.iter().any(|other| *other != self && other.word_in(&words).is_some());
        // Mixamo's `Standing Melee Attack` is no idle.
        let is_only_standing = self == Self::Idle && place > 0 && names_another;
        (!is_only_standing).then_some((place, names_another, if sweeps { 0 } else { words.len() }))
    }

    fn word_in(self, words: &[String]) -> Option<usize> {
        first_among(self.words(), words)
    }
}

/// Inflections, and words that are often run on without a capital.
const ENDINGS: [&str; 11] = ["", "s", "es", "d", "ed", "ing", "loop", "cycle", "anim", "forward", "fwd"];

/// The place of the first known word that is among these.
fn first_among(known: &str, words: &[String]) -> Option<usize> {
    known.split(' ').position(|stem| words.iter().any(|word| is_form_of(word, stem)))
}

/// As `shooting` is of `shoot`, `stabbed` of `stab`, `striking` of `strike`, and `flies` of `fly`.
fn is_form_of(word: &str, stem: &str) -> bool {
    let (head, last) = stem.split_at(stem.len() - 1);
    let Some(tail) = word.strip_prefix(head) else { return false };
    match tail.strip_prefix(last) {
        Some(ending) => ENDINGS.contains(&ending) || matches!(ending.strip_prefix(last), Some("ing" | "ed")),
        None => matches!((last, tail), ("e", "ing") | ("y", "ies")),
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
    pub const NONE: Self = Self([None; Role::COUNT]);

    pub fn find<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let names: Vec<&str> = names.collect();
        let mut roles = Self::named(&names);
        // A lone `Take 001` or `mixamo.com` is better played than a frozen rest pose.
        if roles == Self::NONE && !names.is_empty() {
            roles.set(Role::Idle, Some(0));
        }
        roles
    }

    /// Only those that the names tell.
    pub(super) fn named<'a>(names: &[&'a str]) -> Self {
        let names = names.iter().copied();
        // A word that starts every name is the character's, whatever else it may mean.
        let first_word = |name: &'a str| name.split_once(['_', ' ', '-', '.']).map(|(first, _)| first);
        let shared = names
            .clone()
            .next()
            .and_then(first_word)
            .filter(|word| names.clone().count() > 1 && names.clone().all(|name| first_word(name) == Some(word)));
        let prefix =
            shared.filter(|word| Role::VARIANTS.iter().all(|role| role.rank(word).is_none())).map_or(0, str::len);
        Self(Role::each(|role| {
            let ranked = names.clone().enumerate().filter_map(|(clip, name)| Some((role.rank(&name[prefix..])?, clip)));
            ranked.min().map(|(_, clip)| clip)
        }))
    }

    pub fn set(&mut self, role: Role, clip: Option<usize>) {
        self.0[role as usize] = clip;
    }

    pub fn clip(&self, role: Role) -> Option<usize> {
        self.0[role as usize]
    }

    pub fn uses(&self, clip: usize) -> bool {
        self.0.contains(&Some(clip))
    }
}
