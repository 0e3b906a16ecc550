//! Turns vectors of cells into runs of one lane's cells, and back.
//!
//! Reading a lane out of 81 vectors word by word would cost more than solving an easy puzzle. So
//! all lanes are transposed at once, in tiles of eight cells by eight lanes:
//!
//! ```text
//!           lanes a-h  i-p
//!   cell 0   a0 .. h0 | i0 .. p0           a0 .. a7 | i0 .. i7
//!    ...      :     : |  :     :    <=>     :     : |  :     :
//!   cell 7   a7 .. h7 | i7 .. p7           h0 .. h7 | p0 .. p7
//! ```

use super::traits::{PuzzleLanes, TILE};

/// A perfect shuffle rotates the six bits of each word's place (vector, lane) by one, so three of
/// them exchange the vector and the lane.
#[inline(always)]
pub(crate) fn transposed<V: PuzzleLanes>(tile: [V; TILE]) -> [V; TILE] {
    shuffle(shuffle(shuffle(tile)))
}

#[inline(always)]
fn shuffle<V: PuzzleLanes>([a, b, c, d, e, f, g, h]: [V; TILE]) -> [V; TILE] {
    let ([a, e], [b, f], [c, g], [d, h]) =
        (a.interleave(e), b.interleave(f), c.interleave(g), d.interleave(h));
    [a, e, b, f, c, g, d, h]
}

/// One lane's words in a transposed tile.
#[inline(always)]
pub(crate) fn run<V: PuzzleLanes>(tile: &[V; TILE], lane: usize) -> &[i16; TILE] {
    &tile[lane % TILE].lanes().as_chunks().0[lane % V::LANES / TILE]
}

#[inline(always)]
pub(crate) fn run_mut<V: PuzzleLanes>(tile: &mut [V; TILE], lane: usize) -> &mut [i16; TILE] {
    &mut tile[lane % TILE].lanes_mut().as_chunks_mut().0[lane % V::LANES / TILE]
}
