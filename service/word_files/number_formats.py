"""A number or a date as its cell shows it. Babel writes each piece of Excel's format."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from babel.dates import format_datetime
from babel.numbers import format_decimal
from xlrd.formatting import std_format_strings

_MAX_CODE = 255
# Excel shows these two formats as each computer's country writes dates, which the file leaves out.
_LOCAL_DATES = {14: "yyyy-mm-dd", 22: "yyyy-mm-dd hh:mm"}
# Text in quotes or after a backslash, a currency such as [$€-407], a colour, or padding.
_TEXT = r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*]|\[(?![hm]+])[^]]*]|[_*].'
_NUMBER = r"General|@|(?:[#0]+\\? )?[#?]+/[#?\d]+|\.?[#0][#0?,.]*(?:E\+0+)?"
# An "m" is a month, unless it follows hours or comes before seconds.
_DATE = r"AM/PM|\[[hm]+]|h+|y+|d+|s+(?:\.0+)?|(?P<minutes>(?<=h.)m+|(?<=h[]\\].)m+|m+(?=\W+s))|m+"
_PIECE = re.compile(f"{_TEXT}|(?P<number>{_NUMBER})|(?P<date>{_DATE})", re.IGNORECASE)


def shown(value: float, format_id: int, formats: dict[int, str], is_1904: bool) -> str:
    code = _LOCAL_DATES.get(format_id) or formats.get(format_id, std_format_strings.get(format_id))
    # Any later sections only dress up negative numbers, zeros and text.
    code = (code or "")[:_MAX_CODE].partition(";")[0]
    kinds = [piece.lastgroup for piece in _PIECE.finditer(code) if piece.lastgroup]
    # A format such as a telephone number's scatters the digits, which Babel cannot do.
    if not kinds or ("number" in kinds and len(kinds) > 1) or code.endswith(","):
        code = "General"
    scale = 100 if "%" in _PIECE.sub("", code) else 1

    def written(piece: re.Match[str]) -> str:
        if piece["number"]:
            return _number(abs(Decimal(f"{value:.15g}")) * scale, piece[0])
        return _date(value, piece, is_1904) if piece["date"] else "".join(piece.groups(""))

    sign = "-" if value < 0 and "date" not in kinds else ""
    try:
        return sign + _PIECE.sub(written, code).strip()
    except (ArithmeticError, ValueError):
        return "#NUM!"


def _number(value: Decimal, code: str) -> str:
    if code.lower() in ("general", "@"):
        return f"{float(value):.{9 if value < 1 else 11}G}"
    if below := code.partition("/")[2]:
        nearest = Fraction(value).limit_denominator(10 ** len(below) - 1)
        parts = int(below) if below.isdigit() else nearest.denominator
        count = round(value * parts)
        whole, rest = divmod(count, parts) if " " in code else (0, count)
        return f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole)
    with localcontext(rounding=ROUND_HALF_UP):
        return format_decimal(value, code.upper().replace("?", "#"), "en")


def _date(days: float, piece: re.Match[str], is_1904: bool) -> str:
    # Excel counts a 29 February 1900, which never was.
    first_day = datetime(1904, 1, 1) if is_1904 else datetime(1899, 12, 30 + (0 <= days < 60))
    elapsed, code = timedelta(seconds=round(days * 86_400, 3)), piece[0].lower()
    if code.startswith("["):
        return str(elapsed // timedelta(minutes=60 if "h" in code else 1))
    hour, month = "h" if "am/pm" in piece.string.lower() else "H", "m" if piece["minutes"] else "M"
    letters = str.maketrans("hmd0", f"{hour}{month}{'E' if len(code) > 2 else 'd'}S")
    pattern = "a" if code == "am/pm" else code.translate(letters)
    return format_datetime(first_day + elapsed, pattern, locale="en")
