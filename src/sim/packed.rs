//! Writes a listed set of fields, in a listed order, in postcard's wire format.
//!
//! Each mode's `rules1.rs` freezes its saved and hashed layout with the two macros here. A field that a list leaves out
//! is not written, and is read as its default, so the live structs are free to grow.

use glam::Vec2;

use super::rng::Rng;

/// Takes bytes into a file or a hash.
pub type Sink<'a> = dyn FnMut(&[u8]) + 'a;

pub trait Packed: Sized {
    fn pack(&self, out: &mut Sink<'_>);
    /// Moves `bytes` past what it read.
    fn unpack(bytes: &mut &[u8]) -> Option<Self>;
}

pub fn to_bytes(value: &impl Packed) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.pack(&mut |more| bytes.extend_from_slice(more));
    bytes
}

/// Fails if any bytes are left over.
pub fn from_bytes<T: Packed>(mut bytes: &[u8]) -> Option<T> {
    T::unpack(&mut bytes).filter(|_| bytes.is_empty())
}

/// `packed_struct!(Door { side: Side, position: Vec2 })`. Changing a listed field's type does not compile.
macro_rules! packed_struct {
    ($name:ty { $($field:ident: $type:ty),* $(,)? }) => {
        impl $crate::sim::packed::Packed for $name {
            fn pack(&self, out: &mut $crate::sim::packed::Sink<'_>) {
                $(<$type as $crate::sim::packed::Packed>::pack(&self.$field, out);)*
            }

            #[allow(clippy::field_reassign_with_default)]
            fn unpack(bytes: &mut &[u8]) -> Option<Self> {
                let mut value = Self::default();
                $(value.$field = <$type as $crate::sim::packed::Packed>::unpack(bytes)?;)*
                Some(value)
            }
        }
    };
}

/// `packed_enum!(Phase { 0 => Calm, 1 => Talking(topic: Topic), 2 => Triumph { ticks_left: u32 } })`. Variants that
/// are added later all pack alike, and never unpack.
macro_rules! packed_enum {
    ($name:ty {
        $($tag:literal => $variant:ident $(($($item:ident: $item_type:ty),*))? $({ $($field:ident: $type:ty),* })?),* $(,)?
    }) => {
        impl $crate::sim::packed::Packed for $name {
            fn pack(&self, out: &mut $crate::sim::packed::Sink<'_>) {
                match self {
                    $(Self::$variant $(($($item),*))? $({ $($field),* })? => {
                        <u32 as $crate::sim::packed::Packed>::pack(&$tag, out);
                        $($(<$item_type as $crate::sim::packed::Packed>::pack($item, out);)*)?
                        $($(<$type as $crate::sim::packed::Packed>::pack($field, out);)*)?
                    })*
                    #[allow(unreachable_patterns)]
                    _ => <u32 as $crate::sim::packed::Packed>::pack(&u32::MAX, out),
                }
            }

            fn unpack(bytes: &mut &[u8]) -> Option<Self> {
                Some(match <u32 as $crate::sim::packed::Packed>::unpack(bytes)? {
                    $($tag => Self::$variant
                        $(($(<$item_type as $crate::sim::packed::Packed>::unpack(bytes)?),*))?
                        $({ $($field: <$type as $crate::sim::packed::Packed>::unpack(bytes)?),* })?,)*
                    _ => return None,
                })
            }
        }
    };
}

pub(super) use {packed_enum, packed_struct};

/// Hands postcard's bytes on as they come, so that hashing allocates nothing.
pub struct Feed<'a, 'b>(pub &'a mut Sink<'b>);

impl Extend<u8> for Feed<'_, '_> {
    fn extend<I: IntoIterator<Item = u8>>(&mut self, bytes: I) {
        bytes.into_iter().for_each(|byte| self.0(&[byte]));
    }
}

macro_rules! packed_by_postcard {
    ($($type:ty),*) => {$(
        impl $crate::sim::packed::Packed for $type {
            fn pack(&self, out: &mut $crate::sim::packed::Sink<'_>) {
                _ = postcard::to_extend(self, $crate::sim::packed::Feed(out));
            }

            fn unpack(bytes: &mut &[u8]) -> Option<Self> {
                let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
                *bytes = rest;
                Some(value)
            }
        }
    )*};
}

packed_by_postcard!((), bool, u8, u16, u32, u64, i16, i32, f32, String, Vec2, Rng);

impl<T: Packed> Packed for Option<T> {
    fn pack(&self, out: &mut Sink<'_>) {
        self.is_some().pack(out);
        self.iter().for_each(|value| value.pack(out));
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        if bool::unpack(bytes)? { T::unpack(bytes).map(Some) } else { Some(None) }
    }
}

impl<T: Packed> Packed for Vec<T> {
    fn pack(&self, out: &mut Sink<'_>) {
        (self.len() as u32).pack(out);
        self.iter().for_each(|item| item.pack(out));
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        (0..u32::unpack(bytes)?).map(|_| T::unpack(bytes)).collect()
    }
}

impl<T: Packed, const N: usize> Packed for [T; N] {
    fn pack(&self, out: &mut Sink<'_>) {
        self.iter().for_each(|item| item.pack(out));
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        (0..N).map(|_| T::unpack(bytes)).collect::<Option<Vec<T>>>()?.try_into().ok()
    }
}

impl<A: Packed, B: Packed> Packed for (A, B) {
    fn pack(&self, out: &mut Sink<'_>) {
        self.0.pack(out);
        self.1.pack(out);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        Some((A::unpack(bytes)?, B::unpack(bytes)?))
    }
}
