//! Which field of a debug-information node each operand of its record is.
//!
//! The first operand holds flags, of which the lowest is `distinct`; the columns describe the rest.
//! Older releases write fewer of them.

use spirel_ir::metadata::{DiKind, Key};

#[derive(Clone, Copy)]
pub enum Column {
    Number(Key),
    /// A number, unless it is this one.
    NumberUnless(Key, u64),
    /// A number plus one, or zero.
    Successor(Key),
    /// A reference, counted from one; zero is null.
    Node(Key),
    /// A reference, counted from zero.
    RequiredNode(Key),
    /// A reference if the flags have this bit, as they do from LLVM 21 on; otherwise a number.
    Size(Key, u64),
    /// No operand: this bit of the flags.
    FlagBit(Key, u64),
    Unused,
    /// A DWARF 5 language, or a DWARF 6 name marked by the top bit.
    Language,
    /// The fields of a signed pointer, packed.
    PointerAuthentication,
    /// An integer's width, the name, and the integer's words.
    EnumeratorValue,
    /// An unsigned integer's width and number of words, packed, and then the words.
    Wide(Key),
    /// References to the end of the record.
    Rest(Key),
}

pub struct Layout {
    pub kind: DiKind,
    pub columns: &'static [Column],
}

macro_rules! layouts {
    ($($code:literal $kind:ident [$($column:ident $(($key:ident $(, $number:expr)?))?),*])*) => {
        /// The layout of the records with this code.
        pub fn of(code: u32) -> Option<&'static Layout> {
            match code {
                $($code => Some(&Layout {
                    kind: DiKind::$kind,
                    columns: &[$(Column::$column $((Key::$key $(, $number)?))?),*],
                }),)*
                _ => None,
            }
        }
    };
}

layouts! {
    7 Location [
        Number(Line), Number(Column), RequiredNode(Scope), Node(InlinedAt), Number(IsImplicitCode),
        Number(AtomGroup), Number(AtomRank)
    ]
    12 Generic [Number(Tag), Unused, Node(Header), Rest(Operands)]
    13 Subrange [Node(Count), Node(LowerBound), Node(UpperBound), Node(Stride)]
    14 Enumerator [FlagBit(IsUnsigned, 2), EnumeratorValue]
    15 BasicType [
        Number(Tag), Node(Name), Size(Size, 2), Number(Align), Number(Encoding), Number(Flags),
        Number(NumExtraInhabitants), Number(DataSize), Node(File), Number(Line), Node(Scope)
    ]
    16 File [Node(Filename), Node(Directory), Number(ChecksumKind), Node(Checksum), Node(Source)]
    17 DerivedType [
        Number(Tag), Node(Name), Node(File), Number(Line), Node(Scope), Node(BaseType),
        Size(Size, 2), Number(Align), Size(Offset, 2), Number(Flags), Node(ExtraData),
        Successor(DwarfAddressSpace), Node(Annotations), PointerAuthentication
    ]
    18 CompositeType [
        Number(Tag), Node(Name), Node(File), Number(Line), Node(Scope), Node(BaseType),
        Size(Size, 4), Number(Align), Size(Offset, 4), Number(Flags), Node(Elements),
        Number(RuntimeLang), Node(VtableHolder), Node(TemplateParams), Node(Identifier),
        Node(Discriminator), Node(DataLocation), Node(Associated), Node(Allocated), Node(Rank),
        Node(Annotations), Number(NumExtraInhabitants), Node(Specification),
        NumberUnless(EnumKind, 0xffff_ffff), Node(BitStride)
    ]
    19 SubroutineType [Number(Flags), Node(Types), Number(Cc)]
    20 CompileUnit [
        Language, Node(File), Node(Producer), Number(IsOptimized), Node(Flags),
        Number(RuntimeVersion), Node(SplitDebugFilename), Number(EmissionKind), Node(Enums),
        Node(RetainedTypes), Unused, Node(Globals), Node(Imports), Number(DwoId), Node(Macros),
        Number(SplitDebugInlining), Number(DebugInfoForProfiling), Number(NameTableKind),
        Number(RangesBaseAddress), Node(Sysroot), Node(Sdk), Number(SourceLanguageVersion),
        Number(Dialect)
    ]
    21 Subprogram [
        Node(Scope), Node(Name), Node(LinkageName), Node(File), Number(Line), Node(Type),
        Number(ScopeLine), Node(ContainingType), Number(SpFlags), Number(VirtualIndex),
        Number(Flags), Node(Unit), Node(TemplateParams), Node(Declaration), Node(RetainedNodes),
        Number(ThisAdjustment), Node(ThrownTypes), Node(Annotations), Node(TargetFuncName),
        Number(KeyInstructions)
    ]
    22 LexicalBlock [Node(Scope), Node(File), Number(Line), Number(Column)]
    23 LexicalBlockFile [Node(Scope), Node(File), Number(Discriminator)]
    24 Namespace [FlagBit(ExportSymbols, 2), Node(Scope), Node(Name)]
    25 TemplateTypeParameter [Node(Name), Node(Type), Number(Defaulted)]
    26 TemplateValueParameter [Number(Tag), Node(Name), Node(Type), Number(Defaulted), Node(Value)]
    27 GlobalVariable [
        Node(Scope), Node(Name), Node(LinkageName), Node(File), Number(Line), Node(Type),
        Number(IsLocal), Number(IsDefinition), Node(Declaration), Node(TemplateParams),
        Number(Align), Node(Annotations)
    ]
    28 LocalVariable [
        Node(Scope), Node(Name), Node(File), Number(Line), Node(Type), Number(Arg), Number(Flags),
        Number(Align), Node(Annotations)
    ]
    30 ObjCProperty [
        Node(Name), Node(File), Number(Line), Node(Setter), Node(Getter), Number(Attributes),
        Node(Type)
    ]
    31 ImportedEntity [
        Number(Tag), Node(Scope), Node(Entity), Number(Line), Node(Name), Node(File), Node(Elements)
    ]
    32 Module [
        Node(File), Node(Scope), Node(Name), Node(ConfigMacros), Node(IncludePath), Node(ApiNotes),
        Number(Line), Number(IsDecl)
    ]
    33 Macro [Number(Type), Number(Line), Node(Name), Node(Value)]
    34 MacroFile [Number(Type), Number(Line), Node(File), Node(Nodes)]
    37 GlobalVariableExpression [Node(Var), Node(Expr)]
    40 Label [
        FlagBit(IsArtificial, 2), Node(Scope), Node(Name), Node(File), Number(Line), Number(Column),
        NumberUnless(CoroSuspendIdx, u64::MAX)
    ]
    41 StringType [
        Number(Tag), Node(Name), Node(StringLength), Node(StringLengthExpression),
        Node(StringLocationExpression), Size(Size, 2), Number(Align), Number(Encoding)
    ]
    44 CommonBlock [Node(Scope), Node(Declaration), Node(Name), Node(File), Number(Line)]
    45 GenericSubrange [Node(Count), Node(LowerBound), Node(UpperBound), Node(Stride)]
    47 AssignId []
    48 SubrangeType [
        Node(Name), Node(File), Number(Line), Node(Scope), Size(Size, 2), Number(Align),
        Number(Flags), Node(BaseType), Node(LowerBound), Node(UpperBound), Node(Stride), Node(Bias)
    ]
    49 FixedPointType [
        Number(Tag), Node(Name), Size(Size, 2), Number(Align), Number(Encoding), Number(Flags),
        Number(Kind), Number(Factor), Wide(Numerator), Wide(Denominator), Node(File), Number(Line),
        Node(Scope)
    ]
}

#[cfg(test)]
mod tests {
    use spirel_ir::metadata::Form;

    use super::Column;

    #[test]
    fn each_column_is_a_field_of_the_schema_in_a_form_it_allows() {
        for layout in (0..64).filter_map(super::of) {
            for column in layout.columns {
                let (key, is_node) = match *column {
                    Column::Number(key) | Column::NumberUnless(key, _) => (key, false),
                    Column::Successor(key) | Column::FlagBit(key, _) => (key, false),
                    Column::Node(key) | Column::RequiredNode(key) | Column::Size(key, _) => {
                        (key, true)
                    }
                    _ => continue,
                };
                let form = layout.kind.field(key).map(|field| field.form);
                let takes_node = form.map(|form| {
                    matches!(
                        form,
                        Form::Node | Form::Text | Form::SignedOrNode | Form::UnsignedOrNode
                    )
                });
                assert_eq!(takes_node, Some(is_node), "{:?} {key:?}", layout.kind);
            }
        }
    }
}
