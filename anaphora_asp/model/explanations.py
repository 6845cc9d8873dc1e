"""Why a pronoun got the antecedent that it did."""

from dataclasses import dataclass

from anaphora_asp.model.centers import Centers
from anaphora_asp.model.displayed import Displayed
from anaphora_asp.model.lists import ListState
from anaphora_asp.model.results import Link, Mention


@dataclass(frozen=True)
class Step:
    """A statement, the rule or source that it comes from, and what that rests on."""

    text: str
    source: str = ""
    premises: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Reason:
    """`rule` is FILE:LINE. For a criterion, `values` holds this candidate's cost and then the other's.

    For a feature, `points` is how much it favours the winner, and `terms` are what its weights were looked up by.
    `gist` is a shorter form of `text`, if there is one.
    """

    name: str
    rule: str
    text: str
    values: tuple[int, int] | None = None
    tie_break: bool = False
    derivation: Step | None = None
    gist: str = ""
    points: int | None = None
    terms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Candidate:
    """`verdict` is chosen, rejected or outranked. `found_in` is the step or list that offered it.

    `features` gives its gender and number, and where they came from. `points` is its score, if it was weighed,
    and `model_points` the part of that which a language model gave. `name` says who is meant by it, and `chance`
    how likely the pronoun is to mean them.
    """

    mention: Mention
    verdict: str
    reasons: tuple[Reason, ...]
    found_in: str = ""
    reached: bool = True
    features: str = ""
    points: int | None = None
    model_points: int | None = None
    name: str = ""
    chance: float | None = None


@dataclass(frozen=True)
class Reading:
    """One way to link an utterance's pronouns, and the filters that it fails.

    `names` says who each of the linked pronouns then means. `costs` has each criterion on which readings are
    weighed whole, the highest first, with what it charges.
    """

    links: tuple[tuple[Mention, Mention], ...]
    centers: Centers
    failed: tuple[str, ...]
    chosen: bool
    names: tuple[str, ...] = ()
    costs: tuple[tuple[str, int], ...] = ()

    @property
    def meaning(self) -> tuple[tuple[Mention, str], ...]:
        """Equal for those that differ only in which mention of an entity they take."""
        return tuple((pronoun, name) for (pronoun, _), name in zip(self.links, self.names, strict=True))


@dataclass(frozen=True)
class Branch:
    """A node of a tree to draw. `words` stands in for children that hold nothing of interest.

    `step` is the step of a walk that climbs to it. A root has the label of its `utterance`.
    """

    label: str
    words: str
    mention: Mention | None
    children: tuple[Branch, ...]
    step: int | None = None
    utterance: str = ""


@dataclass(frozen=True)
class ContextSentence:
    """If it has several utterances, `parts` has the first token of each, with its label."""

    number: int
    start: int
    words: tuple[str, ...]
    parts: tuple[tuple[int, str], ...] = ()


@dataclass(frozen=True)
class Miss:
    """Why the gold antecedent was missed: not a mention, not reached, rejected or outranked, and by what."""

    kind: str
    name: str
    gold: Mention


@dataclass(frozen=True)
class Unfired:
    """How far a rule got with a pronoun and a `mention`. `rule` is FILE:LINE.

    The conditions that it `met` come before the one that `failed`, which is empty if the rule did fire. `found` has
    what holds in place of that one, and `causes` what became of the user's rules that might have derived it.
    """

    name: str
    rule: str
    mention: Mention | None
    met: tuple[str, ...]
    failed: str
    found: tuple[str, ...] = ()
    causes: tuple[Unfired, ...] = ()
    is_off: bool = False


@dataclass(frozen=True)
class Explanation(Displayed):
    """`candidates` are in the order searched. `reasons` says why an unresolved pronoun is so.

    `summary` says in one sentence what settled it.
    """

    document: str
    selector: str
    link: Link
    context: tuple[ContextSentence, ...]
    candidates: tuple[Candidate, ...]
    reasons: tuple[Reason, ...] = ()
    readings: tuple[Reading, ...] = ()
    all_readings: bool = True
    trees: tuple[Branch, ...] = ()
    miss: Miss | None = None
    why_not: Candidate | None = None
    flip: tuple[str, ...] | None = None
    summary: str = ""
    unfired: tuple[Unfired, ...] = ()
    # For figures: whether its readings belong in a tableau, and the states of a list that lead up to it.
    ranks_constraints: bool = False
    lists: tuple[ListState, ...] = ()
