//! Holds every engine to a plainer one.

mod back_ends;
mod constraints;
mod general;
mod learning;
mod limits;
mod samples;
mod shortcuts;
mod singles;
mod sliced;
mod threads;
mod variant;
