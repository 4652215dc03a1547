//! Rewrites values and memory in terms of the types that the target has.
//!
//! Each pass removes one kind of trouble, and writes plain IR at any types for the later passes to
//! finish: a `<5 x i24>` is loaded as bytes, cut into a `<4 x i24>` and an `i24`, and then computed
//! in 32 bits. [`legality`] says which passes a body needs, and the others leave it alone.

mod bfloat;
pub mod bits;
mod booleans;
mod encodings;
mod expressions;
mod integers;
mod legality;
mod memory;
mod operands;
pub mod refusal;
mod split;
mod vectors;

use spirel_ir::*;

use self::legality::{Legality, Needs, Tables};
use self::split::{Kind, Plan};
use crate::fault::{Fault, Result};
use crate::limits::check_growth;
use crate::target::Target;

pub fn run(program: &mut Program, target: &Target, threads: &Threads) -> Result<()> {
    let mut work = Work { program, target, threads, tables: Tables::default(), needs: Vec::new() };
    work.survey();
    work.apply(Needs::REFUSED, refusal::run)?;
    work.apply(Needs::DEBUG, expressions::forget_in_debug_records)?;
    work.apply(Needs::EXPRESSIONS, expressions::run)?;
    work.apply(Needs::MEMORY, memory::run)?;
    memory::retype_symbols(&mut work.program.module, target, &work.tables)?;
    work.apply(Needs::OPERANDS, operands::run)?;
    work.apply(Needs::BFLOAT, bfloat::run)?;
    work.split(|| encodings::Encodings)?;
    work.split(|| vectors::Vectors)?;
    work.apply(Needs::BOOLEANS, booleans::run)?;
    let multiply_high = integers::outline(&mut work);
    work.split(|| integers::Integers::new(multiply_high))?;
    debug_assert!(work.needs.iter().all(|&needs| needs == Some(Needs::empty())));
    Ok(())
}

/// A program, and the passes that each of its bodies still needs.
struct Work<'a> {
    program: &'a mut Program,
    target: &'a Target<'a>,
    threads: &'a Threads,
    tables: Tables,
    /// `None`, or missing, for a body that has changed since it was last looked at.
    needs: Vec<Option<Needs>>,
}

impl Work<'_> {
    /// Catches up with new types, constants and bodies.
    fn survey(&mut self) {
        let Program { module, bodies } = &*self.program;
        self.tables.update(module, self.target);
        let legality = self.tables.view(module, self.target);
        self.needs.resize(bodies.len(), None);
        let unknown = bodies.iter().zip(&self.needs).filter(|(_, needs)| needs.is_none());
        let unknown = Vec::from_iter(unknown.map(|(body, _)| body));
        let mut found =
            jobs::map(&unknown, self.threads, |body| legality.of_body(body)).into_iter();
        self.needs
            .iter_mut()
            .filter(|needs| needs.is_none())
            .for_each(|needs| *needs = found.next());
    }

    /// Runs `pass` on the bodies that have `need`.
    fn apply(&mut self, need: Needs, pass: impl Fn(Legality, &Body) -> Result<Body>) -> Result<()> {
        let Program { module, bodies } = &mut *self.program;
        let legality = self.tables.view(module, self.target);
        for (body, needs) in bodies.iter_mut().zip(&mut self.needs) {
            if needs.take_if(|needs| needs.contains(need)).is_some() {
                *body = pass(legality, body)?;
            }
        }
        self.survey();
        Ok(())
    }

    /// Replaces the types of one kind, in signatures and in bodies.
    fn split<K: Kind>(&mut self, new_kind: impl Fn() -> K) -> Result<()> {
        let plan = Plan::new::<K>(self.tables.view(&self.program.module, self.target));
        plan.retype_functions(&mut self.program.module);
        self.apply(K::NEED, |legality, body| split::run(new_kind(), &plan, legality, body))
    }
}

/// Rebuilds `body`, giving `rewrite` the instructions that have `need` and copying the others.
fn rebuild<'a>(
    legality: Legality<'a>,
    body: &'a Body,
    need: Needs,
    mut rewrite: impl FnMut(&mut Rewriter<'a>, Inst) -> Result<()>,
) -> Result<Body> {
    let mut rewriter = Rewriter::new(legality.module, body);
    rewriter.walk(|rewriter, inst| {
        if legality.of_inst(body, inst).contains(need) {
            let written = rewrite(rewriter, inst).and_then(|()| check_growth(rewriter, inst));
            return written.map_err(|fault| fault.at(body, inst));
        }
        rewriter.copy(inst);
        Ok(())
    })?;
    Ok(rewriter.finish())
}

/// Writes the operation of `inst` anew, at the type `ty` and with each operand through `map`.
fn reissue<'a>(
    rewriter: &mut Rewriter<'a>,
    inst: Inst,
    ty: Type,
    mut map: impl FnMut(&mut Rewriter<'a>, Value) -> Value,
) -> Value {
    let source = rewriter.source;
    let mut operands = smallvec::SmallVec::<[Value; 4]>::new();
    source.for_each_operand(inst, |operand| operands.push(map(rewriter, operand)));
    let mut operands = operands.into_iter();
    let op = rewriter.body.import(source, source[inst].op, |old| operands.next().unwrap_or(old));
    rewriter.replace(inst, op, ty).into()
}

/// The fault for an instruction that no pass has a rule for.
fn no_rule() -> Fault {
    Fault::unsupported("this operation has no form in SPIR-V at these types")
}
