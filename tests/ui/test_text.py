"""The locale files, and players' text."""

import re
from string import Formatter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.languages import LANGUAGES
from bot.rules.cards import SUBJECTS
from bot.rules.refusals import Why
from bot.rules.scene import NoticeCode
from bot.ui.panels.markup import cleaned, clipped, length, plain
from bot.ui.panels.widgets import box, text
from bot.ui.text import Text, catalogue, language_of

PLURAL_FORMS = (".zero", ".one", ".two", ".few", ".many")
quick = settings(derandomize=True, database=None, deadline=None, max_examples=300)
markup = st.lists(st.sampled_from([*"*_~`|<>#[]():@/\\-+. \n1a😀\u202e\ud83d", "@everyone", "https://a.b"])).map(
    "".join
)


def placeholders(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_english_sentences_with_the_same_blanks(language):
    def blanks(sentences):
        return {key: placeholders(sentence) for key, sentence in sentences.items() if not key.endswith(PLURAL_FORMS)}

    assert blanks(catalogue(language)) == blanks(catalogue("en"))
    assert all(key in catalogue(language) for key in catalogue("en"))


def test_every_refusal_notice_and_subject_has_a_sentence():
    keys = [*(f"refusal.{why}" for why in Why), *(f"notice.{code}" for code in NoticeCode.__args__)]
    assert [key for key in (*keys, *(f"subject.{name}" for name in SUBJECTS)) if key not in catalogue("es")] == []


@pytest.mark.parametrize(("locale", "language"), [("es-ES", "es"), ("es-419", "es"), ("en-GB", "en"), ("fr", "en")])
def test_a_clients_locale_gives_a_language(locale, language):
    assert language_of(locale) == language


def test_plurals_and_lists():
    say = Text("es")
    assert [say("score.spaces", count=count) for count in (0, 1, 2)] == ["0 casillas", "1 casilla", "2 casillas"]
    assert say.join(["a", "b", "c"]) == "a, b y c"
    assert Text("en").join(["a", "b", "c"]) == "a, b and c"


async def test_every_command_and_option_is_described_in_both_spanishes(game_night, wire):
    async with game_night():
        ((*menus, group),) = [
            sorted(r.body, key=lambda command: -command["type"])
            for r in wire.requests
            if r.method == "PUT" and r.path.endswith("/commands")
        ]

    def described(command):
        yield command
        for option in command.get("options", ()):
            yield from described(option)

    assert [(menu["name"], menu["name_localizations"]["es-419"], menu["contexts"]) for menu in menus] == [
        ("Add to a card", "Añadir a una tarjeta", [0])
    ]

    def longest(part, field):
        return max(map(len, [str(part.get(field, "")), *(part.get(f"{field}_localizations") or {}).values()]))

    parts = [part for each in described(group) for part in (each, *each.get("choices", ()))]
    assert sum(longest(part, field) for part in parts for field in ("name", "description", "value")) <= 8000
    assert group["contexts"] == [0]
    for each in described(group):
        spanish = each["description_localizations"]
        assert spanish["es-ES"] == spanish["es-419"] != each["description"]
        assert max(len(spanish["es-ES"]), len(each["description"])) <= 100


@quick
@given(markup)
def test_plain_text_reads_as_typed_and_leaves_no_markup_unescaped(typed):
    escaped = plain(typed, 10_000)
    assert re.sub(r"\\(.)", r"\1", escaped).replace("\u200b", "") == cleaned(typed)
    assert not re.search(r"[*_~`|<>#\[\]():@/\\\n]|^[-+]|^\d+\. ", re.sub(r"\\.", "x", escaped))
    assert "@everyone" not in escaped


@quick
@given(markup, st.integers(2, 30))
def test_clipping_never_splits_an_emoji_or_an_escape(typed, most):
    short = plain(typed, most)
    assert length(short) <= most
    assert "\\" not in re.sub(r"\\[^…]", "", short)


def test_a_message_that_would_pass_4000_characters_is_trimmed_in_its_longest_part():
    (message,) = box([text("title"), text("😀" * 3000), text("deadline")])
    parts = [part["content"] for part in message["components"]]
    assert parts == ["title", clipped("😀" * 3000, 3987), "deadline"]
