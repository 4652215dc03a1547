//! The stages of a compile, in order.

use spirel_ir::limits::MAX_ERRORS;
use spirel_ir::verify::{self, Verifier};
use spirel_ir::{Program, Threads, jobs, print};
use spirel_read::Detail;
use spirel_spv::Binary;

use crate::call_graph::CallGraph;
use crate::fault::{Fault, Place};
use crate::locate::{self, Locator};
use crate::report::{Report, Requirement, Stopwatch};
use crate::shader::Structure;
use crate::target::{Target, opencl};
use crate::{DebugInfo, Error, Options, legalize, limits, lower, pointee, shader};

pub struct Compilation<'a> {
    input: &'a [u8],
    options: &'a Options,
    reading: spirel_read::Options,
    clock: Stopwatch,
}

impl<'a> Compilation<'a> {
    pub fn new(input: &'a [u8], options: &'a Options) -> Self {
        let threads = options.threads_for(input.len());
        let detail = if options.debug_form() == DebugInfo::Lines {
            Detail::Lines
        } else {
            Detail::DebugInfo
        };
        Self {
            input,
            options,
            reading: spirel_read::Options { detail, threads: Threads::at_most(threads) },
            clock: Stopwatch::start(),
        }
    }

    pub fn compile(&mut self) -> Result<Binary, Error> {
        let program = self.read()?;
        self.translate(program).map_err(|faults| self.explain(faults))
    }

    fn translate(&mut self, mut program: Program) -> Result<Binary, Vec<Fault>> {
        let target = Target::adopt(&mut program.module, self.options)?;
        let threads = &self.reading.threads.clone();
        self.verify(&mut program)?;
        self.clock.lap("verify");
        let structures = self.legalize(&mut program, &target)?;
        let calls = CallGraph::new(&program, threads);
        let pointees = match target.has_addresses() && !target.has_untyped_pointers() {
            true => pointee::infer(&program, &calls, threads),
            false => pointee::as_declared(&program),
        };
        program.module.settle();
        self.clock.lap("infer pointees");
        let lowered = lower::run(&program, &target, &calls, &pointees, &structures, threads)?;
        // The last stage can then reuse its memory.
        drop((program, pointees));
        self.clock.lap("lower");
        let (builder, count) = (lowered.builder, lowered.codes.len());
        let binary = builder
            .finish_with(lowered.codes, &target.settings(), &|work| threads.share(count, work));
        let binary = binary.map_err(Fault::from)?;
        if let Some(environment) = self.options.environment {
            opencl::check_capabilities(environment, &binary.requirements)?;
        }
        self.clock.lap("finish");
        Ok(binary)
    }

    /// Leaves only what the target has. Returns the structure of each body, if it is a shader.
    fn legalize(
        &mut self,
        program: &mut Program,
        target: &Target,
    ) -> Result<Vec<Structure>, Fault> {
        if target.is_shader {
            return shader::run(program, target, &self.reading.threads, &mut self.clock);
        }
        legalize::run(program, target, &self.reading.threads)?;
        self.clock.lap("legalize");
        Ok(Vec::new())
    }

    pub fn print(&mut self, legalized: bool) -> Result<String, Error> {
        self.reading.detail = Detail::Everything;
        let mut program = self.read()?;
        let checked = match legalized {
            true => self.legalize_for_printing(&mut program),
            false => self.untidy_bodies(&program).map(drop),
        };
        checked.map_err(|faults| self.explain(faults))?;
        let limit = limits::max_printed_bytes(self.input.len());
        print::program_within(&program, limit).ok_or_else(|| {
            self.explain(Fault::limit(format!("the text would have over {limit} bytes")).into())
        })
    }

    fn legalize_for_printing(&mut self, program: &mut Program) -> Result<(), Vec<Fault>> {
        let target = Target::adopt(&mut program.module, self.options)?;
        self.verify(program)?;
        Ok(self.legalize(program, &target).map(drop)?)
    }

    fn read(&mut self) -> Result<Program, Error> {
        let mut program =
            spirel_read::read(self.input, &self.reading).map_err(locate::unreadable)?;
        program.module.settle();
        self.clock.lap("read");
        Ok(program)
    }

    /// Verifies the program, and puts the blocks of each body in the order that passes count on.
    fn verify(&self, program: &mut Program) -> Result<(), Vec<Fault>> {
        for position in self.untidy_bodies(program)? {
            program.bodies[position] = legalize::tidy(&program.module, &program.bodies[position]);
        }
        Ok(())
    }

    fn untidy_bodies(
        &self,
        Program { module, bodies }: &Program,
    ) -> Result<Vec<usize>, Vec<Fault>> {
        verify::module(module).map_err(Fault::from)?;
        let check =
            |verifier: &mut Verifier, _, body| verifier.body(module, body).map_err(Fault::from);
        let (shapes, _) = jobs::run(bodies, &self.reading.threads, Verifier::default, check);
        let shapes = Fault::gather(shapes)?;
        Ok((0..bodies.len()).filter(|&position| !shapes[position].is_tidy).collect())
    }

    fn explain(&self, faults: Vec<Fault>) -> Error {
        let locator = Locator::new(self.input, &self.reading);
        Error {
            diagnostics: faults
                .into_iter()
                .take(MAX_ERRORS)
                .map(|fault| locator.diagnostic(fault))
                .collect(),
        }
    }

    pub fn report(self, Binary { words, requirements }: Binary) -> Report {
        let locator = Locator::new(self.input, &self.reading);
        let version = requirements.version;
        let needs = (requirements
            .version_cause
            .into_iter()
            .map(|cause| (format!("SPIR-V {version}"), cause)))
        .chain(
            requirements
                .capabilities
                .into_iter()
                .map(|(capability, cause)| (format!("capability {capability}"), cause)),
        )
        .chain(
            requirements
                .extensions
                .into_iter()
                .map(|(extension, cause)| (format!("extension {extension}"), cause)),
        );
        let describe = |(need, cause): (String, spirel_spv::Requirement)| Requirement {
            need,
            construct: cause.construct.to_string(),
            location: locator.location(Place::from(cause.origin)),
        };
        Report {
            words,
            version,
            requirements: needs.map(describe).collect(),
            timings: self.clock.laps,
        }
    }
}
