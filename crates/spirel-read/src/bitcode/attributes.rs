//! Attributes: a group holds those of one place, and a list gathers the groups of a function or call.

use smallvec::SmallVec;
use spirel_ir::*;

use super::codes::attribute as code;
use super::record::{Operands, Record, entry, missing, word};
use super::stream::Stream;
use super::types::TypeTable;
use super::{Allowance, Result, past_limit, require};
use crate::upgrade;

macro_rules! kinds {
    ($($code:literal => $kind:ident,)*) => {
        fn kind(code: u64) -> Option<AttrKind> {
            match code { $($code => Some(AttrKind::$kind),)* _ => None }
        }
    };
}

kinds! {
    1 => Align, 2 => AlwaysInline, 3 => ByVal, 4 => InlineHint, 5 => InReg, 6 => MinSize,
    7 => Naked, 8 => Nest, 9 => NoAlias, 10 => NoBuiltin, 12 => NoDuplicate,
    13 => NoImplicitFloat, 14 => NoInline, 15 => NonLazyBind, 16 => NoRedZone,
    17 => NoReturn, 18 => NoUnwind, 19 => OptSize, 20 => ReadNone, 21 => ReadOnly,
    22 => Returned, 23 => ReturnsTwice, 24 => SignExt, 25 => AlignStack, 26 => Ssp,
    27 => SspReq, 28 => SspStrong, 29 => StructRet, 30 => SanitizeAddress,
    31 => SanitizeThread, 32 => SanitizeMemory, 33 => UwTable, 34 => ZeroExt,
    35 => Builtin, 36 => Cold, 37 => OptNone, 38 => InAlloca, 39 => NonNull,
    40 => JumpTable, 41 => Dereferenceable, 42 => DereferenceableOrNull,
    43 => Convergent, 44 => SafeStack, 46 => SwiftSelf, 47 => SwiftError,
    48 => NoRecurse, 51 => AllocSize, 52 => WriteOnly, 53 => Speculatable,
    54 => StrictFp, 55 => SanitizeHwAddress, 56 => NoCfCheck, 57 => OptForFuzzing,
    58 => ShadowCallStack, 59 => SpeculativeLoadHardening, 60 => ImmArg,
    61 => WillReturn, 62 => NoFree, 63 => NoSync, 64 => SanitizeMemTag,
    65 => Preallocated, 66 => NoMerge, 67 => NullPointerIsValid, 68 => NoUndef,
    69 => ByRef, 70 => MustProgress, 71 => NoCallback, 72 => Hot, 73 => NoProfile,
    74 => VScaleRange, 75 => SwiftAsync, 76 => NoSanitizeCoverage,
    77 => ElementType, 78 => DisableSanitizerInstrumentation,
    79 => NoSanitizeBounds, 80 => AllocAlign, 81 => AllocPtr, 82 => AllocKind,
    83 => PresplitCoroutine, 84 => FnRetThunkExtern, 85 => SkipProfile,
    86 => Memory, 87 => NoFpClass, 88 => OptDebug, 89 => Writable,
    90 => CoroOnlyDestroyWhenComplete, 91 => DeadOnUnwind,
    93 => SanitizeNumericalStability, 95 => HybridPatchable,
    96 => SanitizeRealtime, 97 => SanitizeRealtimeBlocking, 98 => CoroElideSafe,
    99 => NoExt, 100 => NoDivergenceSource, 101 => SanitizeType, 102 => Captures,
    103 => DeadOnReturn, 104 => SanitizeAllocToken, 105 => NoCreateUndefOrPoison,
    106 => DenormalFpEnv, 107 => NoOutline, 108 => Flatten, 109 => NoIpa,
}

const RETIRED: &[(u64, &str)] = &[
    (11, "nocapture"),
    (45, "argmemonly"),
    (49, "inaccessiblememonly"),
    (50, "inaccessiblemem_or_argmemonly"),
];
const RANGE: u64 = 92;
const INITIALIZES: u64 = 94;

/// The number that comes before each attribute and says what operands it has.
mod form {
    pub const FLAG: u64 = 0;
    pub const INTEGER: u64 = 1;
    pub const KEY: u64 = 3;
    pub const KEY_AND_VALUE: u64 = 4;
    pub const TYPE_LEFT_OUT: u64 = 5;
    pub const TYPE: u64 = 6;
    pub const RANGE: u64 = 7;
    pub const RANGE_LIST: u64 = 8;
}

/// Other places are parameters, counted from one.
const FUNCTION: u32 = u32::MAX;
const RESULT: u32 = 0;

pub struct AttributeTable {
    /// Each group's place and contents, by its number.
    groups: Vec<Option<(u32, AttrSet)>>,
    lists: Vec<AttrList>,
}

impl Default for AttributeTable {
    fn default() -> Self {
        Self { groups: Vec::new(), lists: vec![AttrList::EMPTY] }
    }
}

impl AttributeTable {
    #[inline(always)]
    pub fn list(&self, number: u64) -> Result<AttrList> {
        entry(&self.lists, number, "attribute list").copied()
    }

    /// Reads a block of groups, or of lists.
    pub fn read(
        &mut self,
        module: &Module,
        types: &TypeTable,
        allowance: &mut Allowance,
        mut stream: Stream,
        record: &mut Record,
    ) -> Result<()> {
        while let Some(code) = stream.next_record(record)? {
            let mut operands = record.operands();
            if code == code::GROUP {
                let [number, place] = operands.numbers()?;
                let place = word(place)?;
                let set = read_set(module, types, operands, place == FUNCTION)?;
                *allowance.place(&mut self.groups, number)? =
                    Some((place, module.attributes.add_set(set)));
            } else if code == code::LIST {
                self.lists.push(module.attributes.add_list(self.gather(operands, allowance)?));
            }
        }
        Ok(())
    }

    fn gather(&self, groups: Operands, allowance: &mut Allowance) -> Result<AttrListData> {
        let mut list = AttrListData::default();
        let mut params = Vec::with_capacity(groups.0.len());
        for &group in groups.0 {
            match self.groups.get(group as usize).copied().flatten() {
                None => return Err(missing("attribute group", group)),
                Some((FUNCTION, set)) => list.function = set,
                Some((RESULT, set)) => list.result = set,
                Some((place, set)) => *allowance.place(&mut params, u64::from(place - 1))? = set,
            }
        }
        Ok(AttrListData { params: params.into(), ..list })
    }
}

fn read_set(
    module: &Module,
    types: &TypeTable,
    mut operands: Operands,
    of_function: bool,
) -> Result<Vec<Attribute>> {
    let (mut set, mut retired) = (Vec::new(), SmallVec::<[&str; 4]>::new());
    while let Some(&form) = operands.0.split_off_first() {
        set.extend(match form {
            form::FLAG => {
                let code = operands.number()?;
                retired
                    .extend(RETIRED.iter().filter(|(old, _)| *old == code).map(|&(_, word)| word));
                kind(code).map(flag)
            }
            form::INTEGER => {
                let [code, value] = operands.numbers()?;
                kind(code).map(|kind| match kind {
                    AttrKind::Memory => Attribute::Int(kind, upgrade::memory(value)),
                    _ => Attribute::Int(kind, value),
                })
            }
            form::KEY | form::KEY_AND_VALUE => {
                let key = operands.terminated()?.text();
                let value =
                    if form == form::KEY { Name::new() } else { operands.terminated()?.text() };
                Some(Attribute::String { key, value })
            }
            form::TYPE_LEFT_OUT => operands.number().map(|_| None)?,
            form::TYPE => {
                let [code, ty] = operands.numbers()?;
                let ty = types.get(ty)?;
                kind(code).map(|kind| Attribute::Type(kind, ty))
            }
            form::RANGE => {
                let [code, bits] = operands.numbers()?;
                require(
                    (1..=limits::MAX_INT_BITS.into()).contains(&bits),
                    "a range has no possible width",
                )?;
                let ty = module.types.int(bits as u32);
                let [low, high] = operands.range(bits)?.map(|words| module.const_words(ty, &words));
                (code == RANGE).then_some(Attribute::Range(low, high))
            }
            form::RANGE_LIST => {
                let [code, count, bits] = operands.numbers()?;
                let ranges = (0..count).map(|_| operands.offsets(bits)).collect::<Result<_>>()?;
                (code == INITIALIZES).then_some(Attribute::Initializes(ranges))
            }
            // Where an unknown form ends cannot be told, so the rest is passed over with it.
            _ => break,
        });
    }
    require(set.iter().all(Attribute::is_well_formed), "an attribute has an impossible operand")?;
    upgrade::attributes(&mut set, &retired, of_function);
    upgrade::too_many_attributes(&set, of_function)
        .map_or(Ok(set), |message| Err(past_limit(message)))
}

/// An attribute without operands. Two have gained one since they were first written so.
fn flag(kind: AttrKind) -> Attribute {
    match kind {
        AttrKind::UwTable => Attribute::Int(kind, syntax::UNWIND_TABLES_ASYNC),
        AttrKind::DeadOnReturn => Attribute::Int(kind, syntax::DEAD_ON_RETURN_WHOLE),
        _ => Attribute::Flag(kind),
    }
}
