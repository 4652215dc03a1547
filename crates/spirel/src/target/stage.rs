//! Shader stages, which a front end states in an attribute of each entry point.

use spirel_ir::{GlobalData, Module};
use spirel_spv::MemoryModel;

/// The stage of a function that is a shader's entry point, as in `compute`.
pub fn stage<'m>(module: &'m Module, symbol: &GlobalData) -> Option<&'m [u8]> {
    symbol.as_function().filter(|function| function.is_defined)?;
    module.attributes.of_function(symbol.attributes).string("hlsl.shader")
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
