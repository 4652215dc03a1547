//! Builds debug-information nodes from their records, column by column.

use spirel_ir::metadata::{Field, Key};
use spirel_ir::*;

use super::Resolver;
use super::layouts::{Column, Layout};
use crate::bitcode::codes::metadata as code;
use crate::bitcode::constants::{Slot, constant};
use crate::bitcode::record::Operands;
use crate::bitcode::{Result, require};

/// Each field of a signed pointer, with its first bit and its width.
const POINTER_AUTHENTICATION: [(Key, u32, u32); 5] = [
    (Key::PtrAuthKey, 0, 4),
    (Key::PtrAuthIsAddressDiscriminated, 4, 1),
    (Key::PtrAuthExtraDiscriminator, 5, 16),
    (Key::PtrAuthIsaPointer, 21, 1),
    (Key::PtrAuthAuthenticatesNullValues, 22, 1),
];

impl Resolver<'_> {
    pub(super) fn debug_node(
        &mut self,
        layout: &Layout,
        mut operands: Operands,
        slots: &[Slot],
    ) -> Result<Node> {
        let flags = operands.number()?;
        self.fields.clear();
        for &column in layout.columns {
            if operands.is_empty() {
                break;
            }
            self.read_column(column, flags, &mut operands, slots)?;
        }
        Ok(Node::debug(layout.kind, flags & 1 != 0, &self.fields))
    }

    #[inline(always)]
    fn read_column(
        &mut self,
        column: Column,
        flags: u64,
        operands: &mut Operands,
        slots: &[Slot],
    ) -> Result<()> {
        const LANGUAGE_IS_NAME: u64 = 1 << 63;
        const ENUMERATOR_IS_UNSIGNED: u64 = 2;
        let rest = *operands;
        let operand = operands.number()?;
        match column {
            Column::Number(key) => self.number(key, operand),
            Column::NumberUnless(key, absent) => {
                self.fields.extend((operand != absent).then_some(Field::Int(key, operand)))
            }
            Column::Successor(key) => {
                self.fields.extend(operand.checked_sub(1).map(|number| Field::Int(key, number)))
            }
            Column::Size(key, bit) if flags & bit == 0 || operand == 0 => self.number(key, operand),
            Column::Size(key, _) => match self.integer(operand - 1, slots)? {
                Some(size) => self.number(key, size),
                None => self.reference(key, operand)?,
            },
            Column::Node(key) => self.reference(key, operand)?,
            Column::RequiredNode(key) => self.reference(key, operand.saturating_add(1))?,
            Column::FlagBit(key, bit) => {
                self.number(key, u64::from(flags & bit != 0));
                *operands = rest;
            }
            Column::Unused => {}
            Column::Language => self.fields.push(match operand & LANGUAGE_IS_NAME {
                0 => Field::Int(Key::Language, operand),
                _ => Field::Int(Key::SourceLanguageName, operand ^ LANGUAGE_IS_NAME),
            }),
            Column::PointerAuthentication => {
                for (key, shift, width) in POINTER_AUTHENTICATION {
                    self.number(key, operand >> shift & ((1 << width) - 1));
                }
            }
            Column::EnumeratorValue => {
                self.reference(Key::Name, operands.number()?)?;
                self.wide(Key::Value, operand, *operands, flags & ENUMERATOR_IS_UNSIGNED != 0)?;
            }
            Column::Wide(key) => {
                self.wide(key, operand & 0xffff_ffff, operands.take(operand >> 32)?, true)?
            }
            Column::Rest(key) => {
                let tuple = self.tuple(false, rest)?;
                self.fields.push(Field::Node(key, self.module.metadata.add(tuple)));
            }
        }
        Ok(())
    }

    /// The integer that the entry `number` wraps, if it does.
    fn integer(&mut self, number: u64, slots: &[Slot]) -> Result<Option<u64>> {
        let (Some(code::VALUE), Operands(&[_, value, ..])) = self.inspect(number)? else {
            return Ok(None);
        };
        Ok(self.module.as_bits(constant(slots, value)?))
    }

    /// Most fields are zero, which an absent one means too, but for these few.
    #[inline(always)]
    fn number(&mut self, key: Key, number: u64) {
        use Key::{IsDefinition, SpFlags, SplitDebugInlining, Tag, Type};
        if number != 0 || matches!(key, IsDefinition | SpFlags | SplitDebugInlining | Tag | Type) {
            self.fields.push(Field::Int(key, number));
        }
    }

    #[inline(always)]
    fn reference(&mut self, key: Key, operand: u64) -> Result<()> {
        if operand != 0 && self.detail.keeps_field(key) {
            let node = self.optional(operand)?;
            self.fields.push(Field::Node(key, node));
        }
        Ok(())
    }

    fn wide(&mut self, key: Key, width: u64, words: Operands, is_unsigned: bool) -> Result<()> {
        require(
            (1..=limits::MAX_INT_BITS.into()).contains(&width),
            "a number has no possible width",
        )?;
        let words = words.words();
        let low = words.first().copied().unwrap_or(0);
        let spare = 64u64.saturating_sub(width);
        let fits = words.len() < 2 && (is_unsigned || width <= 64 || low as i64 >= 0);
        self.fields.push(match (fits, is_unsigned) {
            (true, true) => Field::Int(key, low),
            (true, false) => Field::Int(key, ((low << spare) as i64 >> spare) as u64),
            (false, _) => {
                let constant = self.module.const_words(self.module.types.int(width as u32), &words);
                Field::Node(key, self.module.metadata.add(Node::Const(constant)))
            }
        });
        Ok(())
    }
}
