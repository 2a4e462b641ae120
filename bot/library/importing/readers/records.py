"""Questions in a JSON or YAML tree: records as in Open Trivia DB, or Red's question-to-answers map."""

import base64
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from bot.library.importing import limits
from bot.library.importing.candidates import Candidate, FileReading
from bot.library.importing.cleaning import LIST_MARK, clean, one_line, words
from bot.library.importing.columns.questions import read_grids
from bot.library.importing.columns.vocabulary import Role, is_tick, role_of
from bot.library.importing.grid import Grid, Row
from bot.library.importing.pictures import Album
from bot.library.importing.readers.trees import Branch, Node
from bot.library.importing.report import DeckError, Location, Problem

_RED_SETTINGS = {"AUTHOR", "CONFIG", "DESCRIPTION", "$schema"}
_WRAPPERS = {"results", "data", "items", "records", "cards", "quiz", "trivia", "questions", "preguntas"}
_NOT_THE_TEXT = {"id", "key", "letter", "letra", "label"}
_LONGEST_LIST = 100


def read_tree(tree: Node, origin: Location, album: Album | None, reading: FileReading) -> None:
    if grid := _record_grid(tree, origin):
        grid.album = album
        read_grids([grid], reading)
    elif isinstance(tree, list) and tree and all(isinstance(row, list) for row in tree):
        limits.check_rows(len(tree))
        rows = [
            Row(replace(origin, unit="entry", number=number), [_cell(cell) for cell in _listed(row)])
            for number, row in enumerate(tree, 1)
        ]
        read_grids([Grid([row for row in rows if row.cells], album=album)], reading)
    elif isinstance(tree, Branch) and not tree.get("response_code"):
        _read_map(tree, "", origin, reading)
    else:
        raise DeckError(Problem.NO_QUESTIONS)


def _place(origin: Location, lines: list[int], number: int) -> Location:
    """By line in YAML. JSON is often one long line, so its entries are counted."""
    return replace(origin, unit="line", number=lines[0]) if lines else replace(origin, unit="entry", number=number)


def _listed(node: Node) -> list[Node]:
    return node[:_LONGEST_LIST] if isinstance(node, list) else [node]


def _read_map(tree: Branch, clue: str, origin: Location, reading: FileReading) -> None:
    for at, (key, value) in enumerate(tree.pairs):
        if key.strip() in _RED_SETTINGS:
            continue
        if isinstance(value, Branch) and not clue and key:
            _read_map(value, one_line(clean(key)), origin, reading)
            continue
        place = _place(origin, tree.lines[at : at + 1], len(reading.candidates) + 1)
        answers = [_red_text(answer) for answer in _listed(value)]
        reading.add(Candidate(place, _red_text(key), tuple(filter(None, answers)), clue))


def _red_text(node: Node) -> str:
    if isinstance(node, Branch) and len(node.pairs) == 1:  # "- Alien: Covenant" without quotes
        node = f"{node.pairs[0][0]}: {_leaf(node.pairs[0][1])}"
    return one_line(_leaf(node)).replace("\\#", "#")


def _leaf(node: Node) -> str:
    return str(node) if isinstance(node, bool) else clean(node) if isinstance(node, str) else ""


def _cell(node: Node) -> str:
    """Lists and lettered options become one cell; an object such as {"text": …} becomes its text."""
    if isinstance(node, Branch):
        if all(role_of(key) is Role.OPTION and len(words(key).split()[-1]) == 1 for key, _ in node.pairs):
            return LIST_MARK.join(_leaf(value) for _, value in sorted(node.pairs, key=lambda p: p[0])[:8])
        texts = [(key, value) for key, value in node.pairs if isinstance(value, str) and not _is_verdict(key)]
        # A "label" is the option's letter beside a text, and else the text itself.
        texts.sort(key=lambda pair: (words(pair[0]) in _NOT_THE_TEXT, words(pair[0]) != "label"))
        return _leaf(texts[0][1]) if texts else ""
    if isinstance(node, list):
        return LIST_MARK.join("" if isinstance(part, list) else _cell(part) for part in _listed(node))
    return _leaf(node)


def _is_verdict(key: str) -> bool:
    return "incorrect" not in key.lower() and any(
        word in key.lower() for word in ("correct", "verdad", "right", "true")
    )


def _marked_right(options: Node) -> list[Node]:
    """Among options such as [{"text": "Lima", "correct": true}], {"Lima": true} or {"correct": "Lima"}."""
    if isinstance(options, Branch):
        if all(words(_leaf(value)) in ("true", "false") for _, value in options.pairs):
            return [key for key, value in options.pairs if is_tick(_leaf(value))]
        return [value for key, value in options.pairs if _is_verdict(key)]
    return [
        option
        for option in _listed(options)
        if isinstance(option, Branch) and any(_is_verdict(key) and is_tick(_leaf(value)) for key, value in option.pairs)
    ]


def _is_record(node: Node) -> bool:
    if not isinstance(node, Branch) or len(node.pairs) > limits.MAX_COLUMNS:
        return False
    roles = {role_of(key) for key, value in node.pairs if role_of(key) and not _holds_records(value)}
    return len(roles) > 1 and bool(roles & {Role.QUESTION, Role.ANSWER})


def _holds_records(node: Node) -> bool:
    first = node[0] if isinstance(node, list) and node else None
    asking = ("question", "pregunta", "prompt")
    return isinstance(first, Branch) and any(words(key).startswith(asking) for key, _ in first.pairs)


def _records(node: Node, clue: str, depth: int, in_list: bool = False) -> Iterator[tuple[Branch, str]]:
    """Each record, wherever it is nested, with the category that it is filed under."""
    if depth > limits.MAX_DEPTH:
        raise DeckError(Problem.TOO_NESTED)
    if isinstance(node, list):
        # One record among them shows what the others are, however incomplete.
        are_records = any(map(_is_record, node[:20])) or (depth < 2 and all(map(_is_flat, node[:20])))
        for child in node:
            yield from _records(child, clue, depth + 1, are_records)
    elif isinstance(node, Branch) and (in_list or (depth and _is_record(node))):
        yield node, clue
    elif isinstance(node, Branch):
        titles = [_leaf(value) for key, value in node.pairs if role_of(key) is Role.CLUE]
        titles += [_leaf(node.get(key)) for key in ("name", "nombre", "title", "titulo") if depth]
        title = next(filter(None, titles), "")
        for key, child in node.pairs:
            if isinstance(child, list | Branch):
                is_category = words(key) not in _WRAPPERS and not role_of(key) and not key.isdigit()
                is_category = is_category and not _is_record(child)
                yield from _records(child, title or (clean(key) if is_category else clue), depth + 1)


def _is_flat(node: Node) -> bool:
    return isinstance(node, Branch) and len(node.pairs) > 1 and all(isinstance(v, str) for _, v in node.pairs)


def _record_grid(tree: Node, origin: Location) -> Grid | None:
    columns: dict[str, int] = {}
    titles: list[str] = []
    rows: list[Row] = []
    for number, (record, clue) in enumerate(_records(tree, "", 0), 1):
        limits.check_rows(number)
        fields = _fields(record)
        if clue:
            fields.setdefault("topic", clue)
        for key in fields:
            if key.casefold() not in columns and len(titles) < limits.MAX_COLUMNS // 2:
                columns[key.casefold()] = len(titles)
                titles.append(key)
        cells = [""] * len(titles)
        for key, cell in fields.items():
            if key.casefold() in columns:
                cells[columns[key.casefold()]] = cell
        rows.append(Row(_place(origin, record.lines, number), cells))
    return Grid(rows, header=Row(origin, titles)) if rows else None


def _fields(record: Branch) -> dict[str, str]:
    fields = {}
    right: list[Node] = []
    for key, value in record.pairs[: limits.MAX_COLUMNS]:
        fields[one_line(clean(key))] = _cell(value)
        if not isinstance(value, Branch) or role_of(key) in (Role.ANSWER, Role.OPTION):
            right += _marked_right(value)
    if right:
        fields = {key: cell for key, cell in fields.items() if not _is_verdict(key)} | {"correct answer": _cell(right)}
    # Open Trivia DB's two optional encodings.
    if fields.get("type") in ("bXVsdGlwbGU=", "Ym9vbGVhbg=="):
        return {key: LIST_MARK.join(map(_from_base64, cell.split(LIST_MARK))) for key, cell in fields.items()}
    if "%20" in fields.get("question", "") and " " not in fields["question"]:
        return {
            key: LIST_MARK.join(clean(unquote(part)) for part in cell.split(LIST_MARK)) for key, cell in fields.items()
        }
    return fields


def _from_base64(text: str) -> str:
    try:
        return clean(base64.b64decode(text, validate=True).decode())
    except ValueError:
        return text
