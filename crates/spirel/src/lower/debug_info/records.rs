//! Writes one record, in whichever instruction set is in use. The sets number their common records
//! alike; where OpenCL's has a literal, the non-semantic ones have the id of a constant.

use spirel_ir::Type;
use spirel_ir::metadata::{DebugNode, DiKind, Key, dwarf};
use spirel_spv::{DebugInfoFlags, Id, Op, ShaderDebugInfo as Record, words};

use super::Describer;
use crate::DebugInfo;
use crate::fault::Result;
use crate::lower::emitter::{Emitter, Words};
use crate::lower::operands::as_word;

#[derive(Clone, Copy)]
pub enum Field {
    Id(Id),
    Number(u32),
}

impl From<Id> for Field {
    fn from(id: Id) -> Self {
        Self::Id(id)
    }
}

#[derive(Clone, Copy)]
pub struct Writer {
    pub form: DebugInfo,
    /// `DebugInfoNone`
    pub none: Id,
    set: Id,
    void: Id,
}

impl Writer {
    pub(super) fn new(out: &mut Emitter, form: DebugInfo) -> Result<Self> {
        let name: &[u8] = match form {
            DebugInfo::OpenCl100 => b"OpenCL.DebugInfo.100",
            DebugInfo::NonSemantic200 => b"NonSemantic.Shader.DebugInfo.200",
            _ => b"NonSemantic.Shader.DebugInfo.100",
        };
        let (set, void) = (out.intern_text(Op::ExtInstImport, name), out.type_id(Type::VOID)?);
        Ok(Self {
            form,
            set,
            void,
            none: out.intern(Op::ExtInst, Some(void), &words![set, Record::DebugInfoNone]),
        })
    }

    pub fn is_non_semantic(self) -> bool {
        self.form != DebugInfo::OpenCl100
    }

    #[inline]
    fn operands(self, out: &mut Emitter, record: Record, fields: &[Field]) -> Result<Words> {
        let mut operands = Words::from_slice(&words![self.set, record]);
        for &field in fields {
            operands.push(match field {
                Field::Id(id) => id.into(),
                Field::Number(number) if self.is_non_semantic() => out.word(number)?.into(),
                Field::Number(number) => number.into(),
            });
        }
        Ok(operands)
    }

    /// A record outside functions that is the same whenever its fields are.
    pub fn shared(self, out: &mut Emitter, record: Record, fields: &[Field]) -> Result<Id> {
        let operands = self.operands(out, record, fields)?;
        Ok(out.intern(Op::ExtInst, Some(self.void), &operands))
    }

    /// A record outside functions with an identity of its own.
    fn distinct(self, out: &mut Emitter, record: Record, fields: &[Field]) -> Result<Id> {
        let (operands, builder) = (self.operands(out, record, fields)?, &out.context.builder);
        let id = builder.reserve();
        builder.define(id, Op::ExtInst, Some(self.void), &operands, out.origin);
        Ok(id)
    }

    /// A record among the instructions of a block.
    #[inline]
    pub fn inline(self, out: &mut Emitter, record: Record, fields: &[Field]) -> Result<()> {
        let operands = self.operands(out, record, fields)?;
        out.code.value_iter(Op::ExtInst, self.void, &operands);
        Ok(())
    }
}

/// The path of a `DIFile`.
pub fn path(file: DebugNode) -> Vec<u8> {
    match (file.string(Key::Directory), file.string(Key::Filename)) {
        (_, name @ ([b'/' | b'\\', ..] | [_, b':', ..])) | ([], name) => name.to_vec(),
        (directory, name) => [directory, name].join(&b'/'),
    }
}

const FLAGS: [(u64, DebugInfoFlags); 10] = [
    (dwarf::DIFlagFwdDecl, DebugInfoFlags::FlagFwdDecl),
    (dwarf::DIFlagArtificial, DebugInfoFlags::FlagArtificial),
    (dwarf::DIFlagExplicit, DebugInfoFlags::FlagExplicit),
    (dwarf::DIFlagPrototyped, DebugInfoFlags::FlagPrototyped),
    (dwarf::DIFlagObjectPointer, DebugInfoFlags::FlagObjectPointer),
    (dwarf::DIFlagLValueReference, DebugInfoFlags::FlagLValueReference),
    (dwarf::DIFlagRValueReference, DebugInfoFlags::FlagRValueReference),
    (dwarf::DIFlagEnumClass, DebugInfoFlags::FlagIsEnumClass),
    (dwarf::DIFlagTypePassByValue, DebugInfoFlags::FlagTypePassByValue),
    (dwarf::DIFlagTypePassByReference, DebugInfoFlags::FlagTypePassByReference),
];

/// The flags of `node`, and each of `more` that is paired with true.
pub(super) fn flags(node: DebugNode, more: &[(bool, DebugInfoFlags)]) -> Field {
    let given = node.int(Key::Flags);
    let access = match given & dwarf::DIFlagPublic {
        dwarf::DIFlagPrivate => DebugInfoFlags::FlagIsPrivate,
        dwarf::DIFlagProtected => DebugInfoFlags::FlagIsProtected,
        dwarf::DIFlagPublic => DebugInfoFlags::FlagIsPublic,
        _ => DebugInfoFlags::None,
    };
    let own = FLAGS.iter().map(|&(bit, flag)| (given & bit != 0, flag));
    Field::Number(
        own.chain(more.iter().copied())
            .filter(|&(is_set, _)| is_set)
            .fold(access, |all, (_, flag)| all | flag)
            .0,
    )
}

pub(super) fn number(node: DebugNode, key: Key) -> Field {
    Field::Number(u32::try_from(node.int(key)).unwrap_or(0))
}

impl Describer<'_, '_> {
    pub(super) fn record(&mut self, record: Record, fields: &[Field]) -> Result<Id> {
        self.catalog.writer.distinct(self.out, record, fields)
    }

    pub(super) fn shared(&mut self, record: Record, fields: &[Field]) -> Result<Id> {
        self.catalog.writer.shared(self.out, record, fields)
    }

    pub(super) fn text(&self, node: DebugNode, key: Key) -> Field {
        self.out.intern_text(Op::String, node.string(key)).into()
    }

    /// A size, offset or value, which is a constant in every set.
    pub(super) fn amount(&mut self, node: DebugNode, key: Key) -> Result<Field> {
        let amount = self.module.debug_number(node, key).unwrap_or(0);
        let ty = if as_word(amount).is_some() { Type::I32 } else { Type::I64 };
        Ok(self.out.number(ty, amount.cast_unsigned())?.into())
    }

    pub(super) fn source(&mut self, node: DebugNode) -> Result<Id> {
        let md = node.node(Key::File);
        if let Some(&known) = self.catalog.sources.get(&md) {
            return Ok(known);
        }
        let path = match self.module.metadata.debug(md).filter(|file| file.kind == DiKind::File) {
            Some(file) => path(file),
            None if node.kind == DiKind::CompileUnit => Vec::new(),
            None => return Ok(self.catalog.unit.1),
        };
        let source =
            self.shared(Record::DebugSource, &[self.out.intern_text(Op::String, &path).into()])?;
        self.catalog.sources.insert(md, source);
        Ok(source)
    }

    /// The source, line, column and parent, which most records have in a row. `depth` counts the
    /// declarations being written that wait for this one.
    pub(super) fn position(&mut self, node: DebugNode, depth: u32) -> Result<[Field; 4]> {
        Ok([
            self.source(node)?.into(),
            number(node, Key::Line),
            number(node, Key::Column),
            self.parent(node, depth)?.into(),
        ])
    }
}
