"""The title of each of several panes, and the few numbers that go under it."""

import math
from collections.abc import Sequence

from svmgui.analysis.fits import Fit
from svmgui.analysis.outcome import Outcome
from svmgui.analysis.pipeline import chosen_kernel
from svmgui.language import Phrase, listed, tr
from svmgui.models.kernels import LINEAR
from svmgui.models.tasks import Task
from svmgui.notation import margin_symbol
from svmgui.scene.panes import Pane
from svmgui.scene.problem import Problem
from svmgui.typography import capitalised, number
from svmgui.wording.names import describe, describe_in_full, versus

_ERRORS = Phrase("training error {value}"), Phrase("test error {value}")
_RMSES = Phrase("training RMSE {value}"), Phrase("test RMSE {value}")
_OUTLIERS = Phrase("outliers {value}"), Phrase("test outliers {value}")


def error_phrases(task: Task) -> tuple[Phrase, Phrase]:
    """Return the words for that task's error in training, and in testing."""
    if task.has_target:
        return _RMSES
    return _ERRORS if task.has_classes else _OUTLIERS


def pane_titles(panes: Sequence[Pane]) -> list[str]:
    """Name each pane by what tells it from the others."""
    if len({pane.part for pane in panes}) > 1:
        classes = panes[0].problem.data.classes
        return [versus(pane.part, classes) if pane.part else tr("All classes") for pane in panes]
    facts = [_facts(pane.problem) for pane in panes]
    # A fact differs if two panes have it and disagree: LDA is not told apart by having no C.
    differing = {
        key for own in facts for key in own if any(own[key] != f.get(key, own[key]) for f in facts)
    }
    titles = [listed(text for key, text in own.items() if key in differing) for own in facts]
    if len(set(titles)) < len({pane.problem.settings for pane in panes}) or not all(titles):
        return [capitalised(describe(pane.problem)) for pane in panes]
    return titles


def shared_model(panes: Sequence[Pane]) -> str:
    """Name what the panes' models have in common, for a caption."""
    if len({pane.problem.settings for pane in panes}) == 1:
        return capitalised(describe_in_full(panes[0].problem))
    first, *others = (_facts(pane.problem) for pane in panes)
    settings = panes[0].problem.settings
    in_prose = {
        "model": capitalised(settings.kind.title()),
        "kernel": settings.kernel_class.title(),
    }
    shared = [key for key in first if all(own.get(key) == first[key] for own in others)]
    return listed(in_prose.get(key, first[key]) for key in shared)


def pane_numbers(fit: Fit, tested: Outcome | None) -> list[str]:
    """Return the count of support vectors, the margin or else the error, and any test error."""
    task, lines = fit.kind.task, []
    in_training, in_test = error_phrases(task)
    if fit.kind.has_support_vectors:
        count = len(fit.support)
        lines.append(
            tr("1 support vector") if count == 1 else tr("{count:,} support vectors", count=count)
        )
    if fit.single and fit.kernel == LINEAR and fit.margin is not None and fit.margin < math.inf:
        lines.append(f"{margin_symbol()} = {number(fit.margin)}")
    else:
        lines.append(in_training(value=task.error_text(fit.error)))
    if tested:
        lines.append(in_test(value=task.error_text(tested.error)))
    return lines


def _facts(problem: Problem) -> dict[str, str]:
    """Word each setting that a pane is often set apart by."""
    settings, kind = problem.settings, problem.settings.kind
    facts = {"model": kind.short_title()}
    if kind.has_kernel:
        kernel = chosen_kernel(problem)
        facts["kernel"] = capitalised(settings.kernel_class.title())
        for each in kernel.parameters:
            value = number(kernel.values[each.name])
            symbol = capitalised(each.symbol()) if each.whole else each.symbol()  # a word, or γ
            facts[f"{kernel.name} {each.name}"] = f"{symbol} = {value}"
    if settings.effective_budget is not None:
        facts["slack"] = tr("Budget = {budget}", budget=number(settings.budget))
    elif settings.effective_nu is not None:
        facts["slack"] = f"ν = {number(settings.nu)}"
    elif math.isinf(settings.effective_cost):
        facts["slack"] = capitalised(tr("hard margin"))
    elif kind.has_cost:
        facts["slack"] = f"C = {number(settings.cost)}"
    if kind.has_tube:
        facts["tube"] = f"ε = {number(settings.epsilon)}"
    if kind.has_neighbours:
        facts["neighbours"] = f"k = {settings.neighbours}"
    return facts
