//! Reads the decorations in the text of an annotation.
//!
//! Such a text is a run of groups. `{6442:"0,1"}` gives a decoration by its number, and
//! `{numbanks:4}` by the name that clang has for an attribute of an FPGA's memory.

use smallvec::SmallVec;
use spirel_spv::{Decoration, OperandKind};

use crate::lower::operands::{Input, as_word};

const NAMES: [(&str, Decoration); 13] = [
    ("bank_bits", Decoration::BankBitsALTERA),
    ("bankwidth", Decoration::BankwidthALTERA),
    ("force_pow2_depth", Decoration::ForcePow2DepthALTERA),
    ("max_replicates", Decoration::MaxReplicatesALTERA),
    ("memory", Decoration::MemoryALTERA),
    ("merge", Decoration::MergeALTERA),
    ("numbanks", Decoration::NumbanksALTERA),
    ("private_copies", Decoration::MaxPrivateCopiesALTERA),
    ("register", Decoration::RegisterALTERA),
    ("simple_dual_port", Decoration::SimpleDualPortALTERA),
    ("stride_size", Decoration::StridesizeALTERA),
    ("true_dual_port", Decoration::TrueDualPortALTERA),
    ("word_size", Decoration::WordsizeALTERA),
];

/// By the bits of `{params:N}`, from the lowest.
const ACCESS_FLAGS: [Decoration; 4] = [
    Decoration::BurstCoalesceALTERA,
    Decoration::CacheSizeALTERA,
    Decoration::DontStaticallyCoalesceALTERA,
    Decoration::PrefetchALTERA,
];

/// A decoration with its operands.
pub struct Request<'t> {
    pub decoration: Decoration,
    pub operands: SmallVec<[Input<'t>; 3]>,
}

/// The decorations that `text` asks for and that are `wanted`, and what is left of it. A text that
/// gives none is left whole.
pub fn read(text: &[u8], wanted: impl Fn(Decoration) -> bool) -> (Vec<Request<'_>>, Vec<u8>) {
    let groups = str::from_utf8(text).ok().and_then(groups).unwrap_or_default();
    let (mut requests, mut rest) = (Vec::<Request>::new(), Vec::new());
    let cache_size = groups.iter().find_map(|group| group.strip_prefix("cache-size:"));
    for &group in &groups {
        let understood = read_group(group, cache_size)
            .filter(|found| found.iter().all(|request| wanted(request.decoration)));
        match understood {
            Some(found) => requests.extend(found),
            None => rest.extend(format!("{{{group}}}").bytes()),
        }
    }
    // Clang writes the default kind of memory ahead of the one that the user chose.
    let is_memory = |request: &Request| request.decoration == Decoration::MemoryALTERA;
    let mut later = requests.iter().filter(|request| is_memory(request)).count();
    requests.retain(|request| {
        later -= usize::from(is_memory(request));
        !is_memory(request) || later == 0
    });
    if requests.is_empty() { (requests, text.to_vec()) } else { (requests, rest) }
}

fn groups(text: &str) -> Option<Vec<&str>> {
    Some(text.strip_prefix('{')?.strip_suffix('}')?.split("}{").collect())
}

fn read_group<'t>(group: &'t str, cache_size: Option<&'t str>) -> Option<Vec<Request<'t>>> {
    let (key, arguments) = group.split_once(':').unwrap_or((group, ""));
    let decoration = match (key, arguments) {
        ("sizeinfo" | "cache-size", _) => return Some(Vec::new()),
        ("params", flags) => return access_requests(flags.parse().ok()?, cache_size),
        ("pump", "1") => Decoration::SinglepumpALTERA,
        ("pump", "2") => Decoration::DoublepumpALTERA,
        _ => match NAMES.iter().find(|&&(name, _)| name == key) {
            Some((_, flag)) if flag.parameters().is_empty() && arguments == "0" => return None,
            Some(&(_, decoration)) => decoration,
            None => Decoration(key.parse().ok()?),
        },
    };
    Some(vec![request(decoration, arguments)?])
}

fn access_requests(flags: u32, cache_size: Option<&str>) -> Option<Vec<Request<'_>>> {
    let chosen = (0..).zip(ACCESS_FLAGS).filter(|(bit, _)| flags >> bit & 1 != 0);
    let with_size = |(_, decoration)| match decoration {
        Decoration::CacheSizeALTERA => request(decoration, cache_size?),
        _ => request(decoration, "0"),
    };
    chosen.map(with_size).collect()
}

fn request(decoration: Decoration, arguments: &str) -> Option<Request<'_>> {
    let forms = decoration.entry()?.operands();
    let is_text =
        |index: usize| forms.get(index).is_some_and(|form| form.kind == OperandKind::LiteralString);
    let pieces = if forms.len() == 1 && is_text(0) { 1 } else { usize::MAX };
    let operands = arguments.splitn(pieces, [',', ':']).filter(|_| !forms.is_empty());
    let operands = operands.map(|piece| piece.trim().trim_matches('"')).enumerate();
    let operands = operands.map(|(index, piece)| match is_text(index) {
        true => Some(Input::Text(piece.as_bytes())),
        false => piece.parse().ok().and_then(as_word).map(Input::Number),
    });
    Some(Request { decoration, operands: operands.collect::<Option<_>>()? })
}
