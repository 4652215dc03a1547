//! `spirel IN [-o OUT]`

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use clap::CommandFactory;
use clap::error::ErrorKind;
use clap_complete::Shell;

use super::{Messages, Stop, VERSION, choices, mistake, set_each};
use crate::files;
use crate::request::{Emit, Job, Request};

/// Compiles LLVM IR, as text or bitcode, to SPIR-V.
#[derive(clap::Parser)]
#[command(name = "spirel", bin_name = "spirel", version = VERSION, args_override_self = true)]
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
    #[arg(long, value_name = "FOLDER", value_hint = clap::ValueHint::DirPath, conflicts_with = "output")]
    out_dir: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value = "spv")]
    emit: Emit,
    /// The target, such as spirv64 [default: the module's own]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// The API that will load the module
    #[arg(long, value_parser = choices("env"))]
    env: Option<String>,
    /// The highest SPIR-V version to write [default: 1.4, or what --env takes]
    #[arg(long, value_name = "VERSION")]
    max_version: Option<String>,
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
    #[arg(long, value_parser = choices("fp-contract"), default_value = "on", value_name = "WHERE")]
    fp_contract: String,
    /// Leave unknown intrinsics that start with this as imports
    #[arg(long, visible_alias = "spirv-allow-unknown-intrinsics", value_name = "PREFIX")]
    import_intrinsics: Vec<String>,
    /// What to make of debug information [default: nonsemantic-100 if its extension is on, else lines]
    #[arg(long, value_parser = choices("debug-info"), value_name = "FORM")]
    debug_info: Option<String>,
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
    threads: Option<String>,
    #[command(flatten)]
    _messages: Messages,
    /// Print a script that completes this command in a shell
    #[arg(long, value_enum, value_name = "SHELL", exclusive = true)]
    completions: Option<Shell>,
}

/// Those who know LLVM's tools write `-emit`, which clap takes for `-e`.
pub fn explain(error: clap::Error, args: &[OsString]) -> Stop {
    let command = Arguments::command();
    let is_long = |name: &&str| command.get_arguments().any(|arg| arg.get_long() == Some(name));
    let mut names =
        args.iter().filter_map(|arg| arg.to_str()?.strip_prefix('-')?.split('=').next());
    match names.find(is_long) {
        Some(name) if error.kind() == ErrorKind::UnknownArgument => {
            mistake(format!("`-{name}` takes two dashes: write `--{name}`"))
        }
        _ => error.into(),
    }
}

/// Refuses an output that is another job's input or output. A job's own input is checked as it writes.
fn check_overwrites(jobs: &[Job]) -> Result<(), Stop> {
    let resolved = |path: &PathBuf| {
        path.canonicalize().or_else(|_| path::absolute(path)).unwrap_or_else(|_| path.clone())
    };
    let mut taken: HashSet<PathBuf> = jobs.iter().map(|job| resolved(&job.input)).collect();
    for Job { input, output } in jobs {
        if !files::is_standard(output) && output != input && !taken.insert(resolved(output)) {
            return Err(mistake(format!(
                "the output for `{}` would overwrite `{}`, which is an input or another output",
                input.display(),
                output.display()
            )));
        }
    }
    Ok(())
}

impl Arguments {
    fn output_for(&self, input: &Path) -> PathBuf {
        let extension = match self.emit {
            Emit::Spv => "spv",
            Emit::Spvasm => "spvasm",
            Emit::Llvm | Emit::LlvmLegal => "ll",
        };
        match (&self.output, &self.out_dir) {
            (Some(output), _) => output.clone(),
            (_, Some(folder)) if !files::is_standard(input) => {
                folder.join(input.file_name().unwrap_or_default()).with_extension(extension)
            }
            _ if self.emit == Emit::Spv || self.inputs.len() > 1 => files::beside(input, extension),
            _ => "-".into(),
        }
    }

    fn jobs(&self) -> Result<Vec<Job>, Stop> {
        let job = |input: &PathBuf| Job { input: input.clone(), output: self.output_for(input) };
        let jobs = Vec::from_iter(self.inputs.iter().map(job));
        if jobs.len() > 1 {
            if self.output.is_some() {
                return Err(mistake("-o names one file; for several inputs, give --out-dir"));
            }
            check_overwrites(&jobs)?;
        }
        Ok(jobs)
    }

    pub fn request(self) -> Result<Request, Stop> {
        if let Some(shell) = self.completions {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Self::command(), "spirel", &mut script);
            return Err(Stop::Completions(String::from_utf8_lossy(&script).into_owned()));
        }
        if (self.explain || self.time) && matches!(self.emit, Emit::Llvm | Emit::LlvmLegal) {
            return Err(mistake("--explain and --time need `--emit spv` or `--emit spvasm`"));
        }
        let mut request = Request {
            jobs: self.jobs()?,
            emit: self.emit,
            explains: self.explain,
            times: self.time,
            folder: self.out_dir,
            keeps_inputs: true,
            ..Request::default()
        };
        let options = &mut request.options;
        set_each(options, "target", self.target)?;
        set_each(options, "env", self.env)?;
        set_each(options, "max-version", self.max_version)?;
        set_each(options, "ext", self.ext)?;
        set_each(options, "kernel", self.kernel)?;
        set_each(options, "fp-contract", [self.fp_contract])?;
        set_each(options, "import-intrinsics", self.import_intrinsics)?;
        set_each(options, "debug-info", self.debug_info)?;
        set_each(options, "jobs", self.threads)?;
        options.strip_names = self.strip_names;
        options.flat = self.flat;
        Ok(request)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bindings_have_every_flag() {
        // These are about files and messages, or else are calls of their own there.
        const OTHERS: [&str; 7] =
            ["output", "out-dir", "message-format", "completions", "emit", "explain", "time"];
        let command = Arguments::command();
        for flag in
            command.get_arguments().filter_map(clap::Arg::get_long_and_visible_aliases).flatten()
        {
            assert!(spirel::Options::names().chain(OTHERS).any(|name| name == flag), "--{flag}");
        }
    }
}
