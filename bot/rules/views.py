"""What an audience may see of a game. Screens are drawn from nothing else."""

from functools import lru_cache
from typing import Literal, NamedTuple

from bot.rules.actions import Action, Ready, SetDone, Type, Write
from bot.rules.answering import pencil_holder
from bot.rules.cards import Author, Colour, DealtCard, Face
from bot.rules.clocks import early_confirmation
from bot.rules.game import Game, Pause
from bot.rules.options import Options
from bot.rules.picking import envelopes_in_use
from bot.rules.rounds import kind_of
from bot.rules.scene import NO_SCENE, Hand, Moment, Scene
from bot.rules.sheets import Entry, Sheet
from bot.rules.stages import Answering, Correcting, Crowd, Picking

State = Literal["live", "stage_ended", "stage_aborted", "round_ended", "warning"]
Audiences = tuple[int | None, ...] | None
"""Sheets' keys, and None for the channel; or None for all of them."""

_FACE_DOWN = Entry(text="", by=0)
_BLANK = DealtCard(key="", face=Face(colour=Colour.BLUE, clue=""), answers=())


class View(NamedTuple):
    game_id: int
    guild_id: int
    channel_id: int
    threadless: bool
    host: int
    options: Options
    scene: Scene
    state: State
    team: int | None
    """The key of the sheet whose writers are looking, or None for the channel."""
    deadline: int | None
    pause: Pause | None
    clues: tuple[str, ...]
    pencil: int | None
    barred: tuple[int, ...] = ()
    clue_authors: tuple[tuple[Author, ...], ...] = ()
    early_deadline: int | None = None

    @property
    def live(self) -> bool:
        return self.state == "live"

    def card(self, index: int) -> DealtCard:
        return self.scene.hands[index].card


def is_covered(face: Face) -> bool:
    return not face.is_list and not face.prompts


def view_of(game: Game, moment: Moment | None = None, team: int | None = None) -> View:
    """The game as it is now or, given a moment from its news, as it was then."""
    scene = moment.scene if moment else game
    stage = scene.stage
    faces: set[int] = set()
    answers: set[int] = set()
    own = None
    if isinstance(stage, Correcting):
        faces = answers = {sheet.card for sheet in stage.sheets}
    elif isinstance(stage, Crowd):
        faces, answers = set() if game.pause and not moment else {0}, {0} if stage.phase == "reveal" else set()
    elif isinstance(stage, Answering):
        own, watched = stage.sheet_of(team), kind_of(scene).head_to_head
        if stage.phase != "ready" and (moment or not game.pause):
            faces = {own.card} if own else {stage.sheets[0].card} if watched else set()
        progress = team is None and watched
        stage = stage.but(sheets=(own,) if own else tuple([_face_down(s, progress) for s in stage.sheets]))
    hands = [
        hand if index in answers else _unrevealed(hand, show_face=index in faces)
        for index, hand in enumerate(scene.hands)
    ]
    return View(
        game_id=game.id,
        guild_id=game.guild_id,
        channel_id=game.channel_id,
        threadless=game.threadless,
        host=game.host,
        options=game.options,
        scene=NO_SCENE.but(
            step=scene.step,
            rounds=scene.rounds,
            round=scene.round,
            turn=scene.turn,
            wave=scene.wave,
            teams=scene.teams,
            hands=tuple(hands),
            duels=scene.duels,
            stage=stage,
            epilogue=scene.epilogue,
            crowd=scene.crowd,
            quizmaster=scene.quizmaster,
        ),
        state=moment.kind if moment else "live",
        team=team,
        deadline=game.clock.shown if game.clock and not moment else None,
        pause=None if moment else game.pause,
        clues=envelopes_in_use(game).clues if isinstance(stage, Picking) and not moment else (),
        pencil=pencil_holder(game, own) if own and not moment else None,
        barred=game.barred,
        clue_authors=envelopes_in_use(game).authors if isinstance(stage, Picking) and not moment else (),
        early_deadline=int(early) if not moment and (early := early_confirmation(game)) else None,
    )


def audiences_of(action: Action, before: Game, after: Game) -> Audiences:
    """The only views that an action has changed, or None if it may have changed any."""
    if not isinstance(action, Write | Type | Ready | SetDone) or not isinstance(after.stage, Answering):
        return None
    sheet = next((sheet for sheet in after.stage.sheets if action.actor.id in sheet.writers), None)
    if sheet is None or after.clock is not before.clock or after.news_count != before.news_count:
        return None
    is_unwatched = isinstance(action, Write | Type) and not kind_of(after).head_to_head
    return (sheet.key,) if is_unwatched else (None, sheet.key)


def _face_down(sheet: Sheet, progress: bool) -> Sheet:
    """Only the channel, watching a duel, sees how many answers are written."""
    if not (any(sheet.entries) or sheet.earlier or sheet.doubts):
        return sheet
    entries = tuple([_FACE_DOWN if entry and progress else None for entry in sheet.entries])
    return sheet.but(entries=entries, earlier=(), doubts=())


def _unrevealed(hand: Hand, *, show_face: bool) -> Hand:
    face = hand.card.face
    if show_face:
        return hand.but(card=_BLANK.but(face=face))
    return _covered(hand.team, face.colour, face.clue, face.authors)


@lru_cache(maxsize=2048)
def _covered(team: int, colour: Colour, clue: str, authors: tuple[Author, ...]) -> Hand:
    return Hand(team=team, card=_BLANK.but(face=Face(colour=colour, clue=clue, authors=authors)))
