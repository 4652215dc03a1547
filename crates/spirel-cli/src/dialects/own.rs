//! `spirel IN [-o OUT]`

use std::collections::HashSet;
use std::path::PathBuf;

use spirel::{Version, VersionChoice};

use super::{Contraction, extensions, usage_error};
use crate::files;
use crate::request::{Emit, Job, Request};

/// Compiles LLVM IR, as text or bitcode, to SPIR-V.
#[derive(clap::Parser)]
#[command(name = "spirel", version = concat!(env!("CARGO_PKG_VERSION"), " (reads LLVM 15 to 23)"), args_override_self = true)]
#[command(
    after_help = "`spirel llc ...` and `spirel llvm-spirv ...` take the command lines of those tools."
)]
pub struct Arguments {
    /// The modules, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Where to write, or - for standard output [default: INPUT as .spv; text goes to standard output]
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// The folder to write in, under the inputs' names
    #[arg(long, value_name = "FOLDER", conflicts_with = "output")]
    out_dir: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value = "spv")]
    emit: Emit,
    /// The target, such as spirv64 [default: the module's own]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// The API that will load the module
    #[arg(long, value_enum)]
    env: Option<Environment>,
    /// The highest SPIR-V version to write [default: 1.4, or what --env takes]
    #[arg(long, value_name = "VERSION")]
    max_version: Option<Version>,
    /// Extensions to allow or forbid, as in all,-SPV_INTEL_optnone
    #[arg(long, visible_alias = "spirv-ext", value_name = "LIST", allow_hyphen_values = true)]
    ext: Vec<String>,
    /// Make this function a kernel
    #[arg(long, value_name = "NAME")]
    kernel: Vec<String>,
    /// Treat address space 0 as flat, even without a global in it
    #[arg(long)]
    flat: bool,
    /// Where a multiplication and an addition may be fused: where the IR allows, nowhere or anywhere
    #[arg(long, value_enum, default_value = "on", value_name = "WHERE")]
    fp_contract: Contraction,
    /// Leave unknown intrinsics that start with this as imports
    #[arg(
        long,
        visible_alias = "spirv-allow-unknown-intrinsics",
        value_name = "PREFIX",
        value_delimiter = ','
    )]
    import_intrinsics: Vec<String>,
    /// What to make of debug information [default: nonsemantic-100 if its extension is on, else lines]
    #[arg(long, value_enum, value_name = "FORM")]
    debug_info: Option<DebugInfo>,
    /// Leave out the names of internal symbols, types and parameters
    #[arg(long)]
    strip_names: bool,
    /// Tell which version, capabilities and extensions the module needs, and why
    #[arg(long)]
    explain: bool,
    /// Tell how long each stage took
    #[arg(long)]
    time: bool,
    /// The most threads to use [default: every core, for large modules and for several]
    #[arg(short = 'j', long = "jobs", value_name = "N")]
    threads: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Environment {
    #[value(name = "opencl1.2")]
    OpenCl1_2,
    #[value(name = "opencl2.0")]
    OpenCl2_0,
    #[value(name = "opencl2.1")]
    OpenCl2_1,
    #[value(name = "opencl2.2")]
    OpenCl2_2,
    #[value(name = "opencl3.0")]
    OpenCl3_0,
    #[value(name = "vulkan1.1")]
    Vulkan1_1,
    #[value(name = "vulkan1.2")]
    Vulkan1_2,
    #[value(name = "vulkan1.3")]
    Vulkan1_3,
    #[value(name = "vulkan1.4")]
    Vulkan1_4,
}

impl From<Environment> for spirel::Environment {
    fn from(environment: Environment) -> Self {
        match environment {
            Environment::OpenCl1_2 => Self::OpenCl1_2,
            Environment::OpenCl2_0 => Self::OpenCl2_0,
            Environment::OpenCl2_1 => Self::OpenCl2_1,
            Environment::OpenCl2_2 => Self::OpenCl2_2,
            Environment::OpenCl3_0 => Self::OpenCl3_0,
            Environment::Vulkan1_1 => Self::Vulkan1_1,
            Environment::Vulkan1_2 => Self::Vulkan1_2,
            Environment::Vulkan1_3 => Self::Vulkan1_3,
            Environment::Vulkan1_4 => Self::Vulkan1_4,
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DebugInfo {
    Lines,
    #[value(name = "opencl-100")]
    OpenCl100,
    #[value(name = "nonsemantic-100")]
    NonSemantic100,
    #[value(name = "nonsemantic-200")]
    NonSemantic200,
}

impl From<DebugInfo> for spirel::DebugInfo {
    fn from(form: DebugInfo) -> Self {
        match form {
            DebugInfo::Lines => Self::Lines,
            DebugInfo::OpenCl100 => Self::OpenCl100,
            DebugInfo::NonSemantic100 => Self::NonSemantic100,
            DebugInfo::NonSemantic200 => Self::NonSemantic200,
        }
    }
}

impl Arguments {
    fn jobs(&self) -> Result<Vec<Job>, clap::Error> {
        let extension = match self.emit {
            Emit::Spv => "spv",
            Emit::Spvasm => "spvasm",
            Emit::Llvm | Emit::LlvmLegal => "ll",
        };
        let is_single = self.inputs.len() == 1;
        if self.output.is_some() && !is_single {
            return Err(usage_error("-o names one file; for several inputs, give --out-dir"));
        }
        let mut taken: HashSet<PathBuf> = self.inputs.iter().cloned().collect();
        let job = |input: &PathBuf| {
            let output = match (&self.output, &self.out_dir) {
                (Some(output), _) => output.clone(),
                (_, Some(folder)) if !files::is_standard(input) => {
                    folder.join(input.file_name().unwrap_or_default()).with_extension(extension)
                }
                _ if self.emit == Emit::Spv || !is_single => files::beside(input, extension),
                _ => "-".into(),
            };
            match files::is_standard(&output) || taken.insert(output.clone()) {
                true => Ok(Job { input: input.clone(), output }),
                false => Err(usage_error(format!(
                    "the output for `{}` would overwrite `{}`, which is an input or another output",
                    input.display(),
                    output.display()
                ))),
            }
        };
        self.inputs.iter().map(job).collect()
    }

    pub fn request(self) -> Result<Request, clap::Error> {
        if let Some(folder) = &self.out_dir {
            std::fs::create_dir_all(folder).map_err(|error| {
                usage_error(format!("cannot make `{}`: {error}", folder.display()))
            })?;
        }
        let mut request = Request {
            jobs: self.jobs()?,
            emit: self.emit,
            explains: self.explain,
            times: self.time,
            ..Request::default()
        };
        let options = &mut request.options;
        options.target = self.target;
        options.environment = self.env.map(Into::into);
        options.version = self.max_version.map_or(VersionChoice::Lowest, VersionChoice::AtMost);
        options.extensions = extensions(self.ext.iter().map(String::as_str))?;
        options.debug_info = self.debug_info.map(Into::into).unwrap_or_default();
        options.kernels = self.kernel;
        options.strip_names = self.strip_names;
        options.flat = self.flat;
        options.contraction = self.fp_contract.into();
        options.imported_intrinsics = self.import_intrinsics;
        options.threads = self.threads.unwrap_or(0);
        Ok(request)
    }
}
