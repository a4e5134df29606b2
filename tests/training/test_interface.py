"""The public functions' keywords and docstrings agree with `OPTIONS`."""

import inspect
import re
from typing import get_args

import pytest

import cpla
from cpla._inputs import options

FUNCTIONS = {
    cpla.pla: {name for name, option in cpla.OPTIONS.items() if "pla" in option.algorithms},
    cpla.pocket: {name for name, option in cpla.OPTIONS.items() if "pocket" in option.algorithms},
    cpla.dual: {name for name, option in cpla.OPTIONS.items() if "dual" in option.algorithms},
    cpla.Run: set(cpla.OPTIONS),
    cpla.trials: set(cpla.OPTIONS) - {"record"} | {"n", "test", "data", "executor", "on_progress"},
}


def keywords(function):
    return {name: p for name, p in inspect.signature(function).parameters.items() if p.kind is p.KEYWORD_ONLY}


@pytest.mark.parametrize("function", FUNCTIONS)
def test_keywords_are_the_options_that_it_takes(function):
    assert set(keywords(function)) == FUNCTIONS[function]
    defaults = cpla.Settings.of(function.__name__ if function.__name__ in cpla.ALGORITHMS else "pla")
    for name, parameter in keywords(function).items():
        if name in cpla.OPTIONS and parameter.default is not None:
            assert parameter.default == getattr(defaults, name)
        if name in cpla.OPTIONS and cpla.OPTIONS[name].choices:
            assert get_args(getattr(options, parameter.annotation.split()[0])) == cpla.OPTIONS[name].choices


@pytest.mark.parametrize("function", [cpla.pla, cpla.pocket, cpla.dual])
def test_the_docstring_describes_every_parameter(function):
    described = re.findall(r"(?m)^([\w, ]+) : ", inspect.getdoc(function))
    assert set(", ".join(described).split(", ")) == set(inspect.signature(function).parameters)


@pytest.mark.parametrize("name", [name for name in cpla.__all__ if inspect.isfunction(getattr(cpla, name))])
def test_every_public_function_has_an_example(name):
    assert ">>>" in getattr(cpla, name).__doc__


def test_none_means_the_default():
    X, y = cpla.datasets.li_hang()
    assert cpla.pla(X, y, **dict.fromkeys(keywords(cpla.pla))).w.tolist() == [-3, 1, 1]


def test_a_run_names_the_algorithms_that_take_an_option():
    with pytest.raises(ValueError, match="kernel is an option of pocket / dual, not of pla"):
        cpla.Run("pla", *cpla.datasets.li_hang(), kernel="rbf")
