import numpy as np
import pytest
from pytest import approx
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression

from svmgui.models import SingularCovariance, fit, fit_lda, fit_logistic
from svmgui.models.kernels import LINEAR, Polynomial, Radial
from svmgui.models.least_squares import train_least_squares
from svmgui.models.training import Hyperparameters, TrainingSet
from tests.oracle import KERNELS, blobs, kernel_matrix, sample


@pytest.mark.parametrize("kernel", KERNELS, ids=str)
@pytest.mark.parametrize("cost", [0.01, 1, 1000])
@pytest.mark.parametrize("balanced", [False, True])
def test_logistic_regression_agrees_on_the_kernels_features(kernel, cost, balanced):
    X, y = sample("unbalanced", 90)
    values, vectors = np.linalg.eigh(kernel_matrix(X, **kernel).astype(float))
    features = (vectors * np.sqrt(values.clip(0)))[:, values > 1e-11]
    peer = LogisticRegression(
        alpha=1 / cost,
        solver="newton-cholesky",
        tol=1e-12,
        class_weight="balanced" if balanced else None,
    ).fit(features, y)
    model = fit_logistic(X, y, C=cost, balanced=balanced, **kernel)
    assert model.converged
    assert model.training_scores == approx(peer.decision_function(features), abs=1e-4)
    assert model.decision_function(X) == approx(model.training_scores, abs=1e-4)
    assert model.probability(X) == approx(peer.predict_proba(features)[:, 1], abs=1e-4)
    assert model.squared_norm == approx((peer.coef_**2).sum(), rel=1e-4)


@pytest.mark.parametrize("kernel", [*KERNELS, {"kernel": "rbf", "gamma": 20}], ids=str)
def test_a_warm_logistic_fit_equals_a_cold_one(kernel):
    X, y = sample(size=300)
    model, probes, cost = None, 1.5 * sample(seed=1)[0], 10.0
    for step in range(40):
        X[step // 10] += (0.25, 0.2)  # far beyond the points that the first fit knew
        cost *= 1.5 if step % 7 == 0 else 1
        if step == 30:
            X, y = X[1:], y[1:]
        model = fit_logistic(X, y, C=cost, start=model, **kernel)
        assert model.converged
        if step % 5 == 4:
            cold = fit_logistic(X, y, C=cost, **kernel)
            assert model.decision_function(probes) == approx(
                cold.decision_function(probes), abs=1e-4
            )


@pytest.mark.parametrize("classes", [2, 3, 10])
@pytest.mark.parametrize("balanced", [False, True])
def test_lda_agrees(classes, balanced):
    X, y = blobs(classes, 120)
    X = X * (1000, 0.01) + (1e5, 3)
    model = fit_lda(X, y, balanced=balanced)
    peer = LinearDiscriminantAnalysis(priors=np.full(classes, 1 / classes) if balanced else None)
    assert model.decision_function(X) == approx(peer.fit(X, y).decision_function(X), abs=1e-7)
    assert (model.predict(X) == peer.predict(X)).all()


def test_lda_pools_the_spread_so_one_class_may_be_a_single_point():
    X, y = [[0, 0], [1, 0], [0, 1], [1, 1], [4, 4]], [0, 0, 0, 0, 1]
    assert fit_lda(X, y).beta == approx([17.5, 17.5])


def test_lda_leaves_out_a_constant_feature():
    assert fit_lda([[0, 7], [2, 7], [4, 7], [6, 7]], [0, 0, 1, 1]).beta == approx([4, 0])


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        ([[0, 0], [1, 1]], [0, 1], "only one point"),
        ([[0, 0], [1, 2], [3, 1]], [0, 1, 1], "at least 4 points"),
        ([[0, 0], [1, 0.1], [2, 0.2], [3, 0.3]], [0, 0, 1, 1], "singular"),
        ([[0.1, 0], [0.1, 1], [0.1, 3], [2, 0], [2, 1]], [0, 0, 0, 1, 1], "singular"),
    ],
)
def test_lda_says_why_it_cannot_be_fitted(X, y, cause):
    with pytest.raises(SingularCovariance, match=cause):
        fit_lda(X, y)


def test_a_far_point_moves_lda_most_and_the_svm_not_at_all():
    X, y = sample("overlapping")
    row = (y * fit(X, y).decision_function(X)).argmax()
    far = X.copy()
    far[row] *= 5
    svm, logistic, lda = (
        np.abs(train(far, y).beta - train(X, y).beta).max()
        for train in (fit, fit_logistic, fit_lda)
    )
    assert svm < 1e-9 < logistic < lda / 10


def test_least_squares_is_ordinary_unless_the_kernel_is_radial():
    random = np.random.default_rng(0)
    x, y = random.uniform(-2, 2, (30, 1)), random.normal(size=30)
    for kernel in (LINEAR, Polynomial(4, 1.0, 1.0)):
        expected = np.polyval(np.polyfit(x[:, 0], y, kernel.degree), x[:, 0])
        model = train_least_squares(TrainingSet(x, y), Hyperparameters(kernel, 0.01), None, None)
        assert model.decision_function(x) == approx(expected)
    K = kernel_matrix(x, "rbf", 2.0).astype(float) + 1e7  # the constant frees β₀
    peer = KernelRidge(alpha=1 / 20, kernel="precomputed").fit(K, y)
    model = train_least_squares(TrainingSet(x, y), Hyperparameters(Radial(2.0), 10.0), None, None)
    assert model.decision_function(x) == approx(peer.predict(K), abs=1e-4)


def test_a_logistic_fit_that_float64_cannot_hold_says_so():
    random = np.random.default_rng(0)
    X = random.normal(size=(200, 6)) * (2, 100, 40, 800, 3, 4) + (5, 200, 100, 3000, 15, 76)
    y = X[:, 3] + 300 * random.normal(size=200) > 3000
    assert not fit_logistic(X, y, kernel="poly", degree=5).converged


def test_logistic_coefficients_add_up_far_from_the_origin():
    X, y = sample("overlapping")
    model = fit_logistic(X + 2000, y)
    total = model.intercept + (X + 2000) @ (X[0] + 2000) @ model.dual_coef
    assert total == approx(model.training_scores[0], abs=1e-4)
