"""The same questions for many puzzles, on all cores and without the GIL.

>>> from sudoku_toolkit import batch
>>> solved = batch.solve(["1..43..2.1..43..", "11..............", "hello"])
>>> solved.status.tolist()
['unique', 'invalid', 'unreadable']

Puzzles are an integer array of shape (N, n, n) or (N, n²) with 0 for a blank, or a sequence or
column of anything that one puzzle may be. An answer has an array for each result, with a row for
each puzzle. A wrong shape or value in an array raises `ValueError`, which names the row. Any other
bad puzzle gets a `status`, and costs no other.

Each function takes the keywords of its namesake, and `threads` and `progress`. Ctrl-C stops it.
"""

from ._grading import Graded, grade
from ._making import (
    Canonical,
    Generated,
    NotFoundError,
    Shuffled,
    canon,
    generate,
    shuffle,
)
from ._reasoning import Explained, Rated, explain, rate
from ._setting import (
    Minimized,
    Redundant,
    Repaired,
    Selected,
    TrueCandidates,
    candidates,
    minimize,
    redundant,
    repair,
    select,
)
from ._solving import Checked, Counted, Solved, check, count, solve
from ._table import Puzzles
from ._text import lines, write

__all__ = [
    "Canonical",
    "Checked",
    "Counted",
    "Explained",
    "Generated",
    "Graded",
    "Minimized",
    "NotFoundError",
    "Puzzles",
    "Rated",
    "Redundant",
    "Repaired",
    "Selected",
    "Shuffled",
    "Solved",
    "TrueCandidates",
    "candidates",
    "canon",
    "check",
    "count",
    "explain",
    "generate",
    "grade",
    "lines",
    "minimize",
    "rate",
    "redundant",
    "repair",
    "select",
    "shuffle",
    "solve",
    "write",
]
