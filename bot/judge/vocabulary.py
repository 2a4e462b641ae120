"""The words that the rules treat specially, in lower-case ASCII. All languages share each list."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("el la los las lo un una unos unas the a an")
AND = _words("y e and n")
OR = _words("o u or either vs versus")
NAME_PARTICLES = _words("de del la da di do dos du le van von der den bin ibn al")
SMALL = ARTICLES | AND | _words("de del al en con por para sobre su sus of in on at to for from by with his her")
SMALL |= _words("da di du le van von der")

NEGATIONS = _words("""
    no ni nunca jamas tampoco menos excepto salvo sin ningun ninguno ninguna nada nadie imposible descarto
    not never neither nor except isnt aint wasnt arent cant cannot dont doesnt nope nah non without
    anything anyone anywhere anybody nothing nobody cualquiera cualquier
    everything everyone couldnt wouldnt wont didnt doubt dudo
""")

FILLERS = _words("""
    es era son eran fue sera seria ser debe puede podria tiene que creo pienso supongo digo diria imagino
    parece suena me mi yo se si llama llamaba llamado esta este ese esa eso esto pues bueno obvio
    obviamente claro seguro segurisimo seguramente quiza quizas capaz tal vez acaso probablemente facil
    definitivamente respuesta pero che wey guey tio boludo pana dale ya ah eh em ehh emm mm mmm hmm ok
    okay vale xd lol lmao verdad cierto ponele pongo voy vamos va como tipo algo asi creemos decimos aprox
    aproximadamente alrededor total totalmente porfa favor dios nomas posta re juego apuesto pongan pon
    pone anota dije digamos sabe sabemos sabia estoy casi creeria onda vos ojala po amigo facilisimo paso
    idea segura logico evidente clarisimo senores chicos chicas gente muchachos compa parce weon wn
    recuerdo acuerdo juraria juro decir pense creia sabes venga anda bah uf uff ay npi rindo chaval colega vaya
    i im id ill it its is was are were be am that thats this they theyre he hes she shes we my think guess
    believe reckon say said would will must might could has have had got gotta gonna go going maybe
    perhaps probably prob surely sure pretty definitely def obviously obv obvs clearly easy duh course
    answer final called named titled known as name um umm uh uhh er erm oh well so like just yeah yes yep
    right dude bro mate imo tbh ofc btw but about around approximately approx roughly please pls totally
    innit bet put know knew sorry actually honestly certainly absolutely really mean lets try feel bruh
    almost nearly guys omg pass skip clue idk dunno unknown lads folks buddy yall yup aha thinking guessing remember
    iirc afaik likely possibly presumably certain defo deffo methinks suppose seems sounds should gotcha
    you youre ive some kinda sorta wanna your our their been there here fairly quite
""")
_LAUGHTER_OR_ADVERB = re.compile(r"[aeij]?(?:[jh]+[aei]+){2,}[jh]?|x+d+|[hueao]*m{2,}|e+h+|u+h+|lo+l|\w{4,}mente")

# Doubt and emphasis that contain a negation, an "or" or a number.
HEDGES = re.compile(
    r"""\b(?:no\ (?:lo\ )?se|no\ estoy\ segur[oa]|ni\ idea|sin\ (?:ninguna\ )?dudas?|o\ algo(?:\ asi)?
          |(?:o|que)\ sea|si\ no\ (?:me|estoy)\ \w+(?:\ la\ memoria)?|a\ lo\ mejor|mas\ o\ menos|como\ no
          |casi\ (?:segur[oa]|que)|(?:almost|nearly)\ (?:sure|certain(?:ly)?|positive)
          |por\ supuesto|no\ (?=sera|era\b)|si\ (?:mal\ no|no)\ (?:recuerdo|me\ acuerdo)(?:\ mal)?
          |(?:easy|this|that|nice|good)\ one|next\ question|(?:kind|sort)\ of|if\ i\ (?:remember|recall)(?:\ \w+ly)?
          |not\ (?:too\ |really\ )?sure|no\ (?:idea|doubt|clue)|(?:i\ )?dont\ know|idk|dunno
          |or\ (?:something|so)|if\ im\ not\ (?:wrong|mistaken)|without\ a\ doubt|isnt\ it)\b
      | ^(?:(?:what|who)(?:s|\ is|\ are|\ was)|(?:quien|cual)\ (?:es|fue))\b
      | \b(?:o\ )?no\ ?\?+$ | \b100\ percent\b""",
    re.VERBOSE,
)

# Say what sort of thing the answer is, so they may be added or left out.
KINDS = _words("""
    rio lago mar oceano monte cerro volcan desierto isla islas cordillera montes cataratas estrecho
    peninsula planeta pais provincia batalla tratado imperio dinastia siglo ano color idioma lengua letra
    numero libro pelicula museo teorema equipo club fc cf banda grupo hueso senor senora don dona hermanos
    river lake ocean mount mountains volcano desert island islands isle falls strait planet country
    province county battle treaty empire dynasty century year colour language letter number book film movie
    museum theorem team band bone brothers
""")
# These may be added, but a name that has one needs it: Jurassic Park.
ADDED_KINDS = _words("""
    parque estadio catedral republica estado empresa marca centro
    park stadium cathedral republic state company corporation brand centre center
""")
TITLES = _words("""
    rey reina papa emperador emperatriz presidente presidenta general doctor profesor capitan principe
    princesa sor fray king queen pope emperor empress president professor captain prince princess sir dame
    lord mr mrs ms senator
""")
UNITS = _words("""
    km m cm mm kg g litre second minute hour day week month year mile foot inch pound degree percent
    celsius fahrenheit dollar euro ad ce dc bc
""")
# Make another thing of a name: Virginia and West Virginia, 8 and more than 8.
QUALIFIERS = _words("""
    norte sur oeste oriental occidental central ecuatorial nuevo nueva viejo alto alta bajo baja gran
    medio media antes despues north south east west northern southern eastern western equatorial new old
    upper lower great half more less over under before after anti other otro otra plus minus sharp flat
    mayor menor major minor
""")
NEARLY = _words("casi aprox aproximadamente almost nearly approx approximately roughly")
"""Fillers beside a number, and qualifiers elsewhere: "casi igual"."""
NOTES = _words("do re mi fa sol la si a b c d e f g")
AFTER_A_NOTE = _words("sharp flat mayor menor major minor")
OF = _words("de del of")
ASKS_FOR_YEAR = _words("ano cuando year when")
HOW_MANY = _words("cuantos cuantas many")
WHERE = _words("donde where")
ASKS_FOR_SYMBOL = _words("simbolo formula unidad acorde symbol unit chord")

_SYNONYMS = {
    "km": "kms kilometro kilometros kilometre kilometres kilometer kilometers",
    "m": "mts metro metros metre metres meter meters",
    "cm": "centimetro centimetros centimetre centimetres centimeter centimeters",
    "mm": "milimetro milimetros millimetre millimetres millimeter millimeters",
    "kg": "kilo kilos kilogramo kilogramos kilogram kilograms",
    "g": "gr gramo gramos gram grams",
    "litre": "l litro litros litres liter liters",
    "second": "seg sec secs segundos seconds",
    "minute": "min mins minuto minutos minutes",
    "hour": "h hs hr hrs hora horas hours",
    "day": "dia dias days",
    "week": "semana semanas weeks",
    "month": "mes meses months",
    "year": "ano anos years yrs",
    "mile": "milla millas miles",
    "foot": "pies feet ft",
    "inch": "pulgada pulgadas inches",
    "pound": "libra libras pounds lb lbs",
    "degree": "grado grados degrees deg",
    "celsius": "c centigrados centigrade",
    "fahrenheit": "f",
    "dollar": "dolar dolares dollars",
    "euro": "euros",
    "percent": "porciento",
}
UNIT_NAMES = {name: unit for unit, names in _SYNONYMS.items() for name in names.split()}

SYMBOLS = {
    "&": "and",
    "+": "plus",
    "%": "percent",
    "°": "degree",
    "$": "dollar",
    "€": "euro",
    "£": "pound",
    "∞": "infinity",
    "♯": "sharp",
    "♭": "flat",
    "×": "x",
}
_SIGN_NAMES = {
    "+": "plus, más, mas, positive, positivo",
    "-": "minus, menos, negative, negativo",
    "*": "times, por",
    "/": "over, per, divided by, entre, sobre, dividido por, dividido entre",
    "=": "equals, igual, igual a, es igual a",
    "<": "less than, is less than, menor que, es menor que",
    ">": "greater than, is greater than, mayor que, es mayor que",
    "^": "to the power of, elevado a, elevado a la",
    "^2": "squared, al cuadrado, cuadrado",
    "^3": "cubed, al cubo",
    "√": "sqrt, root, root of, square root of, raíz de, raiz de, raíz cuadrada de, raiz cuadrada de",
    "!": "factorial",
    "∞": "infinity, infinito",
    "sin": "sen",
}
SIGN_NAMES = {name: sign for sign, names in _SIGN_NAMES.items() for name in names.split(", ")}
"""How the signs of an expression are read out. These keep their accents."""
SAME_WORD = {
    "mas": "plus",
    "positivo": "plus",
    "positive": "plus",
    "negativo": "minus",
    "negative": "minus",
    "sostenido": "sharp",
    "bemol": "flat",
    "infinito": "infinity",
    "setiembre": "septiembre",
    "bce": "bc",
    "dr": "doctor",
    "mt": "mount",
    "mister": "mr",
    "junior": "jr",
}
IRREGULAR_PLURALS = {
    "geese": "goose",
    "mice": "mouse",
    "lice": "louse",
    "teeth": "tooth",
    "feet": "foot",
    "men": "man",
    "women": "woman",
    "children": "child",
    "people": "person",
    "oxen": "ox",
    "dice": "die",
}


def is_chatter(word: str) -> bool:
    return word in SMALL or word in FILLERS or bool(_LAUGHTER_OR_ADVERB.fullmatch(word))
