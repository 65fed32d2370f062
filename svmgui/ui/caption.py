"""The sentences over an exported picture, so that it can be handed in by itself."""

from svmgui.scene.outcome import Outcome
from svmgui.scene.wording import capitalised, describe_in_full, error_text, number
from svmgui.ui.store import Store
from svmgui.ui.widgets.text import shortened


def about_data(store: Store) -> str:
    problem, test = store.problem, store.problem.test
    words = f"{len(problem.data):,} points"
    words += f" to train and {len(test.data):,} to test" if test else ""
    if problem.encoding:
        target, width = problem.table_encoding.target, len(problem.table_encoding.origins)
        cut = problem.table_encoding.cut
        target = shortened(target, 30) + ("" if cut is None else f" above {number(cut, 6)}")
        words = f"{target} from {width:,} feature{'s' * (width > 1)}, {words}"
    return f"{shortened(problem.file_name, 40)}: {words}." if problem.file_name else f"{words}."


def about_fit(store: Store, *, with_errors: bool) -> str:
    analysis = store.fitting.analysis
    if analysis is None or analysis.fit is None or store.concealed:
        return about_data(store)
    problem, regression = analysis.problem, analysis.problem.settings.regression
    outcomes = {
        "training": Outcome.in_training(analysis.fit, problem.data),
        "test": analysis.tested,
    }
    measure = "RMSE" if regression else "error"
    errors = ", ".join(
        f"{which} {measure} {error_text(outcome.error, regression=regression)}"
        for which, outcome in outcomes.items()
        if outcome
    )
    model = capitalised(describe_in_full(problem)) + f": {errors}" * (
        with_errors and not store.view.level
    )
    return f"{about_data(store)} {model}."


def about_canvas(store: Store) -> str:
    if store.exhibit and store.exhibit.stand_in:
        return f"{about_data(store)} {store.exhibit.sentence}"
    return about_fit(store, with_errors=True)
