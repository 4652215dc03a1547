//! Inlines every call into the entry points and exported functions, and drops all other bodies.
//!
//! Each root is written once, from the top down, so the time is that of the output.

use std::sync::Arc;

use spirel_ir::*;

use super::roots::Roots;
use crate::call_graph::CallGraph;
use crate::fault::{Fault, Result};
use crate::legalize::BundleOwners;
use crate::limits::MAX_INLINED;
use crate::shader::bundles::convergence_token;
use crate::shader::promote::allocate;
use crate::shader::transplant::{Transplant, restart};

pub fn run(program: &mut Program, roots: &Roots) -> Result<()> {
    let calls = CallGraph::new(program, &Threads::default());
    let Program { module, bodies } = &*program;
    let mut inliner = Inliner {
        module,
        bodies,
        calls: &calls,
        is_active: vec![false; bodies.len()],
        sizes: flattened_sizes(bodies, &calls),
        room: MAX_INLINED
            + bodies.iter().map(|body| origin_count(body) + list_weight(body)).sum::<usize>(),
        provenance: Provenance::default(),
        next_origin: 0,
    };
    let mut flattened = Vec::new();
    for &root in &roots.functions {
        let constructors = roots.constructors_of(module, bodies[root].function);
        let has_calls = calls.callees(root).next().is_some() || !constructors.is_empty();
        if has_calls {
            flattened.push((root, inliner.flatten(root, constructors)?));
        }
    }
    for (root, body) in flattened {
        program.bodies[root] = body;
    }
    let mut positions = 0..;
    program
        .bodies
        .retain(|_| positions.next().is_some_and(|at| roots.functions.binary_search(&at).is_ok()));
    Ok(())
}

/// How many instructions `body` had when it was read, or at least how many numbers it uses.
fn origin_count(body: &Body) -> usize {
    let origins = body.iter().map(|(inst, _)| body.origin(inst).index() + 1);
    let locations = body.provenance.as_ref().map_or(0, |known| known.locations.len());
    origins.fold(body.inst_count().max(locations), usize::max)
}

/// The instructions that the lists of `body` are worth. One `switch` can be as long as a function.
fn list_weight(body: &Body) -> usize {
    body.list_item_count() / 4
}

/// The size of each function once its calls are inlined, but for any recursion.
fn flattened_sizes(bodies: &[Body], calls: &CallGraph) -> Vec<usize> {
    let mut sizes = vec![0; bodies.len()];
    for caller in calls.callees_first() {
        let own = bodies[caller].inst_count() + list_weight(&bodies[caller]);
        let callees = calls.callees(caller).map(|callee| sizes[callee]);
        sizes[caller] = callees.fold(own, usize::saturating_add);
    }
    sizes
}

struct Inliner<'a> {
    module: &'a Module,
    bodies: &'a [Body],
    calls: &'a CallGraph,
    /// Whether each function is being written.
    is_active: Vec<bool>,
    sizes: Vec<usize>,
    room: usize,
    provenance: Provenance,
    next_origin: usize,
}

/// One call, as far as it has been written.
struct Frame<'a> {
    position: usize,
    copier: Transplant<'a>,
    block: Block,
    next: usize,
    owners: BundleOwners,
    /// The caller's convergence token, which stands for this function's entry token.
    token: Option<Value>,
    /// Where returns go, and what each brings. `None` in the root, whose returns stay.
    after: Option<Block>,
    results: Vec<(Value, Block)>,
}

impl<'a> Inliner<'a> {
    fn flatten(&mut self, root: usize, constructors: &[Global]) -> Result<Body> {
        let (mut out, _) = restart(self.module, &self.bodies[root]);
        self.next_origin = 0;
        for position in constructors.iter().filter_map(|&function| self.calls.position(function)) {
            if self.bodies[position].params().len() == 0 {
                let after = Some(out.new_block());
                let frame = self.enter(&mut out, position, &[], None, after);
                self.write(&mut out, frame)?;
            }
        }
        let params: Vec<Value> = self.bodies[root].params().map(Value::from).collect();
        let frame = self.enter(&mut out, root, &params, None, None);
        self.write(&mut out, frame)?;
        out.body.provenance = Some(Arc::new(std::mem::take(&mut self.provenance)));
        self.module
            .count_added(out.body.inst_count().saturating_sub(self.bodies[root].inst_count()));
        Ok(out.finish())
    }

    fn enter(
        &mut self,
        out: &mut Builder,
        position: usize,
        arguments: &[Value],
        token: Option<Value>,
        after: Option<Block>,
    ) -> Frame<'a> {
        let body = &self.bodies[position];
        self.is_active[position] = true;
        let mut copier = Transplant::new(self.module, body, arguments);
        copier.entries[1..].fill_with(|| out.new_block());

        copier.first_origin = self.next_origin;
        self.provenance.inlined.push((Inst::new(self.next_origin), body.function));
        if let Some(known) = body.provenance.as_ref().filter(|known| !known.locations.is_empty()) {
            self.provenance.locations.resize(self.next_origin, Location::default());
            self.provenance.locations.extend(&known.locations);
        }
        self.next_origin += origin_count(body);
        let written = self.next_origin - copier.first_origin + list_weight(body);
        self.room = self.room.saturating_sub(written);

        let next = body.params().len();
        let (owners, results) = Default::default();
        Frame { position, copier, block: Block::ENTRY, next, owners, token, after, results }
    }

    /// Writes a function and all that it calls.
    fn write(&mut self, out: &mut Builder, first: Frame<'a>) -> Result<()> {
        let mut frames = vec![first];
        while let Some(frame) = frames.last_mut() {
            let (body, inst) = (frame.copier.source, Inst::new(frame.next));
            if frame.next < body.inst_count() {
                frame.next += 1;
                let callee = self.step(out, frame, inst).map_err(|fault| fault.at(body, inst))?;
                frames.extend(callee);
                continue;
            }
            let Some(Frame { position, copier, after, results, .. }) = frames.pop() else { break };
            self.is_active[position] = false;
            copier.finish(out);
            if let Some(after) = after {
                out.enter(after);
            }
            if let Some(caller) = frames.last_mut() {
                let call = Inst::new(caller.next - 1);
                caller.copier.locate(out, call);
                let result = join(out, caller.copier.source[call].ty, &results);
                caller.copier.set(call, result);
            }
        }
        Ok(())
    }

    /// Writes one instruction, or returns the frame of the function that it calls.
    fn step(
        &mut self,
        out: &mut Builder,
        frame: &mut Frame<'a>,
        inst: Inst,
    ) -> Result<Option<Frame<'a>>> {
        let body = frame.copier.source;
        frame.copier.locate(out, inst);
        if let Some(callee) = self.callee(body, inst) {
            return self.call(out, frame, inst, callee).map(Some);
        }
        match (body[inst].op, frame.after) {
            (Op::Bundle { .. }, _) if self.callee(body, frame.owners.of(body, inst)).is_some() => {}
            (Op::Intrinsic { intrinsic: Intrinsic::ConvergenceEntry, .. }, Some(_)) => {
                let anchor = || out.intrinsic(Intrinsic::ConvergenceAnchor, Type::TOKEN, &[]);
                frame.copier.set(inst, frame.token.unwrap_or_else(anchor));
            }
            (Op::Ret { value }, Some(after)) => {
                let result = value.map(|value| (frame.copier.get(value), out.current_block()));
                frame.results.extend(result);
                out.jump(after);
            }
            _ => _ = frame.copier.copy(out, inst),
        }
        if body[inst].op.is_terminator() {
            frame.copier.exits[frame.block.index()] = out.current_block();
            frame.block = Block::new(frame.block.index() + 1);
            if let Some(&entry) = frame.copier.entries.get(frame.block.index()) {
                out.enter(entry);
            }
        }
        Ok(None)
    }

    fn callee(&self, body: &Body, inst: Inst) -> Option<usize> {
        let Op::Call { callee, .. } = body[inst].op else { return None };
        self.calls.position(self.module.as_global(callee)?)
    }

    fn call(
        &mut self,
        out: &mut Builder,
        caller: &Frame,
        call: Inst,
        callee: usize,
    ) -> Result<Frame<'a>> {
        let (module, body) = (self.module, caller.copier.source);
        let function = &module.globals[self.bodies[callee].function];
        let is_variadic = module.signature_of(self.bodies[callee].function).variadic;
        let args = match body[call].op {
            Op::Call { site, args, .. } if body[site].signature == function.ty && !is_variadic => {
                args
            }
            _ => return Err(Fault::unsupported("a shader's calls must match a fixed signature")),
        };
        if self.is_active[callee] {
            return Err(Fault::unsupported("a shader cannot be recursive")
                .help("write the recursion as a loop"));
        } else if self.sizes[callee] > self.room {
            let message = format!("inlining adds over {MAX_INLINED} instructions to the module");
            return Err(Fault::limit(message).help("make repeated calls in a loop"));
        }

        let pass = |(index, &argument): (usize, &Value)| {
            let argument = caller.copier.get(argument);
            match module.attributes.of_param(function.attributes, index).ty(AttrKind::ByVal) {
                Some(ty) => copy_by_value(out, argument, ty),
                None => argument,
            }
        };
        let arguments: Vec<Value> = body[args].iter().enumerate().map(pass).collect();
        let token = convergence_token(body, call).map(|token| caller.copier.get(token.into()));
        let after = Some(out.new_block());
        Ok(self.enter(out, callee, &arguments, token, after))
    }
}

fn copy_by_value(out: &mut Builder, source: Value, ty: Type) -> Value {
    let (copy, pointer) = (allocate(out, ty, None), out.type_of(source));
    let size = out.int(Type::I64, out.module.size_of(ty) as i64);
    out.intrinsic(Intrinsic::MemCpy, Type::VOID, &[copy, source, size, out.zero(Type::I1)]);
    out.cast(CastOp::AddrSpaceCast, copy, pointer)
}

fn join(out: &mut Builder, ty: Type, results: &[(Value, Block)]) -> Value {
    match results {
        [] => out.poison(ty),
        [(only, _)] => *only,
        _ => {
            let phi = out.phi(ty);
            out.set_incoming(phi, results);
            phi.into()
        }
    }
}
