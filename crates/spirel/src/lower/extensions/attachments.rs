//! What is added to a function once its instructions are written: the decorations that their
//! metadata asks for, and the requirements that their words do not show.

use spirel_ir::{Class, EntityRef, Inst, Md, MdKind, Op, Value};
use spirel_spv::{self as spv, Capability, Decoration, Extension, Id, words};

use crate::builtins::{Builtin, ImageQuery, Instruction, is_bfloat};
use crate::fault::{Place, Result};
use crate::lower::function::Lowering;
use crate::target::Vendor;

/// The promises about an atomic that AMD's consumer reads back from UserSemantic.
const AMD_ATOMICS: [&[u8]; 3] =
    [b"amdgpu.no.fine.grained.memory", b"amdgpu.no.remote.memory", b"amdgpu.ignore.denormal.mode"];

/// The RAW10 and RAW12 data types of an image, as SPIR-V and OpenCL number them.
const RAW_FORMATS: [u64; 4] = [19, 20, 0x10e3, 0x10e4];

impl Lowering<'_, '_> {
    pub(in crate::lower) fn apply_attachments(&mut self) -> Result<()> {
        let body = self.body;
        for (index, &(inst, kind, node)) in body.attachments.iter().enumerate() {
            // An instruction can have an attachment twice, but not a decoration.
            let earlier = body.attachments[..index].iter().rev();
            let is_repeat =
                earlier.take_while(|other| other.0 == inst).any(|other| other.1 == kind);
            if let Some(value) = self.value_of(inst).filter(|_| !is_repeat) {
                self.out.set_place(Place::of_inst(body, inst));
                self.apply_attachment(inst, value.id, kind, node)?;
            }
        }
        let target = self.out.target;
        if target.has(Extension::INTEL_bfloat16_arithmetic) {
            self.require_bfloat_arithmetic();
        }
        if self.out.context.queries_formats {
            self.require_raw_formats();
        }
        Ok(())
    }

    fn apply_attachment(&mut self, inst: Inst, id: Id, kind: MdKind, node: Md) -> Result<()> {
        let (module, context, data) = (self.module, self.out.context, self.body[inst]);
        if Some(kind) == context.kinds.decorations {
            return self.out.decorate_from_metadata(id, node);
        } else if !id.is_local() {
            return Ok(());
        }
        if Some(kind) == context.kinds.max_error && module.types[data.ty].class == Class::Float {
            let bound = module.metadata.operands(node).first();
            if let Some(bits) = bound.and_then(|&bound| module.metadata_bits(bound)) {
                self.decorate(id, words![Decoration::FPMaxErrorDecorationINTEL, bits as u32]);
            }
        } else if let Some((_, decoration, list)) = context.alias_scopes.attached(kind, node) {
            // A plain load has its scopes among its operands.
            if matches!(data.op, Op::Call { .. } | Op::AtomicRmw { .. }) {
                self.out.annotate(id, spv::Op::DecorateId, &words![decoration, list]);
            }
        } else if context.target.vendor == Vendor::Amd {
            let name = &module.metadata.kinds[kind.index()][..];
            if let Some(decoration) =
                AMD_ATOMICS.contains(&name).then(|| self.out.user_semantic(name))
            {
                decoration.iter().for_each(|decoration| self.out.decorate(id, decoration));
            }
        }
        Ok(())
    }

    fn require_bfloat_arithmetic(&mut self) {
        let is_bfloat = |ty| is_bfloat(&self.module.types, ty);
        let computes = |&(_, data): &(Inst, &spirel_ir::InstData)| match data.op {
            Op::Binary { .. } | Op::FNeg { .. } | Op::Intrinsic { .. } => is_bfloat(data.ty),
            Op::FCmp { lhs, .. } => is_bfloat(self.type_of(lhs)),
            Op::Call { callee, args, .. } => {
                let takes_bfloat = self.body[args].iter().any(|&arg| is_bfloat(self.type_of(arg)));
                (takes_bfloat || is_bfloat(data.ty))
                    && self.builtin_at(callee).is_some_and(Builtin::is_arithmetic)
            }
            _ => false,
        };
        if let Some((inst, _)) = self.body.iter().find(computes) {
            self.out.set_place(Place::of_inst(self.body, inst));
            self.out.code.require(Capability::BFloat16ArithmeticINTEL);
        }
    }

    fn require_raw_formats(&mut self) {
        let body = self.body;
        let is_format = |value: Value| match value.as_inst().map(|inst| body[inst].op) {
            Some(Op::Call { callee, .. }) => {
                self.builtin_at(callee).is_some_and(Builtin::queries_format)
            }
            _ => false,
        };
        let is_raw = |&value: &Value| {
            self.module.as_bits(value).is_some_and(|bits| RAW_FORMATS.contains(&bits))
        };
        let tests_for_raw = |&(_, data): &(Inst, &spirel_ir::InstData)| match data.op {
            Op::ICmp { lhs, rhs, .. } => {
                is_format(lhs) && is_raw(&rhs) || is_format(rhs) && is_raw(&lhs)
            }
            Op::Switch { selector, cases, .. } => {
                is_format(selector) && body[cases].iter().any(is_raw)
            }
            _ => false,
        };
        if let Some((inst, _)) = body.iter().find(tests_for_raw) {
            self.out.set_place(Place::of_inst(body, inst));
            self.out.code.require_extension(Extension::EXT_image_raw10_raw12);
        }
    }
}

impl Builtin {
    /// Whether it computes with floats, where others only move or convert them.
    fn is_arithmetic(&self) -> bool {
        match *self {
            Self::Instruction(Instruction { op, .. }) => {
                (spv::Op::FNegate..=spv::Op::VectorTimesScalar).contains(&op)
                    || (spv::Op::IsNan..=spv::Op::Unordered).contains(&op)
                    || (spv::Op::FOrdEqual..=spv::Op::FUnordGreaterThanEqual).contains(&op)
            }
            _ => matches!(self, Self::Library(..) | Self::Accurate(_)),
        }
    }

    /// Whether it gives the data type of an image.
    pub(in crate::lower) fn queries_format(&self) -> bool {
        matches!(
            self,
            Self::QueryImage(ImageQuery::DataType)
                | Self::Instruction(Instruction { op: spv::Op::ImageQueryFormat, .. })
        )
    }
}
