//! The types of which no value can be expressed, and the errors for them.

use spirel_ir::*;

use super::legality::{Legality, Needs};
use crate::fault::{Fault, Result};
use crate::limits::{MAX_VALUE_BITS, MAX_VALUE_LANES, MAX_VECTOR_BITS};
use crate::target::Target;

/// What is wrong with a type itself, whatever its parts are.
pub fn of_type(module: &Module, target: &Target, ty: Type) -> Option<Fault> {
    Some(match module.types[ty].kind {
        TypeKind::Float(float) if float != FloatKind::BFloat && !target.has_float(float) => {
            Fault::unsupported(format!("SPIR-V has no `{}` type", float.keyword()))
                .help("the widest floating-point type is `double`")
        }
        TypeKind::X86Amx => Fault::unsupported("SPIR-V has no `x86_amx` type"),
        TypeKind::ScalableVector { .. } => Fault::unsupported("SPIR-V has no scalable vectors"),
        _ => return past_limit(module, target, ty),
    })
}

/// The fault of a scalar or a vector that is too large for a value.
fn past_limit(module: &Module, target: &Target, ty: Type) -> Option<Fault> {
    let TypeData { scalar_bits: bits, lanes, .. } = module.types[ty];
    let (what, count, unit, limit) = if bits > MAX_VALUE_BITS && !target.has_int(bits) {
        ("an integer", bits.into(), "bits", MAX_VALUE_BITS)
    } else if lanes > MAX_VALUE_LANES {
        ("a vector", lanes.into(), "lanes", MAX_VALUE_LANES)
    } else {
        ("a vector", u64::from(bits) * u64::from(lanes), "bits", MAX_VECTOR_BITS)
    };
    (count > limit.into())
        .then(|| Fault::limit(format!("{what} of {count} {unit} is over the limit of {limit}")))
}

/// Fails at the first instruction that uses a refused type.
pub fn run(legality: Legality, body: &Body) -> Result<Body> {
    super::rebuild(legality, body, Needs::REFUSED, |_, inst| {
        let mut fault = in_type(legality, body[inst].ty);
        body.for_each_operand(inst, |operand| {
            fault = fault.take().or_else(|| match operand.kind() {
                ValueKind::Inst(operand) => in_type(legality, body[operand].ty),
                ValueKind::Const(constant) => in_constant(legality, constant),
            });
        });
        Err(fault.unwrap_or_else(super::no_rule))
    })
}

pub fn in_type(legality: Legality, ty: Type) -> Option<Fault> {
    let kind = &legality.module.types[ty].kind;
    let refused = kind.parts().find(|&part| legality.of_type(part).contains(Needs::REFUSED));
    of_type(legality.module, legality.target, ty).or_else(|| in_type(legality, refused?))
}

fn in_constant(legality: Legality, constant: Const) -> Option<Fault> {
    let data = &legality.module.constants[constant];
    let mut parts = data.kind.parts().iter();
    let refused = parts.find(|&&part| legality.of_constant(part).contains(Needs::REFUSED));
    in_type(legality, data.ty).or_else(|| in_constant(legality, *refused?))
}
