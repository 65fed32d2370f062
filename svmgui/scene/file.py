"""The .svmgui format: a Scene as plain JSON. docs/scenes.md describes it for users.

A key that is missing takes its default, so adding one needs no migration. Any change to what a
file can hold still raises VERSION, so that an older release refuses what it would misread.
"""

import json
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import numpy as np

from svmgui.data.dataset import MAX_MAGNITUDE, MAX_POINTS, Dataset
from svmgui.data.generators import ALL_SHAPES, MAX_SIZE, MIN_SIZE, Recipe
from svmgui.data.scaling import Scaling
from svmgui.models.inputs import LARGEST, MAX_CLASSES
from svmgui.models.kernels import KERNEL_NAMES, MAX_DEGREE
from svmgui.models.multiclass import SCHEMES, Sides
from svmgui.scene.extent import Extent
from svmgui.scene.fields import (
    Damage,
    Fields,
    Reader,
    flag,
    list_of,
    number,
    one_of,
    optional,
    text,
    whole,
)
from svmgui.scene.guess import MAX_GUESSES, Guess
from svmgui.scene.scene import MAX_PINS, Problem, Scene, View
from svmgui.scene.settings import ALL_TERMS, DRIVES, MAX_TERM_DEGREE, MODELS, Settings, Term

SUFFIX = ".svmgui"
FORMAT = "svmgui scene"
VERSION = 2
MAX_BYTES = 20_000_000

_coordinate = number(-MAX_MAGNITUDE, MAX_MAGNITUDE)
_positive = number(1 / LARGEST, LARGEST)


class SceneError(ValueError):
    """A scene file that cannot be opened. The message is a sentence for the user."""


def is_scene(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def scene_bytes(scene: Scene) -> bytes:
    problem, view = scene.problem, scene.view
    head = {
        "format": FORMAT,
        "version": VERSION,
        "recipe": problem.recipe and asdict(problem.recipe),
        "file_name": problem.file_name,
        "view": {
            key: sorted(value) if isinstance(value, frozenset) else value
            for key, value in vars(view).items()
        },
        "own_lines": problem.guesses,
    }
    pins = ", ".join(_problem_text(pin, {}, "").replace("\n", "\n  ") for pin in problem.pins)
    return (_problem_text(problem, head, f',\n  "pins": [{pins}]') + "\n").encode(errors="replace")


def _problem_text(problem: Problem, head: dict[str, object], tail: str) -> str:
    data = problem.data
    head = head | {
        "settings": asdict(problem.settings),
        "scaling": asdict(problem.scaling),
        "balance": problem.balance,
        "features": data.features,
        "classes": data.classes,
    }
    lines = [
        f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)},"
        for key, value in head.items()
    ]
    # One point to a line, so that people can read the file and compare two of them.
    rows = zip(data.points.tolist(), data.labels.tolist(), data.numbers.tolist(), strict=True)
    points = ",\n".join(f"    [{x!r}, {y!r}, {label}, {name}]" for (x, y), label, name in rows)
    return "\n".join(["{", *lines, '  "points": [', points, f"  ]{tail}", "}"])


def read_scene(path: Path) -> Scene:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise Damage(f"it is larger than {MAX_BYTES // 10**6} MB, which is the limit")
        return _scene(json.loads(content))
    except OSError as error:
        cause = (error.strerror or "it cannot be read").lower()
    except Damage as error:
        cause = str(error)
    except json.JSONDecodeError as error:
        cause = f"it is damaged or not a scene, as line {error.lineno} is not valid JSON"
    except (ValueError, RecursionError):
        cause = "it is damaged or not a scene"
    raise SceneError(f"Cannot open {path.name}: {cause}.")


def _scene(document: object) -> Scene:
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise Damage("it is not an svmgui scene")
    top = Fields(document)
    version = top.take("version", whole(1, 10**9), VERSION)
    if version > VERSION:
        raise Damage(
            f"a newer svmgui saved it (format {version}, and this one reads up to {VERSION}), "
            "so update the app"
        )
    with top:
        problem = replace(
            _problem(top),
            recipe=top.take("recipe", optional(_recipe), None),
            file_name=top.take("file_name", text, ""),
            guesses=top.take("own_lines", list_of(_guess, at_most=MAX_GUESSES), ()),
            pins=top.take("pins", list_of(_pin, at_most=MAX_PINS), ()),
        )
        return Scene(problem, _view(top.section("view")))


def _problem(fields: Fields) -> Problem:
    data = _data(fields)
    sizes = list_of(whole(0, MAX_POINTS), exactly=len(data.classes))
    problem = Problem(
        data,
        _scaling(fields.section("scaling")),
        _settings(fields.section("settings")),
        balance=fields.take("balance", optional(sizes), None),
    )
    return problem.with_data(data)


def _pin(value: object, where: str) -> Problem:
    with Fields(value, where) as fields:
        return _problem(fields).bare


def _guess(value: object, where: str) -> Guess:
    guess = Guess(*list_of(number(-1e200, 1e200), exactly=len(Guess._fields))(value, where))
    if not any(guess[1:]):
        raise Damage(f"{where} is constant")
    return guess


def _data(top: Fields) -> Dataset:
    classes = top.take("classes", list_of(text, at_least=2, at_most=MAX_CLASSES), Dataset.classes)
    if len(set(classes)) < len(classes):
        raise Damage("two of its classes have the same name")
    rows: tuple[tuple[float, float, int, int], ...]
    point = partial(_point, whole(0, len(classes) - 1))
    rows = top.take("points", list_of(point, at_most=MAX_POINTS), ())
    numbers = np.array([row[3] for row in rows], dtype=np.intp)
    if len(set(numbers.tolist())) < len(rows):
        raise Damage("two of its points have the same number")
    return Dataset(
        np.array([row[:2] for row in rows], dtype=np.float64).reshape(-1, 2),
        np.array([row[2] for row in rows], dtype=np.intp),
        numbers,
        classes,
        top.take("features", list_of(text, exactly=2), Dataset.features),
    )


_point_number = whole(1, 2**62)


def _point(read_label: Reader[int], value: object, where: str) -> tuple[float, float, int, int]:
    if not isinstance(value, list) or len(value) != 4:
        raise Damage(f"{where} must be [x₁, x₂, class, number]")
    x, y, label, name = value
    return (
        _coordinate(x, where),
        _coordinate(y, where),
        read_label(label, where),
        _point_number(name, where),
    )


def _scaling(fields: Fields) -> Scaling:
    with fields:
        scaling = Scaling(
            fields.take("standardised", flag, Scaling.standardised),
            fields.take("shift", list_of(_coordinate, exactly=2), Scaling.shift),
            fields.take("scale", list_of(number(1e-200, 1e40), exactly=2), Scaling.scale),
            fields.take("constant", list_of(flag, exactly=2), Scaling.constant),
        )
    if not scaling.standardised and (scaling.shift, scaling.scale) != (
        Scaling.shift,
        Scaling.scale,
    ):
        raise Damage("it has a scaling.shift or scaling.scale, but scaling.standardised is false")
    return scaling


def _settings(fields: Fields) -> Settings:
    with fields:
        return Settings(
            kernel=fields.take("kernel", one_of(KERNEL_NAMES), Settings.kernel),
            cost=fields.take("cost", _positive, Settings.cost),
            hard=fields.take("hard", flag, Settings.hard),
            radial_gamma=fields.take("radial_gamma", optional(_positive), Settings.radial_gamma),
            degree=fields.take("degree", whole(1, MAX_DEGREE), Settings.degree),
            poly_gamma=fields.take("poly_gamma", _positive, Settings.poly_gamma),
            coef0=fields.take("coef0", number(0, 1e6), Settings.coef0),
            overlay_logistic=fields.take("overlay_logistic", flag, Settings.overlay_logistic),
            model=fields.take("model", one_of(MODELS), Settings.model),
            drive=fields.take("drive", one_of(DRIVES), Settings.drive),
            budget=fields.take("budget", number(0, LARGEST), Settings.budget),
            multiclass=fields.take("multiclass", one_of(SCHEMES), Settings.multiclass),
            epsilon=fields.take("epsilon", number(0, LARGEST), Settings.epsilon),
            terms=fields.take("terms", _terms, Settings.terms),
            overlay_svm=fields.take("overlay_svm", flag, False),
            overlay_lda=fields.take("overlay_lda", flag, False),
            overlay_least_squares=fields.take("overlay_least_squares", flag, False),
        )


def _terms(value: object, where: str) -> tuple[Term, ...]:
    powers = list_of(whole(0, MAX_TERM_DEGREE), exactly=2)
    given = set(list_of(powers, at_least=1, at_most=len(ALL_TERMS))(value, where))
    if not given.issubset(ALL_TERMS):
        raise Damage(f"each of {where} must have a degree from 1 to {MAX_TERM_DEGREE}")
    return tuple(term for term in ALL_TERMS if term in given)


def _recipe(value: object, where: str) -> Recipe:
    with Fields(value, where) as fields:
        return Recipe(
            fields.take("shape", one_of(ALL_SHAPES), "overlapping"),
            fields.take("size", whole(MIN_SIZE, MAX_SIZE), Recipe.size),
            fields.take("noise", number(0, 1), Recipe.noise),
            fields.take("seed", whole(0, 2**63), Recipe.seed),
        )


def _view(fields: Fields) -> View:
    names = list_of(text, at_most=100)
    with fields:
        return View(
            frozenset(fields.take("layers", names, tuple(View.layers))),
            frozenset(fields.take("losses", names, tuple(View.losses))),
            fields.take("extent", optional(_extent), None),
            frozenset(fields.take("regression_losses", names, tuple(View.regression_losses))),
            fields.take("panel", text, View.panel),
            fields.take("part", optional(_part), None),
            fields.take("probe", optional(_probe), None),
            fields.take("concealed", flag, View.concealed),
        )


def _part(value: object, where: str) -> Sides:
    negative, positive = list_of(optional(whole(0, MAX_CLASSES - 1)), exactly=2)(value, where)
    if positive is None:
        raise Damage(f"{where}[1] must be a class")
    return negative, positive


def _probe(value: object, where: str) -> tuple[float, float]:
    x, y = list_of(_coordinate, exactly=2)(value, where)
    return x, y


def _extent(value: object, where: str) -> Extent | None:
    """A view that cannot be shown is no reason to refuse the points, so it falls back to them."""
    extent = Extent(*list_of(number(-1e300, 1e300), exactly=4)(value, where))
    return extent if extent.resolvable else None
