//! Vector instructions, chosen at run time.
#![allow(unsafe_code, reason = "code for wider instructions has no safe call")]

use std::fmt;

/// A set of vector instructions that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions {
    width: Width,
}

/// The kinds of [`Instructions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// Those that every processor of its architecture has.
    Portable,
    /// 256 bits.
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// 512 bits, of the foundation set.
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Instructions {
    /// The portable code, then every wider choice, the widest last.
    pub fn available() -> Vec<Instructions> {
        let choices = [
            (Width::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Width::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (Width::Avx512, is_x86_feature_detected!("avx512f")),
        ];
        let present = choices.into_iter().filter(|&(_, is_present)| is_present);
        present.map(|(width, _)| Instructions { width }).collect()
    }

    /// The kind of these instructions.
    ///
    /// Only [`Instructions::available`] makes instructions, so the processor has this kind.
    pub fn width(self) -> Width {
        self.width
    }

    /// Runs `kernel` compiled for these instructions, as far as it is inlined.
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.width == Width::Avx512 {
            #[target_feature(enable = "avx512f")]
            fn avx512<T>(kernel: impl FnOnce() -> T) -> T {
                kernel()
            }
            // SAFETY: `available` has seen that the processor has AVX-512F.
            return unsafe { avx512(kernel) };
        }
        self.run_narrow(kernel)
    }

    /// Runs `kernel` as [`Self::run`] does, but with vectors of at most 256 bits.
    ///
    /// On some processors, wider vectors slow down a kernel that waits for memory.
    pub fn run_narrow<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.width != Width::Portable {
            #[target_feature(enable = "avx2")]
            fn avx2<T>(kernel: impl FnOnce() -> T) -> T {
                kernel()
            }
            // SAFETY: `available` has seen that the processor has AVX2, or AVX-512F, which implies it.
            return unsafe { avx2(kernel) };
        }
        kernel()
    }
}

/// The widest that the processor has.
impl Default for Instructions {
    fn default() -> Self {
        Instructions::available().pop().unwrap_or(Instructions { width: Width::Portable })
    }
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.width {
            Width::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Width::Avx2 => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Width::Avx512 => "AVX-512",
        })
    }
}
