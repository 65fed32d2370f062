"""Reading the .svmgui format: a Scene as plain JSON. docs/scenes.md describes it for users.

A key that is missing takes its default, so adding one needs no migration. Any change to what a
file can hold still raises VERSION, so that an older release refuses what it would misread.
"""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from svmgui.data.components import Components
from svmgui.data.dataset import MAX_FEATURES, MAX_POINTS, Dataset
from svmgui.data.encoding import Encoding, Origin
from svmgui.data.files import why_unreadable
from svmgui.data.generators import ALL_SHAPES, MAX_SIZE, MIN_SIZE, Recipe
from svmgui.data.scaling import Scaling
from svmgui.data.splits import MAX_FOLDS
from svmgui.language import tr
from svmgui.models.inputs import LARGEST, MAX_CLASSES
from svmgui.models.kernels import KERNEL_NAMES, MAX_DEGREE
from svmgui.models.multiclass import SCHEMES, Sides
from svmgui.scene.extent import Extent
from svmgui.scene.fields import (
    Damage,
    Fields,
    Reader,
    T,
    flag,
    list_of,
    number,
    one_of,
    optional,
    text,
    whole,
)
from svmgui.scene.guess import MAX_GUESSES, Guess
from svmgui.scene.point_lists import coordinate, read_points
from svmgui.scene.scene import (
    HOLDOUT_KINDS,
    LEAST_RESAMPLES,
    LIFTS,
    MAX_PINS,
    MOST_RESAMPLES,
    Holdout,
    Problem,
    Scene,
    View,
)
from svmgui.scene.settings import (
    ALL_TERMS,
    DRIVES,
    MAX_TERM_DEGREE,
    MODELS,
    PLAIN_TERMS,
    Settings,
    Term,
)

SUFFIX = ".svmgui"
FORMAT = "svmgui scene"  # not translated
VERSION = 4
MAX_BYTES = 400_000_000

_positive = number(1 / LARGEST, LARGEST)


class SceneError(ValueError):
    """A scene file that cannot be opened. The message is a sentence for the user."""


def is_scene(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def read_scene(path: Path) -> Scene:
    return read_json(path, scene_from)


def read_json(path: Path, understand: Callable[[object], T]) -> T:
    try:
        with path.open("rb") as file:
            too_large = path.stat().st_size > MAX_BYTES
            content = b"" if too_large else file.read(MAX_BYTES + 1)
        if too_large or len(content) > MAX_BYTES:
            raise Damage(
                tr("it is larger than {limit} MB, which is the limit", limit=MAX_BYTES // 10**6)
            )
        return understand(json.loads(content))
    except OSError as error:
        cause = why_unreadable(error)
    except Damage as error:
        cause = str(error)
    except json.JSONDecodeError as error:
        cause = tr(
            "it is damaged or of another kind, as line {line} is not valid JSON", line=error.lineno
        )
    except (ValueError, RecursionError):
        cause = tr("it is damaged or of another kind")
    raise SceneError(tr("Cannot open {name}: {cause}.", name=path.name, cause=cause))


def scene_from(document: object) -> Scene:
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise Damage(tr("it is not an svmgui scene"))
    top = Fields(document)
    version = top.take("version", whole(1, 10**9), 1)
    if version > VERSION:
        raise Damage(
            tr(
                "a newer svmgui saved it (format {version}, and this one reads up to {newest}), "
                "so update the app",
                version=version,
                newest=VERSION,
            )
        )
    with top:
        problem = _problem(top, None)
        data = problem.data
        problem = replace(
            problem,
            recipe=top.take("recipe", optional(_recipe), None),
            file_name=top.take("file_name", text, ""),
            guesses=top.take("own_lines", list_of(_guess, at_most=MAX_GUESSES), ()),
            pins=top.take("pins", list_of(partial(_pin, data), at_most=MAX_PINS), ()),
            encoding=top.take("encoding", optional(partial(_encoding, problem)), None),
            test=top.take("test", optional(partial(_holdout, data)), None),
        )
        view = _view(top.section("view"))
    if problem.recipe and not problem.planar:
        raise Damage(tr("it has a recipe, but not two features"))
    if len(set(problem.all_rows.numbers.tolist())) < len(problem.all_rows):
        raise Damage(tr("a training point and a test point have the same number"))
    if version < 3:  # pins could not yet be hidden, and there were no test points
        view = replace(view, layers=view.layers | {"pins", "test"})
    return Scene(problem, view)


def _problem(fields: Fields, main: Dataset | None) -> Problem:
    data = _data(fields, main)
    sizes = list_of(whole(0, MAX_POINTS), exactly=len(data.classes))
    problem = Problem(
        data,
        _scaling(fields.section("scaling"), len(data.features)),
        _settings(fields.section("settings")),
        balance=fields.take("balance", optional(sizes), None),
    )
    settings = problem.settings
    if not problem.planar and settings.terms != PLAIN_TERMS:
        raise Damage(tr("settings.terms needs exactly two features"))
    if settings.regression and len(data.features) < 2:
        raise Damage(tr("regression needs a feature beside its target"))
    only, features = settings.only, data.features[: -1 if settings.regression else None]
    counts = (0, 1 if settings.regression else 2)
    if only is not None and not (
        len(data.features) > 2 and len(only) in counts and len({*only} & {*features}) == len(only)
    ):
        raise Damage(
            tr("settings.only must be empty or name what is on show, of over two features")
        )
    components = fields.take("components", optional(partial(_components, problem)), None)
    return replace(problem, components=components).with_data(data)


def _components(problem: Problem, value: object, where: str) -> Components:
    if problem.components is None:
        raise Damage(tr("{where} is only for more than two features", where=where))
    gain, width = problem.components.gain, len(problem.data.features)
    unit_row = list_of(number(-1.001, 1.001), exactly=len(gain))
    with Fields(value, where) as fields:
        mean = fields.take("mean", list_of(number(-1e31, 1e31), exactly=width), None)
        rows = fields.take("axes", list_of(unit_row, exactly=2), None)
        shares = fields.take("shares", list_of(number(0, 1), exactly=2), None)
    if not (mean and rows and shares):
        raise Damage(tr("{where} needs a mean, axes and shares", where=where))
    return Components.saved(gain, np.array(mean), np.array(rows), np.array(shares))


def _pin(main: Dataset, value: object, where: str) -> Problem:
    with Fields(value, where) as fields:
        return _problem(fields, main).bare


def _holdout(like: Dataset, value: object, where: str) -> Holdout:
    with Fields(value, where) as fields:
        data = fields.take("points", partial(read_points, like), None)
        if not data:
            raise Damage(tr("{where} has no points", where=where))
        return Holdout(
            fields.take("kind", one_of(HOLDOUT_KINDS), "file"),
            data,
            fields.take("seed", whole(0, 2**63), Holdout.seed),
            fields.take("share", number(0.01, 0.99), Holdout.share),
            fields.take("name", text, Holdout.name),
        )


def _encoding(problem: Problem, value: object, where: str) -> Encoding:
    def origin(value: object, where: str) -> Origin:
        column, level = list_of(optional(text), exactly=2)(value, where)
        return Origin(text(column, where), level)

    plain = Encoding.plain(problem.data, regression=problem.settings.regression)
    # With two features, either of them may since have become or ceased to be the target.
    least, most = (1, 2) if problem.planar else (len(plain.origins),) * 2
    with Fields(value, where) as fields:
        return Encoding(
            fields.take("columns", list_of(text, at_most=2 * MAX_FEATURES), plain.columns),
            fields.take("target", text, plain.target),
            fields.take("origins", list_of(origin, at_least=least, at_most=most), plain.origins),
            fields.take("cut", optional(coordinate), None),
        )


def _guess(value: object, where: str) -> Guess:
    guess = Guess(*list_of(number(-1e200, 1e200), exactly=len(Guess._fields))(value, where))
    if not any(guess[1:]):
        raise Damage(tr("{where} is constant", where=where))
    return guess


def _data(top: Fields, main: Dataset | None) -> Dataset:
    classes = top.take("classes", list_of(text, at_least=2, at_most=MAX_CLASSES), Dataset.classes)
    if len(set(classes)) < len(classes):
        raise Damage(tr("two of its classes have the same name"))
    names = list_of(text, at_least=1, at_most=MAX_FEATURES + 1)
    like = replace(Dataset.of([], []), classes=classes)
    like = replace(like, features=top.take("features", names, Dataset.features))

    def points(value: object, where: str) -> Dataset:
        same = main is not None and (main.classes, main.features) == (classes, like.features)
        return (
            main
            if main is not None and same and value == "same"
            else read_points(like, value, where)
        )

    return top.take("points", points, read_points(like, [], "points"))


def _scaling(fields: Fields, width: int) -> Scaling:
    shift, scale = (0.0,) * width, (1.0,) * width
    with fields:
        scaling = Scaling(
            fields.take("standardised", flag, Scaling.standardised),
            fields.take("shift", list_of(coordinate, exactly=width), shift),
            fields.take("scale", list_of(number(1e-200, 1e40), exactly=width), scale),
            fields.take("constant", list_of(flag, exactly=width), (False,) * width),
        )
    if not scaling.standardised and (scaling.shift, scaling.scale) != (shift, scale):
        raise Damage(
            tr("it has a scaling.shift or scaling.scale, but scaling.standardised is false")
        )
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
            only=fields.take("only", optional(list_of(text, at_most=2)), None),
        )


def _terms(value: object, where: str) -> tuple[Term, ...]:
    powers = list_of(whole(0, MAX_TERM_DEGREE), exactly=2)
    given = set(list_of(powers, at_least=1, at_most=len(ALL_TERMS))(value, where))
    if not given.issubset(ALL_TERMS):
        raise Damage(
            tr(
                "each of {where} must have a degree from 1 to {limit}",
                where=where,
                limit=MAX_TERM_DEGREE,
            )
        )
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
            fields.take("probe", optional(_two(coordinate)), None),
            fields.take("concealed", flag, View.concealed),
            fields.take("axes", optional(_two(text)), None),
            fields.take("threshold", number(-1e300, 1e300), View.threshold),
            fields.take("folds", whole(2, MAX_FOLDS), View.folds),
            fields.take("tune_kernel", flag, View.tune_kernel),
            fields.take("along", one_of(("cost", "gamma")), View.along),
            fields.take("lift", one_of(LIFTS), View.lift),
            fields.take("rise", number(0, 1), View.rise),
            fields.take("camera", _two(number(-360, 360)), View.camera),
            fields.take("pair", optional(_two(whole(1, 2**62))), None),
            fields.take("dim_unused", flag, View.dim_unused),
            fields.take("step", whole(0, 10**9), View.step),
            fields.take("resamples", whole(LEAST_RESAMPLES, MOST_RESAMPLES), View.resamples),
            fields.take("contest", flag, View.contest),
        )


def _two(read: Reader[T]) -> Reader[tuple[T, T]]:
    def read_both(value: object, where: str) -> tuple[T, T]:
        first, second = list_of(read, exactly=2)(value, where)
        return first, second

    return read_both


def _part(value: object, where: str) -> Sides:
    negative, positive = list_of(optional(whole(0, MAX_CLASSES - 1)), exactly=2)(value, where)
    if positive is None:
        raise Damage(tr("{where}[1] must be a class", where=where))
    return negative, positive


def _extent(value: object, where: str) -> Extent | None:
    """A view that cannot be shown is no reason to refuse the points, so it falls back to them."""
    extent = Extent(*list_of(number(-1e300, 1e300), exactly=4)(value, where))
    return extent if extent.resolvable else None
