"""Which facts the rules ask about only within utterances that hold a pronoun. Most utterances hold none.

A term is *near* if it is such an utterance or lies in one. This reads statements as clingo prints them.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from anaphora_asp.engine.facts.vocabulary import FACTS, Signature
from anaphora_asp.engine.rulebook.files import Statement

Place = tuple[str, int, int]  # predicate, arity, argument
Atom = tuple[str, list[str]]

ALWAYS_NEAR = {("pronoun", 1, 0), ("form", 2, 0)}
# If one argument of these is near, so is the other.
WITHIN_AN_UTTERANCE = ("utterance", "parent", "appositive_to", "possessor_in", "conjunct_in", "controller")

STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
INNERMOST_TERM = re.compile(r"(?<![\w)])\([^()]*\)")
PLAIN_ATOM = re.compile(r"([a-z]\w*)\(([^()]*)\)")
AGGREGATE = re.compile(r"\{.*?\}")
FIRST_ARGUMENT = re.compile(r"\b([a-z]\w*)\((\w+(?=[,)]))?")


def near_facts(statements: Sequence[Statement], supplied: Collection[Signature]) -> frozenset[Signature]:
    """`supplied` names the predicates that may also have atoms which no rule derives."""
    rules = [(each, *_parts(each.text)) for each in statements if each.reads or each.defines]
    derived = {name for each, *_ in rules for name in each.defines} - {*supplied}
    places = ALWAYS_NEAR | {(name, arity, at) for name, arity in derived for at in range(arity)}
    while broken := places.intersection(place for rule in rules for place in _not_near(*rule, places)):
        places -= broken
    far = set()
    for statement, _, conditions in rules:
        near = _near_variables(conditions, places)
        far |= {name for name, first in FIRST_ARGUMENT.findall(statement.text) if first not in near}
    return frozenset(signature for signature in FACTS if signature[0] not in far)


@lru_cache(maxsize=4096)
def _parts(text: str) -> tuple[Atom | None, list[Atom]]:
    """A plain head, and the plain atoms that must hold. A compound argument becomes a blank."""
    text, count = AGGREGATE.sub("{}", STRING.sub("_", text)), 1
    while count:
        text, count = INNERMOST_TERM.subn("_", text)
    head, _, body = text.replace(":~", " :-").rpartition(".")[0].partition(" :- ")
    atoms = [PLAIN_ATOM.fullmatch(each) for each in (head, *body.split("; "))]
    parts = [(atom[1], atom[2].split(",")) if atom and ";" not in atom[2] else None for atom in atoms]
    return parts[0], [part for part in parts[1:] if part]


def _near_variables(conditions: Sequence[Atom], places: Collection[Place]) -> set[str]:
    near = {term for name, terms in conditions for at, term in enumerate(terms) if (name, len(terms), at) in places}
    near.discard("_")
    pairs = [{*terms} - {"_"} for name, terms in conditions if name in WITHIN_AN_UTTERANCE]
    while joined := [pair for pair in pairs if pair & near and pair - near]:
        near.update(*joined)
    return near


def _not_near(
    statement: Statement, head: Atom | None, conditions: Sequence[Atom], places: Collection[Place]
) -> Iterator[Place]:
    """The places of its head where it may put something else."""
    near = _near_variables(conditions, places)
    for name, arity in statement.defines:
        yield from ((name, arity, at) for at in range(arity) if head is None or head[1][at] not in near)
