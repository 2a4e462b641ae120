"""Lines that can be saved, but may not be what their author meant."""

import re
from typing import Literal

from bot.library.friends.lines import QuestionLine
from bot.library.importing.cleaning import mentions

Caution = Literal["only_a_question", "discord_code", "two_equals", "given_away"]

_DISCORD_CODE = re.compile(r"<(@[!&]?|#|a?:\w+:)\d+>|(?<![\w:]):[a-z][a-z_\d]+:(?![\w:])")
_OFFERS_A_CHOICE = re.compile(r"\b(or|o|u)\b")


def caution_about(line: QuestionLine) -> Caution | None:
    if line.flaw:
        return None
    prompt, answer = line.prompt, line.answers[0]
    if not line.has_equals and "?" in answer:
        return "only_a_question"
    if any(map(_DISCORD_CODE.search, (prompt, *line.answers))):
        return "discord_code"
    if " = " in prompt and not prompt.endswith("?"):
        return "two_equals"
    is_a_word = len(answer) > 2 and not answer.isdigit()
    return "given_away" if is_a_word and mentions(prompt, answer) and not _OFFERS_A_CHOICE.search(prompt) else None
