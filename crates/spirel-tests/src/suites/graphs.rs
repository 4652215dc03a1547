//! Generated control-flow graphs, as shaders on lavapipe beside a model on the host.

use std::env;
use std::ops::Range;

use anyhow::{Context, Result, ensure};

use super::{Suite, ensure_equal};
use crate::graphs::random::{self, Kind};
use crate::graphs::{Graph, LANES, TABLE_WORDS, model, shapes, text};
use crate::workbench::{Invocation, Workbench};
use crate::{spirv, vulkan};

/// How many graphs of each kind to run, unless `SPIREL_GRAPHS` says.
const DEFAULT_GRAPHS: u64 = 100;
const GRAPHS_PER_TEST: u64 = 100;
/// The driver's time grows faster than the size of a shader.
const GRAPHS_PER_SHADER: usize = 5;

/// The blocks of a shape that is run: enough for both its branches and its loops to be flattened.
const RUN_BLOCKS: usize = 72;
/// The blocks of a shape that is measured.
const MEASURED_BLOCKS: usize = 1000;

pub(super) fn add_to(suite: &mut Suite) -> Result<()> {
    let count = env::var("SPIREL_GRAPHS").map_or(Ok(DEFAULT_GRAPHS), |count| count.parse())?;
    for (name, kind) in [("any", Kind::Any), ("waves", Kind::Waves)] {
        for first in (0..count).step_by(GRAPHS_PER_TEST as usize) {
            let seeds = first..count.min(first + GRAPHS_PER_TEST);
            suite.add(format!("graphs/{name}/{first}"), move |bench| run_seeds(bench, kind, seeds));
        }
    }
    for (name, targets) in shapes::SHAPES {
        suite.add(format!("graphs/shapes/{name}"), move |bench| {
            run(bench, &[shapes::graph(targets, RUN_BLOCKS)], 0)?;
            let small = compile(bench, &[shapes::graph(targets, MEASURED_BLOCKS)], 0)?;
            let large = compile(bench, &[shapes::graph(targets, 4 * MEASURED_BLOCKS)], 0)?;
            let (small, large) = (small.len(), large.len());
            ensure!(large < 5 * small, "four times the blocks take {large} bytes, from {small}");
            Ok(())
        });
    }
    Ok(())
}

fn run_seeds(bench: &Workbench, kind: Kind, seeds: Range<u64>) -> Result<()> {
    let graphs: Vec<Graph> = seeds.clone().map(|seed| random::graph(kind, seed)).collect();
    run(bench, &graphs, seeds.start)
}

fn compile(bench: &Workbench, graphs: &[Graph], first: usize) -> Result<Vec<u8>> {
    let input = bench.write("graphs.ll", text::shader(graphs, first))?;
    bench.emit(&input, &Invocation::Llc(vec![text::FLAGS.to_owned()]).for_binary())
}

fn run(bench: &Workbench, graphs: &[Graph], first_seed: u64) -> Result<()> {
    let mut modules = Vec::new();
    for (first, batch) in (0..).step_by(GRAPHS_PER_SHADER).zip(graphs.chunks(GRAPHS_PER_SHADER)) {
        let seeds = || format!("in the shader from seed {}", first_seed + first as u64);
        let module = compile(bench, batch, first).with_context(seeds)?;
        spirv::validate(&module).with_context(seeds)?;
        modules.push(module);
    }
    let table: Vec<u32> = crate::random::words(first_seed).take(TABLE_WORDS).collect();
    let input = table.iter().flat_map(|&word| [word, 0]).collect();
    let found = vulkan::Job::new(modules, input, 2 * LANES * graphs.len()).run()?;
    for ((seed, graph), found) in (first_seed..).zip(graphs).zip(found.chunks(2 * LANES)) {
        ensure_equal(found, &model::results(graph, &table)).with_context(|| {
            format!("seed {seed}, in\n{}", text::shader(std::slice::from_ref(graph), 0))
        })?;
    }
    Ok(())
}
