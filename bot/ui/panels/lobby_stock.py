"""What a lobby says of the server's own decks and friends' cards."""

from bot.rules.stock import Stock
from bot.ui.panels.screen import Screen
from bot.ui.panels.widgets import Style, Widget

_LONGEST_NAME = 70


def chosen_decks(s: Screen, stock: Stock) -> list[str]:
    """Facts for the lobby's summary."""
    options, say = s.view.options, s.say
    if stock.decks is None and options.decks:
        return [say("lobby.mixed" if options.bundled else "lobby.own_decks", count=len(options.decks))]
    names = [s.plain(deck.name, _LONGEST_NAME) for deck in map(stock.deck, options.decks) if not deck.is_gone]
    facts = [say("stock.mixed" if options.bundled else "stock.only", names=say.join(names))] if names else []
    return [*facts, say("stock.friends", count=stock.friends)] if options.friends else facts


def stock_notes(s: Screen, stock: Stock) -> list[str]:
    chosen = () if stock.decks is None else map(stock.deck, s.view.options.decks)
    gone = [s.plain(deck.name, _LONGEST_NAME) or s.say("stock.a_deck") for deck in chosen if deck.is_gone]
    return [
        s.say("stock.gone", names=s.say.join(list(dict.fromkeys(gone)))) if gone else "",
        s.say("stock.waiting", count=stock.friends_waiting) if stock.friends_waiting else "",
    ]


def friends_switch(s: Screen, stock: Stock) -> list[Widget]:
    is_on = s.view.options.friends
    if not (is_on or stock.friends):
        return []
    label, style = ("stock.switch_on", Style.PRIMARY) if is_on else ("stock.switch_off", Style.QUIET)
    return [s.button("friends", not is_on, label=s.say(label), style=style, emoji="✍️")]
