"""Writes a scene as the JSON that `schema` declares."""

import json
from collections.abc import Callable, Iterable, Iterator

from svmgui.data.dataset import Dataset
from svmgui.scene.problem import Problem
from svmgui.scene.scene import Scene
from svmgui.scene_file.point_lists import points_text
from svmgui.scene_file.schema import FORMAT, VERSION


def scene_pieces(
    scene: Scene, write_points: Callable[[Dataset], Iterable[bytes]] = points_text
) -> Iterator[bytes]:
    """Yield the file in small pieces, which neither fill the memory nor hold up other threads."""
    problem, test = scene.problem, scene.problem.test
    head = {
        "format": FORMAT,
        "version": VERSION,
        "recipe": problem.recipe,
        "file_name": problem.file_name,
        "encoding": problem.encoding,
        "view": scene.view,
        "own_lines": problem.user_boundaries,
        "ink": problem.ink,
        "other_panes": problem.other_panes,
        "pane": problem.pane,
    }
    yield from _object(head | _about(problem, shown=True), write_points(problem.data))
    if test:
        about = {key: value for key, value in vars(test).items() if key != "data"}
        yield b',\n  "test": '
        yield from _object(about, write_points(test.data))
        yield b"}"
    yield b',\n  "pins": ['
    for index, pin in enumerate(problem.pins):
        if index:
            yield b", "
        points = [b'"same"'] if pin.data == problem.data else write_points(pin.data)
        yield from _object(_about(pin, shown=False), points)
        yield b"}"
    yield b"]\n}\n"


def as_json(value: object) -> object:
    """Return a set or a dataclass as something that `json.dumps` can write."""
    return sorted(value) if isinstance(value, frozenset) else vars(value)


def _about(problem: Problem, *, shown: bool) -> dict[str, object]:
    """The components are saved since, after an edit, they could not be worked out again."""
    components, saved = problem.components, None
    if components and len(components.gain) > 1 and (shown or problem.settings.only == ()):
        rows, shares = components.leading
        saved = {"mean": components.mean.tolist(), "axes": rows.tolist(), "shares": shares.tolist()}
    return {
        "components": saved,
        "settings": problem.settings,
        "scaling": problem.scaling,
        "balance": problem.balance,
        "features": problem.data.features,
        "classes": problem.data.classes,
    }


def _object(head: dict[str, object], points: Iterable[bytes]) -> Iterator[bytes]:
    """Yield the pieces of a JSON object, without its closing brace so that keys can follow."""
    yield b"{"
    for key, value in head.items():
        line = f'\n  "{key}": {json.dumps(value, ensure_ascii=False, default=as_json)},'
        yield line.encode(errors="replace")
    yield b'\n  "points": '
    yield from points
