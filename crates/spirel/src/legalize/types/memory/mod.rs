//! Keeps every byte where the data layout puts it, using only types that memory can hold.
//!
//! A type is natural if OpenCL C lays it out as the module does. Any other leaves memory
//! altogether: addresses into it are computed in bytes, its values are moved in natural pieces, and
//! its variables get a natural type of the same size.

mod address;
mod folding;
mod storage;
mod transfer;

use spirel_ir::*;

use self::storage::Storage;
pub use self::transfer::Transfer;
use super::legality::{Legality, Needs, Tables};
use super::{bits, refusal};
use crate::fault::Result;
use crate::limits::check_growth;
use crate::target::{Target, Vendor};

pub fn run(legality: Legality, body: &Body) -> Result<Body> {
    let mut storage = Storage::new(legality);
    let mut rewriter = Rewriter::new(legality.module, body);
    let needs_memory = |inst| legality.of_inst(body, inst).contains(Needs::MEMORY);
    let first = body.insts(Block::ENTRY).next();
    rewriter.walk(|rewriter, inst| {
        if Some(inst) == first {
            for param in body.params().filter(|&param| needs_memory(param)) {
                receive(legality, rewriter, param)
                    .and_then(|()| check_growth(rewriter, inst))
                    .map_err(|fault| fault.at(body, param))?;
            }
        }
        if needs_memory(inst) {
            return rewrite(&mut storage, rewriter, inst)
                .and_then(|()| check_growth(rewriter, inst))
                .map_err(|fault| fault.at(body, inst));
        }
        rewriter.copy(inst);
        Ok(())
    })?;
    Ok(rewriter.finish())
}

fn rewrite(storage: &mut Storage, rewriter: &mut Rewriter, inst: Inst) -> Result<()> {
    let legality = storage.legality;
    let InstData { op, ty } = rewriter.source[inst];
    match op {
        Op::Param => {
            rewriter.replace(inst, op, kernel_parameter(storage, ty).0);
        }
        Op::Alloca { align, allocated, count } => {
            check_size(legality, allocated)?;
            let align = Align::of(legality.module.align_or_natural(align, allocated));
            let (allocated, count) = (storage.for_variable(allocated), rewriter.get(count));
            rewriter.replace(inst, Op::Alloca { align, allocated, count }, ty);
        }
        Op::Gep { flags, source, base, indices } => {
            check_size(legality, source)?;
            let indices: bits::Values =
                rewriter.source[indices].iter().map(|&index| rewriter.get(index)).collect();
            let base = rewriter.get(base);
            let address = address::in_bytes(rewriter, flags, source, base, &indices, ty);
            rewriter.set(inst, address);
        }
        Op::Load { access, pointer } => {
            let pointer = rewriter.get(pointer);
            let value = Transfer::new(legality, rewriter, pointer, access, ty).load(ty, 0)?;
            rewriter.set(inst, value);
        }
        Op::Store { access, pointer, value } => {
            let (pointer, value) = (rewriter.get(pointer), rewriter.get(value));
            let ty = rewriter.type_of(value);
            Transfer::new(legality, rewriter, pointer, access, ty).store(value, 0)?;
        }
        _ => rewriter.copy(inst),
    }
    Ok(())
}

/// Memory can be set aside for any type, even a refused one, as long as it has a size.
fn check_size(legality: Legality, ty: Type) -> Result<()> {
    let is_unsized =
        legality.of_type(ty).contains(Needs::REFUSED) && legality.module.size_of(ty) == 0;
    is_unsized.then(|| refusal::in_type(legality, ty)).flatten().map_or(Ok(()), Err)
}

/// How a kernel takes the bytes that the host passes for a `ty`: as an integer if they fill one,
/// and otherwise as a pointer, to the struct that is also returned, with `byval`.
fn kernel_parameter(storage: &mut Storage, ty: Type) -> (Type, Option<Type>) {
    let types = &storage.legality.module.types;
    let stored = storage.for_variable(ty);
    if types[stored].class == Class::Int && types[ty].class != Class::Aggregate {
        (stored, None)
    } else {
        (Type::PTR, Some(types.tuple([stored])))
    }
}

/// Recovers the value of a parameter that [`kernel_parameter`] retyped.
fn receive(legality: Legality, rewriter: &mut Rewriter, param: Inst) -> Result<()> {
    let (ty, passed) = (rewriter.source[param].ty, rewriter.get(param.into()));
    let value = if rewriter.type_of(passed) == Type::PTR {
        Transfer::new(legality, rewriter, passed, Access::default(), ty).load(ty, 0)?
    } else {
        transfer::decode(rewriter, ty, &[passed])
    };
    rewriter.set(param, value);
    Ok(())
}

/// Retypes what stands outside bodies: variables, kernel parameters and the types in attributes.
pub fn retype_symbols(module: &mut Module, target: &Target, tables: &Tables) -> Result<()> {
    let mut storage = Storage::new(tables.view(module, target));
    let sets: Vec<_> = (module.attributes.sets())
        .filter_map(|set| Some((set, retype_attributes(&mut storage, &module.attributes[set])?)))
        .collect();
    let mut globals = Vec::new();
    for (global, data) in module.globals.iter() {
        let retyped = match data.as_variable() {
            Some(variable) => retype_variable(&mut storage, data, variable),
            None => Ok(retype_kernel(&mut storage, data)),
        };
        globals
            .extend(retyped.map_err(|fault| fault.in_global(global))?.map(|data| (global, data)));
    }
    sets.into_iter().for_each(|(set, data)| *module.attributes.set_mut(set) = data);
    globals.into_iter().for_each(|(global, data)| module.globals[global] = data);
    Ok(())
}

fn retype_attributes(storage: &mut Storage, set: &AttrSetData) -> Option<AttrSetData> {
    let legality = storage.legality;
    let module = legality.module;
    let (position, kind, ty) =
        set.0.iter().enumerate().find_map(|(position, attribute)| match *attribute {
            Attribute::Type(kind, ty) if !legality.is_natural(ty) => Some((position, kind, ty)),
            _ => None,
        })?;
    // The builtins for arbitrary precision name the types of wide numbers in this way.
    let is_native_int =
        matches!(module.types[ty].kind, TypeKind::Int(bits @ 2..) if legality.target.has_int(bits));
    if matches!(kind, AttrKind::StructRet | AttrKind::ByVal) && is_native_int {
        return None;
    }
    let mut attributes = set.0.to_vec();
    attributes[position] =
        Attribute::Type(kind, storage.of(ty).unwrap_or_else(|| module.types.tuple([])));
    if kind == AttrKind::ByVal && !set.has(AttrKind::Align) {
        attributes.push(Attribute::Int(AttrKind::Align, module.layout_of(ty).align));
    }
    Some(AttrSetData(attributes.into()))
}

fn retype_variable(
    storage: &mut Storage,
    data: &GlobalData,
    variable: &Variable,
) -> Result<Option<GlobalData>> {
    let legality = storage.legality;
    let module = legality.module;
    let has_expressions = |constant| legality.of_constant(constant).contains(Needs::EXPRESSIONS);
    let is_legal =
        legality.is_natural(data.ty) && !variable.initializer.is_some_and(has_expressions);
    // AMD's runtime gives such an array its length at launch.
    let is_unbounded = matches!(module.types[data.ty].kind, TypeKind::Array { length: 0, .. });
    let is_boolean_input = data.ty == Type::I1 && legality.keeps_booleans(Some(data.address_space));
    if is_legal || is_boolean_input || is_unbounded && legality.target.vendor == Vendor::Amd {
        return Ok(None);
    }
    check_size(legality, data.ty)?;
    let ty = storage.for_variable(data.ty);
    let initializer =
        variable.initializer.map(|constant| storage.constant(constant, ty)).transpose()?;
    Ok(Some(GlobalData {
        ty,
        align: Align::of(module.align_or_natural(data.align, data.ty)),
        kind: GlobalKind::Variable(Variable { initializer, ..*variable }),
        ..data.clone()
    }))
}

fn retype_kernel(storage: &mut Storage, data: &GlobalData) -> Option<GlobalData> {
    let legality = storage.legality;
    let module = legality.module;
    let is_illegal =
        |signature: &&Signature| !signature.params.iter().all(|&ty| legality.is_natural(ty));
    let mut signature =
        module.types.signature(data.ty).filter(|_| data.is_kernel()).filter(is_illegal)?.clone();
    let mut attributes = module.attributes[data.attributes].clone();
    let mut sets = attributes.params.into_vec();
    sets.resize(signature.params.len(), AttrSet::EMPTY);
    for (ty, set) in signature.params.iter_mut().zip(&mut sets) {
        if !legality.is_natural(*ty) {
            let align = Attribute::Int(AttrKind::Align, module.layout_of(*ty).align);
            let (passed, pointee) = kernel_parameter(storage, *ty);
            let by_value = |pointee| vec![Attribute::Type(AttrKind::ByVal, pointee), align];
            (*ty, *set) = (passed, module.attributes.add_set(pointee.map_or(Vec::new(), by_value)));
        }
    }
    attributes.params = sets.into();
    Some(GlobalData {
        ty: module.types.intern(TypeKind::Function(signature)),
        attributes: module.attributes.add_list(attributes),
        ..data.clone()
    })
}
