"""Asking what each word of a treebank heads: its type, role and agreement. `universal/words.lp` lists the facts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from anaphora_asp.describing.agreement import decided
from anaphora_asp.describing.decision import Decision, Facts
from anaphora_asp.engine.facts.vocabulary import VALUES, quote
from anaphora_asp.engine.solving.solver import Atoms
from anaphora_asp.lexicon.tables import given_name_kind
from anaphora_asp.model.document import Word, Zero
from anaphora_asp.model.filecard import UNKNOWN
from anaphora_asp.syntax.ud.constituents import Decided, Parse
from anaphora_asp.syntax.ud.projection import HEAD, features_of, general

# For each field that has one value, what derives it and the fact whose values it takes.
SINGLE = {
    "type": ("word_type", "type"),
    "role": ("word_role", "role"),
    "attachment": ("word_attachment", "attachment"),
    "determiner": ("word_determiner", "determiner"),
    "category": ("word_category", "category"),
}
HAS, NATURAL = ("word_has", 3), ("word_natural_gender", 2)
REFLEXIVE, RESOLVED = ("word_is_reflexive", 1), ("word_is_resolved", 1)
WORD_OUTPUTS = [*((name, 2) for name, _ in SINGLE.values()), HAS, NATURAL, REFLEXIVE, RESOLVED]
GIVEN_NAMES = {"man": "m", "woman": "f"}
SOURCE = "its features and the language's rules"


class Place(NamedTuple):
    """A word. A conjunct has the `relation` and the `governor` of the first."""

    word: Word
    relation: str
    governor: Word | None
    dependents: Sequence[Word]
    is_zero: bool = False
    auxiliaries: Sequence[Word] = ()

    def below(self, relation: str) -> list[Word]:
        return [each for each in self.dependents if general(each.relation) == relation]


@lru_cache(maxsize=4096)
def _features(written: str) -> list[str]:
    return [f"{quote(name)},{quote(value)}" for name, value in features_of(written)]


def _lemmas(words: Iterable[Word]) -> list[str]:
    return sorted({quote(each.lemma.lower()) for each in words})


def _given_name(place: Place) -> list[str]:
    names = (each.form for each in (place.word, *place.below("flat")) if each.universal_tag == "PROPN")
    return GIVEN_NAMES.get(given_name_kind(next(names, "").lower()), "").split()


WORD_FACTS: Facts[Place] = {
    ("word_form", 2): lambda x: [quote(x.word.form.lower().replace("’", "'"))],
    ("word_lemma", 2): lambda x: _lemmas([x.word]),
    ("word_upos", 2): lambda x: [quote(x.word.universal_tag)],
    ("word_feat", 3): lambda x: _features(x.word.features),
    ("word_relation", 2): lambda x: [quote(general(x.relation))],
    ("word_subtype", 2): lambda x: [quote(each) for each in x.relation.lower().split(":")[1:]],
    ("word_is_conjunct", 1): lambda x: general(x.word.relation) == "conj",
    ("word_is_zero", 1): lambda x: x.is_zero,
    ("governor_upos", 2): lambda x: x.governor and [quote(x.governor.universal_tag)],
    ("governor_lemma", 2): lambda x: x.governor and _lemmas([x.governor]),
    ("governor_feat", 3): lambda x: x.governor and _features(x.governor.features),
    ("auxiliary_feat", 3): lambda x: sorted({pair for each in x.auxiliaries for pair in _features(each.features)}),
    ("has_dependent", 3): lambda x: sorted(
        {f"{quote(general(each.relation))},{quote(each.universal_tag)}" for each in x.dependents}
    ),
    ("adposition_lemma", 2): lambda x: _lemmas(x.below("case")),
    ("determiner_form", 2): lambda x: sorted({quote(each.form.lower().replace("’", "'")) for each in x.below("det")}),
    ("determiner_feat", 3): lambda x: sorted({pair for each in x.below("det") for pair in _features(each.features)}),
    ("adposition_feat", 3): lambda x: sorted({pair for each in x.below("case") for pair in _features(each.features)}),
    ("given_name_gender", 2): _given_name,
}


def decided_words(parses: Sequence[Parse], decision: Decision) -> list[Mapping[int | Zero, Decided]]:
    """For each document, by token, and for each zero pronoun."""
    places = [_places(parse) for parse in parses]
    answers = decision.about_each([decision.case(WORD_FACTS, place) for each in places for place in each.values()])
    distinct = {id(answer): answer for answer in answers}
    known = {key: _decided(answer, decision) for key, answer in distinct.items()}
    found = (known[id(answer)] for answer in answers)
    return [dict(zip(each, found, strict=False)) for each in places]


def _places(parse: Parse) -> dict[int | Zero, Place]:
    words, governors, document = parse.words, parse.governors, parse.document
    places: dict[int | Zero, Place] = {}
    for leaf in (leaf for sentence in document.sentences for leaf in sentence.tree.leaves() if HEAD in leaf.functions):
        first = leaf.start
        if general(words[first].relation) == "conj" and (above := governors[first]) is not None:
            first = above
        governor = None if (above := governors[first]) is None else words[above]
        dependents = [words[at] for at in parse.dependents[leaf.start]]
        places[leaf.start] = Place(words[leaf.start], words[first].relation, governor, dependents)
    for zero in document.zeros:
        above = zero.word.head or 0
        auxiliaries = [words[at] for at in parse.below(above, "aux", "cop")]
        places[zero] = Place(zero.word, zero.word.relation, words[above], (), True, auxiliaries)
    return places


def _decided(answer: Atoms, decision: Decision) -> Decided:
    single: dict[str, Any] = {}
    for field, (predicate, fact) in SINGLE.items():
        values = sorted(decision.checked(fact, value) for _, value in answer.get((predicate, 2), ()))
        if len(values) > 1:
            raise decision.fault(f"a word is given two values of {fact}, {values[0]} and {values[1]}", values[0])
        if values:
            single[field] = values[0]
    agreement = decided(replace(UNKNOWN, source=SOURCE), (row[1:] for row in answer.get(HAS, ())), SOURCE, decision)
    natural = {decision.checked("gender", value) for _, value in answer.get(NATURAL, ())}
    genders = tuple(filter(natural.__contains__, VALUES["gender", 2]))
    return Decided(
        **single,
        agreement=agreement,
        natural_genders=genders,
        is_reflexive=REFLEXIVE in answer,
        is_resolved=RESOLVED in answer,
    )
