//! The shape vocabulary. A form is made, deformed, painted and bound in one chain, and parts join with `+`:
//!
//! ```text
//! let horn = Loft::new(Section::round(6)).ring([0.0, 0.0, 0.0], 0.1).ring([0.0, 0.5, 0.0], 0.0).mesh();
//! let horns = horn.bent(60.0).at([0.2, 1.7, 0.0]).painted(0xf0e6c8).mirrored().bound(head);
//! ```
//!
//! Lengths are metres, and angles are degrees.

mod bind;
mod deform;
mod extrude;
mod fit;
mod forms;
mod loft;
mod mesh;
mod normals;
mod occlusion;
mod paint;
mod rays;
mod sheet;
#[cfg(test)]
mod tests;

pub use bind::Weights;
pub use deform::around;
pub use extrude::{extrude, symmetrical};
pub use forms::{ball, geosphere, lathe, rounded};
pub use loft::{Loft, Section, skin, stack, tube};
pub use mesh::{Mesh, Triangle, Vertex};
pub use paint::glowing;
pub use sheet::sheet;
