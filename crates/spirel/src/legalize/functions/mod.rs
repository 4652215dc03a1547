//! Passes on functions and on the calls between them, and what they share.

mod calls;
pub(super) mod invokes;
pub(super) mod kernels;
pub(super) mod pointers;
pub(super) mod stack;
pub(super) mod traps;
pub(super) mod varargs;
mod wrappers;

use spirel_ir::*;

pub(super) use self::wrappers::forwarding_body;

/// The function that `callee` names, through any casts.
#[inline]
pub(super) fn direct_callee(module: &Module, callee: Value) -> Option<Global> {
    let mut constant = callee.as_const()?;
    loop {
        match &module.constants[constant].kind {
            &ConstKind::Global(global) => {
                return module.globals[global].as_function().map(|_| global);
            }
            ConstKind::Expr(expr) if is_same_address(expr.op) => constant = expr.operands[0],
            _ => return None,
        }
    }
}

fn is_same_address(op: ExprOp) -> bool {
    use CastOp::{AddrSpaceCast, Bitcast};
    matches!(op, ExprOp::Cast(AddrSpaceCast | Bitcast) | ExprOp::DsoLocalEquivalent | ExprOp::NoCfi)
}

/// Whether a call jumps through a pointer, rather than to a function or into assembly.
pub(super) fn is_indirect(module: &Module, callee: Value) -> bool {
    let is_assembly = |callee| matches!(module.constants[callee].kind, ConstKind::InlineAsm(_));
    direct_callee(module, callee).is_none() && !callee.as_const().is_some_and(is_assembly)
}

/// Calls whatever `callee` points to, as a function of these types and with no attributes.
pub(super) fn call_through(
    builder: &mut Builder,
    callee: Value,
    result: Type,
    args: &[Value],
) -> Value {
    let params: Box<[Type]> = args.iter().map(|&arg| builder.type_of(arg)).collect();
    let site = builder.body.add_site(CallSite {
        signature: builder.module.types.function(result, params),
        attributes: AttrList::EMPTY,
        convention: Convention::SPIR_FUNC,
        tail: TailKind::None,
    });
    let args = builder.body.add_values(args.iter().copied());
    builder.push(Op::Call { flags: Flags::empty(), site, callee, args }, result)
}

/// An internal function, or a declaration.
pub(super) fn new_function(
    module: &Module,
    name: String,
    signature: Type,
    is_defined: bool,
) -> GlobalData {
    let function =
        Function { convention: Convention::SPIR_FUNC, is_defined, ..Function::default() };
    GlobalData {
        address_space: module.layout().program_space,
        linkage: if is_defined { Linkage::Internal } else { Linkage::External },
        ..GlobalData::new(name.into(), signature, GlobalKind::Function(function))
    }
}

pub(super) fn set_convention(data: &mut GlobalData, convention: Convention) {
    if let GlobalKind::Function(function) = &mut data.kind {
        function.convention = convention;
    }
}

/// `list`, with the attributes of the parameters replaced, or dropped, by `edit`.
pub(super) fn edit_parameters(
    module: &Module,
    list: AttrList,
    edit: impl Fn(&Attribute) -> Option<Attribute>,
) -> AttrList {
    let attributes = &module.attributes;
    let is_kept =
        |&set: &AttrSet| attributes[set].0.iter().all(|old| edit(old).as_ref() == Some(old));
    if attributes[list].params.iter().all(is_kept) {
        return list;
    }
    let edited =
        |&set: &AttrSet| attributes.add_set(attributes[set].0.iter().filter_map(&edit).collect());
    let params = attributes[list].params.iter().map(edited).collect();
    attributes.add_list(AttrListData { params, ..attributes[list].clone() })
}

/// Copies `size` bytes between two places that have this alignment.
pub(super) fn copy_bytes(builder: &mut Builder, [to, from]: [Value; 2], size: u64, align: u64) {
    let attributes = &builder.module.attributes;
    let aligned = attributes.add_set(vec![Attribute::Int(AttrKind::Align, align)]);
    let attributes = attributes
        .add_list(AttrListData { params: [aligned; 2].into(), ..AttrListData::default() });
    let args =
        [to, from, builder.int(builder.offset_type(to), size as i64), builder.zero(Type::I1)];
    let args = builder.body.add_values(args);
    builder.push(
        Op::Intrinsic { intrinsic: Intrinsic::MemCpy, flags: Flags::empty(), attributes, args },
        Type::VOID,
    );
}

/// The type and the alignment of a parameter that is passed `byval`.
pub(super) fn by_value(module: &Module, list: AttrList, index: usize) -> Option<(Type, u64)> {
    let attributes = module.attributes.of_param(list, index);
    let ty = attributes.ty(AttrKind::ByVal)?;
    Some((ty, attributes.int(AttrKind::Align).unwrap_or(module.layout_of(ty).align)))
}
