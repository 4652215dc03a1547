//! Lists the conditions of the instructions that reach the module, as the grammar gives them.

use foldhash::HashSet;

use super::rules::Definitions;
use super::{Condition, Construct, Demand, Requirement, Requirements, Screen, resolve};
use crate::decode::{Decoder, look_up};
use crate::grammar::set_bits;
use crate::word::split_first_word;
use crate::{Decoration, Origin, Settings};
use crate::{Entry, Enumeration, Environment, Error, ErrorKind, Malformed, Op, OperandKind};

/// The distinct conditions of a module, each with the first construct that set it.
pub(crate) struct Collector {
    pub(super) environment: Environment,
    pub(super) definitions: Definitions,
    conditions: Vec<(Condition, Requirement)>,
    known: HashSet<Condition>,
    screen: Screen,
    /// The commonest instructions that have been read, each cut down to its enumerants.
    seen: HashSet<(Op, u32, Option<u32>)>,
    /// The origin of what is being read.
    origin: Origin,
}

impl Collector {
    pub fn new(environment: Environment) -> Self {
        Self {
            environment,
            definitions: Definitions::default(),
            conditions: Vec::new(),
            known: HashSet::default(),
            screen: Screen::default(),
            seen: HashSet::default(),
            origin: Origin::default(),
        }
    }

    /// Adds the conditions of the instruction at the start of `words`, whose ids have their numbers.
    pub fn instruction(&mut self, words: &[u32], origin: Origin) -> Result<(), Error> {
        let (op, length) = split_first_word(words[0]);
        let words = &words[..length];
        self.origin = origin;
        self.apply_rules(op, &words[1..]);
        let is_new = match (op, words) {
            (Op::Decorate, &[_, _, enumerant])
            | (Op::ExecutionMode, &[_, _, enumerant])
            | (Op::TypePointer, &[_, _, enumerant, _])
            | (Op::Function, &[_, _, _, enumerant, _])
            | (Op::EntryPoint, &[_, enumerant, ..]) => self.seen.insert((op, enumerant, None)),
            (Op::Decorate, &[_, _, decoration, ref between @ .., last])
                if between.is_empty() || decoration == Decoration::LinkageAttributes.0 =>
            {
                self.seen.insert((op, decoration, Some(last)))
            }
            _ => self.screen.selects(op, || words),
        };
        if is_new {
            let read = self.read(op, &words[1..]);
            read.map_err(|problem| ErrorKind::Malformed(op, problem).at(origin))?;
        }
        Ok(())
    }

    /// Adds a condition that the compiler has stated.
    pub fn demand(&mut self, demand: Demand, origin: Origin) {
        self.origin = origin;
        match demand {
            Demand::Capability(capability) => {
                let construct = Construct::Enumerant(Enumeration::Capability, capability.0);
                self.add(Condition::Capability(capability), construct);
            }
            Demand::Extension(extension) => {
                self.add(Condition::Extension(extension), Construct::Other("this operation"));
            }
            Demand::Version(version, phrase) => {
                self.add(Condition::Offered(Some(version), &[]), Construct::Other(phrase));
            }
        }
    }

    /// Meets every condition within `settings`.
    pub fn resolve(&self, settings: &Settings) -> Result<Requirements, Error> {
        resolve::resolve(&self.conditions, settings)
    }

    fn read(&mut self, op: Op, words: &[u32]) -> Result<(), Malformed> {
        let mut decoder = Decoder::new(op, words)?;
        self.add_entry(Enumeration::Op, decoder.entry);
        while let Some((kind, words)) = decoder.next_operand()? {
            match kind {
                OperandKind::Opcode => self.add_number(Enumeration::Op, words[0])?,
                OperandKind::Enum(enumeration) => self.add_number(enumeration, words[0])?,
                OperandKind::Mask(enumeration) => {
                    set_bits(words[0]).try_for_each(|bit| self.add_number(enumeration, bit))?;
                }
                _ => {}
            }
        }
        if let (Op::ExtInst, &[_, _, set, number, ..]) = (op, words)
            && self.definitions.glsl_import == Some(set)
        {
            self.add_number(Enumeration::GlslStd450, number)?;
        }
        Ok(())
    }

    fn add_number(&mut self, enumeration: Enumeration, number: u32) -> Result<(), Malformed> {
        look_up(enumeration, number).map(|entry| self.add_entry(enumeration, entry))
    }

    fn add_entry(&mut self, enumeration: Enumeration, entry: &Entry) {
        if entry.is_universal() {
            return;
        }
        let is_opcode = enumeration == Enumeration::Op;
        let construct = match is_opcode {
            true => Construct::Instruction(Op(entry.number() as u16)),
            false => Construct::Enumerant(enumeration, entry.number()),
        };
        let has_capability = !entry.capabilities().is_empty();
        if has_capability {
            self.add(Condition::AnyCapability(entry.capabilities()), construct);
        }
        match (entry.version(), entry.extensions()) {
            // It comes with its capability, or with the instruction that it is an operand of.
            (None, []) => {}
            // An opcode lists only the extension that introduced it. A later one may offer it too,
            // through a capability of its own.
            (None, extensions) if is_opcode && has_capability => {
                self.add(Condition::ExtensionIfEnabled(extensions), construct);
            }
            (version, extensions) => self.add(Condition::Offered(version, extensions), construct),
        }
        self.add(Condition::LastVersion(entry.last_version()), construct);
    }

    pub(super) fn add(&mut self, condition: Condition, construct: Construct) {
        if self.known.insert(condition) {
            self.conditions.push((condition, Requirement { construct, origin: self.origin }));
        }
    }
}
