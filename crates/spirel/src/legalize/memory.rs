//! Fills and moves: a few loads and stores if they are short, and otherwise a loop in a helper.

use spirel_ir::*;

use super::expander::{Expander, align_at};
use crate::fault::{Fault, Result};
use crate::target::space;

/// The widest unit that memory is filled or moved in, in bytes.
const MAX_UNIT: u64 = 8;
/// The most units that are written without a loop.
const MAX_UNROLLED: u64 = 16;

impl Expander<'_, '_> {
    /// `llvm.memset`
    pub(super) fn fill_bytes(
        &mut self,
        pointer: Value,
        byte: Value,
        length: Value,
        access: Access,
    ) -> Result<()> {
        self.refuse_code(pointer)?;
        let align = self.alignment_of(0);
        let Some(length) = self.module.as_bits(length) else {
            let unit = align_at(align.min(MAX_UNIT), self.known_factor(length));
            let (value, count) = (self.repeated_byte(byte, unit), self.unit_count(length, unit));
            self.fill_loop(pointer, value, count, Access { align: Align::of(unit), ..access });
            return Ok(());
        };
        let (mut done, mut unit) = (0, align.min(MAX_UNIT));
        while done < length {
            let count = (length - done) / unit;
            if count > MAX_UNROLLED {
                let value = self.repeated_byte(byte, unit);
                let count = self.int(self.offset_type(pointer), count as i64);
                self.fill_loop(pointer, value, count, Access { align: Align::of(unit), ..access });
            } else if count > 0 {
                let value = self.repeated_byte(byte, unit);
                for offset in (0..count).map(|index| done + index * unit) {
                    let at = self.offset(pointer, offset as i64);
                    self.store(
                        at,
                        value,
                        Access { align: Align::of(align_at(align, offset)), ..access },
                    );
                }
            }
            done += count * unit;
            unit /= 2;
        }
        Ok(())
    }

    /// `llvm.experimental.memset.pattern`
    pub(super) fn fill_pattern(
        &mut self,
        pointer: Value,
        value: Value,
        count: Value,
        access: Access,
    ) -> Result<()> {
        self.refuse_code(pointer)?;
        let align = align_at(self.alignment_of(0), self.module.size_of(self.type_of(value)));
        let count = self.unit_count(count, 1);
        self.fill_loop(pointer, value, count, Access { align: Align::of(align), ..access });
        Ok(())
    }

    /// `llvm.memset.element.unordered.atomic`
    pub(super) fn fill_elements(
        &mut self,
        pointer: Value,
        byte: Value,
        length: Value,
        unit: u64,
    ) -> Result<()> {
        self.refuse_code(pointer)?;
        let access = element_access(unit)?;
        let (value, count) = (self.repeated_byte(byte, unit), self.unit_count(length, unit));
        self.fill_loop(pointer, value, count, access);
        Ok(())
    }

    /// `llvm.memmove`
    pub(super) fn move_bytes(
        &mut self,
        to: Value,
        from: Value,
        length: Value,
        access: Access,
    ) -> Result<()> {
        self.refuse_code(to)?;
        self.refuse_code(from)?;
        let align = self.alignment_of(0).min(self.alignment_of(1)).min(MAX_UNIT);
        let unit = align_at(align, self.known_factor(length));
        let access = Access { align: Align::of(unit), ..access };
        match self.module.as_bits(length).map(|length| length / unit) {
            Some(count @ ..=MAX_UNROLLED) => {
                let ty = self.unit_type(unit);
                let offsets = (0..count).map(|index| (index * unit) as i64);
                let load = |offset| {
                    let at = self.offset(from, offset);
                    (offset, self.load(ty, at, access))
                };
                for (offset, value) in offsets.map(load).collect::<Vec<_>>() {
                    let at = self.offset(to, offset);
                    self.store(at, value, access);
                }
            }
            _ => self.move_loop(to, from, length, unit, access),
        }
        Ok(())
    }

    /// `llvm.memcpy.element.unordered.atomic`, and the same for `memmove`.
    pub(super) fn move_elements(
        &mut self,
        to: Value,
        from: Value,
        length: Value,
        unit: u64,
    ) -> Result<()> {
        self.refuse_code(to)?;
        self.refuse_code(from)?;
        self.move_loop(to, from, length, unit, element_access(unit)?);
        Ok(())
    }

    fn fill_loop(&mut self, pointer: Value, value: Value, count: Value, access: Access) {
        let ty = self.type_of(value);
        self.call_helper("fill", (ty, access), &[pointer, value, count], |helper, args| {
            let [pointer, value, count] = args;
            helper.for_each_index(count, |helper, index| {
                let at = helper.gep(ty, pointer, &[index]);
                helper.store(at, value, access);
            });
        });
    }

    fn move_loop(&mut self, to: Value, from: Value, length: Value, unit: u64, access: Access) {
        let (ty, count) = (self.unit_type(unit), self.unit_count(length, unit));
        self.call_helper("move", (ty, access), &[to, from, count], |helper, [to, from, count]| {
            let is_backwards = helper.may_lie_above(to, from);
            let last = helper.binary_with(BinaryOp::Sub, count, 1);
            helper.for_each_index(count, |helper, step| {
                let mirrored = helper.binary(BinaryOp::Sub, last, step);
                let index = helper.select(is_backwards, mirrored, step);
                let source = helper.gep(ty, from, &[index]);
                let value = helper.load(ty, source, access);
                let destination = helper.gep(ty, to, &[index]);
                helper.store(destination, value, access);
            });
        });
    }

    /// Whether `first` is the higher address, if the two can overlap at all.
    fn may_lie_above(&mut self, first: Value, second: Value) -> Value {
        let [first, second] = match [first, second].map(|pointer| self.space_of(pointer)) {
            [one, other] if one == other => [first, second],
            [one, other] if self.target.spaces_may_overlap(one, other) => {
                let generic = self.module.types.pointer(space::GENERIC);
                [first, second].map(|pointer| self.cast(CastOp::AddrSpaceCast, pointer, generic))
            }
            _ => return self.zero(Type::I1),
        };
        self.icmp(IntPredicate::Ugt, first, second)
    }

    pub(super) fn space_of(&self, pointer: Value) -> u32 {
        self.module.types.address_space(self.type_of(pointer)).unwrap_or(space::PRIVATE)
    }

    fn refuse_code(&self, pointer: Value) -> Result<()> {
        match self.space_of(pointer) {
            space::CODE => Err(Fault::invalid(
                "memory in addrspace(9), CodeSectionINTEL, holds code and cannot be read or written",
            )),
            _ => Ok(()),
        }
    }

    /// A number whose trailing zeros `length` is sure to have too.
    fn known_factor(&self, length: Value) -> u64 {
        let factor = match length.as_inst().map(|inst| self.body[inst].op) {
            None => self.module.as_bits(length),
            Some(Op::Binary { op: BinaryOp::Mul | BinaryOp::And, rhs, .. }) => {
                self.module.as_bits(rhs)
            }
            Some(Op::Binary { op: BinaryOp::Shl, rhs, .. }) => {
                self.module.as_bits(rhs).map(|amount| 1 << amount.min(63))
            }
            Some(_) => None,
        };
        factor.unwrap_or(1)
    }

    fn unit_type(&self, unit: u64) -> Type {
        self.module.types.int(unit as u32 * 8)
    }

    /// `length / unit`, as wide as a pointer.
    pub(super) fn unit_count(&mut self, length: Value, unit: u64) -> Value {
        let ty = self.module.types.int(self.target.pointer_bits);
        if let Some(length) = self.module.as_bits(length) {
            return self.int(ty, (length / unit) as i64);
        }
        let length = self.resize(CastOp::ZExt, length, ty);
        match unit {
            1 => length,
            _ => self.binary_with(BinaryOp::LShr, length, unit.ilog2().into()),
        }
    }

    fn repeated_byte(&mut self, byte: Value, unit: u64) -> Value {
        const ONE_IN_EACH_BYTE: u64 = u64::MAX / 0xff;
        let ty = self.unit_type(unit);
        match self.module.as_bits(byte) {
            _ if unit == 1 => byte,
            Some(byte) => self.int(ty, (byte * ONE_IN_EACH_BYTE) as i64),
            None => {
                let widened = self.cast(CastOp::ZExt, byte, ty);
                self.binary_with(BinaryOp::Mul, widened, ONE_IN_EACH_BYTE as i64)
            }
        }
    }
}

fn element_access(unit: u64) -> Result<Access> {
    if !matches!(unit, 1 | 2 | 4 | 8) {
        return Err(Fault::unsupported(format!("SPIR-V has no atomic access of {unit} bytes")));
    }
    Ok(Access { ordering: Ordering::Unordered, ..Access::aligned(unit) })
}
