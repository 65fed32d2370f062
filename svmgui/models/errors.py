"""The failures that ordinary use runs into. Each has a type, so that the window can word it."""


class NoPoints(ValueError):
    """There is nothing to fit."""


class OneClass(ValueError):
    """Every point has the same label."""


class NotSeparable(ValueError):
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


class TooLarge(ValueError):
    """The numbers overflow, or the model would not fit in memory."""
