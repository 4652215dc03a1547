//! The table of types.

use std::collections::BTreeMap;

use spirel_ir::limits::{MAX_INT_BITS, MAX_LANES, MAX_NESTING};
use spirel_ir::*;

use super::codes::ty as code;
use super::record::{Operands, Record, collect, entry, word};
use super::stream::Stream;
use super::{Allowance, Result, malformed, past_limit, require, unknown};
use crate::upgrade;

/// The types of a file, by their numbers in it.
#[derive(Default)]
pub struct TypeTable(Vec<Type>);

/// The record of a type that holds a later one. With typed pointers a struct can lead back to
/// itself, as in `%a = type { %b* }` and `%b = type { %a }`, and then `%b` is written first.
struct Deferred {
    code: u32,
    operands: Box<[u64]>,
    name: Option<Name>,
}

/// Stands for a deferred type. Nothing can hold it, so a type that holds itself is refused.
const STAND_IN: Type = Type::LABEL;

/// The numbers of the types that the type of a record holds.
fn parts(code: u32, Operands(operands): Operands<'_>) -> &[u64] {
    match (code, operands) {
        (code::ARRAY, [_, element, ..]) => std::slice::from_ref(element),
        (code::LITERAL_STRUCT | code::NAMED_STRUCT | code::FUNCTION, [_, parts @ ..]) => parts,
        _ => &[],
    }
}

impl TypeTable {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn get(&self, number: u64) -> Result<Type> {
        entry(&self.0, number, "type").copied()
    }

    /// A type that must be that of a function.
    #[inline]
    pub fn signature<'m>(&self, module: &'m Module, number: u64) -> Result<(Type, &'m Signature)> {
        let ty = self.get(number)?;
        match module.types.signature(ty) {
            Some(signature) => Ok((ty, signature)),
            None => Err(malformed("a function or a call has a type that is no signature")),
        }
    }

    pub fn read(
        &mut self,
        module: &Module,
        allowance: &mut Allowance,
        mut stream: Stream,
        record: &mut Record,
    ) -> Result<()> {
        let (mut name, mut deferred) = (None, BTreeMap::new());
        while let Some(code) = stream.next_record(record)? {
            let mut operands = record.operands();
            match code {
                code::COUNT => {
                    self.0.reserve((operands.number()? as usize).min(stream.remaining_bits()))
                }
                code::NAME => name = Some(operands.text()),
                code::TYPED_POINTER => {
                    let [pointee, space] = operands.optionals();
                    let space = address_space(space)?;
                    // Only an opaque pointee matters, and that always comes first.
                    let pointee = self.0.get(pointee as usize).copied().unwrap_or(Type::I8);
                    if let TypeKind::Opaque(name) = &module.types[pointee].kind {
                        allowance.spend(name.len())?;
                    }
                    self.0.push(upgrade::typed_pointer(module, pointee, space));
                }
                _ => {
                    let number = self.0.len() as u64;
                    let name = name.take_if(|_| {
                        matches!(code, code::NAMED_STRUCT | code::OPAQUE | code::TARGET)
                    });
                    let is_to_come = |part: &u64| *part >= number || deferred.contains_key(part);
                    if parts(code, operands).iter().any(is_to_come) {
                        deferred
                            .insert(number, Deferred { code, operands: operands.0.into(), name });
                        self.0.push(STAND_IN);
                    } else {
                        self.0.push(self.build(module, code, operands, name)?);
                    }
                }
            }
        }
        while let Some(&number) = deferred.keys().next() {
            self.complete(module, &mut deferred, number, 0)?;
        }
        Ok(())
    }

    /// Builds the type `number` after its parts, if it is still deferred.
    fn complete(
        &mut self,
        module: &Module,
        deferred: &mut BTreeMap<u64, Deferred>,
        number: u64,
        depth: u32,
    ) -> Result<()> {
        let Some(Deferred { code, operands, name }) = deferred.remove(&number) else {
            return Ok(());
        };
        if depth > MAX_NESTING {
            return Err(past_limit(format!("a type nests more than {MAX_NESTING} levels deep")));
        }
        for &part in parts(code, Operands(&operands)) {
            self.complete(module, deferred, part, depth + 1)?;
        }
        self.0[number as usize] = self.build(module, code, Operands(&operands), name)?;
        Ok(())
    }

    fn build(
        &self,
        module: &Module,
        code: u32,
        operands: Operands,
        name: Option<Name>,
    ) -> Result<Type> {
        let ty = module.types.intern(self.kind(module, code, operands, name)?);
        module.types[ty]
            .excess()
            .map_or(Ok(ty), |excess| Err(past_limit(format!("a type {excess}"))))
    }

    fn kind(
        &self,
        module: &Module,
        code: u32,
        mut operands: Operands,
        name: Option<Name>,
    ) -> Result<TypeKind> {
        Ok(match code {
            code::VOID => TypeKind::Void,
            code::LABEL => TypeKind::Label,
            code::METADATA => TypeKind::Metadata,
            code::TOKEN => TypeKind::Token,
            code::X86_AMX => TypeKind::X86Amx,
            code::X86_MMX => TypeKind::Vector { element: Type::I64, lanes: 1 },
            code::HALF => TypeKind::Float(FloatKind::Half),
            code::BFLOAT => TypeKind::Float(FloatKind::BFloat),
            code::FLOAT => TypeKind::Float(FloatKind::Float),
            code::DOUBLE => TypeKind::Float(FloatKind::Double),
            code::X87 => TypeKind::Float(FloatKind::X87),
            code::QUAD => TypeKind::Float(FloatKind::Quad),
            code::DOUBLE_DOUBLE => TypeKind::Float(FloatKind::DoubleDouble),
            code::INTEGER => TypeKind::Int(size(operands.number()?, MAX_INT_BITS, "bits")?),
            code::BYTE => TypeKind::Byte(size(operands.number()?, MAX_INT_BITS, "bits")?),
            code::POINTER => TypeKind::Pointer(address_space(operands.number()?)?),
            code::ARRAY => {
                let [length, element] = operands.numbers()?;
                TypeKind::Array { element: self.member(module, element)?, length }
            }
            code::VECTOR => {
                let [lanes, element] = operands.numbers()?;
                let (lanes, element) =
                    (size(lanes, MAX_LANES, "lanes")?, self.member(module, element)?);
                let data = &module.types[element];
                require(
                    data.lanes == 0 && data.class != Class::Aggregate,
                    "a vector has lanes that are no scalars",
                )?;
                match operands.optional() {
                    0 => TypeKind::Vector { element, lanes },
                    _ => TypeKind::ScalableVector { element, lanes },
                }
            }
            code::LITERAL_STRUCT | code::NAMED_STRUCT => {
                let packed = operands.number()? != 0;
                let members = operands.0.iter().map(|&member| self.member(module, member));
                TypeKind::Struct(Box::new(StructType { name, members: collect(members)?, packed }))
            }
            code::OPAQUE => {
                TypeKind::Opaque(name.unwrap_or_else(|| format!("opaque.{}", self.0.len()).into()))
            }
            code::FUNCTION => {
                let [variadic, result] = operands.numbers()?;
                let (result, params) = (self.get(result)?, self.list(operands)?);
                require(!params.contains(&Type::VOID), "a parameter is void")?;
                TypeKind::Function(Signature { result, params, variadic: variadic != 0 })
            }
            code::TARGET => TypeKind::Target(Box::new(TargetType {
                name: name.unwrap_or_default(),
                types: self.list(operands.counted()?)?,
                integers: collect(operands.0.iter().map(|&integer| word(integer)))?,
            })),
            _ => return Err(unknown("kind of type", code.into())),
        })
    }

    fn list(&self, operands: Operands) -> Result<Box<[Type]>> {
        collect(operands.0.iter().map(|&number| self.get(number)))
    }

    fn member(&self, module: &Module, number: u64) -> Result<Type> {
        use TypeKind::{Function, Label, Metadata, Token, Void};
        let ty = self.get(number)?;
        let is_data =
            !matches!(module.types[ty].kind, Void | Label | Metadata | Token | Function(_));
        require(is_data, "a composite type has a member that is no data").map(|()| ty)
    }
}

fn size(size: u64, limit: u32, unit: &str) -> Result<u32> {
    require(size > 0, "a type has no size")?;
    let checked = u32::try_from(size).ok().filter(|&size| size <= limit);
    checked.ok_or_else(|| {
        past_limit(format!("a type has {size} {unit}, where 1 to {limit} are supported"))
    })
}

pub fn address_space(number: u64) -> Result<u32> {
    require(number < 1 << 24, "an address space takes more than 24 bits").map(|()| number as u32)
}
