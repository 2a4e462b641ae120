"""Tells an expression from a title, and spells each of its signs in one way."""

import re
import unicodedata
from functools import lru_cache

_PLAIN = re.compile("[A-Za-zÀ-ÖØ-öø-ÿ]+(?: [A-Za-zÀ-ÖØ-öø-ÿ]+)*")
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻⁼⁽⁾ⁿⁱʰ-ʸˡ-ˣᴬ-ᵡᶜᶠᶻ]+")
_ORDINAL_ENDINGS = frozenset({"ᵒ", "ᵃ", "ᵉ", "ᵉʳ", "ˢᵗ", "ⁿᵈ", "ʳᵈ", "ᵗʰ"})
_BASE = re.compile(r"(?<=\d)(?=[₀-₉])")
_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_SAME_SIGN = str.maketrans(
    dict.fromkeys("−–—‐", "-")
    | dict.fromkeys("×✕✖⋅∙∗", "*")
    | dict.fromkeys("÷⁄∕➗", "/")
    | dict.fromkeys("‘’′", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("\ufe0e\ufe0f\u20e3ʼʻ", "")
    | {"➕": "+", "➖": "-", "♯": "#", "≤": "<=", "≥": ">=", "≠": "!=", "±": "+-", "→": "->", "∆": "Δ", "。": "."}
)
_WRAPPED = re.compile(r"""(\*{1,3}|`+|['"])(.+?)\1""")
_TIMES = re.compile(r"(?<=\d) ?[xX·] ?(?=\d)")
_TIMES_A_BRACKET = re.compile(r"(?<=[\d)]) ?[xX] ?(?=[\d(])")
_POWER = re.compile(r"(?<=[\w)]) ?\*\* ?(?=[\w(-])")
_NOT_WORDS = re.compile(r"(?<![a-z])(?:(?:arc)?(?:sin|sen|cos|tan)h?|log|exp|sqrt|lim|mol|rad)", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_A-ZΑ-ω]{3}|[A-Z][^\W\d_A-Z]{2}|[A-Z]{4}|[Ά-ώ]{3}")
_ANYWHERE = re.compile(
    r"""[=<>^_{}\\|¬∀-⋿⟀-⟯⨀-⫿] | && | \+\+ | :: | [./]\*
      | ^.[^A-Z]*\ [-+*]\ [^A-Z]+$             # base × height, but not Romeo + Juliet
      | ^\S*\d\S*-$                            # HCO3-
      | [\w'][(\[](?!e?s\)) | [)\]][\w(\[]      # a bracket that touches: f(x), a[0], but not Beatle(s)
      | (?<!\S)[-*&$@/.:!~\#]{1,2}[a-zA-Z]  # a sign that opens a word: -x, --help, *p
      | (?<!\S)(?:\.\.?|[*~])(?!\S)             # or stands for one: cd .., rm *
    """,
    re.VERBOSE,
)
_WITHOUT_WORDS = re.compile(
    r"""[*·\u0300-\u036f\u20d0-\u20ef]
      | (?:\d|\b[a-zA-ZΑ-ω])[!'"]+(?!\w)            # 5!, n!, f', 6"
      | [a-zA-Z\d][Α-ω] | [Α-ω][a-zA-Z]         # 2π, μm
      | [^\W\d]-$                               # Cl-
      | ^[^/]*\d\ ?/\ ?\d[^/]*$                 # a fraction, which a whole date is not
      | (?<![^\W\d])[a-zα-ω]\ ?[-/:%] | [-/:%]\ ?[a-zα-ω](?![^\W\d]) | \b[A-Z]\ ?[-/]\ ?[A-Z]\b  # x-1, not B-52
      | ^[^A-Z]*[a-z][^A-Z]*[-/] | [a-z]/       # ab-cd, mol/L
    """,
    re.VERBOSE,
)
_ASIDE = re.compile(r" \([\w .,]+\)$")
_IDLE_SPACE = re.compile(r"(?<!\d) | (?!\d)")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)(?![^(\[{]*[)\]}])")
LONE_GREEK_LETTER = re.compile(r"(?<![Ά-ώἀ-ῼ])[Α-ΡΣ-Ωα-ω](?![Ά-ώἀ-ῼ])")
_ALL_BUT_LONE_GREEK = re.compile(f"(?:(?!{LONE_GREEK_LETTER.pattern}).)+")


def is_plain(text: str) -> bool:
    """Only Latin letters and single spaces, as most answers are."""
    return bool(_PLAIN.fullmatch(text))


def spell_out_raised_digits(text: str) -> str:
    """Keeps 10², 101₂ and 1½ from being flattened into 102, 1012 and 11/2."""
    return _FRACTION.sub(" ", _BASE.sub("_", _RAISED.sub(_power, text)))


def _power(raised: re.Match[str]) -> str:
    if raised[0] in _ORDINAL_ENDINGS and raised.string[: raised.start()].rstrip(".")[-1:].isdigit():
        return raised[0]
    return f"^({raised[0]})" if re.search("^[^⁽].*[⁺⁻].", raised[0]) else f"^{raised[0]}"


@lru_cache(maxsize=4096)
def standard(text: str) -> str:
    """The text with one spelling for each sign, and without the quotes or markdown around it."""
    if is_plain(text):
        return text
    text = " ".join(unicodedata.normalize("NFKC", spell_out_raised_digits(text)).translate(_SAME_SIGN).split())
    if (wrapped := _WRAPPED.fullmatch(text)) and (wrapped[1][0] == "`" or any(map(str.isalnum, text))):
        text = wrapped[2]
    text = _TIMES.sub("*", _POWER.sub("^", text))
    arithmetic = _TIMES_A_BRACKET.sub("*", text)
    return text if any(map(str.isalpha, arithmetic)) else arithmetic


def has_words(text: str) -> bool:
    """Three letters in a row, unless they name a function or spell a formula such as NaOH."""
    return bool(_WORD.search(_NOT_WORDS.sub(" ", standard(text))))


@lru_cache(maxsize=4096)
def is_notation(text: str) -> bool:
    """Whether its signs carry meaning. Some do anywhere; those that titles use too do only away from words."""
    if is_plain(text):
        return False
    text = standard(text)
    if not any(map(str.isalnum, text)) or _ANYWHERE.search(text):
        return True
    if has_words(text):
        return False
    text = _ASIDE.sub("", text)
    return any(map(_is_operator_or_bracket, text)) or bool(_WITHOUT_WORDS.search(text))


def _is_operator_or_bracket(sign: str) -> bool:
    """The wide brackets of Chinese and Japanese are quotation marks."""
    return unicodedata.category(sign) in ("Sm", "Ps", "Pe") and unicodedata.east_asian_width(sign) != "W"


@lru_cache(maxsize=4096)
def compact(text: str) -> str:
    """Every sign of it, without the case and the spaces that change nothing: 1 1/2 keeps its space."""
    return _IDLE_SPACE.sub("", _DECIMAL_COMMA.sub(".", lower_case(standard(text)))).replace("·", "*")


def lower_case(text: str) -> str:
    """A Greek letter on its own is a symbol, and Δ is not δ."""
    return _ALL_BUT_LONE_GREEK.sub(lambda found: found[0].casefold(), text)


def with_greek_named(text: str) -> str:
    return LONE_GREEK_LETTER.sub(lambda found: f" {unicodedata.name(found[0]).split()[-1]} ", text)
