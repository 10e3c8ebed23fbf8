//! Decides which adapters to try, and in what order. It opens nothing, so tests can give it any list of adapters.

use wgpu::{Backends, DeviceType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Vulkan,
    Gl,
    Dx12,
    Metal,
}

impl Backend {
    pub const ALL: [Self; 4] = [Self::Vulkan, Self::Gl, Self::Dx12, Self::Metal];

    pub fn name(self) -> &'static str {
        ["vulkan", "gl", "dx12", "metal"][self as usize]
    }

    fn flag(self) -> Backends {
        match self {
            Self::Vulkan => Backends::VULKAN,
            Self::Gl => Backends::GL,
            Self::Dx12 => Backends::DX12,
            Self::Metal => Backends::METAL,
        }
    }
}

/// What the command line demands. No adapter outside it is ever used.
#[derive(Clone, Debug, Default)]
pub struct GpuChoice {
    pub backend: Option<Backend>,
    /// A part of an adapter's name, or its index in [`adapters`](super::adapters).
    pub adapter: Option<String>,
    /// By default, whichever the adapter is quicker at.
    pub crowd_path: Option<CrowdPath>,
}

/// How crowds of circles are drawn. Both ways give the same picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CrowdPath {
    /// The adapter draws a quad for each circle, or a point for each that is smaller than a pixel.
    Instanced,
    /// The processor paints a picture, which the adapter only shows. A few discs are still instanced.
    Painted,
}

impl CrowdPath {
    pub fn name(self) -> &'static str {
        match self {
            Self::Instanced => "instanced",
            Self::Painted => "painted",
        }
    }
}

/// How to choose among the adapters that a [`GpuChoice`] allows.
#[derive(Clone, Debug, Default)]
pub struct GpuPreference {
    /// The whole name of the adapter to try first, or empty for the best one. `--adapter` overrules it.
    pub name: String,
    /// The adapters that have opened and then failed to show a picture.
    pub ruled_out: Vec<AdapterId>,
}

/// The GPUs that the player can choose among.
#[derive(Debug, Default, PartialEq)]
pub struct GpuList {
    pub names: Vec<String>,
    pub in_use: String,
    /// `--adapter` has chosen for this run, so the setting has no effect.
    pub is_fixed: bool,
}

/// Identifies an adapter from one instance to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AdapterId {
    name: String,
    backend: wgpu::Backend,
    kind: DeviceType,
    /// Tells apart two cards of one model, where the back end reports it.
    pci_address: String,
}

impl AdapterId {
    pub(super) fn of(adapter: &wgpu::Adapter) -> Self {
        let info = adapter.get_info();
        Self { name: info.name, backend: info.backend, kind: info.device_type, pci_address: info.device_pci_bus_id }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum AdapterFilter {
    Preferred,
    Hardware,
    Any,
}

/// One search among the adapters of some back ends.
pub(super) struct AdapterSearch<'a> {
    pub backends: Backends,
    filter: AdapterFilter,
    choice: &'a GpuChoice,
    preference: &'a GpuPreference,
}

impl GpuChoice {
    fn backends(&self) -> Backends {
        self.backend.map_or(Backends::all(), Backend::flag)
    }

    /// The searches to make until one gives an adapter that works. Starting GL takes time, so it is searched apart, and
    /// only after the other back ends. Without `may_have_gpu`, the searches for hardware are left out.
    pub(super) fn searches<'a>(&'a self, preference: &'a GpuPreference, may_have_gpu: bool) -> Vec<AdapterSearch<'a>> {
        let search = |backends, filter| AdapterSearch { backends, filter, choice: self, preference };
        if self.adapter.is_some() {
            // An index counts the adapters of every back end.
            return vec![search(Backends::all(), AdapterFilter::Any)];
        }
        let filters = [
            (!preference.name.is_empty()).then_some(AdapterFilter::Preferred),
            (may_have_gpu && self.backend.is_none()).then_some(AdapterFilter::Hardware),
            Some(AdapterFilter::Any),
        ];
        let groups = [Backends::PRIMARY, Backends::GL].map(|group| group & self.backends());
        let searches = filters.into_iter().flatten().flat_map(|filter| groups.map(|group| search(group, filter)));
        searches.filter(|search| !search.backends.is_empty()).collect()
    }
}

impl AdapterSearch<'_> {
    /// The indices of the adapters to try, best first. `adapters` lists all those of [`Self::backends`].
    pub fn rank(&self, adapters: &[AdapterId]) -> Vec<usize> {
        let mut ranked = Vec::from_iter((0..adapters.len()).filter(|&index| self.accepts(index, &adapters[index])));
        ranked.sort_by_key(|&index| match adapters[index].kind {
            DeviceType::DiscreteGpu => 0,
            DeviceType::IntegratedGpu => 1,
            DeviceType::VirtualGpu | DeviceType::Other => 2,
            DeviceType::Cpu => 3,
        });
        ranked
    }

    fn accepts(&self, index: usize, adapter: &AdapterId) -> bool {
        let is_demanded = self.choice.adapter.as_ref().is_none_or(|wanted| match wanted.parse::<usize>() {
            Ok(wanted) => wanted == index,
            Err(_) => adapter.name.to_lowercase().contains(&wanted.to_lowercase()),
        });
        let passes_filter = match self.filter {
            AdapterFilter::Preferred => adapter.name == self.preference.name,
            AdapterFilter::Hardware => adapter.kind != DeviceType::Cpu,
            AdapterFilter::Any => true,
        };
        is_demanded
            && passes_filter
            && self.choice.backends().contains(adapter.backend.into())
            && !self.preference.ruled_out.contains(adapter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn laptop() -> Vec<AdapterId> {
        let adapters = [
            ("Software", wgpu::Backend::Vulkan, DeviceType::Cpu),
            ("Integrated", wgpu::Backend::Vulkan, DeviceType::IntegratedGpu),
            ("Discrete", wgpu::Backend::Vulkan, DeviceType::DiscreteGpu),
            ("Integrated on GL", wgpu::Backend::Gl, DeviceType::IntegratedGpu),
        ];
        adapters
            .map(|(name, backend, kind)| AdapterId { name: name.into(), backend, kind, pci_address: "".into() })
            .into()
    }

    /// The adapters that a laptop opens in turn, if each fails and is ruled out.
    fn opened_in_turn(choice: &GpuChoice, preferred: &str) -> Vec<String> {
        let mut preference = GpuPreference { name: preferred.into(), ruled_out: Vec::new() };
        let best_of = |search: &AdapterSearch| {
            let mut listed = laptop();
            listed.retain(|adapter| search.backends.contains(adapter.backend.into()));
            search.rank(&listed).first().map(|&index| listed[index].clone())
        };
        while let Some(adapter) = choice.searches(&preference, true).iter().find_map(best_of) {
            preference.ruled_out.push(adapter);
        }
        preference.ruled_out.into_iter().map(|adapter| adapter.name).collect()
    }

    #[test]
    fn each_adapter_is_tried_once_and_software_comes_last() {
        assert_eq!(
            opened_in_turn(&GpuChoice::default(), ""),
            ["Discrete", "Integrated", "Integrated on GL", "Software"]
        );
    }

    #[test]
    fn the_preferred_adapter_comes_first_and_one_that_has_gone_changes_nothing() {
        let choice = GpuChoice::default();
        assert_eq!(opened_in_turn(&choice, "Integrated"), ["Integrated", "Discrete", "Integrated on GL", "Software"]);
        assert_eq!(opened_in_turn(&choice, "Software")[..2], ["Software", "Discrete"]);
        assert_eq!(opened_in_turn(&choice, "Unplugged"), opened_in_turn(&choice, ""));
    }

    #[test]
    fn the_command_line_overrules_the_preferred_adapter() {
        let demanding = |adapter: &str| GpuChoice { adapter: Some(adapter.into()), ..GpuChoice::default() };
        assert_eq!(opened_in_turn(&demanding("integ"), "Integrated on GL"), ["Integrated", "Integrated on GL"]);
        assert_eq!(opened_in_turn(&demanding("3"), "Discrete"), ["Integrated on GL"]);
        let on_gl = GpuChoice { backend: Some(Backend::Gl), ..GpuChoice::default() };
        assert_eq!(opened_in_turn(&on_gl, "Discrete"), ["Integrated on GL"]);
    }
}
