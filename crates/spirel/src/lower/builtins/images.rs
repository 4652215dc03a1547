//! Reading, writing and asking about images, and samplers.

use std::ops::RangeInclusive;

use spirel_ir::{Class, Op as IrOp, Type, Value, print};
use spirel_spv::{Dim, Id, ImageOperands, Op, Version, Word, words};

use super::Call;
use super::arguments::Inputs;
use crate::builtins::ImageQuery;
use crate::fault::{Fault, Result};
use crate::lower::emitter::{Image, Index, Operand, Words};
use crate::lower::function::Lowering;
use crate::lower::operands::Input;

/// `CLK_R` and `CLK_SNORM_INT8`, from which OpenCL counts what SPIR-V counts from zero.
const FIRST_CHANNEL_ORDER: u32 = 0x10b0;
const FIRST_DATA_TYPE: u32 = 0x10d0;

impl<'a> Lowering<'_, 'a> {
    pub(in crate::lower) fn image(&mut self, call: Call) -> Result<(Operand, Image<'a>)> {
        let image = self.operand(call.arg(0)?)?;
        Ok((image, Image::of(self.module, image.ty)?))
    }

    /// Without this mark, drivers that go through LLVM take integer texels as signed.
    fn texel_sign(&self, is_unsigned: bool) -> ImageOperands {
        match is_unsigned && self.out.target.max_version >= Version::V1_4 {
            true => ImageOperands::ZeroExtend,
            false => ImageOperands::None,
        }
    }

    /// Adds that mark to the image operands of an instruction that the input spells out.
    pub(super) fn mark_unsigned_texels(&self, op: Op, inputs: &mut Inputs) {
        if !matches!(op, Op::ImageRead | Op::ImageWrite | Op::ImageSampleExplicitLod) {
            return;
        }
        let position = op.operands().len() - 1;
        let given = inputs.get(position).map_or(Some(0), |&mask| self.out.input_number(mask));
        let mask =
            given.map(ImageOperands).filter(|mask| !mask.contains(ImageOperands::SignExtend));
        match (mask.map(|mask| Input::Number((mask | self.texel_sign(true)).0)), inputs.len()) {
            (Some(mask), count) if count == position => inputs.push(mask),
            (Some(mask), count) if count > position => inputs[position] = mask,
            _ => {}
        }
    }

    /// An argument of one of `scalars`, with a number of lanes in `lanes`.
    fn image_argument(
        &mut self,
        arg: Value,
        what: &str,
        scalars: &[Type],
        lanes: RangeInclusive<u32>,
    ) -> Result<Id> {
        let data = &self.module.types[self.type_of(arg)];
        if !scalars.contains(&data.scalar) || !lanes.contains(&data.lanes.max(1)) {
            let ty = print::ty(self.module, self.type_of(arg));
            return Err(Fault::invalid(format!("`{ty}` cannot be the {what} in such an image")));
        }
        self.id(arg)
    }

    fn coordinate(&mut self, arg: Value, shape: Image) -> Result<Id> {
        let lanes = shape.coordinates(true)..=4;
        self.image_argument(arg, "coordinate", &[Type::I32, Type::FLOAT], lanes)
    }

    /// `(image, coordinate, [sample])`, or `(image, sampler, coordinate, [level | gradients])`
    pub(super) fn read_image(&mut self, is_unsigned: bool, call: Call) -> Result<Operand> {
        let (image, shape) = self.image(call)?;
        let sign = self.texel_sign(is_unsigned);
        if call.args.len() < 3 || shape.is_multisampled {
            let coordinate = self.coordinate(call.arg(1)?, shape)?;
            let mut operands = Words::from_slice(&words![image.id, coordinate]);
            if shape.is_multisampled {
                let sample = self.image_argument(call.arg(2)?, "sample", &[Type::I32], 1..=1)?;
                operands.extend(words![ImageOperands::Sample | sign, sample]);
            } else {
                operands.extend((sign != ImageOperands::None).then_some(sign.into()));
            }
            return self.out.op_list(Op::ImageRead, call.ty, &operands);
        }

        let sampler = self.sampler(call.args[1])?;
        if sampler.ty != self.out.opaque_type("spirv.Sampler") || !shape.has_levels() {
            return Err(Fault::invalid("these arguments are no image and sampler to read it with"));
        }
        let sampled = self.out.op(
            Op::SampledImage,
            shape.sampled_type(self.module),
            words![image.id, sampler.id],
        )?;
        let detail = &call.args[3..];
        let (mask, what, lanes) = match detail.len() {
            2 => (ImageOperands::Grad, "gradient", shape.coordinates(false)),
            _ => (ImageOperands::Lod, "level", 1),
        };
        let coordinate = self.coordinate(call.args[2], shape)?;
        let mut operands = Words::from_slice(&words![sampled.id, coordinate, mask | sign]);
        for &arg in detail {
            operands.push(self.image_argument(arg, what, &[Type::FLOAT], lanes..=lanes)?.into());
        }
        if detail.is_empty() {
            operands.push(self.out.number(Type::FLOAT, 0)?.into());
        }
        self.sample(&operands, call.ty)
    }

    /// Sampling always gives four lanes, of which a depth is the first.
    pub(super) fn sample(&mut self, operands: &[Word], ty: Type) -> Result<Operand> {
        if self.module.types[ty].lanes > 0 {
            return self.out.op_list(Op::ImageSampleExplicitLod, ty, operands);
        }
        let texel = self.out.op_list(
            Op::ImageSampleExplicitLod,
            self.module.types.vector(ty, 4),
            operands,
        )?;
        self.out.extract_lane(texel, Index::Known(0))
    }

    /// `(image, coordinate, [level], texel)`
    pub(super) fn write_image(&mut self, is_unsigned: bool, call: Call) -> Result<Operand> {
        let (level, texel) = call.args[2..].split_at(call.args.len() - 3);
        let (image, shape) = self.image(call)?;
        if shape.is_multisampled || !level.is_empty() && shape.dim == Dim::Buffer {
            return Err(Fault::invalid("this function cannot write such an image"));
        }
        let coordinate = self.coordinate(call.args[1], shape)?;
        let mut operands = Words::from_slice(&words![image.id, coordinate, self.id(texel[0])?]);
        let mask = if level.is_empty() { ImageOperands::None } else { ImageOperands::Lod };
        let mask = mask | self.texel_sign(is_unsigned);
        operands.extend((mask != ImageOperands::None).then_some(mask.into()));
        for &level in level {
            operands.push(self.id(level)?.into());
        }
        self.out.any_op(Op::ImageWrite, call.ty, &operands)
    }

    pub(super) fn query_image(&mut self, query: ImageQuery, call: Call) -> Result<Operand> {
        let (image, shape) = self.image(call)?;
        let types = &self.module.types;
        let lane = match query {
            ImageQuery::DataType => {
                return self.query_format(Op::ImageQueryFormat, FIRST_DATA_TYPE, image);
            }
            ImageQuery::ChannelOrder => {
                return self.query_format(Op::ImageQueryOrder, FIRST_CHANNEL_ORDER, image);
            }
            ImageQuery::Extent(lane) => Some(lane),
            ImageQuery::Layers => Some(shape.extents()),
            ImageQuery::Dimensions => None,
        };
        let count = shape.extents() + u32::from(shape.is_arrayed);
        let ty = if count == 1 { Type::I32 } else { types.vector(Type::I32, count) };
        let size = if shape.is_multisampled || shape.dim == Dim::Buffer {
            self.out.op(Op::ImageQuerySize, ty, words![image.id])?
        } else {
            let level = self.out.word(0)?;
            self.out.op(Op::ImageQuerySizeLod, ty, words![image.id, level])?
        };
        let value = match lane {
            _ if size.ty == call.ty => return Ok(size),
            Some(_) if count == 1 => size,
            None if count == 1 || types[call.ty].lanes > 2 * count => {
                return Err(Fault::invalid("the image does not have so many dimensions"));
            }
            Some(lane) => self.out.extract_lane(size, Index::Known(lane.into()))?,
            // Three extents are followed by a zero, and a count of layers is left out.
            None => {
                let mut operands = Words::from_slice(&words![size.id, self.out.null(ty)?]);
                operands.extend((0..types[call.ty].lanes).map(Word::from));
                self.out.op_list(Op::VectorShuffle, call.ty, &operands)?
            }
        };
        if value.ty == call.ty {
            Ok(value)
        } else {
            self.out.op(Op::UConvert, call.ty, words![value.id])
        }
    }

    fn query_format(&mut self, op: Op, first: u32, image: Operand) -> Result<Operand> {
        let operands =
            words![self.out.op(op, Type::I32, words![image.id])?.id, self.out.word(first)?];
        self.out.op(Op::IAdd, Type::I32, operands)
    }

    /// SPIR 1.2 keeps the flags of a program's own sampler in a constant variable.
    fn sampler_flags(&self, value: Value) -> Option<u64> {
        let module = self.module;
        let Some(IrOp::Load { pointer, .. }) = value.as_inst().map(|inst| self.body[inst].op)
        else {
            return module.as_bits(value);
        };
        let variable = module.globals[module.base_global(pointer.as_const()?)?].as_variable()?;
        module.as_bits(variable.initializer.filter(|_| variable.is_constant)?)
    }

    /// A sampler, or the one that an integer of `CLK_*` flags describes.
    pub(super) fn sampler(&mut self, value: Value) -> Result<Operand> {
        if self.module.types[self.type_of(value)].class != Class::Int {
            return self.operand(value);
        }
        let flags = self
            .sampler_flags(value)
            .ok_or_else(|| Fault::unsupported("a sampler must be made from constant flags"))?
            as u32;
        let (addressing, is_normalized, is_linear) = (flags >> 1 & 7, flags & 1, flags >> 5 & 1);
        let ty = self.out.opaque_type("spirv.Sampler");
        Ok(Operand {
            id: self.out.typed(
                Op::ConstantSampler,
                ty,
                &words![addressing, is_normalized, is_linear],
            )?,
            ty,
        })
    }
}
