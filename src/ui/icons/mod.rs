//! Icons, drawn from polygons in a square from -1 to 1, so they are sharp at any size.

mod armoury;
mod delving;
mod sketch;
#[rustfmt::skip]
mod tokens;

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use egui::emath::Rot2;
use egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::Canvas;
use super::theme::{BLUE, CORAL, CREAM, CYAN, GOLD, GREEN, INK, ORANGE, RED, UMBER};

const STEEL: [Color32; 2] = [Color32::from_rgb(0xf2, 0xf6, 0xf8), Color32::from_rgb(0x8f, 0xa3, 0xb2)];
const WOOD: Color32 = Color32::from_rgb(0xb0, 0x74, 0x3c);
const LEAF: Color32 = Color32::from_rgb(0x3f, 0x8a, 0x3c);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Icon {
    Heart,
    Gem,
    Sword,
    /// The sword in one dark colour, for the ATTACK button.
    Strike,
    OakLeaf,
    Wind,
    Sweep,
    Coins,
    Eye,
    EmptyHeart,
    Axe,
    Bow,
    Arrow,
    Arrows,
    Shard,
    Soul,
    Lightning,
    Burst,
    Shield,
    Whirl,
    Pack,
    Compass,
    Hourglass,
    Stairs,
    Note,
    Sun,
    Paw,
    Pause,
    Play,
    Menu,
    Back,
    Previous,
    Next,
    Rewind,
    Forward,
    Fullscreen,
    Mirror,
    Mask,
    Fog,
    Flame,
    Fireball,
    Fist,
    Coin,
    Scales,
    Scroll,
    Purse,
    Gavel,
    Snowflake,
    Icicle,
    Anchor,
    Moon,
    Drop,
    Star,
    RankUp,
    Locket,
    Skull,
    Bell,
    Feather,
    Candle,
    Key,
    Ring,
    Boot,
    Cup,
    Book,
    Stone,
    Gate,
    Link,
}

struct Pen<'c, 'a> {
    canvas: &'c Canvas<'a>,
    centre: Pos2,
    radius: f32,
    turn: Rot2,
    tint: Option<Color32>,
}

impl Canvas<'_> {
    pub fn icon(&self, icon: Icon, centre: Pos2, radius: f32) {
        self.tinted_icon(icon, centre, radius, None);
    }

    /// With a tint, it is drawn in shades of that one colour.
    pub fn tinted_icon(&self, icon: Icon, centre: Pos2, radius: f32, tint: Option<Color32>) {
        let slanted = matches!(icon, Icon::Sword | Icon::Strike | Icon::OakLeaf | Icon::Axe | Icon::Bow | Icon::Arrow);
        let turn = Rot2::from_angle(if slanted { FRAC_PI_4 } else { 0.0 });
        let pen = Pen { canvas: self, centre, radius, turn, tint };
        match icon {
            Icon::Heart => pen.heart([CORAL, RED], 150),
            Icon::EmptyHeart if tint.is_some() => pen.heart([Color32::from_gray(140), Color32::from_gray(60)], 16),
            Icon::EmptyHeart => pen.heart([Color32::from_gray(62), Color32::from_gray(30)], 16),
            Icon::Axe => pen.axe(),
            Icon::Bow => pen.bow(),
            Icon::Arrow => pen.arrow(Vec2::UP, 1.25),
            Icon::Arrows => {
                [-0.5f32, 0.0, 0.5].into_iter().for_each(|turn| pen.arrow(Rot2::from_angle(turn) * Vec2::UP, 0.95))
            }
            Icon::Shard => pen.shard(),
            Icon::Soul => pen.soul(),
            Icon::Lightning => pen.lightning(),
            Icon::Burst => pen.burst(),
            Icon::Shield => pen.shield(),
            Icon::Whirl => pen.whirl(),
            Icon::Pack => pen.pack(),
            Icon::Compass => pen.compass(),
            Icon::Hourglass => pen.hourglass(),
            Icon::Stairs => pen.stairs(),
            Icon::Note => pen.sketch(delving::NOTE, 1.0),
            Icon::Sun => pen.sketch(delving::SUN, 1.0),
            Icon::Paw => pen.sketch(delving::PAW, 1.0),
            Icon::Gem => pen.gem(),
            Icon::Sword => pen.sword(STEEL, [GOLD, ORANGE]),
            Icon::Strike => pen.sword([UMBER.lerp_to_gamma(ORANGE, 0.25), UMBER], [UMBER; 2]),
            Icon::OakLeaf => pen.oak_leaf(),
            Icon::Wind => pen.wind(),
            Icon::Sweep => pen.sweep(),
            Icon::Coins => pen.coins(),
            Icon::Eye => pen.eye(),
            Icon::Mirror => pen.sketch(tokens::MIRROR, 1.0),
            Icon::Mask => pen.sketch(tokens::MASK, 1.0),
            Icon::Fog => pen.sketch(tokens::FOG, 1.0),
            Icon::Flame => pen.sketch(tokens::FLAME, 1.0),
            Icon::Fireball => pen.sketch(tokens::FIREBALL, 1.0),
            Icon::Fist => pen.sketch(tokens::FIST, 1.0),
            Icon::Coin => pen.sketch(tokens::COIN, 1.0),
            Icon::Scales => pen.sketch(tokens::SCALES, 1.0),
            Icon::Scroll => pen.sketch(tokens::SCROLL, 1.0),
            Icon::Purse => pen.sketch(tokens::PURSE, 1.0),
            Icon::Gavel => pen.sketch(tokens::GAVEL, 1.0),
            Icon::Snowflake => pen.sketch(tokens::SNOWFLAKE, 1.0),
            Icon::Icicle => pen.sketch(tokens::ICICLE, 1.0),
            Icon::Anchor => pen.sketch(tokens::ANCHOR, 1.0),
            Icon::Moon => pen.sketch(tokens::MOON, 1.0),
            Icon::Drop => pen.sketch(tokens::DROP, 1.0),
            Icon::Star => pen.sketch(tokens::STAR, 1.0),
            Icon::RankUp => pen.sketch(tokens::RANK_UP, 1.0),
            Icon::Locket => pen.sketch(tokens::LOCKET, 1.0),
            Icon::Skull => pen.sketch(tokens::SKULL, 1.0),
            Icon::Bell => pen.sketch(tokens::BELL, 1.0),
            Icon::Feather => pen.sketch(tokens::FEATHER, 1.0),
            Icon::Candle => pen.sketch(tokens::CANDLE, 1.0),
            Icon::Key => pen.sketch(tokens::KEY, 1.0),
            Icon::Ring => pen.sketch(tokens::RING, 1.0),
            Icon::Boot => pen.sketch(tokens::BOOT, 1.0),
            Icon::Cup => pen.sketch(tokens::CUP, 1.0),
            Icon::Book => pen.sketch(tokens::BOOK, 1.0),
            Icon::Stone => pen.sketch(tokens::STONE, 1.0),
            Icon::Gate => pen.sketch(tokens::GATE, 1.0),
            Icon::Link => pen.sketch(tokens::LINK, 1.0),
            Icon::Pause => {
                [-0.42, 0.42].into_iter().for_each(|x| pen.line([vec2(x, -0.85), vec2(x, 0.85)], 0.45, CREAM))
            }
            Icon::Play => pen.fill([vec2(-0.6, -0.9), vec2(0.9, 0.0), vec2(-0.6, 0.9)], [CREAM; 2]),
            Icon::Menu => {
                [-0.7, 0.0, 0.7].into_iter().for_each(|y| pen.line([vec2(-0.9, y), vec2(0.9, y)], 0.24, CREAM))
            }
            Icon::Back => {
                pen.chevron(-0.45, -1.0);
                pen.line([vec2(-0.8, 0.0), vec2(0.95, 0.0)], 0.24, CREAM);
            }
            Icon::Previous => pen.chevron(0.0, -1.0),
            Icon::Next => pen.chevron(0.0, 1.0),
            Icon::Rewind => [-0.4, 0.4].into_iter().for_each(|x| pen.chevron(x, -1.0)),
            Icon::Forward => [-0.4, 0.4].into_iter().for_each(|x| pen.chevron(x, 1.0)),
            Icon::Fullscreen => {
                for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
                    pen.line([corner * vec2(0.3, 0.85), corner * 0.85, corner * vec2(0.85, 0.3)], 0.22, CREAM);
                }
            }
        }
    }
}

/// Points along a curve, for a share from 0 to 1.
fn curve(point: impl Fn(f32) -> Vec2) -> impl DoubleEndedIterator<Item = Vec2> {
    (0..=24).map(move |step| point(step as f32 / 24.0))
}

fn ellipse(centre: Vec2, radii: Vec2) -> impl Iterator<Item = Vec2> {
    curve(move |share| centre + Vec2::angled(TAU * share) * radii).take(24)
}

impl Pen<'_, '_> {
    fn points(&self, points: impl IntoIterator<Item = Vec2>) -> Vec<Pos2> {
        points.into_iter().map(|point| self.centre + self.turn * point * self.radius).collect()
    }

    /// As light or dark as it was, in the tint's hue.
    fn tinted(&self, colour: Color32) -> Color32 {
        const PURE: f32 = 0.62;
        let Some(tint) = self.tint else { return colour };
        let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
        let light = Color32::from_rgb(red, green, blue).intensity();
        let shade = match light < PURE {
            true => INK.lerp_to_gamma(tint, light / PURE),
            false => tint.lerp_to_gamma(Color32::WHITE, 0.7 * ((light - PURE) / (1.0 - PURE)).powi(2)),
        };
        shade.gamma_multiply_u8(alpha)
    }

    /// Shaded from the top of the icon to its foot. Every corner must be in sight of the first.
    fn fill(&self, points: impl IntoIterator<Item = Vec2>, colours: [Color32; 2]) {
        let [top, bottom] = colours.map(|colour| self.tinted(colour));
        let colour =
            |at: Pos2| top.lerp_to_gamma(bottom, (0.5 + (at.y - self.centre.y) / (2.0 * self.radius)).clamp(0.0, 1.0));
        self.canvas.gradient(Shape::convex_polygon(self.points(points), Color32::WHITE, Stroke::NONE), colour);
    }

    fn line(&self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: Color32) {
        self.canvas.painter.line(self.points(points), Stroke::new(width * self.radius, self.tinted(colour)));
    }

    fn chevron(&self, x: f32, side: f32) {
        self.line([vec2(x - 0.35 * side, -0.7), vec2(x + 0.35 * side, 0.0), vec2(x - 0.35 * side, 0.7)], 0.24, CREAM);
    }

    fn heart(&self, colours: [Color32; 2], shine: u8) {
        let outline = |angle: f32| {
            let dip = 13.0 * angle.cos() - 5.0 * (2.0 * angle).cos() - 2.0 * (3.0 * angle).cos() - (4.0 * angle).cos();
            vec2(16.0 * angle.sin().powi(3), -dip - 2.0) / 16.5
        };
        self.fill(curve(|share| outline(TAU * share)).take(24), colours);
        self.fill(ellipse(vec2(-0.48, -0.45), vec2(0.2, 0.15)), [Color32::from_white_alpha(shine); 2]);
    }

    fn gem(&self) {
        let (top, foot, middle) = (vec2(0.0, -1.0), vec2(0.0, 1.0), vec2(-0.12, -0.12));
        let (left, right) = (vec2(-0.72, -0.2), vec2(0.72, -0.2));
        self.fill([top, right, foot, left], [CYAN, BLUE]);
        self.fill([top, middle, left], [Color32::from_white_alpha(140); 2]);
        self.fill([middle, right, foot], [Color32::from_black_alpha(70); 2]);
    }

    fn sword(&self, [light, dark]: [Color32; 2], hilt: [Color32; 2]) {
        for (side, colour) in [(-1.0, light), (1.0, dark)] {
            self.fill([vec2(0.0, -1.3), vec2(side * 0.24, -0.9), vec2(side * 0.18, 0.5), vec2(0.0, 0.5)], [colour; 2]);
        }
        self.line([vec2(0.0, 0.6), vec2(0.0, 1.05)], 0.18, hilt[1].lerp_to_gamma(UMBER, 0.5));
        self.fill([vec2(0.0, 0.44), vec2(0.56, 0.38), vec2(0.44, 0.64), vec2(-0.44, 0.64), vec2(-0.56, 0.38)], hilt);
        self.fill(ellipse(vec2(0.0, 1.12), Vec2::splat(0.16)), hilt);
    }

    fn oak_leaf(&self) {
        self.fill(ellipse(vec2(0.0, -0.2), vec2(0.3, 1.0)), [GREEN, LEAF]);
        for (height, reach) in [(-0.62, 0.3), (-0.15, 0.42), (0.32, 0.32)] {
            for side in [-1.0, 1.0] {
                let lobe = ellipse(Vec2::ZERO, vec2(reach, 0.2))
                    .map(|point| Rot2::from_angle(-side * 0.55) * point + vec2(side * 0.85 * reach, height));
                self.fill(lobe, [GREEN, LEAF]);
                self.line(
                    [vec2(0.0, height + 0.22), vec2(side * 1.25 * reach, height - 0.1)],
                    0.05,
                    INK.gamma_multiply(0.45),
                );
            }
        }
        self.line([vec2(0.0, -0.9), vec2(0.0, 0.7)], 0.06, INK.gamma_multiply(0.5));
        self.line([vec2(0.0, 0.7), vec2(0.02, 1.0), vec2(0.12, 1.25)], 0.11, LEAF);
    }

    fn wind(&self) {
        for (start, end, curl, colour) in [
            (vec2(-0.85, -0.3), 0.1, -0.3, CREAM),
            (vec2(-1.0, 0.05), 0.68, -0.27, CYAN),
            (vec2(-0.7, 0.4), 0.3, 0.27, CREAM),
        ] {
            let spiral = curve(|share| {
                let (sine, cosine) = (1.55 * PI * share).sin_cos();
                vec2(end, start.y + curl) + vec2(sine * f32::abs(curl), -cosine * curl) * (1.0 - 0.3 * share)
            });
            self.line(std::iter::once(start).chain(spiral), 0.13, colour);
        }
    }

    fn sweep(&self) {
        let edge = |share: f32, inset: f32| {
            Vec2::angled(PI * (0.75 + 1.3 * share)) * (1.08 - inset * (PI * share.powf(1.6)).sin())
        };
        // A crescent is hollow, so it is filled in slices, which overlap to hide their seams.
        for slice in 0..23 {
            let (from, to) = (slice as f32 / 24.0, (slice + 2) as f32 / 24.0);
            self.fill([edge(from, -0.01), edge(to, -0.01), edge(to, 0.42), edge(from, 0.42)], [GOLD, ORANGE]);
        }
        let (centre, turn) = (self.centre + vec2(0.1, 0.42) * self.radius, Rot2::from_angle(1.15));
        Pen { centre, radius: 0.62 * self.radius, turn, ..*self }.sword(STEEL, [GOLD, ORANGE]);
    }

    fn coins(&self) {
        for height in [0.62, 0.36, 0.1, -0.16, -0.42] {
            self.fill(ellipse(vec2(-0.36, height + 0.13), vec2(0.6, 0.26)), [ORANGE.lerp_to_gamma(UMBER, 0.35); 2]);
            self.fill(ellipse(vec2(-0.36, height), vec2(0.6, 0.26)), [CREAM, GOLD]);
        }
        let face = vec2(0.42, 0.36);
        for (radius, colours) in [(0.64, [UMBER; 2]), (0.58, [CREAM, GOLD]), (0.44, [GOLD, ORANGE])] {
            self.fill(ellipse(face, Vec2::splat(radius)), colours);
        }
        self.fill(
            [vec2(0.0, -0.28), vec2(0.18, 0.0), vec2(0.0, 0.28), vec2(-0.18, 0.0)].map(|point| face + point),
            [CREAM; 2],
        );
    }

    fn eye(&self) {
        let lid = |bulge: f32| curve(move |share| vec2(2.1 * share - 1.05, bulge * (PI * share).sin()));
        self.fill(lid(-0.58).chain(lid(0.58).rev().skip(1).take(23)), [CREAM, STEEL[1]]);
        for (centre, radius, colours) in [
            (Vec2::ZERO, 0.5, [UMBER; 2]),
            (Vec2::ZERO, 0.44, [GOLD, ORANGE]),
            (Vec2::ZERO, 0.22, [INK; 2]),
            (vec2(-0.14, -0.14), 0.09, [Color32::WHITE; 2]),
        ] {
            self.fill(ellipse(centre, Vec2::splat(radius)), colours);
        }
        self.fill([vec2(0.0, -0.42), vec2(-1.15, -0.2), vec2(-0.2, -0.76), vec2(1.15, -0.72)], [ORANGE; 2]);
    }
}
