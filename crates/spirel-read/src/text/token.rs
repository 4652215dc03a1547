//! The tokens of LLVM's text. Keywords are plain words, which the parser tells apart by position.

use logos::Logos;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(utf8 = false)]
#[logos(skip br"[ \t\r\n]+")]
#[logos(skip(br";[^\r\n]*", allow_greedy = true))]
#[logos(skip br"/\*([^*]|\*+[^*/])*\*+/")]
#[logos(subpattern name = r"[-a-zA-Z$._][-a-zA-Z$._0-9]*")]
#[logos(subpattern string = br#""[^"]*""#)]
pub(super) enum Token {
    #[regex(br"[a-zA-Z_][a-zA-Z0-9_]*")]
    Word,
    #[regex(br"i[0-9]+")]
    IntType,
    #[regex(br"b[0-9]+")]
    ByteType,
    /// A block's label or a field's name, with its colon.
    #[regex(br"([-a-zA-Z$._0-9]+|(?&string)):")]
    Label,
    #[regex(br"%([0-9]+|(?&name)|(?&string))")]
    Local,
    #[regex(br"@([0-9]+|(?&name)|(?&string))")]
    Global,
    #[regex(br"\$((?&name)|(?&string))")]
    Comdat,
    #[regex(br"![0-9]+")]
    NodeNumber,
    #[regex(br"![-a-zA-Z$._\\][-a-zA-Z$._0-9\\]*")]
    NodeName,
    #[regex(br"#[0-9]+")]
    AttributeGroup,
    #[regex(br"#[a-z_]+")]
    DebugRecord,
    #[regex(br"\^[0-9]+")]
    Summary,

    #[regex(br"-?[0-9]+")]
    Integer,
    #[regex(br"[us]0x[0-9a-fA-F]+")]
    HexInteger,
    #[regex(br"[-+]?[0-9]+\.[0-9]*([eE][-+]?[0-9]+)?")]
    #[regex(br"[-+]?0x[0-9a-fA-F]+(\.[0-9a-fA-F]*)?[pP][-+]?[0-9]+")]
    #[regex(br"(f0x|0x[KLMHR]?)[0-9a-fA-F]+")]
    #[regex(br"[-+](inf|qnan|s?nan\(0x[0-9a-fA-F]+\))")]
    Float,
    #[regex(br"(?&string)")]
    String,

    #[token(b"=")]
    Equals,
    #[token(b",")]
    Comma,
    #[token(b"*")]
    Star,
    #[token(b"|")]
    Bar,
    #[token(b"!")]
    Bang,
    #[token(b"...")]
    Ellipsis,
    #[token(b"(")]
    OpenParen,
    #[token(b")")]
    CloseParen,
    #[token(b"[")]
    OpenBracket,
    #[token(b"]")]
    CloseBracket,
    #[token(b"{")]
    OpenBrace,
    #[token(b"}")]
    CloseBrace,
    #[token(b"<")]
    OpenAngle,
    #[token(b">")]
    CloseAngle,

    /// Bytes that are no token.
    Invalid,
    /// The end of the definition being read.
    End,
}

impl Token {
    /// What a message calls the token where it is missing.
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Word => "a keyword",
            Self::IntType | Self::ByteType => "a type",
            Self::Label => "a name and a colon",
            Self::Local => "a name such as `%x`",
            Self::Global => "a name such as `@x`",
            Self::Comdat => "a name such as `$x`",
            Self::NodeNumber | Self::NodeName | Self::Bang => "metadata",
            Self::AttributeGroup => "an attribute group such as `#0`",
            Self::DebugRecord => "a debug record",
            Self::Summary => "a summary entry",
            Self::Integer | Self::HexInteger | Self::Float => "a number",
            Self::String => "a string in quotes",
            Self::Equals => "`=`",
            Self::Comma => "`,`",
            Self::Star => "`*`",
            Self::Bar => "`|`",
            Self::Ellipsis => "`...`",
            Self::OpenParen => "`(`",
            Self::CloseParen => "`)`",
            Self::OpenBracket => "`[`",
            Self::CloseBracket => "`]`",
            Self::OpenBrace => "`{`",
            Self::CloseBrace => "`}`",
            Self::OpenAngle => "`<`",
            Self::CloseAngle => "`>`",
            Self::Invalid => "a character that LLVM IR does not use",
            Self::End => "the end of the definition",
        }
    }
}
