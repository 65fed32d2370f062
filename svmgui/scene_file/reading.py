"""Reads a .svmgui file, and refuses one whose keys contradict each other."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from svmgui.data.components import Components
from svmgui.data.dataset import Dataset
from svmgui.data.encoding import Encoding, Origin
from svmgui.data.files import read_at_most, why_unreadable
from svmgui.data.generators import Recipe
from svmgui.data.scaling import Scaling
from svmgui.language import tr
from svmgui.models.inputs import LARGEST
from svmgui.models.kernels import KERNELS, Parameter
from svmgui.scene.limits import FormatError, Items, Number, Whole
from svmgui.scene.problem import MAX_PINS, Holdout, Problem
from svmgui.scene.scene import Scene
from svmgui.scene.settings import ALL_TERMS, MAX_TERM_DEGREE, PLAIN_TERMS, Settings
from svmgui.scene.user_boundary import UserBoundary
from svmgui.scene_file import schema
from svmgui.scene_file.migrations import migrated
from svmgui.scene_file.point_lists import read_points
from svmgui.scene_file.validation import as_object, take_version, unknown_key, validated

SUFFIX = ".svmgui"
MAX_BYTES = 400_000_000


class SceneError(ValueError):
    """A scene file that cannot be opened. The message is a sentence for the user."""


def is_scene(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def read_scene(path: Path) -> Scene:
    return read_json(path, scene_from)


def read_json[T](path: Path, understand: Callable[[object], T]) -> T:
    """Pass the file's JSON to `understand`. Any fault becomes a `SceneError` with its cause."""
    try:
        with path.open("rb") as file:
            too_large = path.stat().st_size > MAX_BYTES
            content = b"" if too_large else read_at_most(file, MAX_BYTES + 1)
        if too_large or len(content) > MAX_BYTES:
            raise FormatError(
                tr("it is larger than {limit} MB, which is the limit", limit=MAX_BYTES // 10**6)
            )
        # Each call of a Python function gives the other threads a turn.
        return understand(json.loads(content, parse_int=lambda digits: int(digits)))
    except OSError as error:
        cause = why_unreadable(error)
    except FormatError as error:
        cause = str(error)
    except json.JSONDecodeError as error:
        cause = tr(
            "it is damaged or of another kind, as line {line} is not valid JSON", line=error.lineno
        )
    except ValueError, RecursionError:
        cause = tr("it is damaged or of another kind")
    raise SceneError(tr("Cannot open {name}: {cause}.", name=path.name, cause=cause))


def scene_from(document: object) -> Scene:
    """Return the scene that some JSON of any version describes, or raise a `FormatError`."""
    if not isinstance(document, dict) or document.pop("format", None) != schema.FORMAT:
        raise FormatError(tr("it is not an svmgui scene"))
    keys = migrated(document, take_version(document, schema.VERSION))
    points, test = keys.pop("points", []), keys.pop("test", None)
    pins = Items(0, MAX_PINS).check(keys.pop("pins", []), "pins")
    saved = validated(schema.SavedScene, keys)
    problem = _problem(saved, points, "")
    problem = replace(
        problem,
        recipe=Recipe(**vars(saved.recipe)) if saved.recipe else None,
        file_name=saved.file_name,
        ink=saved.ink,
        user_boundaries=tuple(UserBoundary(*line) for line in saved.own_lines),
        pins=tuple(_pin(pin, problem.data, f"pins[{index}]") for index, pin in enumerate(pins)),
        encoding=_encoding(saved.encoding, problem) if saved.encoding else None,
        test=None if test is None else _holdout(test, problem.data),
        other_panes=_other_panes(saved),
        pane=Whole(0, len(saved.other_panes)).check(saved.pane, "pane"),
    )
    for index, boundary in enumerate(problem.user_boundaries):
        if not any(boundary[1:]):
            raise FormatError(tr("{where} is constant", where=f"own_lines[{index}]"))
    if problem.recipe and not problem.planar:
        raise FormatError(tr("it has a recipe, but not two features"))
    if len(set(problem.all_rows.numbers.tolist())) < len(problem.all_rows):
        raise FormatError(tr("a training point and a test point have the same number"))
    view = saved.view
    if view.extent and not view.extent.resolvable:  # which is no reason to refuse the points
        view = replace(view, extent=None)
    return Scene(problem, view)


def _problem(
    saved: schema.SavedProblem, points: object, prefix: str, main: Dataset | None = None
) -> Problem:
    """Build a scene's problem, or a pin's. `prefix` goes before each key in a complaint."""
    if len(set(saved.classes)) < len(saved.classes):
        raise FormatError(tr("two of its classes have the same name"))
    data = replace(Dataset.of([], []), classes=saved.classes, features=saved.features)
    same_names = main is not None and (main.classes, main.features) == (data.classes, data.features)
    if main is not None and same_names and points == "same":
        data = main
    else:
        data = read_points(data, points, f"{prefix}points")
    problem = Problem(
        data,
        _scaling(saved.scaling, len(data.features), f"{prefix}scaling"),
        _settings(saved.settings, data.features, f"{prefix}settings"),
        balance=_sized(saved.balance, len(data.classes), f"{prefix}balance"),
    )
    if saved.components:
        components = _components(saved.components, problem, f"{prefix}components")
        problem = replace(problem, components=components)
    return problem.with_data(data)


def _sized(items: tuple[Any, ...] | None, count: int, where: str) -> Any:
    """Return the list, once it is known to be missing or to have that many items."""
    return None if items is None else Items(count, count).check(items, where)


def _settings(saved: Settings, columns: tuple[str, ...], where: str) -> Settings:
    if not set(saved.terms) <= set(ALL_TERMS):
        raise FormatError(
            tr(
                "each of {where} must have a degree from 1 to {limit}",
                where=f"{where}.terms",
                limit=MAX_TERM_DEGREE,
            )
        )
    terms = tuple(term for term in ALL_TERMS if term in saved.terms)
    if len(columns) != 2 and terms != PLAIN_TERMS:
        raise FormatError(tr("settings.terms needs exactly two features"))
    if saved.task.has_target and len(columns) < 2:
        raise FormatError(tr("regression needs a feature beside its target"))
    if saved.only is not None:
        known = set(saved.only) & set(columns[saved.task.feature_columns()])
        counts = (0, saved.task.features_on_show)
        if len(columns) <= 2 or len(known) < len(saved.only) or len(known) not in counts:
            raise FormatError(
                tr("settings.only must be empty or name what is on show, of over two features")
            )
    settings = replace(saved, terms=terms, parameters={})
    for kernel, given in saved.parameters.items():
        parameters = {each.name: each for each in KERNELS[kernel].parameters}
        values = {}
        for name, value in given.items():
            key = f"{where}.parameters.{kernel}.{name}"
            if name not in parameters:
                raise FormatError(unknown_key(key))
            values[name] = _parameter_value(parameters[name], value, key)
        settings = replace(settings, kernel=kernel).with_parameters(**values)
    return replace(settings, kernel=saved.kernel)


def _other_panes(saved: schema.SavedScene) -> tuple[Settings, ...]:
    panes = []
    for index, settings in enumerate(saved.other_panes):
        where = f"other_panes[{index}]"
        if settings.task is not saved.settings.task:
            raise FormatError(tr("{where} has a model for another task", where=where))
        # Every pane fits the features that the chosen one does, whatever it last had.
        checked = _settings(replace(settings, only=None), saved.features, where)
        panes.append(replace(checked, only=settings.only))
    return tuple(panes)


def _parameter_value(parameter: Parameter, value: float, where: str) -> Any:
    low, high = parameter.limits
    if parameter.whole:
        return Whole(low, high).check(int(value) if value.is_integer() else value, where)
    return Number(max(low, 1 / LARGEST) if parameter.logarithmic else low, high).check(value, where)


def _scaling(saved: schema.SavedScaling, width: int, where: str) -> Scaling:
    zeros, ones = (0.0,) * width, (1.0,) * width
    shift = _sized(saved.shift, width, f"{where}.shift") or zeros
    scale = _sized(saved.scale, width, f"{where}.scale") or ones
    constant = _sized(saved.constant, width, f"{where}.constant") or (False,) * width
    if not saved.standardised and (shift, scale) != (zeros, ones):
        raise FormatError(
            tr("it has a scaling.shift or scaling.scale, but scaling.standardised is false")
        )
    return Scaling(saved.standardised, shift, scale, constant)


def _components(saved: schema.SavedComponents, problem: Problem, where: str) -> Components:
    if problem.components is None:
        raise FormatError(tr("{where} is only for more than two features", where=where))
    gain = problem.components.gain
    mean = _sized(saved.mean, len(problem.data.features), f"{where}.mean")
    axes = [_sized(saved.axes[index], len(gain), f"{where}.axes[{index}]") for index in (0, 1)]
    return Components.saved(gain, np.array(mean), np.array(axes), np.array(saved.shares))


def _pin(value: object, main: Dataset, where: str) -> Problem:
    keys = as_object(value, where)
    points = keys.pop("points", [])
    return _problem(validated(schema.SavedProblem, keys, where), points, f"{where}.", main).bare


def _holdout(value: object, like: Dataset) -> Holdout:
    keys = as_object(value, "test")
    data = read_points(like, keys.pop("points", []), "test.points")
    if not data:
        raise FormatError(tr("{where} has no points", where="test"))
    return Holdout(data=data, **vars(validated(schema.SavedHoldout, keys, "test")))


def _encoding(saved: schema.SavedEncoding, problem: Problem) -> Encoding:
    plain = Encoding.plain(problem.data, regression=problem.task.has_target)
    given = {key: value for key, value in vars(saved).items() if value is not None}
    if saved.origins is not None:
        # With two features, either of them may since have become or ceased to be the target.
        count = Items(1, 2) if problem.planar else Items(len(plain.origins), len(plain.origins))
        count.check(saved.origins, "encoding.origins")
        given["origins"] = tuple(Origin(*origin) for origin in saved.origins)
    return replace(plain, **given)
