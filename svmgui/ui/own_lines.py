"""Adding, changing and removing the user's own boundaries, and where their handles are."""

from dataclasses import replace

import numpy as np

from svmgui.arrays import Floats
from svmgui.language import tr
from svmgui.scene.extent import Extent
from svmgui.scene.guess import MAX_GUESSES, Guess
from svmgui.studies.verdict import judge
from svmgui.ui.store import Store


def add_line(store: Store, guess: Guess | None = None) -> None:
    """The first one hides the fit, which would give the answer away."""
    problem, extent = store.problem, store.view.extent
    count = len(problem.guesses)
    if problem.settings.regression:
        store.announced.emit(
            tr("Your line is a boundary between classes, and regression has none.")
        )
        return
    if not problem.planar:
        store.announced.emit(tr("Your line needs exactly two features."))
        return
    if count == MAX_GUESSES or extent is None:
        store.announced.emit(tr("{most} lines is the limit.", most=MAX_GUESSES))
        return
    if guess is None:
        scale, angle = np.array(problem.scaling.scale), 0.15 + 1.1 * count
        span = (extent.size / scale).min()
        way = np.array([np.cos(angle), np.sin(angle)]) * scale
        points = problem.data.points[extent.contains(problem.data.points)]
        middle = points.mean(axis=0) if len(points) else extent.centre
        guess = Guess.through(middle, middle + span * way, scale, 8 / span)
        verdict = judge(guess, problem)
        if verdict and 2 * verdict.wrong > len(problem.data):
            guess = guess.times(-1)
    store.edit(replace(problem, guesses=(*problem.guesses, guess)))
    store.choose_guess(count)
    if not count:
        store.set_option("concealed", problem.class_count == 2)


def change_line(store: Store, index: int, guess: Guess | None, gesture: object = None) -> None:
    """None removes it."""
    guesses = list(store.problem.guesses)
    guesses[index : index + 1] = [] if guess is None else [guess]
    store.edit(replace(store.problem, guesses=tuple(guesses)), gesture)


def handles_of(store: Store, guess: Guess, extent: Extent) -> Floats | None:
    """Two to turn it by, one between them to slide it, and one on f = 1 to set its scale."""
    if not guess.straight:
        return None
    ends = store.handles.get(guess)
    if ends is None or not extent.contains(ends).all():
        chord = extent.chord(guess.constant, guess.beta)
        if chord is None:
            return None
        ends = np.array([[0.8, 0.2], [0.2, 0.8]]) @ chord
    middle, normal = ends.mean(axis=0), guess.beta * np.square(store.problem.scaling.scale)
    return np.vstack((ends, middle, (middle + ends[1]) / 2 + normal / (normal @ guess.beta)))
