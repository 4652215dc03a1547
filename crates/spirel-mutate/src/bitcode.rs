//! Changes to the records of a bitcode file.

use crate::Random;
use crate::bitstream::{self, Item};

/// `None` if the input is not a well-formed stream.
pub(crate) fn mutate(input: &[u8], random: &Random) -> Option<Vec<u8>> {
    let mut items = bitstream::read(input)?;
    for _ in 0..=random.below(2) {
        let mut blocks = 0;
        bitstream::for_each_block(&mut items, &mut |_, _| blocks += 1);
        let mut before_chosen = Some(random.index(blocks));
        bitstream::for_each_block(&mut items, &mut |_, items| {
            if before_chosen == Some(0) && !items.is_empty() {
                change_block(items, random);
            }
            before_chosen = before_chosen.and_then(|count| count.checked_sub(1));
        });
    }
    Some(bitstream::write(&items))
}

fn change_block(items: &mut Vec<Item>, random: &Random) {
    let (at, other) = (random.index(items.len()), random.index(items.len()));
    match (random.below(16), &mut items[at]) {
        (0, _) => drop(items.remove(at)),
        (1, item) => {
            let copy = item.clone();
            items.insert(other, copy);
        }
        (2, _) => items.swap(at, other),
        (3, Item::Record { code, .. }) => *code = random.below(70).into(),
        (4, Item::Record { operands, .. }) => operands.truncate(random.index(operands.len())),
        (5, Item::Record { operands, .. }) => operands.push(random.below(8).into()),
        (_, Item::Record { operands, .. }) if !operands.is_empty() => {
            let position = random.index(operands.len());
            operands[position] = changed(operands[position], random);
        }
        _ => {}
    }
}

fn changed(operand: u64, random: &Random) -> u64 {
    match random.below(8) {
        0 | 1 => operand.wrapping_add(random.within(1..=3).into()),
        2 | 3 => operand.wrapping_sub(random.within(1..=3).into()),
        4 | 5 => random.below(24).into(),
        6 => operand ^ 1 << random.below(64),
        _ => u64::MAX >> random.below(64),
    }
}
