"""An R script that repeats a fit with e1071, with its data inside."""

from collections.abc import Iterable, Iterator
from textwrap import indent

from svmgui.exports.blueprint import TOLERANCE, Blueprint
from svmgui.models.kernels import LINEAR, Enlarged, Polynomial, Radial

_PER_LINE = 8  # the console refuses very long lines

_SVM = """\
# f at every point, from a fit to some rows. e1071 makes f > 0 whichever class comes first.
fit_two <- function(X, rows, positive, cost, weights) {{
  model <- svm(X[rows, , drop = FALSE], factor(positive[rows]), {kernel}, cost = cost,
               class.weights = c("FALSE" = weights[1], "TRUE" = weights[2]),
               scale = FALSE, tolerance = {tolerance})
  cat("Support vectors:", model$tot.nSV, "\\n")
  f <- attr(predict(model, X, decision.values = TRUE), "decision.values")
  if (colnames(f) == "TRUE/FALSE") f[, 1] else -f[, 1]
}}
"""
_LOGISTIC = """\
# f at every point, from a fit to some rows. glm has no penalty, so this is Newton's method.
fit_two <- function(X, rows, positive, cost, weights) {
  design <- cbind(1, X[rows, , drop = FALSE])
  costs <- cost * weights[positive[rows] + 1]
  penalty <- c(0, rep(1, ncol(X)))
  objective <- function(beta) {
    margins <- ifelse(positive[rows], 1, -1) * design %*% beta
    sum(penalty * beta^2) / 2 - sum(costs * plogis(margins, log.p = TRUE))
  }
  beta <- rep(0, ncol(design))
  for (round in 1:60) {
    p <- plogis(drop(design %*% beta))
    hessian <- crossprod(design, design * costs * p * (1 - p)) + diag(penalty)
    downhill <- crossprod(design, costs * (positive[rows] - p)) - penalty * beta
    step <- solve(hessian, downhill, tol = 0)
    while (objective(beta + step) > objective(beta) * (1 + 1e-12)) step <- step / 2
    beta <- beta + drop(step)
  }
  drop(cbind(1, X) %*% beta)
}
"""
_KERNEL_FEATURES = """\
# Features whose dot products are the kernel's values.
products <- tcrossprod(X, X[train, , drop = FALSE])
K <- {formula}
axes <- eigen(K[train, ], symmetric = TRUE)
kept <- axes$values > 1e-13 * axes$values[1]
X <- K %*% sweep(axes$vectors[, kept, drop = FALSE], 2, sqrt(axes$values[kept]), "/")"""
_VOTE = """\
# One-versus-one: each pair votes, and summed scores break a tie.
votes <- sums <- matrix(0, nrow(X), length(CLASSES))
for (duel in duels) {
  f <- fit_two(X, train & y %in% duel$sides, y == duel$sides[2], duel$cost, duel$weights)
  votes[, duel$sides + 1] <- votes[, duel$sides + 1] + cbind(f <= 0, f > 0)
  sums[, duel$sides + 1] <- sums[, duel$sides + 1] + cbind(-f, f)
}
scores <- votes + sums / (3 * (abs(sums) + 1))
predicted <- max.col(scores, "first") - 1"""
_EACH_AGAINST_THE_REST = """\
# One-versus-all: the largest f wins.
scores <- sapply(duels, function(duel) {
  fit_two(X, train, y == duel$sides[2], duel$cost, duel$weights)
})
predicted <- max.col(scores, "first") - 1"""


def r_script(plan: Blueprint) -> Iterator[str]:
    regression, width = plan.model == "svr", len(plan.columns)
    steps = "\n".join([*_preparation(plan), "", *_fitting(plan), "", *_report(plan)])
    helper = {"svm": _SVM.format(kernel=_kernel(plan), tolerance=TOLERANCE), "logistic": _LOGISTIC}
    library = {"lda": ["library(MASS)\n"], "logistic": []}.get(plan.model, ["library(e1071)\n"])
    answer = "its target" if regression else "its place in CLASSES (from 0)"
    yield "\n".join(
        [
            f"# The fit from svmgui: {plan.title}.\n",
            *library,
            f"FEATURES <- {_vector(map(_string, plan.features))}",
            *[f"CLASSES <- {_vector(map(_string, plan.classes))}"] * (not regression),
            f"\n{helper.get(plan.model, '')}",
            "main <- function(table) {",
            f"  X <- table[, 1:{width}, drop = FALSE]",
            f"  y <- table[, {width + 1}]",
            f"  train <- table[, {width + 2}] == 0",
            indent(steps, "  "),
            "  list(scores = scores, predicted = predicted)\n}\n",
            f"# For each point: its FEATURES, {answer}, and 1 if it is a test point.",
            'TABLE <- "\n',
        ]
    )
    yield from plan.table()
    numbers = 'scan(text = TABLE, sep = ",", quiet = TRUE)'
    yield f'"\n\nresult <- main(matrix({numbers}, ncol = {width + 2}, byrow = TRUE))\n'


def _preparation(plan: Blueprint) -> Iterator[str]:
    if frozen := plan.frozen_scaling:
        yield "# The scaling, as it was learned from the training points."
        yield f"X <- t((t(X) - {_vector(frozen[0].tolist())}) * {_vector(frozen[1].tolist())})"
    elif plan.problem.scaling.standardised:
        yield "# Standardise by the training points alone."
        yield "training <- X[train, , drop = FALSE]"
        yield "X <- scale(X, colMeans(training), apply(training, 2, sd))"
    if plan.components is not None:
        yield "# Only the leading principal components are fitted."
        yield f"X <- X %*% cbind({', '.join(map(_vector, plan.components.tolist()))})"
    match plan.kernel:
        case Enlarged(powers):
            terms = (
                " * ".join(f"X[, {i}]^{n}" for i, n in enumerate(term, 1) if n) for term in powers
            )
            yield f"X <- cbind({', '.join(terms)})"
        case Radial(gamma) if plan.model == "logistic":
            squares = 'outer(rowSums(X^2), rowSums(X^2)[train], "+")'
            yield _KERNEL_FEATURES.format(formula=f"exp(-{gamma} * ({squares} - 2 * products))")
        case Polynomial(degree, gamma, coef0) if plan.model == "logistic" and plan.kernel != LINEAR:
            yield _KERNEL_FEATURES.format(formula=f"({coef0} + {gamma} * products)^{degree}")


def _fitting(plan: Blueprint) -> Iterator[str]:
    settings, duels, rows = plan.problem.settings, plan.duels, "X[train, , drop = FALSE]"
    if plan.cost_note:
        yield f"# {plan.cost_note}"
    if plan.model == "svr":
        yield f'model <- svm({rows}, y[train], type = "eps-regression", {_kernel(plan)},'
        yield f"             cost = {settings.cost}, epsilon = {settings.epsilon}, fitted = FALSE,"
        yield f"             scale = FALSE, tolerance = {TOLERANCE})"
        yield 'cat("Support vectors:", model$tot.nSV, "\\n")'
        yield "scores <- if (model$tot.nSV) predict(model, X) else rep(-model$rho, nrow(X))"
        yield "predicted <- scores"
    elif plan.model == "lda":
        yield f'model <- lda({rows}, factor(y[train]), method = "mle",'
        yield f"             prior = {_vector(plan.priors)})"
        yield "scores <- log(predict(model, X)$posterior)"
        yield 'predicted <- max.col(scores, "first") - 1'
        if len(duels) == 1:
            yield "scores <- scores[, 2] - scores[, 1]"
    elif len(duels) == 1:
        cost, weights = duels[0].cost, _vector(duels[0].weights)
        yield f"scores <- fit_two(X, train, y == 1, cost = {cost}, weights = {weights})"
        yield "predicted <- as.numeric(scores > 0)"
    else:
        listed = (
            f"  list(sides = c({'NA' if negative is None else negative}, {positive}), "
            f"cost = {cost}, weights = {_vector(weights)})"
            for negative, positive, cost, weights in duels
        )
        yield "duels <- list(\n" + ",\n".join(listed) + "\n)"
        yield _VOTE if settings.multiclass == "ovo" else _EACH_AGAINST_THE_REST


def _kernel(plan: Blueprint) -> str:
    match plan.kernel:
        case Radial(gamma):
            return f'kernel = "radial", gamma = {gamma}'
        case Polynomial(degree, gamma, coef0) if plan.kernel != LINEAR:
            return f'kernel = "polynomial", degree = {degree}, gamma = {gamma}, coef0 = {coef0}'
    return 'kernel = "linear"'


def _report(plan: Blueprint) -> Iterator[str]:
    for name, rows in [("Training", "train"), *[("Test", "!train")] * bool(plan.problem.test)]:
        if plan.model == "svr":
            yield f'cat("{name} RMSE:", sqrt(mean((predicted - y)[{rows}]^2)), "\\n")'
        else:
            yield f'cat("{name} errors:", sum((predicted != y)[{rows}]), "of", sum({rows}), "\\n")'


def _vector(values: Iterable[object]) -> str:
    words = list(map(str, values))
    lines = (
        ", ".join(words[first : first + _PER_LINE]) for first in range(0, len(words), _PER_LINE)
    )
    return "c(" + ",\n  ".join(lines) + ")"


def _string(text: str) -> str:
    """Nothing in it can end the string, and it is plain ASCII."""
    safe = (
        c if " " <= c <= "~" and c not in '"\\' else f"\\U{{{ord(c) or 32:x}}}" for c in text[:500]
    )
    return '"' + "".join(safe) + '"'
