//! Shortcuts past the lexer, which look at many bytes at once.

use memchr::{memchr, memchr2, memchr3, memmem};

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
        b'[' => return Some((Token::OpenBracket, 1)),
        b']' => return Some((Token::CloseBracket, 1)),
        b'%' if digits() > 0 => (Token::Local, digits()),
        b'%' | b'@' if digits() == 0 => {
            (if first == b'%' { Token::Local } else { Token::Global }, name_length(rest)?)
        }
        b'!' if digits() > 0 => (Token::NodeNumber, digits()),
        b'!' if digits() == 0 => (Token::NodeName, name_length(rest)?),
        b'#' if digits() > 0 => (Token::AttributeGroup, digits()),
        b'-' if digits() > 0 => (Token::Integer, digits()),
        b'i' if digits() > 0 => (Token::IntType, digits()),
        b'0'..=b'9' => (Token::Integer, digits()),
        b'a'..=b'z' => match run_length(next, b'a', b'z') {
            8 => (
                Token::Word,
                8 + run_length(u64::from_le_bytes(*rest[8..].first_chunk()?), b'a', b'z'),
            ),
            letters => (Token::Word, letters),
        },
        _ => return None,
    };
    matches!(rest.get(length)?, b' ' | b',' | b'\n' | b'(' | b')' | b']' | b'>')
        .then_some((token, length + 1))
}

/// The length of a name that has only letters, digits, dots and underscores.
#[inline(always)]
fn name_length(text: &[u8]) -> Option<usize> {
    let mut length = 0;
    for &chunk in text.as_chunks().0 {
        let bytes = u64::from_le_bytes(chunk);
        let others = outside(bytes | each(0x20), b'a', b'z')
            & outside(bytes, b'0', b'9')
            & outside(bytes, b'.', b'.')
            & outside(bytes, b'_', b'_');
        length += others.trailing_zeros() as usize / 8;
        if others != 0 {
            return (length > 0).then_some(length);
        }
    }
    None
}

/// How many of eight bytes, from the lowest on, are ASCII characters from `low` to `high`.
#[inline(always)]
fn run_length(bytes: u64, low: u8, high: u8) -> usize {
    outside(bytes, low, high).trailing_zeros() as usize / 8
}

/// The top bit of each byte that is not from `low` to `high`, up to the first that is not ASCII.
#[inline(always)]
fn outside(bytes: u64, low: u8, high: u8) -> u64 {
    // These sums reach a byte's top bit just if it is at least `low`, and just if it is over `high`.
    let (reaches, exceeds) =
        (bytes.wrapping_add(each(0x80 - low)), bytes.wrapping_add(each(0x7f - high)));
    (!reaches | exceeds | bytes) & each(0x80)
}

const fn each(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// How much of `text` it takes to close a bracket that is open.
pub(super) fn group_length(text: &[u8], [open, close]: [u8; 2]) -> Option<usize> {
    let (mut position, mut depth) = (0, 1);
    while depth > 0 {
        let mark = position + memchr3(open, close, b'"', &text[position..])?;
        while let Some(gap) = text.get(position..mark).and_then(|gap| memchr2(b';', b'/', gap)) {
            position += gap + comment_length(&text[position + gap..])?;
        }
        if position > mark {
            continue;
        }
        position = mark + 1;
        match text[mark] {
            b'"' => position += memchr(b'"', &text[position..])? + 1,
            bracket if bracket == open => depth += 1,
            _ => depth -= 1,
        }
    }
    Some(position)
}

/// A slash that opens no comment counts as one byte.
fn comment_length(text: &[u8]) -> Option<usize> {
    match text {
        [b';', ..] => memchr2(b'\r', b'\n', text),
        [b'/', b'*', rest @ ..] => Some(memmem::find(rest, b"*/")? + 4),
        _ => Some(1),
    }
}

#[cfg(test)]
mod tests {
    use logos::Logos;

    use super::*;

    #[test]
    fn the_common_shapes_agree_with_the_lexer() {
        let text = b"%12 = add i32 %0a, 7, !3) i8* i1x b8 i: 4: 0x1F 1.5 u0x1 f0x0 a.b: x86_amx !1a getelementptr %123456789 \xe1 z{ 9/ % %Ab_.9, @_Z13get_global_idj(%a-b %a$ %a\xe1 @1 @ %. %a[ %z{ !a.b, !_ !a-b !a\\41 #12 #1a #a -5] -5.0 -5: - i8> x]          ";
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
