//! What a module may use, and what it is for.

use std::fmt;

use crate::{Capability, Extensions, Version};

/// The kind of consumer that a module is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Environment {
    /// OpenCL and Level Zero.
    Kernel,
    /// Vulkan.
    Shader,
}

impl Environment {
    /// The capability that marks a module as being for the other environment.
    pub(crate) fn foreign_capability(self) -> Capability {
        match self {
            Self::Kernel => Capability::Shader,
            Self::Shader => Capability::Kernel,
        }
    }
}

impl fmt::Display for Environment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Kernel => "kernel",
            Self::Shader => "shader",
        })
    }
}

/// The choices that [`ModuleBuilder::finish`](crate::ModuleBuilder::finish) works within.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The module's version if nothing in it needs a later one.
    pub min_version: Version,
    /// The latest version that the module may be raised to.
    pub max_version: Version,
    /// The extensions that the module may declare.
    pub extensions: Extensions,
    /// The header's generator word.
    pub generator: u32,
    /// Whether to leave out `OpName` and `OpMemberName`.
    pub strips_names: bool,
    /// The kind of consumer.
    pub environment: Environment,
}

impl Settings {
    /// Any version and no extension.
    pub fn new(environment: Environment) -> Self {
        Self {
            min_version: Version::V1_0,
            max_version: Version::V1_6,
            extensions: Extensions::NONE,
            generator: 0,
            strips_names: false,
            environment,
        }
    }
}
