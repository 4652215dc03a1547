//! Typed buffers and textures: their texels, samples and sizes.
//!
//! An instruction reads and writes four lanes of the image's own sampled type. The IR has as many
//! lanes as the source declared, of a type that may be narrower and that has no sign.

use spirel_ir::{Class, Type, Value, print};
use spirel_spv::{Capability, Decoration, Dim, Id, ImageOperands, Op, Word, words};

use crate::builtins::spv::ImageAccess;
use crate::fault::{Fault, Result};
use crate::lower::builtins::Call;
use crate::lower::emitter::{Image, Index, Operand, Words};
use crate::lower::function::Lowering;

const TEXEL_LANES: u32 = 4;

/// The operands of one instruction. Image operands go last, in the order of their bits.
struct Operands {
    fixed: Words,
    mask: ImageOperands,
    optional: Words,
}

impl Operands {
    fn new(fixed: &[Word]) -> Self {
        Self { fixed: fixed.into(), mask: ImageOperands::None, optional: Words::new() }
    }

    fn add(&mut self, kind: ImageOperands, id: Id) {
        self.mask |= kind;
        self.optional.push(id.into());
    }

    fn finish(mut self) -> Words {
        self.fixed.extend((self.mask != ImageOperands::None).then_some(self.mask.into()));
        self.fixed.extend(self.optional);
        self.fixed
    }
}

/// Whether `op` gives the one result of a depth comparison, in the place of a texel.
fn compares(op: Op) -> bool {
    matches!(op, Op::ImageSampleDrefImplicitLod | Op::ImageSampleDrefExplicitLod)
}

impl Lowering<'_, '_> {
    pub(super) fn access_image(&mut self, access: ImageAccess, call: Call) -> Result<Operand> {
        let (handle, image) = self.image(call)?;
        match access {
            ImageAccess::Load | ImageAccess::LoadLevel => self.load_texel(handle, image, call),
            ImageAccess::Store => self.store_texel(handle, image, call),
            ImageAccess::Sample(op, kinds) => self.sample_texture(op, kinds, image, call),
            ImageAccess::Level(lane) => {
                let operands = self.sampling_operands(image, image.coordinates(false), call)?;
                let pair = self.module.types.vector(Type::FLOAT, 2);
                let levels = self.out.op_list(Op::ImageQueryLod, pair, &operands.finish())?;
                self.out.extract_lane(levels, Index::Known(lane.into()))
            }
            ImageAccess::Size(query) => self.image_size(handle, image, query, call),
        }
    }

    /// An argument that must be `lanes` numbers of this class.
    fn numbers(&mut self, arg: Value, class: Class, lanes: u32) -> Result<Id> {
        let ty = self.type_of(arg);
        let data = &self.module.types[ty];
        if data.class != class || data.scalar_bits != 32 || data.lanes.max(1) != lanes {
            let wanted = if class == Class::Float { "float" } else { "i32" };
            let found = print::ty(self.module, ty);
            let message = format!("the image needs {lanes} of `{wanted}` here, not `{found}`");
            return Err(Fault::invalid(message));
        }
        self.id(arg)
    }

    /// Of all operands, only a coordinate may have lanes to spare.
    fn texture_coordinate(&mut self, arg: Value, class: Class, lanes: u32) -> Result<Id> {
        let given = self.module.types[self.type_of(arg)].lanes;
        self.numbers(arg, class, lanes.max(given))
    }

    fn texel_address(&mut self, handle: Operand, image: Image, call: Call) -> Result<Operands> {
        let coordinate =
            self.texture_coordinate(call.args[1], Class::Int, image.coordinates(true))?;
        Ok(Operands::new(&words![handle.id, coordinate]))
    }

    fn load_texel(&mut self, handle: Operand, image: Image, call: Call) -> Result<Operand> {
        if image.dim == Dim::Cube && !image.is_storage {
            return Err(Fault::invalid("the texels of a cube texture can only be sampled"));
        }
        let mut operands = self.texel_address(handle, image, call)?;
        let level = match call.args.get(2) {
            Some(&level) => self.numbers(level, Class::Int, 1)?,
            None => self.out.word(0)?,
        };
        if image.has_levels() {
            operands.add(ImageOperands::Lod, level);
        }
        if let Some(&offset) = call.args.get(3) {
            self.add_offset(&mut operands, offset, image, false)?;
        }
        if image.is_multisampled {
            operands.add(ImageOperands::Sample, level);
        }
        if image.is_storage && !image.has_format {
            self.out.code.require(Capability::StorageImageReadWithoutFormat);
        }
        let op = if image.is_storage { Op::ImageRead } else { Op::ImageFetch };
        self.read_texel(op, image, operands, call.ty)
    }

    fn store_texel(&mut self, handle: Operand, image: Image, call: Call) -> Result<Operand> {
        if !image.is_storage || image.is_multisampled {
            return Err(Fault::invalid("only a storage image with one sample can be written"));
        } else if !image.has_format {
            self.out.code.require(Capability::StorageImageWriteWithoutFormat);
        }
        let mut operands = self.texel_address(handle, image, call)?;
        let (given, scalar) = (self.operand(call.args[2])?, image.sampled_scalar()?);
        let texel = self.convert_texel(given, scalar, image)?;
        let mut id = self.with_lanes(texel, TEXEL_LANES)?.id;
        if image.is_signed {
            let ty = self.out.texel_type(image, TEXEL_LANES)?;
            id = self.out.code.value(Op::Bitcast, ty, words![id]);
        }
        operands.fixed.push(id.into());
        self.out.any_op(Op::ImageWrite, call.ty, &operands.finish())
    }

    /// The image with its sampler, and the coordinate.
    fn sampling_operands(&mut self, image: Image, lanes: u32, call: Call) -> Result<Operands> {
        let [handle, sampler] = [self.operand(call.args[0])?, self.operand(call.args[1])?];
        if !image.has_levels() || sampler.ty != self.out.opaque_type("spirv.Sampler") {
            return Err(Fault::invalid("sampling needs a texture with one sample, and a sampler"));
        }
        let ty = image.sampled_type(self.module);
        let sampled = self.out.op(Op::SampledImage, ty, words![handle.id, sampler.id])?;
        if call.args[..2].iter().any(|&arg| self.is_non_uniform(arg)) {
            self.decorate(sampled.id, words![Decoration::NonUniform]);
        }
        let coordinate = self.texture_coordinate(call.args[2], Class::Float, lanes)?;
        Ok(Operands::new(&words![sampled.id, coordinate]))
    }

    fn sample_texture(
        &mut self,
        op: Op,
        kinds: &[ImageOperands],
        image: Image,
        call: Call,
    ) -> Result<Operand> {
        let gathers = matches!(op, Op::ImageGather | Op::ImageDrefGather);
        if gathers && matches!(image.dim, Dim::Dim1D | Dim::Dim3D) {
            return Err(Fault::invalid("a gather needs a texture of two dimensions, or a cube"));
        } else if compares(op) && image.dim == Dim::Dim3D {
            return Err(Fault::invalid("a texture of three dimensions has no depth to compare"));
        }
        let mut operands = self.sampling_operands(image, image.coordinates(true), call)?;
        let (own, optional) = call.args[3..].split_at(call.args.len() - 3 - kinds.len());
        for &arg in own {
            if op == Op::ImageGather && self.module.as_bits(arg).is_none() {
                return Err(Fault::unsupported("Vulkan gathers only a constant component"));
            }
            let class = if op == Op::ImageGather { Class::Int } else { Class::Float };
            operands.fixed.push(self.numbers(arg, class, 1)?.into());
        }
        if op == Op::ImageSampleDrefExplicitLod {
            operands.add(ImageOperands::Lod, self.out.number(Type::FLOAT, 0)?);
        }
        for (&kind, &arg) in kinds.iter().zip(optional) {
            match kind {
                ImageOperands::ConstOffset => {
                    self.add_offset(&mut operands, arg, image, gathers)?
                }
                ImageOperands::Grad => {
                    operands.add(kind, self.numbers(arg, Class::Float, image.coordinates(false))?);
                }
                _ => operands.add(kind, self.numbers(arg, Class::Float, 1)?),
            }
        }
        self.read_texel(op, image, operands, call.ty)
    }

    fn add_offset(
        &mut self,
        operands: &mut Operands,
        offset: Value,
        image: Image,
        may_vary: bool,
    ) -> Result<()> {
        let kind = match offset.as_const() {
            Some(known) if self.module.is_zero(known) || self.module.is_undefined(known) => {
                return Ok(());
            }
            _ if image.dim == Dim::Cube => return Err(Fault::invalid("a cube has no offsets")),
            Some(_) => ImageOperands::ConstOffset,
            None if may_vary => ImageOperands::Offset,
            None => return Err(Fault::unsupported("in Vulkan, only a gather's offset can vary")),
        };
        operands.add(kind, self.numbers(offset, Class::Int, image.extents())?);
        Ok(())
    }

    /// Writes an instruction that gives a texel, and makes that into a `ty`.
    fn read_texel(
        &mut self,
        op: Op,
        image: Image,
        operands: Operands,
        ty: Type,
    ) -> Result<Operand> {
        let types = &self.module.types;
        let (scalar, lanes) = (image.sampled_scalar()?, if compares(op) { 0 } else { TEXEL_LANES });
        let own = self.out.texel_type(image, lanes)?;
        let id = self.out.code.value_iter(op, own, operands.finish());
        let mut texel =
            Operand { id, ty: if lanes == 0 { scalar } else { types.vector(scalar, lanes) } };
        if image.is_signed {
            texel = self.out.op(Op::Bitcast, texel.ty, words![id])?;
        }
        let texel = self.with_lanes(texel, types[ty].lanes)?;
        self.convert_texel(texel, types[ty].scalar, image)
    }

    fn convert_texel(&mut self, texel: Operand, scalar: Type, image: Image) -> Result<Operand> {
        let types = &self.module.types;
        let ty = types.shaped_like(texel.ty, scalar);
        let op = match [texel.ty, ty].map(|ty| types[ty].class) {
            _ if ty == texel.ty => return Ok(texel),
            [Class::Float, Class::Float] => Op::FConvert,
            [Class::Int, Class::Int] if !self.out.is_bool(ty) && !self.out.is_bool(texel.ty) => {
                if image.is_signed {
                    Op::SConvert
                } else {
                    Op::UConvert
                }
            }
            _ => {
                let [from, to] = [texel.ty, ty].map(|ty| print::ty(self.module, ty));
                return Err(Fault::invalid(format!("a texel of `{from}` cannot become `{to}`")));
            }
        };
        self.out.op(op, ty, words![texel.id])
    }

    /// The first lanes of `value`, or all of them and then zeros. For 0 lanes, a scalar.
    pub(super) fn with_lanes(&mut self, value: Operand, lanes: u32) -> Result<Operand> {
        let types = &self.module.types;
        let (scalar, own) = (types[value.ty].scalar, types[value.ty].lanes);
        let mut operands = Words::from_slice(&words![value.id]);
        let op = match lanes {
            _ if lanes == own => return Ok(value),
            0 => return self.out.extract_lane(value, Index::Known(0)),
            _ if lanes < own => {
                operands.extend([value.id.into()].into_iter().chain((0..lanes).map(Word::from)));
                Op::VectorShuffle
            }
            _ => {
                let zero = Word::from(self.out.zero(scalar)?);
                operands.extend((own.max(1)..lanes).map(|_| zero));
                Op::CompositeConstruct
            }
        };
        self.out.op_list(op, types.vector(scalar, lanes), &operands)
    }

    fn image_size(
        &mut self,
        handle: Operand,
        image: Image,
        query: Option<Op>,
        call: Call,
    ) -> Result<Operand> {
        let types = &self.module.types;
        let count = image.extents() + u32::from(image.is_arrayed);
        let ty = if count == 1 { Type::I32 } else { types.vector(Type::I32, count) };
        let size = match call.args.get(1) {
            _ if !image.has_levels() => self.out.op(Op::ImageQuerySize, ty, words![handle.id])?,
            level => {
                let level = match level {
                    Some(&level) => self.id(level)?,
                    None => self.out.word(0)?,
                };
                self.out.op(Op::ImageQuerySizeLod, ty, words![handle.id, level])?
            }
        };
        let Some(query) = query else { return self.with_lanes(size, types[call.ty].lanes) };
        let has_many =
            if query == Op::ImageQueryLevels { image.has_levels() } else { image.is_multisampled };
        let last = match has_many {
            true => self.out.op(query, Type::I32, words![handle.id])?.id,
            false => self.out.word(1)?,
        };
        let lanes = types[call.ty].lanes.max(2);
        let all = self.with_lanes(size, lanes)?;
        self.out.insert_lane(all, last, Index::Known(i64::from(lanes) - 1))
    }
}
