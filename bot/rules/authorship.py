"""Friends' cards have authors, who know their answers."""

from typing import TypeVar

from bot.rules.cards import Author, DealtCard, Face
from bot.rules.game import Game
from bot.rules.refusals import RefusedError, Why
from bot.rules.scene import Moment, Scene

S = TypeVar("S", bound=Scene)


def slots_by(face: Face, person: int) -> set[int]:
    return {slot for slot, author in enumerate(face.authors) if author.id == person}


def sits_out(face: Face, person: int) -> bool:
    """They made the whole card."""
    return {author.id for author in face.authors} == {person}


def unless_own(face: Face, empty: list[int], person: int) -> list[int]:
    """Where answers without a number go. With only their own slots left it is those, so that the refusal says why."""
    return [slot for slot in empty if slot not in slots_by(face, person)] or empty


def refuse_own_item(face: Face, slot: int, person: int) -> None:
    """Every format asks this before a slot changes."""
    if slot in slots_by(face, person):
        raise RefusedError(Why.OWN_CARD if sits_out(face, person) else Why.OWN_ITEM, number=slot + 1)


def unsigned(game: Game, person: int) -> Game:
    """Without this author's name. Their id stays, as they still know the answers."""
    return _in_hands(game, person).but(
        blue=game.blue.with_each(lambda card: _on_card(card, person)),
        news=tuple(n.but(scene=_in_hands(n.scene, person)) if isinstance(n, Moment) else n for n in game.news),
    )


def _in_hands(scene: S, person: int) -> S:
    return scene.but(hands=tuple(hand.but(card=_on_card(hand.card, person)) for hand in scene.hands))


def _on_card(card: DealtCard, person: int) -> DealtCard:
    if not slots_by(card.face, person):
        return card
    authors = tuple(Author(id=person) if author.id == person else author for author in card.face.authors)
    return card.but(face=card.face.but(authors=authors))
