//! Fits arguments or metadata to the operands that the grammar lists for an instruction.

use std::fmt::Display;

use spirel_ir::{Const, ConstKind, Md, Node};
use spirel_spv::{self as spv, Id, OperandKind, Quantifier, string_words};

use super::emitter::{Emitter, Operand, Words};
use crate::fault::{Fault, Result};

/// Something that can become an id or a literal, as the grammar wants.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    Number(u32),
    Const(Const),
    Value(Id),
    Text(&'a [u8]),
}

impl From<Operand> for Input<'_> {
    fn from(operand: Operand) -> Self {
        Self::Value(operand.id)
    }
}

/// `number` in one word, if it fits as a signed or as an unsigned one.
pub fn as_word(number: i64) -> Option<u32> {
    u32::try_from(number).or(i32::try_from(number).map(i32::cast_unsigned)).ok()
}

impl<'a> Emitter<'a> {
    /// The operands of `subject`, whose grammar is `forms`.
    pub fn fit(
        &mut self,
        subject: &dyn Display,
        forms: &[spv::Operand],
        mut inputs: &[Input],
    ) -> Result<Words> {
        let mut words = Words::new();
        self.fit_some(subject, forms, &mut inputs, &mut words)?;
        match inputs {
            [] => self.context.repeated.spend(words.len()).map(|()| words),
            _ => Err(Fault::invalid(format!("{subject} is given too many operands"))),
        }
    }

    fn fit_some(
        &mut self,
        subject: &dyn Display,
        forms: &[spv::Operand],
        inputs: &mut &[Input],
        words: &mut Words,
    ) -> Result<()> {
        for form in forms {
            let count = match form.quantifier {
                Quantifier::One => 1,
                Quantifier::Optional => inputs.len().min(1),
                Quantifier::Any => inputs.len(),
            };
            for _ in 0..count {
                let &input = inputs.split_off_first().ok_or_else(|| {
                    Fault::invalid(format!("{subject} is given too few operands"))
                })?;
                self.fit_one(subject, form.kind, input, inputs, words)?;
            }
        }
        Ok(())
    }

    fn fit_one(
        &mut self,
        subject: &dyn Display,
        kind: OperandKind,
        input: Input,
        rest: &mut &[Input],
        words: &mut Words,
    ) -> Result<()> {
        let mismatch =
            |wanted| Fault::invalid(format!("{subject} needs {wanted} as one of its operands"));
        if kind.is_id() {
            words.push(self.input_id(input)?.into());
            return Ok(());
        } else if kind == OperandKind::LiteralString {
            words.extend(string_words(
                self.input_text(input).ok_or_else(|| mismatch("a constant string"))?,
            ));
            return Ok(());
        }
        let number =
            self.input_number(input).ok_or_else(|| mismatch("a constant number of 32 bits"))?;
        words.push(number.into());
        let (family, values) = match kind {
            OperandKind::Enum(family) => (family, vec![number]),
            OperandKind::Mask(family) => (family, spv::set_bits(number).collect()),
            _ => return Ok(()),
        };
        values.into_iter().try_for_each(|value| {
            let unknown = || {
                Fault::unsupported(format!(
                    "{subject}: {value} is no {} that SPIR-V defines",
                    family.name()
                ))
            };
            self.fit_some(subject, family.entry(value).ok_or_else(unknown)?.operands(), rest, words)
        })
    }

    pub fn input_id(&mut self, input: Input) -> Result<Id> {
        match input {
            Input::Number(number) => self.word(number),
            Input::Const(constant) => Ok(self.constant(constant)?.id),
            Input::Value(id) => Ok(id),
            Input::Text(text) => Ok(self.intern_text(spv::Op::String, text)),
        }
    }

    /// `None` unless it is a constant that fits in a word.
    pub fn input_number(&self, input: Input) -> Option<u32> {
        match input {
            Input::Number(number) => Some(number),
            Input::Const(constant) => as_word(self.module.as_bits(constant)?.cast_signed()),
            Input::Value(_) | Input::Text(_) => None,
        }
    }

    pub fn input_text<'t>(&self, input: Input<'t>) -> Option<&'t [u8]>
    where
        'a: 't,
    {
        let module = self.module;
        let address = match input {
            Input::Text(text) => return Some(text),
            Input::Const(address) => address,
            Input::Number(_) | Input::Value(_) => return None,
        };
        let text = module.globals[module.base_global(address)?].as_variable()?.initializer?;
        match &module.constants[text].kind {
            ConstKind::Data(bytes) => Some(bytes),
            ConstKind::Null => Some(&[]),
            _ => None,
        }
    }

    /// The strings and constants among `nodes`.
    pub fn metadata_inputs(&self, nodes: &[Md]) -> Result<Vec<Input<'a>>> {
        let metadata = &self.module.metadata;
        let input = |&node: &Md| match &metadata[node] {
            Node::String(text) => Ok(Input::Text(text)),
            Node::Const(constant) => Ok(Input::Const(*constant)),
            _ => Err(Fault::invalid(
                "`spirv.*` metadata takes only strings and constants as operands",
            )),
        };
        nodes.iter().map(input).collect()
    }
}
