//! The `KEY: value` comment lines in which a test file states what is expected of it.

use anyhow::{Context, Result, bail, ensure};

use crate::opencl::Runtime;

/// The directives of one file, in order.
pub struct Directives<'text>(Vec<(&'text str, &'text str)>);

impl<'text> Directives<'text> {
    /// Reads the lines that open with `comment`. A key outside `known` is taken for a typing error.
    pub fn parse(text: &'text str, comment: &str, known: &[&str]) -> Result<Self> {
        let is_key = |key: &str| key.len() > 1 && key.bytes().all(|byte| byte.is_ascii_uppercase());
        let directives: Vec<_> = text
            .lines()
            .filter_map(|line| line.strip_prefix(comment)?.trim_start().split_once(':'))
            .filter(|(key, _)| is_key(key))
            .map(|(key, value)| (key, value.strip_prefix(' ').unwrap_or(value)))
            .collect();
        if let Some((key, _)) = directives.iter().find(|(key, _)| !known.contains(key)) {
            bail!("unknown directive {key}; the known ones are {}", known.join(", "));
        }
        Ok(Directives(directives))
    }

    pub fn has(&self, key: &str) -> bool {
        self.lines(key).next().is_some()
    }

    /// The value of each line with this key.
    pub fn lines(&self, key: &str) -> impl Iterator<Item = &'text str> {
        self.0.iter().filter(move |(found, _)| *found == key).map(|&(_, value)| value)
    }

    /// The values of all lines with this key, split as a shell splits them.
    pub fn words(&self, key: &str) -> Result<Vec<String>> {
        let joined = self.lines(key).collect::<Vec<_>>().join(" ");
        shlex::split(&joined).with_context(|| format!("{key} has an unclosed quotation"))
    }

    /// The words of this key as 32-bit numbers: decimal or `0x` hexadecimal, of either sign.
    pub fn numbers(&self, key: &str) -> Result<Vec<u32>> {
        let parse = |word: &String| number(word).with_context(|| format!("{key} has {word:?}"));
        self.words(key)?.iter().map(parse).collect()
    }

    /// The runtimes that `RUNTIME` names, or else all of them.
    pub fn runtimes(&self) -> Result<Vec<Runtime>> {
        if !self.has("RUNTIME") {
            return Ok(Runtime::ALL.to_vec());
        }
        let names = self.words("RUNTIME")?;
        ensure!(!names.is_empty(), "RUNTIME names no runtime");
        let find = |name: &String| {
            let found = Runtime::ALL.into_iter().find(|runtime| runtime.name() == name);
            found.with_context(|| format!("unknown runtime {name}"))
        };
        names.iter().map(find).collect()
    }
}

fn number(word: &str) -> Result<u32> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let magnitude = match digits.strip_prefix("0x") {
        Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16)?,
        None => digits.parse()?,
    };
    Ok(if word.starts_with('-') { magnitude.wrapping_neg() } else { magnitude })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_join_lines_and_wrap_negatives() {
        let directives = Directives::parse("; IN: 7 0x10\n; Note: 1\n; IN: -1", ";", &["IN"]);
        assert_eq!(directives.unwrap().numbers("IN").unwrap(), [7, 16, u32::MAX]);
    }

    #[test]
    fn a_mistyped_key_is_an_error() {
        let error = Directives::parse("; HASS: OpLoad", ";", &["HAS"]).err().unwrap();
        assert!(error.to_string().contains("unknown directive HASS"));
    }
}
