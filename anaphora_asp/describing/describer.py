"""Finishing a document's filecards with what the language's rules decide."""

from collections.abc import Container, Sequence

from anaphora_asp.describing.decision import Decision, Derive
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
from anaphora_asp.engine.facts.vocabulary import FACTS, quote
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.lexicon.closed_classes import FORMS
from anaphora_asp.model.errors import RuleError
from anaphora_asp.model.filecard import Utterance
from anaphora_asp.syntax.filecards import Draft

WORD_TO_RESOLVE, AMOUNT_WORD = ("word_to_resolve", 2), ("amount_word", 1)


class Describer:
    """`key` is equal for those that decide alike."""

    def __init__(self, rulebook: Rulebook, derive: Derive) -> None:
        self._words = Decision(rulebook, [WORD_TO_RESOLVE, AMOUNT_WORD], [("listed_word", 4)], derive)
        self._short_names = Decision(rulebook, [GOES_BY, ALSO_CALLED], NAME_FACTS, derive)
        self._namesakes = Decision(rulebook, [NAME_REPEATS, NAME_AGREES], [*NAME_FACTS, *NAMESAKE_FACTS], derive)
        self._phrases = {
            name: Decision(rulebook, shown, PHRASE_FACTS, derive) for name, shown in PHRASE_OUTPUTS.items()
        }
        self._categories = Decision(rulebook, [NAME_CATEGORY], NAME_FACTS, derive)
        decisions = self._words, self._short_names, self._namesakes, *self._phrases.values(), self._categories
        self.key = "".join(each.key for each in decisions)
        self._word_lists: tuple[set[tuple[str, str]], set[str]] | None = None
        if rulebook.has_user_rules:
            _refuse_mixed_stages(rulebook, decisions)

    def finish(self, draft: Draft) -> list[Utterance]:
        to_resolve, amounts = self._word_lists = self._word_lists or self._decide_words()
        names = Names(draft.names)
        names.join(self._short_names, self._namesakes)
        inherit(draft.parts, amounts, self._phrases)
        names.categorize(self._categories)
        _mark_and_count(draft.utterances, to_resolve)
        return draft.utterances

    def _decide_words(self) -> tuple[set[tuple[str, str]], set[str]]:
        facts = (f"listed_word({quote(w)},{kind},{agreement.person},{usage})." for w, kind, usage, agreement in FORMS)
        found = self._words.about("".join(facts))
        pairs = found.get(WORD_TO_RESOLVE, ())
        to_resolve = {(str(word).lower(), self._words.checked("type", kind)) for word, kind in pairs}
        return to_resolve, {str(word).lower() for (word,) in found.get(AMOUNT_WORD, ())}


def _mark_and_count(utterances: Sequence[Utterance], to_resolve: Container[tuple[str, str]]) -> None:
    pronouns_before = 0
    mentioned: dict[str, int] = {}
    for utterance in utterances:
        if utterance.index == utterance.part_start:
            mentioned = {}
        for card in utterance.cards:
            if (card.word, card.type) in to_resolve:
                card.resolvable = True
                utterance.pronouns += 1
            if card.type == "common" or card.name:
                key = card.name or card.word.removesuffix("s")
                card.earlier_mentions = mentioned.get(key, 0)
                mentioned[key] = card.earlier_mentions + 1
        utterance.pronouns_before = pronouns_before
        pronouns_before += utterance.pronouns


def _refuse_mixed_stages(rulebook: Rulebook, decisions: Sequence[Decision]) -> None:
    """A rule that asks for the facts of another stage would never fire, and nothing would say why."""
    given = {predicate for each in decisions for predicate in each.given}
    for decision in decisions:
        for name, arity in sorted(decision.program.reads & (given | FACTS.keys()) - decision.given):
            known = ", ".join(sorted(name for name, _ in decision.given))
            raise decision.fault(
                f"{name}/{arity} is not known when this is decided; did you mean one of {known}?", name
            )
    describing = {statement for each in decisions for statement in each.program.statements}
    # What rests on the stage's facts is as empty as they are, once the text is described.
    private = set(given)
    shipped = [each for each in describing if each.built_in]
    while fresh := {name for each in shipped if each.reads & private for name in each.defines} - private:
        private |= fresh
    for statement in rulebook.statements:
        for name, arity in sorted(statement.reads & private) if not statement.built_in else ():
            if statement not in describing:
                cause = f"{name}/{arity} is known only while a text is described, and this rule plays no part in that"
                raise RuleError(cause, statement.file, statement.line)
