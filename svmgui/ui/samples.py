"""The generated samples, as the user meets them."""

from dataclasses import replace

from svmgui.data.generators import Recipe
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
    "spirals": ("Spirals", 200),
}


def choose_sample(store: Store, shape: str) -> None:
    """Keeps the noise, and the size too if the user has set it."""
    recipe = store.problem.recipe or Recipe(shape, SAMPLES[shape][1])
    untouched = recipe.size == SAMPLES[recipe.shape][1]
    size = SAMPLES[shape][1] if untouched else recipe.size
    store.edit(store.problem.with_sample(replace(recipe, shape=shape, size=size)))


def new_sample(store: Store) -> None:
    if recipe := store.problem.recipe:
        store.edit(store.problem.with_sample(replace(recipe, seed=recipe.seed + 1)))
