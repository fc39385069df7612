//! The passages and sections of text that the Descent's pages are built from.

use egui::Color32;

use crate::sim::descent::content::{Modifier, Polarity};
use crate::sim::descent::{Examination, HeroView, Line, Numbers, Sight, Tone, capitalised};
use crate::ui::Canvas;
use crate::ui::list_detail::{Answer, Details, ListDetail, ListItem};
use crate::ui::theme::{CORAL, CREAM, CYAN, FADED, GOLD, GREEN};

const LINES_A_PAGE: usize = 10;
pub const OLDER: &str = "Older";
const NEWER: &str = "Newer";

pub fn facts(heading: &str, text: &str, facts: impl IntoIterator<Item = String>) -> Details {
    let text = (!text.is_empty()).then(|| (text.to_owned(), FADED));
    let lines = text.into_iter().chain(facts.into_iter().map(|fact| (capitalised(fact), CREAM)));
    Details { heading: heading.into(), lines: lines.collect(), ..Details::default() }
}

pub fn examined(found: &Examination) -> Details {
    facts(&found.title, &found.text, found.facts.iter().cloned())
}

pub fn modifier_details(modifier: &Modifier, is_modifier: bool) -> Details {
    let kind = match modifier.polarity {
        _ if !is_modifier => "this floor",
        Polarity::Curse => "a curse",
        Polarity::Blessing => "a blessing",
        Polarity::Mixed => "a mixed fate",
    };
    facts(&format!("{}: {kind}", modifier.name), &modifier.text, modifier.facts())
}

pub fn numbers(hero: &HeroView) -> String {
    numbers_line(hero.numbers())
}

pub fn numbers_line(Numbers { health, attack, armour, magic }: Numbers) -> String {
    format!("Health\u{a0}{health}  ·  Attack\u{a0}{attack}  ·  Armour\u{a0}{armour}  ·  Magic\u{a0}{magic}")
}

pub type Sections = Vec<(ListItem, Details)>;

pub fn section(details: Details) -> (ListItem, Details) {
    (ListItem { label: details.heading.clone(), ..ListItem::default() }, details)
}

pub fn coloured_line(line: &Line) -> (String, Color32) {
    let colour = match line.tone {
        Tone::Plain => CREAM,
        Tone::Good => GREEN,
        Tone::Bad => CORAL,
        Tone::Warning => GOLD,
        Tone::Story => CYAN,
    };
    (if line.count > 1 { format!("{} ×{}", line.text, line.count) } else { line.text.clone() }, colour)
}

pub fn log(sight: &Sight, back: usize) -> Details {
    let lines = sight.log().rchunks(LINES_A_PAGE).nth(back).unwrap_or_default();
    let has_older = sight.log().len() > (back + 1) * LINES_A_PAGE;
    let actions = has_older.then_some(OLDER).into_iter().chain((back > 0).then_some(NEWER)).collect();
    Details { lines: lines.iter().map(coloured_line).collect(), actions, ..Details::default() }
}

/// One section alone takes the whole page.
pub fn show_sections(
    name: &'static str,
    title: &str,
    sections: Sections,
    canvas: &mut Canvas<'_>,
) -> (usize, Option<Answer>) {
    let (mut entries, details): (Vec<_>, Vec<_>) = sections.into_iter().unzip();
    entries.retain(|_| details.len() > 1);
    let list_detail =
        ListDetail { name, title, entries, can_close: true, is_quick: name == "orders", ..ListDetail::default() };
    canvas.list_detail(&list_detail, &|index| {
        details.get(index).cloned().unwrap_or_else(|| facts("", "You know nothing of that place.", []))
    })
}
