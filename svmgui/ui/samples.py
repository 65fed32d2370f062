"""The generated samples, as the user meets them."""

from dataclasses import replace

from svmgui.data.generators import Recipe
from svmgui.scene.holdout import drawn_like
from svmgui.ui.store import Store

# Each shape's title, and a size at which it is recognisable.
SAMPLES = {
    "separable": ("Separable", 40),
    "barely_separable": ("Barely separable", 40),
    "overlapping": ("Overlapping", 40),
    "one_outlier": ("One outlier", 40),
    "unbalanced": ("Unbalanced", 100),
    "rings": ("Rings", 120),
    "moons": ("Moons", 120),
    "xor": ("XOR", 120),
    "quadratic": ("Quadratic boundary", 200),
    "spirals": ("Spirals", 200),
    "three_classes": ("Three classes", 60),
    "three_in_a_row": ("Three in a row", 60),
    "ten_classes": ("Ten classes", 200),
    "line": ("Regression: line", 40),
    "line_with_outliers": ("Regression: outliers", 40),
    "wave": ("Regression: wave", 60),
    "step": ("Regression: step", 60),
}


def choose_sample(store: Store, shape: str) -> None:
    """Starts from the first seed, so that a whole class gets the same points.

    Keeps the noise, and the size too if the user has set it.
    """
    recipe = store.problem.recipe or Recipe(shape, SAMPLES[shape][1])
    untouched = recipe.size == SAMPLES[recipe.shape][1]
    use_recipe(store, Recipe(shape, SAMPLES[shape][1] if untouched else recipe.size, recipe.noise))


def new_sample(store: Store) -> None:
    if recipe := store.problem.recipe:
        use_recipe(store, replace(recipe, seed=recipe.seed + 1))


def use_recipe(store: Store, recipe: Recipe, gesture: object | None = None) -> None:
    before = store.problem
    # Test points are drawn again in the same way, unless they came from a file.
    store.edit(
        drawn_like(before.with_sample(recipe), before.test if before.recipe else None), gesture
    )
    if before.recipe and not before.is_unedited_sample:
        store.announced.emit(
            "This sample replaces the points that you edited; Undo brings them back."
        )
