//! Constants, the addresses of globals, and constant expressions.

use smallvec::SmallVec;
use spirel_ir::{
    CastOp, Class, Const, ConstKind, Expr, ExprOp, Flags, Global, Type, TypeKind, Types,
    little_endian, print,
};
use spirel_spv::{Extension, Id, Op, Word, words};

use super::{Emitter, Index, Operand, Reusable, Words};
use crate::fault::{Fault, Result};
use crate::target::space;

/// What clang puts in the name of the function that it makes from a block.
const BLOCK_SUFFIX: &[u8] = b"_block_invoke";

#[derive(Clone, Copy)]
pub(super) struct Constant {
    operand: Operand,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Plain,
    Undefined,
    /// Known only once the module is loaded, like anything made from an address.
    Late,
    /// Late, and computed by instructions when a function uses it. Drivers expect that, and the
    /// address of a work-group's variable is no constant on a GPU.
    Expr,
}

fn has_null(types: &Types, ty: Type) -> bool {
    match &types[ty].kind {
        TypeKind::Target(handle) => {
            !handle.name.ends_with(b"Image")
                && !matches!(
                    &handle.name[..],
                    b"spirv.Sampler" | b"spirv.Pipe" | b"spirv.PipeStorage" | b"spirv.NamedBarrier"
                )
        }
        kind @ (TypeKind::Array { .. } | TypeKind::Struct(_)) => {
            kind.parts().all(|part| has_null(types, part))
        }
        _ => true,
    }
}

impl Emitter<'_> {
    /// An undefined value comes out as zero, which is one of the values that it may have.
    #[inline]
    pub fn constant(&mut self, constant: Const) -> Result<Operand> {
        self.ready_constant(constant).map_or_else(|| self.uncached_constant(constant), Ok)
    }

    /// The usual case: a defined value that has been made before, and takes no instruction.
    #[inline(always)]
    pub fn ready_constant(&self, constant: Const) -> Option<Operand> {
        self.known.constants[constant]
            .filter(|known| matches!(known.form, Form::Plain | Form::Late))
            .map(|known| known.operand)
    }

    /// `constant` as the refined type `ty`.
    pub fn constant_as(&mut self, constant: Const, ty: Type) -> Result<Id> {
        if self.module.constants[constant].ty != ty
            && (self.module.is_zero(constant) || self.module.is_undefined(constant))
        {
            return self.null(ty);
        }
        let operand = self.constant(constant)?;
        self.coerce(operand, ty)
    }

    /// Whether using `constant` in a function takes instructions.
    pub fn is_computed(&self, constant: Const) -> bool {
        match self.module.constants[constant].kind {
            ConstKind::Expr(_) => true,
            ConstKind::Global(global) => self.module.globals[global].as_function().is_some(),
            _ => false,
        }
    }

    #[inline(never)]
    fn uncached_constant(&mut self, constant: Const) -> Result<Operand> {
        let is_computed = self.is_computed(constant);
        if is_computed && self.in_block {
            return self
                .reuse(Reusable::Expr(constant), |out| Ok(out.make_constant(constant)?.operand));
        }
        if let Some(known) = self.known.constants[constant] {
            return Ok(known.operand);
        }
        let in_block = std::mem::replace(&mut self.in_block, false);
        let made = self.make_constant(constant);
        self.in_block = in_block;
        Ok(self.known.constants[constant].insert(made?).operand)
    }

    fn make_constant(&mut self, constant: Const) -> Result<Constant> {
        let module = self.module;
        let (ty, kind) = (module.constants[constant].ty, &module.constants[constant].kind);
        let plain = |id| Constant { operand: Operand { id, ty }, form: Form::Plain };
        Ok(match kind {
            ConstKind::Bits(bits) => plain(self.scalar(ty, &[*bits])?),
            ConstKind::WideBits(words) => plain(self.scalar(ty, words)?),
            ConstKind::Null => plain(self.zero(ty)?),
            ConstKind::Undef | ConstKind::Poison => {
                Constant { form: Form::Undefined, ..plain(self.zero(ty)?) }
            }
            ConstKind::Splat(lane) => {
                let lanes = module.types[ty].lanes as usize;
                self.context.repeated.spend(lanes)?;
                self.composite(ty, std::iter::repeat_n(*lane, lanes))?
            }
            ConstKind::Aggregate(members) => self.composite(ty, members.iter().copied())?,
            ConstKind::Data(bytes) => plain(self.table(ty, bytes)?),
            ConstKind::Global(global) => {
                let form = if self.is_computed(constant) { Form::Expr } else { Form::Late };
                Constant { operand: self.address(*global)?, form }
            }
            ConstKind::Expr(expr) => {
                match expr.operands.first().map(|&first| &module.constants[first].kind) {
                    // A shader has no `OpSpecConstantOp` for this.
                    Some(&ConstKind::Bits(bits))
                        if expr.op == ExprOp::Cast(CastOp::Bitcast)
                            && module.types[ty].lanes == 0 =>
                    {
                        plain(self.number(ty, bits)?)
                    }
                    _ => Constant { operand: self.expression(constant, expr)?, form: Form::Expr },
                }
            }
            ConstKind::InlineAsm(_) | ConstKind::Metadata(_) | ConstKind::BlockAddress { .. } => {
                return Err(self.inexpressible(constant));
            }
        })
    }

    fn inexpressible(&self, constant: Const) -> Fault {
        Fault::unsupported(format!(
            "SPIR-V has no constant for `{}`",
            print::constant(self.module, constant)
        ))
    }

    pub fn typed(&mut self, op: Op, ty: Type, operands: &[Word]) -> Result<Id> {
        let ty = self.type_id(ty)?;
        Ok(self.intern(op, Some(ty), operands))
    }

    pub fn null(&mut self, ty: Type) -> Result<Id> {
        self.typed(Op::ConstantNull, ty, &[])
    }

    pub fn undefined(&mut self, ty: Type) -> Result<Operand> {
        let id = match self.known.undefined[ty] {
            Some(id) => id,
            None => self.typed(Op::Undef, ty, &[])?,
        };
        self.known.undefined[ty] = Some(id);
        Ok(Operand { id, ty })
    }

    /// Images, samplers, pipes and named barriers have no null, so an undefined one stands in.
    pub fn zero(&mut self, ty: Type) -> Result<Id> {
        let types = &self.module.types;
        if types[ty].scalar_bits > 0 && types[ty].lanes == 0 {
            return self.number(ty, 0);
        } else if has_null(types, ty) {
            return self.null(ty);
        }
        let members: Words = match &types[ty].kind {
            TypeKind::Struct(parts) => parts
                .members
                .iter()
                .map(|&part| Ok(self.zero(part)?.into()))
                .collect::<Result<_>>()?,
            &TypeKind::Array { element, length } if types[element].class == Class::Aggregate => {
                let element = self.zero(element)?;
                self.repeat(element, length.min(u32::MAX.into()) as usize)?
            }
            _ => return Ok(self.undefined(ty)?.id),
        };
        self.typed(Op::ConstantComposite, ty, &members)
    }

    /// The literal for an integer or float of type `ty`.
    pub fn literal(&self, ty: Type, bits: &[u64]) -> impl Iterator<Item = Word> {
        let count = self.module.types[ty].scalar_bits.div_ceil(32) as usize;
        (0..count)
            .map(|at| Word::from(bits.get(at / 2).map_or(0, |word| (word >> (at % 2 * 32)) as u32)))
    }

    fn scalar(&mut self, ty: Type, bits: &[u64]) -> Result<Id> {
        match (ty, bits) {
            (Type::I1, [0]) => self.typed(Op::ConstantFalse, ty, &[]),
            (Type::I1, _) => self.typed(Op::ConstantTrue, ty, &[]),
            (Type::I32 | Type::FLOAT, &[bits]) => {
                self.typed(Op::Constant, ty, &words![bits as u32])
            }
            _ => {
                let literal: Words = self.literal(ty, bits).collect();
                self.typed(Op::Constant, ty, &literal)
            }
        }
    }

    /// An integer or float with these bits, cut to fit, in every lane of a vector.
    #[inline]
    pub fn number(&mut self, ty: Type, bits: u64) -> Result<Id> {
        match self.known.numbers.get(&(ty, bits)) {
            Some(&id) => Ok(id),
            None => self.new_number(ty, bits),
        }
    }

    fn new_number(&mut self, ty: Type, bits: u64) -> Result<Id> {
        let data = &self.module.types[ty];
        let id = match data.lanes {
            0 => self.scalar(
                ty,
                &[bits & u64::MAX.unbounded_shr(64u32.saturating_sub(data.scalar_bits))],
            )?,
            lanes => {
                let lane = self.number(data.scalar, bits)?;
                self.typed(Op::ConstantComposite, ty, &self.repeat(lane, lanes as usize)?)?
            }
        };
        self.known.numbers.insert((ty, bits), id);
        Ok(id)
    }

    /// A 32-bit integer, as scopes, semantics and member indices are.
    #[inline]
    pub fn word(&mut self, value: u32) -> Result<Id> {
        if let Some(&Some(id)) = self.known.small_words.get(value as usize) {
            return Ok(id);
        }
        let id = self.number(Type::I32, value.into())?;
        self.known
            .small_words
            .get_mut(value as usize)
            .into_iter()
            .for_each(|known| *known = Some(id));
        Ok(id)
    }

    /// An array from the bytes of its elements.
    fn table(&mut self, ty: Type, bytes: &[u8]) -> Result<Id> {
        let element = self.module.types.member(ty, 0).unwrap_or(Type::I8);
        let size = self.module.size_of(element) as usize;
        let (builder, element_id) = (&self.context.builder, self.type_id(element)?);
        let numbers = bytes.chunks_exact(size).map(little_endian);
        let mut ids = Words::with_capacity(numbers.len());
        if size == 8 {
            let literals = numbers.map(|bits| [bits as u32, (bits >> 32) as u32]);
            builder.intern_constants(element_id, literals, self.origin, &mut ids);
        } else {
            let literals = numbers.map(|bits| [bits as u32]);
            builder.intern_constants(element_id, literals, self.origin, &mut ids);
        }
        self.typed(Op::ConstantComposite, ty, &ids)
    }

    fn composite(&mut self, ty: Type, members: impl Iterator<Item = Const>) -> Result<Constant> {
        let mut form = Form::Plain;
        let mut operands = Words::new();
        for member in members {
            let ty = self.module.constants[member].ty;
            let mut id = self.constant_as(member, ty)?;
            // A variable cannot be a constituent, though an operation on it can.
            if self
                .module
                .root_global(member)
                .is_some_and(|global| self.context.symbol(global).id == id)
            {
                id = self.op(Op::Bitcast, ty, [id.into()])?.id;
            }
            operands.push(id.into());
            if self.known.constants[member]
                .is_some_and(|known| matches!(known.form, Form::Late | Form::Expr))
            {
                form = Form::Late;
            }
        }
        let op =
            if form == Form::Plain { Op::ConstantComposite } else { Op::SpecConstantComposite };
        Ok(Constant { operand: Operand { id: self.typed(op, ty, &operands)?, ty }, form })
    }

    fn address(&mut self, global: Global) -> Result<Operand> {
        let data = &self.module.globals[global];
        if data.as_function().is_none() {
            return self.variable(global);
        }
        if self.context.symbol(global).builtin.is_some() || data.name.starts_with(b"llvm.") {
            let name = print::symbol(self.module, global);
            return Err(Fault::unsupported(format!(
                "`{name}` stands for an instruction, and has no address"
            )));
        }
        // A block's literal holds the address of its code, but OpenCL allows no call through it.
        let is_block = data.name.windows(BLOCK_SUFFIX.len()).any(|part| part == BLOCK_SUFFIX);
        if is_block && !self.target.has(Extension::INTEL_function_pointers) {
            let ty = self.module.types.pointer(data.address_space);
            return Ok(Operand { id: self.null(ty)?, ty });
        }
        let signature = self.context.signatures.of(global);
        let pointee = self.module.types.function(signature[0], &signature[1..]);
        let space = if data.address_space == space::PRIVATE { space::PRIVATE } else { space::CODE };
        let ty = self.pointers.to(space, pointee);
        let function = self.pointed_function(global);
        let pointer = Operand {
            id: self.typed(Op::ConstantFunctionPointerINTEL, ty, &[function.into()])?,
            ty,
        };
        self.cast_space(pointer, data.address_space)
    }

    fn expression(&mut self, constant: Const, expr: &Expr) -> Result<Operand> {
        let module = self.module;
        let ty = module.constants[constant].ty;
        if let (ExprOp::Gep { source, .. }, [base, indices @ ..]) = (expr.op, &expr.operands[..]) {
            let base = self.constant(*base)?;
            let indices = indices
                .iter()
                .map(|&index| self.constant_index(index))
                .collect::<Result<SmallVec<[_; 4]>>>()?;
            return self.gep(
                base,
                source,
                &indices,
                expr.flags.contains(Flags::INBOUNDS),
                Type::I8,
            );
        }
        let operands = expr
            .operands
            .iter()
            .map(|&operand| self.constant(operand))
            .collect::<Result<SmallVec<[_; 3]>>>()?;
        match (expr.op, &operands[..]) {
            (ExprOp::Binary(op), &[lhs, rhs]) => self.binary(op, lhs, rhs),
            (ExprOp::FNeg, &[operand]) => self.op(Op::FNegate, ty, [operand.id.into()]),
            // No cast leads into or out of constant memory, but its null needs none.
            (ExprOp::Cast(CastOp::AddrSpaceCast), &[operand])
                if module.is_zero(expr.operands[0])
                    && [operand.ty, ty]
                        .iter()
                        .any(|&ty| module.types.address_space(ty) == Some(space::CONSTANT)) =>
            {
                Ok(Operand { id: self.null(ty)?, ty })
            }
            (ExprOp::Cast(CastOp::AddrSpaceCast), &[operand]) => {
                self.cast_space(operand, self.pointer_parts(ty)?.0)
            }
            (ExprOp::Cast(op), &[operand]) => self.cast(op, operand, ty),
            (ExprOp::ICmp(predicate), &[lhs, rhs]) => self.icmp(predicate, lhs, rhs, ty),
            (ExprOp::Select, &[condition, then, otherwise]) => {
                self.select(condition, then, otherwise)
            }
            (ExprOp::DsoLocalEquivalent | ExprOp::NoCfi, &[function]) => Ok(function),
            (ExprOp::ShuffleVector, &[first, second, _]) => {
                self.shuffle(first.id, second.id, expr.operands[2], ty)
            }
            (ExprOp::ExtractElement, &[vector, _]) => {
                let index = self.constant_lane(constant, expr.operands[1])?;
                self.extract_lane(vector, index)
            }
            (ExprOp::InsertElement, &[vector, lane, _]) => {
                let index = self.constant_lane(constant, expr.operands[2])?;
                self.insert_lane(vector, lane.id, index)
            }
            // OpSpecConstantOp has no comparison of floats.
            (ExprOp::FCmp(predicate), &[lhs, rhs]) if self.in_block => {
                self.fcmp(predicate, lhs.id, rhs.id, ty)
            }
            _ => Err(self.inexpressible(constant)),
        }
    }

    /// OpSpecConstantOp takes only a literal for a lane.
    fn constant_lane(&mut self, whole: Const, index: Const) -> Result<Index> {
        match self.module.as_bits(index) {
            Some(lane) => Ok(Index::Known(lane as i64)),
            None if self.in_block => Ok(Index::Runtime(self.constant(index)?.id)),
            None => Err(self.inexpressible(whole)),
        }
    }

    #[inline]
    pub fn constant_index(&mut self, index: Const) -> Result<Index> {
        match self.module.as_int(index) {
            Some(known) => Ok(Index::Known(known)),
            None => Ok(Index::Runtime(self.constant(index)?.id)),
        }
    }
}
