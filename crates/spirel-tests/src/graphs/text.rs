//! Writes graphs as one compute shader in LLVM's text.

use std::fmt::{Result, Write};

use super::{FUEL, Graph, LANES, MULTIPLIER, TABLE_WORDS};

/// What a lane carries: its state, its steps so far, and the digest of the active lanes.
const CARRIED: [&str; 3] = ["state", "steps", "digest"];

const PRELUDE: &str = r#"target triple = "spirv1.6-unknown-vulkan1.3-compute"
%buffer = type target("spirv.VulkanBuffer", [0 x <2 x i32>], 12, 1)
@out = private constant [4 x i8] c"out\00"
@in = private constant [3 x i8] c"in\00"
declare %buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)
declare i32 @llvm.spv.thread.id.in.group.i32(i32)
declare i32 @llvm.spv.wave.reduce.or.i32(i32) convergent
declare token @llvm.experimental.convergence.entry()
declare token @llvm.experimental.convergence.loop()
"#;

/// The options that the shader needs.
pub const FLAGS: &str = "--spirv-ext=+SPV_KHR_maximal_reconvergence";

/// The last graph is the entry point itself, and first calls the others. The results of the first
/// are at the place in `out` for graph number `first`.
pub fn shader(graphs: &[Graph], first: usize) -> String {
    let mut out = String::from(PRELUDE);
    for (index, graph) in graphs.iter().enumerate() {
        let callees = (index + 1 == graphs.len()).then_some(index);
        function(&mut out, graph, index, LANES * (first + index), callees)
            .expect("a string takes any text");
    }
    out
}

fn function(
    out: &mut String,
    graph: &Graph,
    index: usize,
    first_pair: usize,
    callees: Option<usize>,
) -> Result {
    match callees {
        None => writeln!(out, "define internal void @graph{index}() convergent {{")?,
        Some(_) => writeln!(
            out,
            r#"define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="{LANES},1,1" "enable-maximal-reconvergence"="true" {{"#
        )?,
    }
    writeln!(out, "start:\n  %memory = alloca [3 x i32]")?;
    let mut bundle = String::new();
    if graph.has_tokens {
        writeln!(out, "  %token = call token @llvm.experimental.convergence.entry()")?;
        bundle = token_bundle(None);
    }
    for callee in 0..callees.unwrap_or(0) {
        writeln!(out, "  call void @graph{callee}(){bundle}")?;
    }
    for (binding, name) in ["out", "in"].into_iter().enumerate() {
        let place = format!("i32 0, i32 {binding}, i32 1, i32 0, ptr @{name}");
        writeln!(out, "  %{name} = call %buffer @llvm.spv.resource.handlefrombinding({place})")?;
    }
    writeln!(out, "  %lane = call i32 @llvm.spv.thread.id.in.group.i32(i32 0)")?;
    writeln!(out, "  %bit = shl i32 1, %lane")?;
    pointer(out, "seed", "in", "%lane")?;
    writeln!(out, "  %state = load i32, ptr addrspace(11) %seed")?;
    writeln!(out, "  %steps = add i32 0, 0\n  %digest = add i32 0, 0")?;
    for (slot, name) in CARRIED.iter().enumerate() {
        writeln!(out, "  %{name}.slot = getelementptr i32, ptr %memory, i32 {slot}")?;
        writeln!(out, "  store i32 %{name}, ptr %{name}.slot")?;
    }
    writeln!(out, "  br label %b0")?;
    for (at, predecessors) in graph.predecessors().iter().enumerate() {
        block(out, graph, at, predecessors)?;
        terminator(out, graph, at, first_pair)?;
    }
    writeln!(out, "}}")
}

fn pointer(out: &mut String, name: &str, buffer: &str, index: &str) -> Result {
    let callee = "ptr addrspace(11) @llvm.spv.resource.getpointer";
    writeln!(out, "  %{name} = call {callee}(%buffer %{buffer}, i32 {index})")
}

fn token_bundle(scope: Option<usize>) -> String {
    let header = scope.map_or(String::new(), |header| header.to_string());
    format!(r#" [ "convergencectrl"(token %token{header}) ]"#)
}

fn block(out: &mut String, graph: &Graph, at: usize, predecessors: &[usize]) -> Result {
    let block = &graph.blocks[at];
    writeln!(out, "b{at}:")?;
    for name in CARRIED {
        if graph.is_in_memory || at == 0 {
            writeln!(out, "  %{name}{at}.in = load i32, ptr %{name}.slot")?;
        } else {
            let input = |from| format!("[ %{name}{from}, %b{from} ]");
            let inputs: Vec<_> = predecessors.iter().map(input).collect();
            writeln!(out, "  %{name}{at}.in = phi i32 {}", inputs.join(", "))?;
        }
    }
    if block.scope == Some(at) {
        let bundle = token_bundle(block.outer_scope);
        writeln!(out, "  %token{at} = call token @llvm.experimental.convergence.loop(){bundle}")?;
    }

    let mut state = format!("%state{at}.in");
    if let Some(lender) = block.lender {
        let mut lent = format!("%state{lender}");
        if block.has_load {
            lent = format!("%word{at}");
            writeln!(out, "  {lent} = load i32, ptr addrspace(11) %cell{lender}")?;
        }
        writeln!(out, "  %lent{at} = lshr i32 {lent}, 7")?;
        writeln!(out, "  %mixed{at} = xor i32 {state}, %lent{at}")?;
        state = format!("%mixed{at}");
    }
    writeln!(out, "  %sum{at} = add i32 {state}, {at}")?;
    writeln!(out, "  %state{at} = mul i32 %sum{at}, {MULTIPLIER}")?;
    writeln!(out, "  %steps{at} = add i32 %steps{at}.in, 1")?;
    if graph.blocks[at..].iter().any(|later| later.has_load && later.lender == Some(at)) {
        writeln!(out, "  %index{at} = urem i32 %state{at}, {TABLE_WORDS}")?;
        pointer(out, &format!("cell{at}"), "in", &format!("%index{at}"))?;
    }

    if block.has_wave_operation {
        let bundle = token_bundle(block.scope);
        writeln!(out, "  %active{at} = call i32 @llvm.spv.wave.reduce.or.i32(i32 %bit){bundle}")?;
        writeln!(out, "  %moved{at} = mul i32 %digest{at}.in, {MULTIPLIER}")?;
        writeln!(out, "  %digest{at} = xor i32 %moved{at}, %active{at}")?;
    } else {
        writeln!(out, "  %digest{at} = add i32 %digest{at}.in, 0")?;
    }
    for name in CARRIED.iter().filter(|_| graph.is_in_memory) {
        writeln!(out, "  store i32 %{name}{at}, ptr %{name}.slot")?;
    }
    Ok(())
}

fn terminator(out: &mut String, graph: &Graph, at: usize, first_pair: usize) -> Result {
    let targets = &graph.blocks[at].targets[..];
    if targets.len() > 1 {
        writeln!(out, "  %high{at} = lshr i32 %state{at}, 16")?;
        writeln!(out, "  %wish{at} = urem i32 %high{at}, {}", targets.len())?;
        writeln!(out, "  %has_fuel{at} = icmp ult i32 %steps{at}, {FUEL}")?;
        let way_out = graph.way_out(at);
        writeln!(out, "  %way{at} = select i1 %has_fuel{at}, i32 %wish{at}, i32 {way_out}")?;
    }
    match targets {
        [] => {
            writeln!(out, "  %half{at} = insertelement <2 x i32> poison, i32 %state{at}, i32 0")?;
            writeln!(
                out,
                "  %both{at} = insertelement <2 x i32> %half{at}, i32 %digest{at}, i32 1"
            )?;
            writeln!(out, "  %place{at} = add i32 %lane, {first_pair}")?;
            pointer(out, &format!("result{at}"), "out", &format!("%place{at}"))?;
            writeln!(out, "  store <2 x i32> %both{at}, ptr addrspace(11) %result{at}")?;
            writeln!(out, "  ret void")
        }
        [only] => writeln!(out, "  br label %b{only}"),
        [first, second] => {
            writeln!(out, "  %is_first{at} = icmp eq i32 %way{at}, 0")?;
            writeln!(out, "  br i1 %is_first{at}, label %b{first}, label %b{second}")
        }
        // The default gets two selectors, so that the lanes in it can differ in theirs.
        [first, rest @ ..] => {
            writeln!(out, "  %is_first{at} = icmp eq i32 %way{at}, 0")?;
            writeln!(out, "  %odd{at} = or i32 %state{at}, -2")?;
            writeln!(out, "  %selector{at} = select i1 %is_first{at}, i32 %odd{at}, i32 %way{at}")?;
            write!(out, "  switch i32 %selector{at}, label %b{first} [")?;
            (1..).zip(rest).try_for_each(|(way, to)| write!(out, " i32 {way}, label %b{to}"))?;
            writeln!(out, " ]")
        }
    }
}
