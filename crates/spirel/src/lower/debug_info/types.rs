//! The types of the source program.

use spirel_ir::metadata::{DebugNode, DiKind, Key, dwarf};
use spirel_ir::{Md, Type};
use spirel_spv::{
    Capability, DebugBaseTypeAttributeEncoding as Encoding, DebugCompositeType,
    DebugInfoFlags as Flag,
};
use spirel_spv::{DebugTypeQualifier as Qualifier, Id, ShaderDebugInfo as Record, StorageClass};

use super::records::{Field, flags, number};
use super::{Describer, Entry};
use crate::DebugInfo;
use crate::fault::Result;
use crate::target::space;

/// How far to follow a cycle in search of a composite to break it at.
pub(super) const MAX_DECLARATION_DEPTH: u32 = 8;

/// What fits in one instruction, with room to spare.
const MAX_LISTED: usize = 30_000;

impl Describer<'_, '_> {
    /// The entry for a type. One that is still being written is on a cycle, and is written again
    /// as far as the next composite, which is only declared.
    fn type_entry(&mut self, md: Md, depth: u32) -> Result<Entry> {
        match (self.catalog.entries[md], self.module.metadata.debug(md)) {
            (Some(entry), _) => Ok(entry),
            (None, Some(node)) if depth < MAX_DECLARATION_DEPTH => match node.kind {
                DiKind::DerivedType => self.write_derived(node, depth + 1),
                DiKind::CompositeType if composite_tag(node).is_some() => {
                    self.declare_composite(md, node, depth + 1).map(Entry::Composite)
                }
                _ => Ok(Entry::Nothing),
            },
            _ => Ok(Entry::Nothing),
        }
    }

    /// `DebugInfoNone` stands for `void`, and for what cannot be described.
    pub(super) fn type_field(&mut self, md: Md, depth: u32) -> Result<Field> {
        Ok(match self.type_entry(md, depth)? {
            Entry::Basic(id, _)
            | Entry::FunctionType(id)
            | Entry::Composite(id)
            | Entry::Type(id) => id.into(),
            _ => self.catalog.writer.none.into(),
        })
    }

    pub(super) fn write_basic(&mut self, node: DebugNode) -> Result<Entry> {
        let encoding = match node.int(Key::Encoding) {
            dwarf::DW_ATE_address => Encoding::Address,
            dwarf::DW_ATE_boolean => Encoding::Boolean,
            dwarf::DW_ATE_float => Encoding::Float,
            dwarf::DW_ATE_signed => Encoding::Signed,
            dwarf::DW_ATE_signed_char => Encoding::SignedChar,
            dwarf::DW_ATE_unsigned | dwarf::DW_ATE_UTF => Encoding::Unsigned,
            dwarf::DW_ATE_unsigned_char => Encoding::UnsignedChar,
            _ => Encoding::Unspecified,
        };
        let mut fields = vec![
            self.text(node, Key::Name),
            self.amount(node, Key::Size)?,
            Field::Number(encoding.0),
        ];
        fields.extend(self.catalog.writer.is_non_semantic().then_some(Field::Number(0)));
        self.shared(Record::DebugTypeBasic, &fields).map(|id| Entry::Basic(id, id))
    }

    pub(super) fn write_derived(&mut self, node: DebugNode, depth: u32) -> Result<Entry> {
        let base = node.node(Key::BaseType);
        let qualifier = match node.int(Key::Tag) {
            dwarf::DW_TAG_const_type => Qualifier::ConstType,
            dwarf::DW_TAG_volatile_type => Qualifier::VolatileType,
            dwarf::DW_TAG_restrict_type => Qualifier::RestrictType,
            dwarf::DW_TAG_atomic_type => Qualifier::AtomicType,
            dwarf::DW_TAG_pointer_type => return self.write_pointer(node, Flag::None, depth),
            dwarf::DW_TAG_reference_type => {
                return self.write_pointer(node, Flag::FlagLValueReference, depth);
            }
            dwarf::DW_TAG_rvalue_reference_type => {
                return self.write_pointer(node, Flag::FlagRValueReference, depth);
            }
            dwarf::DW_TAG_member | dwarf::DW_TAG_inheritance => {
                return self.write_member(node, depth);
            }
            dwarf::DW_TAG_typedef => return self.write_typedef(node, depth),
            dwarf::DW_TAG_subrange_type => return self.type_entry(base, depth),
            _ => return Ok(Entry::Nothing),
        };
        let fields = [self.type_field(base, depth)?, Field::Number(qualifier.0)];
        self.shared(Record::DebugTypeQualifier, &fields).map(Entry::Type)
    }

    fn write_pointer(&mut self, node: DebugNode, kind: Flag, depth: u32) -> Result<Entry> {
        let class = match u32::try_from(node.int(Key::DwarfAddressSpace)) {
            Ok(space @ ..=space::GENERIC) => self.out.storage_class(space).ok(),
            _ => None,
        };
        let class = class.unwrap_or(StorageClass::CrossWorkgroup);
        if class == StorageClass::Generic && !self.catalog.writer.is_non_semantic() {
            self.out.context.builder.require(Capability::GenericPointer, self.out.origin);
        }
        let fields = [
            self.type_field(node.node(Key::BaseType), depth)?,
            Field::Number(class.0),
            flags(node, &[(true, kind)]),
        ];
        self.shared(Record::DebugTypePointer, &fields).map(Entry::Type)
    }

    /// Only a basic type can have another name; any other stands for its names itself.
    fn write_typedef(&mut self, node: DebugNode, depth: u32) -> Result<Entry> {
        let base = self.type_entry(node.node(Key::BaseType), depth)?;
        let Entry::Basic(_, basic) = base else { return Ok(base) };
        let mut fields = vec![self.text(node, Key::Name), basic.into()];
        fields.extend(self.position(node, depth)?);
        Ok(Entry::Basic(self.record(Record::DebugTypedef, &fields)?, basic))
    }

    /// A base class is a member without a name: the record for inheritance would refer ahead.
    fn write_member(&mut self, node: DebugNode, depth: u32) -> Result<Entry> {
        let owner = node.child(Key::Scope).filter(|owner| owner.kind == DiKind::CompositeType);
        let is_elsewhere =
            node.int(Key::Flags) & (dwarf::DIFlagStaticMember | dwarf::DIFlagVirtual) != 0;
        let is_non_semantic = self.catalog.writer.is_non_semantic();
        if is_elsewhere || depth > 0 || owner.is_none() && !is_non_semantic {
            return Ok(Entry::Nothing);
        }
        let mut fields =
            vec![self.text(node, Key::Name), self.type_field(node.node(Key::BaseType), 0)?];
        fields.extend([self.source(node)?.into(), number(node, Key::Line), Field::Number(0)]);
        if !is_non_semantic {
            fields.push(self.parent(node, 0)?.into());
        }
        let sized = node
            .child(Key::BaseType)
            .filter(|_| node.int(Key::Tag) == dwarf::DW_TAG_inheritance)
            .unwrap_or(node);
        fields.extend([
            self.amount(node, Key::Offset)?,
            self.amount(sized, Key::Size)?,
            flags(node, &[]),
        ]);
        self.record(Record::DebugTypeMember, &fields).map(Entry::Member)
    }

    pub(super) fn write_composite(&mut self, node: DebugNode) -> Result<Entry> {
        match node.int(Key::Tag) {
            dwarf::DW_TAG_array_type => return self.write_array(node),
            dwarf::DW_TAG_enumeration_type => return self.write_enumeration(node),
            _ => {}
        }
        let mut fields = self.composite_head(node, 0)?;
        fields.extend([self.amount(node, Key::Size)?, flags(node, &[])]);
        for &member in node.list(Key::Elements).iter().take(MAX_LISTED) {
            if let Some(Entry::Member(member)) = self.catalog.entries[member] {
                fields.push(member.into());
            }
        }
        self.record(Record::DebugTypeComposite, &fields).map(Entry::Composite)
    }

    /// The composite without its members.
    pub(super) fn declare_composite(&mut self, md: Md, node: DebugNode, depth: u32) -> Result<Id> {
        if let Some(&known) = self.catalog.declarations.get(&md) {
            return Ok(known);
        }
        let mut fields = self.composite_head(node, depth)?;
        fields.extend([self.amount(node, Key::Size)?, flags(node, &[(true, Flag::FlagFwdDecl)])]);
        let id = self.record(Record::DebugTypeComposite, &fields)?;
        self.catalog.declarations.insert(md, id);
        Ok(id)
    }

    fn composite_head(&mut self, node: DebugNode, depth: u32) -> Result<Vec<Field>> {
        let tag = composite_tag(node).unwrap_or(DebugCompositeType::Structure);
        let mut fields = vec![self.text(node, Key::Name), Field::Number(tag.0)];
        fields.extend(self.position(node, depth)?);
        fields.push(self.text(node, Key::Identifier));
        Ok(fields)
    }

    fn write_array(&mut self, node: DebugNode) -> Result<Entry> {
        let module = self.module;
        let count = |&range: &Md| {
            let range = module.metadata.debug(range)?;
            let from_bounds = || {
                let lower = module.debug_number(range, Key::LowerBound).unwrap_or(0);
                module.debug_number(range, Key::UpperBound)?.checked_sub(lower)?.checked_add(1)
            };
            u32::try_from(module.debug_number(range, Key::Count).or_else(from_bounds)?).ok()
        };
        let counts: Vec<u32> = node
            .list(Key::Elements)
            .iter()
            .take(MAX_LISTED)
            .map(|range| count(range).unwrap_or(0))
            .collect();
        let base = node.node(Key::BaseType);
        if let (Entry::Basic(_, lane), &[lanes @ 1..=4]) = (self.type_entry(base, 0)?, &counts[..])
            && node.int(Key::Flags) & dwarf::DIFlagVector != 0
        {
            return self
                .shared(Record::DebugTypeVector, &[lane.into(), Field::Number(lanes)])
                .map(Entry::Type);
        }

        let mut fields = vec![self.type_field(base, 0)?];
        for count in counts {
            fields.push(match self.catalog.writer.form {
                // Its consumers want a record of a subrange here, which the validator refuses.
                DebugInfo::NonSemantic200 => break,
                // This set cannot say that a count is unknown.
                DebugInfo::OpenCl100 => self.out.word(count.max(1))?.into(),
                _ => self.out.word(count)?.into(),
            });
        }
        self.shared(Record::DebugTypeArray, &fields).map(Entry::Type)
    }

    fn write_enumeration(&mut self, node: DebugNode) -> Result<Entry> {
        let metadata = &self.module.metadata;
        if self.module.debug_number(node, Key::Size).is_none_or(|size| size as u32 == 0) {
            return Ok(Entry::Nothing);
        }
        let mut fields =
            vec![self.text(node, Key::Name), self.type_field(node.node(Key::BaseType), 0)?];
        fields.extend(self.position(node, 0)?);
        fields.extend([self.amount(node, Key::Size)?, flags(node, &[])]);
        for enumerator in
            node.list(Key::Elements).iter().take(MAX_LISTED).filter_map(|&md| metadata.debug(md))
        {
            fields.extend([self.amount(enumerator, Key::Value)?, self.text(enumerator, Key::Name)]);
        }
        self.record(Record::DebugTypeEnum, &fields).map(Entry::Type)
    }

    /// `types` is the result and then the parameters; null stands for `void` and for `...`.
    pub(super) fn write_function_type(&mut self, types: &[Md], depth: u32) -> Result<Id> {
        let result = match types.first() {
            None | Some(&Md::NULL) => self.out.type_id(Type::VOID)?.into(),
            Some(&result) => self.type_field(result, depth)?,
        };
        let mut fields = vec![Field::Number(0), result];
        for &param in types.iter().skip(1).take(MAX_LISTED).filter(|&&param| param != Md::NULL) {
            fields.push(self.type_field(param, depth)?);
        }
        self.shared(Record::DebugTypeFunction, &fields)
    }
}

fn composite_tag(node: DebugNode) -> Option<DebugCompositeType> {
    match node.int(Key::Tag) {
        dwarf::DW_TAG_class_type => Some(DebugCompositeType::Class),
        dwarf::DW_TAG_structure_type => Some(DebugCompositeType::Structure),
        dwarf::DW_TAG_union_type => Some(DebugCompositeType::Union),
        _ => None,
    }
}
