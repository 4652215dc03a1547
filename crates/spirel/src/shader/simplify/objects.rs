//! Finds the stack slots and private globals whose every access is at a known offset.

use foldhash::{HashMap, HashSet};
use spirel_ir::*;

use super::slots::Slots;
use crate::legalize::for_each_global;
use crate::shader::bytes::store_size;
use crate::shader::evaluate::{constant_address, constant_offset};

/// A place in an object.
#[derive(Clone, Copy)]
pub struct Address {
    pub object: usize,
    pub offset: u64,
}

pub struct Object {
    /// The `alloca`, or the address of the global.
    pub base: Value,
    pub ty: Type,
    /// Whether it has to stay in memory.
    is_pinned: bool,
    /// Whether a [`Transfer`] writes it, and whether one reads it.
    is_target: bool,
    is_source: bool,
    /// Whether some access is other than of the whole object, at its own type and address.
    pub is_punned: bool,
    /// The offset and type of each load and store.
    accesses: Vec<(u64, Type)>,
    /// `None` if it stays in memory.
    pub slots: Option<Slots>,
}

impl Object {
    pub fn is_copied(&self) -> bool {
        self.is_target || self.is_source
    }

    fn choose_slots(&self, module: &Module) -> Option<Slots> {
        let slots = Slots::choose(module, self.ty, &self.accesses)?;
        // Padding that no load or store reaches matters only if it is passed on.
        match self.is_target && self.is_source {
            true => slots.with_padding(module, self.ty),
            false => Some(slots),
        }
    }
}

/// A `memcpy`, `memmove` or `memset` of a known size.
#[derive(Clone, Copy)]
pub struct Transfer {
    pub target: Value,
    /// An address, or the byte that is set.
    pub source: Value,
    pub size: u64,
}

impl Transfer {
    pub fn of(module: &Module, body: &Body, inst: Inst) -> Option<Self> {
        use Intrinsic::*;
        let Op::Intrinsic {
            intrinsic: MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline,
            args,
            ..
        } = body[inst].op
        else {
            return None;
        };
        let &[target, source, size, is_volatile] = &body[args] else { return None };
        let size = module.as_bits(size).filter(|_| module.as_bits(is_volatile) == Some(0))?;
        Some(Self { target, source, size })
    }
}

pub struct Objects<'a> {
    module: &'a Module,
    /// In the order in which the body first names them.
    pub all: Vec<Object>,
    of_insts: Vec<Option<Address>>,
    of_globals: HashMap<Global, usize>,
}

impl<'a> Objects<'a> {
    pub fn survey(module: &'a Module, body: &Body, private: &EntitySet<Global>) -> Self {
        let mut this =
            Self { module, all: Vec::new(), of_insts: Vec::new(), of_globals: HashMap::default() };
        let mut seen = HashSet::default();
        for (inst, data) in body.iter().filter(|(_, data)| !matches!(data.op, Op::Debug { .. })) {
            if !private.is_empty() {
                body.for_each_operand(inst, |operand| {
                    if let Some(constant) = operand.as_const() {
                        this.meet(constant, private, &mut seen);
                    }
                });
            }
            if let Some(address) = this.derive(body, inst, data.op) {
                this.of_insts.resize(inst.index(), None);
                this.of_insts.push(Some(address));
            }
        }
        if !this.all.is_empty() {
            body.iter().for_each(|(inst, _)| this.note_uses(body, inst));
        }
        for object in this.all.iter_mut().filter(|object| !object.is_pinned) {
            object.slots = object.choose_slots(module);
        }
        this
    }

    fn add(&mut self, base: Value, ty: Type) -> usize {
        self.all.push(Object {
            base,
            ty,
            is_pinned: false,
            is_target: false,
            is_source: false,
            is_punned: false,
            accesses: Vec::new(),
            slots: None,
        });
        self.all.len() - 1
    }

    /// Makes objects of the private globals in `constant`, and pins those that it hides.
    fn meet(&mut self, constant: Const, private: &EntitySet<Global>, seen: &mut HashSet<Const>) {
        let module = self.module;
        let object_of = |this: &mut Self, global: Global| {
            let known = this.of_globals.get(&global).copied();
            let object = known.unwrap_or_else(|| {
                this.add(module.address_of(global).into(), module.globals[global].ty)
            });
            this.of_globals.insert(global, object);
            object
        };
        if let Some((global, _)) = constant_address(module, constant) {
            if private.contains(global) {
                object_of(self, global);
            }
            return;
        }
        for_each_global(module, constant, seen, &mut |global| {
            if private.contains(global) {
                let object = object_of(self, global);
                self.all[object].is_pinned = true;
            }
        });
    }

    /// The address that `inst` works out.
    fn derive(&mut self, body: &Body, inst: Inst, op: Op) -> Option<Address> {
        let module = self.module;
        match op {
            Op::Alloca { allocated, count, .. } => {
                let ty = match module.as_bits(count)? {
                    1 => allocated,
                    count => module.types.array(allocated, count),
                };
                Some(Address { object: self.add(inst.into(), ty), offset: 0 })
            }
            Op::Cast { op: CastOp::AddrSpaceCast, operand, .. } => self.address(operand),
            Op::Gep { source, base, indices, .. } if module.types[body[inst].ty].lanes == 0 => {
                let Address { object, offset } = self.address(base)?;
                let step = constant_offset(module, source, &body[indices])?;
                Some(Address { object, offset: offset.wrapping_add(step) })
            }
            _ => None,
        }
    }

    fn address(&self, pointer: Value) -> Option<Address> {
        match pointer.kind() {
            ValueKind::Inst(inst) => *self.of_insts.get(inst.index())?,
            ValueKind::Const(constant) => {
                let (global, offset) = constant_address(self.module, constant)?;
                Some(Address { object: *self.of_globals.get(&global)?, offset })
            }
        }
    }

    /// Where `pointer` points, if that is in an object that is split.
    pub fn resolve(&self, pointer: Value) -> Option<(Address, &Slots)> {
        let address = self.address(pointer)?;
        Some((address, self.all[address.object].slots.as_ref()?))
    }

    pub fn has_copies(&self) -> bool {
        self.all.iter().any(|object| object.is_copied() && object.slots.is_some())
    }

    fn note_uses(&mut self, body: &Body, inst: Inst) {
        let module = self.module;
        match body[inst].op {
            Op::Debug { .. } => {}
            _ if self.address(inst.into()).is_some() => {}
            Op::Load { access, pointer } if !access.volatile => {
                self.note_access(pointer, body[inst].ty);
            }
            Op::Store { access, pointer, value } if !access.volatile => {
                self.note_access(pointer, body.type_of(module, value));
                self.pin(value);
            }
            _ => match Transfer::of(module, body, inst) {
                Some(Transfer { target, source, size }) => {
                    if let Some((object, _)) = self.touch(target, size) {
                        object.is_target = true;
                    }
                    if let Some((object, _)) = self.touch(source, size) {
                        object.is_source = true;
                    }
                }
                None => body.for_each_operand(inst, |operand| self.pin(operand)),
            },
        }
    }

    fn note_access(&mut self, pointer: Value, ty: Type) {
        if let Some((object, offset)) = self.touch(pointer, store_size(self.module, ty)) {
            object.accesses.push((offset, ty));
            object.is_punned |= pointer != object.base || ty != object.ty;
        }
    }

    /// The object and offset of an access, which pins the object if it is out of bounds.
    fn touch(&mut self, pointer: Value, size: u64) -> Option<(&mut Object, u64)> {
        let Address { object, offset } = self.address(pointer)?;
        let object = &mut self.all[object];
        let end = offset.checked_add(size);
        object.is_pinned |= end.is_none_or(|end| end > self.module.size_of(object.ty));
        Some((object, offset))
    }

    fn pin(&mut self, pointer: Value) {
        if let Some(address) = self.address(pointer) {
            self.all[address.object].is_pinned = true;
        }
    }
}
