"""What `hint` and `explain` return. The names are those of the command line's JSON."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from typing import Any

from . import _native
from ._native import Board
from ._results import Candidate, Cell, Verdict, frozen


@dataclass(frozen=True)
class Link:
    """One "if ... then" of a chain."""

    text: str
    depth: int
    """How many inner chains it is inside."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class Step:
    """One move towards the solution, with its reason."""

    technique: str
    """The name for programs, such as `x-wing`."""
    title: str
    """The name for people, such as `X-Wing`."""
    text: str
    place: tuple[Candidate, ...]
    remove: tuple[Candidate, ...]
    focus: str
    """Where to look, without giving the step away."""
    links: tuple[Link, ...]
    before: Board
    after: Board
    _overlay: str = field(compare=False)

    def __repr__(self) -> str:
        return f"<Step {self.technique}: {self.text}>"

    def __str__(self) -> str:
        links = (f"{'  ' * (link.depth + 1)}{link}" for link in self.links)
        return "\n".join([f"{self.title}: {self.text}", *links])

    def to_svg(self) -> str:
        """The step, drawn over the board that it starts from."""
        return _native.draw_step(self.before, self._overlay, self.text)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _repr_html_(self) -> str:
        return f'<p style="white-space: pre-wrap">{escape(str(self))}</p>{self.to_svg()}'


@dataclass(frozen=True, repr=False)
class _Steps:
    puzzle: Board
    verdict: Verdict
    mistakes: tuple[Cell, ...]
    """Wrong entries, and cells whose true digit is struck. With any of them there are no steps."""
    warnings: tuple[str, ...]
    """What is wrong with the puzzle or the entries, in sentences."""
    steps: tuple[Step, ...]

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __getitem__(self, index: int) -> Step:
        return self.steps[index]

    def __repr__(self) -> str:
        steps = f"{self[0].title}: {self[0].text}" if len(self) == 1 else f"{len(self)} steps"
        return f"<{type(self).__name__}: {' '.join([*self.warnings[:1], steps])}>"

    def __str__(self) -> str:
        steps = [f"{number}. {step}" if len(self) > 1 else str(step) for number, step in enumerate(self, 1)]
        return "\n".join([*self.warnings, *steps]) or "There is no step to take."

    def _repr_html_(self) -> str:
        warnings = "".join(f"<p><b>{escape(warning)}</b></p>" for warning in self.warnings)
        if len(self) <= 1:
            return warnings + (self[0]._repr_html_() if self else _native.draw_faults(self.puzzle))
        return f"{warnings}<ol>{''.join(map(_list_item, self))}</ol>"


def _list_item(step: Step) -> str:
    """With a picture only where candidates are removed, which keeps a notebook small."""
    return f"<li>{step._repr_html_() if step.remove else escape(str(step))}</li>"


@dataclass(frozen=True, repr=False)
class Hint(_Steps):
    """The next step, or every step that is available. It is false if there is none."""

    @property
    def step(self) -> Step | None:
        """The easiest step."""
        return self.steps[0] if self.steps else None


@dataclass(frozen=True, repr=False)
class Explanation(_Steps):
    """The steps from a board to its solution, or as far as all of its solutions agree."""

    @property
    def board(self) -> Board:
        """The board after the last step."""
        return self.steps[-1].after if self.steps else self.puzzle

    @property
    def counts(self) -> dict[str, int]:
        """How often each technique is used, easiest first."""
        used = Counter(step.technique for step in self)
        return {name: used[name] for name in _native.techniques() if name in used}


def path_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields of a hint or an explanation, from the native half's."""
    for step in fields["steps"]:
        step["links"] = [Link(*link) for link in step["links"]]
    return frozen(fields | {"steps": [Step(**frozen(step)) for step in fields["steps"]]})
