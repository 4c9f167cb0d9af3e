"""The terminal's dialogue for a game that has none of its own."""

from collections import Counter
from collections.abc import Container
from typing import Any

from pydantic_core import to_json

from service.domain.game import Json
from service.domain.refusal import Refusal, listing
from service.kit.spec import AnySpec
from service.kit.terminal import QUIT, Console, value_of
from service.shapes.faults import read_json
from service.shapes.sessions import MoveChoice, MoveRequest

_WIDTH = 80
_LONGEST_MENU = 20


def any_game(spec: AnySpec, console: Console) -> None:
    console.open()
    while console.playing and take_turn(spec, console):
        pass


def take_turn(spec: AnySpec, console: Console) -> bool:
    """Show the state, and play the move that is chosen. False if the player stops."""
    moves = [spec.moves[action] for action in console.session.actions if action != "quit"]
    if not moves:
        return False
    if choices := getattr(console.session, "choices", None):
        if choice := _pick(spec, console, choices):
            console.post(choice.action, **choice.body)
        return choice is not None
    show_state(spec, console)
    menu = "   ".join(f"{number} {move.summary}" for number, move in enumerate(moves, 1))
    if move := console.choose(f"{menu}   Q Quit:", dict.fromkeys(QUIT) | _ways_to_type(moves)):
        console.post(move.segment, **_ask_for_body(console, move))
    return move is not None


def show_state(spec: AnySpec, console: Console, open_places: Container[int] = ()) -> None:
    """A list that the game lays out in columns is drawn so, with its open places numbered."""
    session = console.session
    fields = session.state.model_dump(mode="json", exclude_none=True) if session.state else {}
    if (side := getattr(session, "side", None)) is not None:
        fields = {"your side": side} | fields
    for *_, board, columns in _boards(spec):
        cells = [
            ("" if cell is None else _text(cell)) + f"({place + 1})" * (place in open_places) or "."
            for place, cell in enumerate(fields.pop(board, ()))
        ]
        width = max(map(len, cells), default=0)
        for start in range(0, len(cells), columns):
            console.say(" ".join(c.center(width) for c in cells[start : start + columns]).rstrip())
    shown = (f"{name.replace('_', ' ')}: {_text(v)}" for name, v in fields.items() if v != [])
    if line := "   ".join(shown):
        console.say(line)


def _text(value: object) -> str:
    return value if isinstance(value, str) else to_json(value).decode()


def _boards(spec: AnySpec) -> list[tuple[str, str, str, int]]:
    """Each field that is a place in a grid: its move and name, and the grid's name and columns."""
    return [
        (action, name, marks["x-place-in"], marks["x-columns"])
        for action, move in spec.moves.items()
        for name, field in move.model_fields.items()
        if "x-columns" in (marks := _marks(field.json_schema_extra))
    ]


def _marks(extra: Any) -> Json:
    return extra if isinstance(extra, dict) else {}


def _pick(spec: AnySpec, console: Console, choices: list[MoveChoice]) -> MoveChoice | None:
    """A place on a board keeps its number from turn to turn. Other choices follow in a menu."""
    boards = _boards(spec)
    on_board: dict[int, MoveChoice] = {}
    if len(boards) == 1:
        action, name, *_ = boards[0]
        places = (c for c in choices if c.action == action and c.body.keys() == {name})
        on_board = {choice.body[name]: choice for choice in places}
    show_state(spec, console, on_board)
    others = [choice for choice in choices if choice not in on_board.values()]
    picked = _narrowed(spec, console, others, {place + 1: c for place, c in on_board.items()})
    while len(picked) > 1:
        picked = _narrowed(spec, console, picked, {})
    return picked[0] if picked else None


def _narrowed(
    spec: AnySpec, console: Console, choices: list[MoveChoice], on_board: dict[int, MoveChoice]
) -> list[MoveChoice]:
    """Those that one answer leaves, which are none if the player quits."""
    groups = _grouped(spec, choices)
    labels = dict(enumerate(groups, max(on_board, default=0) + 1))
    items = ["Pick a number on the board."] * bool(on_board)
    *lines, prompt = _wrapped([*items, *(f"{n} {text}" for n, text in labels.items()), "Q Quit:"])
    for line in lines:
        console.say(line)
    # A choice may also be typed as it is shown, or by its last word if no other has that.
    ways = [(way.lower(), text) for text in groups for way in {text, text.split()[-1]}]
    uses = Counter(way for way, _ in ways)
    typed = {way: groups[text] for way, text in ways if uses[way] == 1 and not way.isdigit()}
    typed |= {str(number): groups[text] for number, text in labels.items()}
    typed |= {str(number): [choice] for number, choice in on_board.items()}
    return console.choose(prompt, typed | {way: [] for way in QUIT})


def _grouped(spec: AnySpec, choices: list[MoveChoice]) -> dict[str, list[MoveChoice]]:
    """By label. A long list is asked in steps, so its labels have as few fields as divide it."""
    groups: dict[str, list[MoveChoice]] = {}
    most = max((len(choice.body) for choice in choices), default=0)
    for fields in range(0 if len(choices) > _LONGEST_MENU else most, most + 1):
        groups = {}
        for choice in choices:
            label = _label(spec.moves[choice.action], choice.body, fields)
            groups.setdefault(label, []).append(choice)
        if len(groups) > 1:
            break
    # Choices that still share a label are the same move, listed twice.
    return {label: same[:1] for label, same in groups.items()} if fields == most else groups


def _label(move: type[MoveRequest], body: Json, fields: int) -> str:
    is_plain = len(move.model_fields.keys() - {"client_seed"}) == 1
    said = (
        _text(value) if is_plain else f"{name.replace('_', ' ')} {_text(value)}"
        for name, value in list(body.items())[:fields]
    )
    return f"{move.summary} {', '.join(said)}".strip()


def _wrapped(items: list[str]) -> list[str]:
    lines = items[:1]
    for item in items[1:]:
        if len(longer := f"{lines[-1]}   {item}") <= _WIDTH:
            lines[-1] = longer
        else:
            lines.append(item)
    return lines


def _ways_to_type(moves: list[type[MoveRequest]]) -> dict[str, type[MoveRequest]]:
    return {
        typed.lower(): move
        for number, move in enumerate(moves, 1)
        for typed in (move.summary, move.segment, str(number))
    }


def _ask_for_body(console: Console, move: type[MoveRequest]) -> Json:
    schema, body = move.model_json_schema(), {}
    for name, given in schema["properties"].items():
        if name == "client_seed":
            continue
        field = _resolved(given, schema)
        choices = f" ({listing(field['enum'])})" if "enum" in field else ""
        item = _resolved(field.get("items", {}), schema)
        is_list = item.get("type") in ("string", "integer", "number")
        commas = ", with commas between them" if is_list else ""
        optional = "" if name in schema.get("required", ()) else ", or Enter for none"
        typed = console.ask(f"{name.replace('_', ' ').capitalize()}{choices}{commas}{optional}:")
        if typed or not optional:
            body[name] = _list(typed, item) if is_list else _as(typed, field)
    return body


def _resolved(field: Json, schema: Json) -> Json:
    """With its reference followed, and with any choice of null taken out."""
    if "$ref" in field:
        return _resolved(schema["$defs"][field["$ref"].rpartition("/")[2]], schema)
    forms = [form for form in field.get("anyOf", ()) if form.get("type") != "null"]
    return _resolved(forms[0], schema) if len(forms) == 1 else field


def _list(typed: str, item: Json) -> object:
    """As on the play page, it has commas between its items, or is typed as JSON."""
    if isinstance(as_json := _value(typed), list):
        return as_json
    return [_as(part.strip(), item) for part in typed.split(",") if part.strip()]


def _as(typed: str, field: Json) -> object:
    return typed if field.get("type") == "string" else _value(typed)


def _value(typed: str) -> object:
    """Anything more than a word or a number is typed as JSON."""
    try:
        return read_json(typed.encode(errors="replace")) if typed else typed
    except Refusal:
        return value_of(typed)
