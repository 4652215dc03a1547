//! Intrinsics that the target's math library has in another shape, or only for other types.

use spirel_ir::*;

use crate::legalize::expander::Expander;

impl Expander<'_, '_> {
    /// Computes in `float` what the library lacks for `bfloat`.
    pub(super) fn through_float(
        &mut self,
        intrinsic: Intrinsic,
        ty: Type,
        args: &[Value],
    ) -> Value {
        let args: Vec<Value> = args.iter().map(|&arg| self.in_library_type(arg)).collect();
        let result = self.apply(intrinsic, self.type_of(args[0]), &args);
        self.cast(CastOp::FpTrunc, result, ty)
    }

    fn in_library_type(&mut self, value: Value) -> Value {
        let (types, ty) = (&self.module.types, self.type_of(value));
        match self.target.has_library_type(types[ty].scalar) {
            true => value,
            false => self.cast(CastOp::FpExt, value, types.shaped_like(ty, Type::FLOAT)),
        }
    }

    /// `powi` and `ldexp`, whose exponent the library takes as an `i32`.
    pub(super) fn with_exponent(
        &mut self,
        intrinsic: Intrinsic,
        value: Value,
        mut exponent: Value,
    ) -> Value {
        if self.width(exponent) > 32 {
            // A power keeps its sign if the exponent keeps its lowest bit.
            let (parity, clamped) =
                (self.binary_with(BinaryOp::And, exponent, 1), self.clamped(true, exponent, 32));
            let even = self.binary_with(BinaryOp::And, clamped, !1);
            exponent = self.binary(BinaryOp::Or, even, parity);
        }
        let narrow = self.int_like(exponent, 32);
        let exponent = self.resize(CastOp::SExt, exponent, narrow);
        self.through_float(intrinsic, self.type_of(value), &[value, exponent])
    }

    /// `frexp`, `modf`, `sincos` and `sincospi`.
    pub(super) fn two_results(&mut self, intrinsic: Intrinsic, value: Value, ty: Type) -> Value {
        let types = &self.module.types;
        let (first_type, second_type) = (self.type_of(value), types.member(ty, 1).unwrap_or(ty));
        let value = self.in_library_type(value);
        let (float, exponent) = (self.type_of(value), self.int_like(value, 32));
        let [first, second] = match intrinsic {
            _ if !self.target.has_c_library() => self.elementary_pair(intrinsic, value),
            Intrinsic::Frexp => self.with_out_parameter("ocl_frexp", value, exponent),
            Intrinsic::Modf => self.with_out_parameter("ocl_modf", value, float),
            Intrinsic::SinCos => self.with_out_parameter("ocl_sincos", value, float),
            _ => ["ocl_sinpi", "ocl_cospi"]
                .map(|name| self.lanewise_builtin(name, "", float, &[value])),
        };
        let first = self.cast(CastOp::FpTrunc, first, first_type);
        let second = match intrinsic {
            Intrinsic::Frexp => self.resize(CastOp::SExt, second, second_type),
            _ => self.cast(CastOp::FpTrunc, second, second_type),
        };
        self.compose(ty, &[first, second])
    }

    /// Calls a builtin that writes its second result through a pointer.
    fn with_out_parameter(&mut self, name: &'static str, value: Value, second: Type) -> [Value; 2] {
        let first = self.type_of(value);
        if !self.has_native_shape(value) {
            let scalar = self.module.types[second].scalar;
            let pairs = self
                .lanes(value)
                .into_iter()
                .map(|lane| self.with_out_parameter(name, lane, scalar));
            let (firsts, seconds): (Vec<Value>, Vec<Value>) =
                pairs.map(|[first, second]| (first, second)).unzip();
            return [self.compose(first, &firsts), self.compose(second, &seconds)];
        }
        let align = self.module.layout_of(second).align;
        let slot = self.temporary(second, align);
        [
            self.call_builtin(name, "", first, &[value, slot]),
            self.load(second, slot, Access::aligned(align)),
        ]
    }

    /// Calls an elementwise builtin, for each lane if the target has no such vector. The arguments
    /// have the shape of `ty`.
    pub(super) fn lanewise_builtin(
        &mut self,
        name: &'static str,
        suffix: &'static str,
        ty: Type,
        args: &[Value],
    ) -> Value {
        if self.has_native_shape(args[0]) {
            return self.call_builtin(name, suffix, ty, args);
        }
        let TypeData { scalar, lanes: count, .. } = self.module.types[ty];
        let call = |lane| {
            let args: Vec<Value> = args.iter().map(|&arg| self.extract(arg, lane)).collect();
            self.call_builtin(name, suffix, scalar, &args)
        };
        let lanes: Vec<Value> = (0..count).map(call).collect();
        self.compose(ty, &lanes)
    }

    pub(super) fn has_native_shape(&self, value: Value) -> bool {
        self.target.has_library_vector(self.lane_count(value))
    }
}
