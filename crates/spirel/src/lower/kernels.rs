//! The head of the module: its memory model and source language, and its kernels with their modes.

use spirel_ir::{Global, Md, Module, Program, Type};
use spirel_spv::{
    AddressingModel, Capability, ExecutionMode, ExecutionModel, Extension, MemoryModel, Op,
    SourceLanguage,
};
use spirel_spv::{Word, string_words, words};

use super::emitter::{Emitter, Words};
use super::extensions::{auxiliary, float_controls, kernel_modes};
use super::modes::{self, Modes};
use super::symbols::link_name;
use crate::Contraction;
use crate::call_graph::CallGraph;
use crate::fault::{Fault, Place, Result};

const DEFAULT_SOURCE: [u32; 2] = [SourceLanguage::OpenCL_CPP.0, 100_000];

/// The metadata on a kernel that is an execution mode, with the number of its operands.
const MODES: [(&str, ExecutionMode, usize); 4] = [
    ("reqd_work_group_size", ExecutionMode::LocalSize, 3),
    ("work_group_size_hint", ExecutionMode::LocalSizeHint, 3),
    ("intel_reqd_sub_group_size", ExecutionMode::SubgroupSize, 1),
    ("reqd_sub_group_size", ExecutionMode::SubgroupSize, 1),
];

/// `forbids_contraction` has the answer for each body by itself.
pub fn declare_all(
    out: &mut Emitter,
    program: &Program,
    calls: &CallGraph,
    mut forbids_contraction: Vec<bool>,
) -> Result<()> {
    let module = out.module;
    describe_module(out);
    calls.mark_callers(&mut forbids_contraction);
    let mut modes = modes::listed(out, calls, program.bodies.len())?;

    for (position, body) in program.bodies.iter().enumerate() {
        let (kernel, data) = (body.function, &module.globals[body.function]);
        if !data.is_kernel() {
            continue;
        }
        out.set_place(Place::of_global(kernel));
        if module.signature_of(kernel).result != Type::VOID {
            return Err(Fault::invalid("a kernel must return `void`").in_global(kernel));
        }
        let (builder, id) = (&out.context.builder, out.context.symbol(kernel).id);
        if data.name.is_empty() {
            return Err(Fault::unsupported("a kernel needs a name for the host to find it by")
                .in_global(kernel));
        }
        builder.entry_point(ExecutionModel::Kernel, id, link_name(data), out.origin);

        let mut modes = std::mem::take(&mut modes[position]);
        modes.extend(attached_modes(out, kernel).map_err(|fault| fault.in_global(kernel))?);
        modes.extend(kernel_modes::of(out, data)?);
        let choice = out.target.options.contraction;
        if choice == Contraction::Off || choice == Contraction::On && forbids_contraction[position]
        {
            modes.push(Words::from_slice(&words![ExecutionMode::ContractionOff]));
        }
        float_controls::replace_deprecated(out, &mut modes)?;
        modes::declare(out, id, &modes);
        if out.target.options.compatibility.preserves_argument_types {
            auxiliary::record_argument_types(out, data);
        }
    }
    Ok(())
}

fn attached_modes(out: &Emitter, kernel: Global) -> Result<Modes> {
    let module = out.module;
    let attached = |kind| {
        module
            .metadata
            .attached(&module.globals[kernel].attachments, kind)
            .map(|node| module.metadata.operands(node))
    };
    let mut modes = Modes::new();
    for (kind, mode, count) in MODES {
        let Some(nodes) = attached(kind) else { continue };
        let given = |index| nodes.get(index).and_then(|&node| module.metadata_bits(node));
        // SYCL can name a sub-group size, as "automatic" or "primary", which is the driver's to pick.
        if mode == ExecutionMode::SubgroupSize && given(0).is_none() {
            continue;
        }
        let size = |index| match u32::try_from(given(index).unwrap_or(1)) {
            Ok(size) if size > 0 || mode != ExecutionMode::LocalSize => Ok(Word::from(size)),
            _ => Err(Fault::invalid(format!("`!{kind}` has a size that is out of range"))),
        };
        let words = std::iter::once(Ok(mode.into())).chain((0..count).map(size));
        modes.push(words.collect::<Result<_>>()?);
    }
    if let Some(hint) =
        attached("vec_type_hint").and_then(|nodes| vector_type_hint(module, *nodes.first()?))
    {
        modes.push(Words::from_slice(&words![ExecutionMode::VecTypeHint, hint]));
    }
    Ok(modes)
}

/// The lanes in the upper half, and the number of the scalar type in the lower.
fn vector_type_hint(module: &Module, node: Md) -> Option<u32> {
    const SCALARS: [Type; 7] =
        [Type::I8, Type::I16, Type::I32, Type::I64, Type::HALF, Type::FLOAT, Type::DOUBLE];
    let ty = &module.types[module.constants[module.metadata.constant(node)?].ty];
    let scalar = SCALARS.iter().position(|&scalar| scalar == ty.scalar)?;
    Some(ty.lanes << 16 | scalar as u32)
}

fn describe_module(out: &mut Emitter) {
    out.set_place(Place::default());
    let (module, builder) = (out.module, &out.context.builder);
    let addressing = if out.target.pointer_bits == 32 {
        AddressingModel::Physical32
    } else {
        AddressingModel::Physical64
    };
    builder.emit(Op::MemoryModel, &words![addressing, MemoryModel::OpenCL], out.origin);
    // Intel's runtime builds Generic atomics from OpenCL C only when told `-cl-std`.
    let source =
        source_language(module).filter(|_| !out.has_generic_atomics).unwrap_or(DEFAULT_SOURCE);
    builder.emit(Op::Source, &source.map(Word::from), out.origin);

    let listed = |name| {
        let lists = module.metadata.named(name).unwrap_or_default();
        lists.iter().flat_map(|&list| module.metadata.operands(list).iter().copied())
    };
    // These only repeat what a module that was once SPIR-V declared.
    for number in listed("spirv.Capability").filter_map(|node| module.metadata_bits(node)) {
        let capability = Capability(number as u32);
        if out.target.offers(capability.entry()) {
            builder.require(capability, out.origin);
        }
    }
    for name in listed("spirv.Extension").filter_map(|node| module.metadata.string(node)) {
        let extension = str::from_utf8(name).ok().and_then(Extension::from_name);
        if let Some(extension) = extension.filter(|&extension| out.target.has(extension)) {
            builder.require_extension(extension, out.origin);
        }
    }
    let names = listed("opencl.used.extensions").chain(listed("spirv.SourceExtension"));
    let mut names: Vec<_> = names.filter_map(|name| module.metadata.string(name)).collect();
    names.sort_unstable();
    names.dedup();
    for name in names {
        builder.emit(Op::SourceExtension, &string_words(name).collect::<Words>(), out.origin);
    }
}

/// The language and its version.
fn source_language(module: &Module) -> Option<[u32; 2]> {
    let pair = |name| {
        let nodes = module.metadata.operands(*module.metadata.named(name)?.first()?);
        let number = |index: usize| u32::try_from(module.metadata_bits(*nodes.get(index)?)?).ok();
        Some([number(0)?, number(1)?])
    };
    let versioned = |name, language: SourceLanguage| {
        let [major, minor] = pair(name)?;
        Some([language.0, major.checked_mul(100)?.checked_add(minor)?.checked_mul(1000)?])
    };
    let stated =
        pair("spirv.Source").filter(|&[language, _]| SourceLanguage(language).entry().is_some());
    stated.or_else(|| versioned("opencl.ocl.version", SourceLanguage::OpenCL_C))
}
