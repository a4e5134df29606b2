"""`cpla fit`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import cpla

from .._tables import counted, names_to_remember
from .inputs import check_destination, prepare_run
from .output import aligned, complain, count_errors, data_facts, flag, print_json, share, vector
from .steps import step_facts, step_table

NO_SEPARATOR = 1

_TITLES = {"pla": "PLA", "pocket": "Pocket", "dual": "The dual form"}
_REASONS = {
    "separated": "no row needs an update, so the rows are separated",
    "not_separable": "the rows are not separable",
    "budget": "its work budget ran out",
}


def run(arguments: Namespace, draw: Callable[[cpla.Data, dict[str, Any]], None] | None = None) -> int:
    """Train and report. `draw` is given the same data and options, and then a run that fails is no failure."""
    check_destination(arguments.save, arguments.file, arguments.test)
    data, test, options = prepare_run(arguments)
    if draw:
        draw(data, options)
    failure = None
    try:
        fit: cpla.Fit = getattr(cpla, arguments.algorithm)(data.X, data.y, record=arguments.steps, **options)
    except cpla.NotConvergedError as error:
        fit, failure = error.fit, str(error)
    is_saved = arguments.save is not None and not failure
    if is_saved:
        replace(fit, feature_names=names_to_remember(data)).save(arguments.save)

    facts = _facts(fit, options) | {"data": data_facts(data), "message": failure}
    if test:
        errors = count_errors(fit, test)
        facts |= {"test_errors": errors, "test_error": errors / len(test.y), "test_data": data_facts(test)}
    if arguments.json:
        print_json(facts | ({"steps": step_facts(fit, arguments.max_steps)} if arguments.steps else {}))
    else:
        if arguments.steps:
            print(f"\n{step_table(fit, arguments.max_steps)}")
        print(f"\n{_outcome(fit, options)}\n{aligned(_summary(fit, facts), '<<')}", flush=True)
        if is_saved:
            print(f"Saved the model as {arguments.save}.")
    if failure:
        complain(failure + (" The model was not saved." if arguments.save else ""))
    return NO_SEPARATOR if failure and (arguments.save or not draw) else 0


def _facts(fit: cpla.Fit, options: dict[str, Any]) -> dict[str, Any]:
    names = ("algorithm", "w", "intercept", "classes", "updates", "epochs", "errors", "converged", "stop")
    facts = {name: getattr(fit, name) for name in names}
    facts |= {name: value for name in ("alpha", "best_update") if (value := getattr(fit, name)) is not None}
    if fit.last is not None:
        facts["last"] = {"w": fit.last.w, "errors": fit.last.errors}
    positive = fit.classes[1:].tolist()[0] if fit.chosen_label is None else options["positive"]
    return facts | {"positive": positive, "rng": None if fit.seed is None else options["rng"]}


def _outcome(fit: cpla.Fit, options: dict[str, Any]) -> str:
    reason = _REASONS.get(fit.stop)
    if reason is None:
        limit = f"{flag(fit.stop)} {options[fit.stop]}" if fit.stop in options else f"the default {flag(fit.stop)}"
        reason = f"it reached {limit}, {'with' if fit.converged else 'without'} the rows separated"
    epochs = "" if fit.epochs is None else f" in {counted(fit.epochs, 'epoch')}"
    return f"{_TITLES[fit.algorithm]} stopped after {counted(fit.updates, 'update')}{epochs}: {reason}."


def _summary(fit: cpla.Fit, facts: dict[str, Any]) -> list[list[str]]:
    negative = repr(fit.classes.tolist()[0]) if fit.chosen_label is None else "the rest"
    rows = [["classes", f"{facts['positive']!r} positive, {negative} negative"]]
    rows.append(["kernel", fit.kernel.name] if fit.w is None else ["w (bias first)", vector(fit.w)])
    if fit.alpha is not None:
        support = counted(int((fit.alpha != 0).sum()), "support row")
        rows.append(["alpha", f"{vector(fit.alpha)}; {support}" if len(fit.alpha) <= 20 else support])
    rows.append(["training errors", share(fit.errors, fit.n_rows)])
    if "test_errors" in facts:
        rows.append(["test errors", share(facts["test_errors"], facts["test_data"]["rows"])])
    if fit.best_update is not None:
        rows.append(["pocketed at", f"update {fit.best_update:,}"])
    if fit.last is not None:
        rows.append(["last w's errors", share(fit.last.errors, fit.n_rows)])
    if facts["rng"] is not None:
        rows.append(["to repeat", f"--rng {facts['rng']}"])
    return [[f"  {name}", value] for name, value in rows]
