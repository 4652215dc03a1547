//! Finds the roots that each reference of a body can have.
//!
//! Most have just one. References that meet in a phi, a select, an aggregate or a variable form a
//! *group*, which has the roots of all its members. Groups that meet are merged, as in Steensgaard's
//! analysis, so one walk is enough.

use foldhash::HashMap;
use spirel_ir::*;

use super::bindings::Binding;
use super::encoding::{Encodings, Holds};
use super::offset::common_divisor;
use super::parameters;
use super::roots::{Buffer, Resource, Root, RootData, Roots};
use crate::builtins::spv;
use crate::fault::{Fault, Result};
use crate::shader::evaluate::constant_address;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Source {
    /// The reference is null or undefined.
    #[default]
    Nothing,
    Root(Root),
    Group(u32),
}

#[derive(Clone, Copy, Default)]
struct Origin {
    source: Source,
    /// What divides all that has been added to the reference since its source.
    unit: i64,
}

#[derive(Default)]
pub struct Group {
    parent: u32,
    /// In order, and each once.
    pub roots: Vec<Root>,
    /// What divides every offset in the group.
    pub unit: i64,
}

#[derive(Default)]
pub struct Origins {
    of_insts: Vec<Origin>,
    groups: Vec<Group>,
    /// The integers that may derive from `resource.nonuniformindex`.
    pub non_uniform: EntitySet<Inst>,
}

impl Origins {
    pub fn find(
        module: &Module,
        body: &Body,
        encodings: &Encodings,
        roots: &mut Roots,
    ) -> Result<Self> {
        let mut search = Search {
            module,
            body,
            encodings,
            roots,
            found: Self { of_insts: vec![Origin::default(); body.inst_count()], ..Self::default() },
            first_accesses: parameters::first_accesses(module, body),
            inputs: Vec::new(),
            contents: HashMap::default(),
            read_as_data: Vec::new(),
            has_unknown_holder: false,
            counters: Vec::new(),
        };
        for (inst, _) in body.iter() {
            search.visit(inst).map_err(|fault| fault.at(body, inst))?;
        }
        Ok(search.finish())
    }

    pub fn source(&self, inst: Inst) -> Source {
        self.of_insts[inst.index()].source
    }

    pub fn group(&self, group: u32) -> &Group {
        &self.groups[self.groups[group as usize].parent as usize]
    }

    pub fn roots<'s>(&'s self, source: &'s Source) -> &'s [Root] {
        match source {
            Source::Nothing => &[],
            Source::Root(root) => std::slice::from_ref(root),
            Source::Group(group) => &self.group(*group).roots,
        }
    }

    fn add_group(&mut self) -> u32 {
        let parent = self.groups.len() as u32;
        self.groups.push(Group { parent, ..Group::default() });
        parent
    }

    fn leader(&mut self, mut group: u32) -> u32 {
        while let parent = self.groups[group as usize].parent
            && parent != group
        {
            self.groups[group as usize].parent = self.groups[parent as usize].parent;
            group = parent;
        }
        group
    }

    fn merge(&mut self, first: u32, second: u32) {
        let (first, second) = (self.leader(first), self.leader(second));
        self.groups[first.max(second) as usize].parent = first.min(second);
    }
}

struct Search<'a> {
    module: &'a Module,
    body: &'a Body,
    encodings: &'a Encodings,
    roots: &'a mut Roots,
    found: Origins,
    first_accesses: Vec<Option<Type>>,
    /// What flows into each group. A phi's inputs are not known until the end.
    inputs: Vec<(u32, Value)>,
    /// The group of the references that a variable holds.
    contents: HashMap<Source, u32>,
    /// What is loaded as other than references, which is a way to copy them.
    read_as_data: Vec<Source>,
    /// Whether a reference may lie in a variable that is not known for sure.
    has_unknown_holder: bool,
    /// Each with the handle of its buffer.
    counters: Vec<(Root, Value)>,
}

impl Search<'_> {
    fn origin(&mut self, value: Value) -> Origin {
        let constant = match value.kind() {
            ValueKind::Inst(inst) => return self.found.of_insts[inst.index()],
            ValueKind::Const(constant) => constant,
        };
        match constant_address(self.module, constant) {
            Some((global, offset)) if self.module.globals[global].as_variable().is_some() => {
                Origin { source: Source::Root(self.roots.add_global(global)), unit: offset as i64 }
            }
            _ => Origin::default(),
        }
    }

    fn holds_reference(&self, value: Value) -> bool {
        self.encodings.holds(self.body.type_of(self.module, value)) != Holds::Nothing
    }

    /// The group of what `pointer` points to.
    fn contents(&mut self, pointer: Value) -> u32 {
        let source = self.origin(pointer).source;
        self.has_unknown_holder |= matches!(source, Source::Group(_));
        *self.contents.entry(source).or_insert_with(|| self.found.add_group())
    }

    fn cbuffer_holder(&self, pointer: Value) -> Option<Global> {
        self.module.as_global(pointer).filter(|global| self.roots.cbuffers.contains_key(global))
    }

    fn visit(&mut self, inst: Inst) -> Result<()> {
        let (module, body) = (self.module, self.body);
        let InstData { op, ty } = body[inst];
        let exact = |root| Origin { source: Source::Root(root), unit: 0 };
        let grouped = |group| Origin { source: Source::Group(group), unit: 0 };
        self.found.of_insts[inst.index()] = match op {
            Op::Param => {
                let (function, index) = (body.function, inst.index());
                let pointee =
                    parameters::pointee(module, function, index, self.first_accesses[index]);
                let data = pointee.filter(|_| ty == Type::PTR).map(|ty| RootData::Parameter {
                    function,
                    index,
                    ty,
                });
                data.map_or(Origin::default(), |data| exact(self.roots.add(data)))
            }
            Op::Alloca { allocated, .. } => exact(self.roots.add(RootData::Slot { ty: allocated })),
            Op::Gep { source, base, indices, .. } => {
                steps(module, source, &body[indices]).fold(self.origin(base), moved)
            }
            Op::Store { pointer, value, .. } if self.holds_reference(value) => {
                return self.store(pointer, value);
            }
            Op::Load { pointer, .. } if self.holds_reference(inst.into()) => {
                match self.cbuffer_holder(pointer) {
                    Some(holder) => {
                        exact(self.roots.cbuffers[&holder].ok_or_else(unbound_cbuffer)?)
                    }
                    None => grouped(self.contents(pointer)),
                }
            }
            Op::Intrinsic { intrinsic, args, .. } => self.intrinsic(intrinsic, &body[args]),
            Op::Call { .. } => self.call(inst)?,
            _ if self.encodings.holds(ty) == Holds::Nothing => {
                self.visit_operands(inst);
                return Ok(());
            }
            Op::Cast { operand, .. } | Op::Freeze { operand } => self.origin(operand),
            _ => {
                let group = self.found.add_group();
                body.for_each_operand(inst, |operand| {
                    if self.holds_reference(operand) {
                        self.inputs.push((group, operand));
                    }
                });
                grouped(group)
            }
        };
        Ok(())
    }

    /// Gives a root to each variable that an instruction names.
    fn visit_operands(&mut self, inst: Inst) {
        let body = self.body;
        if let Op::Load { pointer, .. }
        | Op::AtomicRmw { pointer, .. }
        | Op::CmpXchg { pointer, .. } = body[inst].op
        {
            let source = self.origin(pointer).source;
            self.read_as_data.push(source);
        } else if matches!(body[inst].op, Op::Store { .. } | Op::ICmp { .. } | Op::Cast { .. }) {
            body.for_each_operand(inst, |operand| _ = self.origin(operand));
        }
    }

    fn store(&mut self, pointer: Value, value: Value) -> Result<()> {
        let Some(holder) = self.cbuffer_holder(pointer) else {
            let group = self.contents(pointer);
            self.inputs.push((group, value));
            return Ok(());
        };
        match self.origin(value).source {
            Source::Root(root) if self.roots.cbuffers[&holder].is_none_or(|own| own == root) => {
                self.roots.cbuffers.insert(holder, Some(root));
                Ok(())
            }
            _ => Err(unbound_cbuffer()),
        }
    }

    fn intrinsic(&mut self, intrinsic: Intrinsic, args: &[Value]) -> Origin {
        use Intrinsic::*;
        match (intrinsic, args) {
            (MemCpy | MemCpyInline | MemMove, &[target, source, ..]) => {
                let groups = [target, source].map(|pointer| self.contents(pointer));
                self.found.merge(groups[0], groups[1]);
                Origin::default()
            }
            (_, &[first, ..]) => self.origin(first),
            _ => Origin::default(),
        }
    }

    fn call(&mut self, inst: Inst) -> Result<Origin> {
        use spv::Resource::*;
        let (module, body) = (self.module, self.body);
        let Some((callee, args)) = self.roots.callees.resource_call(module, body, inst) else {
            return Ok(Origin::default());
        };
        self.check_call(callee, args, body[inst].ty)?;
        let mut resource = |count: Option<u64>, name| {
            let not_constant =
                || Fault::unsupported("the binding and the size of a resource must be constant");
            let binding = Binding::of_call(module, callee, args).ok_or_else(not_constant)?;
            // An array without a bound has a size of -1.
            let count = (count.ok_or_else(not_constant)? as i32).max(0) as u32;
            let resource = Resource { binding, ty: body[inst].ty, count, name, texel_size: None };
            Ok::<_, Fault>(self.roots.add_resource(resource))
        };
        let root = match callee {
            FromBinding | FromImplicitBinding => {
                resource(module.as_bits(args[2]), name_at(module, args[4]).unwrap_or_default())?
            }
            CounterFromBinding | CounterFromImplicitBinding => {
                let counter = resource(Some(1), Name::new())?;
                self.counters.push((counter, args[0]));
                counter
            }
            Pointer => return self.element(inst, args),
            BasePointer | PushConstantPointer => return Ok(self.origin(args[0])),
            NonUniformIndex => {
                self.found.non_uniform.insert(inst);
                return Ok(Origin::default());
            }
            UpdateCounter => return Ok(Origin::default()),
        };
        Ok(Origin { source: Source::Root(root), unit: 0 })
    }

    fn check_call(&self, callee: spv::Resource, args: &[Value], result: Type) -> Result<()> {
        use spv::Resource::*;
        // The parameters, then the result: an integer, a vector of indices, a pointer or a handle.
        let signature = match callee {
            FromBinding | FromImplicitBinding => "iiiiph",
            CounterFromBinding | CounterFromImplicitBinding => "hiih",
            UpdateCounter => "hii",
            Pointer => "hvp",
            BasePointer => "hp",
            PushConstantPointer => "pp",
            NonUniformIndex => "ii",
        };
        let fits = |(letter, ty): (char, Type)| match (letter, &self.module.types[ty]) {
            ('i', data) => data.class == Class::Int && data.lanes == 0 && ty != Type::I1,
            ('v', data) => data.class == Class::Int && data.lanes <= 3 && data.scalar != Type::I1,
            ('p', data) => data.class == Class::Pointer,
            (_, data) => data.class == Class::Other && self.encodings.holds(ty) == Holds::Itself,
        };
        let types = args.iter().map(|&arg| self.body.type_of(self.module, arg)).chain([result]);
        match signature.len() == args.len() + 1 && signature.chars().zip(types).all(fits) {
            true => Ok(()),
            false => Err(Fault::invalid("the intrinsic is declared with the wrong types")),
        }
    }

    /// `resource.getpointer(handle, index)`
    fn element(&mut self, inst: Inst, args: &[Value]) -> Result<Origin> {
        let (module, body, origin) = (self.module, self.body, self.origin(args[0]));
        if let Some(buffer) = Buffer::of(module, body.type_of(module, args[0])) {
            return Ok(moved(origin, buffer.step(module, args[1])?));
        }
        if let (Source::Root(root), Op::Call { site, .. }) = (origin.source, body[inst].op)
            && let Some(image) = self.roots.resource_mut(root)
        {
            let size =
                module.attributes.of_result(body[site].attributes).int(AttrKind::Dereferenceable);
            image.texel_size = image.texel_size.max(size);
        }
        Ok(origin)
    }

    fn finish(mut self) -> Origins {
        let inputs = std::mem::take(&mut self.inputs);
        let inputs: Vec<_> =
            inputs.into_iter().map(|(group, value)| (group, self.origin(value))).collect();
        let (found, contents) = (&mut self.found, &self.contents);
        for &(group, origin) in &inputs {
            if let Source::Group(other) = origin.source {
                found.merge(group, other);
            }
        }

        let mut is_filled = vec![false; found.groups.len()];
        inputs.iter().for_each(|&(group, _)| is_filled[found.leader(group) as usize] = true);
        let mut may_copy_reference = |source: &Source| {
            matches!(source, Source::Group(_))
                || contents
                    .get(source)
                    .is_some_and(|&group| is_filled[found.leader(group) as usize])
        };
        if (self.has_unknown_holder || self.read_as_data.iter().any(&mut may_copy_reference))
            && let Some(&first) = contents.values().min()
        {
            contents.values().for_each(|&group| found.merge(first, group));
        }

        for group in 0..found.groups.len() as u32 {
            found.groups[group as usize].parent = found.leader(group);
        }
        for (group, Origin { source, unit }) in inputs {
            let leader = found.leader(group);
            let group = &mut found.groups[leader as usize];
            group.unit = common_divisor(group.unit, unit);
            if let Source::Root(root) = source {
                group.roots.push(root);
            }
        }
        for group in &mut found.groups {
            group.roots.sort_unstable();
            group.roots.dedup();
        }
        self.size_counters();
        self.spread_non_uniformity();
        self.found
    }

    /// An array of buffers has an array of counters.
    fn size_counters(&mut self) {
        for (counter, handle) in std::mem::take(&mut self.counters) {
            let (source, ty) = (self.origin(handle).source, self.body.type_of(self.module, handle));
            for &root in self.found.roots(&source) {
                let Some(buffer) = self.roots.resource(root).filter(|buffer| buffer.ty == ty)
                else {
                    continue;
                };
                let (count, name) = (buffer.count, [&buffer.name[..], b".counter"].concat());
                self.roots.grow(counter, count);
                if let Some(counter) = self.roots.resource_mut(counter) {
                    counter.name = name.into();
                }
            }
        }
    }

    /// A phi or a variable may hand on any of the marked indices.
    fn spread_non_uniformity(&mut self) {
        let (body, marked) = (self.body, &mut self.found.non_uniform);
        if marked.is_empty() {
            return;
        }
        for (inst, data) in body.iter() {
            let mut is_marked = matches!(data.op, Op::Phi { .. } | Op::Load { .. });
            body.for_each_operand(inst, |operand| {
                is_marked |= operand.as_inst().is_some_and(|operand| marked.contains(operand));
            });
            if is_marked {
                marked.insert(inst);
            }
        }
    }
}

fn moved(origin: Origin, step: Step) -> Origin {
    let (Step::Bytes(bytes) | Step::Scaled { stride: bytes, .. }) = step;
    Origin { unit: common_divisor(origin.unit, bytes as i64), ..origin }
}

fn name_at(module: &Module, pointer: Value) -> Option<Name> {
    let variable = module.globals[module.base_global(pointer.as_const()?)?].as_variable()?;
    let ConstKind::Data(text) = &module.constants[variable.initializer?].kind else { return None };
    text.split(|&byte| byte == 0).next().map(Name::copy_from_slice)
}

pub fn unbound_cbuffer() -> Fault {
    Fault::unsupported("a cbuffer must be given one handle, straight from its binding")
}
