"""An import's places, reasons, notes and errors as sentences."""

from collections.abc import Callable, Mapping

from bot.library.deck import Deck
from bot.library.exporting import template
from bot.library.importing import ColumnChoice, DeckError, Location, Note, Problem, Skipped
from bot.library.importing.limits import MAX_ITEM_ANSWERS, MAX_LIST_ANSWERS, MAX_LIST_CHARACTERS
from bot.rules.cards import MAX_ANSWER, MAX_CLUE, MAX_EXPLANATION, MAX_PROMPT, SLOTS, Card, Colour, Item
from bot.ui.text import Text

_LIMITS = {
    "max_answer": MAX_ANSWER,
    "max_clue": MAX_CLUE,
    "max_explanation": MAX_EXPLANATION,
    "max_prompt": MAX_PROMPT,
    "slots": SLOTS,
    "max_item_answers": MAX_ITEM_ANSWERS,
    "max_list_answers": MAX_LIST_ANSWERS,
    "max_list_characters": MAX_LIST_CHARACTERS,
}


class DeckText:
    """`escape` is applied to every piece of text that came from the file, such as Discord's markdown."""

    def __init__(self, say: Text, escape: Callable[[str], str] = str) -> None:
        self._say, self._escape = say, escape

    def _sentence(self, key: str, values: Mapping[str, str | int]) -> str:
        safe = {name: self._escape(v) if isinstance(v, str) else v for name, v in values.items()}
        return self._say(f"importing.{key}", **_LIMITS, **safe)

    def summary(self, deck: Deck) -> str:
        return self._say(
            "importing.summary",
            name=self._escape(deck.name),
            cards=self._say("importing.cards", count=len(deck.cards)),
            blue=self._say("importing.blue", count=deck.count(Colour.BLUE)),
            pink=self._say("importing.pink", count=deck.count(Colour.PINK)),
            items=deck.item_count,
        )

    def item(self, card: Card, item: Item) -> str:
        """What is asked, and all that counts as right."""
        prompt = item.prompt or (self._say("importing.picture") if item.picture else card.clue)
        values = {"prompt": prompt, "answer": item.answers[0], "aliases": "; ".join(item.answers[1:])}
        return self._sentence("sample_with_aliases" if values["aliases"] else "sample", values)

    def sample_items(self, deck: Deck) -> list[str]:
        """The first, the middle and the last, since a file often goes wrong only part of the way down."""
        items = [(card, item) for card in deck.cards for item in card.items]
        return [self.item(*items[at]) for at in (0, len(items) // 2, -1)]

    def place(self, place: Location) -> str:
        parts = [self._escape(place.file)] if place.file else []
        if place.sheet:
            parts.append(self._sentence("place.sheet", {"sheet": place.sheet}))
        if place.unit != "file":
            parts.append(self._sentence(f"place.{place.unit}", {"number": place.number}))
        return ", ".join(parts)

    def reason(self, skipped: Skipped) -> str:
        original = self.place(skipped.original) if skipped.original else ""
        return self._say(f"importing.reason.{skipped.reason}", original=original, **_LIMITS)

    def skipped(self, skipped: Skipped) -> str:
        """Location, reason and the row's first words, on one line."""
        return self._say(
            "importing.skipped_with_excerpt" if skipped.excerpt else "importing.skipped",
            place=self.place(skipped.place),
            reason=self.reason(skipped),
            excerpt=self._escape(skipped.excerpt),
        )

    def note(self, note: Note) -> str:
        return self._sentence(f"note.{note.code}", note.values)

    def error(self, error: DeckError) -> str:
        values = error.values
        if error.code is Problem.BAD_DECK_FIELD:
            where = self._sentence("place.item" if values["item"] else "place.card", values)
            sentence = f"{where}: {self._sentence('field.' + str(values['field']), {})}"
        elif "doubt" in values:
            sentence = f"{self._sentence('doubt.' + str(values['doubt']), {})} {self._sentence('doubt.ask', {})}"
        elif values.get("only") == "header":
            sentence = self._sentence("error.no_questions_yet", {})
        else:
            sentence = self._sentence(f"error.{error.code}", values)
        if "kind" in values:
            sentence = f"{self._sentence('other_format', values)} {sentence}"
        return f"{self._escape(str(values['file']))}: {sentence}" if "file" in values else sentence

    def choice(self, choice: ColumnChoice) -> str:
        key = "choice_from_zero" if choice.columns.endswith("first=0") else "choice"
        return self._sentence(key, {"question": choice.question, "answer": choice.answer})

    def samples(self, choice: ColumnChoice) -> list[str]:
        return [f"{self._escape(question)} → {self._escape(answer)}" for question, answer in choice.samples]


def template_file(say: Text) -> tuple[str, bytes]:
    """The spreadsheet to fill in, with its file name."""
    rows = [line.split("\t") for line in say("importing.template.rows").splitlines()]
    help_lines = say("importing.template.help").splitlines()
    sheet = template(say("importing.template.title"), rows, say("importing.template.help_title"), help_lines)
    return say("importing.template.filename"), sheet
