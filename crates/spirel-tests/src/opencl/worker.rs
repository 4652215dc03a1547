//! The child process: turns one job into OpenCL calls. It releases nothing, since it then exits.

#![expect(unsafe_code, reason = "OpenCL is a C interface")]

use std::ffi::{CString, c_void};
use std::ptr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use cl3::error_codes::ClError;
use cl3::memory::*;
use cl3::types::{CL_BLOCKING, cl_command_queue, cl_context, cl_device_id, cl_program};
use cl3::{command_queue, context, device, kernel, platform, program, sampler};
use serde_bytes::ByteBuf;
use xtask::{UsageWho, cpu_time};

use super::job::{Launch, Memory};
use super::{
    Addressing, Argument, Channels, Filter, Image, ImageShape, Job, Program, Sampler, Times,
};

/// Takes programs and a job, and returns the memory that they leave and the time that they took.
pub fn serve(request: &[u8]) -> Result<Vec<u8>> {
    let (programs, job): (Vec<Program>, Job) = postcard::from_bytes(request)?;

    let device = Device::first()?;
    if job.has_device_queue {
        device.add_device_queue()?;
    }
    let (mut built, mut times) = (Vec::new(), Vec::new());
    for program in &programs {
        let (program, build) = timed(|| device.build(program, &job.build_options))?;
        built.push(program);
        times.push(Times { build, launches: Vec::new() });
    }
    let objects: Vec<_> =
        job.memory.iter().map(|memory| device.create(memory)).collect::<Result<_>>()?;
    for launch in &job.launches {
        for (&program, times) in built.iter().zip(&mut times) {
            let ((), time) = timed(|| device.launch(program, launch, &objects))
                .with_context(|| format!("in {}", launch.kernel))?;
            times.launches.push(time);
        }
    }
    let contents =
        job.memory.iter().zip(objects).map(|(memory, object)| device.read(memory, object));
    Ok(postcard::to_stdvec(&(contents.collect::<Result<Vec<_>>>()?, times))?)
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, Duration)> {
    let before = cpu_time(UsageWho::RUSAGE_SELF)?;
    Ok((work()?, cpu_time(UsageWho::RUSAGE_SELF)? - before))
}

/// Names the step that an OpenCL status code came from.
trait Step<T> {
    fn step(self, what: &str) -> Result<T>;
}

impl<T> Step<T> for Result<T, i32> {
    fn step(self, what: &str) -> Result<T> {
        self.map_err(|status| anyhow!("cannot {what}: {}", ClError(status)))
    }
}

/// Handles that stay valid until the process ends, which is all that most calls below require.
struct Device {
    id: cl_device_id,
    context: cl_context,
    queue: cl_command_queue,
}

impl Device {
    fn first() -> Result<Self> {
        let platforms = platform::get_platform_ids().step("list platforms")?;
        let platform = *platforms.first().context("no OpenCL platform")?;
        let devices =
            device::get_device_ids(platform, device::CL_DEVICE_TYPE_ALL).step("list devices")?;
        let id = *devices.first().context("no OpenCL device")?;
        let context = context::create_context(&[id], ptr::null(), None, ptr::null_mut())
            .step("create a context")?;
        // SAFETY: the device belongs to the context, and a null list means no properties.
        let queue = unsafe {
            command_queue::create_command_queue_with_properties(context, id, ptr::null())
        };
        Ok(Device { id, context, queue: queue.step("create a queue")? })
    }

    fn add_device_queue(&self) -> Result<()> {
        use command_queue::*;
        let flags = CL_QUEUE_ON_DEVICE
            | CL_QUEUE_ON_DEVICE_DEFAULT
            | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
        let properties = [CL_QUEUE_PROPERTIES.into(), flags, 0];
        // SAFETY: the list ends with a zero.
        unsafe { create_command_queue_with_properties(self.context, self.id, properties.as_ptr()) }
            .map(drop)
            .step("create a device queue")
    }

    fn build(&self, code: &Program, options: &str) -> Result<cl_program> {
        let created = match code {
            Program::Spirv(module) => program::create_program_with_il(self.context, module),
            Program::Source(text) => program::create_program_with_source(self.context, &[text]),
        };
        let created = created.step("create the program")?;
        if let Err(status) = program::build_program(
            created,
            &[self.id],
            &CString::new(options)?,
            None,
            ptr::null_mut(),
        ) {
            let log =
                program::get_program_build_info(created, self.id, program::CL_PROGRAM_BUILD_LOG);
            let log = String::from(log.step("read the build log")?);
            let log = Vec::from_iter(log.lines().filter(|line| !line.starts_with("remark:")));
            bail!("cannot build the program: {}\n{}", ClError(status), log.join("\n"));
        }
        Ok(created)
    }

    fn create(&self, memory: &Memory) -> Result<cl_mem> {
        let flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
        let host = |bytes: &ByteBuf| bytes.as_ptr().cast_mut().cast::<c_void>();
        // SAFETY: the runtime only copies from the bytes, and they are as long as the object.
        let created = unsafe {
            match *memory {
                Memory::Buffer(ref bytes) => {
                    create_buffer(self.context, flags, bytes.len(), host(bytes))
                }
                Memory::Image(image, ref bytes) => create_image(
                    self.context,
                    flags,
                    &image_format(image),
                    &image_description(image),
                    host(bytes),
                ),
                Memory::Pipe { packet_bytes, packets } => {
                    create_pipe(self.context, 0, packet_bytes, packets)
                }
            }
        };
        created.step("create a memory object")
    }

    fn create_sampler(
        &self,
        Sampler { normalized, addressing, filter }: Sampler,
    ) -> Result<*mut c_void> {
        let addressing = match addressing {
            Addressing::ClampToEdge => CL_ADDRESS_CLAMP_TO_EDGE,
            Addressing::Repeat => CL_ADDRESS_REPEAT,
        };
        let filter = match filter {
            Filter::Nearest => CL_FILTER_NEAREST,
            Filter::Linear => CL_FILTER_LINEAR,
        };
        sampler::create_sampler(self.context, normalized.into(), addressing, filter)
            .step("create a sampler")
    }

    fn launch(&self, program: cl_program, launch: &Launch, objects: &[cl_mem]) -> Result<()> {
        let kernel = kernel::create_kernel(program, &CString::new(launch.kernel.as_str())?)
            .step("find the kernel")?;
        for (index, argument) in (0..).zip(&launch.arguments) {
            // SAFETY: each value below is null or points to `size` bytes.
            let set = |size, value| unsafe { kernel::set_kernel_arg(kernel, index, size, value) };
            let set_handle =
                |handle: *mut c_void| set(size_of_val(&handle), (&raw const handle).cast());
            match argument {
                Argument::Memory(memory) => set_handle(objects[memory.0]),
                Argument::Sampler(sampler) => set_handle(self.create_sampler(*sampler)?),
                Argument::Value(bytes) => set(bytes.len(), bytes.as_ptr().cast()),
                Argument::Local(bytes) => set(*bytes, ptr::null()),
            }
            .step(&format!("set argument {index}"))?;
        }
        // SAFETY: `Job::launch_at` checks that the three lists have the same length. The kernel
        // itself may do anything, which is why this is a process of its own.
        unsafe {
            command_queue::enqueue_nd_range_kernel(
                self.queue,
                kernel,
                launch.global_size.len().try_into()?,
                launch.global_offset.as_ptr(),
                launch.global_size.as_ptr(),
                launch.local_size.as_ptr(),
                0,
                ptr::null(),
            )
        }
        .step("launch the kernel")?;
        command_queue::finish(self.queue).step("finish the kernel")
    }

    fn read(&self, memory: &Memory, object: cl_mem) -> Result<ByteBuf> {
        let (Memory::Buffer(initial) | Memory::Image(_, initial)) = memory else {
            return Ok(ByteBuf::new());
        };
        let mut bytes = vec![0u8; initial.len()];
        let target = bytes.as_mut_ptr().cast();
        // SAFETY: the reads block, and the target is as long as the object.
        let read = unsafe {
            if let Memory::Image(image, _) = memory {
                let (origin, extent) = ([0; 3], image.extent);
                command_queue::enqueue_read_image(
                    self.queue,
                    object,
                    CL_BLOCKING,
                    origin.as_ptr(),
                    extent.as_ptr(),
                    0,
                    0,
                    target,
                    0,
                    ptr::null(),
                )
            } else {
                command_queue::enqueue_read_buffer(
                    self.queue,
                    object,
                    CL_BLOCKING,
                    0,
                    bytes.len(),
                    target,
                    0,
                    ptr::null(),
                )
            }
        };
        read.step("read a memory object")?;
        Ok(ByteBuf::from(bytes))
    }
}

fn image_format(image: Image) -> cl_image_format {
    let image_channel_data_type = match image.channels {
        Channels::Float32 => CL_FLOAT,
        Channels::Signed32 => CL_SIGNED_INT32,
        Channels::Unsigned32 => CL_UNSIGNED_INT32,
        Channels::Normalized8 => CL_UNORM_INT8,
    };
    cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type }
}

fn image_description(image: Image) -> cl_image_desc {
    let [image_width, image_height, image_depth] = image.extent;
    let (image_type, image_array_size) = match image.shape {
        ImageShape::Line => (CL_MEM_OBJECT_IMAGE1D, 0),
        ImageShape::LineArray => (CL_MEM_OBJECT_IMAGE1D_ARRAY, image_height),
        ImageShape::Plane => (CL_MEM_OBJECT_IMAGE2D, 0),
        ImageShape::PlaneArray => (CL_MEM_OBJECT_IMAGE2D_ARRAY, image_depth),
        ImageShape::Volume => (CL_MEM_OBJECT_IMAGE3D, 0),
    };
    cl_image_desc {
        image_type,
        image_width,
        image_height,
        image_depth,
        image_array_size,
        image_row_pitch: 0,
        image_slice_pitch: 0,
        num_mip_levels: 0,
        num_samples: 0,
        buffer: ptr::null_mut(),
    }
}
