//! The command line of the Khronos translator, `llvm-spirv`, from LLVM IR to SPIR-V.

use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use spirel::{DebugInfo, Extension, Version, VersionChoice};

use super::{Messages, Stop, VERSION, choices, mistake, set_each, switch};
use crate::files;
use crate::request::{Emit, Request};

/// Compiles LLVM IR to SPIR-V, with the flags and defaults of llvm-spirv.
#[derive(clap::Parser)]
#[command(name = "spirel llvm-spirv", version = VERSION, args_override_self = true, mut_args = switch)]
pub struct Arguments {
    /// The module, or - for standard input
    #[arg(default_value = "-")]
    input: PathBuf,
    /// Where to write, or - for standard output [default: beside the input]
    #[arg(short, allow_hyphen_values = true)]
    output: Option<PathBuf>,
    /// The highest SPIR-V version to write
    // The help of an error calls it by the alias.
    #[arg(long, alias = "max-version", default_value = "1.6")]
    spirv_max_version: Version,
    /// Extensions to allow or forbid, as in +all,-SPV_INTEL_optnone
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true)]
    spirv_ext: Vec<String>,
    /// Where a multiplication and an addition may be fused
    #[arg(long, value_parser = choices("fp-contract"), default_value = "on")]
    spirv_fp_contract: String,
    /// Leave unknown intrinsics, or those with these prefixes, as imports
    #[arg(long, num_args = 0.., require_equals = true, value_delimiter = ',', default_missing_value = "llvm.")]
    spirv_allow_unknown_intrinsics: Vec<String>,
    /// Write assembly
    #[arg(long)]
    spirv_tools_dis: Option<bool>,
    /// What to make of debug information
    #[arg(long, value_enum, default_value = "ocl-100", value_name = "FORM")]
    spirv_debug_info_version: DebugVersion,
    /// Write the attributes and metadata of symbols, as NonSemantic.AuxData
    #[arg(long)]
    spirv_preserve_auxdata: Option<bool>,
    /// Write the types of each kernel's arguments, as strings
    #[arg(long)]
    preserve_ocl_kernel_arg_type_metadata_through_string: Option<bool>,
    #[command(flatten)]
    _messages: Messages,
    #[command(flatten)]
    _ignored: Ignored,
}

/// What steers the translator's own passes, or chooses between results that mean the same.
#[derive(clap::Args)]
#[command(next_help_heading = "Accepted, with no effect")]
struct Ignored {
    #[arg(long, value_parser = ["none", "OpenCL.std"])]
    spirv_ext_inst: Option<String>,
    #[arg(long, value_parser = ["abort", "exit", "ignore"])]
    spirv_error_handling: Option<String>,
    #[arg(long, visible_aliases = ["spirv-lower-const-expr", "spirv-expand-step", "spirv-erase-cl-md"])]
    #[arg(visible_aliases = ["spirv-replace-fmuladd-with-ocl-mad", "spirv-emit-function-ptr-addr-space"])]
    #[arg(visible_aliases = ["spirv-allow-extra-diexpressions", "spirv-use-llvm-backend-target", "opaque-pointers"])]
    spirv_mem2reg: Option<bool>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DebugVersion {
    /// Written as ocl-100, which replaced it
    Legacy,
    #[value(name = "ocl-100")]
    OpenCl100,
    #[value(name = "nonsemantic-shader-100")]
    NonSemantic100,
    #[value(name = "nonsemantic-shader-200")]
    NonSemantic200,
}

/// The flags for reading SPIR-V, by how they start.
const REVERSE_FLAGS: [&str; 10] = [
    "to-text",
    "to-binary",
    "spec-const",
    "spirv-target-env",
    "spirv-builtin-format",
    "spirv-print-report",
    "spirv-gen-kernel-arg-name-md",
    "spirv-addrspace-map",
    "spirv-function-program-addrspace",
    "fnvar-",
];

/// Adds the reason to an error for a flag that the translator has and Spirel has not.
pub fn explain(error: clap::Error) -> Stop {
    let flag =
        error.get(ContextKind::InvalidArg).filter(|_| error.kind() == ErrorKind::UnknownArgument);
    let flag = flag.map(ToString::to_string).unwrap_or_default();
    let name = flag.trim_start_matches('-');
    let reason = match name {
        "spirv-text" => {
            "writes the translator's own text format; use --spirv-tools-dis for assembly"
        }
        "s" => "writes bitcode; `spirel --emit llvm-legal` prints the legalized module",
        _ if name == "r" || REVERSE_FLAGS.iter().any(|start| name.starts_with(start)) => {
            "is for reading SPIR-V, and Spirel translates only from LLVM IR to SPIR-V; use the Khronos llvm-spirv for that"
        }
        _ => return error.into(),
    };
    mistake(format!("`{flag}` {reason}"))
}

impl Arguments {
    pub fn request(self) -> Result<Request, Stop> {
        if let Some(item) =
            self.spirv_ext.iter().find(|item| !item.is_empty() && !item.starts_with(['+', '-']))
        {
            return Err(mistake(format!("`{item}` in --spirv-ext: write `+{item}` or `-{item}`")));
        }
        let emit = if self.spirv_tools_dis == Some(true) { Emit::Spvasm } else { Emit::Spv };
        let output = self.output.unwrap_or_else(|| files::beside(&self.input, "spv"));
        let mut request = Request::new(self.input, output, emit);
        let options = &mut request.options;
        options.version = VersionChoice::AtMost(self.spirv_max_version);
        set_each(options, "ext", self.spirv_ext)?;
        options.set("fp-contract", &self.spirv_fp_contract)?;
        options.imported_intrinsics = self.spirv_allow_unknown_intrinsics;
        options.debug_info = match self.spirv_debug_info_version {
            DebugVersion::Legacy | DebugVersion::OpenCl100 => DebugInfo::OpenCl100,
            DebugVersion::NonSemantic100 => DebugInfo::NonSemantic100,
            DebugVersion::NonSemantic200 => DebugInfo::NonSemantic200,
        };
        let compatibility = &mut options.compatibility;
        compatibility.keeps_intrinsic_names = true;
        compatibility.preserves_argument_types =
            self.preserve_ocl_kernel_arg_type_metadata_through_string == Some(true);
        if self.spirv_preserve_auxdata == Some(true) {
            compatibility.preserves_auxiliary_data = true;
            options.extensions.insert(Extension::KHR_non_semantic_info);
        }
        Ok(request)
    }
}
