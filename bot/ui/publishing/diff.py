"""The difference between the panels that a game wants and what is on Discord. It is pure: it only reads."""

from collections.abc import Iterator
from dataclasses import replace

from bot.rules.actions import Archive, CannotPost, Deliveries, Delivery, ShownLate
from bot.rules.clocks import in_phase
from bot.rules.people import Team
from bot.rules.stages import Lobby, Over
from bot.ui.panels.panel import CHANNEL, Pad, Panel, Place
from bot.ui.panels.widgets import custom_ids
from bot.ui.publishing.jobs import (
    AddPlayer,
    ArchiveThread,
    Delete,
    Job,
    Lane,
    OpenThread,
    RemovePlayer,
    SaveLedger,
    SealThread,
    Show,
    Shrink,
    TellTheGame,
    ThreadJob,
    is_minor,
    place_of,
)
from bot.ui.publishing.publication import BURIED, Publication

FAILURES_BEFORE_FALLBACK = 3


def next_jobs(plan: list[Panel], known: Publication) -> dict[Lane, Job]:
    """For each lane that has work, the first job that someone is waiting for, or else the first."""
    jobs: dict[Lane, Job] = {}
    for lane, job in (*_reports(plan, known), *_threads(known), *_panels(plan, known), *_leftovers(plan, known)):
        if lane not in jobs or (is_minor(jobs[lane]) and not is_minor(job)):
            jobs[lane] = job
    if known.blocked:
        jobs = {lane: job for lane, job in jobs.items() if place_of(lane) != CHANNEL}
    if not jobs and isinstance(known.game.stage, Over) and not known.is_writing:
        return {"reports": TellTheGame(Archive())}
    if known.unsaved:
        jobs["ledger"] = SaveLedger()
    return jobs


def _reports(plan: list[Panel], known: Publication) -> Iterator[tuple[Lane, Job]]:
    game = known.game
    if known.blocked and not game.pause and not isinstance(game.stage, Over):
        yield "reports", TellTheGame(CannotPost())
    if known.shown_late:
        yield "reports", TellTheGame(ShownLate(game.step))
    pads = (_delivery(panel, panel.pad, known) for panel in plan if panel.pad and not game.pause)
    if deliveries := tuple(delivery for delivery in pads if delivery):
        yield "reports", TellTheGame(Deliveries(deliveries))


def _delivery(panel: Panel, pad: Pad, known: Publication) -> Delivery | None:
    if pad.in_fallback:
        return None
    shown, posted = known.is_shown(panel), panel.key in known.ledger.sent
    failing = not posted and known.failures_in(panel.place) >= FAILURES_BEFORE_FALLBACK
    thread = known.ledger.threads.get(pad.team) if panel.place.kind == "thread" else None
    left_out = shown and thread is not None and not set(thread.unreachable).isdisjoint(panel.pings)
    if failing or left_out or known.panel(panel.key).refused or (shown and not posted):
        return Delivery(pad.step, pad.team, arrived=False)
    return Delivery(pad.step, pad.team, arrived=True) if shown and pad.awaited else None


def _threads(known: Publication) -> Iterator[tuple[Lane, Job]]:
    game = known.game
    if known.is_partial or game.threadless or isinstance(game.stage, Lobby | Over):
        return
    for team in game.teams:
        if job := _thread_job(team, known):
            yield Place("thread", team.id), job


def _thread_job(team: Team, known: Publication) -> ThreadJob | None:
    thread, players = known.ledger.threads.get(team.id), () if team.is_house else team.player_ids
    if thread is None:
        return OpenThread(team.id) if players and not known.has_no_thread(Place("thread", team.id)) else None
    for player in players:
        if player not in thread.members and player not in thread.unreachable:
            return AddPlayer(team.id, player)
    for member in thread.members:
        if member not in players:
            return RemovePlayer(team.id, member)
    return SealThread(team.id) if players and not thread.sealed else None


def _panels(plan: list[Panel], known: Publication) -> Iterator[tuple[Lane, Job]]:
    """The channel is a story told in order. In a thread or a DM, the card comes before any news."""
    for panel in sorted(plan, key=lambda panel: panel.place != CHANNEL and panel.news > 0):
        if known.panel(panel.key).writes or known.is_shown(panel):
            continue
        if _is_a_count(panel, known):
            yield "counts", Show(panel, minor=True)
        else:
            yield panel.place, Show(panel, minor=_is_cosmetic(panel, known))


def _is_a_count(panel: Panel, known: Publication) -> bool:
    """While people write and the deadline stays, the channel only watches how far they have got."""
    record, sent = known.panel(panel.key), known.ledger.sent.get(panel.key)
    if sent is None or panel.place != CHANNEL or record.digest is None or not in_phase(known.game, "writing"):
        return False
    return record.written_in == known.wait and sent.filenames == panel.filenames


def _is_cosmetic(panel: Panel, known: Publication) -> bool:
    """An edit that closes a finished panel, that after a restart only moves a countdown, or that gives the channel
    no new picture and nothing new to press."""
    sent, record = known.ledger.sent.get(panel.key), known.panel(panel.key)
    if sent is None or (panel.pad and panel.pad.awaited):
        return False
    if panel.news or sent.filenames != panel.filenames:
        return panel.news > 0
    nothing_to_press = panel.place == CHANNEL and all(hash(each) in record.buttons for each in custom_ids(panel.body))
    return nothing_to_press or record.inherited == panel.digest


def _leftovers(plan: list[Panel], known: Publication) -> Iterator[tuple[Lane, Job]]:
    if known.is_partial:
        return
    wanted = {panel.key for panel in plan}
    for key, sent in known.ledger.sent.items():
        if key not in wanted and not (sent.stays or known.panel(key).writes):
            yield sent.place, Shrink(key) if key.startswith(BURIED) else Delete(key)
    # Posting again with the same nonce is the only way to learn the id of a message that must go.
    for key, record in known.panels.items():
        if record.in_doubt and key not in wanted and not (record.writes or record.refused):
            yield record.in_doubt.place, Show(replace(record.in_doubt, pings=()), minor=True)
    for team, thread in known.ledger.threads.items() if isinstance(known.game.stage, Over) else ():
        if not thread.archived:
            yield Place("thread", team), ArchiveThread(team)
