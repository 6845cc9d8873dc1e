"""Asking which names are one entity and what each stands for, and writing the answers on their filecards."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from operator import attrgetter

from anaphora_asp.describing.agreement import decided, unless_alike
from anaphora_asp.describing.decision import SUBJECT, Asking, Decision
from anaphora_asp.describing.name_facts import NAME_FACTS, PARTS
from anaphora_asp.engine.solving.solver import Atoms, Value
from anaphora_asp.evidence.source import MENTION
from anaphora_asp.model.errors import suggestion
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.syntax.names import Name

GOES_BY, ALSO_CALLED = ("goes_by", 2), ("also_called", 2)
NAME_REPEATS, NAME_AGREES, NAME_CATEGORY = ("name_repeats", 2), ("name_agrees", 4), ("name_category", 2)
NAMESAKE_FACTS = {
    ("in_family", 1): (MENTION,),
    ("namesake_of", 2): (MENTION, MENTION),
    ("name_mention", 2): (MENTION, MENTION),
}
# More would pair each of thousands of namesakes with all the others.
MAX_RENEWALS = 4

# The features and values that a name has from some mention on, by that mention and the name.
type Learned = defaultdict[tuple[int, int], list[tuple[Value, ...]]]


class Names:
    """The names of one document. Each has the number of its first mention."""

    def __init__(self, mentions: Mapping[Name, list[Filecard]]) -> None:
        self._names = {cards[0].id: name for name, cards in mentions.items()}
        self._cards = {cards[0].id: cards for cards in mentions.values()}
        self._bearers: dict[int, int] = {}

    def join(self, short_names: Decision, namesakes: Decision) -> Asking:
        """Give each mention its `name`, and the agreement that it learns from others."""
        answers = yield short_names, [short_names.case(NAME_FACTS, name) for name in self._names.values()]
        forms = {
            number: _forms(name, answer, short_names)
            for (number, name), answer in zip(self._names.items(), answers, strict=True)
        }
        self._renew(forms)
        earlier = self._earlier_namesakes(forms)
        families = [self._family_case(family, earlier, namesakes) for family in _families(earlier)]
        learned: Learned = defaultdict(list)
        answers = yield namesakes, [case for case, _ in families]
        for (_, numbers), answer in zip(families, answers, strict=True):
            self._take_in(answer, numbers, learned, namesakes)
        self._give_keys(forms)
        for (since, number), pairs in sorted(learned.items()):
            self._pass_on(number, since, pairs, namesakes)

    def _renew(self, forms: dict[int, set[str]]) -> None:
        """A name counts as a new one from where another name that answers to it is first written."""
        arrivals: dict[str, dict[str, int]] = {name.written: {} for name in self._names.values()}
        for number, name in self._names.items():
            for form in arrivals.keys() & forms[number] - {name.written}:
                arrivals[form].setdefault(name.written, number)
        for number, name in list(self._names.items()):
            later = (start for start in arrivals[name.written].values() if start > number)
            for start in list(islice(later, MAX_RENEWALS)):
                cards = self._cards[number]
                if (at := bisect(cards, start, key=attrgetter("id"))) in range(1, len(cards)):
                    self._cards[number], number = cards[:at], cards[at].id
                    self._cards[number], self._names[number], forms[number] = cards[at:], name, {name.written}
        self._names = dict(sorted(self._names.items()))

    def _earlier_namesakes(self, forms: Mapping[int, set[str]]) -> dict[int, list[int]]:
        """For each name, the earlier ones that answer to it, if any do."""
        answering: dict[str, list[int]] = {name.written: [] for name in self._names.values()}
        earlier = {}
        for number, name in self._names.items():
            if namesakes := answering[name.written]:
                earlier[number] = namesakes.copy()
            for form in answering.keys() & forms[number]:
                answering[form].append(number)
        return earlier

    def _family_case(
        self, family: Sequence[int], earlier: Mapping[int, list[int]], decision: Decision
    ) -> tuple[str, list[int]]:
        """Its facts, which number mentions from 0 so that they recur, and what each such number stands for."""
        end = max((number for number in family if len(earlier.get(number, ())) > 1), default=0)
        mentions = [(number, card.id) for number in family for card in self._cards[number] if card.id < end]
        numbers = sorted({*family, *(mention for _, mention in mentions)})
        terms = {number: f"({SUBJECT},{at})" for at, number in enumerate(numbers)}
        facts = [f"name_mention({terms[number]},{terms[mention]})." for number, mention in mentions]
        for number in family:
            term = terms[number]
            facts += [f"in_family({term}).", decision.case(NAME_FACTS, self._names[number]).replace(SUBJECT, term)]
            facts += [f"namesake_of({term},{terms[other]})." for other in earlier.get(number, ())]
        return "".join(facts), numbers

    def _take_in(self, answer: Atoms, numbers: Sequence[int], learned: Learned, decision: Decision) -> None:
        def named(term: Value) -> int:
            match term:
                case (_, _, int(at)) if at in range(len(numbers)) and numbers[at] in self._names:
                    return numbers[at]
            raise decision.fault(f"{term} stands for no name; did you mean a variable, such as N?", term)

        for number, bearer in (map(named, row) for row in answer.get(NAME_REPEATS, ())):
            if bearer >= number:
                raise decision.fault("a name can only repeat an earlier one")
            self._bearers[number] = min(bearer, self._bearers.get(number, bearer))
        for number, since, feature, value in answer.get(NAME_AGREES, ()):
            learned[named(since), named(number)].append((feature, value))

    def _give_keys(self, forms: Mapping[int, set[str]]) -> None:
        """The second "Berg" of a document is "berg (2)"."""
        answering: Counter[str] = Counter()
        for number, name in self._names.items():
            if number in self._bearers:
                key = self._cards[self._bearers[number]][0].name
            else:
                key = f"{name.written} ({count + 1})" if (count := answering[name.written]) else name.written
                answering.update(forms[number])
            for card in self._cards[number]:
                card.name = key

    def _pass_on(self, number: int, since: int, pairs: Sequence[tuple[Value, ...]], decision: Decision) -> None:
        own, cards = self._names[number].agreement, self._cards[number]
        agreement = unless_alike(decided(own, pairs, f'the earlier name "{cards[0].name}"', decision), own)
        for card in cards:
            if card.id >= since:
                card.agreement = agreement

    def categorize(self, decision: Decision) -> Asking:
        """By each mention's agreement as it now stands."""
        cards, cases = [], []
        for number, name in self._names.items():
            if number in self._bearers:
                name = name._replace(repeats=self._names[self._bearers[number]].written)
            facts = ""
            for card in self._cards[number]:
                if card.agreement is not name.agreement:
                    name, facts = name._replace(agreement=card.agreement), ""
                facts = facts or decision.case(NAME_FACTS, name)
                cards.append(card)
                cases.append(facts)
        for card, answer in zip(cards, (yield decision, cases), strict=True):
            found = [decision.checked("category", each) for _, each in answer.get(NAME_CATEGORY, [(0, "unknown")])]
            if len(found) > 1:
                raise decision.fault(f'"{card.name}" has two categories, {" and ".join(sorted(found)[:2])}', found[0])
            card.category = found[0]


def _families(earlier: Mapping[int, list[int]]) -> Iterator[list[int]]:
    """The sets of names that are linked by being namesakes."""
    linked: defaultdict[int, list[int]] = defaultdict(list)
    for number, others in earlier.items():
        linked[number] += others
        for other in others:
            linked[other].append(number)
    while linked:
        first, waiting = linked.popitem()
        family = [first]
        while waiting:
            if (number := waiting.pop()) in linked:
                family.append(number)
                waiting += linked.pop(number)
        yield sorted(family)


def _forms(name: Name, answer: Atoms, decision: Decision) -> set[str]:
    forms = {name.written}
    for _, form in answer.get(ALSO_CALLED, ()):
        forms.add(str(form).lower())
    for _, part in answer.get(GOES_BY, ()):
        if part not in PARTS:
            raise decision.fault(f"{part} is no part of a name; {suggestion(str(part), PARTS)}", part)
        forms.add(PARTS[part](name))
    return forms
