//! The types of which no value can be expressed, and the errors for them.

use spirel_ir::*;

use super::legality::{Legality, Needs};
use crate::fault::{Fault, Result};
use crate::target::Target;

/// The code for a multiplication grows with the square of this.
const MAX_INT_BITS: u32 = 8192;
/// The work to fill a vector one lane at a time grows with the square of this.
const MAX_LANES: u32 = 4096;

/// What is wrong with a type itself, whatever its parts are.
pub fn of_type(target: &Target, kind: &TypeKind) -> Option<Fault> {
    Some(match *kind {
        TypeKind::Float(float) if float != FloatKind::BFloat && !target.has_float(float) => {
            Fault::unsupported(format!("SPIR-V has no `{}` type", float.keyword()))
                .help("the widest floating-point type is `double`")
        }
        TypeKind::X86Amx => Fault::unsupported("SPIR-V has no `x86_amx` type"),
        TypeKind::ScalableVector { .. } => Fault::unsupported("SPIR-V has no scalable vectors"),
        TypeKind::Int(bits) | TypeKind::Byte(bits)
            if bits > MAX_INT_BITS && !target.has_int(bits) =>
        {
            Fault::limit(format!("an integer of {bits} bits is over the limit of {MAX_INT_BITS}"))
        }
        TypeKind::Vector { lanes, .. } if lanes > MAX_LANES => {
            Fault::limit(format!("a vector of {lanes} lanes is over the limit of {MAX_LANES}"))
        }
        _ => return None,
    })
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
    of_type(legality.target, kind).or_else(|| in_type(legality, refused?))
}

fn in_constant(legality: Legality, constant: Const) -> Option<Fault> {
    let data = &legality.module.constants[constant];
    let mut parts = data.kind.parts().iter();
    let refused = parts.find(|&&part| legality.of_constant(part).contains(Needs::REFUSED));
    in_type(legality, data.ty).or_else(|| in_constant(legality, *refused?))
}
