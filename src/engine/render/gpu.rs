//! Lists adapters, and opens the device of the first that works.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow, bail};
use pollster::block_on;
use serde::Serialize;

use super::programs::{BUFFER_FORMAT, SUM_FORMAT};
use super::selection::{AdapterId, CrowdPath, GpuChoice, GpuPreference};
use crate::base::crash;
use crate::engine::canvas::Quality;

#[derive(Clone, Debug, Serialize)]
pub struct AdapterInfo {
    pub name: String,
    pub backend: &'static str,
    pub driver: String,
    pub software: bool,
}

impl AdapterInfo {
    fn of(adapter: &wgpu::Adapter) -> Self {
        let info = adapter.get_info();
        let driver = format!("{} {}", info.driver, info.driver_info).trim().to_owned();
        Self {
            name: info.name,
            backend: info.backend.to_str(),
            driver,
            software: info.device_type == wgpu::DeviceType::Cpu,
        }
    }

    pub fn suited_quality(&self) -> Quality {
        if self.software { Quality::Low } else { Quality::High }
    }
}

/// Whether the machine may have a GPU. Only Linux can tell cheaply that there is none.
fn may_have_gpu() -> bool {
    !cfg!(target_os = "linux") || ["/dev/dri", "/dev/dxg", "/dev/nvidiactl"].iter().any(|node| Path::new(node).exists())
}

const REMEDY: &str = if cfg!(windows) {
    "Install the latest driver from the maker of your graphics card, or from Windows Update"
} else if cfg!(target_os = "macos") {
    "Popcade needs Metal, which some virtual machines lack, and macOS 14.2 or later"
} else {
    "Install or update the graphics driver. On Debian and Ubuntu, the packages mesa-vulkan-drivers and libvulkan1 give \
     one that works on any computer"
};

/// Every adapter, in the order that `--adapter INDEX` counts.
pub fn adapters() -> Vec<AdapterInfo> {
    let instance = instance(wgpu::InstanceDescriptor::new_without_display_handle(), wgpu::Backends::all());
    block_on(instance.enumerate_adapters(wgpu::Backends::all())).iter().map(AdapterInfo::of).collect()
}

fn instance(base: wgpu::InstanceDescriptor, backends: wgpu::Backends) -> wgpu::Instance {
    wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags: wgpu::InstanceFlags::empty().with_env(), ..base })
}

#[derive(Debug, thiserror::Error)]
#[error("graphics failed: {0}")]
pub struct GraphicsFailed(pub String);

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoAdapter(String);

/// An open graphics device. Clones share the one device.
#[derive(Clone)]
pub struct Gpu {
    pub info: AdapterInfo,
    pub crowd_path: CrowdPath,
    /// WebGL 2's limits do not promise this, and a light cannot be instanced without it.
    pub(super) can_blend_floats: bool,
    /// That of shaders' buffers. Some GL drivers cannot draw 32-bit floats.
    pub(super) buffer_format: wgpu::TextureFormat,
    pub(super) instance: wgpu::Instance,
    pub(super) adapter: wgpu::Adapter,
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    /// The first error or loss that the device reported.
    failure: Arc<OnceLock<String>>,
}

impl Gpu {
    pub fn offscreen(choice: &GpuChoice) -> Result<Self> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle;
        Ok(Self::open(choice, &GpuPreference::default(), descriptor, |_| Ok(None))?.0)
    }

    /// Tries back ends and adapters in order of merit until one gives a device that can draw on the surface.
    pub(super) fn open(
        choice: &GpuChoice,
        preference: &GpuPreference,
        descriptor: impl Fn() -> wgpu::InstanceDescriptor,
        make_surface: impl Fn(&wgpu::Instance) -> Result<Option<wgpu::Surface<'static>>>,
    ) -> Result<(Self, Option<wgpu::Surface<'static>>)> {
        let mut cause = String::new();
        for search in choice.searches(preference, may_have_gpu()) {
            let instance = instance(descriptor(), search.backends);
            let opened = make_surface(&instance).and_then(|surface| {
                let adapters = block_on(instance.enumerate_adapters(search.backends));
                let ranked = search.rank(&Vec::from_iter(adapters.iter().map(AdapterId::of)));
                let mut outcome = Err(anyhow!("no adapter was found"));
                for adapter in ranked.into_iter().map(|index| &adapters[index]) {
                    if surface.as_ref().is_none_or(|surface| surface_format(surface, adapter).is_some()) {
                        outcome = outcome.or_else(|_| Self::on(&instance, adapter.clone(), choice.crowd_path));
                    }
                }
                Ok((outcome?, surface))
            });
            match opened {
                Ok(opened) => return Ok(opened),
                // wgpu ends with its map of each back end's error, even when there is no back end.
                Err(error) => cause = error.to_string().replace(": {}", ""),
            }
        }
        if choice.adapter.is_some() || choice.backend.is_some() {
            bail!(NoAdapter(format!(
                "no graphics adapter suits --backend and --adapter ({cause}); `popcade info` lists those there are"
            )));
        }
        bail!(NoAdapter(format!("no graphics adapter can be used ({cause}). {REMEDY}")))
    }

    fn on(instance: &wgpu::Instance, adapter: wgpu::Adapter, crowd_path: Option<CrowdPath>) -> Result<Self> {
        let (device, queue) = block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        }))?;
        compile_test_shader(&device)?;
        let failure = Arc::<OnceLock<String>>::default();
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |_, message| drop(on_loss.set(format!("the device was lost: {message}"))));
        let (info, floats) = (AdapterInfo::of(&adapter), adapter.get_texture_format_features(SUM_FORMAT));
        let crowd_path = crowd_path.unwrap_or(if info.software { CrowdPath::Painted } else { CrowdPath::Instanced });
        let can_blend_floats = floats.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT)
            && floats.flags.contains(wgpu::TextureFormatFeatureFlags::BLENDABLE);
        let widest = adapter.get_texture_format_features(BUFFER_FORMAT).allowed_usages;
        let buffer_format =
            if widest.contains(wgpu::TextureUsages::RENDER_ATTACHMENT) { BUFFER_FORMAT } else { SUM_FORMAT };
        Ok(Self {
            info,
            crowd_path,
            can_blend_floats,
            buffer_format,
            instance: instance.clone(),
            adapter,
            device,
            queue,
            failure,
        })
    }

    pub fn id(&self) -> AdapterId {
        AdapterId::of(&self.adapter)
    }

    /// Fails once the device has reported an error or has been lost.
    pub fn check(&self) -> Result<()> {
        self.failure.get().map_or(Ok(()), |failure| Err(GraphicsFailed(failure.clone()).into()))
    }

    /// Waits until all submitted work is done. Some losses of the device come to light only then.
    pub fn finish(&self) -> Result<()> {
        self.check()?;
        // wgpu panics if the device is lost meanwhile.
        let polled = crash::catch_expected_panic(|| self.device.poll(wgpu::PollType::wait_indefinitely()));
        self.check()?;
        polled.and_then(Result::ok).map(drop).ok_or(GraphicsFailed("the device does not answer".to_owned()).into())
    }

    /// Loses the device, as a driver's reset does.
    pub fn destroy(&self) {
        self.device.destroy();
    }

    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}

/// A driver can give a device and yet have no working shader compiler, as Wine's DirectX 12 does.
fn compile_test_shader(device: &wgpu::Device) -> Result<()> {
    const TEST_SHADER: &str = "@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }
        @fragment fn paint() -> @location(0) vec4f { return vec4f(); }";
    let compiled = catching_errors(device, || {
        let source = wgpu::ShaderSource::Wgsl(TEST_SHADER.into());
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(wgpu::TextureFormat::Rgba8Unorm.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    });
    compiled.map(drop).map_err(|_| anyhow!("the driver cannot compile shaders"))
}

/// An error in `work` is returned, and does not count as a failure of the device.
pub(super) fn catching_errors<T>(device: &wgpu::Device, work: impl FnOnce() -> T) -> Result<T, wgpu::Error> {
    let scopes = [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation].map(|kind| device.push_error_scope(kind));
    let made = work();
    let errors: Vec<_> = scopes.into_iter().rev().filter_map(|scope| block_on(scope.pop())).collect();
    errors.into_iter().next().map_or(Ok(made), Err)
}

/// The format in which `adapter` would draw on `surface`, or none if it cannot.
pub(super) fn surface_format(surface: &wgpu::Surface, adapter: &wgpu::Adapter) -> Option<wgpu::TextureFormat> {
    use wgpu::TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb, Rgba8Unorm, Rgba8UnormSrgb};
    let offered = surface.get_capabilities(adapter).formats;
    [Bgra8Unorm, Rgba8Unorm, Bgra8UnormSrgb, Rgba8UnormSrgb].into_iter().find(|format| offered.contains(format))
}
