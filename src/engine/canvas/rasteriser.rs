//! Reads pictures, and in a window has a thread that paints them while frames go on.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use glam::UVec2;

use super::sprites::FOLDER;
use super::{Artwork, Fit};
use crate::engine::content::{Content, FileKind};

#[derive(Clone, Copy, PartialEq)]
pub struct RasterRequest {
    pub name: &'static str,
    pub version: u32,
    pub size: UVec2,
    pub fit: Fit,
}

/// A request and its pixels, which are none if no such picture can be read.
type RasterisedSprite = (RasterRequest, Option<Vec<u8>>);
/// The newest version of each picture that has been read.
type ArtworkCache = HashMap<&'static str, (u32, Option<Arc<Artwork>>)>;

#[derive(Clone)]
struct ArtworkReader {
    content: Content,
    portfolio: Arc<Mutex<ArtworkCache>>,
}

impl ArtworkReader {
    fn artwork(&self, RasterRequest { name, version, .. }: RasterRequest) -> Option<Arc<Artwork>> {
        let portfolio = || self.portfolio.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, artwork)) = portfolio().get(name).filter(|(read, _)| *read >= version) {
            return artwork.clone();
        }
        let names = FileKind::Image.names(&format!("{FOLDER}/{name}"));
        let artwork = self.content.load(&names, |file, bytes| Artwork::load(&self.content, file, bytes)).map(Arc::new);
        portfolio().insert(name, (version, artwork.clone()));
        artwork
    }
}

pub struct Rasteriser {
    reader: ArtworkReader,
    painter: Option<(Sender<RasterRequest>, Receiver<RasterisedSprite>)>,
    unfinished: Vec<RasterRequest>,
}

impl Rasteriser {
    pub fn new(content: Content) -> Self {
        let reader = ArtworkReader { content, portfolio: Arc::default() };
        Self { reader, painter: None, unfinished: Vec::with_capacity(256) }
    }

    pub fn hire_painter(&mut self) {
        let ((orders_in, orders), (painted_in, painted), reader) =
            (channel::<RasterRequest>(), channel(), self.reader.clone());
        let paint = move |order: RasterRequest| {
            (order, reader.artwork(order).map(|artwork| artwork.paint(order.size, order.fit)))
        };
        let work = move || orders.into_iter().try_for_each(|order| painted_in.send(paint(order)));
        self.painter = thread::Builder::new().name("painter".into()).spawn(work).ok().map(|_| (orders_in, painted));
    }

    pub fn artwork(&self, order: RasterRequest) -> Option<Arc<Artwork>> {
        self.reader.artwork(order)
    }

    /// Queues `request`, and says whether there is a thread to take it. One size of a picture is painted at a time,
    /// since the next is often out of date before its turn comes.
    pub fn order(&mut self, order: RasterRequest) -> bool {
        let Some((orders, _)) = &self.painter else { return false };
        if !self.unfinished.iter().any(|other| (other.name, other.fit) == (order.name, order.fit)) {
            self.unfinished.extend(orders.send(order).is_ok().then_some(order));
        }
        true
    }

    pub fn has_painter(&self) -> bool {
        self.painter.is_some()
    }

    pub fn is_busy(&self) -> bool {
        !self.unfinished.is_empty()
    }

    pub fn finished(&mut self) -> Option<RasterisedSprite> {
        let painted = self.painter.as_ref()?.1.try_recv().ok()?;
        self.unfinished.retain(|order| *order != painted.0);
        Some(painted)
    }
}
