//! Writes a type for each enumeration, with a constant for each of its names.

use std::fmt::Write;

use anyhow::Result;

use super::model::{Category, Enumeration, Grammar, extension_constant};

/// The body of `generated/constants.rs`.
pub fn write(grammar: &Grammar) -> Result<String> {
    let mut out = String::from("use crate::grammar::macros::*;\n");
    writeln!(out, "use crate::{{Enumeration, Extension}};")?;
    writeln!(out, "\nconstants! {{ Enumeration:")?;
    for (index, enumeration) in grammar.enumerations.iter().enumerate() {
        writeln!(out, "    {} = {index},", enumeration.name)?;
    }
    writeln!(out, "}}\n\nconstants! {{ Extension:")?;
    for (index, extension) in grammar.extensions.iter().enumerate() {
        writeln!(out, "    {} = {index},", extension_constant(extension))?;
    }
    writeln!(out, "}}")?;
    for enumeration in &grammar.enumerations {
        write_enumeration(&mut out, enumeration)?;
    }
    Ok(out)
}

fn write_enumeration(out: &mut String, enumeration: &Enumeration) -> Result<()> {
    let type_name = &enumeration.name;
    let definition = match enumeration.category {
        Category::Opcodes => "opcodes",
        Category::ExtendedSet => "extended_set",
        Category::BitEnum => "mask",
        Category::ValueEnum | Category::Other => "values",
    };
    writeln!(out, "\n{definition}!({type_name});\nconstants! {{ {type_name}:")?;
    for entry in &enumeration.entries {
        for name in entry.names() {
            // As in the Khronos headers, `1D` of `Dim` is `Dim1D`.
            let starts_with_digit = name.starts_with(|first: char| first.is_ascii_digit());
            let prefix = if starts_with_digit { type_name.as_str() } else { "" };
            match enumeration.category {
                Category::BitEnum => writeln!(out, "    {prefix}{name} = {:#x},", entry.number)?,
                _ => writeln!(out, "    {prefix}{name} = {},", entry.number)?,
            }
        }
    }
    Ok(writeln!(out, "}}")?)
}
