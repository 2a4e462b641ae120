"""Tells a person's name from other names, and its surname from the rest."""

from itertools import dropwhile, takewhile

from bot.judge.habits import habits
from bot.judge.phrases import Phrase
from bot.judge.spelling import forms
from bot.judge.vocabulary import (
    ADDED_KINDS,
    AND,
    ARTICLES,
    KINDS,
    NAME_PARTICLES,
    OF,
    QUALIFIERS,
    SMALL,
    TITLES,
    is_chatter,
)

_GIVEN_NAMES = """
    aaron abraham adam adolf adolfo agatha agustin agustina alan albert alberto alejandro alex alexander
    alfonsina alfonso alfred alfredo alice alicia amelia amy ana andre andrea andres andrew andy angel
    angela ann anna anne anthony antoine anton antonio armando arnold arthur arturo audrey augusto barack
    barbara beatriz ben benito benjamin bernardo bill billy bob bobby brad brian bruce camilo carl carla
    carlos carmen carol catherine celia cesar charles charlie charlotte charly chris christian christina
    christopher clara claude claudia cristiano cristina cristobal daniel david dennis denzel diana diego
    domingo donald dorothy douglas dwayne edgar edith eduardo edward edwin elena elizabeth ella ellen elon
    emiliano emilio emily emma enrique eric ernest ernesto eva evo federico felipe felix ferdinand fernando
    fidel fito florence francis francisco frank franklin franz fred freddie frederic frederick friedrich
    gabriel gabriela gary george gerald gerard giuseppe gloria gonzalo graham gregor gregorio greta
    guillermo gustav gustave gustavo hans harold harriet harrison harry hector helen henri henry herman
    hernan horacio howard hugh hugo ian ignacio igor ines irene isaac isabel ivan jack jackie jacob jacques
    jaime james jane javier jean jeff jennie jennifer jerry jessica jesus jim jimi jimmy joan joaquin joe
    johann johannes john johnny jon jonathan jorge jose josefa joseph juan juana judy jules julia julian
    julio justin karl kate katherine keith ken kevin kobe kurt larry laura lawrence lee leo leon leonard
    lewis lionel lisa louis louise lucas lucia lucy ludwig luis luisa manuel marc marcelo marco marcos
    margaret margarita maria mariano marie marilyn mario mark marlon marta martin mary matt matthew max
    mercedes meryl michael michelle mick miguel mike miriam morgan nancy natalia natalie neil nelson
    nicholas nick nicolas nicole nikola octavio oliver orson oscar pablo paco pancho patricia patrick paul
    pedro pepe peter phil philip pierre rachel rafael ralph ramon raul ray rene ricardo richard ricky
    rigoberta rita robert roberto robin rodrigo roger ron ronald rosa rosalind roy ruben rudyard salvador
    sam samuel sandra sara sarah scott sean sebastian serena sergio sigmund silvia simon sofia sophia
    stanley stephen steve steven susan sylvester taylor ted teresa thomas tim tina tom tomas tony valentina
    vicente victor vincent violeta virginia vladimir walt walter whitney will william winston wolfgang yuri
"""
_ROLES = """
    quien quienes autor escritor pintor escultor director compositor inventor descubridor creador fundador
    actor actriz cantante poeta poetisa novelista dramaturgo filosofo cientifico fisico quimico matematico
    astronomo astronauta explorador navegante conquistador libertador procer lider dictador ministro
    futbolista tenista jugador piloto atleta boxeador nadador ciclista goleador delantero entrenador
    musico guitarrista vocalista artista arquitecto cineasta personaje protagonista detective persona
    hombre mujer padre madre escribio pinto compuso dirigio invento descubrio apellido velocista
    who whom whose author writer painter sculptor composer discoverer creator founder actress singer poet
    novelist playwright philosopher scientist physicist chemist mathematician astronomer astronaut explorer
    leader minister footballer player driver athlete boxer swimmer sprinter golfer cyclist coach musician
    guitarist frontman artist architect character person man woman father mother surname
"""
GIVEN_NAMES = frozenset(_GIVEN_NAMES.split())
_ENOUGH_ALONE = frozenset({"leonardo", "napoleon", "galileo", "frida", "elvis", "dante"})
"""Given names that many would take for the whole answer."""
_ASKS_FOR_PERSON = TITLES | {
    form for role in _ROLES.split() for form in (role, f"{role}s", f"{role}es", f"{role.rstrip('o')}a")
}
_STARTS_A_PLACE = frozenset({"san", "santa", "santo", "saint", "st", "costa", "puerto", "ciudad"})
_STARTS_A_CLUB = frozenset({"real", "atletico", "athletic", "deportivo", "sporting", "inter", "racing"})
_NEVER_FIRST = ARTICLES | _STARTS_A_PLACE | _STARTS_A_CLUB
_NEVER_IN_A_NAME = KINDS | QUALIFIERS | AND | (SMALL - NAME_PARTICLES)
_ENDS_THE_CUE = frozenset({"de", "del", "donde", "con", "of", "where", "with", "by", "from"})
_THINGS = """
    donde ciudad capital pueblo lugar region bandera monumento edificio obra cuadro novela cuento cancion
    disco serie saga juego plato bebida fiesta guerra constelacion barco
    where city town place flag monument building landmark painting novel story song album series show game
    dish drink holiday war constellation ship group sea nation celebration festival carnival
"""
_ASKS_FOR_THING = KINDS | ADDED_KINDS | frozenset(_THINGS.split())
_WHICH = frozenset({"cual", "cuales", "nombra", "nombre", "what", "whats", "which"})
_CUE_REACH = 5
"""A prompt says what it asks for in its first few words."""


def _cue(prompt: Phrase) -> list[str]:
    opening = (*prompt.words[:1], *takewhile(lambda word: word not in _ENDS_THE_CUE, prompt.words[1:]))
    return [word for word in opening if not is_chatter(word)][:_CUE_REACH]


def _asks_for_person(prompt: Phrase) -> bool:
    return any(word in _ASKS_FOR_PERSON or word.endswith(("ista", "ist")) for word in _cue(prompt))


def _asks_for_thing(prompt: Phrase) -> bool:
    """By its first noun and that noun's adjectives: "Which English club", but not "Scorer for his club"."""
    rest = dropwhile(lambda word: is_chatter(word) or word in _WHICH, prompt.words)
    subject = takewhile(lambda word: not is_chatter(word), rest)
    return any(not _ASKS_FOR_THING.isdisjoint(forms(word)) for word in subject)


def likely_surname(answer: Phrase, prompt: Phrase) -> str:
    """The second of two capitalised words, unless they or the prompt speak of a place or a thing."""
    name = [word for word in answer.words if word in OF or word not in NAME_PARTICLES]
    if len(name) != 2 or answer.has_number or not answer.is_capitalised or not answer.has_space:
        return ""
    is_a_thing = not _NEVER_IN_A_NAME.isdisjoint(name) or name[1] in _THINGS.split() or answer.words[0] in _NEVER_FIRST
    return "" if is_a_thing or _asks_for_thing(prompt) or len(name[1]) < 3 else name[1]


def name_of_person(answer: Phrase, prompt: Phrase) -> list[str]:
    """The words of the answer without titles and particles, or none if it isn't a person's full name."""
    words = dropwhile(TITLES.__contains__, answer.words)
    name = [word for word in words if word not in NAME_PARTICLES and word != "jr"]
    if not 2 <= len(name) <= 5 or answer.has_number or answer.words[0] in _NEVER_FIRST:
        return []
    if any(len(word) > 1 and word in _NEVER_IN_A_NAME for word in name[:-1]) or "y" in name:
        return []
    is_person = name[0] in GIVEN_NAMES or name[0] in _ENOUGH_ALONE or len(name[0]) == 1 or _asks_for_person(prompt)
    return name if is_person and answer.is_capitalised else []


def surnames(name: list[str], language: str) -> set[str]:
    """The last word, and where people have two surnames the one before it too, if that is no given name."""
    before_last = name[1:-1][-1:] if habits(language).has_two_surnames else []
    return {name[-1], *(word for word in before_last if len(word) > 1 and word not in GIVEN_NAMES)}
