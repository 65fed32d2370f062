"""A scikit-learn script that repeats a fit, with its data inside."""

from collections.abc import Iterator
from textwrap import indent

from svmgui.exports.blueprint import TOLERANCE, Blueprint, Duel
from svmgui.models.kernels import LINEAR, Enlarged, Polynomial, Radial
from svmgui.models.training import UNWEIGHTED

_IMPORTS = {
    "LinearDiscriminantAnalysis(": "discriminant_analysis",
    "Nystroem(": "kernel_approximation",
    "LogisticRegression(": "linear_model",
    "SVC(": "svm",
    "SVR(": "svm",
}
_VOTE = """\
# One-versus-one: each pair votes, and summed scores break a tie.
votes, sums = np.zeros((2, len(X), len(CLASSES)))
for negative, positive, cost, weights in {duels}:
    rows = train & np.isin(y, (negative, positive))
    model = {estimator}
    f = model.fit(X[rows], y[rows] == positive).decision_function(X)
    votes[np.arange(len(X)), np.where(f > 0, positive, negative)] += 1
    sums[:, positive] += f
    sums[:, negative] -= f
scores = votes + sums / (3 * (np.abs(sums) + 1))
predicted = scores.argmax(axis=1)"""
_EACH_AGAINST_THE_REST = """\
# One-versus-all: the largest f wins.
scores = np.zeros((len(X), len(CLASSES)))
for _, positive, cost, weights in {duels}:
    model = {estimator}
    scores[:, positive] = model.fit(X[train], y[train] == positive).decision_function(X)
predicted = scores.argmax(axis=1)"""


def python_script(plan: Blueprint) -> Iterator[str]:
    regression = plan.model == "svr"
    steps = "\n".join([*_preparation(plan), "", *_fitting(plan), "", *_report(plan)])
    imports = [
        f"from sklearn.{m} import {call[:-1]}" for call, m in _IMPORTS.items() if call in steps
    ]
    answer = "its target" if regression else "its place in CLASSES"
    yield "\n".join(
        [
            f'"""The fit from svmgui: {plan.title}."""\n',
            "import numpy as np",
            *imports,
            f"\nFEATURES = {plan.features!a}",
            *[f"CLASSES = {plan.classes!a}"] * (not regression),
            "\n\ndef main(table):",
            "    X, y, train = table[:, :-2], table[:, -2], table[:, -1] == 0",
            indent(steps, "    "),
            "    return scores, predicted\n\n",
            f"# For each point: its FEATURES, {answer}, and 1 if it is a test point.",
            'TABLE = """\\\n',
        ]
    )
    yield from plan.table()
    yield '"""\n\n'
    yield 'scores, predicted = main(np.loadtxt(TABLE.splitlines(), delimiter=",", ndmin=2))\n'


def _preparation(plan: Blueprint) -> Iterator[str]:
    if frozen := plan.frozen_scaling:
        yield "# The scaling, as it was learned from the training points."
        yield f"X = (X - {frozen[0].tolist()}) * {frozen[1].tolist()}"
    elif plan.problem.scaling.standardised:
        yield "# Standardise by the training points alone."
        yield "X = (X - X[train].mean(axis=0)) / X[train].std(axis=0, ddof=1)"
    if plan.components is not None:
        yield "# Only the leading principal components are fitted."
        yield f"X = X @ np.transpose({plan.components.tolist()})"
    if isinstance(plan.kernel, Enlarged):
        yield "# Enlarged features: each pair is the powers of the columns."
        yield f"X = np.column_stack([(X**powers).prod(axis=1) for powers in {plan.kernel.powers}])"
    elif plan.model == "logistic" and plan.kernel != LINEAR:
        yield "# Features whose dot products are the kernel's values."
        yield f"X = Nystroem({_kernel(plan)}, n_components=train.sum()).fit(X[train]).transform(X)"


def _fitting(plan: Blueprint) -> Iterator[str]:
    settings, duels = plan.problem.settings, plan.duels
    if plan.cost_note:
        yield f"# {plan.cost_note}"
    if plan.model == "svr":
        estimator = (
            f"SVR({_kernel(plan)}, C={settings.cost}, epsilon={settings.epsilon}, tol={TOLERANCE})"
        )
    elif plan.model == "lda":
        estimator = (
            f"LinearDiscriminantAnalysis({f'priors={plan.priors}' * bool(plan.problem.balance)})"
        )
    elif len(duels) == 1:
        estimator = _classifier(plan, str(duels[0].cost), _weights(duels[0]))
    else:
        listed = "".join(
            f"    ({d.negative}, {d.positive}, {d.cost}, {_weights(d)}),\n" for d in duels
        )
        template = _VOTE if settings.multiclass == "ovo" else _EACH_AGAINST_THE_REST
        yield template.format(duels=f"[\n{listed}]", estimator=_classifier(plan, "cost", "weights"))
        return
    yield f"model = {estimator}"
    yield "model.fit(X[train], y[train])"
    if plan.model == "svr":
        yield "scores = predicted = model.predict(X)"
    else:
        yield "scores, predicted = model.decision_function(X), model.predict(X)"
    if plan.fit.machines:
        yield 'print("Support vectors:", len(model.support_))'


def _classifier(plan: Blueprint, cost: str, weights: str) -> str:
    weighted = f", class_weight={weights}" * (weights != "None")
    if plan.model == "logistic":
        return f'LogisticRegression(C={cost}{weighted}, solver="newton-cholesky", tol=1e-10)'
    return f"SVC({_kernel(plan)}, C={cost}{weighted}, tol={TOLERANCE})"


def _weights(duel: Duel) -> str:
    return str(None if duel.weights == UNWEIGHTED else dict(enumerate(duel.weights)))


def _kernel(plan: Blueprint) -> str:
    match plan.kernel:
        case Radial(gamma):
            return f'kernel="rbf", gamma={gamma}'
        case Polynomial(degree, gamma, coef0) if plan.kernel != LINEAR:
            return f'kernel="poly", degree={degree}, gamma={gamma}, coef0={coef0}'
    return 'kernel="linear"'


def _report(plan: Blueprint) -> Iterator[str]:
    for name, rows in [("Training", "train"), *[("Test", "~train")] * bool(plan.problem.test)]:
        if plan.model == "svr":
            yield f'print("{name} RMSE:", np.sqrt(((predicted - y)[{rows}] ** 2).mean()))'
        else:
            yield f"wrong = (predicted != y)[{rows}]"
            yield f'print("{name} errors:", wrong.sum(), "of", len(wrong))'
