"""Finding a table's header, and the layouts that its headings allow."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bot.library.importing.cleaning import LIST_MARK, is_question, words
from bot.library.importing.columns.vocabulary import Role, colour_of, heading, option_slot, role_of
from bot.library.importing.grid import ColumnRoles, Row
from bot.rules.cards import MAX_CLUE

_SEARCHED_ROWS = 30
# Lines such as "Author, Ana" that an export puts above its header.
_MOST_DETAILS = 8
_CORE = {Role.QUESTION, Role.ANSWER}
_UNMISTAKABLE = re.compile(r"\b(questions?|preguntas?|answers?|respuestas?|correcta?)\b")
_SCORE = re.compile(r"\d{0,3}%?|yes|no|s[ií]|true|false|verdadero|falso", re.IGNORECASE)
_TICK = re.compile(r"[01xvfyn]?|yes|no|s[ií]|true|false|verdadero|falso|(in)?correct[oa]?", re.IGNORECASE)
_VERDICT = re.compile(r"(is ?|es ?)?correct[oa]?( \w)?")
_ALIAS_OR_OPTION = re.compile(r"(alternatives?|(other|otras?) \w+)( \w)?")


def header_strength(row: Row) -> int:
    """2 for a row that names both sides of a question, 1 for one that is probably a header, else 0."""
    roles = [role_of(cell) for cell in row.cells if cell]
    if any(is_question(cell) and not role_of(cell) for cell in row.cells) and not set(roles) >= _CORE:
        return 0
    if Role.ANSWER in roles and {Role.QUESTION, Role.PICTURE, Role.CLUE} & set(roles):
        return 2
    if Role.QUESTION in roles and Role.OPTION in roles:
        return 2
    named = [cell for cell in row.cells if len(cell) > 2 and role_of(cell)]
    is_plain = any(_UNMISTAKABLE.fullmatch(words(cell)) for cell in named)
    is_wide = len(roles) > 3 and len(set(map(words, named))) > 1 and all(len(cell.split()) < 3 for cell in row.cells)
    return int(len(roles) > 1 and (is_plain or is_wide or len(named) > len(roles) / 2))


def find_header(rows: Sequence[Row]) -> int | None:
    """The header's position. A word list may well hold "word, palabra", so data above a row rules it out."""
    top = rows[:_SEARCHED_ROWS]
    best, best_strength, data_rows = None, 0, 0
    for position, row in enumerate(top):
        strength = header_strength(row)
        as_wide_as_this = sum(above.filled >= row.filled for above in top[:position])
        may_follow_details = strength == 2 and _UNMISTAKABLE.search(words(" ".join(row.cells)))
        if strength > best_strength and as_wide_as_this <= (_MOST_DETAILS if may_follow_details else 0):
            best, best_strength = position, strength
        elif row.filled > 1 and any(map(is_question, row.cells)):
            data_rows += 1
        if data_rows > 1:
            break
    if best is None and (full := [row for row in top if row.filled > 1]) and _stands_out(full[0], full[1:]):
        return top.index(full[0])
    return best


def names_its_sides(header: Row | None, layout: ColumnRoles) -> bool:
    """Whether the headings say Question and Answer, rather than a flashcard's Front and Back."""
    titles = [words(header[column]) for column in (layout.question, layout.answer)] if header else []
    return any(_UNMISTAKABLE.search(title) or title in ("q", "p") for title in titles)


def _stands_out(first: Row, rest: Sequence[Row]) -> bool:
    """Whether a row of unknown words is a header: short labels above a column of questions."""
    if len(rest) < 5 or any(is_question(cell) or len(cell.split()) > 2 for cell in first.cells):
        return False
    return any(all(is_question(row[column]) for row in rest) for column in range(len(first.cells)))


def repeats(rows: Sequence[Row], column: int) -> bool:
    cells = [words(row[column]) for row in rows if row[column]]
    return len(set(cells)) <= 0.7 * len(cells) or len(cells) <= len(rows) / 2


def named_layouts(header: Row, rows: Sequence[Row]) -> list[ColumnRoles]:
    """One layout for each equally good pair of question and answer headings. Either may be missing."""
    ranked: defaultdict[Role, list[tuple[int, int]]] = defaultdict(list)
    for column, cell in enumerate(header.cells):
        if found := heading(cell):
            ranked[found[0]].append((found[1], column))

    def used(role: Role) -> list[int]:
        return [column for _, column in sorted(ranked[role]) if any(row[column] for row in rows)]

    def best(role: Role) -> list[int]:
        columns, ranks = used(role), {column: rank for rank, column in ranked[role]}
        return [column for column in columns if ranks[column] == ranks[columns[0]]]

    questions, answers, clues = best(Role.QUESTION), best(Role.ANSWER), used(Role.CLUE)
    options, aliases = sorted(column for _, column in ranked[Role.OPTION]), used(Role.ALIASES)
    pictures = used(Role.PICTURE)
    if not options and (decoys := _decoys(header, rows, aliases, answers)):
        options, aliases = decoys, [column for column in aliases if column not in decoys]
    unmarked = [column for column in used(Role.ANSWER) if "correct" not in words(header[column])]
    if not options and (options := [column for column in unmarked if _lists_options(rows, column)][:1]):
        answers = [column for column in used(Role.ANSWER) if column not in options][:1]
        ranked[Role.ANSWER].clear()
    if questions and all(_is_numbering(rows, column) for column in questions):
        questions = [column for column in used(Role.QUESTION) if column not in questions][:1] or questions
    if verdicts := _verdicts(header, rows, questions):
        answers, options = [verdicts[0][0]], []
    if not answers and len(options) == 1 and not ranked[Role.ANSWER] and not _lists_options(rows, options[0]):  # "Q, A"
        answers, options = options, []
    if not answers and not options and aliases and not ranked[Role.ANSWER]:  # "Accepted answers"
        answers = aliases[:1]
    if not options and not verdicts and (plain := _beside_scores(header, rows, answers, used(Role.ANSWER))):
        answers = plain
    if not options:  # "Answers" beside "Correct"
        options = [c for c in used(Role.ANSWER) if c not in answers and words(header[c]).endswith("s")][:1]
    if not questions and not pictures and not ranked[Role.QUESTION]:  # A quiz show's "clue" is its question.
        questions = [c for c in clues if words(header[c]).startswith(("clue", "pista")) and not repeats(rows, c)]
    clues = [c for c in clues if c not in questions and _names_cards(header[c], rows, c)]
    layout = ColumnRoles(
        clue=next((c for c in clues if repeats(rows, c)), next(iter(clues), None)),
        colour=next((c for c in used(Role.COLOUR) if any(colour_of(row[c]) for row in rows)), None),
        picture=next(iter(pictures), None),
        level=next(iter(used(Role.LEVEL)), None),
        explanation=next(iter(used(Role.EXPLANATION)), None),
        aliases=aliases,
        options=_in_order(header, options),
        wrong=used(Role.WRONG),
        verdicts=verdicts,
        lists_answers=any(words(header[c]) in ("answers", "respuestas") for c in answers),
    )
    # An empty column still is the question or the answer: its rows are then reported one by one.
    questions = questions or [column for _, column in ranked[Role.QUESTION][:1]]
    answers = answers or [column for _, column in ranked[Role.ANSWER][:1]]
    return [
        replace(layout, question=question, answer=answer)
        for question in _different(rows, questions)
        for answer in _different(rows, answers)
    ]


def _decoys(header: Row, rows: Sequence[Row], aliases: list[int], answers: list[int]) -> list[int]:
    """The "Alternative" or "Other answer" columns, where they are a multiple choice and not aliases."""
    columns = sorted(column for column in aliases if _ALIAS_OR_OPTION.fullmatch(words(header[column])))
    is_contrasted = len(columns) > 2 or any("correct" in words(header[column]) for column in answers)
    are_full = all(sum(bool(row[column]) for row in rows) >= 0.6 * len(rows) for column in columns[:3])
    return columns if is_contrasted and are_full else []


def _lists_options(rows: Sequence[Row], column: int) -> bool:
    """Aliases come in any number; options come in threes or more on nearly every row."""
    size, count = Counter(row[column].count(LIST_MARK) + 1 for row in rows).most_common(1)[0]
    return size > 2 and count >= 0.8 * len(rows)


def _is_numbering(rows: Sequence[Row], column: int) -> bool:
    return all(row[column].rstrip(".").isdigit() for row in rows if row[column])


def _verdicts(header: Row, rows: Sequence[Row], questions: list[int]) -> list[tuple[int, int]]:
    """Options that each have a "Correct" cell after them: several to a row, or one, under a repeated question."""
    offered = [c for c, title in enumerate(header.cells) if role_of(title) in (Role.ANSWER, Role.OPTION)]
    pairs = [
        (column, column + 1)
        for column in offered
        if _VERDICT.fullmatch(words(header[column + 1])) and all(_TICK.fullmatch(row[column + 1]) for row in rows)
    ]
    if len(pairs) != 1:
        return pairs
    asked = {row[column] for row in rows for column in questions} - {""}
    return pairs if 0 < len(asked) <= len(rows) / 2 and set(offered) <= set(pairs[0]) else []


def _beside_scores(header: Row, rows: Sequence[Row], best: list[int], answers: list[int]) -> list[int]:
    """The "Answer" column, where "Correct" only says whether or how often somebody got it."""
    if not best or not all(_SCORE.fullmatch(row[best[0]]) for row in rows):
        return []
    return [c for c in answers if c not in best and not words(header[c]).endswith("s")][:1]


def _names_cards(title: str, rows: Sequence[Row], column: int) -> bool:
    """False for a hint on each row, or a category's number."""
    cells = [row[column] for row in rows if row[column]]
    if all(cell.isdigit() and len(cell) < 4 for cell in cells):
        return False
    is_hint = words(title).startswith("pista") or all(len(cell) > MAX_CLUE for cell in cells)
    return not is_hint or repeats(rows, column)


def _in_order(header: Row, columns: list[int]) -> list[int | None]:
    """By the number or letter in each heading, wherever the columns stand."""
    slots = {option_slot(header[column]): column for column in columns}
    numbers = [slot for slot in slots if slot is not None]
    if len(columns) < 2 or len(numbers) < len(columns):
        return [*columns]
    return [slots.get(slot) for slot in range(min(1, *numbers), max(numbers) + 1)]


def _different(rows: Sequence[Row], columns: Sequence[int]) -> list[int | None]:
    by_content = {tuple(row[column] for row in rows): column for column in reversed(columns[:5])}
    return [*sorted(by_content.values())] or [None]
