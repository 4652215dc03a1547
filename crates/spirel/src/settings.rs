//! Options by name, as text. The command line, C and Python all set theirs here.

use std::str::FromStr;

use crate::{
    Contraction, DebugInfo, Diagnostic, Environment, ErrorKind, Options, VersionChoice,
    apply_extension_list, spelling,
};

/// How an option takes its value.
#[derive(Clone, Copy)]
enum Setting {
    /// `true` or `false`.
    Switch(fn(&mut Options) -> &mut bool),
    /// Any text. The function says what is wrong with it.
    Text(fn(&mut Options, &str) -> Result<(), Diagnostic>),
    /// One of some words. The function is given its position among them.
    Word(&'static [&'static str], fn(&mut Options, usize)),
}

/// A [`Setting::Word`] that stores the value which stands beside the word.
macro_rules! word {
    ($field:ident: $($word:literal => $value:expr,)*) => {
        Setting::Word(&[$($word),*], |options, position| options.$field = [$($value),*][position])
    };
}

const SETTINGS: &[(&str, Setting)] = {
    use Setting::{Switch, Text};
    &[
        ("target", Text(target)),
        (
            "env",
            word! { environment:
                "opencl1.2" => Some(Environment::OpenCl1_2),
                "opencl2.0" => Some(Environment::OpenCl2_0),
                "opencl2.1" => Some(Environment::OpenCl2_1),
                "opencl2.2" => Some(Environment::OpenCl2_2),
                "opencl3.0" => Some(Environment::OpenCl3_0),
                "vulkan1.1" => Some(Environment::Vulkan1_1),
                "vulkan1.2" => Some(Environment::Vulkan1_2),
                "vulkan1.3" => Some(Environment::Vulkan1_3),
                "vulkan1.4" => Some(Environment::Vulkan1_4),
            },
        ),
        ("max-version", Text(max_version)),
        ("ext", Text(extensions)),
        ("spirv-ext", Text(extensions)),
        ("kernel", Text(kernel)),
        ("flat", Switch(|options| &mut options.flat)),
        (
            "fp-contract",
            word! { contraction:
                "on" => Contraction::On,
                "off" => Contraction::Off,
                "fast" => Contraction::Fast,
            },
        ),
        ("import-intrinsics", Text(imported_intrinsics)),
        ("spirv-allow-unknown-intrinsics", Text(imported_intrinsics)),
        (
            "debug-info",
            word! { debug_info:
                "lines" => DebugInfo::Lines,
                "opencl-100" => DebugInfo::OpenCl100,
                "nonsemantic-100" => DebugInfo::NonSemantic100,
                "nonsemantic-200" => DebugInfo::NonSemantic200,
            },
        ),
        ("strip-names", Switch(|options| &mut options.strip_names)),
        ("jobs", Text(threads)),
        ("ignore-data-layout", Switch(|options| &mut options.ignore_data_layout)),
        ("keep-intrinsic-names", Switch(|o| &mut o.compatibility.keeps_intrinsic_names)),
        ("preserve-auxdata", Switch(|o| &mut o.compatibility.preserves_auxiliary_data)),
        ("preserve-argument-types", Switch(|o| &mut o.compatibility.preserves_argument_types)),
        ("avoid-pointer-comparisons", Switch(|o| &mut o.compatibility.avoids_pointer_comparisons)),
        ("omit-openmp-kernels", Switch(|o| &mut o.compatibility.omits_openmp_kernels)),
        ("openmp-module-id", Text(openmp_module_id)),
    ]
};

impl Options {
    /// Sets an option as the command line's `--NAME=VALUE` does. A switch takes `true` or `false`,
    /// and `ext`, `kernel` and `import-intrinsics` add to what they hold.
    ///
    /// ```
    /// let mut options = spirel::Options::default();
    /// options.set("env", "opencl3.0")?;
    /// assert_eq!(options.environment, Some(spirel::Environment::OpenCl3_0));
    ///
    /// let mistake = options.set("max-verison", "1.2").unwrap_err();
    /// assert_eq!(mistake.help.as_deref(), Some("did you mean `max-version`?"));
    /// # Ok::<(), spirel::Diagnostic>(())
    /// ```
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Diagnostic> {
        let position = |words: &[&str]| {
            words.iter().position(|&word| word == value).ok_or_else(|| Diagnostic {
                help: Some(format!("the values are {}", words.join(", "))),
                ..invalid(name, value)
            })
        };
        match find(name).ok_or_else(|| spelling::unknown("option", name, Self::names()))? {
            Setting::Switch(field) => *field(self) = position(&["true", "false"])? == 0,
            Setting::Text(store) => store(self, value)?,
            Setting::Word(words, store) => store(self, position(words)?),
        }
        Ok(())
    }

    /// Every name that [`Options::set`] takes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        SETTINGS.iter().map(|&(name, _)| name)
    }

    /// The values of an option that takes one of a few words, such as `env`. Others have none.
    pub fn choices(name: &str) -> &'static [&'static str] {
        if let Some(Setting::Word(words, _)) = find(name) { words } else { &[] }
    }
}

fn find(name: &str) -> Option<Setting> {
    SETTINGS.iter().find(|&&(known, _)| known == name).map(|&(_, setting)| setting)
}

fn invalid(name: &str, value: &str) -> Diagnostic {
    Diagnostic::new(ErrorKind::Options, format!("invalid value `{value}` for `{name}`"))
}

fn parse<T: FromStr<Err: ToString>>(name: &str, value: &str) -> Result<T, Diagnostic> {
    let explain =
        |error: T::Err| Diagnostic { help: Some(error.to_string()), ..invalid(name, value) };
    value.parse().map_err(explain)
}

fn target(options: &mut Options, triple: &str) -> Result<(), Diagnostic> {
    options.target = Some(triple.into());
    Ok(())
}

fn max_version(options: &mut Options, version: &str) -> Result<(), Diagnostic> {
    options.version = match version {
        "llc" => VersionChoice::LikeLlc,
        _ => VersionChoice::AtMost(parse("max-version", version)?),
    };
    Ok(())
}

fn extensions(options: &mut Options, list: &str) -> Result<(), Diagnostic> {
    apply_extension_list(&mut options.extensions, list)
}

fn kernel(options: &mut Options, name: &str) -> Result<(), Diagnostic> {
    options.kernels.push(name.into());
    Ok(())
}

fn imported_intrinsics(options: &mut Options, prefixes: &str) -> Result<(), Diagnostic> {
    // Every name starts with the empty prefix, which a stray comma would otherwise add.
    let prefixes = prefixes.split(',').map(str::trim).filter(|prefix| !prefix.is_empty());
    options.imported_intrinsics.extend(prefixes.map(String::from));
    Ok(())
}

fn threads(options: &mut Options, count: &str) -> Result<(), Diagnostic> {
    options.threads = parse("jobs", count)?;
    Ok(())
}

fn openmp_module_id(options: &mut Options, id: &str) -> Result<(), Diagnostic> {
    options.compatibility.openmp_module_id = Some(id.into());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_switch_has_a_field_of_its_own() {
        let mut options = Options::default();
        let count = |options: &Options| format!("{options:?}").matches("true").count();
        for (name, _) in
            SETTINGS.iter().filter(|(_, setting)| matches!(setting, Setting::Switch(_)))
        {
            let before = count(&options);
            options.set(name, "true").unwrap();
            assert_eq!(count(&options), before + 1, "{name}");
        }
    }

    #[test]
    fn a_stray_comma_imports_nothing_more() {
        let mut options = Options::default();
        options.set("import-intrinsics", "llvm.genx., llvm.nvvm.,").unwrap();
        assert_eq!(options.imported_intrinsics, ["llvm.genx.", "llvm.nvvm."]);
    }

    #[test]
    fn a_wrong_value_is_explained() {
        let message = |name, value| Options::default().set(name, value).unwrap_err().to_string();
        assert_eq!(
            message("flat", "1"),
            "invalid value `1` for `flat`; the values are true, false"
        );
        assert!(message("fp-contract", "").ends_with("the values are on, off, fast"));
        assert!(message("max-version", "1.7").ends_with("from 1.0 to 1.6"));
        assert!(message("jobs", "-1").starts_with("invalid value `-1` for `jobs`"));
    }
}
