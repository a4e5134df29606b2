"""A script for `_workbook`: a workbook on standard input becomes a line of JSON, then a sheet as text."""

import contextlib
import csv
import io
import json
import re
import sys

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetVisibleEnum


def as_text(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, float):  # never with three decimals, which could be taken for thousands
        return f"{cell:.0f}" if cell.is_integer() else re.sub(r"\.\d{3}$", r"\g<0>0", repr(cell))
    return " ".join(str(cell).replace("\0", " ").split())


def has_numbers(sheet: CalamineSheet) -> bool:
    """Unlike a sheet of remarks in front of the data."""
    return sum(any(isinstance(cell, float | int) for cell in row) for row in sheet.to_python(nrows=100)) > 1


def main(memory: int, wanted: str | None) -> None:
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # a lower limit is in force, or the system has none
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    with io.TextIOWrapper(sys.stdout.buffer, "utf-8", newline="") as output:
        try:
            book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
            visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
            names = visible if wanted is None else [name for name in book.sheet_names if name == wanted]
            sheet = next(filter(has_numbers, map(book.get_sheet_by_name, names)), None)
            sheet = sheet or next((sheet for sheet in map(book.get_sheet_by_name, names) if sheet.height), None)
        except (CalamineError, OSError) as error:
            print(json.dumps({"error": str(error)[:200]}), file=output)
            return
        print(json.dumps({"sheet": sheet.name if sheet else None, "sheets": book.sheet_names}), file=output)
        if sheet:
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            csv.writer(output, delimiter="\t", lineterminator="\n").writerows(map(as_text, row) for row in rows)


if __name__ == "__main__":
    main(int(sys.argv[1]), json.loads(sys.argv[2]))
