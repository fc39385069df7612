//! Finds the closed shells of a double-sided surface. Their insides never show, so they are drawn from one side.
//!
//! Blender exports every material as double-sided unless told otherwise, which doubles what a GPU has to rasterise.

use glam::Vec3;

use super::Surface;

/// Fewer are not worth a draw of their own.
const FEWEST_TRIANGLES: usize = 256;

#[derive(Clone, Copy, Default)]
struct Shell {
    /// Each edge adds a hash of its ends and takes away that of its reverse, so edges that pair up leave nothing.
    unpaired: u64,
    /// Negative for one that is inside out.
    volume: f32,
}

/// Moves those triangles to single-sided surfaces. `twins` joins the vertices that a seam or a crease has split.
pub fn split_off_closed(groups: &mut Vec<(Surface, Vec<u32>)>, positions: &[Vec3], twins: &[u32]) {
    // The inside does show through the holes of a cut-out.
    let is_wasteful = |surface: Surface| surface.double_sided && surface.alpha_cutoff.is_none();
    for group in 0..groups.len() {
        let (surface, corners) = &mut groups[group];
        if is_wasteful(*surface) && corners.len() >= 3 * FEWEST_TRIANGLES {
            let (closed, open) = parted(corners.as_chunks().0, positions, twins);
            if closed.len() >= 3 * FEWEST_TRIANGLES {
                let single_sided = Surface { double_sided: false, ..*surface };
                *corners = open;
                groups.push((single_sided, closed));
            }
        }
    }
    groups.retain(|(_, corners)| !corners.is_empty());
}

/// The corners of the triangles in closed shells, and those of the rest.
fn parted(triangles: &[[u32; 3]], positions: &[Vec3], twins: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let joined = |triangle: &[u32; 3]| triangle.map(|vertex| twins[vertex as usize] as usize);
    let mut parents: Vec<usize> = (0..twins.len()).collect();
    for [first, others @ ..] in triangles.iter().map(joined) {
        for other in others {
            let (one, another) = (root(&mut parents, first), root(&mut parents, other));
            parents[one.max(another)] = one.min(another);
        }
    }
    let mut shells = vec![Shell::default(); twins.len()];
    for [a, b, c] in triangles.iter().map(joined) {
        let root = root(&mut parents, a);
        let [from_a, from_b, from_c] = [a, b, c].map(|corner| positions[corner] - positions[root]);
        let shell = &mut shells[root];
        shell.volume += from_a.dot(from_b.cross(from_c));
        for (from, to) in [(a, b), (b, c), (c, a)] {
            shell.unpaired = shell.unpaired.wrapping_add(hash(from, to)).wrapping_sub(hash(to, from));
        }
    }
    let (mut closed, mut open) = (Vec::new(), Vec::new());
    for triangle in triangles {
        let Shell { unpaired, volume } = shells[root(&mut parents, joined(triangle)[0])];
        let side = if unpaired == 0 && volume > 0.0 { &mut closed } else { &mut open };
        side.extend_from_slice(triangle);
    }
    (closed, open)
}

/// The lowest vertex of a shell, by union-find.
fn root(parents: &mut [usize], mut vertex: usize) -> usize {
    while parents[vertex] != vertex {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    vertex
}

fn hash(from: usize, to: usize) -> u64 {
    xxhash_rust::xxh64::xxh64(&(from as u32).to_le_bytes(), to as u64)
}
