//! Device-side enqueue: ranges, and the kernels that clang makes from blocks.

use spirel_ir::{CastOp, Class, Op as IrOp, Value, ValueKind};
use spirel_spv::{Id, Op, Word, words};

use super::Call;
use crate::fault::{Fault, Result};
use crate::lower::emitter::{Index, Operand, Words};
use crate::lower::function::Lowering;
use crate::target::space;

impl Lowering<'_, '_> {
    /// `ndrange_<N>D([offset], global, [local])`
    pub(super) fn build_range(&mut self, dimensions: u32, call: Call) -> Result<Operand> {
        let module = self.module;
        let size = self.out.size_type();
        let ty = if dimensions == 1 { size } else { module.types.array(size, dimensions.into()) };
        let mut sizes = Vec::new();
        for &arg in call.args {
            sizes.push(match module.types[self.type_of(arg)].class {
                Class::Pointer => {
                    let (pointer, _) = self.accessed(arg, ty)?;
                    self.out.op(Op::Load, ty, words![pointer])?.id
                }
                _ => self.id(arg)?,
            });
        }
        let zero = self.out.zero(ty)?;
        let operands = match sizes[..] {
            [global] => words![global, zero, zero],
            [global, local] => words![global, local, zero],
            [offset, global, local] => words![global, local, offset],
            _ => return Err(Fault::invalid("a range is made from one to three sizes")),
        };
        self.out.op(Op::BuildNDRange, call.ty, operands)
    }

    /// `(queue, flags, range, [count, waits, event], kernel, block, [count, local sizes])`
    pub(super) fn enqueue(
        &mut self,
        has_events: bool,
        has_local_sizes: bool,
        call: Call,
    ) -> Result<Operand> {
        let mut operands = Words::from_slice(&words![
            self.id(call.arg(0)?)?,
            self.id(call.arg(1)?)?,
            self.id(call.arg(2)?)?
        ]);
        let event = self.out.opaque_type("spirv.DeviceEvent");
        let events = self.out.pointers.to(space::GENERIC, event);
        operands.extend(match has_events {
            true => words![
                self.id(call.arg(3)?)?,
                self.id_as(call.arg(4)?, events)?,
                self.id_as(call.arg(5)?, events)?
            ],
            false => words![self.out.word(0)?, self.out.null(events)?, self.out.null(events)?],
        });
        let kernel = if has_events { 6 } else { 3 };
        operands.extend(self.block(call.arg(kernel)?, call.arg(kernel + 1)?)?);

        if has_local_sizes {
            let count = self.module.as_int(call.arg(kernel + 2)?);
            let count = count.and_then(|count| u16::try_from(count).ok()).ok_or_else(|| {
                Fault::invalid("the number of local sizes must be a small constant")
            })?;
            let sizes = self.operand(call.arg(kernel + 3)?)?;
            let array = self.module.types.array(self.out.size_type(), count.max(1).into());
            // Drivers take each size by its address, as the Khronos translator passes it.
            for index in 0..count {
                let path = [Index::Known(0), Index::Known(index.into())];
                operands.push(self.out.chain(sizes, array, &path, false)?.id.into());
            }
        }
        self.out.op_list(Op::EnqueueKernel, call.ty, &operands)
    }

    /// `([range], kernel, block)`
    pub(super) fn query_kernel(&mut self, op: Op, call: Call) -> Result<Operand> {
        let has_range =
            op == Op::GetKernelNDrangeSubGroupCount || op == Op::GetKernelNDrangeMaxSubGroupSize;
        let mut operands = Words::new();
        if has_range {
            operands.push(self.id(call.arg(0)?)?.into());
        }
        operands.extend(self.block(call.arg(operands.len())?, call.arg(operands.len() + 1)?)?);
        self.out.op_list(op, call.ty, &operands)
    }

    /// The kernel of a block, and what the block captured, with its size and alignment.
    fn block(&mut self, kernel: Value, block: Value) -> Result<[Word; 4]> {
        let module = self.module;
        let kernel = self.block_kernel(kernel)?;
        let ty = match self.uncast(block).kind() {
            ValueKind::Const(address) => {
                module.base_global(address).map(|global| module.globals[global].ty)
            }
            ValueKind::Inst(slot) => match self.body[slot].op {
                IrOp::Alloca { allocated, .. } => Some(allocated),
                _ => None,
            },
        };
        let layout = module.layout_of(
            ty.ok_or_else(|| Fault::unsupported("an enqueued block must be a literal"))?,
        );
        let (Ok(size), Ok(align)) = (layout.size.try_into(), layout.align.try_into()) else {
            return Err(Fault::limit("an enqueued block must take less than 4 GiB"));
        };
        Ok(words![kernel, self.plain_id(block)?, self.out.word(size)?, self.out.word(align)?])
    }

    pub(super) fn block_kernel(&mut self, kernel: Value) -> Result<Id> {
        let module = self.module;
        let kernel = self.uncast(kernel).as_const().and_then(|address| module.base_global(address));
        let kernel = kernel.filter(|&kernel| module.globals[kernel].as_function().is_some());
        Ok(self.out.symbol_id(
            kernel.ok_or_else(|| {
                Fault::unsupported("the function to be started must be a constant")
            })?,
        ))
    }

    pub(in crate::lower) fn uncast(&self, mut pointer: Value) -> Value {
        while let Some(IrOp::Cast {
            op: CastOp::AddrSpaceCast | CastOp::Bitcast, operand, ..
        }) = pointer.as_inst().map(|inst| self.body[inst].op)
        {
            pointer = operand;
        }
        pointer
    }
}
