//! Every shape of the growth benchmark gives a valid module, at a small size.

use super::Suite;
use crate::workbench::Invocation;

const SIZE: usize = 1000;

pub(super) fn add_to(suite: &mut Suite) {
    for shape in xtask::shapes::all() {
        suite.add(format!("shapes/{}", shape.name), |bench| {
            let input = bench.write("shape.ll", (shape.text)(SIZE))?;
            bench
                .compile(&input, &Invocation::Llc(vec![xtask::shapes::OPTIONS.to_owned()]))
                .map(drop)
        });
    }
}
