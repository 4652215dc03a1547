//! Reads the JSON grammars into one list of enumerations.
//!
//! Opcodes, extended instruction sets and operand enums all have one shape here: named numbers,
//! each with operands and requirements.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Deserializer, de};

/// The extended instruction sets: each one's Rust name and grammar file. Both debug sets define the
/// same enums, and the last stands, because only it uses them as operand kinds.
const EXTENDED_SETS: [(&str, &str); 4] = [
    ("OpenClStd", "extinst.opencl.std.100.grammar.json"),
    ("GlslStd450", "extinst.glsl.std.450.grammar.json"),
    ("ShaderDebugInfo", "extinst.nonsemantic.shader.debuginfo.100.grammar.json"),
    ("OpenClDebugInfo", "extinst.opencl.debuginfo.100.grammar.json"),
];

/// Everything that the tables are made from.
pub struct Grammar {
    /// The opcodes come first.
    pub enumerations: Vec<Enumeration>,
    pub extensions: BTreeSet<String>,
}

#[derive(Deserialize)]
struct File {
    instructions: Vec<Entry>,
    #[serde(default)]
    operand_kinds: Vec<Enumeration>,
    #[serde(default)]
    extensions: Vec<String>,
}

#[derive(Deserialize)]
pub struct Enumeration {
    #[serde(rename = "kind")]
    pub name: String,
    pub category: Category,
    #[serde(default, rename = "enumerants")]
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
pub enum Category {
    Opcodes,
    ExtendedSet,
    ValueEnum,
    BitEnum,
    /// Ids, literals and pairs, which have no entries.
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct Entry {
    #[serde(alias = "opname", alias = "enumerant")]
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(alias = "opcode", alias = "value", deserialize_with = "number")]
    pub number: u32,
    #[serde(default, alias = "parameters")]
    pub operands: Vec<Operand>,
    #[serde(default)]
    pub capabilities: Vec<String>,
    #[serde(default)]
    pub extensions: Vec<String>,
    pub version: Option<String>,
    #[serde(rename = "lastVersion")]
    pub last_version: Option<String>,
}

#[derive(Deserialize)]
pub struct Operand {
    pub kind: String,
    pub quantifier: Option<String>,
}

impl Entry {
    /// The entry's name, then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.aliases)
    }
}

impl Grammar {
    /// Reads the grammar files in `folder`, and the supplement.
    pub fn load(folder: &Path) -> Result<Self> {
        let read = |name: &str| -> Result<File> {
            let text = fs::read_to_string(folder.join(name))?;
            serde_json::from_str(&text).with_context(|| format!("cannot read {name}"))
        };
        let mut grammar = Self { enumerations: Vec::new(), extensions: BTreeSet::new() };
        let supplement = serde_json::from_str(include_str!("supplement.json"))?;
        for mut file in [read("spirv.core.grammar.json")?, supplement] {
            for entry in &mut file.instructions {
                for name in [&mut entry.name].into_iter().chain(&mut entry.aliases) {
                    name.drain(.."Op".len());
                }
            }
            grammar.add_file("Op", Category::Opcodes, file);
        }
        for (name, file) in EXTENDED_SETS {
            grammar.add_file(name, Category::ExtendedSet, read(file)?);
        }
        Ok(grammar)
    }

    fn add_file(&mut self, name: &str, category: Category, file: File) {
        self.extensions.extend(file.extensions);
        self.merge(Enumeration { name: name.to_owned(), category, entries: file.instructions });
        for kind in file.operand_kinds.into_iter().filter(|kind| kind.category != Category::Other) {
            self.merge(kind);
        }
    }

    /// Adds entries, in place of any with their numbers, keeping each enumeration in order of number.
    fn merge(&mut self, mut added: Enumeration) {
        let entries = std::mem::take(&mut added.entries);
        let known = self.enumerations.iter().position(|known| known.name == added.name);
        let index = known.unwrap_or_else(|| {
            self.enumerations.push(added);
            self.enumerations.len() - 1
        });
        let merged = &mut self.enumerations[index].entries;
        for entry in entries {
            self.extensions.extend(entry.extensions.iter().cloned());
            match merged.binary_search_by_key(&entry.number, |known| known.number) {
                Ok(place) => merged[place] = entry,
                Err(place) => merged.insert(place, entry),
            }
        }
    }
}

/// Reads a number, which for a mask bit is a hexadecimal string.
fn number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Number {
        Plain(u32),
        Hexadecimal(String),
    }
    match Number::deserialize(deserializer)? {
        Number::Plain(number) => Ok(number),
        Number::Hexadecimal(text) => {
            u32::from_str_radix(text.trim_start_matches("0x"), 16).map_err(de::Error::custom)
        }
    }
}

/// The name of an extension's constant: its own without `SPV_`.
pub fn extension_constant(extension: &str) -> &str {
    extension.trim_start_matches("SPV_")
}
