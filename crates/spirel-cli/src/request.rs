//! What a command line asks for, and the doing of it.

use std::path::PathBuf;
use std::{fs, io};

use spirel::Options;

use crate::files::{self, Output};
use crate::messages::Format;
use crate::{batch, heap};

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
    /// A folder to make, for the outputs.
    pub folder: Option<PathBuf>,
    /// Whether it is a mistake for a job to write over its own input.
    pub keeps_inputs: bool,
}

impl Request {
    pub fn new(input: PathBuf, output: PathBuf, emit: Emit) -> Self {
        Self { jobs: vec![Job { input, output }], emit, ..Self::default() }
    }

    /// Says whether all went well, having told the user if not.
    pub fn run(mut self, messages: Format) -> bool {
        if let Some(folder) = &self.folder
            && let Err(error) = fs::create_dir_all(folder)
        {
            messages.file_error("make", folder, &error);
            return false;
        }
        // A pipe may bring any amount.
        let size = |job: &Job| files::size(&job.input).unwrap_or(heap::LEAST_INPUT);
        let largest = self.jobs.iter().map(size).max().unwrap_or(0);
        heap::prepare(largest, self.options.threads_for(largest));
        if let [only] = &self.jobs[..] {
            return self.make(only, messages).is_some_and(|made| self.write(only, &made, messages));
        }
        // The threads take a file each.
        let threads = std::mem::replace(&mut self.options.threads, 1);
        let (mut done, mut all_went_well) = (0, true);
        let deliver = |job: &Job, made: Option<Output>| {
            all_went_well &= made.is_some_and(|made| self.write(job, &made, messages));
            done += 1;
            messages.progress(done, self.jobs.len());
        };
        batch::run(&self.jobs, threads, |job| self.make(job, messages), deliver);
        all_went_well
    }

    fn make(&self, Job { input: path, .. }: &Job, messages: Format) -> Option<Output> {
        let input =
            files::read(path).inspect_err(|error| messages.file_error("read", path, error)).ok()?;
        let compile = || {
            if !self.explains && !self.times {
                return spirel::compile(&input, &self.options);
            }
            let report = spirel::compile_with_report(&input, &self.options)?;
            messages.report(self, path, &input, &report);
            Ok(report.words)
        };
        let made = match self.emit {
            Emit::Spv => compile().map(Output::Binary),
            Emit::Spvasm => {
                compile().and_then(|words| Ok(Output::Text(spirel::disassemble(&words)?)))
            }
            Emit::Llvm => spirel::print_llvm(&input, &self.options).map(Output::Text),
            Emit::LlvmLegal => {
                spirel::print_legalized_llvm(&input, &self.options).map(Output::Text)
            }
        };
        made.inspect_err(|error| messages.compile_error(path, &input, error)).ok()
    }

    fn write(&self, job: &Job, made: &Output, messages: Format) -> bool {
        // Said this late so that `spirel module.spv` hears instead that its input is SPIR-V.
        let written = match self.keeps_inputs && files::is_same(&job.output, &job.input) {
            true => Err(io::Error::other("that would overwrite the input")),
            false => files::write(&job.output, made),
        };
        written.inspect_err(|error| messages.file_error("write", &job.output, error)).is_ok()
    }
}
