//! Puts a body's blocks in the shape that every later pass counts on.

use std::convert::Infallible;

use spirel_ir::*;

/// Drops the blocks that nothing reaches, puts each block after its dominators, and leaves each
/// phi one entry for each distinct predecessor.
pub fn tidy(module: &Module, body: &Body) -> Body {
    let cfg = Cfg::new(body);
    let order = cfg.reverse_postorder();

    let mut source = body.clone();
    let mut is_live = vec![false; body.block_count()];
    order.iter().for_each(|block| is_live[block.index()] = true);
    // The phi that still lacks an entry for this predecessor.
    let mut awaited_by = vec![None; body.block_count()];
    for &block in order {
        for phi in body.phis(block) {
            let Op::Phi { flags, values, blocks } = body[phi].op else { continue };
            for predecessor in cfg.predecessors(block) {
                awaited_by[predecessor.index()] = is_live[predecessor.index()].then_some(phi);
            }
            let entries = body[values].iter().zip(&body[blocks]);
            let (values, blocks): (Vec<Value>, Vec<Block>) =
                entries.filter(|(_, from)| awaited_by[from.index()].take() == Some(phi)).unzip();
            let (values, blocks) = (source.add_values(values), source.add_blocks(blocks));
            source[phi].op = Op::Phi { flags, values, blocks };
        }
    }

    let mut rewriter = Rewriter::new(module, &source);
    let Ok(()) = rewriter.walk_blocks(order.iter().copied(), |rewriter, inst| {
        rewriter.copy(inst);
        Ok::<_, Infallible>(())
    });
    rewriter.finish()
}
