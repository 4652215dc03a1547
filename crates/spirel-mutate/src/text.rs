//! Changes to the words and lines of a text.

use crate::Random;

/// Spellings that can stand for one another. Replacing one throughout a file often leaves it valid.
const FAMILIES: &[&str] = &[
    "i1 i4 i8 i16 i24 i32 i64 i65 i128 b32",
    "half bfloat float double fp128",
    "i32 i64 float ptr {} void",
    "<1 <2 <3 <4 <5 <16 <33",
    "[0 [1 [2 [3 [4 [70000",
    "addrspace(0 addrspace(1 addrspace(2 addrspace(3 addrspace(4 addrspace(7 addrspace(9",
    "addrspace(3 addrspace(10 addrspace(11 addrspace(12 addrspace(13",
    "0 1 -1 2 3 4 8 64 4294967295 undef poison null zeroinitializer",
    "add sub mul udiv srem shl ashr and xor",
    "fadd fsub fmul fdiv frem",
    "zext sext trunc bitcast ptrtoint inttoptr addrspacecast fptosi uitofp",
    "internal private external weak linkonce_odr available_externally",
    "monotonic acquire release acq_rel seq_cst",
    "spir_func spir_kernel",
    "global constant",
];

pub(crate) fn mutate(source: &str, random: &Random) -> String {
    let mut lines = Vec::from_iter(source.split_inclusive('\n'));
    lines.retain(|line| !line.trim_start().starts_with(';'));
    if random.one_in(5) && !lines.is_empty() {
        let (from, to) = (random.index(lines.len()), random.index(lines.len()));
        match random.below(3) {
            0 => drop(lines.remove(from)),
            1 => lines.insert(to, lines[from]),
            _ => lines.swap(from, to),
        }
        return lines.concat();
    }
    let mut pieces = Vec::from_iter(lines.into_iter().flat_map(words_and_separators));
    for _ in 0..=random.below(2) {
        match random.one_in(3) {
            true => replace_name(&mut pieces, random),
            false => replace_spelling(&mut pieces, random),
        }
    }
    pieces.concat()
}

fn words_and_separators(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || ",)]>}".contains(c);
    line.split_inclusive(is_separator).flat_map(move |piece| {
        let (word, separator) = piece.split_at(piece.trim_end_matches(is_separator).len());
        // A callee is a word of its own, and so is the type of its first argument.
        let callee = word.find('(').filter(|_| word.starts_with('@')).unwrap_or(word.len());
        let (callee, rest) = word.split_at(callee);
        let (open, rest) = rest.split_at(rest.len().min(1));
        [callee, open, rest, separator].into_iter().filter(|piece| !piece.is_empty())
    })
}

/// Puts one value, block, symbol or node in the place of another.
fn replace_name(pieces: &mut [&str], random: &Random) {
    let sigil = random.pick(&['%', '%', '@', '!']);
    let names = Vec::from_iter((0..pieces.len()).filter(|&at| pieces[at].starts_with(sigil)));
    if !names.is_empty() {
        pieces[random.pick(&names)] = pieces[random.pick(&names)];
    }
}

/// Puts one of a family in the place of another: once, in a few lines, or everywhere.
fn replace_spelling(pieces: &mut [&str], random: &Random) {
    let choose = |_| {
        let family = Vec::from_iter(random.pick(FAMILIES).split(' '));
        let places = Vec::from_iter((0..pieces.len()).filter(|&at| family.contains(&pieces[at])));
        Some((*places.get(random.index(places.len()))?, family))
    };
    let Some((at, family)) = FAMILIES.iter().find_map(choose) else { return };
    let (old, new) = (pieces[at], random.pick(&family));
    let reach = random.pick(&[0, 50, usize::MAX, usize::MAX]);
    for (position, piece) in pieces.iter_mut().enumerate() {
        if *piece == old && position.abs_diff(at) <= reach {
            *piece = new;
        }
    }
}
