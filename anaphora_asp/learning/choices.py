"""The choices that a resolver faces in an annotated document. clingo computes every feature, and sees no gold."""

from collections import defaultdict
from dataclasses import dataclass

from anaphora_asp.engine.rulebook.predicates import CARRIED
from anaphora_asp.evaluation.scoring import Gold
from anaphora_asp.model.document import Document
from anaphora_asp.model.results import NONE
from anaphora_asp.resolver import Resolver

OPTION, SHUT_OUT, BY_HAND = ("option", 2), ("shut_out", 2), ("fixed_weight", 2)
FIXED = ("feature", 3), ("feature", 4)
BY_LINKS = ("link_feature", 3), ("link_feature", 4)
# A pronoun and a mention or NONE, as clingo writes them.
Option = tuple[str, str]
# A document's file and id.
Name = tuple[str | None, str]


@dataclass
class Choices:
    """`right` says of each option whether gold agrees. `by_hand` has the weights that are not to be fitted."""

    document: Name
    right: dict[Option, bool]
    features: dict[Option, list[tuple[str, int]]]
    by_hand: dict[str, int]


def choices(resolver: Resolver, document: Document, *, only_links: bool = False) -> Choices:
    """Features that read links take the resolver's own. With `only_links`, the other features are left out."""
    text, gold = resolver.describe(document), Gold(document)
    program = resolver.rulebook.program({*CARRIED, *BY_LINKS, SHUT_OUT})
    found = Choices((document.file, document.id), {}, defaultdict(list), {})
    for _, grounded, optimum in resolver.solver(text).in_turn(program):
        shut_out = {tuple(map(str, pair)) for pair in optimum.arguments(SHUT_OUT)}
        for atom in grounded.possible(OPTION):
            pronoun, mention = map(str, atom.arguments)
            token = text.cards[int(pronoun)].head
            if token in gold.pronouns and (pronoun, mention) not in shut_out:
                is_right = (
                    not gold.antecedent(token) if mention == NONE else gold.is_right(token, text.mention(int(mention)))
                )
                found.right[pronoun, mention] = is_right
        for signature in BY_LINKS if only_links else FIXED:
            atoms = (
                (atom for atom in optimum.shown if atom.match(*signature))
                if only_links
                else grounded.possible(signature)
            )
            for atom in atoms:
                pronoun, mention, feature = str(atom).partition("(")[2][:-1].split(",", 2)
                feature, _, degree = feature.rpartition(",") if signature[1] == 4 else (feature, "", "1")
                found.features[pronoun, mention].append((feature, _whole_number(degree)))
        found.by_hand |= {
            str(atom.arguments[0]): _whole_number(str(atom.arguments[1])) for atom in grounded.possible(BY_HAND)
        }
    # Where no candidate is right, as when "it" stands for a clause, any link would be wrong.
    answerable = {pronoun for (pronoun, _), is_right in found.right.items() if is_right}
    found.right |= {option: True for option in found.right if option[1] == NONE and option[0] not in answerable}
    return found


def _whole_number(term: str) -> int:
    """A sum passes over anything else."""
    return int(term) if term.removeprefix("-").isdigit() else 0
