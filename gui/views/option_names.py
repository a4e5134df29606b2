"""What the app calls the library's algorithms, options and choices. One that is not listed keeps its own name."""

from ..model.option_text import format_columns
from ..translations import tr

COLUMN_OPTIONS = ("label", "columns", "drop", "categorical")


def algorithm_name(algorithm: str) -> str:
    return {"pla": tr("PLA"), "pocket": tr("Pocket"), "dual": tr("Dual")}.get(algorithm, algorithm)


def option_title(name: str) -> str:
    titles = {
        "order": tr("Order"),
        "tie": tr("Score of 0"),
        "eta": tr("Step size η"),
        "x0": tr("Constant x₀"),
        "init": tr("Starting w"),
        "positive": tr("Class ○"),
        "max_updates": tr("Max updates"),
        "max_epochs": tr("Max epochs"),
        "max_improvements": tr("Max swaps"),
        "streak": tr("Streak"),
        "repeat": tr("Repeat"),
        "margin": tr("Margin"),
        "average": tr("Average"),
        "kernel": tr("Kernel"),
        "gamma": tr("Gamma"),
        "degree": tr("Degree"),
        "coef0": tr("Kernel offset"),
        "polynomial": tr("Polynomial"),
        "standardize": tr("Standardize"),
        "sample_weight": tr("Row weights"),
        "class_weight": tr("Class weights"),
        "rng": tr("Run seed"),
        "n_jobs": tr("Threads"),
        # Those of `read_data`.
        "label": tr("Label"),
        "labels": tr("Labels file"),
        "columns": tr("Use columns"),
        "drop": tr("Leave out"),
        "categorical": tr("Categories"),
        "missing": tr("Missing values"),
        "encoding": tr("Encoding"),
        "header": tr("Header"),
        "separator": tr("Separator"),
        "decimal": tr("Decimal mark"),
        "sheet": tr("Sheet"),
    }
    return titles.get(name, name)


def choice_name(option: str, choice: object) -> str:
    names = {
        ("order", "cyclic"): tr("cyclic"),
        ("order", "shuffled"): tr("shuffled"),
        ("order", "reshuffled"): tr("reshuffled"),
        ("order", "sampled"): tr("sampled"),
        ("order", "random_mistake"): tr("random mistake"),
        ("order", "first_mistake"): tr("first mistake"),
        ("tie", "mistake"): tr("is a mistake"),
        ("tie", "negative"): tr("is −1"),
        ("tie", "positive"): tr("is +1"),
        ("tie", "coin"): tr("tosses a coin"),
        ("kernel", "linear"): tr("linear"),
        ("kernel", "poly"): tr("polynomial"),
        ("kernel", "rbf"): tr("Gaussian (RBF)"),
        ("kernel", "precomputed"): tr("precomputed"),
        ("init", "least_squares"): tr("least squares"),
        ("init", "warm"): tr("warm start"),
        ("class_weight", "None"): tr("equal"),
        ("class_weight", "balanced"): tr("balanced"),
        ("encoding", "gb18030"): "GBK",
        ("encoding", "big5"): "Big5",
        ("encoding", "utf-16"): "UTF-16",
        ("encoding", "cp1252"): tr("Western European"),
        ("header", "True"): tr("the first line"),
        ("header", "False"): tr("none", "no header"),
        ("missing", "drop"): tr("Drop the rows"),
        ("missing", "mean"): tr("Use the mean"),
    }
    text = format_columns(choice) if option in COLUMN_OPTIONS else str(choice)
    return names.get((option, text), text)


def setting_name(option: str, choice: object) -> str:
    """An option with its value, or the value alone where that says enough."""
    if option in ("missing", "encoding"):
        return choice_name(option, choice)
    return tr("{option}: {value}").format(option=option_title(option), value=choice_name(option, choice))
