//! The loop over a body's records, which is where most of the time goes.
//!
//! LLVM abbreviates the commonest instructions. Knowing such an abbreviation's code and length in
//! advance lets one jump pick the instruction, and lets its operands stay in registers.

use super::BodyReader;
use crate::bitcode::Result;
use crate::bitcode::abbreviation::{Abbreviation, Field, Tail};
use crate::bitcode::codes::function as code;
use crate::bitcode::record::{Operands, Record};
use crate::bitcode::stream::{Entry, Stream};

macro_rules! shapes {
    ($($shape:ident = $code:ident with $count:literal $operands:literal,)*) => {
        /// What a selector in a function's block stands for.
        #[derive(Clone, Copy)]
        pub enum Shape<'a> {
            $($shape(&'a [Field; $count]),)*
            /// The flags and the source type, ahead of an array with the base and the indices.
            Gep(&'a [Field; 2]),
            Other,
        }

        impl<'a> Shape<'a> {
            pub fn of(abbreviation: &'a Abbreviation) -> Self {
                let Abbreviation { code, fields, tail } = abbreviation;
                let operands = fields.iter().fold(0u8, |bits, field| bits << 1 | u8::from(field.is_operand()));
                let shape = match (code.literal(), fields.len(), operands, tail) {
                    $((Some(code::$code), $count, $operands, Tail::None) => fields.first_chunk().map(Self::$shape),)*
                    (Some(code::GEP), 2, 0, Tail::Operands) => fields.first_chunk().map(Self::Gep),
                    _ => None,
                };
                shape.unwrap_or(Self::Other)
            }
        }

        impl BodyReader<'_> {
            /// Reads up to the next entry that is no record.
            #[inline(never)]
            pub(super) fn read_records(&mut self, stream: &mut Stream, record: &mut Record) -> Result<Entry> {
                loop {
                    let selector = stream.select();
                    match self.shapes.get(selector as usize).copied().unwrap_or(Shape::Other) {
                        $(Shape::$shape(fields) => self.read_record(code::$code, Operands(&stream.fields::<$count, $operands>(fields)))?,)*
                        Shape::Gep(fields) => {
                            let [flags, source] = stream.fields::<2, 0>(fields);
                            self.start_instruction();
                            self.read_gep(flags, source, stream.operands(record)?)?;
                        }
                        Shape::Other => match stream.entry(selector, record)? {
                            Some(Entry::Record(code)) => self.read_record(code, record.operands())?,
                            Some(entry) => return Ok(entry),
                            None => {}
                        },
                    }
                }
            }
        }
    };
}

// The code, the number of fields, and which of those are operands.
shapes! {
    Load = LOAD with 4 0b1000,
    Store = STORE with 4 0b1100,
    Binary = BINARY with 3 0b110,
    FlaggedBinary = BINARY with 4 0b1100,
    Cast = CAST with 3 0b100,
    Compare = COMPARE with 3 0b110,
    Jump = BR with 1 0b1,
    Branch = BR with 3 0b111,
    Location = LOCATION with 7 0b101_1010,
}

impl BodyReader<'_> {
    #[inline(always)]
    fn read_record(&mut self, code: u32, operands: Operands) -> Result<()> {
        match code {
            code::LOCATION => self.read_location(operands),
            code::SAME_LOCATION => {
                self.locate_latest();
                Ok(())
            }
            code::BLOCK_ADDRESS_USERS => Ok(()),
            code::DEBUG_VALUE..=code::DEBUG_DECLARE_VALUE => {
                match self.metadata.detail.keeps_debug_records() {
                    true => self.read_debug_record(code, operands),
                    false => Ok(()),
                }
            }
            _ => {
                self.start_instruction();
                self.read_instruction(code, operands)
            }
        }
    }

    #[inline(always)]
    fn start_instruction(&mut self) {
        if self.debug_records > 0 {
            self.place_debug_records();
        }
        if self.block_has_ended {
            self.block_has_ended = false;
            self.body.start_block();
        }
        self.latest = self.body.inst_count();
    }
}
