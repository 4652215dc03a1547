//! The sweep over OpenCL C's builtin families: each file under `tests/opencl/builtins` has to give
//! the same results through clang and Spirel as through the runtime's own compiler.
//!
//! The kernels write their results as records, which `sweep.h` there describes. A record carries
//! its source line, so a difference is reported at the call that made it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use xtask::opencl_c::Optimization;

use super::{Suite, ensure_equal, test_name, test_path};
use crate::directives::Directives;
use crate::opencl::{
    Addressing, Argument, Channels, Filter, Image, ImageShape, Job, MemoryId, Outcome, Program,
    Runtime, Sampler,
};
use crate::random;
use crate::workbench::Workbench;

const KEYS: &[&str] = &["RUNTIME", "TAKES", "TOLERANCE"];

// Every size differs from its neighbours, so that no two queries can be confused.
const GLOBAL_OFFSET: [usize; 3] = [5, 7, 11];
const GLOBAL_SIZE: [usize; 3] = [16, 2, 3];
const LOCAL_SIZE: [usize; 3] = [8, 2, 1];
const WORK_ITEMS: usize = GLOBAL_SIZE[0] * GLOBAL_SIZE[1] * GLOBAL_SIZE[2];

// These agree with `sweep.h`.
const RECORDS_PER_ITEM: usize = 1024;
const RECORD_BYTES: usize = 128;
const MEMORY_WORDS: usize = 16384;

pub(super) fn add_to(suite: &mut Suite) -> Result<()> {
    for path in xtask::files_under(&test_path("opencl/builtins"), &["cl"])? {
        let text = fs::read_to_string(&path)?;
        let runtimes =
            Directives::parse(&text, "//", KEYS).and_then(|directives| directives.runtimes());
        for runtime in runtimes.with_context(|| format!("in {}", path.display()))? {
            let (path, text) = (path.clone(), text.clone());
            let name = format!("{}/{}", test_name(&path)?, runtime.name());
            suite.add(name, move |bench| compare(bench, &path, &text, runtime));
        }
    }
    Ok(())
}

fn compare(bench: &Workbench, path: &Path, text: &str, runtime: Runtime) -> Result<()> {
    let define = format!("-D{}", runtime.name().to_uppercase());
    let sweep = Sweep::new(text, Job::for_opencl_c(&[&define]))?;
    // An include option would not survive a space in the checkout's path.
    let header = fs::read_to_string(path.with_file_name("sweep.h"))?;
    let source =
        Program::Source(format!("{header}#line 1\n{}", text.replace("#include \"sweep.h\"", "")));
    let wanted = runtime.run(&source, &sweep.job).context("built from source")?;
    for optimization in Optimization::ALL {
        let check = || {
            let module = bench.compile_opencl(path, optimization, &[&define])?;
            sweep.ensure_same(&runtime.run(&Program::Spirv(module), &sweep.job)?, &wanted)
        };
        check().with_context(|| format!("at -{optimization:?}"))?;
    }
    Ok(())
}

/// The job that runs every kernel of a file, and where its results are.
struct Sweep<'text> {
    text: &'text str,
    job: Job,
    labels: MemoryId,
    values: MemoryId,
    /// The other objects that the kernels may write, whose final contents are compared too.
    shared: Vec<(String, MemoryId)>,
    /// How many units in the last place two floating-point results may be apart.
    tolerance: u64,
}

impl<'text> Sweep<'text> {
    fn new(text: &'text str, mut job: Job) -> Result<Self> {
        let directives = Directives::parse(text, "//", KEYS)?;
        let labels = job.buffer(&vec![0u32; WORK_ITEMS * RECORDS_PER_ITEM]);
        let values = job.buffer(&vec![0u8; WORK_ITEMS * RECORDS_PER_ITEM * RECORD_BYTES]);
        let input = job.buffer(&random::words(7).take(MEMORY_WORDS).collect::<Vec<_>>());
        let scratch = job.buffer(&[0u32; MEMORY_WORDS]);
        let mut shared = vec![("scratch".to_owned(), scratch)];
        let mut arguments = [labels, values, input, scratch].map(Argument::from).to_vec();
        for name in directives.words("TAKES")? {
            let argument = extra_argument(&mut job, &name)?;
            if let Some(Argument::Memory(memory)) = argument {
                shared.push((name, memory));
            }
            arguments.extend(argument);
        }

        for line in text.lines().filter_map(|line| line.strip_prefix("KERNEL(")) {
            let kernel = line.split([',', ')']).next().unwrap_or(line);
            job.launch_at(kernel, arguments.clone(), &GLOBAL_OFFSET, &GLOBAL_SIZE, &LOCAL_SIZE);
        }
        let tolerance = directives.numbers("TOLERANCE")?.first().map_or(0, |&units| units.into());
        Ok(Sweep { text, job, labels, values, shared, tolerance })
    }

    fn ensure_same(&self, found: &Outcome, wanted: &Outcome) -> Result<()> {
        let labels = wanted.read::<u32>(self.labels);
        ensure!(labels.iter().any(|&label| label != 0), "the file records nothing");
        ensure_equal(&found.read(self.labels), &labels).context("the records' labels differ")?;
        self.ensure_same_values(&labels, &found.read(self.values), &wanted.read(self.values))?;
        for (name, memory) in &self.shared {
            ensure_equal::<u32>(&found.read(*memory), &wanted.read(*memory))
                .with_context(|| format!("in {name}"))?;
        }
        ensure_equal(&sorted_lines(&found.stdout), &sorted_lines(&wanted.stdout))
            .context("in the printed lines")
    }

    /// Fails with the first wrong record of each source line.
    fn ensure_same_values(&self, labels: &[u32], found: &[u8], wanted: &[u8]) -> Result<()> {
        let mut reports = BTreeMap::new();
        let records = found.chunks(RECORD_BYTES).zip(wanted.chunks(RECORD_BYTES));
        for (index, (found, wanted)) in
            records.enumerate().filter(|(_, (found, wanted))| found != wanted)
        {
            let label = Label::decode(labels[index]);
            let (found, wanted) = (label.lanes(found), label.lanes(wanted));
            if found
                .iter()
                .zip(&wanted)
                .all(|(&found, &wanted)| label.agree(found, wanted, self.tolerance))
            {
                continue;
            }
            reports.entry(label.line).or_insert_with(|| {
                let item = index / RECORDS_PER_ITEM;
                let earlier = labels[item * RECORDS_PER_ITEM..index].iter();
                let ordinal = earlier.filter(|&&other| Label::decode(other).line == label.line).count() + 1;
                let source = self.text.lines().nth(label.line.wrapping_sub(1)).unwrap_or_default().trim();
                format!(
                    "\nline {}: {source}\n  its record {ordinal} on work-item {item}, in hexadecimal:\n   found {found:x?}\n  wanted {wanted:x?}",
                    label.line
                )
            });
        }
        ensure!(reports.is_empty(), "results differ{}", reports.into_values().collect::<String>());
        Ok(())
    }
}

/// Makes what a word of `TAKES` names. The device queue is no argument.
fn extra_argument(job: &mut Job, name: &str) -> Result<Option<Argument>> {
    let sampler =
        Sampler { normalized: true, addressing: Addressing::Repeat, filter: Filter::Nearest };
    Ok(Some(match name {
        "device-queue" => {
            job.add_device_queue();
            return Ok(None);
        }
        "pipe" => job.pipe(4, 1024).into(),
        "sampler" => Argument::Sampler(sampler),
        _ => add_image(job, name)?.into(),
    }))
}

/// Adds an image, named by its shape and channel type, as in `2d-float`. It has a pixel per work-item.
fn add_image(job: &mut Job, name: &str) -> Result<MemoryId> {
    let (shape, channels) = name.rsplit_once('-').with_context(|| format!("cannot take {name}"))?;
    let (shape, extent) = match shape {
        "1d" => (ImageShape::Line, [WORK_ITEMS, 1, 1]),
        "1d-array" => (ImageShape::LineArray, [16, 6, 1]),
        "2d" => (ImageShape::Plane, [16, 6, 1]),
        "2d-array" => (ImageShape::PlaneArray, GLOBAL_SIZE),
        "3d" => (ImageShape::Volume, GLOBAL_SIZE),
        _ => bail!("unknown image shape {shape}"),
    };
    let (channels, word): (_, fn(u32) -> u32) = match channels {
        "float" => (Channels::Float32, |bits| ((bits % 512) as f32 - 256.0).to_bits()),
        "int" => (Channels::Signed32, |bits| bits),
        "uint" => (Channels::Unsigned32, |bits| bits),
        "unorm" => (Channels::Normalized8, |bits| bits),
        _ => bail!("unknown channel type {channels}"),
    };
    let image = Image { shape, channels, extent };
    Ok(job.image(image, &random::words(8).take(image.bytes() / 4).map(word).collect::<Vec<_>>()))
}

/// Work-items print in any order.
fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<_> = text.lines().collect();
    lines.sort_unstable();
    lines
}

/// Where a record was made, and what it holds.
struct Label {
    line: usize,
    is_float: bool,
    lane_bytes: usize,
    lane_count: usize,
}

impl Label {
    fn decode(word: u32) -> Self {
        let word = word as usize;
        Label {
            line: word >> 16,
            is_float: word >> 12 & 1 == 1,
            lane_bytes: word >> 8 & 0xf,
            lane_count: word & 0xff,
        }
    }

    fn lanes(&self, record: &[u8]) -> Vec<u64> {
        let little_endian =
            |bytes: &[u8]| bytes.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte));
        record.chunks(self.lane_bytes.max(1)).take(self.lane_count).map(little_endian).collect()
    }

    /// Whether two lanes are the same result. Any NaN is as good as another.
    fn agree(&self, left: u64, right: u64, tolerance: u64) -> bool {
        if !self.is_float {
            return left == right;
        }
        let (sign, infinity) = match self.lane_bytes {
            2 => (1 << 15, 0x7c00),
            4 => (1 << 31, f32::INFINITY.to_bits().into()),
            _ => (1 << 63, f64::INFINITY.to_bits()),
        };
        let is_nan = |bits: u64| bits & !sign > infinity;
        if is_nan(left) || is_nan(right) {
            return is_nan(left) && is_nan(right);
        }
        left.abs_diff(right) <= tolerance
    }
}
