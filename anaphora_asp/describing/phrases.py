"""Asking how coordinations, partitives and the hosts of appositives agree, given their parts."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from anaphora_asp.describing.agreement import checked_feature, decided, unless_alike, values_of
from anaphora_asp.describing.decision import Asking, Decision, Facts
from anaphora_asp.engine.facts.vocabulary import quote
from anaphora_asp.engine.solving.solver import Atoms
from anaphora_asp.model.filecard import Agreement, Filecard


class Phrase(NamedTuple):
    """With all its conjuncts, or with one other part."""

    construction: str
    whole: Filecard
    parts: list[Filecard]


SET_AGREEMENT = ("set_agreement", 3)
# What the rules of each construction derive: features that are taken from the parts, and values.
PHRASE_OUTPUTS = {
    "coordination": [("coordination_takes", 2), ("coordination_has", 3), SET_AGREEMENT],
    "apposition": [("host_has", 3), SET_AGREEMENT],
    "partitive": [("partitive_takes", 2), SET_AGREEMENT],
}
PHRASE_FACTS: Facts[Phrase] = {
    ("construction_of", 2): lambda x: [x.construction],
    ("phrase_word", 2): lambda x: [quote(x.whole.word)],
    ("phrase_type", 2): lambda x: [x.whole.type],
    ("phrase_determiner", 2): lambda x: x.whole.determiner.split(),
    ("lexical_gender", 2): lambda x: x.whole.agreement.genders,
    ("lexical_number", 2): lambda x: x.whole.agreement.numbers,
    ("lexical_animacy", 2): lambda x: x.whole.agreement.animacy,
    ("part_gender", 2): lambda x: sorted({value for part in x.parts for value in part.agreement.genders}),
    ("part_number", 2): lambda x: sorted({value for part in x.parts for value in part.agreement.numbers}),
    ("part_animacy", 2): lambda x: sorted({value for part in x.parts for value in part.agreement.animacy}),
    ("part_person", 2): lambda x: sorted({part.agreement.person for part in x.parts}),
    ("last_part_gender", 2): lambda x: x.parts[-1].agreement.genders,
    ("last_part_number", 2): lambda x: x.parts[-1].agreement.numbers,
    ("parts_share_number", 1): lambda x: all(part.agreement.numbers == x.whole.agreement.numbers for part in x.parts),
    ("part_is_pronoun", 1): lambda x: any(part.type == "pronoun" for part in x.parts),
}
SOURCES = {"coordination": "its conjuncts", "partitive": 'the phrase after "of"'}


def inherit(parts: Iterable[Filecard], amounts: Container[str], decisions: Mapping[str, Decision]) -> Asking:
    """`parts` hang from other phrases, and come innermost first. There is a decision for each construction."""
    for (_, construction), phrases in sorted(_in_rounds(_phrases(parts, amounts)).items()):
        decision = decisions[construction]
        cases = [decision.case(PHRASE_FACTS, phrase) for phrase in phrases]
        for phrase, answer in zip(phrases, (yield decision, cases), strict=True):
            if answer:
                phrase.whole.agreement = _agreement(phrase, answer, decision)


def _phrases(parts: Iterable[Filecard], amounts: Container[str]) -> Iterable[Phrase]:
    """Each stands where its last part does."""
    found: dict[tuple[Filecard, Filecard | None], Phrase] = {}
    for part in parts:
        whole = part.parent
        if not isinstance(whole, Filecard):
            continue
        if part.attachment == "conjunct":
            found[whole, None] = found.pop((whole, None), Phrase("coordination", whole, []))
            found[whole, None].parts.append(part)
        elif part.role == "appositive":
            found[whole, part] = Phrase("apposition", whole, [part])
        elif (part.attachment, part.role) == ("of_phrase", "oblique") and (
            whole.type in ("quantifier", "numeral") or whole.word in amounts
        ):
            found[whole, part] = Phrase("partitive", whole, [part])
    return found.values()


def _in_rounds(phrases: Iterable[Phrase]) -> dict[tuple[int, str], list[Phrase]]:
    """By round and construction. None needs the outcome of another in its round or a later one."""
    rounds: defaultdict[tuple[int, str], list[Phrase]] = defaultdict(list)
    ready: dict[Filecard, int] = {}
    for phrase in phrases:
        at = max([ready.get(card, 0) for card in (phrase.whole, *phrase.parts)])
        rounds[at, phrase.construction].append(phrase)
        ready[phrase.whole] = at + 1
    return rounds


def _agreement(phrase: Phrase, answer: Atoms, decision: Decision) -> Agreement:
    own, theirs = phrase.whole.agreement, [values_of(part.agreement) for part in phrase.parts]
    pairs = []
    for predicate in answer.keys() - {SET_AGREEMENT}:
        for _, feature, *value in answer[predicate]:
            values = value or [each for part in theirs for each in part[checked_feature(feature, decision)]]
            pairs += [(feature, each) for each in values]
    source = SOURCES.get(phrase.construction)
    agreement = decided(own, pairs, source or phrase.parts[0].agreement.source, decision)
    if overriding := answer.get(SET_AGREEMENT):
        return decided(agreement, [row[1:] for row in overriding], "a rule for set_agreement", decision)
    return agreement if source else unless_alike(agreement, own)
