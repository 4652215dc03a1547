//! The `llvm.spv.*` intrinsics and overloads that have no instruction of their own.

use spirel_ir::BinaryOp::*;
use spirel_ir::*;
use spirel_spv::{Extension, GlslStd450 as Glsl, Op as Spv};

use crate::builtins::spv::{Derived, SpvIntrinsic, Wave};
use crate::fault::{Fault, Result};
use crate::legalize::expander::Expander;
use crate::target::Target;

/// Arguments of `llvm.is.fpclass`.
const FINITE: u64 = 0x1f8;
const NORMAL: u64 = 0x108;

/// Whether calls to this declaration can stay.
pub(in crate::legalize) fn is_legal(
    types: &Types,
    target: &Target,
    intrinsic: SpvIntrinsic,
    signature: &Signature,
) -> bool {
    let overload = signature.params.first().copied().unwrap_or(Type::VOID);
    intrinsic.accepts(types, signature)
        && is_native(types, target, intrinsic, overload)
        && signature.params.iter().chain([&signature.result]).all(|&ty| types[ty].lanes != 1)
}

/// Whether the lowering takes the overload whose first parameter is a `ty`.
fn is_native(types: &Types, target: &Target, intrinsic: SpvIntrinsic, ty: Type) -> bool {
    use SpvIntrinsic::*;
    let TypeData { scalar, lanes, .. } = types[ty];
    match intrinsic {
        Abort => target.has(Extension::KHR_abort),
        Image(_) | Resource(_) => true,
        _ if lanes > 0 && !target.has_vector(lanes) => false,
        Math(Glsl::FindILsb | Glsl::FindUMsb | Glsl::FindSMsb, _) => {
            target.is_shader && scalar == Type::I32
        }
        Math(Glsl::Degrees | Glsl::Radians, _) => scalar != Type::DOUBLE,
        Math(Glsl::Fract, _) => target.is_shader,
        Derived(_) => false,
        Quantify(_) => lanes > 0 && scalar == Type::I1,
        Dot => lanes > 0,
        PackedDot(_) => target.has_packed_dot_product(),
        Derivative(_) => scalar == Type::FLOAT,
        Wave(self::Wave::Plain(Spv::GroupNonUniformAllEqual)) => lanes == 0,
        _ => true,
    }
}

impl Expander<'_, '_> {
    pub(in crate::legalize) fn expand_spv(
        &mut self,
        intrinsic: SpvIntrinsic,
        ty: Type,
        args: &[Value],
    ) -> Result<Option<Value>> {
        let module = self.module;
        let signature = module.types.signature(self.signature(ty, args));
        if !signature.is_some_and(|signature| intrinsic.accepts(&module.types, signature)) {
            let name = intrinsic.name();
            return Err(Fault::invalid(format!(
                "`llvm.spv.{name}` has no overload of these types"
            )));
        }
        match intrinsic {
            SpvIntrinsic::Abort if !self.target.has(Extension::KHR_abort) => {
                self.trap();
                Ok(None)
            }
            SpvIntrinsic::Derived(Derived::AtomicAdd | Derived::AtomicOr)
                if self.type_of(args[1]) != ty =>
            {
                Err(Fault::invalid("an interlocked operation gives a value of its operand's type"))
            }
            _ => Ok(Some(self.without_single_lanes(intrinsic, ty, args))),
        }
    }

    /// HLSL has vectors of one lane, which are scalars in SPIR-V.
    fn without_single_lanes(&mut self, intrinsic: SpvIntrinsic, ty: Type, args: &[Value]) -> Value {
        let scalar =
            |&arg: &Value| if self.lane_count(arg) == 1 { self.extract(arg, 0) } else { arg };
        let args: Vec<Value> = args.iter().map(scalar).collect();
        let TypeData { scalar, lanes: 1, .. } = self.module.types[ty] else {
            return self.apply_spv(intrinsic, ty, &args);
        };
        let lane = self.apply_spv(intrinsic, scalar, &args);
        self.compose(ty, &[lane])
    }

    /// A call to the intrinsic if that can stay, and otherwise its expansion.
    pub(super) fn apply_spv(&mut self, intrinsic: SpvIntrinsic, ty: Type, args: &[Value]) -> Value {
        use SpvIntrinsic::*;
        let types = &self.module.types;
        let (own, value) = match args.first() {
            Some(&value) if !is_native(types, self.target, intrinsic, self.type_of(value)) => {
                (self.type_of(value), value)
            }
            _ => return self.call_spv(intrinsic, ty, args),
        };
        match intrinsic {
            Derived(derived) => self.derive(derived, ty, args),
            Quantify(op) => self.quantify(op, value),
            Dot => self.dot(FMul, FAdd, value, args[1]),
            PackedDot(op) => self.packed_dot(op == Spv::SDot, value, [args[1], args[2]]),
            Wave(self::Wave::Plain(Spv::GroupNonUniformAllEqual)) => {
                self.in_pieces(intrinsic, 1, ty, args)
            }
            _ if !self.has_native_shape(value) => self.in_pieces(intrinsic, 4, ty, args),
            Derivative(_) => {
                let float = types.shaped_like(own, Type::FLOAT);
                let [there, back] = match types[own].scalar {
                    Type::HALF => [CastOp::FpExt, CastOp::FpTrunc],
                    _ => [CastOp::FpTrunc, CastOp::FpExt],
                };
                let value = self.cast(there, value, float);
                let derivative = self.call_spv(intrinsic, float, &[value]);
                self.cast(back, derivative, ty)
            }
            Math(Glsl::Degrees, _) => self.scaled(value, 1f64.to_degrees()),
            Math(Glsl::Radians, _) => self.scaled(value, 1f64.to_radians()),
            Math(Glsl::Fract, _) => {
                let floor = self.apply(Intrinsic::Floor, ty, args);
                self.flagged_binary(FSub, value, floor)
            }
            Math(search, _) => self.first_bit(search, value),
            _ => self.call_spv(intrinsic, ty, args),
        }
    }

    fn derive(&mut self, derived: Derived, ty: Type, args: &[Value]) -> Value {
        let value = args[0];
        match derived {
            Derived::Saturate => {
                let bounds = [self.zero(ty), self.float(ty, 1.0)];
                let clamp = SpvIntrinsic::math(Glsl::NClamp);
                self.apply_spv(clamp, ty, &[value, bounds[0], bounds[1]])
            }
            Derived::Sign => {
                let zero = self.zero(self.type_of(value));
                if self.module.types[self.type_of(value)].class == Class::Int {
                    return self.three_way(IntPredicate::Slt, value, zero, ty);
                }
                let [above, below] = [FloatPredicate::Ogt, FloatPredicate::Olt].map(|predicate| {
                    let holds = self.fcmp(predicate, value, zero);
                    self.cast(CastOp::ZExt, holds, ty)
                });
                self.binary(Sub, above, below)
            }
            Derived::IntegerDot => self.dot(Mul, Add, value, args[1]),
            Derived::IsFinite => self.is_in_classes(value, FINITE),
            Derived::IsNormal => self.is_in_classes(value, NORMAL),
            Derived::AtomicAdd | Derived::AtomicOr => {
                let op = if derived == Derived::AtomicAdd { AtomicOp::Add } else { AtomicOp::Or };
                let aligned = Access::aligned(self.module.size_of(ty));
                let access = Access { ordering: Ordering::Monotonic, ..aligned };
                let (pointer, value) = (value, args[1]);
                self.push(Op::AtomicRmw { op, elementwise: false, access, pointer, value }, ty)
            }
        }
    }

    /// Works on at most `width` lanes at a time.
    fn in_pieces(
        &mut self,
        intrinsic: SpvIntrinsic,
        width: u32,
        ty: Type,
        args: &[Value],
    ) -> Value {
        let types = &self.module.types;
        let TypeData { scalar, lanes: count, .. } = types[ty];
        let mut lanes = Vec::with_capacity(count as usize);
        for start in (0..count).step_by(width as usize) {
            let span = start..count.min(start + width);
            let piece = |&arg: &Value| match (self.lane_count(arg), span.len()) {
                (0, _) => arg,
                (_, 1) => self.extract(arg, start),
                _ => self.permute(arg, span.clone()),
            };
            let pieces: Vec<Value> = args.iter().map(piece).collect();
            let result = self.apply_spv(
                intrinsic,
                types.shaped_like(self.type_of(pieces[0]), scalar),
                &pieces,
            );
            lanes.extend(self.lanes(result));
        }
        self.compose(ty, &lanes)
    }

    fn quantify(&mut self, op: Spv, value: Value) -> Value {
        let ty = self.type_of(value);
        let zero = self.zero(ty);
        let truths = match self.module.types[ty] {
            TypeData { scalar: Type::I1, .. } => value,
            TypeData { class: Class::Float, .. } => self.fcmp(FloatPredicate::Une, value, zero),
            _ => self.icmp(IntPredicate::Ne, value, zero),
        };
        match self.target.has_vector(self.lane_count(value)) {
            true => self.call_spv(SpvIntrinsic::Quantify(op), Type::I1, &[truths]),
            false => self.fold_lanes(if op == Spv::All { And } else { Or }, truths),
        }
    }

    fn dot(&mut self, multiply: BinaryOp, add: BinaryOp, a: Value, b: Value) -> Value {
        let products = self.flagged_binary(multiply, a, b);
        self.fold_lanes(add, products)
    }

    fn fold_lanes(&mut self, op: BinaryOp, vector: Value) -> Value {
        let lanes = self.lanes(vector);
        lanes[1..].iter().fold(lanes[0], |all, &lane| self.flagged_binary(op, all, lane))
    }

    fn packed_dot(&mut self, is_signed: bool, sum: Value, words: [Value; 2]) -> Value {
        (0..4).fold(sum, |sum, byte| {
            let [a, b] = words.map(|word| {
                let at_top = self.binary_with(Shl, word, 8 * byte);
                self.binary_with(if is_signed { AShr } else { LShr }, at_top, 24)
            });
            let product = self.binary(Mul, a, b);
            self.binary(Add, sum, product)
        })
    }

    /// The position of the lowest or highest bit that is set, or that differs from the sign; or -1.
    fn first_bit(&mut self, search: Glsl, mut value: Value) -> Value {
        let (width, ty) = (i64::from(self.width(value)), self.int_like(value, 32));
        if width < 32 {
            let extension = if search == Glsl::FindSMsb { CastOp::SExt } else { CastOp::ZExt };
            let word = self.cast(extension, value, ty);
            return self.apply_spv(SpvIntrinsic::math(search), ty, &[word]);
        } else if search == Glsl::FindILsb {
            let zeros = self.count_bits(Intrinsic::Cttz, value);
            let (has_none, none) =
                (self.icmp_with(IntPredicate::Eq, zeros, width), self.int(ty, -1));
            return self.select(has_none, none, zeros);
        } else if search == Glsl::FindSMsb {
            let signs = self.binary_with(AShr, value, width - 1);
            value = self.binary(Xor, value, signs);
        }
        let (zeros, top) = (self.count_bits(Intrinsic::Ctlz, value), self.int(ty, width - 1));
        self.binary(Sub, top, zeros)
    }

    /// `ctlz` or `cttz` of 32 bits, on a target that can only search for a bit.
    pub(super) fn count_by_search(&mut self, intrinsic: Intrinsic, word: Value) -> Value {
        let ty = self.type_of(word);
        if intrinsic == Intrinsic::Ctlz {
            let (highest, top) =
                (self.apply_spv(SpvIntrinsic::math(Glsl::FindUMsb), ty, &[word]), self.int(ty, 31));
            return self.binary(Sub, top, highest);
        }
        let (lowest, all) =
            (self.apply_spv(SpvIntrinsic::math(Glsl::FindILsb), ty, &[word]), self.int(ty, 32));
        self.apply(Intrinsic::UMin, ty, &[lowest, all])
    }
}
