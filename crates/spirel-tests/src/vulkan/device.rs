//! Opens lavapipe with all that it can do, and makes buffers and images on it.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

use anyhow::{Context, Result};
use ash::vk;

/// Handles that stay valid until the process ends, which is all that most calls require.
pub struct Device {
    pub api: ash::Device,
    /// Keeps the loader loaded.
    _entry: ash::Entry,
}

/// A buffer that the host sees.
pub struct Buffer {
    pub handle: vk::Buffer,
    pub words: *mut u32,
}

impl Device {
    pub fn open() -> Result<Self> {
        // SAFETY: the loader is the one on the library path, and each request outlives its call.
        unsafe {
            let entry = ash::Entry::load().context("cannot load the Vulkan loader")?;
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
            let request = vk::InstanceCreateInfo::default().application_info(&application);
            let instance = entry.create_instance(&request, None)?;
            let physical = *instance.enumerate_physical_devices()?.first().context("no device")?;

            let mut chain = (
                vk::PhysicalDeviceVulkan11Features::default(),
                vk::PhysicalDeviceVulkan12Features::default(),
                vk::PhysicalDeviceVulkan13Features::default(),
                vk::PhysicalDeviceShaderAtomicFloatFeaturesEXT::default(),
                vk::PhysicalDeviceShaderMaximalReconvergenceFeaturesKHR::default(),
            );
            let mut features = vk::PhysicalDeviceFeatures2::default()
                .push_next(&mut chain.0)
                .push_next(&mut chain.1)
                .push_next(&mut chain.2)
                .push_next(&mut chain.3)
                .push_next(&mut chain.4);
            instance.get_physical_device_features2(physical, &mut features);
            let extensions = [
                ash::ext::shader_atomic_float::NAME.as_ptr(),
                ash::khr::shader_maximal_reconvergence::NAME.as_ptr(),
            ];
            let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
            let request = vk::DeviceCreateInfo::default()
                .queue_create_infos(&queues)
                .enabled_extension_names(&extensions)
                .push_next(&mut features);
            Ok(Device { api: instance.create_device(physical, &request, None)?, _entry: entry })
        }
    }

    /// Lavapipe has one type of memory, which is the host's.
    fn allocate(&self, needs: vk::MemoryRequirements) -> Result<vk::DeviceMemory> {
        let request = vk::MemoryAllocateInfo::default().allocation_size(needs.size);
        // SAFETY: the device is open.
        Ok(unsafe { self.api.allocate_memory(&request, None) }?)
    }

    pub fn buffer(&self, contents: &[u32]) -> Result<Buffer> {
        use vk::BufferUsageFlags as Usage;
        let usage = Usage::STORAGE_BUFFER
            | Usage::UNIFORM_BUFFER
            | Usage::STORAGE_TEXEL_BUFFER
            | Usage::UNIFORM_TEXEL_BUFFER
            | Usage::TRANSFER_SRC;
        let request =
            vk::BufferCreateInfo::default().size(size_of_val(contents) as u64).usage(usage);
        // SAFETY: the memory is as long as `contents`, and stays mapped.
        unsafe {
            let handle = self.api.create_buffer(&request, None)?;
            let memory = self.allocate(self.api.get_buffer_memory_requirements(handle))?;
            self.api.bind_buffer_memory(handle, memory, 0)?;
            let words = self.api.map_memory(memory, 0, vk::WHOLE_SIZE, Default::default())?.cast();
            std::ptr::copy_nonoverlapping(contents.as_ptr(), words, contents.len());
            Ok(Buffer { handle, words })
        }
    }

    /// `buffer` as texels of one unsigned word.
    pub fn texels(&self, buffer: &Buffer) -> Result<vk::BufferView> {
        let request = vk::BufferViewCreateInfo::default()
            .buffer(buffer.handle)
            .format(vk::Format::R32_UINT)
            .range(vk::WHOLE_SIZE);
        // SAFETY: the buffer is this device's.
        Ok(unsafe { self.api.create_buffer_view(&request, None) }?)
    }

    /// An image of 4 by 4 floats, which `commands` fills from the start of `source`.
    pub fn image(&self, source: &Buffer, commands: vk::CommandBuffer) -> Result<vk::ImageView> {
        use vk::ImageUsageFlags as Usage;
        let (format, layout) = (vk::Format::R32_SFLOAT, vk::ImageLayout::GENERAL);
        let extent = vk::Extent3D { width: 4, height: 4, depth: 1 };
        let request = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(format)
            .extent(extent)
            .mip_levels(1)
            .array_layers(1)
            .samples(vk::SampleCountFlags::TYPE_1)
            .usage(Usage::SAMPLED | Usage::STORAGE | Usage::TRANSFER_DST);
        let color = vk::ImageAspectFlags::COLOR;
        let whole =
            vk::ImageSubresourceRange::default().aspect_mask(color).level_count(1).layer_count(1);
        let layer = vk::ImageSubresourceLayers::default().aspect_mask(color).layer_count(1);
        let copy = vk::BufferImageCopy::default().image_subresource(layer).image_extent(extent);
        // SAFETY: `commands` is recording, and the buffer is longer than the image.
        unsafe {
            let image = self.api.create_image(&request, None)?;
            let memory = self.allocate(self.api.get_image_memory_requirements(image))?;
            self.api.bind_image_memory(image, memory, 0)?;
            let change = vk::ImageMemoryBarrier::default()
                .image(image)
                .new_layout(layout)
                .subresource_range(whole);
            self.barrier(commands, &[change]);
            self.api.cmd_copy_buffer_to_image(commands, source.handle, image, layout, &[copy]);
            let request = vk::ImageViewCreateInfo::default()
                .image(image)
                .view_type(vk::ImageViewType::TYPE_2D)
                .format(format)
                .subresource_range(whole);
            Ok(self.api.create_image_view(&request, None)?)
        }
    }

    /// Makes all that `commands` has so far visible to all that follows, the host included.
    pub fn barrier(&self, commands: vk::CommandBuffer, images: &[vk::ImageMemoryBarrier]) {
        use vk::{AccessFlags as Access, PipelineStageFlags as Stage};
        let memory = [vk::MemoryBarrier::default()
            .src_access_mask(Access::MEMORY_WRITE)
            .dst_access_mask(Access::MEMORY_READ | Access::MEMORY_WRITE)];
        let (before, after) = (Stage::ALL_COMMANDS, Stage::ALL_COMMANDS | Stage::HOST);
        let flags = vk::DependencyFlags::empty();
        // SAFETY: `commands` is recording.
        unsafe {
            self.api.cmd_pipeline_barrier(commands, before, after, flags, &memory, &[], images);
        }
    }
}
