//! Conversions between numbers, and between kinds of pointers.

use spirel_ir::{CastOp, FloatKind, Type, TypeKind, print};
use spirel_spv::{Id, Op, StorageClass, words};

use super::{Emitter, Operand, Reusable};
use crate::fault::{Fault, Result};
use crate::target::space;

impl Emitter<'_> {
    /// `value` as the refined type `ty`, which may differ from its own in the pointee alone.
    #[inline]
    pub fn coerce(&mut self, value: Operand, ty: Type) -> Result<Id> {
        if value.ty == ty { Ok(value.id) } else { self.cast_pointee(value, ty) }
    }

    /// `pointer` with this pointee, in whatever address space it has.
    #[inline]
    pub fn pointing_to(&mut self, pointer: Operand, pointee: Type) -> Result<Operand> {
        let (space, own) = self.pointer_parts(pointer.ty)?;
        if own == pointee {
            return Ok(pointer);
        }
        let ty = self.pointers.to(space, pointee);
        Ok(Operand { id: self.cast_pointee(pointer, ty)?, ty })
    }

    #[inline(never)]
    fn cast_pointee(&mut self, value: Operand, ty: Type) -> Result<Id> {
        if self.type_id(value.ty)? == self.type_id(ty)? {
            return Ok(value.id);
        }
        let module = self.module;
        match [value.ty, ty].map(|ty| module.types.address_space(ty)) {
            [Some(from), Some(to)] if self.storage_class(from)? == self.storage_class(to)? => {
                let cast = self.reuse(Reusable::Cast(value.id, ty), |out| {
                    out.op(Op::Bitcast, ty, words![value.id])
                });
                Ok(cast?.id)
            }
            [Some(space::INPUT), _] => Err(Fault::unsupported(
                "a built-in variable can be loaded, but its address cannot be passed on",
            )),
            _ => Err(Fault::invalid(format!(
                "expected `{}`, found `{}`",
                print::ty(module, ty),
                print::ty(module, value.ty)
            ))),
        }
    }

    /// `ty` may be a refined pointer.
    #[inline]
    pub fn cast(&mut self, op: CastOp, value: Operand, ty: Type) -> Result<Operand> {
        let op = match op {
            CastOp::ZExt | CastOp::UiToFp if self.is_bool(value.ty) => {
                return self.widen_bool(value.id, ty, false);
            }
            CastOp::SExt | CastOp::SiToFp if self.is_bool(value.ty) => {
                return self.widen_bool(value.id, ty, true);
            }
            CastOp::Trunc if self.is_bool(ty) => {
                let one = self.number(value.ty, 1)?;
                let low = self.op(Op::BitwiseAnd, value.ty, words![value.id, one])?;
                return self.op(Op::IEqual, ty, words![low.id, one]);
            }
            CastOp::Bitcast
                if value.ty != ty
                    && [value.ty, ty]
                        .iter()
                        .any(|&ty| self.module.types[ty].class == spirel_ir::Class::Other) =>
            {
                return Err(Fault::unsupported("an image, sampler or other handle cannot be cast"));
            }
            CastOp::Bitcast if value.ty == ty || self.module.types.address_space(ty).is_some() => {
                return Ok(value);
            }
            CastOp::AddrSpaceCast => {
                let spaces = [self.pointer_parts(value.ty)?.0, self.pointer_parts(ty)?.0];
                if spaces.contains(&space::CODE) && !spaces.contains(&space::GENERIC) {
                    return Err(Fault::unsupported(
                        "a CodeSectionINTEL pointer, in addrspace(9), can be cast only to and from Generic",
                    ));
                }
                return self.cast_space(value, spaces[1]);
            }
            CastOp::Trunc | CastOp::ZExt => Op::UConvert,
            CastOp::SExt => Op::SConvert,
            CastOp::FpToUi => Op::ConvertFToU,
            CastOp::FpToSi => Op::ConvertFToS,
            CastOp::UiToFp => Op::ConvertUToF,
            CastOp::SiToFp => Op::ConvertSToF,
            CastOp::FpTrunc | CastOp::FpExt => Op::FConvert,
            CastOp::PtrToInt | CastOp::PtrToAddr => Op::ConvertPtrToU,
            CastOp::IntToPtr => Op::ConvertUToPtr,
            CastOp::Bitcast => Op::Bitcast,
        };
        self.op(op, ty, words![value.id])
    }

    /// 0 for false, and for true 1 or -1, as an integer or a float.
    pub fn widen_bool(&mut self, value: Id, ty: Type, is_negative: bool) -> Result<Operand> {
        let scalar = &self.module.types[self.module.types[ty].scalar];
        let one = match scalar.kind {
            TypeKind::Float(kind) => float_one(kind) | u64::from(is_negative) << (kind.bits() - 1),
            _ if is_negative && scalar.scalar_bits > 64 => {
                let positive = self.widen_bool(value, ty, false)?;
                return self.op(Op::SNegate, ty, words![positive.id]);
            }
            _ if is_negative => u64::MAX,
            _ => 1,
        };
        let operands = words![value, self.number(ty, one)?, self.number(ty, 0)?];
        self.op(Op::Select, ty, operands)
    }

    /// Moves a pointer to another address space, through Generic where there is no direct way.
    pub fn cast_space(&mut self, pointer: Operand, space: u32) -> Result<Operand> {
        use StorageClass as Class;
        let (from_space, pointee) = self.pointer_parts(pointer.ty)?;
        let ty = self.pointers.to(space, pointee);
        let op = match (self.storage_class(from_space)?, self.storage_class(space)?) {
            // Front ends declare built-in variables in any space, but they stay Input.
            (Class::Input, _) => return Ok(pointer),
            (from, to) if from == to => return Ok(Operand { ty, ..pointer }),
            (Class::UniformConstant, _) | (_, Class::UniformConstant | Class::Input) => {
                return Err(Fault::unsupported(format!(
                    "SPIR-V cannot cast addrspace({from_space}) to addrspace({space}): Generic does not include constant or input memory"
                )));
            }
            (Class::DeviceOnlyINTEL | Class::HostOnlyINTEL, Class::CrossWorkgroup) => {
                Op::PtrCastToCrossWorkgroupINTEL
            }
            (Class::CrossWorkgroup, Class::DeviceOnlyINTEL | Class::HostOnlyINTEL) => {
                Op::CrossWorkgroupCastToPtrINTEL
            }
            (Class::DeviceOnlyINTEL | Class::HostOnlyINTEL, _)
            | (_, Class::DeviceOnlyINTEL | Class::HostOnlyINTEL) => {
                let global = self.cast_space(pointer, space::GLOBAL)?;
                return self.cast_space(global, space);
            }
            (_, Class::Generic) => Op::PtrCastToGeneric,
            (Class::Generic, _) => Op::GenericCastToPtr,
            _ => {
                let generic = self.cast_space(pointer, space::GENERIC)?;
                return self.cast_space(generic, space);
            }
        };
        self.op(op, ty, words![pointer.id])
    }
}

/// The bits of 1.0.
fn float_one(kind: FloatKind) -> u64 {
    match kind {
        FloatKind::Half => 0x3c00,
        FloatKind::BFloat => 0x3f80,
        FloatKind::Float => 1f32.to_bits().into(),
        _ => 1f64.to_bits(),
    }
}
