//! Constants, interned like types. The constructors give each value one canonical form.

use std::ops::Index;

use cranelift_entity::entity_impl;

use crate::table::Interner;
use crate::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Const(u32);
entity_impl!(Const, "const");

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ConstKind {
    /// The bits of an integer, byte or float of up to 64 bits, zero-extended.
    Bits(u64),
    /// The same for a wider one: least significant word first, without the leading zero words.
    WideBits(Box<[u64]>),
    /// The zero of any other type: `null`, `zeroinitializer`, `none`.
    Null,
    Undef,
    Poison,
    /// A vector with the same value in every lane.
    Splat(Const),
    /// A struct, array or vector.
    Aggregate(Box<[Const]>),
    /// An array of 8-, 16-, 32- or 64-bit scalars, as little-endian bytes.
    Data(Box<[u8]>),
    /// The address of a global.
    Global(Global),
    Expr(Box<Expr>),
    InlineAsm(Box<InlineAsm>),
    /// Metadata as the argument of an intrinsic.
    Metadata(Md),
    BlockAddress {
        function: Global,
        block: Block,
    },
}

/// A constant expression. LLVM has dropped many of these operators, but older input has them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expr {
    pub op: ExprOp,
    pub flags: Flags,
    pub operands: Box<[Const]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ExprOp {
    Binary(BinaryOp),
    FNeg,
    Cast(CastOp),
    ICmp(IntPredicate),
    FCmp(FloatPredicate),
    Select,
    /// The operands are the base and then the indices.
    Gep {
        source: Type,
        in_range: Option<(i64, i64)>,
    },
    ExtractElement,
    InsertElement,
    ShuffleVector,
    DsoLocalEquivalent,
    NoCfi,
    PtrAuth,
}

impl ExprOp {
    /// The spelling in LLVM's text, without any predicate.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Binary(op) => op.keyword(),
            Self::FNeg => "fneg",
            Self::Cast(op) => op.keyword(),
            Self::ICmp(_) => "icmp",
            Self::FCmp(_) => "fcmp",
            Self::Select => "select",
            Self::Gep { .. } => "getelementptr",
            Self::ExtractElement => "extractelement",
            Self::InsertElement => "insertelement",
            Self::ShuffleVector => "shufflevector",
            Self::DsoLocalEquivalent => "dso_local_equivalent",
            Self::NoCfi => "no_cfi",
            Self::PtrAuth => "ptrauth",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct InlineAsm {
    pub signature: Type,
    pub text: Name,
    pub constraints: Name,
    pub side_effects: bool,
    pub aligns_stack: bool,
    pub intel_dialect: bool,
    pub unwinds: bool,
}

impl ConstKind {
    /// The constants that this one is made from.
    #[inline]
    pub fn parts(&self) -> &[Const] {
        match self {
            Self::Splat(lane) => std::slice::from_ref(lane),
            Self::Aggregate(members) => members,
            Self::Expr(expr) => &expr.operands,
            _ => &[],
        }
    }
}

#[derive(Debug)]
pub struct ConstData {
    pub ty: Type,
    pub kind: ConstKind,
    /// How many constants nest inside this one.
    pub depth: u32,
}

/// Every constant of a module. `constants[constant]` is its [`ConstData`].
#[derive(Default)]
pub struct Constants(Interner<Const, ConstData>);

impl Index<Const> for Constants {
    type Output = ConstData;

    #[inline]
    fn index(&self, constant: Const) -> &ConstData {
        &self.0.table[constant]
    }
}

impl Constants {
    /// Takes `kind` as it is; the constructors on [`Module`] find the canonical form first.
    #[inline]
    pub fn intern(&self, ty: Type, kind: ConstKind) -> Const {
        let hash = match kind {
            ConstKind::Bits(bits) => SerialHash::of_number(ty, bits),
            ConstKind::Global(global) => {
                SerialHash::of_number(!ty.as_u32(), global.as_u32().into())
            }
            _ => SerialHash::of((ty, &kind)),
        };
        self.0.intern(
            hash,
            (ty, kind),
            |data, (ty, kind)| data.ty == *ty && data.kind == *kind,
            |(ty, kind), _| {
                let depth = kind.parts().iter().map(|&part| self[part].depth + 1).max();
                ConstData { ty, kind, depth: depth.unwrap_or(0) }
            },
        )
    }

    pub(crate) fn settle(&mut self) {
        self.0.table.settle();
    }

    pub fn count(&self) -> usize {
        self.0.table.len()
    }

    /// Every constant so far, each after its parts.
    pub fn iter(&self) -> impl Iterator<Item = (Const, &ConstData)> {
        self.0.table.iter()
    }
}

impl Module {
    /// An integer, byte or float with these bits, cut or zero-extended to fit; a vector gets them in every lane.
    #[inline]
    pub fn const_bits(&self, ty: Type, bits: u64) -> Const {
        match self.types[ty] {
            TypeData { lanes: 0, scalar_bits: width @ 1..=64, .. } => {
                self.constants.intern(ty, ConstKind::Bits(bits & u64::MAX >> (64 - width)))
            }
            _ => self.const_words(ty, &[bits]),
        }
    }

    /// Like [`Self::const_bits`], sign-extended.
    #[inline]
    pub fn const_int(&self, ty: Type, value: i64) -> Const {
        match self.types[ty].scalar_bits {
            width @ 65.. if value < 0 => {
                let mut words = vec![u64::MAX; width.div_ceil(64) as usize];
                words[0] = value as u64;
                self.const_words(ty, &words)
            }
            _ => self.const_bits(ty, value as u64),
        }
    }

    /// Like [`Self::const_bits`], for any width; the least significant word is first.
    pub fn const_words(&self, ty: Type, words: &[u64]) -> Const {
        let TypeData { scalar, scalar_bits: width, .. } = self.types[ty];
        let mut words: Vec<u64> = words.iter().copied().take(width.div_ceil(64) as usize).collect();
        if let Some(partial) = words.get_mut(width as usize / 64) {
            *partial &= (1 << (width % 64)) - 1;
        }
        while words.pop_if(|word| *word == 0).is_some() {}
        let kind = match width {
            ..=64 => ConstKind::Bits(words.first().copied().unwrap_or(0)),
            _ => ConstKind::WideBits(words.into()),
        };
        self.const_splat(ty, self.constants.intern(scalar, kind))
    }

    pub fn const_zero(&self, ty: Type) -> Const {
        match self.types[ty] {
            TypeData { lanes: 0, scalar_bits: 1.., .. } => self.const_bits(ty, 0),
            _ => self.constants.intern(ty, ConstKind::Null),
        }
    }

    pub fn const_undef(&self, ty: Type) -> Const {
        self.constants.intern(ty, ConstKind::Undef)
    }

    pub fn const_poison(&self, ty: Type) -> Const {
        self.constants.intern(ty, ConstKind::Poison)
    }

    /// `lane` in every lane of `ty`, or `lane` itself if `ty` is no vector.
    pub fn const_splat(&self, ty: Type, lane: Const) -> Const {
        match &self.constants[lane].kind {
            _ if self.types[ty].lanes == 0 => lane,
            _ if self.is_zero(lane) => self.const_zero(ty),
            kind @ (ConstKind::Undef | ConstKind::Poison) => {
                self.constants.intern(ty, kind.clone())
            }
            _ => self.constants.intern(ty, ConstKind::Splat(lane)),
        }
    }

    /// A struct, array or vector. `members` must match `ty` in number and types.
    pub fn const_aggregate(&self, ty: Type, members: impl Into<Box<[Const]>>) -> Const {
        match members.into() {
            members if members.iter().all(|&member| self.is_zero(member)) => self.const_zero(ty),
            lanes if self.types[ty].lanes > 0 && lanes.iter().all(|&lane| lane == lanes[0]) => {
                self.const_splat(ty, lanes[0])
            }
            members => self.constants.intern(ty, ConstKind::Aggregate(members)),
        }
    }

    pub fn const_expr(&self, ty: Type, op: ExprOp, flags: Flags, operands: &[Const]) -> Const {
        let expr = Expr { op, flags, operands: operands.into() };
        self.constants.intern(ty, ConstKind::Expr(Box::new(expr)))
    }

    pub fn const_cast(&self, op: CastOp, operand: Const, ty: Type) -> Const {
        self.const_expr(ty, ExprOp::Cast(op), Flags::empty(), &[operand])
    }

    pub fn address_of(&self, global: Global) -> Const {
        let ty = self.types.pointer(self.globals[global].address_space);
        self.constants.intern(ty, ConstKind::Global(global))
    }

    /// Whether every bit is zero.
    #[inline]
    pub fn is_zero(&self, constant: Const) -> bool {
        match &self.constants[constant].kind {
            ConstKind::Bits(0) | ConstKind::Null => true,
            ConstKind::WideBits(words) => words.is_empty(),
            _ => false,
        }
    }

    pub fn is_undefined(&self, value: impl Into<Value>) -> bool {
        let kind = value.into().as_const().map(|constant| &self.constants[constant].kind);
        matches!(kind, Some(ConstKind::Undef | ConstKind::Poison))
    }

    /// The bits of a scalar constant that fits in 64, or of every lane of a uniform vector.
    #[inline]
    pub fn as_bits(&self, value: impl Into<Value>) -> Option<u64> {
        let mut data = &self.constants[value.into().as_const()?];
        if let ConstKind::Splat(lane) = data.kind {
            data = &self.constants[lane];
        }
        match &data.kind {
            ConstKind::Bits(bits) => Some(*bits),
            ConstKind::WideBits(words) if words.len() < 2 => Some(words.iter().sum()),

            ConstKind::Null if self.types[data.ty].scalar_bits > 0 => Some(0),
            _ => None,
        }
    }

    /// Like [`Self::as_bits`], as a signed number, for types of up to 64 bits.
    #[inline]
    pub fn as_int(&self, value: impl Into<Value>) -> Option<i64> {
        let constant = value.into().as_const()?;
        let (bits, ty) = match self.constants[constant] {
            ConstData { ty: Type::I64, kind: ConstKind::Bits(bits), .. } => {
                return Some(bits as i64);
            }
            ConstData { ty: Type::I32, kind: ConstKind::Bits(bits), .. } => {
                return Some((bits as i32).into());
            }
            ConstData { ty, .. } => (self.as_bits(constant)?, ty),
        };
        let spare = 64u32.checked_sub(self.types[ty].scalar_bits)?;
        Some((bits << spare) as i64 >> spare)
    }

    /// The global whose plain address `value` is.
    #[inline]
    pub fn as_global(&self, value: impl Into<Value>) -> Option<Global> {
        match self.constants[value.into().as_const()?].kind {
            ConstKind::Global(global) => Some(global),
            _ => None,
        }
    }

    /// The global whose address `address` is, seen through casts and offsets of zero.
    pub fn base_global(&self, mut address: Const) -> Option<Global> {
        while let ConstKind::Expr(expr) = &self.constants[address].kind {
            address = match (expr.op, &expr.operands[..]) {
                (ExprOp::Cast(CastOp::Bitcast | CastOp::AddrSpaceCast), &[operand]) => operand,
                (ExprOp::Gep { .. }, [base, indices @ ..])
                    if indices.iter().all(|&index| self.is_zero(index)) =>
                {
                    *base
                }
                _ => return None,
            };
        }
        self.as_global(address)
    }

    /// The global that an expression starts from, through its first operands.
    pub fn root_global(&self, constant: Const) -> Option<Global> {
        let first_operand = |&constant: &Const| match &self.constants[constant].kind {
            ConstKind::Expr(expr) => expr.operands.first().copied(),
            _ => None,
        };
        self.as_global(std::iter::successors(Some(constant), first_operand).last()?)
    }

    /// One member, element or lane; `None` past the end, or if an expression hides it.
    pub fn const_member(&self, constant: Const, index: u64) -> Option<Const> {
        let ConstData { ty, ref kind, .. } = self.constants[constant];
        if index >= self.types.member_count(ty)? {
            return None;
        }
        let member = self.types.member(ty, index)?;
        match kind {
            ConstKind::Aggregate(members) => members.get(index as usize).copied(),
            ConstKind::Splat(lane) => Some(*lane),
            ConstKind::Null => Some(self.const_zero(member)),
            ConstKind::Undef | ConstKind::Poison => {
                Some(self.constants.intern(member, kind.clone()))
            }
            ConstKind::Data(bytes) => {
                let size = self.types[member].scalar_bits as usize / 8;
                let element = bytes.chunks_exact(size).nth(index as usize)?;
                Some(self.const_bits(member, little_endian(element)))
            }
            _ => None,
        }
    }

    /// The lane that each lane of a shuffle's result comes from; `None` stands for poison.
    pub fn shuffle_mask(&self, mask: Const) -> impl Iterator<Item = Option<u32>> {
        let ConstData { ty, ref kind, .. } = self.constants[mask];
        (0..self.types[ty].lanes as usize).map(move |lane| {
            let source = match kind {
                ConstKind::Aggregate(lanes) => lanes[lane],
                _ => mask,
            };
            self.as_bits(source).map(|bits| bits as u32)
        })
    }
}

/// The bits of one element of a [`ConstKind::Data`].
#[inline]
pub fn little_endian(bytes: &[u8]) -> u64 {
    if let Ok(long) = bytes.try_into() {
        u64::from_le_bytes(long)
    } else if let Ok(word) = bytes.try_into() {
        u32::from_le_bytes(word).into()
    } else {
        bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))
    }
}
