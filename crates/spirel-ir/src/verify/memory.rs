//! The types and orderings of loads, stores and atomic operations.

use super::{Checked, Fault, Rules};
use crate::Ordering::{Acquire, AcquireRelease, Monotonic, NotAtomic, Release, Unordered};
use crate::*;

impl Rules<'_> {
    #[inline(always)]
    pub(super) fn load(self, access: Access, pointer: Type, value: Type) -> Checked {
        self.transfer("a load", [Release, AcquireRelease], access, pointer, value)
    }

    #[inline(always)]
    pub(super) fn store(self, access: Access, pointer: Type, value: Type) -> Checked {
        self.transfer("a store", [Acquire, AcquireRelease], access, pointer, value)
    }

    #[inline(always)]
    fn transfer(
        self,
        what: &str,
        excluded: [Ordering; 2],
        access: Access,
        pointer: Type,
        value: Type,
    ) -> Checked {
        self.pointer("the address", pointer)?;
        self.sized("the value", value)?;
        if access.is_atomic() {
            self.atomic_transfer(what, excluded, access, value)?;
        }
        self.scope(access.scope)
    }

    #[cold]
    fn atomic_transfer(
        self,
        what: &str,
        excluded: [Ordering; 2],
        access: Access,
        value: Type,
    ) -> Checked {
        ordering(what, access.ordering, &excluded)?;
        self.atomic_value(value)
    }

    pub(super) fn read_modify_write(
        self,
        op: AtomicOp,
        elementwise: bool,
        access: Access,
        pointer: Type,
        value: Type,
    ) -> Checked {
        use AtomicOp::{
            FAdd, FMax, FMaximum, FMaximumNum, FMin, FMinimum, FMinimumNum, FSub, Xchg,
        };
        self.pointer("the address", pointer)?;
        ordering("`atomicrmw`", access.ordering, &[NotAtomic, Unordered])?;
        let is_right = match op {
            Xchg => true,
            FAdd | FSub | FMax | FMin | FMaximum | FMinimum | FMaximumNum | FMinimumNum => {
                self.class(value) == Class::Float
            }
            _ => self.class(value) == Class::Int,
        };
        require!(is_right, "`atomicrmw {}` does not apply to {}", op.keyword(), self.show(value));
        if elementwise {
            self.expect_kind(self.lanes(value) > 0, "the value", value, "a vector")?;
        }
        self.atomic_value(if elementwise { self.data(value).scalar } else { value })?;
        self.scope(access.scope)
    }

    pub(super) fn compare_exchange(
        self,
        access: Access,
        failure: Ordering,
        pointer: Type,
        [expected, replacement]: [Type; 2],
        result: Type,
    ) -> Checked {
        self.pointer("the address", pointer)?;
        ordering("`cmpxchg`", access.ordering, &[NotAtomic, Unordered])?;
        ordering("a failed `cmpxchg`", failure, &[NotAtomic, Unordered, Release, AcquireRelease])?;
        let is_right = matches!(self.data(expected).kind, TypeKind::Int(_) | TypeKind::Pointer(_));
        self.expect_kind(is_right, "the expected value", expected, "an integer or a pointer")?;
        self.atomic_value(expected)?;
        self.expect("the new value", replacement, expected)?;
        self.expect("the result", result, self.module.types.tuple([expected, Type::I1]))?;
        self.scope(access.scope)
    }

    pub(super) fn fence(self, own: Ordering, scope: SyncScope) -> Checked {
        ordering("a fence", own, &[NotAtomic, Unordered, Monotonic])?;
        self.scope(scope)
    }

    fn atomic_value(self, ty: Type) -> Checked {
        let bits = self.module.bit_width(ty);
        let is_right = bits >= 8 && bits.is_power_of_two() && !self.is_scalable(ty);
        self.expect_kind(
            is_right,
            "an atomic value",
            ty,
            "a scalar or vector of 1, 2, 4, 8... bytes",
        )
    }

    #[inline]
    fn scope(self, scope: SyncScope) -> Checked {
        let exists = usize::from(scope.0) < self.module.sync_scopes.len();
        require!(exists, "the synchronization scope does not exist");
        Ok(())
    }
}

fn ordering(what: &str, ordering: Ordering, excluded: &[Ordering]) -> Checked {
    require!(ordering != NotAtomic, "{what} needs an ordering");
    require!(!excluded.contains(&ordering), "{what} cannot be `{}`", ordering.keyword());
    Ok(())
}
