//! Attributes of functions, parameters, results and calls.

use cranelift_entity::entity_impl;

use crate::*;

keywords! {
    /// The attributes of the newest LLVM. The readers upgrade older spellings, and pass over unknown ones.
    AttrKind {
        // With an integer, encoded as the newest bitcode has it (`align` and `alignstack` in bytes).
        Align = "align", AlignStack = "alignstack", AllocKind = "allockind", AllocSize = "allocsize",
        Captures = "captures", DeadOnReturn = "dead_on_return", DenormalFpEnv = "denormal_fpenv",
        Dereferenceable = "dereferenceable", DereferenceableOrNull = "dereferenceable_or_null",
        Memory = "memory", NoFpClass = "nofpclass", UwTable = "uwtable", VScaleRange = "vscale_range",
        // With a type.
        ByRef = "byref", ByVal = "byval", ElementType = "elementtype", InAlloca = "inalloca",
        Preallocated = "preallocated", StructRet = "sret",
        // Alone.
        AllocAlign = "allocalign", AllocPtr = "allocptr", AlwaysInline = "alwaysinline",
        Builtin = "builtin", Cold = "cold", Convergent = "convergent",
        CoroElideSafe = "coro_elide_safe", CoroOnlyDestroyWhenComplete = "coro_only_destroy_when_complete",
        DeadOnUnwind = "dead_on_unwind", DisableSanitizerInstrumentation = "disable_sanitizer_instrumentation",
        Flatten = "flatten", FnRetThunkExtern = "fn_ret_thunk_extern", Hot = "hot",
        HybridPatchable = "hybrid_patchable", ImmArg = "immarg", InlineHint = "inlinehint",
        InReg = "inreg", JumpTable = "jumptable", MinSize = "minsize", MustProgress = "mustprogress",
        Naked = "naked", Nest = "nest", NoAlias = "noalias", NoBuiltin = "nobuiltin",
        NoCallback = "nocallback", NoCfCheck = "nocf_check",
        NoCreateUndefOrPoison = "nocreateundeforpoison", NoDivergenceSource = "nodivergencesource",
        NoDuplicate = "noduplicate", NoExt = "noext", NoFree = "nofree",
        NoImplicitFloat = "noimplicitfloat", NoInline = "noinline", NoIpa = "noipa", NoMerge = "nomerge",
        NonLazyBind = "nonlazybind", NonNull = "nonnull", NoOutline = "nooutline",
        NoProfile = "noprofile", NoRecurse = "norecurse", NoRedZone = "noredzone",
        NoReturn = "noreturn", NoSanitizeBounds = "nosanitize_bounds",
        NoSanitizeCoverage = "nosanitize_coverage", NoSync = "nosync", NoUndef = "noundef",
        NoUnwind = "nounwind", NullPointerIsValid = "null_pointer_is_valid", OptDebug = "optdebug",
        OptForFuzzing = "optforfuzzing", OptNone = "optnone", OptSize = "optsize",
        PresplitCoroutine = "presplitcoroutine", ReadNone = "readnone", ReadOnly = "readonly",
        Returned = "returned", ReturnsTwice = "returns_twice", SafeStack = "safestack",
        SanitizeAddress = "sanitize_address", SanitizeAllocToken = "sanitize_alloc_token",
        SanitizeHwAddress = "sanitize_hwaddress", SanitizeMemory = "sanitize_memory",
        SanitizeMemTag = "sanitize_memtag", SanitizeNumericalStability = "sanitize_numerical_stability",
        SanitizeRealtime = "sanitize_realtime", SanitizeRealtimeBlocking = "sanitize_realtime_blocking",
        SanitizeThread = "sanitize_thread", SanitizeType = "sanitize_type",
        ShadowCallStack = "shadowcallstack", SignExt = "signext", SkipProfile = "skipprofile",
        Speculatable = "speculatable", SpeculativeLoadHardening = "speculative_load_hardening",
        Ssp = "ssp", SspReq = "sspreq", SspStrong = "sspstrong", StrictFp = "strictfp",
        SwiftAsync = "swiftasync", SwiftError = "swifterror", SwiftSelf = "swiftself",
        WillReturn = "willreturn", Writable = "writable", WriteOnly = "writeonly", ZeroExt = "zeroext",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Attribute {
    Flag(AttrKind),
    Int(AttrKind, u64),
    Type(AttrKind, Type),
    /// `range(ty low, high)`, as two integer constants.
    Range(Const, Const),
    /// `initializes((low, high), ...)`
    Initializes(Box<[(i64, i64)]>),
    String {
        key: Name,
        value: Name,
    },
}

impl Attribute {
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Flag(a), Self::Flag(b))
            | (Self::Int(a, _), Self::Int(b, _))
            | (Self::Type(a, _), Self::Type(b, _)) => a == b,
            (Self::String { key: a, .. }, Self::String { key: b, .. }) => a == b,
            (Self::Range(..), Self::Range(..)) | (Self::Initializes(_), Self::Initializes(_)) => {
                true
            }
            _ => false,
        }
    }

    /// Whether its kind takes such an operand. Only bitcode can give it another.
    pub fn is_well_formed(&self) -> bool {
        use AttrKind::*;
        let (kind, int, has_type) = match *self {
            Self::Flag(kind) => (kind, None, false),
            Self::Int(kind, value) => (kind, Some(value), false),
            Self::Type(kind, _) => (kind, None, true),
            _ => return true,
        };
        // Each of the four components that can be captured implies a weaker one.
        let is_captured = |bits: u64| bits < 1 << 8 && bits >> 1 & 0x55 & !bits == 0;
        match kind {
            Align | AlignStack => int.is_some_and(|bytes| crate::Align::of(bytes).bytes() == int),
            Captures => int.is_some_and(is_captured),
            DenormalFpEnv => matches!(int, Some(..=0xff)),
            NoFpClass => matches!(int, Some(1..=0x3ff)),
            UwTable => matches!(int, Some(1 | 2)),
            AllocKind
            | AllocSize
            | DeadOnReturn
            | Dereferenceable
            | DereferenceableOrNull
            | Memory
            | VScaleRange => int.is_some(),
            ByRef | ByVal | ElementType | InAlloca | Preallocated | StructRet => has_type,
            _ => int.is_none() && !has_type,
        }
    }
}

/// The attributes of one place. `module.attributes[set]` is their [`AttrSetData`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct AttrSet(u32);
entity_impl!(AttrSet, "attrs");

/// The attributes of a whole function or call. `module.attributes[list]` is their [`AttrListData`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct AttrList(u32);
entity_impl!(AttrList, "attrlist");

impl AttrSet {
    pub const EMPTY: Self = Self(0);
}

impl AttrList {
    pub const EMPTY: Self = Self(0);
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct AttrSetData(pub Box<[Attribute]>);

impl AttrSetData {
    fn find(&self, wanted: AttrKind) -> Option<&Attribute> {
        self.0.iter().find(|attribute| {
            use Attribute::{Flag, Int, Type};
            matches!(attribute, Flag(kind) | Int(kind, _) | Type(kind, _) if *kind == wanted)
        })
    }

    pub fn has(&self, kind: AttrKind) -> bool {
        self.find(kind).is_some()
    }

    pub fn int(&self, kind: AttrKind) -> Option<u64> {
        match self.find(kind)? {
            Attribute::Int(_, value) => Some(*value),
            _ => None,
        }
    }

    pub fn ty(&self, kind: AttrKind) -> Option<Type> {
        match self.find(kind)? {
            Attribute::Type(_, ty) => Some(*ty),
            _ => None,
        }
    }

    pub fn string(&self, wanted: &str) -> Option<&[u8]> {
        self.0.iter().find_map(|attribute| match attribute {
            Attribute::String { key, value } if key == wanted => Some(&value[..]),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct AttrListData {
    pub function: AttrSet,
    pub result: AttrSet,
    /// May be shorter than the parameters.
    pub params: Box<[AttrSet]>,
}

/// Every set and list of attributes in a module. Neither is interned.
pub struct Attributes {
    sets: Table<AttrSet, AttrSetData>,
    lists: Table<AttrList, AttrListData>,
}

impl Default for Attributes {
    fn default() -> Self {
        let attributes = Self { sets: Table::default(), lists: Table::default() };
        attributes.add_set(Vec::new());
        attributes.add_list(AttrListData::default());
        attributes
    }
}

impl Attributes {
    /// Of several attributes of one kind or key, the last counts.
    pub fn add_set(&self, mut attributes: Vec<Attribute>) -> AttrSet {
        for index in (0..attributes.len()).rev() {
            if attributes[index + 1..].iter().any(|later| later.is_like(&attributes[index])) {
                attributes.remove(index);
            }
        }
        self.sets.push(AttrSetData(attributes.into()))
    }

    pub fn add_list(&self, list: AttrListData) -> AttrList {
        self.lists.push(list)
    }

    pub(crate) fn settle(&mut self) {
        self.sets.settle();
        self.lists.settle();
    }

    pub fn sets(&self) -> impl Iterator<Item = AttrSet> + use<> {
        self.sets.keys()
    }

    /// Changes the set in every list that has it.
    pub fn set_mut(&mut self, set: AttrSet) -> &mut AttrSetData {
        &mut self.sets[set]
    }

    pub fn of_function(&self, list: AttrList) -> &AttrSetData {
        &self[self[list].function]
    }

    pub fn of_result(&self, list: AttrList) -> &AttrSetData {
        &self[self[list].result]
    }

    pub fn of_param(&self, list: AttrList, index: usize) -> &AttrSetData {
        &self[self[list].params.get(index).copied().unwrap_or_default()]
    }
}

impl std::ops::Index<AttrSet> for Attributes {
    type Output = AttrSetData;

    fn index(&self, set: AttrSet) -> &AttrSetData {
        &self.sets[set]
    }
}

impl std::ops::Index<AttrList> for Attributes {
    type Output = AttrListData;

    fn index(&self, list: AttrList) -> &AttrListData {
        &self.lists[list]
    }
}
