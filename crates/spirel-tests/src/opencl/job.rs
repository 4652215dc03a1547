//! What to run on a runtime, and what comes back, as data that can pass between processes.

use std::time::Duration;

use bytemuck::Pod;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use xtask::opencl_c;

/// The code that a runtime builds.
#[derive(Serialize, Deserialize)]
pub enum Program {
    Spirv(#[serde(with = "serde_bytes")] Vec<u8>),
    /// OpenCL C, for the runtime's own compiler.
    Source(String),
}

/// Memory objects, and the launches that use them. With no launch, the program is only built.
#[derive(Default, Serialize, Deserialize)]
pub struct Job {
    pub(super) build_options: String,
    pub(super) memory: Vec<Memory>,
    pub(super) launches: Vec<Launch>,
    pub(super) has_device_queue: bool,
}

/// A buffer, image or pipe of a [`Job`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct MemoryId(pub(super) usize);

#[derive(Serialize, Deserialize)]
pub(super) enum Memory {
    Buffer(ByteBuf),
    Image(Image, ByteBuf),
    Pipe { packet_bytes: u32, packets: u32 },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Launch {
    pub kernel: String,
    pub arguments: Vec<Argument>,
    pub global_offset: Vec<usize>,
    pub global_size: Vec<usize>,
    pub local_size: Vec<usize>,
}

/// The value of one kernel parameter.
#[derive(Clone, Serialize, Deserialize)]
pub enum Argument {
    Memory(MemoryId),
    /// The bytes of a scalar, vector or struct that is passed by value.
    Value(Vec<u8>),
    /// This many bytes of local memory.
    Local(usize),
    Sampler(Sampler),
}

/// The shape and format of an image.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Image {
    pub shape: ImageShape,
    pub channels: Channels,
    /// Width, height and depth. An array's length follows its last dimension; the rest are 1.
    pub extent: [usize; 3],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ImageShape {
    Line,
    LineArray,
    Plane,
    PlaneArray,
    Volume,
}

/// The type of a pixel's red, green, blue and alpha channels.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Channels {
    Float32,
    Signed32,
    Unsigned32,
    Normalized8,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Sampler {
    pub normalized: bool,
    pub addressing: Addressing,
    pub filter: Filter,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Addressing {
    ClampToEdge,
    Repeat,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Filter {
    Nearest,
    Linear,
}

/// The state that a job leaves.
pub struct Outcome {
    pub(super) memory: Vec<ByteBuf>,
    /// What the kernels printed.
    pub stdout: String,
    /// One for each program.
    pub times: Vec<Times>,
}

/// The CPU time that a program took, on all the runtime's threads together.
#[derive(Serialize, Deserialize)]
pub struct Times {
    pub build: Duration,
    pub launches: Vec<Duration>,
}

impl Job {
    /// A job for a program written in the project's OpenCL C, with these further build options.
    ///
    /// The runtime is told the language version even for SPIR-V: without it, Intel's assumes 1.2
    /// whatever `OpSource OpenCL_C` says, and then finds no atomics for generic pointers.
    pub fn for_opencl_c(options: &[&str]) -> Self {
        Job { build_options: [&[opencl_c::STANDARD], options].concat().join(" "), ..Job::default() }
    }

    /// A job for which the runtime builds the program without its optimizer.
    pub fn unoptimized() -> Self {
        Job { build_options: "-cl-opt-disable".into(), ..Job::default() }
    }

    pub fn buffer<T: Pod>(&mut self, contents: &[T]) -> MemoryId {
        self.add(Memory::Buffer(ByteBuf::from(bytemuck::cast_slice::<T, u8>(contents))))
    }

    /// An image with these channel values, row after row.
    pub fn image<T: Pod>(&mut self, image: Image, contents: &[T]) -> MemoryId {
        let bytes: &[u8] = bytemuck::cast_slice(contents);
        assert_eq!(bytes.len(), image.bytes(), "the contents must fill the image");
        self.add(Memory::Image(image, ByteBuf::from(bytes)))
    }

    pub fn pipe(&mut self, packet_bytes: u32, packets: u32) -> MemoryId {
        self.add(Memory::Pipe { packet_bytes, packets })
    }

    /// Gives the device the default queue that `enqueue_kernel` needs.
    pub fn add_device_queue(&mut self) {
        self.has_device_queue = true;
    }

    /// Adds a launch, with one number per dimension in each size.
    pub fn launch(
        &mut self,
        kernel: &str,
        arguments: impl IntoIterator<Item = Argument>,
        global_size: &[usize],
        local_size: &[usize],
    ) {
        self.launch_at(kernel, arguments, &vec![0; global_size.len()], global_size, local_size);
    }

    /// Adds a launch whose global ids start at an offset.
    pub fn launch_at(
        &mut self,
        kernel: &str,
        arguments: impl IntoIterator<Item = Argument>,
        global_offset: &[usize],
        global_size: &[usize],
        local_size: &[usize],
    ) {
        assert!(global_offset.len() == global_size.len() && local_size.len() == global_size.len());
        self.launches.push(Launch {
            kernel: kernel.to_owned(),
            arguments: arguments.into_iter().collect(),
            global_offset: global_offset.to_vec(),
            global_size: global_size.to_vec(),
            local_size: local_size.to_vec(),
        });
    }

    fn add(&mut self, memory: Memory) -> MemoryId {
        self.memory.push(memory);
        MemoryId(self.memory.len() - 1)
    }
}

impl Argument {
    pub fn scalar<T: Pod>(value: T) -> Self {
        Argument::Value(bytemuck::bytes_of(&value).to_vec())
    }
}

impl From<MemoryId> for Argument {
    fn from(memory: MemoryId) -> Self {
        Argument::Memory(memory)
    }
}

impl Image {
    /// The size of all the image's pixels.
    pub fn bytes(&self) -> usize {
        let pixel_bytes = match self.channels {
            Channels::Float32 | Channels::Signed32 | Channels::Unsigned32 => 16,
            Channels::Normalized8 => 4,
        };
        pixel_bytes * self.extent.iter().product::<usize>()
    }
}

impl Outcome {
    /// What a buffer or image holds after the last launch. A pipe reads as empty.
    pub fn read<T: Pod>(&self, memory: MemoryId) -> Vec<T> {
        bytemuck::pod_collect_to_vec(&self.memory[memory.0])
    }
}
