//! The calls that make handles and pointers, and those that take them.

use spirel_ir::*;

use super::dispatch::Place;
use super::encoding::Holds;
use super::offset::Offset;
use super::origins::Source;
use super::references::{Parts, Reference};
use super::rewrite::Pass;
use super::roots::{Buffer, Root};
use crate::builtins::spv::{ImageAccess, Resource, SpvIntrinsic};
use crate::fault::{Fault, Result};
use crate::legalize::Folding;
use crate::shader::bundles::bundles_of;
use crate::shader::bytes::word_dividing;
use crate::shader::layout::{Shape, declared_size};

/// A call is repeated for each choice of roots for its handles.
const MAX_HANDLES: usize = 3;

impl Pass<'_, '_> {
    pub fn call(&mut self, inst: Inst, callee: Value, args: &[Value]) -> Result<()> {
        let (module, source) = (self.module, self.source);
        let buffer = args.first().and_then(|&arg| Buffer::of(module, source.type_of(module, arg)));
        let value = match (self.roots.callees.get(module, callee), buffer) {
            (Some(SpvIntrinsic::Resource(callee)), _) => {
                return self.resource_call(inst, callee, buffer, args);
            }
            (Some(SpvIntrinsic::Image(ImageAccess::Size(None))), Some(buffer)) => self
                .with_handle(args[0], source[inst].ty, &mut |this, place| {
                    this.length(inst, buffer, place)
                })?,
            _ => {
                let is_handle = |arg: Value| {
                    let ty = source.type_of(module, arg);
                    module.types[ty].class == Class::Other && Buffer::of(module, ty).is_none()
                };
                let mut references =
                    args.iter().copied().filter(|&arg| self.holds(arg) != Holds::Nothing);
                if self.holds(inst) != Holds::Nothing
                    || !references.by_ref().take(MAX_HANDLES).all(is_handle)
                    || references.next().is_some()
                    || callee.as_inst().is_some()
                {
                    return Err(Fault::unsupported(
                        "in a shader, a call that stays cannot take or give a pointer or a buffer",
                    )
                    .help("define the function in this module, so that it is inlined"));
                }
                self.call_with_handles(inst, args, &mut Parts::from_slice(&[callee]))?
            }
        };
        self.out.set(inst, value);
        Ok(())
    }

    fn with_handle(
        &mut self,
        handle: Value,
        result: Type,
        each: &mut dyn FnMut(&mut Self, &Place) -> Result<Value>,
    ) -> Result<Value> {
        let (reference, ty) = (self.reference(handle)?, self.source.type_of(self.module, handle));
        let is_fit = |this: &Self, root: Root| {
            this.roots.resource(root).is_some_and(|resource| resource.ty == ty)
        };
        self.dispatch(&reference, result, is_fit, &mut |this, root| {
            each(this, &Place::new(root, &reference))
        })
    }

    /// Adds `args` to the `operands` so far, and writes the call.
    fn call_with_handles(
        &mut self,
        inst: Inst,
        args: &[Value],
        operands: &mut Parts,
    ) -> Result<Value> {
        let (source, ty) = (self.source, self.source[inst].ty);
        let plain = args.iter().take_while(|&&arg| self.holds(arg) == Holds::Nothing).count();
        operands.extend(args[..plain].iter().map(|&arg| self.out.get(arg)));
        if let [handle, ref rest @ ..] = args[plain..] {
            return self.with_handle(handle, ty, &mut |this, place| {
                let mut operands = operands.clone();
                operands.push(this.handle(place)?);
                this.call_with_handles(inst, rest, &mut operands)
            });
        }
        for bundle in bundles_of(source, inst) {
            if !self.has_reference_operand(bundle) {
                self.out.copy(bundle);
            }
        }
        Ok(self.reissue(inst, ty, operands))
    }

    fn resource_call(
        &mut self,
        inst: Inst,
        callee: Resource,
        buffer: Option<Buffer>,
        args: &[Value],
    ) -> Result<()> {
        let made = self.start_of(self.origins.source(inst));
        let reference = match callee {
            Resource::FromBinding | Resource::FromImplicitBinding => {
                let is_array =
                    |root| self.roots.resource(root).is_some_and(|resource| resource.count != 1);
                if !matches!(made.source, Source::Root(root) if is_array(root)) {
                    made
                } else {
                    let is_non_uniform = args[3]
                        .as_inst()
                        .is_some_and(|index| self.origins.non_uniform.contains(index));
                    Reference { index: self.word(args[3]), is_non_uniform, ..made }
                }
            }
            Resource::CounterFromBinding | Resource::CounterFromImplicitBinding => {
                let Reference { index, is_non_uniform, .. } = self.reference(args[0])?;
                Reference { index, is_non_uniform, ..made }
            }
            Resource::BasePointer | Resource::PushConstantPointer => self.reference(args[0])?,
            Resource::Pointer => {
                let mut reference = self.reference(args[0])?;
                let index_type = self.source.type_of(self.module, args[1]);
                match buffer {
                    Some(_) if self.module.types[index_type].lanes > 0 => {
                        return Err(Fault::invalid("the index into a buffer must be one integer"));
                    }
                    Some(buffer) => {
                        let step = buffer.step(self.module, args[1])?;
                        self.take_step(&mut reference, step, CastOp::ZExt);
                    }
                    None => reference.texel = Some(self.word(args[1])),
                }
                reference
            }
            Resource::NonUniformIndex => {
                let index = self.out.get(args[0]);
                let index = self.out.fold_resize(CastOp::ZExt, index, self.source[inst].ty);
                self.out.set(inst, index);
                return Ok(());
            }
            Resource::UpdateCounter => return self.update_counter(inst, buffer, args),
        };
        self.define(inst, reference);
        Ok(())
    }

    /// An old integer, or a vector of them, in 32 bits.
    fn word(&mut self, value: Value) -> Value {
        let value = self.out.get(value);
        let ty = self.module.types.shaped_like(self.out.type_of(value), Type::I32);
        self.out.fold_resize(CastOp::ZExt, value, ty)
    }

    /// Gives the count before an increment, and after a decrement.
    fn update_counter(&mut self, inst: Inst, buffer: Option<Buffer>, args: &[Value]) -> Result<()> {
        let ty = Type::I32;
        if !buffer.is_some_and(|buffer| buffer.is_writable) || self.source[inst].ty != ty {
            return Err(Fault::invalid("a counter is an `i32` in a buffer that can be written"));
        }
        let step = self.out.get(args[1]);
        let value = self.out.fold_resize(CastOp::SExt, step, ty);
        let old = self.with_handle(args[0], ty, &mut |this, place| {
            let Some((pointer, _)) = this.atomic_pointer(place, ty, false)? else {
                return Ok(value);
            };
            let access = Access { ordering: Ordering::Monotonic, ..Access::default() };
            Ok(this.out.push(
                Op::AtomicRmw { op: AtomicOp::Add, elementwise: false, access, pointer, value },
                ty,
            ))
        })?;
        let if_negative = self.out.fold_with(BinaryOp::AShr, value, 31);
        let change = self.out.fold(BinaryOp::And, value, if_negative);
        let count = self.out.fold(BinaryOp::Add, old, change);
        self.out.set(inst, count);
        Ok(())
    }

    /// `resource.getdimensions` of a buffer. The call stays, and takes a pointer to the block.
    fn length(&mut self, inst: Inst, buffer: Buffer, place: &Place) -> Result<Value> {
        let (module, mut view) = (self.module, self.view(place.root)?);
        let (Op::Call { callee, .. }, Type::I32, &TypeKind::Array { element, length: 0 }) =
            (self.source[inst].op, self.source[inst].ty, &module.types[buffer.contents].kind)
        else {
            return Err(Fault::invalid(
                "only a buffer of elements has a length, which is an `i32`",
            ));
        };
        let size = declared_size(module, element);
        // The length counts only whole words, so those must divide an element. The bytes of a
        // byte-address buffer come in fours.
        if view.word.is_some() && element != Type::I8 {
            view = self.storage.word_view(module, place.root, word_dividing(module, size))?;
        }
        let Shape::Array { length: 0, stride, .. } = Shape::of(module, view.contents) else {
            return Err(Fault::unsupported("a uniform buffer has no length"));
        };
        let block = self.chain(view, place, &[]);
        let count = self.reissue(inst, Type::I32, &[callee, block]);
        let (elements, _) = Offset::scaled(count, stride as i64).divide(&mut self.out, size);
        Ok(elements)
    }
}
