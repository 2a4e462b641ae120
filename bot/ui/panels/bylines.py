"""Whose a friends' card is. Names are plain text, since a mention would let a rival into a team's thread."""

from collections.abc import Callable, Sequence

from bot.rules.cards import Author
from bot.ui.panels.markup import plain
from bot.ui.text import Text

Escape = Callable[[str, int], str]
_LONGEST_NAME = 44


def authors_of(say: Text, authors: Sequence[Author], escape: Escape = plain, *, numbered: bool = False) -> str:
    people = {author.id: author.name for author in authors}
    names = []
    for person, name in people.items():
        numbers = ", ".join(str(number) for number, author in enumerate(authors, 1) if author.id == person)
        shown = escape(name, _LONGEST_NAME) or say("someone")
        names.append(f"{shown} ({numbers})" if numbered and len(people) > 1 else shown)
    return say.join(names)


def byline(say: Text, authors: Sequence[Author], escape: Escape = plain, *, writers: Sequence[int] = ()) -> str:
    """Empty for a card that nobody signed. An author among a pad's writers is told the rule."""
    if not authors:
        return ""
    line = say("friends.by", names=authors_of(say, authors, escape, numbered=True))
    return f"{line}\n{say('friends.hands_off')}" if any(author.id in writers for author in authors) else line
