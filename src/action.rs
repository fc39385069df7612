//! What a mode's view may ask of the app. The shared menus offer the same [`RunAction`]s.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewAction {
    /// Answers the run's own question.
    Choose(u8),
    NewRun,
    /// With the run on screen.
    Do(RunAction),
    /// That of the Daily on screen.
    ShowBoard,
    ShowProgress,
    ShowRace,
    GoHome,
    /// By its name.
    EnterMode(&'static str),
    /// Between the Descent's ASCII and 3D.
    ToggleView,
    /// The Descent's, to this percentage.
    Zoom(u8),
    /// Answers the question of which to begin in.
    ChooseView {
        is_3d: bool,
    },
}

/// What can be done with a run.
#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum RunAction {
    Watch,
    SameSeed,
    Share,
    Race,
}

impl RunAction {
    pub fn label(self) -> &'static str {
        match self {
            Self::Watch => "Watch",
            Self::SameSeed => "Same seed",
            Self::Share => "Share",
            Self::Race => "Race it",
        }
    }
}

/// A way for a run to leave the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    Link,
    /// A link that opens as a race.
    Challenge,
    File,
    /// These three are of the run on screen, as it now stands. The first is a link.
    Moment,
    Picture,
    Clip,
}
