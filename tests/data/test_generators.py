import math

import numpy as np
import pytest

from svmgui.data.generators import MIN_SIZE, SHAPES, Recipe, generate
from svmgui.models import NotSeparable, fit


@pytest.mark.parametrize("shape", SHAPES)
def test_a_recipe_always_gives_the_same_points_and_a_new_seed_others(shape):
    recipe = Recipe(shape, 201)
    data = generate(recipe)
    assert len(data) == 201
    assert data == generate(recipe)
    assert data != generate(Recipe(shape, 201, seed=2))
    assert data != generate(Recipe(shape, 201, noise=0.2))
    assert 1 < np.quantile(abs(data.points), 0.98) < 2.5
    assert set(generate(Recipe(shape, MIN_SIZE)).labels) == {0, 1}


@pytest.mark.parametrize("noise", [0, 0.5, 1])
@pytest.mark.parametrize("size", [MIN_SIZE, 40, 2000])
def test_the_separable_shapes_live_up_to_their_names(size, noise):
    def margin(shape, rows=slice(None)):
        data = generate(Recipe(shape, size, noise))
        return fit(data.points[rows], data.labels[rows], C=math.inf).margin

    assert margin("separable") >= 0.35
    assert margin("barely_separable") == pytest.approx(0.03)
    assert margin("one_outlier") < margin("one_outlier", slice(-1)) / 3


@pytest.mark.parametrize("shape", ["overlapping", "unbalanced", "rings", "moons", "xor", "spirals"])
def test_no_line_separates_the_others(shape):
    data = generate(Recipe(shape, 100))
    with pytest.raises(NotSeparable):
        fit(data.points, data.labels, C=math.inf)


def test_unbalanced_is_nine_to_one():
    assert np.bincount(generate(Recipe("unbalanced", 100)).labels).tolist() == [90, 10]
