//! The command lines: Spirel's own, and those of the two tools that it can stand in for.

mod llc;
mod llvm_spirv;
mod own;

use std::ffi::OsString;
use std::path::Path;

use clap::Parser;
use spirel::Extensions;

use crate::request::Request;

/// The dialect is named by the program, as in `llc-23`, or else by the first argument.
pub fn parse(mut args: Vec<OsString>) -> Result<Request, clap::Error> {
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
        _ => own::Arguments::try_parse_from(args)?.request(),
    }
}

/// LLVM's tools take `-name` for `--name`.
fn with_double_dashes(args: Vec<OsString>) -> impl Iterator<Item = OsString> {
    let mut expects_value = false;
    args.into_iter().map(move |arg| {
        let is_value = std::mem::replace(
            &mut expects_value,
            arg == "-o" || arg == "-spirv-ext" || arg == "--spirv-ext",
        );
        match arg.as_encoded_bytes() {
            [b'-', b'a'..=b'z', second, ..] if *second != b'=' && !is_value => {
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

fn usage_error(message: impl std::fmt::Display) -> clap::Error {
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, format!("{message}\n"))
}

fn extensions<'a>(lists: impl IntoIterator<Item = &'a str>) -> Result<Extensions, clap::Error> {
    let mut extensions = Extensions::NONE;
    for list in lists {
        spirel::apply_extension_list(&mut extensions, list).map_err(usage_error)?;
    }
    Ok(extensions)
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Contraction {
    On,
    Off,
    Fast,
}

impl From<Contraction> for spirel::Contraction {
    fn from(contraction: Contraction) -> Self {
        match contraction {
            Contraction::On => Self::On,
            Contraction::Off => Self::Off,
            Contraction::Fast => Self::Fast,
        }
    }
}
