//! Enumerations that LLVM's text spells as keywords, with the spelling stated once.

macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($(#[$note])* $variant,)* }

        impl $name {
            /// The spelling in LLVM's text.
            pub const fn keyword(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }

            pub fn from_keyword(word: &str) -> Option<Self> {
                match word { $($word => Some(Self::$variant),)* _ => None }
            }
        }
    };
}
