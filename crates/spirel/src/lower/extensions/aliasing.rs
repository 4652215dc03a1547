//! `!alias.scope` and `!noalias`, for SPV_INTEL_memory_access_aliasing.

use foldhash::HashMap;
use spirel_ir::{Inst, Md, MdKind, Program};
use spirel_spv::{Decoration, Extension, Id, MemoryAccess, ModuleBuilder, Op, Origin, Word};

use crate::lower::emitter::Words;
use crate::lower::function::Lowering;
use crate::target::Target;

/// How a list of scopes is attached in LLVM, to a load or store, and to anything else.
const USES: [(&str, MemoryAccess, Decoration); 2] = [
    ("alias.scope", MemoryAccess::AliasScopeINTELMask, Decoration::AliasScopeINTEL),
    ("noalias", MemoryAccess::NoAliasINTELMask, Decoration::NoAliasINTEL),
];

/// The declaration of each list of scopes. Scopes and domains differ by identity alone, so they
/// cannot be interned by their words, and are declared before any job starts.
#[derive(Default)]
pub struct AliasScopes {
    kinds: [Option<MdKind>; 2],
    lists: HashMap<Md, Id>,
}

impl AliasScopes {
    pub fn declare(program: &Program, target: &Target, builder: &ModuleBuilder) -> Self {
        if target.is_shader || !target.has(Extension::INTEL_memory_access_aliasing) {
            return Self::default();
        }
        let metadata = &program.module.metadata;
        let kinds = USES.map(|(name, ..)| metadata.kind(name));
        let mut declared = HashMap::default();
        let mut declare = |node: Md, op: Op, operands: &[Word]| {
            *declared.entry((node, op)).or_insert_with(|| {
                let id = builder.reserve();
                builder.define(id, op, None, operands, Origin::default());
                id
            })
        };
        let mut lists = HashMap::default();
        for &(_, kind, list) in program.bodies.iter().flat_map(|body| &body.attachments) {
            if !kinds.contains(&Some(kind)) || lists.contains_key(&list) {
                continue;
            }
            let scope = |&scope: &Md| {
                let domain =
                    declare(*metadata.operands(scope).get(1)?, Op::AliasDomainDeclINTEL, &[]);
                Some(Word::from(declare(scope, Op::AliasScopeDeclINTEL, &[domain.into()])))
            };
            let scopes: Option<Words> = metadata.operands(list).iter().map(scope).collect();
            if let Some(scopes) = scopes.filter(|scopes| !scopes.is_empty()) {
                lists.insert(list, declare(list, Op::AliasScopeListDeclINTEL, &scopes));
            }
        }
        Self { kinds, lists }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.lists.is_empty()
    }

    /// What an attachment is in SPIR-V, if it is a list of scopes.
    pub fn attached(&self, kind: MdKind, list: Md) -> Option<(MemoryAccess, Decoration, Id)> {
        let (_, access, decoration) = USES[self.kinds.iter().position(|&own| own == Some(kind))?];
        Some((access, decoration, *self.lists.get(&list)?))
    }
}

impl Lowering<'_, '_> {
    /// `operands`, then the memory operands of the load or store `inst`, with its scopes.
    pub(in crate::lower) fn with_scopes(
        &self,
        inst: Inst,
        operands: &[Word],
        mask: MemoryAccess,
        align: u32,
    ) -> Words {
        let scopes = &self.out.context.alias_scopes;
        let attached = self.body.attachments_of(inst);
        let mut lists: Vec<_> =
            attached.filter_map(|(kind, list)| scopes.attached(kind, list)).collect();
        lists.sort_by_key(|&(bit, ..)| bit);
        lists.dedup_by_key(|&mut (bit, ..)| bit);
        let mut operands = Words::from_slice(operands);
        operands.push(lists.iter().fold(mask, |mask, &(bit, ..)| mask | bit).into());
        operands.push(align.into());
        operands.extend(lists.iter().map(|&(.., list)| list.into()));
        operands
    }
}
