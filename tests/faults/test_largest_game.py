"""Eight teams of eight, with the longest names, clues, prompts and answers, all of characters that need escaping."""

from bot.demo import intentions
from bot.rules.cards import MAX_ANSWER, MAX_CLUE, MAX_PROMPT, Card, Colour, Item
from bot.rules.people import MAX_NAME
from bot.rules.stages import Answering, Correcting
from bot.table import dealer
from bot.ui.panels.ids import custom_id
from tests.support import crowd


def longest(start, size):
    return (start + "*😀" * size)[:size]


def deck():
    words = [f"marmalade{letter * 5}" for letter in "bcdfgh"] + [f"telescope {n}" for n in range(60)]
    items = tuple(Item(prompt=longest(word[-3:], MAX_PROMPT), answers=(longest(word, MAX_ANSWER),)) for word in words)
    return [
        Card(
            id=f"{colour}{n}",
            colour=colour,
            clue=longest("?", MAX_CLUE),
            is_list=n % 2,
            items=items[: 66 if n % 2 else 6],
        )
        for colour in Colour
        for n in range(26)
    ]


async def test_every_screen_of_the_largest_game_fits(game_night, monkeypatch):
    """`game_night` holds every request against Discord's limits."""
    cards = deck()
    monkeypatch.setattr(dealer, "bundled_cards", lambda language: cards)
    monkeypatch.setattr(intentions, "OVERRULES", 1)
    async with game_night("es", names=[longest(str(n), MAX_NAME) for n in range(64)]) as night:
        await night.command(night.manager(), "settings", text_only=True)
        await night.begin(*[8] * 8)
        host, table, fullest = night.people[0], night.bot.services.table, set()
        while game := night.game():
            stage, first = game.stage, game.turn == 0 and game.round != 3
            if isinstance(stage, Answering) and stage.phase == "writing" and first:
                for sheet in stage.sheets[:2]:
                    answers = game.hands[sheet.card].card.answers
                    typos = [f"{slot + 1} {answers[slot][0].replace('mal', 'mel')}" for slot in range(6)]
                    writer, lines = night.person(sheet.writers[-1]), "\n".join(typos)
                    await (writer.send_dm(lines) if game.round == 2 else writer.send(night.thread_of(writer), lines))
            if isinstance(stage, Correcting) and first:
                fullest.add(stage.phase)
                await night.one_move()
            else:
                await night.command(host, "skip")
        await night.command(host, "score")
        await night.command(host, "stats")
        assert fullest == {"marking", "appealing", "deciding", "showing"}
        assert (await table.latest_in(night.channel.id)).stage.ending == "finished"
        assert night.find(host, custom_id("rematch", (await night.result()).id, (await night.result()).step))


async def test_every_screen_of_a_crowd_with_the_longest_texts_fits(game_night, monkeypatch):
    cards = deck()
    monkeypatch.setattr(dealer, "bundled_cards", lambda language: cards)
    async with game_night("es", names=[longest(str(n), MAX_NAME) for n in range(12)]) as night:
        host, *players = night.people
        await night.command(host, "new", format="crowd", cards=4)
        await night.tap(host, "preside", 1)
        await night.tap(host, "preside", 2)
        await night.tap(host, "crowd_start")
        kinds = set()
        while game := night.game():
            is_list = game.hands[0].card.face.is_list
            for person in players if is_list not in kinds else players[:1]:
                await crowd.hand_in(night, person, [longest(person.name, MAX_ANSWER)] * 6, done=False)
                await crowd.hand_in(night, person, [crowd.answers(night)[0], *[longest(person.name[:2], 99)] * 5])
            kinds.add(is_list)
            await crowd.move_on(night, host)
            page = await crowd.press(night, host, "Revisar")
            await crowd.press(night, host, "Terminar", page)
            assert await crowd.press(night, players[0], "Mis aciertos")
            await crowd.move_on(night, host)
        assert kinds == {True, False}
        assert (await crowd.press(night, host, "Informe (quien dirige)")).filenames
