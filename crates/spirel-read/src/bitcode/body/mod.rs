//! Function bodies. Each is a job of its own, which only adds to the module's shared tables.

mod calls;
mod control;
mod debug;
mod instructions;
mod records;
mod values;

use std::sync::Arc;

use spirel_ir::*;

use self::records::Shape;
use self::values::Values;
use super::codes::{block, function as code, metadata};
use super::constants::{ConstantReader, Slot};
use super::metadata::{Attachments, Directory, Resolver};
use super::module::Tables;
use super::record::{Operands, Record, entry};
use super::stream::{Container, Entry, Span, Stream};
use super::{Result, require};

/// Few bodies average fewer bits for an instruction than this.
const BITS_PER_INSTRUCTION: usize = 24;

impl jobs::Item for Span {
    fn size(&self) -> usize {
        self.bits() / (2 * BITS_PER_INSTRUCTION)
    }
}

type Instruction = Result<(Op, Type)>;

/// What has to wait until the bodies are read, and the module is no longer shared.
pub struct Leftovers {
    pub attachments: Vec<(Global, Attachments)>,
    pub addressed_blocks: Vec<(Global, Block)>,
}

/// One thread's reader, whose buffers serve one body after another.
pub struct BodyReader<'a> {
    module: &'a Module,
    tables: &'a Tables,
    container: &'a Container<'a>,
    /// By selector.
    shapes: Vec<Shape<'a>>,
    metadata: Resolver<'a>,
    constants: ConstantReader,
    values: Values,
    body: Body,
    /// How many blocks the function says it has.
    block_count: u32,
    /// Whether the next instruction starts a block.
    block_has_ended: bool,
    /// Where the latest instruction starts in the body; it may have become several, or none.
    latest: usize,
    /// How many debug records have followed it. They belong before it.
    debug_records: usize,
    /// What each instruction of the file has become, for the attachments, which count them.
    instructions: Vec<PackedOption<Inst>>,
    locations: Vec<Location>,
    latest_location: Location,
    /// The lists of the instruction being read.
    list: Vec<Value>,
    targets: Vec<Block>,
    record: Record,
    /// What is attached to the functions themselves.
    attachments: Vec<(Global, Attachments)>,
}

impl<'a> BodyReader<'a> {
    pub fn new(container: &'a Container<'a>, metadata: Resolver<'a>, shared: &[Slot]) -> Self {
        Self {
            module: metadata.module,
            tables: metadata.tables,
            container,
            shapes: container
                .selectors(block::FUNCTION)
                .map(|known| known.map_or(Shape::Other, Shape::of))
                .collect(),
            metadata,
            constants: ConstantReader::default(),
            values: Values::new(shared),
            body: Body::new(Global::new(0), 0),
            block_count: 0,
            block_has_ended: true,
            latest: 0,
            debug_records: 0,
            instructions: Vec::new(),
            locations: Vec::new(),
            latest_location: Location::default(),
            list: Vec::new(),
            targets: Vec::new(),
            record: Record::default(),
            attachments: Vec::new(),
        }
    }

    /// Leaves what can only be done after the last body to the module's reader.
    pub fn hand_over(self, metadata: &mut Resolver<'a>, leftovers: &mut Leftovers) {
        metadata.adopt(self.metadata);
        leftovers.attachments.extend(self.attachments);
        leftovers.addressed_blocks.extend(self.constants.addressed_blocks);
    }

    pub fn read(&mut self, function: Global, span: Span) -> Result<Body> {
        let mut record = std::mem::take(&mut self.record);
        self.read_block(function, self.container.open(span), &mut record).map_err(
            |mut error| {
                error.function = Some(self.module.globals[function].name.clone());
                error
            },
        )?;
        self.record = record;
        Ok(std::mem::replace(&mut self.body, Body::new(function, 0)))
    }

    fn read_block(
        &mut self,
        function: Global,
        mut stream: Stream,
        record: &mut Record,
    ) -> Result<()> {
        self.start(function, &mut stream, record)?;
        let mut attached = None;
        while let Entry::Block(span) = self.read_records(&mut stream, record)? {
            let (module, types) = (self.module, &self.tables.types);
            let inner = self.container.open(span);
            let is_early = self.body.block_count() == 0;
            match span.id {
                block::CONSTANTS if is_early => {
                    self.constants.read(module, types, &mut self.values.slots, inner, record)?
                }
                block::METADATA if is_early => {
                    self.metadata.start_function(Directory::read(inner, record)?)?
                }
                block::ATTACHMENTS => attached = Some(inner),
                _ => {}
            }
        }
        self.place_debug_records();
        let is_complete =
            self.block_has_ended && self.body.block_count() == self.block_count as usize;
        require(is_complete, "a function has another number of blocks than it says")?;
        self.values.finish(&mut self.body)?;
        if let Some(stream) = attached {
            self.read_attachments(stream, record)?;
        }
        self.metadata.finish_function(&self.values.slots)?;
        self.body.shrink_to_fit();
        if !self.locations.is_empty() {
            self.locations.shrink_to_fit();
            let provenance = Provenance {
                locations: std::mem::take(&mut self.locations),
                ..Provenance::default()
            };
            self.body.provenance = Some(Arc::new(provenance));
        }
        Ok(())
    }

    fn start(&mut self, function: Global, stream: &mut Stream, record: &mut Record) -> Result<()> {
        let is_count = stream.next_record(record)? == Some(code::BLOCK_COUNT);
        let count = record.operands().optional();
        let limit = stream.remaining_bits().min(u32::MAX as usize) as u64;
        require(
            is_count && (1..limit).contains(&count),
            "a function does not start with its number of blocks",
        )?;
        (self.block_count, self.block_has_ended) = (count as u32, true);
        self.latest_location = Location::default();
        self.instructions.clear();
        self.values.start_function();

        let params = &self.module.signature_of(function).params;
        self.body.function = function;
        self.body
            .reserve(params.len() + stream.remaining_bits() / BITS_PER_INSTRUCTION, count as usize);
        for &ty in params {
            self.values.slots.push(Slot { value: self.body.push(Op::Param, ty).into(), ty });
        }
        self.latest = params.len();
        Ok(())
    }

    /// Adds an instruction of the file, which takes the next number unless it is void.
    #[inline(always)]
    fn push(&mut self, op: Op, ty: Type) {
        let inst = self.body.push(op, ty);
        self.instructions.push(inst.into());
        if ty != Type::VOID {
            self.values.slots.push(Slot { value: inst.into(), ty });
        }
    }

    #[inline(always)]
    fn typed(&mut self, operands: &mut Operands) -> Result<Slot> {
        self.values.take_typed(operands, &self.tables.types)
    }

    #[inline(always)]
    fn ty(&self, operands: &mut Operands) -> Result<Type> {
        self.tables.types.get(operands.number()?)
    }

    #[inline(always)]
    fn add_list(&mut self) -> List<Value> {
        self.body.add_values(self.list.iter().copied())
    }

    #[inline(never)]
    fn read_attachments(&mut self, mut stream: Stream, record: &mut Record) -> Result<()> {
        let mut own = Vec::new();
        loop {
            // Optimized code has such a record, for `!tbaa`, on most loads and stores.
            while let Some(operands) = stream.triple(metadata::ATTACHMENT) {
                self.attach(Operands(&operands), &mut own)?;
            }
            match stream.next_record(record)? {
                Some(metadata::ATTACHMENT) => self.attach(record.operands(), &mut own)?,
                Some(_) => {}
                None => break,
            }
        }
        let attached = &mut self.body.attachments;
        if !attached.is_sorted_by_key(|&(inst, ..)| inst) {
            attached.sort_by_key(|&(inst, ..)| inst);
        }
        if !own.is_empty() {
            self.attachments.push((self.body.function, own));
        }
        Ok(())
    }

    /// Pairs of a kind and a node are the function's `own`, unless an instruction comes first.
    #[inline(always)]
    fn attach(&mut self, mut operands: Operands, own: &mut Attachments) -> Result<()> {
        if operands.0.len().is_multiple_of(2) {
            return self.metadata.attachments(operands, |kind, node| own.push((kind, node)));
        }
        let inst = entry(&self.instructions, operands.number()?, "instruction")?.expand();
        let attached = &mut self.body.attachments;
        self.metadata.attachments(operands, |kind, node| {
            attached.extend(inst.map(|inst| (inst, kind, node)))
        })
    }
}
