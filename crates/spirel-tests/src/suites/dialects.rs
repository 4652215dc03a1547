//! The program in the place of `llvm-spirv` and `llc`, with the command lines that their callers use.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use anyhow::{Context, Result, ensure};
use xtask::tools::Tool;

use super::{Test, ensure_mentions};
use crate::workbench::Workbench;
use crate::{process, spirv};

const MODULE: &str = r#"target triple = "spir64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, i64 %value) !kernel_arg_type !{!"long*", !"long"} {
  %twice = add nsw i64 %value, %value
  store i64 %twice, ptr addrspace(1) %out
  ret void
}
"#;

const UNKNOWN_INTRINSIC: &str = r#"target triple = "spir64-unknown-unknown"

define i32 @lane() {
  %lane = call i32 @llvm.genx.lane.id()
  ret i32 %lane
}

declare i32 @llvm.genx.lane.id()
"#;

/// What HIP, chipStar, DPC++, PoCL, libclc and GPUCompiler.jl pass, and then every other forward flag.
const CALLERS: &[&str] = &[
    "--spirv-max-version=1.6 --spirv-ext=+all --spirv-allow-unknown-intrinsics --spirv-lower-const-expr \
     --spirv-preserve-auxdata --spirv-debug-info-version=nonsemantic-shader-200",
    "--spirv-max-version=1.1 --spirv-ext=+all",
    "--spirv-max-version=1.2 --spirv-ext=-all,+SPV_INTEL_function_pointers,+SPV_INTEL_subgroups",
    "-spirv-max-version=1.5 -spirv-debug-info-version=ocl-100 -spirv-allow-extra-diexpressions \
     -spirv-allow-unknown-intrinsics=llvm.genx. -spirv-allow-unknown-intrinsics=llvm.genx.,llvm.fpbuiltin \
     -spirv-ext=-all,+SPV_INTEL_fast_composite,+SPV_INTEL_joint_matrix,+SPV_INTEL_optnone,+SPV_INTEL_optnone",
    "--opaque-pointers --spirv-ext=+SPV_KHR_no_integer_wrap_decoration --spirv-max-version=1.3",
    "--spirv-max-version=1.1 --spirv-ext=+SPV_KHR_fma",
    "--spirv-debug-info-version=ocl-100 --spirv-ext -all --spirv-max-version 1.0",
    "--spirv-fp-contract=off --spirv-ext-inst=OpenCL.std --spirv-replace-fmuladd-with-ocl-mad=false \
     --spirv-mem2reg --spirv-expand-step --spirv-erase-cl-md --spirv-emit-function-ptr-addr-space \
     --spirv-use-llvm-backend-target=0 --spirv-error-handling=abort --spirv-debug-info-version=legacy",
];

pub(super) const TESTS: &[(&str, Test)] = &[
    ("callers-are-served", callers_are_served),
    ("extensions-apply-from-left-to-right", extensions_apply_from_left_to_right),
    ("reverse-flags-are-explained", reverse_flags_are_explained),
    ("llc-names-its-output-as-llc-does", llc_names_its_output_as_llc_does),
    ("empty-input-is-refused", empty_input_is_refused),
    ("intrinsics-are-imported-as-each-tool-names-them", intrinsics_are_named_by_the_tool),
    ("argument-types-are-strings-on-request", argument_types_are_strings_on_request),
    ("openmp-constructors-follow-the-flags", openmp_constructors_follow_the_flags),
    ("long-composites-are-continued", long_composites_are_continued),
    ("explain-gives-constructs-and-places", explain_gives_constructs_and_places),
    ("clang-compiles-hip-through-a-link", clang_compiles_hip_through_a_link),
];

fn output(bench: &Workbench, arguments: &str, module: &str) -> Result<Vec<u8>> {
    bench.emit(&bench.write("input.ll", module)?, &Vec::from_iter(arguments.split_whitespace()))
}

/// For a command line that writes assembly.
fn listing(bench: &Workbench, arguments: &str, module: &str) -> Result<String> {
    Ok(String::from_utf8(output(bench, arguments, module)?)?)
}

fn callers_are_served(bench: &Workbench) -> Result<()> {
    for flags in CALLERS {
        let module = output(bench, &format!("llvm-spirv {flags}"), MODULE)?;
        spirv::validate(&module).context(flags)?;
        ensure_mentions(&spirv::disassemble(&module)?, "OpEntryPoint Kernel")?;
    }
    Ok(())
}

fn extensions_apply_from_left_to_right(bench: &Workbench) -> Result<()> {
    const WRAP: &str = "SPV_KHR_no_integer_wrap_decoration";
    for (lists, is_on) in [
        (format!("--spirv-ext=-all,+{WRAP}"), true),
        (format!("--spirv-ext=+{WRAP},-all"), false),
        (format!("--spirv-ext=-{WRAP} --spirv-ext=+all"), true),
        (format!("--spirv-ext=+all -spirv-ext=-{WRAP}"), false),
    ] {
        let listing = listing(bench, &format!("llvm-spirv --spirv-tools-dis {lists}"), MODULE)?;
        ensure!(listing.contains("NoSignedWrap") == is_on, "{lists} gives\n{listing}");
    }
    let message = bench.refusal(&bench.path("input.ll"), &["llvm-spirv", "--spirv-ext=all"])?;
    ensure_mentions(&message, "write `+all` or `-all`")
}

fn reverse_flags_are_explained(bench: &Workbench) -> Result<()> {
    let input = bench.write("input.spv", "")?;
    for flag in
        ["-r", "--spec-const-info", "--spirv-target-env=CL2.0", "-to-text", "--spec-const=1:i32:2"]
    {
        let message = bench.refusal(&input, &["llvm-spirv", flag])?;
        ensure_mentions(&message, "only from LLVM IR to SPIR-V").context(flag)?;
    }
    Ok(())
}

fn llc_names_its_output_as_llc_does(bench: &Workbench) -> Result<()> {
    for (input, output) in
        [("text.ll", "text.o"), ("plain", "plain.o"), ("lto.o", "lto.o.o"), ("-dash.bc", "-dash.o")]
    {
        bench.write(input, MODULE)?;
        process::output(bench.spirel().args(["llc", "-filetype=obj", "--", input]), &[])?;
        spirv::validate(&fs::read(bench.path(output)).context(output)?)?;
    }
    Ok(())
}

fn empty_input_is_refused(bench: &Workbench) -> Result<()> {
    ensure_mentions(&bench.refusal(&bench.write("input.bc", "")?, &["llvm-spirv"])?, "is empty")
}

fn intrinsics_are_named_by_the_tool(bench: &Workbench) -> Result<()> {
    for (arguments, name) in [
        (
            "llvm-spirv --spirv-tools-dis --spirv-allow-unknown-intrinsics",
            "\"llvm.genx.lane.id\" Import",
        ),
        (
            "llc -mtriple=spirv64 --spv-allow-unknown-intrinsics=llvm.genx",
            "\"spirv.llvm_genx_lane_id\" Import",
        ),
    ] {
        ensure_mentions(&listing(bench, arguments, UNKNOWN_INTRINSIC)?, name)?;
    }
    for others in [
        ["llvm-spirv", "--spirv-allow-unknown-intrinsics=llvm.amdgcn."],
        ["llc", "--spv-allow-unknown-intrinsics=llvm.amdgcn.,"],
    ] {
        ensure_mentions(&bench.refusal(&bench.path("input.ll"), &others)?, "llvm.genx.lane.id")?;
    }
    Ok(())
}

fn argument_types_are_strings_on_request(bench: &Workbench) -> Result<()> {
    let arguments =
        "llvm-spirv --spirv-tools-dis --preserve-ocl-kernel-arg-type-metadata-through-string";
    ensure_mentions(
        &listing(bench, arguments, MODULE)?,
        "OpString \"kernel_arg_type.test.long*,long,\"",
    )
}

fn openmp_constructors_follow_the_flags(bench: &Workbench) -> Result<()> {
    let module = fs::read_to_string(super::test_path("globals/constructors-for-openmp.ll"))?;
    let named = listing(bench, "llc --spirv-lower-global-ctor-dtor-id=unit7", &module)?;
    ensure_mentions(&named, "__init_array_object_0_unit7_")?;
    let plain = listing(bench, "llc --spirv-emit-init-fini-kernel=false", &module)?;
    ensure!(!plain.contains("spirv$device$init"), "the kernel is there:\n{plain}");
    ensure_mentions(&plain, "Initializer")
}

/// The input is too long to be a file test.
fn long_composites_are_continued(bench: &Workbench) -> Result<()> {
    let (types, values) = (vec!["i32"; 70_000].join(", "), vec!["i32 1"; 70_000].join(", "));
    let module = format!("@wide = addrspace(1) global {{ {types} }} {{ {values} }}");
    let listing = listing(
        bench,
        "llvm-spirv --spirv-tools-dis --spirv-ext=+SPV_INTEL_long_composites",
        &module,
    )?;
    for continued in ["OpTypeStructContinuedINTEL", "OpConstantCompositeContinuedINTEL"] {
        ensure!(listing.contains(continued), "there is no {continued}");
    }
    let message = bench.refusal(&bench.path("input.ll"), &["llvm-spirv"])?;
    ensure!(message.contains("needs the extension SPV_INTEL_long_composites"), "{message:.300}");
    Ok(())
}

fn explain_gives_constructs_and_places(bench: &Workbench) -> Result<()> {
    let arguments = ["-", "-o", "out.spv", "--explain", "--ext=SPV_KHR_no_integer_wrap_decoration"];
    let told = process::attempt(bench.spirel().args(arguments), MODULE.as_bytes())?.stderr;
    [
        "the module is SPIR-V 1.0",
        "capability Int64: for the 64-bit integer type in `test`",
        "extension SPV_KHR_no_integer_wrap_decoration: for decoration NoSignedWrap in `test`, at `%3 = add nsw",
    ]
    .iter()
    .try_for_each(|line| ensure_mentions(&told, line))
}

fn clang_compiles_hip_through_a_link(bench: &Workbench) -> Result<()> {
    const SOURCE: &str = "extern \"C\" __attribute__((global)) void root(float *data) {
        int lane = __builtin_amdgcn_workitem_id_x();
        data[lane] = __builtin_sqrtf(data[lane]);
    }";
    symlink(bench.spirel().get_program(), bench.path("llvm-spirv-23"))?;
    // The tools have no llvm-link of this release, and it has only one module to link.
    let linker = bench.write("llvm-link", "#!/bin/sh\ncp \"$3\" \"$2\"\n")?;
    fs::set_permissions(linker, fs::Permissions::from_mode(0o755))?;
    let mut clang = Tool::Clang.command("clang-23")?;
    clang
        .arg("-B")
        .arg(bench.path(""))
        .args(["--offload-arch=amdgcnspirv", "-no-use-spirv-backend"]);
    clang.args(["-nogpulib", "-nogpuinc", "--offload-device-only", "--no-gpu-bundle-output", "-c"]);
    process::output(
        clang.arg(bench.write("root.hip", SOURCE)?).arg("-o").arg(bench.path("root.spv")),
        &[],
    )?;
    let module = fs::read(bench.path("root.spv"))?;
    spirv::validate(&module)?;
    let listing = spirv::disassemble(&module)?;
    ["Khronos; 65535", "\"root\"", "\"llvm.amdgcn.workitem.id.x\" Import", "NonSemantic.AuxData"]
        .iter()
        .try_for_each(|wanted| ensure_mentions(&listing, wanted))
}
