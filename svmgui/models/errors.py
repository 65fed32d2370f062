"""The failures that ordinary use runs into. Each has a type, so that the window can word it."""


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
        return (
            f"No hard margin exists: rows {self.rows[0]} and {self.rows[1]} are in the same place "
            "but in different classes."
        )


class BudgetTooSmall(CannotFit):
    """Every fit has at least `least` slack. If not `certain`, only every fit within float64."""

    def __init__(self, least: float, certain: bool, flat: bool = False) -> None:
        super().__init__(least, certain, flat)
        self.least, self.certain = least, certain
        self.flat = flat  # nothing beats β = 0, so the budget's whole range is `least`

    def __str__(self) -> str:
        how = "exists" if self.certain else "can be computed"
        return f"The budget is too small: no fit {how} with less total slack than {self.least:g}."


class SingularCovariance(CannotFit):
    """Within the classes, the points do not spread in every direction."""


class TooLarge(CannotFit):
    """The numbers overflow, or the model would not fit in memory."""
