"""Query parameters."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from service.shapes.spreadsheets import ColumnSeparator
from service.shapes.values import Line
from service.shapes.word_lists import (
    MAX_COLUMN,
    MAX_ROW,
    MAX_SHEET,
    EncodingName,
    LanguageTag,
    Separator,
)

Limit = Annotated[int, Field(ge=1, le=500)]
PeriodName = Literal["day", "week", "month"]

MAX_AGO = 12


class QueryModel(BaseModel):
    """Unlike a body's, its values come as text. The route has already refused any unknown name."""

    model_config = ConfigDict(
        extra="ignore", strict=False, frozen=True, use_attribute_docstrings=True
    )


class MoveQuery(QueryModel):
    if_version: Annotated[int, Field(ge=0, le=2**53)] | None = None
    """Refuse the move unless the session is at this version."""
    if_draws: Annotated[int, Field(ge=0, le=2**53)] | None = None
    """At a table that is played together, refuse the move unless `draws` is this number."""


class PageQuery(QueryModel):
    limit: Limit = 50
    """The most items on the page."""
    cursor: Annotated[str, Field(pattern=r"^[0-9]{1,18}$")] | None = None
    """To get the next page, send the `next` from the page that you have."""


class PageOrFileQuery(PageQuery):
    format: Literal["json", "csv"] = "json"
    """`csv` gives every item, oldest first, as a file for a spreadsheet."""
    separator: ColumnSeparator = "comma"
    """What separates the file's columns. An Excel that writes 1,5 for 1.5 needs `semicolon`."""


class SessionsQuery(PageQuery):
    status: Literal["active", "ended"] | None = None
    """Only sessions with this status."""


class BoardQuery(QueryModel):
    limit: Limit = 50
    """The most rows."""
    cursor: Annotated[str, Field(pattern=r"^-?[0-9]{1,16}_[0-9]{1,18}$")] | None = None
    """To get the next page, send the `next` from the page that you have."""


class PeriodQuery(BoardQuery):
    period: PeriodName | None = None
    """Count only what was played this day, week or month. These start at midnight in the group's
    `timezone`, and a week starts on Monday."""
    ago: Annotated[int, Field(ge=0, le=MAX_AGO)] = 0
    """How many periods to go back. With `period=week`, 1 means last week."""


class GroupsQuery(QueryModel):
    limit: Limit = 50
    """The most groups on the page."""
    cursor: Annotated[str, Field(pattern=r"^([0-9a-f]{2}){1,400}$")] | None = None
    """To get the next page, send the `next` from the page that you have."""


class UploadQuery(QueryModel):
    name: Line = "Untitled"
    """What to call the list."""
    language: LanguageTag | None = None
    """The words' language: en, fr, it, nl, pt, es, de, sv, fi, da, no, pl, cs, tr, el, ru, uk, he,
    ar or ko. Sessions take it as theirs."""
    columns: Literal["words", "clues"] | None = None
    """Send `words` if every cell is a word, or `clues` if each row has a word and then its clue. If
    this is left out, two columns are a word and its clue, and one row or column is all words."""
    encoding: EncodingName | None = None
    """The file's encoding, such as `windows-1251`. If this is left out, the file is read as
    Unicode, or else in the Windows encoding of its language."""
    word_column: Annotated[int, Field(ge=1, le=MAX_COLUMN)] | None = None
    """The column that holds the words, counted from 1. The other columns are then ignored."""
    clue_column: Annotated[int, Field(ge=0, le=MAX_COLUMN)] | None = None
    """The column that holds the clues, counted from 1. Send 0 for no clues."""
    first_row: Annotated[int, Field(ge=1, le=MAX_ROW)] | None = None
    """The first row that holds an entry, counted from 1 as the answer's `grid` counts."""
    separator: Separator | None = None
    """What parts the cells of a line, such as `/////`. By default the file's own."""
    sheet: Annotated[int, Field(ge=1, le=MAX_SHEET)] | None = None
    """A workbook's sheet, counted from 1 as the answer's `sheets` counts. By default the first."""
