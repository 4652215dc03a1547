//! The numbers that bitcode gives to operators, predicates, flags and orderings.

use spirel_ir::*;

use super::record::entry;
use super::{Result, malformed, unknown};

#[inline(always)]
pub fn known<T: Copy>(table: &[T], code: u64, what: &str) -> Result<T> {
    table.get(code as usize).copied().ok_or_else(|| unknown(what, code))
}

/// Most types are predefined, and need no look at the module's table.
#[inline(always)]
pub fn is_float(types: &Types, ty: Type) -> bool {
    match ty {
        Type::I32 | Type::I64 => false,
        Type::FLOAT | Type::DOUBLE => true,
        _ => types[ty].class == Class::Float,
    }
}

#[inline(always)]
pub fn fast_math(bits: u64) -> Flags {
    const REASSOCIATE: u64 = 1 << 7;
    // Bits 1 to 6 are where the IR has them, and bit 0 is the old way to say all.
    let flags = match bits & 1 {
        0 => bits & 0x7e | u64::from(bits & REASSOCIATE != 0),
        _ => Flags::FAST.bits().into(),
    };
    Flags::from_bits_retain(flags as u16)
}

#[inline(always)]
fn flag_if(bits: u64, position: u32, flag: Flags) -> Flags {
    if bits >> position & 1 == 1 { flag } else { Flags::empty() }
}

#[inline(always)]
pub fn binary(types: &Types, ty: Type, code: u64, bits: u64) -> Result<(BinaryOp, Flags)> {
    use BinaryOp::*;
    const NONE: Flags = Flags::empty();
    /// Each operator on integers, the meanings of its two flag bits, and its float counterpart.
    const OPERATORS: &[(BinaryOp, [Flags; 2], Option<BinaryOp>)] = &[
        (Add, [Flags::NUW, Flags::NSW], Some(FAdd)),
        (Sub, [Flags::NUW, Flags::NSW], Some(FSub)),
        (Mul, [Flags::NUW, Flags::NSW], Some(FMul)),
        (UDiv, [Flags::EXACT, NONE], None),
        (SDiv, [Flags::EXACT, NONE], Some(FDiv)),
        (URem, [NONE, NONE], None),
        (SRem, [NONE, NONE], Some(FRem)),
        (Shl, [Flags::NUW, Flags::NSW], None),
        (LShr, [Flags::EXACT, NONE], None),
        (AShr, [Flags::EXACT, NONE], None),
        (And, [NONE, NONE], None),
        (Or, [Flags::DISJOINT, NONE], None),
        (Xor, [NONE, NONE], None),
    ];
    Ok(match known(OPERATORS, code, "binary operator")? {
        (.., Some(op)) if is_float(types, ty) => (op, fast_math(bits)),
        (op, [first, second], _) => (op, flag_if(bits, 0, first) | flag_if(bits, 1, second)),
    })
}

pub fn unary(code: u64) -> Result<()> {
    known(&[()], code, "unary operator")
}

#[inline(always)]
pub fn cast(code: u64, bits: u64) -> Result<(CastOp, Flags)> {
    use CastOp::*;
    const CASTS: &[CastOp] = &[
        Trunc,
        ZExt,
        SExt,
        FpToUi,
        FpToSi,
        UiToFp,
        SiToFp,
        FpTrunc,
        FpExt,
        PtrToInt,
        IntToPtr,
        Bitcast,
        AddrSpaceCast,
        PtrToAddr,
    ];
    let op = known(CASTS, code, "cast")?;
    let flags = match op {
        _ if bits == 0 => Flags::empty(),
        Trunc => flag_if(bits, 0, Flags::NUW) | flag_if(bits, 1, Flags::NSW),
        ZExt => flag_if(bits, 0, Flags::NNEG),
        UiToFp => flag_if(bits, 0, Flags::NNEG) | fast_math(bits >> 1),
        SiToFp | FpTrunc | FpExt => fast_math(bits),
        _ => Flags::empty(),
    };
    Ok((op, flags))
}

pub enum Predicate {
    Int(IntPredicate),
    Float(FloatPredicate),
}

#[inline(always)]
pub fn predicate(code: u64, bits: u64) -> Result<(Predicate, Flags)> {
    const INTEGER: &[IntPredicate] = {
        use IntPredicate::*;
        &[Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle]
    };
    const FLOAT: &[FloatPredicate] = {
        use FloatPredicate::*;
        &[False, Oeq, Ogt, Oge, Olt, Ole, One, Ord, Uno, Ueq, Ugt, Uge, Ult, Ule, Une, True]
    };
    Ok(match INTEGER.get(code.wrapping_sub(32) as usize) {
        Some(&predicate) => (Predicate::Int(predicate), flag_if(bits, 0, Flags::SAMESIGN)),
        None => (Predicate::Float(known(FLOAT, code, "predicate")?), fast_math(bits)),
    })
}

#[inline(always)]
pub fn gep_flags(bits: u64) -> Flags {
    let signed = if bits & 1 == 1 { Flags::INBOUNDS } else { flag_if(bits, 1, Flags::NUSW) };
    signed | flag_if(bits, 2, Flags::NUW)
}

/// The operator, and whether it works lane by lane.
pub fn atomic(code: u64) -> Result<(AtomicOp, bool)> {
    use AtomicOp::*;
    const ELEMENTWISE: u64 = 1 << 5;
    const OPERATORS: &[AtomicOp] = &[
        Xchg,
        Add,
        Sub,
        And,
        Nand,
        Or,
        Xor,
        Max,
        Min,
        UMax,
        UMin,
        FAdd,
        FSub,
        FMax,
        FMin,
        UIncWrap,
        UDecWrap,
        USubCond,
        USubSat,
        FMaximum,
        FMinimum,
        FMaximumNum,
        FMinimumNum,
    ];
    Ok((known(OPERATORS, code & !ELEMENTWISE, "atomic operator")?, code & ELEMENTWISE != 0))
}

pub fn ordering(code: u64) -> Result<Ordering> {
    use Ordering::*;
    const ORDERINGS: &[Ordering] = &[
        NotAtomic,
        Unordered,
        Monotonic,
        Acquire,
        Release,
        AcquireRelease,
        SequentiallyConsistent,
    ];
    entry(ORDERINGS, code, "atomic ordering").copied()
}

/// An alignment is stored as its logarithm plus one, or as zero if there is none.
#[inline(always)]
pub fn align(stored: u64) -> Result<Align> {
    match stored {
        0 => Ok(Align::UNSPECIFIED),
        1..=33 => Ok(Align::of(1 << (stored - 1))),
        _ => Err(malformed("an alignment is above 4 GiB")),
    }
}
