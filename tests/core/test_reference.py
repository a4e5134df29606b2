"""Agreement with independent implementations."""

import numpy as np
import pytest
from sklearn.linear_model import Perceptron, SGDClassifier

import cpla
from cases import check_case


@pytest.mark.parametrize("first", range(0, 2000, 250))
def test_generated_cases_agree_with_plain_python(first):
    for number in range(first, first + 250):
        check_case(number)


@pytest.mark.parametrize(
    ("n", "d", "noise"), [(50, 2, 0), (300, 9, 0.1), (5000, 20, 0), (2000, 130, 0), (400, 60, 0.02)]
)
@pytest.mark.parametrize("epochs", [1, 7, 60])
def test_same_weights_as_scikit_learn(n, d, noise, epochs):
    X, y = cpla.datasets.separable(n, d, margin=0.002, noise=noise, rng=n)
    theirs = Perceptron(shuffle=False, tol=None, max_iter=epochs).fit(X, y)
    ours = cpla.pla(X, y, max_epochs=epochs)
    assert ours.coef.tolist() == theirs.coef_[0].tolist()
    assert ours.intercept == theirs.intercept_[0]


def test_average_is_scikit_learns():
    X, y = cpla.datasets.separable(300, 5, noise=0.1, rng=0)
    theirs = SGDClassifier(
        "perceptron", penalty=None, learning_rate="constant", eta0=1, shuffle=False, tol=None, max_iter=9, average=True
    ).fit(X, y)
    ours = cpla.pla(X, y, max_epochs=9, average=True)
    np.testing.assert_allclose(ours.w, np.append(theirs.intercept_, theirs.coef_), rtol=1e-9)


def test_margin_is_scikit_learns_hinge():
    X, y = cpla.datasets.separable(300, 5, noise=0.1, rng=1)
    theirs = SGDClassifier("hinge", penalty=None, learning_rate="constant", eta0=1, shuffle=False, tol=None, max_iter=9)
    assert cpla.pla(X, y, max_epochs=9, margin=1).coef.tolist() == theirs.fit(X, y).coef_[0].tolist()
