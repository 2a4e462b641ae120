"""Someone with Manage Server, bringing decks to a game night."""

import csv
import io
import pickle

import pytest

from bot.demo import internals
from bot.demo.shown import Shown, walk
from bot.table.side_process import SideProcess


@pytest.fixture
def quick_process(monkeypatch):
    """Does the process's jobs in its thread, as starting a process for each is most of a test's time."""
    monkeypatch.setattr(SideProcess, "_in_a_process", lambda _, job: pickle.loads(pickle.dumps(job())))


def sheet(rows, filename="quiz.csv", header=("Clue", "Question", "Answer")):
    text = io.StringIO()
    csv.writer(text).writerows([header, *rows])
    return filename, text.getvalue().encode()


def sums(cards, filename="Sums.csv", plus=1000):
    return sheet([("Sums", f"What is {n} plus {plus}?", n + plus) for n in range(6 * cards)], filename)


class Keeper:
    def __init__(self, night, person=None, channel=None):
        self.night, self.person, self.channel = night, person or night.manager(), channel or night.channel

    async def run(self, command, **options):
        """Gives the private reply, which follows later edits."""
        result = await self.person.slash(self.channel, f"ilustrado deck {command}", **options)
        self.night.party.results.append(result)
        assert result.ephemeral
        return Shown(result.response._message)

    async def tap(self, shown, label):
        self.night.party.results.append(result := await self.person.click(self.night.handle(shown), label=label))
        return result

    async def choose(self, shown, number):
        self.night.party.results.append(result := await self.person.select(self.night.handle(shown), [str(number)]))
        return result

    async def pick(self, shown, menu, *labels):
        """Chooses in one of the column menus."""
        (found,) = (part for part in walk(shown.stored.components) if part.get("placeholder", "").startswith(menu))
        values = [each["value"] for each in found["options"] if each["label"].partition(": ")[2] in labels]
        assert len(values) == len(labels), found["options"]
        await self.person.select(self.night.handle(shown), values, custom_id=found["custom_id"])

    async def mend(self, shown, number, **values):
        """Opens an item's form, and sends it with what it held, but for these values."""
        form = await self.tap(shown, str(number))
        boxes = [field["component"] for field in form.modal["components"] if field["component"]["type"] == 4]
        held = {box["custom_id"]: box.get("value", "") for box in boxes}
        self.night.party.results.append(result := await self.night.submit(self.person, shown, form, held | values))
        return result

    async def add(self, file, **options):
        shown = await self.run("add", file=file, **options)
        await self.tap(shown, shown.labels[0])
        assert shown.text.startswith("✅"), shown.text
        return shown

    async def remove(self, name):
        shown = await self.run("remove", deck=name)
        await self.tap(shown, shown.labels[0])

    async def decks(self):
        return await self.night.bot.services.store.decks.summaries(self.person.guild.id)

    async def names(self):
        return [deck.name for deck in await self.decks()]

    async def suggestions(self, typed=""):
        return await self.person.autocomplete(self.channel, "ilustrado deck preview", "deck", typed)

    def file(self, shown, index=-1):
        attachment = shown.stored.attachments[index]
        return attachment["filename"], internals.attachment_bytes(self.night.env, attachment["url"])

    async def stored_rows(self):
        database, tables = self.night.bot.services.store.database, ("decks", "deck_cards", "deck_answers", "pictures")
        return [(await database.fetch(f"SELECT COUNT(*) FROM {table}"))[0][0] for table in tables]


def options_of(shown):
    return [option for part in walk(shown.stored.components) for option in part.get("options", ())]
