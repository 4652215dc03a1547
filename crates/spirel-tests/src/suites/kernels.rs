//! Whole kernels in OpenCL C, run with many work-items and checked against results worked out here.

use anyhow::{Context, Result};
use xtask::opencl_c::Optimization;

use super::{Suite, ensure_equal, test_path};
use crate::opencl::{
    Addressing, Argument, Channels, Filter, Image, ImageShape, Job, MemoryId, Program, Runtime,
    Sampler,
};
use crate::random::{self, small_floats};
use crate::spirv;
use crate::workbench::Workbench;

/// A job, and the words that it has to leave in one of its memory objects.
pub(super) struct Problem {
    job: Job,
    result: MemoryId,
    wanted: Vec<u32>,
}

struct Kernel {
    /// Files under `tests/opencl`. Several are compiled apart and then linked.
    sources: &'static [&'static str],
    problem: fn() -> Problem,
}

const KERNELS: &[Kernel] = &[
    Kernel { sources: &["matrix-product"], problem: matrix_product },
    Kernel { sources: &["reduction"], problem: reduction },
    Kernel { sources: &["histogram"], problem: histogram },
    Kernel { sources: &["image-filter"], problem: image_filter },
    Kernel { sources: &["link-caller", "link-callee"], problem: linked_moments },
];

pub(super) fn add_to(suite: &mut Suite) {
    for kernel in KERNELS {
        for optimization in Optimization::ALL {
            let name = format!("opencl/{}/{optimization:?}", kernel.sources[0]);
            suite.add(name, move |bench| check(bench, kernel, optimization));
        }
    }
}

fn check(bench: &Workbench, kernel: &Kernel, optimization: Optimization) -> Result<()> {
    let compile =
        |name| bench.compile_opencl(&test_path(format!("opencl/{name}.cl")), optimization, &[]);
    let mut modules = kernel.sources.iter().map(compile).collect::<Result<Vec<_>>>()?;
    let program = Program::Spirv(if modules.len() == 1 {
        modules.remove(0)
    } else {
        let linked = spirv::link(&modules)?;
        spirv::validate(&linked)?;
        linked
    });
    (kernel.problem)().ensure_solved_by(&program)
}

impl Problem {
    pub(super) fn ensure_solved_by(&self, program: &Program) -> Result<()> {
        for runtime in Runtime::ALL {
            let found = runtime.run(program, &self.job)?.read::<u32>(self.result);
            ensure_equal(&found, &self.wanted).with_context(|| format!("on {}", runtime.name()))?;
        }
        Ok(())
    }
}

pub(super) fn matrix_product() -> Problem {
    const TILE: usize = 8;
    // No size is a multiple of the tile, so every edge of the matrices needs its bounds check.
    let (rows, columns, depth) = (45, 37, 52);
    let (left, right) = (small_floats(1, rows * depth), small_floats(2, depth * columns));
    let element = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let products =
            (0..depth).map(|step| left[row * depth + step] * right[step * columns + column]);
        products.fold(0.0, |sum: f32, product| sum + product).to_bits()
    };

    let mut job = Job::for_opencl_c(&[]);
    let result = job.buffer(&vec![f32::NAN; rows * columns]);
    let matrices = [result, job.buffer(&left), job.buffer(&right)].map(Argument::from);
    let sizes = [rows, columns, depth].map(|size| Argument::scalar(size as u32));
    let work_items = [columns, rows].map(|size| size.next_multiple_of(TILE));
    job.launch("matrix_product", matrices.into_iter().chain(sizes), &work_items, &[TILE, TILE]);
    Problem { job, result, wanted: (0..rows * columns).map(element).collect() }
}

fn reduction() -> Problem {
    const GROUP_SIZE: usize = 64;
    const GROUPS: usize = 24;
    let values: Vec<i64> =
        random::words(3).take(10_007).map(|word| i64::from(word as i32)).collect();

    let mut job = Job::for_opencl_c(&[]);
    let (input, partial_sums, result) =
        (job.buffer(&values), job.buffer(&[0i64; GROUPS]), job.buffer(&[0i64]));
    for (target, source, count, groups) in
        [(partial_sums, input, values.len(), GROUPS), (result, partial_sums, GROUPS, 1)]
    {
        let scratch = Argument::Local(GROUP_SIZE * size_of::<i64>());
        let arguments = [target.into(), source.into(), Argument::scalar(count as u64), scratch];
        job.launch("sum", arguments, &[groups * GROUP_SIZE], &[GROUP_SIZE]);
    }
    Problem { job, result, wanted: bytemuck::pod_collect_to_vec(&[values.iter().sum::<i64>()]) }
}

fn histogram() -> Problem {
    // Two random bytes joined by `&` crowd into a few bins, where the atomics then contend.
    let bytes: Vec<u8> =
        random::words(4).take(50_021).map(|word| (word & word >> 8) as u8).collect();
    let mut wanted = vec![0; 256];
    for &byte in &bytes {
        wanted[usize::from(byte)] += 1;
    }

    let mut job = Job::for_opencl_c(&[]);
    let result = job.buffer(&[0u32; 256]);
    let arguments =
        [result.into(), job.buffer(&bytes).into(), Argument::scalar(bytes.len() as u32)];
    job.launch("histogram", arguments, &[2048], &[32]);
    Problem { job, result, wanted }
}

fn image_filter() -> Problem {
    // Unequal weights tell the directions apart, and powers of two keep the sums exact.
    const WEIGHTS: [f32; 9] = [0.125, 0.25, -0.5, 1.0, 2.0, -1.0, 0.5, -0.25, 4.0];
    let (width, height) = (40, 24);
    let channels = small_floats(5, width * height * 4);
    let filtered = |index: usize| {
        let (x, y, channel) = (index / 4 % width, index / 4 / width, index % 4);
        let terms = WEIGHTS.iter().enumerate().map(|(tap, weight)| {
            let x = (x + tap % 3).saturating_sub(1).min(width - 1);
            let y = (y + tap / 3).saturating_sub(1).min(height - 1);
            weight * channels[(y * width + x) * 4 + channel]
        });
        terms.fold(0.0, |sum: f32, term| sum + term).to_bits()
    };

    let image =
        Image { shape: ImageShape::Plane, channels: Channels::Float32, extent: [width, height, 1] };
    let sampler =
        Sampler { normalized: false, addressing: Addressing::ClampToEdge, filter: Filter::Nearest };
    let mut job = Job::for_opencl_c(&[]);
    let result = job.image(image, &vec![f32::NAN; channels.len()]);
    let arguments = [
        result.into(),
        job.image(image, &channels).into(),
        Argument::Sampler(sampler),
        job.buffer(&WEIGHTS).into(),
    ];
    job.launch("convolve", arguments, &[width, height], &[8, 4]);
    Problem { job, result, wanted: (0..channels.len()).map(filtered).collect() }
}

fn linked_moments() -> Problem {
    const ROW_LENGTH: usize = 12;
    const ROWS: usize = 64;
    let values = small_floats(6, ROWS * ROW_LENGTH);
    let moments = values.chunks(ROW_LENGTH).flat_map(|row| {
        let sum = |term: fn(f32) -> f32| row.iter().fold(0.0, |sum, &value| sum + term(value));
        let positives = row.iter().filter(|&&value| value > 0.0).count();
        [sum(|value| value).to_bits(), sum(|value| value * value).to_bits(), positives as u32]
    });

    let mut job = Job::for_opencl_c(&[]);
    let result = job.buffer(&[0u32; ROWS * 3]);
    let arguments =
        [result.into(), job.buffer(&values).into(), Argument::scalar(ROW_LENGTH as u32)];
    job.launch("row_moments", arguments, &[ROWS], &[16]);
    Problem { job, result, wanted: moments.collect() }
}
