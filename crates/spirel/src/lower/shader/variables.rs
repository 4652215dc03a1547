//! A shader's built-in variables, inputs and outputs.

use spirel_ir::{Class, FloatKind, GlobalData, Module, Type, TypeData, TypeKind};
use spirel_spv::{BuiltIn, Decoration, ExecutionModel, Op, words};

use super::entry_points::workgroup_size;
use crate::builtins;
use crate::fault::{Fault, Result};
use crate::lower::builtins::Call;
use crate::lower::emitter::Operand;
use crate::lower::function::Lowering;
use crate::shader::layout::contains;
use crate::target::space;

impl Lowering<'_, '_> {
    /// Reads an index or a size at the width that the environment has it, for a call of any width.
    pub(super) fn invocation_number(&mut self, builtin: BuiltIn, call: Call) -> Result<Operand> {
        let is_size_t = !self.out.target.is_shader && builtin < BuiltIn::SubgroupSize;
        let ty = if is_size_t { self.out.size_type() } else { Type::I32 };
        let number = self.read_variable(builtin, None, Call { ty, ..call })?;
        match ty == call.ty {
            true => Ok(number),
            false => self.out.op(Op::UConvert, call.ty, words![number.id]),
        }
    }

    /// Vulkan lacks some of OpenCL's variables, whose values follow from what it has.
    pub(in crate::lower) fn shader_builtin(
        &mut self,
        builtin: BuiltIn,
        ty: Type,
    ) -> Result<Operand> {
        let needs_workgroup = (BuiltIn::NumWorkgroups..=BuiltIn::GlobalSize).contains(&builtin)
            || matches!(builtin, BuiltIn::NumSubgroups | BuiltIn::SubgroupId);
        if needs_workgroup {
            self.out.require_stage(ExecutionModel::GLCompute, &builtin)?;
        }
        let types = &self.module.types;
        match builtin {
            _ if types[ty].scalar == Type::I64 => {
                let words = self.shader_builtin(builtin, types.shaped_like(ty, Type::I32))?;
                self.out.op(Op::UConvert, ty, words![words.id])
            }
            BuiltIn::GlobalOffset => Ok(Operand { id: self.out.zero(ty)?, ty }),
            BuiltIn::SubgroupMaxSize => self.load_variable(BuiltIn::SubgroupSize, ty),
            BuiltIn::WorkgroupSize => self.own_workgroup_size(),
            BuiltIn::GlobalSize => {
                let size = self.own_workgroup_size()?;
                let count = self.load_variable(BuiltIn::NumWorkgroups, size.ty)?;
                self.out.op(Op::IMul, size.ty, words![count.id, size.id])
            }
            _ => self.load_variable(builtin, ty),
        }
    }

    fn own_workgroup_size(&mut self) -> Result<Operand> {
        if self.out.stage.is_none() {
            return Err(Fault::unsupported("only an entry point knows the size of its workgroup"));
        }
        let attributes = self.module.globals[self.body.function].attributes;
        let size = workgroup_size(self.module.attributes.of_function(attributes))?;
        let [x, y, z] = size.map(|extent| self.out.word(extent));
        let ty = self.module.types.vector(Type::I32, 3);
        Ok(Operand { id: self.out.typed(Op::ConstantComposite, ty, &words![x?, y?, z?])?, ty })
    }
}

/// The number that the metadata of a variable gives for a decoration.
fn stated(module: &Module, variable: &GlobalData, decoration: Decoration) -> Option<u32> {
    let metadata = &module.metadata;
    let list = metadata.attached(&variable.attachments, "spirv.Decorations")?;
    metadata.operands(list).iter().find_map(|&node| match *metadata.operands(node) {
        [kind, number] if module.metadata_bits(kind)? == decoration.0.into() => {
            module.metadata_bits(number).map(|number| number as u32)
        }
        _ => None,
    })
}

/// HLSL's system values come this way.
pub(in crate::lower) fn stated_builtin(module: &Module, variable: &GlobalData) -> Option<BuiltIn> {
    stated(module, variable, Decoration::BuiltIn).map(BuiltIn)
}

/// Fails unless an entry point of this stage can use the variable.
pub(super) fn check_variable(
    module: &Module,
    stage: ExecutionModel,
    variable: &GlobalData,
) -> Result<()> {
    let is_compute = stage == ExecutionModel::GLCompute;
    let is_builtin = || {
        stated_builtin(module, variable).or_else(|| builtins::variable(&variable.name)).is_some()
    };
    let cannot_pass = |data: &TypeData| {
        data.kind == TypeKind::Float(FloatKind::BFloat) || data.scalar == Type::I1 && !is_builtin()
    };
    match variable.address_space {
        space::LOCAL if !is_compute => {
            Err(Fault::unsupported("only a compute shader has workgroup memory"))
        }
        space::INPUT | space::OUTPUT if contains(module, variable.ty, cannot_pass) => {
            Err(Fault::unsupported("an input or output cannot hold a boolean or a `bfloat`"))
        }
        space::INPUT | space::OUTPUT if is_builtin() => Ok(()),
        space::INPUT | space::OUTPUT if is_compute => {
            Err(Fault::unsupported("a compute shader has no inputs or outputs but built-ins"))
        }
        space::INPUT | space::OUTPUT
            if stated(module, variable, Decoration::Location).is_none() =>
        {
            Err(Fault::invalid("an input or output needs a Location or a BuiltIn")
                .help("give it one in `!spirv.Decorations`"))
        }
        _ => Ok(()),
    }
}

/// Whether Vulkan wants `Flat` on a variable: only halves and floats can be interpolated.
pub(in crate::lower) fn must_be_flat(
    module: &Module,
    stage: Option<ExecutionModel>,
    space: u32,
    ty: Type,
) -> bool {
    let is_flat = |data: &TypeData| {
        data.scalar == Type::DOUBLE || data.class == Class::Int && data.scalar != Type::I1
    };
    stage == Some(ExecutionModel::Fragment)
        && space == space::INPUT
        && contains(module, ty, is_flat)
}
