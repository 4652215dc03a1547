//! Rust's side of `cargo xtask bench-bindings`: `call FILE CALLS` prints each call's nanoseconds.

#![expect(clippy::print_stdout, reason = "a benchmark reports to the terminal")]

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, calls] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: call FILE CALLS".into());
    };
    let (input, mut options) = (fs::read(file)?, spirel::Options::default());
    options.threads = 1;
    let mut times = Vec::with_capacity(calls.parse()?);
    for _ in 0..calls.parse()? {
        let start = Instant::now();
        black_box(spirel::compile(black_box(&input), black_box(&options))?);
        times.push(start.elapsed());
    }
    times.iter().for_each(|time| println!("{}", time.as_nanos()));
    Ok(())
}
