//! Replaces each phi by a variable that the predecessors store to, and drops unreachable blocks.
//!
//! With no phi to update, blocks are cut here too: where a switch is too long for SPIR-V, and where
//! the convergence token changes, since the end of a loop can lie between the two calls.

use spirel_ir::*;
use spirel_spv::limits::MAX_CASES;

use crate::shader::bundles::token_in;
use crate::shader::dominance::DominatorTree;
use crate::shader::promote::allocate;

pub fn demote(module: &Module, body: &Body) -> Body {
    let tree = DominatorTree::new(body);
    let order = tree.cfg.reverse_postorder();
    let (mut types, mut stores) = (Vec::new(), Vec::new());
    for (block, phi) in
        order.iter().flat_map(|&block| body.phis(block).map(move |phi| (block, phi)))
    {
        let InstData { op: Op::Phi { values, blocks, .. }, ty } = body[phi] else { continue };
        // A store ahead of all the others shows promotion where the variable's life begins.
        let start = tree.dominators.immediate(block).unwrap_or(Block::ENTRY);
        stores.push((start, types.len(), module.const_undef(ty).into()));
        let inputs = body[blocks].iter().zip(&body[values]);
        stores.extend(inputs.map(|(&from, &value)| (from, types.len(), value)));
        types.push(ty);
    }
    stores.sort_by_key(|&(from, ..)| from);

    let (mut variables, mut loaded, mut last_token) = (Vec::new(), 0, None);
    let mut rewriter = Rewriter::new(module, body);
    let Ok(()) = rewriter.walk_blocks(order.iter().copied(), |out, inst| {
        if inst.index() == body.params().len() {
            variables.extend(types.iter().map(|&ty| allocate(out, ty, None)));
        }
        if let Some(token) = token_in(body, inst)
            && last_token.replace(token).is_some_and(|last| last != token)
        {
            let rest = out.new_block();
            out.jump(rest);
            out.enter(rest);
        } else if body[inst].op.is_terminator() {
            last_token = None;
            let block = body.block_of(inst);
            let own = &stores[stores.partition_point(|&(from, ..)| from < block)..];
            for &(_, variable, value) in own.iter().take_while(|&&(from, ..)| from == block) {
                let value = out.get(value);
                out.store(variables[variable], value, Access::default());
            }
        }
        match body[inst].op {
            Op::Phi { .. } => {
                let value = out.load(body[inst].ty, variables[loaded], Access::default());
                out.set(inst, value);
                loaded += 1;
            }
            Op::Switch { selector, cases, targets } if body[cases].len() > MAX_CASES => {
                let selector = out.get(selector);
                chain_switches(out, selector, &body[cases], &body[targets]);
            }
            _ => out.copy(inst),
        }
        Ok::<_, std::convert::Infallible>(())
    });
    rewriter.finish()
}

fn chain_switches(out: &mut Builder, selector: Value, cases: &[Value], targets: &[Block]) {
    for (cases, own) in cases.chunks(MAX_CASES).zip(targets[1..].chunks(MAX_CASES)) {
        let rest = out.new_block();
        let cases = out.body.add_values(cases.iter().copied());
        let targets = out.body.add_blocks([rest].into_iter().chain(own.iter().copied()));
        out.push(Op::Switch { selector, cases, targets }, Type::VOID);
        out.enter(rest);
    }
    out.jump(targets[0]);
}
