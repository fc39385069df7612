//! Reads accessors of any component type, interleaved or sparse, with every byte range checked.

use gltf::json::accessor::{ComponentType, GenericComponentType, IndexComponentType};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Index};

use super::file::{File, size};
use crate::model::{ModelError, limits};

/// An accessor's elements, flattened. `f32` holds every index below the vertex limit exactly.
pub struct Numbers {
    pub width: usize,
    pub values: Vec<f32>,
}

impl Numbers {
    pub fn count(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn element(&self, index: usize) -> &[f32] {
        &self.values[index * self.width..][..self.width]
    }
}

#[derive(Clone, Copy)]
struct Encoding {
    component: ComponentType,
    normalised: bool,
}

impl Encoding {
    fn decode(self, bytes: &[u8]) -> f32 {
        let (value, most) = match self.component {
            ComponentType::I8 => (f32::from(bytes[0].cast_signed()), 127.0),
            ComponentType::U8 => (f32::from(bytes[0]), 255.0),
            ComponentType::I16 => (f32::from(i16::from_le_bytes([bytes[0], bytes[1]])), 32767.0),
            ComponentType::U16 => (f32::from(u16::from_le_bytes([bytes[0], bytes[1]])), 65535.0),
            ComponentType::U32 => return u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]) as f32,
            ComponentType::F32 => return f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]),
        };
        if self.normalised { (value / most).max(-1.0) } else { value }
    }

    /// `None` if the bytes do not hold that many elements.
    fn read(
        self,
        (bytes, stride): (&[u8], Option<usize>),
        offset: usize,
        count: usize,
        width: usize,
    ) -> Option<Vec<f32>> {
        let element_bytes = self.component.size() * width;
        let stride = stride.unwrap_or(element_bytes);
        let bytes = bytes.get(offset..)?;
        if count > 0 && (count - 1).checked_mul(stride)?.checked_add(element_bytes)? > bytes.len() {
            return None;
        }
        let mut values = Vec::with_capacity(count * width);
        for element in 0..count {
            let components = bytes[element * stride..][..element_bytes].chunks_exact(self.component.size());
            values.extend(components.map(|component| self.decode(component)));
        }
        Some(values)
    }
}

impl File<'_> {
    /// Counts work against the budget for the whole file, before it is done.
    pub fn spend(&self, numbers: usize) -> Result<(), ModelError> {
        self.numbers_read.set(self.numbers_read.get().saturating_add(numbers));
        limits::NUMBERS.check(self.numbers_read.get())
    }

    pub fn count(&self, index: Index<Accessor>) -> Result<usize, ModelError> {
        Ok(size(Some(self.get(index, "accessor")?.count)))
    }

    /// Reads an accessor whose elements have one of the given numbers of components.
    pub fn numbers(&self, index: Index<Accessor>, widths: &[usize]) -> Result<Numbers, ModelError> {
        let accessor = self.get(index, "accessor")?;
        let damaged = |how: &str| ModelError::damaged(format!("accessor {index} {how}"));
        let (Valid(GenericComponentType(component)), Valid(shape)) = (accessor.component_type, accessor.type_) else {
            return Err(damaged("has an unknown type"));
        };
        let (width, count) = (shape.multiplicity(), self.count(index)?);
        if !widths.contains(&width) {
            return Err(damaged("has the wrong type for its use"));
        }
        self.spend(count.saturating_mul(width))?;
        let encoding = Encoding { component, normalised: accessor.normalized };
        let overrun = || damaged("runs past its buffer view");
        let mut values = match accessor.buffer_view {
            Some(view) => {
                encoding.read(self.view(view)?, size(accessor.byte_offset), count, width).ok_or_else(overrun)?
            }
            None => vec![0.0; count * width],
        };
        if let Some(sparse) = &accessor.sparse {
            let changed = size(Some(sparse.count));
            let (Valid(IndexComponentType(component)), true) = (sparse.indices.component_type, changed <= count) else {
                return Err(damaged("has impossible sparse indices"));
            };
            let places = Encoding { component, normalised: false }
                .read(self.view(sparse.indices.buffer_view)?, size(Some(sparse.indices.byte_offset)), changed, 1)
                .ok_or_else(overrun)?;
            let replacements = encoding
                .read(self.view(sparse.values.buffer_view)?, size(Some(sparse.values.byte_offset)), changed, width)
                .ok_or_else(overrun)?;
            for (place, replacement) in places.iter().zip(replacements.chunks_exact(width)) {
                let element = values.chunks_exact_mut(width).nth(*place as usize);
                element.ok_or_else(|| damaged("has a sparse index out of range"))?.copy_from_slice(replacement);
            }
        }
        if !values.iter().all(|value| value.is_finite()) {
            return Err(damaged("holds a number that is not finite"));
        }
        Ok(Numbers { width, values })
    }
}
