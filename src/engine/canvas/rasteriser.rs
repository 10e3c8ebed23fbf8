//! Reads pictures, and in a window has a thread that paints them while frames go on.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use glam::UVec2;

use super::artwork::Timeline;
use super::sprites::FOLDER;
use super::{Artwork, Fit};
use crate::engine::content::{Content, FileKind};

#[derive(Clone, Copy, PartialEq)]
pub struct RasterRequest {
    pub name: &'static str,
    pub version: u32,
    pub frame: u32,
    pub size: UVec2,
    pub fit: Fit,
}

/// A request with its pixels and its picture's timeline, which are none if no such picture can be read.
type RasterisedSprite = (RasterRequest, Option<(Vec<u8>, Timeline)>);
/// The newest version of each picture that has been read.
type ArtworkCache = HashMap<&'static str, (u32, Option<Arc<Artwork>>)>;

#[derive(Clone)]
struct ArtworkReader {
    content: Content,
    cache: Arc<Mutex<ArtworkCache>>,
}

impl ArtworkReader {
    fn artwork(&self, RasterRequest { name, version, .. }: RasterRequest) -> Option<Arc<Artwork>> {
        let cache = || self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, artwork)) = cache().get(name).filter(|(read, _)| *read >= version) {
            return artwork.clone();
        }
        let names = FileKind::Image.names(&format!("{FOLDER}/{name}"));
        let artwork = self.content.load(&names, |file, bytes| Artwork::load(&self.content, file, bytes)).map(Arc::new);
        cache().insert(name, (version, artwork.clone()));
        artwork
    }
}

pub struct Rasteriser {
    reader: ArtworkReader,
    worker: Option<(Sender<RasterRequest>, Receiver<RasterisedSprite>)>,
    unfinished: Vec<RasterRequest>,
}

impl Rasteriser {
    pub fn new(content: Content) -> Self {
        let reader = ArtworkReader { content, cache: Arc::default() };
        Self { reader, worker: None, unfinished: Vec::with_capacity(256) }
    }

    pub fn start_thread(&mut self) {
        let ((requests_in, requests), (painted_in, painted), reader) =
            (channel::<RasterRequest>(), channel(), self.reader.clone());
        let paint = move |request: RasterRequest| {
            let RasterRequest { frame, size, fit, .. } = request;
            (request, reader.artwork(request).map(|it| (it.paint_frame(frame, size, fit), it.timeline.clone())))
        };
        let work = move || requests.into_iter().try_for_each(|request| painted_in.send(paint(request)));
        self.worker = thread::Builder::new().name("painter".into()).spawn(work).ok().map(|_| (requests_in, painted));
    }

    pub fn artwork(&self, request: RasterRequest) -> Option<Arc<Artwork>> {
        self.reader.artwork(request)
    }

    /// Queues `request`, and says whether there is a thread to take it. One size of a picture is painted at a time,
    /// since the next is often out of date before its turn comes.
    pub fn request(&mut self, request: RasterRequest) -> bool {
        let Some((requests, _)) = &self.worker else { return false };
        if !self.unfinished.iter().any(|other| (other.name, other.fit) == (request.name, request.fit)) {
            self.unfinished.extend(requests.send(request).is_ok().then_some(request));
        }
        true
    }

    pub fn has_thread(&self) -> bool {
        self.worker.is_some()
    }

    pub fn is_busy(&self) -> bool {
        !self.unfinished.is_empty()
    }

    pub fn finished(&mut self) -> Option<RasterisedSprite> {
        let painted = self.worker.as_ref()?.1.try_recv().ok()?;
        self.unfinished.retain(|request| *request != painted.0);
        Some(painted)
    }
}
