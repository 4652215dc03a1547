//! The target: what the triple and the options say that the output may contain.

mod library;
mod native;
pub mod opencl;
pub mod space;
mod stage;
mod triple;

use spirel_ir::{DataLayout, GlobalData, Intrinsic, Module, Type, Visibility};
use spirel_spv::{Entry, Extension, Extensions, Settings, Version};

pub use self::library::LibraryFunction;
pub use self::stage::{execution_model, stage, stage_name};
pub use self::triple::Vendor;
use self::triple::{System, Triple};
use crate::fault::{Fault, Result};
use crate::{DebugInfo, Environment, ErrorKind, Options, VersionChoice};

/// The longest fill with zeros that is written as a copy from a constant.
pub const MAX_CLEARED_BYTES: u64 = 512;

pub struct Target<'a> {
    pub options: &'a Options,
    pub triple: String,
    pub vendor: Vendor,
    /// Whether the output is for Vulkan, rather than OpenCL.
    pub is_shader: bool,
    /// Whether the output can import and export symbols. A shader that a driver loads cannot.
    pub has_linkage: bool,
    pub pointer_bits: u32,
    /// The version that lowering can count on. What it emits may raise this, up to `max_version`.
    pub min_version: Version,
    pub max_version: Version,
    pub extensions: Extensions,
    /// Whether the module was made for a CPU, and is being retargeted.
    pub is_retargeted: bool,
    /// Whether vectors of any length reach the driver, through SPV_INTEL_vector_compute.
    passes_any_vector: bool,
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
                Some(_) => "the targets are spirv32, spirv64, spir, spir64 and spirv, as in `spirv64v1.2-unknown-unknown` or `spirv1.6-unknown-vulkan1.3-compute`",
                None => "compile the source for spirv64, or retarget this module with `--target spirv64`",
            })
        })?;

        let is_shader = is_shader(module, &triple, options)?;

        if options.ignore_data_layout || module.layout().text.is_empty() {
            let layout = triple.data_layout(is_shader);
            module.set_layout(
                DataLayout::parse(&layout).map_err(|part| Fault::invalid(part.to_owned()))?,
            );
        }
        check_layout(module, &name, triple.pointer_bits)?;

        let (min_version, max_version) = versions(&triple, options, is_shader)?;
        let mut extensions = match is_shader {
            true => crate::extensions::for_vulkan(options.extensions),
            false => triple.vendor.extensions(options.extensions),
        };
        if matches!(options.debug_info, DebugInfo::NonSemantic100 | DebugInfo::NonSemantic200) {
            extensions.insert(Extension::KHR_non_semantic_info);
        }
        let mut target = Self {
            options,
            vendor: triple.vendor,
            is_shader,
            has_linkage: !is_shader || triple.is_library || !stage::has_entry_point(module),
            pointer_bits: triple.pointer_bits,
            min_version,
            max_version,
            extensions,
            is_retargeted: !own.is_empty() && Triple::parse(&own).is_none(),
            passes_any_vector: false,
            triple: name,
        };
        target.passes_any_vector = target.has(Extension::INTEL_vector_compute)
            && module.globals.iter().any(|(_, data)| target.imports_odd_vector(module, data));
        Ok(target)
    }

    /// An intrinsic that only the driver knows cannot be split, as explicit SIMD code and AMD's
    /// matrix instructions would need.
    fn imports_odd_vector(&self, module: &Module, symbol: &GlobalData) -> bool {
        let is_odd = |ty: Type| !self.has_library_vector(module.types[ty].lanes);
        symbol.name.starts_with(b"llvm.")
            && self.imports_unknown_intrinsic(&symbol.name)
            && Intrinsic::from_symbol(&symbol.name).is_none()
            && module.types[symbol.ty].kind.parts().any(is_odd)
    }

    #[inline]
    pub fn has(&self, extension: Extension) -> bool {
        self.extensions.contains(extension)
    }

    /// Whether the output may use an instruction or an operand. This takes a search.
    pub fn offers(&self, entry: Option<&Entry>) -> bool {
        entry.is_some_and(|entry| self.settings().offers(entry))
    }

    /// Whether a pointer says nothing of its pointee, unless an instruction or an attribute needs it to.
    #[inline]
    pub fn has_untyped_pointers(&self) -> bool {
        self.has(Extension::KHR_untyped_pointers) && self.has_addresses()
    }

    /// Whether pointers are numbers that can be cast, compared, stored and aligned.
    #[inline]
    pub fn has_addresses(&self) -> bool {
        !self.is_shader
    }

    pub fn is_entry_point(&self, module: &Module, symbol: &GlobalData) -> bool {
        symbol.is_kernel() || self.is_shader && stage(module, symbol).is_some()
    }

    /// Whether another module may define or use the symbol, if its linkage says so too. HLSL hides
    /// all that is not marked `export`, and its variables belong to the pipeline.
    pub fn can_link(&self, symbol: &GlobalData) -> bool {
        !self.is_shader
            || self.has_linkage
                && symbol.as_function().is_some_and(|function| {
                    !function.is_defined || symbol.visibility != Visibility::Hidden
                })
    }

    /// Whether a call to an intrinsic that has no meaning here is left for the driver.
    pub fn imports_unknown_intrinsic(&self, name: &[u8]) -> bool {
        let mut prefixes = self.options.imported_intrinsics.iter();
        self.vendor == Vendor::Amd || prefixes.any(|prefix| name.starts_with(prefix.as_bytes()))
    }

    /// Whether a variable that is there for LLVM is read by the consumer too.
    pub fn keeps_llvm_variable(&self, name: &[u8]) -> bool {
        self.vendor == Vendor::Amd
            && matches!(
                name,
                b"llvm.embedded.module" | b"llvm.cmdline" | b"llvm.amdgcn.feature.predicate.ids"
            )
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
            strips_names: self.options.strip_names,
            // AMD's consumer knows its flavour by this word. Zero is for tools without a number.
            generator: if self.vendor == Vendor::Amd { 0xffff } else { 0 },
            environment: match self.is_shader {
                true => spirel_spv::Environment::Shader,
                false => spirel_spv::Environment::Kernel,
            },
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

/// The triple decides, then the environment, and then what the module holds.
fn is_shader(module: &Module, triple: &Triple, options: &Options) -> Result<bool> {
    let is_vulkan = options.environment.map(Environment::is_vulkan);
    match (triple.system, is_vulkan) {
        (System::OpenCl, Some(true)) | (System::Vulkan(_), Some(false)) => Err(Fault::new(
            ErrorKind::Options,
            "of the triple and the environment, one is for OpenCL and the other for Vulkan",
        )),
        (System::OpenCl, _) => Ok(false),
        (System::Vulkan(_), _) => Ok(true),
        (System::Unknown, Some(is_vulkan)) => Ok(is_vulkan),
        (System::Unknown, None) => {
            Ok(stage::has_entry_point(module) || stage::has_shader_memory_model(module))
        }
    }
}

/// The least and the greatest version of the output.
fn versions(triple: &Triple, options: &Options, is_shader: bool) -> Result<(Version, Version)> {
    let environment = match triple.system {
        System::Vulkan(named) => options.environment.or(named),
        _ => options.environment,
    };
    let usual = environment.map_or(Version::V1_4, Environment::max_version);
    // No Vulkan driver takes a later version than its own, where an OpenCL driver may.
    let vulkan_cap = environment.filter(|_| is_shader).map(Environment::max_version);
    let cap = match options.version {
        VersionChoice::AtMost(cap) => Some(vulkan_cap.map_or(cap, |own| own.min(cap))),
        _ => vulkan_cap,
    };
    let pinned = match (triple.version, options.version) {
        (Some(version), _) => version,
        (None, VersionChoice::Lowest | VersionChoice::LikeLlc) if triple.vendor == Vendor::Amd => {
            Version::V1_6
        }
        (None, VersionChoice::LikeLlc) => Version::V1_4.min(cap.unwrap_or(Version::V1_4)),
        (None, _) => {
            // Storage buffers and subgroups came with 1.3, which every Vulkan 1.1 driver takes.
            let least = if is_shader { Version::V1_3 } else { Version::V1_0 };
            let greatest = cap.unwrap_or(usual);
            return Ok((least.min(greatest), greatest));
        }
    };
    match cap.filter(|&cap| pinned > cap) {
        Some(cap) => Err(Fault::new(
            ErrorKind::Options,
            format!("the triple asks for SPIR-V {pinned}, above the maximum of {cap}"),
        )),
        None => Ok((pinned, pinned)),
    }
}
