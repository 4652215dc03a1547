//! Shader stages, which a front end states in an attribute of each entry point.

use spirel_ir::{GlobalData, Module};
use spirel_spv::{ExecutionModel, MemoryModel};

const STAGES: [(&str, ExecutionModel); 3] = [
    ("compute", ExecutionModel::GLCompute),
    ("vertex", ExecutionModel::Vertex),
    ("pixel", ExecutionModel::Fragment),
];

/// The stage of a function that is a shader's entry point, as in `compute`.
pub fn stage<'m>(module: &'m Module, symbol: &GlobalData) -> Option<&'m [u8]> {
    symbol.as_function().filter(|function| function.is_defined)?;
    module.attributes.of_function(symbol.attributes).string("hlsl.shader")
}

/// `None` for a stage that is not supported.
pub fn execution_model(stage: &[u8]) -> Option<ExecutionModel> {
    STAGES.iter().find(|(name, _)| name.as_bytes() == stage).map(|&(_, model)| model)
}

pub fn stage_name(model: ExecutionModel) -> &'static str {
    STAGES.iter().find(|&&(_, known)| known == model).map_or("", |(name, _)| name)
}

pub(super) fn has_entry_point(module: &Module) -> bool {
    module.globals.iter().any(|(_, symbol)| stage(module, symbol).is_some())
}

/// Whether `!spirv.MemoryModel` names one that is not OpenCL's.
pub(super) fn has_shader_memory_model(module: &Module) -> bool {
    let model = || {
        let pair = *module.metadata.named("spirv.MemoryModel")?.first()?;
        module.metadata_bits(*module.metadata.operands(pair).get(1)?)
    };
    model().is_some_and(|model| model != MemoryModel::OpenCL.0.into())
}
