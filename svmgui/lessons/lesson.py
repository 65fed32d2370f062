"""A lesson, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from svmgui.language import Phrase, language
from svmgui.scene.scene import Scene

MAX_STEPS = 60
MAX_COMPARISONS = 6
MAX_OPTIONS = 5
RELATIONS = {"<": "<", "<=": "≤", "=": "=", ">=": "≥", ">": ">"}
CONTROLS = {
    "tools": Phrase("Tools"),
    "data": Phrase("Data"),
    "model": Phrase("Model"),
    "margin": Phrase("Margin and C"),
    "kernel": Phrase("Kernel"),
    "readout": Phrase("The fit in numbers"),
    "panel": Phrase("The open panel"),
}

Text = Mapping[str, str]  # by language


def spoken(text: Text) -> str:
    """In the user's language, or else in the one that it was written in."""
    return next(filter(str.strip, (text.get(language(), ""), *text.values())), "")


class Comparison(NamedTuple):
    readout: str
    relation: str
    value: float
    of_start: bool = False  # then `value` is a multiple of the read-out's starting value


class Option(NamedTuple):
    text: Text
    reason: Text  # why it is wrong
    right: bool = False


@dataclass(frozen=True)
class Step:
    """It has a `goal`, or `options` to predict from, or is only to be read."""

    scene: Scene
    text: Text = field(default_factory=dict)
    task: Text = field(default_factory=dict)
    hint: Text = field(default_factory=dict)
    moral: Text = field(default_factory=dict)  # shown once it is solved
    goal: tuple[Comparison, ...] = ()
    options: tuple[Option, ...] = ()
    answer: Scene | None = None  # what "Show me" sets up
    controls: frozenset[str] = frozenset(CONTROLS)
    watch: tuple[str, ...] = ()  # read-outs to list beside the goal's
    highlight: tuple[int, ...] = ()  # the numbers of points
    hidden: bool = False  # the fit, until the prediction is made

    @property
    def texts(self) -> list[Text]:
        of_options = [text for option in self.options for text in option[:2]]
        return [self.text, self.task, self.hint, self.moral, *of_options]


@dataclass(frozen=True)
class Lesson:
    id: str
    title: Text
    steps: tuple[Step, ...]
