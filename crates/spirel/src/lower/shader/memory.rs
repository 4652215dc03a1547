//! Access chains, and the types of buffers and of arrays of resources.
//!
//! `shader::pointers` has left every pointer at the type that it is used with.

use smallvec::SmallVec;
use spirel_ir::{Inst, Type, TypeKind, Value};
use spirel_spv::{Capability, Decoration, Dim, Id, Op, StorageClass, words};

use crate::fault::{Fault, Result};
use crate::lower::builtins::Call;
use crate::lower::emitter::{Emitter, Image, Operand, Words};
use crate::lower::function::Lowering;
use crate::shader::layout::{Offsets, Shape};
use crate::target::space;

impl Emitter<'_> {
    /// The id of `ty`, if it is one of the types that state their layout.
    pub(in crate::lower) fn laid_out_type(&mut self, ty: Type) -> Result<Option<Id>> {
        let mut annotations = SmallVec::<[(Op, Words); 4]>::new();
        let mut annotate = |op, operands: &[_]| annotations.push((op, Words::from_slice(operands)));
        let (op, operands) = match Shape::of(self.module, ty) {
            Shape::Array { element, length, stride } => {
                annotate(Op::Decorate, &words![Decoration::ArrayStride, stride as u32]);
                let mut operands = Words::from_slice(&words![self.type_id(element)?]);
                if length > 0 {
                    operands.push(self.word(length as u32)?.into());
                }
                (if length > 0 { Op::TypeArray } else { Op::TypeRuntimeArray }, operands)
            }
            Shape::Struct { members, offsets: Offsets::Stated(offsets) } => {
                for (index, &offset) in (0u32..).zip(offsets) {
                    annotate(Op::MemberDecorate, &words![index, Decoration::Offset, offset]);
                }
                self.check_member_count(members.len())?;
                (Op::TypeStruct, self.type_ids(members.iter().copied())?)
            }
            Shape::Block { contents, is_writable } => {
                annotate(Op::Decorate, &words![Decoration::Block]);
                annotate(Op::MemberDecorate, &words![0u32, Decoration::Offset, 0u32]);
                if !is_writable {
                    annotate(Op::MemberDecorate, &words![0u32, Decoration::NonWritable]);
                }
                (Op::TypeStruct, self.type_ids([contents])?)
            }
            _ => return Ok(None),
        };
        let annotations: SmallVec<[_; 4]> =
            annotations.iter().map(|(op, words)| (*op, &words[..])).collect();
        Ok(Some(self.context.builder.intern_annotated(
            op,
            None,
            &operands,
            &annotations,
            self.origin,
        )))
    }

    /// An array of resources that has no bound.
    pub(in crate::lower) fn descriptor_array_type(&mut self, element: Type) -> Result<Id> {
        self.context.builder.require(Capability::RuntimeDescriptorArray, self.origin);
        let element = self.type_id(element)?;
        Ok(self.intern(Op::TypeRuntimeArray, None, &words![element]))
    }

    /// What it takes to index an array of `element` with a uniform variable, and with any other.
    fn indexing_capabilities(&self, space: u32, element: Type) -> Option<[Capability; 2]> {
        use Capability as C;
        let image = Image::of(self.module, element).ok();
        Some(match (space, image.map(|image| (image.dim == Dim::Buffer, image.is_storage))) {
            (space::STORAGE_BUFFER, _) => {
                [C::StorageBufferArrayDynamicIndexing, C::StorageBufferArrayNonUniformIndexing]
            }
            (space::UNIFORM, _) => {
                [C::UniformBufferArrayDynamicIndexing, C::UniformBufferArrayNonUniformIndexing]
            }
            (_, Some((true, true))) => [
                C::StorageTexelBufferArrayDynamicIndexing,
                C::StorageTexelBufferArrayNonUniformIndexing,
            ],
            (_, Some((true, false))) => [
                C::UniformTexelBufferArrayDynamicIndexing,
                C::UniformTexelBufferArrayNonUniformIndexing,
            ],
            (_, Some((false, true))) => {
                [C::StorageImageArrayDynamicIndexing, C::StorageImageArrayNonUniformIndexing]
            }
            (space::CONSTANT, _) => {
                [C::SampledImageArrayDynamicIndexing, C::SampledImageArrayNonUniformIndexing]
            }
            _ => return None,
        })
    }
}

impl Lowering<'_, '_> {
    /// The first of the `indices` is zero.
    pub(in crate::lower) fn logical_chain(
        &mut self,
        inst: Inst,
        base: Value,
        indices: &[Value],
    ) -> Result<Operand> {
        let (module, base) = (self.module, self.operand(base)?);
        let (space, mut reached) = self.out.pointer_parts(base.ty)?;
        if let TypeKind::Array { element, .. } = module.types[reached].kind
            && indices.get(1).is_some_and(|index| index.as_const().is_none())
            && let Some([dynamic, non_uniform]) = self.out.indexing_capabilities(space, element)
        {
            self.out.code.require(dynamic);
            if self.is_non_uniform(inst.into()) {
                self.out.code.require(non_uniform);
            }
        }
        let mut operands = Words::from_slice(&words![base.id]);
        for &index in indices.iter().skip(1) {
            let member = Shape::of(module, reached).member(module.as_bits(index).unwrap_or(0));
            reached = member.unwrap_or(reached);
            operands.push(self.id(index)?.into());
        }
        let ty = self.out.pointers.to(space, reached);
        self.out.op_list(Op::AccessChain, ty, &operands)
    }

    /// Whether a handle, or a pointer to a resource, can differ among invocations.
    pub(super) fn is_non_uniform(&self, value: Value) -> bool {
        let mut attachments =
            value.as_inst().into_iter().flat_map(|inst| self.body.attachments_of(inst));
        attachments.any(|(kind, _)| Some(kind) == self.out.context.kinds.decorations)
    }

    /// `resource.getdimensions`, given a pointer to a block.
    pub(super) fn buffer_length(&mut self, call: Call) -> Result<Operand> {
        let block = self.id(call.args[0])?;
        self.out.op(Op::ArrayLength, call.ty, words![block, 0u32])
    }

    /// `resource.getpointer`, given a pointer to an image. Only atomic instructions use the result.
    pub(super) fn texel_pointer(&mut self, call: Call) -> Result<Operand> {
        let variable = self.operand(call.arg(0)?)?;
        let image = Image::of(self.module, self.out.pointer_parts(variable.ty)?.1)?;
        if !image.is_storage || !image.has_format {
            return Err(Fault::unsupported(
                "an atomic needs a storage image that states its format",
            ));
        }
        let (coordinate, lanes) = (self.operand(call.arg(1)?)?, image.coordinates(true));
        let coordinate = self.with_lanes(coordinate, if lanes == 1 { 0 } else { lanes })?.id;
        let texel = self.out.texel_type(image, 0)?;
        let pointer = self.out.intern(Op::TypePointer, None, &words![StorageClass::Image, texel]);
        let operands = words![variable.id, coordinate, self.out.word(0)?];
        let id = self.out.code.value(Op::ImageTexelPointer, pointer, operands);
        let space = self.out.pointer_parts(call.ty)?.0;
        Ok(Operand { id, ty: self.out.pointers.to(space, image.sampled_scalar()?) })
    }

    /// An atomic on a signed texel, the one place where integers have a sign. `values` are its last
    /// operands.
    pub(in crate::lower) fn signed_atomic(
        &mut self,
        op: Op,
        mut operands: Words,
        values: &[Id],
        ty: Type,
    ) -> Result<Operand> {
        let signed =
            self.out.intern(Op::TypeInt, None, &words![self.module.types[ty].scalar_bits, 1u32]);
        operands.extend(
            values
                .iter()
                .map(|&id| self.out.code.value(Op::Bitcast, signed, words![id]))
                .map(spirel_spv::Word::from),
        );
        if !op.has_result() {
            return self.out.any_op(op, Type::VOID, &operands);
        }
        let old = self.out.code.value_iter(op, signed, &operands);
        self.out.op(Op::Bitcast, ty, words![old])
    }
}
