//! The module's block: everything that the function bodies share, and then the bodies.

use spirel_ir::*;

use super::attributes::AttributeTable;
use super::body::{BodyReader, Leftovers};
use super::codes::{block, metadata, module as code};
use super::constants::{ConstantReader, Slot};
use super::globals::Reference;
use super::metadata::{Directory, Resolver};
use super::record::{Operands, Record};
use super::stream::{Container, Entry, Span, Stream};
use super::types::TypeTable;
use super::{Allowance, Result, error, past_limit, require, unknown};
use crate::upgrade::Callee;
use crate::{Detail, Options};

/// What the numbers in a file stand for in the module.
#[derive(Default)]
pub struct Tables {
    pub types: TypeTable,
    pub attributes: AttributeTable,
    /// One for each global.
    pub callees: Vec<Callee>,
    pub sync_scopes: Vec<SyncScope>,
    /// `None` for a kind of attachment that is left out.
    pub kinds: Vec<Option<MdKind>>,
}

pub struct ModuleReader {
    pub module: Module,
    pub tables: Tables,
    pub allowance: Allowance,
    /// The string table, which the names of globals are slices of.
    pub names: Name,
    /// The globals and then the constants, which every body sees.
    pub slots: Vec<Slot>,
    pub sections: Vec<Box<[u8]>>,
    pub collectors: Vec<Box<[u8]>>,
    pub references: Vec<(Global, Reference, u64)>,
    /// The functions that have bodies, in the order of those.
    pub defined: Vec<Global>,
    bodies: Vec<Span>,
    metadata: Option<Span>,
    constants: ConstantReader,
    detail: Detail,
}

pub fn read(
    mut container: Container,
    span: Span,
    names: Name,
    allowance: Allowance,
    options: &Options,
) -> Result<Program> {
    let mut reader = ModuleReader {
        module: Module::default(),
        tables: Tables::default(),
        allowance,
        names,
        slots: Vec::new(),
        sections: Vec::new(),
        collectors: Vec::new(),
        references: Vec::new(),
        defined: Vec::new(),
        bodies: Vec::new(),
        metadata: None,
        constants: ConstantReader::default(),
        detail: options.detail,
    };
    let mut stream = container.open_outermost(span);
    let mut record = Record::default();
    loop {
        match stream.next(&mut record)? {
            Entry::Record(code) => reader.read_record(code, record.operands())?,
            Entry::Block(span) if span.id == block::INFO => {
                container.read_shared(span, &mut record)?
            }
            Entry::Block(span) => reader.read_block(&container, span, &mut record)?,
            Entry::End => break,
        }
    }
    reader.resolve_references()?;
    reader.module.types.settle();
    let bodies = reader.read_bodies_and_metadata(&container, &mut record, &options.threads)?;
    Ok(Program { module: reader.module, bodies })
}

impl ModuleReader {
    fn read_record(&mut self, code: u32, mut operands: Operands) -> Result<()> {
        /// Operands count back from their instruction, and names are in a string table.
        const VERSION: u64 = 2;
        match code {
            code::VERSION => match operands.number()? {
                VERSION => {}
                version => return Err(unknown("module version", version)),
            },
            code::TRIPLE => self.module.triple = operands.text(),
            code::SOURCE_FILENAME => self.module.source_filename = operands.text(),
            code::DATA_LAYOUT => {
                let text: Vec<u8> = operands.text();
                let text = String::from_utf8_lossy(&text);
                let layout = DataLayout::parse(&text);
                let layout = layout
                    .map_err(|part| error(format!("the data layout cannot have `{part}`")))?;
                self.allowance.spend(self.tables.types.len())?;
                self.module.set_layout(layout);
            }
            code::ASSEMBLY => self.module.assembly.extend(operands.bytes()),
            code::SECTION => self.sections.push(operands.text()),
            code::COLLECTOR => self.collectors.push(operands.text()),
            code::COMDAT => self.read_comdat(operands)?,
            code::VARIABLE | code::FUNCTION | code::ALIAS | code::IFUNC => {
                self.read_global(code, operands)?
            }
            _ => {}
        }
        Ok(())
    }

    fn read_block(&mut self, container: &Container, span: Span, record: &mut Record) -> Result<()> {
        let Self { module, tables, .. } = self;
        let mut stream = container.open(span);
        match span.id {
            block::TYPES => tables.types.read(module, &mut self.allowance, stream, record)?,
            block::ATTRIBUTE_GROUPS | block::ATTRIBUTE_LISTS => {
                tables.attributes.read(
                    module,
                    &tables.types,
                    &mut self.allowance,
                    stream,
                    record,
                )?;
            }
            block::CONSTANTS => {
                self.constants.read(module, &tables.types, &mut self.slots, stream, record)?
            }
            block::METADATA_KINDS => self.read_kinds(stream, record)?,
            block::BUNDLE_TAGS => {
                while stream.next_record(record)?.is_some() {
                    module.bundle_tags.push(record.operands().text());
                }
            }
            block::SYNC_SCOPES => {
                while stream.next_record(record)?.is_some() {
                    tables.sync_scopes.push(add_sync_scope(module, record.operands().text())?);
                }
            }
            block::METADATA => {
                require(self.metadata.replace(span).is_none(), "there are two blocks of metadata")?
            }
            block::FUNCTION => self.bodies.push(span),
            _ => {}
        }
        Ok(())
    }

    fn read_kinds(&mut self, mut stream: Stream, record: &mut Record) -> Result<()> {
        let (known, names) = (&mut self.tables.kinds, &mut self.module.metadata.kinds);
        while let Some(code) = stream.next_record(record)? {
            let mut operands = record.operands();
            if code == metadata::KIND {
                let place = self.allowance.place(known, operands.number()?)?;
                let name: Name = operands.text();
                require(!name.is_empty(), "a kind of metadata has no name")?;
                if self.detail.keeps_kind(&name) {
                    *place = Some(MdKind::new(names.len()));
                    names.push(name);
                }
            }
        }
        Ok(())
    }

    fn read_bodies_and_metadata(
        &mut self,
        container: &Container,
        record: &mut Record,
        threads: &Threads,
    ) -> Result<Vec<Body>> {
        require(
            self.defined.len() == self.bodies.len(),
            "the functions and the bodies differ in number",
        )?;
        let directory =
            self.metadata.map(|span| Directory::read(container.open(span), record)).transpose()?;
        let new_resolver =
            || Resolver::new(&self.module, &self.tables, directory.as_ref(), self.detail);
        let (bodies, readers) = jobs::try_run(
            &self.bodies,
            threads,
            || BodyReader::new(container, new_resolver(), &self.slots),
            |reader, position, &span| reader.read(self.defined[position], span),
        )?;

        let mut resolver = new_resolver();
        let addressed_blocks = std::mem::take(&mut self.constants.addressed_blocks);
        let mut leftovers = Leftovers { addressed_blocks, attachments: Vec::new() };
        for reader in readers {
            reader.hand_over(&mut resolver, &mut leftovers);
        }
        self.module.metadata.named =
            resolver.finish_module(&self.slots, &mut leftovers.attachments)?;
        for (global, attachments) in leftovers.attachments {
            self.module.globals[global].attachments = attachments;
        }
        for (function, block) in leftovers.addressed_blocks {
            let position = self.defined.binary_search(&function);
            let exists =
                position.is_ok_and(|position| block.index() < bodies[position].block_count());
            require(exists, "a blockaddress names no block")?;
        }
        Ok(bodies)
    }
}

fn add_sync_scope(module: &mut Module, name: Name) -> Result<SyncScope> {
    if name.is_empty() {
        return Ok(SyncScope::SYSTEM);
    }
    let index = u8::try_from(module.sync_scopes.len());
    module.sync_scopes.push(name);
    index.map(SyncScope).map_err(|_| past_limit("there are more than 256 sync scopes".into()))
}
