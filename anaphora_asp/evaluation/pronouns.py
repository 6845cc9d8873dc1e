"""Which words are scored as pronouns. The rules that are being measured have no say in that."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from anaphora_asp.languages import Language, in_folder, shipped
from anaphora_asp.lexicon.closed_classes import DEMONSTRATIVES, PERSONAL_PRONOUNS, THIRD_PERSON_PRONOUNS, word_list
from anaphora_asp.model.document import Document
from anaphora_asp.resolver import Resolver

SCORED_PRONOUNS = frozenset(THIRD_PERSON_PRONOUNS) - word_list("unscored_pronouns")
DEMONSTRATIVE, OTHER_FORM, SPEECH_PARTICIPANT = "demonstrative", "other_form", "speech_participant"


class Pronouns(NamedTuple):
    """By token. `others` has why each is out of scope."""

    scored: set[int]
    others: dict[int, str]


def pronouns_of(document: Document) -> Pronouns:
    return _by_rules(document) if document.is_universal else _by_tags(document)


def _by_tags(document: Document) -> Pronouns:
    found = Pronouns(set(), {})
    for at, tag in enumerate(document.tags):
        if tag.startswith("PRP"):
            if (word := document.words[at].lower()) in SCORED_PRONOUNS:
                found.scored.add(at)
            else:
                is_third = word not in PERSONAL_PRONOUNS or PERSONAL_PRONOUNS[word].person == "third"
                found.others[at] = OTHER_FORM if is_third else SPEECH_PARTICIPANT
    return found


@lru_cache(maxsize=8)
def _plain(language: Language, _saved: tuple[object, ...]) -> Resolver:
    return Resolver("recent", language=language)


def _resolver_for(document: Document) -> Resolver:
    """It is made again when a file of the user's folder has been saved."""
    if not document.language_folder:
        return _plain(shipped(document.language), ())
    folder = Path(document.language_folder)
    folder = folder.relative_to(Path.cwd()) if Path.cwd() in folder.parents else folder  # as messages have named it
    return _plain(
        in_folder(folder),
        (document.language_folder, *(file.stat().st_mtime_ns for file in sorted(folder.rglob("*.lp")))),
    )


def _by_rules(document: Document) -> Pronouns:
    """Those that the language's own folders resolve."""
    found = Pronouns(set(), {})
    for card in _resolver_for(document).describe(document).cards:
        if card.resolvable:
            found.scored.add(card.head)
        elif card.type == "pronoun":
            found.others[card.head] = OTHER_FORM if card.agreement.person == "third" else SPEECH_PARTICIPANT
        elif card.type == DEMONSTRATIVE:
            found.others[card.head] = DEMONSTRATIVE
    return found


def demonstrative_pronouns(document: Document) -> set[int]:
    """In English, each "this" or "that" that is a noun phrase by itself."""
    found = set()
    waiting = [] if document.is_universal else [sentence.tree for sentence in document.sentences]
    while waiting:
        node = waiting.pop()
        if node.label == "NP" and node.end - node.start == 1 and document.words[node.start].lower() in DEMONSTRATIVES:
            found.add(node.start)
        waiting += [child for child in node.children if child.children]
    return found
