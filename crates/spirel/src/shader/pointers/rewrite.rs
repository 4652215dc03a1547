//! Rebuilds one body, with integers for its references and an access chain for each access.

use foldhash::HashMap;
use smallvec::smallvec;
use spirel_ir::*;

use super::dispatch::Alignment;
use super::encoding::{Encodings, Holds};
use super::origins::{Origins, Source};
use super::references::{Parts, Reference, unknown};
use super::roots::{Root, Roots};
use super::storage::Storage;
use crate::fault::{Fault, Result};
use crate::legalize::{BundleOwners, Folding};
use crate::limits::{MAX_PIECES, check_growth};
use crate::target::{space, stage};

pub struct Pass<'a, 's> {
    pub out: Rewriter<'a>,
    pub module: &'a Module,
    pub source: &'a Body,
    pub roots: &'a Roots,
    pub origins: &'a Origins,
    pub encodings: &'a Encodings,
    pub storage: &'a mut Storage<'s>,
    /// The new value of each stack slot and parameter.
    pub slots: HashMap<Root, Value>,
    /// How many more members the current instruction may be taken apart into.
    pub members_left: u64,
    owners: BundleOwners,
    references: Vec<Reference>,
    positions: SecondaryMap<Inst, Option<u32>>,
    /// What each block has to work out for the phis after it.
    phi_inputs: SecondaryMap<Block, Vec<(Inst, Value)>>,
    new_phis: Vec<(Inst, Parts)>,
    new_inputs: HashMap<Inst, Vec<(Parts, Block)>>,
}

impl<'a, 's> Pass<'a, 's> {
    pub fn run(
        module: &'a Module,
        source: &'a Body,
        origins: &'a Origins,
        encodings: &'a Encodings,
        storage: &'a mut Storage<'s>,
    ) -> Result<Body> {
        let mut pass = Self {
            out: Rewriter::new(module, source),
            module,
            source,
            roots: storage.roots,
            origins,
            encodings,
            storage,
            slots: HashMap::default(),
            members_left: 0,
            owners: BundleOwners::default(),
            references: Vec::new(),
            positions: SecondaryMap::new(),
            phi_inputs: SecondaryMap::new(),
            new_phis: Vec::new(),
            new_inputs: HashMap::default(),
        };
        pass.list_phi_inputs();
        Rewriter::walk_within(
            &mut pass,
            |pass| &mut pass.out,
            source.blocks(),
            |pass, inst| {
                pass.members_left = MAX_PIECES;
                let written = pass.instruction(inst).and_then(|()| check_growth(&pass.out, inst));
                written.map_err(|fault| fault.at(source, inst))
            },
        )?;
        pass.complete_phis();
        Ok(pass.out.finish())
    }

    pub fn define(&mut self, inst: Inst, reference: Reference) {
        self.positions[inst] = Some(self.references.len() as u32);
        self.references.push(reference);
    }

    pub fn known_reference(&self, inst: Inst) -> Option<&Reference> {
        self.positions[inst].map(|position| &self.references[position as usize])
    }

    pub fn holds(&self, value: impl Into<Value>) -> Holds {
        self.encodings.holds(self.source.type_of(self.module, value.into()))
    }

    pub fn has_reference_operand(&self, inst: Inst) -> bool {
        let mut found = false;
        self.source
            .for_each_operand(inst, |operand| found |= self.holds(operand) != Holds::Nothing);
        found
    }

    fn is_kept_intrinsic(&self, inst: Inst) -> bool {
        matches!(self.source[inst].op, Op::Intrinsic { .. })
            && self.holds(inst) == Holds::Nothing
            && !self.has_reference_operand(inst)
    }

    /// Each lane of a new value; a scalar is its own only lane.
    pub fn lanes(&mut self, value: Value) -> Parts {
        match self.module.types[self.out.type_of(value)].lanes {
            0 => smallvec![value],
            lanes => (0..lanes).map(|lane| self.out.extract(value, lane)).collect(),
        }
    }

    fn instruction(&mut self, inst: Inst) -> Result<()> {
        let (module, source) = (self.module, self.source);
        let InstData { op, ty } = source[inst];
        let holds = self.encodings.holds(ty);
        if inst.index() == source.params().len() {
            self.declare_slots()?;
        }
        if op.is_terminator() {
            self.work_out_phi_inputs(source.block_of(inst))?;
        }
        match op {
            Op::Param => {
                self.out.copy(inst);
                if let source @ Source::Root(root) = self.origins.source(inst) {
                    self.view(root)?;
                    self.slots.insert(root, self.out.get(inst.into()));
                    self.define(inst, self.start_of(source));
                }
            }
            Op::Debug { .. } => self.out.copy(inst),
            // A call brings its bundles along.
            Op::Bundle { .. } => {
                let call = self.owners.of(source, inst);
                if self.is_kept_intrinsic(call) && !self.has_reference_operand(inst) {
                    self.out.copy(inst);
                }
            }
            Op::Call { callee, args, .. } => self.call(inst, callee, &source[args])?,
            Op::Intrinsic { intrinsic, attributes, args, .. } if !self.is_kept_intrinsic(inst) => {
                self.intrinsic(inst, intrinsic, attributes, &source[args])?;
            }
            Op::Alloca { .. } => {}
            Op::Gep { source: element, base, indices, .. } => {
                let mut reference = self.reference(base)?;
                for step in steps(module, element, &source[indices]) {
                    self.take_step(&mut reference, step, CastOp::SExt);
                }
                self.define(inst, reference);
            }
            Op::Load { .. } | Op::Store { .. } | Op::AtomicRmw { .. } | Op::CmpXchg { .. } => {
                self.access(inst)?;
            }
            Op::Phi { .. } if holds != Holds::Nothing => {
                let types = match holds {
                    Holds::Itself => self.part_types(ty),
                    _ => smallvec![self.encodings.encoded(ty)],
                };
                let phis: Parts = types.into_iter().map(|ty| self.out.phi(ty).into()).collect();
                self.define_parts(inst, &phis);
                self.new_phis.push((inst, phis));
            }
            Op::Select { condition, then, otherwise, .. } if holds != Holds::Nothing => {
                let pairs = self.parts(then, inst)?.into_iter().zip(self.parts(otherwise, inst)?);
                let condition = self.out.get(condition);
                let choose = |(then, otherwise)| self.out.fold_select(condition, then, otherwise);
                let parts: Parts = pairs.map(choose).collect();
                self.define_parts(inst, &parts);
            }
            Op::Cast { op: CastOp::IntToPtr, .. } => {
                return Err(Fault::unsupported("a shader cannot make a pointer from an integer"));
            }
            Op::Cast { operand, .. } | Op::Freeze { operand } if holds == Holds::Itself => {
                self.define(inst, self.reference(operand)?);
            }
            Op::Cast { operand, .. } if self.holds(operand) == Holds::Itself => {
                let address = self.address(operand, ty)?;
                self.out.set(inst, address);
            }
            Op::ICmp { predicate, lhs, rhs, .. } if self.holds(lhs) == Holds::Itself => {
                let result = self.compare(predicate, [lhs, rhs])?;
                self.out.set(inst, result);
            }
            Op::ExtractValue { aggregate: whole, .. }
            | Op::InsertValue { aggregate: whole, .. }
            | Op::Freeze { operand: whole }
                if self.holds(whole) != Holds::Nothing =>
            {
                let mut operands = Parts::new();
                source.for_each_operand(inst, |operand| operands.push(operand));
                let operands: Parts =
                    operands.into_iter().map(|old| self.encode(old)).collect::<Result<_>>()?;
                let value = self.reissue(inst, self.encodings.encoded(ty), &operands);
                self.define_encoded(inst, value);
            }
            Op::Ret { value: Some(value) } if self.holds(value) != Holds::Nothing => {
                return Err(Fault::unsupported(
                    "a shader's function cannot return a pointer or a resource",
                ));
            }
            _ => self.out.copy(inst),
        }
        Ok(())
    }

    /// Writes the operation of `inst` with these new operands.
    pub fn reissue(&mut self, inst: Inst, ty: Type, operands: &[Value]) -> Value {
        let mut operands = operands.iter().copied();
        let op = self
            .out
            .body
            .import(self.source, self.source[inst].op, |old| operands.next().unwrap_or(old));
        self.out.replace(inst, op, ty).into()
    }

    pub fn take_step(&mut self, reference: &mut Reference, step: Step, extension: CastOp) {
        match step {
            Step::Bytes(bytes) => reference.offset = reference.offset.plus(bytes),
            Step::Scaled { index, stride } => {
                reference.offset.add_index(&mut self.out, (index, extension), stride as i64);
            }
        }
    }

    /// They come first, since an access may branch to any root of its group.
    fn declare_slots(&mut self) -> Result<()> {
        let source = self.source;
        source.iter().try_for_each(|(inst, data)| match data.op {
            Op::Alloca { count, .. } => {
                self.slot(inst, count).map_err(|fault| fault.at(source, inst))
            }
            _ => Ok(()),
        })
    }

    fn slot(&mut self, inst: Inst, count: Value) -> Result<()> {
        let source = self.origins.source(inst);
        let (Source::Root(root), Some(1)) = (source, self.module.as_bits(count)) else {
            return Err(Fault::unsupported("the variables of a shader must have a fixed size"));
        };
        let allocated = self.view(root)?.ty;
        let slot =
            self.out.push(Op::Alloca { align: Align::UNSPECIFIED, allocated, count }, Type::PTR);
        self.slots.insert(root, slot);
        self.define(inst, self.start_of(source));
        Ok(())
    }

    /// A load, a store or an atomic update.
    fn access(&mut self, inst: Inst) -> Result<()> {
        let (module, InstData { op, ty }) = (self.module, self.source[inst]);
        let (access, pointer, values): (_, _, Parts) = match op {
            Op::Load { access, pointer } => (access, pointer, Parts::new()),
            Op::Store { access, pointer, value } | Op::AtomicRmw { access, pointer, value, .. } => {
                (access, pointer, smallvec![value])
            }
            Op::CmpXchg { access, pointer, values, .. } => {
                (access, pointer, self.source[values].into())
            }
            _ => return Ok(()),
        };
        if module.as_global(pointer).is_some_and(|global| self.roots.cbuffers.contains_key(&global))
        {
            self.define(inst, self.start_of(self.origins.source(inst)));
            return Ok(());
        }
        let accessed = values.first().map_or(ty, |&value| self.source.type_of(module, value));
        let values: Parts =
            values.into_iter().map(|value| self.encode(value)).collect::<Result<_>>()?;
        let data = &module.types[accessed];
        let align = Alignment {
            stated: module.align_or_natural(access.align, accessed),
            needed: if data.scalar_bits > 0 { module.size_of(data.scalar) } else { 4 },
        };
        let plain = Access { volatile: access.volatile, ..Access::default() };
        let (reference, result) =
            (self.reference(pointer)?, (self.encodings.encoded(ty), !values.is_empty()));
        let value =
            self.dispatch_access(&reference, result, align, &mut |this, place| match values[..] {
                _ if access.is_atomic() => this.atomic(place, inst, accessed, &values),
                [value] => this.store(place, accessed, value, plain).map(|()| value),
                _ => this.load(place, accessed, plain),
            })?;
        self.define_encoded(inst, value);
        Ok(())
    }

    /// The encoding of a reference means nothing to the host, or to a later call of a function.
    pub fn check_holder(&self, root: Root, ty: Type) -> Result<()> {
        let outlives_function = || {
            self.module.types[ty].class == Class::Pointer
                && stage(self.module, &self.module.globals[self.source.function]).is_none()
        };
        match self.roots.space(self.module, root) {
            space::PRIVATE if !self.roots.is_parameter(root) => Ok(()),
            space::STATIC | space::LOCAL if !outlives_function() => Ok(()),
            _ => Err(Fault::unsupported(
                "this memory cannot hold a pointer or a resource in a shader",
            )),
        }
    }

    fn intrinsic(
        &mut self,
        inst: Inst,
        intrinsic: Intrinsic,
        attributes: AttrList,
        args: &[Value],
    ) -> Result<()> {
        use Intrinsic::*;
        match intrinsic {
            MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline => {
                self.transfer(intrinsic, attributes, args)
            }
            LaunderInvariantGroup
            | StripInvariantGroup
            | PtrAnnotation
            | ThreadLocalAddress
            | SsaCopy => {
                self.define(inst, self.reference(args[0])?);
                Ok(())
            }
            Annotation => {
                let value = self.out.get(args[0]);
                self.out.set(inst, value);
                Ok(())
            }
            _ if intrinsic.is_hint() || matches!(intrinsic, StackSave | StackRestore) => Ok(()),
            _ => Err(unknown()),
        }
    }

    /// What stands for `value` as an input of the phi or select `user`.
    fn parts(&mut self, value: Value, user: Inst) -> Result<Parts> {
        match self.holds(value) {
            Holds::Itself => self.split_reference(value, self.origins.source(user)),
            _ => Ok(smallvec![self.encode(value)?]),
        }
    }

    fn define_parts(&mut self, inst: Inst, parts: &[Value]) {
        match self.holds(inst) {
            Holds::Itself => {
                self.define(inst, self.join_reference(parts, self.origins.source(inst)))
            }
            _ => self.out.set(inst, parts[0]),
        }
    }

    fn list_phi_inputs(&mut self) {
        let source = self.source;
        for phi in source.blocks().flat_map(|block| source.phis(block)) {
            if let Op::Phi { values, blocks, .. } = source[phi].op
                && self.holds(phi) != Holds::Nothing
            {
                for (&value, &block) in source[values].iter().zip(&source[blocks]) {
                    self.phi_inputs[block].push((phi, value));
                }
            }
        }
    }

    fn work_out_phi_inputs(&mut self, block: Block) -> Result<()> {
        let mut inputs = std::mem::take(&mut self.phi_inputs[block]);
        inputs.dedup();
        for (phi, value) in inputs {
            let parts = self.parts(value, phi).map_err(|fault| fault.at(self.source, phi))?;
            self.new_inputs.entry(phi).or_default().push((parts, self.out.current_block()));
        }
        Ok(())
    }

    fn complete_phis(&mut self) {
        for (old, phis) in std::mem::take(&mut self.new_phis) {
            let inputs = self.new_inputs.remove(&old).unwrap_or_default();
            for (part, phi) in phis.into_iter().filter_map(Value::as_inst).enumerate() {
                let incoming: Vec<_> =
                    inputs.iter().map(|(parts, block)| (parts[part], *block)).collect();
                self.out.set_incoming(phi, &incoming);
            }
        }
    }
}
