//! Suggestions for a name that was mistyped.

use crate::{Diagnostic, ErrorKind};

/// Says that there is no `what` of this name, and which of the `known` ones is near it.
pub fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Diagnostic {
    let typed = name.to_lowercase();
    let distance = |known: &&str| strsim::osa_distance(&known.to_lowercase(), &typed);
    let nearest = known.min_by_key(distance).filter(|known| distance(known) <= known.len() / 3);
    Diagnostic {
        help: nearest.map(|known| format!("did you mean `{known}`?")),
        ..Diagnostic::new(ErrorKind::Options, format!("unknown {what} `{name}`"))
    }
}
