//! The command line of the Khronos translator, `llvm-spirv`, from LLVM IR to SPIR-V.

use std::path::PathBuf;

use spirel::{Version, VersionChoice};

use super::{Contraction, extensions, usage_error};
use crate::files;
use crate::request::{Emit, Request};

/// Compiles LLVM IR to SPIR-V, with the flags and defaults of llvm-spirv.
#[derive(clap::Parser)]
#[command(name = "spirel llvm-spirv", version, args_override_self = true)]
pub struct Arguments {
    #[arg(default_value = "-")]
    input: PathBuf,
    #[arg(short, allow_hyphen_values = true)]
    output: Option<PathBuf>,
    #[arg(long, default_value = "1.6")]
    spirv_max_version: Version,
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true)]
    spirv_ext: Vec<String>,
    #[arg(long, value_enum, default_value = "on")]
    spirv_fp_contract: Contraction,
    #[arg(long, num_args = 0.., require_equals = true, value_delimiter = ',', default_missing_value = "llvm.")]
    spirv_allow_unknown_intrinsics: Vec<String>,
    /// Write assembly
    #[arg(long)]
    spirv_tools_dis: bool,
}

impl Arguments {
    pub fn request(self) -> Result<Request, clap::Error> {
        if let Some(item) =
            self.spirv_ext.iter().find(|item| !item.is_empty() && !item.starts_with(['+', '-']))
        {
            return Err(usage_error(format!(
                "`{item}` in --spirv-ext: write `+{item}` or `-{item}`"
            )));
        }
        let emit = if self.spirv_tools_dis { Emit::Spvasm } else { Emit::Spv };
        let output = self.output.unwrap_or_else(|| files::beside(&self.input, "spv"));
        let mut request = Request::new(self.input, output, emit);
        let options = &mut request.options;
        options.version = VersionChoice::AtMost(self.spirv_max_version);
        options.extensions = extensions(self.spirv_ext.iter().map(String::as_str))?;
        options.contraction = self.spirv_fp_contract.into();
        options.imported_intrinsics = self.spirv_allow_unknown_intrinsics;
        Ok(request)
    }
}
