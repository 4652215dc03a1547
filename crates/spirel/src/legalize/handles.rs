//! Gives images, samplers, events and other handles their types back.
//!
//! With opaque pointers, LLVM 15 and 16 write every handle as a plain `ptr`. Only the names of the
//! builtins that take one, and a kernel's metadata, tell what it is. The places that must have one
//! type are joined into classes, and a class with such a clue takes the type that the clue names.
//! SPIR 1.2's samplers, which are `i32`, are recovered in the same way.

use foldhash::HashMap;
use spirel_ir::verify::Verifier;
use spirel_ir::*;
use spirel_spv as spv;

use super::functions::pointers::before_casts;
use crate::builtins::mangling::Mangled;
use crate::builtins::{Builtin, Instruction};
use crate::fault::{Fault, Result};

/// Something that has a type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    Inst(Global, Inst),
    /// What a stack slot holds.
    Slot(Global, Inst),
    Param(Global, usize),
    Result(Global),
}

pub fn run(Program { module, bodies }: &mut Program) -> Result<()> {
    let clues = clues(module);
    if clues.is_empty() {
        return Ok(());
    }
    let may_be_handle = |ty: Type| ty == Type::I32 || is_pointer(module, ty);
    let mut classes = Classes::default();
    for body in bodies.iter() {
        for_each_link(module, body, |place, value| {
            if let Some(inst) = value.as_inst().filter(|&inst| may_be_handle(body[inst].ty)) {
                classes.join(place, Place::Inst(body.function, inst));
            }
        });
    }
    let mut types = HashMap::default();
    for (place, ty) in clues {
        types.entry(classes.find(place)).or_insert(ty);
    }
    let mut handle_at = |place| types.get(&classes.find(place)).copied();

    for function in module.globals.keys() {
        if let Some(Signature { result, mut params, variadic }) =
            module.types.signature(module.globals[function].ty).cloned()
        {
            for (index, param) in params.iter_mut().enumerate() {
                *param = handle_at(Place::Param(function, index)).unwrap_or(*param);
            }
            let result = handle_at(Place::Result(function)).unwrap_or(result);
            module.globals[function].ty =
                module.types.intern(TypeKind::Function(Signature { result, params, variadic }));
        }
    }
    for body in bodies {
        retype(module, body, &mut handle_at);
        Verifier::default().body(module, body).map_err(|error| {
            let fault =
                Fault::unsupported("an image, sampler or other handle is also used as a pointer");
            fault.at(body, error.inst.unwrap_or(Inst::new(0)))
        })?;
    }
    Ok(())
}

fn is_pointer(module: &Module, ty: Type) -> bool {
    matches!(module.types[ty].kind, TypeKind::Pointer(_))
}

/// The pointers that are known to be handles. Kernels come first, since they know the access best.
fn clues(module: &Module) -> Vec<(Place, Type)> {
    let (mut of_kernels, mut of_builtins) = (Vec::new(), Vec::new());
    for (function, data) in module.globals.iter() {
        let Some(signature) = module.types.signature(data.ty) else { continue };
        let pointers = || {
            (0..signature.params.len()).filter(|&index| is_pointer(module, signature.params[index]))
        };
        let at_param = |index, ty: Option<Type>| Some((Place::Param(function, index), ty?));
        if data.is_kernel() {
            of_kernels.extend(
                pointers().filter_map(|index| at_param(index, kernel_param(module, data, index))),
            );
            let sampler = module.types.handle_named(b"spirv.Sampler");
            let integers =
                (0..signature.params.len()).filter(|&index| signature.params[index] == Type::I32);
            of_kernels.extend(integers.filter_map(|index| {
                at_param(index, kernel_param(module, data, index).filter(|&ty| Some(ty) == sampler))
            }));
        } else if !data.is_defined()
            && (is_pointer(module, signature.result) || pointers().next().is_some())
            && let Some(builtin) = Builtin::recognize(&data.name)
        {
            let mangled = Mangled::decode(&data.name)
                .filter(|mangled| mangled.params.len() == signature.params.len());
            let from_name = |index: usize| {
                mangled.as_ref()?.params[index].handle(module).filter(|&(_, depth)| depth == 0)
            };
            let named = |name: &str| module.types.handle_named(name.as_bytes());
            let (result, params) = runtime_signature(&builtin, &data.name);
            let param = |index: usize| {
                from_name(index).map(|(ty, _)| ty).or_else(|| named(params.get(index)?))
            };
            of_builtins.extend(pointers().filter_map(|index| at_param(index, param(index))));
            if is_pointer(module, signature.result) {
                of_builtins.extend(result.and_then(named).map(|ty| (Place::Result(function), ty)));
            }
        }
    }
    of_kernels.extend(of_builtins);
    of_kernels
}

fn kernel_param(module: &Module, kernel: &GlobalData, index: usize) -> Option<Type> {
    let metadata = &module.metadata;
    let text = |kind| {
        metadata
            .string(*metadata.operands(metadata.attached(&kernel.attachments, kind)?).get(index)?)
    };
    let declared = text("kernel_arg_base_type")?;
    let name = match declared.strip_suffix(b"_t") {
        _ if declared.ends_with(b"*") => return None,
        _ if text("kernel_arg_type_qual")
            .is_some_and(|qualifiers| qualifiers.ends_with(b"pipe")) =>
        {
            b"pipe"
        }
        name => name?,
    };
    let access: &[u8] = match text("kernel_arg_access_qual") {
        Some(b"write_only") => b"_wo",
        Some(b"read_write") => b"_rw",
        _ => b"",
    };
    module.types.handle_named(&[b"opencl.", name, access, b"_t"].concat())
}

/// The handles that no mangling tells: a builtin's result, and the first parameters of clang's own calls.
fn runtime_signature(builtin: &Builtin, name: &[u8]) -> (Option<&'static str>, Vec<&'static str>) {
    const RESERVATION: &str = "spirv.ReserveId";
    let op = match builtin {
        Builtin::Sampler => return (Some("spirv.Sampler"), vec![]),
        Builtin::Enqueue { .. } => return (None, vec!["spirv.Queue"]),
        Builtin::Instruction(Instruction { op, .. }) => *op,
        _ => return (None, vec![]),
    };
    let op_name = op.name().unwrap_or_default();
    let pipe = if op_name.contains("Write") || name.ends_with(b"_wo") {
        "spirv.Pipe._1"
    } else {
        "spirv.Pipe._0"
    };
    match op {
        spv::Op::GroupAsyncCopy => (Some("spirv.Event"), vec![]),
        spv::Op::GetDefaultQueue => (Some("spirv.Queue"), vec![]),
        spv::Op::CreateUserEvent => (Some("spirv.DeviceEvent"), vec![]),
        _ if !op_name.contains("Pipe") || name.starts_with(b"_Z") => (None, vec![]),
        _ if op_name.contains("Reserved") || op_name.contains("Commit") => {
            (None, vec![pipe, RESERVATION])
        }
        _ => (Some(RESERVATION), vec![pipe]),
    }
}

/// The slot that `pointer` is the address of, if it holds one pointer.
fn slot(module: &Module, body: &Body, pointer: Value) -> Option<Place> {
    let inst = before_casts(body, pointer).as_inst()?;
    let Op::Alloca { allocated, .. } = body[inst].op else { return None };
    let holds_one = allocated != Type::I8 && module.types.member_count(allocated).is_none();
    holds_one.then_some(Place::Slot(body.function, inst))
}

/// Calls `link` with each value and a place that must have its type.
fn for_each_link(module: &Module, body: &Body, mut link: impl FnMut(Place, Value)) {
    let function = body.function;
    for (inst, data) in body.iter() {
        let own = Place::Inst(function, inst);
        match data.op {
            Op::Param => link(Place::Param(function, inst.index()), inst.into()),
            Op::Ret { value: Some(value) } => link(Place::Result(function), value),
            Op::Phi { .. } | Op::Select { .. } | Op::Freeze { .. } => {
                body.for_each_operand(inst, |value| link(own, value))
            }
            Op::Load { pointer, .. } => {
                slot(module, body, pointer).into_iter().for_each(|slot| link(slot, inst.into()))
            }
            Op::Store { pointer, value, .. } => {
                slot(module, body, pointer).into_iter().for_each(|slot| link(slot, value))
            }
            Op::Call { callee, args, .. } => {
                let Some(callee) = module.as_global(callee) else { continue };
                link(Place::Result(callee), inst.into());
                for (index, &arg) in body[args].iter().enumerate() {
                    // Other calls to a builtin can give it a sampler's flags.
                    if module.globals[callee].is_defined() || body.type_of(module, arg) != Type::I32
                    {
                        link(Place::Param(callee, index), arg);
                    }
                }
            }
            _ => {}
        }
    }
}

fn retype(module: &Module, body: &mut Body, handle_at: &mut impl FnMut(Place) -> Option<Type>) {
    let function = body.function;
    // The only constant handle is null, which `CLK_NULL_EVENT` spells as all ones.
    let retyped = |value: Value, handle: Option<Type>| match (value.as_const(), handle) {
        (Some(constant), Some(ty)) if is_pointer(module, module.constants[constant].ty) => {
            module.const_zero(ty).into()
        }
        _ => value,
    };
    for inst in (0..body.inst_count()).map(Inst::new) {
        let handle = handle_at(Place::Inst(function, inst));
        body[inst].ty = handle.unwrap_or(body[inst].ty);
        match body[inst].op {
            Op::Phi { .. } | Op::Select { .. } | Op::Freeze { .. } => {
                body.map_operands(inst, |value| retyped(value, handle))
            }
            Op::Ret { .. } => {
                body.map_operands(inst, |value| retyped(value, handle_at(Place::Result(function))))
            }
            Op::Alloca { align, allocated, count } => {
                let allocated = handle_at(Place::Slot(function, inst)).unwrap_or(allocated);
                body[inst].op = Op::Alloca { align, allocated, count };
            }
            Op::Store { access, pointer, value } => {
                let value = retyped(value, slot(module, body, pointer).and_then(&mut *handle_at));
                body[inst].op = Op::Store { access, pointer, value };
            }
            Op::Call { site, callee, args, .. } => {
                let Some(callee) = module.as_global(callee) else { continue };
                let mut has_handles = handle.is_some();
                for (index, arg) in body[args].iter_mut().enumerate() {
                    let handle = handle_at(Place::Param(callee, index));
                    has_handles |= handle.is_some();
                    *arg = retyped(*arg, handle);
                }
                if has_handles {
                    body[site].signature = module.globals[callee].ty;
                }
                redeclare_for_samplers(module, body, inst, callee);
            }
            _ => {}
        }
    }
}

/// Makes a call that passes a sampler for an `i32` go to a declaration of its own.
fn redeclare_for_samplers(module: &Module, body: &mut Body, inst: Inst, callee: Global) {
    let InstData { op: Op::Call { args, .. }, ty } = body[inst] else { return };
    let (data, args) = (&module.globals[callee], body[args].to_vec());
    let passed = || args.iter().map(|&arg| body.type_of(module, arg));
    let declared = module.types.signature(data.ty).map_or(&[][..], |signature| &signature.params);
    if !data.is_defined()
        && passed().zip(declared).any(|(own, &declared)| declared == Type::I32 && own != declared)
    {
        let ty = module.types.function(ty, passed().collect::<Box<[Type]>>());
        body[inst].op =
            body.call(module, module.globals.push(GlobalData { ty, ..data.clone() }), &args);
    }
}

/// Disjoint sets of places.
#[derive(Default)]
struct Classes {
    parents: HashMap<Place, Place>,
}

impl Classes {
    fn find(&mut self, mut place: Place) -> Place {
        while let Some(&parent) = self.parents.get(&place) {
            let grandparent = self.parents.get(&parent).copied().unwrap_or(parent);
            self.parents.insert(place, grandparent);
            place = grandparent;
        }
        place
    }

    fn join(&mut self, first: Place, second: Place) {
        let (first, second) = (self.find(first), self.find(second));
        if first != second {
            self.parents.insert(second, first);
        }
    }
}
