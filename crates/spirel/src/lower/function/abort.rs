//! SPV_KHR_abort. An abort ends its block, where in LLVM it is a call that more can follow.

use foldhash::HashMap;
use spirel_ir::{Block, Inst, Type, Value};
use spirel_spv::{Id, Op, words};

use super::Lowering;
use crate::fault::Result;
use crate::lower::emitter::Operand;

/// For each block with an abort, the label of the unreachable block that holds the rest of it.
pub(super) type Aborts = HashMap<Block, Id>;

impl Lowering<'_, '_> {
    /// A trap has no message of its own, and gives all ones.
    pub(in crate::lower) fn abort(
        &mut self,
        inst: Inst,
        message: Option<Value>,
    ) -> Result<Operand> {
        let message = match message {
            Some(message) => Operand { id: self.plain_id(message)?, ty: self.type_of(message) },
            None => Operand { id: self.out.word(u32::MAX)?, ty: Type::I32 },
        };
        let ty = self.out.type_id(message.ty)?;
        let nothing = self.out.any_op(Op::AbortKHR, Type::VOID, &words![ty, message.id])?;
        let rest = self.out.code.fresh();
        self.out.start_block(rest);
        self.scratch.debug.start_block();
        self.scratch.aborts.insert(self.body.block_of(inst), rest);
        Ok(nothing)
    }
}
