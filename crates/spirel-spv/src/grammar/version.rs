//! The versions of SPIR-V.

use std::fmt;
use std::str::FromStr;

/// A version of SPIR-V. It prints and parses as `1.4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Version {
    /// SPIR-V 1.0
    V1_0,
    /// SPIR-V 1.1
    V1_1,
    /// SPIR-V 1.2
    V1_2,
    /// SPIR-V 1.3
    V1_3,
    /// SPIR-V 1.4
    V1_4,
    /// SPIR-V 1.5
    V1_5,
    /// SPIR-V 1.6
    V1_6,
}

impl Version {
    /// The latest version.
    pub const LATEST: Self = Self::V1_6;

    /// The version with these numbers.
    pub fn new(major: u32, minor: u32) -> Option<Self> {
        use Version::*;
        let versions = [V1_0, V1_1, V1_2, V1_3, V1_4, V1_5, V1_6];
        versions.get(minor as usize).copied().filter(|_| major == 1)
    }

    /// The version as a module's header has it.
    pub fn word(self) -> u32 {
        1 << 16 | (self as u32) << 8
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "1.{}", *self as u8)
    }
}

impl FromStr for Version {
    type Err = ParseVersionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split_once('.')
            .and_then(|(major, minor)| Self::new(major.parse().ok()?, minor.parse().ok()?))
            .ok_or(ParseVersionError)
    }
}

/// The text names no version of SPIR-V.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseVersionError;

impl fmt::Display for ParseVersionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "expected a SPIR-V version from {} to {}", Version::V1_0, Version::LATEST)
    }
}

impl std::error::Error for ParseVersionError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_parse_and_print() {
        assert_eq!("1.4".parse(), Ok(Version::V1_4));
        assert_eq!(Version::V1_4.to_string(), "1.4");
        assert_eq!(Version::V1_4.word(), 0x0001_0400);
        for text in ["1.7", "2.0", "1", "1.4.0", ""] {
            assert_eq!(text.parse::<Version>(), Err(ParseVersionError));
        }
    }
}
