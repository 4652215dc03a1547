//! Asks LLVM what programs should write, by running them on the host with `lli`.
//!
//! LLVM's x86 back end has faults of its own on odd types. A result that differs from the first
//! opinion therefore gets others, which leave less and less of the work to that back end.

use anyhow::{Result, ensure};
use fancy_regex::{Captures, Regex};
use xtask::tools::Tool;

use super::batch::Batch;
use crate::generator::{BUFFER_ALIGN, byte_array};
use crate::process;

/// One way to run a module: passes for `opt`, and then a level for `lli`.
pub struct Opinion {
    passes: &'static str,
    level: &'static str,
    has_wide_accesses: bool,
}

impl Opinion {
    pub const ALL: [Opinion; 4] = [
        Opinion { passes: "lower-matrix-intrinsics", level: "-O0", has_wide_accesses: false },
        Opinion { passes: "lower-matrix-intrinsics", level: "-O0", has_wide_accesses: true },
        Opinion {
            passes: "unreachableblockelim,lower-matrix-intrinsics,scalarizer<load-store>",
            level: "-O1",
            has_wide_accesses: false,
        },
        // The input is a constant, so this folds most of a program with arbitrary precision.
        Opinion {
            passes: "function(lower-matrix-intrinsics),default<O2>",
            level: "-O2",
            has_wide_accesses: false,
        },
    ];

    /// The output of the whole batch.
    pub fn ask(&self, batch: Batch) -> Result<Vec<u8>> {
        let mut module = module(batch)?;
        if self.has_wide_accesses {
            module = with_wide_accesses(&module)?;
        }
        let mut opt = Tool::Llvm.command("opt")?;
        let bitcode = process::output(opt.args(["-passes", self.passes]), module.as_bytes())?;
        let mut lli = Tool::Llvm.command("lli")?;
        let output =
            process::output(lli.arg(self.level).env("LLVM_DISABLE_SYMBOLIZATION", "1"), &bitcode)?;
        ensure!(output.len() == batch.output_bytes(), "lli wrote {} bytes", output.len());
        Ok(output)
    }
}

/// Loads and stores each vector of integers as one wide integer. `volatile` keeps the back end from
/// joining an access and its bitcast again.
fn with_wide_accesses(module: &str) -> Result<String> {
    const VECTOR: &str = r"(?<ty><(?<lanes>\d+) x i(?<bits>\d+)>)";
    let loads = Regex::new(&format!(r"(?<value>%v\d+) = load {VECTOR}(?<place>, .*)"))?;
    let stores = Regex::new(&format!(r"store {VECTOR} (?<value>%v\d+)(?<place>, .*)"))?;
    let mut count = 0;
    let mut rewrite = |access: &Captures| {
        let [ty, value, place] = ["ty", "value", "place"].map(|group| &access[group]);
        let sizes = ["lanes", "bits"].into_iter().flat_map(|group| access[group].parse::<u32>());
        count += 1;
        let (wide, bits) = (format!("i{}", sizes.product::<u32>()), format!("%bits{count}"));
        if access[0].starts_with("store") {
            format!("{bits} = bitcast {ty} {value} to {wide}\nstore volatile {wide} {bits}{place}")
        } else {
            format!("{bits} = load volatile {wide}{place}\n{value} = bitcast {wide} {bits} to {ty}")
        }
    };
    let module = loads.replace_all(module, &mut rewrite);
    Ok(stores.replace_all(&module, &mut rewrite).into())
}

/// The batch as a whole program. A trap jumps out of the kernel, and bytes are integers.
fn module(batch: Batch) -> Result<String> {
    let kernel = batch
        .module()
        .replace("@llvm.trap()", "@trap()")
        .replace("spir_kernel", "internal")
        .replace(" noinline", "");
    let kernel = Regex::new(" b([0-9]+)")?.replace_all(&kernel, " i$1");
    let (input, bytes) = (byte_array(&batch.input()), batch.output_bytes());
    let runs = batch.kernels().map(|kernel| format!("  call void @run(ptr @{kernel})\n"));
    let runs = String::from_iter(runs);
    Ok(format!(
        "{kernel}
@input = internal addrspace(1) constant {input}, align {BUFFER_ALIGN}
@output = addrspace(1) global [{bytes} x i8] zeroinitializer, align {BUFFER_ALIGN}
@jump_buffer = global [64 x i64] zeroinitializer, align 16

declare i32 @_setjmp(ptr) returns_twice
declare void @_longjmp(ptr, i32) noreturn
declare i64 @write(i32, ptr addrspace(1), i64)

define internal void @trap() {{
  call void @_longjmp(ptr @jump_buffer, i32 1)
  unreachable
}}

define internal void @run(ptr %kernel) {{
  %jumped = call i32 @_setjmp(ptr @jump_buffer) returns_twice
  switch i32 %jumped, label %done [ i32 0, label %start ]
start:
  call void %kernel(ptr addrspace(1) @output, ptr addrspace(1) @input)
  ret void
done:
  ret void
}}

define i32 @main() {{
{runs}  call i64 @write(i32 1, ptr addrspace(1) @output, i64 {bytes})
  ret i32 0
}}
"
    ))
}
