//! Tests of the public interface.

mod natural;
mod random;
