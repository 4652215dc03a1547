//! Decodes the Itanium-mangled names of global functions, far enough to tell overloads apart.
//!
//! The IR has every parameter's shape but not its signedness or pointee, which only the name tells.

use smallvec::SmallVec;
use spirel_ir::{Module, Type};

/// Real names nest a handful of levels.
const MAX_DEPTH: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar<'a> {
    Signed(u32),
    Unsigned(u32),
    Float(Type),
    BFloat,
    Named(&'a [u8]),
    Other,
}

/// A scalar or vector, behind any number of pointers. Qualifiers are dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Param<'a> {
    pub scalar: Scalar<'a>,
    /// 0 for a scalar.
    pub lanes: u32,
    pub indirections: u32,
}

impl<'a> Param<'a> {
    const OTHER: Self = Self::of(Scalar::Other);

    const fn of(scalar: Scalar<'a>) -> Self {
        Self { scalar, lanes: 0, indirections: 0 }
    }

    /// The image, event or other handle that this is, and how many pointers lead to it.
    pub fn handle(self, module: &Module) -> Option<(Type, u32)> {
        let Scalar::Named(name) = self.scalar else { return None };
        let name = str::from_utf8(name).ok()?;
        let (name, indirections) = match name.strip_prefix("ocl_") {
            Some("clkevent") => ("opencl.clk_event_t".to_owned(), self.indirections),
            Some("reserveid") => ("opencl.reserve_id_t".to_owned(), self.indirections),
            Some(name) => (format!("opencl.{name}_t"), self.indirections),
            // These are mangled as pointers to the handle's struct.
            None => {
                let name = name.strip_prefix("__spirv_")?.replacen("__", "._", 1);
                (format!("spirv.{name}"), self.indirections.checked_sub(1)?)
            }
        };
        Some((module.types.handle_named(name.as_bytes())?, indirections))
    }

    pub fn pointee(self, module: &Module) -> Option<Type> {
        let types = &module.types;
        let scalar = match self.scalar {
            Scalar::Named(_) => {
                return self.handle(module).filter(|&(_, depth)| depth == 1).map(|(ty, _)| ty);
            }
            _ if self.indirections != 1 => return None,
            Scalar::Signed(bits) | Scalar::Unsigned(bits) => types.int(bits),
            Scalar::Float(ty) => ty,
            Scalar::BFloat | Scalar::Other => return None,
        };
        match self.lanes {
            0 => Some(scalar),
            2 | 3 | 4 | 8 | 16 => Some(types.vector(scalar, self.lanes)),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub struct Mangled<'a> {
    pub name: &'a str,
    /// Those before the first that could not be decoded.
    pub params: SmallVec<[Param<'a>; 8]>,
}

impl<'a> Mangled<'a> {
    /// `None` unless `symbol` is the mangled name of a function outside any namespace.
    pub fn decode(symbol: &'a [u8]) -> Option<Self> {
        let rest = symbol.strip_prefix(b"_Z")?;
        let mut decoder = Decoder {
            rest,
            depth: 0,
            substitutions: SmallVec::new(),
            template_args: SmallVec::new(),
        };
        let name = str::from_utf8(decoder.source_name()?).ok()?;
        let mut params = SmallVec::new();
        if decoder.template_head().is_some() && decoder.rest != b"v" {
            params.extend(std::iter::from_fn(|| decoder.ty()));
        }
        Some(Self { name, params })
    }
}

struct Decoder<'a> {
    rest: &'a [u8],
    depth: u32,
    substitutions: SmallVec<[Param<'a>; 8]>,
    template_args: SmallVec<[Param<'a>; 4]>,
}

impl<'a> Decoder<'a> {
    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix.as_bytes()).inspect(|rest| self.rest = rest).is_some()
    }

    fn number(&mut self, radix: u32) -> Option<usize> {
        let is_digit =
            |&&byte: &&u8| !byte.is_ascii_lowercase() && char::from(byte).is_digit(radix);
        let digits = self.rest.split_off(..self.rest.iter().take_while(is_digit).count())?;
        usize::from_str_radix(str::from_utf8(digits).ok()?, radix).ok()
    }

    fn source_name(&mut self) -> Option<&'a [u8]> {
        let length = self.number(10)?;
        self.rest.split_off(..length)
    }

    /// `_` is the first entry of a table, and `0_` the second.
    fn reference(&mut self) -> Option<usize> {
        let index =
            if self.rest.starts_with(b"_") { 0 } else { self.number(36)?.checked_add(1)? };
        self.eat("_").then_some(index)
    }

    fn remember(&mut self, ty: Param<'a>) -> Param<'a> {
        self.substitutions.push(ty);
        ty
    }

    /// The template arguments and the result type, which only a template's name has.
    fn template_head(&mut self) -> Option<()> {
        if self.eat("I") {
            self.remember(Param::OTHER);
            self.template_args = self.arguments()?;
            self.ty()?;
        }
        Some(())
    }

    /// Template arguments, up to their `E`.
    fn arguments(&mut self) -> Option<SmallVec<[Param<'a>; 4]>> {
        let mut arguments = SmallVec::new();
        while !self.eat("E") {
            let is_literal = self.eat("L");
            arguments.push(self.ty()?);
            if is_literal {
                _ = self.rest.split_off(..=self.rest.iter().position(|&byte| byte == b'E')?);
            }
        }
        Some(arguments)
    }

    fn ty(&mut self) -> Option<Param<'a>> {
        self.depth += 1;
        let ty =
            if self.depth < MAX_DEPTH { self.builtin().or_else(|| self.compound()) } else { None };
        self.depth -= 1;
        ty
    }

    fn builtin(&mut self) -> Option<Param<'a>> {
        let (length, scalar) = match self.rest {
            [b'a' | b'c', ..] => (1, Scalar::Signed(8)),
            [b'h' | b'b', ..] => (1, Scalar::Unsigned(8)),
            [b's', ..] => (1, Scalar::Signed(16)),
            [b't', ..] => (1, Scalar::Unsigned(16)),
            [b'i', ..] => (1, Scalar::Signed(32)),
            [b'j', ..] => (1, Scalar::Unsigned(32)),
            [b'l' | b'x', ..] => (1, Scalar::Signed(64)),
            [b'm' | b'y', ..] => (1, Scalar::Unsigned(64)),
            [b'f', ..] => (1, Scalar::Float(Type::FLOAT)),
            [b'd', ..] => (1, Scalar::Float(Type::DOUBLE)),
            [b'D', b'h', ..] => (2, Scalar::Float(Type::HALF)),
            [b'D', b'F', b'1', b'6', b'_', ..] => (5, Scalar::Float(Type::HALF)),
            [b'D', b'F', b'1', b'6', b'b', ..] => (5, Scalar::BFloat),
            [b'u', b'6', b'_', b'_', b'b', b'f', b'1', b'6', ..] => (8, Scalar::BFloat),
            [b'v' | b'z' | b'e' | b'g' | b'n' | b'o' | b'w', ..] => (1, Scalar::Other),
            _ => return None,
        };
        self.rest = &self.rest[length..];
        Some(Param::of(scalar))
    }

    fn compound(&mut self) -> Option<Param<'a>> {
        let ty = if self.eat("P") || self.eat("R") || self.eat("O") {
            let pointee = self.ty()?;
            Param { indirections: pointee.indirections + 1, ..pointee }
        } else if self.eat("Dv") {
            let lanes = u32::try_from(self.number(10)?).ok().filter(|_| self.eat("_"))?;
            Param { lanes, ..self.ty()? }
        } else if self.eat("U7_Atomic") || self.qualifiers()? {
            self.ty()?
        } else if self.eat("T") {
            let index = self.reference()?;
            *self.template_args.get(index)?
        } else if self.eat("N") {
            while !self.eat("E") {
                self.name_part()?;
            }
            return Some(Param::OTHER);
        } else {
            let ty = self.name_part()?;
            return if self.rest.starts_with(b"I") { self.name_part() } else { Some(ty) };
        };
        Some(self.remember(ty))
    }

    /// Whether there were any. Together they make one substitution.
    fn qualifiers(&mut self) -> Option<bool> {
        let before = self.rest.len();
        while !self.rest.starts_with(b"U7_Atomic") && self.eat("U") {
            self.source_name()?;
        }
        while self.eat("r") || self.eat("V") || self.eat("K") {}
        Some(self.rest.len() < before)
    }

    fn name_part(&mut self) -> Option<Param<'a>> {
        if self.eat("S") && !self.eat("t") {
            let index = self.reference()?;
            return self.substitutions.get(index).copied();
        }
        let scalar = match self.eat("I") {
            true => self.arguments().map(|_| Scalar::Other)?,
            false => Scalar::Named(self.source_name()?),
        };
        Some(self.remember(Param::of(scalar)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn params(symbol: &str) -> Vec<(Scalar<'_>, u32, u32)> {
        let mangled = Mangled::decode(symbol.as_bytes()).unwrap();
        mangled.params.iter().map(|param| (param.scalar, param.lanes, param.indirections)).collect()
    }

    #[test]
    fn qualifiers_make_one_substitution() {
        assert_eq!(params("_Z3fooPU3AS1KfS0_"), [(Scalar::Float(Type::FLOAT), 0, 1); 2]);
        assert_eq!(params("_Z3fooPU3AS4VU7_AtomicjS1_"), [(Scalar::Unsigned(32), 0, 1); 2]);
    }

    #[test]
    fn vectors_are_substituted() {
        let vector = (Scalar::Unsigned(8), 4, 0);
        assert_eq!(params("_Z5clampDv4_hS_h"), [vector, vector, (Scalar::Unsigned(8), 0, 0)]);
    }

    #[test]
    fn a_template_has_a_result_and_arguments() {
        let params = params("_Z3barImLi3EEvN5__spv5Scope4FlagEPT_S3_");
        assert_eq!(
            params,
            [(Scalar::Other, 0, 0), (Scalar::Unsigned(64), 0, 1), (Scalar::Unsigned(64), 0, 0)]
        );
    }

    #[test]
    fn other_symbols_are_not_decoded() {
        for symbol in ["main", "_ZN3foo3barEv", "_Z99short"] {
            assert!(Mangled::decode(symbol.as_bytes()).is_none());
        }
    }
}
