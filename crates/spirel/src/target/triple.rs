//! Target triples: `<arch><version>-<vendor>-<os>`.

use spirel_spv::{Extension, Extensions, Version};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vendor {
    Unknown,
    /// The output is to be turned back into LLVM IR, so it keeps what other consumers would refuse.
    Amd,
    Intel,
}

impl Vendor {
    /// `chosen`, and the extensions that the vendor's consumers always have.
    pub(super) fn extensions(self, mut chosen: Extensions) -> Extensions {
        match self {
            Self::Unknown => {}
            Self::Amd => {
                crate::extensions::implied_by_all().for_each(|extension| chosen.insert(extension))
            }
            Self::Intel => {
                chosen.insert(Extension::INTEL_function_pointers);
                chosen.insert(Extension::EXT_relaxed_printf_string_address_space);
            }
        }
        chosen
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Triple {
    pub pointer_bits: u32,
    pub version: Option<Version>,
    pub vendor: Vendor,
}

impl Triple {
    pub fn parse(text: &str) -> Option<Self> {
        const ARCHITECTURES: [(&str, u32); 5] =
            [("spirv32", 32), ("spirv64", 64), ("spirv", 64), ("spir64", 64), ("spir", 32)];
        let mut parts = text.split('-');
        let architecture = parts.next()?;
        let (rest, pointer_bits) = ARCHITECTURES
            .iter()
            .find_map(|&(name, bits)| Some((architecture.strip_prefix(name)?, bits)))?;
        let version = match rest {
            // DPC++ names the device after an underscore, as in `spir64_gen`.
            _ if rest.is_empty() || rest.starts_with('_') => None,
            _ => Some(rest.strip_prefix('v').unwrap_or(rest).parse().ok()?),
        };
        let vendor = match parts.next() {
            Some("amd") => Vendor::Amd,
            Some("intel") => Vendor::Intel,
            _ => Vendor::Unknown,
        };
        Some(Self { pointer_bits, version, vendor })
    }

    /// The layout of OpenCL C, in which a vector is aligned to its size.
    pub fn data_layout(&self) -> String {
        format!("e-p:{0}:{0}-i64:64-v24:32-v48:64-v96:128-v192:256-G1", self.pointer_bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn architectures_give_the_pointer_width_and_version() {
        let parse = |text| Triple::parse(text).map(|triple| (triple.pointer_bits, triple.version));
        assert_eq!(parse("spir-unknown-unknown"), Some((32, None)));
        assert_eq!(parse("spir64_gen"), Some((64, None)));
        assert_eq!(parse("spirv32v1.2-unknown"), Some((32, Some(Version::V1_2))));
        assert_eq!(parse("spirv64v9.9"), None);
        assert_eq!(parse("x86_64-unknown-linux-gnu"), None);
    }
}
