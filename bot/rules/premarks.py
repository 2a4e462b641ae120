"""The bot's first opinion on each answer."""

from bot.judge import Verdict, answer_key, fold, is_exact, judge, judge_list
from bot.rules.cards import DealtCard, Language
from bot.rules.people import HOUSE_TEAM
from bot.rules.sheets import Mark, Sheet


def premarks(sheet: Sheet, card: DealtCard, language: Language) -> tuple[Mark, ...]:
    guesses = [entry.text if entry else "" for entry in sheet.entries]
    known = {fold(entry.text) for entry in sheet.entries if entry and entry.known}
    judged: list[tuple[Verdict, int | None]]
    if card.face.is_list:
        judged = judge_list(guesses, card.answers, language, card.face.clue, known)
    else:
        judged = [
            (
                judge(guess, card.answers[slot], language, card.face.prompts[slot] or card.face.clue, known),
                slot,
            )
            for slot, guess in enumerate(guesses)
        ]
    credited = {answer_key(guess) for guess, (verdict, _) in zip(guesses, judged, strict=True) if verdict == "correct"}
    marks = []
    for slot, (guess, (verdict, answer)) in enumerate(zip(guesses, judged, strict=True)):
        exact = answer is not None and is_exact(guess, card.answers[answer], mind_accents=card.minds_accents)
        repeated = card.face.is_list and answer_key(guess) in credited
        if exact or not guess or sheet.team == HOUSE_TEAM:
            verdict = "correct" if exact else "wrong"
            marks.append(Mark(premark=verdict, value=verdict, answer=answer, locked=True))
            continue
        if lessons_behind(guess, card, slot) and not repeated:
            verdict = "correct"
            credited.add(answer_key(guess))
        marks.append(Mark(premark=verdict, value=verdict, answer=answer))
    return tuple(marks)


def lessons_behind(guess: str, card: DealtCard, slot: int) -> list[str]:
    """The lessons that vouch for the guess. Release 1.0 stored every guess folded, and those still count."""
    keys = dict.fromkeys((answer_key(guess), fold(guess)))
    return [key for key in keys if (card.lesson_key(slot), key) in card.learned]
