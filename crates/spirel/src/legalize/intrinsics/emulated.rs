//! The builtins for integer dot products and bit fields, where the target lacks their instructions.

use spirel_ir::BinaryOp::*;
use spirel_ir::*;
use spirel_spv::{self as spv, Extension, Version};

use crate::builtins::{Builtin, Instruction, Source};
use crate::legalize::expander::Expander;
use crate::target::Target;

/// The instruction that a declaration stands for, if it must be written in terms of others.
pub(super) fn instruction(target: &Target, name: &[u8]) -> Option<Instruction> {
    let is_candidate =
        name.windows(3).any(|part| matches!(part, b"dot" | b"Dot" | b"bit" | b"Bit"));
    let Builtin::Instruction(instruction) = is_candidate.then(|| Builtin::recognize(name))?? else {
        return None;
    };
    let is_missing = if (spv::Op::SDot..=spv::Op::SUDotAccSat).contains(&instruction.op) {
        target.min_version < Version::V1_6 && !target.has(Extension::KHR_integer_dot_product)
    } else {
        (spv::Op::BitFieldInsert..=spv::Op::BitReverse).contains(&instruction.op)
            && !target.is_shader
            && !target.has(Extension::KHR_bit_instructions)
    };
    is_missing.then_some(instruction)
}

impl Expander<'_, '_> {
    /// `None` if the arguments do not fit the instruction.
    pub(super) fn emulate(
        &mut self,
        instruction: &Instruction,
        ty: Type,
        args: &[Value],
    ) -> Option<Value> {
        let mut operands = Vec::new();
        for source in &instruction.operands {
            match *source {
                Source::Arg(index) => operands.push(*args.get(index)?),
                Source::Args(first) => operands.extend(args.get(first..)?),
                _ => {}
            }
        }
        let types = &self.module.types;
        let mut all = operands.iter().map(|&operand| self.type_of(operand)).chain([ty]);
        if !all.all(|ty| types[ty].class == Class::Int) {
            return None;
        }
        match (instruction.op, &operands[..]) {
            (spv::Op::BitReverse, &[value]) => {
                Some(self.unexpanded(Intrinsic::BitReverse, ty, &[value]))
            }
            (spv::Op::BitFieldInsert, &[base, field, offset, count]) => {
                let (offset, mask) = self.field(ty, offset, count)?;
                let (mask, field) =
                    (self.binary(Shl, mask, offset), self.binary(Shl, field, offset));
                let difference = self.binary(Xor, base, field);
                let difference = self.binary(And, difference, mask);
                Some(self.binary(Xor, base, difference))
            }
            (
                op @ (spv::Op::BitFieldSExtract | spv::Op::BitFieldUExtract),
                &[base, offset, count],
            ) => {
                let (offset, mask) = self.field(ty, offset, count)?;
                let shifted = self.binary(LShr, base, offset);
                let field = self.binary(And, shifted, mask);
                Some(if op == spv::Op::BitFieldSExtract {
                    self.extend_field(field, mask)
                } else {
                    field
                })
            }
            (op, &[first, second, ref rest @ ..])
                if op >= spv::Op::SDot && types[ty].lanes == 0 =>
            {
                self.dot_product(op, ty, [first, second], rest.first().copied())
            }
            _ => None,
        }
    }

    /// The offset of a field, and `count` low bits, as a `ty`. Either number can be the whole width.
    fn field(&mut self, ty: Type, offset: Value, count: Value) -> Option<(Value, Value)> {
        let TypeData { scalar, scalar_bits, lanes, .. } = self.module.types[ty];
        if self.lane_count(offset) + self.lane_count(count) > 0 {
            return None;
        }
        let [offset, count] =
            [offset, count].map(|number| self.resize(CastOp::ZExt, number, scalar));
        let (width, ones, zero) =
            (self.int(scalar, scalar_bits.into()), self.int(scalar, -1), self.zero(scalar));
        let spare = self.binary(Sub, width, count);
        let [offset, spare] = [offset, spare].map(|shift| self.binary(URem, shift, width));
        let (is_empty, mask) =
            (self.icmp(IntPredicate::Eq, count, zero), self.binary(LShr, ones, spare));
        let mask = self.select(is_empty, zero, mask);
        Some(
            [offset, mask]
                .map(|value| if lanes == 0 { value } else { self.splat(value, lanes) })
                .into(),
        )
    }

    /// Copies the highest bit of a field, which fills `mask`, upward.
    fn extend_field(&mut self, field: Value, mask: Value) -> Value {
        let below = self.binary_with(LShr, mask, 1);
        let sign = self.binary(Xor, mask, below);
        let flipped = self.binary(Xor, field, sign);
        self.binary(Sub, flipped, sign)
    }

    /// A factor that is no vector packs four bytes.
    fn dot_product(
        &mut self,
        op: spv::Op,
        ty: Type,
        factors: [Value; 2],
        next: Option<Value>,
    ) -> Option<Value> {
        use CastOp::{SExt, ZExt};
        let extensions = match op {
            spv::Op::SDot | spv::Op::SDotAccSat => [SExt, SExt],
            spv::Op::UDot | spv::Op::UDotAccSat => [ZExt, ZExt],
            _ => [SExt, ZExt],
        };
        let bytes = self.module.types.vector(Type::I8, 4);
        let [first, second] = factors.map(|factor| match self.lane_count(factor) {
            0 => self.cast(CastOp::Bitcast, factor, bytes),
            _ => factor,
        });
        let mut sum = self.zero(ty);
        for (first, second) in self.lanes(first).into_iter().zip(self.lanes(second)) {
            let (first, second) =
                (self.resize(extensions[0], first, ty), self.resize(extensions[1], second, ty));
            let product = self.binary(Mul, first, second);
            sum = self.binary(Add, sum, product);
        }
        Some(match op {
            spv::Op::SDot | spv::Op::UDot | spv::Op::SUDot => sum,
            spv::Op::UDotAccSat => self.unexpanded(Intrinsic::UAddSat, ty, &[sum, next?]),
            _ => self.unexpanded(Intrinsic::SAddSat, ty, &[sum, next?]),
        })
    }
}
