//! The vector layer: a few operations on 16-bit lanes, once for each instruction set.
//!
//! This is the project's only unsafe code. The x86 vector types are private to this module, and
//! other code meets one only as the type parameter of a kernel, which a [`BackEnd`] starts
//! after the CPU has been checked. So wherever such a type is in use, its instructions exist.

#![allow(unsafe_code)]

use crate::Simd;

/// Implements the operators of a one-field vector type, each from its lanes `a` and `b`.
macro_rules! operators {
    ($vector:ident: $($trait:ident::$method:ident = |$a:ident, $b:ident| $lanes:expr;)*) => {
        $(impl std::ops::$trait for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($lanes)
            }
        })*

        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(-1)
            }
        }
    };
}

/// Calls an intrinsic that touches no memory, from a method of an x86 vector type.
#[cfg(target_arch = "x86_64")]
macro_rules! intrinsic {
    ($call:expr) => {
        // SAFETY: the type is in use, so the CPU has its instructions (see the module's comment).
        unsafe { $call }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod boxes;
mod lane_set;
mod packed;
mod portable;
mod sets;
pub(crate) mod tile;
mod traits;

pub(crate) use boxes::{BoxKernel, BoxLanes, BoxSets};
pub(crate) use lane_set::LaneSet;
pub(crate) use sets::{ALL_DIGITS, Digits, Sets};
pub(crate) use traits::{COUNT_UNIT, Kernel, MAX_LANES, PuzzleLanes, RUN, Run, TILE, Vector};

/// An instruction set that this CPU is known to have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BackEnd(Simd);

impl BackEnd {
    pub(crate) fn detect(simd: Simd) -> Option<Self> {
        let is_present = match simd {
            Simd::Auto => return Some(Self::default()),
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 => avx512::is_present(),
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 => avx2::is_present(),
            other => other == Simd::Portable,
        };
        is_present.then_some(Self(simd))
    }

    /// The number of its [`PuzzleLanes`].
    pub(crate) fn lanes(self) -> usize {
        match self.0 {
            Simd::Avx512 => MAX_LANES,
            Simd::Avx2 => MAX_LANES / 2,
            _ => TILE,
        }
    }

    pub(crate) fn run(self, kernel: impl Kernel) {
        match self.0 {
            // SAFETY: only `detect` makes this value, having found the features.
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 => unsafe { avx512::run(kernel) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 => unsafe { avx2::run(kernel) },
            _ => portable::run(kernel),
        }
    }

    pub(crate) fn run_on_boxes(self, kernel: impl BoxKernel) {
        match self.0 {
            // SAFETY: only `detect` makes these values, and for both it has found AVX2.
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 | Simd::Avx2 => unsafe { avx2::run_on_boxes(kernel) },
            _ => kernel.run::<packed::Packed>(),
        }
    }
}

impl Simd {
    /// Whether this CPU can run it.
    pub fn is_supported(self) -> bool {
        BackEnd::detect(self).is_some()
    }
}

impl Default for BackEnd {
    /// The widest that is present.
    fn default() -> Self {
        Simd::back_ends().find_map(Self::detect).unwrap_or(Self(Simd::Portable))
    }
}
