"""The failures that ordinary use runs into. Each has a type, so that the window can word it."""

from svmgui.language import tr


class CannotFit(ValueError):
    """Valid input that the chosen model has no answer for."""

    sides: tuple[int | None, int] | None = None  # with several classes, the part that failed


class NoPoints(CannotFit):
    """There is nothing to fit."""


class OneClass(CannotFit):
    """Every point has the same label."""


class NotSeparable(CannotFit):
    """No hard margin exists with this kernel."""


class Contradiction(NotSeparable):
    """Two points in the same place have different labels, so no kernel separates them."""

    def __init__(self, first: int, second: int) -> None:
        super().__init__(first, second)
        self.rows = (first, second)

    def __str__(self) -> str:
        return tr(
            "No hard margin exists: rows {first} and {second} are in the same place but in "
            "different classes.",
            first=self.rows[0],
            second=self.rows[1],
        )


class BudgetTooSmall(CannotFit):
    """Every fit has at least `least` slack. If not `certain`, only every fit within float64."""

    def __init__(self, least: float, certain: bool, flat: bool = False) -> None:
        super().__init__(least, certain, flat)
        self.least, self.certain = least, certain
        self.flat = flat  # nothing beats β = 0, so the budget's whole range is `least`

    def __str__(self) -> str:
        if self.certain:
            return tr(
                "The budget is too small: no fit exists with less total slack than {least:g}.",
                least=self.least,
            )
        return tr(
            "The budget is too small: no fit can be computed with less total slack than {least:g}.",
            least=self.least,
        )


class SingularCovariance(CannotFit):
    """Within the classes, the points do not spread in every direction."""


class TooLarge(CannotFit):
    """The numbers overflow, or the model would not fit in memory."""
