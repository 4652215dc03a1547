//! The variables that roots become, with their declared types or as arrays of words.

use foldhash::HashMap;
use spirel_ir::*;
use spirel_spv::Decoration;

use super::bindings::Bindings;
use super::encoding::{Encodings, Holds};
use super::initializers::as_words;
use super::origins::unbound_cbuffer;
use super::parameters;
use super::roots::{Buffer, Root, RootData, Roots};
use crate::fault::{Fault, Result};
use crate::shader::layout::{self, Layouts, declared_size, is_unbounded};
use crate::target::space;

/// The words of a uniform buffer are in rows of this many bytes, as its standard layout wants.
const ROW: u32 = 16;
/// The most that any device lets a uniform buffer have without its size being stated.
const MAX_UNIFORM_SIZE: u64 = 1 << 16;

/// One way to see the memory of a root.
#[derive(Clone, Copy)]
pub struct View {
    /// `None` for a stack slot or a parameter.
    pub global: Option<Global>,
    /// The type of the variable.
    pub ty: Type,
    pub space: u32,
    /// Whether the variable is an array of resources.
    pub is_array: bool,
    /// Whether the contents are the member of a block.
    pub is_block: bool,
    pub contents: Type,
    /// The type of each word, if that is all that the contents are.
    pub word: Option<Type>,
}

pub struct Storage<'a> {
    pub roots: &'a Roots,
    /// `!spirv.Decorations`
    pub decorations_kind: MdKind,
    /// The list of decorations that has only NonUniform.
    pub non_uniform: Md,
    bindings: Bindings,
    layouts: Layouts,
    /// `None` where the declared type cannot serve.
    views: HashMap<(Root, Option<Type>), Option<View>>,
    /// The variables that are arrays of words, and those that will be in the next round.
    words: HashMap<Root, Type>,
    wanted_words: Vec<(Root, Type)>,
    descriptors: Vec<(Root, Global)>,
    declarations: HashMap<(&'static str, Type), Global>,
}

fn decorations(module: &Module, list: &[(Decoration, Option<u32>)]) -> Md {
    let tuple = |operands| module.metadata.add(Node::Tuple { distinct: false, operands });
    let number =
        |word: u32| module.metadata.add(Node::Const(module.const_bits(Type::I32, word.into())));
    let node = |&(kind, operand): &(Decoration, _)| {
        tuple(std::iter::once(kind.0).chain(operand).map(number).collect())
    };
    tuple(list.iter().map(node).collect())
}

impl<'a> Storage<'a> {
    pub fn new(module: &mut Module, roots: &'a Roots, bindings: Bindings) -> Self {
        const KIND: &str = "spirv.Decorations";
        let kind = module.metadata.kind(KIND).unwrap_or_else(|| {
            module.metadata.kinds.push(KIND.into());
            MdKind::new(module.metadata.kinds.len() - 1)
        });
        Self {
            roots,
            decorations_kind: kind,
            non_uniform: decorations(module, &[(Decoration::NonUniform, None)]),
            bindings,
            layouts: Layouts::default(),
            views: HashMap::default(),
            words: HashMap::default(),
            wanted_words: Vec::new(),
            descriptors: Vec::new(),
            declarations: HashMap::default(),
        }
    }

    /// The resource that a member of a cbuffer lies in, or else `root` itself.
    fn owner(&self, root: Root) -> Result<Root> {
        match self.roots[root] {
            RootData::Member { holder, .. } => {
                self.roots.cbuffers[&holder].ok_or_else(unbound_cbuffer)
            }
            _ => Ok(root),
        }
    }

    /// The view to try first. A variable has no other.
    pub fn view(&mut self, module: &Module, encodings: &Encodings, root: Root) -> Result<View> {
        let Some(ty) = self.roots.variable_type(module, root) else {
            let owner = self.owner(root)?;
            return match self.descriptor(module, owner, None)? {
                Some(view) => Ok(view),
                None => self.word_view(module, root, Type::I32),
            };
        };
        let word = self.words.get(&root).copied();
        if let Some(&Some(view)) = self.views.get(&(root, word)) {
            return Ok(view);
        }
        let view = self.variable(module, encodings, root, ty, word)?;
        self.views.insert((root, word), Some(view));
        Ok(view)
    }

    /// A buffer as an array of `word`. A uniform buffer has only words of 32 bits.
    pub fn word_view(&mut self, module: &Module, root: Root, word: Type) -> Result<View> {
        let is_uniform = self.roots.space(module, root) == space::UNIFORM;
        let word = if is_uniform { Type::I32 } else { word };
        self.descriptor(module, self.owner(root)?, Some(word))?
            .ok_or_else(|| Fault::invalid("this resource has no memory to point to"))
    }

    fn descriptor(
        &mut self,
        module: &Module,
        root: Root,
        word: Option<Type>,
    ) -> Result<Option<View>> {
        let Some(resource) = self.roots.resource(root) else { return Err(unbound_cbuffer()) };
        if let Some(&view) = self.views.get(&(root, word)) {
            return Ok(view);
        }
        let buffer = Buffer::of(module, resource.ty);
        let contents = match (buffer, word) {
            (None, None) => Some(resource.ty),
            (None, Some(_)) => None,
            (Some(buffer), _) => self.buffer_contents(module, buffer, word),
        };
        let view = contents.map(|contents| {
            let one = buffer
                .map_or(contents, |buffer| layout::block(module, contents, buffer.is_writable));
            let is_array = resource.count != 1;
            let ty = if is_array { module.types.array(one, resource.count.into()) } else { one };
            let space = self.roots.space(module, root);
            let data = GlobalData::new(
                resource.name.clone(),
                ty,
                GlobalKind::Variable(Variable::default()),
            );
            let global = module.globals.push(GlobalData { address_space: space, ..data });
            self.descriptors.push((root, global));
            View {
                global: Some(global),
                ty,
                space,
                is_array,
                is_block: buffer.is_some(),
                contents,
                word,
            }
        });
        self.views.insert((root, word), view);
        Ok(view)
    }

    fn buffer_contents(
        &mut self,
        module: &Module,
        buffer: Buffer,
        word: Option<Type>,
    ) -> Option<Type> {
        let is_uniform = buffer.space == space::UNIFORM;
        match (word, &module.types[buffer.contents].kind) {
            (Some(word), _) if is_uniform => {
                let size = match declared_size(module, buffer.contents) {
                    size @ 1.. if !is_unbounded(module, buffer.contents) => size,
                    _ => MAX_UNIFORM_SIZE,
                };
                let rows = size.div_ceil(ROW.into()).try_into().ok()?;
                Some(layout::array(module, module.types.vector(word, 4), rows, ROW))
            }
            (Some(word), _) => Some(layout::array(module, word, 0, module.size_of(word) as u32)),
            // These bytes say nothing of what they hold.
            (None, TypeKind::Array { element: Type::I8, .. }) => None,
            (None, TypeKind::Array { length: 0, .. }) if is_uniform => None,
            (None, _) => self.layouts.contents(module, buffer.contents),
        }
    }

    fn variable(
        &mut self,
        module: &Module,
        encodings: &Encodings,
        root: Root,
        declared: Type,
        word: Option<Type>,
    ) -> Result<View> {
        let space = self.roots.space(module, root);
        let is_block = space == space::PUSH_CONSTANT;
        let own = match space {
            space::PUSH_CONSTANT => self.layouts.contents(module, declared),
            space::PRIVATE | space::STATIC | space::LOCAL | space::INPUT | space::OUTPUT => {
                (encodings.holds(declared) == Holds::Nothing).then_some(declared)
            }
            _ => {
                let message = format!("a shader has no variables in addrspace({space})");
                return Err(Fault::unsupported(message).help(
                    "reach a buffer through its handle, and list a cbuffer's members in `!hlsl.cbs`",
                ));
            }
        };
        let word = word.or(own.is_none().then_some(Type::I32));
        let contents = match word {
            None => own.unwrap_or(declared),
            Some(_) if is_stage(space) => return Err(stage_misfit()),
            Some(word) => {
                let size = module.size_of(word);
                let count = u32::try_from(declared_size(module, declared).div_ceil(size).max(1))
                    .map_err(|_| Fault::limit("the variable is too large for a shader"))?;
                match is_block {
                    true => layout::array(module, word, count, size as u32),
                    false => module.types.array(word, count.into()),
                }
            }
        };
        let ty = if is_block { layout::block(module, contents, false) } else { contents };
        let mut view = View { global: None, ty, space, is_array: false, is_block, contents, word };
        if let RootData::Variable(global) = self.roots[root] {
            let retyped = retype(module, global, view);
            view.global = Some(retyped.map_err(|fault| fault.in_global(global))?);
        }
        Ok(view)
    }

    /// Asks for a variable to be an array of `word` from the next round on.
    pub fn want_words(&mut self, root: Root, view: View, word: Type) -> Result<()> {
        if is_stage(view.space) {
            return Err(stage_misfit());
        } else if view.word.is_some_and(|own| own == Type::I64 || word != Type::I64) {
            return Err(Fault::unsupported(
                "Vulkan cannot access this variable at all of these types",
            )
            .help("give atomics of each type, and opaque values, a variable of their own"));
        }
        self.wanted_words.push((root, word));
        Ok(())
    }

    /// Returns whether any variable changes. With `all`, each one that can does.
    pub fn switch_to_words(&mut self, module: &Module, all: bool) -> bool {
        let has_changes = !self.wanted_words.is_empty();
        if all && has_changes {
            let can_change = |&root: &Root| {
                self.roots.variable_type(module, root).is_some()
                    && !is_stage(self.roots.space(module, root))
            };
            self.wanted_words
                .extend(self.roots.iter().filter(can_change).map(|root| (root, Type::I32)));
        }
        for (root, word) in self.wanted_words.drain(..) {
            let own = self.words.entry(root).or_insert(word);
            if word == Type::I64 {
                *own = word;
            }
        }
        has_changes
    }

    /// The declaration of an intrinsic with this function type.
    pub fn declare(&mut self, module: &Module, name: &'static str, signature: Type) -> Global {
        let count = self.declarations.len();
        *self.declarations.entry((name, signature)).or_insert_with(|| {
            let kind = GlobalKind::Function(Function::default());
            module.globals.push(GlobalData::new(format!("{name}.{count}").into(), signature, kind))
        })
    }

    pub fn finish(self, module: &mut Module) {
        self.bind_descriptors(module);
        let pointee = |root| {
            let RootData::Parameter { function, index, .. } = self.roots[root] else { return None };
            Some((function, (index, self.views[&(root, self.words.get(&root).copied())]?.ty)))
        };
        let pointees: Vec<_> = self.roots.iter().filter_map(pointee).collect();
        for own in pointees.chunk_by(|first, second| first.0 == second.0) {
            parameters::declare(module, own[0].0, own.iter().map(|&(_, pointee)| pointee));
        }
    }

    fn bind_descriptors(&self, module: &mut Module) {
        let resources = || {
            self.descriptors
                .iter()
                .filter_map(|&(root, global)| Some((self.roots.resource(root)?, global)))
        };
        let mut counts = HashMap::<_, u32>::default();
        resources().for_each(|(resource, _)| *counts.entry(resource.binding).or_default() += 1);
        for (resource, global) in resources() {
            let list = [
                (Decoration::DescriptorSet, Some(resource.binding.set)),
                (Decoration::Binding, Some(self.bindings.number(resource.binding))),
                (Decoration::Aliased, None),
            ];
            let is_aliased = counts[&resource.binding] > 1
                && module.globals[global].address_space == space::STORAGE_BUFFER;
            let list = decorations(module, &list[..2 + usize::from(is_aliased)]);
            module.globals[global].attachments.push((self.decorations_kind, list));
        }
    }
}

fn is_stage(space: u32) -> bool {
    matches!(space, space::INPUT | space::OUTPUT)
}

fn stage_misfit() -> Fault {
    Fault::unsupported("an input or output of a stage can be accessed only by its members")
}

/// A variable like `global` that has the type and the space of `view`.
fn retype(module: &Module, global: Global, view: View) -> Result<Global> {
    let data = &module.globals[global];
    if (data.ty, data.address_space) == (view.ty, view.space) {
        return Ok(global);
    }
    let mut variable = data.as_variable().cloned().unwrap_or_default();
    variable.initializer = match (variable.initializer, view.word) {
        _ if view.is_block => None,
        (Some(whole), Some(word)) => Some(as_words(module, whole, view.ty, word)?),
        (initializer, _) => initializer,
    };
    let kind = GlobalKind::Variable(variable);
    Ok(module.globals.push(GlobalData {
        ty: view.ty,
        address_space: view.space,
        kind,
        ..data.clone()
    }))
}
