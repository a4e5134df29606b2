"""Held-out accuracy of the estimators, with default parameters on raw rows, beside scikit-learn's."""

import warnings

import numpy as np
from scipy import sparse
from sklearn import datasets
from sklearn.base import clone
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.model_selection import RepeatedStratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

import cpla
from cpla.estimators import KernelPerceptron, PLAClassifier, PocketClassifier

from .inputs import SHARED_DATA


def read(name, **options):
    X, y = cpla.read_data(SHARED_DATA / name, **options)
    return X.toarray() if sparse.issparse(X) else np.asarray(X), np.asarray(y)


def folds(X, y):
    """Five folds, drawn twice if there are few rows. Each keeps the order of the file, which is often by class."""
    splitter = RepeatedStratifiedKFold(n_splits=5, n_repeats=2 if len(y) <= 1000 else 1, random_state=0)
    return [(X[train], y[train], X[test], y[test]) for train, test in splitter.split(X, y)]


def letter():
    X, y = read("letterdata.csv", label=0)
    return [(X[:16_000], y[:16_000], X[16_000:], y[16_000:])]


def mnist():
    table = np.loadtxt(SHARED_DATA / "mnist_5k.csv.gz", delimiter=",")
    X, y, is_test = table[:, :-1], table[:, -1].astype(int), np.arange(len(table)) % 5 == 0
    return [(X[~is_test], y[~is_test], X[is_test], y[is_test])]


def newsgroups():
    parts = "train", "test"
    train, test = (sparse.load_npz(SHARED_DATA / f"20news_{part}_counts.npz") for part in parts)
    y_train, y_test = (np.array((SHARED_DATA / f"20news_{part}_labels.txt").read_text().split()) for part in parts)
    tfidf = TfidfTransformer().fit(train)
    return [(tfidf.transform(train).astype(float), y_train, tfidf.transform(test).astype(float), y_test)]


# Each gives a list of (X, y, X_test, y_test). The defaults were chosen on the first group alone.
CHOSEN_ON = {
    "Iris": lambda: folds(*datasets.load_iris(return_X_y=True)),
    "Breast cancer (diagnostic)": lambda: folds(*datasets.load_breast_cancer(return_X_y=True)),
    "Sonar": lambda: folds(*read("sonar.csv")),
    "Pima": lambda: folds(*read("pima-indians-diabetes.csv")),
    "Haberman": lambda: folds(*read("haberman.csv")),
    "Spambase": lambda: folds(*read("spambase.data")),
    "USPS, two features": lambda: [(*read("features.train", label=0), *read("features.test", label=0))],
    "Letter": letter,
    "MNIST, 5,000 rows": mnist,
}
CONFIRMED_ON = {
    "Wine": lambda: folds(*datasets.load_wine(return_X_y=True)),
    "Digits": lambda: folds(*datasets.load_digits(return_X_y=True)),
    "Breast cancer (original)": lambda: folds(*read("breast-cancer-wisconsin.data", missing="drop", drop=[0])),
    "Heart": lambda: folds(*read("heart_scale")),
    "German credit": lambda: folds(*read("german.csv")),
    "Banknotes": lambda: folds(*read("data_banknote_authentication.txt")),
    "NTU homework": lambda: [(*read("hw1_18_train.dat"), *read("hw1_18_test.dat"))],
    "Satimage": lambda: [(*read("satimage.scale"), *read("satimage.scale.t"))],
}
CLASSIFIERS = {
    "`PLAClassifier`": PLAClassifier(),
    "`PocketClassifier`": PocketClassifier(),
    "`KernelPerceptron`": KernelPerceptron(),
    "`Perceptron`": Perceptron(),
    "Scaled logistic regression": make_pipeline(StandardScaler(), LogisticRegression()),
}


def accuracy(classifier, splits):
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return 100 * np.mean([clone(classifier).fit(X, y).score(*test) for X, y, *test in splits])


def print_row(name, scores):
    print(f"| {name} | {' | '.join(f'{score:.1f}' for score in scores)} |", flush=True)


def main() -> None:
    if not SHARED_DATA.is_dir():
        print("The real data files are not at ../shared/data.")
        return
    print(f"| Data | {' | '.join(CLASSIFIERS)} |\n|---|{'--:|' * len(CLASSIFIERS)}")
    table = []
    for group, mean in (CHOSEN_ON, "Mean of these, which chose the defaults"), (CONFIRMED_ON, "Mean of these others"):
        for name, load in group.items():
            splits = load()
            table.append([accuracy(classifier, splits) for classifier in CLASSIFIERS.values()])
            print_row(name, table[-1])
        print_row(f"*{mean}*", np.mean(table[-len(group) :], axis=0))
    print_row(f"**Mean of all {len(table)}**", np.mean(table, axis=0))

    print("\n| 20 Newsgroups, as tf-idf | Accuracy |\n|---|--:|")
    splits = newsgroups()
    for classifier in PLAClassifier(), Perceptron(), LinearSVC():
        print_row(f"`{type(classifier).__name__}`", [accuracy(classifier, splits)])
