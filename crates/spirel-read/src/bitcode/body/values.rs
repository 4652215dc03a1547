//! The numbered values that a body can use, and the ways in which operands name them.

use spirel_ir::*;

use crate::bitcode::constants::Slot;
use crate::bitcode::record::{Operands, missing, signed};
use crate::bitcode::types::TypeTable;
use crate::bitcode::{Result, require};

/// A value that is not yet defined is the instruction with its number and this bit, until
/// [`Values::finish`]. Instructions that give no value have no number, so its own index is unknown.
const FORWARD: u32 = 1 << 30;

/// A number that no function is long enough to define.
const NO_VALUE: u32 = u32::MAX;

pub struct Values {
    /// The module's values, and then the function's.
    pub slots: Vec<Slot>,
    shared: usize,
    /// The values that are used before their definition, with the type that the use expects.
    promises: Vec<(u32, Type)>,
    /// How many of those uses are by phis. Mostly all are, and then nothing else needs a look.
    promises_to_phis: usize,
}

impl Values {
    pub fn new(shared: &[Slot]) -> Self {
        Self {
            slots: shared.to_vec(),
            shared: shared.len(),
            promises: Vec::new(),
            promises_to_phis: 0,
        }
    }

    pub fn start_function(&mut self) {
        self.slots.truncate(self.shared);
        self.promises.clear();
        self.promises_to_phis = 0;
    }

    /// The number that an operand means by counting back from the next one, in 32 bits that wrap.
    #[inline(always)]
    pub fn number(&self, distance: u64) -> u32 {
        u32::try_from(distance).map_or(NO_VALUE, |distance| self.back(distance))
    }

    #[inline(always)]
    fn back(&self, distance: u32) -> u32 {
        (self.slots.len() as u32).wrapping_sub(distance)
    }

    /// The value `number`, which has the type `ty` if it is not defined yet.
    #[inline(always)]
    pub fn get(&mut self, number: u32, ty: Type) -> Value {
        match self.slots.get(number as usize) {
            Some(slot) => slot.value,
            None => self.promise(number, ty),
        }
    }

    /// Takes an operand whose type the instruction implies.
    #[inline(always)]
    pub fn take(&mut self, operands: &mut Operands, ty: Type) -> Result<Value> {
        Ok(self.get(self.number(operands.number()?), ty))
    }

    /// Takes the operand of a phi, which has a sign.
    #[inline(always)]
    pub fn take_incoming(&mut self, operands: &mut Operands, ty: Type) -> Result<Value> {
        let number = i32::try_from(signed(operands.number()?))
            .map_or(NO_VALUE, |distance| self.back(distance.cast_unsigned()));
        self.promises_to_phis += usize::from(number as usize >= self.slots.len());
        Ok(self.get(number, ty))
    }

    /// Takes an operand that is followed by its type if it is not defined yet.
    #[inline(always)]
    pub fn take_typed(&mut self, operands: &mut Operands, types: &TypeTable) -> Result<Slot> {
        let number = self.number(operands.number()?);
        if let Some(&slot) = self.slots.get(number as usize) {
            return Ok(slot);
        }
        let ty = types.get(operands.number()?)?;
        Ok(Slot { value: self.promise(number, ty), ty })
    }

    #[inline(never)]
    fn promise(&mut self, number: u32, ty: Type) -> Value {
        self.promises.push((number, ty));
        Inst::from_u32(number & (FORWARD - 1) | FORWARD).into()
    }

    /// Checks the promises, and puts each value in the place of its stand-ins.
    pub fn finish(&self, body: &mut Body) -> Result<()> {
        require(
            body.inst_count().max(self.slots.len()) < FORWARD as usize,
            "a function is too long",
        )?;
        if self.promises.is_empty() {
            return Ok(());
        }
        for &(number, ty) in &self.promises {
            let slot =
                self.slots.get(number as usize).ok_or_else(|| missing("value", number.into()))?;
            require(slot.ty == ty, "a value has another type than an earlier use of it gave")?;
        }
        let only_phis = self.promises_to_phis == self.promises.len();
        for inst in (0..body.inst_count()).map(Inst::new) {
            if only_phis && !matches!(body[inst].op, Op::Phi { .. }) {
                continue;
            }
            body.map_operands(inst, |value| match value.as_inst() {
                Some(inst) if inst.as_u32() >= FORWARD => {
                    self.slots[(inst.as_u32() - FORWARD) as usize].value
                }
                _ => value,
            });
        }
        Ok(())
    }
}
