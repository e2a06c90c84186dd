//! One 9-bit field for each of the nine boxes, in one 128-bit vector.
//!
//! ```text
//!          bit 29       20 19       10 9         0
//! lane 0       g [ box 3 ] g [ box 2 ] g [ box 1 ]
//! lane 1       g [ box 6 ] g [ box 5 ] g [ box 4 ]
//! lane 2       g [ box 9 ] g [ box 8 ] g [ box 7 ]
//! lane 3       zero
//! ```
//!
//! A field holds a set of digits or a small number. The guard bit `g` above it is zero between operations; it lends
//! to a subtraction, so that a borrow never reaches the next field. Every operation here is in SSE2, NEON and
//! WebAssembly's SIMD128, so nothing is dispatched at run time.

use wide::u32x4;

pub type Fields = u32x4;

const WIDTH: u32 = 10;
const MASK: u32 = 0x1ff;

pub const ZERO: Fields = splat(0);
pub const ONE: Fields = splat(1);
pub const FULL: Fields = splat(MASK);
pub const GUARD: Fields = splat(MASK + 1);

/// `[f(0), f(1), f(2)]`, written out so that it needs no inlining or unrolling in a build that favours size.
macro_rules! three {
    (|$index:ident| $item:expr) => {
        [three!($index = 0, $item), three!($index = 1, $item), three!($index = 2, $item)]
    };
    ($index:ident = $value:literal, $item:expr) => {{
        let $index: usize = $value;
        $item
    }};
}
pub(super) use three;

/// The same `value` in every field.
#[inline(always)]
pub const fn splat(value: u32) -> Fields {
    let lane = lane([value; 3]);
    Fields::from_array([lane, lane, lane, 0])
}

/// The fields of one band.
#[inline(always)]
pub const fn lane([left, middle, right]: [u32; 3]) -> u32 {
    left | middle << WIDTH | right << (2 * WIDTH)
}

/// The field of one box.
#[inline(always)]
pub fn get(fields: &Fields, band: usize, stack: usize) -> u32 {
    fields.as_array()[band] >> (stack as u32 * WIDTH) & MASK
}

/// Full in one box, and zero in the others.
#[inline(always)]
pub fn only(band: usize, stack: usize) -> Fields {
    Fields::from_array([0, 1, 2, 3]).simd_eq(Fields::splat(band as u32)) & Fields::splat(MASK << (stack as u32 * WIDTH))
}

/// For each box, the fields of the next two boxes in its band. Bits 30 and 31 of each lane are left dirty.
#[inline(always)]
pub fn along_band(fields: Fields) -> [Fields; 2] {
    [fields >> WIDTH | fields << (2 * WIDTH), fields >> (2 * WIDTH) | fields << WIDTH]
}

/// For each box, the fields of the next two boxes in its stack.
#[inline(always)]
pub fn along_stack(fields: Fields) -> [Fields; 2] {
    let [top, middle, bottom, spare] = fields.to_array();
    [Fields::from_array([middle, bottom, top, spare]), Fields::from_array([bottom, top, middle, spare])]
}

/// Full where `a >= b`, and zero elsewhere.
#[inline(always)]
fn where_at_least(a: Fields, b: Fields) -> Fields {
    let kept = ((a | GUARD) - b) & GUARD;
    kept - (kept >> (WIDTH - 1))
}

/// Full where the field is zero, and zero elsewhere.
#[inline(always)]
pub fn where_zero(fields: Fields) -> Fields {
    where_at_least(ZERO, fields)
}

/// The greater of each two fields.
#[inline(always)]
pub fn max(a: Fields, b: Fields) -> Fields {
    b ^ ((a ^ b) & where_at_least(a, b))
}

/// Each set less its lowest digit.
#[inline(always)]
pub fn without_lowest(sets: Fields) -> Fields {
    sets & ((sets | GUARD) - ONE)
}

#[inline(always)]
pub fn union([a, b, c]: [Fields; 3]) -> Fields {
    a | b | c
}

/// The union of the two sets that are not at `index`.
#[inline(always)]
pub fn union_of_others(sets: [Fields; 3], index: usize) -> Fields {
    sets[(index + 1) % 3] | sets[(index + 2) % 3]
}

#[inline(always)]
pub fn is_zero(fields: Fields) -> bool {
    fields == ZERO
}
