//! Chooses the capabilities, extensions and version that meet a module's conditions.
//!
//! What is forced is settled before what is chosen: capabilities without an alternative before
//! those with one, and versions that no enabled extension can stand in for before extensions. So
//! `NoSignedWrap` takes its extension in a module that can stay at 1.0, but not in one that
//! something else raises to 1.4.

use smallvec::{SmallVec, smallvec};

use super::{Condition, Requirement, Requirements};
use crate::{Capability, Entry, Error, ErrorKind, Extension, Settings, Version};

/// Meets every condition, or reports the first that cannot be met.
pub(super) fn resolve(
    conditions: &[(Condition, Requirement)],
    settings: &Settings,
) -> Result<Requirements, Error> {
    let mut resolver = Resolver {
        settings,
        present: Vec::new(),
        offers: Vec::new(),
        result: Requirements {
            version: settings.min_version,
            version_cause: None,
            capabilities: Vec::new(),
            extensions: Vec::new(),
        },
    };
    resolver.choose_capabilities(conditions)?;
    resolver.choose_version_and_extensions(conditions)?;
    let mut result = resolver.result;
    for &(condition, cause) in conditions {
        if let Condition::LastVersion(last_version) = condition
            && last_version < result.version
        {
            let construct = cause.construct;
            return Err(ErrorKind::Removed { construct, last_version }.at(cause.origin));
        }
    }
    result.capabilities.sort_unstable_by_key(|&(capability, _)| capability);
    result.extensions.sort_unstable_by_key(|&(extension, _)| extension);
    Ok(result)
}

impl Requirements {
    /// The capabilities to write in the module: those that no other implies, and also the three
    /// that some drivers look for without following implications.
    pub(crate) fn declared_capabilities(&self) -> impl Iterator<Item = Capability> {
        let needed = self.capabilities.iter().map(|&(capability, _)| capability);
        let implied: Vec<_> =
            needed.clone().flat_map(|each| with_implied(each).into_iter().skip(1)).collect();
        needed.filter(move |each| {
            matches!(*each, Capability::Addresses | Capability::Kernel | Capability::Shader)
                || !implied.contains(each)
        })
    }
}

impl Settings {
    /// Whether a module may use `entry`, given the version and the extensions that it may take.
    pub fn offers(&self, entry: &Entry) -> bool {
        let is_met = |offer: Offer| {
            offer.version.is_some_and(|version| version <= self.max_version)
                || offer.extensions.iter().any(|&extension| self.extensions.contains(extension))
        };
        let is_possible = |&capability: &Capability| {
            !with_implied(capability).contains(&self.environment.foreign_capability())
                && offers_of(capability).all(is_met)
        };
        let own = Offer { version: entry.version(), extensions: entry.extensions() };
        let comes_with_capability = own.version.is_none() && own.extensions.is_empty();
        (comes_with_capability || is_met(own))
            && (entry.capabilities().is_empty() || entry.capabilities().iter().any(is_possible))
    }
}

/// A capability, followed by all that it implies.
fn with_implied(capability: Capability) -> SmallVec<[Capability; 8]> {
    let mut all: SmallVec<[Capability; 8]> = smallvec![capability];
    let mut next = 0;
    while let Some(&capability) = all.get(next) {
        all.extend_from_slice(capability.entry().map_or(&[], Entry::capabilities));
        next += 1;
    }
    all
}

/// The ways to have a feature: a version whose core has it, and the extensions that offer it.
#[derive(Clone, Copy)]
struct Offer {
    version: Option<Version>,
    extensions: &'static [Extension],
}

/// The offers that a capability rests on: its own, and those of the capabilities that it implies.
fn offers_of(capability: Capability) -> impl Iterator<Item = Offer> {
    let entries = with_implied(capability).into_iter().filter_map(Capability::entry);
    entries.map(|entry| Offer { version: entry.version(), extensions: entry.extensions() })
}

/// What it takes to have a feature, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cost {
    Nothing,
    LaterVersion,
    Extension,
    Unavailable,
}

struct Resolver<'a> {
    settings: &'a Settings,
    /// The capabilities chosen so far, and those that they imply.
    present: Vec<Capability>,
    /// The offers that the chosen capabilities rest on.
    offers: Vec<(Offer, Requirement)>,
    result: Requirements,
}

impl Resolver<'_> {
    fn choose_capabilities(
        &mut self,
        conditions: &[(Condition, Requirement)],
    ) -> Result<(), Error> {
        let is_stated = |capability| {
            conditions.iter().any(|(condition, _)| *condition == Condition::Capability(capability))
        };
        for &(condition, cause) in conditions {
            match condition {
                Condition::Capability(capability) => self.add_capability(capability, cause),
                Condition::AnyCapability(&[only]) if self.suits(only) || is_stated(only) => {
                    self.add_capability(only, cause);
                }
                _ => {}
            }
        }
        for &(condition, cause) in conditions {
            if let Condition::AnyCapability(alternatives) = condition
                && !alternatives.iter().any(|each| self.present.contains(each))
            {
                let capability = self.cheapest(alternatives, cause)?;
                self.add_capability(capability, cause);
            }
        }
        Ok(())
    }

    fn suits(&self, capability: Capability) -> bool {
        !with_implied(capability).contains(&self.settings.environment.foreign_capability())
    }

    fn cheapest(
        &self,
        alternatives: &[Capability],
        cause: Requirement,
    ) -> Result<Capability, Error> {
        let suitable = alternatives.iter().copied().filter(|&each| self.suits(each));
        let cost = |capability| offers_of(capability).map(|offer| self.cost(offer)).max();
        let Some(cheapest) = suitable.clone().min_by_key(|&each| cost(each)) else {
            let (construct, environment) = (cause.construct, self.settings.environment);
            return Err(ErrorKind::WrongEnvironment { construct, environment }.at(cause.origin));
        };
        if cost(cheapest) == Some(Cost::Unavailable) {
            let obstacle =
                |each| offers_of(each).find(|&offer| self.cost(offer) == Cost::Unavailable);
            return Err(unavailable(suitable.filter_map(obstacle), cause));
        }
        Ok(cheapest)
    }

    fn cost(&self, offer: Offer) -> Cost {
        match offer.version {
            Some(version) if version <= self.settings.min_version => Cost::Nothing,
            Some(version) if version <= self.settings.max_version => Cost::LaterVersion,
            _ if self.first_enabled(offer.extensions).is_some() => Cost::Extension,
            _ => Cost::Unavailable,
        }
    }

    fn add_capability(&mut self, capability: Capability, cause: Requirement) {
        if !self.result.capabilities.iter().any(|&(known, _)| known == capability) {
            self.result.capabilities.push((capability, cause));
            self.present.extend(with_implied(capability));
            self.offers.extend(offers_of(capability).map(|offer| (offer, cause)));
        }
    }

    fn choose_version_and_extensions(
        &mut self,
        conditions: &[(Condition, Requirement)],
    ) -> Result<(), Error> {
        let mut offers = std::mem::take(&mut self.offers);
        for &(condition, cause) in conditions {
            match condition {
                Condition::Offered(version, extensions) => {
                    offers.push((Offer { version, extensions }, cause));
                }
                Condition::Extension(extension)
                    if !self.settings.extensions.contains(extension) =>
                {
                    let (construct, extensions) = (cause.construct, vec![extension]);
                    let kind = ErrorKind::Unavailable { construct, extensions, version: None };
                    return Err(kind.at(cause.origin));
                }
                Condition::Extension(extension) => self.add_extension(&[extension], cause),
                Condition::ExtensionIfEnabled(extensions) => self.add_extension(extensions, cause),
                _ => {}
            }
        }
        for &(offer, cause) in &offers {
            if self.cost(offer) == Cost::Unavailable {
                return Err(unavailable([offer].into_iter(), cause));
            }
            if let Some(version) = offer.version
                && version > self.result.version
                && self.first_enabled(offer.extensions).is_none()
            {
                self.result.version = version;
                self.result.version_cause = Some(cause);
            }
        }
        for &(offer, cause) in &offers {
            if offer.version.is_none_or(|version| version > self.result.version) {
                self.add_extension(offer.extensions, cause);
            }
        }
        Ok(())
    }

    fn first_enabled(&self, extensions: &[Extension]) -> Option<Extension> {
        extensions.iter().copied().find(|&each| self.settings.extensions.contains(each))
    }

    /// Declares the first of these that is enabled, unless one is declared already.
    fn add_extension(&mut self, alternatives: &[Extension], cause: Requirement) {
        if !self.result.extensions.iter().any(|(known, _)| alternatives.contains(known))
            && let Some(extension) = self.first_enabled(alternatives)
        {
            self.result.extensions.push((extension, cause));
        }
    }
}

/// The error for a construct that any one of `offers` would allow.
fn unavailable(offers: impl Iterator<Item = Offer>, cause: Requirement) -> Error {
    let offers: Vec<_> = offers.collect();
    let mut extensions: Vec<_> =
        offers.iter().flat_map(|offer| offer.extensions).copied().collect();
    extensions.sort_unstable();
    extensions.dedup();
    let version = offers.iter().filter_map(|offer| offer.version).min();
    ErrorKind::Unavailable { construct: cause.construct, extensions, version }.at(cause.origin)
}
