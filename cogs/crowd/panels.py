"""What the channel sees of a crowd's game. None of it is anything that a player wrote."""

from collections.abc import Iterator

from bot.art import Pawn, can_draw, render_podium
from bot.rules.cards import DealtCard
from bot.rules.clocks import CROWD_SECONDS
from bot.rules.stages import Crowd, Over
from bot.ui.panels.bylines import byline
from bot.ui.panels.card_pictures import card_picture, prompt_in_text, spells_out_prompts
from bot.ui.panels.crowd_board import my_marks, top_ten
from bot.ui.panels.markup import cleaned, mentions
from bot.ui.panels.panel import Panel, Picture
from bot.ui.panels.screen import CARD_COLOURS, GOLD, Screen
from bot.ui.panels.teams import BADGES
from bot.ui.panels.widgets import Style, Widget, divider, rows, text

PHASES = ("writing", *CROWD_SECONDS)
_LIST_ANSWERS_SHOWN = 12


def card_panels(s: Screen, stage: Crowd) -> Iterator[Panel]:
    """The reveal is a message of its own, which starts as the call to review."""
    yield _card(s, stage)
    if stage.phase == "reveal":
        yield _reveal(s, stage)
    elif stage.offered and s.view.live:
        yield _call_to_review(s, stage)


def move_on(s: Screen, phase: str, label: str, style: Style = Style.QUIET) -> Widget:
    return s.button("crowd_on", PHASES.index(phase), label=s.say(label), style=style)


def _number(s: Screen) -> str:
    return "-# " + s.say("crowd.card", number=s.scene.step, of=s.scene.crowd.cards if s.scene.crowd else 0)


def _card(s: Screen, stage: Crowd) -> Panel:
    face = s.view.card(0).face
    heading, colour = text(_number(s), f"### {s.plain(face.clue)}"), CARD_COLOURS[face.colour]
    if stage.phase != "writing" or not s.view.live:
        closing = s.say("pad.dropped" if stage.phase == "writing" else "crowd.closed")
        return s.panel("card", [heading, text(closing)], colour, only_if_sent=True)
    picture = card_picture(s, face)
    if s.view.pause:
        return s.panel("card", [heading, picture.widget, text(s.say("pad.paused"))], colour, pictures=(picture,))
    prompts = [f"`{slot + 1}` {prompt_in_text(s, face, slot)}" for slot, prompt in enumerate(face.prompts) if prompt]
    answer = s.button("crowd_open", label=s.say("crowd.answer"), style=Style.GOOD, emoji="✏️")
    parts = [
        heading,
        picture.widget,
        text(byline(s.say, face.authors, s.plain)),
        text(*prompts) if spells_out_prompts(s, face) else None,
        text(
            s.say("crowd.call"),
            s.clock("clock.writing"),
            s.say("crowd.answering", count=stage.answering) if stage.answering else "",
        ),
        *rows([answer, move_on(s, "writing", "crowd.close")]),
    ]
    return s.panel("card", parts, colour, pictures=(picture,))


def _call_to_review(s: Screen, stage: Crowd) -> Panel:
    if stage.phase == "scoring":
        return s.panel("reveal", [text(s.say("crowd.scoring"))], GOLD, only_if_sent=True)
    host = [s.view.host] if s.view.host else []
    call = s.say("crowd.doubts" if stage.doubts else "crowd.no_doubts", count=stage.doubts, host=mentions(host))
    review = s.button("crowd_review", 0, label=s.say("crowd.review"), style=Style.PRIMARY, emoji="🤔")
    return s.panel("reveal", [text(call, s.clock(f"crowd.clock_{stage.phase}")), *rows([review])], GOLD, pings=(*host,))


def _reveal(s: Screen, stage: Crowd) -> Panel:
    card = s.view.card(0)
    pictures = () if card.face.is_list else (card_picture(s, card.face, [aliases[0] for aliases in card.answers]),)
    is_last = s.scene.crowd is not None and s.scene.step == s.scene.crowd.cards
    onward = [move_on(s, "reveal", "crowd.podium" if is_last else "crowd.next")] if s.view.live else []
    shares = s.say("crowd.shares", count=stage.answering) if stage.answering else s.say("crowd.unanswered")
    ruled = ""
    if stage.reviewer:
        ruled = s.say("crowd.ruled", name=s.plain(stage.reviewer.name, 44), count=len(stage.rulings))
    parts = [
        text(_number(s), s.say("crowd.answers", clue=s.plain(card.face.clue))),
        *(picture.widget for picture in pictures),
        text(byline(s.say, card.face.authors, s.plain)),
        text(*_answers(s, card, stage), shares, ruled),
        divider(),
        top_ten(s),
        *rows([my_marks(s), *onward]),
        text(s.clock("crowd.clock_podium" if is_last else "crowd.clock_next") if s.view.live else ""),
    ]
    return s.panel("reveal", parts, CARD_COLOURS[card.face.colour], pictures=pictures)


def _answers(s: Screen, card: DealtCard, stage: Crowd) -> list[str]:
    def line(answer: int) -> str:
        asked = stage.answering - (answer in stage.own_slots)
        share = f" · {round(100 * stage.right[answer] / asked)}%" if asked else ""
        return f"**{s.plain(card.answers[answer][0], 140)}**{share}"

    if card.face.is_list:
        order = sorted(range(len(card.answers)), key=lambda answer: -stage.right[answer])
        others = ", ".join(card.answers[answer][0] for answer in order[_LIST_ANSWERS_SHOWN:])
        also = s.say("crowd.also", answers=s.plain(others, 700)) if others else ""
        return [*map(line, order[:_LIST_ANSWERS_SHOWN]), also]
    lines = []
    for slot in range(len(card.answers)):
        prompt, why = prompt_in_text(s, card.face, slot, 160), card.explanations[slot] if card.explanations else ""
        lines += [f"`{slot + 1}` {line(slot)}", prompt and f"-# {prompt}", why and f"-# 💡 {s.plain(why)}"]
    return lines


def podium(s: Screen, stage: Over) -> Iterator[Panel]:
    score = s.scene.crowd
    if score is None or not s.scene.round:
        return
    best = [rank for rank in score.top[:3] if rank.points] if stage.ending == "finished" else []
    pawns = tuple(
        Pawn(cleaned(rank.name) if can_draw(rank.name) else "?", badge.emoji, f"#{badge.colour:06x}", rank.points)
        for rank, badge in zip(best, BADGES, strict=False)
    )
    alt = s.say("score.podium_alt", scores=", ".join(f"{s.label(rank.name)} {rank.points}" for rank in best))
    pictures = (Picture("podium.png", alt, render_podium, (pawns, True)),) if best else ()
    if stage.ending == "finished":
        heading = text(s.say("crowd.winner", name=s.plain(best[0].name, 44)) if best else s.say("score.final"))
    else:
        heading = text(s.say(f"over.{stage.ending}"), s.say("over.unfinished"))
    rematch = (
        [] if stage.rematched else [s.button("rematch", label=s.say("over.rematch"), style=Style.GOOD, emoji="🔁")]
    )
    report = s.button("report", label=s.say("report.button"), emoji="📊")
    parts = [heading, *(picture.widget for picture in pictures), top_ten(s), *rows([*rematch, my_marks(s), report])]
    yield s.panel("over", parts, GOLD, pictures=pictures)
