//! The target: what the triple and the options say that the output may contain.

mod native;
pub mod space;
mod triple;

use spirel_ir::{DataLayout, Module};
use spirel_spv::{Extension, Extensions, Settings, Version};

use self::triple::Triple;
pub use self::triple::Vendor;
use crate::fault::{Fault, Result};
use crate::{Environment, ErrorKind, Options, VersionChoice};

pub struct Target<'a> {
    pub options: &'a Options,
    pub triple: String,
    pub vendor: Vendor,
    pub pointer_bits: u32,
    /// The version that lowering can count on. What it emits may raise this, up to `max_version`.
    pub min_version: Version,
    pub max_version: Version,
    pub extensions: Extensions,
    /// Whether the module was made for a CPU, and is being retargeted.
    pub is_retargeted: bool,
}

impl<'a> Target<'a> {
    /// Settles the target, and gives `module` the data layout that goes with it.
    pub fn adopt(module: &mut Module, options: &'a Options) -> Result<Self> {
        let own = String::from_utf8_lossy(&module.triple).into_owned();
        let name = match &options.target {
            Some(name) => name.clone(),
            None if own.is_empty() => format!("spirv{}", module.layout().pointer_bits(0)),
            None => own.clone(),
        };
        let triple = Triple::parse(&name).ok_or_else(|| {
            Fault::new(ErrorKind::Options, format!("`{name}` is not a SPIR-V target")).help(match options.target {
                Some(_) => "the targets are spirv32, spirv64, spir and spir64, as in `spirv64v1.2-unknown-unknown`",
                None => "compile the source for spirv64, or retarget this module with `--target spirv64`",
            })
        })?;

        if options.ignore_data_layout || module.layout().text.is_empty() {
            let layout = triple.data_layout();
            module.set_layout(
                DataLayout::parse(&layout).map_err(|part| Fault::invalid(part.to_owned()))?,
            );
        }
        check_layout(module, &name, triple.pointer_bits)?;

        let (min_version, max_version) = versions(&triple, options)?;
        Ok(Self {
            options,
            vendor: triple.vendor,
            pointer_bits: triple.pointer_bits,
            min_version,
            max_version,
            extensions: triple.vendor.extensions(options.extensions),
            is_retargeted: !own.is_empty() && Triple::parse(&own).is_none(),
            triple: name,
        })
    }

    #[inline]
    pub fn has(&self, extension: Extension) -> bool {
        self.extensions.contains(extension)
    }

    /// Whether a call to an intrinsic that has no meaning here is left for the driver.
    pub fn imports_unknown_intrinsic(&self, name: &[u8]) -> bool {
        let mut prefixes = self.options.imported_intrinsics.iter();
        self.vendor == Vendor::Amd || prefixes.any(|prefix| name.starts_with(prefix.as_bytes()))
    }

    /// Whether a variable that the host may set says so.
    pub fn marks_host_access(&self) -> bool {
        self.vendor == Vendor::Amd
    }

    pub fn settings(&self) -> Settings {
        Settings {
            min_version: self.min_version,
            max_version: self.max_version,
            extensions: self.extensions,
            // AMD's consumer knows its flavour by this word. Zero is for tools without a number.
            generator: if self.vendor == Vendor::Amd { 0xffff } else { 0 },
            environment: spirel_spv::Environment::Kernel,
        }
    }
}

fn check_layout(module: &Module, target: &str, pointer_bits: u32) -> Result<()> {
    let layout = module.layout();
    if layout.big_endian {
        return Err(Fault::unsupported(
            "the data layout is big-endian, and SPIR-V devices are not",
        ));
    }
    let mut widths = (0..=space::GENERIC).map(|space| layout.pointer_bits(space));
    match widths.find(|&bits| bits != pointer_bits) {
        Some(bits) => Err(Fault::new(
            ErrorKind::Options,
            format!("the data layout has {bits}-bit pointers, but `{target}` has {pointer_bits}-bit ones"),
        )
        .help("choose the target that matches the module's `target datalayout`")),
        None => Ok(()),
    }
}

fn versions(triple: &Triple, options: &Options) -> Result<(Version, Version)> {
    let pinned = match (triple.version, options.version) {
        (Some(version), VersionChoice::AtMost(cap)) if version > cap => {
            let message =
                format!("the triple asks for SPIR-V {version}, above the maximum of {cap}");
            return Err(Fault::new(ErrorKind::Options, message));
        }
        (Some(version), _) => version,
        (None, VersionChoice::AtMost(cap)) => return Ok((Version::V1_0, cap)),
        (None, _) if triple.vendor == Vendor::Amd => Version::V1_6,
        (None, VersionChoice::LikeLlc) => Version::V1_4,
        (None, VersionChoice::Lowest) => {
            let cap = match options.environment {
                Some(Environment::OpenCl1_2 | Environment::OpenCl2_0 | Environment::OpenCl2_1) => {
                    Version::V1_0
                }
                Some(Environment::OpenCl2_2) => Version::V1_2,
                Some(Environment::OpenCl3_0) | None => Version::V1_4,
            };
            return Ok((Version::V1_0, cap));
        }
    };
    Ok((pinned, pinned))
}
