"""What `cpla fit` says about its result, as text and as JSON."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

import cpla

from .._inputs.problem import Problem
from .._tables import listed
from ..messages import Keyword
from .layout import amount, counted, named_values, share, vector
from .reading import MOST_NAMES_LISTED, data_facts
from .spelling import flag, typed
from .tally import MOST_IN_MATRIX, Tally, class_name

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .deciding import Decision
    from .inputs import Inputs

MOST_CLASSES_NAMED = 30
MOST_WEIGHTS_A_CLASS = 12
MOST_ALPHAS = 20

_TITLES = {"pla": "PLA", "pocket": "Pocket", "dual": "The dual form"}
_REASONS = {
    "separated": "no row needs an update, so the rows are separated",
    "not_separable": "the rows are not separable",
    "budget": "its work budget ran out",
}
_SEARCH_ENDINGS = {
    "optimal": "it is proved that no hyperplane makes fewer",
    "effort": "a higher --effort may find fewer, or prove more",
    "rounding": "only a hyperplane that all but touches some rows could make fewer",
}


def pocket_choices(settings: cpla.Settings, options: dict[str, Any]) -> dict[str, Any]:
    """The options that Pocket set for itself, because it was given no limit."""
    chosen = settings.options()
    return {name: chosen[name] for name in ("standardize", "init", "max_updates") if name in chosen.keys() - options}


def choices_text(choices: dict[str, Any]) -> str:
    flags = " ".join(typed(Keyword(name, value)) for name, value in choices.items())
    return flags + (" (--no-standardize keeps the columns as they are)" if "standardize" in choices else "")


def weight_lines(title: str, w: NDArray[Any], names: list[str], digits: int) -> list[tuple[str, str]]:
    """One vector for two classes, and one for each class if there are a few more."""
    if w.ndim == 1:
        return [(title, vector(w, digits))]
    if len(w) > MOST_IN_MATRIX or w.shape[1] > MOST_WEIGHTS_A_CLASS:
        return [(title, f"{w.shape[1]:,} weights for each of the {len(w):,} classes; --json prints them")]
    return [(title, "one for each class"), *((f"  {name}", vector(row, 6)) for name, row in zip(names, w, strict=True))]


@dataclass(frozen=True)
class Report:
    fit: cpla.Fit
    inputs: Inputs
    decision: Decision | None

    def facts(self) -> dict[str, Any]:
        fit, (train, test, options, _), tally = self.fit, self.inputs, self._training
        names = ("algorithm", "w", "intercept", "classes", "updates", "epochs", "errors", "converged", "stop")
        facts = {name: getattr(fit, name) for name in names}
        facts |= {name: value for name in ("alpha", "best_update") if (value := getattr(fit, name)) is not None}
        if fit.last is not None:
            facts["last"] = {"w": fit.last.w, "errors": fit.last.errors}
        if fit.lower_bound is not None:
            facts |= {"lower_bound": fit.lower_bound, "optimal": fit.optimal}
        if self.decision:
            facts |= {"separable": self.decision.separable, "reason": self.decision.reason}
        if self._weighted:
            facts["weighted_errors"] = fit.weighted_errors
        facts |= {
            "positive": options.get("positive", tally.classes[1]) if len(tally.classes) == 2 else None,
            "rng": self._seed,
            "chosen_options": self._choices,
            "class_counts": [tally.sizes[label] for label in tally.classes],
            "baseline_errors": tally.errors_of_guessing(tally.largest_class),
            "confusion": tally.confusion_facts(),
            "data": data_facts(train),
        }
        if test and self._test:
            facts |= {
                "test_errors": self._test.errors,
                "test_error": self._test.errors / self._test.rows,
                "test_baseline_errors": self._test.errors_of_guessing(tally.largest_class),
                "test_confusion": self._test.confusion_facts(),
                "test_data": data_facts(test),
            }
        return facts

    def text(self) -> str:
        lines = [self.decision.reason] if self.decision else []
        lines += [self._outcome(), named_values([*self._model_lines(), *self._error_lines(), *self._run_lines()])]
        lines += ["", self._training.confusion_table("Training rows")]
        if self._test:
            lines += ["", self._test.confusion_table("Test rows")]
        return "\n".join(lines)

    @cached_property
    def _training(self) -> Tally:
        """Of the rows that training used, which are all but those of weight 0."""
        X, y = self.inputs.train
        used = slice(None) if self._weighted is None or self._weighted.kept is None else self._weighted.kept
        return Tally(self.fit, y[used], self.fit.predict(X)[used])

    @cached_property
    def _test(self) -> Tally | None:
        test = self.inputs.test
        return None if test is None else Tally(self.fit, test.y, self.fit.predict(test.X))

    @cached_property
    def _weighted(self) -> Problem | None:
        """The rows with the weights that training gave them, if it gave any."""
        options = {name: self.inputs.options.get(name) for name in ("sample_weight", "class_weight", "positive")}
        if options["sample_weight"] is None and options["class_weight"] is None:
            return None
        algorithm = "pocket" if self.fit.algorithm == "fewest_errors" else self.fit.algorithm  # they weigh rows alike
        return Problem(self.inputs.train.X, self.inputs.train.y, cpla.Settings.of(algorithm, **options))

    @cached_property
    def _choices(self) -> dict[str, Any]:
        train, options = self.inputs.train, self.inputs.options
        if self.fit.algorithm == "pocket":
            return pocket_choices(cpla.resolve("pocket", train.X, train.y, **options), options)
        return {"standardize": True} if self.fit.feature_map.is_scaled and "standardize" not in options else {}

    @property
    def _seed(self) -> int | None:
        return self.inputs.options["rng"] if self.fit.seed is not None or self.inputs.is_split else None

    def _outcome(self) -> str:
        fit, options = self.fit, self.inputs.options | self._choices
        if fit.algorithm == "fewest_errors":
            return f"The search found a hyperplane with {counted(fit.errors, 'error')}" + (
                f": {_SEARCH_ENDINGS[fit.stop]}{' by weight' if self._weighted else ''}." if fit.errors else "."
            )
        reason = _REASONS.get(fit.stop)
        if reason is None:
            limit = "its own limit" if fit.stop in self._choices else f"{flag(fit.stop)} {options[fit.stop]}"
            reason = f"it reached {limit}, {'with' if fit.converged else 'without'} the rows separated"
        epochs = "" if fit.epochs is None else f" in {counted(fit.epochs, 'epoch')}"
        return f"{_TITLES[fit.algorithm]} stopped after {counted(fit.updates, 'update')}{epochs}: {reason}."

    def _model_lines(self) -> list[tuple[str, str]]:
        fit = self.fit
        names = [class_name(fit, label) for label in self._training.classes]
        lines = [("classes" if len(names) == 2 else f"{len(names):,} classes", self._classes_text())]
        features = self.inputs.train.feature_names or ()
        if fit.w is None:
            lines.append(("kernel", fit.kernel.name))
        elif fit.w.shape == (1 + len(features),) and len(features) > MOST_NAMES_LISTED:  # too many to count along
            lines.append(("w", vector(fit.w, 6, names=["bias", *features])))
        else:
            lines += weight_lines("w (bias first)", fit.w, names, 8)
        if fit.alpha is not None and fit.support is not None:
            support = counted(len(fit.support), "support row")
            is_short = fit.alpha.ndim == 1 and len(fit.alpha) <= MOST_ALPHAS
            lines.append(("alpha", f"{vector(fit.alpha)}; {support}" if is_short else support))
        return lines

    def _classes_text(self) -> str:
        classes, sizes = self._training.classes, self._training.sizes

        def named(label: Any, role: str = "") -> str:
            return f"{class_name(self.fit, label)}{role} ({counted(sizes[label], 'row')})"

        if len(classes) == 2:
            return f"{named(classes[1], ' positive')}, {named(classes[0], ' negative')}"
        if len(classes) <= MOST_CLASSES_NAMED:
            return ", ".join(map(named, classes))
        ranked = sorted(classes, key=sizes.__getitem__, reverse=True)
        largest, others = ranked[:MOST_IN_MATRIX], ranked[MOST_IN_MATRIX:]
        least, most = sizes[others[-1]], sizes[others[0]]
        span = ("" if least == most else f"{least:,} to ") + counted(most, "row")
        return f"{', '.join(map(named, largest))}, and {len(others):,} more of {span} each"

    def _error_lines(self) -> list[tuple[str, str]]:
        """Each count of errors, beside what it would be with no model at all."""
        fit, guess = self.fit, self._training.largest_class

        def beside_guessing(errors: float, guessing: float, whole: float, label: Any) -> str:
            baseline = f"{amount(guessing)} ({guessing / whole:.2%})"
            return f"{share(errors, whole)}, where always guessing {class_name(fit, label)} makes {baseline}"

        def row_errors(tally: Tally) -> str:
            return beside_guessing(tally.errors, tally.errors_of_guessing(guess), tally.rows, guess)

        lines = [("training errors", row_errors(self._training))]
        if problem := self._weighted:
            totals = np.bincount(problem.codes, problem.row_weights)
            whole, heaviest = float(totals.sum()), problem.classes[totals.argmax()]
            lines.append(("by weight", beside_guessing(fit.weighted_errors, whole - totals.max(), whole, heaviest)))
            if ignored := problem.n_given - problem.n:
                lines.append(("ignored", f"{counted(ignored, 'row')} of weight 0"))
        if fit.lower_bound is not None:
            lines.append(("lower bound", f"no hyperplane makes fewer than {amount(fit.lower_bound)}"))
        if self._test:
            lines.append(("test errors", row_errors(self._test)))
            if new := self._test.new_labels:
                lines.append(("new labels", f"training never had {listed(new)}, so such test rows count as errors"))
        return lines

    def _run_lines(self) -> list[tuple[str, str]]:
        fit, lines = self.fit, []
        if fit.best_update is not None:
            lines.append(("pocketed at", f"update {fit.best_update:,}" if fit.best_update else "the start"))
        if fit.last is not None:
            lines.append(("last w's errors", share(fit.last.errors, self._training.rows)))
        if self._choices and fit.algorithm == "pocket":
            lines.append(("Pocket chose", choices_text(self._choices)))
        if self._seed is not None:
            lines.append(("to repeat", f"--rng {self._seed}"))
        return lines
