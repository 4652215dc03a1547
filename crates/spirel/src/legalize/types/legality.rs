//! Which passes a type, a constant, an instruction or a body needs.

use spirel_ir::*;
use spirel_spv::Extension;

use super::integers::LIMB_BITS;
use super::refusal;
use crate::target::{Target, space};

bitflags::bitflags! {
    /// One bit for each pass. On a type, the bits outside [`Self::ANYWHERE`] say only that some
    /// uses of it need the pass.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Needs: u16 {
        /// No value of the type can be expressed.
        const REFUSED = 1 << 0;
        /// A debug record names a constant that the target lacks.
        const DEBUG = 1 << 1;
        const EXPRESSIONS = 1 << 2;
        /// The type has `i1` in it, or OpenCL C would lay it out differently.
        const MEMORY = 1 << 3;
        /// The type cannot be an index, a count or an address.
        const OPERANDS = 1 << 4;
        const BFLOAT = 1 << 5;
        const ENCODINGS = 1 << 6;
        const VECTORS = 1 << 7;
        const BOOLEANS = 1 << 8;
        /// The type is an integer of several limbs.
        const OUTLINING = 1 << 9;
        const INTEGERS = 1 << 10;

        /// What a value needs wherever it occurs, and passes on to whatever holds it.
        const ANYWHERE = Self::REFUSED.bits()
            | Self::EXPRESSIONS.bits()
            | Self::ENCODINGS.bits()
            | Self::VECTORS.bits()
            | Self::INTEGERS.bits();
    }
}

impl Needs {
    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::empty() }
    }
}

#[derive(Clone, Copy)]
struct TypeFacts {
    needs: Needs,
    /// What OpenCL C would align the type to.
    align: Align,
}

/// The needs of every type and constant, by index.
#[derive(Default)]
pub struct Tables {
    types: Vec<TypeFacts>,
    constants: Vec<Needs>,
    /// Whether any of them has a need from [`Needs::ANYWHERE`].
    has_illegal_values: bool,
}

impl Tables {
    pub fn update(&mut self, module: &Module, target: &Target) {
        for ty in (self.types.len()..module.types.count()).map(Type::new) {
            let facts = self.view(module, target).describe_type(ty);
            self.has_illegal_values |= facts.needs.intersects(Needs::ANYWHERE);
            self.types.push(facts);
        }
        for constant in (self.constants.len()..module.constants.count()).map(Const::new) {
            let needs = self.view(module, target).describe_constant(constant);
            self.has_illegal_values |= needs.intersects(Needs::ANYWHERE);
            self.constants.push(needs);
        }
    }

    pub fn view<'a>(&'a self, module: &'a Module, target: &'a Target<'a>) -> Legality<'a> {
        Legality { module, target, tables: self }
    }
}

#[derive(Clone, Copy)]
pub struct Legality<'a> {
    pub module: &'a Module,
    pub target: &'a Target<'a>,
    tables: &'a Tables,
}

impl Legality<'_> {
    #[inline(always)]
    fn facts(self, ty: Type) -> TypeFacts {
        match self.tables.types.get(ty.index()) {
            Some(&facts) => facts,
            None => self.describe_type(ty),
        }
    }

    #[inline]
    pub fn of_type(self, ty: Type) -> Needs {
        self.facts(ty).needs
    }

    /// Whether memory can hold `ty` as it is.
    pub fn is_natural(self, ty: Type) -> bool {
        !self.of_type(ty).contains(Needs::MEMORY)
    }

    #[inline]
    pub fn of_constant(self, constant: Const) -> Needs {
        let known = self.tables.constants.get(constant.index());
        known.copied().unwrap_or_else(|| self.describe_constant(constant))
    }

    #[inline(always)]
    pub fn of_value(self, body: &Body, value: Value) -> Needs {
        match value.kind() {
            ValueKind::Inst(inst) => self.of_type(body[inst].ty),
            ValueKind::Const(constant) => self.of_constant(constant),
        }
    }

    pub fn of_body(self, body: &Body) -> Needs {
        let (insts, none) = (body.iter().map(|(inst, _)| inst), Needs::empty());
        // Most modules take the second loop, which is free of calls.
        match self.tables.has_illegal_values {
            true => insts.fold(none, |needs, inst| needs | self.of_inst(body, inst)),
            false => insts.fold(none, |needs, inst| needs | self.of_operation(body, inst)),
        }
    }

    pub fn of_inst(self, body: &Body, inst: Inst) -> Needs {
        let needs = self.of_operation(body, inst);
        let mut seen = self.of_type(body[inst].ty);
        if let Op::Debug { values, .. } = body[inst].op {
            let mut constants = body[values].iter().filter_map(|value| value.as_const());
            return Needs::DEBUG
                .when(constants.any(|c| self.of_constant(c).intersects(Needs::ANYWHERE)));
        }
        body.for_each_operand(inst, |operand| seen |= self.of_value(body, operand));
        needs | seen & Needs::ANYWHERE
    }

    /// The needs that depend on how `inst` uses its types.
    #[inline(always)]
    fn of_operation(self, body: &Body, inst: Inst) -> Needs {
        use BinaryOp::*;
        let InstData { ref op, ty } = body[inst];
        let own = self.of_type(ty);
        let of = |value| self.of_value(body, value);
        let of_all =
            |list: List<Value>| body[list].iter().fold(Needs::empty(), |all, &v| all | of(v));
        match *op {
            Op::Param => (own & Needs::MEMORY)
                .when(!own.is_empty() && self.module.globals[body.function].is_kernel()),
            Op::Binary { .. } | Op::FNeg { .. } if own.is_empty() => own,
            Op::Binary { op: And | Or | Xor, .. } => Needs::empty(),
            Op::Binary { op: Mul | UDiv | SDiv | URem | SRem, .. } => {
                own & (Needs::BOOLEANS | Needs::OUTLINING)
            }
            Op::Binary { .. } | Op::FNeg { .. } => own & (Needs::BOOLEANS | Needs::BFLOAT),
            Op::Cast { op, operand, .. } if !(own | of(operand)).is_empty() => {
                self.of_cast(op, body.type_of(self.module, operand), ty)
            }
            Op::ICmp { predicate: IntPredicate::Eq | IntPredicate::Ne, .. } => Needs::empty(),
            Op::ICmp { lhs: value, .. } | Op::Switch { selector: value, .. } => {
                of(value) & Needs::BOOLEANS
            }
            Op::FCmp { lhs, .. } => of(lhs) & Needs::BFLOAT,
            Op::ExtractElement { index, .. } | Op::InsertElement { index, .. } => {
                of(index) & Needs::OPERANDS
            }
            Op::Alloca { allocated, count, .. } => {
                self.of_type(allocated) & Needs::MEMORY | of(count) & Needs::OPERANDS
            }
            Op::Gep { source, indices, .. } => {
                self.of_type(source) & Needs::MEMORY | of_all(indices) & Needs::OPERANDS
            }
            Op::Load { pointer, .. } if ty == Type::I1 => {
                let space = self.module.types.address_space(body.type_of(self.module, pointer));
                Needs::MEMORY.when(!self.keeps_booleans(space))
            }
            Op::Load { .. } => own & Needs::MEMORY,
            Op::Store { value, .. } => of(value) & Needs::MEMORY,
            Op::Intrinsic { intrinsic: Intrinsic::Fma | Intrinsic::FMulAdd, .. } => {
                own & Needs::BFLOAT
            }
            _ => Needs::empty(),
        }
    }

    fn of_cast(self, op: CastOp, from: Type, to: Type) -> Needs {
        use CastOp::*;
        let both = self.of_type(from) | self.of_type(to);
        let bfloat = (both & Needs::BFLOAT).when(!self.target.has_float(FloatKind::BFloat));
        match op {
            FpToUi | FpToSi => bfloat | both & (Needs::BOOLEANS | Needs::OUTLINING),
            UiToFp | SiToFp | FpTrunc | FpExt => bfloat | both & Needs::OUTLINING,
            PtrToInt | PtrToAddr | IntToPtr => both & Needs::OPERANDS,
            Bitcast => {
                let is_vector = |ty| self.module.types[ty].lanes > 0;
                let reshapes = from != to && (is_vector(from) || is_vector(to));
                Needs::VECTORS.when(reshapes && both.intersects(Needs::BOOLEANS | Needs::INTEGERS))
            }
            Trunc | ZExt | SExt | AddrSpaceCast => Needs::empty(),
        }
    }

    #[cold]
    fn describe_type(self, ty: Type) -> TypeFacts {
        let module = self.module;
        let kind = &module.types[ty].kind;
        let parts = || kind.parts().fold(Needs::empty(), |all, part| all | self.of_type(part));
        let held = Needs::ANYWHERE | Needs::MEMORY;
        let needs = match *kind {
            _ if refusal::of_type(module, self.target, ty).is_some() => {
                Needs::REFUSED | Needs::MEMORY
            }
            TypeKind::Int(1) => Needs::BOOLEANS | Needs::OPERANDS | Needs::MEMORY,
            TypeKind::Int(bits) if self.target.has_int(bits) => {
                Needs::MEMORY.when(bits < 8 || !bits.is_power_of_two())
            }
            TypeKind::Int(bits) => {
                Needs::INTEGERS
                    | Needs::OPERANDS
                    | Needs::MEMORY
                    | Needs::OUTLINING.when(bits > LIMB_BITS)
            }
            TypeKind::Byte(_) => Needs::ENCODINGS | Needs::MEMORY,
            TypeKind::Float(float) if !self.target.has_float(float) => {
                Needs::BFLOAT | Needs::ENCODINGS | Needs::MEMORY
            }
            TypeKind::Float(FloatKind::BFloat) => {
                Needs::BFLOAT.when(!self.target.has(Extension::INTEL_bfloat16_arithmetic))
            }
            TypeKind::Vector { element, lanes } => {
                let splits = !self.target.has_vector(lanes) || !self.fits_in_vectors(element);
                parts() | (Needs::VECTORS | Needs::MEMORY).when(splits)
            }
            TypeKind::Array { length: 0, .. } => Needs::VECTORS | Needs::MEMORY,
            TypeKind::Array { .. } | TypeKind::Struct(_) => parts() & held,
            TypeKind::Function(_) => parts() & Needs::ANYWHERE,
            _ => Needs::empty(),
        };
        let align = if needs.contains(Needs::MEMORY) { None } else { self.opencl_align(ty) };
        TypeFacts {
            needs: needs | Needs::MEMORY.when(align.is_none()),
            align: Align::of(align.unwrap_or(1)),
        }
    }

    /// Some of a shader's built-in inputs are booleans.
    pub fn keeps_booleans(self, space: Option<u32>) -> bool {
        self.target.is_shader && space == Some(space::INPUT)
    }

    /// Whether lanes of this type can share a register.
    pub fn fits_in_vectors(self, lane: Type) -> bool {
        self.module.types[lane].class != Class::Pointer
            && !self.of_type(lane).contains(Needs::OUTLINING)
    }

    /// The alignment in OpenCL C of a type with natural parts, if the module agrees with OpenCL C
    /// on its size and offsets.
    fn opencl_align(self, ty: Type) -> Option<u64> {
        let module = self.module;
        let align_of = |ty| self.facts(ty).align.bytes();
        let (size, align) = match &module.types[ty].kind {
            // A shader's pointers are resolved by the module's own layout.
            _ if self.target.is_shader => return Some(1),
            TypeKind::Array { element, .. } => return align_of(*element),
            TypeKind::Struct(fields) if !fields.packed => {
                let (mut end, mut align) = (0u64, 1);
                for (&member, &offset) in fields.members.iter().zip(&module.layout_of(ty).offsets) {
                    end.checked_next_multiple_of(align_of(member)?).filter(|&own| own == offset)?;
                    end = offset.saturating_add(module.size_of(member));
                    align = align_of(member)?.max(align);
                }
                (end.checked_next_multiple_of(align)?, align)
            }
            TypeKind::Struct(_) => return Some(1),
            TypeKind::Target(_) => return Some(module.layout_of(ty).align),
            _ if module.bit_width(ty) == 0 => return Some(1),
            _ => {
                let size = module.bit_width(ty).div_ceil(8).next_power_of_two();
                (size, size)
            }
        };
        (size == module.size_of(ty)).then_some(align)
    }

    /// Whether an expression of type `ty` gives, takes or steps over a type that the target lacks.
    pub fn has_illegal_type(self, ty: Type, expr: &Expr) -> bool {
        let operands = expr.operands.iter().map(|&operand| self.module.constants[operand].ty);
        let illegal = Needs::ANYWHERE | Needs::BOOLEANS | Needs::BFLOAT;
        operands.chain([ty]).any(|ty| self.of_type(ty).intersects(illegal))
            || matches!(expr.op, ExprOp::Gep { source, .. } if !self.is_natural(source))
    }

    /// Whether an expression of type `ty` only casts or moves an address that is not null.
    fn is_place(self, ty: Type, expr: &Expr) -> bool {
        use CastOp::{AddrSpaceCast, Bitcast};
        let module = self.module;
        module.types[ty].class == Class::Pointer
            && matches!(expr.op, ExprOp::Gep { .. } | ExprOp::Cast(AddrSpaceCast | Bitcast))
            && !module.is_zero(expr.operands[0])
            && !module.is_undefined(expr.operands[0])
    }

    fn describe_constant(self, constant: Const) -> Needs {
        let ConstData { ty, ref kind, .. } = self.module.constants[constant];
        let own = self.of_type(ty);
        let parts =
            kind.parts().iter().fold(Needs::empty(), |all, &part| all | self.of_constant(part));
        let is_illegal = match kind {
            ConstKind::Expr(expr) => {
                parts.intersects(Needs::ANYWHERE)
                    || self.has_illegal_type(ty, expr)
                    // A shader's constants have few operations, and none on addresses. The place
                    // in a variable that an address names becomes an access chain.
                    || self.target.is_shader && !self.is_place(ty, expr)
            }
            _ => parts.contains(Needs::EXPRESSIONS),
        };
        own | parts & Needs::REFUSED | Needs::EXPRESSIONS.when(is_illegal)
    }
}
