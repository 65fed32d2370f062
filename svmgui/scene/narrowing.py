"""From many features to just the two on show."""

from dataclasses import replace

from svmgui.data.dataset import Dataset
from svmgui.data.scaling import Scaling
from svmgui.scene.plane import Plane
from svmgui.scene.scene import Problem


def narrowed(problem: Problem, plane: Plane) -> Problem:
    """Principal components are fitted as they are, so that the picture keeps its shape."""

    def flat(data: Dataset) -> Dataset:
        return replace(data, points=plane.project(data.points), features=plane.names)

    chosen = [column for column in plane.columns if column is not None]
    encoding, test, data = problem.encoding, problem.test, flat(problem.data)
    if encoding and len(chosen) == 2:
        origins = encoding.origins
        encoding = replace(encoding, origins=tuple(origins[i] for i in chosen if i < len(origins)))
    return replace(
        problem,
        data=data,
        scaling=Scaling.learn(
            data.points, standardise=problem.scaling.standardised and len(chosen) == 2
        ),
        components=None,
        encoding=encoding if len(chosen) == 2 else None,
        test=test and replace(test, data=flat(test.data)),
    )
