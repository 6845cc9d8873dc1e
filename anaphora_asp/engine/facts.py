"""Filecards as ASP facts. `docs/facts.md` describes each predicate."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import clingo

from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.filecard import Clause, Constituent, Filecard, Utterance
from anaphora_asp.syntax import surroundings

Signature = tuple[str, int]


@lru_cache(maxsize=65_536)
def quote(text: str) -> str:
    """Any text as an ASP string. A NUL would cut it short and a lone surrogate cannot be encoded."""
    return str(clingo.String(text.replace("\0", "\ufffd").encode(errors="replace").decode()))


class Stretch:
    """Consecutive utterances of a document, and everything in them."""

    def __init__(self, document: Document, utterances: Sequence[Utterance]) -> None:
        self.document = document
        self.utterances = utterances
        self.cards: list[Filecard] = [card for utterance in utterances for card in utterance.cards]
        self.clauses: list[Clause] = [clause for utterance in utterances for clause in utterance.clauses]
        self.nodes: list[Constituent] = [*self.cards, *self.clauses]


# The arguments of each predicate's facts.
FACTS: dict[Signature, Callable[[Stretch], list[str]]] = {
    ("document", 1): lambda s: [quote(s.document.id)],
    ("utterance_span", 3): lambda s: [f"{u.index},{u.tree.start},{u.tree.end}" for u in s.utterances],
    ("sentence", 2): lambda s: [f"{u.index},{u.sentence}" for u in s.utterances],
    ("part_start", 2): lambda s: [f"{u.index},{u.part_start}" for u in s.utterances],
    ("paragraph_start", 2): lambda s: [f"{u.index},{u.paragraph_start}" for u in s.utterances],
    ("speaker", 2): lambda s: [f"{u.index},{quote(u.speaker)}" for u in s.utterances],
    ("question", 1): lambda s: [f"{u.index}" for u in s.utterances if surroundings.is_question(u, s.document)],
    ("word", 2): lambda s: [f"{c.id},{quote(c.word)}" for c in s.cards],
    ("tag", 2): lambda s: [f"{c.id},{quote(s.document.tags[c.head])}" for c in s.cards],
    ("word_before", 2): lambda s: [
        f"{c.id},{quote(s.document.words[c.start - 1].lower())}" for c in s.cards if c.start
    ],
    ("category", 2): lambda s: [f"{c.id},{name}" for c in s.cards if (name := surroundings.category(c, s.document))],
    ("earlier_mentions", 2): lambda s: [f"{c.id},{min(c.earlier_mentions, 50)}" for c in s.cards if c.earlier_mentions],
    ("span", 3): lambda s: [f"{c.id},{c.start},{c.end}" for c in s.cards],
    ("head", 2): lambda s: [f"{c.id},{c.head}" for c in s.cards],
    ("utterance", 2): lambda s: [f"{c.id},{u.index}" for u in s.utterances for c in u.cards],
    ("place", 2): lambda s: [f"{c.id},{at}" for u in s.utterances for at, c in enumerate(u.cards, 1)],
    ("type", 2): lambda s: [f"{c.id},{c.type}" for c in s.cards],
    ("pronoun", 1): lambda s: [f"{c.id}" for c in s.cards if c.resolvable],
    ("form", 2): lambda s: [f"{c.id},{c.word}" for c in s.cards if c.resolvable],
    ("reflexive", 1): lambda s: [f"{c.id}" for c in s.cards if c.reflexive],
    ("possessive", 1): lambda s: [f"{c.id}" for c in s.cards if c.role == "possessor" or c.determiner == "possessive"],
    ("gender", 2): lambda s: [f"{c.id},{value}" for c in s.cards for value in c.agreement.genders],
    ("number", 2): lambda s: [f"{c.id},{value}" for c in s.cards for value in c.agreement.numbers],
    ("person", 2): lambda s: [f"{c.id},{c.agreement.person}" for c in s.cards],
    ("animacy", 2): lambda s: [f"{c.id},{value}" for c in s.cards for value in c.agreement.animacy],
    ("determiner", 2): lambda s: [f"{c.id},{c.determiner}" for c in s.cards if c.determiner],
    ("name", 2): lambda s: [f"{c.id},{quote(c.name)}" for c in s.cards if c.name],
    ("title", 2): lambda s: [f"{c.id},{quote(c.title)}" for c in s.cards if c.title],
    ("in_title", 1): lambda s: [f"{c.id}" for c in s.cards if c.in_title],
    ("annotated", 1): lambda s: [f"{c.id}" for c in s.cards if c.annotated],
    ("quoted", 1): lambda s: [f"{c.id}" for c in s.cards if c.quoted],
    ("prepended", 1): lambda s: [f"{c.id}" for c in s.cards if c.prepended],
    ("conjoined", 1): lambda s: [f"{c.id}" for u in s.utterances if u.conjoined for c in u.cards],
    ("verb", 2): lambda s: [f"{c.id},{quote(c.verb.word.lower())}" for c in s.cards if c.verb],
    ("verb_lemma", 2): lambda s: [f"{c.id},{quote(surroundings.lemma_of(c.verb))}" for c in s.cards if c.verb],
    ("participle", 1): lambda s: [f"{c.id}" for c in s.cards if c.verb and c.verb.label == "VBN"],
    ("verb_token", 2): lambda s: [f"{c.id},{c.verb.start}" for c in s.cards if c.verb and isinstance(c.parent, Clause)],
    ("depth", 2): lambda s: [f"{c.id},{c.depth}" for c in s.cards],
    ("role", 2): lambda s: [f"{n.term},{n.role}" for n in s.nodes if n.role],
    ("clause", 1): lambda s: [c.term for c in s.clauses],
    ("main_verb", 2): lambda s: [f"{c.term},{quote(c.verb.word.lower())}" for c in s.clauses if c.verb],
    ("non_finite", 1): lambda s: [c.term for c in s.clauses if not c.finite],
    ("tense", 2): lambda s: [f"{c.term},{tense}" for c in s.clauses if (tense := surroundings.tense(c, s.document))],
    ("opener", 3): lambda s: [
        f"{c.term},{quote(s.document.words[at].lower())},{at}"
        for c in s.clauses
        if (at := surroundings.opener(c, s.document)) is not None
    ],
    ("controller", 2): lambda s: [f"{c.term},{c.controller.id}" for c in s.clauses if c.controller],
    ("extraposing", 1): lambda s: [f"{c.id}" for c in s.cards if "EXP" in c.node.functions],
    ("parent", 2): lambda s: [f"{n.term},{n.parent.term}" for n in s.nodes if n.parent],
    ("attachment", 2): lambda s: [f"{n.term},{n.attachment}" for n in s.nodes if n.attachment],
    ("preposition", 2): lambda s: [f"{n.term},{quote(n.preposition)}" for n in s.nodes if n.preposition],
    ("predicate", 2): lambda s: [f"{c.term},{quote(c.predicate)}" for c in s.clauses if c.predicate],
    ("ends_in", 2): lambda s: [f"{c.term},{c.last_clause}" for c in s.clauses if c.last_clause],
}

ABOUT_UTTERANCES = ("utterance_span", "sentence", "part_start", "paragraph_start", "speaker", "question")

# The values that the last argument can take, where they are few.
VALUES = {
    (name, 2): values.split()
    for name, values in {
        "gender": "m f n",
        "number": "singular plural",
        "person": "first second third",
        "animacy": "human animal inanimate",
        "type": "pronoun name common coordination demonstrative quantifier numeral expletive other",
        "determiner": "definite indefinite demonstrative possessive quantifier",
        "role": "subject object indirect_object predicate oblique possessor conjunct appositive "
        "adverbial vocative other",
        "attachment": "possessor conjunct complement of_phrase modifier relative appositive",
        "tense": "past present modal",
        "category": "person animal group location time unknown act artifact attribute body cognition communication "
        "event feeling food motive object phenomenon plant possession process quantity relation shape state substance",
        "ends_in": "that_clause infinitive",
        "transition": "continue retain smooth_shift rough_shift establish zero null",
    }.items()
}

# A document may have no fact of a kind, and that is no mistake.
DECLARATIONS = "".join(f"#defined {name}/{arity}.\n" for name, arity in FACTS)


class FactSource:
    """Hands facts to the grounder a predicate at a time, which is twice as fast as parsing them as rules."""

    def __init__(self, stretch: Stretch) -> None:
        self._stretch = stretch

    @staticmethod
    def rule(signature: Signature) -> str:
        name, arity = signature
        variables = ",".join("ABC"[:arity])
        return f"{name}({variables}) :- ({variables}) = @facts({name},{arity})."

    def facts(self, name: clingo.Symbol, arity: clingo.Symbol) -> Sequence[clingo.Symbol]:
        arguments = FACTS[name.name, arity.number](self._stretch)
        return clingo.parse_term(f"(({'),('.join(arguments)}),)").arguments if arguments else []


def annotated_facts(text: Described) -> Iterable[str]:
    """Every fact, as lines grouped by the phrase they describe, under a comment with its words."""

    def comment(what: str, start: int, end: int) -> str:
        words = text.document.text(start, end)
        return f"% {what}: {''.join(char if char.isprintable() else ' ' for char in words)}"

    yield f"document({quote(text.document.id)})."
    for utterance in text.utterances:
        stretch = Stretch(text.document, [utterance])
        about: dict[str, list[str]] = {}
        for (name, _), arguments_of in FACTS.items():
            for arguments in arguments_of(stretch) if name != "document" else ():
                subject = "" if name in ABOUT_UTTERANCES else arguments.partition(",")[0]
                about.setdefault(subject, []).append(f"{name}({arguments}).")
        yield ""
        yield comment(f"Utterance {utterance.index}", utterance.tree.start, utterance.tree.end)
        yield " ".join(about[""])
        for clause in utterance.clauses:
            yield " ".join(about[clause.term])
        for card in utterance.cards:
            yield comment(f"  {card.id}", card.start, card.end)
            yield " ".join(about[card.term])
