"""What later releases must keep. A line of `api.txt` may gain names, and never lose one."""

import inspect
import typing
from pathlib import Path

import sudoku_toolkit as st

TESTS = Path(__file__).parent


def names_in(item: object) -> list[str]:
    """The attributes of a class, or the parameters and keywords of a function."""
    if isinstance(item, type):
        builtin = [base for base in item.__mro__ if base.__module__ == "builtins"]
        inherited = {name for base in builtin for name in dir(base)}
        names = {*dir(item), *getattr(item, "__annotations__", ())} - inherited
        return sorted(name for name in names if not name.startswith("_"))
    if not inspect.isfunction(item):
        return []
    parameters = []
    for name, parameter in inspect.signature(item).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            parameters += sorted(typing.get_args(parameter.annotation)[0].__annotations__)
        else:
            parameters.append(name)
    return parameters


def listing() -> str:
    return "".join(
        f"{' '.join([f'{module.__name__}.{name}', *names_in(getattr(module, name))])}\n"
        for module in [st, st.batch, st.grids, st.latin, st.magic, st.permutations]
        for name in module.__all__
    )


def test_the_record_of_names_is_true() -> None:
    assert listing() == (TESTS / "api.txt").read_text("utf-8")


def test_seeds_give_the_golden_puzzles() -> None:
    golden = (TESTS.parents[1] / "sudoku-cli/tests/it/golden.txt").read_text("utf-8").splitlines()
    made = [
        st.generate(seed="2026-01-31", rules="killer", size=6).puzzle,
        st.generate(seed="2026-01-31", scale="players", level="hard").puzzle,
        st.minimize(st.generate(seed="2026-01-31", full=True).puzzle, seed=7).puzzle,
        *st.batch.generate(3, seed="2026-01-31", clues=(28, 30), even_clues=True).lines,
    ]
    for puzzle in made:
        assert str(puzzle) in golden
