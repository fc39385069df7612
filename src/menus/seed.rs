//! The seed of the run on screen: to see, to copy, and to type another.

use super::{Context, Page, UiAction};
use crate::action::RunAction;
use crate::sim::typed_seed;
use crate::text::sentence;
use crate::ui::Canvas;
use crate::ui::list::{List, Pick, Row, Value};
use crate::ui::typing::{Form, Typed};

const FORM: Form<'_> =
    Form { title: "A seed", help: "A number, or any word. A new run begins on it.", max_letters: 40 };

pub fn show(context: &Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let seed = context.seed.to_string();
    let items = [
        (&*seed, "This run’s seed", "Copy", UiAction::CopySeed),
        ("Type a seed", "A number or a word", "", UiAction::Open(Page::TypeSeed)),
        ("Play this seed again", "From the start", "", UiAction::Do(RunAction::SameSeed, None)),
    ];
    let row = |index: usize| {
        let ((label, note, tag, _), help) = (items[index], "The same seed gives the same rooms and the same offers.");
        Row { label: label.into(), note: note.into(), help: help.into(), value: Value::Opens(tag.into()) }
    };
    canvas.list(&List { name: "seed", title: "Seed", count: items.len(), tall: true, row: &row }).map(|pick| match pick
    {
        Pick::Back => UiAction::Back,
        Pick::Row { index, .. } => items[index].3,
    })
}

pub fn show_typing(context: &mut Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    match canvas.typing(&FORM, context.draft)? {
        Typed::WantsPaste => Some(UiAction::Paste),
        Typed::Cancelled => Some(UiAction::Back),
        Typed::Done => {
            let seed = typed_seed(&context.draft.text);
            seed.inspect_err(|why| context.draft.complaint = Some(sentence(why))).ok().map(UiAction::PlaySeed)
        }
    }
}
