//! Source locations, and debug records in their own form and as calls to `llvm.dbg.*`.

use smallvec::SmallVec;
use spirel_ir::*;

use super::BodyReader;
use crate::bitcode::codes::{function as code, metadata};
use crate::bitcode::record::{Operands, entry, saturated, word};
use crate::bitcode::{Result, malformed, require};
use crate::upgrade;

impl BodyReader<'_> {
    #[inline(always)]
    pub(super) fn read_location(&mut self, mut operands: Operands) -> Result<()> {
        self.latest_location = self.location(operands.numbers()?)?;
        self.locate_latest();
        Ok(())
    }

    #[inline(always)]
    fn location(&mut self, [line, column, scope, inlined_at]: [u64; 4]) -> Result<Location> {
        let (scope, inlined_at) =
            (self.metadata.optional(scope)?, self.metadata.optional(inlined_at)?);
        Ok(Location { line: word(line)?, column: word(column)?, scope, inlined_at })
    }

    /// Gives the latest location to whatever the latest instruction has become.
    #[inline(always)]
    pub(super) fn locate_latest(&mut self) {
        if self.locations.len() < self.latest {
            self.locations.resize(self.latest, Location::default());
        }
        while self.locations.len() < self.body.inst_count() {
            self.locations.push(self.latest_location);
        }
    }

    #[inline(never)]
    pub(super) fn read_debug_record(&mut self, code: u32, mut operands: Operands) -> Result<()> {
        let latest = self.instructions.last().and_then(|inst| inst.expand());
        require(
            latest.is_some_and(|inst| inst.index() >= self.latest),
            "a debug record follows no instruction",
        )?;
        let (Some(metadata::LOCATION), Operands(&[_, line, column, scope, inlined_at, ..])) =
            self.metadata.inspect(operands.number()?)?
        else {
            return Err(malformed("a debug record has no location"));
        };
        let location = self.location([line, column, scope.saturating_add(1), inlined_at])?;

        self.list.clear();
        let mut is_list = false;
        let nodes = operands.take(if code == code::DEBUG_LABEL { 1 } else { 2 })?;
        match code {
            code::DEBUG_LABEL => {}
            code::DEBUG_PLAIN_VALUE => {
                let number = self.values.number(operands.number()?);
                self.list.push(entry(&self.values.slots, number.into(), "value")?.value);
            }
            _ => is_list = self.unwrap_values(operands.number()?)?,
        }
        let kind = match code {
            code::DEBUG_VALUE | code::DEBUG_PLAIN_VALUE | code::DEBUG_ASSIGN => DebugKind::Value,
            code::DEBUG_DECLARE => DebugKind::Declare,
            code::DEBUG_DECLARE_VALUE => DebugKind::DeclareValue,
            _ => DebugKind::Label,
        };
        let op = self.debug_op(kind, is_list, nodes.0)?;
        self.locations.resize(self.body.inst_count(), Location::default());
        self.locations.push(location);
        self.body.push(op, Type::VOID);
        self.debug_records += 1;
        Ok(())
    }

    pub(super) fn read_debug_call(
        &mut self,
        kind: DebugKind,
        mut arguments: Operands,
    ) -> Result<()> {
        if !self.metadata.detail.keeps_debug_records() {
            self.instructions.push(None.into());
            return Ok(());
        }
        let mut next = || arguments.number().map(|operand| u64::from(self.values.number(operand)));
        let first = next()?;
        let op = if kind == DebugKind::Label {
            self.list.clear();
            self.debug_op(kind, false, &[first])?
        } else {
            let nodes = [next()?, next()?];
            let is_list = self.unwrap_values(first)?;
            self.debug_op(kind, is_list, &nodes)?
        };
        self.push(op, Type::VOID);
        Ok(())
    }

    fn debug_op(&mut self, kind: DebugKind, is_list: bool, numbers: &[u64]) -> Result<Op> {
        let mut nodes = [Md::NULL; 2];
        for (node, &number) in nodes.iter_mut().zip(numbers) {
            *node = self.metadata.node(number)?;
        }
        Ok(upgrade::debug_record(&mut self.body, kind, (&self.list, is_list), &nodes))
    }

    /// Lists the values that the metadata `number` wraps, and says whether it is a `!DIArgList`.
    fn unwrap_values(&mut self, number: u64) -> Result<bool> {
        self.list.clear();
        let (Some(metadata::ARGUMENT_LIST), numbers) = self.metadata.inspect(number)? else {
            return self.unwrap_value(number).map(|_| false);
        };
        for number in SmallVec::<[u64; 8]>::from_slice(numbers.0) {
            require(self.unwrap_value(number)?, "a list of values has something else")?;
        }
        Ok(true)
    }

    /// Lists the value that the metadata `number` wraps, and says whether there is one.
    fn unwrap_value(&mut self, number: u64) -> Result<bool> {
        let (Some(metadata::VALUE), Operands(&[ty, value, ..])) = self.metadata.inspect(number)?
        else {
            return Ok(false);
        };
        self.list.push(self.values.get(saturated(value), self.tables.types.get(ty)?));
        Ok(true)
    }

    /// Moves the debug records at the end of the body ahead of the instruction that they followed
    /// in the file, and of its bundles.
    #[inline(never)]
    pub(super) fn place_debug_records(&mut self) {
        let count = std::mem::take(&mut self.debug_records);
        if count == 0 {
            return;
        }
        let (end, body) = (self.body.inst_count(), &mut self.body);
        let is_bundle = |&index: &usize| matches!(body[Inst::new(index)].op, Op::Bundle { .. });
        let start = (0..self.latest).rev().take_while(is_bundle).last().unwrap_or(self.latest);
        body.insts_from(Inst::new(start)).rotate_right(count);
        self.locations[start..].rotate_right(count);

        let moved = |inst: Inst| {
            if (start..end).contains(&inst.index()) {
                Inst::new(inst.index() + count)
            } else {
                inst
            }
        };
        let moved_value = |value: Value| value.as_inst().map_or(value, |inst| moved(inst).into());
        (start..end).for_each(|index| body.map_operands(Inst::new(index), moved_value));
        if let Some(inst) = self.instructions.last_mut() {
            *inst = inst.map(moved).into();
        }
        if let Some(slot) = self.values.slots.last_mut() {
            slot.value = moved_value(slot.value);
        }
    }
}
