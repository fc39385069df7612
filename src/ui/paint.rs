//! The theme's strokes: gradients, frosted panels, and text with a shadow.

use std::f32::consts::TAU;
use std::sync::Arc;

use egui::epaint::{RectShape, Tessellator};
use egui::{Align, Align2, Color32, FontId, Galley, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::Canvas;
use super::drawn::{Layer, Text};
use super::theme::{GOLD, INK, MUTED_GOLD};
use crate::render::BACKDROP;

/// How much of each colour a panel lets through.
const GLASS_TOP: Color32 = Color32::from_rgb(0x74, 0x90, 0x88);
const GLASS_BOTTOM: Color32 = Color32::from_rgb(0x42, 0x58, 0x54);
/// Text shrinks to this share of its size before it is cut short.
const LEAST_SHRINK: f32 = 0.78;

impl Canvas<'_> {
    fn tessellate(&self, shape: Shape) -> Mesh {
        let mut mesh = Mesh::default();
        if let Shape::Rect(rect) = &shape {
            mesh.texture_id = rect.fill_texture_id();
        }
        Tessellator::new(self.painter.pixels_per_point(), Default::default(), [1, 1], Vec::new())
            .tessellate_shape(shape, &mut mesh);
        mesh
    }

    /// Fills a white shape with a colour for each corner. egui has no gradients, but its smooth edges are kept.
    pub fn gradient(&self, white: Shape, colour_at: impl Fn(Pos2) -> Color32) {
        let mut mesh = self.tessellate(white);
        for vertex in &mut mesh.vertices {
            vertex.color = colour_at(vertex.pos).gamma_multiply_u8(vertex.color.a());
        }
        self.painter.add(mesh);
    }

    pub fn fill_downward(&self, rect: Rect, radius: f32, [top, bottom]: [Color32; 2]) {
        let colour = |at: Pos2| top.lerp_to_gamma(bottom, ((at.y - rect.top()) / rect.height()).clamp(0.0, 1.0));
        self.gradient(Shape::rect_filled(rect, radius, Color32::WHITE), colour);
    }

    /// A disc shaded from a focus outward through the given colours, evenly spaced.
    pub fn radial(&self, centre: Pos2, radius: f32, focus: Vec2, colours: &[Color32]) {
        const SPOKES: u32 = 48;
        let mut mesh = Mesh::default();
        for (ring, colour) in (0..).zip(colours) {
            let share = ring as f32 / (colours.len() - 1) as f32;
            for spoke in 0..SPOKES {
                let rim = Vec2::angled(TAU * spoke as f32 / SPOKES as f32) * radius;
                mesh.colored_vertex(centre + focus * (1.0 - share) + rim * share, *colour);
                if ring > 0 {
                    let (here, next) = (ring * SPOKES + spoke, ring * SPOKES + (spoke + 1) % SPOKES);
                    mesh.add_triangle(here, next, here - SPOKES);
                    mesh.add_triangle(next, next - SPOKES, here - SPOKES);
                }
            }
        }
        self.painter.add(mesh);
    }

    /// A glow or shadow round something that will be drawn over it. Only the fringe is drawn, as the rest would not show.
    pub fn halo(&self, rect: Rect, radius: f32, blur: f32, colour: Color32) {
        let mut mesh = self.tessellate(RectShape::filled(rect, radius, colour).with_blur_width(blur).into());
        let fades = |triangle: &[u32; 3]| triangle.iter().any(|corner| mesh.vertices[*corner as usize].color != colour);
        mesh.indices = mesh.triangles().filter(fades).flatten().collect();
        self.painter.add(mesh);
    }

    /// Dark green glass, through which the world shows blurred.
    pub fn panel(&self, rect: Rect, radius: f32) {
        let down = |at: Pos2| ((at.y - rect.top()) / rect.height()).clamp(0.0, 1.0);
        let size = self.layout.screen.size();
        let uv = Rect::from_min_max((rect.min.to_vec2() / size).to_pos2(), (rect.max.to_vec2() / size).to_pos2());
        let solid = self.plate_opacity();
        self.halo(rect.translate(vec2(0.0, 5.0)), radius, 16.0, Color32::from_black_alpha(120).gamma_multiply(solid));
        let glass = RectShape::filled(rect, radius, Color32::WHITE).with_texture(BACKDROP, uv);
        self.gradient(glass.into(), |at| GLASS_TOP.lerp_to_gamma(GLASS_BOTTOM, down(at)).gamma_multiply(solid));
        let border = Shape::rect_stroke(rect, radius, Stroke::new(1.2, Color32::WHITE), StrokeKind::Inside);
        self.gradient(border, |at| MUTED_GOLD.gamma_multiply(1.0 - 0.45 * down(at)));
    }

    /// A card to choose from. It glows, and its rim turns gold, as it is `lit`.
    pub fn card_frame(&self, rect: Rect, top: Color32, rim: Color32, lit: f32) {
        self.halo(rect, 12.0, 24.0, GOLD.gamma_multiply(0.4 * lit));
        self.fill_downward(rect, 12.0, [top, INK]);
        let border = Stroke::new(1.2 + 1.2 * lit, rim.lerp_to_gamma(GOLD, lit));
        self.painter.rect_stroke(rect, 12.0, border, StrokeKind::Inside);
    }

    /// A gold rule that fades to each side of a diamond.
    pub fn flourish(&self, centre: Pos2, half_width: f32) {
        for side in [-1.0, 1.0] {
            let line = Rect::from_two_pos(centre + vec2(side * 9.0, -0.6), centre + vec2(side * half_width, 0.6));
            let colour = |at: Pos2| GOLD.gamma_multiply((1.0 - (at.x - centre.x).abs() / half_width).clamp(0.0, 0.8));
            self.gradient(Shape::rect_filled(line, 0.0, Color32::WHITE), colour);
        }
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|corner| centre + corner * 4.5);
        self.painter.add(Shape::convex_polygon(corners.to_vec(), GOLD, Stroke::NONE));
    }

    /// Names and file names may be in any script, and a letter that the typeface lacks would be left blank.
    fn legible(&self, text: &str, font: &FontId) -> String {
        let is_plain = |letter: char| letter.is_ascii() || letter.is_whitespace();
        let shows = |letter: char| is_plain(letter) || self.painter.fonts_mut(|fonts| fonts.has_glyph(font, letter));
        // Joiners and variation selectors only change the shapes of their neighbours.
        let letters =
            text.chars().filter(|letter| !matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}'));
        let drawn = self.drawn.borrow();
        let stand_in = || {
            drawn.lacks_letters.set(true);
            '?'
        };
        letters.map(|letter| if shows(letter) { letter } else { stand_in() }).collect()
    }

    /// Text wrapped to a width, with each line aligned as `align` says.
    pub fn wrap(&self, text: &str, font: FontId, width: f32, align: Align) -> Arc<Galley> {
        let mut job =
            egui::text::LayoutJob::simple(self.legible(text, &font), font, Color32::PLACEHOLDER, width.max(1.0));
        job.halign = align;
        self.painter.layout_job(job)
    }

    /// One line, made a little smaller and then cut short if it would be wider than this.
    pub fn fitted(&self, text: &str, mut font: FontId, width: f32) -> Arc<Galley> {
        let natural = self.wrap(text, font.clone(), f32::INFINITY, Align::LEFT).size().x;
        font.size = font.size.min((font.size * (width / natural).max(LEAST_SHRINK) * 2.0).floor() / 2.0);
        let mut job = egui::text::LayoutJob::simple_singleline(self.legible(text, &font), font, Color32::PLACEHOLDER);
        job.wrap = egui::text::TextWrapping::truncate_at_width(width.max(1.0) + 4.0);
        self.painter.layout_job(job)
    }

    /// As [`Self::fitted`], but it first takes as many lines as the room is high enough for.
    pub fn fitted_in(&self, text: &str, font: FontId, room: Vec2, align: Align) -> Arc<Galley> {
        let sized = |size: f32| FontId::new(size, font.family.clone());
        let least = (font.size * LEAST_SHRINK * 2.0).floor() / 2.0;
        let longest_word = text.split([' ', '/']).max_by_key(|word| word.chars().count()).unwrap_or(text);
        let keeps_words = |size| self.wrap(longest_word, sized(size), f32::INFINITY, Align::LEFT).size().x <= room.x;
        for size in std::iter::successors(Some(font.size), |size| (*size > least).then(|| (size - 1.0).max(least))) {
            let galley = self.wrap(text, sized(size), room.x, align);
            if galley.rows.len() == 1 || (galley.size().y <= room.y && keeps_words(size)) {
                return galley;
            }
        }
        let whole = self.wrap(text, sized(least), room.x, align);
        let rows = if keeps_words(least) { whole.rows.len() as f32 * room.y / whole.size().y } else { 1.0 };
        let mut job = egui::text::LayoutJob::clone(&whole.job);
        (job.wrap.max_rows, job.wrap.break_anywhere) = ((rows as usize).max(1), rows < 2.0);
        self.painter.layout_job(job)
    }

    pub fn place(&self, galley: &Arc<Galley>, at: Pos2, anchor: Align2, colour: Color32) -> Rect {
        let rect = anchor.anchor_size(at, galley.size());
        let origin = rect.min - galley.rect.min.to_vec2();
        let mut drawn = self.drawn.borrow_mut();
        let layer = drawn.within.map_or(if self.is_covered { Layer::Modal } else { Layer::World }, |(layer, _)| layer);
        if layer != Layer::World && galley.mesh_bounds.is_positive() {
            drawn.texts.push(Text {
                galley: galley.clone(),
                ink: galley.mesh_bounds.translate(origin.to_vec2()),
                layer,
            });
        }
        // Dark lettering sits on gold, where a shadow would only thicken it.
        if colour.intensity() > 0.3 {
            self.painter.galley(origin + vec2(0.0, 1.2), galley.clone(), INK.gamma_multiply(0.8));
        }
        self.painter.galley(origin, galley.clone(), colour);
        rect
    }

    pub fn text(&self, text: &str, font: FontId, at: Pos2, anchor: Align2, colour: Color32) -> Rect {
        self.place(&self.wrap(text, font, f32::INFINITY, Align::LEFT), at, anchor, colour)
    }
}
