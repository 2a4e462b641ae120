"""Made-up players who fill a crowd's game, so that one person can see what it is like."""

import random
from collections.abc import Sequence

from simcord import MemberActor

from bot.demo.shown import Shown
from bot.demo.world import World
from bot.rules.cards import DealtCard
from bot.rules.crowd.cards import card_in_play, stage_at
from bot.rules.game import Game
from bot.rules.open_card import slots_of
from bot.rules.reading.form import prefilled
from bot.ui.panels.ids import custom_id

NAMES = (
    *("Abril", "Bruno", "Carmen", "Diego", "Elena", "Felix", "Gala", "Hugo", "Inés", "Jon", "Kira", "Lucas"),
    *("Marta", "Nico", "Olga", "Pablo", "Queta", "Rafa", "Sara", "Tomás", "Uma", "Vera", "Wendy", "Yago"),
)
SLOWEST_SECONDS = 45
_SLIPS, _ADDS_A_WORD, _GUESSES = 0.1, 0.16, 0.6


class MadeUpCrowd:
    def __init__(self, world: World, also: Sequence[MemberActor] = ()) -> None:
        """`also` are people of the world who play as its members do."""
        self._world = world
        self._also = also
        self._members: list[MemberActor] = []
        self._card = ""
        self._pads: dict[int, Shown | None] = {}
        """None once it is handed in."""

    async def catch_up(self) -> None:
        """Do whatever is due by the card's clock."""
        world, game = self._world, self._world.game()
        if game is None or not stage_at(game, game.step, "writing"):
            return
        if not self._members:
            self._members = [*self._also, *(world.guild.add_member(world.env.create_user(name)) for name in NAMES)]
            await world.env.settle()
        card = card_in_play(game)
        if card.key != self._card:
            self._card, self._pads = card.key, {}
        progress = card.seconds_used(world.env.now().timestamp()) / min(SLOWEST_SECONDS, 0.8 * game.options.seconds)
        for member in self._members:
            chance = random.Random(f"{game.seed} {game.step} {member.name}")
            if member.id not in self._pads and progress >= chance.uniform(0, 0.2):
                await self._open(game, member)
            elif (pad := self._pads.get(member.id)) and progress >= chance.uniform(0.25, 1):
                self._pads[member.id] = None
                await self._hand_in(game, member, pad, _answers(card.card, _skill(game, member), chance))

    async def _open(self, game: Game, member: MemberActor) -> None:
        button = custom_id("crowd_open", game.id, game.step)
        if card := next((shown for shown in self._world.messages(self._world.channel) if shown.offers(button)), None):
            await self._world.click(member, card, button)
            several = custom_id("crowd_several", game.id, game.step)
            pads = (shown for shown in self._world.messages(self._world.channel) if shown.offers(several))
            self._pads[member.id] = next((pad for pad in pads if pad.stored.visible_to(member.id)), None)

    async def _hand_in(self, game: Game, member: MemberActor, pad: Shown, answers: list[str]) -> None:
        form = await self._world.click(member, pad, custom_id("crowd_several", game.id, game.step))
        if form.modal:
            await self._world.submit(member, pad, form, {"answers": prefilled(answers)})
        if pad.offers(done := custom_id("crowd_done", game.id, game.step, True)):
            await self._world.click(member, pad, done)


def _skill(game: Game, member: MemberActor) -> float:
    return random.Random(f"{game.seed} {member.name}").uniform(0.3, 0.85)


def _answers(card: DealtCard, skill: float, chance: random.Random) -> list[str]:
    """Later items are harder."""
    answers = []
    for slot in range(slots_of(card)):
        right, luck = card.answers[slot][0].lower()[:90], chance.random()
        if chance.random() > skill + 0.15 - 0.06 * slot:
            answers.append(chance.choice(card.answers)[0] if luck < _GUESSES else "")
        elif luck < _SLIPS:
            answers.append(right + right[-1])
        else:
            answers.append(f"{right} original" if luck < _ADDS_A_WORD else right)
    return answers


async def host_next(world: World, game: Game) -> str:
    """What a host would press now, if anything, as words for a transcript."""
    host = world.person(game.host)
    if stage_at(game, game.step, "offering"):
        label = "crowd_review"
    elif stage_at(game, game.step, "reviewing", "reveal"):
        label = "crowd_on"
    else:
        return ""
    for shown in reversed(world.messages(world.channel)):
        for button in shown.buttons if shown.stored.visible_to(host.id) else ():
            if button.get("custom_id", "").startswith(custom_id(label, game.id, game.step)):
                await world.click(host, shown, button["custom_id"])
                return f"{host.name}: [{button['label']}]"
    return ""
