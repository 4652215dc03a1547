//! Lists of extensions, as command lines spell them.

use spirel_spv::{Extension, Extensions};

use crate::{Diagnostic, spelling};

/// Any module can do without these, and drivers may lack them, so they are used only when named.
const ONLY_BY_NAME: [Extension; 8] = [
    Extension::EXT_long_vector,
    Extension::INTEL_16bit_atomics,
    Extension::INTEL_bfloat16_arithmetic,
    Extension::INTEL_fp_fast_math_mode,
    Extension::KHR_untyped_pointers,
    Extension::KHR_poison_freeze,
    Extension::KHR_fma,
    Extension::KHR_float_controls2,
];

pub(crate) fn implied_by_all() -> impl Iterator<Item = Extension> {
    Extension::all().filter(|extension| !ONLY_BY_NAME.contains(extension))
}

/// `chosen` without those that only OpenCL drivers take.
pub(crate) fn for_vulkan(mut chosen: Extensions) -> Extensions {
    const FOR_OPENCL: [&str; 4] =
        ["SPV_INTEL_", "SPV_ALTERA_", "SPV_EXT_optnone", "SPV_EXT_arithmetic_fence"];
    for extension in Extension::all() {
        if chosen.contains(extension)
            && FOR_OPENCL.iter().any(|&name| extension.name().starts_with(name))
        {
            chosen.remove(extension);
        }
    }
    chosen
}

/// Applies a list such as `all,-SPV_INTEL_optnone` to `extensions`, from left to right.
///
/// An item is an extension's name, `all` or `khr`. It is turned off after `-`, and on otherwise.
/// `all` and `khr` leave out the extensions that no module needs and that drivers may lack.
///
/// ```
/// use spirel::{Extension, Extensions};
///
/// let mut extensions = Extensions::NONE;
/// spirel::apply_extension_list(&mut extensions, "all,-SPV_INTEL_optnone")?;
/// assert!(extensions.contains(Extension::INTEL_subgroups));
/// assert!(!extensions.contains(Extension::INTEL_optnone));
/// # Ok::<(), spirel::Diagnostic>(())
/// ```
pub fn apply_extension_list(extensions: &mut Extensions, list: &str) -> Result<(), Diagnostic> {
    for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        let name = item.strip_prefix(['+', '-']).unwrap_or(item);
        let turns_on = !item.starts_with('-');
        let prefix = match name {
            "all" => "SPV_",
            "khr" | "KHR" => "SPV_KHR_",
            _ => {
                let extension = Extension::from_name(name).ok_or_else(|| {
                    spelling::unknown("extension", name, Extension::all().map(Extension::name))
                })?;
                if turns_on {
                    extensions.insert(extension)
                } else {
                    extensions.remove(extension)
                }
                continue;
            }
        };
        let is_chosen = |extension: &Extension| extension.name().starts_with(prefix);
        match turns_on {
            true => implied_by_all()
                .filter(is_chosen)
                .for_each(|extension| extensions.insert(extension)),
            false => Extension::all()
                .filter(is_chosen)
                .for_each(|extension| extensions.remove(extension)),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(list: &str) -> Result<Extensions, Diagnostic> {
        let mut extensions = Extensions::default();
        apply_extension_list(&mut extensions, list).map(|()| extensions)
    }

    #[test]
    fn all_leaves_out_what_must_be_named() {
        let extensions = parse("all,-SPV_INTEL_optnone,+SPV_KHR_fma").unwrap();
        assert!(
            extensions.contains(Extension::INTEL_subgroups)
                && extensions.contains(Extension::KHR_fma)
        );
        assert!(!extensions.contains(Extension::INTEL_optnone));
        assert!(!extensions.contains(Extension::KHR_poison_freeze));
    }

    #[test]
    fn a_misspelled_name_gets_a_suggestion() {
        let help = parse("+SPV_INTEL_subgroup").unwrap_err().help;
        assert_eq!(help.as_deref(), Some("did you mean `SPV_INTEL_subgroups`?"));
    }
}
