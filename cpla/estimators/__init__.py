"""The algorithms as scikit-learn classifiers, with defaults that are chosen for accuracy on raw rows."""

try:
    from sklearn.utils.validation import validate_data  # noqa: F401
except ImportError as error:
    raise ImportError('cpla.estimators needs scikit-learn 1.6 or later: pip install "cpla[sklearn]"') from error

from ._fewest import FewestErrorsClassifier
from ._kernel import KernelPerceptron
from ._linear import PLAClassifier, PocketClassifier

__all__ = ["FewestErrorsClassifier", "KernelPerceptron", "PLAClassifier", "PocketClassifier"]
