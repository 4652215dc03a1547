//! OpenCL C's atomic functions, of version 1.x and of C11.

use spirel_spv::Op;

use super::{Builtin, Overload};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Atomic {
    pub op: Op,
    /// How many arguments follow the pointer, ahead of any orders and scope.
    pub values: usize,
    pub form: AtomicForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtomicForm {
    /// Relaxed, among all the work-items that can see the memory.
    Legacy,
    /// Sequentially consistent on the device, unless the arguments say otherwise.
    C11,
}

pub(super) fn recognize(name: &str, overload: Overload) -> Option<Builtin> {
    let name = name.strip_prefix("atomic_").or_else(|| name.strip_prefix("atom_"))?;
    let name = name.strip_suffix("_explicit").unwrap_or(name);
    let (operation, form) = match name.strip_prefix("fetch_") {
        Some(operation) => (operation, AtomicForm::C11),
        None => (name, AtomicForm::Legacy),
    };
    let (op, values, form) = match operation {
        "add" => {
            (overload.choose(0, [Op::AtomicIAdd, Op::AtomicIAdd, Op::AtomicFAddEXT])?, 1, form)
        }
        "sub" => (Op::AtomicISub, 1, form),
        "min" => {
            (overload.choose(0, [Op::AtomicSMin, Op::AtomicUMin, Op::AtomicFMinEXT])?, 1, form)
        }
        "max" => {
            (overload.choose(0, [Op::AtomicSMax, Op::AtomicUMax, Op::AtomicFMaxEXT])?, 1, form)
        }
        "and" => (Op::AtomicAnd, 1, form),
        "or" => (Op::AtomicOr, 1, form),
        "xor" => (Op::AtomicXor, 1, form),
        "inc" => (Op::AtomicIIncrement, 0, form),
        "dec" => (Op::AtomicIDecrement, 0, form),
        "xchg" => (Op::AtomicExchange, 1, form),
        "cmpxchg" => (Op::AtomicCompareExchange, 2, form),
        "load" => (Op::AtomicLoad, 0, AtomicForm::C11),
        "store" => (Op::AtomicStore, 1, AtomicForm::C11),
        "exchange" => (Op::AtomicExchange, 1, AtomicForm::C11),
        "compare_exchange_strong" | "compare_exchange_weak" => {
            (Op::AtomicCompareExchange, 2, AtomicForm::C11)
        }
        "flag_test_and_set" => (Op::AtomicFlagTestAndSet, 0, AtomicForm::C11),
        "flag_clear" => (Op::AtomicFlagClear, 0, AtomicForm::C11),
        "init" => return Some(Builtin::plain(Op::Store)),
        "work_item_fence" => return Some(Builtin::Fence(None)),
        _ => return None,
    };
    Some(Builtin::Atomic(Atomic { op, values, form }))
}
