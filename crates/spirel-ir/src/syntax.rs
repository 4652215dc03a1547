//! Spellings and encodings that the text reader and the printer share.
//!
//! Integer attributes hold what LLVM 23's bitcode holds; each table says how its pieces combine.

use crate::Convention;

/// Keywords that stand for numbers.
#[derive(Clone, Copy)]
pub struct Words(pub &'static [(&'static str, u64)]);

impl Words {
    pub fn value(self, keyword: &str) -> Option<u64> {
        self.0.iter().find(|&&(own, _)| own == keyword).map(|&(_, value)| value)
    }

    pub fn keyword(self, value: u64) -> Option<&'static str> {
        self.0.iter().find(|&&(_, own)| own == value).map(|&(keyword, _)| keyword)
    }

    /// The keywords whose bits make up `mask`. Tables list wider keywords first.
    pub fn split(self, mut mask: u64) -> impl Iterator<Item = &'static str> {
        std::iter::from_fn(move || {
            let &(keyword, bits) =
                self.0.iter().find(|&&(_, bits)| bits != 0 && mask & bits == bits)?;
            mask &= !bits;
            Some(keyword)
        })
    }
}

/// `memory(...)` has two bits of access for each location.
pub const MEMORY_ACCESSES: Words =
    Words(&[("none", 0), ("read", 1), ("write", 2), ("readwrite", 3)]);

/// Each location's bits, as a mask.
pub const MEMORY_LOCATIONS: Words = Words(&[
    ("argmem", 3),
    ("inaccessiblemem", 3 << 2),
    ("errnomem", 3 << 4),
    ("target_mem0", 3 << 8),
    ("target_mem1", 3 << 10),
    ("target_mem", 15 << 8),
]);

/// The location that has no name, and only ever gets the access that `memory(...)` opens with.
pub const MEMORY_OTHER: u64 = 3 << 6;

/// Multiplies an access into the same access at every location.
pub const MEMORY_EVERYWHERE: u64 = 0x555;

/// `captures(others, ret: returned)` is `others << 4 | returned`; without `ret:` the two are equal.
pub const CAPTURES: Words = Words(&[
    ("none", 0),
    ("address", 3),
    ("address_is_null", 1),
    ("provenance", 12),
    ("read_provenance", 4),
]);

/// `nofpclass(...)` is the union of these, as is the mask of `llvm.is.fpclass`.
#[rustfmt::skip]
pub const FLOAT_CLASSES: Words = Words(&[
    ("all", 0x3ff), ("nan", 0x3), ("snan", 0x1), ("qnan", 0x2),
    ("inf", 0x204), ("ninf", 0x4), ("pinf", 0x200), ("zero", 0x60), ("nzero", 0x20), ("pzero", 0x40),
    ("sub", 0x90), ("nsub", 0x10), ("psub", 0x80), ("norm", 0x108), ("nnorm", 0x8), ("pnorm", 0x100),
]);

/// `allockind("a,b")` is the union of these.
pub const ALLOC_KINDS: Words = Words(&[
    ("alloc", 1),
    ("realloc", 2),
    ("free", 4),
    ("uninitialized", 8),
    ("zeroed", 16),
    ("aligned", 32),
]);

/// A mode `output|input` is `input << 2 | output`, and one keyword stands for both.
/// `denormal_fpenv(default, float: single)` is `single << 4 | default`; a missing `default` is
/// `ieee`, and a missing `single` is the same as `default`.
pub const DENORMAL_MODES: Words =
    Words(&[("ieee", 0), ("preservesign", 1), ("positivezero", 2), ("dynamic", 3)]);

pub const UNWIND_TABLES: Words = Words(&[("sync", 1), ("async", UNWIND_TABLES_ASYNC)]);

/// What `uwtable` alone means.
pub const UNWIND_TABLES_ASYNC: u64 = 2;

/// `dead_on_return` without a size.
pub const DEAD_ON_RETURN_WHOLE: u64 = u64::MAX;

/// `allocsize(size, count)` is `size << 32 | count`, with this for a missing `count`.
/// `vscale_range(least, most)` is packed the same way; a missing `most` is `least`.
pub const ALLOC_SIZE_NO_COUNT: u64 = u32::MAX as u64;

macro_rules! conventions {
    ($($word:literal = $number:literal,)*) => {
        impl Convention {
            /// Any convention can also be written `cc N`, and some only so.
            pub const fn keyword(self) -> Option<&'static str> {
                match self.0 { $($number => Some($word),)* _ => None }
            }

            pub fn from_keyword(word: &str) -> Option<Self> {
                match word { $($word => Some(Self($number)),)* _ => None }
            }
        }
    };
}

conventions! {
    "ccc" = 0, "fastcc" = 8, "coldcc" = 9, "ghccc" = 10, "anyregcc" = 13, "preserve_mostcc" = 14,
    "preserve_allcc" = 15, "swiftcc" = 16, "cxx_fast_tlscc" = 17, "tailcc" = 18,
    "cfguard_checkcc" = 19, "swifttailcc" = 20, "preserve_nonecc" = 21, "x86_stdcallcc" = 64,
    "x86_fastcallcc" = 65, "arm_apcscc" = 66, "arm_aapcscc" = 67, "arm_aapcs_vfpcc" = 68,
    "msp430_intrcc" = 69, "x86_thiscallcc" = 70, "ptx_kernel" = 71, "ptx_device" = 72,
    "spir_func" = 75, "spir_kernel" = 76, "intel_ocl_bicc" = 77, "x86_64_sysvcc" = 78,
    "win64cc" = 79, "x86_vectorcallcc" = 80, "hhvmcc" = 81, "hhvm_ccc" = 82, "x86_intrcc" = 83,
    "avr_intrcc" = 84, "avr_signalcc" = 85, "amdgpu_vs" = 87, "amdgpu_gs" = 88, "amdgpu_ps" = 89,
    "amdgpu_cs" = 90, "amdgpu_kernel" = 91, "x86_regcallcc" = 92, "amdgpu_hs" = 93,
    "amdgpu_ls" = 95, "amdgpu_es" = 96, "aarch64_vector_pcs" = 97, "aarch64_sve_vector_pcs" = 98,
    "amdgpu_gfx" = 100, "aarch64_sme_preservemost_from_x0" = 102,
    "aarch64_sme_preservemost_from_x2" = 103, "amdgpu_cs_chain" = 104,
    "amdgpu_cs_chain_preserve" = 105, "m68k_rtdcc" = 106, "graalcc" = 107, "riscv_vector_cc" = 110,
    "aarch64_sme_preservemost_from_x1" = 111, "riscv_vls_cc(32)" = 112, "riscv_vls_cc(64)" = 113,
    "riscv_vls_cc(128)" = 114, "riscv_vls_cc(256)" = 115, "riscv_vls_cc(512)" = 116,
    "riscv_vls_cc(1024)" = 117, "riscv_vls_cc(2048)" = 118, "riscv_vls_cc(4096)" = 119,
    "riscv_vls_cc(8192)" = 120, "riscv_vls_cc(16384)" = 121, "riscv_vls_cc(32768)" = 122,
    "riscv_vls_cc(65536)" = 123, "amdgpu_gfx_whole_wave" = 124, "cheriot_compartmentcallcc" = 125,
    "cheriot_compartmentcalleecc" = 126, "cheriot_librarycallcc" = 127,
}
