"""`ilustrado deck check` and `ilustrado deck preview`."""

import argparse
import io
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.languages import FALLBACK
from bot.library.deck import Deck
from bot.library.importing import (
    MAX_FILE_BYTES,
    AmbiguousColumnsError,
    ColumnChoice,
    DeckError,
    Imported,
    Skipped,
)
from bot.library.importing.memory import memory_ceiling
from bot.rules.cards import LANGUAGES, Card
from bot.ui.panels.deck_text import DeckText
from bot.ui.text import Text

if TYPE_CHECKING:
    Subparsers = argparse._SubParsersAction[argparse.ArgumentParser]

Command = Callable[[argparse.Namespace, Imported, Text], int]


def register(subparsers: "Subparsers") -> None:
    deck = subparsers.add_parser("deck", help="check or preview a deck file")
    commands = deck.add_subparsers(dest="deck_command", required=True)
    check = _add_command(commands, "check", "list a file's cards and the rows that it skips", _check)
    check.add_argument("--json", action="store_true", help="print the cards and skipped rows as JSON")
    preview = _add_command(commands, "preview", "draw a deck's cards as PNG sheets", _preview)
    preview.add_argument("--out", type=Path, default=Path("preview"), metavar="DIR", help="default: ./preview")
    preview.add_argument("--blind", action="store_true", help="leave the answers out")
    preview.set_defaults(json=False)


def _add_command(commands: "Subparsers", name: str, summary: str, command: Command) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="CSV, XLSX, ODS, text, JSON, YAML, APKG, ZIP"
    )
    source.add_argument("--bundled", choices=LANGUAGES, help="the bundled deck in this language")
    parser.add_argument("--columns", help="which columns to read, such as question=B,answer=C,clue=A")
    parser.add_argument("--name", help="the deck's name (default: the file's)")
    parser.add_argument("--language", choices=LANGUAGES, default=FALLBACK, help="of messages and spreadsheet dates")
    parser.set_defaults(run=partial(_run, command))
    return parser


def _run(command: Command, args: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A terminal may lack a deck's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    say = Text(args.language)
    try:
        imported = _load(args)
    except OSError as error:
        sentence = say("importing.cli.unreadable", path=args.file, cause=error.strerror)
        return _refuse(args, say, "unreadable", sentence)
    except DeckError as error:
        choices = error.choices if isinstance(error, AmbiguousColumnsError) else ()
        return _refuse(args, say, error.code, DeckText(say).error(error), error.skipped, choices)
    return command(args, imported, say)


def _load(args: argparse.Namespace) -> Imported:
    if args.bundled:
        from bot.library.bundled import bundled_cards

        return Imported(Deck("El Ilustrado", tuple(bundled_cards(args.bundled))))
    from bot.library.importing import read_deck

    with args.file.open("rb") as file, memory_ceiling():
        data = file if args.file.is_file() else file.read(MAX_FILE_BYTES + 1)
        return read_deck(args.file.name, data, name=args.name, columns=args.columns, language=args.language)


def _refuse(
    args: argparse.Namespace,
    say: Text,
    code: str,
    sentence: str,
    skipped: Sequence[Skipped] = (),
    choices: Sequence[ColumnChoice] = (),
) -> int:
    hint = [say("importing.cli.any_columns")] if choices else []
    print(sentence, *_choice_lines(choices, say), *hint, *_skipped_lines(skipped, say), sep="\n", file=sys.stderr)
    if args.json:
        error = {"code": code, "message": sentence, "choices": [asdict(choice) for choice in choices]}
        print(json.dumps({"cards": [], "skipped": _skipped_json(skipped, say), "error": error}))
    return 1


def _check(args: argparse.Namespace, imported: Imported, say: Text) -> int:
    deck, words = imported.deck, DeckText(say)
    notes = [words.note(note) for note in imported.notes]
    samples = words.sample_items(deck)
    if args.json:
        cards, skipped = [_card_json(card) for card in deck.cards], _skipped_json(imported.skipped, say)
        report = {"name": deck.name, "cards": cards, "skipped": skipped, "notes": notes, "samples": samples}
        print(json.dumps(report, indent=1, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8"))
        return 0
    lines = [words.summary(deck), *notes, "", say("importing.samples"), *(f"  {sample}" for sample in samples), ""]
    lines += [_card_line(card, say) for card in deck.cards]
    lines += _skipped_lines(imported.skipped, say)
    if imported.alternatives:
        lines += ["", say("importing.cli.alternative"), *_choice_lines(imported.alternatives, say)]
    print("\n".join(lines))
    return 0


def _preview(args: argparse.Namespace, imported: Imported, say: Text) -> int:
    from bot.art.contact_sheets import write_contact_sheets

    deck = imported.deck
    try:
        paths = write_contact_sheets(deck.cards, args.out, uploads=deck.pictures, with_answers=not args.blind)
    except OSError as error:
        return _refuse(args, say, "unwritable", say("importing.cli.unwritable", path=args.out, cause=error.strerror))
    print(DeckText(say).summary(deck), *paths, *_skipped_lines(imported.skipped, say), sep="\n")
    return 0


def _card_line(card: Card, say: Text) -> str:
    first = card.items[0]
    shown = first.prompt or (say("importing.picture") if first.picture else "…")
    colour = say(f"importing.cli.{card.colour}")
    return f"  {colour}  {card.clue} ({len(card.items)}): {shown} → {first.answers[0]}"


def _skipped_lines(skipped: Sequence[Skipped], say: Text) -> Iterator[str]:
    if skipped:
        yield ""
        yield say("importing.skipped_count", count=len(skipped))
        yield from (f"  {DeckText(say).skipped(row)}" for row in skipped)


def _choice_lines(choices: Sequence[ColumnChoice], say: Text) -> Iterator[str]:
    words = DeckText(say)
    for choice in choices:
        yield f"  --columns {choice.columns}  ({words.choice(choice)})"
        yield from (f"      {sample}" for sample in words.samples(choice))


def _card_json(card: Card) -> dict[str, Any]:
    items = [
        {"prompt": item.prompt, "picture": item.picture or None, "answers": item.answers, "level": item.level}
        | ({"explanation": item.explanation} if item.explanation else {})
        for item in card.items
    ]
    return {
        "colour": card.colour,
        "clue": card.clue,
        "subject": card.subject,
        "list": card.is_list,
        "items": items,
    }


def _skipped_json(skipped: Sequence[Skipped], say: Text) -> list[dict[str, str]]:
    words = DeckText(say)
    return [
        {
            "where": words.place(row.place),
            "reason": words.reason(row),
            "code": row.reason,
            "excerpt": row.excerpt,
        }
        for row in skipped
    ]
