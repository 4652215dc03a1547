//! The two families that wrap other operations by name: constrained and vector-predicated ones.
//!
//! `llvm.experimental.constrained.fadd` is an `fadd` with two more arguments, and `llvm.vp.smax`
//! an `llvm.smax` with a mask and a length. This pass leaves the wrapped operation. Since no
//! table has checked these calls, the verifier checks the result. The [`emulated`] builtins come
//! through here for the same reason.

use spirel_ir::*;
use spirel_spv::Extension;

use super::float::Rounding;
use super::vector::Join;
use super::{emulated, metadata_string};
use crate::fault::{Fault, Result};
use crate::legalize::expand::BundleOwners;
use crate::legalize::expander::{Expander, Helpers};
use crate::legalize::functions::direct_callee;
use crate::legalize::survey::{Role, Survey};
use crate::limits::check_growth;
use crate::target::Target;

const CONSTRAINED: &str = "llvm.experimental.constrained.";
const PREDICATED: [&str; 2] = ["llvm.vp.", "llvm.experimental.vp."];

pub(in crate::legalize) fn has_member(target: &Target, name: &[u8]) -> bool {
    emulated::instruction(target, name).is_some()
        || PREDICATED.iter().chain([&CONSTRAINED]).any(|prefix| name.starts_with(prefix.as_bytes()))
}

pub(in crate::legalize) fn decode(
    module: &Module,
    target: &Target,
    survey: &Survey,
    helpers: &mut Helpers,
    body: &Body,
) -> Result<Body> {
    let member_call = |inst: Inst| match body[inst].op {
        Op::Call { flags, site, callee, args } => {
            let callee = direct_callee(module, callee)
                .filter(|&callee| survey.roles[callee] == Role::Family)?;
            Some((&module.globals[callee].name, flags, body[site].attributes, &body[args]))
        }
        _ => None,
    };
    let mut rewriter = Rewriter::new(module, body);
    let mut owners = BundleOwners::default();
    rewriter.walk(|rewriter, inst| {
        match member_call(owners.of(body, inst)) {
            None => rewriter.copy(inst),
            Some(_) if matches!(body[inst].op, Op::Bundle { .. }) => {}
            Some((name, flags, attributes, args)) => {
                let args: Vec<Value> = args.iter().map(|&arg| rewriter.get(arg)).collect();
                let mut expander = Expander::new(rewriter, target, helpers);
                (expander.flags, expander.attributes) = (flags, attributes);
                let result = expander.member(&String::from_utf8_lossy(name), body[inst].ty, &args);
                let result = result.map_err(|fault| fault.at(body, inst))?;
                rewriter.set(inst, result);
                check_growth(rewriter, inst).map_err(|fault| fault.at(body, inst))?;
            }
        }
        Ok::<_, Fault>(())
    })?;
    let decoded = rewriter.finish();
    verify::Verifier::default().body(module, &decoded).map_err(|error| {
        let inst = error.inst.map(|inst| decoded.origin(inst));
        verify::Error { inst, ..error }
    })?;
    Ok(decoded)
}

impl Expander<'_, '_> {
    fn member(&mut self, name: &str, ty: Type, args: &[Value]) -> Result<Value> {
        self.check_types(ty, args)?;
        let result = match PREDICATED.iter().find_map(|prefix| name.strip_prefix(prefix)) {
            Some(operation) => self.predicated(operation, ty, args),
            None => match name.strip_prefix(CONSTRAINED) {
                Some(operation) => self.constrained(operation, ty, args),
                None => emulated::instruction(self.target, name.as_bytes())
                    .and_then(|instruction| self.emulate(&instruction, ty, args)),
            },
        };
        let result = result.filter(|&result| self.type_of(result) == ty);
        result
            .ok_or_else(|| Fault::invalid(format!("`{name}` does not exist with these arguments")))
    }

    /// The rounding argument only promises the current mode, and a kernel has no mode but to
    /// nearest. It is kept wherever SPIR-V can state one for the instruction.
    fn constrained(&mut self, operation: &str, ty: Type, args: &[Value]) -> Option<Value> {
        let types = &self.module.types;
        let (values, notes) =
            args.split_at(args.iter().position(|&arg| self.type_of(arg) == Type::METADATA)?);
        let word = first_word(operation);
        if matches!(word, "fcmp" | "fcmps") {
            return self.wrapped("fcmp", ty, args.get(..3)?);
        }
        let has_rounded_division = self.target.has(Extension::INTEL_rounded_divide_sqrt);
        let builtin = match (word, values.len()) {
            _ if !self.target.has_rounded_operations() => None,
            ("fptrunc", 1) => Some("FConvert"),
            ("sitofp", 1) => Some("ConvertSToF"),
            ("uitofp", 1) => Some("ConvertUToF"),
            ("fdiv", 2) if has_rounded_division => Some("FDiv"),
            ("sqrt", 1) if has_rounded_division => Some("ocl_sqrt"),
            _ => None,
        };
        let fits = |other: Type| {
            self.target.has_library_type(types[other].scalar)
                && types[other].lanes == types[ty].lanes
        };
        // The verifier sees nothing wrong with a call, so any other types take the plain route.
        let is_source = |source: Type| match word {
            "fptrunc" => {
                types[source].class == Class::Float
                    && types[source].scalar_bits > types[ty].scalar_bits
            }
            "sitofp" | "uitofp" => types[source].class == Class::Int,
            _ => source == ty,
        };
        let mut sources = values.iter().map(|&value| self.type_of(value));
        let builtin = builtin.filter(|_| {
            types[ty].class == Class::Float
                && fits(ty)
                && sources.all(|ty| fits(ty) && is_source(ty))
        });
        match (builtin, Rounding::named(self.module, notes[0]).and_then(Rounding::suffix)) {
            (Some(builtin), Some(suffix)) => {
                Some(self.lanewise_builtin(builtin, suffix, ty, values))
            }
            _ => self.wrapped(operation, ty, values),
        }
    }

    /// The lanes that are masked off may have any value, so most operations just ignore the mask.
    fn predicated(&mut self, operation: &str, ty: Type, args: &[Value]) -> Option<Value> {
        use Intrinsic::*;
        let types = &self.module.types;
        let (&length, args) =
            args.split_last().filter(|&(&length, _)| self.type_of(length) == Type::I32)?;
        match (first_word(operation), args) {
            ("select", &[mask, then, otherwise]) => {
                return Some(self.select(mask, then, otherwise));
            }
            ("merge", &[mask, then, otherwise]) => {
                let mask = self.active_lanes(mask, length)?;
                return Some(self.select(mask, then, otherwise));
            }
            ("splice", &[first, second, offset, _, first_length]) => {
                return self.predicated_splice([first, second], offset, first_length);
            }
            _ => {}
        }

        let (&mask, args) = args.split_last()?;
        let (count, mask) = (self.lane_count(mask), self.active_lanes(mask, length)?);
        let poison = self.poison(ty);
        Some(match (first_word(operation), args) {
            ("sdiv", &[a, b]) => self.unexpanded(MaskedSDiv, ty, &[a, b, mask]),
            ("udiv", &[a, b]) => self.unexpanded(MaskedUDiv, ty, &[a, b, mask]),
            ("srem", &[a, b]) => self.unexpanded(MaskedSRem, ty, &[a, b, mask]),
            ("urem", &[a, b]) => self.unexpanded(MaskedURem, ty, &[a, b, mask]),
            // It may stop short of the length, and only the first lane is sure to be readable.
            ("load", &[pointer]) if operation.starts_with("load.ff") => {
                let (vector, one) = (types.member(ty, 0)?, self.int(Type::I32, 1));
                let length = self.choose(IntPredicate::Ult, length, one);
                let (mask, poison) = (self.active_lanes(mask, length)?, self.poison(vector));
                let loaded = self.unexpanded(MaskedLoad, vector, &[pointer, mask, poison]);
                self.compose(ty, &[loaded, length])
            }
            ("load", &[pointer]) => self.unexpanded(MaskedLoad, ty, &[pointer, mask, poison]),
            ("gather", &[pointers]) => self.unexpanded(MaskedGather, ty, &[pointers, mask, poison]),
            ("store", &[value, pointer]) => {
                self.unexpanded(MaskedStore, ty, &[value, pointer, mask])
            }
            ("scatter", &[value, pointers]) => {
                self.unexpanded(MaskedScatter, ty, &[value, pointers, mask])
            }
            ("strided", &[pointer, stride]) => {
                let pointers = self.strided(pointer, stride, count)?;
                self.unexpanded(MaskedGather, ty, &[pointers, mask, poison])
            }
            ("strided", &[value, pointer, stride]) => {
                let pointers = self.strided(pointer, stride, count)?;
                self.unexpanded(MaskedScatter, ty, &[value, pointers, mask])
            }
            ("reduce", &[start, vector]) => {
                self.predicated_reduction(operation, start, vector, mask)?
            }
            ("splat", &[scalar]) if types[ty].scalar == self.type_of(scalar) => {
                self.splat(scalar, count)
            }
            ("reverse", &[vector]) if self.lane_count(vector) == count => {
                let lane = |lane: u32| {
                    let index = self.binary_with(BinaryOp::Sub, length, i64::from(lane) + 1);
                    self.lane_at(vector, index)
                };
                let lanes: Vec<Value> = (0..count).map(lane).collect();
                let ty = self.type_of(vector);
                self.compose(ty, &lanes)
            }
            ("cttz", &[vector, is_zero_poison]) if operation.starts_with("cttz.elts") => {
                let zero = self.zero(self.type_of(vector));
                let active = self.select(mask, vector, zero);
                let zeros = self.unexpanded(CttzElements, Type::I32, &[active, is_zero_poison]);
                let zeros = self.choose(IntPredicate::Ult, zeros, length);
                self.resize(CastOp::ZExt, zeros, ty)
            }
            ("roundtozero", _) => self.unexpanded(Trunc, ty, args),
            _ => self.wrapped(operation, ty, args)?,
        })
    }

    /// The instruction or intrinsic that `operation` names.
    fn wrapped(&mut self, operation: &str, ty: Type, args: &[Value]) -> Option<Value> {
        let (word, flags, module) = (first_word(operation), self.flags, self.module);
        let (binary, cast) = (BinaryOp::from_keyword(word), CastOp::from_keyword(word));
        let op = match (word, binary, cast, args) {
            (_, Some(op), _, &[lhs, rhs]) => Op::Binary { op, flags, lhs, rhs },
            // Both the cast and the rounding function are called `trunc`.
            (_, _, Some(op), &[operand]) if self.type_of(operand) != ty => {
                Op::Cast { op, flags: Flags::empty(), operand }
            }
            ("fneg", .., &[operand]) => Op::FNeg { flags, operand },
            ("icmp", .., &[lhs, rhs, predicate]) => {
                let predicate = IntPredicate::from_keyword(metadata_string(module, predicate)?)?;
                Op::ICmp { predicate, flags, lhs, rhs }
            }
            ("fcmp", .., &[lhs, rhs, predicate]) => {
                let predicate = FloatPredicate::from_keyword(metadata_string(module, predicate)?)?;
                Op::FCmp { predicate, flags, lhs, rhs }
            }
            _ => {
                let intrinsic = Intrinsic::from_symbol(format!("llvm.{operation}").as_bytes())?;
                return Some(self.unexpanded(intrinsic, ty, args));
            }
        };
        Some(self.push(op, ty))
    }

    /// A call to an intrinsic, for the next pass to expand.
    pub(super) fn unexpanded(&mut self, intrinsic: Intrinsic, ty: Type, args: &[Value]) -> Value {
        let accesses_memory = intrinsic.params().contains(&Slot::P);
        let attributes = if accesses_memory { self.attributes } else { AttrList::EMPTY };
        let (flags, args) = (self.flags, self.body.add_values(args.iter().copied()));
        self.push(Op::Intrinsic { intrinsic, flags, attributes, args }, ty)
    }

    fn active_lanes(&mut self, mask: Value, length: Value) -> Option<Value> {
        let count = Some(self.lane_count(mask)).filter(|&count| count > 0)?;
        let (within, none) = (self.first_lanes(length, count), self.zero(self.type_of(mask)));
        Some(self.select(within, mask, none))
    }

    fn strided(&mut self, pointer: Value, stride: Value, count: u32) -> Option<Value> {
        let is_scalar = |value: Value, class| {
            self.lane_count(value) == 0 && self.module.types[self.type_of(value)].class == class
        };
        if !(is_scalar(pointer, Class::Pointer) && is_scalar(stride, Class::Int)) {
            return None;
        }
        // The alignment is that of the first lane alone.
        self.attributes = AttrList::EMPTY;
        let mut pointers = vec![pointer];
        for lane in 1..count as usize {
            pointers.push(self.gep(Type::I8, pointers[lane - 1], &[stride]));
        }
        let ty = self.module.types.vector(self.type_of(pointer), count);
        Some(self.compose(ty, &pointers))
    }

    fn predicated_reduction(
        &mut self,
        operation: &str,
        start: Value,
        vector: Value,
        mask: Value,
    ) -> Option<Value> {
        let join =
            Join::of(Intrinsic::from_symbol(format!("llvm.vector.{operation}").as_bytes())?)?;
        let ty = self.type_of(start);
        let lanes = self.lanes(vector).into_iter().zip(self.lanes(mask));
        Some(lanes.fold(start, |sum, (lane, is_active)| {
            let joined = match join {
                Join::Binary(op) => self.flagged_binary(op, sum, lane),
                Join::Intrinsic(intrinsic) => self.unexpanded(intrinsic, ty, &[sum, lane]),
            };
            self.select(is_active, joined, sum)
        }))
    }

    fn predicated_splice(
        &mut self,
        vectors: [Value; 2],
        offset: Value,
        first_length: Value,
    ) -> Option<Value> {
        let (count, offset) = (self.lane_count(vectors[0]), self.module.as_int(offset)?);
        if !(count > 0 && self.type_of(first_length) == Type::I32) {
            return None;
        }
        let start = if offset < 0 { first_length } else { self.zero(Type::I32) };
        let lane = |lane: u32| {
            let index = self.binary_with(BinaryOp::Add, start, offset.wrapping_add(lane.into()));
            let is_in_first = self.icmp(IntPredicate::Ult, index, first_length);
            let beyond = self.binary(BinaryOp::Sub, index, first_length);
            let (first, second) =
                (self.lane_at(vectors[0], index), self.lane_at(vectors[1], beyond));
            self.select(is_in_first, first, second)
        };
        let lanes: Vec<Value> = (0..count).map(lane).collect();
        let ty = self.type_of(vectors[0]);
        Some(self.compose(ty, &lanes))
    }
}

fn first_word(operation: &str) -> &str {
    operation.split_once('.').map_or(operation, |(word, _)| word)
}
