//! Carries bytes, and a `bfloat` that the target lacks, in integers of the same width.
//!
//! No arithmetic is left on these types, so their values are only moved and reinterpreted.

use spirel_ir::*;

use super::legality::{Legality, Needs};
use super::split::{Kind, Splitter, Types};
use crate::fault::Result;

pub struct Encodings;

impl Kind for Encodings {
    const NEED: Needs = Needs::ENCODINGS;

    fn part_types(legality: Legality, ty: Type) -> Option<Types> {
        let module = legality.module;
        (module.types[ty].scalar_bits > 0).then(|| [module.integer_like(ty)].into_iter().collect())
    }

    fn constant_part(module: &Module, constant: Const, ty: Type, position: u32) -> Const {
        super::split::number_part(module, constant, ty, position)
    }

    fn rewrite(&mut self, splitter: &mut Splitter, inst: Inst) -> Result<()> {
        splitter.carry(inst)
    }
}
