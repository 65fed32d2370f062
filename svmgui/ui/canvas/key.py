"""What the legend lists."""

from svmgui.scene.field import TIED
from svmgui.scene.fits import Kind, ManyClassFit
from svmgui.scene.wording import MODEL_NAMES, describe, subscript
from svmgui.ui.canvas.layers import contours, guesses, separation, shading, slack, support
from svmgui.ui.plot.markers import Marker, class_markers
from svmgui.ui.plot.strokes import Stroke
from svmgui.ui.store import Store
from svmgui.ui.widgets.text import shortened

Entry = tuple[Stroke | Marker | None, str]


def key_groups(store: Store) -> list[list[Entry]]:
    """The fit's lines, its marks, the classes, and whatever is set beside the fit."""
    hidden: list[Entry] = [(None, "The fit is hidden until you reveal it.")]
    lines, marks = (hidden, []) if store.concealed else (_lines(store), _marks(store))
    return [lines + _geometry(store), marks, _classes(store), _beside(store)]


def _lines(store: Store) -> list[Entry]:
    settings, layers, fit = store.problem.settings, store.view.layers, store.fitting.fit
    if settings.regression:
        entries: list[Entry] = [(contours.BOUNDARY, "f(x)")]
        entries += [(contours.MARGIN, "tube, f ± ε")] * ("margins" in layers)
        residuals = [(slack.FREE, "residual, free"), (slack.EXCESS, "excess, paid for")]
        return entries + list[Entry](residuals) * ("residuals" in layers)
    if isinstance(fit, ManyClassFit):
        tie = (
            "votes tie, and summed scores decide"
            if fit.model.by_vote
            else "the largest f is shared"
        )
        field = store.fitting.field
        shade = field.main.shade if field and "field" in layers else None
        may_tie = shade is not None and (fit.model.by_vote or bool(shade.max() >= TIED))
        return [(contours.BORDER, "border"), *[(Marker("square", 14, shading.TIE), tie)] * may_tie]
    named = f"{MODEL_NAMES[settings.model]}, f = 0".replace("support vector classifier", "SVM")
    entries = [(contours.BOUNDARY, named if settings.rivals else "boundary, f = 0")]
    if settings.model == "svm":
        entries += [(contours.MARGIN, "margins, f = ±1")] * ("margins" in layers)
        entries += [(slack.SLACK, "slack")] * ("slack" in layers)
    return entries


def _geometry(store: Store) -> list[Entry]:
    study, layers = store.fitting.separation, store.view.layers
    if study is None or study.widest is None:
        return []
    entries: list[Entry] = [(separation.FAN, "other separating lines")] * ("fan" in layers)
    entries += [(separation.GAP, "shortest way")] * ("hulls" in layers and not store.concealed)
    return entries + list[Entry]([(separation.WIDEST, "widest margin")]) * separation.shows_widest(
        store
    )


def _marks(store: Store) -> list[Entry]:
    settings, fit = store.problem.settings, store.fitting.fit
    if "support" not in store.view.layers:
        return []
    names = {Kind.MISCLASSIFIED: "misclassified"}
    heading: list[Entry] = []
    if isinstance(fit, ManyClassFit) and fit.machines:
        names = {Kind.ON_MARGIN: "support vector of some fit", **names}
    elif settings.model in ("svm", "svr"):
        heading = [(None, "Support vectors:")]
        names = {Kind.ON_MARGIN: "on the margin", Kind.INSIDE: "inside it", **names}
        if settings.regression:
            names = {Kind.ON_MARGIN: "on the tube's edge", Kind.INSIDE: "outside it"}
        if fit and (fit.kinds == Kind.TOUCHING).any():
            names[Kind.TOUCHING] = "on it, but α = 0"
    outlines = support.outlines(9)
    return [*heading, *((outlines[kind]._replace(size=12), name) for kind, name in names.items())]


def _classes(store: Store) -> list[Entry]:
    """With two, the toolbar is their key."""
    data = store.data
    if store.problem.class_count < 3:
        return []
    markers = class_markers(10, rimmed=False)
    return [
        (markers[label], shortened(data.classes[label])) for label in data.class_sizes.nonzero()[0]
    ]


def _beside(store: Store) -> list[Entry]:
    problem = store.problem
    rivals = () if store.concealed else problem.settings.rivals
    return [
        *((contours.RIVALS[model], MODEL_NAMES[model]) for model in rivals),
        *((guesses.STROKES[i], f"your f{subscript(i + 1)}") for i in range(len(problem.guesses))),
        *(
            (stroke, f"pinned: {describe(pin)}")
            for stroke, pin in zip(contours.PINS, problem.pins, strict=False)
        ),
    ]
