//! Builtins that are declared or called otherwise than OpenCL C or SPIR-V has them: each is
//! refused, or becomes a valid instruction.

use anyhow::{Context, Result, ensure};

use super::Suite;
use crate::spirv;
use crate::workbench::{Invocation, Workbench};

const IMAGE: &str = r#"target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)"#;
const NO_OVERLOAD: &str = "has no overload of these types";

/// A declaration, in which `IMAGE` stands for a type, and part of the message that refuses it.
#[rustfmt::skip]
const REFUSED: &[(&str, &str)] = &[
    ("i32 @_Z3sinf(i32)", NO_OVERLOAD),
    ("bfloat @_Z3cosf(bfloat)", NO_OVERLOAD),
    ("i32 @_Z3maxii(i32; i64)", NO_OVERLOAD),
    ("<2 x float> @_Z5crossDv3_fS_(<2 x float>; <2 x float>)", NO_OVERLOAD),
    ("float @_Z6selectffi(float; float; i64)", NO_OVERLOAD),
    ("<2 x i32> @_Z6vload2mPKi(i32; ptr)", NO_OVERLOAD),
    ("<2 x i32> @_Z12convert_int2Dv2_f(<4 x float>)", NO_OVERLOAD),
    ("<2 x i32> @_Z5isnanf(float)", NO_OVERLOAD),
    ("float @_Z13get_global_idj(i32)", NO_OVERLOAD),
    ("void @_Z7barrierj(i64)", NO_OVERLOAD),
    ("float @_Z9atomic_orPU3AS1Vii(ptr addrspace(1); float)", NO_OVERLOAD),
    ("i32 @_Z20sub_group_reduce_addf(i32)", NO_OVERLOAD),
    ("i32 @_Z16sub_group_balloti(i32)", NO_OVERLOAD),
    ("void @_Z12retain_event12ocl_clkevent(i32)", NO_OVERLOAD),
    ("i32 @__read_pipe_2(i32; ptr addrspace(4); i32; i32)", NO_OVERLOAD),
    ("i32 @printf(i32)", "expected a pointer"),
    ("i32 @llvm.fpbuiltin.fadd(i32; i32)", NO_OVERLOAD),
    ("<4 x float> @_Z11read_imagef14ocl_image2d_roDv2_i(IMAGE; i32)", "cannot be the coordinate"),
    ("<4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(IMAGE; float; <2 x float>)", "no image and sampler"),
    ("i32 @_Z30sub_group_clustered_reduce_addij(i32; i32)", "must be a constant"),
    ("float @_Z5fractfPU3AS2f(float; ptr addrspace(2))", "pointer into addrspace(2)"),
    ("void @_Z7vstore2Dv2_fmPf(<2 x float>; i64; ptr addrspace(2))", "pointer into addrspace(2)"),
    ("void @_Z8prefetchPU3AS1Kfm(ptr addrspace(3); i64)", "pointer into addrspace(3)"),
    ("i32 @_Z9get_fencePU3AS2v(ptr addrspace(2))", "pointer into addrspace(2)"),
    (r#"target("spirv.Event") @_Z21async_work_group_copyPU3AS3fPU3AS1Kfm9ocl_event(ptr addrspace(1); ptr addrspace(1); i64; target("spirv.Event"))"#, "pointer into addrspace(1)"),
    ("void @__spirv_IsNan(float)", NO_OVERLOAD),
    ("float @__spirv_IsNan(float)", NO_OVERLOAD),
    ("ptr @__spirv_FOrdEqual(float; float)", NO_OVERLOAD),
    ("{ i32 } @__spirv_GroupAll(i32; i1)", NO_OVERLOAD),
    ("<2 x i8> @__spirv_IsInf(<4 x float>)", NO_OVERLOAD),
    ("void @__spirv_AtomicLoad(ptr addrspace(1); i32; i32)", NO_OVERLOAD),
    ("ptr @__spirv_AtomicLoad(ptr addrspace(1); i32; i32)", NO_OVERLOAD),
    ("i64 @__spirv_AtomicIAdd(ptr addrspace(1); i32; i32; i32)", NO_OVERLOAD),
    ("i32 @__spirv_AtomicCompareExchange(ptr addrspace(1); i32; i32; i32; i32; i64)", NO_OVERLOAD),
    ("i32 @__spirv_AtomicIAdd(ptr addrspace(1); i32)", NO_OVERLOAD),
    ("void @__spirv_ControlBarrier(i64; i32; i32)", NO_OVERLOAD),
    ("i32 @__spirv_MemoryBarrier(i32; i32)", NO_OVERLOAD),
    ("void @__spirv_SubgroupMatrixMultiplyAccumulateINTEL(i32; i32; i32; i32)", NO_OVERLOAD),
    ("i32 @__spirv_IAdd(i32; float)", NO_OVERLOAD),
    ("i32 @__spirv_SConvert_Rint(i32)", NO_OVERLOAD),
    ("i32 @__spirv_IAddCarry(i32; i32)", NO_OVERLOAD),
    ("<2 x i32> @__spirv_SpecConstant(i32; <2 x i32>)", NO_OVERLOAD),
    ("[2 x i32] @__spirv_SpecConstantComposite(i32; float)", NO_OVERLOAD),
    ("<4 x i32> @__spirv_CompositeConstruct(<2 x i32>; i32)", NO_OVERLOAD),
    ("i32 @__spirv_VectorExtractDynamic(<4 x float>; i32)", NO_OVERLOAD),
    ("i64 @__spirv_Bitcast(float)", NO_OVERLOAD),
    ("void @__spirv_ocl_sin(float)", NO_OVERLOAD),
    ("double @__spirv_ocl_fmax(float; float)", NO_OVERLOAD),
    ("void @__spirv_ocl_vstore_half_r(float; i64; ptr)", NO_OVERLOAD),
    ("void @__spirv_BuiltInWorkgroupId(i32)", NO_OVERLOAD),
    ("<2 x i64> @__spirv_WorkgroupId_x(i32)", NO_OVERLOAD),
    ("void @_Z10ndrange_1Dm(ptr; i64)", NO_OVERLOAD),
    ("i32 @_Z30sub_group_clustered_reduce_addi(i32)", "the size of a cluster"),
    ("void @__spirv_ReturnValue(i32)", "a call cannot stand for OpReturnValue"),
    ("i32 @__spirv_ConstantComposite(i32)", "a call cannot stand for OpConstantComposite"),
];

/// A declaration, and an instruction that its call must then have.
#[rustfmt::skip]
const ADAPTED: &[(&str, &str)] = &[
    ("void @_Z8prefetchPU3AS4Kfm(ptr addrspace(4); i64)", "OpGenericCastToPtr"),
    ("i32 @_Z9get_fencePU3AS1v(ptr addrspace(1))", "OpPtrCastToGeneric"),
    ("ptr addrspace(3) @__to_local(ptr addrspace(1))", "OpPtrCastToGeneric"),
    ("ptr addrspace(4) @__to_global(ptr addrspace(4))", "OpPtrCastToGeneric"),
    (r#"i32 @__write_pipe_2(target("spirv.Pipe", 1); ptr; i32; i32)"#, "OpPtrCastToGeneric"),
    (r#"i32 @_Z14enqueue_marker9ocl_queuejPK12ocl_clkeventPS0_(target("spirv.Queue"); i32; ptr; ptr)"#, "OpPtrCastToGeneric"),
    (r#"target("spirv.Event") @_Z21async_work_group_copyPU3AS3fPU3AS4Kfm9ocl_event(ptr addrspace(3); ptr addrspace(4); i64; target("spirv.Event"))"#, "OpGenericCastToPtr"),
    ("<2 x float> @_Z6vload2mPU3AS5Kf(i64; ptr addrspace(5))", "OpPtrCastToCrossWorkgroup"),
    ("i32 @_Z10atomic_addPU3AS5Vii(ptr addrspace(5); i32)", "OpPtrCastToCrossWorkgroup"),
    ("i32 @_Z11atomic_loadPU3AS2VU7_Atomici(ptr addrspace(2))", "OpLoad"),
    ("i32 @_Z31sub_group_non_uniform_broadcastij(i32; i32)", "OpGroupNonUniformShuffle"),
    ("<4 x i8> @__spirv_IsNan(<4 x float>)", "OpSelect"),
    ("<3 x i32> @__spirv_CompositeConstruct(<2 x i32>; i32)", "OpCompositeConstruct"),
    ("i64 @__spirv_Bitcast(<2 x float>)", "OpBitcast"),
    ("i1 @__spirv_Any(<4 x i8>)", "OpINotEqual"),
    ("<4 x float> @__spirv_ocl_vloadn_Rfloat4(i64; ptr addrspace(1); i32)", "vloadn"),
    ("ptr addrspace(3) @__spirv_GenericCastToPtr_ToLocal(ptr addrspace(4); i32)", "OpGenericCastToPtr"),
    ("ptr addrspace(4) @__spirv_PtrCastToGeneric(ptr addrspace(1))", "OpPtrCastToGeneric"),
    (r#"i64 @__spirv_CooperativeMatrixLengthKHR(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2))"#, "OpUConvert"),
];

pub(super) fn add_to(suite: &mut Suite) {
    suite.add("overloads/refused".into(), |bench| {
        REFUSED.iter().try_for_each(|&(declaration, wanted)| {
            let message = bench.refusal(&caller(bench, declaration)?, &["--ext=all"]);
            let message = message.context(declaration)?;
            ensure!(message.contains(wanted), "{message}");
            Ok(())
        })
    });
    suite.add("overloads/adapted".into(), |bench| {
        ADAPTED.iter().try_for_each(|&(declaration, wanted)| {
            let invocation = Invocation::Own(vec!["--ext=all".into()]);
            let module = bench.compile(&caller(bench, declaration)?, &invocation);
            let listing = spirv::disassemble(&module.context(declaration)?)?;
            ensure!(listing.contains(wanted), "{declaration} gave\n{listing}");
            Ok(())
        })
    });
}

/// Writes a function that passes its parameters on. Semicolons part those of the declaration.
fn caller(bench: &Workbench, declaration: &str) -> Result<std::path::PathBuf> {
    let declaration = declaration.replace("IMAGE", IMAGE);
    let (result, rest) = declaration.split_once(" @").context("there is no name")?;
    let (name, params) = rest[..rest.len() - 1].split_once('(').context("there is no list")?;
    let params = params.split("; ").enumerate().map(|(index, ty)| format!("{ty} %p{index}"));
    let params = Vec::from_iter(params).join(", ");
    let text = format!(
        "target triple = \"spirv64\"
declare spir_func {result} @{name}({params})
define spir_func void @caller({params}) {{
  call spir_func {result} @{name}({params})
  ret void
}}"
    );
    bench.write("input.ll", text)
}
