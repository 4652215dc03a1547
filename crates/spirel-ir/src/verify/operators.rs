//! The types of the operators that are both instructions and constant expressions.

use super::{Checked, Fault, Rules};
use crate::*;

const INTEGERS: &str = "an integer or a vector of integers";
const FLOATS: &str = "a floating-point number or a vector of them";

impl Rules<'_> {
    #[inline]
    pub(super) fn binary(self, op: BinaryOp, lhs: Type, rhs: Type, result: Type) -> Checked {
        self.expect("the second operand", rhs, lhs)?;
        let (class, wanted) =
            if op.is_float() { (Class::Float, FLOATS) } else { (Class::Int, INTEGERS) };
        self.expect_kind(self.class(lhs) == class, "each operand", lhs, wanted)?;
        self.expect("the result", result, lhs)
    }

    pub(super) fn negation(self, operand: Type, result: Type) -> Checked {
        self.expect_kind(self.class(operand) == Class::Float, "the operand", operand, FLOATS)?;
        self.expect("the result", result, operand)
    }

    #[inline]
    pub(super) fn int_comparison(self, lhs: Type, rhs: Type, result: Type) -> Checked {
        let is_right = matches!(self.class(lhs), Class::Int | Class::Pointer);
        self.expect_kind(
            is_right,
            "each operand",
            lhs,
            "an integer, a pointer or a vector of either",
        )?;
        self.comparison(lhs, rhs, result)
    }

    pub(super) fn float_comparison(self, lhs: Type, rhs: Type, result: Type) -> Checked {
        self.expect_kind(self.class(lhs) == Class::Float, "each operand", lhs, FLOATS)?;
        self.comparison(lhs, rhs, result)
    }

    #[inline]
    fn comparison(self, lhs: Type, rhs: Type, result: Type) -> Checked {
        self.expect("the second operand", rhs, lhs)?;
        self.expect_kind(
            self.is_mask_for(result, lhs),
            "the result",
            result,
            "one `i1` for each lane",
        )
    }

    #[inline]
    pub(super) fn select(
        self,
        condition: Type,
        then: Type,
        otherwise: Type,
        result: Type,
    ) -> Checked {
        let is_right = condition == Type::I1 || self.is_mask_for(condition, then);
        self.expect_kind(is_right, "the condition", condition, "`i1`, or one `i1` for each lane")?;
        self.expect("the second choice", otherwise, then)?;
        self.choice(then, result)
    }

    /// What `select`, `phi` and `freeze` have in common.
    #[inline]
    pub(super) fn choice(self, operand: Type, result: Type) -> Checked {
        self.expect_kind(self.is_data(operand), "the value", operand, "ordinary data")?;
        self.expect("the result", result, operand)
    }

    pub(super) fn cast(self, op: CastOp, from: Type, to: Type) -> Checked {
        use Class::{Float, Int, Pointer};
        let (source, target) = (self.data(from), self.data(to));
        let classes = (source.class, target.class);
        let (narrows, widens) =
            (source.scalar_bits > target.scalar_bits, source.scalar_bits < target.scalar_bits);
        let is_right = match op {
            CastOp::Trunc => classes == (Int, Int) && narrows,
            CastOp::ZExt | CastOp::SExt => classes == (Int, Int) && widens,
            CastOp::FpTrunc => classes == (Float, Float) && narrows,
            CastOp::FpExt => classes == (Float, Float) && widens,
            CastOp::FpToUi | CastOp::FpToSi => classes == (Float, Int),
            CastOp::UiToFp | CastOp::SiToFp => classes == (Int, Float),
            CastOp::PtrToInt | CastOp::PtrToAddr => classes == (Pointer, Int),
            CastOp::IntToPtr => classes == (Int, Pointer),
            CastOp::AddrSpaceCast => {
                classes == (Pointer, Pointer) && source.scalar != target.scalar
            }
            CastOp::Bitcast => self.has_same_bits(from, to),
        };
        let keeps_shape = op == CastOp::Bitcast || self.same_shape(from, to);
        require!(
            is_right && keeps_shape,
            "`{}` cannot convert {} to {}",
            op.keyword(),
            self.show(from),
            self.show(to)
        );
        Ok(())
    }

    fn has_same_bits(self, from: Type, to: Type) -> bool {
        use Class::{Aggregate, Byte, Other, Pointer};
        const AMX_BITS: u64 = 8192;
        let (source, target) = (self.data(from), self.data(to));
        let bits = |ty| match self.data(ty).kind {
            TypeKind::X86Amx => AMX_BITS,
            _ => self.module.bit_width(ty),
        };
        let same_size = || bits(from) == bits(to) && self.is_scalable(from) == self.is_scalable(to);
        match (source.class, target.class) {
            (Aggregate, _) | (_, Aggregate) => false,
            (Other, Other) => from == to && source.is_sized,
            (Pointer, Pointer) => source.scalar == target.scalar && same_size(),
            // LLVM lets bytes of any width become a pointer and back.
            (Pointer, Byte) | (Byte, Pointer) => true,
            (Pointer, _) | (_, Pointer) => false,
            _ => same_size(),
        }
    }

    /// The type of the lanes.
    #[inline]
    fn vector(self, what: &str, ty: Type) -> Checked<Type> {
        let data = self.data(ty);
        self.expect_kind(data.lanes > 0, what, ty, "a vector")?;
        Ok(data.scalar)
    }

    pub(super) fn extract_element(self, vector: Type, index: Type, result: Type) -> Checked {
        self.integer("the index", index)?;
        self.expect("the result", result, self.vector("the operand", vector)?)
    }

    pub(super) fn insert_element(
        self,
        vector: Type,
        element: Type,
        index: Type,
        result: Type,
    ) -> Checked {
        self.integer("the index", index)?;
        self.expect("the new element", element, self.vector("the first operand", vector)?)?;
        self.expect("the result", result, vector)
    }

    pub(super) fn shuffle(self, first: Type, second: Type, mask: Const, result: Type) -> Checked {
        let element = self.vector("the first operand", first)?;
        self.expect("the second operand", second, first)?;
        let mask = &self.module.constants[mask];
        self.expect("each lane of the mask", self.vector("the mask", mask.ty)?, Type::I32)?;
        let is_right = self.data(result).scalar == element
            && self.same_shape(result, mask.ty)
            && self.is_scalable(first) == self.is_scalable(result);
        self.expect_kind(is_right, "the result", result, "one element for each lane of the mask")?;

        let lanes = match &mask.kind {
            ConstKind::Null | ConstKind::Undef | ConstKind::Poison => &[],
            ConstKind::Splat(_) | ConstKind::Aggregate(_) => mask.kind.parts(),
            _ => refuse!("the mask must be made of plain numbers"),
        };
        let count = 2 * u64::from(self.data(first).lanes);
        for &lane in lanes {
            match self.module.constants[lane].kind {
                ConstKind::Bits(lane) => {
                    require!(
                        lane < count,
                        "the mask picks lane {lane}, but the operands have {count} lanes"
                    );
                }
                ConstKind::Undef | ConstKind::Poison => {}
                _ => refuse!("the mask must be made of plain numbers"),
            }
        }
        Ok(())
    }

    /// `indices` yields each index with its type.
    #[inline]
    pub(super) fn gep(
        self,
        source: Type,
        base: Type,
        indices: impl Iterator<Item = Checked<(Value, Type)>>,
        result: Type,
    ) -> Checked {
        self.sized("the element that is indexed", source)?;
        let pointer = self.data(base);
        self.expect_kind(
            pointer.class == Class::Pointer,
            "the base",
            base,
            "a pointer or a vector of pointers",
        )?;

        let (mut shape, mut reached) = (base, None);
        for index in indices {
            let (index, ty) = index?;
            self.expect_kind(self.class(ty) == Class::Int, "an index", ty, INTEGERS)?;
            if self.lanes(ty) > 0 {
                let agrees = self.lanes(shape) == 0 || self.same_shape(shape, ty);
                self.expect_kind(agrees, "an index", ty, "as long as the other vectors")?;
                shape = ty;
            }
            reached = Some(match reached {
                None => source,
                Some(outer) => self.step_into(outer, index, ty)?,
            });
        }

        if shape == base {
            return self.expect("the result", result, base);
        }
        let is_right = self.data(result).scalar == pointer.scalar && self.same_shape(result, shape);
        self.expect_kind(is_right, "the result", result, "one pointer for each lane of the indices")
    }

    fn step_into(self, outer: Type, index: Value, index_type: Type) -> Checked<Type> {
        match &self.data(outer).kind {
            TypeKind::Array { element, .. }
            | TypeKind::Vector { element, .. }
            | TypeKind::ScalableVector { element, .. } => Ok(*element),
            TypeKind::Struct(ty) => {
                let is_i32 = index_type == Type::I32 || self.data(index_type).scalar == Type::I32;
                let Some(member) = self.module.as_bits(index).filter(|_| is_i32) else {
                    refuse!("an index into {} must be a constant `i32`", self.show(outer));
                };
                match ty.members.get(member as usize) {
                    Some(&member) => Ok(member),
                    None => refuse!("{} has no member {member}", self.show(outer)),
                }
            }
            _ => refuse!("there are too many indices: {} has no members", self.show(outer)),
        }
    }
}
