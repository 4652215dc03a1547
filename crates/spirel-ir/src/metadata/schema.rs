//! The fields of each kind of debug-information node, which drive the readers and the printer.

use super::dwarf::{self, Vocabulary};

/// How the value of a field is written in text, and how a [`Field`](super::Field) holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A reference to any metadata, or `null`.
    Node,
    /// `"text"`, held as a reference to a string node.
    Text,
    /// `{!a, !b}`, held as a reference to a tuple.
    Operands,
    Bool,
    Unsigned,
    /// Held in two's complement.
    Signed,
    /// A number, or a reference to a variable, an expression or an integer constant.
    UnsignedOrNode,
    SignedOrNode,
    /// A number of any width, signed unless the node `isUnsigned`. One that 64 bits cannot hold
    /// that way is a reference to an integer constant.
    Wide,
    /// A keyword or its number.
    Keyword(Vocabulary),
    /// Keywords and numbers joined by `|`.
    Flags(Vocabulary),
}

/// What it means for a node to lack a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Zero, null or empty. Text must state the field even so.
    Required,
    /// Zero, null or empty. Text states any other value.
    Optional,
    /// This number. Text states any other value.
    Defaults(u64),
    /// Something other than zero or empty does. Text states the field whenever the node has it.
    Explicit,
    /// An older spelling, which [`Node::debug`](super::Node::debug) folds into another field.
    Legacy,
}

#[derive(Clone, Copy, Debug)]
pub struct FieldSpec {
    pub key: Key,
    pub form: Form,
    pub presence: Presence,
}

keywords! {
    /// The name of a field.
    Key {
        Align = "align", Allocated = "allocated", Annotations = "annotations", ApiNotes = "apinotes",
        Arg = "arg", Associated = "associated", AtomGroup = "atomGroup", AtomRank = "atomRank",
        Attributes = "attributes", BaseType = "baseType", Bias = "bias", BitStride = "bitStride",
        Cc = "cc", Checksum = "checksum", ChecksumKind = "checksumkind", Column = "column",
        ConfigMacros = "configMacros", ContainingType = "containingType",
        CoroSuspendIdx = "coroSuspendIdx", Count = "count", DataLocation = "dataLocation",
        DataSize = "dataSize", DebugInfoForProfiling = "debugInfoForProfiling",
        Declaration = "declaration", Defaulted = "defaulted", Denominator = "denominator",
        Dialect = "dialect", Directory = "directory", Discriminator = "discriminator",
        DwarfAddressSpace = "dwarfAddressSpace", DwoId = "dwoId", Elements = "elements",
        EmissionKind = "emissionKind", Encoding = "encoding", Entity = "entity",
        EnumKind = "enumKind", Enums = "enums", ExportSymbols = "exportSymbols", Expr = "expr",
        ExtraData = "extraData", Factor = "factor", File = "file", Filename = "filename",
        Flags = "flags", Getter = "getter", Globals = "globals", Header = "header",
        Identifier = "identifier", Imports = "imports", IncludePath = "includePath",
        InlinedAt = "inlinedAt", IsArtificial = "isArtificial", IsDecl = "isDecl",
        IsDefinition = "isDefinition", IsImplicitCode = "isImplicitCode", IsLocal = "isLocal",
        IsOptimized = "isOptimized", IsUnsigned = "isUnsigned", KeyInstructions = "keyInstructions",
        Kind = "kind", Language = "language", Line = "line", LinkageName = "linkageName",
        LowerBound = "lowerBound", Macros = "macros", Name = "name", NameTableKind = "nameTableKind",
        Nodes = "nodes", NumExtraInhabitants = "num_extra_inhabitants", Numerator = "numerator",
        Offset = "offset", Operands = "operands", Producer = "producer",
        PtrAuthAuthenticatesNullValues = "ptrAuthAuthenticatesNullValues",
        PtrAuthExtraDiscriminator = "ptrAuthExtraDiscriminator",
        PtrAuthIsAddressDiscriminated = "ptrAuthIsAddressDiscriminated",
        PtrAuthIsaPointer = "ptrAuthIsaPointer", PtrAuthKey = "ptrAuthKey",
        RangesBaseAddress = "rangesBaseAddress", Rank = "rank", RetainedNodes = "retainedNodes",
        RetainedTypes = "retainedTypes", RuntimeLang = "runtimeLang",
        RuntimeVersion = "runtimeVersion", Scope = "scope", ScopeLine = "scopeLine", Sdk = "sdk",
        Setter = "setter", Size = "size", Source = "source",
        SourceLanguageName = "sourceLanguageName", SourceLanguageVersion = "sourceLanguageVersion",
        Specification = "specification", SpFlags = "spFlags",
        SplitDebugFilename = "splitDebugFilename", SplitDebugInlining = "splitDebugInlining",
        Stride = "stride", StringLength = "stringLength",
        StringLengthExpression = "stringLengthExpression",
        StringLocationExpression = "stringLocationExpression", Sysroot = "sysroot", Tag = "tag",
        TargetFuncName = "targetFuncName", TemplateParams = "templateParams",
        ThisAdjustment = "thisAdjustment", ThrownTypes = "thrownTypes", Type = "type",
        Types = "types", Unit = "unit", UpperBound = "upperBound", Value = "value", Var = "var",
        VirtualIndex = "virtualIndex", Virtuality = "virtuality", VtableHolder = "vtableHolder",
    }
}

macro_rules! schema {
    ($($kind:ident = $name:literal {
        $($key:ident: $form:ident $(($vocabulary:ident))? $(= $presence:expr)?,)*
    })*) => {
        keywords! {
            /// The specialized nodes but for `DIExpression`, which has no named fields.
            DiKind { $($kind = $name,)* }
        }

        impl DiKind {
            /// In the order that they are printed in.
            pub const fn fields(self) -> &'static [FieldSpec] {
                use Presence::*;
                match self {
                    $(Self::$kind => const { &[$(FieldSpec {
                        key: Key::$key,
                        form: Form::$form $((Vocabulary::$vocabulary))?,
                        presence: [$($presence,)? Optional][0],
                    },)*] },)*
                }
            }
        }
    };
}

impl DiKind {
    pub fn field(self, key: Key) -> Option<&'static FieldSpec> {
        self.fields().iter().find(|field| field.key == key)
    }
}

schema! {
    AssignId = "DIAssignID" {}
    BasicType = "DIBasicType" {
        Tag: Keyword(Tag) = Defaults(dwarf::DW_TAG_base_type), Name: Text, Scope: Node, File: Node,
        Line: Unsigned, Size: UnsignedOrNode, Align: Unsigned, DataSize: Unsigned,
        Encoding: Keyword(Encoding), NumExtraInhabitants: Unsigned, Flags: Flags(Flag),
    }
    CommonBlock = "DICommonBlock" {
        Scope: Node = Required, Declaration: Node, Name: Text, File: Node, Line: Unsigned,
    }
    CompileUnit = "DICompileUnit" {
        Language: Keyword(Language) = Explicit, SourceLanguageName: Keyword(LanguageName) = Explicit,
        SourceLanguageVersion: Unsigned, File: Node = Required, Producer: Text, IsOptimized: Bool,
        Flags: Text, RuntimeVersion: Unsigned, SplitDebugFilename: Text,
        EmissionKind: Keyword(EmissionKind), Enums: Node, RetainedTypes: Node, Globals: Node,
        Imports: Node, Macros: Node, DwoId: Unsigned, SplitDebugInlining: Bool = Defaults(1),
        DebugInfoForProfiling: Bool, NameTableKind: Keyword(NameTableKind), RangesBaseAddress: Bool,
        Sysroot: Text, Sdk: Text, Dialect: Keyword(Dialect),
    }
    CompositeType = "DICompositeType" {
        Tag: Keyword(Tag) = Required, Name: Text, Scope: Node, File: Node, Line: Unsigned,
        BaseType: Node, Size: UnsignedOrNode, Align: Unsigned, Offset: UnsignedOrNode,
        NumExtraInhabitants: Unsigned, Flags: Flags(Flag), Elements: Node,
        RuntimeLang: Keyword(Language), VtableHolder: Node, TemplateParams: Node, Identifier: Text,
        Discriminator: Node, DataLocation: Node, Associated: Node, Allocated: Node,
        Rank: SignedOrNode = Explicit, Annotations: Node, Specification: Node,
        EnumKind: Keyword(EnumKind) = Explicit, BitStride: Node,
    }
    DerivedType = "DIDerivedType" {
        Tag: Keyword(Tag) = Required, Name: Text, Scope: Node, File: Node, Line: Unsigned,
        BaseType: Node = Required, Size: UnsignedOrNode, Align: Unsigned, Offset: UnsignedOrNode,
        Flags: Flags(Flag), ExtraData: Node, DwarfAddressSpace: Unsigned = Explicit,
        Annotations: Node, PtrAuthKey: Unsigned, PtrAuthIsAddressDiscriminated: Bool,
        PtrAuthExtraDiscriminator: Unsigned, PtrAuthIsaPointer: Bool,
        PtrAuthAuthenticatesNullValues: Bool,
    }
    Enumerator = "DIEnumerator" { Name: Text = Required, Value: Wide = Required, IsUnsigned: Bool, }
    File = "DIFile" {
        Filename: Text = Required, Directory: Text = Required, ChecksumKind: Keyword(ChecksumKind),
        Checksum: Text = Explicit, Source: Text = Explicit,
    }
    FixedPointType = "DIFixedPointType" {
        Tag: Keyword(Tag) = Defaults(dwarf::DW_TAG_base_type), Name: Text, Scope: Node, File: Node,
        Line: Unsigned, Size: UnsignedOrNode, Align: Unsigned, Encoding: Keyword(Encoding),
        Flags: Flags(Flag), Kind: Keyword(FixedPointKind), Factor: Signed, Numerator: Wide,
        Denominator: Wide,
    }
    Generic = "GenericDINode" { Tag: Keyword(Tag) = Required, Header: Text, Operands: Operands, }
    GenericSubrange = "DIGenericSubrange" {
        Count: SignedOrNode = Explicit, LowerBound: SignedOrNode = Explicit,
        UpperBound: SignedOrNode = Explicit, Stride: SignedOrNode = Explicit,
    }
    GlobalVariable = "DIGlobalVariable" {
        Name: Text, LinkageName: Text, Scope: Node, File: Node, Line: Unsigned, Type: Node,
        IsLocal: Bool, IsDefinition: Bool = Defaults(1), Declaration: Node, TemplateParams: Node,
        Align: Unsigned, Annotations: Node,
    }
    GlobalVariableExpression = "DIGlobalVariableExpression" {
        Var: Node = Required, Expr: Node = Required,
    }
    ImportedEntity = "DIImportedEntity" {
        Tag: Keyword(Tag) = Required, Name: Text, Scope: Node = Required, Entity: Node, File: Node,
        Line: Unsigned, Elements: Node,
    }
    Label = "DILabel" {
        Scope: Node = Required, Name: Text = Required, File: Node = Required,
        Line: Unsigned = Required, Column: Unsigned, IsArtificial: Bool,
        CoroSuspendIdx: Unsigned = Explicit,
    }
    LexicalBlock = "DILexicalBlock" {
        Scope: Node = Required, File: Node, Line: Unsigned, Column: Unsigned,
    }
    LexicalBlockFile = "DILexicalBlockFile" {
        Scope: Node = Required, File: Node, Discriminator: Unsigned = Required,
    }
    LocalVariable = "DILocalVariable" {
        Name: Text, Arg: Unsigned, Scope: Node = Required, File: Node, Line: Unsigned, Type: Node,
        Flags: Flags(Flag), Align: Unsigned, Annotations: Node,
    }
    Location = "DILocation" {
        Line: Unsigned, Column: Unsigned, Scope: Node = Required, InlinedAt: Node,
        IsImplicitCode: Bool, AtomGroup: Unsigned, AtomRank: Unsigned,
    }
    Macro = "DIMacro" {
        Type: Keyword(Macinfo) = Required, Line: Unsigned, Name: Text = Required, Value: Text,
    }
    MacroFile = "DIMacroFile" {
        Type: Keyword(Macinfo) = Defaults(dwarf::DW_MACINFO_start_file), Line: Unsigned,
        File: Node = Required, Nodes: Node,
    }
    Module = "DIModule" {
        Scope: Node = Required, Name: Text = Required, ConfigMacros: Text, IncludePath: Text,
        ApiNotes: Text, File: Node, Line: Unsigned, IsDecl: Bool,
    }
    Namespace = "DINamespace" { Name: Text, Scope: Node = Required, ExportSymbols: Bool, }
    ObjCProperty = "DIObjCProperty" {
        Name: Text, File: Node, Line: Unsigned, Setter: Text, Getter: Text, Attributes: Unsigned,
        Type: Node,
    }
    StringType = "DIStringType" {
        Tag: Keyword(Tag) = Defaults(dwarf::DW_TAG_string_type), Name: Text, StringLength: Node,
        StringLengthExpression: Node, StringLocationExpression: Node, Size: UnsignedOrNode,
        Align: Unsigned, Encoding: Keyword(Encoding),
    }
    Subprogram = "DISubprogram" {
        Name: Text, LinkageName: Text, Scope: Node, File: Node, Line: Unsigned, Type: Node,
        ScopeLine: Unsigned, ContainingType: Node, VirtualIndex: Unsigned, ThisAdjustment: Signed,
        Flags: Flags(Flag), SpFlags: Flags(SubprogramFlag) = Explicit, Unit: Node,
        TemplateParams: Node, Declaration: Node, RetainedNodes: Node, ThrownTypes: Node,
        Annotations: Node, TargetFuncName: Text, KeyInstructions: Bool,
        IsLocal: Bool = Legacy, IsDefinition: Bool = Legacy, IsOptimized: Bool = Legacy,
        Virtuality: Keyword(Virtuality) = Legacy,
    }
    Subrange = "DISubrange" {
        Count: SignedOrNode = Explicit, LowerBound: SignedOrNode = Explicit,
        UpperBound: SignedOrNode = Explicit, Stride: SignedOrNode = Explicit,
    }
    SubrangeType = "DISubrangeType" {
        Name: Text, Scope: Node, File: Node, Line: Unsigned, Size: UnsignedOrNode, Align: Unsigned,
        Flags: Flags(Flag), BaseType: Node, LowerBound: SignedOrNode = Explicit,
        UpperBound: SignedOrNode = Explicit, Stride: SignedOrNode = Explicit,
        Bias: SignedOrNode = Explicit,
    }
    SubroutineType = "DISubroutineType" {
        Flags: Flags(Flag), Cc: Keyword(Convention), Types: Node = Required,
    }
    TemplateTypeParameter = "DITemplateTypeParameter" {
        Name: Text, Type: Node = Required, Defaulted: Bool,
    }
    TemplateValueParameter = "DITemplateValueParameter" {
        Tag: Keyword(Tag) = Defaults(dwarf::DW_TAG_template_value_parameter), Name: Text, Type: Node,
        Defaulted: Bool, Value: Node = Required,
    }
}
