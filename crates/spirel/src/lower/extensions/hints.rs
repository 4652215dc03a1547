//! The metadata and string attributes of functions, parameters and variables that are decorations.

use spirel_ir::{Attribute, EntityRef, GlobalData, Md, Module};
use spirel_spv::{
    Decoration, Extension, FunctionParameterAttribute, Id, Word, string_words, words,
};

use super::kernel_modes::float_controls;
use crate::lower::emitter::{Emitter, Operand, Words};

/// The numbers in the node are the operands. A zero turns off a decoration that has none.
const METADATA: [(&str, Decoration); 7] = [
    ("initiation_interval", Decoration::InitiationIntervalALTERA),
    ("io_pipe_id", Decoration::IOPipeStorageALTERA),
    ("max_concurrency", Decoration::MaxConcurrencyALTERA),
    ("pipeline_kernel", Decoration::PipelineEnableALTERA),
    ("prefer_dsp", Decoration::MathOpDSPModeALTERA),
    ("stall_enable", Decoration::StallEnableALTERA),
    ("stall_free", Decoration::StallFreeALTERA),
];

/// The value, if there is one, is the operand. `VC` is for vector compute.
const ATTRIBUTES: [(&str, Decoration); 11] = [
    ("referenced-indirectly", Decoration::ReferencedIndirectlyINTEL),
    ("VCArgumentIOKind", Decoration::FuncParamIOKindINTEL),
    ("VCByteOffset", Decoration::GlobalVariableOffsetINTEL),
    ("VCCallable", Decoration::VectorComputeCallableFunctionINTEL),
    ("VCFunction", Decoration::VectorComputeFunctionINTEL),
    ("VCGlobalVariable", Decoration::VectorComputeVariableINTEL),
    ("VCMediaBlockIO", Decoration::MediaBlockIOINTEL),
    ("VCSIMTCall", Decoration::SIMTCallINTEL),
    ("VCSingleElementVector", Decoration::SingleElementVectorINTEL),
    ("VCStackCall", Decoration::StackCallINTEL),
    ("VCVolatile", Decoration::Volatile),
];

/// The threads for each execution unit, by `!RegisterAllocMode`. Zero leaves it to the driver.
const THREADS_PER_UNIT: [u32; 3] = [0, 8, 4];

/// The integers that a node starts with.
pub(super) fn numbers(module: &Module, node: Md) -> Vec<u32> {
    let operands = module.metadata.operands(node).iter();
    operands.map_while(|&operand| module.metadata_bits(operand)).map(|bits| bits as u32).collect()
}

pub(super) fn parse_number(text: &[u8]) -> Option<u32> {
    str::from_utf8(text).ok()?.parse().ok()
}

impl Emitter<'_> {
    pub fn offers(&self, decoration: Decoration) -> bool {
        self.target.offers(decoration.entry())
    }

    pub fn user_semantic(&self, text: &[u8]) -> Option<Words> {
        let decoration = words![Decoration::UserSemantic].into_iter().chain(string_words(text));
        self.offers(Decoration::UserSemantic).then(|| decoration.collect())
    }

    /// Writes a decoration if the target has it. Missing operands are zero.
    fn hint(&mut self, id: Id, decoration: Decoration, operands: &[u32]) {
        if self.offers(decoration) {
            let operand = |index| Word::from(operands.get(index).copied().unwrap_or(0));
            let operands = (0..decoration.parameters().len()).map(operand);
            self.decorate(id, &words![decoration].into_iter().chain(operands).collect::<Words>());
        }
    }

    pub fn hint_from_attribute(&mut self, id: Id, key: &[u8], value: &[u8]) {
        if let Some(&(_, decoration)) = ATTRIBUTES.iter().find(|(name, _)| name.as_bytes() == key) {
            self.hint(id, decoration, parse_number(value).as_slice());
        }
    }

    /// Decorates a function or a variable.
    pub fn hint_symbol(&mut self, id: Id, symbol: &GlobalData) {
        let module = self.module;
        for attribute in &module.attributes.of_function(symbol.attributes).0 {
            if let Attribute::String { key, value } = attribute {
                self.hint_from_attribute(id, key, value);
            }
        }
        // A kernel has these as modes.
        if self.target.has(Extension::INTEL_vector_compute) && !symbol.is_kernel() {
            for control in float_controls(module, symbol) {
                self.hint(id, control.decoration, &[control.width, control.choice]);
            }
        }
        // A symbol can have an attachment twice, but not a decoration.
        let mut is_written = [false; METADATA.len()];
        for &(kind, node) in &symbol.attachments {
            let kind = &module.metadata.kinds[kind.index()];
            if kind == "RegisterAllocMode" {
                self.hint_threads(id, node);
            } else if let Some(row) = METADATA.iter().position(|&(name, _)| kind == name)
                && !std::mem::replace(&mut is_written[row], true)
            {
                let (decoration, mut operands) = (METADATA[row].1, numbers(module, node));
                if decoration == Decoration::MathOpDSPModeALTERA {
                    let spreads =
                        module.metadata.attached(&symbol.attachments, "propagate_dsp_preference");
                    operands.extend(spreads.into_iter().flat_map(|node| numbers(module, node)));
                }
                if !(decoration.parameters().is_empty() && operands == [0]) {
                    self.hint(id, decoration, &operands);
                }
            }
        }
    }

    /// Intel's drivers read this text where SPV_INTEL_maximum_registers is not on.
    fn hint_threads(&mut self, id: Id, mode: Md) {
        if !self.target.has(Extension::INTEL_maximum_registers)
            && let [mode] = numbers(self.module, mode)[..]
            && let Some(threads) = THREADS_PER_UNIT.get(mode as usize)
            && let Some(decoration) =
                self.user_semantic(format!("num-thread-per-eu {threads}").as_bytes())
        {
            self.decorate(id, &decoration);
        }
    }

    /// Decorates the pointers among a kernel's parameters.
    pub fn hint_params(&mut self, function: &GlobalData, params: &[Operand]) {
        let module = self.module;
        let each = |kind| {
            let values = module.metadata.attached(&function.attachments, kind);
            let values = params.iter().zip(values.map_or(Vec::new(), |node| numbers(module, node)));
            values.filter(|(param, _)| module.types.address_space(param.ty).is_some())
        };
        for (param, location) in each("kernel_arg_buffer_location") {
            if location.cast_signed() >= 0 {
                self.hint(param.id, Decoration::BufferLocationALTERA, &[location]);
            }
        }
        let aligned = FunctionParameterAttribute::RuntimeAlignedALTERA;
        for (param, is_aligned) in each("kernel_arg_runtime_aligned") {
            if is_aligned != 0 && self.target.offers(aligned.entry()) {
                self.decorate(param.id, &words![Decoration::FuncParamAttr, aligned]);
            }
        }
    }
}
