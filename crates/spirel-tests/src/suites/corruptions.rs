//! Bitcode with one impossible number, which must be refused and not read as another.

use anyhow::{Context, Result, ensure};
use spirel_mutate::bitstream::{self, Item};
use xtask::tools::Tool;

use super::Suite;
use crate::process;
use crate::workbench::Workbench;

/// The ids of blocks, and the codes of their records.
type Place = (u64, u64);
const VARIABLE: Place = (8, 7);
const FUNCTION: Place = (8, 8);
const IFUNC: Place = (8, 18);
const ATTRIBUTE_GROUP: Place = (10, 3);
const BLOCK_COUNT: Place = (12, 1);
const BINARY: Place = (12, 2);
const PHI: Place = (12, 16);
const ALLOCA: Place = (12, 19);
const EXTRACT_VALUE: Place = (12, 26);
const LOCATION: Place = (12, 35);
const METADATA_STRINGS: Place = (15, 35);
const METADATA_NAME: Place = (15, 4);
const NAMED_METADATA: Place = (15, 10);
const METADATA_KIND: Place = (22, 6);
const TARGET_TYPE: Place = (17, 26);
const TYPE_COUNT: Place = (17, 1);

/// Leaves the low 32 bits of a number as they were.
const HIGH: u64 = 1 << 40;

/// Changes the code and the operands of a record.
type Edit = fn(&mut u64, &mut Vec<u64>);

/// The name of the test, the first record in this place that it edits, and the message.
#[rustfmt::skip]
const CASES: &[(&str, Place, Edit, &str)] = &[
    ("convention", FUNCTION, |_, record| record[3] += 1 << 16, "calling convention is out of range"),
    ("linkage", VARIABLE, |_, record| record[5] = 40, "unknown linkage 40"),
    ("thread-local", VARIABLE, |_, record| { record.resize(10, 0); record[9] = 5 }, "no thread-local model"),
    ("initializer", VARIABLE, |_, record| record[4] += HIGH, "there is no value"),
    ("ifunc-space", IFUNC, |_, record| record[3] = 75, "the resolver has type `ptr`"),
    ("opcode", BINARY, |code, _| *code += HIGH, "unknown instruction"),
    ("operand", BINARY, |_, record| record[1] += HIGH, "there is no value"),
    ("later-operand", BINARY, |_, record| record[1] = 1 << 31, "there is no value"),
    ("phi-operand", PHI, |_, record| record[1] += HIGH, "there is no value"),
    ("alloca-count", ALLOCA, |_, record| record[2] += HIGH, "there is no value"),
    ("member-index", EXTRACT_VALUE, |_, record| record[1] += HIGH, "more than 32 bits"),
    ("line", LOCATION, |_, record| record[0] += HIGH, "more than 32 bits"),
    ("scope", LOCATION, |_, record| record[2] += HIGH, "there is no metadata node"),
    ("type-parameter", TARGET_TYPE, |_, record| record.push(HIGH), "more than 32 bits"),
    ("attribute-place", ATTRIBUTE_GROUP, |_, record| record[1] += HIGH, "more than 32 bits"),
    ("attribute-without-operand", ATTRIBUTE_GROUP, |_, record| record.extend([0, 3]), "impossible operand"),
    ("attribute-with-operand", ATTRIBUTE_GROUP, |_, record| record.extend([1, 18, 1]), "impossible operand"),
    ("alignment", ATTRIBUTE_GROUP, |_, record| record.extend([1, 1, 3]), "impossible operand"),
    ("empty-name", METADATA_NAME, |_, record| record.clear(), "named metadata has no name"),
    ("empty-kind", METADATA_KIND, |_, record| record.truncate(1), "a kind of metadata has no name"),
    ("block-count", BLOCK_COUNT, |_, record| record[0] = 1 << 31, "its number of blocks"),
    ("group-number", ATTRIBUTE_GROUP, |_, record| record[0] = 1 << 31, "more than a file of its size can"),
    ("kind-number", METADATA_KIND, |_, record| record[0] = 1 << 31, "more than a file of its size can"),
    ("node-number", NAMED_METADATA, |_, record| record[0] = 1 << 31, "there is no metadata node"),
    ("string-count", METADATA_STRINGS, |_, record| record[0] = 1 << 31, "do not fit their record"),
];

pub(super) fn add_to(suite: &mut Suite) {
    for &(name, place, edit, message) in CASES {
        suite.add(format!("corruptions/{name}"), move |bench| {
            let ended = print(bench, place, edit)?;
            let is_refused = ended.status.code() == Some(1) && ended.stderr.contains(message);
            ensure!(is_refused, "{}\n{}", ended.status, ended.stderr);
            Ok(())
        });
    }
    // The count is only a hint, so it must neither be believed nor matter.
    suite.add("corruptions/type-count".into(), |bench| {
        let original = print(bench, TYPE_COUNT, |_, _| {})?;
        let changed = print(bench, TYPE_COUNT, |_, record| record[0] = HIGH)?;
        ensure!(original.status.success() && changed.stdout == original.stdout, changed.stderr);
        Ok(())
    });
}

/// Has a record for each of the places.
const SAMPLE: &str = r#"
@variable = global i32 1
@chosen = ifunc void (), ptr @choose
declare void @take(target("spirv.Pipe", 0))
define i32 @function({ i32 } %pair) nounwind !dbg !2 {
  %slot = alloca i32
  %first = extractvalue { i32 } %pair, 0, !dbg !DILocation(line: 1, scope: !2)
  br label %loop
loop:
  %count = phi i32 [ %first, %0 ], [ %next, %loop ]
  %next = add i32 %count, 1
  br label %loop
}
define ptr @choose() { ret ptr null }
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = distinct !DISubprogram(type: !DISubroutineType(types: !{}), unit: !0, spFlags: DISPFlagDefinition)
!3 = !{i32 2, !"Debug Info Version", i32 3}
"#;

/// Has the compiler print the sample, with one record edited.
fn print(bench: &Workbench, place: Place, edit: Edit) -> Result<process::Finished> {
    let sample = process::output(&mut Tool::Llvm.command("llvm-as")?, SAMPLE.as_bytes())?;
    let mut blocks = bitstream::read(&sample).context("the sample is no bitcode")?;
    let mut pending = Some(edit);
    bitstream::for_each_block(&mut blocks, &mut |id, items| {
        for item in items {
            if let Item::Record { code, operands, .. } = item
                && let Some(edit) = pending.take_if(|_| (id, *code) == place)
            {
                edit(code, operands);
            }
        }
    });
    ensure!(pending.is_none(), "the sample has no such record");
    let mut command = bench.capped_spirel();
    process::attempt(command.args(["--emit=llvm", "-", "-o", "-"]), &bitstream::write(&blocks))
}
