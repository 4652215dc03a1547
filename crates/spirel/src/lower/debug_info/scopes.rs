//! Units, functions, blocks, and the calls at which functions were inlined.

use spirel_ir::metadata::{DebugNode, DiKind, Key, dwarf};
use spirel_ir::{Location, Md};
use spirel_spv::{DebugInfoFlags as Flag, Id, ShaderDebugInfo as Record, SourceLanguage};

use super::records::{Field, flags, number};
use super::types::MAX_DECLARATION_DEPTH;
use super::{Describer, Entry};
use crate::DebugInfo;
use crate::fault::Result;

const RECORDS_VERSION: u32 = 0x1_0000;
const DEFAULT_DWARF_VERSION: u64 = 4;

impl Describer<'_, '_> {
    /// The scope that holds `node`. One that is still being written gives way to the unit.
    pub(super) fn parent(&mut self, node: DebugNode, depth: u32) -> Result<Id> {
        let scope = node.node(Key::Scope);
        match self.module.metadata.debug(scope) {
            Some(composite)
                if composite.kind == DiKind::CompositeType && depth < MAX_DECLARATION_DEPTH =>
            {
                self.declare_composite(scope, composite, depth + 1)
            }
            _ => Ok(self
                .catalog
                .scope(scope)
                .or(self.catalog.scope(node.node(Key::Unit)))
                .unwrap_or(self.catalog.unit)
                .0),
        }
    }

    fn dwarf_version(&self) -> u32 {
        let metadata = &self.module.metadata;
        let stated =
            metadata.named("llvm.module.flags").unwrap_or_default().iter().find_map(|&flag| {
                match *metadata.operands(flag) {
                    [_, name, version] if metadata.string(name) == Some(b"Dwarf Version") => {
                        self.module.metadata_bits(version)
                    }
                    _ => None,
                }
            });
        stated.unwrap_or(DEFAULT_DWARF_VERSION) as u32
    }

    pub(super) fn write_unit(&mut self, node: DebugNode) -> Result<Entry> {
        let name = dwarf::Vocabulary::Language.keyword(node.int(Key::Language)).unwrap_or_default();
        let language = match name.trim_start_matches("DW_LANG_") {
            "OpenCL" => SourceLanguage::OpenCL_C,
            "HLSL" => SourceLanguage::HLSL,
            name if name.starts_with("C_plus_plus")
                || matches!(name, "HIP" | "SYCL" | "CPP_for_OpenCL") =>
            {
                SourceLanguage::CPP_for_OpenCL
            }
            _ => SourceLanguage::Unknown,
        };
        let source = self.source(node)?;
        let mut fields = vec![
            Field::Number(RECORDS_VERSION),
            Field::Number(self.dwarf_version()),
            source.into(),
            Field::Number(language.0),
        ];
        if self.catalog.writer.form == DebugInfo::NonSemantic200 {
            fields.push(self.text(node, Key::Producer));
        }
        Ok(Entry::Scope(self.record(Record::DebugCompilationUnit, &fields)?, source))
    }

    pub(super) fn write_function(&mut self, md: Md, node: DebugNode) -> Result<Entry> {
        let ty = match self.catalog.entries[node.node(Key::Type)] {
            Some(Entry::FunctionType(ty)) => ty,
            _ => self.write_function_type(
                node.child(Key::Type).map_or(&[], |ty| ty.list(Key::Types)),
                1,
            )?,
        };
        let has = |flag| node.int(Key::SpFlags) & flag != 0;
        let more = [
            (true, Flag::FlagIsDefinition),
            (has(dwarf::DISPFlagLocalToUnit), Flag::FlagIsLocal),
            (has(dwarf::DISPFlagOptimized), Flag::FlagIsOptimized),
        ];
        let mut fields = vec![self.text(node, Key::Name), ty.into()];
        fields.extend(self.position(node, 0)?);
        fields.extend([
            self.text(node, Key::LinkageName),
            flags(node, &more),
            number(node, Key::ScopeLine),
        ]);
        if !self.catalog.writer.is_non_semantic() {
            let function = self
                .catalog
                .functions
                .get(&md)
                .map(|&function| self.out.context.symbol(function).id);
            fields.push(function.unwrap_or(self.catalog.writer.none).into());
        }
        Ok(Entry::Scope(self.record(Record::DebugFunction, &fields)?, self.source(node)?))
    }

    /// A block with a name is a namespace.
    pub(super) fn write_block(&mut self, node: DebugNode) -> Result<Entry> {
        let mut fields = self.position(node, 0)?.to_vec();
        if node.kind != DiKind::LexicalBlock {
            fields.push(self.text(node, Key::Name));
        }
        Ok(Entry::Scope(self.record(Record::DebugLexicalBlock, &fields)?, self.source(node)?))
    }

    pub(super) fn write_inlined_at(&mut self, md: Md, node: DebugNode) -> Result<Entry> {
        // This set's consumers crash without a column here, and the validator refuses one.
        if self.catalog.writer.form == DebugInfo::NonSemantic200 {
            let [line, column] = [Key::Line, Key::Column].map(|key| node.int(key) as u32);
            let call = Location {
                line,
                column,
                scope: node.node(Key::Scope),
                inlined_at: node.node(Key::InlinedAt),
            };
            let outermost = self.catalog.call_standing_for(call).unwrap_or(call);
            self.catalog.calls.insert(md, outermost);
            return Ok(Entry::Nothing);
        }
        let Some((scope, _)) = self.catalog.scope(node.node(Key::Scope)) else {
            return Ok(Entry::Nothing);
        };
        let mut fields = vec![number(node, Key::Line), scope.into()];
        fields.extend(self.catalog.inlined_at(node.node(Key::InlinedAt)).map(Field::from));
        self.record(Record::DebugInlinedAt, &fields).map(Entry::InlinedAt)
    }
}
