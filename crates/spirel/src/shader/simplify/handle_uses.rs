//! Refuses an exported function's store of a handle to a static variable, if a later call could
//! read it. That call would find the handle that the constructors give.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use spirel_ir::*;

use super::exports::{first_own_origin, handles_in, static_address};
use super::roots::holds_handle;
use super::slots::Leaf;
use crate::fault::{Fault, Result};
use crate::shader::bytes::store_size;
use crate::shader::evaluate::constant_offset;

/// A static variable, and the number of a handle in it.
type Handle = (Global, usize);

#[derive(Clone, Copy)]
enum Pointee {
    /// A variable with handles, and the offset if that is known.
    Static(Global, Option<u64>),
    Other,
    /// Any variable whose address has been passed on.
    Unknown,
}

/// A read or a write of memory that may have a handle in it.
struct Use {
    inst: Inst,
    pointee: Pointee,
    size: Option<u64>,
    is_write: bool,
}

#[derive(Default)]
pub struct HandleUses {
    layouts: HashMap<Global, Vec<Leaf>>,
    /// Those that some function may read before it has written them.
    inherited: HashSet<Handle>,
    /// Each with the error for its first store.
    written: Vec<(Handle, Fault)>,
}

impl HandleUses {
    pub fn add(&mut self, module: &Module, body: &Body) -> Result<()> {
        let (uses, escaped) = survey(module, body);
        let mut by_handle = std::collections::BTreeMap::<Handle, Vec<&Use>>::new();
        for each in &uses {
            let (variables, offset) = match &each.pointee {
                Pointee::Static(global, offset) => (std::slice::from_ref(global), *offset),
                Pointee::Unknown => (&escaped[..], None),
                Pointee::Other => continue,
            };
            for &global in variables {
                let handles = self.overlapping(module, global, offset, each.size);
                for number in handles.map_err(|fault| fault.in_global(global))? {
                    by_handle.entry((global, number)).or_default().push(each);
                }
            }
        }
        let cfg = Cfg::new(body);
        for (handle, uses) in by_handle {
            if let Some(write) = uses.iter().find(|each| each.is_write) {
                let fault = Fault::unsupported("a later call could read this handle, but a shader cannot keep one between calls")
                    .help("keep an index into an array of resources instead");
                self.written.push((handle, fault.at(body, write.inst)));
            }
            if is_read_first(body, &cfg, &uses) {
                self.inherited.insert(handle);
            }
        }
        Ok(())
    }

    pub fn check(self) -> Result<()> {
        let mut written = self.written.into_iter();
        written
            .find(|(handle, _)| self.inherited.contains(handle))
            .map_or(Ok(()), |(_, fault)| Err(fault))
    }

    /// The numbers of the handles that an access may reach.
    fn overlapping(
        &mut self,
        module: &Module,
        global: Global,
        offset: Option<u64>,
        size: Option<u64>,
    ) -> Result<Range<usize>> {
        use std::collections::hash_map::Entry;
        let handles = match self.layouts.entry(global) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(handles_in(module, module.globals[global].ty)?),
        };
        let start = offset.unwrap_or(0);
        let end = offset.and(size).map_or(u64::MAX, |size| start.saturating_add(size));
        Ok(handles.partition_point(|leaf| leaf.end <= start)
            ..handles.partition_point(|leaf| leaf.offset < end))
    }
}

/// Whether some path comes to a read among the `uses` of one handle with no sure write on the way.
fn is_read_first(body: &Body, cfg: &Cfg, uses: &[&Use]) -> bool {
    let is_sure =
        |each: &Use| matches!(each.pointee, Pointee::Static(_, Some(_))) && each.size.is_some();
    // Whether the first use that counts in each block is a write.
    let mut starts_with_write = HashMap::default();
    for each in uses.iter().filter(|each| !each.is_write || is_sure(each)) {
        starts_with_write.entry(body.block_of(each.inst)).or_insert(each.is_write);
    }
    if !starts_with_write.values().any(|&is_write| is_write) {
        return !starts_with_write.is_empty();
    }
    let (mut pending, mut seen) = (vec![Block::ENTRY], EntitySet::new());
    while let Some(block) = pending.pop() {
        match starts_with_write.get(&block) {
            Some(true) => {}
            Some(false) => return true,
            None => pending.extend(cfg.successors(block).iter().filter(|&&next| seen.insert(next))),
        }
    }
    false
}

/// The function's own uses in order, and the variables with handles whose address it passes on.
fn survey(module: &Module, body: &Body) -> (Vec<Use>, Vec<Global>) {
    use Intrinsic::*;
    let first_own = first_own_origin(body);
    let has_handles = |global: Global| holds_handle(module, module.globals[global].ty);
    let mut pointees = vec![Pointee::Unknown; body.inst_count()];
    let (mut uses, mut escaped) = (Vec::new(), Vec::new());
    for (inst, &InstData { op, ty }) in body.iter() {
        let pointee = |pointer: Value| match (pointer.as_inst(), static_address(module, pointer)) {
            (Some(inst), _) => pointees[inst.index()],
            (_, Some((global, offset))) if has_handles(global) => {
                Pointee::Static(global, Some(offset))
            }
            _ => Pointee::Other,
        };
        let mut access = |pointer, size, is_write| {
            if body.origin(inst) >= first_own {
                uses.push(Use { inst, pointee: pointee(pointer), size, is_write });
            }
        };
        let mut escape = |value| {
            if let Pointee::Static(global, _) = pointee(value) {
                escaped.push(global);
            }
        };
        // At a known offset, an integer can carry a handle too.
        let size_with_handle = |pointer, ty| {
            let is_known = matches!(pointee(pointer), Pointee::Static(_, Some(_)));
            (is_known || holds_handle(module, ty)).then(|| store_size(module, ty))
        };
        let mut result = Pointee::Unknown;
        match op {
            Op::Debug { .. } => {}
            Op::Param | Op::Alloca { .. } | Op::Call { .. } => result = Pointee::Other,
            Op::Cast { op: CastOp::AddrSpaceCast, operand, .. } => result = pointee(operand),
            Op::Gep { source, base, indices, .. } => {
                result = pointee(base);
                if let Pointee::Static(_, offset) = &mut result {
                    let step = constant_offset(module, source, &body[indices]);
                    *offset = offset.zip(step).map(|(offset, step)| offset.wrapping_add(step));
                }
            }
            Op::Load { pointer, .. } => {
                if let size @ Some(_) = size_with_handle(pointer, ty) {
                    access(pointer, size, false);
                }
            }
            Op::Store { pointer, value, .. } => {
                escape(value);
                // An `inout` argument is written back, whether or not it has changed.
                let is_unchanged = value.as_inst().is_some_and(|value| match body[value].op {
                    Op::Load { pointer: from, .. } => match (pointee(from), pointee(pointer)) {
                        (Pointee::Static(a, Some(i)), Pointee::Static(b, Some(j))) => {
                            (a, i) == (b, j)
                        }
                        _ => from == pointer,
                    },
                    _ => false,
                });
                let size = size_with_handle(pointer, body.type_of(module, value));
                if size.is_some() && !is_unchanged {
                    access(pointer, size, true);
                }
            }
            Op::Intrinsic { intrinsic: MemCpy | MemCpyInline | MemMove, args, .. } => {
                let size = module.as_bits(body[args][2]);
                access(body[args][1], size, false);
                access(body[args][0], size, true);
            }
            _ => body.for_each_operand(inst, escape),
        }
        pointees[inst.index()] = result;
    }
    escaped.sort_unstable();
    escaped.dedup();
    (uses, escaped)
}
