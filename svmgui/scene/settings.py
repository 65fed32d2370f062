"""The choice of model, and its settings."""

import math
from dataclasses import dataclass

MODELS = ("svm", "logistic", "lda", "svr")
DRIVES = ("cost", "budget", "lambda")
MAX_TERM_DEGREE = 4

Term = tuple[int, int]  # the powers of X₁ and X₂ in one feature
PLAIN_TERMS: tuple[Term, ...] = ((1, 0), (0, 1))
ALL_TERMS = tuple(
    (degree - second, second)
    for degree in range(1, MAX_TERM_DEGREE + 1)
    for second in range(degree + 1)
)


@dataclass(frozen=True)
class Settings:
    """Each model and kernel keeps its own, so that switching back finds them as they were."""

    kernel: str = "linear"
    cost: float = 1.0
    hard: bool = False
    radial_gamma: float | None = None  # None is 1/p
    degree: int = 3
    poly_gamma: float = 1.0
    coef0: float = 1.0
    overlay_logistic: bool = False
    model: str = "svm"
    drive: str = "cost"  # which of the three the user sets; λ is kept as its cost
    budget: float = 5.0
    multiclass: str = "ovo"
    epsilon: float = 0.1
    terms: tuple[Term, ...] = PLAIN_TERMS
    overlay_svm: bool = False
    overlay_lda: bool = False
    overlay_least_squares: bool = False
    # Of many features, the names of the only ones to fit; () is the leading principal components.
    only: tuple[str, ...] | None = None

    @property
    def regression(self) -> bool:
        """Then the last column is the target, and classes play no part."""
        return self.model == "svr"

    @property
    def linear(self) -> bool:
        """Whether the model is linear in its features, and so takes `terms`."""
        return self.kernel == "linear" or self.model == "lda"

    @property
    def usable_terms(self) -> tuple[Term, ...]:
        """Regression has only X₁."""
        usable = tuple(term for term in self.terms if not (self.regression and term[1]))
        return usable or PLAIN_TERMS[:1]

    @property
    def enlarged(self) -> tuple[Term, ...]:
        """The features in use, unless they are just the columns."""
        plain = PLAIN_TERMS[:1] if self.regression else PLAIN_TERMS
        return self.usable_terms if self.linear and self.usable_terms != plain else ()

    @property
    def takes_cost(self) -> bool:
        """Whether any model in use has a cost and a kernel, as all but LDA do."""
        return self.model != "lda" or bool(self.rivals)

    @property
    def effective_cost(self) -> float:
        return math.inf if self.hard and self.model == "svm" else self.cost

    @property
    def effective_budget(self) -> float | None:
        in_use = self.model == "svm" and not self.hard and self.drive == "budget"
        return self.budget if in_use else None

    @property
    def possible_rivals(self) -> tuple[str, ...]:
        models = ("least_squares",) if self.regression else ("svm", "logistic", "lda")
        return tuple(model for model in models if model != self.model)

    @property
    def rivals(self) -> tuple[str, ...]:
        """The models that are overlaid."""
        return tuple(model for model in self.possible_rivals if getattr(self, f"overlay_{model}"))
