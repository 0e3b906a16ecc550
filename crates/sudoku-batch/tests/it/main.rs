//! The pipeline and the jobs, through the public interface.

mod clean_path;
mod ordered;
mod streams;
mod support;
