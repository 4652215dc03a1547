//! Extensions, and sets of them.

use std::fmt;

use super::generated::tables::EXTENSION_NAMES;
use super::rows::text;

const COUNT: usize = EXTENSION_NAMES.len();

/// An extension of SPIR-V. A constant's name lacks the `SPV_`. Extensions sort by name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Extension(pub(super) u16);

impl Extension {
    /// Looks up a full name, such as `SPV_KHR_linkonce_odr`.
    pub fn from_name(name: &str) -> Option<Self> {
        let index = EXTENSION_NAMES.binary_search_by_key(&name, |&name| text(name)).ok()?;
        Some(Self(index as u16))
    }

    /// The full name.
    pub fn name(self) -> &'static str {
        text(EXTENSION_NAMES[usize::from(self.0)])
    }

    /// Every known extension, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT as u16).map(Self)
    }
}

impl fmt::Display for Extension {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Extension {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A set of extensions.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Extensions([u64; COUNT.div_ceil(64)]);

impl Extensions {
    /// The empty set.
    pub const NONE: Self = Self([0; COUNT.div_ceil(64)]);

    /// The set of every known extension.
    pub fn all() -> Self {
        Extension::all().collect()
    }

    /// Whether the set has this extension.
    #[inline]
    pub fn contains(self, Extension(index): Extension) -> bool {
        self.0[usize::from(index / 64)] >> (index % 64) & 1 != 0
    }

    /// Adds an extension.
    pub fn insert(&mut self, Extension(index): Extension) {
        self.0[usize::from(index / 64)] |= 1 << (index % 64);
    }

    /// Takes an extension out.
    pub fn remove(&mut self, Extension(index): Extension) {
        self.0[usize::from(index / 64)] &= !(1 << (index % 64));
    }

    /// The members, in order.
    pub fn iter(self) -> impl Iterator<Item = Extension> {
        Extension::all().filter(move |&extension| self.contains(extension))
    }
}

impl Extend<Extension> for Extensions {
    fn extend<I: IntoIterator<Item = Extension>>(&mut self, extensions: I) {
        extensions.into_iter().for_each(|extension| self.insert(extension));
    }
}

impl FromIterator<Extension> for Extensions {
    fn from_iter<I: IntoIterator<Item = Extension>>(extensions: I) -> Self {
        let mut set = Self::NONE;
        set.extend(extensions);
        set
    }
}

impl fmt::Debug for Extensions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_extension_is_found_by_name() {
        assert!(Extension::all().all(|each| Extension::from_name(each.name()) == Some(each)));
        assert_eq!(Extension::INTEL_function_pointers.name(), "SPV_INTEL_function_pointers");
        assert_eq!(Extension::from_name("INTEL_function_pointers"), None);
    }

    #[test]
    fn removal_takes_out_one_member() {
        let mut set = Extensions::all();
        set.remove(Extension::KHR_fma);
        assert!(!set.contains(Extension::KHR_fma));
        assert_eq!(set.iter().count(), COUNT - 1);
    }
}
