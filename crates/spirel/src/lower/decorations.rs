//! Decorations: on any id, from `!spirv.Decorations`, and from the attributes of parameters.

use spirel_ir::{Align, AttrKind, AttrSetData, Attribute, Class, Md, Type};
use spirel_spv::{Decoration, FunctionParameterAttribute, Id, Op, Word, words};

use super::emitter::{Emitter, Words};
use super::operands::Input;
use crate::fault::{Fault, Result};
use crate::limits::MAX_DECORATIONS;

impl Emitter<'_> {
    /// Names or decorates an id of the open function, or of the module.
    #[inline]
    pub fn annotate(&mut self, target: Id, op: Op, operands: &[Word]) {
        match target.is_local() {
            true => self.code.annotate(target, op, operands),
            false => self.context.builder.annotate(target, op, operands, self.origin),
        }
    }

    #[inline]
    pub fn decorate(&mut self, target: Id, decoration: &[Word]) {
        self.annotate(target, Op::Decorate, decoration);
    }

    /// `list` holds a node for each decoration: its number, then its operands.
    pub fn decorate_from_metadata(&mut self, target: Id, list: Md) -> Result<()> {
        let metadata = &self.module.metadata;
        if metadata.operands(list).len() > MAX_DECORATIONS {
            return Err(Fault::limit(format!("a value has over {MAX_DECORATIONS} decorations")));
        }
        for &node in metadata.operands(list) {
            let inputs = self.metadata_inputs(metadata.operands(node))?;
            let decoration = self.decoration(&inputs)?;
            // A kernel cannot relax its precision, and need not.
            if self.target.is_shader || decoration[0] != Decoration::RelaxedPrecision.into() {
                self.decorate_with_any(target, &decoration);
            }
        }
        Ok(())
    }

    /// The words of a decoration, from its number and its operands. Front ends give a value even to
    /// a decoration that takes none.
    pub fn decoration(&mut self, inputs: &[Input]) -> Result<Words> {
        let number = inputs.first().and_then(|&number| self.input_number(number));
        let is_flag = number.is_some_and(|number| Decoration(number).parameters().is_empty());
        self.fit(
            &"a decoration",
            &Op::Decorate.operands()[1..],
            if is_flag { &inputs[..1] } else { inputs },
        )
    }

    /// Like [`Self::decorate`], for a decoration that may have ids among its operands.
    pub fn decorate_with_any(&mut self, target: Id, decoration: &[Word]) {
        let has_ids = decoration.iter().any(|word| word.as_literal().is_none());
        self.annotate(target, if has_ids { Op::DecorateId } else { Op::Decorate }, decoration);
    }

    /// Says how a variable that holds a `ty` is aligned, unless a scalar is so by nature.
    pub fn align_variable(&mut self, variable: Id, align: Align, ty: Type) {
        let bytes = self.module.align_or_natural(align, ty);
        let is_natural =
            self.module.types[ty].class != Class::Aggregate && bytes <= self.module.size_of(ty);
        if !is_natural && self.target.has_addresses() {
            self.decorate(variable, &words![Decoration::Alignment, alignment(bytes)]);
        }
    }

    /// Decorates a parameter, or a function for its result.
    pub fn decorate_from_attributes(&mut self, target: Id, attributes: &AttrSetData) {
        use FunctionParameterAttribute as Param;
        if self.target.is_shader {
            return;
        }
        for attribute in &attributes.0 {
            let (decoration, operand) = match *attribute {
                Attribute::Flag(AttrKind::ZeroExt) => (Decoration::FuncParamAttr, Param::Zext.0),
                Attribute::Flag(AttrKind::SignExt) => (Decoration::FuncParamAttr, Param::Sext.0),
                Attribute::String { ref key, ref value } => {
                    self.hint_from_attribute(target, key, value);
                    continue;
                }
                _ if !target.is_local() => continue,
                Attribute::Flag(AttrKind::NoAlias) => (Decoration::FuncParamAttr, Param::NoAlias.0),
                Attribute::Flag(AttrKind::ReadOnly) => {
                    (Decoration::FuncParamAttr, Param::NoWrite.0)
                }
                Attribute::Flag(AttrKind::ReadNone) => {
                    (Decoration::FuncParamAttr, Param::NoReadWrite.0)
                }
                Attribute::Int(AttrKind::Captures, 0) => {
                    (Decoration::FuncParamAttr, Param::NoCapture.0)
                }
                Attribute::Type(AttrKind::ByVal, _) => (Decoration::FuncParamAttr, Param::ByVal.0),
                Attribute::Type(AttrKind::StructRet, _) => {
                    (Decoration::FuncParamAttr, Param::Sret.0)
                }
                Attribute::Int(AttrKind::Align, bytes) => (Decoration::Alignment, alignment(bytes)),
                _ => continue,
            };
            self.decorate(target, &words![decoration, operand]);
        }
    }
}

/// SPIR-V's alignments have 32 bits.
#[inline]
pub fn alignment(bytes: u64) -> u32 {
    bytes.clamp(1, 1 << 31) as u32
}
