//! The address spaces that the pointers of an instruction can be in, which the grammar leaves out.

use spirel_spv::{Op, OpenClStd as Cl};

use crate::fault::{Fault, Result};
use crate::lower::emitter::{Emitter, Operand};
use crate::target::space::{self, CONSTANT, GENERIC, GLOBAL, LOCAL, PRIVATE};

/// A pointer that is in none of these is cast to the first. No entry means any space.
type Spaces = &'static [u32];

const WRITABLE: Spaces = &[GENERIC, PRIVATE, GLOBAL, LOCAL];
const READABLE: Spaces = &[GENERIC, PRIVATE, GLOBAL, LOCAL, CONSTANT];

pub(super) fn of_operand(op: Op, position: usize) -> Spaces {
    match (op, position) {
        (Op::GenericCastToPtr | Op::GenericCastToPtrExplicit | Op::GenericPtrMemSemantics, 0)
        | (Op::ReadPipe | Op::WritePipe, 1)
        | (Op::ReservedReadPipe | Op::ReservedWritePipe, 3)
        | (Op::EnqueueMarker, 2 | 3) => &[GENERIC],
        (Op::CaptureEventProfilingInfo, 2) => &[GLOBAL],
        _ => &[],
    }
}

/// No atomic instruction takes the two halves of global memory that SPV_INTEL_usm_storage_classes adds.
pub(in crate::lower) const ATOMIC: Spaces = WRITABLE;

/// For the one pointer that a function of OpenCL.std has.
pub(super) fn of_library(function: Cl) -> Spaces {
    match function {
        Cl::prefetch => &[GLOBAL],
        Cl::vloadn | Cl::vload_half | Cl::vload_halfn | Cl::vloada_halfn => READABLE,
        _ => WRITABLE,
    }
}

/// An asynchronous copy goes from local memory to global, or back: this is for one of its ends.
pub(super) fn of_copy(own: u32, other: u32) -> Spaces {
    match (own, other) {
        (_, LOCAL) | (GLOBAL, GENERIC) => &[GLOBAL],
        _ => &[LOCAL],
    }
}

impl Emitter<'_> {
    /// `pointer` in one of `spaces`. It is cast only where one space includes the other.
    pub(in crate::lower) fn within(&mut self, pointer: Operand, spaces: Spaces) -> Result<Operand> {
        let own = self.pointer_parts(pointer.ty)?.0;
        let Some(&first) = spaces.first().filter(|_| !spaces.contains(&own)) else {
            return Ok(pointer);
        };
        let wanted = match own {
            space::DEVICE_ONLY | space::HOST_ONLY if spaces.contains(&GLOBAL) => GLOBAL,
            GENERIC => first,
            PRIVATE | GLOBAL | LOCAL | space::DEVICE_ONLY | space::HOST_ONLY
                if first == GENERIC =>
            {
                GENERIC
            }
            _ => {
                return Err(Fault::invalid(format!(
                    "the built-in function cannot take a pointer into addrspace({own}) here"
                )));
            }
        };
        self.cast_space(pointer, wanted)
    }
}
