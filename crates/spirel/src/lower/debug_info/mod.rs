//! Describes the source program, in OpenCL.DebugInfo.100 or NonSemantic.Shader.DebugInfo.
//!
//! One walk of the metadata fills a [`Catalog`] before any function is lowered; the jobs then only
//! look things up, in `function::debug`. Drivers refuse forward references, so every record follows
//! those that it names, and a cycle goes through a composite that is declared without its members.
//!
//! Metadata is not verified. What cannot be described is left out, and never fails a compile.

mod records;
mod scopes;
mod types;
mod variables;

use foldhash::HashMap;
use spirel_ir::metadata::{DebugNode, DiKind, Key};
use spirel_ir::{Body, EntitySet, Global, Location, Md, Module, Op, Program, SecondaryMap};
use spirel_spv::Id;

pub use self::records::{Field, Writer, path};
use super::emitter::Emitter;
use crate::DebugInfo;
use crate::fault::Result;

/// What a node became, as far as the rules on operands care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    /// A basic type, or a name for the basic type that is given second.
    Basic(Id, Id),
    FunctionType(Id),
    Composite(Id),
    Type(Id),
    Member(Id),
    /// A scope, with its source.
    Scope(Id, Id),
    InlinedAt(Id),
    Variable(Id),
    Expression(Id),
    Nothing,
}

pub struct Catalog {
    pub writer: Writer,
    entries: SecondaryMap<Md, Option<Entry>>,
    /// The subprogram that each function defines.
    subprograms: HashMap<Global, Md>,
    functions: HashMap<Md, Global>,
    /// The first unit and its source, which stand in for any that is missing.
    unit: (Id, Id),
    sources: HashMap<Md, Id>,
    /// Where inlining cannot be described, the outermost call of each chain.
    calls: HashMap<Md, Location>,
    /// The composites that have been declared without their members.
    declarations: HashMap<Md, Id>,
}

/// The walk that fills a catalog.
struct Describer<'d, 'a> {
    out: &'d mut Emitter<'a>,
    module: &'a Module,
    catalog: &'d mut Catalog,
    /// The nodes that have been met. Those without an entry are waiting for their parts.
    met: EntitySet<Md>,
}

impl Catalog {
    /// `None` if the module has no debug information, or only lines are wanted.
    pub fn new(out: &mut Emitter, program: &Program) -> Result<Option<Self>> {
        let (module, form) = (out.module, out.target.options.debug_form());
        let Some((first, _)) = units(module).next().filter(|_| form != DebugInfo::Lines) else {
            return Ok(None);
        };
        let writer = Writer::new(out, form)?;
        let mut catalog = Self {
            writer,
            entries: SecondaryMap::new(),
            subprograms: HashMap::default(),
            functions: HashMap::default(),
            unit: (writer.none, writer.none),
            sources: HashMap::default(),
            calls: HashMap::default(),
            declarations: HashMap::default(),
        };
        catalog.pair_functions(program);

        let mut describer = Describer { out, module, catalog: &mut catalog, met: EntitySet::new() };
        if let Entry::Scope(unit, source) = describer.describe(first)? {
            describer.catalog.unit = (unit, source);
        }
        let subprograms = program
            .bodies
            .iter()
            .filter_map(|body| describer.catalog.subprograms.get(&body.function).copied());
        for root in units(module).map(|(unit, _)| unit).chain(subprograms).collect::<Vec<_>>() {
            if let Entry::Scope(id, _) = describer.describe(root)? {
                describer.out.context.builder.keep(id);
            }
        }
        program.bodies.iter().try_for_each(|body| describer.describe_body(body))?;
        Ok(Some(catalog))
    }

    /// Describes the global variables, once it is known which are in the module.
    pub fn finish(mut self, out: &mut Emitter) -> Result<()> {
        Describer { module: out.module, out, catalog: &mut self, met: EntitySet::new() }
            .describe_globals()
    }

    /// A body's locations know best whose it is: legalization may have given its symbol to a wrapper.
    fn pair_functions(&mut self, Program { module, bodies }: &Program) {
        let located = bodies.iter().filter_map(|body| {
            let location = body.iter().find_map(|(inst, _)| body.location(inst))?;
            Some((body.function, outermost_subprogram(module, location)?))
        });
        let attached = bodies.iter().filter_map(|body| {
            Some((
                body.function,
                module.metadata.attached(&module.globals[body.function].attachments, "dbg")?,
            ))
        });
        for (function, subprogram) in located.chain(attached) {
            if !self.subprograms.contains_key(&function)
                && !self.functions.contains_key(&subprogram)
            {
                self.subprograms.insert(function, subprogram);
                self.functions.insert(subprogram, function);
            }
        }
    }

    /// The record of the function that `function` defines.
    pub fn function(&self, function: Global) -> Option<Id> {
        Some(self.scope(*self.subprograms.get(&function)?)?.0)
    }

    /// A scope and its source.
    pub fn scope(&self, scope: Md) -> Option<(Id, Id)> {
        if let Some(Entry::Scope(id, source)) = self.entries[scope] {
            Some((id, source))
        } else {
            None
        }
    }

    /// The call that stands for an inlined `location`, in a set that cannot describe inlining.
    pub fn call_standing_for(&self, location: Location) -> Option<Location> {
        self.calls.get(&location.inlined_at).copied()
    }

    pub fn inlined_at(&self, location: Md) -> Option<Id> {
        if let Some(Entry::InlinedAt(id)) = self.entries[location] { Some(id) } else { None }
    }

    pub fn variable(&self, variable: Md) -> Option<Id> {
        if let Some(Entry::Variable(id)) = self.entries[variable] { Some(id) } else { None }
    }

    pub fn expression(&self, expression: Md) -> Option<Id> {
        if let Some(Entry::Expression(id)) = self.entries[expression] { Some(id) } else { None }
    }
}

fn units(module: &Module) -> impl Iterator<Item = (Md, DebugNode<'_>)> {
    let listed = module.metadata.named("llvm.dbg.cu").unwrap_or_default().iter();
    listed.filter_map(|&unit| {
        Some((unit, module.metadata.debug(unit).filter(|node| node.kind == DiKind::CompileUnit)?))
    })
}

fn outermost_subprogram(module: &Module, location: Location) -> Option<Md> {
    let metadata = &module.metadata;
    // Metadata can have cycles, but no chain is longer than there are nodes.
    let chain = |start: Md, key| {
        std::iter::successors(Some(start), move |&md| Some(metadata.debug(md)?.node(key)))
            .take(metadata.count())
    };
    let call =
        chain(location.inlined_at, Key::InlinedAt).filter_map(|md| metadata.debug(md)).last();
    let is_subprogram =
        |&md: &Md| metadata.debug(md).is_some_and(|node| node.kind == DiKind::Subprogram);
    chain(call.map_or(location.scope, |call| call.node(Key::Scope)), Key::Scope).find(is_subprogram)
}

impl Describer<'_, '_> {
    fn describe_body(&mut self, body: &Body) -> Result<()> {
        for (inst, data) in body.iter() {
            if let Some(location) = body.location(inst) {
                self.describe(location.scope)?;
                self.describe(location.inlined_at)?;
            }
            if let Op::Debug { variable, expression, .. } = data.op {
                self.describe(variable)?;
                self.describe(expression)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn describe(&mut self, root: Md) -> Result<Entry> {
        self.catalog.entries[root].map_or_else(|| self.describe_new(root), Ok)
    }

    /// Writes the parts of `root` depth first, without recursion, and then `root`.
    fn describe_new(&mut self, root: Md) -> Result<Entry> {
        let mut pending = vec![(root, false)];
        while let Some((md, has_parts)) = pending.pop() {
            let node = self.module.metadata.debug(md);
            if has_parts {
                self.catalog.entries[md] = Some(match node {
                    Some(node) => self.write(md, node)?,
                    None => self.write_expression(md)?,
                });
            } else if self.catalog.entries[md].is_none() && self.met.insert(md) {
                pending.push((md, true));
                node.into_iter()
                    .for_each(|node| self.for_each_part(node, |part| pending.push((part, false))));
            }
        }
        Ok(self.catalog.entries[root].unwrap_or(Entry::Nothing))
    }

    fn for_each_part(&self, node: DebugNode, mut visit: impl FnMut(Md)) {
        let keys: &[Key] = match node.kind {
            DiKind::Subprogram => &[Key::Type, Key::Unit],
            DiKind::LocalVariable | DiKind::GlobalVariable => &[Key::Type],
            DiKind::Location => &[Key::InlinedAt],
            _ => &[Key::BaseType],
        };
        keys.iter().for_each(|&key| visit(node.node(key)));
        node.list(Key::Types).iter().for_each(|&ty| visit(ty));
        let kind_of = |md| self.module.metadata.debug(md).map(|part| part.kind);
        // Methods are left to their definitions, and a composite is a parent by its declaration.
        node.list(Key::Elements)
            .iter()
            .filter(|&&part| kind_of(part) == Some(DiKind::DerivedType))
            .for_each(|&part| visit(part));
        if kind_of(node.node(Key::Scope)) != Some(DiKind::CompositeType) {
            visit(node.node(Key::Scope));
        }
    }

    fn write(&mut self, md: Md, node: DebugNode) -> Result<Entry> {
        match node.kind {
            DiKind::CompileUnit => self.write_unit(node),
            DiKind::Subprogram => self.write_function(md, node),
            DiKind::LexicalBlock | DiKind::Namespace | DiKind::Module => self.write_block(node),
            DiKind::LexicalBlockFile => Ok(Entry::Scope(self.parent(node, 0)?, self.source(node)?)),
            DiKind::Location => self.write_inlined_at(md, node),
            DiKind::LocalVariable => self.write_local(node),
            DiKind::BasicType | DiKind::FixedPointType => self.write_basic(node),
            DiKind::DerivedType | DiKind::SubrangeType => self.write_derived(node, 0),
            DiKind::CompositeType => self.write_composite(node),
            DiKind::SubroutineType => {
                self.write_function_type(node.list(Key::Types), 0).map(Entry::FunctionType)
            }
            _ => Ok(Entry::Nothing),
        }
    }
}
