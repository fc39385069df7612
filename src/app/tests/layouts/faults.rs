//! What can be wrong with one frame of the interface, found from its record with no GPU.

use egui::Rect;

use crate::ui::drawn::{Drawn, Layer, Text};
use crate::ui::{Layout, Screen, TOUCH_TARGET};

/// Letters that come this near only touch.
const SLACK: f32 = 1.0;
const SMALLEST_TYPE: f32 = 9.0;

fn overlap(a: Rect, b: Rect, slack: f32) -> bool {
    a.intersect(b).size().min_elem() > slack
}

fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items.iter().enumerate().flat_map(|(index, a)| items[..index].iter().map(move |b| (a, b)))
}

fn quoted(text: &Text) -> String {
    format!("{:?}", text.galley.text())
}

/// `may_shorten` says which texts have no bound on their length, and so may end in an ellipsis.
pub fn faults(drawn: &Drawn, controls: &[Rect], screen: &Screen, may_shorten: &dyn Fn(&str) -> bool) -> Vec<String> {
    let (safe, mut faults) = (Layout::new(screen).safe.expand(0.1), Vec::new());
    let is_notice = |layer| matches!(layer, Layer::Hud(panel) if drawn.panels[panel].name == "notice");
    let texts = Vec::from_iter(drawn.texts.iter().filter(|text| text.layer != Layer::Hidden && !is_notice(text.layer)));
    for text in &texts {
        let frame = if let Layer::Hud(panel) = text.layer { Some(drawn.panels[panel].rect) } else { drawn.modal };
        let size = text.galley.job.sections[0].format.font_id.size;
        let is_in_control = |corner| controls.iter().any(|control| control.expand(2.0 * SLACK).contains(corner));
        let is_astride = controls.iter().any(|control| overlap(*control, text.ink, 2.0 * SLACK))
            && ![text.ink.left_top(), text.ink.right_bottom()].into_iter().all(is_in_control);
        let checks = [
            (frame.is_none_or(|frame| !frame.expand(SLACK).contains_rect(text.ink)), "leaves its panel"),
            (text.galley.elided && !may_shorten(text.galley.text()), "is cut short"),
            (size < SMALLEST_TYPE, "is too small to read"),
            (is_astride, "lies across the edge of a control"),
            (
                text.is_title() && drawn.notice.as_ref().is_some_and(|n| n.rect.intersects(text.ink)),
                "is under the notice",
            ),
        ];
        faults.extend(checks.iter().filter(|(holds, _)| *holds).map(|(_, fault)| format!("{} {fault}", quoted(text))));
    }
    for (a, b) in pairs(&texts).filter(|(a, b)| overlap(a.ink, b.ink, 2.0 * SLACK)) {
        faults.push(format!("{} overlaps {}", quoted(a), quoted(b)));
    }

    let frames =
        drawn.panels.iter().map(|panel| (panel.name, panel.rect)).chain(drawn.modal.map(|rect| ("modal", rect)));
    let frames = Vec::from_iter(frames.chain(drawn.arrows.iter().map(|arrow| ("arrow", arrow.rect))));
    faults.extend(
        frames.iter().filter(|(_, rect)| !safe.contains_rect(*rect)).map(|(name, _)| format!("{name} is off screen")),
    );
    for ((a, _), (b, _)) in pairs(&frames).filter(|(a, b)| overlap(a.1, b.1, 0.0)) {
        // Round buttons may meet at their corners, and a notice that has nowhere else to go lies over a modal.
        let is_allowed = matches!((*a, *b), ("arrow", "arrow") | ("heavy", "attack"))
            || (drawn.modal.is_some() && [*a, *b].contains(&"notice"));
        faults.extend((!is_allowed).then(|| format!("{a} overlaps {b}")));
    }

    for control in controls {
        let checks = [
            (!safe.contains_rect(*control), "is off screen"),
            (control.size().min_elem() * screen.zoom() < TOUCH_TARGET - 0.01, "is too small for a finger"),
            (frames.iter().all(|(_, frame)| !frame.expand(0.1).contains_rect(*control)), "is outside any panel"),
        ];
        faults.extend(checks.iter().filter(|(holds, _)| *holds).map(|(_, fault)| format!("control {control} {fault}")));
    }
    faults.extend(
        pairs(controls).filter(|(a, b)| overlap(**a, **b, 0.1)).map(|(a, b)| format!("controls {a} and {b} overlap")),
    );
    faults
}
