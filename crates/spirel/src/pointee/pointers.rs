//! Makes refined pointer types, with a cache in front of the module's shared table.

use spirel_ir::{EntityRef, Module, SecondaryMap, Type, TypeKind};

/// Deeper chains, as a walk along a list would give, only make more types.
const MAX_INDIRECTIONS: usize = 3;
const CACHED_SPACES: usize = 16;
const RECENT_GUESSES: usize = 64;

pub struct Pointers<'m> {
    module: &'m Module,
    /// `void` where the type has not been asked for.
    known: [SecondaryMap<Type, Type>; CACHED_SPACES],
    /// A type, a guess and their refinement. `void` refines to itself.
    recent: [[Type; 3]; RECENT_GUESSES],
}

impl<'m> Pointers<'m> {
    pub fn new(module: &'m Module) -> Self {
        Self { module, known: Default::default(), recent: [[Type::VOID; 3]; RECENT_GUESSES] }
    }

    /// The refined pointer to `pointee` in `space`.
    #[inline]
    pub fn to(&mut self, space: u32, pointee: Type) -> Type {
        match self.known.get(space as usize).map(|known| known[pointee]) {
            Some(Type::VOID) | None => self.create(space, pointee),
            Some(pointer) => pointer,
        }
    }

    fn create(&mut self, space: u32, pointee: Type) -> Type {
        let types = &self.module.types;
        let pointer = match pointee {
            Type::I8 => types.pointer(space),
            _ => types.intern(TypeKind::TypedPointer { space, pointee }),
        };
        if let Some(known) = self.known.get_mut(space as usize) {
            known[pointee] = pointer;
        }
        pointer
    }

    /// `ty` with the guess that it points to `guess`; any type but a pointer stays as it is.
    #[inline(always)]
    pub fn refine(&mut self, ty: Type, guess: Type) -> Type {
        if guess == Type::I8 {
            return ty;
        }
        let place = (guess.index() + 13 * ty.index()) % RECENT_GUESSES;
        if self.recent[place][..2] != [ty, guess] {
            self.recent[place] = [ty, guess, self.refine_anew(ty, guess)];
        }
        self.recent[place][2]
    }

    #[inline(never)]
    fn refine_anew(&mut self, ty: Type, guess: Type) -> Type {
        let module = self.module;
        let inner = |&ty: &Type| match module.types[ty].kind {
            TypeKind::TypedPointer { pointee, .. } => Some(pointee),
            _ => None,
        };
        match module.types[ty].kind {
            TypeKind::Pointer(space)
                if std::iter::successors(Some(guess), inner).count() <= MAX_INDIRECTIONS =>
            {
                self.to(space, guess)
            }
            _ => ty,
        }
    }
}

/// What a refined pointer points to; `i8` for any other type.
#[inline]
pub fn pointee(module: &Module, refined: Type) -> Type {
    match module.types[refined].kind {
        TypeKind::TypedPointer { pointee, .. } => pointee,
        _ => Type::I8,
    }
}
