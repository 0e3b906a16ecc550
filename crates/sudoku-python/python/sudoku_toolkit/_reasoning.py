"""The questions that solve as a person does. Each first proves that there is one solution."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Unpack

from . import _native
from ._answer import Answer, svg_of
from ._drawing import Drawn, picture_of
from ._native import Puzzle
from ._replay import Question, Replay
from ._steps import Members, Mistake, Step, mistake_of, step_of
from ._types import Level, PuzzleLike, Scale, Status
from .options import ExplainOptions, HintOptions, PictureOptions, RateOptions, StepsOptions


@dataclass(frozen=True, slots=True)
class Rated(Answer):
    """The answer of `rate`."""

    status: Status
    """`unique` if the puzzle was rated, and otherwise why it was not."""
    scale: Scale
    level: Level | None
    rating: float | None
    """On the Explainer's scale: that of the hardest step, or ER."""
    ep: float | None
    """That of the hardest step up to the first digit."""
    ed: float | None
    """That of the first step."""
    score: int | None
    """On the players' scale: the sum over all steps."""
    hardest: str | None
    techniques: tuple[str, ...]
    """All that the solution uses."""
    message: str | None

    def _heading(self) -> str:
        parts = [self.level, self.rating or self.score, self.hardest]
        return ", ".join(str(part) for part in parts if part) or self.status


def rate(puzzle: PuzzleLike, **options: Unpack[RateOptions]) -> Rated:
    """Rate a puzzle, by default on the scale of Sudoku Explainer 1.2.1.

    >>> rate("1..43..2.1..43..").level
    'easy'
    """
    read, text, scale, techniques, message = _native.rate(puzzle, options)
    members = json.loads(text)
    level, rating, ep, ed, score = map(members.get, ["level", "er", "ep", "ed", "score"])
    grade = level, rating, ep, ed, score, _hardest(members), tuple(techniques)
    return Rated(read, members["status"], scale, *grade, message)


@dataclass(frozen=True, slots=True)
class _Stepped(Answer):
    status: Status
    steps: tuple[Step, ...]
    message: str | None
    _replay: Replay = field(repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class _Path(_Stepped):
    def position(self, steps: int) -> Puzzle:
        """The position after this many steps, with any pencil marks that they have removed."""
        if not 0 <= steps <= len(self.steps):
            raise IndexError(f"there are {len(self.steps)} steps, so none leaves position {steps}")
        return self._replay.answer().position(steps)

    def draw(self, step: int = 0, **options: Unpack[PictureOptions]) -> Drawn:
        """Draw a step, counted from 0, with its words as the caption."""
        return picture_of(self._replay, {**options, "step": step})

    def _repr_svg_(self) -> str:
        return (
            self.draw().svg
            if self.steps or self.status == "mistake"
            else svg_of(self.puzzle, self.status)
        )


@dataclass(frozen=True, slots=True)
class Hinted(_Path):
    """The answer of `hint`. The status `unique` comes with steps, and `mistake` with mistakes."""

    mistakes: tuple[Mistake, ...]

    @property
    def step(self) -> Step | None:
        """The next step."""
        return self.steps[0] if self.steps else None


def hint(position: PuzzleLike, **options: Unpack[HintOptions]) -> Hinted:
    """Find the easiest next step from a player's position.

    >>> hint("1..43..2.1..43..").step.technique
    'full-house'
    >>> hint("13.43..2.1..43..", original="1..43..2.1..43..").mistakes[0].cell
    Cell(row=0, column=1)
    """
    common, members = _ask(_native.hint, position, options)
    return Hinted(*common, members["mistakes"])


@dataclass(frozen=True, slots=True)
class Explained(_Path):
    """The answer of `explain`. If its steps fill the grid, it has a grade as `Rated` does."""

    level: Level | None
    rating: float | None
    score: int | None
    hardest: str | None

    def __str__(self) -> str:
        lines = [f"{number}. {step}" for number, step in enumerate(self.steps, 1)]
        return "\n".join(lines) or self.message or self.status


def explain(puzzle: PuzzleLike, **options: Unpack[ExplainOptions]) -> Explained:
    """Solve a puzzle step by step, always by the easiest technique.

    >>> len(explain("1..43..2.1..43..").steps)
    9
    """
    common, members = _ask(_native.explain, puzzle, options)
    level, rating, score = map(members.get, ["level", "er", "score"])
    return Explained(*common, level, rating, score, _hardest(members))


@dataclass(frozen=True, slots=True)
class Listed(_Stepped):
    """The answer of `steps`. The status `stuck` means that no step applies."""

    complete: bool
    """Whether the list was neither cut nor stopped."""
    mistakes: tuple[Mistake, ...]


def steps(position: PuzzleLike, **options: Unpack[StepsOptions]) -> Listed:
    """List every step that applies to a position, from the easiest.

    >>> steps("1..43..2.1..43..", limit=2).complete
    False
    """
    common, members = _ask(_native.steps, position, options)
    return Listed(*common, members.get("complete", False), members["mistakes"])


def _ask(
    question: Question, given: PuzzleLike, options: Mapping[str, object]
) -> tuple[tuple[Puzzle, Status, tuple[Step, ...], str | None, Replay], Members]:
    puzzle, options = _native.settle(given, options)
    answer = question(puzzle, options)
    text, mistakes, message = answer.parts()
    members = {**json.loads(text), "mistakes": tuple(map(mistake_of, json.loads(mistakes)))}
    found = tuple(step_of(it) for it in members.get("steps", [members.get("step")]) if it)
    replay = Replay(question, puzzle, options, answer)
    return (puzzle, members["status"], found, message, replay), members


def _hardest(members: Members) -> str | None:
    name: str = members.get("hardest", "none")
    return None if name == "none" else name
