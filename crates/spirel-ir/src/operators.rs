//! The small enumerations and flags that qualify an instruction.

keywords! {
    BinaryOp {
        Add = "add", Sub = "sub", Mul = "mul",
        UDiv = "udiv", SDiv = "sdiv", URem = "urem", SRem = "srem",
        Shl = "shl", LShr = "lshr", AShr = "ashr",
        And = "and", Or = "or", Xor = "xor",
        FAdd = "fadd", FSub = "fsub", FMul = "fmul", FDiv = "fdiv", FRem = "frem",
    }
}

impl BinaryOp {
    #[inline]
    pub const fn is_float(self) -> bool {
        matches!(self, Self::FAdd | Self::FSub | Self::FMul | Self::FDiv | Self::FRem)
    }
}

keywords! {
    CastOp {
        Trunc = "trunc", ZExt = "zext", SExt = "sext",
        FpToUi = "fptoui", FpToSi = "fptosi", UiToFp = "uitofp", SiToFp = "sitofp",
        FpTrunc = "fptrunc", FpExt = "fpext",
        PtrToInt = "ptrtoint", PtrToAddr = "ptrtoaddr", IntToPtr = "inttoptr",
        Bitcast = "bitcast", AddrSpaceCast = "addrspacecast",
    }
}

keywords! {
    IntPredicate {
        Eq = "eq", Ne = "ne",
        Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule",
        Sgt = "sgt", Sge = "sge", Slt = "slt", Sle = "sle",
    }
}

impl IntPredicate {
    pub const fn is_signed(self) -> bool {
        matches!(self, Self::Sgt | Self::Sge | Self::Slt | Self::Sle)
    }
}

keywords! {
    FloatPredicate {
        False = "false",
        Oeq = "oeq", Ogt = "ogt", Oge = "oge", Olt = "olt", Ole = "ole", One = "one", Ord = "ord",
        Uno = "uno", Ueq = "ueq", Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule", Une = "une",
        True = "true",
    }
}

keywords! {
    AtomicOp {
        Xchg = "xchg", Add = "add", Sub = "sub", And = "and", Nand = "nand", Or = "or", Xor = "xor",
        Max = "max", Min = "min", UMax = "umax", UMin = "umin",
        FAdd = "fadd", FSub = "fsub", FMax = "fmax", FMin = "fmin",
        UIncWrap = "uinc_wrap", UDecWrap = "udec_wrap", USubCond = "usub_cond", USubSat = "usub_sat",
        FMaximum = "fmaximum", FMinimum = "fminimum",
        FMaximumNum = "fmaximumnum", FMinimumNum = "fminimumnum",
    }
}

keywords! {
    #[derive(Default)]
    Ordering {
        #[default]
        NotAtomic = "",
        Unordered = "unordered",
        Monotonic = "monotonic",
        Acquire = "acquire",
        Release = "release",
        AcquireRelease = "acq_rel",
        SequentiallyConsistent = "seq_cst",
    }
}

keywords! {
    #[derive(Default)]
    TailKind {
        #[default]
        None = "",
        Tail = "tail",
        MustTail = "musttail",
        NoTail = "notail",
    }
}

bitflags::bitflags! {
    /// The promises that an instruction or a constant expression makes about its operands.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        const REASSOC = 1 << 0;
        const NNAN = 1 << 1;
        const NINF = 1 << 2;
        const NSZ = 1 << 3;
        const ARCP = 1 << 4;
        const CONTRACT = 1 << 5;
        const AFN = 1 << 6;
        /// On a `getelementptr` this implies `NUSW`, which is then not set.
        const INBOUNDS = 1 << 7;
        const NUSW = 1 << 8;
        const NUW = 1 << 9;
        const NSW = 1 << 10;
        const EXACT = 1 << 11;
        const DISJOINT = 1 << 12;
        const NNEG = 1 << 13;
        const SAMESIGN = 1 << 14;
    }
}

impl Flags {
    /// All the fast-math flags.
    pub const FAST: Self = Self::from_bits_retain(0x7f);
}

/// A power of two in bytes. Text may leave it out, which means the type's own alignment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Align(u8);

impl Align {
    pub const UNSPECIFIED: Self = Self(0);

    /// The largest alignment that divides `bytes`, up to LLVM's limit of 4 GiB.
    #[inline]
    pub const fn of(bytes: u64) -> Self {
        Self((bytes | 1 << 32).trailing_zeros() as u8 + 1)
    }

    #[inline]
    pub const fn bytes(self) -> Option<u64> {
        if self.0 == 0 { None } else { Some(1 << (self.0 - 1)) }
    }
}

/// An index into [`Module::sync_scopes`](crate::Module::sync_scopes).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SyncScope(pub u8);

impl SyncScope {
    /// No `syncscope` at all; its name is empty.
    pub const SYSTEM: Self = Self(0);
}

/// How an instruction touches memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Access {
    pub align: Align,
    pub volatile: bool,
    pub ordering: Ordering,
    pub scope: SyncScope,
}

impl Access {
    pub fn aligned(bytes: u64) -> Self {
        Self { align: Align::of(bytes), ..Self::default() }
    }

    #[inline]
    pub fn is_atomic(self) -> bool {
        self.ordering != Ordering::NotAtomic
    }
}

/// LLVM's number for a calling convention.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Convention(pub u16);

impl Convention {
    pub const C: Self = Self(0);
    pub const SPIR_FUNC: Self = Self(75);
    pub const SPIR_KERNEL: Self = Self(76);
}
