//! What the targets share: the readers' property, and the mutator.

use spirel_ir::verify::{self, Verifier};
use spirel_ir::{Program, print};
use spirel_mutate::Random;
use spirel_read::{Detail, Options};

/// A small input can stand for a text of any length.
const LONGEST_TEXT: usize = 1 << 22;

/// Whatever reads and verifies prints as text that does too, and that prints as itself.
pub fn check_round_trip(input: &[u8]) {
    // A reader takes other paths when it skips metadata.
    _ = read(input, Detail::Lines);
    let Ok(program) = read(input, Detail::Everything) else { return };
    let Some(first) = print::program_within(&program, LONGEST_TEXT) else { return };
    // The first text can have spellings that reading does not keep, such as the names of the
    // instructions that compute an old constant expression.
    let second = reprinted(&first);
    if second != first {
        let third = reprinted(&second);
        let difference = second.lines().zip(third.lines()).find(|(old, new)| old != new);
        assert!(second == third, "the text changed: {difference:?}");
    }
}

fn reprinted(text: &str) -> String {
    // An empty module prints as an empty file, which is refused.
    let program = read(format!("{text};").as_bytes(), Detail::Everything);
    print::program(&program.unwrap_or_else(|error| panic!("{error}\n{text}")))
}

fn read(input: &[u8], detail: Detail) -> Result<Program, String> {
    let program = spirel_read::read(input, &Options { detail, ..Options::default() })
        .map_err(|error| format!("{} at {:?}", error.message, error.span))?;
    verify::module(&program.module).map_err(|error| error.message)?;
    let mut verifier = Verifier::default();
    for body in &program.bodies {
        verifier.body(&program.module, body).map_err(|error| error.message)?;
    }
    Ok(program)
}

/// Changes the first `size` bytes of `buffer` and gives their new number. Half the changes are
/// libFuzzer's own, to bytes, and half are to words and records.
pub fn mutate(buffer: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let random = Random::new(seed.into());
    if random.one_in(2) {
        let changed = spirel_mutate::mutate(&buffer[..size], &random);
        if let Some(room) = buffer[..max_size].get_mut(..changed.len()) {
            room.copy_from_slice(&changed);
            return changed.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(buffer, size, max_size)
}
