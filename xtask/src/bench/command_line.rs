//! The command lines that Spirel has. The last two are also those of the peers.

use std::path::Path;
use std::process::Command;

use super::corpus::Module;

#[derive(Clone, Copy)]
pub enum CommandLine {
    Own,
    Llc,
    Translator,
}

impl CommandLine {
    pub const ALL: [CommandLine; 3] = [Self::Own, Self::Llc, Self::Translator];

    /// What follows `spirel`.
    pub fn arguments(self) -> &'static [&'static str] {
        match self {
            Self::Own => &[],
            Self::Llc => &["llc", "-filetype=obj"],
            Self::Translator => &["llvm-spirv"],
        }
    }

    /// Completes a `command` that compiles `module`.
    pub fn add_files<'c>(
        self,
        command: &'c mut Command,
        module: &Module,
        output: &Path,
    ) -> &'c mut Command {
        command.args(module.flags.iter().filter_map(|flag| self.spelling(flag)));
        command.arg(&module.path).arg("-o").arg(output)
    }

    /// Its spelling of one of `llc`'s options, if it has one.
    fn spelling(self, flag: &str) -> Option<String> {
        match (self, flag.strip_prefix("-mtriple=")) {
            (Self::Own, Some(triple)) => Some(format!("--target={triple}")),
            (Self::Translator, Some(_)) => None,
            _ => Some(flag.to_owned()),
        }
    }
}
