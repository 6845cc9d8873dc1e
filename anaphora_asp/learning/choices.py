"""The choices that a resolver faces in an annotated document. clingo computes every feature, and sees no gold."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.pruning import Dependencies
from anaphora_asp.evaluation.corpora import wording
from anaphora_asp.evidence.source import LM_FACTS
from anaphora_asp.learning.answers import Option, marked
from anaphora_asp.model.document import Document
from anaphora_asp.model.results import NONE
from anaphora_asp.resolver import Resolver

OPTION, BY_HAND = ("option", 2), ("fixed_weight", 2)
BY_LINKS = ("link_feature", 3), ("link_feature", 4)
# The features that are a language model's own points, and go by the names of its facts.
OF_MODEL = frozenset(name for name, _ in LM_FACTS)
# A document's file and id.
Name = tuple[str | None, str]


@dataclass
class Choices:
    """`right` says of each option whether gold agrees. `by_hand` has the weights that are not to be fitted.

    `readings` has what a language model's points for an option are made from. `words` is a hash of the text.
    """

    document: Name
    words: str
    right: dict[Option, bool] = field(default_factory=dict)
    features: dict[Option, list[tuple[str, int]]] = field(default_factory=lambda: defaultdict(list))
    by_hand: dict[str, int] = field(default_factory=dict)
    shut_out: set[Option] = field(default_factory=set)
    readings: dict[Option, Any] = field(default_factory=dict)


def choices(resolver: Resolver, document: Document, *, later: bool = False) -> Choices:
    """With `later`, only the features that need weights first: those that read links, or a language model's points."""
    text, found = resolver.describe(document), Choices((document.file, document.id), wording(document).words)
    program = resolver.rulebook.program({*core.CARRIED, *BY_LINKS, core.SHUT_OUT})
    waiting, unweighted = (_waiting(resolver.rulebook), OF_MODEL) if _learns_table(resolver) else (set(), frozenset())
    options: list[Option] = []
    testified: set[Option] = set()
    for _, grounded, optimum in resolver.solver(text).in_turn(program):
        found.shut_out |= {(str(pronoun), str(mention)) for pronoun, mention in optimum.arguments(core.SHUT_OUT)}
        options += [
            (str(pronoun), str(mention)) for pronoun, mention in (a.arguments for a in grounded.possible(OPTION))
        ]
        fixed = [atom for each in sorted(core.FEATURES) if waiting or not later for atom in grounded.possible(each)]
        for option, feature, degree in _features(fixed):
            if feature in unweighted:
                testified.add(option)
            elif later == (feature.partition("(")[0] in waiting):
                found.features[option].append((feature, degree))
        linked = (atom for atom in optimum.shown if later and any(atom.match(*each) for each in BY_LINKS))
        for option, feature, degree in _features(linked):
            found.features[option].append((feature, degree))
        found.by_hand |= {
            str(atom.arguments[0]): _whole_number(str(atom.arguments[1])) for atom in grounded.possible(BY_HAND)
        }
    if not later:
        found.right = marked(text, options, any_phrase=not resolver.rulebook.searches)
        if (model := resolver.language_model) and (testified := testified & found.right.keys()):
            rows = model.rows(text, {int(pronoun) for pronoun, _ in testified})
            readings = {(str(pronoun), NONE if other is None else str(other)): row for pronoun, other, row in rows}
            found.readings = {option: readings[option] for option in sorted(testified & readings.keys())}
    return found


def needs_weights(resolver: Resolver) -> bool:
    """Whether some feature or filter can be worked out only once the others are weighted."""
    return bool(resolver.rulebook.routed or (_learns_table(resolver) and _waiting(resolver.rulebook)))


def _learns_table(resolver: Resolver) -> bool:
    return bool((model := resolver.language_model) and model.learning)


@lru_cache(maxsize=4)
def _waiting(rulebook: Rulebook) -> set[str]:
    """The features that make something of their own from a language model's points."""
    graph = Dependencies(rulebook.statements, {core.CANDIDATE, core.VIABLE, core.REACH, OPTION, *core.FEATURES})
    after = graph.over(LM_FACTS)
    return {name for each in rulebook.statements if each.reads & after for name in each.named("feature")} - OF_MODEL


def _features(atoms: Iterable[Any]) -> Iterable[tuple[Option, str, int]]:
    for atom in atoms:
        pronoun, mention, feature = str(atom).partition("(")[2][:-1].split(",", 2)
        feature, _, degree = feature.rpartition(",") if len(atom.arguments) == 4 else (feature, "", "1")
        yield (pronoun, mention), feature, _whole_number(degree)


def _whole_number(term: str) -> int:
    """A sum passes over anything else."""
    return int(term) if term.removeprefix("-").isdigit() else 0
