"""Finishing a document's filecards with what the language's rules decide."""

from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from itertools import chain

from anaphora_asp.describing.clauses import CLAUSE_FACTS, decided_splits
from anaphora_asp.describing.decision import Asking, Decision, answer_together, shapes_of
from anaphora_asp.describing.name_facts import NAME_FACTS
from anaphora_asp.describing.names import (
    ALSO_CALLED,
    GOES_BY,
    NAME_AGREES,
    NAME_CATEGORY,
    NAME_REPEATS,
    NAMESAKE_FACTS,
    Names,
)
from anaphora_asp.describing.phrases import PHRASE_FACTS, PHRASE_OUTPUTS, inherit
from anaphora_asp.describing.stages import refuse_mixed_stages
from anaphora_asp.engine.facts.vocabulary import quote
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.predicates import NEVER_SPLIT, SPLIT_OFF
from anaphora_asp.engine.solving.limits import Limits
from anaphora_asp.languages import Language
from anaphora_asp.lexicon.closed_classes import FORMS
from anaphora_asp.lexicon.endings import PLURAL
from anaphora_asp.model.document import Document, Zero
from anaphora_asp.model.filecard import Utterance
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.filecards import Draft
lazy from anaphora_asp.describing.words import WORD_FACTS, WORD_OUTPUTS, decided_words
lazy from anaphora_asp.syntax.ud.constituents import Decided, Parse

WORD_TO_RESOLVE, TYPE_TO_RESOLVE, AMOUNT_WORD = ("word_to_resolve", 2), ("type_to_resolve", 1), ("amount_word", 1)
# What each decision derives, and from what.
OUTPUTS = {
    "utterances": [SPLIT_OFF, NEVER_SPLIT],
    "words": [WORD_TO_RESOLVE, TYPE_TO_RESOLVE, AMOUNT_WORD],
    "short_names": [GOES_BY, ALSO_CALLED],
    "namesakes": [NAME_REPEATS, NAME_AGREES],
    **PHRASE_OUTPUTS,
    "categories": [NAME_CATEGORY],
}
OFFERED = {"utterances": [("clause_kind", 2)]}
NAME, PHRASE = shapes_of(NAME_FACTS), shapes_of(PHRASE_FACTS)
GIVEN = {
    "utterances": shapes_of(CLAUSE_FACTS),
    "words": shapes_of([("listed_word", 4)]),
    "short_names": NAME,
    "namesakes": NAME | NAMESAKE_FACTS,
    "categories": NAME,
}


class Describer:
    """`key` is equal for those that decide alike."""

    def __init__(self, rulebook: Rulebook, limits: Limits, language: Language) -> None:
        outputs, given = OUTPUTS, GIVEN
        if not language.is_english:
            outputs, given = {"heads": WORD_OUTPUTS, **outputs}, {"heads": shapes_of(WORD_FACTS), **given}
        stage = rulebook.deriving(chain(*outputs.values(), *OFFERED.values()))
        added = set(rulebook.added)
        self._decisions = {
            name: Decision(stage, shown, given.get(name, PHRASE), added, limits, OFFERED.get(name, ()))
            for name, shown in outputs.items()
        }
        self.key = "".join(each.key for each in self._decisions.values())

    def check(self, rulebook: Rulebook) -> None:
        refuse_mixed_stages(rulebook, [*self._decisions.values()])

    def splits(self, documents: Sequence[Document]) -> dict[Node, bool]:
        return decided_splits(documents, self._decisions["utterances"])

    def heads(self, documents: Sequence[Document]) -> list[tuple[Parse, Mapping[int | Zero, Decided]] | None]:
        """In any language but English, each document's dependencies, and what is decided of its words."""
        if "heads" not in self._decisions:
            return [None] * len(documents)
        parses = list(map(Parse, documents))
        return list(zip(parses, decided_words(parses, self._decisions["heads"]), strict=True))

    def finish(self, drafts: Sequence[Draft]) -> None:
        answer_together(list(map(self._finishing, drafts)), [*self._decisions.values()])

    def _finishing(self, draft: Draft) -> Asking:
        to_resolve, amounts = self._word_lists
        names = Names(draft.names)
        yield from names.join(self._decisions["short_names"], self._decisions["namesakes"])
        yield from inherit(draft.parts, amounts, self._decisions)
        yield from names.categorize(self._decisions["categories"])
        _mark_and_count(draft.utterances, to_resolve)

    @cached_property
    def _word_lists(self) -> tuple[set[tuple[str, str] | str], set[str]]:
        decision = self._decisions["words"]
        forms = () if "heads" in self._decisions else FORMS
        facts = (f"listed_word({quote(w)},{kind},{agreement.person},{usage})." for w, kind, usage, agreement in forms)
        (found,) = decision.about(["".join(facts)])
        pairs = found.get(WORD_TO_RESOLVE, ())
        words = {(str(word).lower(), decision.checked("type", kind)) for word, kind in pairs}
        types = {decision.checked("type", kind) for (kind,) in found.get(TYPE_TO_RESOLVE, ())}
        return {*words, *types}, {str(word).lower() for (word,) in found.get(AMOUNT_WORD, ())}


def _mark_and_count(utterances: Sequence[Utterance], to_resolve: Container[tuple[str, str] | str]) -> None:
    pronouns_before = 0
    mentioned: dict[str, int] = {}
    for utterance in utterances:
        if utterance.index == utterance.part_start:
            mentioned = {}
        for card in utterance.cards:
            if (card.word, card.type) in to_resolve:
                card.is_pro_form = True
            if card.is_pro_form or card.type in to_resolve:
                card.resolvable = True
                utterance.pronouns += 1
            if card.type == "common" or card.name:
                key = card.name or (card.annotation.lemma if card.annotation else card.word.removesuffix(PLURAL))
                card.earlier_mentions = mentioned.get(key, 0)
                mentioned[key] = card.earlier_mentions + 1
        utterance.pronouns_before = pronouns_before
        pronouns_before += utterance.pronouns
