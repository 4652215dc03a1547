//! Recognizes files that are given in place of LLVM IR, to say what they are.

/// What the first bytes of a file give away.
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\x03\x02\x23\x07", "a SPIR-V module"),
    (b"\x07\x23\x02\x03", "a SPIR-V module"),
    (b"; SPIR-V\n", "SPIR-V assembly"),
    (b"\x7fELF", "an ELF object file or program"),
    (b"\xcf\xfa\xed\xfe", "a Mach-O object file or program"),
    (b"\xce\xfa\xed\xfe", "a Mach-O object file or program"),
    (b"MZ", "a Windows program"),
    (b"\x64\x86", "a COFF object file"),
    (b"\0asm", "a WebAssembly module"),
    (b"DXBC", "a DirectX container"),
    (b"!<arch>\n", "an archive"),
    (b"\x1f\x8b", "a gzip file"),
    (b"\x10\xff\x10\xad", "an offloading binary"),
    (b"__CLANG_OFFLOAD_BUNDLE__", "an offload bundle"),
    (b"\xff\xfe", UTF_16),
    (b"\xfe\xff", UTF_16),
];

const UTF_16: &str = "UTF-16 text (save it as UTF-8)";

/// What no line of IR starts with, and some line of nearly every C-like source does.
const SOURCE_LINES: &[&str] = &[
    "#include",
    "#define",
    "#pragma",
    "#if",
    "//",
    "__kernel ",
    "kernel ",
    "__global__ ",
    "__attribute__",
    "[numthreads",
    "typedef ",
    "extern ",
    "static ",
    "int ",
    "void ",
];

/// What `input` is, if it is known not to be IR. Ask only once it has failed to read.
pub(crate) fn identify(input: &[u8]) -> Option<&'static str> {
    if let Some(&(_, name)) = SIGNATURES.iter().find(|(start, _)| input.starts_with(start)) {
        return Some(name);
    }
    if matches!(input, [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..]) {
        return Some(UTF_16);
    }
    let has_line = |starts: &[&str]| {
        let mut lines = input.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_start);
        lines.any(|line| starts.iter().any(|start| line.starts_with(start.as_bytes())))
    };
    if has_line(&["define ", "declare ", "target ", "source_filename", "; ModuleID"]) {
        None
    } else if has_line(&["OpCapability "]) {
        Some("SPIR-V assembly")
    } else {
        has_line(SOURCE_LINES).then_some("C-like source code (compile it with `clang -emit-llvm`)")
    }
}
