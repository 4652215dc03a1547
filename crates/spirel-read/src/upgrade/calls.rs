//! Calls to `llvm.*` names, which become intrinsics with the newest arguments, or debug records.

use smallvec::SmallVec;
use spirel_ir::*;

/// What a function's name makes of the calls to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Callee {
    #[default]
    Ordinary,
    Intrinsic(Intrinsic),
    /// `llvm.dbg.*`: see [`debug_record`].
    Debug(DebugKind),
    /// `llvm.convert.to.fp16`, which is now two casts.
    ToHalfBits,
    /// `llvm.convert.from.fp16`, likewise.
    FromHalfBits,
}

/// Names that are gone, without `llvm.` and without a type suffix.
const OLD_NAMES: &[(&str, Callee)] = &[
    ("dbg.value", Callee::Debug(DebugKind::Value)),
    ("dbg.assign", Callee::Debug(DebugKind::Value)),
    ("dbg.declare", Callee::Debug(DebugKind::Declare)),
    ("dbg.addr", Callee::Debug(DebugKind::Declare)),
    ("dbg.label", Callee::Debug(DebugKind::Label)),
    ("convert.to.fp16", Callee::ToHalfBits),
    ("convert.from.fp16", Callee::FromHalfBits),
    ("flt.rounds", Callee::Intrinsic(Intrinsic::GetRounding)),
    ("experimental.stepvector", Callee::Intrinsic(Intrinsic::StepVector)),
    ("experimental.vector.reduce.v2.fadd", Callee::Intrinsic(Intrinsic::ReduceFAdd)),
    ("experimental.vector.reduce.v2.fmul", Callee::Intrinsic(Intrinsic::ReduceFMul)),
    ("invariant.group.barrier", Callee::Intrinsic(Intrinsic::LaunderInvariantGroup)),
];

/// A call as the input has it. The arguments are never looked up in the body, so they may be
/// stand-ins for instructions still to come.
pub(crate) struct Call<'a> {
    pub(crate) flags: Flags,
    pub(crate) attributes: AttrList,
    pub(crate) args: &'a [Value],
}

impl Callee {
    pub(crate) fn of(symbol: &[u8]) -> Self {
        let Some(name) = symbol.strip_prefix(b"llvm.") else { return Self::Ordinary };
        let is_named = |old: &str| {
            name.strip_prefix(old.as_bytes()).is_some_and(|rest| matches!(rest, [] | [b'.', ..]))
        };
        if let Some(&(_, callee)) = OLD_NAMES.iter().find(|(old, _)| is_named(old)) {
            return callee;
        }
        let intrinsic = Intrinsic::from_symbol(symbol).or_else(|| {
            let rest = name.strip_prefix(b"experimental.vector.")?;
            Intrinsic::from_symbol(&[b"llvm.vector.", rest].concat())
        });
        intrinsic.map_or(Self::Ordinary, Self::Intrinsic)
    }

    /// The operation that replaces `call` and has its type; whatever else it needs is pushed onto
    /// `body` first. `None` leaves it to the reader, as an ordinary call or a debug record.
    #[inline]
    pub(crate) fn upgrade(self, module: &Module, body: &mut Body, call: &Call) -> Option<Op> {
        let cast = |op, operand| Op::Cast { op, flags: Flags::empty(), operand };
        let mut through_half = |first, operand, second| {
            Some(cast(second, body.push(cast(first, operand), Type::HALF).into()))
        };
        match (self, call.args) {
            (Self::ToHalfBits, &[float]) => through_half(CastOp::FpTrunc, float, CastOp::Bitcast),
            (Self::FromHalfBits, &[bits]) => through_half(CastOp::Bitcast, bits, CastOp::FpExt),
            (Self::Intrinsic(intrinsic), _) => Some(intrinsic_call(module, body, intrinsic, call)),
            _ => None,
        }
    }
}

fn intrinsic_call(module: &Module, body: &mut Body, intrinsic: Intrinsic, call: &Call) -> Op {
    use Intrinsic::*;
    let &Call { flags, mut attributes, args } = call;
    if args.len() == intrinsic.params().len() {
        return Op::Intrinsic {
            intrinsic,
            flags,
            attributes,
            args: body.add_values(args.iter().copied()),
        };
    }
    let mut args = SmallVec::<[Value; 8]>::from_slice(args);
    // The argument that is gone, and the pointers whose alignment it was.
    let removed: Option<(usize, &[usize])> = match (intrinsic, args.len()) {
        (LifetimeStart | LifetimeEnd, 2) => Some((0, &[])),
        (MaskedLoad | MaskedGather, 4) => Some((1, &[0])),
        (MaskedStore | MaskedScatter, 4) => Some((2, &[1])),
        (MemCpy | MemMove, 5) => Some((3, &[0, 1])),
        (MemSet, 5) => Some((3, &[0])),
        (Ctlz | Cttz, 1) | (ObjectSize, 2 | 3) => {
            args.resize(intrinsic.params().len(), module.const_zero(Type::I1).into());
            None
        }
        (PtrAnnotation | VarAnnotation, 4) => {
            let file = args[2].as_const().map_or(Type::PTR, |file| module.constants[file].ty);
            args.push(module.const_zero(file).into());
            None
        }
        _ => None,
    };
    if let Some((position, pointers)) = removed {
        let align = module.as_bits(args.remove(position)).filter(|bytes| bytes.is_power_of_two());
        attributes = match pointers {
            // What a lifetime marker says of its arguments is of no use to anything.
            [] => AttrList::EMPTY,
            _ => move_alignment(module, attributes, position, pointers, align),
        };
    }
    Op::Intrinsic { intrinsic, flags, attributes, args: body.add_values(args) }
}

fn move_alignment(
    module: &Module,
    list: AttrList,
    position: usize,
    pointers: &[usize],
    align: Option<u64>,
) -> AttrList {
    let attributes = &module.attributes;
    // At most two arguments follow an alignment, however long the list is.
    let mut params: Vec<_> = attributes[list].params.iter().copied().take(position + 3).collect();
    params.resize(params.len().max(position + 1), AttrSet::EMPTY);
    params.remove(position);
    for &pointer in pointers {
        let set = &attributes[params[pointer]];
        if let Some(bytes) = align.filter(|_| !set.has(AttrKind::Align)) {
            let aligned = set.0.iter().cloned().chain([Attribute::Int(AttrKind::Align, bytes)]);
            params[pointer] = attributes.add_set(aligned.collect());
        }
    }
    let AttrListData { function, result, .. } = attributes[list];
    attributes.add_list(AttrListData { function, result, params: params.into() })
}

/// A debug record, from a record or from a call to `llvm.dbg.*`. `values` is what the first operand
/// wraps, `is_list` whether that is a `!DIArgList`, and `nodes` the operands after it. A label has
/// no such first operand.
pub(crate) fn debug_record(
    body: &mut Body,
    kind: DebugKind,
    (values, is_list): (&[Value], bool),
    nodes: &[Md],
) -> Op {
    let node = |index: usize| nodes.get(index).copied().unwrap_or(Md::NULL);
    Op::Debug {
        kind: if is_list { DebugKind::ValueList } else { kind },
        variable: node(0),
        expression: node(1),
        values: body.add_values(values.iter().copied()),
    }
}
