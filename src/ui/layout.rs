//! Where the parts of the HUD go on a screen of any size, clear of notches and of each other.

use egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use glam::UVec2;

/// The least that a finger can hit, in points.
pub const TOUCH_TARGET: f32 = 44.0;
/// The short and long sides of the smallest phone. A smaller window shows that layout scaled down.
const SMALLEST_LAYOUT: [f32; 2] = [320.0, 568.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub pixels: UVec2,
    /// The size in the system's own points, which are CSS pixels in a browser.
    pub logical: Vec2,
    /// What notches and rounded corners cover: left, top, right and bottom, in the same points.
    pub insets: [f32; 4],
    /// The player's own scale for the interface.
    pub scale: f32,
    pub left_handed: bool,
}

impl Screen {
    pub fn plain(pixels: UVec2) -> Self {
        Self {
            pixels,
            logical: vec2(pixels.x as f32, pixels.y as f32),
            insets: [0.0; 4],
            scale: 1.0,
            left_handed: false,
        }
    }

    pub fn aspect(&self) -> f32 {
        self.pixels.x as f32 / self.pixels.y as f32
    }

    /// System points to one of ours. The interface grows on a big monitor, and shrinks only where it must.
    pub fn zoom(&self) -> f32 {
        let (short, long) = (self.logical.min_elem(), self.logical.max_elem());
        let roomy = (long / 1280.0).min(short / 760.0).max(1.0);
        (roomy * self.scale).min(short / SMALLEST_LAYOUT[0]).min(long / SMALLEST_LAYOUT[1])
    }

    /// Whether an interface would be too small to read.
    pub fn is_sliver(&self) -> bool {
        self.pixels_per_point() < 0.15
    }

    pub fn pixels_per_point(&self) -> f32 {
        self.zoom() * self.pixels.x as f32 / self.logical.x
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub screen: Rect,
    /// Inside the notches and a margin.
    pub safe: Rect,
    /// A phone, or a window as small as one.
    pub compact: bool,
    pub panels: [Rect; 3],
    /// The free column under the first of them.
    pub below_panels: Rect,
    /// The menu, then fullscreen.
    pub corner_buttons: [Rect; 2],
    pub attack: Rect,
    /// Beside it and above it, for modes with more to press.
    pub action_buttons: [Rect; 2],
    /// The hint grows upward from the bottom of this.
    pub hint: Rect,
    pub message: Pos2,
    /// The HUD stays above this, which is higher while a replay's bar shows.
    pub foot: f32,
}

impl Layout {
    pub fn new(screen: &Screen) -> Self {
        let whole = Rect::from_min_size(Pos2::ZERO, screen.logical / screen.zoom());
        let compact = whole.width() < 960.0 || whole.height() < 520.0;
        let (margin, gap) = if compact { (10.0, 6.0) } else { (20.0, 12.0) };
        let [left, top, right, bottom] = screen.insets.map(|inset| (inset / screen.zoom()).max(margin));
        let safe = Rect::from_min_max(pos2(left, top), whole.max - vec2(right, bottom));
        let portrait = is_portrait(whole);

        let pause =
            Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(if compact { TOUCH_TARGET } else { 48.0 }), safe);
        let corner_buttons = [pause, pause.translate(vec2(0.0, pause.height() + gap))];
        let panels = if compact {
            let width =
                if portrait { (pause.left() - gap - safe.left()).min(360.0) } else { (0.27 * safe.width()).max(196.0) };
            [0.0, 1.0, 2.0].map(|row| Rect::from_min_size(safe.min + vec2(0.0, row * (36.0 + gap)), vec2(width, 36.0)))
        } else {
            let size = vec2(272.0, 62.0);
            let lefts = [safe.left(), safe.left() + size.x + gap, pause.left() - gap - size.x];
            lefts.map(|x| Rect::from_min_size(pos2(x, safe.top()), size))
        };

        let attack = Align2::RIGHT_BOTTOM
            .align_size_within_rect(Vec2::splat(if compact { 104.0 } else { 124.0 }), safe.shrink(8.0));
        let hint_width = (attack.left() - 16.0 - safe.left()).min(if compact { 232.0 } else { 330.0 });
        let hint = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(hint_width, 76.0), safe);
        let mirrored = |rect: Rect| rect.translate(vec2(2.0 * (safe.center().x - rect.center().x), 0.0));
        let (small, gap_to_attack) = if compact { (62.0, 9.0) } else { (72.0, 12.0) };
        let [dash, heavy] = round_about(attack, small, gap_to_attack);
        let [attack, hint, dash, heavy] =
            [attack, hint, dash, heavy].map(|rect| if screen.left_handed { mirrored(rect) } else { rect });
        let message_height = if compact && !portrait {
            safe.top() + 24.0
        } else {
            (0.21 * whole.height()).max(panels[2].bottom() + 44.0)
        };
        Self {
            screen: whole,
            safe,
            compact,
            panels,
            below_panels: Rect::from_x_y_ranges(panels[0].x_range(), panels[2].bottom() + gap..=whole.center().y),
            corner_buttons,
            attack,
            action_buttons: [dash, heavy],
            hint,
            foot: safe.bottom(),
            message: pos2(whole.center().x, message_height),
        }
    }

    pub fn is_portrait(&self) -> bool {
        is_portrait(self.screen)
    }

    /// Three thin panels, for a HUD that leaves more of the picture: in one row, or in two on an upright phone.
    pub fn slim_panels(&self) -> [Rect; 3] {
        let (height, gap) = if self.compact { (28.0, 4.0) } else { (34.0, 8.0) };
        let row =
            Rect::from_min_max(self.safe.min, pos2(self.corner_buttons[0].left() - 6.0, self.safe.top() + height));
        let purse_width = if self.compact { 112.0 } else { 130.0 };
        let is_stacked = row.width() < 480.0;
        let first = row.with_max_x(row.left() + (row.width() - purse_width - gap).min(6.3 * height));
        let second = Rect::from_min_size(first.right_top() + vec2(gap, 0.0), vec2(purse_width, height));
        let rest =
            if is_stacked { row.translate(vec2(0.0, height + gap)) } else { row.with_min_x(second.right() + gap) };
        [first, second, rest]
    }

    /// Makes way for [`Self::slim_panels`] only, and shrinks the buttons: most where no thumb needs them.
    pub fn lighten(&mut self, is_touched: bool) {
        let [_, second, rest] = self.slim_panels();
        self.below_panels.min.y = rest.bottom() + 4.0;
        self.below_panels.max.x = second.right();
        self.message.y = rest.bottom() + if self.compact { 26.0 } else { 40.0 };
        let (large, small) = if is_touched || self.compact { (92.0, 58.0) } else { (72.0, 52.0) };
        let (corner, is_mirrored) = (self.thumb_corner(), self.thumb_corner() == Align2::LEFT_BOTTOM);
        let attack = corner.align_size_within_rect(Vec2::splat(large), self.safe.shrink(8.0));
        let mirrored = |rect: Rect| rect.translate(vec2(2.0 * (attack.center().x - rect.center().x), 0.0));
        self.action_buttons =
            round_about(attack, small, 5.0).map(|rect| if is_mirrored { mirrored(rect) } else { rect });
        self.attack = attack;
    }

    /// Call before the HUD is drawn, which then leaves this room free.
    pub fn reserve_badge(&mut self) -> Rect {
        let room = self.below_panels.with_max_y(self.below_panels.top() + 22.0);
        self.below_panels.min.y = room.bottom() + 6.0;
        room
    }

    /// Where ATTACK is.
    pub fn thumb_corner(&self) -> Align2 {
        if self.hint.left() < self.attack.left() { Align2::RIGHT_BOTTOM } else { Align2::LEFT_BOTTOM }
    }

    pub fn hint_corner(&self) -> Align2 {
        self.thumb_corner().flipped_x()
    }

    /// The width of the screen that the buttons for a fight leave free, down to the HUD's foot.
    pub fn beside_buttons(&self) -> Rect {
        let (dash, room) = (self.action_buttons[0].expand(6.0), self.safe.with_max_y(self.foot));
        if self.hint.left() < self.attack.left() { room.with_max_x(dash.left()) } else { room.with_min_x(dash.right()) }
    }

    /// One row on a phone held sideways, and two elsewhere.
    pub fn replay_bar(&self) -> Rect {
        let height = if self.screen.height() < 480.0 && self.safe.width() > 520.0 { 58.0 } else { 104.0 };
        Align2::CENTER_BOTTOM.align_size_within_rect(vec2(self.safe.width().min(760.0), height), self.safe)
    }

    /// Notices rise from the bottom of this: between the thumbs on a wide screen, and above them on a tall one.
    pub fn notice_room(&self) -> Rect {
        let [dash, heavy] = self.action_buttons;
        if self.is_portrait() {
            return self.safe.with_max_y(self.foot.min(heavy.top() - 8.0));
        }
        let half_width = (dash.center().x - self.safe.center().x).abs() - dash.width() / 2.0 - 8.0;
        let room = self.safe.shrink2(vec2(self.safe.width() / 2.0 - half_width, 0.0));
        room.with_max_y(self.foot.min(self.safe.bottom() - 74.0))
    }
}

/// Two buttons of a width, to the left of ATTACK and above it.
fn round_about(attack: Rect, width: f32, gap: f32) -> [Rect; 2] {
    let reach = (attack.width() + width) / 2.0 + gap;
    [vec2(-0.97, 0.26), vec2(-0.5, -0.87)]
        .map(|way| Rect::from_center_size(attack.center() + way * reach, Vec2::splat(width)))
}

fn is_portrait(screen: Rect) -> bool {
    screen.height() > screen.width()
}
