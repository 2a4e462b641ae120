"""A lobby's two forms: Settings and Cards."""

from collections.abc import Sequence

from bot.library.bundled import countries_with_cards
from bot.rules.actions import Configure
from bot.rules.cards import COUNTRIES, LANGUAGES, SUBJECTS
from bot.rules.engine import apply
from bot.rules.game import Game
from bot.rules.lobby import occupied
from bot.rules.options import HOUSE_RULES, MAX_SECONDS, MIN_SECONDS, Options
from bot.rules.stages import RULEBOOK
from bot.ui.cog import GameCog
from bot.ui.interactions import access
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.forms import changed, form_id
from bot.ui.interactions.router import Press
from bot.ui.panels.markup import cleaned
from bot.ui.panels.teams import team_label
from bot.ui.panels.widgets import Form, Widget, checkboxes, field, line_input, option, select
from bot.ui.text import Text, name_of

_SETTINGS = (*HOUSE_RULES, "seconds", "language", "starting_team")
_CARD_SETTINGS = ("left_out", "text_only", "bundled", "decks", "easy", "countries")
_YOUNGEST = "youngest"
_OURS = "bundled"


class SettingsForms(GameCog):
    async def cog_load(self) -> None:
        self.services.router.on(
            settings=self.ask_settings,
            set_settings=self.set_settings,
            cards=self.ask_cards,
            set_cards=self.set_cards,
        )

    async def ask_settings(self, press: Press) -> None:
        game = await self._configurable(press)
        options, say = game.options, Text(game.options.language)
        languages = [option(code, name_of(code), chosen=code == options.language) for code in LANGUAGES]
        teams = [option(t.id, team_label(say, t.id), chosen=t.id == options.starting_team) for t in occupied(game)]
        youngest = option(_YOUNGEST, say("setting.youngest"), chosen=not any(team["default"] for team in teams))
        rounds = [
            option(kind, say(f"{kind}.name"), chosen=kind in game.rounds, hint=say(f"{kind}.rules"))
            for kind in RULEBOOK
        ]
        seconds_hint = say("setting.seconds_hint", least=MIN_SECONDS, most=MAX_SECONDS)
        fields = [
            field(say("setting.seconds"), line_input("seconds", str(options.seconds), 5), seconds_hint),
            field(say("setting.language"), select("language", languages, least=0)),
            field(say("setting.starting_team"), select("starting_team", [youngest, *teams], least=0)),
            field(say("setting.house_rules"), checkboxes("rules", _switches(say, options, HOUSE_RULES))),
            field(say("setting.rounds"), checkboxes("rounds", rounds)),
        ]
        shown = options.but(starting_team=None if youngest["default"] else options.starting_team)
        address = form_id(
            press, "set_settings", opened_with=[*(getattr(shown, name) for name in _SETTINGS), _in_order(game.rounds)]
        )
        await press.reply.form(Form(address, say("lobby.settings"), fields))

    async def set_settings(self, press: Press) -> None:
        fields = press.fields
        sent: dict[str, object] = {name: name in fields.get("rules", ()) for name in HOUSE_RULES}
        if typed := "".join(fields.get("seconds", ())).strip().removesuffix("s").strip():
            if not typed.isdecimal() or not MIN_SECONDS <= int(typed) <= MAX_SECONDS:
                raise TellError("error.seconds", least=MIN_SECONDS, most=MAX_SECONDS)
            sent["seconds"] = int(typed)
        for language in fields.get("language", ()):
            sent["language"] = language
        for team in fields.get("starting_team", ()):
            sent["starting_team"] = None if team == _YOUNGEST else int(team)
        rounds = _in_order(fields.get("rounds", ()))
        touched = changed(press, {name: sent.get(name) for name in _SETTINGS} | {"rounds": rounds})
        changes = {name: value for name, value in touched.items() if name in sent}
        await self._configure(press, changes, rounds if "rounds" in touched else None)
        if "rounds" in fields and not rounds:
            say = await self.services.router.text_for(press.reply.interaction, press.game_id)
            await press.reply.private(say("setting.no_rounds"))

    async def ask_cards(self, press: Press) -> None:
        game = await self._configurable(press)
        options, say = game.options, Text(game.options.language)
        subjects = [option(name, say(f"subject.{name}"), chosen=name in options.left_out) for name in SUBJECTS]
        fields = [
            field(say("setting.left_out"), select("left_out", subjects, least=0, most=len(subjects))),
            _country_field(say, options),
            field(say("setting.difficulty"), checkboxes("difficulty", _switches(say, options, ["easy"]))),
            field(say("setting.access"), checkboxes("access", _switches(say, options, ["text_only"]))),
        ]
        if own := await access.playable_decks(press.reply.interaction, self.services.store):
            decks = [option(_OURS, say("setting.our_deck"), chosen=options.bundled)]
            for deck in own:
                size = say("setting.deck_size", blue=deck.blue, pink=deck.pink)
                decks.append(option(deck.id, cleaned(deck.name), chosen=deck.id in options.decks, hint=size))
            fields.insert(0, field(say("setting.decks"), select("decks", decks, least=0, most=len(decks))))
        address = form_id(press, "set_cards", opened_with=[getattr(options, name) for name in _CARD_SETTINGS])
        await press.reply.form(Form(address, say("lobby.cards"), fields))

    async def set_cards(self, press: Press) -> None:
        fields = press.fields
        decks = fields.get("decks") or [_OURS]
        sent = {
            "left_out": tuple(name for name in SUBJECTS if name in fields.get("left_out", ())),
            "text_only": "text_only" in fields.get("access", ()),
            "easy": "easy" in fields.get("difficulty", ()),
            "countries": tuple(code for code in COUNTRIES if code in fields.get("countries", ())),
            "bundled": _OURS in decks,
            "decks": tuple(sorted(int(deck) for deck in decks if deck != _OURS)),
        }
        changes = changed(press, {name: sent[name] for name in _CARD_SETTINGS})
        await self._configure(press, changes | {"top_up": False} if changes else {})

    async def _configurable(self, press: Press) -> Game:
        """The game, if this person may change its settings: nobody should fill in a form in vain."""
        game = await self.table.find(press.game_id)
        apply(game, Configure(press.actor, {}), self.table.now())
        return game

    async def _configure(self, press: Press, changes: dict[str, object], rounds: tuple[str, ...] | None = None) -> None:
        game = apply(await self.table.find(press.game_id), Configure(press.actor, changes), self.table.now())
        supply = await self.services.dealer.supply(game.guild_id, game.options)
        await self.play(press, Configure(press.actor, changes, supply, rounds))


def _in_order(rounds: Sequence[str]) -> tuple[str, ...]:
    return tuple(kind for kind in RULEBOOK if kind in rounds)


def _switches(say: Text, options: Options, names: Sequence[str]) -> list[Widget]:
    return [
        option(name, say(f"setting.{name}"), chosen=getattr(options, name), hint=say(f"option.{name}"))
        for name in names
    ]


def _country_field(say: Text, options: Options) -> Widget:
    """A country that is already chosen is offered even if it has no cards in this language, so that it stays chosen."""
    offered = sorted({*countries_with_cards(options.language), *options.countries}, key=say.country)
    countries = [option(code, say.country(code), chosen=code in options.countries) for code in offered]
    control = select("countries", countries, least=0, most=len(countries))
    return field(say("setting.countries"), control, say("setting.countries_hint"))
