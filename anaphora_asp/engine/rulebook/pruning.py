"""What rests on what, and leaving out the rules that cannot matter, since clingo parses a program for every block."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence

from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.syntax import Literal, Rule
from anaphora_asp.evidence.source import Signature

type Graph = Mapping[Signature, set[Signature]]


def _reached(graph: Graph, start: Iterable[Signature]) -> set[Signature]:
    found = set(start)
    waiting = list(found)
    while waiting:
        waiting += (fresh := graph.get(waiting.pop(), set()) - found)
        found |= fresh
    return found


class Dependencies:
    """Among predicates. No way leads through those that are `cut`."""

    def __init__(self, statements: Iterable[Statement], cut: Container[Signature] = ()) -> None:
        self._reads: defaultdict[Signature, set[Signature]] = defaultdict(set)
        self._readers: defaultdict[Signature, set[Signature]] = defaultdict(set)
        for statement in statements:
            for head, read in ((a, b) for a in statement.defines if a not in cut for b in statement.reads):
                self._reads[head].add(read)
                self._readers[read].add(head)

    def under(self, predicates: Iterable[Signature]) -> set[Signature]:
        """These, and all that they rest on."""
        return _reached(self._reads, predicates)

    def over(self, predicates: Iterable[Signature]) -> set[Signature]:
        """These, and all that rests on them."""
        return _reached(self._readers, predicates)


def able_to_fire(
    statements: Sequence[Statement], parameters: Mapping[str, str], facts: Iterable[Signature]
) -> list[Statement]:
    """Given these parameters and kinds of fact."""

    def is_false(literal: Literal) -> bool:
        if literal.kind != "comparison" or literal.operators not in (("=",), ("!=",)):
            return False
        if any(term.kind not in ("symbol", "number") for term in literal.terms):
            return False
        one, other = (parameters.get(term.name, term.name) for term in literal.terms)
        return (one == other) != ((literal.operators == ("=",)) != literal.is_negated)

    def needs(rule: Rule) -> set[Signature]:
        return {atom.signature for atom in rule.positive()}

    given, live = set(facts), set[Statement]()
    waiting = [(each, needs(rule)) for each in statements for rule in each.rules if not any(map(is_false, rule.body))]
    while fresh := {each for each, needed in waiting if needed <= given}:
        live |= fresh
        given.update(*(each.defines for each in fresh))
        waiting = [pair for pair in waiting if pair[0] not in fresh]
    return [each for each in statements if each in live]


def relevant(
    statements: Sequence[Statement], shown: Iterable[Signature], unwanted: Iterable[Signature] = ()
) -> list[Statement]:
    """Without the definitions that nothing reads. A recursive one stays, since it may have no end or no answer."""
    ignored = {*unwanted}
    statements = [each for each in statements if each.defines.isdisjoint(ignored) and each.reads.isdisjoint(ignored)]
    graph = Dependencies(statements)
    roots = [each for each in statements if any(rule.head is None for rule in each.rules)]
    needed = graph.under({*shown}.union(*(each.reads | each.defines for each in roots)))
    for each in statements:
        if each.reads and not each.defines <= needed and each.defines & (beneath := graph.under(each.reads)):
            needed |= beneath
    return [each for each in statements if each.defines & needed or not each.defines]
