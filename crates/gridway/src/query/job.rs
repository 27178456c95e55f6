use crate::layer::Layer;
use crate::prepared::{Guided, Index, Labels};
use crate::{Map, Point, Request, Result};

/// A request that has been checked, with what it is asked of.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub request: &'a Request<'a>,
    pub map: &'a Map,
    /// That of the request's mover.
    pub layer: &'a Layer,
}

impl<'a> Job<'a> {
    #[inline]
    pub fn new(map: &'a Map, request: &'a Request) -> Result<Self> {
        Ok(Self { request, map, layer: request.check(map)? })
    }

    /// The map's hub labels and the goal, if they can answer the request.
    #[inline]
    pub fn labelled(self) -> Option<(&'a Labels, Point)> {
        let Index::Labels(labels) = &self.map.index else { return None };
        Some((labels, self.request.plain_goal()?))
    }

    /// The goal with the bound of the map's landmarks, if they would help.
    #[inline]
    pub fn guided(self) -> Option<Guided<'a>> {
        let Index::Landmarks(landmarks) = &self.map.index else { return None };
        landmarks.guide(self.layer, self.request.from, self.request.plain_goal()?)
    }
}
