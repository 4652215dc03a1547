//! The instructions that compute values and touch memory, and the dispatch to all others.

use smallvec::SmallVec;
use spirel_ir::*;

use super::{BodyReader, Instruction};
use crate::bitcode::codes::function as code;
use crate::bitcode::constants::Slot;
use crate::bitcode::operators::{self, Predicate};
use crate::bitcode::record::{Operands, entry, saturated, word};
use crate::bitcode::types::address_space;
use crate::bitcode::{Result, malformed, require};
use crate::upgrade;

impl BodyReader<'_> {
    #[inline(always)]
    pub(super) fn read_instruction(&mut self, code: u32, mut operands: Operands) -> Result<()> {
        let operands = &mut operands;
        let (op, ty) = match code {
            code::BINARY => self.binary(operands)?,
            code::CAST => self.cast(operands)?,
            code::COMPARE => self.compare(operands)?,
            code::SELECT => self.select(operands)?,
            code::LOAD => self.load(operands, false)?,
            code::STORE => self.store(operands, false)?,
            code::BR => self.branch(operands)?,
            code::CALL => return self.call(*operands),
            _ => return self.read_rarer_instruction(code, *operands),
        };
        self.push(op, ty);
        Ok(())
    }

    /// Kept out of the loop over the records, whose state then stays in registers.
    #[inline(never)]
    fn read_rarer_instruction(&mut self, code: u32, mut operands: Operands) -> Result<()> {
        let operands = &mut operands;
        let (op, ty) = match code {
            code::PHI => self.phi(operands)?,
            code::UNARY => {
                let Slot { value: operand, ty } = self.typed(operands)?;
                operators::unary(operands.number()?)?;
                (Op::FNeg { flags: operators::fast_math(operands.optional()), operand }, ty)
            }
            code::FREEZE => self
                .typed(operands)
                .map(|Slot { value, ty }| (Op::Freeze { operand: value }, ty))?,
            code::EXTRACT_ELEMENT => {
                let (vector, index) = (self.typed(operands)?, self.typed(operands)?.value);
                (Op::ExtractElement { vector: vector.value, index }, self.lane_type(vector.ty)?)
            }
            code::INSERT_ELEMENT => {
                let Slot { value: vector, ty } = self.typed(operands)?;
                let element = self.values.take(operands, self.lane_type(ty)?)?;
                (Op::InsertElement { vector, element, index: self.typed(operands)?.value }, ty)
            }
            code::SHUFFLE => self.shuffle(operands)?,
            code::EXTRACT_VALUE => {
                let Slot { value: aggregate, ty } = self.typed(operands)?;
                let (path, member) = self.path(ty, *operands)?;
                (Op::ExtractValue { aggregate, path }, member)
            }
            code::INSERT_VALUE => {
                let (Slot { value: aggregate, ty }, member) =
                    (self.typed(operands)?, self.typed(operands)?.value);
                (Op::InsertValue { aggregate, member, path: self.path(ty, *operands)?.0 }, ty)
            }
            code::ALLOCA => self.alloca(operands)?,
            code::ATOMIC_LOAD => self.load(operands, true)?,
            code::ATOMIC_STORE => self.store(operands, true)?,
            code::ATOMIC_RMW => self.atomic_rmw(operands)?,
            code::CMPXCHG => self.compare_exchange(operands)?,
            code::FENCE => {
                let (ordering, scope) = self.synchronization(operands)?;
                (Op::Fence { ordering, scope }, Type::VOID)
            }
            code::VA_ARG => {
                let ty = self.ty(operands)?;
                (Op::VaArg { list: self.values.take(operands, ty)? }, self.ty(operands)?)
            }
            code::GEP => return self.read_gep(operands.number()?, operands.number()?, *operands),
            code::BUNDLE => return self.bundle(*operands),
            code::INVOKE => return self.invoke(*operands),
            code::CALL_BR => return self.call_and_branch(*operands),
            _ => self.control(code, operands)?,
        };
        self.push(op, ty);
        Ok(())
    }

    #[inline(always)]
    fn binary(&mut self, operands: &mut Operands) -> Instruction {
        let Slot { value: lhs, ty } = self.typed(operands)?;
        let rhs = self.values.take(operands, ty)?;
        let (op, flags) =
            operators::binary(&self.module.types, ty, operands.number()?, operands.optional())?;
        Ok((Op::Binary { op, flags, lhs, rhs }, ty))
    }

    #[inline(always)]
    fn cast(&mut self, operands: &mut Operands) -> Instruction {
        let (from, to) = (self.typed(operands)?, self.ty(operands)?);
        let op = operators::cast(operands.number()?, operands.optional())?;
        Ok((upgrade::cast(self.module, &mut self.body, op, (from.ty, from.value), to), to))
    }

    #[inline(always)]
    fn compare(&mut self, operands: &mut Operands) -> Instruction {
        let Slot { value: lhs, ty } = self.typed(operands)?;
        let rhs = self.values.take(operands, ty)?;
        let op = match operators::predicate(operands.number()?, operands.optional())? {
            (Predicate::Float(predicate), flags) => Op::FCmp { predicate, flags, lhs, rhs },
            (Predicate::Int(predicate), flags) => {
                let lhs = upgrade::comparable(self.module, &mut self.body, ty, lhs);
                let rhs = upgrade::comparable(self.module, &mut self.body, ty, rhs);
                Op::ICmp { predicate, flags, lhs, rhs }
            }
        };
        Ok((op, self.module.types.shaped_like(ty, Type::I1)))
    }

    #[inline(always)]
    fn select(&mut self, operands: &mut Operands) -> Instruction {
        let Slot { value: then, ty } = self.typed(operands)?;
        let otherwise = self.values.take(operands, ty)?;
        let condition = self.typed(operands)?.value;
        let flags = operators::fast_math(operands.optional());
        Ok((Op::Select { flags, condition, then, otherwise }, ty))
    }

    #[inline(always)]
    pub(super) fn read_gep(
        &mut self,
        flags: u64,
        source: u64,
        mut operands: Operands,
    ) -> Result<()> {
        let Slot { value: base, mut ty } = self.typed(&mut operands)?;
        let mut indices = self.body.start_values();
        while !operands.is_empty() {
            let index = self.values.take_typed(&mut operands, &self.tables.types)?;
            indices.push(index.value);
            if !matches!(index.ty, Type::I32 | Type::I64) {
                require(
                    self.module.types[ty].class == Class::Pointer,
                    "a getelementptr has no pointer",
                )?;
                ty = self.module.gep_type(ty, [index.ty]);
            }
        }
        let (indices, source) = (indices.finish(), self.tables.types.get(source)?);
        self.push(Op::Gep { flags: operators::gep_flags(flags), source, base, indices }, ty);
        Ok(())
    }

    fn lane_type(&self, vector: Type) -> Result<Type> {
        let data = &self.module.types[vector];
        require(data.lanes > 0, "a vector instruction has no vector").map(|()| data.scalar)
    }

    fn shuffle(&mut self, operands: &mut Operands) -> Instruction {
        let types = &self.module.types;
        let Slot { value: first, ty } = self.typed(operands)?;
        let second = self.values.take(operands, ty)?;
        let Slot { value: mask, ty: shape } = self.typed(operands)?;
        let mask = mask.as_const().filter(|_| types[shape].lanes > 0);
        let mask = mask.ok_or_else(|| malformed("a shuffle's mask is no constant vector"))?;
        let lane = self.lane_type(ty)?;
        let ty =
            if types[shape].lanes == types[ty].lanes { ty } else { types.shaped_like(shape, lane) };
        Ok((Op::ShuffleVector { first, second, mask }, ty))
    }

    /// The indices into `aggregate`, and the type that they lead to.
    fn path(&mut self, aggregate: Type, operands: Operands) -> Result<(List<u32>, Type)> {
        let path: SmallVec<[u32; 4]> =
            operands.0.iter().map(|&index| word(index)).collect::<Result<_>>()?;
        let member = self.module.types.member_at(aggregate, &path).filter(|_| !path.is_empty());
        let member =
            member.ok_or_else(|| malformed("indices lead to no member of their aggregate"))?;
        Ok((self.body.add_path(path), member))
    }

    fn alloca(&mut self, operands: &mut Operands) -> Instruction {
        let (allocated, count_type) = (self.ty(operands)?, self.ty(operands)?);
        let [count, packed] = operands.numbers()?;
        // Three flags lie between the low and the high bits of the alignment.
        let align = operators::align(packed & 31 | (packed >> 8 & 7) << 5)?;
        let space = operands.number_or(self.module.layout().alloca_space.into());
        let count = self.values.get(saturated(count), count_type);
        Ok((
            Op::Alloca { align, allocated, count },
            self.module.types.pointer(address_space(space)?),
        ))
    }

    fn synchronization(&self, operands: &mut Operands) -> Result<(Ordering, SyncScope)> {
        let [ordering, scope] = operands.numbers()?;
        Ok((operators::ordering(ordering)?, *entry(&self.tables.sync_scopes, scope, "sync scope")?))
    }

    #[inline(always)]
    fn access(&self, operands: &mut Operands, is_atomic: bool) -> Result<Access> {
        let [align, volatile] = operands.numbers()?;
        let (ordering, scope) =
            if is_atomic { self.synchronization(operands)? } else { Default::default() };
        Ok(Access { align: operators::align(align)?, volatile: volatile != 0, ordering, scope })
    }

    #[inline(always)]
    fn load(&mut self, operands: &mut Operands, is_atomic: bool) -> Instruction {
        let (pointer, ty) = (self.typed(operands)?.value, self.ty(operands)?);
        Ok((Op::Load { access: self.access(operands, is_atomic)?, pointer }, ty))
    }

    #[inline(always)]
    fn store(&mut self, operands: &mut Operands, is_atomic: bool) -> Instruction {
        let (pointer, value) = (self.typed(operands)?.value, self.typed(operands)?.value);
        Ok((Op::Store { access: self.access(operands, is_atomic)?, pointer, value }, Type::VOID))
    }

    fn atomic_rmw(&mut self, operands: &mut Operands) -> Instruction {
        let (pointer, Slot { value, ty }) = (self.typed(operands)?.value, self.typed(operands)?);
        let (op, elementwise) = operators::atomic(operands.number()?)?;
        let volatile = operands.number()? != 0;
        let (ordering, scope) = self.synchronization(operands)?;
        let access =
            Access { align: operators::align(operands.optional())?, volatile, ordering, scope };
        Ok((Op::AtomicRmw { op, elementwise, access, pointer, value }, ty))
    }

    fn compare_exchange(&mut self, operands: &mut Operands) -> Instruction {
        let (pointer, Slot { value: expected, ty }) =
            (self.typed(operands)?.value, self.typed(operands)?);
        let is_scalar = !matches!(self.module.types[ty].class, Class::Aggregate | Class::Other);
        require(is_scalar, "a cmpxchg has a type that none can have")?;
        let replacement = self.values.take(operands, ty)?;
        let volatile = operands.number()? != 0;
        let (ordering, scope) = self.synchronization(operands)?;
        let [failure, weak] = operands.numbers()?;
        let op = Op::CmpXchg {
            weak: weak != 0,
            failure: operators::ordering(failure)?,
            access: Access {
                align: operators::align(operands.optional())?,
                volatile,
                ordering,
                scope,
            },
            pointer,
            values: self.body.add_values([expected, replacement]),
        };
        Ok((op, self.module.types.tuple([ty, Type::I1])))
    }
}
