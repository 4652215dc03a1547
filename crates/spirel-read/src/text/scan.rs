//! Shortcuts past the lexer, which look at many bytes at once.

use super::token::Token;

/// The token that `text` starts with and its length, for the few shapes that make up nine tenths of
/// any module. The lexer has a branch to mispredict at the end of each; this has none.
#[inline(always)]
pub(super) fn common_token(text: &[u8]) -> Option<(Token, usize)> {
    let (&first, rest) = text.split_first()?;
    let next = u64::from_le_bytes(*rest.first_chunk()?);
    let digits = || run_length(next, b'0', b'9');
    let (token, length) = match first {
        b',' => return Some((Token::Comma, 1)),
        b'=' => return Some((Token::Equals, 1)),
        b'(' => return Some((Token::OpenParen, 1)),
        b')' => return Some((Token::CloseParen, 1)),
        b'%' if digits() > 0 => (Token::Local, digits()),
        b'!' if digits() > 0 => (Token::NodeNumber, digits()),
        b'i' if digits() > 0 => (Token::IntType, digits()),
        b'0'..=b'9' => (Token::Integer, digits()),
        b'a'..=b'z' => match run_length(next, b'a', b'z') {
            8 => (Token::Word, 8 + run_length(u64::from_le_bytes(*rest[8..].first_chunk()?), b'a', b'z')),
            letters => (Token::Word, letters),
        },
        _ => return None,
    };
    matches!(rest.get(length)?, b' ' | b',' | b'\n' | b'(' | b')').then_some((token, length + 1))
}

/// How many of eight bytes, from the lowest on, are ASCII characters from `low` to `high`.
#[inline(always)]
fn run_length(bytes: u64, low: u8, high: u8) -> usize {
    let each = |byte: u8| u64::from_le_bytes([byte; 8]);
    // These sums reach a byte's top bit just if it is at least `low`, and just if it is over `high`.
    let (reaches, exceeds) = (bytes.wrapping_add(each(0x80 - low)), bytes.wrapping_add(each(0x7f - high)));
    ((!reaches | exceeds | bytes) & each(0x80)).trailing_zeros() as usize / 8
}

/// How much of `text` it takes to close a bracket that is open.
pub(super) fn group_length(text: &[u8], [open, close]: [u8; 2]) -> Option<usize> {
    let (mut rest, mut depth) = (text, 1);
    while depth > 0 {
        let found;
        (found, rest) = pass_first(rest, [open, close, b'"', b';', b'/'])?;
        match found {
            b'"' => rest = pass_first(rest, [b'"'])?.1,
            b';' => rest = pass_first(rest, [b'\r', b'\n'])?.1,
            b'/' if rest.starts_with(b"*") => {
                rest = &rest[rest[1..].windows(2).position(|pair| pair == b"*/")? + 3..];
            }
            b'/' => {}
            _ if found == open => depth += 1,
            _ => depth -= 1,
        }
    }
    Some(text.len() - rest.len())
}

/// The first byte of `text` that is one of `wanted`, and what follows it.
#[inline(always)]
fn pass_first<const N: usize>(mut text: &[u8], wanted: [u8; N]) -> Option<(u8, &[u8])> {
    // Without a branch for each byte, this compiles to vector instructions.
    let mark = |byte: u8| wanted.iter().fold(0, |marks, &other| marks | u8::from(byte == other));
    while let Some((chunk, rest)) = text.split_first_chunk::<16>() {
        if chunk.iter().fold(0, |marks, &byte| marks | mark(byte)) != 0 {
            let position = u128::from_le_bytes(chunk.map(mark)).trailing_zeros() as usize / 8;
            return Some((text[position], &text[position + 1..]));
        }
        text = rest;
    }
    let position = text.iter().position(|&byte| mark(byte) != 0)?;
    Some((text[position], &text[position + 1..]))
}

#[cfg(test)]
mod tests {
    use logos::Logos;

    use super::*;

    #[test]
    fn the_common_shapes_agree_with_the_lexer() {
        let text = b"%12 = add i32 %0a, 7, !3) i8* i1x b8 i: 4: 0x1F 1.5 u0x1 f0x0 a.b: x86_amx !1a getelementptr %123456789 \xe1 z{ 9/          ";
        let mut compared = 0;
        for rest in (0..text.len()).map(|start| &text[start..]) {
            if let Some((token, length)) = common_token(rest) {
                assert_eq!(Token::lexer(rest).spanned().next(), Some((Ok(token), 0..length)));
                compared += 1;
            }
        }
        assert!(compared > 20);
    }
}
