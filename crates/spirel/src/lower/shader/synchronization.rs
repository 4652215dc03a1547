//! What invocations do together: barriers, and operations across a subgroup.

use spirel_ir::{Class, Type};
use spirel_spv::{ExecutionModel, MemorySemantics, Op, Scope, words};

use crate::builtins::spv::Wave;
use crate::fault::Result;
use crate::lower::builtins::Call;
use crate::lower::emitter::{Operand, Words};
use crate::lower::function::Lowering;

impl Lowering<'_, '_> {
    /// Orders accesses to `storage`, and perhaps `waits` for the whole workgroup.
    pub(super) fn memory_barrier(
        &mut self,
        scope: Scope,
        mut storage: MemorySemantics,
        waits: bool,
    ) -> Result<Operand> {
        if waits || scope == Scope::Workgroup {
            self.out.require_stage(ExecutionModel::GLCompute, &"a workgroup's barrier")?;
        }
        let buffers = MemorySemantics::UniformMemory;
        if !self.out.target.is_shader && storage.contains(buffers) {
            storage =
                MemorySemantics(storage.0 ^ buffers.0) | MemorySemantics::CrossWorkgroupMemory;
        }
        let semantics = MemorySemantics::AcquireRelease | storage;
        let [execution, scope, semantics] =
            [Scope::Workgroup.0, scope.0, semantics.0].map(|number| self.out.word(number));
        let operands = words![execution?, scope?, semantics?];
        match waits {
            true => self.out.any_op(Op::ControlBarrier, Type::VOID, &operands),
            false => self.out.any_op(Op::MemoryBarrier, Type::VOID, &operands[1..]),
        }
    }

    pub(super) fn wave(&mut self, wave: Wave, call: Call) -> Result<Operand> {
        let scope = self.out.word(Scope::Subgroup.0)?;
        let mut operands = Words::from_slice(&words![scope]);
        for &arg in call.args {
            operands.push(self.id(arg)?.into());
        }
        let op = match wave {
            Wave::Plain(op) => op,
            Wave::Combine(operation, integer, float) => {
                operands.insert(1, operation.into());
                let is_float = self.module.types[call.ty].class == Class::Float;
                float.filter(|_| is_float).unwrap_or(integer)
            }
            Wave::Count(operation) => {
                let mask = self.module.types.vector(Type::I32, 4);
                let ballot = self.out.op_list(Op::GroupNonUniformBallot, mask, &operands)?;
                operands = Words::from_slice(&words![scope, operation, ballot.id]);
                Op::GroupNonUniformBallotBitCount
            }
            Wave::QuadSwap(direction) => {
                operands.push(self.out.word(direction)?.into());
                Op::GroupNonUniformQuadSwap
            }
        };
        self.out.op_list(op, call.ty, &operands)
    }
}
