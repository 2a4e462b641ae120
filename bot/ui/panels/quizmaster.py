"""A lobby's way for its host not to play."""

from bot.ui.panels.screen import Screen
from bot.ui.panels.widgets import Widget, rows, text

PLAYS, PRESIDES, CORRECTS = range(3)


def quizmaster_controls(s: Screen) -> list[Widget]:
    if (quizmaster := s.scene.quizmaster) is None:
        return rows([s.button("preside", PRESIDES, label=s.say("quizmaster.button"), emoji="🎓")])
    shares = "quizmaster.leaves_to_bot" if s.scene.crowd else "quizmaster.leaves_to_teams"
    other, label = (PRESIDES, shares) if quizmaster.corrects else (CORRECTS, "quizmaster.corrects")
    buttons = [
        s.button("preside", other, label=s.say(label)),
        s.button("preside", PLAYS, label=s.say("quizmaster.undo")),
    ]
    sentence = s.say("quizmaster.is_correcting" if quizmaster.corrects else "quizmaster.is", name=s.name(quizmaster.id))
    return [text(sentence), *rows(buttons)]
