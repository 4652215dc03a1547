//! What a caller can choose about a compile.

use std::num::NonZero;

use spirel_spv::{Extension, Extensions, Version};

/// Less input than this cannot keep a thread busy, so there is no need to count the cores.
const BYTES_PER_THREAD: usize = 400_000;

/// How to compile. Start from [`Options::default`] and set what you need, by field or with
/// [`Options::set`].
///
/// ```
/// use spirel::{Extension, Options, Version, VersionChoice};
///
/// let mut options = Options::default();
/// options.target = Some("spirv32".into());
/// options.version = VersionChoice::AtMost(Version::V1_2);
/// options.extensions.insert(Extension::KHR_linkonce_odr);
/// let words = spirel::compile(b"define linkonce_odr void @f() { ret void }", &options)?;
/// assert!(spirel::disassemble(&words)?.contains("LinkOnceODR"));
/// # Ok::<(), spirel::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// A triple such as `spirv64`, in place of the module's own.
    pub target: Option<String>,
    /// The API that will load the module. Needing what it lacks is an error.
    pub environment: Option<Environment>,
    /// Which version of SPIR-V to write.
    pub version: VersionChoice,
    /// The extensions that the output may use.
    pub extensions: Extensions,
    /// Functions to make into kernels, for IR whose front end has no way to mark them.
    pub kernels: Vec<String>,
    /// Treat address space 0 as flat even if the module has no global there. Modules that are
    /// linked together must agree on this.
    pub flat: bool,
    /// Use the target's data layout even if the module states another, as `llc` does.
    pub ignore_data_layout: bool,
    /// Where a driver may fuse a multiplication and an addition.
    pub contraction: Contraction,
    /// Unknown intrinsics with one of these prefixes become calls to imported functions.
    pub imported_intrinsics: Vec<String>,
    /// What becomes of the input's debug information.
    pub debug_info: DebugInfo,
    /// Write no `OpName`. Kernels, imports and exports keep their names.
    pub strip_names: bool,
    /// What `llc` or `llvm-spirv` would do differently.
    pub compatibility: Compatibility,
    /// The most threads to use. With 0, large modules use every core.
    pub threads: usize,
}

impl Options {
    /// The most threads that a compile of this many bytes uses, the caller's included.
    ///
    /// ```
    /// let mut options = spirel::Options::default();
    /// options.threads = 4;
    /// assert_eq!([options.threads_for(50_000), options.threads_for(50_000_000)], [1, 4]);
    /// ```
    pub fn threads_for(&self, input_bytes: usize) -> usize {
        match (input_bytes / BYTES_PER_THREAD, self.threads) {
            (..=1, _) => 1,
            (useful, 0) => useful.min(std::thread::available_parallelism().map_or(1, NonZero::get)),
            (useful, allowed) => useful.min(allowed),
        }
    }

    /// The form of debug information to write, which is never `Default`.
    pub(crate) fn debug_form(&self) -> DebugInfo {
        match self.debug_info {
            DebugInfo::Default if self.extensions.contains(Extension::KHR_non_semantic_info) => {
                DebugInfo::NonSemantic100
            }
            DebugInfo::Default => DebugInfo::Lines,
            form => form,
        }
    }
}

/// Details that matter only to a tool chain that expects them of `llc` or of `llvm-spirv`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Compatibility {
    /// Import an intrinsic as `llvm.genx.foo`, rather than as `spirv.llvm_genx_foo`.
    pub keeps_intrinsic_names: bool,
    /// Write the attributes and metadata of symbols, as NonSemantic.AuxData.
    pub preserves_auxiliary_data: bool,
    /// Write the types of each kernel's arguments, as strings.
    pub preserves_argument_types: bool,
    /// Compare pointers as integers, even in a version that has `OpPtrEqual`.
    pub avoids_pointer_comparisons: bool,
    /// Give the constructors of an OpenMP module to the driver, rather than to OpenMP's runtime.
    pub omits_openmp_kernels: bool,
    /// Keeps the names of an OpenMP module's constructors apart from those of other modules, in
    /// place of a hash of the module's first external symbol.
    pub openmp_module_id: Option<String>,
}

/// What becomes of the input's debug information.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DebugInfo {
    /// `NonSemantic100` if SPV_KHR_non_semantic_info is enabled, and otherwise `Lines`.
    #[default]
    Default,
    /// `OpLine` alone.
    Lines,
    /// OpenCL.DebugInfo.100
    OpenCl100,
    /// NonSemantic.Shader.DebugInfo.100. Before SPIR-V 1.6 it brings in its extension.
    NonSemantic100,
    /// NonSemantic.Shader.DebugInfo.200, likewise.
    NonSemantic200,
}

/// Which SPIR-V version to write, if the triple names none. One that it names may not pass a maximum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum VersionChoice {
    /// The lowest that expresses the module, and at most 1.4 or what the environment takes.
    #[default]
    Lowest,
    /// The lowest that expresses the module, and at most this.
    AtMost(Version),
    /// The one that `llc` writes for the triple.
    LikeLlc,
}

/// An API that loads SPIR-V. It bounds the version and the capabilities of a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Environment {
    /// OpenCL 1.2, with SPIR-V 1.0.
    OpenCl1_2,
    /// OpenCL 2.0, with SPIR-V 1.0.
    OpenCl2_0,
    /// OpenCL 2.1, with SPIR-V 1.0.
    OpenCl2_1,
    /// OpenCL 2.2, with SPIR-V up to 1.2.
    OpenCl2_2,
    /// OpenCL 3.0, with SPIR-V up to 1.4.
    OpenCl3_0,
    /// Vulkan 1.1, with SPIR-V up to 1.3.
    Vulkan1_1,
    /// Vulkan 1.2, with SPIR-V up to 1.5.
    Vulkan1_2,
    /// Vulkan 1.3, with SPIR-V up to 1.6.
    Vulkan1_3,
    /// Vulkan 1.4, with SPIR-V up to 1.6.
    Vulkan1_4,
}

impl Environment {
    pub(crate) fn is_vulkan(self) -> bool {
        self >= Self::Vulkan1_1
    }

    /// The latest version that its drivers take.
    pub(crate) fn max_version(self) -> Version {
        match self {
            Self::OpenCl1_2 | Self::OpenCl2_0 | Self::OpenCl2_1 => Version::V1_0,
            Self::OpenCl2_2 => Version::V1_2,
            Self::Vulkan1_1 => Version::V1_3,
            Self::OpenCl3_0 => Version::V1_4,
            Self::Vulkan1_2 => Version::V1_5,
            Self::Vulkan1_3 | Self::Vulkan1_4 => Version::V1_6,
        }
    }
}

impl std::fmt::Display for Environment {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Self::OpenCl1_2 => "OpenCL 1.2",
            Self::OpenCl2_0 => "OpenCL 2.0",
            Self::OpenCl2_1 => "OpenCL 2.1",
            Self::OpenCl2_2 => "OpenCL 2.2",
            Self::OpenCl3_0 => "OpenCL 3.0",
            Self::Vulkan1_1 => "Vulkan 1.1",
            Self::Vulkan1_2 => "Vulkan 1.2",
            Self::Vulkan1_3 => "Vulkan 1.3",
            Self::Vulkan1_4 => "Vulkan 1.4",
        })
    }
}

/// Whether a driver may fuse a multiplication and an addition into one rounding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contraction {
    /// Only where the IR allows it.
    #[default]
    On,
    /// Nowhere.
    Off,
    /// Anywhere.
    Fast,
}
