//! The metadata and attributes of a kernel that are the execution modes of extensions.

use spirel_ir::{GlobalData, Md, Module};
use spirel_spv::{Decoration, ExecutionMode as Mode, Extension, FPDenormMode, FPOperationMode};
use spirel_spv::{FPRoundingMode, NamedMaximumNumberOfRegisters, Word, words};

use super::hints::{numbers, parse_number};
use crate::fault::Result;
use crate::lower::emitter::{Emitter, Words};
use crate::lower::modes::Modes;

/// The numbers in the node are the operands, and missing ones are 1.
const METADATA: [(&str, Mode); 5] = [
    ("max_work_group_size", Mode::MaxWorkgroupSizeINTEL),
    ("max_global_work_dim", Mode::MaxWorkDimINTEL),
    ("no_global_work_offset", Mode::NoGlobalOffsetINTEL),
    ("num_simd_work_items", Mode::NumSIMDWorkitemsINTEL),
    ("scheduler_target_fmax_mhz", Mode::SchedulerTargetFmaxMhzINTEL),
];

const ATTRIBUTES: [(&str, Mode); 2] = [
    ("VCSLMSize", Mode::SharedLocalMemorySizeINTEL),
    ("VCNamedBarrierCount", Mode::NamedBarrierCountINTEL),
];

/// The kinds of `!ip_interface`, each with the word that sets its operand.
const INTERFACES: [(&[u8], &[u8], Mode); 2] = [
    (b"streaming", b"stall_free_return", Mode::StreamingInterfaceINTEL),
    (b"csr", b"wait_for_done_write", Mode::RegisterMapInterfaceINTEL),
];

/// Those that the target has.
pub fn of(out: &mut Emitter, kernel: &GlobalData) -> Result<Modes> {
    let (module, target) = (out.module, out.target);
    let attached = |kind| module.metadata.attached(&kernel.attachments, kind);
    let mut modes = Modes::new();
    for (kind, mode) in METADATA {
        if let Some(values) = attached(kind).map(|node| numbers(module, node)) {
            let operand = |index| Word::from(values.get(index).copied().unwrap_or(1));
            modes.push(
                words![mode].into_iter().chain((0..mode.parameters().len()).map(operand)).collect(),
            );
        }
    }
    modes.extend(attached("ip_interface").and_then(|node| interface(module, node)));
    if let Some(node) = attached("RegisterAllocMode") {
        modes.extend(register_limit(out, node)?);
    }
    if target.has(Extension::INTEL_vector_compute) {
        for (key, mode) in ATTRIBUTES {
            let value = module.attributes.of_function(kernel.attributes).string(key);
            modes.extend(
                value.and_then(parse_number).map(|value| Words::from_slice(&words![mode, value])),
            );
        }
        let controls = float_controls(module, kernel).into_iter();
        modes.extend(
            controls.map(|control| Words::from_slice(&words![control.mode, control.width])),
        );
    }
    modes
        .retain(|mode| target.offers(mode[0].as_literal().and_then(|number| Mode(number).entry())));
    Ok(modes)
}

fn interface(module: &Module, node: Md) -> Option<Words> {
    let operands = module.metadata.operands(node);
    let has = |word| operands.iter().any(|&operand| module.metadata.string(operand) == Some(word));
    let (_, option, mode) = INTERFACES.into_iter().find(|&(kind, ..)| has(kind))?;
    Some(Words::from_slice(&words![mode, u32::from(has(option))]))
}

/// The node holds a number, a name, or a node with a number that is to be a constant.
fn register_limit(out: &mut Emitter, node: Md) -> Result<Option<Words>> {
    let module = out.module;
    let &[limit] = module.metadata.operands(node) else { return Ok(None) };
    let name = module.metadata.string(limit).and_then(|name| str::from_utf8(name).ok());
    let name = name.and_then(NamedMaximumNumberOfRegisters::from_name);
    let mode = match (name, &numbers(module, node)[..], &numbers(module, limit)[..]) {
        (Some(name), ..) => words![Mode::NamedMaximumRegistersINTEL, name],
        (_, &[count], _) => words![Mode::MaximumRegistersINTEL, count],
        (.., &[count]) => words![Mode::MaximumRegistersIdINTEL, out.word(count)?],
        _ => return Ok(None),
    };
    Ok(Some(Words::from_slice(&mode)))
}

/// One setting for floats of one width: a mode of a kernel, and a decoration of another function.
pub(super) struct FloatControl {
    pub width: u32,
    pub mode: Mode,
    pub decoration: Decoration,
    /// The decoration's operand.
    pub choice: u32,
}

/// What `"VCFloatControl"` says, whose value has the layout of a GPU's control register.
pub(super) fn float_controls(module: &Module, function: &GlobalData) -> Vec<FloatControl> {
    const ROUNDING_SHIFT: u32 = 4;
    const ROUNDINGS: [(Mode, u32); 4] = [
        (Mode::RoundingModeRTE, FPRoundingMode::RTE.0),
        (Mode::RoundingModeRTPINTEL, FPRoundingMode::RTP.0),
        (Mode::RoundingModeRTNINTEL, FPRoundingMode::RTN.0),
        (Mode::RoundingModeRTZ, FPRoundingMode::RTZ.0),
    ];
    const OPERATIONS: [(Mode, u32); 2] = [
        (Mode::FloatingPointModeIEEEINTEL, FPOperationMode::IEEE.0),
        (Mode::FloatingPointModeALTINTEL, FPOperationMode::ALT.0),
    ];
    const DENORMALS: [(Mode, u32); 2] = [
        (Mode::DenormFlushToZero, FPDenormMode::FlushToZero.0),
        (Mode::DenormPreserve, FPDenormMode::Preserve.0),
    ];
    /// Each width, with the bit that preserves its denormals.
    const WIDTHS: [(u32, u32); 3] = [(16, 10), (32, 7), (64, 6)];

    let value = module.attributes.of_function(function.attributes).string("VCFloatControl");
    let Some(bits) = value.and_then(parse_number).map(|bits| bits as usize) else {
        return Vec::new();
    };
    let of_width = |(width, denormal_bit): (u32, u32)| {
        [
            (Decoration::FunctionRoundingModeINTEL, ROUNDINGS[bits >> ROUNDING_SHIFT & 3]),
            (Decoration::FunctionFloatingPointModeINTEL, OPERATIONS[bits & 1]),
            (Decoration::FunctionDenormModeINTEL, DENORMALS[bits >> denormal_bit & 1]),
        ]
        .map(|(decoration, (mode, choice))| FloatControl {
            width,
            mode,
            decoration,
            choice,
        })
    };
    WIDTHS.into_iter().flat_map(of_width).collect()
}
