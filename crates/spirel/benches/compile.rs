//! Times the library in process, as a JIT would call it, in all and stage by stage.
//!
//! `cargo bench -p spirel -- [--spirv-ext=LIST] FILE...` takes paths from the workspace's root.

#![expect(clippy::print_stdout, reason = "a benchmark reports to the terminal")]

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use spirel::Options;

const TIME_PER_FILE: Duration = Duration::from_millis(300);

fn main() -> Result<(), Box<dyn Error>> {
    let mut options = Options::default();
    options.threads = 1;
    let mut files = Vec::new();
    for argument in env::args().skip(1).filter(|argument| argument != "--bench") {
        match argument.strip_prefix("--spirv-ext=") {
            Some(list) => spirel::apply_extension_list(&mut options.extensions, list)?,
            None => files.push(argument),
        }
    }

    println!("Microseconds on one thread. The stages are those of the best run.");
    println!("{:36}{:>8}{:>10}{:>10}{:>8}", "module", "KB", "median", "best", "MB/s");
    for file in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(&file);
        let input = fs::read(&path).map_err(|error| format!("cannot read {file}: {error}"))?;
        let figures = measure(&input, &options).map_err(|error| format!("{file}: {error}"))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        println!("{name:36.36}{:8}{figures}", input.len() / 1000);
    }
    Ok(())
}

fn measure(input: &[u8], options: &Options) -> Result<String, spirel::Error> {
    let mut times = repeat(|| {
        let start = Instant::now();
        black_box(spirel::compile(black_box(input), options)?);
        Ok(start.elapsed().as_secs_f64() * 1e6)
    })?;
    times.sort_by(f64::total_cmp);
    let (median, best) = (times[times.len() / 2], times[0]);
    let mut figures = format!("{median:10.0}{best:10.0}{:8.1} ", input.len() as f64 / best);

    // A report locates what it lists, so it costs more than its stages do.
    let reports = repeat(|| Ok(spirel::compile_with_report(input, options)?.timings))?;
    let total =
        |stages: &&Vec<(_, Duration)>| stages.iter().map(|(_, time)| time).sum::<Duration>();
    for (stage, time) in reports.iter().min_by_key(total).into_iter().flatten() {
        figures += &format!("  {stage} {}", time.as_micros());
    }
    Ok(figures)
}

/// At least one result.
fn repeat<T>(run: impl Fn() -> Result<T, spirel::Error>) -> Result<Vec<T>, spirel::Error> {
    let (start, mut results) = (Instant::now(), vec![run()?]);
    while start.elapsed() < TIME_PER_FILE {
        results.push(run()?);
    }
    Ok(results)
}
