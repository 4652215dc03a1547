//! Writes the region tree as nested selections and loops.
//!
//! An edge enters an arm, continues or breaks the innermost loop, or else is *pending*: it puts its
//! target in the variable `next`, and control runs on through merge blocks to where the target is
//! written. Pending edges are counted. A block that all of them lead to needs no test, which is
//! always so in code that was structured already; any other is guarded.
//!
//! ```text
//! a: br p, b, y           a; if p { b; if q { x; next = z } else { next = y } } else { next = y }
//! b: br q, x, y           if next == y { y }
//! x: br z    y: br z      z
//! ```

use spirel_ir::*;

use super::loops::Loops;
use super::regions::Regions;
use super::{Construct, Structure};
use crate::shader::dominance::DominatorTree;
use crate::shader::promote::allocate;
use crate::shader::transplant::{Transplant, restart};

/// Inside this many constructs, a block's children no longer nest in it, but follow it with guards.
const MAX_NESTING: usize = 32;

/// How an edge gets to its target. Of a branch's two, the lesser is written first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Route {
    Break,
    Continue,
    Pending,
    Arm { size: u32 },
}

#[derive(Clone, Copy)]
struct Edge {
    from: Block,
    to: Block,
    route: Route,
}

/// What is still to write. These wait on a stack, in place of recursion.
enum Task {
    /// A block with its children, inside its loop if it is a header.
    Region(Block),
    /// The same for the header of the loop that has just been opened.
    LoopBody(Block),
    /// The second way of a conditional branch, and the label that it was given.
    Otherwise(Block, Edge),
    Case(Block, Edge),
    CloseSelection,
    CloseLoop,
}

/// A construct whose merge is still to come.
struct Open {
    /// The position of its header in the new body.
    position: usize,
    merge: Block,
    hint: Option<Md>,
    /// The pending edges that have gone to the merge.
    pending: u32,
}

struct OpenLoop {
    /// The header in the source, and its new label.
    header: Block,
    label: Block,
    continue_target: Block,
    /// Its place among the open constructs.
    construct: usize,
}

struct Emitter<'a> {
    out: Builder<'a>,
    copier: Transplant<'a>,
    tree: &'a DominatorTree,
    loops: &'a Loops,
    regions: &'a Regions,
    loop_hint: Option<MdKind>,
    selection_hint: Option<MdKind>,

    next: Value,
    /// The pending edges that run through the current block. With none, that block is finished.
    pending: u32,
    /// For each header, the back edges that break out of an inner loop first.
    late_continues: Vec<u32>,
    tasks: Vec<Task>,
    open: Vec<Open>,
    open_loops: Vec<OpenLoop>,
    structure: Vec<Option<Construct>>,
}

/// The result has no convergence tokens, and may have uses that their definitions do not dominate.
pub fn run(
    module: &Module,
    body: &Body,
    tree: &DominatorTree,
    loops: &Loops,
    regions: &Regions,
) -> (Body, Structure) {
    let (mut out, copier) = restart(module, body);
    let mut emitter = Emitter {
        next: allocate(&mut out, Type::I32, None),
        out,
        copier,
        tree,
        loops,
        regions,
        loop_hint: module.metadata.kind("llvm.loop"),
        selection_hint: module.metadata.kind("hlsl.controlflow.hint"),
        pending: 0,
        late_continues: vec![0; body.block_count()],
        tasks: vec![Task::Region(Block::ENTRY)],
        open: Vec::new(),
        open_loops: Vec::new(),
        structure: Vec::new(),
    };
    while let Some(task) = emitter.tasks.pop() {
        emitter.perform(task);
    }
    let Emitter { mut out, copier, structure, .. } = emitter;
    copier.finish(&mut out);
    (out.finish(), Structure(structure))
}

impl Emitter<'_> {
    fn perform(&mut self, task: Task) {
        match task {
            Task::Region(block) => self.region(block),
            Task::LoopBody(header) => {
                let is_flat = self.is_flat();
                self.schedule(&self.regions[header].children, is_flat);
                self.block(header, is_flat);
            }
            Task::Otherwise(label, edge) => {
                if self.pending + self.innermost().pending > 0 {
                    return self.tasks.extend([Task::CloseSelection, Task::Case(label, edge)]);
                }
                // The first way never gets to the merge, so the second can be the merge.
                self.innermost().merge = label;
                self.enter_merge(None);
                self.take(edge);
            }
            Task::Case(label, edge) => {
                self.leave_for_merge();
                self.out.enter(label);
                self.take(edge);
            }
            Task::CloseSelection => {
                self.leave_for_merge();
                self.close(None);
            }
            Task::CloseLoop => self.close_loop(),
        }
    }

    fn is_flat(&self) -> bool {
        self.open.len() >= MAX_NESTING
    }

    fn schedule(&mut self, children: &[Block], with_arms: bool) {
        let chosen = children.iter().filter(|&&child| with_arms || !self.regions[child].is_arm);
        self.tasks.extend(chosen.rev().map(|&child| Task::Region(child)));
    }

    fn region(&mut self, block: Block) {
        let (region, is_flat) = (&self.regions[block], self.is_flat());
        let is_loop = self.loops.is_header(block);
        let children = if is_loop { &region.exits } else { &region.children };
        if is_flat {
            self.schedule(children, true);
        }
        let others = std::mem::take(&mut self.pending) - region.entries;
        if others > 0 {
            let (is_next, inside) = (self.is_next(block), self.out.new_block());
            let merge = self.open(None, others);
            self.out.branch(is_next, inside, merge);
            self.out.enter(inside);
            self.tasks.push(Task::CloseSelection);
        }
        if !is_flat {
            self.schedule(children, false);
        }
        if is_loop { self.open_loop(block) } else { self.block(block, is_flat) }
    }

    fn block(&mut self, from: Block, is_flat: bool) {
        let body = self.copier.source;
        let terminator = body.terminator(from);
        for inst in body.insts(from).filter(|&inst| inst != terminator) {
            if !matches!(body[inst].op, Op::Bundle { .. }) && body[inst].ty != Type::TOKEN {
                self.copier.copy(&mut self.out, inst);
            }
        }
        self.copier.locate(&mut self.out, terminator);
        let hint = self.hint(from, self.selection_hint);
        match body[terminator].op {
            Op::Branch { condition, then, otherwise } if then != otherwise => {
                let edges = [then, otherwise].map(|to| self.edge(from, to, is_flat));
                self.branch(self.copier.get(condition), edges, hint);
            }
            Op::Jump { target: to } | Op::Branch { then: to, .. } => {
                self.take(self.edge(from, to, is_flat));
            }
            Op::Switch { selector, cases, targets } => {
                let mut labels = foldhash::HashMap::default();
                let mut arms = Vec::new();
                for &to in &body[targets] {
                    labels.entry(to).or_insert_with(|| {
                        let label = self.out.new_block();
                        arms.push(Task::Case(label, self.edge(from, to, is_flat)));
                        label
                    });
                }
                let selector = self.copier.get(selector);
                let cases = self.out.body.add_values(body[cases].iter().copied());
                let targets = self.out.body.add_blocks(body[targets].iter().map(|to| labels[to]));
                self.open(hint, 0);
                self.out.push(Op::Switch { selector, cases, targets }, Type::VOID);
                self.tasks.push(Task::CloseSelection);
                self.tasks.extend(arms.into_iter().rev());
            }
            _ => _ = self.copier.copy(&mut self.out, terminator),
        }
    }

    fn hint(&self, block: Block, kind: Option<MdKind>) -> Option<Md> {
        let body = self.copier.source;
        let mut attachments = body.attachments_of(body.terminator(block));
        attachments.find(|&(own, _)| Some(own) == kind).map(|(_, node)| node)
    }

    fn edge(&self, from: Block, to: Block, is_flat: bool) -> Edge {
        let own_loop = self.loops.innermost(from);
        let route = match &self.regions[to] {
            _ if Some(to) == own_loop => Route::Continue,
            _ if self.loops.around(to) != own_loop => Route::Break,
            region if region.is_arm && !is_flat => Route::Arm { size: region.size },
            _ => Route::Pending,
        };
        Edge { from, to, route }
    }

    fn branch(&mut self, condition: Value, edges: [Edge; 2], hint: Option<Md>) {
        if edges.iter().all(|edge| edge.route == Route::Pending) {
            let [then, otherwise] = edges.map(|edge| self.number(edge.to));
            let target = self.out.select(condition, then, otherwise);
            self.out.store(self.next, target, Access::default());
            self.pending = 2;
            return;
        }
        let is_swapped = edges[1].route < edges[0].route;
        let [first, second] = if is_swapped { [edges[1], edges[0]] } else { edges };
        let merge = self.open(hint, u32::from(first.route == Route::Pending));
        let later = self.out.new_block();
        self.tasks.push(Task::Otherwise(later, second));
        // The second way sets `next` anew, so the first can set it ahead of the branch.
        let sooner = match first.route {
            Route::Arm { .. } => {
                let label = self.out.new_block();
                self.tasks.push(Task::Case(label, first));
                label
            }
            _ => self.depart(first).unwrap_or(merge),
        };
        let (then, otherwise) = if is_swapped { (later, sooner) } else { (sooner, later) };
        self.out.branch(condition, then, otherwise);
    }

    /// Follows an edge from the end of the current block.
    fn take(&mut self, edge: Edge) {
        if matches!(edge.route, Route::Arm { .. }) {
            self.tasks.push(Task::Region(edge.to));
        } else if let Some(label) = self.depart(edge) {
            return self.out.jump(label);
        }
        self.pending = 1;
    }

    /// Notes the target of an edge that is no arm. Returns where it jumps, unless it is pending.
    fn depart(&mut self, Edge { from, to, route }: Edge) -> Option<Block> {
        if route != Route::Continue {
            self.out.store(self.next, self.number(to), Access::default());
        }
        let own_loop = self.open_loops.last()?;
        match route {
            Route::Continue => Some(own_loop.continue_target),
            Route::Break => {
                self.late_continues[to.index()] +=
                    u32::from(self.tree.dominators.dominates(to, from));
                self.open[own_loop.construct].pending += 1;
                Some(self.open[own_loop.construct].merge)
            }
            _ => None,
        }
    }

    fn number(&self, block: Block) -> Value {
        self.out.int(Type::I32, block.index() as i64)
    }

    fn is_next(&mut self, block: Block) -> Value {
        let next = self.out.load(Type::I32, self.next, Access::default());
        self.out.icmp(IntPredicate::Eq, next, self.number(block))
    }

    fn open_loop(&mut self, header: Block) {
        let [label, inside, continue_target] = [(); 3].map(|()| self.out.new_block());
        self.out.jump(label);
        self.out.enter(label);
        let latches = self.tree.cfg.predecessors(header).iter();
        let mut latches = latches.filter(|&&from| self.tree.dominators.dominates(header, from));
        let hint = latches.find_map(|&latch| self.hint(latch, self.loop_hint));
        self.open_loops.push(OpenLoop {
            header,
            label,
            continue_target,
            construct: self.open.len(),
        });
        self.open(hint, 0);
        self.out.jump(inside);
        self.out.enter(inside);
        self.tasks.extend([Task::CloseLoop, Task::LoopBody(header)]);
    }

    /// The edges that are still pending came out of inner loops, to continue or break this one.
    fn close_loop(&mut self) {
        let Some(OpenLoop { header, label, continue_target, .. }) = self.open_loops.pop() else {
            return;
        };
        let continues = self.late_continues[header.index()];
        self.pending -= continues;
        if continues > 0 && self.pending > 0 {
            let (is_again, exit) = (self.is_next(header), self.innermost().merge);
            self.innermost().pending += std::mem::take(&mut self.pending);
            let again = self.open(None, 0);
            self.out.branch(is_again, again, exit);
            self.enter_merge(None);
        }
        if continues > 0 {
            self.out.jump(continue_target);
        }
        self.leave_for_merge();
        self.out.enter(continue_target);
        self.out.jump(label);
        self.close(Some(Block::new(self.position())));
    }

    fn position(&self) -> usize {
        self.out.body.block_count() - 1
    }

    /// Makes the current block a header, and returns the label of its merge.
    fn open(&mut self, hint: Option<Md>, pending: u32) -> Block {
        let merge = self.out.new_block();
        self.open.push(Open { position: self.position(), merge, hint, pending });
        merge
    }

    fn innermost(&mut self) -> &mut Open {
        self.open.last_mut().expect("a construct is open until its last task")
    }

    fn leave_for_merge(&mut self) {
        if self.pending > 0 {
            self.innermost().pending += std::mem::take(&mut self.pending);
            let merge = self.innermost().merge;
            self.out.jump(merge);
        }
    }

    fn enter_merge(&mut self, continue_target: Option<Block>) {
        let Some(Open { position, merge, hint, pending }) = self.open.pop() else { return };
        self.out.enter(merge);
        self.pending = pending;
        let merge = Block::new(self.position());
        self.structure.resize(self.structure.len().max(position + 1), None);
        self.structure[position] = Some(Construct { merge, continue_target, hint });
    }

    fn close(&mut self, continue_target: Option<Block>) {
        self.enter_merge(continue_target);
        if self.pending == 0 {
            self.out.push(Op::Unreachable, Type::VOID);
        }
    }
}
