//! Constants, with every bit of a number kept.

use super::Printer;
use crate::*;

impl Printer<'_> {
    pub(super) fn typed_constant(&mut self, constant: Const) -> &mut Self {
        self.ty(self.module.constants[constant].ty).text(" ").constant(constant)
    }

    pub(super) fn constant(&mut self, constant: Const) -> &mut Self {
        let ConstData { ty, ref kind, .. } = self.module.constants[constant];
        let type_kind = &self.module.types[ty].kind;
        match kind {
            ConstKind::Bits(bits) => self.scalar(ty, &[*bits]),
            ConstKind::WideBits(words) => self.scalar(ty, words),
            ConstKind::Null => self.text(match type_kind {
                TypeKind::Pointer(_) | TypeKind::TypedPointer { .. } => "null",
                TypeKind::Token => "none",
                _ => "zeroinitializer",
            }),
            ConstKind::Undef => self.text("undef"),
            ConstKind::Poison => self.text("poison"),
            ConstKind::Splat(lane) => self.text("splat (").typed_constant(*lane).text(")"),
            ConstKind::Aggregate(members) => match type_kind {
                TypeKind::Struct(data) => {
                    self.struct_body(data.packed, members, Self::typed_constant)
                }
                TypeKind::Array { .. } => {
                    self.text("[").list(members.iter().copied(), Self::typed_constant).text("]")
                }
                _ => self.text("<").list(members.iter().copied(), Self::typed_constant).text(">"),
            },
            ConstKind::Data(bytes) => {
                self.data(self.module.types.member(ty, 0).unwrap_or(ty), bytes)
            }
            ConstKind::Global(global) => self.symbol(*global),
            ConstKind::Expr(expr) => self.expression(expr, ty),
            ConstKind::InlineAsm(assembly) => {
                self.text("asm").text_if(assembly.side_effects, " sideeffect");
                self.text_if(assembly.aligns_stack, " alignstack");
                self.text_if(assembly.intel_dialect, " inteldialect");
                self.text_if(assembly.unwinds, " unwind");
                self.text(" ").quoted(&assembly.text).text(", ").quoted(&assembly.constraints)
            }
            ConstKind::Metadata(md) => self.metadata_argument(*md),
            ConstKind::BlockAddress { function, block } => {
                let number = self.locals.address_taken(*function, *block);
                self.text("blockaddress(").symbol(*function).text(", %").show(number).text(")")
            }
        }
    }

    fn data(&mut self, element: Type, bytes: &[u8]) -> &mut Self {
        if element == Type::I8 {
            return self.text("c").quoted(bytes);
        }
        let size = (self.module.types[element].scalar_bits as usize / 8).max(1);
        let elements = bytes.chunks(size).map(little_endian);
        self.text("[")
            .list(elements, |p, bits| p.ty(element).text(" ").scalar(element, &[bits]))
            .text("]")
    }

    fn expression(&mut self, expr: &Expr, ty: Type) -> &mut Self {
        let operands = expr.operands.iter().copied();
        self.operator(expr.op, expr.flags).text(" ");
        match expr.op {
            ExprOp::DsoLocalEquivalent | ExprOp::NoCfi => {
                return self.list(operands, Self::constant);
            }
            ExprOp::Gep { source, in_range } => {
                self.optional(in_range, |p, (low, high)| {
                    p.show(format_args!("inrange({low}, {high}) "))
                });
                self.text("(").ty(source).text(", ")
            }
            _ => self.text("("),
        };
        self.list(operands, Self::typed_constant).cast_target(expr.op, ty).text(")")
    }

    /// The opening of an instruction or expression, such as `icmp samesign ult`.
    pub(super) fn operator(&mut self, op: ExprOp, flags: Flags) -> &mut Self {
        self.text(op.keyword()).flags(flags).word(match op {
            ExprOp::ICmp(predicate) => predicate.keyword(),
            ExprOp::FCmp(predicate) => predicate.keyword(),
            _ => "",
        })
    }

    pub(super) fn cast_target(&mut self, op: ExprOp, ty: Type) -> &mut Self {
        if matches!(op, ExprOp::Cast(_)) { self.text(" to ").ty(ty) } else { self }
    }

    pub(super) fn flags(&mut self, mut flags: Flags) -> &mut Self {
        if flags.contains(Flags::FAST) {
            flags -= Flags::FAST;
            self.word("fast");
        }
        for (name, _) in flags.iter_names() {
            self.out.push(' ');
            self.out.extend(name.chars().map(|letter| letter.to_ascii_lowercase()));
        }
        self
    }

    fn scalar(&mut self, ty: Type, words: &[u64]) -> &mut Self {
        let word = |index: usize| words.get(index).copied().unwrap_or(0);
        let (low, high) = (word(0), word(1));
        match self.module.types[ty].kind {
            TypeKind::Int(1) => self.show(low != 0),
            TypeKind::Float(FloatKind::Half) => self.show(format_args!("0xH{low:04X}")),
            TypeKind::Float(FloatKind::BFloat) => self.show(format_args!("0xR{low:04X}")),
            TypeKind::Float(FloatKind::Float) => self.double(widen(low as u32)),
            TypeKind::Float(FloatKind::Double) => self.double(low),
            TypeKind::Float(FloatKind::X87) => self.show(format_args!("0xK{high:04X}{low:016X}")),
            TypeKind::Float(FloatKind::Quad) => self.show(format_args!("0xL{low:016X}{high:016X}")),
            TypeKind::Float(FloatKind::DoubleDouble) => {
                self.show(format_args!("0xM{low:016X}{high:016X}"))
            }
            _ => self.integer(words, self.module.types[ty].scalar_bits, true),
        }
    }

    /// An integer constant as a bare number, even if it is an `i1`.
    pub(super) fn integer_constant(&mut self, constant: Const, is_signed: bool) -> &mut Self {
        let ConstData { ty, ref kind, .. } = self.module.constants[constant];
        let width = self.module.types[ty].scalar_bits;
        match kind {
            ConstKind::Bits(bits) => self.integer(&[*bits], width, is_signed),
            ConstKind::WideBits(words) => self.integer(words, width, is_signed),
            _ => self.constant(constant),
        }
    }

    /// In decimal up to 128 bits, and in hexadecimal beyond.
    fn integer(&mut self, words: &[u64], width: u32, is_signed: bool) -> &mut Self {
        let word = |index: usize| words.get(index).copied().unwrap_or(0);
        let value = u128::from(word(1)) << 64 | u128::from(word(0));
        let sign = width.saturating_sub(1);
        let is_negative = is_signed && word(sign as usize / 64) >> (sign % 64) & 1 != 0;
        match (sign, is_negative) {
            (..128, true) => self.show((value << (127 - sign)) as i128 >> (127 - sign)),
            _ if words.len() <= 2 => self.show(value),
            _ => {
                self.text(if is_negative { "s0x" } else { "u0x" });
                self.separated("", words.iter().rev(), |p, word| {
                    p.show(format_args!("{word:016X}"))
                })
            }
        }
    }

    /// In decimal if seven digits say it exactly, and as its bits otherwise.
    fn double(&mut self, bits: u64) -> &mut Self {
        let value = f64::from_bits(bits);
        let decimal = format!("{value:.6e}");
        if value.is_finite() && decimal.parse().map(f64::to_bits) == Ok(bits) {
            self.text(&decimal)
        } else {
            self.show(format_args!("0x{bits:016X}"))
        }
    }
}

/// The bits of the `double` that spells a `float`. A conversion might change a NaN.
fn widen(bits: u32) -> u64 {
    let value = f32::from_bits(bits);
    if value.is_nan() {
        u64::from(bits >> 31) << 63 | 0x7ff << 52 | u64::from(bits & 0x7f_ffff) << 29
    } else {
        f64::from(value).to_bits()
    }
}
