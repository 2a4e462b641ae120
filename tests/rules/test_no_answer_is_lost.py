"""Two teammates type, edit, send forms and tap in any order."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules import actions as a
from bot.rules.refusals import RefusedError
from bot.rules.sheets import digest
from bot.rules.typed import reading_of
from tests.support.tabletop import FOXES, Tabletop

START = Tabletop("ana al", "bo").to_writing().game
writers = st.sampled_from(["ana", "al"])
slots = st.integers(0, 2)
words = st.sampled_from(["Peru", "Chile", "Cuba", "Mali"])
lines = st.builds(
    str.format,
    st.sampled_from(["{0} {1}", "{0}{1}", "{0} {1}?", "{0} {1} 3 Togo", "{1}", "{0} sec", "la {0} es {1}", "{1} {0}"]),
    st.integers(1, 3),
    words,
)
messages = st.lists(lines, min_size=1, max_size=3).map("\n".join)
steps = st.one_of(
    st.tuples(st.just("send"), writers, messages),
    st.tuples(st.just("edit"), st.integers(0, 30), messages),
    st.tuples(st.just("form"), writers, st.tuples(slots, words | st.just(""))),
    st.tuples(st.just("reread"), writers, st.integers(0, 30)),
    st.tuples(st.just("back"), writers, st.tuples(slots, words)),
)


def action_for(table, sent, kind, who, what):
    if kind == "edit":
        message = who % len(sent)
        return a.Type(table.actor(sent[message]), table.game.step, message, what, sent_at=table.now)
    move = (table.actor(who), table.game.step)
    if kind == "send":
        sent.append(who)
        return a.Type(*move, len(sent) - 1, what)
    if kind == "form":
        return a.Write(*move, (a.Line(*what),))
    return a.Reread(*move, what % len(sent)) if kind == "reread" else a.BringBack(*move, what[0], digest(what[1]))


def kept(sheet):
    on_the_pad = {(slot, entry.text) for slot, entry in enumerate(sheet.entries) if entry}
    return on_the_pad | {(each.slot, each.entry.text) for each in sheet.earlier}


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(steps, max_size=20))
def test_every_answer_taken_is_on_the_pad_or_can_be_brought_back(steps):
    table, sent, taken = Tabletop("ana al", "bo"), ["ana"], set()
    table.game = START
    for step in steps:
        action = action_for(table, sent, *step)
        read = reading_of(table.game, action).lines if isinstance(action, a.Type) else getattr(action, "lines", ())
        with suppress(RefusedError):
            table.happen(action)
            taken |= {(line.slot, line.text) for line in read if line.text}
        assert taken <= kept(table.sheet(FOXES))
    for slot, text in kept(table.sheet(FOXES)):
        with suppress(RefusedError):
            table.do("al", a.BringBack, slot, digest(text))
        assert table.sheet(FOXES).entries[slot].text == text
