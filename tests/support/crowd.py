"""A crowd's game on a game night."""

from bot.demo.shown import Shown
from bot.rules.reading.form import prefilled
from cogs.crowd.panels import PHASES
from tests.support.own_decks import Keeper, sheet

CAPITALS = {
    "France": "Paris",
    "Peru": "Lima",
    "Colombia": "Bogotá",
    "Kenya": "Nairobi",
    "Norway": "Oslo",
    "Japan": "Tokyo",
}


async def start(night, host=None, **options):
    await night.command(host or night.ana, "new", format="crowd", **options)
    await night.tap(host or night.ana, "crowd_start")


async def add_capitals(night):
    keeper = Keeper(night)
    await keeper.add(sheet([("Capitals", *pair) for pair in CAPITALS.items()], "Capitals.csv"))
    return keeper


def answers(night):
    return [aliases[0] for aliases in night.game().hands[0].card.answers][:6]


async def hand_in(night, person, texts, *, done=True):
    """`texts` are by slot or, in a dict, by prompt."""
    if isinstance(texts, dict):
        texts = [texts.get(prompt, "") for prompt in night.game().hands[0].card.face.prompts]
    await night.tap(person, "crowd_open")
    box = prefilled([*texts, *[""] * 6][: len(answers(night))])
    await (await night.open_form(person, "crowd_several"))(answers=box)
    if done:
        await night.tap(person, "crowd_done", True)


async def move_on(night, host=None):
    """Close, Finish or Next."""
    return await night.tap(host or night.ana, "crowd_on", PHASES.index(night.game().stage.phase))


async def press(night, person, label, shown=None):
    """Gives the private reply."""
    shown = shown or night.last()
    button = next(each for each in shown.buttons if each["label"] == label)
    night.party.results.append(result := await night.click(person, shown, button["custom_id"]))
    reply = next((reply for reply in (result.response, *result.followups) if reply and reply.ephemeral), None)
    return reply and Shown(reply._message)
