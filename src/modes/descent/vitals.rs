//! The HUD's two plates: the hero's, which holds all that is always shown of them, and a boss's.

use egui::{Align2, Color32, Rect, Shape, pos2, vec2};

use crate::sim::descent::{CreatureView, Sight};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, BLUE, CORAL, CREAM, CYAN, FADED, GOLD, RED};
use crate::ui::{Canvas, Layout};

const PAD: f32 = 9.0;
const HERO_SIZE: egui::Vec2 = vec2(250.0, 60.0);
const BOSS_SIZE: egui::Vec2 = vec2(380.0, 38.0);
const NARROWEST_BOSS: f32 = 250.0;

pub fn hero_plate(layout: &Layout) -> Rect {
    Rect::from_min_size(layout.safe.min, vec2(layout.panels[0].width().min(HERO_SIZE.x), HERO_SIZE.y))
}

/// In the top row, and centred there if it can be. None where that row is too narrow.
pub fn boss_plate(layout: &Layout) -> Option<Rect> {
    let (left, right) = (hero_plate(layout).right() + 8.0, layout.corner_buttons[0].left() - 8.0);
    let width = BOSS_SIZE.x.min(right - left);
    let left = (layout.screen.center().x - width / 2.0).min(right - width).max(left);
    (width >= NARROWEST_BOSS).then(|| Rect::from_min_size(pos2(left, layout.safe.top()), vec2(width, BOSS_SIZE.y)))
}

/// At the head of a column instead.
pub fn boss_plate_in(column: Rect) -> Rect {
    column.with_max_y(column.top() + BOSS_SIZE.y)
}

fn bar(track: Rect, share: f32, [from, to]: [Color32; 2], canvas: &Canvas<'_>) {
    let radius = track.height() / 2.0;
    canvas.painter.rect_filled(track.expand(1.0), radius, Color32::from_black_alpha(180));
    if share > 0.0 {
        let filled = track.with_max_x(track.left() + (track.width() * share.min(1.0)).max(track.height()));
        let colour = |at: egui::Pos2| from.lerp_to_gamma(to, ((at.x - filled.left()) / filled.width()).clamp(0.0, 1.0));
        canvas.gradient(Shape::rect_filled(filled, radius, Color32::WHITE), colour);
        canvas.fill_downward(filled, radius, [Color32::from_white_alpha(60), Color32::from_black_alpha(40)]);
    }
}

/// A plate with a name and a creature's health over its bar. Returns the bar's place.
fn health(rect: Rect, name: &str, creature: &CreatureView, canvas: &Canvas<'_>) -> Rect {
    canvas.panel(rect, 10.0);
    let (line, hp) = (rect.shrink2(vec2(PAD, 0.0)).with_max_y(rect.top() + 26.0), creature.hp.max(0));
    let reading = format!("{hp} / {}", creature.max_hp);
    let reading = canvas.text(&reading, theme::body(16.0), line.right_center(), Align2::RIGHT_CENTER, CREAM);
    let name = canvas.fitted(name, theme::title(13.0), reading.left() - line.left() - 5.0);
    canvas.place(&name, line.left_center() + vec2(0.0, 1.0), Align2::LEFT_CENTER, GOLD);
    let track = Rect::from_x_y_ranges(line.x_range(), rect.top() + 23.0..=rect.top() + 32.0);
    bar(track, hp as f32 / creature.max_hp as f32, [RED, CORAL], canvas);
    track
}

pub fn show_boss(rect: Rect, boss: &CreatureView, canvas: &mut Canvas<'_>) {
    canvas.hud_panel("boss", rect, |canvas| _ = health(rect, boss.name, boss, canvas));
}

/// `alarm`, from 0 to 1, makes it glow as a warning.
pub fn show_hero(sight: &Sight, alarm: f32, canvas: &mut Canvas<'_>) {
    let (hero, rect) = (sight.hero(), hero_plate(&canvas.layout));
    canvas.hud_panel("health", rect, |canvas| {
        if alarm > 0.0 {
            canvas.halo(rect.expand(5.0), 12.0, 22.0, RED.gamma_multiply(alarm));
        }
        let track = health(rect, &hero.class.name, &hero.body, canvas);
        let experience = Rect::from_min_size(track.left_bottom() + vec2(0.0, 3.0), vec2(track.width(), 3.0));
        bar(experience, hero.xp as f32 / hero.xp_next as f32, [BLUE, CYAN], canvas);

        let (font, line) = (theme::body(14.0), rect.bottom() - 12.0);
        let level = canvas.text(
            &format!("Level {}", hero.level),
            font.clone(),
            pos2(track.left(), line),
            Align2::LEFT_CENTER,
            CYAN,
        );
        let floor = canvas.text(
            &format!("Floor {}", sight.depth()),
            font.clone(),
            level.right_center() + vec2(9.0, 0.0),
            Align2::LEFT_CENTER,
            CREAM,
        );
        canvas.icon(Icon::Coin, floor.right_center() + vec2(14.0, 1.0), 5.5);
        let gold = canvas.text(
            &hero.gold.to_string(),
            font,
            floor.right_center() + vec2(23.0, 0.0),
            Align2::LEFT_CENTER,
            GOLD,
        );
        // The turn matters least, so a narrow plate does without it.
        let turn = canvas.fitted(&format!("Turn {}", sight.turns()), theme::body(13.0), f32::INFINITY);
        if turn.size().x < track.right() - gold.right() - 6.0 {
            canvas.place(&turn, pos2(track.right(), line), Align2::RIGHT_CENTER, FADED);
        }
    });
}
