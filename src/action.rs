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
    OpenMenu,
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
    SaveFile,
    CopyLink,
}

impl RunAction {
    pub fn label(self) -> &'static str {
        match self {
            Self::Watch => "Watch",
            Self::SameSeed => "Same seed",
            Self::SaveFile => "Save file",
            Self::CopyLink => "Copy link",
        }
    }
}
