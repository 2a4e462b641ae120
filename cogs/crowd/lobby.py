"""A crowd's lobby. It has no seats, and shares its Cards form, Top up and the quizmaster's buttons with the others."""

from collections.abc import Iterator

from bot.rules.actions import Configure, Start
from bot.rules.cards import LANGUAGES
from bot.rules.engine import apply
from bot.rules.game import Game
from bot.rules.options import MAX_CARDS, MAX_SECONDS, MIN_SECONDS
from bot.rules.stages import Lobby
from bot.ui.cog import GameCog
from bot.ui.interactions import access
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.forms import changed, form_id
from bot.ui.interactions.router import Press
from bot.ui.panels.lobby_stock import chosen_decks, friends_switch, stock_notes
from bot.ui.panels.markup import mentions
from bot.ui.panels.panel import Panel
from bot.ui.panels.quizmaster import quizmaster_controls
from bot.ui.panels.screen import GOLD, Screen
from bot.ui.panels.widgets import Form, Style, Widget, divider, field, line_input, option, rows, select, text
from bot.ui.text import Text, name_of

_SETTINGS = ("cards", "seconds", "language")
_NUMBERS = {"cards": (1, MAX_CARDS, "crowd.bad_cards"), "seconds": (MIN_SECONDS, MAX_SECONDS, "error.seconds")}


class CrowdLobby(GameCog):
    async def cog_load(self) -> None:
        self.screens.on_stage(Lobby, _lobby)
        self.services.router.on(
            crowd_start=self.start,
            crowd_settings=self.ask_settings,
            crowd_set=self.set_settings,
            crowd_cards=lambda press: self._change(press, {"cards": press.args[0]}),
        )

    async def start(self, press: Press) -> None:
        game = await self._configured(press, {})
        await access.require_leave_to_deal(press.reply.interaction, self.services.store.controls, game.options)
        cards = await self.services.dealer.deal_to_a_crowd(game.guild_id, game.options, game.seed)
        if not cards:
            # A deck may have been removed since it was chosen: recount, so that the lobby offers a top-up.
            supply = await self.services.dealer.supply(game.guild_id, game.options)
            await self.table.act(game.id, Configure(press.actor, {}, supply))
        await self.play(press, Start(press.actor, cards, dealt_for=game.options))

    async def ask_settings(self, press: Press) -> None:
        options = (await self._configured(press, {})).options
        say = Text(options.language)
        languages = [option(code, name_of(code), chosen=code == options.language) for code in LANGUAGES]
        cards_hint = say("crowd.cards_hint", most=MAX_CARDS)
        seconds_hint = say("setting.seconds_hint", least=MIN_SECONDS, most=MAX_SECONDS)
        fields = [
            field(say("crowd.cards_setting"), line_input("cards", str(options.cards), 5), cards_hint),
            field(say("setting.seconds"), line_input("seconds", str(options.seconds), 5), seconds_hint),
            field(say("setting.language"), select("language", languages, least=0)),
        ]
        address = form_id(press, "crowd_set", opened_with=[str(getattr(options, name)) for name in _SETTINGS])
        await press.reply.form(Form(address, say("lobby.settings"), fields))

    async def set_settings(self, press: Press) -> None:
        sent = changed(press, {name: "".join(press.fields.get(name, ())).strip() for name in _SETTINGS})
        await self._change(press, {name: _value(name, typed) for name, typed in sent.items() if typed})

    async def _change(self, press: Press, changes: dict[str, object]) -> None:
        game = await self._configured(press, changes)
        supply = await self.services.dealer.supply(game.guild_id, game.options)
        await self.play(press, Configure(press.actor, changes, supply))

    async def _configured(self, press: Press, changes: dict[str, object]) -> Game:
        """The game as it would be. It refuses anyone but a host in a lobby, before any work is done for them."""
        return apply(await self.table.find(press.game_id), Configure(press.actor, changes), self.table.now())


def _value(name: str, typed: str) -> object:
    if name not in _NUMBERS:
        return typed
    (least, most, error), digits = _NUMBERS[name], typed.removesuffix("s").strip()
    if not digits.isdecimal() or not least <= int(digits) <= most:
        raise TellError(error, least=least, most=most)
    return int(digits)


def _lobby(s: Screen, stage: Lobby) -> Iterator[Panel]:
    if s.scene.crowd is None:
        return
    options, say, title = s.view.options, s.say, f"## 🎨 El Ilustrado · {s.say('crowd.name')}"
    if not s.view.live:
        yield s.panel("lobby", [text(title)], GOLD, only_if_sent=True)
        return
    missing = max(0, options.cards - stage.supply.total)
    short = missing and not options.top_up
    facts = [
        say("crowd.cards", count=stage.supply.total if short else options.cards),
        say("lobby.seconds", seconds=options.seconds),
        name_of(options.language),
        *(say(f"setting.{name}") for name in ("text_only", "easy") if getattr(options, name)),
    ]
    facts += chosen_decks(s, stage.stock)
    if options.left_out:
        facts.append(say("lobby.left_out", subjects=", ".join(say(f"subject.{name}") for name in options.left_out)))
    if missing and options.top_up:
        facts.append(say("lobby.topped_up", count=missing))
    buttons = [
        s.button("crowd_start", label=say("lobby.start"), style=Style.GOOD, emoji="▶️"),
        s.button("crowd_settings", label=say("lobby.settings")),
        s.button("cards", label=say("lobby.cards")),
    ]
    parts = [
        text(title, say("crowd.pitch")),
        divider(),
        text(say("crowd.host", host=mentions([s.view.host])) if s.view.host else "", "-# " + " · ".join(facts)),
        text(*stock_notes(s, stage.stock)),
        text(say("crowd.fewer", count=stage.supply.total, wanted=options.cards)) if short else None,
        *rows([s.button("top_up", label=say("lobby.top_up"))] if short else []),
        *_questions_left_over(s, stage),
        *rows(buttons),
        *rows(friends_switch(s, stage.stock)),
        *quizmaster_controls(s),
        text(s.clock("clock.lobby")),
    ]
    yield s.panel("lobby", parts, GOLD)


def _questions_left_over(s: Screen, stage: Lobby) -> list[Widget]:
    """A teacher who chose only their own deck expects all of it to be asked."""
    options, cards = s.view.options, min(stage.supply.total, MAX_CARDS)
    if options.bundled or not options.decks or cards <= options.cards:
        return []
    longer = s.button("crowd_cards", cards, label=s.say("crowd.play_more", count=cards))
    return [text(s.say("crowd.left_over", count=options.cards)), *rows([longer])]
