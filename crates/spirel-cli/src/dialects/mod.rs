//! The command lines: Spirel's own, and those of the two tools that it can stand in for.

mod llc;
mod llvm_spirv;
mod own;

use std::ffi::OsString;
use std::path::Path;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use spirel::{Diagnostic, ErrorKind, Options};

use crate::messages::Format;
use crate::request::Request;

const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (reads LLVM 15 to 23)");

/// Why a command line leads to no compile.
pub enum Stop {
    /// It has the wrong form, or asks for help or the version.
    Clap(clap::Error),
    Mistake(Diagnostic),
    /// It asks for this script for a shell.
    Completions(String),
}

impl From<clap::Error> for Stop {
    fn from(error: clap::Error) -> Self {
        Self::Clap(error)
    }
}

impl From<Diagnostic> for Stop {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Mistake(diagnostic)
    }
}

// `Format::asked_by` reads this flag, which has to work when the others do not parse.
#[derive(clap::Args)]
struct Messages {
    /// The form of errors and reports, which go to standard error
    #[arg(long, value_enum, default_value = "human", value_name = "FORM")]
    message_format: Format,
}

/// The dialect is named by the program, as in `llc-23`, or else by the first argument.
pub fn parse(mut args: Vec<OsString>) -> Result<Request, Stop> {
    if args.get(1).is_some_and(|first| first == "llc" || first == "llvm-spirv") {
        args.remove(0);
    }
    let program = args.first().and_then(|program| Path::new(program).file_stem()?.to_str());
    match program.map(|program| program.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-'))
    {
        Some("llc") => llc::Arguments::try_parse_from(with_double_dashes(args))?.request(),
        Some("llvm-spirv") => llvm_spirv::Arguments::try_parse_from(with_double_dashes(args))
            .map_err(llvm_spirv::explain)?
            .request(),
        _ => own::Arguments::try_parse_from(&args)
            .map_err(|error| own::explain(error, &args))?
            .request(),
    }
}

/// LLVM's tools take `-name` for `--name`.
fn with_double_dashes(args: Vec<OsString>) -> impl Iterator<Item = OsString> {
    let (mut expects_value, mut has_only_files_left) = (false, false);
    args.into_iter().map(move |arg| {
        has_only_files_left |= arg == "--";
        let is_value = std::mem::replace(
            &mut expects_value,
            arg == "-o" || arg == "-spirv-ext" || arg == "--spirv-ext",
        );
        match arg.as_encoded_bytes() {
            _ if is_value || has_only_files_left => arg,
            [b'-', b'a'..=b'z', second, ..] if *second != b'=' => {
                [OsString::from("-"), arg].into_iter().collect()
            }
            _ => arg,
        }
    })
}

/// A switch of LLVM's tools: `--name`, `--name=true` or `--name=false`.
fn switch(arg: clap::Arg) -> clap::Arg {
    match arg.get_value_parser().type_id() == std::any::TypeId::of::<bool>()
        && arg.get_action().takes_values()
    {
        true => arg
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true")
            .value_name("BOOL")
            .value_parser(clap::builder::BoolishValueParser::new()),
        false => arg,
    }
}

fn mistake(message: impl Into<String>) -> Stop {
    Diagnostic::new(ErrorKind::Options, message.into()).into()
}

/// Lets help and completions list the values of one of the library's options.
fn choices(option: &str) -> PossibleValuesParser {
    Options::choices(option).into()
}

fn set_each(
    options: &mut Options,
    name: &str,
    values: impl IntoIterator<Item: AsRef<str>>,
) -> Result<(), Diagnostic> {
    values.into_iter().try_for_each(|value| options.set(name, value.as_ref()))
}
