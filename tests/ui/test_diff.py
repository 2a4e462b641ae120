"""From the panels wanted and what is known of Discord to the next request in each lane."""

import ast
import copy
from pathlib import Path
from types import SimpleNamespace

from bot.rules import actions as a
from bot.ui import publishing
from bot.ui.ledger import Ledger, Sent, TeamThread
from bot.ui.panels.panel import CHANNEL, Pad, Panel, Place
from bot.ui.panels.widgets import button, text
from bot.ui.publishing import jobs
from bot.ui.publishing.diff import next_jobs
from bot.ui.publishing.publication import Publication
from tests.support.tabletop import FOXES, WHALES, Tabletop, user

THREAD = Place("thread", FOXES)
GAME = Tabletop("ana al", "bo").start().game


def panel(key, words="Hello", **how):
    return Panel(key, [text(words), button(words, "Press")], **how)


def pad(words="Hello", **how):
    return panel("pad", words, place=THREAD, pings=(user("ana"),), pad=Pad(7, FOXES, True, False), **how)


def showing(*panels, game=GAME):
    """A game whose threads are ready, and whose messages hold these panels."""
    threads = {team.id: TeamThread(100 + team.id, team.player_ids, sealed=True) for team in GAME.teams}
    known = Publication(game, None)
    known.ledger = Ledger(threads=threads)
    for number, each in enumerate(panels):
        known.begin_write(each.key)
        known.delivered(each.key, Sent(each.place, 3, number, each.filenames))
        known.offered(each)
        known.end_write(each.key, each.digest)
    return known


def to_do(known, *plan):
    """The diff, which must change nothing. Saving the ledger is left out."""
    before = copy.deepcopy(vars(known))
    found = next_jobs(list(plan), known)
    assert vars(known) == before
    return {lane: job for lane, job in found.items() if lane != "ledger"}


def test_a_panel_is_posted_edited_left_alone_or_deleted():
    known = showing(panel("pick"))
    assert to_do(showing(), panel("pick")) == {CHANNEL: jobs.Show(panel("pick"))}
    assert to_do(known, panel("pick", "Changed")) == {CHANNEL: jobs.Show(panel("pick", "Changed"))}
    assert to_do(known, panel("pick")) == {}
    assert to_do(known) == {CHANNEL: jobs.Delete("pick")}


def test_the_ledger_is_saved_once_it_has_changed():
    assert next_jobs([], showing()) == {}
    assert next_jobs([panel("pick")], showing(panel("pick"))) == {"ledger": jobs.SaveLedger()}


def test_the_channel_gets_its_news_in_order_while_a_thread_gets_its_card():
    recap, pick, closed = panel("recap", news=1), panel("pick"), panel("old pad", "Closed", place=THREAD, news=1)
    known = showing(panel("old pad", place=THREAD))
    assert to_do(known, recap, closed, pick, pad()) == {CHANNEL: jobs.Show(recap), THREAD: jobs.Show(pad())}


def test_a_prompt_goes_before_the_edit_that_closes_the_last_panel():
    closed, known = panel("watch", "Closed", news=1), showing(panel("watch"))
    assert to_do(known, closed, panel("sheet")) == {CHANNEL: jobs.Show(panel("sheet"))}
    assert to_do(known, closed) == {CHANNEL: jobs.Show(closed, minor=True)}


def test_an_edit_in_the_channel_can_wait_unless_it_brings_something_to_press():
    reworded = Panel("sheet", [text("Reworded"), button("Hello", "Press")])
    assert to_do(showing(panel("sheet")), reworded) == {CHANNEL: jobs.Show(reworded, minor=True)}


def test_after_a_restart_a_panel_is_edited_at_leisure_until_it_changes():
    known = Publication(GAME, None, showing(panel("pick")).ledger)
    known.wanted(SimpleNamespace(plan=lambda *_: [panel("pick")]))
    assert to_do(known, panel("pick")) == {CHANNEL: jobs.Show(panel("pick"), minor=True)}
    assert to_do(known, panel("pick", "Changed")) == {CHANNEL: jobs.Show(panel("pick", "Changed"))}


def test_a_closing_word_is_not_posted_for_a_panel_that_never_showed():
    assert to_do(showing(), panel("watch", only_if_sent=True, news=1)) == {}


def test_news_once_shown_is_forgotten_and_never_repeated():
    recap = panel("recap", news=1)
    known = showing(recap, game=GAME.but(news_count=1))
    known.take_stock([recap], 0)
    assert (known.ledger.sent, known.ledger.news_shown, to_do(known, recap)) == ({}, 1, {})


def test_two_writes_that_cross_are_followed_by_a_third():
    known, changed = showing(panel("pick")), panel("pick", "Changed")
    known.begin_write("pick")
    known.begin_write("pick")
    known.end_write("pick", panel("pick").digest)
    assert to_do(known, changed) == {}
    known.end_write("pick", changed.digest)
    assert to_do(known, changed) == {CHANNEL: jobs.Show(changed)}


def test_a_post_in_doubt_is_repeated_in_silence_so_that_it_can_be_deleted():
    known = showing()
    known.begin_post(panel("pause", pings=(1,)))
    assert to_do(known) == {CHANNEL: jobs.Show(panel("pause"), minor=True)}


def test_a_thread_is_made_filled_cleared_of_leavers_and_sealed():
    known = showing()
    known.lose_thread(FOXES)
    assert to_do(known) == {THREAD: jobs.OpenThread(FOXES)}
    known.opened_thread(FOXES, 200)
    thread = known.ledger.threads[FOXES]
    known.added(thread, user("zed"), reached=True)
    for name in ("ana", "al"):
        assert to_do(known) == {THREAD: jobs.AddPlayer(FOXES, user(name))}
        known.added(thread, user(name), reached=True)
    assert to_do(known) == {THREAD: jobs.RemovePlayer(FOXES, user("zed"))}
    known.removed(thread, user("zed"))
    assert to_do(known) == {THREAD: jobs.SealThread(FOXES)}


def test_the_game_hears_whether_each_pad_has_arrived():
    def report(arrived):
        return jobs.TellTheGame(a.Deliveries((a.Delivery(7, FOXES, arrived),)))

    failing, threadless, left_out = showing(), showing(), showing(pad())
    for _ in range(3):
        assert "reports" not in to_do(failing, pad())
        failing.lanes[THREAD].fail(at_least=1)
    threadless.lose_thread(FOXES, for_good=True)
    left_out.added(left_out.ledger.threads[FOXES], user("ana"), reached=False)
    assert to_do(showing(pad()), pad()) == {"reports": report(True)}
    assert [to_do(known, pad())["reports"] for known in (failing, threadless, left_out)] == [report(False)] * 3


def test_a_channel_that_refuses_the_bot_gets_no_more_requests_and_its_game_is_told():
    known = showing()
    known.shut_out()
    assert to_do(known, panel("pick")) == {"reports": jobs.TellTheGame(a.CannotPost())}


def test_a_finished_game_is_archived_after_its_threads():
    known = showing(game=Tabletop("ana al", "bo").start().do("ana", a.End).game)
    assert list(to_do(known).values()) == [jobs.ArchiveThread(FOXES), jobs.ArchiveThread(WHALES)]
    for thread in known.ledger.threads.values():
        known.set_archived(thread, True)
    assert to_do(known) == {"reports": jobs.TellTheGame(a.Archive())}


def test_only_the_publication_changes_anything_but_itself():
    for path in Path(publishing.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if path.stem != "publication" else ():
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                assert ast.unparse(node.value) == "self", f"{path.name}:{node.lineno}"
