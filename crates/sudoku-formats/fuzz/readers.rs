//! Feeds arbitrary bytes to the readers, and holds them to the laws that the property tests check.

#![no_main]

#[path = "../tests/it/laws.rs"]
mod laws;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| laws::check_any_input(bytes));
