//! Puts programs in a module, each behind a kernel that runs it on its part of the buffers.

use crate::generator::{BUFFERS, DATA_LAYOUT, Program};

#[derive(Clone, Copy)]
pub struct Batch<'a>(pub &'a [Program]);

impl Batch<'_> {
    /// A module without a triple, so that both sides take it as it is. `@status` holds the address
    /// of the running program's first word of output.
    pub fn module(self) -> String {
        let mut module = format!(
            "target datalayout = \"{DATA_LAYOUT}\"
@status = internal addrspace(1) global ptr addrspace(1) null
"
        );
        let (mut output, mut input) = (0, 0);
        for (program @ Program { entry, text, .. }, kernel) in self.0.iter().zip(self.kernels()) {
            module += &format!(
                "{text}define spir_kernel void @{kernel}({BUFFERS}) {{
  %own_out = getelementptr i8, ptr addrspace(1) %out, i64 {output}
  %own_in = getelementptr i8, ptr addrspace(1) %in, i64 {input}
  store ptr addrspace(1) %own_out, ptr addrspace(1) @status
  call void {entry}(ptr addrspace(1) %own_out, ptr addrspace(1) %own_in)
  ret void
}}
"
            );
            (output, input) = (output + program.output_bytes, input + program.input.len());
        }
        module
    }

    /// The name of each program's kernel, which takes the whole output and the whole input.
    pub fn kernels(self) -> impl Iterator<Item = String> {
        self.0.iter().map(|program| format!("test{}", program.seed))
    }

    /// Never empty, since no buffer is.
    pub fn input(self) -> Vec<u8> {
        self.0.iter().flat_map(|program| &program.input).copied().chain([0]).collect()
    }

    pub fn output_bytes(self) -> usize {
        self.0.iter().map(|program| program.output_bytes).sum()
    }

    /// Each program's part of the output.
    pub fn split(self, output: &[u8]) -> impl Iterator<Item = Vec<u8>> {
        let mut bytes = output.iter().copied();
        self.0.iter().map(move |program| bytes.by_ref().take(program.output_bytes).collect())
    }
}

/// One program in the form of the files under `tests/`.
pub fn file_test(program: &Program, options: &[&str], output: &[u8]) -> String {
    let words = |bytes: &[u8]| {
        let words: Vec<u32> = bytemuck::pod_collect_to_vec(bytes);
        String::from_iter(words.iter().map(|word| format!(" {word:#x}")))
    };
    let (options, input, output) = (options.join(" "), words(&program.input), words(output));
    let Program { seed, entry, text, .. } = program;
    format!(
        "; The generated program of seed {seed}.
; ARGS: {options}
; IN:{input}
; OUT:{output}
target datalayout = \"{DATA_LAYOUT}\"

{text}
define spir_kernel void @test({BUFFERS}) {{
  call void {entry}({BUFFERS})
  ret void
}}
"
    )
}
