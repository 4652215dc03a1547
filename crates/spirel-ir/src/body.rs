//! The body of one function: a flat run of instructions, cut into blocks.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::instruction::Visitor;
use crate::list::Pool;
use crate::*;

/// A place in the source program, from `!dbg`. The default, with no scope, is nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Location {
    pub line: u32,
    pub column: u32,
    pub scope: Md,
    pub inlined_at: Md,
}

/// Where each instruction stood as it was read. Either table may be short or empty.
#[derive(Debug, Default)]
pub struct Provenance {
    pub locations: Vec<Location>,
    /// Byte offsets in a text input.
    pub offsets: Vec<u32>,
    /// The functions inlined here, in order. Each has the origins from this one on.
    pub inlined: Vec<(Inst, Global)>,
}

#[derive(Clone, Debug)]
pub struct Body {
    pub function: Global,
    insts: Vec<InstData>,
    block_starts: Vec<u32>,
    values: Pool<Value>,
    blocks: Pool<Block>,
    paths: Pool<u32>,
    sites: Vec<CallSite>,
    /// Metadata other than `!dbg`, in the order of the instructions.
    pub attachments: Vec<(Inst, MdKind, Md)>,
    /// For each instruction, the one that was read and that it derives from; empty until a rewrite.
    pub(crate) origins: Vec<Inst>,
    pub provenance: Option<Arc<Provenance>>,
}

impl Body {
    /// A body without even parameters: the caller pushes them first.
    pub fn new(function: Global, expected_insts: usize) -> Self {
        Self {
            function,
            insts: Vec::with_capacity(expected_insts),
            block_starts: Vec::new(),
            values: Pool::default(),
            blocks: Pool::default(),
            paths: Pool::default(),
            sites: Vec::new(),
            attachments: Vec::new(),
            origins: Vec::new(),
            provenance: None,
        }
    }

    /// Makes room for that many more instructions and blocks, and for the lists they usually have.
    pub fn reserve(&mut self, insts: usize, blocks: usize) {
        self.insts.reserve_exact(insts);
        self.block_starts.reserve_exact(blocks);
        self.values.reserve(insts);
    }

    /// Makes room for a rewrite of `source`, which may be a little larger.
    pub(crate) fn reserve_for(&mut self, source: &Body) {
        let more = |count: usize| count + count / 4;
        self.insts.reserve_exact(more(source.insts.len()));
        self.origins.reserve_exact(more(source.insts.len()));
        self.block_starts.reserve_exact(more(source.block_starts.len()));
        self.values.reserve(more(source.values.len()));
        self.blocks.reserve(more(source.blocks.len()));
        self.sites.reserve_exact(source.sites.len());
    }

    /// Gives back the room that [`Self::reserve`] made in vain, for the next body to use.
    pub fn shrink_to_fit(&mut self) {
        self.insts.shrink_to_fit();
        self.values.shrink_to_fit();
    }

    /// Opens the next block, which takes the instructions pushed from now on.
    #[inline]
    pub fn start_block(&mut self) -> Block {
        self.block_starts.push(self.insts.len() as u32);
        Block::new(self.block_starts.len() - 1)
    }

    #[inline]
    pub fn push(&mut self, op: Op, ty: Type) -> Inst {
        self.insts.push(InstData { op, ty });
        Inst::new(self.insts.len() - 1)
    }

    #[inline]
    pub fn add_values(&mut self, values: impl IntoIterator<Item = Value>) -> List<Value> {
        self.values.add(values)
    }

    /// Like [`Self::add_values`], for values that come one at a time.
    #[inline]
    pub fn start_values(&mut self) -> OpenList<'_, Value> {
        self.values.start()
    }

    #[inline]
    pub fn add_blocks(&mut self, blocks: impl IntoIterator<Item = Block>) -> List<Block> {
        self.blocks.add(blocks)
    }

    #[inline]
    pub fn add_path(&mut self, path: impl IntoIterator<Item = u32>) -> List<u32> {
        self.paths.add(path)
    }

    #[inline]
    pub fn add_site(&mut self, site: CallSite) -> Site {
        self.sites.push(site);
        Site::new(self.sites.len() - 1)
    }

    /// The instructions from `first` on, for a reader that finds them out of order.
    pub fn insts_from(&mut self, first: Inst) -> &mut [InstData] {
        &mut self.insts[first.index()..]
    }

    /// The operation that calls `function` as it is declared, fit to push here.
    pub fn call(&mut self, module: &Module, function: Global, args: &[Value]) -> Op {
        let data = &module.globals[function];
        let convention = data.as_function().map_or(Convention::C, |function| function.convention);
        let site = CallSite {
            signature: data.ty,
            attributes: data.attributes,
            convention,
            tail: TailKind::None,
        };
        Op::Call {
            flags: Flags::empty(),
            site: self.add_site(site),
            callee: module.address_of(function).into(),
            args: self.add_values(args.iter().copied()),
        }
    }

    /// About how many items all lists of operands, blocks and indices have.
    pub fn list_item_count(&self) -> usize {
        self.values.len() + self.blocks.len() + self.paths.len()
    }

    /// Counts the parameters too.
    #[inline]
    pub fn inst_count(&self) -> usize {
        self.insts.len()
    }

    #[inline]
    pub fn block_count(&self) -> usize {
        self.block_starts.len()
    }

    pub fn params(&self) -> impl DoubleEndedIterator<Item = Inst> + ExactSizeIterator + use<> {
        (0..self.block_starts.first().map_or(self.insts.len(), |&start| start as usize))
            .map(Inst::new)
    }

    /// The parameters, then every instruction in order.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Inst, &InstData)> {
        self.insts.iter().enumerate().map(|(index, data)| (Inst::new(index), data))
    }

    /// The callee of each [`Op::Call`].
    pub fn calls(&self) -> impl Iterator<Item = Value> {
        self.insts.iter().filter_map(|data| match data.op {
            Op::Call { callee, .. } => Some(callee),
            _ => None,
        })
    }

    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator + use<> {
        (0..self.block_starts.len()).map(Block::new)
    }

    #[inline]
    fn block_end(&self, block: Block) -> usize {
        self.block_starts.get(block.index() + 1).map_or(self.insts.len(), |&end| end as usize)
    }

    #[inline]
    pub fn insts(
        &self,
        block: Block,
    ) -> impl DoubleEndedIterator<Item = Inst> + ExactSizeIterator + use<> {
        (self.block_starts[block.index()] as usize..self.block_end(block)).map(Inst::new)
    }

    pub fn phis(&self, block: Block) -> impl Iterator<Item = Inst> {
        self.insts(block).take_while(|&inst| matches!(self[inst].op, Op::Phi { .. }))
    }

    #[inline]
    pub fn terminator(&self, block: Block) -> Inst {
        Inst::new(self.block_end(block) - 1)
    }

    /// The block that holds `inst`, found by bisection. Parameters belong to the entry.
    pub fn block_of(&self, inst: Inst) -> Block {
        Block::new(
            self.block_starts.partition_point(|&start| start <= inst.as_u32()).saturating_sub(1),
        )
    }

    /// One for each edge, so a block can come up more than once.
    #[inline]
    pub fn successors(&self, block: Block) -> impl DoubleEndedIterator<Item = Block> {
        let (first, second, rest) = match self[self.terminator(block)].op {
            Op::Jump { target } => (Some(target), None, List::EMPTY),
            Op::Branch { then, otherwise, .. } => (Some(then), Some(otherwise), List::EMPTY),
            Op::Switch { targets, .. } | Op::Host { targets, .. } => (None, None, targets),
            _ => (None, None, List::EMPTY),
        };
        first.into_iter().chain(second).chain(self[rest].iter().copied())
    }

    #[inline]
    pub fn type_of(&self, module: &Module, value: Value) -> Type {
        match value.kind() {
            ValueKind::Inst(inst) => self[inst].ty,
            ValueKind::Const(constant) => module.constants[constant].ty,
        }
    }

    /// The instruction, as it was read, that `inst` derives from.
    #[inline]
    pub fn origin(&self, inst: Inst) -> Inst {
        self.origins.get(inst.index()).copied().unwrap_or(inst)
    }

    /// Like [`Self::origin`], with the function that it was read in, which inlining makes another.
    #[inline]
    pub fn source(&self, inst: Inst) -> (Global, Inst) {
        let origin = self.origin(inst);
        let inlined = self.provenance.as_ref().map_or(&[][..], |known| &known.inlined);
        match inlined[..inlined.partition_point(|&(first, _)| first <= origin)].last() {
            Some(&(first, function)) => (function, Inst::new(origin.index() - first.index())),
            None => (self.function, origin),
        }
    }

    #[inline]
    pub fn location(&self, inst: Inst) -> Option<Location> {
        let location = self.provenance.as_ref()?.locations.get(self.origin(inst).index())?;
        (location.scope != Md::NULL).then_some(*location)
    }

    pub fn attachments_of(&self, inst: Inst) -> impl Iterator<Item = (MdKind, Md)> {
        let first = self.attachments.partition_point(|&(other, ..)| other < inst);
        let own = self.attachments[first..].iter().take_while(move |&&(other, ..)| other == inst);
        own.map(|&(_, kind, node)| (kind, node))
    }

    /// Calls `see` with each value that `inst` uses.
    #[inline(always)]
    pub fn for_each_operand(&self, inst: Inst, see: impl FnMut(Value)) {
        struct Reader<'a, F>(&'a Pool<Value>, F);
        impl<F: FnMut(Value)> Visitor for Reader<'_, F> {
            #[inline(always)]
            fn value(&mut self, value: &mut Value) {
                self.1(*value);
            }

            #[inline(always)]
            fn values(&mut self, list: &mut List<Value>) {
                self.0.get(*list).iter().for_each(|&value| self.1(value));
            }
        }
        { self[inst].op }.visit(&mut Reader(&self.values, see));
    }

    /// Replaces each value that `inst` uses.
    pub fn map_operands(&mut self, inst: Inst, map: impl FnMut(Value) -> Value) {
        struct Mapper<'a, F>(&'a mut Pool<Value>, F);
        impl<F: FnMut(Value) -> Value> Visitor for Mapper<'_, F> {
            fn value(&mut self, value: &mut Value) {
                *value = self.1(*value);
            }

            fn values(&mut self, list: &mut List<Value>) {
                self.0.get_mut(*list).iter_mut().for_each(|value| *value = self.1(*value));
            }
        }
        self.insts[inst.index()].op.visit(&mut Mapper(&mut self.values, map));
    }

    /// Replaces each block that `inst` names: a terminator's targets, or a phi's predecessors.
    pub fn map_blocks(&mut self, inst: Inst, map: impl FnMut(Block) -> Block) {
        struct Mapper<'a, F>(&'a mut Pool<Block>, F);
        impl<F: FnMut(Block) -> Block> Visitor for Mapper<'_, F> {
            fn block(&mut self, block: &mut Block) {
                *block = self.1(*block);
            }

            fn blocks(&mut self, list: &mut List<Block>) {
                self.0.get_mut(*list).iter_mut().for_each(|block| *block = self.1(*block));
            }
        }
        self.insts[inst.index()].op.visit(&mut Mapper(&mut self.blocks, map));
    }

    /// Makes an operation of `source` fit to push here: its lists are copied, and its values mapped.
    #[inline]
    pub fn import(&mut self, source: &Body, mut op: Op, map: impl FnMut(Value) -> Value) -> Op {
        struct Importer<'a, F> {
            from: &'a Body,
            to: &'a mut Body,
            map: F,
        }
        impl<F: FnMut(Value) -> Value> Visitor for Importer<'_, F> {
            #[inline(always)]
            fn value(&mut self, value: &mut Value) {
                *value = (self.map)(*value);
            }

            fn values(&mut self, list: &mut List<Value>) {
                *list = self.to.add_values(self.from[*list].iter().map(|&value| (self.map)(value)));
            }

            fn blocks(&mut self, list: &mut List<Block>) {
                *list = self.to.add_blocks(self.from[*list].iter().copied());
            }

            fn path(&mut self, list: &mut List<u32>) {
                *list = self.to.add_path(self.from[*list].iter().copied());
            }

            fn site(&mut self, site: &mut Site) {
                *site = self.to.add_site(self.from[*site]);
            }
        }
        op.visit(&mut Importer { from: source, to: self, map });
        op
    }
}

macro_rules! index_by {
    ($($key:ty => $output:ty, $field:ident, $get:ident, $get_mut:ident, $position:expr;)*) => {$(
        impl Index<$key> for Body {
            type Output = $output;

            #[inline]
            fn index(&self, key: $key) -> &$output {
                self.$field.$get($position(key))
            }
        }

        impl IndexMut<$key> for Body {
            #[inline]
            fn index_mut(&mut self, key: $key) -> &mut $output {
                self.$field.$get_mut($position(key))
            }
        }
    )*};
}

index_by! {
    Inst => InstData, insts, index, index_mut, Inst::index;
    Site => CallSite, sites, index, index_mut, Site::index;
    List<Value> => [Value], values, get, get_mut, std::convert::identity;
    List<Block> => [Block], blocks, get, get_mut, std::convert::identity;
    List<u32> => [u32], paths, get, get_mut, std::convert::identity;
}
