//! The work-item functions, which read built-in variables.

use spirel_ir::Type;
use spirel_spv::{BuiltIn, Op, words};

use super::Call;
use crate::fault::Result;
use crate::lower::emitter::{Index, Operand};
use crate::lower::function::Lowering;

const DIMENSIONS: u32 = 3;

impl Lowering<'_, '_> {
    pub(in crate::lower) fn read_variable(
        &mut self,
        builtin: BuiltIn,
        lane: Option<u32>,
        call: Call,
    ) -> Result<Operand> {
        let dimension = match (lane, call.args.first()) {
            (Some(lane), _) => Index::Known(lane.into()),
            (None, Some(&dimension)) => self.lane_index(dimension)?,
            (None, None) => return self.builtin_value(builtin, call.ty),
        };
        let is_mask = (BuiltIn::SubgroupEqMask..=BuiltIn::SubgroupLtMask).contains(&builtin);
        let lanes = if is_mask { 4 } else { DIMENSIONS };
        // OpenCL gives a dimension that is out of range a size of 1 and an index of 0.
        let is_size = matches!(
            builtin,
            BuiltIn::GlobalSize
                | BuiltIn::WorkgroupSize
                | BuiltIn::EnqueuedWorkgroupSize
                | BuiltIn::NumWorkgroups
        );
        let default = self.out.number(call.ty, is_size.into())?;
        if matches!(dimension, Index::Known(known) if !(0..lanes.into()).contains(&known)) {
            return Ok(Operand { id: default, ty: call.ty });
        }

        let vector = self.builtin_value(builtin, self.module.types.vector(call.ty, lanes))?;
        let Index::Runtime(dimension) = dimension else {
            return self.out.extract_lane(vector, dimension);
        };
        let index_type = self.type_of(call.arg(0)?);
        let (zero, count) =
            (self.out.number(index_type, 0)?, self.out.number(index_type, lanes.into())?);
        let is_inside = self.out.op(Op::ULessThan, Type::I1, words![dimension, count])?;
        let lane = self.out.op(Op::Select, index_type, words![is_inside.id, dimension, zero])?;
        let value = self.out.extract_lane(vector, Index::Runtime(lane.id))?;
        self.out.op(Op::Select, call.ty, words![is_inside.id, value.id, default])
    }

    fn builtin_value(&mut self, builtin: BuiltIn, ty: Type) -> Result<Operand> {
        match self.out.target.is_shader {
            true => self.shader_builtin(builtin, ty),
            false => self.load_variable(builtin, ty),
        }
    }

    pub(in crate::lower) fn load_variable(
        &mut self,
        builtin: BuiltIn,
        ty: Type,
    ) -> Result<Operand> {
        let variable = self.out.builtin_variable(builtin, ty)?;
        self.out.op(Op::Load, ty, words![variable.id])
    }
}
