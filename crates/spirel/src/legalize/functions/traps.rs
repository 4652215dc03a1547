//! Traps, on a target that cannot abort: the work-item returns through every caller.
//!
//! A function that may trap tells its callers by one more result, a flag that they test after the
//! call. One that is `noreturn` needs none, since any return from it is a trap. A function whose
//! signature others can see, by its name or its address, is first hidden behind a wrapper that
//! drops the flag, and calls through pointers look for such wrappers to get past them.

use std::convert::Infallible;

use foldhash::HashMap;
use spirel_ir::*;
use spirel_spv::Extension;

use super::{call_through, edit_parameters, is_indirect, new_function, wrappers};
use crate::legalize::expand;
use crate::target::Target;

/// How a caller learns that a function has trapped.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Signal {
    /// It cannot trap, or has no caller here.
    #[default]
    None,
    Returning,
    Flag,
}

pub(in crate::legalize) fn return_through_callers(program: &mut Program, target: &Target) {
    if target.has(Extension::KHR_abort) || target.imports_intrinsic(Intrinsic::Trap) {
        return;
    }
    let graph = CallGraph::of(program);
    let (mut trapping, dispatched) = graph.trapping(&program.module);
    let module = &program.module;

    let mut signals = SecondaryMap::<Global, Signal>::new();
    let mut visible = Vec::new();
    for function in program
        .bodies
        .iter()
        .map(|body| body.function)
        .filter(|&function| trapping.contains(function))
    {
        let data = &module.globals[function];
        let is_taken = graph.is_taken.contains(function);
        if graph.callers[function].is_empty()
            && !(is_taken && graph.indirect_callers.contains_key(&data.ty))
        {
            continue;
        }
        if module.attributes.of_function(data.attributes).has(AttrKind::NoReturn) {
            signals[function] = Signal::Returning;
        } else {
            signals[function] = Signal::Flag;
            visible.extend((is_taken || !data.linkage.is_local()).then_some(function));
        }
    }

    let first_added = program.bodies.len();
    wrappers::hide_behind_wrappers(program, &visible);
    let wrappers = program.bodies[first_added..].iter().map(|body| body.function);
    let wrappers: HashMap<Global, Global> = visible.into_iter().zip(wrappers).collect();
    let mut dispatchers = HashMap::default();
    for (signature, candidates) in dispatched {
        let body = dispatcher(&program.module, &candidates, &wrappers);
        dispatchers.insert(signature, body.function);
        signals[body.function] = Signal::Flag;
        program.bodies.push(body);
    }
    program.bodies[first_added..].iter().for_each(|body| _ = trapping.insert(body.function));

    let Program { module, bodies } = program;
    for body in bodies.iter().filter(|body| trapping.contains(body.function)) {
        change_signature(module, body.function, signals[body.function]);
    }
    let plan = Plan { module, signals, dispatchers };
    for body in bodies.iter_mut().filter(|body| trapping.contains(body.function)) {
        *body = plan.rewrite(body);
    }
}

#[derive(Default)]
struct CallGraph {
    with_traps: Vec<Global>,
    callers: SecondaryMap<Global, Vec<Global>>,
    /// By the signature that they call.
    indirect_callers: HashMap<Type, Vec<Global>>,
    is_taken: EntitySet<Global>,
}

impl CallGraph {
    fn of(Program { module, bodies }: &Program) -> Self {
        let mut graph = Self::default();
        let mut take = |value: Value| {
            module.as_global(value).into_iter().for_each(|global| _ = graph.is_taken.insert(global))
        };
        for body in bodies {
            for (inst, data) in body.iter() {
                match data.op {
                    Op::Call { site, callee, args, .. } => {
                        if is_indirect(module, callee) {
                            graph
                                .indirect_callers
                                .entry(body[site].signature)
                                .or_default()
                                .push(body.function);
                        } else if let Some(callee) = module.as_global(callee) {
                            graph.callers[callee].push(body.function);
                        }
                        body[args].iter().copied().for_each(&mut take);
                    }
                    op if is_trap(op) => graph.with_traps.push(body.function),
                    Op::Debug { .. } => {}
                    _ => body.for_each_operand(inst, &mut take),
                }
            }
        }
        let parts = module.constants.iter().flat_map(|(_, data)| data.kind.parts()).copied();
        let initializers =
            module.globals.iter().filter_map(|(_, data)| data.as_variable()?.initializer);
        parts.chain(initializers).for_each(|constant| take(constant.into()));
        graph
    }

    /// The functions that may trap, and for each signature those that a pointer may lead to.
    fn trapping(&self, module: &Module) -> (EntitySet<Global>, Vec<(Type, Vec<Global>)>) {
        let (mut trapping, mut dispatched) = (EntitySet::new(), Vec::<(Type, Vec<Global>)>::new());
        let mut positions = HashMap::default();
        let mut pending = self.with_traps.clone();
        while let Some(function) = pending.pop() {
            if !trapping.insert(function) {
                continue;
            }
            pending.extend(&self.callers[function]);
            let signature = module.globals[function].ty;
            if let Some(callers) =
                self.indirect_callers.get(&signature).filter(|_| self.is_taken.contains(function))
            {
                let position = *positions.entry(signature).or_insert_with(|| {
                    pending.extend(callers);
                    dispatched.push((signature, Vec::new()));
                    dispatched.len() - 1
                });
                dispatched[position].1.push(function);
            }
        }
        (trapping, dispatched)
    }
}

fn is_trap(op: Op) -> bool {
    matches!(op, Op::Intrinsic { intrinsic: Intrinsic::Trap | Intrinsic::UbsanTrap, .. })
}

/// Stands in for calls through pointers, and takes the pointer after their arguments. It calls
/// each of `candidates` directly, so that their traps reach it.
fn dispatcher(module: &Module, candidates: &[Global], wrappers: &HashMap<Global, Global>) -> Body {
    let model = &module.globals[candidates[0]];
    let Signature { result, ref params, .. } = *module.signature_of(candidates[0]);
    let pointer_type = module.types.pointer(model.address_space);
    let own_signature = module.types.function(result, [&params[..], &[pointer_type]].concat());
    let name = format!("spirel.dispatch.{}", String::from_utf8_lossy(&model.name));
    let mut builder =
        Builder::new(module, module.globals.push(new_function(module, name, own_signature, true)));

    let args: Vec<Value> = (0..params.len()).map(|index| builder.param(index)).collect();
    let pointer = builder.param(params.len());
    for &candidate in candidates {
        let address = module.address_of(wrappers.get(&candidate).copied().unwrap_or(candidate));
        let address = builder.cast(CastOp::AddrSpaceCast, address.into(), pointer_type);
        let is_it = builder.icmp(IntPredicate::Eq, pointer, address);
        let (found, next) = (builder.new_block(), builder.new_block());
        builder.branch(is_it, found, next);
        builder.enter(found);
        let value = builder.call(candidate, &args);
        builder.ret((result != Type::VOID).then_some(value));
        builder.enter(next);
    }
    let value = call_through(&mut builder, pointer, result, &args);
    builder.ret((result != Type::VOID).then_some(value));
    builder.finish()
}

fn change_signature(module: &mut Module, function: Global, signal: Signal) {
    let (attributes, mut ty) = (&module.attributes, module.globals[function].ty);
    let mut list = module.globals[function].attributes;
    let mut result = attributes[list].result;
    if signal == Signal::Flag {
        let signature = module.signature_of(function);
        let flagged = match signature.result {
            Type::VOID => Type::I1,
            value => module.types.tuple([value, Type::I1]),
        };
        (ty, result) = (module.types.function(flagged, signature.params.clone()), AttrSet::EMPTY);
        let is_about_result = |attribute: &Attribute| {
            matches!(
                attribute,
                Attribute::Flag(AttrKind::Returned) | Attribute::Type(AttrKind::StructRet, _)
            )
        };
        list = edit_parameters(module, list, |attribute| {
            (!is_about_result(attribute)).then(|| attribute.clone())
        });
    }
    let returns = |attribute: &&Attribute| **attribute != Attribute::Flag(AttrKind::NoReturn);
    let own = attributes
        .add_set(attributes.of_function(list).0.iter().filter(returns).cloned().collect());
    let list =
        attributes.add_list(AttrListData { function: own, result, ..attributes[list].clone() });
    let data = &mut module.globals[function];
    (data.ty, data.attributes) = (ty, list);
}

struct Plan<'a> {
    module: &'a Module,
    signals: SecondaryMap<Global, Signal>,
    /// By the signature that they stand in for.
    dispatchers: HashMap<Type, Global>,
}

impl Plan<'_> {
    fn rewrite(&self, body: &Body) -> Body {
        let result = self.module.signature_of(body.function).result;
        let has_flag = self.signals[body.function] == Signal::Flag;
        let returned = |builder: &mut Builder, value: Option<Value>, has_trapped: bool| {
            let flag = builder.int(Type::I1, has_trapped.into());
            match (has_flag, value) {
                (true, _) if result == Type::I1 => Some(flag),
                (true, Some(value)) => Some(builder.compose(result, &[value, flag])),
                (true, None) => {
                    Some(builder.insert(builder.module.const_undef(result).into(), 1, flag))
                }
                (false, _) => {
                    (result != Type::VOID).then(|| builder.module.const_undef(result).into())
                }
            }
        };

        let mut rewriter = Rewriter::new(self.module, body);
        let exit = rewriter.new_block();
        // Whether the rest of the block is cut off, because it ends in `unreachable`.
        let mut has_left = false;
        let Ok(()) = rewriter.walk(|rewriter, inst| {
            let op = body[inst].op;
            if has_left {
                has_left = !op.is_terminator();
            } else if let (Op::Ret { value }, true) = (op, has_flag) {
                let value = value.map(|value| rewriter.get(value));
                let value = returned(rewriter, value, false);
                rewriter.ret(value);
            } else if let Some(has_trapped) = self.copy(rewriter, inst) {
                let is_dead_end = body[body.terminator(body.block_of(inst))].op == Op::Unreachable;
                has_left = is_dead_end && has_trapped.as_const().is_some();
                if has_left {
                    rewriter.jump(exit);
                } else {
                    let rest = rewriter.new_block();
                    rewriter.branch(has_trapped, exit, rest);
                    rewriter.enter(rest);
                }
            }
            Ok::<_, Infallible>(())
        });
        rewriter.enter(exit);
        let value = returned(&mut rewriter, None, true);
        rewriter.ret(value);
        expand::finish(rewriter)
    }

    /// Copies an instruction. If it may trap, the result says whether it has.
    fn copy(&self, rewriter: &mut Rewriter, inst: Inst) -> Option<Value> {
        let (module, body) = (self.module, rewriter.source);
        let InstData { op, ty } = body[inst];
        let always = || Some(module.const_int(Type::I1, 1).into());
        let (function, args, pointer) = match op {
            Op::Call { site, callee, args, .. } if is_indirect(module, callee) => {
                let dispatcher = self.dispatchers.get(&body[site].signature).copied();
                (dispatcher.filter(|&dispatcher| dispatcher != body.function), args, Some(callee))
            }
            Op::Call { callee, args, .. } => (module.as_global(callee), args, None),
            _ if is_trap(op) => return always(),
            _ => (None, List::EMPTY, None),
        };
        let Some(function) = function.filter(|&function| self.signals[function] != Signal::None)
        else {
            rewriter.copy(inst);
            return None;
        };

        let mut args: Vec<Value> = body[args].iter().map(|&arg| rewriter.get(arg)).collect();
        if let Some(pointer) = pointer {
            let (pointer, expected) =
                (rewriter.get(pointer), module.signature_of(function).params[args.len()]);
            args.push(rewriter.cast(CastOp::AddrSpaceCast, pointer, expected));
        }
        let result = rewriter.call(function, &args);
        match (self.signals[function], ty) {
            (Signal::Flag, Type::VOID) => Some(result),
            (Signal::Flag, _) => {
                let value = rewriter.extract(result, 0);
                rewriter.set(inst, value);
                Some(rewriter.extract(result, 1))
            }
            _ => {
                rewriter.set(inst, result);
                always()
            }
        }
    }
}
