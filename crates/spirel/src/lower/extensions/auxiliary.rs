//! What only the source's own tool chain reads back: NonSemantic.AuxData, which holds the attributes
//! and metadata of symbols, and the types of a kernel's arguments as strings.

use spirel_ir::{Attribute, EntityRef, Global, GlobalData, Linkage, Md, Node, Type, print};
use spirel_spv::{Op, Word, words};

use crate::fault::{Place, Result};
use crate::lower::emitter::{Emitter, Words};

/// The instructions of the set, for a function and for a variable.
const METADATA: [u32; 2] = [0, 2];
const ATTRIBUTE: [u32; 2] = [1, 3];
const LINKAGE: u32 = 4;
const AVAILABLE_EXTERNALLY: u32 = 0;

/// The metadata that the module has in another form.
const TRANSLATED: [&[u8]; 3] = [b"dbg", b"spirv.Decorations", b"spirv.ParameterDecorations"];

/// Describes every symbol that is in the module.
pub fn describe_symbols(out: &mut Emitter) -> Result<()> {
    for (global, data) in out.module.globals.iter() {
        if out.is_used.contains(global) || data.as_function().is_some() && data.is_defined() {
            out.set_place(Place::of_global(global));
            describe(out, global, data).map_err(|fault| fault.in_global(global))?;
        }
    }
    Ok(())
}

fn describe(out: &mut Emitter, global: Global, data: &GlobalData) -> Result<()> {
    let (module, form) = (out.module, usize::from(data.as_function().is_none()));
    let mut records = Vec::new();
    for attribute in &module.attributes.of_function(data.attributes).0 {
        let printed = print::attribute(module, attribute);
        let texts = match attribute {
            Attribute::String { key, value } if !value.is_empty() => vec![&key[..], value],
            Attribute::String { key, .. } => vec![&key[..]],
            _ => vec![printed.as_bytes()],
        };
        records.push((ATTRIBUTE[form], texts.into_iter().map(|text| string(out, text)).collect()));
    }
    for &(kind, node) in &data.attachments {
        let name = &module.metadata.kinds[kind.index()][..];
        if !TRANSLATED.contains(&name)
            && matches!(module.metadata[node], Node::Tuple { .. })
            && let Some(mut operands) = values(out, module.metadata.operands(node))
        {
            operands.insert(0, string(out, name));
            records.push((METADATA[form], operands));
        }
    }
    if data.linkage == Linkage::AvailableExternally {
        records.push((LINKAGE, Words::from_slice(&words![out.word(AVAILABLE_EXTERNALLY)?])));
    }

    let (void, symbol) = (out.type_id(Type::VOID)?, out.context.symbol(global).id);
    let set = out.intern_text(Op::ExtInstImport, b"NonSemantic.AuxData");
    for (instruction, operands) in records {
        let operands = [&words![set, instruction, symbol][..], &operands].concat();
        out.context.builder.append(Op::ExtInst, void, &operands, out.origin);
    }
    Ok(())
}

fn string(out: &Emitter, text: &[u8]) -> Word {
    out.intern_text(Op::String, text).into()
}

/// `None` unless all are strings or numbers, which is all that the set can hold.
fn values(out: &mut Emitter, nodes: &[Md]) -> Option<Words> {
    let module = out.module;
    let value = |&node: &Md| match module.metadata[node] {
        Node::String(ref text) => Some(string(out, text)),
        Node::Const(constant) => {
            let ty = module.constants[constant].ty;
            let bits = module
                .as_bits(constant)
                .filter(|_| ty == Type::I1 || out.target.has_library_type(ty))?;
            out.number(ty, bits).ok().map(Word::from)
        }
        _ => None,
    };
    nodes.iter().map(value).collect()
}

/// Writes strings such as `kernel_arg_type.scale.float*,int,`.
pub fn record_argument_types(out: &Emitter, kernel: &GlobalData) {
    let metadata = &out.module.metadata;
    for kind in ["kernel_arg_type", "kernel_arg_type_qual"] {
        if let Some(list) = metadata.attached(&kernel.attachments, kind) {
            let mut text = [kind.as_bytes(), b".", &kernel.name, b"."].concat();
            for &node in metadata.operands(list) {
                text.extend([metadata.string(node).unwrap_or_default(), b","].concat());
            }
            out.context.builder.keep(out.intern_text(Op::String, &text));
        }
    }
}
