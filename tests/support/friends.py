"""A member who makes cards in Discord."""

from bot.demo.shown import Shown, walk
from tests.library.importing.files import picture

PETS = ("Miso", "Toby", "Luna", "Kiwi", "Rocky", "Nube")
OWNERS = ("Ana", "Leo", "Mia", "Teo", "Eva", "Max")
LINES = "\n".join(f"What is {owner}'s pet called? = {pet}" for owner, pet in zip(OWNERS, PETS, strict=True))


def photos(*shades):
    return [(f"IMG_{shade}.png", picture(shade)) for shade in shades]


def other_lines(number):
    return LINES.replace("pet", f"pet {number}")


class Maker:
    def __init__(self, night, person):
        self.night, self.person = night, person

    def _noted(self, result):
        self.night.party.results.append(result)
        return result

    async def send(self, form, **values):
        """The form with what it held, but for these values."""
        boxes = [part["component"] for part in form.modal["components"] if part["type"] == 18]
        held = {box["custom_id"]: box.get("value", "") for box in boxes if box["type"] == 4}
        return self._noted(await self.person.submit_modal(form, held | values))

    async def draft(self, clue="Our pets", lines=LINES, **values):
        form = await self.night.command(self.person, "card")
        result = await self.send(form, clue=clue, lines=lines, **values)
        assert result.ephemeral
        return self.night.shown(result)

    async def make(self, *typed, **values):
        shown = await self.draft(*typed, **values)
        await self.tap(shown, "Save")
        assert "✅ Saved" in shown.text, shown.text
        return shown

    async def tap(self, shown, label):
        return self._noted(await self.person.click(self.night.handle(shown), label=label))

    async def mend(self, shown, **values):
        return await self.send(await self.tap(shown, "Edit"), **values)

    async def swap(self, shown, *numbers):
        (menu,) = (part for part in walk(shown.stored.components) if part["type"] == 3)
        values = [str(number - 1) for number in numbers]
        return self._noted(await self.person.select(self.night.handle(shown), values, custom_id=menu["custom_id"]))

    async def cards(self):
        return self.night.shown(await self.night.command(self.person, "cards"))

    async def remove(self, shown, label="Remove"):
        await self.tap(shown, label)
        return await self.tap(shown, "Remove")

    async def command_on(self, message):
        return self._noted(await self.person.context_menu(self.night.channel, "Add to a card", message))

    async def post(self, *files):
        return await self.person.send(self.night.channel, "look", attachments=list(files))

    async def add(self, file, answer, **values):
        result = await self.send(await self.command_on(await self.post(file)), answer=answer, **values)
        return Shown(result.response._message)


async def shelf(night):
    return await night.bot.services.store.friends.shelf(night.guild.id)


async def stored_pictures(night):
    return (await night.bot.services.store.database.fetch("SELECT COUNT(*) FROM friends_pictures"))[0][0]
