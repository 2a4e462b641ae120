"""What the deck process does. Each job hands back only what is ready to show or store.

The bot imports this module to name a job, so the readers are imported in the jobs that need them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from bot.library.deck_rows import DeckOutline, DeckRows, StoredDeck, rows_of
from bot.library.exporting import export_deck
from bot.library.importing import AmbiguousColumnsError, ColumnChoice, DeckError, Problem, Skipped, Survey
from bot.library.importing.memory import memory_ceiling
from bot.library.mending import mended
from bot.rules.cards import SLOTS, Card, Face, Item, Language
from bot.ui.panels.deck_text import DeckText, template_file
from bot.ui.panels.markup import cleaned, clipped, length, plain
from bot.ui.text import Text
from cogs.decks.spooled import Spooled

NOTES_ROOM = 800
SKIPPED_ROOM = 1000
MAX_REPORT_BYTES = 8 * 2**20
_LONGEST_QUOTE, _LONGEST_SAMPLE = 130, 110


@dataclass(frozen=True)
class Upload:
    filename: str
    file: Spooled
    name: str | None
    language: Language


@dataclass(frozen=True)
class Findings:
    """One reading of a file. Its sentences are safe markup."""

    headline: str
    """The deck in a sentence, or why there is none."""
    deck: DeckOutline | None = None
    choices: tuple[ColumnChoice, ...] = ()
    survey: Survey | None = None
    samples: Sequence[str] = ()
    picture: bytes = field(default=b"", repr=False)
    picture_name: str = ""
    first_clue: str = ""
    notes: Sequence[str] = ()
    skipped: Sequence[str] = ()
    skipped_count: int = 0
    report: bytes = field(default=b"", repr=False)
    """A text file of every note and skipped row, where those above aren't all of them."""

    @property
    def size(self) -> int:
        return len(self.picture) + len(self.report)


@dataclass(frozen=True)
class Prepared:
    """A picture for a friends' card or, as safe markup, why there is none."""

    digest: str = ""
    picture: bytes = field(default=b"", repr=False)
    problem: str = ""


def six_of(card: Card, start: int = 0) -> tuple[Face, tuple[str, ...]]:
    """A card's face and answers, for a preview. Past its last item come its first again."""
    items = (card.items[start:] + card.items)[:SLOTS]
    shown = () if card.is_list else items
    prompts, pictures = tuple(item.prompt for item in shown), tuple(item.picture for item in shown)
    face = Face(colour=card.colour, clue=card.clue, is_list=card.is_list, prompts=prompts, pictures=pictures)
    return face, tuple(item.answers[0] for item in items)


def read(upload: Upload, columns: str | None, rows_file: Spooled) -> Findings:
    """The deck's rows are left in `rows_file`, since they are only needed on Confirm."""
    from bot.library.importing import read_deck

    say = Text(upload.language)
    marked = DeckText(say, partial(plain, most=_LONGEST_QUOTE))
    bare = DeckText(say, lambda words: clipped(cleaned(words), _LONGEST_QUOTE))
    try:
        with memory_ceiling(), upload.file.open() as file:
            imported = read_deck(upload.filename, file, name=upload.name, columns=columns, language=upload.language)
    except DeckError as error:
        skipped = _fitting([marked.skipped(row) for row in error.skipped[:100]], SKIPPED_ROOM)
        is_whole = len(skipped) == len(error.skipped)
        return Findings(
            marked.error(error),
            choices=error.choices if isinstance(error, AmbiguousColumnsError) else (),
            survey=error.survey,
            skipped=skipped,
            skipped_count=len(error.skipped),
            report=b"" if is_whole else _report(say, bare, [bare.error(error)], error.skipped),
        )
    deck = imported.deck
    rows = rows_of(deck)
    try:
        rows_file.pickle(rows)
    except OSError:
        return Findings(say("deck.no_room_for_file"))
    notes = _fitting([marked.note(note) for note in imported.notes], NOTES_ROOM)
    skipped = _fitting([marked.skipped(row) for row in imported.skipped[:100]], SKIPPED_ROOM)
    is_whole = (len(notes), len(skipped)) == (len(imported.notes), len(imported.skipped))
    opening = [bare.summary(deck), *map(bare.note, imported.notes)]
    face, answers = six_of(deck.cards[0])
    from bot.art import card_filename, render_card  # Only now, or it would add to the reading's peak of memory.

    return Findings(
        marked.summary(deck),
        deck=rows.outline,
        choices=imported.alternatives,
        survey=imported.survey,
        samples=DeckText(say, partial(plain, most=_LONGEST_SAMPLE)).sample_items(deck),
        picture=render_card(face, deck.pictures, answers),
        picture_name=card_filename(face),
        first_clue=face.clue,
        notes=notes,
        skipped=skipped,
        skipped_count=len(imported.skipped),
        report=b"" if is_whole else _report(say, bare, opening, imported.skipped),
    )


def prepare(files: Sequence[tuple[str, Spooled]], language: Language) -> list[Prepared]:
    return [_prepared(name, file, Text(language)) for name, file in files]


def _prepared(name: str, spooled: Spooled, say: Text) -> Prepared:
    from bot.library.importing.pictures import lone_picture

    try:
        with memory_ceiling(), spooled.open() as file:
            found = lone_picture(file.read(), name)
    except DeckError as error:
        is_named = error.code is Problem.PICTURE_TOO_BIG
        reason = DeckText(say, plain).error(error) if is_named else f"{plain(name, 60)}: {say('friends.picture.heavy')}"
        return Prepared(problem=reason)
    return Prepared(*found) if found else Prepared(problem=f"{plain(name, 60)}: {say('friends.picture.unreadable')}")


def export(deck: StoredDeck) -> tuple[str, bytes]:
    return export_deck(deck.parsed())


def mend(deck: StoredDeck, place: int, index: int, item: Item | None) -> tuple[DeckRows, int]:
    changed, place = mended(deck.parsed(), place, index, item)
    return rows_of(changed), place


def template(language: Language) -> tuple[str, bytes]:
    return template_file(Text(language))


def _fitting(lines: list[str], room: int) -> list[str]:
    for count, line in enumerate(lines):
        room -= length(f"-# {line}\n")
        if room < 0:
            return lines[:count]
    return lines


def _report(say: Text, words: DeckText, opening: list[str], skipped: Sequence[Skipped]) -> bytes:
    heading = ["", say("importing.skipped_count", count=len(skipped))] if skipped else []
    # The mark at the start makes phones and Notepad show the accents.
    report = "\n".join([*opening, *heading, *map(words.skipped, skipped), ""]).encode("utf-8-sig")
    if len(report) > MAX_REPORT_BYTES:
        return report[: report.rindex(b"\n", 0, MAX_REPORT_BYTES)] + f"\n{say('deck.report_cut')}\n".encode()
    return report
