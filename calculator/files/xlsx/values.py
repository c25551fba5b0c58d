"""Numbers and dates as a Brazilian spreadsheet shows them. Only a cell's style tells which."""

from datetime import datetime, time

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import from_excel

from calculator.files import refusals
from calculator.files.xlsx.package import Reader

# Excel itself stops at 65,490 styles and 250 formats.
_MOST_STYLES = 100_000
_LONGEST_FORMAT = 255


class DateStyles(Reader):
    def __init__(self) -> None:
        #: The styles that show a date or a time, as cells refer to them.
        self.found: set[str] = set()
        self._dates = {str(key): is_date_format(code) for key, code in BUILTIN_FORMATS.items()}
        self._section = ""
        self._count = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        key = attributes.get("numFmtId", "")[:10]
        if name in ("numFmts", "cellXfs"):
            self._section = name
        elif (self._section, name) == ("numFmts", "numFmt"):
            self._dates[key] = is_date_format(attributes.get("formatCode", "")[:_LONGEST_FORMAT])
        elif (self._section, name) == ("cellXfs", "xf"):
            if self._dates.get(key):
                self.found.add(str(self._count))
            self._count += 1
        if max(self._count, len(self._dates)) > _MOST_STYLES:
            raise refusals.too_intricate()

    def end(self, name: str) -> None:
        if name == self._section:
            self._section = ""


def number_text(stored: str) -> str:
    """To the fifteen digits that a spreadsheet shows."""
    return stored if stored.isdecimal() else f"{float(stored):.15g}".replace(".", ",")


def date_text(stored: str, epoch: datetime) -> str:
    try:
        moment = from_excel(float(stored), epoch)
    except (OverflowError, ValueError):
        return number_text(stored)
    if isinstance(moment, time):
        return f"{moment:%H:%M:%S}"
    return f"{moment:%d/%m/%Y %H:%M:%S}".removesuffix(" 00:00:00")
