"""The keywords of each function. One that is left out has the same default as in the command."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ._types import ArrayLike, Level, Names, Progress, PuzzleLike, Scale, Seed


class LayoutOptions(TypedDict, total=False):
    """The kind of grid."""

    rules: Names | None
    """Any of `diagonal`, `windoku`, `jigsaw` and `latin`, and rules such as `anti-knight`."""
    box: tuple[int, int] | None
    """The rows and columns of a box. The default is the squarest."""
    regions: str | Sequence[int] | Sequence[Sequence[int]] | ArrayLike | None
    """The regions of a jigsaw: a label for each cell."""
    symbols: str | None
    """The alphabet in value order, or `decimal`."""


class RuleOptions(LayoutOptions, total=False):
    """What a puzzle does not say for itself."""

    constraints: str | Sequence[str] | None
    """Further constraints, such as `cage:7:r1c1,r1c2`. In one string, semicolons divide them."""


class TimeOptions(TypedDict, total=False):
    """When to give up."""

    time_limit: float | None
    """Seconds for each puzzle or count. `math.inf` lifts the default of a question that has one."""


class SearchOptions(RuleOptions, TimeOptions):
    """For a question that takes a search."""


class SolveOptions(SearchOptions, total=False):
    """For `solve`."""

    method: Literal["search", "singles"]
    """`singles` never guesses, and may get stuck."""
    first: bool
    """Stop at the first solution, with no proof that it is the only one."""


class CheckOptions(SearchOptions, total=False):
    """For `check`."""

    minimal: bool
    """Also ask whether the puzzle needs every one of its givens."""


class CountOptions(SearchOptions, total=False):
    """For `count`."""

    limit: int | None
    """Stop at this many solutions. The default is a million, and `None` counts them all."""


class TechniqueOptions(SearchOptions, total=False):
    """How to reason."""

    scale: Scale | None
    """The default is `explainer`, but `players` for `steps` and for a puzzle with constraints."""
    techniques: Names | None
    """Only these: names such as `x-wing`, a level for all up to it, or `uniqueness`."""
    without: Names | None
    """None of these."""


class RateOptions(TechniqueOptions, total=False):
    """For `rate`."""

    level_only: bool
    """Find the level alone, which is quick however hard the puzzle is."""


class ExplainOptions(TechniqueOptions, total=False):
    """For `explain`."""

    next_digit: bool
    """End with the first step that places a digit."""


class PositionOptions(TechniqueOptions, total=False):
    """For a question about a game in progress."""

    original: PuzzleLike | None
    """The puzzle at which the position is an attempt. Mistakes are then pointed out first."""
    partial_notes: bool
    """A blank cell without pencil marks is one that the player has not yet noted."""


class HintOptions(PositionOptions, total=False):
    """For `hint`."""

    depth: Literal["where", "technique", "step"]
    """How much to give away. The default is the whole step."""
    next_digit: bool
    """Go on until a step places a digit."""


class StepsOptions(PositionOptions, total=False):
    """For `steps`."""

    removes: tuple[int, int, int] | None
    """Only the steps that rule out this row, column and digit."""
    limit: int | None
    """No more than this many. The default is a thousand, and `None` lists them all."""


class SeedOptions(TypedDict, total=False):
    """What decides each random choice."""

    seed: Seed | None
    """The default is a random one, which the answer states."""
    index: int
    """Which of the seed's results to make, or in a batch to begin with, from 0."""


class ShuffleOptions(RuleOptions, SeedOptions):
    """For `shuffle`."""


class GenerateOptions(LayoutOptions, SeedOptions, TimeOptions, total=False):
    """For `generate`. Its `rules` may also be kinds of constraint, such as `killer` or `thermo`."""

    size: int | None
    """The number of cells to a side, up to 64."""
    level: Level | None
    rating: float | tuple[float | None, float | None] | None
    """A rating on the Explainer's scale, or the least and the most."""
    scale: Scale | None
    """The scale of `level` and `needs`."""
    needs: Names | None
    """Techniques that the solution must use."""
    practice: bool
    """Start at the position where the technique is needed, on the players' scale."""
    clues: int | tuple[int | None, int | None] | None
    """A number of clues, or the least and the most. Digging stops at the least."""
    even_clues: bool
    """Successive puzzles take each number of `clues` in turn."""
    mask: str | Sequence[int] | Sequence[Sequence[int]] | ArrayLike | None
    """The cells of the clues: those of a puzzle, the `x` of a text, or what is not zero."""
    symmetry: str | None
    """Any of `rot180`, `rot90`, `mirror`, `flip`, `diagonal` and `antidiagonal`, with commas."""
    minimal: bool
    """Leave no needless clue, also above 12x12 and with a target."""
    full: bool
    """Remove no clue at all."""
    fill: Literal["search", "uniform", "pattern"]
    """Where the solution comes from."""
    from_grid: PuzzleLike | None
    """The solution itself."""


class EvolveOptions(LayoutOptions, total=False):
    """For `evolve`, which needs `clues` or `rating`. Its `rules` are those of `generate`."""

    clues: int | tuple[int | None, int | None] | None
    rating: float | tuple[float | None, float | None] | None
    count: int
    """How many puzzles. The default is one."""
    size: int | None
    """For a search from nothing."""
    seed: Seed | None
    threads: int | None
    time_limit: float | None
    """Seconds for the whole search. The default is a minute."""


class CandidatesOptions(SearchOptions, total=False):
    """For `candidates`."""

    counts: bool
    """Also count the solutions that have each candidate."""
    limit: int | None
    """Count no further for any one. The default is a thousand, and `None` counts them all."""


class MinimizeOptions(SearchOptions, total=False):
    """For `minimize`."""

    seed: Seed | None
    """Decides which givens are left. The default is 0."""
    index: int
    """The puzzle's place in a run, or that of the first in a batch."""
    symmetry: str | None
    """Keep this symmetry of the givens."""
    level: Level | None
    """Get no harder than this."""
    keep_level: bool
    scale: Scale | None
    remove_constraints: bool
    """Remove constraints too, after the givens."""


class SelectOptions(SearchOptions, total=False):
    """For `batch.select`."""

    level: Level | Sequence[Level] | None
    rating: float | tuple[float | None, float | None] | None
    clues: int | tuple[int | None, int | None] | None
    needs: Names | None
    """Techniques that the solution must use."""
    scale: Scale | None
    sort: Literal["rating", "clues"] | None
    """From the lowest up. Puzzles that are equal keep their order."""
    reverse: bool


class PictureOptions(TypedDict, total=False):
    """For any drawing."""

    title: str | None
    candidates: bool
    """Show the candidates of each blank cell."""


class DrawOptions(SearchOptions, PictureOptions, total=False):
    """For `draw`."""

    solution: bool
    """Fill in the solution."""
    draft: bool
    """Draw the puzzle however many solutions it has."""


class ReadOptions(RuleOptions, total=False):
    """For `read`."""

    format: str | None
    """The name of a format, where the content would be misjudged."""
    limit: int | None
    """Stop after this many puzzles."""


class WriteOptions(RuleOptions, total=False):
    """For `batch.write`."""

    format: str | None
    """The name of a format. The default is that of the file's extension."""


class RunOptions(TimeOptions, total=False):
    """For a long count, many random draws, or a book."""

    threads: int | None
    """The default is one for each core."""
    progress: Progress
