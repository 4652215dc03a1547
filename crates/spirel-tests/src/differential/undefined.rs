//! Finds SPIR-V that the CPU runtimes forgive and a GPU may not.
//!
//! Booleans in shared memory show in the types. A shift by the full width or a division by zero
//! shows only when it happens, so each of those instructions gets a call to a guard ahead of it.
//! The guards are written in LLVM IR and compiled with the module, and the calls go into its words.

use std::collections::{HashMap, HashSet};
use std::iter;

use anyhow::{Context, Result, ensure};

const HEADER_WORDS: usize = 5;
const BOUND: usize = 3;

const OP_TYPE_BOOL: u32 = 20;
const OP_TYPE_VECTOR: u32 = 23;
const OP_TYPE_ARRAY: u32 = 28;
const OP_TYPE_STRUCT: u32 = 30;
const OP_TYPE_POINTER: u32 = 32;
const OP_FUNCTION: u32 = 54;
const OP_FUNCTION_PARAMETER: u32 = 55;
const OP_FUNCTION_CALL: u32 = 57;
const OP_DECORATE: u32 = 71;
const LINKAGE_ATTRIBUTES: u32 = 41;
const FUNCTION_STORAGE: u32 = 7;

/// Each guard's name, the opcodes that it is for, and the IR that finds `%bad` from their operands.
const GUARDS: [(&str, &[u32], &str); 3] = [
    ("shift", &[194, 195, 196], "%bad = icmp uge TYPE %right, BITS"),
    ("unsigned", &[134, 137], "%bad = icmp eq TYPE %right, zeroinitializer"),
    (
        "signed",
        &[135, 138, 139],
        "%is_zero = icmp eq TYPE %right, zeroinitializer
  %negates = icmp eq TYPE %right, ONES
  %is_least = icmp eq TYPE %left, LEAST
  %overflows = and MASK %negates, %is_least
  %bad = or MASK %is_zero, %overflows",
    ),
];

/// The opcode and the operands of each instruction.
fn instructions(words: &[u32]) -> impl Iterator<Item = (u32, &[u32])> {
    let mut rest = &words[HEADER_WORDS..];
    iter::from_fn(move || {
        let first = *rest.first()?;
        Some((first & 0xffff, &rest.split_off(..first as usize >> 16)?[1..]))
    })
}

/// Fails if a valid module has a pointer to a boolean outside the `Function` storage class.
pub fn ensure_no_shared_booleans(module: &[u8]) -> Result<()> {
    let mut booleans = HashSet::new();
    for instruction in instructions(&bytemuck::pod_collect_to_vec(module)) {
        match instruction {
            (OP_TYPE_BOOL, &[ty]) => _ = booleans.insert(ty),
            (OP_TYPE_VECTOR | OP_TYPE_ARRAY, &[ty, element, _]) if booleans.contains(&element) => {
                booleans.insert(ty);
            }
            (OP_TYPE_STRUCT, &[ty, ref members @ ..])
                if members.iter().any(|member| booleans.contains(member)) =>
            {
                booleans.insert(ty);
            }
            (OP_TYPE_POINTER, &[ty, storage, pointee]) => ensure!(
                storage == FUNCTION_STORAGE || !booleans.contains(&pointee),
                "%{ty} points to a boolean in storage class {storage}"
            ),
            _ => {}
        }
    }
    Ok(())
}

/// A guard of each kind for each integer type. It sets the word that `@status` points to if the
/// operation is undefined for its operands.
pub fn guards() -> String {
    let mut text = String::new();
    for (kind, _, test) in GUARDS {
        for bits in [8, 16, 32, 64] {
            for lanes in [1, 2, 3, 4, 8, 16] {
                let shaped = |lane: &str| match lanes {
                    1 => lane.to_owned(),
                    _ => format!("<{lanes} x {lane}>"),
                };
                let lane = format!("i{bits}");
                let (ty, mask) = (shaped(&lane), shaped("i1"));
                let constant = |number: i64| match lanes {
                    1 => number.to_string(),
                    _ => format!("splat ({lane} {number})"),
                };
                let test = (test.replace("TYPE", &ty).replace("MASK", &mask))
                    .replace("BITS", &constant(bits))
                    .replace("ONES", &constant(-1))
                    .replace("LEAST", &constant(-1 << (bits - 1)));
                let any = match lanes {
                    1 => "freeze i1 %bad".into(),
                    _ => format!("call i1 @llvm.vector.reduce.or({mask} %bad)"),
                };
                text += &format!(
                    "define void @guard.{kind}.{bits}.{lanes}({ty} %left, {ty} %right) noinline {{
  {test}
  %any = {any}
  br i1 %any, label %report, label %done
report:
  %status = load ptr addrspace(1), ptr addrspace(1) @status
  store i32 1, ptr addrspace(1) %status
  br label %done
done:
  ret void
}}
"
                );
            }
        }
    }
    text
}

/// Puts the calls into a valid module that has the [`guards`].
pub fn call_guards(module: &[u8]) -> Result<Vec<u8>> {
    let words: Vec<u32> = bytemuck::pod_collect_to_vec(module);
    let (mut names, mut guards, mut function) = (HashMap::new(), HashMap::new(), [0; 2]);
    for instruction in instructions(&words) {
        match instruction {
            (OP_DECORATE, &[id, LINKAGE_ATTRIBUTES, ref name @ ..]) => {
                names.insert(id, String::from_utf8_lossy(bytemuck::cast_slice(name)));
            }
            (OP_FUNCTION, &[void, id, ..]) => function = [void, id],
            (OP_FUNCTION_PARAMETER, &[ty, _]) => {
                let name = names.get(&function[1]).and_then(|name| name.strip_prefix("guard."));
                if let Some((kind, _)) = name.and_then(|name| name.split_once('.')) {
                    guards.insert((kind.to_owned(), ty), function);
                }
            }
            _ => {}
        }
    }

    let mut guarded = words[..HEADER_WORDS].to_vec();
    let push = |guarded: &mut Vec<u32>, opcode: u32, operands: &[u32]| {
        guarded.push((operands.len() as u32 + 1) << 16 | opcode);
        guarded.extend(operands);
    };
    for (opcode, operands) in instructions(&words) {
        let kind = GUARDS.iter().find(|(_, opcodes, _)| opcodes.contains(&opcode));
        if let (Some(&(kind, ..)), &[ty, _, left, right]) = (kind, operands) {
            let [void, guard] =
                *guards.get(&(kind.to_owned(), ty)).context("a guard is missing")?;
            let result = guarded[BOUND];
            guarded[BOUND] += 1;
            push(&mut guarded, OP_FUNCTION_CALL, &[void, result, guard, left, right]);
        }
        push(&mut guarded, opcode, operands);
    }
    Ok(bytemuck::cast_slice(&guarded).to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_boolean_in_a_struct_may_only_be_private() {
        const CROSS_WORKGROUP: u32 = 5;
        let is_accepted = |storage| {
            let types: [&[u32]; 4] = [
                &[0; HEADER_WORDS],
                &[2 << 16 | OP_TYPE_BOOL, 1],
                &[3 << 16 | OP_TYPE_STRUCT, 2, 1],
                &[4 << 16 | OP_TYPE_POINTER, 3, storage, 2],
            ];
            ensure_no_shared_booleans(bytemuck::cast_slice(&types.concat())).is_ok()
        };
        assert_eq!([FUNCTION_STORAGE, CROSS_WORKGROUP].map(is_accepted), [true, false]);
    }
}
