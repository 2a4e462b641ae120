"""Which loose questions can be played. Each of the others gets a reason."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bot.library.deck import UPLOAD
from bot.library.exporting import MAX_EXPORT_BYTES
from bot.library.importing.candidates import Candidate, FileReading
from bot.library.importing.cleaning import asks_openly, identity, is_question, shorten, words
from bot.library.importing.limits import MAX_ITEM_ANSWERS, MAX_LIST_ANSWERS, MAX_LIST_CHARACTERS, MIB
from bot.library.importing.report import DeckError, Location, Problem, Reason, Remark, Skipped, note
from bot.rules.cards import MAX_ANSWER, MAX_CLUE, MAX_EXPLANATION, MAX_PROMPT, SLOTS

_LINK = re.compile(r"https?://[\w-]+\.[\w.-]+/\S", re.IGNORECASE)
_REMOTE = re.compile(r"https?://|www\.|data:", re.IGNORECASE)
_CELL_ERROR = re.compile(r"#(N/[AD]|[¡¿]?(NAME|NOMBRE|REF|VALUE|VALOR|NUM|NULL|NULO|SPILL|DIV/0|ERROR)[!?])")
_BLANK = re.compile(r"_{3,}\.?")
_TRUTHS = {"true", "false", "verdadero", "falso", "verdadera", "falsa", "cierto"}
_ASKS_TRUTH = re.compile(r"^(true (or )?false|t (or )?f|v (o )?f)\b|(verdadero|cierto) (o )?falso|true or false$")
_ASKS_FOR_THE_WORD = re.compile(
    r"\b(translat\w+|tradu\w+|opposite|antonym|antonimo|contrario|opuesto)\b"
    r".* (true|false|verdadero|falso)\b(?! is| es)"
    r"|\b(true|false|verdadero|falso) (in|en) \w+$|\bword for (true|false)$"
)
_POINTS_AT_OPTIONS = re.compile(
    r"\b(which|what|who)( \w+){0,2} (of|among|from) (these|those|the (following|below|above|options))\b"
    r"|\b(all|none|each) of (these|the following)\b|^of (these|the following)\b|\bodd one out\b"
    r"|\b(cual|cuales|que|quien|quienes)( \w+){0,2} de (entre )?(est[oa]s|l[oa]s siguientes|las opciones)\b"
    r"|^(de|entre) (est[oa]s|l[oa]s siguientes)\b|\btod[oa]s l[oa]s siguientes\b"
)
# These are open questions unless the file came with options.
_RULES_OUT_OPTIONS = re.compile(
    r"\b([Ww]hich|[Ww]ho|[Ww]hat|[Cc]u[aá]l|[Qq]u[eé]|[Qq]ui[eé]n)\b.*\b(NOT|NO)\b|\b(EXCEPT|EXCEPTO)\b"
    r"|^Which (\w+ ){0,2}(is|are|does|was) not\b|\b(except|excepto|salvo)\W{0,4}$"
    r"|(?i:^¿?(cu[aá]l|qu[eé]|qui[eé]n) (\w+ )?no (es|fue|pertenece|forma parte)\b)"
    r"|(?i:\b(respuesta|opci[oó]n|afirmaci[oó]n) (es )?(incorrecta|falsa)\b|\bwhich statement\b)"
)
_IS_ABOUT_OPTIONS = re.compile(
    r"(all|none|both|neither) of (the above|these|them|the options)( \w+){0,2}"
    r"|all the above|both [a-d] and [a-d]"
    r"|(tod[oa]s|ningun[oa]|ambas) (de )?l[oa]s (\w+ )?(anteriores|opciones)( \w+){0,2}"
    r"|(todas|ambas|[a-d] y [a-d]) son correctas|ninguna es correcta"
)


@dataclass
class Screened:
    kept: list[Candidate] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)


def screen(reading: FileReading) -> Screened:
    candidates, result, stock = reading.candidates, Screened(), PictureStock()
    _trim(reading)
    # A clue with only answers under it is a list card; elsewhere a bare answer has lost its question.
    asked = {identity(candidate.clue) for candidate in candidates if candidate.prompt or candidate.picture} | {""}
    first_seen: dict[tuple[str, ...], Location] = {}
    verdicts: list[tuple[Candidate, Reason | None, Location | None]] = []
    for candidate in candidates:
        reason = candidate.fault or _fault(candidate, identity(candidate.clue) not in asked) or stock.attach(candidate)
        original = None
        if reason is None:
            marks = _marks(candidate)
            original = next((first_seen[mark] for mark in marks if mark in first_seen), None)
            if original:
                reason = Reason.DUPLICATE
            else:
                first_seen.update(dict.fromkeys(marks, candidate.place))
        verdicts.append((candidate, reason, original))
    listed = Counter(
        identity(candidate.clue) for candidate, reason, _ in verdicts if not reason and is_listed(candidate)
    )
    so_far: Counter[str] = Counter()
    characters: Counter[str] = Counter()
    for candidate, reason, original in verdicts:
        if reason is None and is_listed(candidate):
            clue = identity(candidate.clue)
            so_far[clue] += 1
            characters[clue] += sum(map(len, candidate.answers))
            if listed[clue] < SLOTS:
                reason = Reason.SHORT_LIST
            elif so_far[clue] > MAX_LIST_ANSWERS or characters[clue] > MAX_LIST_CHARACTERS:
                reason = Reason.LONG_LIST
        if reason is None:
            result.kept.append(candidate)
        else:
            excerpt = candidate.prompt or next(iter(candidate.answers), "") or candidate.clue
            result.skipped.append(Skipped(candidate.place, reason, shorten(excerpt, 80), original))
    result.pictures = stock.pictures
    return result


def is_listed(candidate: Candidate) -> bool:
    return not candidate.prompt and not candidate.picture


class PictureStock:
    """The pictures that a deck's items use."""

    def __init__(self) -> None:
        self.pictures: dict[str, bytes] = {}
        self._size = 0

    def attach(self, candidate: Candidate) -> Reason | None:
        """Replaces the name in `candidate.picture` by its `upload:` reference, or says why it can't."""
        if not candidate.picture:
            return None
        if _REMOTE.match(candidate.picture):
            return Reason.PICTURE_LINK
        path = candidate.album.find(candidate.picture, candidate.place.file) if candidate.album else None
        if candidate.album is None or path is None:
            return Reason.PICTURE_MISSING
        if not (prepared := candidate.album.prepared(path)):
            return Reason.PICTURE_UNREADABLE
        digest, picture = prepared
        if digest not in self.pictures:
            self.pictures[digest] = picture
            self._size += len(picture)
        if self._size > MAX_EXPORT_BYTES:
            raise DeckError(Problem.DECK_TOO_BIG, limit=MAX_EXPORT_BYTES // MIB)
        candidate.picture = UPLOAD + digest
        return None


def _trim(reading: FileReading) -> None:
    """Fits clues and aliases to a card, which loses no question."""
    dropped = shortened = 0
    for candidate in reading.candidates:
        if len(candidate.clue) > MAX_CLUE:
            candidate.clue = shorten(candidate.clue, MAX_CLUE)
            reading.notes.append(note(Remark.CLUE_SHORTENED, limit=MAX_CLUE))
        shortened += len(candidate.explanation) > MAX_EXPLANATION
        candidate.explanation = shorten(candidate.explanation, MAX_EXPLANATION)
        answers = tuple(dict.fromkeys(candidate.answers))
        if fitting := tuple(answer for answer in answers if len(answer) <= MAX_ANSWER)[:MAX_ITEM_ANSWERS]:
            dropped += len(answers) - len(fitting)
            candidate.answers = fitting
    if shortened:
        reading.notes.append(note(Remark.EXPLANATIONS_SHORTENED, count=shortened, limit=MAX_EXPLANATION))
    if dropped:
        reading.notes.append(note(Remark.ALIASES_DROPPED, count=dropped, limit=MAX_ANSWER, most=MAX_ITEM_ANSWERS))


def _fault(candidate: Candidate, in_list: bool) -> Reason | None:
    if not candidate.answers or _BLANK.fullmatch(candidate.answers[0]):
        return Reason.NO_ANSWER
    if is_listed(candidate) and not in_list:
        return Reason.NO_QUESTION
    prompt, answer = candidate.prompt, candidate.answers[0]
    if _LINK.search(prompt):
        return Reason.PICTURE_LINK
    if len(prompt) > MAX_PROMPT:
        return Reason.QUESTION_TOO_LONG
    if len(answer) > MAX_ANSWER:
        return Reason.ANSWER_TOO_LONG
    if _CELL_ERROR.fullmatch(prompt) or _CELL_ERROR.fullmatch(answer):
        return Reason.CELL_ERROR
    asked, answered = words(prompt), words(answer)
    # In a word list, "verdadero" is simply the translation of "true".
    is_open = (asks_openly(prompt) and "?" in prompt) or _ASKS_FOR_THE_WORD.search(asked)
    is_phrase = is_question(prompt) or len(asked.split()) > 2
    is_statement = candidate.had_options or (is_phrase and (not is_open or bool(_ASKS_TRUTH.search(asked))))
    if (answered in _TRUTHS and is_statement) or (len(answered) <= 3 and _ASKS_TRUTH.search(asked)):
        return Reason.TRUE_OR_FALSE
    if _IS_ABOUT_OPTIONS.fullmatch(answered):
        return Reason.NEEDS_OPTIONS
    needs_options = _POINTS_AT_OPTIONS.search(asked) or (candidate.had_options and _RULES_OUT_OPTIONS.search(prompt))
    names_them = f" {answered} " in f" {asked} " and re.search(r"\b(or|o|u)\b|[:?].*,", prompt)
    if needs_options and not names_them and not candidate.picture:
        return Reason.NEEDS_OPTIONS
    return None


def _marks(candidate: Candidate) -> list[tuple[str, ...]]:
    """Candidates that share a mark are duplicates. "Peru" may be asked under both Capitals and Currencies."""
    clue, answer = identity(candidate.clue), identity(candidate.answers[0])
    if is_listed(candidate):
        return [("list", clue, answer)]
    shown = (identity(candidate.prompt), candidate.picture)
    if candidate.picture:  # One photo may stand for two answers, such as its city and its country.
        return [("answer", *shown, answer)]
    # In a symbol, letter case counts: CO is not Co.
    asked = candidate.prompt if candidate.prompt.count(" ") < 3 and not is_question(candidate.prompt) else shown[0]
    return [("answer", *shown, answer), ("clue", asked, clue)]
