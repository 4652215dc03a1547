//! The properties in `!llvm.loop` that are loop controls.

use spirel_ir::{Md, Module};
use spirel_spv::{LoopControl as Control, Word};

use crate::lower::emitter::Words;
use crate::target::Target;

/// By the name after `llvm.loop.`. The number that follows the name is the control's operand.
const CONTROLS: [(&str, Control); 15] = [
    ("unroll.enable", Control::Unroll),
    ("unroll.full", Control::Unroll),
    ("unroll.disable", Control::DontUnroll),
    ("unroll.count", Control::PartialCount),
    ("ivdep.enable", Control::DependencyInfinite),
    ("ivdep.safelen", Control::DependencyLength),
    ("ii.count", Control::InitiationIntervalALTERA),
    ("max_concurrency.count", Control::MaxConcurrencyALTERA),
    ("intel.pipelining.enable", Control::PipelineEnableALTERA),
    ("coalesce.enable", Control::LoopCoalesceALTERA),
    ("coalesce.count", Control::LoopCoalesceALTERA),
    ("max_interleaving.count", Control::MaxInterleavingALTERA),
    ("intel.speculated.iterations.count", Control::SpeculatedIterationsALTERA),
    ("fusion.disable", Control::NoFusionALTERA),
    ("intel.max_reinvocation_delay.count", Control::MaxReinvocationDelayALTERA),
];

/// Of each of these groups, a loop can have one.
const EXCLUSIVE: [u32; 2] = [
    Control::Unroll.0 | Control::DontUnroll.0 | Control::PartialCount.0,
    Control::DependencyInfinite.0 | Control::DependencyLength.0,
];

/// The mask and its operands, unless the node asks for nothing that the target has.
pub fn read(module: &Module, target: &Target, node: Md) -> Option<Words> {
    let (mut mask, mut operands) = (Control::None, Vec::new());
    for &property in module.metadata.operands(node) {
        let Some((control, operand)) = read_property(module, property) else { continue };
        let rivals =
            EXCLUSIVE.into_iter().find(|group| group & control.0 != 0).unwrap_or(control.0);
        // A hint is no reason to raise the version.
        let version = control.entry().and_then(|entry| entry.version());
        if mask.0 & rivals == 0
            && version <= Some(target.min_version)
            && target.offers(control.entry())
        {
            mask |= control;
            operands.extend((!control.parameters().is_empty()).then_some((control, operand)));
        }
    }
    operands.sort_unstable();
    let operands = operands.into_iter().map(|(_, operand)| Word::from(operand));
    (mask != Control::None).then(|| std::iter::once(mask.into()).chain(operands).collect())
}

fn read_property(module: &Module, property: Md) -> Option<(Control, u32)> {
    let (&name, values) = module.metadata.operands(property).split_first()?;
    let name = module.metadata.string(name)?.strip_prefix(b"llvm.loop.")?;
    let &(_, control) = CONTROLS.iter().find(|(known, _)| known.as_bytes() == name)?;
    let operand = match values.first() {
        Some(&value) => u32::try_from(module.metadata_bits(value)?).ok()?,
        None => 0,
    };
    let is_rolled = control == Control::PartialCount && operand <= 1;
    Some((if is_rolled { Control::DontUnroll } else { control }, operand))
}
