"""The difference between what a game wants on screen and what is there, as the next job in each lane."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.rules.actions import Action, Archive, CannotPost, Deliveries, Delivery, ShownLate
from bot.rules.game import Game
from bot.rules.stages import Lobby, Over
from bot.ui.panels.panel import CHANNEL, Pad, Panel, Place
from bot.ui.publishing.board import Board, Lane

LATE_SECONDS = 5
FAILURES_BEFORE_FALLBACK = 3
THREADS_PER_TEAM = 3
"""A deleted thread is made again, but not for ever."""


@dataclass(frozen=True)
class Show:
    panel: Panel


@dataclass(frozen=True)
class Delete:
    key: str


@dataclass(frozen=True)
class PrepareThread:
    team: int


@dataclass(frozen=True)
class ArchiveThread:
    team: int


@dataclass(frozen=True)
class Report:
    action: Action


@dataclass(frozen=True)
class SaveLedger:
    pass


Job = Show | Delete | PrepareThread | ArchiveThread | Report | SaveLedger


def agenda(board: Board, game: Game, plan: list[Panel], now: float) -> dict[Lane, Job]:
    _settle_news(board, game, plan)
    _note_lateness(board, game, plan, now)
    jobs: dict[Lane, Job] = {}
    for lane, job in _jobs(board, game, plan):
        jobs.setdefault(lane, job)
    if board.blocked:
        jobs.pop(CHANNEL, None)
    if not jobs and isinstance(game.stage, Over) and not board.writing:
        return {"reports": Report(Archive())}
    if board.unsaved:
        jobs["ledger"] = SaveLedger()
    return jobs


def _is_shown(board: Board, panel: Panel) -> bool:
    """Whether nothing more can or need be done for this panel."""
    key = panel.key
    if key in board.writing:
        return False
    if key in board.refused or (panel.news and (key in board.ledger.settled or panel.news <= board.ledger.news_shown)):
        return True
    if key in board.ledger.sent:
        return board.digests.get(key) == panel.digest
    return (panel.only_if_sent and key not in board.attempted) or _has_no_thread(board, panel.place)


def _has_no_thread(board: Board, place: Place) -> bool:
    return place.kind == "thread" and board.ledger.lost_threads.get(place.of, 0) >= THREADS_PER_TEAM


def _settle_news(board: Board, game: Game, plan: list[Panel]) -> None:
    ledger = board.ledger
    if ledger.news_shown >= game.news_count:
        return
    pending = [panel for panel in plan if panel.news > ledger.news_shown]
    for panel in pending:
        if panel.key not in ledger.settled and _is_shown(board, panel):
            board.drop(panel.key)
            ledger.settled.add(panel.key)
    unsettled = [panel.news for panel in pending if panel.key not in ledger.settled]
    shown = min(unsettled, default=game.news_count + 1) - 1
    if shown > ledger.news_shown:
        ledger.news_shown = shown
        ledger.settled &= {panel.key for panel in pending if panel.news > shown}
        board.unsaved = True


def _note_lateness(board: Board, game: Game, plan: list[Panel], now: float) -> None:
    live = (panel for panel in plan if panel.place == CHANNEL and not panel.news and not panel.only_if_sent)
    if game.pause:
        board.wanted_since = None
    elif any(panel.key not in board.ledger.sent for panel in live):
        board.wanted_since = board.wanted_since or now
    elif board.wanted_since is not None:
        board.shown_late = now - board.wanted_since > LATE_SECONDS
        board.wanted_since = None


def _jobs(board: Board, game: Game, plan: list[Panel]) -> Iterator[tuple[Lane, Job]]:
    over = isinstance(game.stage, Over)
    if board.blocked and not game.pause and not over:
        yield "reports", Report(CannotPost())
    if board.shown_late:
        yield "reports", Report(ShownLate(game.step))
    if not (over or game.threadless or isinstance(game.stage, Lobby)):
        yield from _threads_to_prepare(board, game)
    deliveries = []
    # The channel is a story told in order. In a thread or a DM, the card comes before any tidying up.
    for panel in sorted(plan, key=lambda panel: panel.place != CHANNEL and panel.news > 0):
        shown = _is_shown(board, panel)
        if not shown and panel.key not in board.writing:
            yield panel.place, Show(panel)
        if panel.pad and not game.pause and (delivery := _delivery(board, panel, panel.pad, shown=shown)):
            deliveries.append(delivery)
    if deliveries:
        yield "reports", Report(Deliveries(tuple(deliveries)))
    wanted = {panel.key for panel in plan}
    for key, sent in board.ledger.sent.items():
        if key not in wanted and key not in board.writing:
            yield sent.place, Delete(key)
    # Posting again with the same nonce is the only way to learn the id of a message that must go.
    for key, panel in board.in_doubt.items():
        if key not in wanted and key not in board.writing and key not in board.refused:
            yield panel.place, Show(replace(panel, pings=()))
    for team, thread in board.ledger.threads.items() if over else ():
        if not thread.archived:
            yield Place("thread", team), ArchiveThread(team)


def _threads_to_prepare(board: Board, game: Game) -> Iterator[tuple[Lane, Job]]:
    for team in game.teams:
        thread, players = board.ledger.threads.get(team.id), team.player_ids
        if thread and thread.sealed and thread.members == players:
            continue
        place = Place("thread", team.id)
        if thread and not set(thread.members) <= set(players):
            yield place, PrepareThread(team.id)
        if team.is_house or not players or _has_no_thread(board, place):
            continue
        if thread is None or not thread.sealed or set(players) - {*thread.members, *thread.unreachable}:
            yield place, PrepareThread(team.id)


def _delivery(board: Board, panel: Panel, pad: Pad, *, shown: bool) -> Delivery | None:
    if pad.in_fallback:
        return None
    posted = panel.key in board.ledger.sent
    failing = not posted and board.failures.get(panel.place, 0) >= FAILURES_BEFORE_FALLBACK
    thread = board.ledger.threads.get(pad.team) if panel.place.kind == "thread" else None
    left_out = shown and thread is not None and not set(thread.unreachable).isdisjoint(panel.pings)
    if failing or left_out or panel.key in board.refused or (shown and not posted):
        return Delivery(pad.step, pad.team, arrived=False)
    return Delivery(pad.step, pad.team, arrived=True) if shown and pad.awaited else None
