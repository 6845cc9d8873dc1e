"""Filling in what a filecard's own words say: its type, determiner, title and agreement."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from anaphora_asp.lexicon import closed_classes as closed
from anaphora_asp.lexicon.lookup import of_kinds, of_name, of_noun, overridden, widened
from anaphora_asp.lexicon.tables import person_kind, title_kind
from anaphora_asp.lexicon.user import UserLexicon
from anaphora_asp.model.filecard import UNKNOWN, Agreement, Filecard
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.heads import NOUNS, PRONOUNS, PROPER_NOUNS, is_possessor
from anaphora_asp.syntax.names import Name, split_name

THING = of_kinds("thing", False, "its not being a noun")
THINGS = replace(UNKNOWN, numbers=closed.PLURAL, source="the numeral")
REFLEXIVE_ENDINGS = tuple(closed.word_list("reflexive_endings"))
RECIPROCALS, UNMARKED_PLURALS = map(closed.word_list, ("reciprocals", "unmarked_plurals"))


class Lookups:
    """Looks up the filecards of one document, in order of mention. `names` gathers the mentions of each name."""

    def __init__(self, lexicon: UserLexicon, name_kinds: Mapping[int, str]) -> None:
        self._lexicon = lexicon
        self._name_kinds = name_kinds
        self.names: dict[Name, list[Filecard]] = {}

    def fill_in(self, card: Filecard, head: Node, core: Sequence[Node]) -> None:
        word, tag = card.word, head.label
        if card.type == "coordination":
            return
        if card.type == "clause":
            card.agreement = THING
            return
        if tag in PRONOUNS:
            card.type, card.agreement = "pronoun", closed.PERSONAL_PRONOUNS.get(word, UNKNOWN)
            card.reflexive = word.endswith(REFLEXIVE_ENDINGS)
            card.start, card.end = head.start, head.end
        else:
            card.determiner = _determiner(card.node, head)
            if tag in PROPER_NOUNS:
                self._fill_in_name(card, head, core)
                return
            card.type, card.agreement = _type_and_agreement(word, tag, card.determiner)
        if self._lexicon:
            compound = [node.word for node in core if node.label in NOUNS and node.start <= head.start]
            card.agreement = overridden(card.agreement, (" ".join(compound), word), self._lexicon)

    def _fill_in_name(self, card: Filecard, head: Node, core: Sequence[Node]) -> None:
        card.type = "name"
        card.title, words = split_name(head, core)
        # "the Volga" is no person, but "the late Ida Berg" is.
        has_article = bool(card.determiner) and not any(node.label in ("JJ", "NN", "NML", "VBN") for node in core)
        listed = of_name(tuple(words), card.title, plural=head.label == "NNPS", has_article=has_article)
        label = self._name_kinds.get(head.start, "")
        agreement = listed = listed if card.title else widened(listed, label)
        if self._lexicon:
            # An entry for "King" says nothing against the title in "Mrs. King" or the given name in "Nora King".
            is_gendered = listed.genders in (("m",), ("f",))
            parts = [] if card.title and is_gendered and len(words) == 1 else [" ".join(words)]
            parts += [words[-1]] if not is_gendered else []
            parts += [words[0]] if "human" in listed.animacy and person_kind(card.title) not in ("man", "woman") else []
            keys = [" ".join([card.title, *words]), card.title, card.title.rstrip("."), *parts]
            agreement = overridden(listed, keys, self._lexicon)
        card.agreement = agreement
        lowered = tuple([word.lower() for word in words])
        written = " ".join(lowered if head.word == words[-1] else [*lowered, card.word])
        title = card.title.rstrip(".") if title_kind(card.title) else ""
        marks = bool(card.title), has_article, head.word.isupper() and len(head.word) > 1, agreement is not listed
        name = Name(written, lowered, card.word, title, label, agreement, *marks)
        self.names.setdefault(name, []).append(card)


def _determiner(phrase: Node, head: Node) -> str:
    for child in phrase.children:
        if child.start >= head.start:
            break
        if child.end > head.start:
            return _determiner(child, head)
        if child.label == "DT":
            return closed.DETERMINERS.get(child.word.lower(), "quantifier")
        if is_possessor(child) or child.label == "WP$":
            return "possessive"
    return ""


@lru_cache(maxsize=65_536)
def _type_and_agreement(word: str, tag: str, determiner: str) -> tuple[str, Agreement]:
    if tag == "EX":
        return "expletive", THING
    if word in RECIPROCALS and determiner == "quantifier":
        return "quantifier", THINGS
    if word in closed.DEMONSTRATIVES:
        return "demonstrative", closed.DEMONSTRATIVES[word]
    if word in closed.QUANTIFIERS:
        return "quantifier", closed.QUANTIFIERS[word]
    if tag in NOUNS:
        return "common", of_noun(word, tag == "NNS" or word in UNMARKED_PLURALS)
    if tag == "CD":
        # A count is spelled out; a year or a measure is written in figures.
        return "numeral", THINGS if word.isalpha() else THING
    return "other", UNKNOWN if tag.startswith("JJ") and determiner == "definite" else THING
