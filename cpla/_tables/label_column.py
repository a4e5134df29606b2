"""Finding the label column when the caller has not named it."""

from __future__ import annotations

import math
import re

import numpy as np

from ..messages import Keyword, Message
from .cells import LABEL_NAMES
from .table import Table

# Names that often belong to a label. They decide only if the column also looks like classes.
_OUTCOME_NAME = re.compile(
    r"surviv(ed|al)|outcome|diagnosis|species|variety|result|response|decision|quality|churn(ed)?|exited|attrition|"
    r"purchased|admit(ted)?|(is[ _]?)?(spam|fraud)|(class|label|target)(es|[\W_]?(id|name|label|class|variable|value))|"
    r"结果|結果|分类|分類|种类|種類|品种|品種"
)
_SELDOM_LABEL = frozenset({"sex", "gender", "age", "year", "month", "day", "性别", "性別"})
_MOST_COMPARED = 100  # columns that are looked at for likeness or as rivals
_FEW_ROWS, _FEW_CLASSES, _MOST_UNORDERED_CODES = 32, 12, 100


def find_label(
    table: Table, candidates: list[int], doubts: list[Message], *, is_last_free: bool = True, by_name_only: bool = False
) -> tuple[int | None, list[Message]]:
    """The label among the candidates, and notes on why. If another is as likely, that goes into `doubts`.

    `is_last_free` says that the caller has not chosen the table's last column as a feature.
    """
    columns = [column for column in candidates if table.kind(column) != "free text"]
    label, rivals = _by_name(table, candidates, columns)
    is_by_name = label is not None
    if table.usual_label in candidates and (label is None or rivals or table.name(label).casefold() not in LABEL_NAMES):
        label, rivals, is_by_name = table.usual_label, [], False
    if label is None and not by_name_only:
        label, rivals = _by_place(table, columns, is_last_free)
    if label is None and not by_name_only:  # a file that is very short or has one class
        ends = [*columns[-1:], *(columns[:1] + candidates[-1:]) * (table.n_rows <= _FEW_ROWS)]
        ends += [column for column in columns[:1] if len(table.distinct(column)) == 1]
        label = next((column for column in ends if looks_like_classes(table, column, loosely=True)), None)
    if label is None:
        return None, []
    chosen = {"column": table.describe(label), "option": Keyword("label", table.key(label))}
    if rivals:
        rival = {"rival": table.describe(rivals[0]), "other": Keyword("label", table.key(rivals[0]))}
        doubts.append(
            Message("{column} and {rival} could each be the label; say {option} or {other}", **chosen, **rival)
        )
    if is_by_name:
        notes = [Message("The label is {column}, going by its name.", column=table.describe(label))]
    else:
        notes = [Message("The label is {column}, going by its place and its values ({option}).", **chosen)]
    is_plain = table.name(label).casefold() in LABEL_NAMES or label == table.usual_label
    for end in () if is_plain else dict.fromkeys([*columns[:1], *columns[-1:]]):
        if end != label and looks_like_classes(table, end) and len(table.distinct(end)) <= len(table.distinct(label)):
            option = Keyword("label", table.key(end))
            notes.append(
                Message("If the label is {column} instead, say {option}.", column=table.describe(end), option=option)
            )
    return label, notes


def looks_like_classes(table: Table, column: int, *, loosely: bool = False) -> bool:
    """Two values, or whole numbers or words that repeat a lot. Loosely also one value, or as a short file has them."""
    if not loosely and np.count_nonzero(np.modf(np.unique(table.values[:100, column]))[0] > 0) > 2:
        return False  # measurements, as most columns are
    distinct, is_whole = table.distinct(column), table.is_whole(column)
    count, n = len(distinct), table.n_rows
    if not count or (column not in table.faults and np.isnan(table.values[:: 1 + n // 1000, column]).mean() > 0.5):
        return False
    if loosely:
        is_few = count <= min(max(3, n // 2), _MOST_UNORDERED_CODES if distinct[0] in (0, 1) else _FEW_CLASSES)
        return is_few and (is_whole or (n > 1 and count <= max(2, math.sqrt(n))))
    if column in table.words and table.kind(column) == "categories":
        return count > 1
    if count == 2:
        return n > 3 or column in table.words or set(distinct.tolist()) <= {-1, 0, 1}
    are_numbered = distinct[0] in (0, 1) and distinct[-1] - distinct[0] == count - 1 and 4 * count <= n
    return count > 2 and is_whole and (count <= min(math.sqrt(n), _MOST_UNORDERED_CODES) or bool(are_numbered))


def _by_name(table: Table, candidates: list[int], columns: list[int]) -> tuple[int | None, list[int]]:
    if not table.header:
        return None, []
    names = {column: table.name(column).casefold() for column in candidates}
    outcomes = [k for k in columns if _OUTCOME_NAME.fullmatch(names[k]) and looks_like_classes(table, k)]
    named = [column for column in candidates if names[column] in LABEL_NAMES]
    if not named and "x" not in map(str.casefold, table.header):
        named = [column for column in candidates if names[column] == "y"]
    if len(named) == 1 and names[named[0]] in ("class", "类别", "類別") and columns and named[0] != columns[-1]:
        # It may be a class of travel or of goods.
        has_yes_or_no = named[0] != columns[0] and columns[-1] in table.words and len(table.distinct(columns[-1])) == 2
        return named[0], outcomes or [columns[-1]] * has_yes_or_no
    if named:
        return named[0], named[1:]
    if not outcomes or columns[-1] in outcomes:
        return (columns[-1] if outcomes else None), []
    # A name in the middle is weaker evidence than a last column of two values.
    last = columns[-1]
    is_last_as_good = outcomes[0] != columns[0] and len(table.distinct(last)) == 2 < len(table.distinct(outcomes[0]))
    return outcomes[0], outcomes[1:] or [last] * is_last_as_good


def _by_place(table: Table, columns: list[int], is_last_free: bool) -> tuple[int | None, list[int]]:
    """The label is last by convention, and else first. The rivals are columns that the evidence favours as much."""
    if not columns:
        return None, []
    first, middle, last = columns[0], columns[1:-1][-_MOST_COMPARED:], columns[-1]
    likely = [column for column in dict.fromkeys([last, first, *middle]) if looks_like_classes(table, column)]
    likely = [column for column in likely if column == last or _is_coded(table, column)]
    if not is_last_free or len(likely) < 2:
        is_alone = len(likely) == 1 and (likely[0] in (first, last) or likely[0] in table.words or not is_last_free)
        return (likely[0], likely[1:]) if is_alone or len(likely) > 1 else (None, [])
    size = {column: len(table.distinct(column)) for column in likely}
    usual = [column for column in likely if table.name(column).casefold() not in _SELDOM_LABEL]
    if middle and (stem := table.name(last).rpartition("_")[0]) and table.name(middle[-1]).startswith(stem + "_"):
        usual = [column for column in usual if column != last or not _are_alike(table, last, middle[-1])]  # a dummy
    # Columns of text or of two values are the likeliest labels. Without a header, two values say little.
    strong = [column for column in usual if column in table.words or (size[column] == 2 and table.header)]
    if last not in likely:
        if first in likely:
            return first, [k for k in strong if k != first and (table.header or first not in table.words)]
        texts = [column for column in likely if column in table.words]
        return (texts[0], [column for column in strong if column != texts[0]]) if texts else (None, [])
    if last not in usual or (last not in table.words and size[last] > _FEW_CLASSES and first not in usual):
        return last, [column for column in strong if column != last]
    if first not in usual:
        return last, []
    like_last, like_first = (sum(_are_alike(table, end, column) for column in middle) for end in (last, first))
    if like_last and not like_first:  # the last is one more of the same, and the first stands out
        if first in table.words and size[last] > 2 and like_last >= max(3, len(middle) / 2):
            return first, []
        return last, [first] * (2 * like_last > len(middle) or size[last] + (not table.header) > size[first])
    if like_last:
        is_truth_table = table.n_rows <= _FEW_ROWS or table.n_rows == 2 ** (len(columns) - 1)
        return last, [first] * (not table.header and not is_truth_table and size[first] <= size[last])
    is_first_plainer = size[first] < size[last] and (size[first] == 2 or (last not in table.words and not like_first))
    return last, [first] * is_first_plainer


def _is_coded(table: Table, column: int) -> bool:
    """Whether the values are words, or two numbers, or count from 0 or 1, as measurements seldom do."""
    values = table.distinct(column)
    is_counted = (
        values[0] in (-1, 0, 1)
        and values[-1] <= 1.5 * len(values)
        and (len(values) <= 2 * _FEW_CLASSES + 2 or not table.header)
    )
    return column in table.words or len(values) == 2 or bool(is_counted)


def _are_alike(table: Table, one: int, other: int) -> bool:
    """Whether two columns take nearly the same values."""
    ours, theirs = (set(table.words.get(column) or table.distinct(column).tolist()) for column in (one, other))
    return len(ours & theirs) >= 0.8 * len(ours | theirs)
