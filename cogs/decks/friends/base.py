"""What the ways of making and keeping friends' cards share."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from bot.library.friends.shelf import MOST_CARDS, MOST_CARDS_EACH, Shelf, ShelfError
from bot.rules.cards import SLOTS, Author
from bot.rules.people import MAX_NAME
from bot.store.friends import MAX_PICTURE_BYTES
from bot.ui.cog import GameCog
from bot.ui.interactions.explain import TellError
from bot.ui.services import Services
from cogs.decks.friends.pages import Pages
from cogs.decks.friends.uploads import Uploads
from cogs.decks.managers import Member

_QUOTAS = {
    "cards": MOST_CARDS_EACH,
    "items": MOST_CARDS_EACH * SLOTS,
    "most": MOST_CARDS,
    "room": MAX_PICTURE_BYTES // 2**20,
}


@contextmanager
def told() -> Iterator[None]:
    """Turns a shelf's refusal into its sentence."""
    try:
        yield
    except ShelfError as error:
        raise TellError(f"friends.refusal.{error.why}", **_QUOTAS) from None


def author(who: Member) -> Author:
    return Author(id=who.reply.actor.id, name=who.reply.actor.name[:MAX_NAME])


class FriendsCog(GameCog):
    def __init__(self, services: Services, uploads: Uploads) -> None:
        super().__init__(services)
        self.friends = services.store.friends
        self.uploads = uploads
        self.pages = Pages(services.gallery)

    async def change(
        self, who: Member, how: Callable[[Shelf], Shelf], pictures: Mapping[str, bytes] | None = None
    ) -> Shelf:
        with told():
            shelf = await self.friends.change(who.guild_id, how, self.table.now(), pictures or {})
        await self.services.restock(who.guild_id)
        return shelf
