//! Steps that make blocks: branches, switches, loops with one or two entries, and traps.

use std::mem;

use super::builder::{Builder, Value};
use super::list;
use super::literals::Bits;
use super::types::Type;

/// Writes a block that takes a step and goes on to `join`, and returns its operand of a phi there.
fn arm(builder: &mut Builder, label: &str, ty: Type, join: &str) -> String {
    builder.start_block(label);
    let dominating = builder.function.results.len();
    builder.steps(builder.random.below(2));
    let value = builder.value(ty);
    builder.function.results.truncate(dominating);
    builder.line(format!("br label %{join}"));
    incoming(&value, &builder.function.block)
}

fn incoming(value: &Value, block: &str) -> String {
    format!("[{}, %{block}]", value.name)
}

pub fn branch(builder: &mut Builder) {
    let (ty, condition) = (builder.any_type(), builder.value(Type::BOOL));
    let [then, otherwise, join] = ["then", "else", "join"].map(|stem| builder.name(stem));
    builder.line(format!("br {condition}, label %{then}, label %{otherwise}"));
    let dead = builder.random.one_in(3).then(|| builder.name("dead"));
    let labels = [otherwise, then].into_iter().chain(dead);
    let operands = list(labels.map(|label| arm(builder, &label, ty, &join)));
    builder.start_block(&join);
    builder.produce(ty, format!("phi {ty} {operands}"));
}

/// Cases that go straight to the join make the switch its predecessor more than once.
pub fn switch(builder: &mut Builder) {
    let key_type = builder.type_where(|ty| ty.is_int() && ty.lanes == 0);
    let keys = [(); 5].map(|()| Bits::any(&builder.random, key_type));
    let key = builder.drawn(key_type, |random| random.pick(&keys));
    let mut cases =
        Vec::from_iter(keys[1..].iter().map(|key| Value::splat(key_type, key).to_string()));
    cases.sort();
    cases.dedup();

    let direct = builder.any_value();
    let labels @ [join, arms @ ..] = &["join", "case", "case"].map(|stem| builder.name(stem));
    let targets = Vec::from_iter((0..=cases.len()).map(|_| builder.random.pick(labels)));
    let table = cases.iter().zip(&targets[1..]).map(|(case, to)| format!(" {case}, label %{to}"));
    builder.line(format!("switch {key}, label %{} [{} ]", targets[0], String::from_iter(table)));

    let edges = targets.iter().filter(|&target| target == join);
    let mut operands = Vec::from_iter(edges.map(|_| incoming(&direct, &builder.function.block)));
    operands.extend(arms.iter().map(|label| arm(builder, label, direct.ty, join)));
    builder.start_block(join);
    builder.produce(direct.ty, format!("phi {} {}", direct.ty, list(operands)));
}

/// A loop of two blocks that carries a value. Entered at both, it is irreducible.
pub fn cycle(builder: &mut Builder) {
    let (start, counter) = (builder.any_value(), builder.index_type(4));
    let (ty, rounds, zero) = (start.ty, builder.below(counter, 4), Value::zero(counter));
    let [head, body, tail, exit] = ["head", "body", "tail", "exit"].map(|stem| builder.name(stem));
    let is_irreducible = builder.random.one_in(2);
    let entry = builder.function.block.clone();
    if is_irreducible {
        let condition = builder.value(Type::BOOL);
        builder.line(format!("br {condition}, label %{head}, label %{tail} ; irreducible"));
    } else {
        builder.line(format!("br label %{head}"));
    }
    let dominating = builder.function.results.len();
    let was_in_loop = mem::replace(&mut builder.function.is_in_loop, true);

    let (carried, next) = (builder.register(ty), builder.register(counter));
    let phi = |first: &Value, again: &Value| {
        format!("phi {} {}, {}", first.ty, incoming(first, &entry), incoming(again, &tail))
    };
    builder.start_block(&head);
    let count = builder.emit(counter, phi(&zero, &next));
    let value = builder.emit(ty, phi(&start, &carried));
    builder.line(format!("br label %{body}"));
    builder.start_block(&body);
    builder.keep(value);
    if builder.random.one_in(3) {
        let slot = builder.assign(format!("alloca {counter}"));
        builder.line(format!("store {count}, ptr {slot}"));
        builder.produce(counter, format!("load {counter}, ptr {slot}"));
    }
    builder.steps(builder.random.within(1..=2));
    let (value, last) = (builder.value(ty), builder.function.block.clone());
    builder.line(format!("br label %{tail}"));

    let operands = |first: &Value, later: &Value| {
        let side_entry = is_irreducible.then(|| incoming(first, &entry));
        list(side_entry.into_iter().chain([incoming(later, &last)]))
    };
    builder.start_block(&tail);
    builder.line(format!("{} = phi {ty} {}", carried.name, operands(&start, &value)));
    let count = builder.emit(counter, format!("phi {counter} {}", operands(&zero, &count)));
    builder.line(format!("{} = add {count}, 1", next.name));
    let goes_on = builder.compare("ult", &count, &rounds);
    builder.line(format!("br {goes_on}, label %{head}, label %{exit}"));

    builder.function.is_in_loop = was_in_loop;
    builder.function.results.truncate(dominating);
    builder.start_block(&exit);
    builder.keep(carried);
}

/// Perhaps ends the work-item, from however deep in calls and loops.
pub fn trap(builder: &mut Builder) {
    let [stop, rest] = ["stop", "rest"].map(|stem| builder.name(stem));
    let stops = builder.drawn(Type::BOOL, |random| Bits::of(1, random.one_in(3)));
    builder.line(format!("br {stops}, label %{stop}, label %{rest}"));
    builder.start_block(&stop);
    builder.line("call void @llvm.trap()");
    builder.line("unreachable");
    builder.start_block(&rest);
    builder.keep(Value::int(Type::I8, 1));
}
