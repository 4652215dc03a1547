//! Writes the look-up tables. A row names its lists by start and length in a shared pool, so the
//! tables hold no pointers and cost nothing when a program is loaded.

use std::collections::HashMap;
use std::fmt::Write;

use anyhow::{Context, Result};

use super::model::{Category, Entry, Grammar, Operand, extension_constant};

/// The operand kinds that are not enumerations: the grammar's names, and those of `OperandKind`.
const PLAIN_KINDS: [(&str, &str); 12] = [
    ("IdRef", "Id"),
    ("IdScope", "ScopeId"),
    ("IdMemorySemantics", "SemanticsId"),
    ("LiteralInteger", "LiteralInteger"),
    ("LiteralString", "LiteralString"),
    ("LiteralFloat", "LiteralFloat"),
    ("LiteralContextDependentNumber", "LiteralNumber"),
    ("LiteralExtInstInteger", "ExtendedInstruction"),
    ("LiteralSpecConstantOpInteger", "Opcode"),
    ("PairLiteralIntegerIdRef", "NumberIdPair"),
    ("PairIdRefLiteralInteger", "IdIntegerPair"),
    ("PairIdRefIdRef", "IdPair"),
];

/// The lines of one table. Equal lists are stored once.
#[derive(Default)]
struct Pool {
    lines: Vec<String>,
    length: usize,
    starts: HashMap<String, usize>,
}

impl Pool {
    /// Adds a line that stands for `length` items, and returns their start and length.
    fn share(&mut self, line: String, length: usize) -> String {
        if length == 0 {
            return "(0, 0)".to_owned();
        }
        let start = *self.starts.entry(line).or_insert_with_key(|line| {
            self.lines.push(line.clone());
            self.length += length;
            self.length - length
        });
        format!("({start}, {length})")
    }

    fn share_list(&mut self, items: Vec<String>) -> String {
        self.share(items.join(", ") + ",", items.len())
    }

    fn push_row(&mut self, row: String) {
        self.lines.push(row);
        self.length += 1;
    }
}

#[derive(Default)]
struct Tables {
    text: Pool,
    operands: Pool,
    capabilities: Pool,
    extensions: Pool,
    entries: Pool,
    names: Pool,
    enumerations: Pool,
    extension_names: Pool,
}

/// The body of `generated/tables.rs`.
pub fn write(grammar: &Grammar) -> Result<String> {
    let mut tables = Tables::default();
    for enumeration in &grammar.enumerations {
        let (first_entry, first_name) = (tables.entries.length, tables.names.length);
        let mut names = Vec::new();
        for entry in &enumeration.entries {
            names.extend(entry.names().map(|name| (name, tables.entries.length)));
            tables.add_entry(grammar, entry)?;
        }
        names.sort();
        for (name, entry) in &names {
            let text = tables.text(name);
            tables.names.push_row(format!("({text}, {entry}), // {name}"));
        }
        let (name, text) = (&enumeration.name, tables.text(&enumeration.name));
        let entries = format!("({first_entry}, {})", enumeration.entries.len());
        let names = format!("({first_name}, {})", names.len());
        tables.enumerations.push_row(format!("group({text}, {entries}, {names}), // {name}"));
    }
    for extension in &grammar.extensions {
        let text = tables.text(extension);
        tables.extension_names.push_row(format!("{text}, // {extension}"));
    }
    tables.render()
}

impl Tables {
    fn text(&mut self, name: &str) -> String {
        self.text.share(format!("{name}\\"), name.len())
    }

    fn add_entry(&mut self, grammar: &Grammar, entry: &Entry) -> Result<()> {
        let results = entry.operands.iter().take_while(|each| each.kind.starts_with("IdResult"));
        let results = results.count();
        let operands = entry.operands[results..].iter().map(|each| operand(grammar, each));
        let capabilities = entry.capabilities.iter().map(|name| format!("Capability::{name}"));
        let extensions = entry.extensions.iter().map(|name| extension_constant(name));
        let fields = [
            entry.number.to_string(),
            self.text(&entry.name),
            results.to_string(),
            self.operands.share_list(operands.collect::<Result<_>>()?),
            self.capabilities.share_list(capabilities.collect()),
            self.extensions
                .share_list(extensions.map(|name| format!("Extension::{name}")).collect()),
            versions(entry),
        ];
        self.entries.push_row(format!("entry({}), // {}", fields.join(", "), entry.name));
        Ok(())
    }

    fn render(&self) -> Result<String> {
        let mut out = String::from("use crate::grammar::OperandKind::*;\n");
        writeln!(out, "use crate::grammar::rows::*;")?;
        writeln!(out, "use crate::{{Capability, Entry, Enumeration, Extension, Operand}};")?;
        writeln!(out, "use crate::Version::*;")?;
        let arrays = [
            ("ENUMERATIONS", "Group", &self.enumerations),
            ("ENTRIES", "Entry", &self.entries),
            ("OPERANDS", "Operand", &self.operands),
            ("CAPABILITIES", "Capability", &self.capabilities),
            ("EXTENSIONS", "Extension", &self.extensions),
            ("NAMES", "(Text, u16)", &self.names),
            ("EXTENSION_NAMES", "Text", &self.extension_names),
        ];
        for (name, item, pool) in arrays {
            let (length, rows) = (pool.length, pool.lines.join("\n    "));
            writeln!(out, "\npub static {name}: [{item}; {length}] = [\n    {rows}\n];")?;
        }
        writeln!(
            out,
            "\npub static TEXT: &str = \"\\\n    {}\n\";",
            self.text.lines.join("\n    ")
        )?;
        Ok(out)
    }
}

fn operand(grammar: &Grammar, operand: &Operand) -> Result<String> {
    let quantifier = match operand.quantifier.as_deref() {
        None => "one",
        Some("?") => "optional",
        Some(_) => "any",
    };
    let kind = &operand.kind;
    if let Some((_, plain)) = PLAIN_KINDS.iter().find(|(name, _)| name == kind) {
        return Ok(format!("{quantifier}({plain})"));
    }
    let enumeration = grammar.enumerations.iter().find(|each| each.name == *kind);
    let category = enumeration.with_context(|| format!("unknown operand kind {kind}"))?.category;
    let variant = if category == Category::BitEnum { "Mask" } else { "Enum" };
    Ok(format!("{quantifier}({variant}(Enumeration::{kind}))"))
}

/// The first and last versions that have the entry in their core.
fn versions(entry: &Entry) -> String {
    let constant = |version: &str| format!("V{}", version.replace('.', "_"));
    let first = match entry.version.as_deref().unwrap_or("1.0") {
        "None" => "None".to_owned(),
        version => format!("Some({})", constant(version)),
    };
    format!("({first}, {})", constant(entry.last_version.as_deref().unwrap_or("1.6")))
}
