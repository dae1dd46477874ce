//! The few SSE2 integer instructions that the product uses, under readable names.

#![allow(unsafe_code, reason = "intrinsics")]

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{Add, BitAnd, BitXor, Sub};

/// Four 32-bit lanes. Arithmetic wraps.
#[derive(Clone, Copy)]
pub struct Words(__m128i);

/// Two 64-bit lanes. Arithmetic wraps.
#[derive(Clone, Copy)]
pub struct Longs(__m128i);

/// The shuffle that takes these lanes, in this order.
pub const fn order([a, b, c, d]: [i32; 4]) -> i32 {
    a | b << 2 | c << 4 | d << 6
}

// SAFETY, for every block in this file: it is compiled only where SSE2 is enabled, no intrinsic
// here touches memory, and any 16 bytes are valid as each type that is transmuted.
impl Words {
    #[inline(always)]
    pub fn new(lanes: [i32; 4]) -> Self {
        Self(unsafe { transmute::<[i32; 4], __m128i>(lanes) })
    }

    #[inline(always)]
    pub fn splat(value: i32) -> Self {
        Self::new([value; 4])
    }

    #[inline(always)]
    pub fn lanes(self) -> [i32; 4] {
        unsafe { transmute::<__m128i, [i32; 4]>(self.0) }
    }

    #[inline(always)]
    pub fn shuffle<const ORDER: i32>(self) -> Self {
        Self(unsafe { _mm_shuffle_epi32::<ORDER>(self.0) })
    }

    /// Two lanes of `self` and then two of `other`. The instruction only moves bits.
    #[inline(always)]
    pub fn join<const ORDER: i32>(self, other: Self) -> Self {
        Self(unsafe {
            _mm_castps_si128(_mm_shuffle_ps::<ORDER>(
                _mm_castsi128_ps(self.0),
                _mm_castsi128_ps(other.0),
            ))
        })
    }

    /// The unsigned products of lanes 0 and of lanes 2.
    #[inline(always)]
    pub fn times(self, other: Self) -> Longs {
        Longs(unsafe { _mm_mul_epu32(self.0, other.0) })
    }

    #[inline(always)]
    pub fn shift_left<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm_slli_epi32::<BITS>(self.0) })
    }

    /// Keeps the sign.
    #[inline(always)]
    pub fn shift_right<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm_srai_epi32::<BITS>(self.0) })
    }

    /// -1 in each lane that is greater, as signed, and 0 in the others.
    #[inline(always)]
    pub fn exceeds(self, other: Self) -> Self {
        Self(unsafe { _mm_cmpgt_epi32(self.0, other.0) })
    }

    #[inline(always)]
    pub fn is_any_negative(self) -> bool {
        unsafe { _mm_movemask_ps(_mm_castsi128_ps(self.0)) != 0 }
    }

    /// The sums of the squares of each two neighbours in `self` and then in `other`, which must
    /// fit 16 bits.
    #[inline(always)]
    pub fn pair_squares(self, other: Self) -> Self {
        let halves = unsafe { _mm_packs_epi32(self.0, other.0) };
        Self(unsafe { _mm_madd_epi16(halves, halves) })
    }
}

impl Longs {
    #[inline(always)]
    pub fn words(self) -> Words {
        Words(self.0)
    }

    #[inline(always)]
    pub fn shuffle<const ORDER: i32>(self) -> Self {
        Self(self.words().shuffle::<ORDER>().0)
    }

    #[inline(always)]
    pub fn shift_left<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm_slli_epi64::<BITS>(self.0) })
    }

    #[inline(always)]
    pub fn first(self) -> u64 {
        unsafe { _mm_cvtsi128_si64(self.0) as u64 }
    }
}

macro_rules! lane_operators {
    ($($Type:ident $Trait:ident $method:ident $intrinsic:ident;)+) => {$(
        impl $Trait for $Type {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    )+};
}

lane_operators! {
    Words Add add _mm_add_epi32;
    Words Sub sub _mm_sub_epi32;
    Words BitAnd bitand _mm_and_si128;
    Words BitXor bitxor _mm_xor_si128;
    Longs Add add _mm_add_epi64;
    Longs Sub sub _mm_sub_epi64;
}
