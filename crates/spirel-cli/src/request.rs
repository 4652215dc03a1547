//! What a command line asks for, and the doing of it.

use std::path::PathBuf;

use spirel::{Diagnostic, ErrorKind, Options};

use crate::{batch, files, heap, messages};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Emit {
    /// A SPIR-V binary
    #[default]
    Spv,
    /// SPIR-V assembly, which spirv-as takes
    Spvasm,
    /// The input as LLVM text
    Llvm,
    /// The same after legalization
    LlvmLegal,
}

#[derive(Debug)]
pub struct Job {
    pub input: PathBuf,
    pub output: PathBuf,
}

#[derive(Debug, Default)]
pub struct Request {
    pub jobs: Vec<Job>,
    pub emit: Emit,
    pub options: Options,
    pub explains: bool,
    pub times: bool,
    /// Whether a file with nothing in it is a mistake, rather than an empty module.
    pub refuses_empty_input: bool,
}

impl Request {
    pub fn new(input: PathBuf, output: PathBuf, emit: Emit) -> Self {
        Self { jobs: vec![Job { input, output }], emit, ..Self::default() }
    }

    /// Says whether all went well, having told the user if not.
    pub fn run(mut self) -> bool {
        let sizes = self.jobs.iter().filter_map(|job| job.input.metadata().ok());
        heap::prepare(
            sizes.map(|file| file.len() as usize).max().unwrap_or(0),
            self.options.threads,
        );
        if let [only] = &self.jobs[..] {
            return self.run_one(only);
        }
        // The threads take a file each.
        let threads = std::mem::replace(&mut self.options.threads, 1);
        batch::run(&self.jobs, threads, |job| self.run_one(job))
    }

    fn run_one(&self, job: &Job) -> bool {
        let input = match files::read(&job.input) {
            Ok(input) if input.is_empty() && self.refuses_empty_input => {
                return messages::file_error(
                    "read",
                    &job.input,
                    &std::io::Error::other("it is empty"),
                );
            }
            Ok(input) => input,
            Err(error) => return messages::file_error("read", &job.input, &error),
        };
        let written = match self.emit {
            Emit::Spv => self
                .compile(&input)
                .map(|words| files::write(&job.output, bytemuck::cast_slice(&words))),
            _ => self.text(&input).map(|text| files::write(&job.output, text.as_bytes())),
        };
        match written {
            Ok(Ok(())) => true,
            Ok(Err(error)) => messages::file_error("write", &job.output, &error),
            Err(error) => messages::compile_error(&job.input, &input, &error),
        }
    }

    fn compile(&self, input: &[u8]) -> Result<Vec<u32>, spirel::Error> {
        if !self.explains && !self.times {
            return spirel::compile(input, &self.options);
        }
        let report = spirel::compile_with_report(input, &self.options)?;
        if self.explains {
            messages::requirements(&report);
        }
        if self.times {
            messages::timings(&report);
        }
        Ok(report.words)
    }

    fn text(&self, input: &[u8]) -> Result<String, spirel::Error> {
        match self.emit {
            Emit::Llvm => spirel::print_llvm(input, &self.options),
            Emit::LlvmLegal => spirel::print_legalized_llvm(input, &self.options),
            Emit::Spv | Emit::Spvasm => spirel::disassemble(&self.compile(input)?)
                .map_err(|error| Diagnostic::new(ErrorKind::Unsupported, error.to_string()).into()),
        }
    }
}
