//! Recognizes files that are given in place of LLVM IR, to say what they are and what to run.

/// A kind of file that is not IR.
#[derive(Clone, Copy)]
pub(crate) struct Foreign {
    pub name: &'static str,
    pub help: &'static str,
}

const fn foreign(name: &'static str, help: &'static str) -> Foreign {
    Foreign { name, help }
}

pub(crate) const MAKE_IR: &str =
    "make IR with `clang --target=spirv64 -O2 -c -emit-llvm SOURCE -o module.bc`";

const SPIRV: Foreign = foreign(
    "a SPIR-V module",
    "Spirel does not read SPIR-V: list it with `spirv-dis`, or make IR of it with the Khronos `llvm-spirv -r`",
);
const SPIRV_ASSEMBLY: Foreign = foreign("SPIR-V assembly", "assemble it with `spirv-as`");
const MACH_O: Foreign = foreign("a Mach-O object file or program", MAKE_IR);
const UTF_16: Foreign =
    foreign("UTF-16 text", "save it as UTF-8, or convert it with `iconv -f UTF-16 -t UTF-8`");

/// What the first bytes of a file give away.
const SIGNATURES: &[(&[u8], Foreign)] = &[
    (b"\x03\x02\x23\x07", SPIRV),
    (b"\x07\x23\x02\x03", SPIRV),
    (b"; SPIR-V\n", SPIRV_ASSEMBLY),
    (b"\x7fELF", foreign("an ELF object file or program", MAKE_IR)),
    (b"\xcf\xfa\xed\xfe", MACH_O),
    (b"\xce\xfa\xed\xfe", MACH_O),
    (b"MZ", foreign("a Windows program", MAKE_IR)),
    (b"\x64\x86", foreign("a COFF object file", MAKE_IR)),
    (b"\0asm", foreign("a WebAssembly module", MAKE_IR)),
    (b"DXBC", foreign("a DirectX container", HLSL.help)),
    (b"!<arch>\n", foreign("an archive", "join its members with `llvm-link ARCHIVE -o module.bc`")),
    (b"\x1f\x8b", foreign("a gzip file", "unpack it with `gunzip`")),
    (
        b"\x10\xff\x10\xad",
        foreign("an offloading binary", "take its image out with `llvm-offload-binary`"),
    ),
    (
        b"__CLANG_OFFLOAD_BUNDLE__",
        foreign(
            "an offload bundle",
            "take its device code out with `clang-offload-bundler -unbundle`",
        ),
    ),
    (b"\xff\xfe", UTF_16),
    (b"\xfe\xff", UTF_16),
];

const HLSL: Foreign = foreign(
    "HLSL source",
    "make IR with `clang -cc1 -triple spirv1.6-unknown-vulkan1.3-compute -O2 -emit-llvm-bc SOURCE -o module.bc`",
);

/// What no line of IR starts with, and some line of nearly every such text does. The first wins.
const LINE_STARTS: &[(&[&str], Foreign)] = &[
    (&["OpCapability "], SPIRV_ASSEMBLY),
    (
        &["__kernel", "kernel "],
        foreign(
            "OpenCL C source",
            "make IR with `clang --target=spirv64 -O2 -c -emit-llvm -x cl SOURCE -o module.bc`",
        ),
    ),
    (&["[numthreads"], HLSL),
    (
        &["#![no_std]", "pub fn ", "pub extern ", "pub unsafe ", "fn "],
        foreign("Rust source", "make IR with `rustc -O --crate-type=lib --emit=llvm-bc SOURCE`"),
    ),
    (
        &[
            "#include",
            "#define",
            "#pragma",
            "#if",
            "//",
            "__global__ ",
            "__attribute__",
            "typedef ",
            "extern ",
            "static ",
            "int ",
            "void ",
        ],
        foreign("C-like source code", MAKE_IR),
    ),
];

/// What `input` is, if it is known not to be IR. Ask only once it has failed to read.
pub(crate) fn identify(input: &[u8]) -> Option<Foreign> {
    if let Some(&(_, found)) = SIGNATURES.iter().find(|(start, _)| input.starts_with(start)) {
        return Some(found);
    }
    if matches!(input, [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..]) {
        return Some(UTF_16);
    }
    let has_line = |starts: &[&str]| {
        let mut lines = input.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_start);
        lines.any(|line| starts.iter().any(|start| line.starts_with(start.as_bytes())))
    };
    if has_line(&["define ", "declare ", "target ", "source_filename", "; ModuleID"]) {
        return None;
    }
    LINE_STARTS.iter().find(|(starts, _)| has_line(starts)).map(|&(_, found)| found)
}
