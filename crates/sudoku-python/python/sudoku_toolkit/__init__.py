"""Solve, rate, generate, grade and draw Sudoku of every size and kind.

>>> import sudoku_toolkit as st
>>> str(st.solve("1..43..2.1..43..").solution)
'1234341221434321'

A function takes a puzzle as text in any format, as rows of numbers, as an array or as a `Puzzle`.
A puzzle without exactly one solution is no error: its answer has a `status` that says so. A bad
value raises `ValueError`. Rows and columns count from 0, and digits from 1.

`batch` asks the same of many puzzles at once, and `options` describes every keyword. `latin`,
`grids`, `magic` and `permutations` count and build.
"""

from . import batch, grids, latin, magic, options, permutations
from ._book import Published, book
from ._drawing import Drawn, draw
from ._evolving import Evolved, Find, evolve
from ._grading import Graded, grade
from ._making import Canonical, Generated, Shuffled, canon, generate, shuffle
from ._native import EXAMPLE_PLAN, Grid, Puzzle
from ._native import VERSION as _VERSION
from ._reasoning import Explained, Hinted, Listed, Rated, explain, hint, rate, steps
from ._setting import (
    Change,
    Minimized,
    Redundant,
    Repaired,
    TrueCandidates,
    candidates,
    minimize,
    redundant,
    repair,
)
from ._solving import Checked, Counted, Solutions, Solved, check, count, solve, solve_all
from ._steps import Candidate, Cell, House, Link, Mistake, Part, Step
from ._text import read, write
from ._types import Level, PuzzleLike, Status

__version__ = _VERSION

__all__ = [
    "EXAMPLE_PLAN",
    "Candidate",
    "Canonical",
    "Cell",
    "Change",
    "Checked",
    "Counted",
    "Drawn",
    "Evolved",
    "Explained",
    "Find",
    "Generated",
    "Graded",
    "Grid",
    "Hinted",
    "House",
    "Level",
    "Link",
    "Listed",
    "Minimized",
    "Mistake",
    "Part",
    "Published",
    "Puzzle",
    "PuzzleLike",
    "Rated",
    "Redundant",
    "Repaired",
    "Shuffled",
    "Solutions",
    "Solved",
    "Status",
    "Step",
    "TrueCandidates",
    "batch",
    "book",
    "candidates",
    "canon",
    "check",
    "count",
    "draw",
    "evolve",
    "explain",
    "generate",
    "grade",
    "grids",
    "hint",
    "latin",
    "magic",
    "minimize",
    "options",
    "permutations",
    "rate",
    "read",
    "redundant",
    "repair",
    "shuffle",
    "solve",
    "solve_all",
    "steps",
    "write",
]
