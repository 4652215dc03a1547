//! Stack slots, addresses, loads, stores and copies.

use smallvec::SmallVec;
use spirel_ir::{
    Access, Align, AttrKind, AttrList, Block, Class, Flags, Inst, List, Op, Type, TypeKind, Value,
};
use spirel_spv::{self as spv, Extension, Id, MemoryAccess, StorageClass, Version, words};

use super::Lowering;
use crate::fault::{Fault, Place, Result};
use crate::lower::decorations::alignment;
use crate::lower::emitter::{Index, Operand, Words};
use crate::lower::symbols::ZEROS_ALIGNMENT;
use crate::pointee::pointee;
use crate::target::space;

impl Lowering<'_, '_> {
    /// Variables must open the first block.
    pub(super) fn stack_slots(&mut self) -> Result<()> {
        for inst in self.body.insts(Block::ENTRY) {
            let Op::Alloca { align, allocated, count } = self.body[inst].op else { continue };
            self.out.local_variables += 1;
            if self.module.as_bits(count) != Some(1) {
                self.out.set_place(Place::of_inst(self.body, inst));
                if let Some(slot) = self.specialized_slot(allocated, count)? {
                    self.out.align_variable(slot, align, self.module.types.array(allocated, 1));
                    self.scratch.specialized.push((inst, slot));
                }
                continue;
            }
            self.out.set_place(Place::of_inst(self.body, inst));
            let contents =
                self.out.pointers.refine(allocated, pointee(self.module, self.wants.get(inst)));
            let ty = self.out.address_type(space::PRIVATE, contents);
            let slot = if self.out.target.has_untyped_pointers() {
                let (op, operands) = self.out.variable_head(space::PRIVATE, contents)?;
                self.out.op_list(op, ty, &operands)?
            } else {
                self.out.op(spv::Op::Variable, ty, words![StorageClass::Function])?
            };
            self.out.align_variable(slot.id, align, allocated);
            self.define(inst, slot);
        }
        Ok(())
    }

    pub(super) fn dynamic_slot(
        &mut self,
        inst: Inst,
        align: Align,
        allocated: Type,
        count: Value,
    ) -> Result<Operand> {
        let ty = self.out.address_type(space::PRIVATE, allocated);
        if let Ok(at) = self.scratch.specialized.binary_search_by_key(&inst, |&(slot, _)| slot) {
            return self.out.op(spv::Op::Bitcast, ty, words![self.scratch.specialized[at].1]);
        } else if !self.out.target.has(Extension::INTEL_variable_length_array) {
            return Err(Fault::needs_extension(
                "an `alloca` at run time",
                Extension::INTEL_variable_length_array,
            ));
        }
        let count = self.id(count)?;
        let typed = self.out.typed_pointer(space::PRIVATE, allocated);
        let slot = self.out.op(spv::Op::VariableLengthArrayINTEL, typed, words![count])?;
        self.out.align_variable(slot.id, align, allocated);
        Ok(Operand { id: self.out.coerce(slot, ty)?, ty })
    }

    #[inline]
    pub(super) fn gep(
        &mut self,
        inst: Inst,
        flags: Flags,
        source: Type,
        base: Value,
        indices: List<Value>,
    ) -> Result<Operand> {
        if self.out.target.is_shader {
            return self.logical_chain(inst, base, &self.body[indices]);
        }
        let (pointer, base) = (base, self.operand(base)?);
        let (in_bounds, wanted) = (flags.contains(Flags::INBOUNDS), self.wants.get(inst));
        let (one, two, many);
        let path: &[Index] = match self.body[indices] {
            [only] => {
                one = [self.index(only)?];
                &one
            }
            [first, second] => {
                two = [self.index(first)?, self.index(second)?];
                &two
            }
            ref all => {
                many = all
                    .iter()
                    .map(|&index| self.index(index))
                    .collect::<Result<SmallVec<[_; 4]>>>()?;
                &many
            }
        };
        let result = self.out.gep(base, source, path, in_bounds, wanted)?;
        match result.id == base.id && self.is_decorated(inst) {
            true => self.own_pointer(inst, pointer),
            false => Ok(result),
        }
    }

    fn is_decorated(&self, inst: Inst) -> bool {
        let decorations = self.out.context.kinds.decorations;
        decorations.is_some_and(|decorations| {
            self.body.attachments_of(inst).any(|(kind, _)| kind == decorations)
        })
    }

    /// `pointer` under an id of its own, whose decorations hold only for the uses of `inst`.
    pub(in crate::lower) fn own_pointer(&mut self, inst: Inst, pointer: Value) -> Result<Operand> {
        let ty = self.merged_type(inst, pointer)?;
        let pointer = Operand { id: self.id_as(pointer, ty)?, ty };
        let no_step = Index::Runtime(self.out.word(0)?);
        self.out.chain(pointer, pointee(self.module, ty), &[no_step], false)
    }

    /// A pointer to access a `ty` through, and the refined type that it points to: a slot that holds
    /// a pointer keeps the pointee that it has.
    #[inline(always)]
    pub(in crate::lower) fn accessed(&mut self, pointer: Value, ty: Type) -> Result<(Id, Type)> {
        let pointer = self.operand(pointer)?;
        match self.out.pointer_parts(pointer.ty)? {
            (space, held) if held == ty && space != space::CODE => Ok((pointer.id, ty)),
            (space, held) => self.accessed_as_other(pointer, space, held, ty),
        }
    }

    fn accessed_as_other(
        &mut self,
        pointer: Operand,
        space: u32,
        held: Type,
        ty: Type,
    ) -> Result<(Id, Type)> {
        refuse_code(space)?;
        if self.out.is_untyped(pointer.ty) {
            return Ok((pointer.id, ty));
        }
        let types = &self.module.types;
        if types[ty].class == Class::Pointer && types.address_space(held) == types.address_space(ty)
        {
            return Ok((pointer.id, held));
        }
        if space == space::INPUT
            && matches!(types[held].kind, TypeKind::Vector { element, .. } if element == ty)
        {
            return Ok((self.out.chain(pointer, held, &[Index::Known(0); 2], true)?.id, ty));
        }
        Ok((self.out.pointing_to(pointer, ty)?.id, ty))
    }

    /// The mask of a load or store, and its alignment; without one it is that of the type.
    #[inline]
    fn memory_operands(&self, inst: Inst, access: Access, ty: Type) -> (MemoryAccess, u32) {
        let mut mask = MemoryAccess::Aligned;
        if access.volatile {
            mask |= MemoryAccess::Volatile;
        }
        if self.has_nontemporal
            && self
                .body
                .attachments_of(inst)
                .any(|(kind, _)| Some(kind) == self.out.context.kinds.nontemporal)
        {
            mask |= MemoryAccess::Nontemporal;
        }
        (mask, alignment(self.module.align_or_natural(access.align, ty)))
    }

    /// A scalar is taken to be aligned to its size, and a logical pointer has no address to align.
    #[inline]
    fn is_implied(&self, mask: MemoryAccess, align: u32, ty: Type) -> bool {
        let is_natural = || {
            let data = &self.module.types[ty];
            let bits = if data.class == Class::Pointer {
                self.out.target.pointer_bits
            } else {
                data.scalar_bits
            };
            data.lanes == 0 && bits / 8 == align && self.out.context.alias_scopes.is_empty()
        };
        mask == MemoryAccess::Aligned && (self.out.target.is_shader || is_natural())
    }

    #[inline]
    pub(super) fn load(&mut self, inst: Inst, access: Access, pointer: Value) -> Result<()> {
        let wanted = self.wanted_type(inst);
        let (pointer, ty) = self.accessed(pointer, wanted)?;
        let (mask, align) = self.memory_operands(inst, access, ty);
        let value = if self.is_implied(mask, align, ty) {
            self.out.op(spv::Op::Load, ty, words![pointer])?
        } else if self.out.context.alias_scopes.is_empty() {
            self.out.op(spv::Op::Load, ty, words![pointer, mask, align])?
        } else {
            let operands = self.with_scopes(inst, &words![pointer], mask, align);
            self.out.op_list(spv::Op::Load, ty, &operands)?
        };
        self.define_as_wanted(inst, value)
    }

    #[inline]
    pub(super) fn store(
        &mut self,
        inst: Inst,
        access: Access,
        pointer: Value,
        value: Value,
    ) -> Result<()> {
        let own =
            if value.as_inst().is_some() { self.operand(value)?.ty } else { self.type_of(value) };
        self.ensure_writable(pointer)?;
        let (pointer, ty) = self.accessed(pointer, own)?;
        let value = self.id_as(value, ty)?;
        let (mask, align) = self.memory_operands(inst, access, ty);
        if self.is_implied(mask, align, ty) {
            self.out.code.emit(spv::Op::Store, words![pointer, value]);
        } else if self.out.context.alias_scopes.is_empty() {
            self.out.code.emit(spv::Op::Store, words![pointer, value, mask, align]);
        } else {
            let operands = self.with_scopes(inst, &words![pointer, value], mask, align);
            self.out.code.emit_iter(spv::Op::Store, &operands);
        }
        Ok(())
    }

    #[inline]
    pub(in crate::lower) fn ensure_writable(&mut self, pointer: Value) -> Result<()> {
        let pointer = self.operand(pointer)?;
        match self.out.pointer_parts(pointer.ty)?.0 {
            space @ (space::CONSTANT | space::INPUT | space::PUSH_CONSTANT) => {
                Err(read_only(space))
            }
            _ => Ok(()),
        }
    }

    /// `llvm.memcpy(target, source, length, volatile)`, or `llvm.memset` from a `source` of zeros.
    pub(super) fn copy_memory(
        &mut self,
        attributes: AttrList,
        args: &[Value],
        source: Operand,
    ) -> Result<()> {
        let target = self.operand(args[0])?;
        for pointer in [target, source] {
            refuse_code(self.out.pointer_parts(pointer.ty)?.0)?;
        }
        self.ensure_writable(args[0])?;
        // SPIR-V forbids a constant size of zero.
        if self.module.as_bits(args[2]) == Some(0) || self.module.is_undefined(args[2]) {
            return Ok(());
        }
        let mut mask = MemoryAccess::Aligned;
        if self.module.as_bits(args[3]) == Some(1) {
            mask |= MemoryAccess::Volatile;
        }
        let align_of = |index| {
            alignment(
                self.module
                    .attributes
                    .of_param(attributes, index)
                    .int(AttrKind::Align)
                    .unwrap_or(1),
            )
        };
        let target_align = align_of(0);
        let source_align = if self.type_of(args[1]) == Type::I8 {
            target_align.min(ZEROS_ALIGNMENT)
        } else {
            align_of(1)
        };
        let mut operands = Words::from_slice(&words![target.id, source.id, self.id(args[2])?]);
        if target_align != source_align && self.out.target.min_version >= Version::V1_4 {
            operands.extend(words![mask, target_align, mask, source_align]);
        } else {
            operands.extend(words![mask, target_align.min(source_align)]);
        }
        self.out.code.emit_iter(spv::Op::CopyMemorySized, &operands);
        Ok(())
    }
}

#[cold]
fn read_only(space: u32) -> Fault {
    Fault::unsupported(format!("memory in addrspace({space}) cannot be written"))
}

fn refuse_code(space: u32) -> Result<()> {
    match space {
        space::CODE => Err(Fault::unsupported(
            "memory cannot be read or written through a CodeSectionINTEL pointer, in addrspace(9)",
        )),
        _ => Ok(()),
    }
}
