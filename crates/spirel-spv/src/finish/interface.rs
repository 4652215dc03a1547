//! Finds the variables that each entry point uses, through any chain of calls and constants.
//!
//! A search from every entry point takes quadratic time when many share a long chain of calls, and
//! a list of variables for every function takes quadratic space when a long chain uses many. So
//! each variable is first pushed up to its users, but only until a user's list is full. The search
//! from an entry point then goes through the users with full lists, and stops at the others.
//! The lists start short, and get longer whenever the searches have cost more than that would.

use smallvec::SmallVec;

use crate::StorageClass;

/// By this factor the lists get longer.
const LIST_GROWTH: usize = 4;

/// Which module-level ids use which, among those that may lead to a variable.
#[derive(Default)]
pub(super) struct UseGraph {
    /// Pairs of a user and what it uses.
    uses: Vec<(u32, u32)>,
    variables: Vec<Variable>,
}

struct Variable {
    node: u32,
    number: u32,
    storage_class: StorageClass,
}

/// What is known of the variables that one id leads to.
#[derive(Clone, Default)]
struct Reach {
    /// Their numbers, unless there are too many.
    list: SmallVec<[u32; 4]>,
    is_full: bool,
    /// Its own number if it is a variable of the interface, else zero.
    own_number: u32,
}

impl UseGraph {
    pub fn add_use(&mut self, user: usize, used: usize) {
        self.uses.push((user as u32, used as u32));
    }

    pub fn add_variable(&mut self, index: usize, number: u32, storage_class: StorageClass) {
        self.variables.push(Variable { node: index as u32, number, storage_class });
    }

    pub fn variable_count(&self) -> usize {
        self.variables.len()
    }

    /// For each of `functions`, the sorted numbers of the variables that it leads to and whose
    /// storage class `belongs` in an interface. Ids are below `id_count`.
    pub fn interfaces(
        &self,
        id_count: usize,
        functions: &[usize],
        belongs: impl Fn(StorageClass) -> bool,
    ) -> Vec<Vec<u32>> {
        let variables: Vec<_> =
            self.variables.iter().filter(|variable| belongs(variable.storage_class)).collect();
        if variables.is_empty() || functions.is_empty() {
            return vec![Vec::new(); functions.len()];
        }
        let mut upward = Search::new(id_count, self.uses.iter().map(|&(user, used)| (used, user)));
        let mut downward = Search::new(id_count, self.uses.iter().copied());
        let (mut reach, mut list_length, mut budget) = (Vec::new(), 1, 0);
        let interface_of = |&function: &usize| {
            if budget == 0 {
                list_length *= LIST_GROWTH;
                reach = push_up(&mut upward, &variables, list_length);
                budget = list_length * (id_count + self.uses.len());
            }
            let mut interface = Vec::new();
            downward.run(function as u32, |node| {
                let Reach { list, is_full, own_number } = &reach[node];
                interface.extend(list.iter().chain([own_number]).filter(|&&number| number != 0));
                budget = budget.saturating_sub(1);
                *is_full
            });
            interface.sort_unstable();
            interface.dedup();
            interface
        };
        functions.iter().map(interface_of).collect()
    }
}

fn push_up(upward: &mut Search, variables: &[&Variable], list_length: usize) -> Vec<Reach> {
    let mut reach = vec![Reach::default(); upward.reached_in.len()];
    for variable in variables {
        reach[variable.node as usize].own_number = variable.number;
        upward.run(variable.node, |node| {
            // The users of a full list have full lists themselves.
            let Reach { list, is_full, .. } = &mut reach[node];
            if *is_full {
                return false;
            } else if list.len() < list_length {
                list.push(variable.number);
            } else {
                (*list, *is_full) = (SmallVec::new(), true);
            }
            true
        });
    }
    reach
}

/// Repeated searches of one graph.
struct Search {
    /// Sorted pairs of a node and a successor.
    edges: Vec<(u32, u32)>,
    /// For each node, the position of its first edge. It may be any if there is none.
    first_edges: Vec<u32>,
    /// For each node, the last round that reached it.
    reached_in: Vec<u32>,
    round: u32,
    stack: Vec<u32>,
}

impl Search {
    fn new(node_count: usize, edges: impl Iterator<Item = (u32, u32)>) -> Self {
        let mut edges: Vec<_> = edges.collect();
        edges.sort_unstable();
        edges.dedup();
        let mut first_edges = vec![0; node_count];
        for (position, &(from, _)) in edges.iter().enumerate().rev() {
            first_edges[from as usize] = position as u32;
        }
        Self { edges, first_edges, reached_in: vec![0; node_count], round: 0, stack: Vec::new() }
    }

    /// Calls `visit` once on each node reached from `start`, going on from those where it says so.
    fn run(&mut self, start: u32, mut visit: impl FnMut(usize) -> bool) {
        self.round += 1;
        self.stack.push(start);
        while let Some(node) = self.stack.pop() {
            let is_new =
                std::mem::replace(&mut self.reached_in[node as usize], self.round) != self.round;
            if is_new && visit(node as usize) {
                let edges = &self.edges[self.first_edges[node as usize] as usize..];
                self.stack
                    .extend(edges.iter().map_while(|&(from, to)| (from == node).then_some(to)));
            }
        }
    }
}
