"""From playable questions to cards: grouped by clue, in sixes, and shared between the colours."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.library.importing.candidates import Candidate
from bot.library.importing.cleaning import identity, mentions, shorten
from bot.library.importing.report import Note, Reason, Remark, Skipped, note
from bot.library.importing.screening import is_listed
from bot.rules.cards import MAX_PROMPT, SLOTS, Card, Colour, Item, fingerprint

# Beyond this a file makes larger pools instead of more cards.
ENOUGH_CARDS = 300


@dataclass
class Draft:
    clue: str
    colour: Colour | None
    items: list[Item]
    is_list: bool = False
    subject: str = ""


def drafts_of(candidates: Sequence[Candidate], deck_name: str, notes: list[Note]) -> tuple[list[Draft], list[Skipped]]:
    """The cards, and the questions that fit on none."""
    size = max(SLOTS, math.ceil(len(candidates) / ENOUGH_CARDS))
    drafts: list[Draft] = []
    loose: list[Candidate] = []
    for group in _groups(candidates):
        clue = Counter(candidate.clue for candidate in group).most_common(1)[0][0]
        if is_listed(group[0]):
            drafts.append(Draft(clue, _colour(group), [_item(candidate) for candidate in group], is_list=True))
        elif clue and len(group) >= SLOTS:
            drafts += _split(clue, group, size)
        else:
            loose += group
    skipped = [_skipped(each, Reason.QUESTION_TOO_LONG) for each in loose if len(_labelled(each)) > MAX_PROMPT]
    loose = [each for each in loose if len(_labelled(each)) <= MAX_PROMPT]
    if lists := sum(draft.is_list for draft in drafts):
        notes.append(note(Remark.LIST_CARDS, count=lists))
    if len(loose) >= SLOTS:
        if small := len({identity(candidate.clue) for candidate in loose if candidate.clue}):
            notes.append(note(Remark.SMALL_CLUES_MIXED, count=small, name=deck_name))
        return [*drafts, *_split(deck_name, loose, size)], skipped
    host = next((draft for draft in reversed(drafts) if not draft.is_list), None)
    if loose and host:
        host.items += [_item(candidate, host.clue) for candidate in loose]
        notes.append(note(Remark.STRAYS_JOINED, count=len(loose), clue=host.clue))
        return drafts, skipped
    return drafts, skipped + [_skipped(each, Reason.NO_CARD) for each in loose]


def _skipped(candidate: Candidate, reason: Reason) -> Skipped:
    return Skipped(candidate.place, reason, shorten(candidate.prompt, 80))


def _groups(candidates: Sequence[Candidate]) -> list[list[Candidate]]:
    groups: dict[str, list[Candidate]] = {}
    for candidate in candidates:
        groups.setdefault(identity(candidate.clue), []).append(candidate)
    return list(groups.values())


def _colour(candidates: Sequence[Candidate]) -> Colour | None:
    votes = Counter(candidate.colour for candidate in candidates if candidate.colour)
    return votes.most_common(1)[0][0] if votes else None


def _split(clue: str, candidates: list[Candidate], size: int) -> Iterator[Draft]:
    """Cards of at least `size` items, with the remainder spread over their pools."""
    by_colour: dict[Colour | None, list[Candidate]] = {}
    for candidate in candidates:
        by_colour.setdefault(candidate.colour, []).append(candidate)
    parts = [part for part in by_colour.values() if len(part) >= SLOTS] or [[]]
    parts[-1] += [candidate for part in by_colour.values() if len(part) < SLOTS for candidate in part]
    for part in parts:
        colour, count = _colour(part), max(1, len(part) // size)
        for number in range(count):
            pool = part[len(part) * number // count : len(part) * (number + 1) // count]
            yield Draft(clue, colour, [_item(candidate, clue) for candidate in pool])


def labelled(clue: str, prompt: str, answers: Sequence[str]) -> str:
    """Away from its own clue, a prompt takes the clue along ("Capitals: Peru"), unless that would give its answer."""
    if not clue or any(mentions(clue, answer) and not mentions(prompt, answer) for answer in answers):
        return prompt
    return f"{clue}{'' if clue.endswith((':', '?')) else ':'} {prompt}" if prompt else clue


def _labelled(candidate: Candidate) -> str:
    return labelled(candidate.clue, candidate.prompt, candidate.answers)


def _item(candidate: Candidate, card_clue: str = "") -> Item:
    is_away = card_clue and identity(candidate.clue) != identity(card_clue)
    return Item(
        prompt=_labelled(candidate) if is_away else candidate.prompt,
        picture=candidate.picture,
        answers=candidate.answers,
        level=candidate.level,
        explanation=candidate.explanation,
    )


def pink_share(cards: int) -> int:
    """T teams need 3T+2 blue and T+2 pink cards. This seats the most teams, and tends to 30%."""
    return min(cards // 4 + 1, (cards + 1) // 3) if cards < 40 else cards * 3 // 10


def cards_of(drafts: Sequence[Draft], deck_name: str) -> tuple[Card, ...]:
    """An id comes from the deck's name and the card's content, so it needs no storing in an export."""
    undecided = sum(draft.colour is None for draft in drafts)
    wanted = pink_share(len(drafts)) - sum(draft.colour is Colour.PINK for draft in drafts)
    wanted = max(0, min(undecided, wanted))
    cards, decided = [], 0
    copies: Counter[str] = Counter()
    for draft in drafts:
        colour = draft.colour
        if colour is None:  # Evenly spaced, so that both colours get a bit of every clue.
            is_pink = (decided + 1) * wanted // undecided > decided * wanted // undecided
            colour, decided = Colour.PINK if is_pink else Colour.BLUE, decided + 1
        content = fingerprint(deck_name, draft.clue, *(item.key for item in draft.items))
        copies[content] += 1
        cards.append(
            Card(
                id=f"own-{content}-{copies[content]}",
                colour=colour,
                clue=draft.clue,
                subject=draft.subject,
                is_list=draft.is_list,
                items=tuple(draft.items),
            )
        )
    return tuple(cards)
