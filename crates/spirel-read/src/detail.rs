//! What each [`Detail`] leaves out. Both readers ask here, so they agree.

use spirel_ir::metadata::{DiKind, Key};

use crate::Detail;

impl Detail {
    pub(crate) fn keeps_debug_records(self) -> bool {
        self >= Self::DebugInfo
    }

    /// Whether attachments of this kind are kept. Only hints to LLVM's own passes are not.
    pub(crate) fn keeps_kind(self, name: &[u8]) -> bool {
        let is_hint = matches!(
            name,
            b"tbaa"
                | b"tbaa.struct"
                | b"range"
                | b"noundef"
                | b"nonnull"
                | b"align"
                | b"dereferenceable"
                | b"dereferenceable_or_null"
                | b"invariant.group"
                | b"irr_loop"
                | b"callees"
                | b"callback"
                | b"type"
                | b"vcall_visibility"
                | b"heapallocsite"
                | b"nosanitize"
                | b"memprof"
                | b"callsite"
                | b"DIAssignID"
                | b"srcloc"
                | b"inline_history"
        );
        self == Self::Everything || !is_hint
    }

    /// Whether nodes of this kind are kept. A reference to one that is not reads as null, and an
    /// attachment of one is left out.
    pub(crate) fn keeps_node(self, kind: DiKind) -> bool {
        use DiKind::{CompileUnit, File, LexicalBlock, LexicalBlockFile, Location, Subprogram};
        self >= Self::DebugInfo
            || matches!(
                kind,
                CompileUnit | File | LexicalBlock | LexicalBlockFile | Location | Subprogram
            )
    }

    /// Whether this field of a node that is kept is kept too. The others lead only to lists of
    /// nodes that are not, or to declarations.
    pub(crate) fn keeps_field(self, key: Key) -> bool {
        use Key::*;
        self >= Self::DebugInfo
            || !matches!(
                key,
                Enums
                    | RetainedTypes
                    | Globals
                    | Imports
                    | Macros
                    | TemplateParams
                    | Declaration
                    | RetainedNodes
                    | ThrownTypes
                    | Annotations
            )
    }
}
