"""How a friends' card looks to its author and to a manager."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.art import card_filename, is_emoji_puzzle, render_card
from bot.library.friends.cards import FriendsCard, State
from bot.library.friends.cautions import caution_about
from bot.library.friends.lines import LineFlaw, QuestionLine, flaws_of, illustrated
from bot.library.friends.shelf import MOST_CARDS_EACH, Shelf
from bot.library.importing.limits import MAX_ITEM_ANSWERS
from bot.rules.cards import MAX_ANSWER, MAX_EXPLANATION, MAX_PROMPT, SLOTS, Colour, Face
from bot.store.friends_sweep import DAYS_A_DRAFT_IS_KEPT
from bot.ui.gallery import Gallery
from bot.ui.panels.bylines import byline
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import cleaned, clipped, plain
from bot.ui.panels.panel import Picture
from bot.ui.panels.screen import CARD_COLOURS
from bot.ui.panels.widgets import Style, Widget, box, button, option, rows, select, text
from bot.ui.text import Text
from cogs.decks.managers import Member

_LIMITS = {"prompt": MAX_PROMPT, "answer": MAX_ANSWER, "explanation": MAX_EXPLANATION, "most": MAX_ITEM_ANSWERS}
_UNKNOWN = "?"
_MOST_CAUTIONS = 3


def address(verb: str, card: FriendsCard, *args: int) -> str:
    return custom_id(f"card_{verb}", 0, card.revision, card.id, *args)


def lines_of(draft: FriendsCard) -> list[QuestionLine]:
    return illustrated(draft.typed, is_emoji_puzzle) if draft.typed else []


def _flaw(say: Text, flaw: LineFlaw) -> str:
    return say(f"friends.flaw.{flaw.code}", number=flaw.number, **_LIMITS)


class Pages(NamedTuple):
    gallery: Gallery

    async def show(self, who: Member, shelf: Shelf, card: FriendsCard, *news: str, answers: bool = False) -> None:
        """With `answers`, a manager sees those of other people too."""
        is_draft = card.state == State.DRAFT
        lines = _draft_lines(card) if is_draft else _visible_lines(who, card, answers=answers)
        picture = _picture(card.clue, lines)
        parts = [
            picture.widget,
            text(_heading(who, card), f"**{plain(card.clue)}**" if card.clue else ""),
            text(*(_line(who.say, number, line) for number, line in enumerate(lines, 1) if line != QuestionLine())),
            # Beside the buttons, since the top of the message is off a phone's screen.
            text(*news),
            *(_draft_controls(who.say, card) if is_draft else _controls(who, card, answers=answers)),
            *rows(_turns(who, shelf, card)),
            text(quota_line(who, shelf)),
        ]
        await who.show(box(parts, CARD_COLOURS[Colour.BLUE]), partial(self.gallery.files, who.guild_id, [picture]))


def quota_line(who: Member, shelf: Shelf) -> str:
    used = shelf.items_of(who.reply.actor.id)
    return who.say("friends.quota", used=used, items=MOST_CARDS_EACH * SLOTS, cards=MOST_CARDS_EACH)


def _draft_lines(draft: FriendsCard) -> list[QuestionLine]:
    """A picture shows even before its line is written."""
    lines, pictures = lines_of(draft)[:SLOTS], draft.typed.pictures if draft.typed else ()
    return [*lines, *(QuestionLine(picture=picture) for picture in pictures[len(lines) :])]


def _visible_lines(who: Member, card: FriendsCard, *, answers: bool) -> list[QuestionLine]:
    actor, lines = who.reply.actor, []
    for piece in card.pieces:
        item = piece.item
        if piece.author.id == actor.id or (actor.manager and answers):
            lines.append(QuestionLine(item.prompt, item.answers, item.explanation, item.picture))
        else:
            lines.append(QuestionLine(item.prompt, picture=item.picture) if actor.manager else QuestionLine())
    return lines


def _heading(who: Member, card: FriendsCard) -> str:
    state = who.say(f"friends.state.{card.state}", pictures=len(card.pieces))
    return "\n".join(filter(None, (f"### {state}", byline(who.say, [piece.author for piece in card.pieces]))))


def _picture(clue: str, lines: Sequence[QuestionLine]) -> Picture:
    six = [*lines, *[QuestionLine()] * SLOTS][:SLOTS]
    prompts, pictures = tuple(line.prompt[:MAX_PROMPT] for line in six), tuple(line.picture for line in six)
    face = Face(colour=Colour.BLUE, clue=clue or _UNKNOWN, prompts=prompts, pictures=pictures)
    answers = tuple(line.answers[0][:MAX_ANSWER] if line.answers else _UNKNOWN for line in six)
    shown = answers if any(line.answers for line in six) else ()
    alt = [f"{number}. {clipped(cleaned(prompt), 140)}" for number, prompt in enumerate(prompts, 1) if prompt]
    return Picture(card_filename(face), " ".join([cleaned(face.clue), *alt]), render_card, (face, shown))


def _line(say: Text, number: int, line: QuestionLine) -> str:
    emoji = line.picture.removeprefix("emoji:") if line.picture.startswith("emoji:") else ""
    asked = plain(line.prompt, 320) or emoji or (say("importing.picture") if line.picture else _UNKNOWN)
    answer = f" → **{plain(line.answers[0], 120)}**" if line.answers else ""
    aliases = say("friends.also", aliases=plain("; ".join(line.answers[1:]), 200)) if line.answers[1:] else ""
    notes = " · ".join(filter(None, (aliases, line.explanation and f"💡 {plain(line.explanation, 160)}")))
    return f"`{number}` {asked}{answer}" + (f"\n-# {notes}" if notes else "")


def _draft_controls(say: Text, draft: FriendsCard) -> list[Widget]:
    lines = lines_of(draft)
    flaws = [_flaw(say, flaw) for flaw in flaws_of(draft.clue, lines)]
    cautions = [
        say(f"friends.caution.{caution}", number=number)
        for number, line in enumerate(lines[:SLOTS], 1)
        if (caution := caution_about(line))
    ]
    places = [option(slot, line_label(slot, lines)) for slot in range(SLOTS)]
    swap = select(address("swap", draft), places, least=2, most=2, placeholder=say("friends.swap"))
    buttons = [
        button(address("save", draft), say("friends.save"), Style.GOOD, disabled=bool(flaws)),
        button(address("mend", draft), say("friends.mend"), Style.PRIMARY if flaws else Style.QUIET, "✏️"),
        button(address("ask", draft), say("friends.discard")),
    ]
    kept = say("friends.draft_kept", days=DAYS_A_DRAFT_IS_KEPT)
    return [
        text(*flaws, *cautions[:_MOST_CAUTIONS]),
        *rows([swap] if draft.digests else []),
        *rows(buttons),
        text(kept),
    ]


def line_label(slot: int, lines: Sequence[QuestionLine]) -> str:
    answers = lines[slot].answers if slot < len(lines) else ()
    return f"{slot + 1}. {cleaned(answers[0]) if answers else _UNKNOWN}"


def _controls(who: Member, card: FriendsCard, *, answers: bool) -> list[Widget]:
    actor, say, buttons = who.reply.actor, who.say, []
    own = card.slots_of(actor.id)
    if actor.manager and card.state == State.WAITING:
        buttons.append(button(address("approve", card), say("friends.approve"), Style.GOOD))
    hidden = actor.manager and len(own) < len(card.pieces) and not answers
    if hidden:
        buttons.append(button(address("answers", card), say("friends.show_answers"), emoji="👀"))
    if card.was_typed_by(actor.id):
        buttons.append(button(address("mend", card), say("friends.mend"), emoji="✏️"))
    if actor.manager or card.was_typed_by(actor.id):
        buttons.append(button(address("ask", card), say("friends.remove")))
    removable = () if card.typed else range(len(card.pieces)) if actor.manager else own
    singly = [button(address("ask", card, slot), str(slot + 1), emoji="🗑️") for slot in removable]
    return [
        text(say("friends.answers_hidden") if hidden else ""),
        *rows(buttons),
        text(say("friends.take_out") if singly else ""),
        *rows(singly, 3),
    ]


def _turns(who: Member, shelf: Shelf, card: FriendsCard) -> list[Widget]:
    actor = who.reply.actor
    ids = [each.id for each in shelf.seen_by(actor.id, manager=actor.manager)]
    if len(ids) < 2:
        return []
    place = ids.index(card.id)
    # The step tells the buttons apart where they lead to the same place.
    return [
        button(custom_id("card_page", 0, -1, ids[place - 1]), who.say("deck.previous")),
        button(custom_id("card_page"), f"{place + 1} / {len(ids)}", disabled=True),
        button(custom_id("card_page", 0, 1, ids[(place + 1) % len(ids)]), who.say("deck.next")),
    ]
