"""All that the publisher knows about one game's messages. It changes only through the methods here."""

from collections import defaultdict

from bot.rules.clocks import in_phase
from bot.rules.game import Game
from bot.rules.stages import Lobby, Over
from bot.rules.views import Audiences
from bot.table.table import Act
from bot.ui.ledger import Ledger, Sent, TeamThread
from bot.ui.panels.panel import CHANNEL, Panel, Place
from bot.ui.panels.screens import Screens
from bot.ui.panels.widgets import custom_ids
from bot.ui.publishing.jobs import Lane
from bot.ui.publishing.records import LaneRecord, PanelRecord, Wait
from bot.ui.wire.raw import Token

LATE_SECONDS = 5
THREADS_PER_TEAM = 3
"""A deleted thread is made again, but not for ever."""
FILES_UNKNOWN = ("?",)
BURIED = "buried."
_UNTOUCHED = PanelRecord()


class Publication:
    def __init__(self, game: Game, act: Act, inherited: Ledger | None = None) -> None:
        self.game = game
        self.act = act
        """The way to tell the game what has become of its panels."""
        self.ledger = inherited or Ledger()
        self.panels: dict[str, PanelRecord] = {}
        self.lanes: defaultdict[Lane, LaneRecord] = defaultdict(LaneRecord)
        self.plan: list[Panel] | None = None
        """The panels wanted, held only while there is work to do."""
        self.is_partial = False
        """The plan holds only the panels that a write on one pad can have changed. All others are up to date."""
        self._in_step = False
        self._redraw_only: Audiences = None
        self.unsaved = False
        self.news_saved = self.ledger.news_shown
        """The last news that the saved ledger has as shown, which is therefore safe to drop from the game."""
        self._inheriting = inherited is not None
        self.blocked = False
        """The bot may not post in the channel."""
        self.wanted_since: float | None = None
        """Since when a live panel has been missing from the channel."""
        self.shown_late = False
        self.closed = False

    # Reading

    def panel(self, key: str) -> PanelRecord:
        return self.panels.get(key, _UNTOUCHED)

    def key_of(self, message_id: int) -> str | None:
        return next((key for key, sent in self.ledger.sent.items() if sent.message_id == message_id), None)

    def failures_in(self, lane: Lane) -> int:
        return self.lanes[lane].failures if lane in self.lanes else 0

    @property
    def is_writing(self) -> bool:
        return any(record.writes for record in self.panels.values())

    @property
    def is_idle(self) -> bool:
        busy = (lane.task or (lane.timer and lane.failures) for lane in self.lanes.values())
        return not self.is_writing and not any(busy)

    @property
    def wait(self) -> Wait:
        game = self.game
        return game.step, game.clock.shown if game.clock and not game.pause else None

    def can_use_token(self, key: str, now: float) -> bool:
        return (token := self.panel(key).token) is not None and token.expires > now

    def has_no_thread(self, place: Place) -> bool:
        return place.kind == "thread" and self.ledger.lost_threads.get(place.of, 0) >= THREADS_PER_TEAM

    def is_shown(self, panel: Panel) -> bool:
        """Whether nothing more can or need be done for this panel."""
        record, ledger = self.panel(panel.key), self.ledger
        if record.writes:
            return False
        if record.refused or (panel.news and (panel.key in ledger.settled or panel.news <= ledger.news_shown)):
            return True
        if panel.key in ledger.sent:
            return record.digest == panel.digest
        return (panel.only_if_sent and not record.attempted) or self.has_no_thread(panel.place)

    # The game and its plan

    def follow(self, game: Game, only: Audiences = None) -> None:
        if only and in_phase(game, "writing") and "counts" in self.lanes and self.lanes["counts"].timer:
            only = tuple(key for key in only if key is not None)  # The channel is drawn when that rest ends.
        self._redraw_only, self._in_step = only if self._in_step else None, False
        self.game, self.plan = game, None
        self.blocked &= game.pause is not None
        if isinstance(game.stage, Over) and game.stage.ending == "gone":
            self.blocked = True
            self.ledger = Ledger()

    def count_again(self) -> None:
        """The rest between two edits of a count is over."""
        self.plan, self._redraw_only = None, (None,) if self._in_step else None

    def wanted(self, screens: Screens) -> list[Panel]:
        if self.plan is None:
            censored = [key for key, record in self.panels.items() if record.censored]
            only, self._redraw_only, self._in_step = self._redraw_only, None, False
            self.plan, self.is_partial = screens.plan(self.game, self.ledger, censored, only), only is not None
        if self._inheriting:
            self._inherit(self.plan)
        return self.plan

    def _inherit(self, plan: list[Panel]) -> None:
        self._inheriting = False
        for panel in plan:
            if not self.is_shown(panel):
                self._record(panel.key).inherited = panel.digest
        for team in () if isinstance(self.game.stage, Lobby) else self.game.teams:
            self.lanes[Place("thread", team.id)].ask_for_thread()

    def take_stock(self, plan: list[Panel], now: float) -> None:
        """Note what the work done so far has come to."""
        for panel in plan:
            if panel.stays and (sent := self.ledger.sent.get(panel.key)) and not sent.stays:
                sent.stays = self.unsaved = True
        self._settle_news(plan)
        self._note_lateness(plan, now)

    def _settle_news(self, plan: list[Panel]) -> None:
        ledger = self.ledger
        if ledger.news_shown >= self.game.news_count:
            return
        pending = [panel for panel in plan if panel.news > ledger.news_shown]
        for panel in pending:
            if panel.key not in ledger.settled and self.is_shown(panel):
                if not panel.stays:
                    self.drop(panel.key)
                ledger.settled.add(panel.key)
        unsettled = [panel.news for panel in pending if panel.key not in ledger.settled]
        shown = min(unsettled, default=self.game.news_count + 1) - 1
        if shown > ledger.news_shown:
            ledger.news_shown = shown
            ledger.settled &= {panel.key for panel in pending if panel.news > shown}
            self.unsaved = True

    def _note_lateness(self, plan: list[Panel], now: float) -> None:
        live = (panel for panel in plan if panel.place == CHANNEL and not panel.news and not panel.only_if_sent)
        if self.game.pause:
            self.wanted_since = None
        elif any(panel.key not in self.ledger.sent for panel in live):
            self.wanted_since = self.wanted_since or now
        elif self.wanted_since is not None:
            self.shown_late = now - self.wanted_since > self._allowed_lateness(self.wanted_since)
            self.wanted_since = None

    def _allowed_lateness(self, wanted_since: float) -> float:
        """None for a panel that was due as a card's clock started: it may be some team's only way to that card."""
        clock = self.game.clock
        return 0 if clock and in_phase(self.game, "writing") and wanted_since < clock.started + 1 else LATE_SECONDS

    def lateness_reported(self) -> None:
        self.shown_late = False

    def settle_down(self, *, in_step: bool = False) -> None:
        """A thousand games needn't hold their panels while they have no work, or only wait for room to do it."""
        busy = [lane for lane in self.lanes.values() if lane.task]
        if not self.is_writing and all(lane.turn for lane in busy):
            self.plan, self._in_step = None, in_step and not busy

    def wake(self) -> None:
        """Cut every back-off short."""
        for lane in self.lanes.values():
            lane.wake()

    def shut_out(self) -> None:
        self.blocked = True

    def close(self) -> None:
        self.closed = True
        self.wake()

    def begin_save(self) -> tuple[str, int]:
        """The ledger to save, and the news that it has as shown."""
        self.unsaved = False
        return self.ledger.model_dump_json(), self.ledger.news_shown

    def end_save(self, news_shown: int | None) -> None:
        """None if the save failed."""
        if news_shown is None:
            self.unsaved = True
        else:
            self.news_saved = news_shown

    # Panels

    def _record(self, key: str) -> PanelRecord:
        return self.panels.get(key) or self.panels.setdefault(key, PanelRecord())

    def begin_write(self, key: str) -> None:
        record = self._record(key)
        record.crossed |= record.writes > 0
        record.writes += 1
        record.written_in = self.wait

    def end_write(self, key: str, digest: int | None) -> None:
        """`digest` is what the message now holds, or None if that isn't known."""
        record = self.panels[key]
        record.writes -= 1
        record.digest = None if record.crossed or key not in self.ledger.sent else digest
        record.crossed &= record.writes > 0
        if record == PanelRecord(written_in=record.written_in):
            del self.panels[key]

    def offered(self, panel: Panel) -> None:
        if panel.place == CHANNEL and panel.key in self.ledger.sent:
            self._record(panel.key).buttons = tuple(map(hash, custom_ids(panel.body)))

    def begin_post(self, panel: Panel) -> bool:
        """False if the nonce may return an earlier try's message, whose content could be older."""
        record = self._record(panel.key)
        certain = not record.attempted and record.inherited is None
        record.attempted, record.in_doubt = True, panel
        return certain

    def not_posted(self, key: str) -> None:
        self._record(key).in_doubt = None

    def doubt_files(self, key: str) -> None:
        if sent := self.ledger.sent.get(key):
            sent.filenames = FILES_UNKNOWN

    def delivered(self, key: str, sent: Sent, *, is_linked: bool = False) -> None:
        if is_linked:
            self.plan = None
        if sent != self.ledger.sent.get(key):
            self.ledger.sent[key] = sent
            self.unsaved = True
        record = self._record(key)
        record.attempted, record.in_doubt, record.inherited = False, None, None

    def set_token(self, key: str, token: Token | None) -> None:
        if key in self.ledger.sent:
            self._record(key).token = token

    def refuse(self, key: str) -> None:
        self._record(key).refused = True

    def censor(self, key: str) -> None:
        self._record(key).censored = True
        self.plan = None

    def doubt_everything(self) -> None:
        self.plan = self._redraw_only = None
        for record in self.panels.values():
            record.digest, record.refused = None, False

    def chatted_in(self, channel_id: int) -> None:
        for key, sent in self.ledger.sent.items():
            if sent.channel_id == channel_id:
                self._record(key).chatter += 1

    def lose(self, key: str) -> Sent | None:
        """Forget a panel's message, so that it is posted anew."""
        self.ledger.reposts[key] = self.ledger.reposts.get(key, 0) + 1
        record = self._record(key)
        record.digest, record.token, record.chatter = None, None, 0
        self.unsaved, self.plan = True, None
        return self.ledger.sent.pop(key, None)

    def bury(self, key: str) -> None:
        """Have a pad posted anew. Its old message goes under a key that no panel has."""
        if sent := self.lose(key):
            self.ledger.sent[f"{BURIED}{sent.message_id}"] = sent

    def drop(self, key: str) -> None:
        """Stop tracking a panel that will never change again."""
        self.ledger.sent.pop(key, None)
        self.ledger.reposts.pop(key, None)
        self.unsaved = True
        if writes := self.panels.pop(key, _UNTOUCHED).writes:
            self.panels[key] = PanelRecord(writes=writes)

    # Threads and DMs

    def opened_dm(self, user_id: int, channel_id: int) -> None:
        self.ledger.dms[user_id] = channel_id
        self.unsaved, self.plan = True, None

    def opened_thread(self, team: int, thread_id: int) -> None:
        self.ledger.threads[team] = TeamThread(id=thread_id)
        self.unsaved, self.plan = True, None

    def added(self, thread: TeamThread, player: int, *, reached: bool) -> None:
        if reached:
            thread.members += (player,)
        else:
            thread.unreachable += (player,)
        self.unsaved = True

    def removed(self, thread: TeamThread, player: int) -> None:
        thread.members = tuple(member for member in thread.members if member != player)
        self.unsaved = True
        self.plan = self._redraw_only = None

    def sealed(self, thread: TeamThread) -> None:
        thread.sealed = self.unsaved = True

    def set_archived(self, thread: TeamThread, archived: bool) -> None:
        thread.archived = archived

    def lose_thread(self, team: int, *, for_good: bool = False) -> None:
        ledger = self.ledger
        ledger.threads.pop(team, None)
        ledger.lost_threads[team] = THREADS_PER_TEAM if for_good else ledger.lost_threads.get(team, 0) + 1
        for key in [key for key, sent in ledger.sent.items() if sent.place == ("thread", team)]:
            self.drop(key)
        self.unsaved, self.plan = True, None
