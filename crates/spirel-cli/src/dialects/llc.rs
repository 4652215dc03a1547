//! The command line of LLVM's `llc`, for its SPIR-V back end.

use std::path::{Path, PathBuf};

use spirel::{DebugInfo, VersionChoice};

use super::{Messages, Stop, VERSION, choices, mistake, set_each, switch};
use crate::files;
use crate::request::{Emit, Request};

/// Compiles LLVM IR to SPIR-V, with the flags and defaults of llc.
#[derive(clap::Parser)]
#[command(name = "spirel llc", version = VERSION, args_override_self = true, mut_args = switch)]
pub struct Arguments {
    /// The module, or - for standard input
    #[arg(default_value = "-")]
    input: PathBuf,
    /// Where to write, or - for standard output [default: beside the input]
    #[arg(short, allow_hyphen_values = true)]
    output: Option<PathBuf>,
    /// The target, such as spirv64 [default: the module's own]
    // The help of an error calls it by the alias.
    #[arg(long, alias = "target")]
    mtriple: Option<String>,
    /// Assembly for spirv-as, or a binary
    #[arg(long, value_enum, default_value = "asm")]
    filetype: FileType,
    /// Extensions to allow or forbid, as in all,-SPV_INTEL_optnone
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true)]
    spirv_ext: Vec<String>,
    /// Where a multiplication and an addition may be fused
    #[arg(long, value_parser = choices("fp-contract"), default_value = "on")]
    spirv_fp_contract: String,
    /// Leave unknown intrinsics with these prefixes as imports
    #[arg(long, alias = "spirv-allow-unknown-intrinsics", num_args = 0.., require_equals = true, value_delimiter = ',')]
    spv_allow_unknown_intrinsics: Vec<String>,
    /// Write the attributes and metadata of symbols, as NonSemantic.AuxData
    #[arg(long)]
    spirv_preserve_auxdata: Option<bool>,
    /// Compare pointers as integers
    #[arg(long, alias = "spirv-translator-compatibility-mode")]
    translator_compatibility_mode: Option<bool>,
    /// Run an OpenMP module's constructors from kernels that its runtime launches [default: true]
    #[arg(long)]
    spirv_emit_init_fini_kernel: Option<bool>,
    /// Keep the names of those constructors apart from other modules' with this
    #[arg(long, value_name = "ID")]
    spirv_lower_global_ctor_dtor_id: Option<String>,
    /// Write NonSemantic.Shader.DebugInfo.100
    #[arg(long)]
    spv_emit_nonsemantic_debug_info: Option<bool>,
    #[command(flatten)]
    _messages: Messages,
    #[command(flatten)]
    _ignored: Ignored,
}

/// What tunes or checks LLVM's own passes.
#[derive(clap::Args)]
#[command(next_help_heading = "Accepted, with no effect")]
struct Ignored {
    #[arg(short = 'O', value_parser = ["0", "1", "2", "3"])]
    level: Option<String>,
    #[arg(long, alias = "spirv-avoid-capabilities")]
    avoid_spirv_capabilities: Option<String>,
    #[arg(long, alias = "spirvprelegalizercombiner-only-enable-rule")]
    spirvprelegalizercombiner_disable_rule: Option<String>,
    #[arg(long, visible_aliases = ["spirv-emit-op-names", "spv-dump-deps"])]
    verify_machineinstrs: Option<bool>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FileType {
    Asm,
    Obj,
}

impl Arguments {
    pub fn request(self) -> Result<Request, Stop> {
        let (emit, extension) = match self.filetype {
            FileType::Asm => (Emit::Spvasm, "s"),
            FileType::Obj => (Emit::Spv, "o"),
        };
        let output = self.output.unwrap_or_else(|| default_output(&self.input, extension));
        let mut request = Request::new(self.input, output, emit);
        let options = &mut request.options;
        options.target = self.mtriple;
        options.version = VersionChoice::LikeLlc;
        options.ignore_data_layout = true;
        set_each(options, "ext", in_order_of_precedence(&self.spirv_ext)?)?;
        options.set("fp-contract", &self.spirv_fp_contract)?;
        set_each(options, "import-intrinsics", self.spv_allow_unknown_intrinsics)?;
        if self.spv_emit_nonsemantic_debug_info == Some(true) {
            options.debug_info = DebugInfo::NonSemantic100;
        }
        let compatibility = &mut options.compatibility;
        compatibility.preserves_auxiliary_data = self.spirv_preserve_auxdata == Some(true);
        compatibility.avoids_pointer_comparisons = self.translator_compatibility_mode == Some(true);
        compatibility.omits_openmp_kernels = self.spirv_emit_init_fini_kernel == Some(false);
        compatibility.openmp_module_id = self.spirv_lower_global_ctor_dtor_id;
        Ok(request)
    }
}

/// llc replaces only LLVM's own extensions, so bitcode in `kernel.o` is not written over.
fn default_output(input: &Path, extension: &str) -> PathBuf {
    match input.extension() {
        Some(own) if own != "ll" && own != "bc" => {
            let mut name = input.as_os_str().to_owned();
            name.push(format!(".{extension}"));
            name.into()
        }
        _ => files::beside(input, extension),
    }
}

/// In llc's list the order does not count: a name turned off stays off.
fn in_order_of_precedence(items: &[String]) -> Result<Vec<&str>, Stop> {
    let mut items: Vec<&str> =
        items.iter().map(String::as_str).filter(|item| !item.is_empty()).collect();
    for &item in &items {
        let name = item.trim_start_matches(['+', '-']);
        if matches!(name, "all" | "khr" | "KHR") != (name == item) {
            return Err(mistake(format!(
                "`{item}` in --spirv-ext: write `all`, `khr`, `+NAME` or `-NAME`"
            )));
        } else if item.starts_with('-')
            && items.iter().any(|other| other.strip_prefix('+') == Some(name))
        {
            return Err(mistake(format!("--spirv-ext turns `{name}` both on and off")));
        }
    }
    items.sort_by_key(|item| item.starts_with('-'));
    Ok(items)
}
