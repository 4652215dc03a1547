//! Symbols as their C++ or Rust source spells them.

use std::fmt::{self, Write};

/// A C++ symbol can repeat its earlier parts, so a short one can stand for gigabytes.
const MAX_BYTES: usize = 4096;

struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > MAX_BYTES { Err(fmt::Error) } else { Ok(()) }
    }
}

pub fn demangle(symbol: &str) -> Option<String> {
    let mut text = Bounded(String::new());
    // Rust's older symbols are C++ symbols too, with a hash that only Rust's rules leave out.
    if let Ok(rust) = rustc_demangle::try_demangle(symbol) {
        write!(text, "{rust:#}").ok()?;
    } else if symbol.starts_with("_Z") {
        let cpp = cpp_demangle::Symbol::new(symbol).ok()?;
        cpp.structured_demangle(&mut text, &Default::default()).ok()?;
    } else {
        return None;
    }
    Some(text.0)
}

#[cfg(test)]
mod tests {
    use super::demangle;

    #[test]
    fn both_languages_are_read() {
        for (symbol, wanted) in [
            ("_ZN2ns1fIfEET_S1_S1_", Some("float ns::f<float>(float, float)")),
            ("_ZN4core3fmt5write17h0123456789abcdefE", Some("core::fmt::write")),
            ("_RNvCs1234_6powers4pow2", Some("powers::pow2")),
            ("f", None),
            ("_Z", None),
        ] {
            assert_eq!(demangle(symbol).as_deref(), wanted);
        }
    }

    #[test]
    fn a_symbol_that_doubles_at_each_step_is_left_alone() {
        let doubling = |steps| {
            let pairs = ('0'..='9').chain('A'..='Z').map(|last| format!("S_IS{last}_S{last}_E"));
            format!("_Z1f1pIiiE{}", String::from_iter(pairs.take(steps)))
        };
        assert_eq!(demangle(&doubling(1)).unwrap(), "f(p<int, int>, p<p<int, int>, p<int, int> >)");
        assert_eq!(demangle(&doubling(36)), None);
    }
}
