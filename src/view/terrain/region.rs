//! A part of the ground, as the distance to its edge: negative inside. Regions grow, round off and combine.

use glam::{IVec2, Vec2, ivec2};

use crate::render::GroundMap;
use crate::view::smooth_noise;

/// Distances are sampled where the ground's map has its texels.
pub const STEP: f32 = GroundMap::TEXEL;
/// Anything further from the edge counts as this far.
const REACH: f32 = 3.0;

#[derive(Clone, Debug)]
pub struct Region {
    /// The corners of what is sampled, in steps from the origin.
    first: IVec2,
    last: IVec2,
    distances: Vec<f32>,
    /// The distance everywhere else.
    beyond: f32,
}

impl Region {
    fn sampled(first: IVec2, last: IVec2, beyond: f32, distance: &dyn Fn(IVec2) -> f32) -> Self {
        let mut distances = Vec::with_capacity((last - first + 1).max(IVec2::ZERO).element_product() as usize);
        for y in first.y..=last.y {
            distances.extend((first.x..=last.x).map(|x| distance(ivec2(x, y))));
        }
        Self { first, last, distances, beyond }
    }

    /// The shape that a signed distance gives, which should lie between two corners.
    pub fn from_fn(min: Vec2, max: Vec2, distance: &dyn Fn(Vec2) -> f32) -> Self {
        let (first, last) = (((min - REACH) / STEP).floor().as_ivec2(), ((max + REACH) / STEP).ceil().as_ivec2());
        Self::sampled(first, last, REACH, &|point| distance(place_of(point)).clamp(-REACH, REACH))
    }

    pub fn disc(centre: Vec2, radius: f32) -> Self {
        Self::from_fn(centre - radius, centre + radius, &|place| place.distance(centre) - radius)
    }

    pub fn rect(centre: Vec2, half: Vec2) -> Self {
        Self::from_fn(centre - half, centre + half, &|place| box_distance(place - centre, half))
    }

    /// A band through points. Make it `smoothed` and `ragged` for a worn path.
    pub fn path(points: &[Vec2], width: f32) -> Self {
        let start = points.first().copied().unwrap_or_default();
        let (min, max) = points.iter().fold((start, start), |(min, max), point| (min.min(*point), max.max(*point)));
        Self::from_fn(min - width, max + width, &|place| {
            let to_leg = |leg: &[Vec2]| {
                let along = leg[1] - leg[0];
                let share = ((place - leg[0]).dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0);
                place.distance(leg[0] + along * share)
            };
            points.windows(2).map(to_leg).fold(f32::MAX, f32::min) - width / 2.0
        })
    }

    /// Blobs about `size` across, over roughly `share` of the area between two corners.
    pub fn patches(min: Vec2, max: Vec2, size: f32, share: f32, seed: u32) -> Self {
        let level = 0.5 + (0.5 - share) * 0.6;
        Self::from_fn(min, max, &|place| (level - lumps(place / size, seed)) * size * 1.2)
    }

    /// The cells from `low` to `high` for which `is_inside` holds. Cell `c` is centred on `c * size`.
    pub fn cells(low: IVec2, high: IVec2, size: f32, is_inside: &dyn Fn(IVec2) -> bool) -> Self {
        let ring = (REACH / size).ceil() as i32;
        let grid = Self::sampled(low, high, 1.0, &|cell| if is_inside(cell) { -1.0 } else { 1.0 });
        let point_at = |cell: IVec2| ((cell.as_vec2() - 0.5) * size / STEP).ceil().as_ivec2();
        let mut region = Self::sampled(point_at(low - ring), point_at(high + ring + 1) - 1, REACH, &|_| REACH);
        let mut unlike = Vec::new();
        for cell in points(low - ring, high + ring) {
            // Only the nearby cells on the edge's other side can be the nearest, and most cells have none.
            let side = grid.at(cell);
            unlike.clear();
            unlike.extend(points(cell - ring, cell + ring).filter(|other| grid.at(*other) != side));
            for point in points(point_at(cell), point_at(cell + 1) - 1) {
                let mut nearest = REACH * REACH;
                for other in &unlike {
                    let gap = |point: i32, other: i32| {
                        ((point as f32 * STEP - other as f32 * size).abs() - size / 2.0).max(0.0)
                    };
                    let (x, y) = (gap(point.x, other.x), gap(point.y, other.y));
                    nearest = nearest.min(x * x + y * y);
                }
                if let Some(index) = region.index(point) {
                    region.distances[index] = side * nearest.sqrt();
                }
            }
        }
        region
    }

    /// Moves the edge outward, or inward if `metres` is negative.
    pub fn grown(mut self, metres: f32) -> Self {
        self.distances.iter_mut().for_each(|distance| *distance -= metres);
        self
    }

    /// Rounds corners off to about this radius.
    pub fn smoothed(self, metres: f32) -> Self {
        let radius = (metres / STEP).round().max(1.0) as i32;
        [IVec2::X, IVec2::Y].into_iter().fold(self, |region, axis| {
            Self::sampled(region.first, region.last, region.beyond, &|point| {
                let along = |step: i32| region.at(ivec2(point.x + axis.x * step, point.y + axis.y * step));
                (-radius..radius + 1).map(along).sum::<f32>() / (2 * radius + 1) as f32
            })
        })
    }

    /// Makes the edge wander by up to `amount` each way.
    pub fn ragged(self, amount: f32, wavelength: f32, seed: u32) -> Self {
        Self::sampled(self.first, self.last, self.beyond, &|point| match self.at(point) {
            far if far.abs() >= REACH => far,
            near => near + amount * (3.0 * lumps(place_of(point) * (1.6 / wavelength), seed) - 1.5).clamp(-1.0, 1.0),
        })
    }

    pub fn inverted(mut self) -> Self {
        self.distances.iter_mut().for_each(|distance| *distance = -*distance);
        Self { beyond: -self.beyond, ..self }
    }

    pub fn or(self, other: &Self) -> Self {
        self.combined(other, f32::min)
    }

    pub fn minus(self, other: &Self) -> Self {
        self.combined(other, |kept, cut| kept.max(-cut))
    }

    fn combined(&self, other: &Self, join: fn(f32, f32) -> f32) -> Self {
        let (first, last) = (self.first.min(other.first), self.last.max(other.last));
        Self::sampled(first, last, join(self.beyond, other.beyond), &|point| join(self.at(point), other.at(point)))
    }

    pub fn distance(&self, place: Vec2) -> f32 {
        let (corner, share) = ((place / STEP).floor().as_ivec2(), (place / STEP).fract_gl());
        let row = |left: IVec2| self.at(left) * (1.0 - share.x) + self.at(left + IVec2::X) * share.x;
        row(corner) * (1.0 - share.y) + row(corner + IVec2::Y) * share.y
    }

    /// The direction out of the region.
    pub fn outward(&self, place: Vec2) -> Vec2 {
        let slope = |axis: Vec2| self.distance(place + axis * 0.4) - self.distance(place - axis * 0.4);
        Vec2::new(slope(Vec2::X), slope(Vec2::Y)).normalize_or(Vec2::Y)
    }

    /// Places on the edge, at least `spacing` apart, each with its way out.
    pub fn outline(&self, spacing: f32) -> Vec<(Vec2, Vec2)> {
        let mut found: Vec<(Vec2, Vec2)> = Vec::new();
        for point in points(self.first, self.last) {
            for next in [point + IVec2::X, point + IVec2::Y] {
                let (here, there) = (self.at(point), self.at(next));
                if (here < 0.0) != (there < 0.0) {
                    let place = place_of(point).lerp(place_of(next), here / (here - there));
                    if found.iter().all(|(other, _)| other.distance(place) >= spacing) {
                        found.push((place, self.outward(place)));
                    }
                }
            }
        }
        found
    }

    /// The corners outside which there is none of it, unless it is endless.
    pub(super) fn bounds(&self) -> Option<(IVec2, IVec2)> {
        (self.beyond > 0.0).then_some((self.first, self.last))
    }

    pub(super) fn at(&self, point: IVec2) -> f32 {
        self.index(point).map_or(self.beyond, |index| self.distances[index])
    }

    fn index(&self, IVec2 { x, y }: IVec2) -> Option<usize> {
        let (first, last) = (self.first, self.last);
        let is_sampled = first.x <= x && x <= last.x && first.y <= y && y <= last.y;
        if is_sampled { Some(((y - first.y) * (last.x - first.x + 1) + x - first.x) as usize) } else { None }
    }
}

pub fn place_of(point: IVec2) -> Vec2 {
    Vec2::new(point.x as f32 * STEP, point.y as f32 * STEP)
}

/// Every point between two corners, row by row.
pub fn points(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| ivec2(x, y)))
}

pub fn box_distance(offset: Vec2, half: Vec2) -> f32 {
    let gap = offset.abs() - half;
    gap.max(Vec2::ZERO).length() + gap.max_element().min(0.0)
}

/// Two sizes of noise, turned so that their grids do not show.
pub fn lumps(Vec2 { x, y }: Vec2, seed: u32) -> f32 {
    let (broad, fine) =
        (Vec2::new(0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x), Vec2::new(2.1 * x - 0.9 * y, 2.1 * y + 0.9 * x));
    0.7 * smooth_noise(broad, seed) + 0.3 * smooth_noise(fine, !seed)
}
