"""The Spanish and English words that name columns, colours and levels."""

import re
from enum import Enum, auto
from functools import lru_cache

from bot.library.importing.cleaning import words
from bot.rules.cards import Colour


class Role(Enum):
    QUESTION = auto()
    ANSWER = auto()
    CLUE = auto()
    COLOUR = auto()
    PICTURE = auto()
    LEVEL = auto()
    EXPLANATION = auto()
    ALIASES = auto()
    OPTION = auto()
    WRONG = auto()
    OTHER = auto()


_SLOT = r"(\d|[a-f]|one|two|three|four|uno|dos|tres|cuatro)"
_ANSWER = r"(answers?|ans|respuestas?|resp|rta|responses?)"
_OPTION = r"(options?|opcion(es)?|opc?|opt|choices?|alternativas?)"
_RIGHT = r"(correct[oa]?s?|right)"
_TICKS = {"true", "yes", "y", "si", "1", "x", "verdadero", "v", "correct", "correcta", "correcto"}
_LANGUAGE = r"( (es|en|esp|eng|spanish|english|espanol|ingles))?"

# In order of preference within a role: "correct answer" beats "answer", which beats "definition".
_HEADINGS = [
    (role, re.compile(pattern))
    for role, pattern in (
        (
            Role.WRONG,
            rf"(\w+ )?(incorrect[oa]?s?|wrong|distractor(e?s)?|falsas?|erroneas?|malas?|fake)( \w+)?( {_SLOT})?",
        ),
        (Role.ALIASES, r"(alias(es)?|sinonimos?|synonyms?|variant(e?s)?|also accept(ed)?)( \d)?"),
        (Role.ALIASES, rf"(alt|alternat(e|ive)|other|otras?|also) {_ANSWER}( \w+)?|alternatives?( \d)?"),
        (Role.ALIASES, rf"{_ANSWER} alternativas?( \d)?|tambien (vale|valen|se acepta)"),
        (
            Role.QUESTION,
            rf"(trivia |quiz |texto (de la )?)?(questions?|preguntas?)( text| texto)?{_LANGUAGE}",
        ),
        (Role.QUESTION, r"prompt|enunciado|q|p|ques|preg|pergunta|reactivo"),
        (Role.QUESTION, r"front|frente|anverso|term|termino|word|palabra|concepto|concept"),
        (Role.QUESTION, r"text|texto"),
        (
            Role.ANSWER,
            rf"(({_ANSWER}|{_OPTION}) {_RIGHT}|{_RIGHT} ({_ANSWER}|{_OPTION}))( s| text)?{_LANGUAGE}",
        ),
        (Role.ANSWER, rf"{_RIGHT}|(\w+ )?{_RIGHT}( {_ANSWER}| {_OPTION})? (index|idx|indice|letter|number)"),
        (Role.ANSWER, rf"(indice|letra|r) {_RIGHT}|{_ANSWER} (index|idx|key|buena|verdadera)|true answer"),
        (Role.ANSWER, rf"(answer|ans|respuesta|resp|rta|resposta|response)( text| s)?{_LANGUAGE}"),
        (Role.ANSWER, r"solucion|solution"),
        (Role.ANSWER, r"answers|respuestas"),
        (Role.ALIASES, rf"(accepted|acceptable|accept)( {_ANSWER})?|({_ANSWER} )?(aceptadas|validas)"),
        (Role.ANSWER, r"back|reverso|dorso|definition|definicion|meaning|significado|translation|traduccion"),
        (Role.OPTION, rf"({_ANSWER} )?{_OPTION}( ?{_SLOT})?|({_ANSWER}|r|a|o) ?{_SLOT}|[a-f1-6]"),
        (Role.ANSWER, r"r"),
        (Role.CLUE, r"consignas?|clues?"),
        (Role.CLUE, r"categor(y|ies|ias?)( name)?|cat"),
        (Role.CLUE, r"temas?|tematica|topics?|themes?|subject|materia|asignatura|deck|mazo"),
        (Role.CLUE, r"pistas?|round|ronda|section|seccion|card|tarjeta|carta"),
        (Role.COLOUR, r"(card )?colou?r( de (la )?(carta|tarjeta))?"),
        (
            Role.PICTURE,
            r"(\w+ )?(pictures?|images?|imagen(es)?|img|photos?|fotos?)( (url|link|file|path|name))?",
        ),
        (Role.PICTURE, r"file( ?name)?|archivo"),
        (Role.LEVEL, r"difficulty|dificultad|level|nivel"),
        (
            Role.OTHER,
            r"(\w+ )?(id|number|numero)|n[or]?|num|type|tipo|notes?|notas?|points|puntos|tags|time limit",
        ),
        (Role.EXPLANATION, r"(\w+ ){0,3}(explanations?|explicacion(es)?)( \w+){0,3}|fun fact|dato curioso"),
        (Role.EXPLANATION, r"justificacion|rationale|(general )?feedback|retroalimentacion"),
        (Role.OTHER, r"(\w+ )*(explanation|explicacion|justificacion|rationale|feedback)( \w+)*"),
        (Role.OTHER, r"hint|guid|expression|reading|source|fuente|comments?|comentarios?"),
        (
            Role.OTHER,
            r"english|spanish|french|german|ingles|espanol|frances|aleman|country|pais|capital|city",
        ),
        (Role.OTHER, r"ciudad|name|nombre|title|titulo|author|autor|year|ano|date|fecha|element|elemento"),
        (Role.OTHER, r"symbol|simbolo|state|estado|(column|columna|col|field|campo) ?\w{1,2}"),
        (Role.OTHER, r"(\w+ )*(type|tipo|id|number|numero|count|time|tiempo|total|audio|video)( \w+)*"),
        (Role.QUESTION, r"(\w+ )?(question|pregunta)( \w+){0,3}"),
        (Role.ANSWER, r"(\w+ )?(answer|respuesta)( \w+){0,3}"),
    )
]
_ASIDE = re.compile(r"\s[-–—]\s.*|\s?[(\[].*|\n.*", re.DOTALL)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")

_COLOURS = {
    **dict.fromkeys(("blue", "azul", "azules", "celeste"), Colour.BLUE),
    **dict.fromkeys(("pink", "rosa", "rosas", "rosado", "rosada"), Colour.PINK),
}
_LEVELS = {
    **dict.fromkeys(("easy", "facil", "basico", "basica", "basic", "baja", "bajo", "beginner"), 1),
    **dict.fromkeys(("medium", "medio", "media", "intermedio", "intermedia", "intermediate", "normal"), 2),
    **dict.fromkeys(("hard", "difficult", "dificil", "avanzado", "avanzada", "advanced", "alta", "alto"), 3),
}


def heading(cell: str) -> tuple[Role, int] | None:
    """A heading's role and its rank there (lower is better). Asides such as "(optional)" don't count."""
    return _heading(cell) if len(cell) <= 120 else None


@lru_cache(maxsize=1024)
def _heading(cell: str) -> tuple[Role, int] | None:
    name = re.sub(r"^# ?(?=\w+$)", "", _ASIDE.sub("", cell)).replace("#", " number ")
    for spelling in (words(_CAMEL_HUMP.sub(" ", name)), words(name)):
        for rank, (role, pattern) in enumerate(_HEADINGS):
            if pattern.fullmatch(spelling):
                return role, rank
    return None


def role_of(cell: str) -> Role | None:
    found = heading(cell)
    return found[0] if found else None


def option_slot(cell: str) -> int | None:
    """2 for "Option B", "opcion2" or "Answer 2 - max 75 characters"."""
    name = words(_ASIDE.sub("", cell))
    found = re.fullmatch(rf"(?:.* |{_OPTION}|{_ANSWER})?(?P<slot>[0-9a-f])", name)
    if not found or re.fullmatch(_OPTION, name):
        return None
    return int(found["slot"]) if found["slot"].isdigit() else ord(found["slot"]) - ord("a") + 1


def is_tick(cell: str) -> bool:
    return words(cell) in _TICKS


def colour_of(cell: str) -> Colour | None:
    return _COLOURS.get(words(cell))


def level_of(cell: str) -> int | None:
    return _LEVELS.get(words(cell))


def level_number(cell: str) -> int | None:
    return int(cell[0]) if re.fullmatch(r"[123]([.,]0+)?", cell) else None
