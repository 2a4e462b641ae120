"""CSV, TSV and Quizlet text: finds the separator and splits the rows.

The csv module is not used because one stray quote makes it swallow the rows that follow.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice

from bot.library.importing.cleaning import LIST_MARK, clean, is_question
from bot.library.importing.columns.headers import header_strength
from bot.library.importing.grid import Grid, Row
from bot.library.importing.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, check_cells, check_rows
from bot.library.importing.report import DeckError, Location, Problem, Reason

_SAMPLE_CHARACTERS, _SAMPLE_ROWS = 60_000, 200
_QUOTING = ("\t", ";", ",", "|")
# These also occur inside sentences, so a line is split only at the first.
_PROSE = (" - ", " – ", " — ", "=", ": ", "*", "`", ":", " / ", "? ")
_LAST_RESORTS = ("  ", "#", "-", "/")
_RUN = re.compile(r"[-/\\|:;=<>~#*@$%^+_→]{2,8}|[→§¦~^]")
_ENTITY = re.compile(r"&(?:#\d{2,6}|#x[0-9a-fA-F]{2,5}|amp|quot|apos|[lg]t|nbsp|\w(?:acute|tilde|uml));")
_EXCEL_TEXT = re.compile(r'="([^"]*)"')
_HASH_WRAPPED = re.compile(r"( *+#[^#]++#)++ *+")
_SECTION = re.compile(r"[^\W\d]+ \d{1,2}\b.*")
_NUMBERED = re.compile(r"(\d{1,4}[.)]-?|[-•*]) +")
_BRACKETED = re.compile(r" *\(([^()]+)\) *| *\[([^\[\]]+)\] *")
_SINGLE_QUOTED_ROW = re.compile(r"'.{0,600}?'[,;\t] ?'")
_SINGLE_QUOTED_CELL = re.compile(r"(?<![^\n,;\t ])'((?:\\'|''(?![,;\t\n])|[^'\n]|'(?![,;\t\n]|\Z)){0,600}+)'")
_LETTERED_CARD = re.compile(
    r'^[^\t\n"][^\t\n]*+\n\n?a[.)][^\t\n]*+\n(?:\n?[b-g][.)][^\t\n]*+\n){0,6}\n?[b-h][.)][^\t\n]*+\t.*',
    re.IGNORECASE | re.MULTILINE,
)


def split_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that isn't blank, with the line that it starts on."""
    quoting = separator in _QUOTING
    mark = re.escape(separator)
    blank = re.compile(rf"[\s{mark if quoting else ''}]*\n")
    bare = rf"(?:{_ENTITY.pattern}|[^\n;])*+" if separator == ";" else rf"[^\n{mark}]*+"
    # A quoted cell: well formed, with a quotation left as typed, or with backslashes.
    quoted = r'"((?:[^"]++|"")*+)"|"([^"\n]*+(?<= )"[^"\n]*+"[^"\n]*+)"|"((?:[^"\\\n]++|\\.)*+)"'
    # A quote left open before a tab would swallow the rows up to the next one.
    unclosed = r'(?!"[^"\n\t]*+\t[^"\n]*+\n)' if separator == "\t" else ""
    cell = re.compile(rf"(?: *+{unclosed}(?:{quoted}) *+|({bare}))({mark}|\n|\Z)")
    position, line, cell_count = 0, 1, 0
    while position < len(text):
        if gap := blank.match(text, position):
            line += text.count("\n", position, gap.end())
            position = gap.end()
        start = position
        end = text.find("\n", start)
        source = text[start : len(text) if end < 0 else end]
        if quoting and ('"' in source or "&" in source):
            cells, position = _quoted_cells(text, start, cell, separator)
        else:
            cells = source.split(separator, 1 if separator in (*_PROSE, *_LAST_RESORTS) else MAX_COLUMNS)[:MAX_COLUMNS]
            position += len(source) + 1
        cell_count += len(cells) + 1
        check_cells(cell_count)
        if any(each.strip() for each in cells):
            yield line, cells
        line += text.count("\n", start, position)


def _quoted_cells(text: str, position: int, cell: re.Pattern[str], separator: str) -> tuple[list[str], int]:
    cells: list[str] = []
    while found := cell.match(text, position):
        strict, sloppy, escaped, bare, ending = found.groups()
        if bare is None:
            cells.append(strict.replace('""', '"') if strict else sloppy or (escaped or "").replace('\\"', '"'))
        else:
            cells.append(guarded[1] if (guarded := _EXCEL_TEXT.fullmatch(bare)) else bare)
        position = found.end()
        if ending != separator:
            break
        if len(cells) == MAX_COLUMNS:
            return cells, text.find("\n", position) + 1 or len(text)
    return cells, position


def _fit(sample: str, separator: str) -> float:
    """How much the sample looks like a table with this separator."""
    rows = [cells for _, cells in islice(split_rows(sample, separator), _SAMPLE_ROWS)]
    split = [cells for cells in rows if len(cells) > 1]
    if not split:
        return 0
    top = (Row(Location("line"), [cell.strip() for cell in cells]) for cells in split[:12])
    has_header = any(header_strength(row) == 2 for row in top)
    if len(split) < len(rows) / 2 and not has_header and separator != "\t":
        return 0
    regular = Counter(map(len, split)).most_common(1)[0][1]
    after_question = sum(any(cell.rstrip().endswith("?") for cell in cells[:-1]) for cells in split)
    fit = (len(split) + regular / 2 + after_question / 2) / len(rows) + 2 * has_header
    return fit * (0.8 if separator in _PROSE else 1.3 if separator == "\t" else 1)


def _runs(sample: str) -> list[str]:
    unlinked = re.sub(r"https?://\S{1,300}", "", sample)
    return [run for run, _ in Counter(_RUN.findall(unlinked)).most_common(3) if len(set(run) - {";", "_"})]


def find_separator(text: str) -> str | None:
    sample = text.lstrip("\n")[:_SAMPLE_CHARACTERS]
    for marks in (("\t", *_runs(sample), *_QUOTING[1:], *_PROSE), _LAST_RESORTS):
        fits = {mark: _fit(sample, mark) for mark in marks if mark in sample}
        if any(fits.values()):
            best = max(fits, key=fits.__getitem__)
            return next((mark for mark in _PROSE if _outranks(mark, best, sample)), best)
    return None


def _outranks(mark: str, best: str, sample: str) -> bool:
    """Whether `mark` is on every line, and `best` only punctuation, as in "ATP - energy, stored" or "3 - 1 = 2"."""
    lines = [line for line in sample.split("\n")[:_SAMPLE_ROWS] if line.strip()]
    if best in (",", ";") and not re.search(rf"{best}[^ \n\d]", sample) and any(best not in line for line in lines):
        return mark != "? " and all(mark in line.partition(best)[0] for line in lines)
    return (mark, best) == ("=", " - ") and all(re.fullmatch(r"[\d ()+x×*/-]+=.+", line) for line in lines)


def _is_punctuation(mark: str, text: str) -> bool:
    """Whether the lines are plain sentences, such as a list of facts, and only some happen to have the mark."""
    lines = [line.strip() for line in text[:_SAMPLE_CHARACTERS].split("\n")[:_SAMPLE_ROWS] if line.strip()]
    if mark not in (",", ": ") or any(re.search(r"\? ?[,:]|,[^ \d\"”]", line) for line in lines):
        return False
    sentences = [line for line in lines if line.count(" ") > 1 and line.rstrip('"”)').endswith((".", "!"))]
    return len(sentences) > 0.7 * len(lines) and sum(mark not in line for line in sentences) > max(1, len(lines) / 10)


def _without_terminators(text: str) -> str:
    """Drops a mark such as ";;" that ends every line."""
    lines = [line for line in text[:_SAMPLE_CHARACTERS].split("\n")[:-1] if line.strip()]
    ending = re.search(rf"({_RUN.pattern})$", lines[0][-8:]) if len(lines) > 2 else None
    if ending and all(line.endswith(ending[0]) for line in lines):
        return (text + "\n").replace(ending[0] + "\n", "\n")
    return text


def _one_card_a_line(text: str) -> str:
    """Quizlet can put a semicolon, or any mark, between cards instead of a line break."""
    line = text.strip()
    if "\n" in line:
        return _without_terminators(text)
    sample = line[:_SAMPLE_CHARACTERS]
    marks = [*dict.fromkeys(re.findall(rf"{_RUN.pattern}|[\t;,|]| - ", sample))][:6]
    pairs = [
        (sum(card.count(inner) == 1 for card in sample.split(outer)), outer != ",", outer)
        for at, inner in enumerate(marks)
        for outer in marks[at + 1 :]
    ]
    cards, _, between = max(pairs, key=lambda pair: pair[:2], default=(0, False, ""))
    return line.replace(between, "\n") if cards > 2 else text


def delimited_grid(text: str, origin: Location) -> Grid:
    separator: str | None
    if declared := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE):
        text, separator = text[declared.end() - 1 :], declared[1]
    else:
        text = _with_double_quotes(_one_card_a_line(text))
        separator = find_separator(text)
    if separator not in _QUOTING and (inner := _unwrapped(text)) and (mark := find_separator(inner)) in _QUOTING:
        text, separator = inner, mark
    if separator is None or _is_punctuation(separator, text):
        raise DeckError(Problem.ONE_COLUMN)
    rows: list[Row] = []
    unsplit: set[int] = set()
    is_pairs = separator == "," and _has_commas_in_definitions(text)
    for line, cells in split_rows(_with_whole_cards(text) if separator == "\t" else text, separator):
        if is_pairs and all(cell.startswith(" ") for cell in cells[2:]):
            cells[1:] = [",".join(cells[1:])]
        cleaned = _prose_cells(cells, separator) if separator in _PROSE else [clean(cell) for cell in cells]
        if separator == "#" and len(cells) > 1 and _HASH_WRAPPED.fullmatch(cells[1]):
            cleaned[1] = LIST_MARK.join(filter(None, map(clean, cells[1].split("#"))))
        if len(cells) == 1:
            unsplit.add(line)
        row = Row(replace(origin, number=line), cleaned)
        is_rule = separator == "|" and all(set(cell) <= set("-:") for cell in row.cells)  # Markdown's |---|
        if row.cells and not is_rule:
            rows.append(row)
            check_rows(len(rows))
    if separator == "\t":
        _mark_split_cards(rows, unsplit)
    return Grid(rows, separator=separator if separator in (",", ";") else "")


def _mark_split_cards(rows: list[Row], unsplit: set[int]) -> None:
    """Quizlet leaves a card's line breaks bare. A line without a tab is then part of a neighbour, and spoils it."""
    cards = [row for row in rows if row.place.number not in unsplit]
    if not cards or len(cards) == len(rows) or header_strength(cards[0]) or any(len(row.cells) > 2 for row in cards):
        return
    by_line = {row.place.number: row for row in rows}
    are_spaced = sum(row.place.number - 1 not in by_line for row in cards) > len(cards) / 2
    for _, run in groupby(enumerate(sorted(unsplit & by_line.keys())), lambda pair: pair[1] - pair[0]):
        loose = [by_line[line] for _, line in run]
        above, below = by_line.get(loose[0].place.number - 1), by_line.get(loose[-1].place.number + 1)
        last = loose[-1][0]
        leads_on = are_spaced or (last.endswith((".", ",")) and below is not None and is_question(below[0]))
        stands_alone = last.endswith((":", "?")) or last.startswith("#") or _SECTION.fullmatch(last)
        spoiled = [row for row, is_part in ((above, not stands_alone), (below, leads_on)) if row and is_part]
        for row in (*loose, *spoiled) if spoiled else ():
            row.fault = Reason.SPLIT_LINES


def _prose_cells(cells: list[str], separator: str) -> list[str]:
    question = cells[0][number.end() :] if (number := _NUMBERED.match(cells[0])) else cells[0]
    if len(cells) < 2:
        return [clean(question)]
    answers = [cells[1]]
    if separator == "? ":
        question += "?"
        answers = [found[1] or found[2] if (found := _BRACKETED.fullmatch(cells[1])) else cells[1]]
    elif separator == "*":
        # IRC quiz bots' files: each further star brings an alias, unless it is part of the question's sum.
        rest, mark, after = cells[1].rpartition("?*")
        question += f"*{rest}?" if mark else ""
        answers = after.split("*", MAX_COLUMNS)
    return [clean(question), LIST_MARK.join(filter(None, map(clean, answers)))]


def _with_double_quotes(text: str) -> str:
    """Some database tools put every cell in single quotes."""
    lines = [line for line in text[:_SAMPLE_CHARACTERS].split("\n")[:_SAMPLE_ROWS] if line.strip()]
    if sum(bool(_SINGLE_QUOTED_ROW.match(line)) for line in lines) <= 0.8 * len(lines):
        return text

    def requoted(cell: re.Match[str]) -> str:
        return '"' + re.sub(r"['\\]'", "'", cell[1]).replace('"', '""') + '"'

    return _SINGLE_QUOTED_CELL.sub(requoted, text, count=MAX_CELLS)


def _has_commas_in_definitions(text: str) -> bool:
    """Quizlet quotes nothing, but puts no space after the comma that it adds."""
    lines = [line for line in text[:_SAMPLE_CHARACTERS].split("\n")[:_SAMPLE_ROWS] if "," in line]
    are_pairs = all(re.fullmatch(r'[^,"]++,[^ ,"][^,]*+(, [^,]*+)*+', line) for line in lines)
    return are_pairs and any(line.count(",") == 1 for line in lines)


def _with_whole_cards(text: str) -> str:
    """Quizlet doesn't quote line breaks either. Joins a term to the lettered options on the lines below it."""

    def joined(card: re.Match[str]) -> str:
        return card[0].replace("\n", " ") + "\n" * card[0].count("\n")

    return _LETTERED_CARD.sub(joined, text, count=MAX_ROWS)


def _unwrapped(text: str) -> str:
    """A CSV that was pasted into one column and saved again has each whole line in quotes."""
    if '"' not in text[:_SAMPLE_CHARACTERS]:
        return ""
    lines, previous = [], 1
    for count, (line, cells) in enumerate(split_rows(text, "\t")):
        check_rows(count)
        lines.append("\n" * (line - previous) + cells[0].replace("\n", " "))
        previous = line
    return "".join(lines)
