"""Wins and losses in points, read from the scores with no need to solve again."""

from collections.abc import Iterable, Mapping

from anaphora_asp.explain.points import Option, Points
from anaphora_asp.explain.wording import NO_ANTECEDENT
from anaphora_asp.model.explanations import Reason
from anaphora_asp.model.results import NONE


def shortfall(points: Points, pronoun: int, mention: int, links: Mapping[int, int]) -> tuple[Reason, ...]:
    """How far it is behind the winner, and on what. Empty if it is not behind."""
    winner: Option = links.get(pronoun, NONE)
    own, best = (points.total(pronoun, option) for option in (mention, winner))
    if own is None or best is None or own >= best:
        return ()
    behind = f"{best - own} less than {points.named(pronoun, winner)}"
    said = f"it scores {points.in_words(pronoun, mention)}, which is {behind}"
    return points.summary(pronoun, mention, said), *points.deciding(pronoun, winner, mention, first=mention)


def lead(points: Points, pronoun: int, rivals: Iterable[int], links: Mapping[int, int]) -> tuple[Reason, ...]:
    """The winner's margin over the best of these and of having no antecedent, and what made it."""
    winner: Option = links.get(pronoun, NONE)
    options: list[Option] = [winner, *rivals, NONE]
    scores = {option: points.total(pronoun, option) for option in options}
    if (own := scores.pop(winner)) is None:
        return ()
    beaten = {option: score for option, score in scores.items() if score is not None and score <= own}
    if not beaten:
        return ()
    runner_up = max(beaten, key=beaten.__getitem__)
    margin = f"a margin of {own - beaten[runner_up]} over {points.named(pronoun, runner_up)}"
    said = f"{NO_ANTECEDENT if winner == NONE else 'it'} scores {points.in_words(pronoun, winner)}, {margin}"
    deciding = points.deciding(pronoun, winner, runner_up, first=winner)
    return points.summary(pronoun, winner, said), *points.overturned(pronoun, winner, beaten), *deciding
