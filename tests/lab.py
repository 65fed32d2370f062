"""The simulated data of ISL's R lab for chapter 9, regenerated from its recipe."""

import numpy as np
from scipy.special import ndtri


def r_normals(seed, count):
    """R's `set.seed(seed); rnorm(count)`: a Mersenne Twister, and inversion of two draws each."""
    words = []
    for _ in range(675):
        seed = (69069 * seed + 1) % 2**32
        words.append(seed)
    twister = np.random.MT19937()
    twister.state = {"bit_generator": "MT19937", "state": {"key": words[51:], "pos": 624}}
    high, low = twister.random_raw(2 * count).reshape(count, 2).T / 2**32
    return ndtri((np.floor(high * 2**27) + low) / 2**27)


def linear_csv(shift=1.0):
    """`shift` 1 is the lab's first data set, and 1.5 its barely separable one."""
    points, labels = r_normals(1, 40).reshape(2, 20).T, np.repeat([-1, 1], 10)
    points[labels == 1] += shift
    rows = (f"{x!r},{y!r},{label}" for (x, y), label in zip(points.tolist(), labels, strict=True))
    return "\n".join(["x1,x2,y", *rows]) + "\n"


EXERCISE_CSV = "x1,x2,y\n3,4,Red\n2,2,Red\n4,4,Red\n1,4,Red\n2,1,Blue\n4,3,Blue\n4,1,Blue\n"
