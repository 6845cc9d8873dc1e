"""How much of a document the rules can ask about, whoever wrote them. Every shortcut rests on this.

Each predicate gets its *needs*: what an atom of it depends on, and how far that can lie from each of its arguments.
They are handed up, rule by rule, to the decisions. There they say what a block of the document must be shown.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from math import inf
from typing import NamedTuple

from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.gaps import REACH, Gaps, Node, Spread, nodes
from anaphora_asp.engine.rulebook.pruning import Dependencies
from anaphora_asp.engine.rulebook.sorts import Sorts
from anaphora_asp.engine.rulebook.syntax import Literal, Rule, Term
from anaphora_asp.evidence.source import HOP, Shape, Signature

# Facts can be shown from anywhere, links only once they are settled, and a search exists only in its own block.
FACT, LINK, SEARCH = "fact", "link", "search"
CARRIED = {core.ANTECEDENT, core.ENTITY}
# The order of decisions rests on these being as the text gives them.
COUNTED_ON = {("pronoun", 1), core.PHRASE_TO_RESOLVE, ("pronouns_before", 2)}
OF_PRONOUNS = ("pronoun", 1), core.PHRASE_TO_RESOLVE, ("form", 2), core.ANTECEDENT
# A bound that has grown this often is taken to have no end.
PATIENCE = 6


class Need(NamedTuple):
    """It lies before, or with `ahead` after, each argument by at most its gap. `facts` are the predicates in it."""

    source: str
    ahead: bool
    gaps: tuple[float, ...]
    facts: frozenset[Signature] = frozenset()


class Far(NamedTuple):
    """A condition that looks where no block can follow. `located` are the variables of its rule that stay near."""

    statement: Statement
    condition: Literal | None
    source: str
    ahead: bool
    located: frozenset[str] = frozenset()
    gaps: Gaps | None = None

    @property
    def entangles(self) -> bool:
        """Whether the document's links must be chosen all at once."""
        return self.source != FACT


@dataclass
class Locality:
    """What a block must be shown, in sentences: before its searches, after its end, and before each link followed."""

    before: int = 0
    after: int = 0
    hops: int = 0
    before_hops: int = 0
    far: list[Far] = field(default_factory=list)
    # Whether a rule pairs positions however far apart they are, so that a block's work grows with its square.
    pairs_all: bool = False
    # Whether a constraint can be broken where there is no pronoun.
    demands_everywhere: bool = False
    # The facts that are asked for away from the sentences of pronouns, and those that are even beyond its search.
    searched: set[Signature] = field(default_factory=set)
    distant: set[Signature] = field(default_factory=set)
    # The mention that each constraint is about, and the predicates that depend on a choice.
    owners: dict[Statement, str] = field(default_factory=dict)
    chosen: set[Signature] = field(default_factory=set)


class _Reading(NamedTuple):
    """An atom, the condition of its rule that it stands in, and what is known of the positions around it."""

    signature: Signature
    places: Sequence[Node]
    condition: Literal
    gaps: Gaps
    has_keys: bool
    # Every fact is given for the sentences that have a pronoun.
    given_anyway: set[Signature]


class Analysis:
    """`shapes` describes the facts that are given.

    Unless `ordered`, it takes no position to lie between others, and counts only the sentences that go with a link.
    """

    def __init__(
        self,
        statements: Sequence[Statement],
        shown: Iterable[Signature],
        shapes: Mapping[Signature, Shape],
        parameters: Mapping[str, str],
        *,
        ordered: bool = True,
    ) -> None:
        self._ordered = ordered
        self.sorts = Sorts(statements, shapes, parameters)
        self.found = Locality(far=[Far(each, None, SEARCH, False) for each in self.sorts.mixed])
        self._shapes, self._parameters, self._shown = shapes, parameters, set(shown)
        self._rules = [(each, rule) for each in statements for rule in each.rules if rule.body or rule.chooses]
        self._graph = Dependencies(statements, CARRIED)
        self._facts = shapes.keys() - {name for each in statements for name in each.defines}
        self._growths: Counter[object] = Counter()
        self._spreads = {signature: _spread(shape) for signature, shape in shapes.items()}
        self._needs: defaultdict[Signature, dict[object, Need]] = defaultdict(dict)
        self._readings: dict[int, list[_Reading]] = {}
        self._gaps: dict[int, Gaps] = {}
        self._handed_up: set[tuple[int, Need]] = set()
        for signature, shape in shapes.items():
            if shape[0].is_position and signature not in CARRIED:
                source = SEARCH if signature == core.SETTLED else FACT
                self._need_itself(signature, 0, source, source, {signature})
        self._spreads |= {each: self._spreads[each]._replace(by_pronouns=frozenset({0})) for each in OF_PRONOUNS}
        self.found.far += [Far(each, None, SEARCH, False) for each in statements if each.defines & COUNTED_ON]
        for signature in CARRIED:
            self._need_itself(signature, 0, FACT, LINK)
        stated = {rule.head.signature for each in statements for rule in each.rules if rule.head and not rule.body}
        self._spreads |= {each: Spread({}, frozenset(range(each[1]))) for each in stated}
        self._settle(self._widen_spread)
        searching = self._graph.over({core.SETTLED})
        guessing = [pair for pair in self._rules if pair[0].reads.isdisjoint(searching) and self._guesses(pair[1])]
        for statement, rule in guessing:
            self._need_own_block(statement, rule)
        self._settle(self._widen_needs)
        for statement, rule in self._rules:
            self.found.pairs_all |= self._pairs_all(statement, rule)
            if self._readings[id(rule)] and (rule.head is None or _is_carried(rule)):
                self._decide(statement, rule)
        self.found.chosen = self._graph.over({core.SETTLED, *CARRIED}.union(*(each.defines for each, _ in guessing)))

    def _settle(self, widen: Callable[[Statement, Rule], bool]) -> None:
        """Apply it to each rule, and again to those that read what it has changed."""
        waiting = self._rules
        while changed := {rule.head.signature for each, rule in waiting if widen(each, rule) and rule.head}:
            waiting = [pair for pair in self._rules if not pair[0].reads.isdisjoint(changed)]

    def _read(self, statement: Statement, rule: Rule, conditions: Sequence[Literal], outer: Literal | None) -> Gaps:
        gaps = Gaps(conditions, rule.head, self._spreads, self.sorts.of(statement), self._parameters, self._ordered)
        for literal in conditions[len(rule.body) if outer else 0 :]:
            if literal.kind == "atom":
                (atom,) = literal.terms
                places, shape = nodes(atom), self._shapes.get(atom.signature, ())
                is_given = self._ordered and atom.signature in self._facts and gaps.is_by_pronoun(places[0])
                anyway = {atom.signature} if is_given else set()
                has_keys = _has_its_keys(atom, shape, conditions, self._facts)
                reading = _Reading(atom.signature, places, outer or literal, gaps, has_keys, anyway)
                self._readings[id(rule)].append(reading)
            for element in literal.inner:
                self._read(statement, rule, (*rule.body, *element.inner), literal)
        return gaps

    def _widen_spread(self, statement: Statement, rule: Rule) -> bool:
        self._readings[id(rule)] = []
        if any(atom.signature not in self._spreads for atom in rule.positive()):
            return False
        gaps = self._gaps[id(rule)] = self._read(statement, rule, rule.body, None)
        if rule.head is None:
            return False
        signature, new = rule.head.signature, gaps.spread(rule.head)
        if signature == core.REACH:
            new = new._replace(gaps={**new.gaps, (0, 1): REACH})
        elif signature == core.ANTECEDENT and (0, 1) in new.gaps:
            new = new._replace(gaps={**new.gaps, (0, 1): HOP + new.gaps[0, 1] % REACH})
        if old := self._spreads.get(signature):
            wider = {
                pair: self._wider((signature, pair), gap, new.gaps.get(pair, inf)) for pair, gap in old.gaps.items()
            }
            finite = {pair: gap for pair, gap in wider.items() if gap < inf}
            new = Spread(finite, old.unsure | new.unsure, old.by_pronouns & new.by_pronouns)
        self._spreads[signature] = new
        return new != old

    def _wider(self, key: object, old: float, new: float) -> float:
        """A search or a link may cross no distance at all, so the sentences of each must be kept."""
        if not self._ordered and min(old, new) < HOP <= max(old, new) < 2 * HOP:
            return max(old, new)
        wider = inf if inf in (old, new) else max(old // REACH, new // REACH) * REACH + max(old % REACH, new % REACH)
        self._growths[key] += wider > old
        return wider if self._growths[key] <= PATIENCE else inf

    def _pairs_all(self, statement: Statement, rule: Rule) -> bool:
        firsts = {atom.parts[0].name for atom in rule.positive() if atom.parts} & self.sorts.of(statement).keys()
        gaps = self._gaps.get(id(rule))
        return gaps is not None and any(gaps.between(*pair) == inf for pair in permutations(firsts, 2))

    def _guesses(self, rule: Rule) -> bool:
        """Whether it chooses, or depends on its own head's being false, and so may have several answers or none."""
        doubted = {each for literal in rule.body if not literal.is_positive_atom for each in literal.reads}
        return rule.chooses or (rule.head is not None and rule.head.signature in self._graph.under(doubted))

    def _need_own_block(self, statement: Statement, rule: Rule) -> None:
        """Like a search, a guess can be read only where it is made."""
        for signature in {rule.head.signature} - CARRIED if rule.head else ():
            places = [at for at in range(signature[1]) if self.sorts.at(signature, at).is_position]
            for at in places:
                self._need_itself(signature, at, SEARCH, SEARCH)
            self.found.far += [Far(statement, None, SEARCH, False)] * (not places)

    def _need_itself(
        self, signature: Signature, at: int, back: str, ahead: str, facts: Iterable[Signature] = ()
    ) -> None:
        gaps = tuple(0 if place == at else inf for place in range(signature[1]))
        needs = Need(back, False, gaps, frozenset(facts)), Need(ahead, True, gaps, frozenset(facts))
        for need in needs:
            self._keep(signature, need)

    def _keep(self, signature: Signature, need: Need) -> bool:
        key = (
            need.source,
            need.ahead,
            tuple((gap > 0) + (gap >= REACH) + (gap >= HOP) + (gap == inf) for gap in need.gaps),
        )
        if old := self._needs[signature].get(key):
            gaps = (
                self._wider((signature, key, at), *pair)
                for at, pair in enumerate(zip(old.gaps, need.gaps, strict=True))
            )
            wider = Need(need.source, need.ahead, tuple(gaps), old.facts | need.facts)
            if wider.gaps.count(inf) > old.gaps.count(inf):
                return self._keep(signature, wider)
            need = wider
        self._needs[signature][key] = need
        return need != old

    def _needs_of(self, rule: Rule, anchors: Sequence[Node], *, only_new: bool) -> Iterator[tuple[Literal, Need]]:
        """Each need of its conditions, as seen from the anchors."""
        for reading in self._readings[id(rule)]:
            if not reading.has_keys:
                yield from ((reading.condition, Need(FACT, ahead, (inf,) * len(anchors))) for ahead in (False, True))
            for need in list(self._needs[reading.signature].values()):
                if only_new and (id(reading), need) in self._handed_up:
                    continue
                self._handed_up.add((id(reading), need))
                ways = [(node, gap) for node, gap in zip(reading.places, need.gaps, strict=True) if gap < inf]
                # A need lies near an argument only if that is a position, so it does not arise for a word.
                if not any(isinstance(node, Term) and node.is_word(self._parameters) for node, _ in ways):
                    gaps = tuple([_seen_from(anchor, ways, reading.gaps, ahead=need.ahead) for anchor in anchors])
                    yield reading.condition, Need(need.source, need.ahead, gaps, need.facts - reading.given_anyway)

    def _widen_needs(self, statement: Statement, rule: Rule) -> bool:
        head, changed = rule.head, False
        if head is None or _is_carried(rule):
            return False
        anchors = nodes(head)
        for condition, need in self._needs_of(rule, anchors, only_new=True):
            if min(need.gaps, default=inf) == inf:
                self._lose(statement, rule, condition, need, anchors)
                continue
            changed |= self._keep(head.signature, need)
            if head.signature in self._shown:
                self._supply(statement, rule, condition, need._replace(gaps=need.gaps[:1]), anchors[0])
        return changed

    def _decide(self, statement: Statement, rule: Rule) -> None:
        """A cost, a constraint or a link belongs to one pronoun or utterance, whose block must meet its needs."""
        atoms = [atom for atom in rule.positive() if atom.parts and atom.parts[0].kind == "variable"]
        if rule.charge:
            owners = [atom for atom in atoms if atom.signature in core.TURNS and _is_turn(rule.charge[1], atom)]
        else:
            owners = [rule.head] if rule.head else [atom for atom in atoms if atom.signature in core.ABOUT_PRONOUNS]
        if not owners and statement.is_constraint:
            owners = [atom for atom in atoms if atom.parts[0].name in self._gaps[id(rule)].sure]
            self.found.demands_everywhere = True
        if not owners:
            self.found.far.append(Far(statement, None, SEARCH, False))
            return
        needs = {
            owner: list(self._needs_of(rule, [owner], only_new=False))
            for owner in dict.fromkeys(nodes(atom)[0] for atom in owners)
        }
        owner = min(needs, key=lambda each: sum(need.gaps[0] > 0 for _, need in needs[each] if need.source != FACT))
        if statement.is_constraint and isinstance(owner, str) and self.sorts.of(statement).get(owner) == "mention":
            self.found.owners[statement] = owner
        for condition, need in needs[owner]:
            self._supply(statement, rule, condition, need, owner)

    def _supply(self, statement: Statement, rule: Rule, condition: Literal, need: Need, owner: Node) -> None:
        found, (gap,) = self.found, need.gaps
        if gap == inf or (gap and need.source != FACT):
            return self._lose(statement, rule, condition, need, [owner])
        sentences = int(gap % REACH)
        if gap:
            (found.distant if gap >= HOP else found.searched).update(need.facts)
        if need.ahead:
            found.after = max(found.after, sentences)
        elif gap < HOP:
            found.before = max(found.before, sentences)
        else:
            found.hops, found.before_hops = max(found.hops, int(gap // HOP)), max(found.before_hops, sentences)

    def _lose(self, statement: Statement, rule: Rule, condition: Literal, need: Need, anchors: Sequence[Node]) -> None:
        gaps = self._gaps[id(rule)]
        located = frozenset(
            name
            for name in self.sorts.of(statement)
            if any(gaps.between(name, at) + gaps.between(at, name) < inf for at in anchors)
        )
        self.found.far.append(Far(statement, condition, need.source, need.ahead, located, gaps))


def _spread(shape: Shape) -> Spread:
    pairs = permutations([at for at, each in enumerate(shape) if each.is_position], 2)
    gaps = {(later, earlier): shape[later].after + shape[earlier].before for later, earlier in pairs}
    unsure = frozenset(at for at, each in enumerate(shape) if not each.is_position)
    return Spread({pair: gap for pair, gap in gaps.items() if gap < inf}, unsure)


def _seen_from(anchor: Node, ways: Iterable[tuple[Node, float]], gaps: Gaps, *, ahead: bool) -> float:
    """By the shortest way. Only one search can be followed, and searches and links only backwards.

    What may be a word is near nothing but itself.
    """
    gap = inf
    for node, more in ways:
        if node == anchor or anchor in gaps.sure:
            gap = min(gap, more + (gaps.between(node, anchor) if ahead else gaps.between(anchor, node)))
    return inf if gap == inf or gap % HOP >= 2 * REACH or (ahead and gap >= REACH) else gap


def _has_its_keys(atom: Term, shape: Shape, beside: Sequence[Literal], facts: Container[Signature]) -> bool:
    """A table is given only for the keys that are in view, so a rule that takes other keys needs it all."""
    atoms = [each.terms[0] for each in beside if each.is_positive_atom and each.terms[0].signature in facts]
    return all(
        any(other.signature == each.key[0] and nodes(other)[each.key[1]] == node for other in atoms)
        for node, each in zip(nodes(atom), shape, strict=False)
        if each.key
    )


def _is_carried(rule: Rule) -> bool:
    """Whether it gives a pronoun the link or entity that later blocks are told of."""
    if rule.head is None or rule.head.signature not in CARRIED:
        return False
    return rule.head.signature == core.ANTECEDENT or Term("function", "seeking", rule.head.parts[:1]) in rule.positive()


def _is_turn(level: Term, turn: Term) -> bool:
    """Whether the level is as in `rules/core/preference.lp`, where earlier decisions outrank later ones."""
    step = Term("operation", "*", (Term("number", str(core.LEVELS_A_TURN)), turn.parts[-1]))
    return level.name == "-" and level.parts[1:] == (step,)
