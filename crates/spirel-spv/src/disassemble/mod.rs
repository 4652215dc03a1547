//! Prints a module as text that `spirv-as --preserve-numeric-ids` turns back into the same words.
//!
//! ```text
//!                OpCapability Kernel
//!           %1 = OpTypeFloat 32
//!           %2 = OpConstant %1 0x1.8p+128
//! ```
//!
//! A literal that the assembler has no exact notation for is written as raw words, `!0x3f80`.

mod number;

use std::fmt::{self, Write};

use foldhash::HashMap;

use crate::decode::{Decoder, string_bytes};
use crate::finish::MAGIC_NUMBER;
use crate::word::split_first_word;
use crate::{Enumeration, Malformed, Op, OperandKind};
use number::NumberType;

/// The extended instruction sets whose instructions are printed by name.
const EXTENDED_SETS: [(&str, Enumeration); 4] = [
    ("OpenCL.std", Enumeration::OpenClStd),
    ("GLSL.std.450", Enumeration::GlslStd450),
    ("OpenCL.DebugInfo.100", Enumeration::OpenClDebugInfo),
    ("NonSemantic.Shader.DebugInfo.100", Enumeration::ShaderDebugInfo),
];

/// Why words could not be disassembled.
// The compiler exports this type. Its hidden fields lead to the grammar tables, which it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisassemblyError {
    /// They do not start with the header of a module.
    NoHeader,
    /// An instruction does not follow the grammar.
    Instruction {
        /// The index of its first word.
        position: usize,
        /// Its opcode.
        #[doc(hidden)]
        op: Op,
        /// What is wrong with it.
        #[doc(hidden)]
        problem: Malformed,
    },
}

impl fmt::Display for DisassemblyError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoHeader => f.write_str("not a SPIR-V module"),
            Self::Instruction { position, op, problem } => {
                write!(f, "{op} at word {position} {problem}")
            }
        }
    }
}

impl std::error::Error for DisassemblyError {}

/// The text of a module.
pub fn disassemble(words: &[u32]) -> Result<String, DisassemblyError> {
    let &[MAGIC_NUMBER, version, generator, bound, schema, ..] = words else {
        return Err(DisassemblyError::NoHeader);
    };
    let [_, minor, major, _] = version.to_le_bytes();
    let (tool, revision) = (generator >> 16, generator & 0xffff);
    let text = format!(
        "; SPIR-V\n; Version: {major}.{minor}\n; Generator: {tool}; {revision}\n\
         ; Bound: {bound}\n; Schema: {schema}\n"
    );
    let mut printer = Printer { text, ..Printer::default() };
    let mut position = 5;
    while let Some(&first) = words.get(position) {
        let (op, length) = split_first_word(first);
        words
            .get(position + 1..position + length)
            .ok_or(Malformed::MissingOperand)
            .and_then(|operands| printer.instruction(op, operands))
            .map_err(|problem| DisassemblyError::Instruction { position, op, problem })?;
        position += length;
    }
    Ok(printer.text)
}

#[derive(Default)]
struct Printer {
    text: String,
    /// By id: the scalar types, and the values that have one.
    number_types: HashMap<u32, NumberType>,
    sets: HashMap<u32, Enumeration>,
    /// Whether the instruction has had a raw word. The assembler takes no names after one.
    is_raw: bool,
}

impl Printer {
    fn instruction(&mut self, op: Op, words: &[u32]) -> Result<(), Malformed> {
        let mut decoder = Decoder::new(op, words)?;
        let first_operand = decoder.rest.first().copied();
        let literal_source = if op == Op::Switch { first_operand } else { decoder.result_type };
        let number_type = literal_source.and_then(|id| self.number_types.get(&id)).copied();
        if op == Op::Switch {
            decoder.number_words = Some(number_type.map_or(1, NumberType::words));
        }
        if let Some(result) = decoder.result {
            self.remember(op, result, number_type, decoder.rest);
        }

        // Writing to a string cannot fail.
        _ = self.head(&decoder);
        while let Some((kind, words)) = decoder.next_operand()? {
            self.text.push(' ');
            if kind == OperandKind::ExtendedInstruction
                && let Some(set) = first_operand.and_then(|set| self.sets.get(&set))
                && let Some(instruction) = set.entry(words[0])
            {
                self.text.push_str(instruction.name());
                decoder.enter_extended(instruction);
            } else {
                _ = self.operand(kind, words, number_type);
            }
        }
        self.text.push('\n');
        self.is_raw = false;
        Ok(())
    }

    /// Records what later instructions need to know about a result.
    fn remember(&mut self, op: Op, result: u32, result_type: Option<NumberType>, operands: &[u32]) {
        if let Some(number_type) = NumberType::defined_by(op, operands).or(result_type) {
            self.number_types.insert(result, number_type);
        } else if op == Op::ExtInstImport {
            let set =
                EXTENDED_SETS.iter().find(|(name, _)| string_bytes(operands).eq(name.bytes()));
            self.sets.extend(set.map(|&(_, set)| (result, set)));
        }
    }

    /// Prints the result, the opcode and the result type, with the opcodes in one column.
    fn head(&mut self, decoder: &Decoder) -> fmt::Result {
        const OPCODE_COLUMN: usize = 15;
        match decoder.result {
            Some(result) => {
                let digits = result.max(1).ilog10() as usize + 1;
                write!(self.text, "{:>1$}{result} = ", '%', OPCODE_COLUMN - " = ".len() - digits)?;
            }
            None => write!(self.text, "{:OPCODE_COLUMN$}", "")?,
        }
        write!(self.text, "Op{}", decoder.entry.name())?;
        decoder.result_type.map_or(Ok(()), |id| write!(self.text, " %{id}"))
    }

    fn operand(
        &mut self,
        kind: OperandKind,
        words: &[u32],
        number_type: Option<NumberType>,
    ) -> fmt::Result {
        let word = words[0];
        match kind {
            OperandKind::Id | OperandKind::ScopeId | OperandKind::SemanticsId => {
                write!(self.text, "%{word}")
            }
            _ if self.is_raw => self.raw(words),
            OperandKind::LiteralString => self.string(words),
            OperandKind::LiteralFloat => self.number(Some(NumberType::Float { width: 32 }), words),
            OperandKind::LiteralNumber => self.number(number_type, words),
            OperandKind::Opcode => Enumeration::Op.write_value(&mut self.text, word),
            OperandKind::Enum(enumeration) => enumeration.write_value(&mut self.text, word),
            OperandKind::Mask(enumeration) if enumeration.entry(word).is_none() && word == 0 => {
                self.raw(words)
            }
            OperandKind::Mask(enumeration) => enumeration.write_mask(&mut self.text, word),
            _ => write!(self.text, "{word}"),
        }
    }

    fn string(&mut self, words: &[u32]) -> fmt::Result {
        let Ok(string) = String::from_utf8(string_bytes(words).collect()) else {
            return self.raw(words);
        };
        write!(self.text, "\"{}\"", string.replace('\\', "\\\\").replace('"', "\\\""))
    }

    fn number(&mut self, number_type: Option<NumberType>, words: &[u32]) -> fmt::Result {
        match number_type.and_then(|number_type| number_type.text(words)) {
            Some(text) => self.text.write_str(&text),
            None => self.raw(words),
        }
    }

    fn raw(&mut self, words: &[u32]) -> fmt::Result {
        self.is_raw = true;
        for (index, word) in words.iter().enumerate() {
            write!(self.text, "{}!{word:#x}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
