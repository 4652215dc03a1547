//! `dereferenceable(N)` as MaxByteOffset.
//!
//! The attribute says that at least N bytes can be read, and the decoration that the pointer moves
//! by at most N. Consumers that go through LLVM turn the one back into the other, so the decoration
//! is worth having, but it is written only where it is true as well.

use spirel_ir::{AttrKind, CastOp, Class, EntityRef, Intrinsic, Op, Type, Value};
use spirel_spv::{Decoration, Version, words};

use crate::builtins::Builtin;
use crate::lower::emitter::Operand;
use crate::lower::function::Lowering;
use crate::target::Vendor;

impl Lowering<'_, '_> {
    pub(in crate::lower) fn bound_params(&mut self, params: &[Operand]) {
        let (module, target) = (self.module, self.out.target);
        if target.min_version < Version::V1_1 || !target.has_addresses() {
            return;
        }
        let list = module.globals[self.body.function].attributes;
        // AMD's consumer reads nothing into it but the attribute.
        let mut reach = (target.vendor == Vendor::Amd).then_some(0);
        for (index, param) in params.iter().enumerate() {
            let bytes = module.attributes.of_param(list, index).int(AttrKind::Dereferenceable);
            let Some(bytes) = bytes.and_then(|bytes| u32::try_from(bytes).ok()) else { continue };
            reach = reach.or_else(|| self.reach());
            match reach {
                Some(reach) if reach <= bytes.into() => {
                    self.decorate(param.id, words![Decoration::MaxByteOffset, bytes]);
                }
                Some(_) => {}
                None => return,
            }
        }
    }

    /// A bound on how far the body moves any pointer, if it lets none out. Most bodies soon show
    /// that they have none.
    fn reach(&self) -> Option<u64> {
        let (module, body) = (self.module, self.body);
        let may_point = |value: Value| {
            matches!(module.types[self.type_of(value)].class, Class::Pointer | Class::Aggregate)
        };
        let is_slot = |pointer: Value| {
            self.uncast(pointer)
                .as_inst()
                .is_some_and(|slot| matches!(body[slot].op, Op::Alloca { .. }))
        };
        let (mut reach, mut has_loop) = (0u64, false);
        for block in body.blocks() {
            for inst in body.insts(block) {
                match body[inst].op {
                    Op::Gep { source, indices, .. } => {
                        reach = reach.checked_add(self.farthest_offset(source, &body[indices])?)?;
                    }
                    Op::Store { pointer, value, .. } if may_point(value) && !is_slot(pointer) => {
                        return None;
                    }
                    Op::Ret { value: Some(value) } if may_point(value) => return None,
                    Op::Cast { op: CastOp::PtrToInt, .. } => return None,
                    Op::Intrinsic {
                        intrinsic: Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd,
                        ..
                    } => {}
                    Op::Call { callee, .. }
                        if self.builtin_at(callee).is_some_and(Builtin::is_atomic) => {}
                    Op::Call { args, .. } | Op::Intrinsic { args, .. }
                        if body[args].iter().copied().any(may_point) =>
                    {
                        return None;
                    }
                    _ => {}
                }
            }
            has_loop |= body.successors(block).any(|successor| successor.index() <= block.index());
        }
        (reach == 0 || !has_loop).then_some(reach)
    }

    fn farthest_offset(&self, source: Type, indices: &[Value]) -> Option<u64> {
        let module = self.module;
        let known = |&index: &Value| u64::try_from(module.as_int(index)?).ok();
        let (first, path) = indices.split_first()?;
        let (mut ty, mut offset) = (source, known(first)?.checked_mul(module.size_of(source))?);
        for index in path {
            let (index, offsets) = (known(index)?, &module.layout_of(ty).offsets);
            ty = module.types.member(ty, index)?;
            let start =
                offsets.get(index as usize).copied().or(index.checked_mul(module.size_of(ty)));
            offset = offset.checked_add(start?)?;
        }
        Some(offset)
    }
}
