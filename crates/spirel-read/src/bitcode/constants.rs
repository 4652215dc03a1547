//! Blocks of constants, which add to the table of numbered values.

use std::ops::Range;

use spirel_ir::limits::MAX_NESTING;
use spirel_ir::*;

use super::codes::constant as code;
use super::operators::{self, Predicate};
use super::record::{Operands, Record, collect, entry, signed};
use super::stream::Stream;
use super::types::TypeTable;
use super::{Result, malformed, past_limit, require, unknown};
use crate::upgrade;

/// A numbered value. Its type is at hand, since most instructions take theirs from an operand.
#[derive(Clone, Copy)]
pub struct Slot {
    pub value: Value,
    pub ty: Type,
}

/// The constant with this number.
pub fn constant(slots: &[Slot], number: u64) -> Result<Const> {
    let constant = entry(slots, number, "value")?.value.as_const();
    constant.ok_or_else(|| malformed("a value is used where only a constant can be"))
}

/// A constant made of others, which may come later in the block.
#[derive(Clone)]
struct Compound {
    code: u32,
    operands: Range<usize>,
}

/// A record with at most one operand. Every function that uses such a constant has its own record
/// of it, so the latest are remembered, to spare the module's table and its lock.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Short {
    ty: Type,
    code: u32,
    operand: u64,
}

impl Short {
    const PLACES: usize = 128;

    fn place(self) -> usize {
        let key = self.operand ^ u64::from(self.ty.as_u32() << 8 ^ self.code) << 32;
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - Self::PLACES.ilog2())) as usize
    }
}

/// Buffers that serve one block after another.
#[derive(Default)]
pub struct ConstantReader {
    compounds: Vec<Compound>,
    operands: Vec<u64>,
    recent: Vec<Option<(Short, Const)>>,
    /// The blocks whose address is taken. Whether they exist shows only when all bodies are read.
    pub addressed_blocks: Vec<(Global, Block)>,
}

impl ConstantReader {
    pub fn read(
        &mut self,
        module: &Module,
        types: &TypeTable,
        slots: &mut Vec<Slot>,
        mut stream: Stream,
        record: &mut Record,
    ) -> Result<()> {
        self.compounds.clear();
        self.operands.clear();
        let first = slots.len();
        let mut ty = Type::I32;
        while let Some(code) = stream.next_record(record)? {
            let mut operands = record.operands();
            if code == code::SET_TYPE {
                use TypeKind::{Function, Label, Metadata, Void};
                ty = types.get(operands.number()?)?;
                let is_possible =
                    !matches!(module.types[ty].kind, Void | Label | Metadata | Function(_));
                require(is_possible, "a constant has a type that none can have")?;
                continue;
            }
            let value = match self.remembered(module, types, ty, code, operands)? {
                Some(constant) => constant.into(),
                None => self.put_off(code, operands),
            };
            slots.push(Slot { value, ty });
        }
        if !self.compounds.is_empty() {
            let numbers = first as u64..slots.len() as u64;
            let Self { compounds, operands, addressed_blocks, .. } = self;
            let mut composer = Composer {
                module,
                types,
                slots,
                first,
                compounds,
                operands,
                addressed_blocks,
                depth: 0,
            };
            for number in numbers {
                composer.resolve(number)?;
            }
        }
        Ok(())
    }

    /// Like [`simple`], by way of the recent constants.
    #[inline]
    fn remembered(
        &mut self,
        module: &Module,
        types: &TypeTable,
        ty: Type,
        code: u32,
        operands: Operands,
    ) -> Result<Option<Const>> {
        let operand = match (code, operands.0) {
            (code::NULL | code::UNDEF | code::POISON, _) => 0,
            (code::INTEGER | code::FLOAT, &[operand]) => operand,
            _ => return simple(module, types, ty, code, operands),
        };
        let short = Short { ty, code, operand };
        if self.recent.is_empty() {
            self.recent.resize(Short::PLACES, None);
        }
        let place = &mut self.recent[short.place()];
        if place.is_none_or(|(known, _)| known != short) {
            *place = simple(module, types, ty, code, operands)?.map(|constant| (short, constant));
        }
        Ok(place.map(|(_, constant)| constant))
    }

    /// Until it is composed, a compound's slot holds its index in the guise of an instruction.
    fn put_off(&mut self, code: u32, operands: Operands) -> Value {
        let start = self.operands.len();
        self.operands.extend(operands.0);
        self.compounds.push(Compound { code, operands: start..self.operands.len() });
        Inst::new(self.compounds.len() - 1).into()
    }
}

const MISMATCH: &str = "a constant does not match its type";

/// The constant of a record that refers to no other.
fn simple(
    module: &Module,
    types: &TypeTable,
    ty: Type,
    code: u32,
    mut operands: Operands,
) -> Result<Option<Const>> {
    let data = &module.types[ty];
    Ok(Some(match (code, data.class) {
        (code::NULL, _) => module.const_zero(ty),
        (code::UNDEF, _) => module.const_undef(ty),
        (code::POISON, _) => module.const_poison(ty),
        (code::INTEGER, Class::Int) | (code::BYTE, Class::Byte) => {
            module.const_bits(ty, signed(operands.number()?) as u64)
        }
        (code::WIDE_INTEGER, Class::Int) | (code::WIDE_BYTE, Class::Byte) => {
            module.const_words(ty, &operands.words())
        }
        (code::FLOAT, Class::Float) => match data.scalar_bits {
            ..=64 => module.const_bits(ty, operands.number()?),
            80 => {
                let [high, low] = operands.numbers()?;
                module.const_words(ty, &[high << 16 | low & 0xffff, high >> 48])
            }
            _ => module.const_words(ty, &operands.numbers::<2>()?),
        },
        (code::STRING | code::C_STRING | code::DATA, _) => {
            sequence(module, ty, operands.0, code == code::C_STRING)?
        }
        (code::INLINE_ASM, Class::Pointer) => {
            let [signature, flags] = operands.numbers()?;
            let assembly = InlineAsm {
                signature: types.signature(module, signature)?.0,
                text: operands.counted()?.text(),
                constraints: operands.counted()?.text(),
                side_effects: flags & 1 != 0,
                aligns_stack: flags & 2 != 0,
                intel_dialect: flags & 4 != 0,
                unwinds: flags & 8 != 0,
            };
            module.constants.intern(ty, ConstKind::InlineAsm(Box::new(assembly)))
        }
        (code::INTEGER..=code::FLOAT | code::INLINE_ASM | code::BYTE | code::WIDE_BYTE, _) => {
            return Err(malformed(MISMATCH));
        }
        _ => return Ok(None),
    }))
}

/// An array or vector from the bits of its elements.
fn sequence(module: &Module, ty: Type, elements: &[u64], ends_in_zero: bool) -> Result<Const> {
    let length = elements.len() + usize::from(ends_in_zero);
    let (TypeKind::Array { element, .. } | TypeKind::Vector { element, .. }) =
        module.types[ty].kind
    else {
        return Err(malformed(MISMATCH));
    };
    let TypeData { scalar_bits: width @ (8 | 16 | 32 | 64), lanes: 0, .. } = module.types[element]
    else {
        return Err(malformed(MISMATCH));
    };
    require(module.types.member_count(ty) == Some(length as u64), MISMATCH)?;
    if module.types[ty].lanes > 0 {
        let lanes = elements.iter().chain(ends_in_zero.then_some(&0));
        let lanes: Vec<Const> = lanes.map(|&bits| module.const_bits(element, bits)).collect();
        return Ok(module.const_aggregate(ty, lanes));
    }
    let mut bytes = vec![0; length * (width / 8) as usize];
    match width {
        8 => pack::<1>(&mut bytes, elements),
        16 => pack::<2>(&mut bytes, elements),
        32 => pack::<4>(&mut bytes, elements),
        _ => pack::<8>(&mut bytes, elements),
    }
    let is_zero = bytes.iter().all(|&byte| byte == 0);
    Ok(module
        .constants
        .intern(ty, if is_zero { ConstKind::Null } else { ConstKind::Data(bytes.into()) }))
}

fn pack<const SIZE: usize>(bytes: &mut [u8], elements: &[u64]) {
    for (bytes, element) in bytes.chunks_exact_mut(SIZE).zip(elements) {
        bytes.copy_from_slice(&element.to_le_bytes()[..SIZE]);
    }
}

/// Builds the compounds of one block, each after its parts.
struct Composer<'a> {
    module: &'a Module,
    types: &'a TypeTable,
    slots: &'a mut [Slot],
    /// The number of the block's first constant.
    first: usize,
    compounds: &'a [Compound],
    operands: &'a [u64],
    addressed_blocks: &'a mut Vec<(Global, Block)>,
    depth: u32,
}

impl Composer<'_> {
    /// The recursion stops at the limit on nesting, which a cycle reaches too.
    fn resolve(&mut self, number: u64) -> Result<Const> {
        let Slot { value, ty } = *entry(self.slots, number, "value")?;
        let Some(index) = value.as_inst().filter(|_| number as usize >= self.first) else {
            return constant(self.slots, number);
        };
        let too_deep = || past_limit(format!("a constant nests more than {MAX_NESTING} deep"));
        if self.depth > MAX_NESTING {
            return Err(too_deep());
        }
        let Compound { code, operands } = self.compounds[index.index()].clone();
        self.depth += 1;
        let constant = self.compose(ty, code, Operands(&self.operands[operands]))?;
        self.depth -= 1;
        if self.module.constants[constant].depth > MAX_NESTING {
            return Err(too_deep());
        }
        self.slots[number as usize].value = constant.into();
        Ok(constant)
    }

    fn resolve_all(&mut self, numbers: impl ExactSizeIterator<Item = u64>) -> Result<Box<[Const]>> {
        collect(numbers.map(|number| self.resolve(number)))
    }

    fn compose(&mut self, ty: Type, code: u32, mut operands: Operands) -> Result<Const> {
        let module = self.module;
        let plain = |op| (op, Flags::empty());
        // The operator, and where the record has the operands; types stand between some of them.
        let ((op, flags), positions): (_, &[usize]) = match code {
            code::AGGREGATE => return self.aggregate(ty, operands),
            code::OLD_GEP
            | code::OLD_INBOUNDS_GEP
            | code::OLD_INRANGE_GEP
            | code::GEP
            | code::INRANGE_GEP => {
                return self.gep(ty, code, operands);
            }
            code::CAST => {
                let [op, _, operand] = operands.numbers()?;
                return Ok(upgrade::const_cast(
                    module,
                    operators::cast(op, 0)?.0,
                    self.resolve(operand)?,
                    ty,
                ));
            }
            code::BLOCK_ADDRESS => return self.block_address(ty, operands),
            code::BINARY => {
                let [op, _, _, flags] = { operands }.optionals();
                let (op, flags) = operators::binary(&module.types, ty, op, flags)?;
                ((ExprOp::Binary(op), flags), &[1, 2])
            }
            code::UNARY => {
                (operators::unary({ operands }.number()?).map(|()| plain(ExprOp::FNeg))?, &[1])
            }
            code::COMPARE => match operators::predicate({ operands }.numbers::<4>()?[3], 0)?.0 {
                Predicate::Int(predicate) => (plain(ExprOp::ICmp(predicate)), &[1, 2]),
                Predicate::Float(predicate) => (plain(ExprOp::FCmp(predicate)), &[1, 2]),
            },
            code::SELECT => (plain(ExprOp::Select), &[0, 1, 2]),
            code::EXTRACT_ELEMENT => (plain(ExprOp::ExtractElement), &[1, 3]),
            code::INSERT_ELEMENT => (plain(ExprOp::InsertElement), &[0, 1, 3]),
            code::SHUFFLE => (plain(ExprOp::ShuffleVector), &[0, 1, 2]),
            code::RESIZING_SHUFFLE => (plain(ExprOp::ShuffleVector), &[1, 2, 3]),
            code::DSO_LOCAL_EQUIVALENT => (plain(ExprOp::DsoLocalEquivalent), &[1]),
            code::NO_CFI => (plain(ExprOp::NoCfi), &[1]),
            code::PTRAUTH => (plain(ExprOp::PtrAuth), &[0, 1, 2, 3]),
            code::DEACTIVATABLE_PTRAUTH => (plain(ExprOp::PtrAuth), &[0, 1, 2, 3, 4]),
            _ => return Err(unknown("kind of constant", code.into())),
        };
        let numbers = operands.take(positions.last().map_or(0, |&last| last as u64 + 1))?.0;
        let parts = self.resolve_all(positions.iter().map(|&position| numbers[position]))?;
        Ok(module.const_expr(ty, op, flags, &parts))
    }

    fn aggregate(&mut self, ty: Type, operands: Operands) -> Result<Const> {
        let Module { types, constants, .. } = self.module;
        require(types.member_count(ty) == Some(operands.0.len() as u64), MISMATCH)?;
        let members = self.resolve_all(operands.0.iter().copied())?;
        let fits =
            |(index, &member): (u64, &Const)| types.member(ty, index) == Some(constants[member].ty);
        require((0..).zip(&members).all(fits), MISMATCH)?;
        Ok(self.module.const_aggregate(ty, members))
    }

    fn gep(&mut self, ty: Type, code: u32, mut operands: Operands) -> Result<Const> {
        let source = self.types.get(operands.number()?)?;
        let flags = operators::gep_flags(match code {
            code::OLD_GEP => 0,
            code::OLD_INBOUNDS_GEP => 1,
            // The other bits pick an index as `inrange`, a hint that LLVM itself drops.
            code::OLD_INRANGE_GEP => operands.number()? & 1,
            _ => operands.number()?,
        });
        let mut in_range = None;
        if code == code::INRANGE_GEP {
            let bits = operands.number()?;
            in_range = Some(operands.offsets(bits)?);
        }
        let parts = self.resolve_all(operands.0.chunks_exact(2).map(|typed| typed[1]))?;
        require(!parts.is_empty(), "a getelementptr has no base")?;
        Ok(self.module.const_expr(ty, ExprOp::Gep { source, in_range }, flags, &parts))
    }

    fn block_address(&mut self, ty: Type, mut operands: Operands) -> Result<Const> {
        let [_, function, block] = operands.numbers()?;
        let function =
            self.module.as_global(self.resolve(function)?).filter(|_| block < u32::MAX.into());
        let function = function.ok_or_else(|| malformed("a blockaddress names no block"))?;
        let block = Block::new(block as usize);
        self.addressed_blocks.push((function, block));
        Ok(self.module.constants.intern(ty, ConstKind::BlockAddress { function, block }))
    }
}
