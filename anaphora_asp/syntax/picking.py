"""Picking words as a person would: `she@3` is "she" in sentence 3, `she@3.2` the second there."""

import re
from collections.abc import Sequence
from operator import attrgetter

from anaphora_asp.model.described import Described
from anaphora_asp.model.document import ZERO
from anaphora_asp.model.errors import InputError, nearest
from anaphora_asp.model.filecard import Filecard

# For keyboards without the sign, as CoNLL-U writes it.
TYPED_ZERO = "_"
WORD_IN_SENTENCE = re.compile(r"(.+)@([0-9]{1,9})(?:\.([1-9][0-9]{0,8}))?")


def tokens(text: Described, selector: str | int) -> list[int]:
    """The tokens that a selector names: an index, `word`, `word@sentence` or `word@sentence.occurrence`."""
    words, sentences = text.document.words, text.document.sentences
    given = str(selector).strip()
    if re.fullmatch(r"[0-9]{1,9}", given):
        return [int(given)] if int(given) < len(words) else []
    match = WORD_IN_SENTENCE.fullmatch(given)
    word, sentence, occurrence = match.groups() if match else (given, None, None)
    if sentence and int(sentence) >= len(sentences):
        return []
    tree = sentences[int(sentence)].tree if sentence else None
    within = range(tree.start, tree.end) if tree else range(len(words))
    found = [at for at in within if words[at].lower() == word.lower()]
    if word in (ZERO, TYPED_ZERO) and (zeros := [each for each in text.document.zeros if each.stand_in in within]):
        found = [each.stand_in for each in sorted(zeros, key=attrgetter("at", "line"))]
    return found[int(occurrence) - 1 : int(occurrence)] if occurrence else found


def selector_of(text: Described, token: int) -> str:
    """The shortest selector with a sentence that names this token alone."""
    selector = f"{text.document.head_word(token)}@{text.sentence_at(token)}"
    namesakes = tokens(text, selector)
    return selector if len(namesakes) == 1 else f"{selector}.{namesakes.index(token) + 1}"


def pronouns(text: Described, selector: str | int) -> list[Filecard]:
    picked = set(tokens(text, selector))
    return [card for card in text.cards if card.resolvable and card.head in picked]


def is_for_clause(text: Described, pronoun: str | int, mention: str | int) -> bool:
    """Whether the one picks a pronoun of this text, and the other the verb of a clause that is a mention."""
    picked = set(tokens(text, mention))
    return bool(pronouns(text, pronoun)) and any(card.type == "clause" and card.head in picked for card in text.cards)


def one_pronoun(text: Described, selector: str | int) -> Filecard:
    return one_of([card for card in text.cards if card.resolvable], "third-person pronoun", text, selector)


def one_of(cards: Sequence[Filecard], what: str, text: Described, selector: str | int) -> Filecard:
    picked = set(tokens(text, selector))
    if not (found := [card for card in cards if card.head in picked]):
        raise no_such(what, selector, text, cards)
    return _only(found, selector, text)


def one_mention(text: Described, selector: str | int) -> Filecard:
    """The phrase that the word heads, or else the smallest phrase around it."""
    found: dict[int, Filecard] = {}
    for token in tokens(text, selector):
        around = [card for card in text.cards if card.start <= token < card.end or card.head == token]
        if around:
            card = min(around, key=lambda card: (card.head != token, card.end - card.start))
            found[card.id] = card
    if not found:
        raise no_such("noun phrase", selector, text, text.cards)
    return _only(list(found.values()), selector, text)


def _only(found: Sequence[Filecard], selector: str | int, text: Described) -> Filecard:
    if len(found) > 1:
        choices = ", ".join(selector_of(text, card.head) for card in found[:12])
        raise InputError(f"{selector} is in {len(found)} places; did you mean one of {choices}?", text.document.file)
    return found[0]


def no_such(what: str, selector: str | int, text: Described, cards: Sequence[Filecard]) -> InputError:
    cause = f"{text.document.id} has no {what} at {selector}"
    if str(selector).isdecimal() and len(str(selector)) < 10 and cards:
        meant = min(cards, key=lambda card: abs(card.head - int(selector)))
        cause += f"; did you mean {meant.head} ({selector_of(text, meant.head)})?"
    else:
        known = {f"{card.word}@{text.sentence_at(card.head)}": card for card in cards}
        if close := nearest(str(selector), known):
            cause += f"; did you mean {selector_of(text, known[close].head)}?"
    return InputError(cause, text.document.file)
