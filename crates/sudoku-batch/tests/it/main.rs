//! The pipeline, through the public interface.

mod ordered;
mod support;
