//! What expansions are written with: a builder that also has loops, lanes and helper functions.

use std::ops::{Deref, DerefMut};

use foldhash::HashMap;
use spirel_ir::*;

use super::functions::new_function;
use crate::builtins::spv::SpvIntrinsic;
use crate::target::Target;

pub(super) struct Expander<'a, 'm> {
    builder: &'a mut Builder<'m>,
    pub(super) target: &'a Target<'a>,
    helpers: &'a mut Helpers,
    /// The fast-math flags and the attributes of the call that is being expanded.
    pub(super) flags: Flags,
    pub(super) attributes: AttrList,
    /// Its convergence token, after the tag of that bundle.
    pub(super) token: Option<(u32, Value)>,
}

/// The functions that expansions have added to the module.
#[derive(Default)]
pub(super) struct Helpers {
    known: HashMap<HelperKey, Global>,
    bodies: Vec<Body>,
    /// Whether an expansion has written a trap.
    pub(super) has_trap: bool,
}

/// Two uses share a function if they agree on all of this.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct HelperKey {
    name: &'static str,
    suffix: &'static str,
    signature: Type,
    unit: Option<(Type, Access)>,
}

impl Helpers {
    pub(super) fn take_bodies(&mut self) -> Vec<Body> {
        std::mem::take(&mut self.bodies)
    }
}

impl<'m> Deref for Expander<'_, 'm> {
    type Target = Builder<'m>;

    fn deref(&self) -> &Builder<'m> {
        self.builder
    }
}

impl DerefMut for Expander<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.builder
    }
}

impl<'a, 'm> Expander<'a, 'm> {
    pub(super) fn new(
        builder: &'a mut Builder<'m>,
        target: &'a Target,
        helpers: &'a mut Helpers,
    ) -> Self {
        Self {
            builder,
            target,
            helpers,
            flags: Flags::empty(),
            attributes: AttrList::EMPTY,
            token: None,
        }
    }

    pub(super) fn trap(&mut self) {
        self.helpers.has_trap = true;
        self.intrinsic(Intrinsic::Trap, Type::VOID, &[]);
    }

    /// Calls the module's one function that does `name` to memory in such units. `define` writes
    /// its body, but for the return, the first time.
    pub(super) fn call_helper<const N: usize>(
        &mut self,
        name: &'static str,
        unit: (Type, Access),
        args: &[Value; N],
        define: impl FnOnce(&mut Expander, [Value; N]),
    ) {
        // A shader cannot pass pointers.
        if self.target.is_shader {
            return define(self, *args);
        }
        let key = HelperKey {
            name,
            suffix: "",
            signature: self.signature(Type::VOID, args),
            unit: Some(unit),
        };
        let (function, is_new) = self.function_for(key, "spirel.", true);
        if is_new {
            let mut builder = Builder::new(self.module, function);
            let params = std::array::from_fn(|index| builder.param(index));
            define(&mut Expander::new(&mut builder, self.target, self.helpers), params);
            builder.ret(None);
            self.helpers.bodies.push(builder.finish());
        }
        self.call(function, args);
    }

    /// Calls the builtin `__spirv_<name><suffix>`, which the lowering makes into one instruction.
    pub(super) fn call_builtin(
        &mut self,
        name: &'static str,
        suffix: &'static str,
        result: Type,
        args: &[Value],
    ) -> Value {
        let key = HelperKey { name, suffix, signature: self.signature(result, args), unit: None };
        let (function, _) = self.function_for(key, "__spirv_", false);
        self.call(function, args)
    }

    /// Calls an `llvm.spv.*` intrinsic, among the same invocations as the expanded call.
    pub(super) fn call_spv(
        &mut self,
        intrinsic: SpvIntrinsic,
        result: Type,
        args: &[Value],
    ) -> Value {
        let signature = self.signature(result, args);
        let key = HelperKey { name: intrinsic.name(), suffix: "", signature, unit: None };
        let (function, _) = self.function_for(key, SpvIntrinsic::PREFIX, false);
        if let Some((tag, token)) = self.token {
            let args = self.body.add_values([token]);
            self.push(Op::Bundle { tag, args }, Type::VOID);
        }
        self.call(function, args)
    }

    pub(super) fn signature(&self, result: Type, args: &[Value]) -> Type {
        let params: Box<[Type]> = args.iter().map(|&arg| self.type_of(arg)).collect();
        self.module.types.function(result, params)
    }

    /// The function, and whether it is new.
    fn function_for(&mut self, key: HelperKey, prefix: &str, is_defined: bool) -> (Global, bool) {
        let (module, count) = (self.module, self.helpers.known.len());
        let function = *self.helpers.known.entry(key).or_insert_with(|| {
            let name = format!("{prefix}{}{}.{count}", key.name, key.suffix);
            module.globals.push(new_function(module, name, key.signature, is_defined))
        });
        (function, self.helpers.known.len() > count)
    }

    /// A stack slot that is dead once the expansion has ended.
    pub(super) fn temporary(&mut self, allocated: Type, align: u64) -> Value {
        let count = self.int(Type::I32, 1);
        self.push(Op::Alloca { align: Align::of(align), allocated, count }, Type::PTR)
    }

    /// Runs what `write` writes only if `condition` holds.
    pub(super) fn only_if(&mut self, condition: Value, write: impl FnOnce(&mut Self)) {
        match self.module.as_bits(condition) {
            Some(0) => {}
            Some(_) => write(self),
            None => {
                let (then, merge) = (self.new_block(), self.new_block());
                self.branch(condition, then, merge);
                self.enter(then);
                write(self);
                self.jump(merge);
                self.enter(merge);
            }
        }
    }

    /// Like a `select`, but one that computes its first value only if it is chosen.
    pub(super) fn value_if(
        &mut self,
        condition: Value,
        otherwise: Value,
        compute: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let skipped = (otherwise, self.current_block());
        let mut computed = skipped;
        self.only_if(condition, |this| computed = (compute(this), this.current_block()));
        if self.module.as_bits(condition).is_some() {
            return computed.0;
        }
        let phi = self.builder.phi(self.type_of(otherwise));
        self.set_incoming(phi, &[skipped, computed]);
        phi.into()
    }

    /// A loop that runs at least once. `step` gives the next state and whether it is the last;
    /// whatever it computes can be used after the loop.
    pub(super) fn repeat<const N: usize, T>(
        &mut self,
        first: [Value; N],
        step: impl FnOnce(&mut Self, [Value; N]) -> Step<N, T>,
    ) -> T {
        let (before, head, after) = (self.current_block(), self.new_block(), self.new_block());
        self.jump(head);
        self.enter(head);
        let phis = first.map(|value| self.builder.phi(self.type_of(value)));
        let Step { next, is_last, result } = step(self, phis.map(Value::from));
        let latch = self.current_block();
        for index in 0..N {
            self.set_incoming(phis[index], &[(first[index], before), (next[index], latch)]);
        }
        self.branch(is_last, after, head);
        self.enter(after);
        result
    }

    /// A loop over the indices below `count`, which may be zero.
    pub(super) fn for_each_index(&mut self, count: Value, write: impl FnOnce(&mut Self, Value)) {
        let any = self.icmp_with(IntPredicate::Ne, count, 0);
        self.only_if(any, |this| {
            this.repeat([this.zero(this.type_of(count))], |this, [index]| {
                write(this, index);
                let next = this.binary_with(BinaryOp::Add, index, 1);
                Step { next: [next], is_last: this.icmp(IntPredicate::Eq, next, count), result: () }
            });
        });
    }

    /// The integer type of `bits`, in the shape of `value`.
    pub(super) fn int_like(&self, value: Value, bits: u32) -> Type {
        self.module.types.shaped_like(self.type_of(value), self.module.types.int(bits))
    }

    pub(super) fn lane_count(&self, value: Value) -> u32 {
        self.module.types[self.type_of(value)].lanes
    }

    /// Each lane of a vector; a scalar is its own only lane.
    pub(super) fn lanes(&mut self, value: Value) -> Vec<Value> {
        match self.lane_count(value) {
            0 => vec![value],
            count => (0..count).map(|lane| self.extract(value, lane)).collect(),
        }
    }

    /// The reverse of [`Self::lanes`].
    pub(super) fn join_lanes(&mut self, ty: Type, lanes: &[Value]) -> Value {
        if self.module.types[ty].lanes == 0 { lanes[0] } else { self.compose(ty, lanes) }
    }

    /// `scalar` in each of `count` lanes.
    pub(super) fn splat(&mut self, scalar: Value, count: u32) -> Value {
        let ty = self.module.types.vector(self.type_of(scalar), count);
        if let Some(constant) = scalar.as_const() {
            return self.module.const_splat(ty, constant).into();
        }
        let unused = self.poison(ty);
        let first = self.insert(unused, 0, scalar);
        self.shuffle(first, unused, (0..count).map(|_| Some(0)))
    }

    pub(super) fn not(&mut self, value: Value) -> Value {
        self.binary_with(BinaryOp::Xor, value, -1)
    }

    /// `pointer` with its address masked, which still points into the same object.
    pub(super) fn mask_pointer(&mut self, pointer: Value, mask: Value) -> Value {
        let ty = self.type_of(mask);
        let address = self.cast(CastOp::PtrToInt, pointer, ty);
        let masked = self.binary(BinaryOp::And, address, mask);
        let distance = self.binary(BinaryOp::Sub, masked, address);
        self.gep(Type::I8, pointer, &[distance])
    }

    /// What the expanded call promises about the alignment of one argument.
    pub(super) fn alignment_of(&self, argument: usize) -> u64 {
        let attributes = self.module.attributes.of_param(self.attributes, argument);
        attributes.int(AttrKind::Align).filter(|bytes| bytes.is_power_of_two()).unwrap_or(1)
    }
}

/// One round of [`Expander::repeat`].
pub(super) struct Step<const N: usize, T> {
    pub(super) next: [Value; N],
    pub(super) is_last: Value,
    pub(super) result: T,
}

/// The alignment that is left `offset` bytes past an aligned address.
pub(super) fn align_at(align: u64, offset: u64) -> u64 {
    1 << (align | offset).trailing_zeros()
}
