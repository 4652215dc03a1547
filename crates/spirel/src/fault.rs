//! Why a compile stopped, and at which entity. [`Diagnostic`](crate::Diagnostic) puts it in the user's terms.

use spirel_ir::{Body, Global, Inst, verify};
use spirel_spv::{Extension, Origin};

use crate::ErrorKind;

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// A global, or an instruction as it was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub global: Option<Global>,
    pub inst: Option<Inst>,
}

impl Place {
    pub fn of_global(global: Global) -> Self {
        Self { global: Some(global), inst: None }
    }

    #[inline]
    pub fn of_inst(body: &Body, inst: Inst) -> Self {
        let (function, inst) = body.source(inst);
        Self { global: Some(function), inst: Some(inst) }
    }
}

impl From<Place> for Origin {
    #[inline]
    fn from(place: Place) -> Self {
        let half = |index: Option<u32>| index.map_or(0, |index| u64::from(index) + 1);
        Self(half(place.global.map(Global::as_u32)) << 32 | half(place.inst.map(Inst::as_u32)))
    }
}

impl From<Origin> for Place {
    fn from(Origin(both): Origin) -> Self {
        let index = |half: u64| (half as u32).checked_sub(1);
        Self {
            global: index(both >> 32).map(Global::from_u32),
            inst: index(both).map(Inst::from_u32),
        }
    }
}

/// One pointer wide, which keeps every `Result` small.
#[derive(Debug)]
pub struct Fault(pub Box<FaultData>);

#[derive(Debug)]
pub struct FaultData {
    pub kind: ErrorKind,
    pub message: String,
    pub help: Option<String>,
    pub place: Place,
}

impl Fault {
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(FaultData {
            kind,
            message: message.into(),
            help: None,
            place: Place::default(),
        }))
    }

    /// The input breaks a rule of LLVM IR, or of the convention that it uses.
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidInput, message)
    }

    /// The input is valid, but the target cannot express it.
    pub fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    pub fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub fn needs_extension(construct: &str, extension: Extension) -> Self {
        let name = extension.name();
        Self::new(ErrorKind::NotEnabled, format!("{construct} needs the extension {name}"))
            .help(format!("enable it with `--spirv-ext=+{name}`"))
    }

    /// Says what the user can do.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Locates the fault, unless something nearer to it already has.
    pub fn located(mut self, place: Place) -> Self {
        if self.0.place.global.is_none() {
            self.0.place = place;
        }
        self
    }

    pub fn at(self, body: &Body, inst: Inst) -> Self {
        self.located(Place::of_inst(body, inst))
    }

    pub fn in_global(self, global: Global) -> Self {
        self.located(Place::of_global(global))
    }
}

impl Fault {
    /// Every success, or else every fault.
    pub fn gather<T>(results: Vec<Result<T>>) -> Result<Vec<T>, Vec<Self>> {
        match results.iter().any(Result::is_err) {
            true => Err(results.into_iter().filter_map(Result::err).collect()),
            false => Ok(results.into_iter().flatten().collect()),
        }
    }
}

impl From<Fault> for Vec<Fault> {
    fn from(fault: Fault) -> Self {
        vec![fault]
    }
}

impl From<verify::Error> for Fault {
    fn from(verify::Error { message, global, inst }: verify::Error) -> Self {
        Self::invalid(message).located(Place { global, inst })
    }
}

impl From<spirel_spv::Error> for Fault {
    fn from(error: spirel_spv::Error) -> Self {
        use spirel_spv::ErrorKind::*;
        let message = error.to_string();
        let fault = match error.kind {
            Unavailable { extensions, version, .. } => {
                let extension =
                    extensions.first().map(|extension| format!("`--spirv-ext=+{extension}`"));
                let version = version.map(|version| {
                    format!("`--max-version {version}` or a triple such as spirv64v{version}")
                });
                let ways: Vec<_> = extension.into_iter().chain(version).collect();
                Self::new(ErrorKind::NotEnabled, message)
                    .help(format!("allow it with {}", ways.join(", or with ")))
            }
            InstructionTooLong { .. } | TooManyIds | TooManyVariables | StringTooLong(_) => {
                Self::limit(message)
            }
            Malformed(..) => Self::invalid(message),
            _ => Self::unsupported(message),
        };
        fault.located(error.origin.into())
    }
}
