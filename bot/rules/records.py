"""What a change to a game leaves behind for its server: cards seen, lessons and results."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.judge import answer_key, fold
from bot.rules.cards import SLOTS
from bot.rules.game import Game
from bot.rules.people import Player, Team
from bot.rules.premarks import lessons_behind
from bot.rules.report import ReportLine, team_lines
from bot.rules.rounds import kind_of
from bot.rules.scene import Moment, Scene
from bot.rules.stages import Correcting, Crowd, Over, Picking


@dataclass(frozen=True)
class Lesson:
    key: str
    guess: str
    accepted: bool


@dataclass(frozen=True)
class Result:
    player: int
    name: str
    against_house: bool
    won: bool
    score: int
    duels: int
    duels_won: int
    subjects: dict[str, tuple[int, int]]
    """Right answers and questions asked, by subject."""


@dataclass
class Records:
    seen: list[str] = field(default_factory=list)
    lessons: list[Lesson] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    lines: list[tuple[int, ReportLine]] = field(default_factory=list)
    """For the report, each with its step."""
    ended: bool = False


def records_of(before: Game, after: Game) -> Records:
    records = Records()
    if after.step != before.step:
        records.ended = isinstance(after.stage, Over) and after.round > 0
        if isinstance(after.stage, Crowd):
            records.seen += [after.hands[0].card.key, *after.hands[0].card.item_keys]
    for news in after.news:
        if news.number > before.news_count and isinstance(news, Moment) and news.kind.startswith("stage_"):
            records.lines += ((news.scene.step, line) for line in team_lines(news.scene))
        if news.number > before.news_count and isinstance(news, Moment) and _ran_its_course(news):
            scene = news.scene
            if isinstance(scene.stage, Picking) and scene.stage.clue is not None:
                card = scene.hands[-1].card
                records.seen += [card.key, *card.item_keys]
            if isinstance(scene.stage, Correcting):
                records.lessons += _lessons(scene, scene.stage)
    if isinstance(after.stage, Over) and after.stage.ending == "finished" and after.step != before.step:
        records.results += _results(after)
    return records


def _ran_its_course(moment: Moment) -> bool:
    """A game that is ended during a reveal had already settled that card."""
    stage = moment.scene.stage
    was_on_show = isinstance(stage, Correcting) and stage.phase == "showing"
    return moment.kind == "stage_ended" or (moment.kind == "stage_aborted" and was_on_show)


def _lessons(scene: Scene, stage: Correcting) -> Iterator[Lesson]:
    """Only another team's deliberate call teaches: not a team's own, and not a deadline's."""
    for sheet in stage.sheets:
        if sheet.corrector == sheet.team:
            continue
        card = scene.hands[sheet.card].card
        for slot, (entry, mark) in enumerate(zip(sheet.entries, sheet.marks, strict=True)):
            decided = mark.by is not None or sheet.confirmed_by is not None or mark.ruled
            restored_unheard = mark.ruled and mark.by is None
            overruled = mark.premark == "correct" and (restored_unheard or not mark.counts)
            taught = mark.counts and mark.premark != "correct"
            if entry and fold(entry.text) and decided and not mark.locked and (taught or overruled):
                for guess in lessons_behind(entry.text, card, slot) or [answer_key(entry.text)]:
                    yield Lesson(card.lesson_key(slot), guess, accepted=taught)


def _regulars(game: Game, team: Team) -> list[Player]:
    """A game counts for those who played most of it, whether or not they stayed to the end."""
    leavers = [player for player in team.former if player.cards_played]
    return [player for player in (*team.players, *leavers) if 2 * player.cards_played >= game.cards_played]


def _results(game: Game) -> Iterator[Result]:
    regulars = {team.id: _regulars(game, team) for team in game.teams if not team.is_house}
    for team in game.teams:
        for player in regulars.get(team.id, ()):
            own = [tally for tally in game.tallies if player.id in tally.writers]
            right: Counter[str] = Counter()
            asked: Counter[str] = Counter()
            for tally in own:
                right[tally.subject] += tally.right
                asked[tally.subject] += SLOTS
            yield Result(
                player=player.id,
                name=player.name,
                against_house=not any(players for rival, players in regulars.items() if rival != team.id),
                won=team in game.leaders,
                score=team.score,
                duels=sum(kind_of(game, tally.round).head_to_head for tally in own),
                duels_won=sum(tally.won_duel for tally in own),
                subjects={subject: (right[subject], asked[subject]) for subject in asked if subject},
            )
