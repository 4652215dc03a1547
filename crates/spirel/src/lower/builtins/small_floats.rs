//! Conversions to and from numbers of 4 and 8 bits, which LLVM IR holds in integers.

use spirel_ir::{FloatKind, TargetType, Type, TypeKind, print};
use spirel_spv::{Decoration, Op, words};

use super::Call;
use crate::builtins::{Format, SmallConversion};
use crate::fault::{Fault, Result};
use crate::lower::emitter::{Operand, component, with_component};
use crate::lower::function::Lowering;

impl Lowering<'_, '_> {
    pub(super) fn convert_small(
        &mut self,
        conversion: SmallConversion,
        call: Call,
    ) -> Result<Operand> {
        let SmallConversion { from, to, clamps } = conversion;
        let value = self.operand(call.arg(0)?)?;
        let [source, result] = self.true_types([(value.ty, from), (call.ty, to)])?;
        let op = match (from, to) {
            (Format::Int(_), Format::Int(_)) => Op::SConvert,
            (Format::Int(_), _) => Op::ConvertSToF,
            (_, Format::Int(_)) => Op::ConvertFToS,
            _ => Op::FConvert,
        };
        let value = self.reinterpret(value, source)?;
        let converted = self.out.op(op, result, words![value.id])?;
        match to {
            Format::Int(_) if clamps => {
                self.decorate(converted.id, words![Decoration::SaturatedConversion])
            }
            Format::Encoded(8, _) if clamps => {
                self.decorate(
                    converted.id,
                    words![Decoration::SaturatedToLargestFloat8NormalConversionEXT],
                );
            }
            _ => {}
        }
        self.reinterpret(converted, call.ty)
    }

    fn reinterpret(&mut self, value: Operand, ty: Type) -> Result<Operand> {
        if value.ty == ty { Ok(value) } else { self.out.op(Op::Bitcast, ty, words![value.id]) }
    }

    /// What the two sides are in SPIR-V. A side of 4 bits can be packed into any integers, so the
    /// other tells the lanes.
    fn true_types(&self, sides: [(Type, Format); 2]) -> Result<[Type; 2]> {
        let module = self.module;
        if sides.iter().all(|&(ty, _)| component(module, ty).is_some()) {
            return Ok(
                sides.map(|(ty, format)| with_component(module, ty, self.scalar_type(format)))
            );
        }
        let (wider, format) = sides[usize::from(sides[1].1.bits() > sides[0].1.bits())];
        let lanes = module.bit_width(wider) / u64::from(format.bits());
        let fits = |&(ty, format): &(Type, Format)| {
            module.types[ty].scalar_bits > 0
                && module.bit_width(ty) == lanes * u64::from(format.bits())
        };
        if !sides.iter().all(fits) {
            let [from, to] = sides.map(|(ty, _)| print::ty(module, ty));
            return Err(Fault::invalid(format!(
                "`{from}` and `{to}` do not hold equally many of these numbers"
            ))
            .help("an `i4` keeps its width only with `--spirv-ext=+SPV_INTEL_int4`"));
        }
        Ok(sides.map(|(_, format)| match lanes {
            1 => self.scalar_type(format),
            _ => module.types.vector(self.scalar_type(format), lanes as u32),
        }))
    }

    fn scalar_type(&self, format: Format) -> Type {
        let types = &self.module.types;
        match format {
            Format::Half => Type::HALF,
            Format::BFloat => types.intern(TypeKind::Float(FloatKind::BFloat)),
            Format::Int(bits) => types.int(bits),
            Format::Encoded(bits, encoding) => {
                types.intern(TypeKind::Target(Box::new(TargetType {
                    name: "spirv.Float".into(),
                    types: Box::default(),
                    integers: [bits, encoding.0].into(),
                })))
            }
        }
    }
}
