//! The head of a shader module: its memory model, and its entry points with their modes.

use spirel_ir::{AttrSetData, Body, EntitySet, Global, Module, Program, Type};
use spirel_spv::{
    AddressingModel, BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, MemoryModel,
    Op, words,
};

use super::variables::{check_variable, must_be_flat, stated_builtin};
use crate::builtins::Builtin;
use crate::call_graph::CallGraph;
use crate::fault::{Fault, Place, Result};
use crate::lower::emitter::{Emitter, Words};
use crate::lower::modes::{self, Modes};
use crate::target::{execution_model, stage};

pub fn declare_all(out: &mut Emitter, program: &Program, calls: &CallGraph) -> Result<()> {
    out.set_place(Place::default());
    let builder = &out.context.builder;
    builder.require(Capability::Shader, out.origin);
    let models = words![AddressingModel::Logical, MemoryModel::GLSL450];
    builder.emit(Op::MemoryModel, &models, out.origin);

    for (body, modes) in program.bodies.iter().zip(modes::listed(out, calls, program.bodies.len())?)
    {
        out.set_place(Place::of_global(body.function));
        declare(out, body, modes).map_err(|fault| fault.in_global(body.function))?;
    }
    Ok(())
}

/// Does nothing for a function that is no entry point.
fn declare(out: &mut Emitter, body: &Body, mut modes: Modes) -> Result<()> {
    let function = body.function;
    let (module, data) = (out.module, &out.module.globals[function]);
    let Some(name) = stage(module, data) else {
        return match data.is_kernel() {
            true => Err(Fault::unsupported("Vulkan has no kernels").help(
                "give the function a stage, as in `\"hlsl.shader\"=\"compute\"`, or compile for OpenCL",
            )),
            false => Ok(()),
        };
    };
    let model = execution_model(name).ok_or_else(|| {
        Fault::unsupported(format!("`{}` shaders are not supported", name.escape_ascii()))
            .help("the stages are `compute`, `vertex` and `pixel`")
    })?;
    let signature = module.signature_of(function);
    if signature.result != Type::VOID || !signature.params.is_empty() {
        return Err(Fault::invalid("a shader's entry point must have the type `void ()`")
            .help("its inputs and outputs are variables in addrspace(7) and addrspace(8)"));
    }

    let id = out.context.symbol(function).id;
    out.context.builder.entry_point(model, id, &data.name, out.origin);
    let attributes = module.attributes.of_function(data.attributes);
    let used = used_globals(module, body);
    let mut add = |mode: &[_]| modes.push(Words::from_slice(mode));
    if model == ExecutionModel::GLCompute {
        let [x, y, z] = workgroup_size(attributes)?;
        add(&words![ExecutionMode::LocalSize, x, y, z]);
        let takes_derivatives = |&callee: &Global| {
            let builtin = out.context.symbol(callee).builtin.as_deref();
            matches!(builtin, Some(Builtin::Spv(intrinsic)) if intrinsic.takes_derivatives())
        };
        if used.iter().any(takes_derivatives) {
            add(&words![quad_arrangement([x, y, z])?]);
        }
    } else if model == ExecutionModel::Fragment {
        add(&words![ExecutionMode::OriginUpperLeft]);
    }
    for global in used {
        let variable = &module.globals[global];
        check_variable(module, model, variable).map_err(|fault| fault.in_global(global))?;
        if stated_builtin(module, variable) == Some(BuiltIn::FragDepth) {
            add(&words![ExecutionMode::DepthReplacing]);
        } else if must_be_flat(module, Some(model), variable.address_space, variable.ty) {
            out.decorate(out.context.symbol(global).id, &words![Decoration::Flat]);
        }
    }
    if attributes.string("enable-maximal-reconvergence") == Some(b"true") {
        add(&words![ExecutionMode::MaximallyReconvergesKHR]);
    }
    modes::declare(out, id, &modes);
    Ok(())
}

/// As in HLSL, a quad is four invocations in a row if the workgroup is one row, and else a square.
fn quad_arrangement(size: [u32; 3]) -> Result<ExecutionMode> {
    match size {
        [x, 1, 1] if x % 4 == 0 => Ok(ExecutionMode::DerivativeGroupLinearKHR),
        [x, y, _] if x % 2 == 0 && y % 2 == 0 => Ok(ExecutionMode::DerivativeGroupQuadsKHR),
        _ => Err(Fault::unsupported("derivatives need a workgroup that divides into quads")),
    }
}

/// An entry point has had all that it calls inlined.
fn used_globals(module: &Module, body: &Body) -> Vec<Global> {
    let (mut used, mut seen) = (Vec::new(), EntitySet::new());
    for (inst, _) in body.iter() {
        body.for_each_operand(inst, |operand| {
            let global = operand.as_const().and_then(|address| module.base_global(address));
            used.extend(global.filter(|&global| seen.insert(global)));
        });
    }
    used
}

/// A shader that states no size has one invocation in each workgroup.
pub(super) fn workgroup_size(attributes: &AttrSetData) -> Result<[u32; 3]> {
    let Some(text) = attributes.string("hlsl.numthreads") else { return Ok([1; 3]) };
    let size = |text: &[u8]| str::from_utf8(text).ok()?.trim().parse().ok().filter(|&n| n > 0);
    let sizes: Option<Vec<u32>> = text.split(|&byte| byte == b',').map(size).collect();
    sizes.and_then(|sizes| sizes.try_into().ok()).ok_or_else(|| {
        Fault::invalid("`hlsl.numthreads` must be three positive numbers, as in \"8,8,1\"")
    })
}
