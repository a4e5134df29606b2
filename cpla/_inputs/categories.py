"""What a column of text is, and how categories become 0/1 features. Files and DataFrames share these rules."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from ..messages import Message
from .encoding import Encoding, listed, shown

if TYPE_CHECKING:
    from numpy.typing import NDArray

MOST_CATEGORIES = 1000  # in one column
MOST_CATEGORY_CELLS = 2**29  # rows × categories of all columns, which is 4 GiB of features
LARGEST_EXACT_INTEGER = 2**53

_FEW = 12
_DATE_OR_TIME = re.compile(r"\d{1,4}([-/.])(\d\d?|[A-Za-z]{3})\1\d{1,4}\b|\d{4}年\d|\d\d?:\d\d")
_ZERO_DECIMALS = re.compile(r"^(-?\d+)\.0+$")
_WITH_UNIT = re.compile(r"[-+(]?[$€£¥￥]\s?-?[\d.,]+\)?|[-+]?[\d.,]+\s?(%|°?[^\W\d]{1,4}|[$€£])")


def kind_of_text(
    counts: dict[str, int], n_rows: int, is_number: Callable[[str], bool]
) -> Literal["categories", "free text", "numbers"]:
    """What a column is, given how many of its cells hold each text. Missing cells are not among the `counts`.

    "numbers" means that any cell which is not a number is a mistake.
    """
    n_cells = sum(counts.values())
    if len(counts) > 20 * MOST_CATEGORIES:  # an even sample tells as much
        step = len(counts) // (10 * MOST_CATEGORIES)
        return kind_of_text(dict(list(counts.items())[::step]), n_rows // step, is_number)
    words = [text for text in counts if not is_number(text)]
    n_word_cells, n_numbers = sum(counts[word] for word in words), len(counts) - len(words)
    if 2 * n_word_cells <= n_cells or n_numbers > max(_FEW, len(words)):
        # Words may be regular values among numbers, as in "2, 4, more" or in ticket numbers such as "PC 17599".
        are_regular = n_word_cells >= max(3, n_cells / 20) and (len(counts) <= _FEW or len(words) > _FEW)
        if not are_regular or (len(counts) <= _FEW and any("." in text for text in counts.keys() - words)):
            return "numbers"
    never_repeats = len(counts) == n_cells and (n_cells > 2 or 2 * n_cells <= n_rows)
    is_varied = never_repeats or len(counts) > max(_FEW, n_cells / 2)
    if (is_varied or len(counts) > _FEW) and all(map(_WITH_UNIT.fullmatch, words)):
        return "numbers"
    return "free text" if is_varied or all(map(_DATE_OR_TIME.match, counts)) else "categories"


def category_of(text: str) -> str:
    """Without differences of spacing or of character width, which nobody means."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def alike_note(column: str, categories: Sequence[str]) -> Message | None:
    """Letter case may be a slip or may matter, as in the genotypes "Aa" and "aa", so it is pointed out."""
    seen: dict[str, str] = {}
    for category in categories:
        if (other := seen.setdefault(category.casefold().rstrip("."), category)) != category:
            alike = {"one": shown(other), "other": shown(category), "column": column}
            return Message("{one} and {other} in {column} are two categories, though they look alike.", **alike)
    return None


def check_category_cells(encoding: Encoding, n_rows: int) -> None:
    n_categories = sum(map(len, encoding.categories.values()))
    if n_rows * n_categories > MOST_CATEGORY_CELLS:
        raise ValueError(
            Message(
                "{rows:,} rows times {categories:,} categories are more than the limit of {limit:,}; "
                "leave out the columns that have the most categories",
                rows=n_rows,
                categories=n_categories,
                limit=MOST_CATEGORY_CELLS,
            )
        )


def mark_categories(out: NDArray[Any], codes: NDArray[Any], texts: Sequence[str], known: Sequence[str]) -> list[str]:
    """Set the 1 of each row in `out`, which has a column of zeros for each known category. Returns the new ones.

    Row i holds `texts[codes[i]]`, or nothing if its code is −1.
    """
    place_of = {category: place for place, category in enumerate(known)}
    if absent := set(map(category_of, texts)) - place_of.keys():  # one program writes 2, and another 2.0
        plain = {_ZERO_DECIMALS.sub(r"\1", category): place for category, place in place_of.items()}
        place_of |= {category: plain.get(_ZERO_DECIMALS.sub(r"\1", category), -1) for category in absent}
    places = np.array([*(place_of[category_of(text)] for text in texts), -1])[codes]
    rows = np.flatnonzero(places >= 0)
    out[rows, places[rows]] = 1
    return [texts[code] for code in np.unique(codes[places < 0]).tolist() if code >= 0]


def new_categories_note(column: str, new: list[str]) -> Message:
    return Message(
        "The training data never had {new} in {column}. Such rows get 0 for each of that column's categories.",
        new=listed(new, 5),
        column=column,
    )
