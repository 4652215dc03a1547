//! What becomes of each type when one kind of type is replaced.
//!
//! A replaced scalar or vector has one or more parts. Where it must stay a single value, in an
//! aggregate or a signature, several parts are packed into a struct. All this follows from the type
//! alone, so modules that are compiled apart agree.

use smallvec::smallvec;
use spirel_ir::*;

use super::{Kind, Types};
use crate::legalize::types::legality::{Legality, Needs};

#[derive(Clone, Default)]
struct Replacement {
    /// Empty for a type that stays.
    parts: Types,
    packed: Type,
}

#[derive(Default)]
pub struct Plan(SecondaryMap<Type, Replacement>);

impl Plan {
    pub fn new<K: Kind>(legality: Legality) -> Self {
        let types = &legality.module.types;
        let mut plan = Self::default();
        for (ty, data) in types.iter() {
            if legality.of_type(ty) & (K::NEED | Needs::REFUSED) != K::NEED {
                continue;
            }
            let parts = K::part_types(legality, ty)
                .unwrap_or_else(|| smallvec![types.intern(plan.with_packed_parts(&data.kind))]);
            let packed = if parts.len() == 1 { parts[0] } else { types.tuple(&parts[..]) };
            plan.0[ty] = Replacement { parts, packed };
        }
        plan
    }

    fn with_packed_parts(&self, kind: &TypeKind) -> TypeKind {
        let mut kind = kind.clone();
        let (first, rest): (_, &mut [Type]) = match &mut kind {
            TypeKind::Array { element, .. } => (Some(element), &mut []),
            TypeKind::Struct(fields) => (None, &mut fields.members),
            TypeKind::Function(signature) => (Some(&mut signature.result), &mut signature.params),
            _ => (None, &mut []),
        };
        first.into_iter().chain(rest).for_each(|part| *part = self.packed(*part));
        kind
    }

    pub fn replaces(&self, ty: Type) -> bool {
        !self.0[ty].parts.is_empty()
    }

    pub fn parts<'a>(&'a self, ty: &'a Type) -> &'a [Type] {
        if self.replaces(*ty) { &self.0[*ty].parts } else { std::slice::from_ref(ty) }
    }

    pub fn packed(&self, ty: Type) -> Type {
        if self.replaces(ty) { self.0[ty].packed } else { ty }
    }

    pub fn retype_functions(&self, module: &mut Module) {
        if self.0.is_empty() {
            return;
        }
        for global in module.globals.keys() {
            let GlobalData { ty, attributes, .. } = module.globals[global];
            if self.replaces(ty)
                && let Some(Signature { result, params, .. }) = module.types.signature(ty)
            {
                let attributes =
                    self.attributes(module, attributes, *result, params.iter().copied());
                let data = &mut module.globals[global];
                (data.ty, data.attributes) = (self.packed(ty), attributes);
            }
        }
    }

    /// `list`, without what it says of a result and parameters whose types are replaced.
    pub fn attributes(
        &self,
        module: &Module,
        list: AttrList,
        result: Type,
        params: impl Iterator<Item = Type>,
    ) -> AttrList {
        let mut list = module.attributes[list].clone();
        let places = list.params.iter_mut().zip(params).chain([(&mut list.result, result)]);
        places.filter(|&(_, ty)| self.replaces(ty)).for_each(|(set, _)| *set = AttrSet::EMPTY);
        module.attributes.add_list(list)
    }
}
