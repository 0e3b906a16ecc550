//! Users have stored these seeds, plans and puzzles. If a test fails, mend the code: `golden.txt`
//! and `golden.toml` may gain lines, and must otherwise never change.

use crate::support::{Folder, replay};

#[test]
fn stored_inputs_give_what_they_always_have() {
    let folder = Folder::new().with("plan.toml", include_str!("golden.toml"));
    replay(include_str!("golden.txt"), &folder);
}
