"""The script that `child.py` runs. It answers with what it read, or with the parser's complaint as text."""

import contextlib
import csv
import importlib
import io
import pickle
import re
import sys
from pathlib import Path
from typing import Any


def read_workbook(calamine: Any, file: io.BytesIO, wanted: str | None) -> tuple[list[str], str | None, bytes]:
    """The sheets' names, the name of the one that was read, and its cells as text with tabs."""

    def has_numbers(sheet: Any) -> bool:  # unlike a sheet of remarks in front of the data
        return sum(any(isinstance(cell, float | int) for cell in row) for row in sheet.to_python(nrows=100)) > 1

    def as_text(cell: Any) -> str:
        if isinstance(cell, float):  # never with three decimals, which could be taken for thousands
            return re.sub(r"\.\d{3}$", r"\g<0>0", repr(cell).removesuffix(".0"))
        return " ".join(str(cell.value if isinstance(cell, calamine.CellError) else cell).replace("\0", " ").split())

    book = calamine.CalamineWorkbook.from_filelike(file)
    visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == calamine.SheetVisibleEnum.Visible]
    names = visible if wanted is None else [name for name in book.sheet_names if name == wanted]
    sheet = next(filter(has_numbers, map(book.get_sheet_by_name, names)), None)
    sheet = sheet or max(map(book.get_sheet_by_name, names), key=lambda sheet: sheet.height * sheet.width, default=None)
    if not sheet or not sheet.height:
        return book.sheet_names, None, b""
    rows, text = sheet.to_python(skip_empty_area=False, preserve_errors=True), io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(map(as_text, row) for row in rows)
    return book.sheet_names, sheet.name, text.getvalue().encode()


def read_matlab(scipy_io: Any, file: io.BytesIO, _: None) -> dict[str, Any]:
    import numpy as np

    arrays = {}
    for name, array in scipy_io.loadmat(file, spmatrix=False).items():
        if hasattr(array, "tocsr"):
            arrays[name] = as_rows(array)
        elif isinstance(array, np.ndarray) and not name.startswith("__"):
            is_cells = array.dtype == object and all(np.size(cell) == 1 for cell in array.flat)  # such as class names
            array = np.array([cell.item() for cell in array.flat]).reshape(array.shape) if is_cells else array
            arrays |= {} if array.dtype.hasobject else {name: np.asarray(array)}
    return arrays


def read_sparse(sparse: Any, file: io.BytesIO, _: None) -> dict[str, Any]:
    return {"X": as_rows(sparse.load_npz(file))}


def as_rows(matrix: Any) -> Any:
    from scipy.sparse import csr_array

    if hasattr(matrix, "check_format"):
        matrix.check_format(full_check=True)
    if max(matrix.shape) > 2**27 or (hasattr(matrix, "indptr") and (matrix.indptr[1:] < matrix.indptr[:-1]).any()):
        raise ValueError("the sparse matrix is damaged or too large")
    rows = csr_array(matrix)
    rows.sum_duplicates()
    return rows


def limit_memory(extra: int) -> None:
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError, OSError):  # a lower limit is in force
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            limit = extra + int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
            resource.setrlimit(resource.RLIMIT_AS, (limit, limit))


def main(kind: str) -> None:
    library = importlib.import_module(
        {"workbook": "python_calamine", "matlab": "scipy.io", "sparse": "scipy.sparse"}[kind]
    )
    readers: dict[str, Any] = {"workbook": read_workbook, "matlab": read_matlab, "sparse": read_sparse}
    content, sheet, memory = pickle.load(sys.stdin.buffer)
    limit_memory(memory)
    print("\0started\0", end="", flush=True)
    try:
        result = readers[kind](library, io.BytesIO(content), sheet)
    except MemoryError:
        raise
    except Exception as error:
        result = f"{type(error).__name__}: {error}"[:200]
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    main(sys.argv[1])
