//! The target-independent intrinsics that have a meaning of their own here, with their signatures.
//!
//! A call to one is an [`Op::Intrinsic`](crate::Op::Intrinsic), and needs no declaration. Any
//! other `llvm.*` name stays an ordinary call.

use crate::{Type, TypeKind, Types};

/// A place in a signature. The first use of a variable binds it, and later uses must agree; the
/// variables, in that order, make up the suffix of the intrinsic's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Variables over integers and vectors of them.
    I,
    J,
    /// Variables over floats and vectors of them.
    F,
    G,
    /// Variables over pointers and vectors of them.
    P,
    Q,
    /// Variables over vectors.
    V,
    W,
    X,
    /// A variable over all types.
    T,
    /// `i1`, in the shape of the first variable.
    Mask,
    /// The scalar of the first variable.
    Lane,
    I1,
    I8,
    I32,
    I64,
    Ptr,
    Token,
    Metadata,
    /// Any further arguments.
    Rest,
}

impl Slot {
    pub(crate) const VARIABLE_COUNT: usize = Self::T as usize + 1;

    /// The number of a variable.
    pub(crate) const fn variable(self) -> Option<usize> {
        if (self as usize) < Self::VARIABLE_COUNT { Some(self as usize) } else { None }
    }
}

macro_rules! intrinsics {
    ($($variant:ident = $name:literal ($($param:ident),*) $(-> $($result:ident),+)?;)*) => {
        keywords! {
            /// The keyword is the name without `llvm.` and without a type suffix.
            Intrinsic { $($variant = $name,)* }
        }

        impl Intrinsic {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub const fn params(self) -> &'static [Slot] {
                match self { $(Self::$variant => &[$(Slot::$param),*],)* }
            }

            /// None for `void`, and several for a struct.
            pub const fn results(self) -> &'static [Slot] {
                match self { $(Self::$variant => &[$($(Slot::$result),+)?],)* }
            }
        }
    };
}

intrinsics! {
    Abs = "abs" (I, I1) -> I;
    SMax = "smax" (I, I) -> I;
    SMin = "smin" (I, I) -> I;
    UMax = "umax" (I, I) -> I;
    UMin = "umin" (I, I) -> I;
    SCmp = "scmp" (J, J) -> I;
    UCmp = "ucmp" (J, J) -> I;
    BitReverse = "bitreverse" (I) -> I;
    BSwap = "bswap" (I) -> I;
    CtPop = "ctpop" (I) -> I;
    Ctlz = "ctlz" (I, I1) -> I;
    Cttz = "cttz" (I, I1) -> I;
    FShl = "fshl" (I, I, I) -> I;
    FShr = "fshr" (I, I, I) -> I;
    ClMul = "clmul" (I, I) -> I;
    PDep = "pdep" (I, I) -> I;
    PExt = "pext" (I, I) -> I;
    MaskedSDiv = "masked.sdiv" (I, I, Mask) -> I;
    MaskedUDiv = "masked.udiv" (I, I, Mask) -> I;
    MaskedSRem = "masked.srem" (I, I, Mask) -> I;
    MaskedURem = "masked.urem" (I, I, Mask) -> I;

    SAddWithOverflow = "sadd.with.overflow" (I, I) -> I, Mask;
    UAddWithOverflow = "uadd.with.overflow" (I, I) -> I, Mask;
    SSubWithOverflow = "ssub.with.overflow" (I, I) -> I, Mask;
    USubWithOverflow = "usub.with.overflow" (I, I) -> I, Mask;
    SMulWithOverflow = "smul.with.overflow" (I, I) -> I, Mask;
    UMulWithOverflow = "umul.with.overflow" (I, I) -> I, Mask;
    SAddSat = "sadd.sat" (I, I) -> I;
    UAddSat = "uadd.sat" (I, I) -> I;
    SSubSat = "ssub.sat" (I, I) -> I;
    USubSat = "usub.sat" (I, I) -> I;
    SShlSat = "sshl.sat" (I, I) -> I;
    UShlSat = "ushl.sat" (I, I) -> I;
    SMulFix = "smul.fix" (I, I, I32) -> I;
    UMulFix = "umul.fix" (I, I, I32) -> I;
    SMulFixSat = "smul.fix.sat" (I, I, I32) -> I;
    UMulFixSat = "umul.fix.sat" (I, I, I32) -> I;
    SDivFix = "sdiv.fix" (I, I, I32) -> I;
    UDivFix = "udiv.fix" (I, I, I32) -> I;
    SDivFixSat = "sdiv.fix.sat" (I, I, I32) -> I;
    UDivFixSat = "udiv.fix.sat" (I, I, I32) -> I;

    Sqrt = "sqrt" (F) -> F;
    Sin = "sin" (F) -> F;
    Cos = "cos" (F) -> F;
    Tan = "tan" (F) -> F;
    ASin = "asin" (F) -> F;
    ACos = "acos" (F) -> F;
    ATan = "atan" (F) -> F;
    ATan2 = "atan2" (F, F) -> F;
    Sinh = "sinh" (F) -> F;
    Cosh = "cosh" (F) -> F;
    Tanh = "tanh" (F) -> F;
    SinCos = "sincos" (F) -> F, F;
    SinCosPi = "sincospi" (F) -> F, F;
    Exp = "exp" (F) -> F;
    Exp2 = "exp2" (F) -> F;
    Exp10 = "exp10" (F) -> F;
    Log = "log" (F) -> F;
    Log2 = "log2" (F) -> F;
    Log10 = "log10" (F) -> F;
    Pow = "pow" (F, F) -> F;
    PowI = "powi" (F, I) -> F;
    Ldexp = "ldexp" (F, I) -> F;
    Frexp = "frexp" (F) -> F, I;
    Modf = "modf" (F) -> F, F;
    Fma = "fma" (F, F, F) -> F;
    FMulAdd = "fmuladd" (F, F, F) -> F;
    FAbs = "fabs" (F) -> F;
    CopySign = "copysign" (F, F) -> F;
    MinNum = "minnum" (F, F) -> F;
    MaxNum = "maxnum" (F, F) -> F;
    Minimum = "minimum" (F, F) -> F;
    Maximum = "maximum" (F, F) -> F;
    MinimumNum = "minimumnum" (F, F) -> F;
    MaximumNum = "maximumnum" (F, F) -> F;
    Floor = "floor" (F) -> F;
    Ceil = "ceil" (F) -> F;
    Trunc = "trunc" (F) -> F;
    Rint = "rint" (F) -> F;
    NearbyInt = "nearbyint" (F) -> F;
    Round = "round" (F) -> F;
    RoundEven = "roundeven" (F) -> F;
    LRound = "lround" (F) -> I;
    LLRound = "llround" (F) -> I;
    LRint = "lrint" (F) -> I;
    LLRint = "llrint" (F) -> I;
    FpToSiSat = "fptosi.sat" (F) -> I;
    FpToUiSat = "fptoui.sat" (F) -> I;
    FpTruncRound = "fptrunc.round" (G, Metadata) -> F;
    Canonicalize = "canonicalize" (F) -> F;
    IsFpClass = "is.fpclass" (F, I32) -> Mask;
    ArithmeticFence = "arithmetic.fence" (F) -> F;
    GetRounding = "get.rounding" () -> I32;

    ReduceAdd = "vector.reduce.add" (I) -> Lane;
    ReduceMul = "vector.reduce.mul" (I) -> Lane;
    ReduceAnd = "vector.reduce.and" (I) -> Lane;
    ReduceOr = "vector.reduce.or" (I) -> Lane;
    ReduceXor = "vector.reduce.xor" (I) -> Lane;
    ReduceSMax = "vector.reduce.smax" (I) -> Lane;
    ReduceSMin = "vector.reduce.smin" (I) -> Lane;
    ReduceUMax = "vector.reduce.umax" (I) -> Lane;
    ReduceUMin = "vector.reduce.umin" (I) -> Lane;
    ReduceFAdd = "vector.reduce.fadd" (Lane, F) -> Lane;
    ReduceFMul = "vector.reduce.fmul" (Lane, F) -> Lane;
    ReduceFMax = "vector.reduce.fmax" (F) -> Lane;
    ReduceFMin = "vector.reduce.fmin" (F) -> Lane;
    ReduceFMaximum = "vector.reduce.fmaximum" (F) -> Lane;
    ReduceFMinimum = "vector.reduce.fminimum" (F) -> Lane;
    PartialReduceAdd = "vector.partial.reduce.add" (V, W) -> V;
    PartialReduceFAdd = "vector.partial.reduce.fadd" (V, W) -> V;
    VectorInsert = "vector.insert" (V, W, I64) -> V;
    VectorExtract = "vector.extract" (W, I64) -> V;
    VectorReverse = "vector.reverse" (V) -> V;
    VectorInterleave2 = "vector.interleave2" (W, W) -> V;
    VectorInterleave3 = "vector.interleave3" (W, W, W) -> V;
    VectorInterleave4 = "vector.interleave4" (W, W, W, W) -> V;
    VectorInterleave5 = "vector.interleave5" (W, W, W, W, W) -> V;
    VectorInterleave6 = "vector.interleave6" (W, W, W, W, W, W) -> V;
    VectorInterleave7 = "vector.interleave7" (W, W, W, W, W, W, W) -> V;
    VectorInterleave8 = "vector.interleave8" (W, W, W, W, W, W, W, W) -> V;
    VectorDeinterleave2 = "vector.deinterleave2" (W) -> V, V;
    VectorDeinterleave3 = "vector.deinterleave3" (W) -> V, V, V;
    VectorDeinterleave4 = "vector.deinterleave4" (W) -> V, V, V, V;
    VectorDeinterleave5 = "vector.deinterleave5" (W) -> V, V, V, V, V;
    VectorDeinterleave6 = "vector.deinterleave6" (W) -> V, V, V, V, V, V;
    VectorDeinterleave7 = "vector.deinterleave7" (W) -> V, V, V, V, V, V, V;
    VectorDeinterleave8 = "vector.deinterleave8" (W) -> V, V, V, V, V, V, V, V;
    VectorSplice = "vector.splice" (V, V, I32) -> V;
    VectorSpliceLeft = "vector.splice.left" (V, V, I32) -> V;
    VectorSpliceRight = "vector.splice.right" (V, V, I32) -> V;
    VectorCompress = "experimental.vector.compress" (V, Mask, V) -> V;
    VectorMatch = "experimental.vector.match" (V, W, Mask) -> Mask;
    ExtractLastActive = "experimental.vector.extract.last.active" (V, Mask, Lane) -> Lane;
    CttzElements = "experimental.cttz.elts" (V, I1) -> I;
    ActiveLaneMask = "get.active.lane.mask" (I, I) -> V;
    VectorLength = "experimental.get.vector.length" (I, I32, I1) -> I32;
    StepVector = "stepvector" () -> I;
    MatrixTranspose = "matrix.transpose" (V, I32, I32) -> V;
    MatrixMultiply = "matrix.multiply" (W, X, I32, I32, I32) -> V;
    MatrixLoad = "matrix.column.major.load" (P, I, I1, I32, I32) -> V;
    MatrixStore = "matrix.column.major.store" (V, P, I, I1, I32, I32);

    MemCpy = "memcpy" (P, Q, I, I1);
    MemCpyInline = "memcpy.inline" (P, Q, I, I1);
    MemMove = "memmove" (P, Q, I, I1);
    MemSet = "memset" (P, I8, I, I1);
    MemSetInline = "memset.inline" (P, I8, I, I1);
    MemSetPattern = "experimental.memset.pattern" (P, T, I, I1);
    MemCpyElements = "memcpy.element.unordered.atomic" (P, Q, I, I32);
    MemMoveElements = "memmove.element.unordered.atomic" (P, Q, I, I32);
    MemSetElements = "memset.element.unordered.atomic" (P, I8, I, I32);
    MaskedLoad = "masked.load" (P, Mask, V) -> V;
    MaskedStore = "masked.store" (V, P, Mask);
    MaskedGather = "masked.gather" (P, Mask, V) -> V;
    MaskedScatter = "masked.scatter" (V, P, Mask);
    MaskedExpandLoad = "masked.expandload" (P, Mask, V) -> V;
    MaskedCompressStore = "masked.compressstore" (V, P, Mask);
    HistogramAdd = "experimental.vector.histogram.add" (P, I, Mask);
    HistogramUAddSat = "experimental.vector.histogram.uadd.sat" (P, I, Mask);
    HistogramUMax = "experimental.vector.histogram.umax" (P, I, Mask);
    HistogramUMin = "experimental.vector.histogram.umin" (P, I, Mask);
    LoadRelative = "load.relative" (Ptr, I) -> Ptr;
    PtrMask = "ptrmask" (P, I) -> P;
    LifetimeStart = "lifetime.start" (P);
    LifetimeEnd = "lifetime.end" (P);
    StackSave = "stacksave" () -> P;
    StackRestore = "stackrestore" (P);
    VaStart = "va_start" (P);
    VaEnd = "va_end" (P);
    VaCopy = "va_copy" (P, P);

    Trap = "trap" ();
    DebugTrap = "debugtrap" ();
    UbsanTrap = "ubsantrap" (I8);
    LoopTrap = "looptrap" ();
    CondLoop = "cond.loop" (I1);
    AllowRuntimeCheck = "allow.runtime.check" (Metadata) -> I1;
    AllowUbsanCheck = "allow.ubsan.check" (I8) -> I1;
    WidenableCondition = "experimental.widenable.condition" () -> I1;
    PseudoProbe = "pseudoprobe" (I64, I64, I32, I64);
    CodeViewAnnotation = "codeview.annotation" (Metadata);
    PcMarker = "pcmarker" (I32);
    RelocNone = "reloc.none" (Metadata);

    Assume = "assume" (I1);
    Expect = "expect" (I, I) -> I;
    ExpectWithProbability = "expect.with.probability" (I, I, Rest) -> I;
    IsConstant = "is.constant" (T) -> I1;
    ObjectSize = "objectsize" (P, I1, I1, I1) -> I;
    Prefetch = "prefetch" (P, I32, I32, I32);
    InvariantStart = "invariant.start" (I64, P) -> Ptr;
    InvariantEnd = "invariant.end" (Ptr, I64, P);
    LaunderInvariantGroup = "launder.invariant.group" (P) -> P;
    StripInvariantGroup = "strip.invariant.group" (P) -> P;
    NoAliasScopeDecl = "experimental.noalias.scope.decl" (Metadata);
    ThreadLocalAddress = "threadlocal.address" (P) -> P;
    SsaCopy = "ssa.copy" (T) -> T;
    DoNothing = "donothing" ();
    SideEffect = "sideeffect" ();
    FakeUse = "fake.use" (Rest);
    Annotation = "annotation" (I, P, P, I32) -> I;
    PtrAnnotation = "ptr.annotation" (P, Q, Q, I32, Rest) -> P;
    VarAnnotation = "var.annotation" (P, Q, Q, I32, Rest);

    ConvergenceEntry = "experimental.convergence.entry" () -> Token;
    ConvergenceLoop = "experimental.convergence.loop" () -> Token;
    ConvergenceAnchor = "experimental.convergence.anchor" () -> Token;
}

impl Intrinsic {
    /// The type that a call has in each slot, results first, as far as both go.
    #[inline]
    pub(crate) fn fill_slots(
        self,
        types: &Types,
        result: Type,
        args: impl Iterator<Item = Type>,
    ) -> impl Iterator<Item = (Slot, Type)> {
        let (only, members): (_, &[Type]) = match self.results() {
            [] => (None, &[]),
            [_] => (Some(result), &[]),
            _ => match &types[result].kind {
                TypeKind::Struct(ty) => (None, &ty.members),
                _ => (None, &[]),
            },
        };
        let results = only.into_iter().chain(members.iter().copied());
        self.results().iter().copied().zip(results).chain(self.params().iter().copied().zip(args))
    }

    /// Whether it only informs the compiler: it does nothing, or gives back its first argument.
    pub const fn is_hint(self) -> bool {
        use Intrinsic::*;
        matches!(
            self,
            DebugTrap
                | LifetimeStart
                | LifetimeEnd
                | Assume
                | Expect
                | ExpectWithProbability
                | ArithmeticFence
                | Prefetch
                | InvariantStart
                | InvariantEnd
                | LaunderInvariantGroup
                | StripInvariantGroup
                | NoAliasScopeDecl
                | ThreadLocalAddress
                | SsaCopy
                | DoNothing
                | SideEffect
                | FakeUse
                | Annotation
                | PtrAnnotation
                | VarAnnotation
                | ConvergenceEntry
                | ConvergenceLoop
                | ConvergenceAnchor
        )
    }

    /// The intrinsic that a symbol names, whatever type suffix it has or lacks.
    pub fn from_symbol(symbol: &[u8]) -> Option<Self> {
        let mut name = str::from_utf8(symbol.strip_prefix(b"llvm.")?).ok()?;
        loop {
            if let Some(intrinsic) = Self::from_keyword(name) {
                return Some(intrinsic);
            }
            name = name.rsplit_once('.')?.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Intrinsic;

    #[test]
    fn the_longest_name_wins() {
        assert_eq!(Intrinsic::from_symbol(b"llvm.smul.fix.sat.i8"), Some(Intrinsic::SMulFixSat));
        assert_eq!(Intrinsic::from_symbol(b"llvm.smul.fix"), Some(Intrinsic::SMulFix));
        assert_eq!(Intrinsic::from_symbol(b"llvm.amdgcn.sin.f32"), None);
    }
}
