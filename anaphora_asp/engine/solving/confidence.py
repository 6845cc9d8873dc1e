"""How likely each weighed link is to be right, from the atoms of `rules/support/confidence.lp`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import exp, log, tanh
from typing import NamedTuple

from anaphora_asp.engine.rulebook.predicates import ALLY, CHARGED, SHUT_OUT, WEIGHED
from anaphora_asp.engine.solving.solver import Model, plain
from anaphora_asp.model.results import NONE, POINTS

# A mention's number, or NONE.
type Option = int | str
DIGITS = 3
# The parameters, in hundredths, with the values at which they change nothing.
CALIBRATION = {"confidence_slope": 100, "confidence_shift": 0, "chain_doubt": 0}


class Sureness(NamedTuple):
    link: float
    referent: float


def chances(optimum: Model, chosen: Mapping[int, int]) -> Iterator[tuple[int, dict[int, float]]]:
    """Each pronoun that points linked, with the chance of every option that is of the chosen entity."""
    allies = {(pronoun.number, mention.number) for pronoun, mention in optimum.arguments(ALLY)}
    for at, shares in all_chances(optimum, chosen):
        mentions = (each for each in shares if isinstance(each, int))
        yield at, {each: shares[each] for each in mentions if each == chosen[at] or (at, each) in allies}


def all_chances(optimum: Model, chosen: Mapping[int, Option]) -> Iterator[tuple[int, dict[Option, float]]]:
    """Each pronoun that points decided, with the chance of every option."""
    scores: defaultdict[int, dict[Option, int]] = defaultdict(dict)
    for pronoun, option, score in optimum.arguments(WEIGHED):
        scores[pronoun.number][plain(option)] = score.number
    higher: defaultdict[tuple[int, Option], Counter[int]] = defaultdict(Counter)
    for pronoun, option, above, _, cost in (map(plain, each) for each in optimum.arguments(CHARGED)):
        if isinstance(cost, int) and above:
            higher[pronoun, option][above] += cost
        elif isinstance(cost, int) and option in scores[pronoun]:
            scores[pronoun][option] -= cost
    for pronoun, mention in optimum.arguments(SHUT_OUT):
        scores[pronoun.number].pop(mention.number, None)
    for at, winner in chosen.items():
        if winner in (own := scores[at]):
            linked = 1 - _shares(own).get(NONE, 0)
            rivals: dict[Option, int] = {
                each: score
                for each, score in own.items()
                if each != NONE and (not higher or winner == NONE or higher[at, each] == higher[at, winner])
            }
            shares = _shares(rivals).items() if rivals else ()
            yield at, {each: linked * share for each, share in shares} | {NONE: 1 - linked}


def calibrated(
    chances: Mapping[int, Mapping[int, float]], unresolved: Iterable[int], parameters: Mapping[str, str]
) -> dict[int, Sureness]:
    """An option that is a pronoun leads to the right phrase only as surely as its own links do."""
    slope, shift, doubt = (int(parameters.get(name, value)) / POINTS for name, value in CALIBRATION.items())
    referents, found = dict.fromkeys(unresolved, 0.0), {}
    for pronoun, allies in sorted(chances.items()):
        sure = sum(allies.values())
        onward = sum(chance * referents.get(option, 1) for option, chance in allies.items()) / (sure or 1)
        if 0 < sure < 1:
            evidence = slope * log(sure / (1 - sure)) + shift - doubt * (1 - onward)
            sure = (1 + tanh(evidence / 2)) / 2
        referents[pronoun] = sure * onward
        found[pronoun] = Sureness(round(sure, DIGITS), round(sure * onward, DIGITS))
    return found


def _shares[Key](scores: Mapping[Key, int]) -> dict[Key, float]:
    top = max(scores.values())
    odds = {option: exp((score - top) / POINTS) for option, score in scores.items()}
    total = sum(odds.values())
    return {option: each / total for option, each in odds.items()}
