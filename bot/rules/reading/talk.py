"""Telling table talk from an answer, by its words alone. Tables mix languages, so every language's words count."""

import re
from enum import Enum, auto
from typing import NamedTuple

from anyascii import anyascii


class Words(NamedTuple):
    fillers: str
    """Never an answer, even alone."""
    passes: str
    """Said in the place of an answer, to go on to the next."""
    signs: str
    """They mark talk, though one alone may be an answer."""
    one_unit_of_time: str
    units_of_time: str
    glue: str
    """Common to talk and to answers."""
    links: str
    articles: str
    hedges: str
    """What may stand between a number and its answer: "3 *must be* Peru"."""
    leads: str
    """What may stand before a number: "*I think number* 3 is Peru"."""


WORDS = {
    "en": Words(
        fillers="sec secs min mins moment idk dunno ok okay pls plz please anyone anybody done too also brb",
        passes="idk dunno pass skip idea clue know",
        signs="forgot remember "
        "left easy hard tough tricky impossible idea clue know knows which sure wrong right missing empty wait "
        "more hurry think maybe looks seems guys people answers points lol wtf omg sorry help skip mine got unsure",
        one_unit_of_time="second minute",
        units_of_time="seconds minutes",
        glue="i we you it is are was were be s m t re ve ll do does don dont did no not so really very too still just "
        "only to of for about on in that this these what who one ones have has need up all but yet can cant me am "
        "rest any some now then pick take should go",
        links="and or",
        articles="the a an",
        hedges="is|it'?s|(must|could|might|should|has to) be|looks like|maybe|probably|i think( it'?s)?",
        leads="i think for number no answer is q",
    ),
    "es": Words(
        fillers="seg segs momento momentito segundito minutito dale espera esperen porfa alguien npi listo hecho "
        "tambien tampoco xd",
        passes="npi paso idea se",
        signs="recuerdo puta "
        "queda quedan falta faltan facil faciles dificil dificiles imposible idea se sabe saben sabes cual "
        "seguro segura mal bien vacia vacias mas elegimos rapido apurense vamos creo quizas parece chicos chicas gente "
        "personas respuestas puntos ayuda perdon tengo tenemos suena acuerdo",
        one_unit_of_time="segundo minuto",
        units_of_time="segundos minutos",
        glue="yo me te nos lo le es son era esta estan estoy no ni muy re solo todavia aun ya de del que en por para "
        "pero esa ese eso esas quien hay nada si tiempo resto",
        links="y o u e",
        articles="el la los las un una",
        hedges="es|ser[aá]|debe ser|puede ser|tiene que ser|parece|quiz[aá]s?|capaz|tal vez|creo que( es)?",
        leads="creo que para en numero nro n respuesta r",
    ),
}


def _all(kind: str) -> frozenset[str]:
    return frozenset(word for words in WORDS.values() for word in getattr(words, kind).split())


LINKS, ARTICLES = _all("links"), _all("articles")
LEADS = _all("leads") | ARTICLES
_FILLERS, _ONE_UNIT, _UNITS = _all("fillers"), _all("one_unit_of_time"), _all("units_of_time")
_SIGNS = _FILLERS | _all("signs") | _ONE_UNIT | _UNITS
_TALK = _SIGNS | _all("glue") | LINKS | ARTICLES | set("123456")
_HEDGE = re.compile(f"(?:{'|'.join(words.hedges for words in WORDS.values())}) (?=\\S)")
_DENIAL = re.compile("(no es|no era|not|isn'?t|is not) ")
_NOISE = re.compile("(j[aei]){2,}j?|a?(h[ae]){2,}h?|h+m+|m{3,}")
_ONLY_PUNCTUATION = re.compile(r"[?¿!¡.…,\s]*")


class Tone(Enum):
    ANSWER = auto()
    SUGGESTION = auto()
    LIKELY_TALK = auto()
    TALK = auto()


def words_of(text: str) -> list[str]:
    return ["ok" if _NOISE.fullmatch(word) else word for word in map(anyascii, re.findall(r"\w+", text.lower()))]


def without_hedge(text: str) -> str:
    return text[hedge.end() :] if (hedge := _HEDGE.match(text.replace("’", "'"))) else text


def is_filler(text: str) -> bool:
    return bool(words := words_of(text)) and _FILLERS.issuperset(words)


def is_a_pass(text: str) -> bool:
    return not words_of(text) or not _all("passes").isdisjoint(words_of(text))


def tone_of(text: str, number: int = 0) -> Tone:
    """How the text sounds after that number."""
    words = words_of(text)
    if not words:
        return Tone.TALK if _ONLY_PUNCTUATION.fullmatch(text) else Tone.ANSWER
    if len(words) == 1 and words[0] in _ONE_UNIT | _UNITS:
        return Tone.LIKELY_TALK if (number == 1) == (words[0] in _ONE_UNIT) else Tone.ANSWER
    if len(words) == 2 and words[0].isdigit() and words[1] not in LINKS:
        return Tone.ANSWER
    lists_numbers = words[0] in LINKS and not set(words[1:3]).isdisjoint("123456")
    has_sign, talk = lists_numbers or not _SIGNS.isdisjoint(words), sum(word in _TALK for word in words)
    if has_sign and talk == len(words):
        could_be_a_title = " " not in text or re.search(r"\b(?!I\b)[A-ZÁÉÍÓÚ][a-záéíóú]", text)
        return Tone.LIKELY_TALK if could_be_a_title and not is_filler(text) else Tone.TALK
    if without_hedge(text) != text:
        return Tone.SUGGESTION
    if has_sign and (2 * talk > len(words) + 1 or lists_numbers or words[0] in _UNITS | _FILLERS):
        return Tone.LIKELY_TALK
    is_all_glue = len(words) > 1 and talk == len(words) and text.islower() and not ARTICLES.issuperset(words[:-1])
    is_a_question = text.endswith("?") and not text.startswith("¿")
    return Tone.SUGGESTION if is_all_glue or is_a_question or _DENIAL.match(text) else Tone.ANSWER


def ends_mid_sentence(text: str) -> bool:
    """Whether a number that follows is part of the sentence, as in "what about 3"."""
    return not _TALK.isdisjoint(words_of(text)[-1:])
