//! The words of the performance overlay, and the news of frame logs.

use std::fmt::Display;

use super::{Catalogue, Text, msg};
use crate::engine::frame_timer::FramePhase;
use crate::engine::perf::{LogNews, OverlayWord, OverlayWords};
use crate::engine::render::GpuPass;

impl OverlayWords for Catalogue {
    fn word(&self, word: OverlayWord) -> impl Display {
        self.show(match word {
            OverlayWord::Fps => msg!("overlay-fps"),
            OverlayWord::Milliseconds => msg!("overlay-milliseconds"),
            OverlayWord::Max => msg!("overlay-max"),
            OverlayWord::Capturing => msg!("overlay-capturing"),
            OverlayWord::HowToCapture => msg!("overlay-how-to-capture"),
            OverlayWord::Gpu => msg!("overlay-gpu"),
            OverlayWord::InputLag => msg!("overlay-input-lag"),
            OverlayWord::Ticks => msg!("overlay-ticks"),
            OverlayWord::Instances => msg!("overlay-instances"),
            OverlayWord::DrawCalls => msg!("overlay-draw-calls"),
            OverlayWord::Voices => msg!("overlay-voices"),
            OverlayWord::Underruns => msg!("overlay-underruns"),
            OverlayWord::Stutters => msg!("overlay-stutters"),
            OverlayWord::Pacing => msg!("overlay-pacing"),
            OverlayWord::Processor => msg!("overlay-processor"),
            OverlayWord::Pass(GpuPass::Background) => msg!("overlay-pass-background"),
            OverlayWord::Pass(GpuPass::Crowds) => msg!("overlay-pass-crowds"),
            OverlayWord::Pass(GpuPass::Scene) => msg!("overlay-pass-scene"),
            OverlayWord::Pass(GpuPass::Field) => msg!("overlay-pass-field"),
            OverlayWord::Pass(GpuPass::Glow) => msg!("overlay-pass-glow"),
            OverlayWord::Pass(GpuPass::Post) => msg!("overlay-pass-post"),
            OverlayWord::Pass(GpuPass::Overlay) => msg!("overlay-phase-overlay"),
            OverlayWord::Phase(FramePhase::Wait) => msg!("overlay-phase-wait"),
            OverlayWord::Phase(FramePhase::Input) => msg!("overlay-phase-input"),
            OverlayWord::Phase(FramePhase::Simulation) => msg!("overlay-phase-simulation"),
            OverlayWord::Phase(FramePhase::DrawList) => msg!("overlay-phase-draw-list"),
            OverlayWord::Phase(FramePhase::Overlay) => msg!("overlay-phase-overlay"),
            OverlayWord::Phase(FramePhase::Upload) => msg!("overlay-phase-upload"),
            OverlayWord::Phase(FramePhase::Submit) => msg!("overlay-phase-submit"),
            OverlayWord::Phase(FramePhase::Present) => msg!("overlay-phase-present"),
        })
    }
}

impl<'a> From<&'a LogNews> for Text<'a> {
    fn from(news: &'a LogNews) -> Self {
        match news {
            LogNews::CaptureStarted => msg!("capture-started"),
            LogNews::CaptureSaved { frames, path } => msg!("capture-saved", frames = *frames as i64, path = path),
            LogNews::StallNeverCame => msg!("stall-never-came"),
        }
    }
}
