//! Holds `docs/extensions.md` current. Set `BLESS` to write its table afresh.
//!
//! The capabilities come from the grammar, and what `all` turns on from the compiler.

use std::fs;
use std::path::Path;

use spirel::{Extension, Extensions, apply_extension_list};
use spirel_spv::Enumeration;

const HEADING: &str =
    "| Extension | Used for | When it is off | In `all` | Capabilities |\n|---|---|---|---|---|\n";

const ERROR: &str = "Error";
const DROPPED: &str = "Dropped";
const EXPANDED: &str = "Expanded";
const TEXT: &str = "UserSemantic";

/// Each extension, without its `SPV_`: what in the input uses it, and what happens without it.
#[rustfmt::skip]
const ROWS: &[(&str, &str, &str)] = &[
    ("ALTERA_arbitrary_precision_integers", "`iN` of any width", "Widened or split"),
    ("AMD_weak_linkage", "`weak`, `weak_odr`", "Export"),
    ("EXT_arithmetic_fence", "`llvm.arithmetic.fence`", DROPPED),
    ("EXT_demote_to_helper_invocation", "`llvm.spv.discard` before SPIR-V 1.6", ERROR),
    ("EXT_descriptor_indexing", "Unbounded and non-uniformly indexed arrays of resources", ERROR),
    ("EXT_float8", "`__builtin_spirv_Convert*` of E4M3 and E5M2", ERROR),
    ("EXT_image_raw10_raw12", "A test of an image's data type for RAW10 or RAW12", "Not declared"),
    ("EXT_long_vector", "Vectors of five or more lanes", "Split"),
    ("EXT_ocp_microscaling_types", "`__builtin_spirv_Convert*` of E2M1", ERROR),
    ("EXT_optnone", "`optnone`", DROPPED),
    ("EXT_relaxed_printf_string_address_space", "A `printf` format outside constant memory", "A literal is copied there; otherwise an error"),
    ("EXT_shader_atomic_float16_add", "`atomicrmw fadd` and `fsub` on `half`", EXPANDED),
    ("EXT_shader_atomic_float_add", "`atomicrmw fadd` and `fsub`", EXPANDED),
    ("EXT_shader_atomic_float_min_max", "`atomicrmw fmin` and `fmax`", EXPANDED),
    ("EXT_shader_image_int64", "Images of `i64`", ERROR),
    ("INTEL_16bit_atomics", "Atomics on `i16` and `bfloat`", EXPANDED),
    ("INTEL_2d_block_io", "`__spirv_Subgroup2DBlock*INTEL`", ERROR),
    ("INTEL_arbitrary_precision_fixed_point", "`__spirv_Fixed*INTEL`", ERROR),
    ("INTEL_arbitrary_precision_floating_point", "`__spirv_ArbitraryFloat*INTEL`", ERROR),
    ("INTEL_arbitrary_precision_integers", "`iN` of any width", "Widened or split"),
    ("INTEL_arithmetic_fence", "`llvm.arithmetic.fence`", DROPPED),
    ("INTEL_bfloat16_arithmetic", "Arithmetic on `bfloat`", "Done in `float`"),
    ("INTEL_bfloat16_conversion", "`__spirv_ConvertFToBF16INTEL` and its reverse", ERROR),
    ("INTEL_bindless_images", "`__spirv_ConvertHandleTo*INTEL`", ERROR),
    ("INTEL_blocking_pipes", "`__read_pipe_2_bl`, `__write_pipe_2_bl`", ERROR),
    ("INTEL_cache_controls", "Decorations 6442 and 6443, `!spirv.DecorationCacheControlINTEL`", ERROR),
    ("INTEL_device_side_avc_motion_estimation", "`intel_sub_group_avc_*`", ERROR),
    ("INTEL_float_controls2", "Its modes in `!spirv.ExecutionMode`", ERROR),
    ("INTEL_fp_fast_math_mode", "`contract`, `reassoc`", DROPPED),
    ("INTEL_fp_max_error", "`!fpmath`; the bound of `llvm.fpbuiltin.*`", "Dropped; error"),
    ("INTEL_fpga_argument_interfaces", "Its decorations in `!spirv.ParameterDecorations`", ERROR),
    ("INTEL_fpga_buffer_location", "`!kernel_arg_buffer_location`", DROPPED),
    ("INTEL_fpga_cluster_attributes", "`!stall_enable`, `!stall_free`", DROPPED),
    ("INTEL_fpga_dsp_control", "`!prefer_dsp`", DROPPED),
    ("INTEL_fpga_invocation_pipelining_attributes", "`!initiation_interval`, `!max_concurrency`, `!pipeline_kernel`", DROPPED),
    ("INTEL_fpga_latency_control", "Annotations `{6172:...}` and `{6173:...}`", TEXT),
    ("INTEL_fpga_loop_controls", "`llvm.loop.ii.count` and its kin", DROPPED),
    ("INTEL_fpga_memory_accesses", "The annotation `{params:...}`", TEXT),
    ("INTEL_fpga_memory_attributes", "Annotations such as `{numbanks:4}`", TEXT),
    ("INTEL_fpga_reg", "`__builtin_intel_fpga_reg`", DROPPED),
    ("INTEL_function_pointers", "The address of a function, an indirect call", ERROR),
    ("INTEL_global_variable_decorations", "Decorations 6147 to 6149", ERROR),
    ("INTEL_global_variable_fpga_decorations", "Decorations 6190 and 6191", ERROR),
    ("INTEL_global_variable_host_access", "Decoration 6188", ERROR),
    ("INTEL_hw_thread_queries", "`__spirv_BuiltInSubDeviceIDINTEL`, `__spirv_BuiltInGlobalHWThreadIDINTEL`", ERROR),
    ("INTEL_inline_assembly", "`call asm`", ERROR),
    ("INTEL_int4", "`i4`; `__builtin_spirv_Convert*` of Int4", "Widened; error"),
    ("INTEL_io_pipes", "`!io_pipe_id`", DROPPED),
    ("INTEL_joint_matrix", "Checked matrix accesses, prefetches, element coordinates, the packed layout", ERROR),
    ("INTEL_kernel_attributes", "`!max_work_group_size`, `!num_simd_work_items`, `!ip_interface` and their kin", DROPPED),
    ("INTEL_long_composites", "A struct of over 16,383 members, or a constant of over 65,532", ERROR),
    ("INTEL_masked_gather_scatter", "`llvm.masked.gather`, `llvm.masked.scatter`", EXPANDED),
    ("INTEL_maximum_registers", "`!RegisterAllocMode`", TEXT),
    ("INTEL_media_block_io", "`intel_sub_group_media_block_*`", ERROR),
    ("INTEL_memory_access_aliasing", "`!alias.scope`, `!noalias`", DROPPED),
    ("INTEL_optnone", "`optnone`", DROPPED),
    ("INTEL_predicated_io", "`__spirv_Predicated*INTEL`", ERROR),
    ("INTEL_rounded_divide_sqrt", "The rounding of a constrained `fdiv` or `sqrt`", DROPPED),
    ("INTEL_runtime_aligned", "`!kernel_arg_runtime_aligned`", DROPPED),
    ("INTEL_split_barrier", "`intel_work_group_barrier_arrive` and `_wait`", ERROR),
    ("INTEL_subgroup_buffer_prefetch", "`__spirv_SubgroupBlockPrefetchINTEL`", ERROR),
    ("INTEL_subgroup_matrix_multiply_accumulate", "`__spirv_SubgroupMatrixMultiplyAccumulateINTEL`", ERROR),
    ("INTEL_subgroups", "`intel_sub_group_shuffle*`, `intel_sub_group_block_*`", ERROR),
    ("INTEL_task_sequence", "`__spirv_TaskSequence*INTEL`", ERROR),
    ("INTEL_tensor_float32_conversion", "`__spirv_RoundFToTF32INTEL`", ERROR),
    ("INTEL_ternary_bitwise_function", "`__spirv_BitwiseFunctionINTEL`", ERROR),
    ("INTEL_unstructured_loop_controls", "`!llvm.loop`", "OpLoopMerge"),
    ("INTEL_usm_storage_classes", "Address spaces 5 and 6", "CrossWorkgroup"),
    ("INTEL_variable_length_array", "`alloca` with a count that is not constant", ERROR),
    ("INTEL_vector_compute", "`\"VC...\"` attributes, and vectors of any length where an imported intrinsic takes one", "Dropped; split"),
    ("KHR_abort", "`llvm.trap`, `llvm.ubsantrap`; `__spirv_AbortKHR`", "The work-item returns; error"),
    ("KHR_bfloat16", "`bfloat`", "Held in `i16`"),
    ("KHR_bit_instructions", "`llvm.bitreverse`, `bit_reverse`, `bitfield_*`", EXPANDED),
    ("KHR_compute_shader_derivatives", "A derivative or an implicit level of detail in a compute shader", ERROR),
    ("KHR_cooperative_matrix", "`spirv.CooperativeMatrixKHR`", ERROR),
    ("KHR_expect_assume", "`llvm.assume`, `llvm.expect`", DROPPED),
    ("KHR_float_controls", "Its modes in `!spirv.ExecutionMode`, before SPIR-V 1.4", ERROR),
    ("KHR_float_controls2", "Every fast-math flag, and FPFastMathDefault", "Core flags, and ContractionOff"),
    ("KHR_fma", "`llvm.fma`", "The library's `fma`"),
    ("KHR_integer_dot_product", "Integer `dot`, `dot_acc_sat`, `dot_4x8packed_*`, before SPIR-V 1.6", EXPANDED),
    ("KHR_linkonce_odr", "`linkonce_odr`", "Export"),
    ("KHR_maximal_reconvergence", "`\"enable-maximal-reconvergence\"`", ERROR),
    ("KHR_no_integer_wrap_decoration", "`nsw`, `nuw`", DROPPED),
    ("KHR_non_semantic_info", "Debug information; NonSemantic.AuxData", "OpLine; error"),
    ("KHR_poison_freeze", "`poison`, `freeze`", "OpUndef or zero, and the operand"),
    ("KHR_shader_clock", "`clock_read_*`", ERROR),
    ("KHR_subgroup_rotate", "`sub_group_rotate`, `sub_group_clustered_rotate`", ERROR),
    ("KHR_uniform_group_instructions", "Multiplying, bitwise and logical reductions of a work-group", ERROR),
    ("KHR_untyped_pointers", "`ptr`", "Pointees are inferred"),
    ("NV_shader_atomic_fp16_vector", "Float atomics on `<2 x half>` and `<4 x half>`", EXPANDED),
];

fn table() -> String {
    let mut all = Extensions::NONE;
    apply_extension_list(&mut all, "all").unwrap();
    let row = |&(name, uses, otherwise): &(&str, &str, &str)| {
        let extension = Extension::from_name(&format!("SPV_{name}")).expect(name);
        let offered = Enumeration::Capability
            .entries()
            .iter()
            .filter(|entry| entry.extensions().contains(&extension));
        let capabilities = offered.map(|entry| entry.name()).collect::<Vec<_>>().join(", ");
        let is_in_all = if all.contains(extension) { "yes" } else { "no" };
        format!("| {name} | {uses} | {otherwise} | {is_in_all} | {capabilities} |\n")
    };
    ROWS.iter().map(row).collect()
}

#[test]
fn the_page_has_the_table() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/extensions.md");
    let page = fs::read_to_string(&path).unwrap();
    let (introduction, rows) = page.split_once(HEADING).unwrap();
    match std::env::var_os("BLESS") {
        Some(_) => fs::write(path, [introduction, HEADING, &table()].concat()).unwrap(),
        None => assert_eq!(rows, table(), "set BLESS to bring the page up to date"),
    }
}

#[test]
fn every_extension_that_the_compiler_names_has_a_row() {
    let mut pending = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        for rest in fs::read_to_string(&path).unwrap().split("Extension::").skip(1) {
            let name = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            let is_listed = ROWS.iter().any(|&(listed, ..)| listed == name);
            assert!(
                is_listed || !name.starts_with(char::is_uppercase),
                "{name}, in {}",
                path.display()
            );
        }
    }
}
