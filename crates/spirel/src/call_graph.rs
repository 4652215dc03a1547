//! Which defined functions call which, directly.

use smallvec::SmallVec;
use spirel_ir::{Global, Program, SecondaryMap, Threads, jobs};

/// Functions are known by their position in [`Program::bodies`].
pub struct CallGraph {
    positions: SecondaryMap<Global, Option<u32>>,
    callees: Vec<u32>,
    /// Where each function's callees start, and where the last one's end.
    starts: Vec<u32>,
}

impl CallGraph {
    pub fn new(program: &Program, threads: &Threads) -> Self {
        let mut positions = SecondaryMap::new();
        for (position, body) in (0..).zip(&program.bodies) {
            positions[body.function] = Some(position);
        }
        let lists = jobs::map(&program.bodies, threads, |body| -> SmallVec<[u32; 4]> {
            let callees = body.calls().map(|callee| positions[program.module.as_global(callee)?]);
            callees.flatten().collect()
        });
        let (mut callees, mut starts) = (Vec::new(), vec![0]);
        for list in lists {
            callees.extend(list);
            starts.push(callees.len() as u32);
        }
        Self { positions, callees, starts }
    }

    pub fn position(&self, function: Global) -> Option<usize> {
        self.positions[function].map(|position| position as usize)
    }

    fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// One for each call.
    pub fn callees(&self, caller: usize) -> impl Iterator<Item = usize> {
        let calls = self.starts[caller] as usize..self.starts[caller + 1] as usize;
        self.callees[calls].iter().map(|&callee| callee as usize)
    }

    /// Every function after those that it calls, as far as recursion allows.
    pub fn callees_first(&self) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.len());
        let mut seen = vec![false; self.len()];
        let mut path = Vec::new();
        for root in 0..self.len() {
            if !std::mem::replace(&mut seen[root], true) {
                path.push((root, self.callees(root)));
            }
            while let Some((caller, callees)) = path.last_mut() {
                match callees.find(|&callee| !std::mem::replace(&mut seen[callee], true)) {
                    Some(callee) => path.push((callee, self.callees(callee))),
                    None => {
                        order.push(*caller);
                        path.pop();
                    }
                }
            }
        }
        order
    }

    /// Like [`Self::callees_first`], by levels, and the level of each function. None calls another
    /// of its own level.
    pub fn levels(&self) -> (Vec<usize>, Vec<u32>) {
        let mut order = self.callees_first();
        let mut levels = vec![0; self.len()];
        for &caller in &order {
            levels[caller] =
                1 + self.callees(caller).map(|callee| levels[callee]).max().unwrap_or(0);
        }
        order.sort_by_key(|&function| levels[function]);
        (order, levels)
    }

    /// Marks every function from which a marked one can be reached.
    pub fn mark_callers(&self, marked: &mut [bool]) {
        let mut pending: Vec<usize> =
            (0..self.len()).filter(|&function| marked[function]).collect();
        if pending.is_empty() {
            return;
        }
        let calls = |caller| self.callees(caller).map(move |callee| (callee, caller));
        let mut calls: Vec<(usize, usize)> = (0..self.len()).flat_map(calls).collect();
        calls.sort_unstable();
        while let Some(function) = pending.pop() {
            let first = calls.partition_point(|&(callee, _)| callee < function);
            for &(_, caller) in calls[first..].iter().take_while(|&&(callee, _)| callee == function)
            {
                if !std::mem::replace(&mut marked[caller], true) {
                    pending.push(caller);
                }
            }
        }
    }
}
