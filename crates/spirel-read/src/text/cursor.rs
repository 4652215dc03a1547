//! A position in the text, with one token of look-ahead, and the errors that point at it.

use std::borrow::Cow;
use std::ops::Range;

use logos::Logos;
use spirel_ir::Name;

use super::names::{Id, decimal, unescape};
use super::scan::{common_token, group_length};
use super::token::Token;
use super::{Result, fail};

/// Some bytes of the input, which is at most 4 GiB long.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Span {
    #[inline]
    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    input: &'a [u8],
    /// The input at the same offsets, with any bytes that are not UTF-8 replaced.
    valid: &'a str,
    pub(super) token: Token,
    bytes: &'a [u8],
    /// What follows the token, up to `limit`.
    unread: &'a [u8],
    limit: u32,
    /// How much was unread before the token and the blanks ahead of it.
    previously_unread: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(input: &'a [u8], valid: &'a str) -> Self {
        Self {
            input,
            valid,
            token: Token::End,
            bytes: &[],
            unread: &[],
            limit: 0,
            previously_unread: 0,
        }
    }

    /// Goes to the first token of `span`, and sees nothing beyond it.
    #[inline]
    pub(super) fn enter(&mut self, span: Span) {
        (self.unread, self.limit) = (&self.input[span.range()], span.end);
        self.advance();
    }

    /// The current token and all that follows it, for a later [`Self::enter`].
    pub(super) fn rest(&self) -> Span {
        Span { end: self.limit, ..self.span() }
    }

    /// Like [`Self::rest`], without the current token.
    pub(super) fn after(&self) -> Span {
        Span { start: self.span().end, end: self.limit }
    }

    #[inline(never)]
    pub(super) fn advance(&mut self) {
        let mut rest = self.unread;
        self.previously_unread = rest.len();
        if let [b' ', after @ ..] = rest {
            rest = after;
        } else if let [b'\n', b' ', b' ', after @ ..] | [b'\n', after @ ..] = rest {
            rest = after;
        }
        match common_token(rest) {
            Some((token, length)) => {
                (self.token, (self.bytes, self.unread)) = (token, rest.split_at(length))
            }
            None => self.lex(rest),
        }
    }

    #[inline(never)]
    fn lex(&mut self, rest: &'a [u8]) {
        let mut lexer = Token::lexer(rest);
        self.token = lexer.next().map_or(Token::End, |token| token.unwrap_or(Token::Invalid));
        (self.bytes, self.unread) = (lexer.slice(), lexer.remainder());
    }

    #[inline]
    fn previous_end(&self) -> u32 {
        self.limit - self.previously_unread as u32
    }

    /// The text after the current token, for recognizing a common phrase without its tokens.
    #[inline]
    pub(super) fn unread(&self) -> &'a [u8] {
        self.unread
    }

    /// Passes the current token and `length` bytes of whole tokens after it.
    #[inline]
    pub(super) fn advance_over(&mut self, length: usize) {
        self.unread = &self.unread[length..];
        self.advance();
    }

    /// Passes the current token, and the `=` that has to follow it.
    #[inline]
    pub(super) fn advance_past_equals(&mut self) -> Result<()> {
        if self.unread.starts_with(b" =") {
            self.advance_over(2);
            return Ok(());
        }
        self.advance();
        self.expect(Token::Equals)
    }

    /// The cursor as it will be one token on.
    pub(super) fn ahead(&self) -> Self {
        let mut ahead = self.clone();
        ahead.advance();
        ahead
    }

    #[inline]
    pub(super) fn span(&self) -> Span {
        let end = self.limit - self.unread.len() as u32;
        Span { start: end - self.bytes.len() as u32, end }
    }

    /// From the start of `first` to the last token that was passed.
    #[inline]
    pub(super) fn since(&self, first: Span) -> Span {
        Span { start: first.start, end: first.start.max(self.previous_end()) }
    }

    #[inline]
    pub(super) fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The current token's text.
    #[inline]
    pub(super) fn spelling(&self) -> &'a str {
        self.valid.get(self.span().range()).unwrap_or_default()
    }

    /// The current token's text if it is a word, and otherwise nothing.
    #[inline]
    pub(super) fn word(&self) -> &'a str {
        if self.token == Token::Word { self.spelling() } else { "" }
    }

    pub(super) fn starts_a_line(&self) -> bool {
        self.input[self.previous_end() as usize..self.span().start as usize].contains(&b'\n')
    }

    #[inline]
    pub(super) fn eat(&mut self, token: Token) -> bool {
        let found = self.token == token;
        if found {
            self.advance();
        }
        found
    }

    #[inline]
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        self.bytes() == word.as_bytes() && self.eat(Token::Word)
    }

    /// Takes the current word if `table` knows it.
    #[inline]
    pub(super) fn eat_keyword<T>(&mut self, table: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let found = if self.token == Token::Word { table(self.spelling())? } else { return None };
        self.advance();
        Some(found)
    }

    #[inline]
    pub(super) fn expect(&mut self, token: Token) -> Result<()> {
        if self.eat(token) { Ok(()) } else { self.expected(token.description()) }
    }

    #[inline]
    pub(super) fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { self.expected(&format!("`{word}`")) }
    }

    #[inline]
    pub(super) fn keyword<T>(
        &mut self,
        table: impl FnOnce(&str) -> Option<T>,
        what: &str,
    ) -> Result<T> {
        self.eat_keyword(table).map_or_else(|| self.expected(what), Ok)
    }

    /// Steps through a list that is open already: true before each item, and false once `close`
    /// is passed.
    #[inline]
    pub(super) fn next_item(&mut self, close: Token, is_first: bool) -> Result<bool> {
        if self.eat(close) {
            Ok(false)
        } else if is_first || self.eat(Token::Comma) {
            Ok(true)
        } else {
            self.expected(&format!("`,` or {}", close.description()))
        }
    }

    #[inline]
    pub(super) fn unsigned<T: TryFrom<u64>>(&mut self) -> Result<T> {
        let number = match self.token {
            Token::Integer => decimal(self.bytes()),
            Token::HexInteger => u64::from_str_radix(&self.spelling()[3..], 16).ok(),
            _ => return self.expected("a whole number"),
        };
        self.accept_number(number.and_then(|number| number.try_into().ok()))
    }

    pub(super) fn signed(&mut self) -> Result<i64> {
        match self.token {
            Token::Integer => self.accept_number(self.spelling().parse().ok()),
            _ => self.expected("a whole number"),
        }
    }

    #[inline]
    fn accept_number<T>(&mut self, number: Option<T>) -> Result<T> {
        let Some(number) = number else { return self.blame("is out of range here") };
        self.advance();
        Ok(number)
    }

    pub(super) fn parenthesized<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.expect(Token::OpenParen)?;
        let inner = read(self)?;
        self.expect(Token::CloseParen).map(|()| inner)
    }

    pub(super) fn optional_argument<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        (self.token == Token::OpenParen).then(|| self.parenthesized(read)).transpose()
    }

    /// Takes `name:`, and gives the name.
    #[inline]
    pub(super) fn eat_label(&mut self) -> Option<&'a str> {
        let label = self.spelling();
        self.eat(Token::Label).then(|| &label[..label.len() - 1])
    }

    pub(super) fn string(&mut self) -> Result<Cow<'a, [u8]>> {
        let quoted = self.bytes();
        self.expect(Token::String)?;
        Ok(unescape(&quoted[1..quoted.len() - 1]))
    }

    pub(super) fn owned_string(&mut self) -> Result<Name> {
        Ok(Name::copy_from_slice(&self.string()?))
    }

    /// Takes a token such as `%x`, `@0` or `x:`.
    #[inline(always)]
    pub(super) fn id(&mut self, token: Token) -> Result<Id<'a>> {
        let bytes = self.bytes();
        self.expect(token)?;
        Ok(Id::new(if token == Token::Label { &bytes[..bytes.len() - 1] } else { &bytes[1..] }))
    }

    /// Passes the current token, and if it opens a bracket, everything up to the one that closes it.
    #[inline]
    pub(super) fn skip(&mut self) -> Result<()> {
        let brackets = match self.token {
            Token::OpenParen => b"()",
            Token::OpenBracket => b"[]",
            Token::OpenBrace => b"{}",
            Token::OpenAngle => b"<>",
            _ => {
                self.advance();
                return Ok(());
            }
        };
        let Some(length) = group_length(self.unread, *brackets) else {
            return self.blame("is never closed");
        };
        self.advance_over(length);
        Ok(())
    }

    /// Passes a keyword from a newer LLVM, with any arguments in parentheses.
    pub(super) fn skip_keyword(&mut self) -> Result<()> {
        self.advance();
        if self.token == Token::OpenParen { self.skip() } else { Ok(()) }
    }

    /// The text of `span`, cut short and in quotes, for a message.
    pub(super) fn quote(&self, span: Span) -> String {
        let text = String::from_utf8_lossy(&self.input[span.range()]);
        let shown: String = text.chars().take_while(|c| !c.is_control()).take(80).collect();
        format!("`{shown}{}`", if shown.len() < text.len() { "..." } else { "" })
    }

    /// An error that says `complaint` of the text at `span`.
    #[cold]
    pub(super) fn blame_at<T>(&self, span: Span, complaint: &str) -> Result<T> {
        fail(span, format!("{} {complaint}", self.quote(span)))
    }

    #[cold]
    pub(super) fn blame<T>(&self, complaint: &str) -> Result<T> {
        self.blame_at(self.span(), complaint)
    }

    #[cold]
    pub(super) fn expected<T>(&self, what: &str) -> Result<T> {
        let (span, found) = self.found();
        fail(span, format!("expected {what}, found {found}"))
    }

    fn found(&self) -> (Span, String) {
        let span = self.span();
        let gap = self.input[..self.previous_end() as usize].trim_ascii_end().len() as u32;
        match (self.token, self.bytes()) {
            (Token::End, _) => (Span { start: gap, end: gap }, self.token.description().into()),
            (Token::Invalid, [b'"', ..] | [_, b'"', ..]) => {
                (Span { end: span.start + 1, ..span }, "a quote that is never closed".into())
            }
            (Token::Invalid, [byte, ..]) if !byte.is_ascii_graphic() => {
                (span, format!("the byte {byte:#04x}"))
            }
            _ => (span, self.quote(span)),
        }
    }
}
