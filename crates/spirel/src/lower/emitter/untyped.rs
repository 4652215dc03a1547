//! SPV_KHR_untyped_pointers. Nothing is inferred, and the plain `ptr` of the IR is an untyped
//! pointer. A refined one stays typed, for the parameters and the builtins that need a pointee.

use spirel_ir::{Class, Type, TypeKind};
use spirel_spv::{Op, Word, words};

use super::{Emitter, Operand, Words};
use crate::fault::Result;

impl Emitter<'_> {
    #[inline]
    pub fn is_untyped(&self, pointer: Type) -> bool {
        self.target.has_untyped_pointers()
            && matches!(self.module.types[pointer].kind, TypeKind::Pointer(_))
    }

    /// The refined type of the address of a variable.
    #[inline]
    pub fn address_type(&mut self, space: u32, contents: Type) -> Type {
        self.pointers
            .to(space, if self.target.has_untyped_pointers() { Type::I8 } else { contents })
    }

    /// A pointer that is typed in either mode. In the usual one, the plain pointer is that to `i8`.
    #[inline(always)]
    pub fn typed_pointer(&mut self, space: u32, pointee: Type) -> Type {
        match pointee == Type::I8 && self.target.has_untyped_pointers() {
            true => self.module.types.intern(TypeKind::TypedPointer { space, pointee }),
            false => self.pointers.to(space, pointee),
        }
    }

    /// The opcode of a variable, and its operands up to the initializer.
    pub fn variable_head(&mut self, space: u32, contents: Type) -> Result<(Op, Words)> {
        let class = self.storage_class(space)?;
        Ok(match self.target.has_untyped_pointers() {
            true => {
                (Op::UntypedVariableKHR, Words::from_slice(&words![class, self.type_id(contents)?]))
            }
            false => (Op::Variable, Words::from_slice(&words![class])),
        })
    }

    /// The untyped form of the access chain `op`, whose base is read as a pointer to `source`.
    #[cold]
    pub(super) fn untyped_chain(
        &mut self,
        op: Op,
        ty: Type,
        source: Type,
        operands: &[Word],
    ) -> Result<Operand> {
        let op = match op {
            Op::InBoundsPtrAccessChain => Op::UntypedInBoundsPtrAccessChainKHR,
            Op::PtrAccessChain => Op::UntypedPtrAccessChainKHR,
            Op::InBoundsAccessChain => Op::UntypedInBoundsAccessChainKHR,
            _ => Op::UntypedAccessChainKHR,
        };
        // The base type cannot be a pointer, so an integer of the same size stands in.
        let source = match self.module.types[source].class {
            Class::Pointer => self.size_type(),
            _ => source,
        };
        let operands = [&words![self.type_id(source)?], operands].concat();
        self.op_list(op, ty, &operands)
    }
}
