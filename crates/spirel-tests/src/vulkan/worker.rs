//! The child process: turns one job into Vulkan calls. It releases nothing, since it then exits.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

use anyhow::{Context, Result};
use ash::vk::{self, DescriptorType as Kind};

use super::device::{Buffer, Device};
use super::{BUFFER_WORDS, Job};

const COMPUTE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;
const PUSH_CONSTANT_WORDS: usize = 32;
/// The bytes from one buffer of the descriptor array to the next.
const ARRAY_STEP: u64 = 16;

/// What one binding holds.
enum Descriptors {
    Buffers(Vec<vk::DescriptorBufferInfo>),
    Texels(vk::BufferView),
    Image(vk::DescriptorImageInfo),
}

pub fn serve(request: &[u8]) -> Result<Vec<u8>> {
    let job: Job = postcard::from_bytes(request)?;
    let device = Device::open()?;
    let output = device.buffer(&vec![0; job.output_words.max(BUFFER_WORDS)])?;
    let api = &device.api;
    // SAFETY: every handle is this device's, and the queue is idle before the output is read.
    let words = unsafe {
        let pool = api.create_command_pool(&Default::default(), None)?;
        let request =
            vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
        let commands = api.allocate_command_buffers(&request)?;
        api.begin_command_buffer(commands[0], &Default::default())?;
        let layout = bind(&device, &bindings(&device, &job, &output, commands[0])?, commands[0])?;
        let constants = bytemuck::cast_slice(&job.input[..PUSH_CONSTANT_WORDS]);
        api.cmd_push_constants(commands[0], layout, COMPUTE, 0, constants);
        for module in &job.modules {
            let pipeline = pipeline(&device, module, layout)?;
            device.barrier(commands[0], &[]);
            api.cmd_bind_pipeline(commands[0], vk::PipelineBindPoint::COMPUTE, pipeline);
            api.cmd_dispatch(commands[0], 1, 1, 1);
        }
        device.barrier(commands[0], &[]);
        api.end_command_buffer(commands[0])?;
        let submission = vk::SubmitInfo::default().command_buffers(&commands);
        api.queue_submit(api.get_device_queue(0, 0), &[submission], vk::Fence::null())?;
        api.device_wait_idle()?;
        std::slice::from_raw_parts(output.words, job.output_words)
    };
    let reply = postcard::to_stdvec(words)?;
    // The driver's threads still run, so its library must stay.
    std::mem::forget(device);
    Ok(reply)
}

/// The descriptors of set 0, by binding.
fn bindings(
    device: &Device,
    job: &Job,
    output: &Buffer,
    commands: vk::CommandBuffer,
) -> Result<Vec<(Kind, Descriptors)>> {
    let (input, counter) = (device.buffer(&job.input)?, device.buffer(&[0; BUFFER_WORDS])?);
    let views = |buffer: &Buffer, count: u64| {
        let (buffer, range) = (buffer.handle, vk::WHOLE_SIZE);
        let view = |index| vk::DescriptorBufferInfo { buffer, offset: index * ARRAY_STEP, range };
        Descriptors::Buffers((0..count).map(view).collect())
    };
    let clamp = vk::SamplerAddressMode::CLAMP_TO_EDGE;
    let request = vk::SamplerCreateInfo::default().address_mode_u(clamp).address_mode_v(clamp);
    let image = vk::DescriptorImageInfo {
        // SAFETY: the device is open.
        sampler: unsafe { device.api.create_sampler(&request, None) }?,
        image_view: device.image(&input, commands)?,
        image_layout: vk::ImageLayout::GENERAL,
    };
    Ok(vec![
        (Kind::STORAGE_BUFFER, views(output, 1)),
        (Kind::STORAGE_BUFFER, views(&input, 1)),
        (Kind::UNIFORM_BUFFER, views(&input, 1)),
        (Kind::STORAGE_BUFFER, views(&counter, 1)),
        (Kind::STORAGE_BUFFER, views(&input, 4)),
        (Kind::UNIFORM_TEXEL_BUFFER, Descriptors::Texels(device.texels(&input)?)),
        (Kind::STORAGE_TEXEL_BUFFER, Descriptors::Texels(device.texels(output)?)),
        (Kind::SAMPLED_IMAGE, Descriptors::Image(image)),
        (Kind::STORAGE_IMAGE, Descriptors::Image(image)),
        (Kind::SAMPLER, Descriptors::Image(image)),
    ])
}

fn bind(
    Device { api, .. }: &Device,
    bindings: &[(Kind, Descriptors)],
    commands: vk::CommandBuffer,
) -> Result<vk::PipelineLayout> {
    let (mut writes, mut places, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
    for (binding, &(ty, ref descriptors)) in (0..).zip(bindings) {
        let write = vk::WriteDescriptorSet::default().dst_binding(binding).descriptor_type(ty);
        let write = match descriptors {
            Descriptors::Buffers(buffers) => write.buffer_info(buffers),
            Descriptors::Texels(view) => write.texel_buffer_view(std::slice::from_ref(view)),
            Descriptors::Image(image) => write.image_info(std::slice::from_ref(image)),
        };
        let descriptor_count = write.descriptor_count;
        let place = vk::DescriptorSetLayoutBinding::default().binding(binding).descriptor_type(ty);
        places.push(place.descriptor_count(descriptor_count).stage_flags(COMPUTE));
        sizes.push(vk::DescriptorPoolSize { ty, descriptor_count });
        writes.push(write);
    }
    let size = 4 * PUSH_CONSTANT_WORDS as u32;
    let constants = [vk::PushConstantRange { stage_flags: COMPUTE, offset: 0, size }];
    // SAFETY: each request outlives its call, and `commands` is recording.
    unsafe {
        let request = vk::DescriptorSetLayoutCreateInfo::default().bindings(&places);
        let layouts = [api.create_descriptor_set_layout(&request, None)?];
        let request = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
        let request = vk::DescriptorSetAllocateInfo::default()
            .descriptor_pool(api.create_descriptor_pool(&request, None)?)
            .set_layouts(&layouts);
        let sets = api.allocate_descriptor_sets(&request)?;
        writes.iter_mut().for_each(|write| write.dst_set = sets[0]);
        api.update_descriptor_sets(&writes, &[]);
        let request = vk::PipelineLayoutCreateInfo::default()
            .set_layouts(&layouts)
            .push_constant_ranges(&constants);
        let layout = api.create_pipeline_layout(&request, None)?;
        api.cmd_bind_descriptor_sets(
            commands,
            vk::PipelineBindPoint::COMPUTE,
            layout,
            0,
            &sets,
            &[],
        );
        Ok(layout)
    }
}

fn pipeline(
    Device { api, .. }: &Device,
    module: &[u8],
    layout: vk::PipelineLayout,
) -> Result<vk::Pipeline> {
    let words: Vec<u32> = bytemuck::pod_collect_to_vec(module);
    // SAFETY: the module has passed the validator.
    unsafe {
        let request = vk::ShaderModuleCreateInfo::default().code(&words);
        let stage = vk::PipelineShaderStageCreateInfo::default()
            .stage(COMPUTE)
            .module(api.create_shader_module(&request, None)?)
            .name(c"main");
        let request = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
        let made = api.create_compute_pipelines(vk::PipelineCache::null(), &[request], None);
        Ok(made.map_err(|(_, status)| status).context("cannot make a pipeline")?[0])
    }
}
