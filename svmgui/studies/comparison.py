"""A line of the user's own beside the best there is."""

import math

from svmgui.language import Phrase, tr
from svmgui.models import SVM
from svmgui.models.losses import hinge_loss
from svmgui.scene.fits import Fit, TwoClassFit
from svmgui.scene.guess import Guess
from svmgui.scene.wording import number
from svmgui.studies.ledger import Ledger
from svmgui.studies.separation import Separation
from svmgui.studies.verdict import Verdict

_SOFTER = Phrase(
    "The solid line is the soft fit. Its margin is wider only because it lets points in."
)


def compare(guess: Guess, verdict: Verdict, separation: Separation, fit: Fit | None) -> list[str]:
    """Each sentence compares like with like, so a curve is only judged by its errors."""
    sentences = []
    if guess.straight and separation.widest is None:
        sentences.append(tr("No line separates these classes, so there is no widest margin."))
    elif guess.straight and verdict.margin is None:
        best = number(separation.margin)
        sentences.append(
            tr("Yours does not separate them. The maximal margin is {best}.", best=best)
        )
    elif guess.straight and verdict.margin is not None:
        # Rounded down, so that only the best line gets 100%.
        share = math.floor(100 * verdict.margin / separation.margin + 1e-4)
        sentences.append(
            tr(
                "Your margin is {share}% of the best, the maximal margin {best}.",
                share=share,
                best=number(separation.margin),
            )
        )
    if not isinstance(fit, TwoClassFit):
        return sentences
    model = fit.model
    if guess.straight and isinstance(model, SVM) and model.beta is not None:
        if separation.widest and model.slacks.any():
            sentences.append(_SOFTER())
        if 0 < model.cost < math.inf:
            yours, best_ledger = Ledger.of_guess(verdict, model.cost), Ledger.of(fit)
            mine, least = (
                number(ledger.total(hinge_loss) + (ledger.penalty or 0), 4)
                for ledger in (yours, best_ledger)
            )
            sentences.append(
                tr(
                    "At this C, your hinge loss + penalty is {mine}; the least is {least}.",
                    mine=mine,
                    least=least,
                )
            )
        return sentences
    return [
        *sentences,
        tr(
            "You misclassify {yours}, and the fit {fitted}.",
            yours=verdict.wrong,
            fitted=fit.wrong.sum(),
        ),
    ]
