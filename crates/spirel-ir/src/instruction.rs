//! Instructions: sixteen bytes of operation and operands, and the type of the result.

use cranelift_entity::entity_impl;

use crate::*;

#[derive(Clone, Copy, Debug)]
pub struct InstData {
    pub op: Op,
    pub ty: Type,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    /// A parameter. These come first in a body, ahead of the entry block.
    Param,

    Binary {
        op: BinaryOp,
        flags: Flags,
        lhs: Value,
        rhs: Value,
    },
    FNeg {
        flags: Flags,
        operand: Value,
    },
    Cast {
        op: CastOp,
        flags: Flags,
        operand: Value,
    },
    ICmp {
        predicate: IntPredicate,
        flags: Flags,
        lhs: Value,
        rhs: Value,
    },
    FCmp {
        predicate: FloatPredicate,
        flags: Flags,
        lhs: Value,
        rhs: Value,
    },
    Select {
        flags: Flags,
        condition: Value,
        then: Value,
        otherwise: Value,
    },
    Phi {
        flags: Flags,
        values: List<Value>,
        blocks: List<Block>,
    },
    Freeze {
        operand: Value,
    },

    ExtractElement {
        vector: Value,
        index: Value,
    },
    InsertElement {
        vector: Value,
        element: Value,
        index: Value,
    },
    ShuffleVector {
        first: Value,
        second: Value,
        mask: Const,
    },
    ExtractValue {
        aggregate: Value,
        path: List<u32>,
    },
    InsertValue {
        aggregate: Value,
        member: Value,
        path: List<u32>,
    },

    Alloca {
        align: Align,
        allocated: Type,
        count: Value,
    },
    Gep {
        flags: Flags,
        source: Type,
        base: Value,
        indices: List<Value>,
    },
    Load {
        access: Access,
        pointer: Value,
    },
    Store {
        access: Access,
        pointer: Value,
        value: Value,
    },
    AtomicRmw {
        op: AtomicOp,
        elementwise: bool,
        access: Access,
        pointer: Value,
        value: Value,
    },
    /// `values` holds the expected value and its replacement.
    CmpXchg {
        weak: bool,
        failure: Ordering,
        access: Access,
        pointer: Value,
        values: List<Value>,
    },
    Fence {
        ordering: Ordering,
        scope: SyncScope,
    },
    VaArg {
        list: Value,
    },

    Call {
        flags: Flags,
        site: Site,
        callee: Value,
        args: List<Value>,
    },
    /// A call to a function in the [`Intrinsic`] table, with the arguments of the newest LLVM.
    Intrinsic {
        intrinsic: Intrinsic,
        flags: Flags,
        attributes: AttrList,
        args: List<Value>,
    },
    /// An operand bundle of the next call. `tag` indexes [`Module::bundle_tags`].
    Bundle {
        tag: u32,
        args: List<Value>,
    },
    /// A debug record. Its `values` need not dominate it, and must never change the code.
    Debug {
        kind: DebugKind,
        variable: Md,
        expression: Md,
        values: List<Value>,
    },

    Ret {
        value: Option<Value>,
    },
    Jump {
        target: Block,
    },
    Branch {
        condition: Value,
        then: Block,
        otherwise: Block,
    },
    /// `targets` holds the default, then one block for each of the constant `cases`.
    Switch {
        selector: Value,
        cases: List<Value>,
        targets: List<Block>,
    },
    Unreachable,
    Host {
        op: HostOp,
        operands: List<Value>,
        targets: List<Block>,
    },
}

const _: () = assert!(size_of::<Op>() == 16);

keywords! {
    /// Exceptions and computed jumps: control flow that only a CPU has.
    HostOp {
        /// Follows its [`Op::Call`], and goes to the normal or the unwind target.
        Invoke = "invoke",
        /// Follows its [`Op::Call`], and goes to the fall-through target or one of the others.
        CallBr = "callbr",
        IndirectBr = "indirectbr",
        Resume = "resume",
        /// The operands are the clauses: filters are arrays, and the rest are catches.
        LandingPad = "landingpad",
        CleanupLandingPad = "landingpad cleanup",
        /// Takes the parent pad; the targets are the handlers.
        CatchSwitch = "catchswitch",
        /// The same, with the unwind target last.
        UnwindingCatchSwitch = "catchswitch unwind",
        /// Takes the parent pad and then the arguments.
        CatchPad = "catchpad",
        CleanupPad = "cleanuppad",
        CatchRet = "catchret",
        CleanupRet = "cleanupret",
    }
}

/// `#dbg_assign` reads as [`DebugKind::Value`]: what it adds matters only to LLVM's optimizer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebugKind {
    Value,
    /// `#dbg_value` of a `!DIArgList`.
    ValueList,
    Declare,
    DeclareValue,
    /// The `variable` is the label.
    Label,
}

/// The rest of an [`Op::Call`]: `body[site]` is its [`CallSite`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Site(u32);
entity_impl!(Site, "site");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallSite {
    /// The function type that the call assumes, which need not be the callee's.
    pub signature: Type,
    pub attributes: AttrList,
    pub convention: Convention,
    pub tail: TailKind,
}

/// Sees each field of an [`Op`] that refers to something else in its body.
pub(crate) trait Visitor {
    fn value(&mut self, _: &mut Value) {}
    fn values(&mut self, _: &mut List<Value>) {}
    fn block(&mut self, _: &mut Block) {}
    fn blocks(&mut self, _: &mut List<Block>) {}
    fn path(&mut self, _: &mut List<u32>) {}
    fn site(&mut self, _: &mut Site) {}
}

impl Op {
    #[inline]
    pub const fn is_terminator(&self) -> bool {
        use HostOp::{CatchPad, CleanupLandingPad, CleanupPad, LandingPad};
        match self {
            Self::Host { op, .. } => {
                !matches!(op, LandingPad | CleanupLandingPad | CatchPad | CleanupPad)
            }
            Self::Ret { .. } | Self::Jump { .. } | Self::Branch { .. } => true,
            Self::Switch { .. } | Self::Unreachable => true,
            _ => false,
        }
    }

    #[inline(always)]
    pub(crate) fn visit(&mut self, visitor: &mut impl Visitor) {
        match self {
            Self::Param | Self::Fence { .. } | Self::Unreachable | Self::Ret { value: None } => {}
            Self::FNeg { operand, .. }
            | Self::Cast { operand, .. }
            | Self::Freeze { operand }
            | Self::Alloca { count: operand, .. }
            | Self::Load { pointer: operand, .. }
            | Self::VaArg { list: operand }
            | Self::Ret { value: Some(operand) } => visitor.value(operand),
            Self::Binary { lhs, rhs, .. }
            | Self::ICmp { lhs, rhs, .. }
            | Self::FCmp { lhs, rhs, .. }
            | Self::ExtractElement { vector: lhs, index: rhs }
            | Self::ShuffleVector { first: lhs, second: rhs, .. }
            | Self::Store { pointer: lhs, value: rhs, .. }
            | Self::AtomicRmw { pointer: lhs, value: rhs, .. } => {
                visitor.value(lhs);
                visitor.value(rhs);
            }
            Self::Select { condition: first, then: second, otherwise: third, .. }
            | Self::InsertElement { vector: first, element: second, index: third } => {
                visitor.value(first);
                visitor.value(second);
                visitor.value(third);
            }
            Self::ExtractValue { aggregate, path } => {
                visitor.value(aggregate);
                visitor.path(path);
            }
            Self::InsertValue { aggregate, member, path } => {
                visitor.value(aggregate);
                visitor.value(member);
                visitor.path(path);
            }
            Self::Gep { base: pointer, indices: values, .. }
            | Self::CmpXchg { pointer, values, .. } => {
                visitor.value(pointer);
                visitor.values(values);
            }
            Self::Call { site, callee, args, .. } => {
                visitor.site(site);
                visitor.value(callee);
                visitor.values(args);
            }
            Self::Intrinsic { args, .. }
            | Self::Bundle { args, .. }
            | Self::Debug { values: args, .. } => {
                visitor.values(args);
            }
            Self::Phi { values, blocks, .. }
            | Self::Host { operands: values, targets: blocks, .. } => {
                visitor.values(values);
                visitor.blocks(blocks);
            }
            Self::Jump { target } => visitor.block(target),
            Self::Branch { condition, then, otherwise } => {
                visitor.value(condition);
                visitor.block(then);
                visitor.block(otherwise);
            }
            Self::Switch { selector, cases, targets } => {
                visitor.value(selector);
                visitor.values(cases);
                visitor.blocks(targets);
            }
        }
    }
}
