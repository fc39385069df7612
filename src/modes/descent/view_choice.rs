//! The question of ASCII or 3D, asked with one small room drawn both ways.
//!
//! The 3D picture is the scene itself, seen through a frame with nothing in it.

use egui::{Align, Align2, Color32, Mesh, Rect, Stroke, StrokeKind, pos2, vec2};
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::ui_state::{CreationStep, Order, UiState};
use super::{CELL, DescentView, centre_of, ui_colour};
use crate::action::ViewAction;
use crate::input::Device;
use crate::render::{Camera, Instance, Lamp, Scene};
use crate::sim::descent::content::{Biome, Species};
use crate::sim::descent::{Command, Pos, Sight, Tile};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM, FADED, GOLD, MUTED_GOLD, ORANGE};
use crate::ui::{Canvas, TOUCH_TARGET};
use crate::view::{GOLD_LIGHT, above};

/// Its letters are creatures, by their glyphs.
const ROOM: [&str; 5] = ["###+###", "#$··g·#", "#·@···#", "#···r>#", "#######"];
const HERO: Vec2 = Vec2::new(2.0, 2.0);
const SIZE: egui::Vec2 = vec2(7.0, 5.0);
/// Under each picture.
const CAPTION: f32 = 50.0;
const FOV_DEGREES: f32 = 24.0;
const PITCH_DEGREES: f32 = 52.0;
const CHOICES: [(&str, &str); 2] = [("ASCII", "Letters, and more of the map"), ("3D", "Figures, in torchlight")];

fn cells() -> impl Iterator<Item = (Pos, char)> {
    (0..).zip(ROOM).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, glyph)| (Pos::new(x, y), glyph)))
}

pub fn sample_tiles() -> impl Iterator<Item = (Pos, Tile)> {
    let tile = |glyph| match glyph {
        '#' => Tile::Wall,
        '+' => Tile::Door,
        '>' => Tile::Stairs,
        _ => Tile::Floor,
    };
    cells().map(move |(pos, glyph)| (pos, tile(glyph)))
}

fn species_of(glyph: char, sight: &Sight) -> Option<&'static Species> {
    sight.tables().species.rows().iter().find(|species| glyph.is_alphabetic() && species.glyph == glyph)
}

/// It is the last step of making a character, so an answer also begins the run.
pub fn show(sight: &Sight, is_3d: bool, ui: &mut UiState, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
    let (safe, is_tall, gap) =
        (canvas.layout.safe, canvas.layout.is_portrait(), if canvas.layout.compact { 8.0 } else { 24.0 });
    let margins = vec2(0.0, TOUCH_TARGET + 2.0 * gap + 20.0);
    let (across, down) = if is_tall { (1.0, 2.0) } else { (2.0, 1.0) };
    let most = (safe.size() - margins + egui::Vec2::splat(gap)) / vec2(across, down) - vec2(gap, gap + CAPTION);
    let side = (most / SIZE).min_elem().min(66.0);
    let card = vec2(most.x.min(1.25 * side * SIZE.x), side * SIZE.y + CAPTION);
    let size = (card + egui::Vec2::splat(gap)) * vec2(across, down) - egui::Vec2::splat(gap) + margins;
    canvas.open_on("view", is_3d.into());
    let modal = canvas.bare_modal("view", Rect::from_center_size(safe.center(), size));
    let head = modal.rect.with_max_y(modal.rect.top() + TOUCH_TARGET);
    let first = Rect::from_min_size(head.left_bottom() + vec2(0.0, gap), card);
    let cards = [first, first.translate(if is_tall { vec2(0.0, card.y + gap) } else { vec2(card.x + gap, 0.0) })];
    let pictures = cards.map(|card| card.with_max_y(card.bottom() - CAPTION));

    let goes_back = canvas.icon_button(head.with_max_x(head.left() + TOUCH_TARGET), Icon::Back) | canvas.backs_out();
    let choice = canvas.choose(&cards, true);
    let title = canvas.fitted("Choose a view", theme::title(25.0), head.width() - 2.0 * TOUCH_TARGET - 8.0);
    canvas.place(&title, head.center(), Align2::CENTER_CENTER, GOLD);
    draw_glyphs(sight, Rect::from_center_size(pictures[0].center(), 0.92 * side * SIZE), canvas);
    for (index, ((name, blurb), card)) in CHOICES.into_iter().zip(cards).enumerate() {
        let lit = canvas.emphasis(index, index == choice.focus && canvas.controls.device != Device::Touch);
        let caption = card.with_min_y(card.bottom() - CAPTION).shrink(3.0);
        canvas.row_face(caption, lit);
        let rim = Stroke::new(1.2 + 1.3 * lit, MUTED_GOLD.lerp_to_gamma(GOLD, lit));
        canvas.painter.rect_stroke(card, 12.0, Stroke::new(4.0, ORANGE.gamma_multiply(0.3 * lit)), StrokeKind::Outside);
        canvas.painter.rect_stroke(card, 12.0, rim, StrokeKind::Inside);
        let at = caption.left_center() + vec2(12.0, 0.0);
        let name = canvas.text(name, theme::title(20.0), at, Align2::LEFT_CENTER, CREAM.lerp_to_gamma(GOLD, lit));
        let room = vec2(caption.right() - name.right() - 22.0, caption.height());
        let blurb = canvas.fitted_in(blurb, theme::body(16.0), room, Align::RIGHT);
        canvas.place(&blurb, caption.right_center() - vec2(10.0, 0.0), Align2::RIGHT_CENTER, FADED);
    }
    let note = canvas.fitted("You can switch at any moment of a run.", theme::body(16.0), modal.rect.width());
    canvas.place(&note, modal.rect.center_bottom(), Align2::CENTER_BOTTOM, FADED);

    let share = |corner: egui::Pos2| (corner.to_vec2() / canvas.layout.screen.size()).to_pos2();
    ui.sample_frame = Some(Rect::from_min_max(share(pictures[1].min), share(pictures[1].max)));
    if goes_back {
        (ui.creation_step, ui.sample_frame) = (CreationStep::Modifier, None);
        return None;
    }
    let is_3d = choice.picked? == 1;
    ui.give(Order::Do(Command::Begin));
    Some(ViewAction::ChooseView { is_3d })
}

fn draw_glyphs(sight: &Sight, room: Rect, canvas: &Canvas<'_>) {
    let Biome { look, .. } = sight.biome();
    let ([wall, rock], [speck, floor], side) = (look.wall_colours, look.floor_colours, room.width() / SIZE.x);
    let (backs_place, mut backs) = (canvas.painter.add(egui::Shape::Noop), Mesh::default());
    for (pos, glyph) in cells() {
        let place = Vec2::new(pos.x as f32, pos.y as f32);
        let cell = Rect::from_min_size(room.min + side * vec2(place.x, place.y), egui::Vec2::splat(side));
        let (fore, back) = match (glyph, species_of(glyph, sight)) {
            (_, Some(species)) => (species.colour, [104, 34, 32]),
            ('#', _) => (wall, rock),
            ('+', _) => ([255, 196, 120], [118, 66, 26]),
            ('>', _) => ([255, 255, 220], [150, 112, 24]),
            ('$', _) => ([255, 215, 80], floor),
            ('@', _) => ([255; 3], [112, 92, 52]),
            _ => (speck, floor),
        };
        let light = look.torchlight[1].lerp(look.torchlight[0], (place.distance(HERO) / 6.0).min(1.0));
        let lit = |colour: [u8; 3]| -> Color32 {
            ui_colour((Vec3::from(colour.map(f32::from)) * light).to_array().map(|channel| channel as u8))
        };
        backs.add_colored_rect(cell, lit(back));
        canvas.painter.text(
            cell.center(),
            Align2::CENTER_CENTER,
            glyph,
            theme::glyphs((0.88 * side).round()),
            lit(fore),
        );
    }
    canvas.painter.set(backs_place, backs);
}

impl DescentView {
    /// The same room in 3D, where `frame` lies on the screen.
    pub(super) fn draw_sample_room(&self, sight: &Sight, frame: Rect, aspect: f32, scene: &mut Scene) {
        let (middle, hero) = (above(Vec2::new(SIZE.x - 1.0, SIZE.y - 1.0) * CELL / 2.0, 0.9), HERO * CELL);
        let (up, back) = PITCH_DEGREES.to_radians().sin_cos();
        // The metres that the whole screen is high, when the room just fills the frame.
        let height = (1.22 * CELL * SIZE.y / frame.height()).max(1.22 * CELL * SIZE.x / (frame.width() * aspect));
        let distance = height / 2.0 / (FOV_DEGREES / 2.0).to_radians().tan();
        let off_centre = (frame.center() - pos2(0.5, 0.5)) * height;
        let target = middle - Vec3::X * off_centre.x * aspect + vec3(0.0, back, -up) * off_centre.y;
        scene.camera = Camera::looking_at(target, vec3(0.0, up, back) * distance, FOV_DEGREES);
        self.set_air(sight, middle.xz(), 30.0, scene);
        scene.atmosphere.horizon = None;
        scene.atmosphere.shadow_distance = distance + 20.0;
        scene.lamps.push(Lamp { position: above(hero + Vec2::Y * 0.8, 2.6), colour: GOLD_LIGHT * 0.7, range: 8.0 });

        self.scenery.draw(middle.xz(), 30.0, scene);
        for (pos, glyph) in cells() {
            let place = centre_of(pos);
            match (glyph, species_of(glyph, sight)) {
                ('+', _) => self.draw_door(pos, scene),
                ('>', _) => scene.instances.push(Instance::new(self.models.stairs, above(place, 0.0), 0.0)),
                ('$', _) => scene.instances.push(Instance::new(self.models.gold, above(place, 0.0), 0.0)),
                ('@', _) => {
                    self.draw_standing(sight.hero().body.model, true, place, Vec2::from_angle(0.6), Vec3::ONE, scene)
                }
                (_, Some(species)) => {
                    let facing = (hero + Vec2::Y * CELL - place).normalize();
                    self.draw_standing(&species.model, false, place, facing, Vec3::ONE, scene)
                }
                _ => {}
            }
        }
    }
}
