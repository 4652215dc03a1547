//! Target triples: `<arch><version>-<vendor>-<os>-<stage>`.

use spirel_spv::{Extension, Extensions, Version};

use crate::Environment;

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
                chosen.extend(crate::extensions::implied_by_all());
                // It carries each instruction's `contract` flag back into LLVM IR.
                chosen.insert(Extension::KHR_float_controls2);
            }
            Self::Intel => {
                chosen.insert(Extension::INTEL_function_pointers);
                chosen.insert(Extension::EXT_relaxed_printf_string_address_space);
            }
        }
        chosen
    }
}

/// The API that a triple names in the place of an operating system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum System {
    Unknown,
    OpenCl,
    Vulkan(Option<Environment>),
}

impl System {
    fn parse(name: &str) -> Option<Self> {
        Some(match name {
            "opencl" | "chipstar" | "amdhsa" => Self::OpenCl,
            "vulkan" => Self::Vulkan(None),
            "vulkan1.1" => Self::Vulkan(Some(Environment::Vulkan1_1)),
            "vulkan1.2" => Self::Vulkan(Some(Environment::Vulkan1_2)),
            "vulkan1.3" => Self::Vulkan(Some(Environment::Vulkan1_3)),
            "vulkan1.4" => Self::Vulkan(Some(Environment::Vulkan1_4)),
            _ if name.starts_with("vulkan") => return None,
            _ => Self::Unknown,
        })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Triple {
    pub pointer_bits: u32,
    pub version: Option<Version>,
    pub vendor: Vendor,
    pub system: System,
    /// Whether the stage is `library`. Any other is for each entry point to state.
    pub is_library: bool,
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
        let vendor = match parts.clone().next() {
            Some("amd") => Vendor::Amd,
            Some("intel") => Vendor::Intel,
            _ => Vendor::Unknown,
        };
        // The vendor can be left out, as in `spirv-vulkan-compute`.
        let mut systems = parts.clone().map(System::parse);
        let system = match systems.find(|&system| system != Some(System::Unknown)) {
            _ if vendor == Vendor::Amd => System::OpenCl,
            found => found.unwrap_or(Some(System::Unknown))?,
        };
        let is_library = parts.next_back() == Some("library");
        Some(Self { pointer_bits, version, vendor, system, is_library })
    }

    /// HLSL aligns a vector like its element, and OpenCL C to its size.
    pub fn data_layout(&self, is_shader: bool) -> String {
        let rest = if is_shader { "ve-G10" } else { "v24:32-v48:64-v96:128-v192:256-G1" };
        format!("e-p:{0}:{0}-i64:64-{rest}", self.pointer_bits)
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

    #[test]
    fn the_system_names_the_api() {
        let system = |text| Triple::parse(text).map(|triple| triple.system);
        let vulkan1_3 = System::Vulkan(Some(Environment::Vulkan1_3));
        assert_eq!(system("spirv1.6-unknown-vulkan1.3-compute"), Some(vulkan1_3));
        assert_eq!(system("spirv-vulkan-library"), Some(System::Vulkan(None)));
        assert_eq!(system("spirv64-unknown-opencl"), Some(System::OpenCl));
        assert_eq!(system("spirv-unknown-unknown"), Some(System::Unknown));
        assert_eq!(system("spirv-unknown-vulkan9.9-pixel"), None);
    }
}
