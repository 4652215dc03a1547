//! The tables that `cargo xtask bench` prints.

use super::command_line::CommandLine;
use super::corpus::Module;
use super::meter::Cost;

/// Above this size, a peer's start-up no longer dominates its time.
const LARGE_BYTES: usize = 100_000;

/// What was measured on one module.
pub struct Row {
    pub module: Module,
    pub cost: Cost,
    /// In the order of [`CommandLine::ALL`].
    pub by_command_line: [Option<Cost>; 3],
    pub ratios: Ratios,
    /// Milliseconds, in the order of the pipeline.
    pub stages: Vec<(String, f64)>,
}

/// The better peer's figures over Spirel's. There are none where the peers fail.
pub struct Ratios {
    pub cpu: Option<f64>,
    pub wall: Option<f64>,
    /// The CPU time of LLVM only reading the file, over that of Spirel's whole compile.
    pub reading: Option<f64>,
    pub memory: Option<f64>,
    pub size: Option<f64>,
}

type Column = (&'static str, fn(&Ratios) -> Option<f64>);

const COLUMNS: [Column; 5] = [
    ("CPU", |ratios| ratios.cpu),
    ("wall", |ratios| ratios.wall),
    ("reading", |ratios| ratios.reading),
    ("memory", |ratios| ratios.memory),
    ("size", |ratios| ratios.size),
];

type Kind = (&'static str, fn(&Module) -> bool);

/// Every module is of exactly one of these.
pub const KINDS: [Kind; 3] = [
    ("bitcode", |module| !module.is_text && !module.has_debug_info),
    ("text", |module| module.is_text && !module.has_debug_info),
    ("with -g", |module| module.has_debug_info),
];

pub fn print_heading() {
    println!("\nEach ratio is the better peer's figure over Spirel's, so higher is better.");
    println!("`reading` sets LLVM only reading the file against Spirel's whole compile.");
    println!("{:44}{:>9}{:>9}{}", "module", "KB", "CPU ms", titles());
}

pub fn print_row(Row { module, cost, ratios, .. }: &Row) {
    let ratios = COLUMNS.map(|(_, ratio)| cell(ratio(ratios))).concat();
    println!("{:44.44}{:9}{:9.2}{ratios}", module.name(), module.bytes / 1000, cost.milliseconds());
}

pub fn print(rows: &[Row]) {
    let groups = groups(rows);
    println!("\n{:53}{:>9}{}", "geometric means, and the worst ratios", "modules", titles());
    for (name, rows) in &groups {
        let line = |summary: fn(Vec<f64>) -> Option<f64>| {
            let column =
                |ratio: fn(&Ratios) -> _| rows.iter().filter_map(move |row| ratio(&row.ratios));
            COLUMNS.map(|(_, ratio)| cell(summary(column(ratio).collect()))).concat()
        };
        println!("{name:53}{:9}{}", rows.len(), line(geometric_mean));
        println!("{:62}{}", "  worst", line(|ratios| ratios.into_iter().reduce(f64::min)));
    }
    print_command_lines(rows);
    println!("\nmilliseconds in each stage, in all");
    for (name, rows) in &groups {
        println!("{name:22}{}", stage_totals(rows));
    }
}

/// The rows of each folder, and then of each kind.
fn groups(rows: &[Row]) -> Vec<(String, Vec<&Row>)> {
    let sets = rows.chunk_by(|one, other| one.module.set == other.module.set);
    let mut groups: Vec<(_, Vec<_>)> =
        sets.map(|set| (format!("{}/", set[0].module.set), set.iter().collect())).collect();
    for (kind, is_member) in KINDS {
        let members = || rows.iter().filter(|row| is_member(&row.module));
        let large = members().filter(|row| row.module.bytes > LARGE_BYTES);
        groups.push((kind.to_owned(), members().collect()));
        groups.push((format!("{kind} over {} KB", LARGE_BYTES / 1000), large.collect()));
    }
    groups.retain(|(_, rows)| !rows.is_empty());
    groups
}

fn print_command_lines(rows: &[Row]) {
    let all_three = |row: &Row| row.by_command_line.into_iter().collect::<Option<Vec<_>>>();
    let costs: Vec<_> = rows.iter().filter_map(all_three).collect();
    println!("\nmean CPU ms of each command line, on the {} modules that all take", costs.len());
    for (position, line) in CommandLine::ALL.into_iter().enumerate() {
        let times = costs.iter().map(|costs| costs[position].milliseconds()).collect();
        if let Some(mean) = geometric_mean(times) {
            println!("spirel {:20}{mean:9.2}", line.arguments().join(" "));
        }
    }
}

fn stage_totals(rows: &[&Row]) -> String {
    let mut totals: Vec<(&str, f64)> = Vec::new();
    for row in rows {
        // A stage that only some modules have goes after the one that it follows there.
        let mut next = 0;
        for (stage, time) in &row.stages {
            let position =
                totals.iter().position(|(known, _)| known == stage).unwrap_or_else(|| {
                    totals.insert(next, (stage, 0.0));
                    next
                });
            totals[position].1 += time;
            next = position + 1;
        }
    }
    totals.iter().map(|(stage, time)| format!("{stage} {time:.1}")).collect::<Vec<_>>().join(", ")
}

fn geometric_mean(values: Vec<f64>) -> Option<f64> {
    let logarithms: f64 = values.iter().map(|value| value.ln()).sum();
    (!values.is_empty()).then(|| (logarithms / values.len() as f64).exp())
}

fn titles() -> String {
    COLUMNS.map(|(title, _)| format!("{title:>9}")).concat()
}

fn cell(ratio: Option<f64>) -> String {
    format!("{:>9}", ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.2}x")))
}
