"""Excel's binary workbooks, a page per sheet."""

from python_calamine import load_workbook

from desktop_search.extract.document import PAGE_BREAK, UnreadableError
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.problems import DAMAGED


def read(source: Source) -> Parts:
    try:
        yield from _sheets(source)
    except OSError as error:
        # The library reports a short or corrupt part like this, with no error number.
        if error.errno is None:
            raise UnreadableError(DAMAGED) from error
        raise


def _sheets(source: Source) -> Parts:
    with load_workbook(source.stream) as workbook:
        for number, name in enumerate(workbook.sheet_names):
            yield f"{PAGE_BREAK if number else ''}{name}\n"
            sheet = workbook.get_sheet_by_index(number, load_merged_cells=False)
            if not sheet.height:
                continue
            for row in sheet.iter_rows():
                cells = (
                    f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in row if cell != ""
                )
                yield "\t".join(cells).replace(PAGE_BREAK, " ") + "\n"
