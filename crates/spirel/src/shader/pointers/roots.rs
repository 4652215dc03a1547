//! What references lead to: the variables and resources of a module, each with a number.

use foldhash::HashMap;
use spirel_ir::*;

use super::bindings::Binding;
use crate::builtins::spv::{self, SpvIntrinsic};
use crate::fault::{Fault, Result};
use crate::shader::layout::{declared_members, declared_size, target_parts};
use crate::target::space;

/// Counts from 1, which leaves 0 for a null pointer.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Root(u32);

impl Root {
    pub fn number(self) -> u32 {
        self.0
    }
}

pub enum RootData {
    /// An `alloca`.
    Slot {
        ty: Type,
    },
    /// A variable of the caller's.
    Parameter {
        function: Global,
        index: usize,
        ty: Type,
    },
    Variable(Global),
    Resource(Resource),
    /// The variable that stands for a member of a cbuffer, whose handle is kept in `holder`.
    Member {
        holder: Global,
        start: u64,
    },
}

pub struct Resource {
    pub binding: Binding,
    /// The type of its handle.
    pub ty: Type,
    /// Anything but 1 makes it an array, and 0 one without a bound.
    pub count: u32,
    pub name: Name,
    /// How many bytes of a texel the source sees, if it says.
    pub texel_size: Option<u64>,
}

/// The parameters of a `spirv.VulkanBuffer`.
#[derive(Clone, Copy)]
pub struct Buffer {
    pub contents: Type,
    pub space: u32,
    pub is_writable: bool,
}

impl Buffer {
    pub fn of(module: &Module, handle: Type) -> Option<Self> {
        use spirel_spv::StorageClass;
        let parts = target_parts(module, handle, "spirv.VulkanBuffer")?;
        let (&[contents], &[class, writable]) = (&parts.types[..], &parts.integers[..]) else {
            return None;
        };
        let (space, is_writable) = match StorageClass(class) {
            StorageClass::Uniform => (space::UNIFORM, false),
            StorageClass::StorageBuffer => (space::STORAGE_BUFFER, writable != 0),
            _ => return None,
        };
        Some(Self { contents, space, is_writable })
    }

    /// What `resource.getpointer` adds for `index`.
    pub fn step(self, module: &Module, index: Value) -> Result<Step> {
        if let TypeKind::Array { element, .. } = module.types[self.contents].kind {
            return Ok(Step::Scaled { index, stride: declared_size(module, element) });
        }
        let start =
            module.as_bits(index).and_then(|index| match declared_members(module, self.contents) {
                Some(members) => members.get(index as usize).map(|&(start, _)| start),
                None => (index == 0).then_some(0),
            });
        start.map(Step::Bytes).ok_or_else(|| Fault::invalid("the buffer has no such member"))
    }
}

/// The `llvm.spv.*` intrinsic that each declaration is.
pub struct Callees(SecondaryMap<Global, Option<SpvIntrinsic>>);

impl Callees {
    pub fn new(module: &Module) -> Self {
        let mut callees = SecondaryMap::new();
        for (global, data) in module.globals.iter().filter(|(_, data)| data.as_function().is_some())
        {
            callees[global] = SpvIntrinsic::recognize(&data.name);
        }
        Self(callees)
    }

    pub fn get(&self, module: &Module, callee: Value) -> Option<SpvIntrinsic> {
        self.0[module.as_global(callee)?]
    }

    /// The intrinsic on resources that `inst` calls, with its arguments.
    #[inline]
    pub fn resource_call<'b>(
        &self,
        module: &Module,
        body: &'b Body,
        inst: Inst,
    ) -> Option<(spv::Resource, &'b [Value])> {
        let Op::Call { callee, args, .. } = body[inst].op else { return None };
        let SpvIntrinsic::Resource(resource) = self.get(module, callee)? else { return None };
        Some((resource, &body[args]))
    }
}

pub struct Roots {
    pub callees: Callees,
    all: Vec<RootData>,
    globals: SecondaryMap<Global, Option<Root>>,
    resources: HashMap<(Binding, Type), Root>,
    /// The variables that keep the handles of cbuffers, each with what is stored in it.
    pub cbuffers: HashMap<Global, Option<Root>>,
}

impl std::ops::Index<Root> for Roots {
    type Output = RootData;

    fn index(&self, root: Root) -> &RootData {
        &self.all[root.0 as usize - 1]
    }
}

impl Roots {
    pub fn new(module: &Module) -> Self {
        let mut roots = Self {
            callees: Callees::new(module),
            all: Vec::new(),
            globals: SecondaryMap::new(),
            resources: HashMap::default(),
            cbuffers: HashMap::default(),
        };
        for &node in module.metadata.named("hlsl.cbs").unwrap_or_default() {
            roots.add_cbuffer(module, module.metadata.operands(node));
        }
        roots
    }

    /// `operands` are the variable of the handle, and then that of each member, or null.
    fn add_cbuffer(&mut self, module: &Module, operands: &[Md]) -> Option<()> {
        let global = |node: Md| module.base_global(module.metadata.constant(node)?);
        let holder = global(*operands.first()?)?;
        let members =
            declared_members(module, Buffer::of(module, module.globals[holder].ty)?.contents)?;
        self.cbuffers.insert(holder, None);
        for (&node, (start, _)) in operands[1..].iter().zip(members) {
            if let Some(member) = global(node) {
                self.globals[member] = Some(self.add(RootData::Member { holder, start }));
            }
        }
        Some(())
    }

    pub fn add(&mut self, data: RootData) -> Root {
        self.all.push(data);
        Root(self.all.len() as u32)
    }

    pub fn iter(&self) -> impl Iterator<Item = Root> + use<> {
        (1..=self.all.len() as u32).map(Root)
    }

    pub fn add_global(&mut self, global: Global) -> Root {
        let root = self.globals[global].unwrap_or_else(|| self.add(RootData::Variable(global)));
        *self.globals[global].insert(root)
    }

    pub fn of_global(&self, global: Global) -> Option<Root> {
        self.globals[global]
    }

    /// Calls that agree on the binding and the type name the same resource.
    pub fn add_resource(&mut self, resource: Resource) -> Root {
        let key = (resource.binding, resource.ty);
        let Some(&root) = self.resources.get(&key) else {
            let root = self.add(RootData::Resource(resource));
            self.resources.insert(key, root);
            return root;
        };
        self.grow(root, resource.count);
        root
    }

    /// Makes sure that a resource is an array of at least `count`.
    pub fn grow(&mut self, root: Root, count: u32) {
        if let Some(resource) = self.resource_mut(root) {
            resource.count =
                if resource.count.min(count) == 0 { 0 } else { resource.count.max(count) };
        }
    }

    pub fn resource(&self, root: Root) -> Option<&Resource> {
        match &self[root] {
            RootData::Resource(resource) => Some(resource),
            _ => None,
        }
    }

    pub fn resource_mut(&mut self, root: Root) -> Option<&mut Resource> {
        match &mut self.all[root.0 as usize - 1] {
            RootData::Resource(resource) => Some(resource),
            _ => None,
        }
    }

    pub fn resources(&self) -> impl Iterator<Item = &Resource> {
        self.iter().filter_map(|root| self.resource(root))
    }

    /// The address space that a root really is in. Images and samplers are constant.
    pub fn space(&self, module: &Module, root: Root) -> u32 {
        match self[root] {
            RootData::Slot { .. } | RootData::Parameter { .. } => space::PRIVATE,
            RootData::Variable(global) => match module.globals[global].address_space {
                space::PRIVATE | space::CONSTANT => space::STATIC,
                own => own,
            },
            RootData::Resource(Resource { ty, .. }) => {
                Buffer::of(module, ty).map_or(space::CONSTANT, |buffer| buffer.space)
            }
            RootData::Member { .. } => space::UNIFORM,
        }
    }

    pub fn is_writable(&self, module: &Module, root: Root) -> bool {
        match self.resource(root) {
            Some(resource) => {
                Buffer::of(module, resource.ty).is_none_or(|buffer| buffer.is_writable)
            }
            None => !matches!(
                self.space(module, root),
                space::INPUT | space::UNIFORM | space::PUSH_CONSTANT
            ),
        }
    }

    pub fn is_parameter(&self, root: Root) -> bool {
        matches!(self[root], RootData::Parameter { .. })
    }

    /// The declared type of anything but a resource.
    pub fn variable_type(&self, module: &Module, root: Root) -> Option<Type> {
        let ty = match self[root] {
            RootData::Slot { ty } | RootData::Parameter { ty, .. } => ty,
            RootData::Variable(global) => module.globals[global].ty,
            _ => return None,
        };
        let wrapped =
            target_parts(module, ty, "spirv.PushConstant").and_then(|parts| parts.types.first());
        Some(wrapped.copied().unwrap_or(ty))
    }
}
