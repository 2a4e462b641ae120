"""Reads and scores the labelled cases in cases/. `python -m tests.judge.labelled` prints the figures."""

from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from bot.judge import Verdict, is_exact, judge


class Case(NamedTuple):
    language: str
    prompt: str
    accepted: list[str]
    given: str
    label: str
    kind: str

    def verdict(self) -> Verdict:
        return judge(self.given, self.accepted, self.language, self.prompt)


class Figures(NamedTuple):
    false_accepts: float
    false_rejects: float
    unsure: float
    settled_right: float


def load_cases(group: str = "tuned") -> list[Case]:
    """A file's name starts with its language."""
    cases = []
    for path in sorted((Path(__file__).parent / "cases").glob(f"??-{group}.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                kind, label = line.strip("[]").split()
            elif not line.startswith("#"):
                prompt, accepted, given = line.split(" | ")
                cases.append(Case(path.name[:2], prompt, accepted.split("; "), given, label, kind))
    return cases


def measure(cases: list[Case]) -> Figures:
    results = [(case.label, case.verdict()) for case in cases]
    return Figures(
        false_accepts=fmean(verdict == "correct" for label, verdict in results if label == "wrong"),
        false_rejects=fmean(verdict == "wrong" for label, verdict in results if label == "correct"),
        unsure=fmean(verdict == "unsure" for _, verdict in results),
        settled_right=fmean(verdict == label for label, verdict in results),
    )


def wrongly_locked(cases: list[Case]) -> list[Case]:
    return [case for case in cases if case.label == "wrong" and is_exact(case.given, case.accepted)]


if __name__ == "__main__":
    for group in ("held-out", "tuned", "signs-held-out", "signs"):
        cases = load_cases(group)
        shares = (f"{name} {share:.1%}" for name, share in measure(cases)._asdict().items())
        print(group, len(cases), *shares, f"wrong_and_locked {len(wrongly_locked(cases))}", sep="  ")
