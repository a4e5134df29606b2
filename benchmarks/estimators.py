"""The estimators against scikit-learn's, each with its default parameters, on real data and on tiny inputs."""

import warnings
from functools import partial

import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer, load_iris
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Perceptron
from sklearn.svm import SVC

import cpla
from cpla.estimators import KernelPerceptron, PLAClassifier, PocketClassifier

from .accuracy import letter, mnist, newsgroups
from .inputs import SHARED_DATA
from .timing import best_time


def frames(n=100_000):
    """Integer columns with the bool ones that `get_dummies` gives, and the same frame with nullable types."""
    rng = np.random.default_rng(0)
    columns = {f"count {j}": rng.integers(100, size=n) for j in range(5)}
    columns |= {f"kind {j}": pd.Categorical(rng.integers(10, size=n)) for j in range(5)}
    frame = pd.get_dummies(pd.DataFrame(columns))
    X = frame.to_numpy(float)
    scores = X @ (rng.standard_normal(X.shape[1]) / X.std(axis=0)) + rng.standard_normal(n)
    y = (scores > np.median(scores)).astype(int)
    return {"bool and integer frame": (frame, y, frame, y), "nullable frame": (frame.convert_dtypes(), y) * 2}


def compare(name, ours, theirs, split, methods=("fit", "predict"), repeats=2):
    X, y, X_test, y_test = split
    for method in methods:
        arguments = (X, y) if method == "fit" else (X_test,)
        mine, peers = (best_time(partial(getattr(model, method), *arguments), repeats) for model in (ours, theirs))
        print(
            f"| {name} | `{type(ours).__name__}.{method}` | {mine * 1e3:,.2f} ms | `{type(theirs).__name__}` "
            f"| {peers * 1e3:,.2f} ms | {peers / mine:.1f}× "
            f"| {ours.score(X_test, y_test):.1%} and {theirs.score(X_test, y_test):.1%} |",
            flush=True,
        )


def main() -> None:
    print("| Data | Call | Time | Peer | Its time | Speed-up | Accuracies |\n|---|---|--:|---|--:|--:|---|")
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        for name, split in frames().items():
            compare(f"100k×55, {name}", PLAClassifier(), Perceptron(), split)
        if SHARED_DATA.is_dir():
            (digits,) = mnist()
            for name, split in ("Letter", *letter()), ("MNIST", digits), ("20 Newsgroups", *newsgroups()):
                compare(name, PLAClassifier(), Perceptron(), split)
            compare("MNIST", KernelPerceptron(), SVC(), digits, methods=["fit"], repeats=1)
        tiny = {
            "AND gate": cpla.datasets.gate("and"),
            "100×2, noisy": cpla.datasets.separable(100, 2, noise=0.1, rng=0),
            "Iris": load_iris(return_X_y=True),
            "Breast cancer": load_breast_cancer(return_X_y=True),
        }
        for name, (X, y) in tiny.items():
            for pair in (
                (PLAClassifier(), Perceptron()),
                (PocketClassifier(), Perceptron()),
                (KernelPerceptron(), SVC()),
            ):
                compare(name, *pair, (X, y, X, y))
