//! Tells when a complaint of `spirv-val` is no fault of the compiler's.
//!
//! IR can spell out SPIR-V: an instruction as a call to `__spirv_<Op>`, a type as
//! `target("spirv.<Type>")`, and decorations and modes as `!spirv.*` metadata. The compiler writes
//! what it is told there, so a complaint about that very thing is the input's own doing.

/// Extensions that `spirv-val` has no rules for, or the wrong ones (`tests/extensions/previews`).
const PREVIEWS: [&str; 5] = [
    "SPV_INTEL_16bit_atomics",
    "SPV_INTEL_bfloat16_arithmetic",
    "SPV_INTEL_joint_matrix",
    "SPV_ALTERA_task_sequence",
    "SPV_INTEL_vector_compute",
];

pub fn declares_preview(module: &[u8]) -> bool {
    let text = String::from_utf8_lossy(module);
    PREVIEWS.iter().any(|name| text.contains(name))
}

/// `spirv-val` does not know that the rest of a long constant stands among the constants.
pub fn is_about_continuation(complaint: &str) -> bool {
    complaint.contains("ConstantCompositeContinuedINTEL must appear in a block")
}

/// Whether what `spirv-val` complains of is something that the LLVM `text` spells out.
pub fn is_spelled_out(text: &str, complaint: &str) -> bool {
    let mentions = |prefix: &str, name: &str| {
        let words = complaint.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        words.filter_map(|word| word.strip_prefix(prefix)).any(|rest| {
            // A mangled name goes on after the instruction's own.
            !rest.is_empty() && name.starts_with(rest)
        })
    };
    let is_of_decoration =
        ["ecorat", "location assignment", "BuiltIn"].iter().any(|part| complaint.contains(part));
    let after = |mark| text.split(mark).skip(1);
    after("__spirv_").any(|name| mentions("Op", name))
        || after("__spirv_ocl_").any(|name| complaint.contains("OpExtInst") && mentions("", name))
        || after("__spirv_BuiltIn").any(|name| complaint.contains("BuiltIn") && mentions("", name))
        || after("target(\"spirv.")
            .any(|name| mentions("OpType", name.trim_start_matches("Signed")))
        || is_of_decoration
            && after("!spirv.").any(|name| {
                name.starts_with("Decorations") || name.starts_with("ParameterDecorations")
            })
        || text.contains("!spirv.ExecutionMode") && complaint.contains("OpExecutionMode")
}

#[cfg(test)]
mod tests {
    use super::is_spelled_out;

    #[test]
    fn only_a_complaint_about_what_is_spelled_is_excused() {
        let text = "declare i32 @_Z12__spirv_IAddif(i32, float)";
        assert!(is_spelled_out(text, "Expected int operands\n  %3 = OpIAdd %uint %1 %2"));
        assert!(!is_spelled_out(text, "Expected int operands\n  %3 = OpISub %uint %1 %2"));
        assert!(!is_spelled_out("declare i32 @_Z3sinf(i32)", "%3 = OpExtInst %uint %1 sin %2"));
    }
}
