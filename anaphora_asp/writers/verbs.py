"""The verbs that change with their subject: "they're" cannot lean on a noun, and "they row" may become "Tom rows"."""

from collections.abc import Iterator, Sequence

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.lexicon.endings import (
    CONTRACTED_PERFECTS,
    CONTRACTED_VERBS,
    IRREGULAR_SINGULARS,
    name_looks_plural,
    third_person_singular,
)
from anaphora_asp.lexicon.idioms import NO_SINGULAR, ONLY_PLURAL
from anaphora_asp.lexicon.replacing import (
    AFTER_HAD,
    AFTER_WOULD,
    BEFORE_BARE_VERBS,
    FLOATING_QUANTIFIERS,
    HEARER,
    PLURAL_PAST,
    PLURAL_SUBJECT,
    SPEAKER,
    SUBJECTS,
    UNCHANGING_VERBS,
)
from anaphora_asp.lexicon.tables import entry
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.filecard import Clause, Filecard
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.roles import VERBS

PLURAL_NOUNS = word_list("plural_collectives")
LOOK_AHEAD = 5


def needs_singular(document: Document, pronoun: Filecard, phrases: Sequence[Filecard]) -> bool:
    """Whether "I", "you" or "they" gives way to a phrase with a singular verb: "the team", but not "the Alps"."""
    if pronoun.agreement.person != "third" or len(phrases) != 1:
        return pronoun.agreement.person != "third"
    (referent,) = phrases
    numbers = referent.agreement.numbers
    if pronoun.agreement.numbers != ("plural",) or "singular" not in numbers or referent.word in PLURAL_NOUNS:
        return False
    is_like_plural = referent.type == "name" and referent.determiner and name_looks_plural(referent.word)
    return not (is_like_plural or document.tags[referent.head] in ("NNS", "NNPS"))


def in_the_singular(text: Described, subject: Filecard) -> dict[int, str] | None:
    """By token, the new form of each verb that must change. None if that is in doubt, or only several make sense."""
    if subject.word not in SUBJECTS or (subject.word != PLURAL_SUBJECT and _governs_no_verb(text.document, subject)):
        return {}
    verbs = list(_first_verbs(subject.parent.node)) if isinstance(subject.parent, Clause) else []
    if subject.role != "subject" or not verbs:
        return None
    present = ("VBP", "VB") if verbs[0].label in ("VBP", "VB") else ("VBP",)
    written = {verb.start: verb.word.lower().replace("’", "'") for verb in verbs}
    changed = {
        verb.start: third_person_singular(word)
        for verb in verbs
        if (word := written[verb.start]) == PLURAL_PAST or (verb.label in present and word not in UNCHANGING_VERBS)
    }
    if subject.word == HEARER and text.document.words[subject.head - 1].lower() in BEFORE_BARE_VERBS:
        return changed if all(written[at] in IRREGULAR_SINGULARS for at in changed) else None
    said = _said_of(text, subject)
    lowered = " ".join(text.document.words[said.start : said.stop]).lower()
    if NO_SINGULAR.search(lowered) or (subject.word != SPEAKER and ONLY_PLURAL.search(lowered)):
        return None
    return None if any(at not in changed and _may_be_conjoined_verb(text.document, at) for at in said) else changed


def _governs_no_verb(document: Document, pronoun: Filecard) -> bool:
    """As in "Ida and I row", "I thanked you" and "I saw you row"."""
    if pronoun.attachment == "conjunct":
        return True
    before, after = document.tags[pronoun.head - 1], document.tags[pronoun.head + 1 : pronoun.head + 2]
    if pronoun.word != HEARER or after == ["VBP"]:
        return False
    if pronoun.role != "subject":
        return pronoun.role in ("object", "indirect_object", "oblique", "predicate")
    is_auxiliary = document.words[pronoun.head - 1].lower() in word_list("tensed_auxiliaries")
    return pronoun.head > 0 and before.startswith("VB") and not is_auxiliary and after in (["VB"], ["TO"])


def _said_of(text: Described, subject: Filecard) -> range:
    """The tokens after it, up to the next subject."""
    utterance = text.utterance_of(subject.id)
    later = [card.start for card in utterance.cards if card.role == "subject" and card.start > subject.head]
    return range(subject.head + 1, min([*later, text.document.sentences[utterance.sentence].tree.end]))


def _may_be_conjoined_verb(document: Document, token: int) -> bool:
    """As "want" is in "can't help and want a fee", whatever the parse makes of it."""
    word, tag, before = document.words[token].lower(), document.tags[token], token - 1
    while document.tags[before] == "RB" and before:
        before -= 1
    is_like_verb = tag in ("VB", "VBP") or (tag in ("JJ", "RB") and word in entry("verbs", word).split())
    return is_like_verb and document.tags[before] in ("CC", ",")


def _first_verbs(node: Node) -> Iterator[Node]:
    """The verb that carries a clause's tense, or one for each conjunct."""
    own = [child for child in node.children if child.word and child.label in VERBS]
    yield from own if any(child.label == "CC" for child in node.children) else own[:1]
    for child in node.children if not own else ():
        if child.label == "VP":
            yield from _first_verbs(child)


def uncontracted(document: Document, start: int) -> list[str]:
    """A verb for each contraction in the run that begins at this token."""
    verbs = []
    for at in range(start, len(document.words)):
        word = document.words[at].lower()
        if not word.startswith(("'", "’")) or word[1:] not in CONTRACTED_VERBS:
            break
        is_perfect = word[1:] in CONTRACTED_PERFECTS and _is_had(document, at)
        verbs.append((CONTRACTED_PERFECTS if is_perfect else CONTRACTED_VERBS)[word[1:]])
    return verbs


def _is_had(document: Document, token: int) -> bool:
    """Before "better", a participle or an object."""
    ahead = slice(token + 1, token + 1 + LOOK_AHEAD)
    following, tags = [word.lower() for word in document.words[ahead]], document.tags[ahead]
    for at, (word, tag) in enumerate(zip(following, tags, strict=True)):
        if word in AFTER_HAD:
            return True
        if tag.startswith("RB") or word in FLOATING_QUANTIFIERS:
            continue
        is_object = tag in ("DT", "PRP$", "CD", "TO") or (
            tag.startswith(("NN", "JJ")) and document.tags[token] == "VBD"
        )
        if is_object or tag == "PRP":
            return is_object and AFTER_WOULD.isdisjoint(following[:at])
        break
    return next((tag for tag in tags if tag.startswith("VB")), "") in ("VBN", "VBD")
