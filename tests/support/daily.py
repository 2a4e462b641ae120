"""Playing the daily card in tests. Simulated time starts at midnight UTC on Thursday 1 January 2026."""

from datetime import date

from tests.support.night import say

HOUR, DAY = 3600, 86400
JANUARY_1 = date(2026, 1, 1).toordinal()


class Player:
    """One person in one channel, and the private message in front of them."""

    def __init__(self, night, person, channel=None):
        self.night, self.person, self.channel = night, person, channel or night.channel

    @property
    def screen(self):
        own = (m for m in self.night.messages(self.channel) if m.stored.is_ephemeral)
        return [m for m in own if m.stored.visible_to(self.person.id) and m.buttons][-1]

    @property
    def is_offered_a_start(self):
        return any(":daily_start:" in button["custom_id"] for button in self.screen.buttons)

    async def open(self, **options):
        return await self.night.command(self.person, "daily", self.channel, **options)

    async def tap(self, verb, nth=0, on=None):
        shown = on or self.screen
        button = [b["custom_id"] for b in shown.buttons if f":{verb}:" in b["custom_id"]][nth]
        self.night.party.results.append(result := await self.night.click(self.person, shown, button))
        return result

    async def start(self, **options):
        await self.open(**options)
        await self.tap("daily_start")

    async def attempt(self):
        (attempt,) = await self.night.bot.services.store.tries.running(self.person.id)
        return attempt

    async def card(self):
        attempt = await self.attempt()
        cards, day = self.night.bot.services.store.daily_cards, (attempt.language, attempt.day)
        return await cards.get(*day, stands_in=attempt.text_only) or await cards.get(*day)

    async def form(self, slot):
        """Gives a function that sends it."""
        pad, form = self.screen, await self.tap("daily_slot", slot)

        async def send(answer):
            self.night.party.results.append(await self.night.submit(self.person, pad, form, {"answer": answer}))

        return send

    async def write(self, slot, answer):
        await (await self.form(slot))(answer)

    async def play(self, right=1, seconds=0, **options):
        """Gives the card."""
        await self.start(**options)
        card = await self.card()
        for slot in range(right):
            await self.write(slot, card.answers[slot][0])
        if not right:
            await self.write(0, "qqqq")
        await self.night.wait(seconds)
        await self.tap("daily_done")
        return card


def in_another_server(night, person):
    guild = night.env.create_guild("Elsewhere")
    return Player(night, guild.add_member(person.user), guild.create_text_channel("elsewhere"))


async def settings(night, **options):
    manager = next((p for p in night.people if p.name == "Mod"), None) or night.manager()
    return await night.command(manager, "settings", **options)


def morning_posts(night, channel=None):
    return [m for m in night.from_the_bot(channel or night.channel) if say("daily.good_morning") in m.text]
