"""The words by which a message is read. Tables mix languages, so every language's words count."""

from typing import NamedTuple


class Words(NamedTuple):
    fillers: str
    """Never an answer, even alone."""
    doubtful_fillers: str
    """Those of them that a card may yet ask for."""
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
    afterthoughts: str
    """What may follow an answer: "3 Peru *I think*". This, `hedges` and the last four are patterns."""
    openers: str
    """What a sentence may start with and say nothing."""
    pointers: str
    """They make a number a slot: "*la* 3"."""
    counted: str
    """They make it something else: "*round* 3"."""
    cardinals: str
    ordinals: str
    """A slot's spellings are joined by slashes."""
    ordinal_endings: str
    puts: str
    places: str
    intos: str
    """These three make an order: "*put* Peru *for* 3", "change 3 *to* Peru"."""


WORDS = {
    "en": Words(
        fillers="sec secs min mins moment idk dunno ok okay pls plz please anyone anybody done too also brb",
        doubtful_fillers="ok okay",
        passes="idk dunno pass skip idea clue know",
        signs="forgot remember "
        "left easy hard tough tricky impossible idea clue know knows which sure wrong right missing empty wait "
        "more hurry think maybe looks seems guys people answers points lol wtf omg sorry help skip mine got unsure "
        "weird typo obvious killing already meant",
        one_unit_of_time="second minute",
        units_of_time="seconds minutes",
        glue="i we you it is are was were be s m t re ve ll do does don dont did no not so really very too still just "
        "only to of for about on in that this these what who one ones have has need up all but yet can cant me am "
        "rest any some now then pick take should go my at by with here back out them he she they "
        "check fix see delete try place time",
        links="and or",
        articles="the a an",
        hedges="is|it'?s|(must|could|might|should|has to) be|looks like|maybe|probably|"
        "[iI]( think| guess| bet|'?d say)( it'?s| it is)?",
        leads="i think for number no answer is q",
        afterthoughts="[iI] (?:think|guess)|maybe|probably|lol|lmao|a?(?:ha){2,}h?",
        openers="oh ah oops wait so actually yes yeah then also but sorry isn t",
        pointers="the number",
        counted="round team card duel top level",
        cardinals="one two three four five six",
        ordinals="first second third fourth fifth sixth/last",
        ordinal_endings="st|nd|rd|th",
        puts="put|write|change",
        places="for|(?:goes )?[io]n",
        intos="to|as",
    ),
    "es": Words(
        fillers="seg segs momento momentito segundito minutito dale espera esperen porfa alguien npi listo hecho "
        "tambien tampoco xd",
        doubtful_fillers="",
        passes="npi paso idea se",
        signs="recuerdo puta "
        "queda quedan falta faltan facil faciles dificil dificiles imposible idea se sabe saben sabes cual "
        "seguro segura mal bien vacia vacias mas elegimos rapido apurense vamos creo quizas parece chicos chicas gente "
        "personas respuestas puntos ayuda perdon tengo tenemos suena acuerdo "
        "raro rara obvia obvio mata puse escrita ultimas primeras peor",
        one_unit_of_time="segundo minuto",
        units_of_time="segundos minutos",
        glue="yo me te nos lo le es son era esta estan estoy no ni muy re solo todavia aun ya de del que en por para "
        "pero esa ese eso esas quien hay nada si tiempo resto mi al con este ve veo entiendo voy hago somos "
        "llego vuelvo revisa revisen mira miren borra borren vez veces lugar intento menor",
        links="y o u e",
        articles="el la los las un una",
        hedges="es|ser[aá]|debe ser|puede ser|tiene que ser|parece(?! que)|quiz[aá]s?|capaz|tal vez|"
        "(yo )?(creo|digo|diría|me parece) q(ue)?( es)?|(yo )?pondría|se llama",
        leads="creo que para en numero nro n respuesta r",
        afterthoughts="creo|supongo|quiz[aá]s?|tal vez|me parece|xd+|(?:j[aei]){2,}j?",
        openers="ah oh uy eh bueno pues entonces si pero perdon",
        pointers="la el numero número",
        counted="ronda equipo tarjeta duelo nivel",
        cardinals="uno dos tres cuatro cinco seis",
        ordinals="primera/primero segunda/segundo tercera/tercero cuarta/cuarto quinta/quinto "
        "sexta/sexto/última/último/ultima/ultimo",
        ordinal_endings="e?r[ao]|d[ao]|t[ao]",
        puts="pon(?:gan|[eé])?|escrib(?:e|an|í)|anot(?:a|en|á)|cambi(?:a|en|á)",
        places="(?:va )?en(?= (?:la|el) )|para",
        intos="a|por",
    ),
}


def every(kind: str) -> frozenset[str]:
    return frozenset(word for words in WORDS.values() for word in getattr(words, kind).split())


def pattern_of(kind: str) -> str:
    return "|".join(getattr(words, kind) for words in WORDS.values())
