"""Our own deck format, which `bot.library.exporting` writes. Its cards are taken exactly as they stand."""

from dataclasses import dataclass

from bot.library.exporting import FORMAT, VERSION
from bot.library.importing.candidates import Candidate
from bot.library.importing.cleaning import one_line, tidy
from bot.library.importing.columns.vocabulary import colour_of, level_number
from bot.library.importing.grouping import Draft
from bot.library.importing.limits import MAX_ITEM_ANSWERS, MAX_LIST_ANSWERS, MAX_LIST_CHARACTERS, check_rows
from bot.library.importing.pictures import Album
from bot.library.importing.readers.trees import Branch, Node
from bot.library.importing.report import DeckError, Location, Problem
from bot.library.importing.screening import PictureStock, is_listed
from bot.rules.cards import MAX_ANSWER, MAX_CLUE, MAX_EXPLANATION, MAX_PROMPT, SLOTS, Item


@dataclass
class OwnDeck:
    name: str
    drafts: list[Draft]
    pictures: dict[str, bytes]


def is_own_format(tree: Node) -> bool:
    return isinstance(tree, Branch) and tree.get("format") == FORMAT


def read_own_format(tree: Branch, origin: Location, album: Album | None) -> OwnDeck:
    version, cards = tree.get("version"), tree.get("cards")
    if version not in (str(VERSION), f"{VERSION}.0"):
        raise DeckError(Problem.NEWER_VERSION, version=one_line(tidy(str(version)))[:20], supported=VERSION)
    if not isinstance(cards, list) or not cards:
        raise DeckError(Problem.NO_QUESTIONS)
    reader = _CardReader(origin, album)
    drafts = [reader.card(card) for card in cards]
    name = tree.get("name")
    return OwnDeck(name if isinstance(name, str) else "", drafts, reader.stock.pictures)


class _CardReader:
    def __init__(self, origin: Location, album: Album | None) -> None:
        self.origin, self.album, self.stock = origin, album, PictureStock()
        self.card_number = self.item_number = self.item_count = 0

    def _refusal(self, field: str) -> DeckError:
        return DeckError(Problem.BAD_DECK_FIELD, field=field, card=self.card_number, item=self.item_number)

    def _text(self, node: Node, field: str, longest: int, required: bool = False) -> str:
        text = one_line(tidy(node)) if isinstance(node, str) else ""
        if not isinstance(node, str | None) or len(text) > longest or (required and not text):
            raise self._refusal(field)
        return text

    def card(self, card: Node) -> Draft:
        self.card_number, self.item_number = self.card_number + 1, 0
        items = card.get("items") if isinstance(card, Branch) else None
        if not isinstance(card, Branch) or not isinstance(items, list) or len(items) < SLOTS:
            raise self._refusal("items")
        colour = self._text(card.get("colour"), "colour", MAX_CLUE)
        if colour and not colour_of(colour):
            raise self._refusal("colour")
        clue = self._text(card.get("clue"), "clue", MAX_CLUE, required=True)
        subject = self._text(card.get("subject"), "subject", MAX_CLUE)
        is_list = card.get("list") in (True, "true")
        pool = [self._item(item, is_list) for item in items]
        characters = sum(len(answer) for item in pool for answer in item.answers)
        if is_list and (len(pool) > MAX_LIST_ANSWERS or characters > MAX_LIST_CHARACTERS):
            self.item_number = 0
            raise self._refusal("list")
        return Draft(clue, colour_of(colour), pool, is_list, subject)

    def _item(self, item: Node, is_list: bool) -> Item:
        self.item_number, self.item_count = self.item_number + 1, self.item_count + 1
        check_rows(self.item_count, spare=0)
        answers = item.get("answers") if isinstance(item, Branch) else None
        if not isinstance(item, Branch) or not answers:
            raise self._refusal("answers")
        if isinstance(answers, list) and len(answers) > MAX_ITEM_ANSWERS:
            raise self._refusal("aliases")
        level = level_number(str(item.get("level") or "2"))
        if level is None:
            raise self._refusal("level")
        candidate = Candidate(self.origin, self._text(item.get("prompt"), "prompt", MAX_PROMPT), album=self.album)
        candidate.picture = self._text(item.get("picture"), "picture", MAX_PROMPT)
        if is_listed(candidate) != is_list:
            raise self._refusal("prompt")
        if self.stock.attach(candidate):
            raise self._refusal("picture")
        return Item(
            prompt=candidate.prompt,
            picture=candidate.picture,
            answers=tuple(
                self._text(answer, "answers", MAX_ANSWER, required=True)
                for answer in (answers if isinstance(answers, list) else [answers])
            ),
            level=level,
            explanation=self._text(item.get("explanation"), "explanation", MAX_EXPLANATION),
        )
