"""Filecards as ASP facts. `docs/facts.md` describes each predicate."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import lru_cache
from math import inf

import clingo

from anaphora_asp.engine.facts.stretches import Stretch
from anaphora_asp.evidence.source import AMOUNT, HOP, MENTION, WORD, Argument, Constant, Shape, Signature, Source
from anaphora_asp.lexicon.lookup import GUESSES
from anaphora_asp.lexicon.tables import entry, noun_kinds
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Word
from anaphora_asp.model.escaping import printable
from anaphora_asp.model.filecard import Clause, Filecard
from anaphora_asp.syntax import surroundings, wording
lazy from anaphora_asp.syntax.ud.projection import features_of


@lru_cache(maxsize=65_536)
def quote(text: str) -> str:
    """Any text as an ASP string. That has no escapes for control characters, so they are spelled out, as `\\x1b`."""
    return str(clingo.String(printable(text)))


def _form(word: str) -> str:
    """A user's rule may have any word resolved, and "'em" is no constant."""
    return word if word.isascii() and word.isalpha() and word != "not" else quote(word)


def _with_parents(stretch: Stretch, role: str) -> list[tuple[str, str]]:
    return [(term, stretch.terms[card.parent]) for term, card in stretch.cards if card.role == role and card.parent]


def _annotations(stretch: Stretch) -> list[tuple[str, Word]]:
    return [(term, word) for term, node in stretch.nodes if (word := surroundings.annotation(node, stretch.document))]


# The arguments of each predicate's facts, as terms.
FACTS: dict[Signature, Callable[[Stretch], Sequence[tuple[str, ...]]]] = {
    ("document", 1): lambda s: [(quote(s.document.id),)],
    ("utterance_span", 3): lambda s: [(u, s.token(x.tree.start), s.token(x.tree.end)) for u, x in s.utterances],
    ("sentence", 2): lambda s: [(u, str(x.sentence + s.shift.sentence)) for u, x in s.utterances],
    ("part_start", 2): lambda s: [(u, str(x.part_start + s.shift.utterance)) for u, x in s.utterances],
    ("paragraph_start", 2): lambda s: [(u, str(x.paragraph_start + s.shift.utterance)) for u, x in s.utterances],
    ("pronouns_before", 2): lambda s: [(u, str(x.pronouns_before)) for u, x in s.utterances],
    ("speaker", 2): lambda s: [(u, quote(x.speaker)) for u, x in s.utterances],
    ("question", 1): lambda s: [(u,) for u, x in s.utterances if surroundings.is_question(x, s.document)],
    ("word", 2): lambda s: [(m, quote(c.word)) for m, c in s.cards],
    ("tag", 2): lambda s: [(m, quote(s.document.tags[c.head] if c.start < c.end else "PRON")) for m, c in s.cards],
    ("upos", 2): lambda s: [(n, quote(w.universal_tag)) for n, w in _annotations(s) if w.universal_tag],
    ("feat", 3): lambda s: [(n, *map(quote, pair)) for n, w in _annotations(s) for pair in features_of(w.features)],
    ("deprel", 2): lambda s: [(n, quote(w.relation)) for n, w in _annotations(s)],
    ("word_before", 2): lambda s: [(m, quote(s.document.words[c.start - 1].lower())) for m, c in s.cards if c.start],
    ("word_after", 2): lambda s: [
        (m, quote(word.lower())) for m, c in s.cards for word in s.document.words[c.end : c.end + 1]
    ],
    ("first_word", 2): lambda s: [
        (m, quote(s.document.words[c.start].lower())) for m, c in s.cards if c.start < c.head < c.end
    ],
    ("head_lemma", 2): lambda s: [(m, quote(word)) for m, c in s.cards if (word := wording.head_lemma(c))],
    ("modifier_word", 2): lambda s: [(m, quote(word)) for m, c in s.cards for word in wording.modifiers(c, s.document)],
    ("count_in", 2): lambda s: [(m, quote(word)) for m, c in s.cards for word in wording.numbers(c, s.document)],
    ("category", 2): lambda s: [(m, name) for m, c in s.cards if (name := surroundings.category(c, s.document))],
    ("earlier_mentions", 2): lambda s: [(m, str(min(n, 50))) for m, c in s.cards if (n := c.earlier_mentions)],
    ("span", 3): lambda s: [(m, s.token(c.start), s.token(c.end)) for m, c in s.cards],
    ("head", 2): lambda s: [(m, s.token(c.head)) for m, c in s.cards],
    ("utterance", 2): lambda s: [(s.terms[c], u) for u, x in s.utterances for c in x.cards],
    ("place", 2): lambda s: [(s.terms[c], str(at)) for _, x in s.utterances for at, c in enumerate(x.cards, 1)],
    ("type", 2): lambda s: [(m, c.type) for m, c in s.cards],
    ("pronoun", 1): lambda s: [(m,) for m, c in s.cards if c.resolvable and c.is_pro_form],
    ("phrase_to_resolve", 1): lambda s: [(m,) for m, c in s.cards if c.resolvable and not c.is_pro_form],
    ("form", 2): lambda s: [(m, _form(c.word)) for m, c in s.cards if c.resolvable and c.is_pro_form],
    ("reflexive", 1): lambda s: [(m,) for m, c in s.cards if c.reflexive],
    ("possessive", 1): lambda s: [(m,) for m, c in s.cards if c.role == "possessor" or c.determiner == "possessive"],
    ("gender", 2): lambda s: [(m, value) for m, c in s.cards for value in c.agreement.genders],
    ("natural_gender", 2): lambda s: [(m, value) for m, c in s.cards for value in c.natural_genders],
    ("number", 2): lambda s: [(m, value) for m, c in s.cards for value in c.agreement.numbers],
    ("person", 2): lambda s: [(m, c.agreement.person) for m, c in s.cards],
    ("animacy", 2): lambda s: [(m, value) for m, c in s.cards for value in c.agreement.animacy],
    ("agreement_guessed", 1): lambda s: [(m,) for m, c in s.cards if c.agreement.source in GUESSES],
    ("listed_surname", 1): lambda s: [(m,) for m, c in s.cards if c.type == "name" and entry("surnames", c.word)],
    ("place_name", 1): lambda s: [(m,) for m, c in s.cards if c.type == "name" and entry("places", c.word)],
    ("collective", 1): lambda s: [
        (m,) for m, c in s.cards if c.type == "common" and not c.annotation and "group" in noun_kinds(c.word, False)
    ],
    ("speaker_named", 2): lambda s: [(m, quote(c.speaker_named)) for m, c in s.cards if c.speaker_named],
    ("determiner", 2): lambda s: [(m, c.determiner) for m, c in s.cards if c.determiner],
    ("name", 2): lambda s: [(m, quote(c.name)) for m, c in s.cards if c.name],
    ("title", 2): lambda s: [(m, quote(c.title)) for m, c in s.cards if c.title],
    ("in_title", 1): lambda s: [(m,) for m, c in s.cards if c.in_title],
    ("annotated", 1): lambda s: [(m,) for m, c in s.cards if c.annotated],
    ("quoted", 1): lambda s: [(m,) for m, c in s.cards if c.quoted],
    ("prepended", 1): lambda s: [(m,) for m, c in s.cards if c.prepended],
    ("conjoined", 1): lambda s: [(s.terms[c],) for _, x in s.utterances if x.conjoined for c in x.cards],
    ("verb", 2): lambda s: [(m, quote(c.verb.word.lower())) for m, c in s.cards if c.verb],
    ("verb_lemma", 2): lambda s: [(m, quote(surroundings.lemma_of(c.verb))) for m, c in s.cards if c.verb],
    ("participle", 1): lambda s: [(m,) for m, c in s.cards if c.verb and c.verb.label == "VBN"],
    ("verb_token", 2): lambda s: [
        (m, s.token(c.verb.start)) for m, c in s.cards if c.verb and isinstance(c.parent, Clause)
    ],
    ("depth", 2): lambda s: [(m, str(c.depth)) for m, c in s.cards],
    ("role", 2): lambda s: [(n, c.role) for n, c in s.nodes if c.role],
    ("clause", 1): lambda s: [(n,) for n, _ in s.clauses],
    ("main_verb", 2): lambda s: [(n, quote(c.verb.word.lower())) for n, c in s.clauses if c.verb],
    ("non_finite", 1): lambda s: [(n,) for n, c in s.clauses if not c.finite],
    ("tense", 2): lambda s: [(n, tense) for n, c in s.clauses if (tense := surroundings.tense(c, s.document))],
    ("opener", 3): lambda s: [
        (n, quote(s.document.words[at].lower()), s.token(at))
        for n, c in s.clauses
        if (at := surroundings.opener(c, s.document)) is not None
    ],
    ("function_word", 2): lambda s: [(n, quote(word)) for n, c in s.clauses for word in c.function_words],
    ("controller", 2): lambda s: [(n, s.terms[c.controller]) for n, c in s.clauses if c.controller],
    ("extraposing", 1): lambda s: [(m,) for m, c in s.cards if "EXP" in c.node.functions],
    ("parent", 2): lambda s: [(n, s.terms[c.parent]) for n, c in s.nodes if c.parent],
    ("appositive_to", 2): lambda s: _with_parents(s, "appositive"),
    ("possessor_in", 2): lambda s: _with_parents(s, "possessor"),
    ("conjunct_in", 2): lambda s: _with_parents(s, "conjunct"),
    ("nodes_above", 2): lambda s: [(m, str(surroundings.nodes_above(c))) for m, c in s.cards],
    ("attachment", 2): lambda s: [(n, c.attachment) for n, c in s.nodes if c.attachment],
    ("preposition", 2): lambda s: [(n, quote(c.preposition)) for n, c in s.nodes if c.preposition],
    ("predicate", 2): lambda s: [(n, quote(c.predicate)) for n, c in s.clauses if c.predicate],
    ("ends_in", 2): lambda s: [(n, c.last_clause) for n, c in s.clauses if c.last_clause],
}

UTTERANCE, TOKEN, END = Argument("utterance"), Argument("token"), Argument("token", after=1)
# What each argument counts. Any other fact has a mention or clause, and then words.
SHAPES: dict[Signature, Shape] = {name: (MENTION, *[WORD] * (name[1] - 1)) for name in FACTS} | {
    (name, len(shape)): shape
    for names, shape in {
        "document": (WORD,),
        "utterance_span": (UTTERANCE, TOKEN, END),
        "sentence": (UTTERANCE, Argument("sentence")),
        "part_start paragraph_start": (UTTERANCE, Argument("utterance", before=inf)),
        "pronouns_before": (UTTERANCE, AMOUNT),
        "speaker": (UTTERANCE, WORD),
        "question": (UTTERANCE,),
        "span": (MENTION, TOKEN, END),
        "head verb_token": (MENTION, TOKEN),
        "opener": (MENTION, WORD, TOKEN),
        "utterance": (MENTION, UTTERANCE),
        "place depth nodes_above earlier_mentions": (MENTION, AMOUNT),
        "parent controller appositive_to possessor_in conjunct_in": (MENTION, MENTION),
    }.items()
    for name in names.split()
}
LINK = MENTION, Argument("mention", before=HOP)
# What a block may be told besides.
SOMETIMES: dict[Signature, Shape] = {
    **{(name, 2): LINK for name in ("antecedent", "pinned", "asked", "bridge")},
    **{(name, 2): (MENTION, WORD) for name in ("entity", "gold")},
    **{(name, 1): (MENTION,) for name in ("settled", "left_unlinked")},
    ("_horizon", 2): (MENTION, Argument("utterance", before=inf)),
    ("off", 1): (WORD,),
}

# The values that the last argument can take, where they are few.
VALUES = {
    (name, 2): values.split()
    for name, values in {
        "gender": "m f n",
        "number": "singular plural",
        "person": "first second third",
        "animacy": "human animal inanimate",
        "type": "pronoun name common coordination demonstrative quantifier numeral expletive clause other",
        "determiner": "definite indefinite demonstrative possessive quantifier",
        "role": "subject object indirect_object predicate oblique possessor conjunct appositive "
        "adverbial vocative compound other",
        "attachment": "possessor conjunct complement of_phrase modifier relative appositive",
        "tense": "past present modal",
        "category": "person animal group location time unknown act artifact attribute body cognition communication "
        "event feeling food motive object phenomenon plant possession process quantity relation shape state substance",
        "ends_in": "that_clause infinitive",
        "clause_kind": "conjunct adverbial complement relative",
        "transition": "continue retain smooth_shift rough_shift establish zero null",
    }.items()
}

# A document may have no fact of a kind, and that is no mistake.
DECLARATIONS = "".join(f"#defined {name}/{arity}.\n" for name, arity in FACTS)


def evidence(sources: Iterable[Source], text: Described, stretch: Stretch, read: Set[Signature]) -> Iterator[str]:
    """What the sources say of a stretch. One is asked only if something of it is read."""

    def term(value: Filecard | int | str) -> str:
        if isinstance(value, Filecard):
            return str(value.id + stretch.shift.mention)
        return str(value) if isinstance(value, int | Constant) else quote(value)

    for source in sources:
        if wanted := read & source.shapes.keys():
            for name, arguments in source.facts(text, [each for _, each in stretch.utterances], wanted):
                yield f"{name}({','.join(map(term, arguments))})."


def annotated_facts(text: Described) -> Iterable[str]:
    """Every fact, as lines grouped by the phrase they describe, under a comment with its words."""

    def comment(what: str, start: int, end: int) -> str:
        words = text.document.text(start, end)
        return f"% {what}: {''.join(char if char.isprintable() else ' ' for char in words)}"

    yield f"document({quote(text.document.id)})."
    for utterance in text.utterances:
        stretch = Stretch(text.document, [utterance])
        about: dict[str, list[str]] = {}
        for (name, arity), arguments_of in FACTS.items():
            for arguments in arguments_of(stretch) if name != "document" else ():
                subject = "" if SHAPES[name, arity][0] == UTTERANCE else arguments[0]
                about.setdefault(subject, []).append(f"{name}({','.join(arguments)}).")
        yield ""
        yield comment(f"Utterance {utterance.index}", utterance.tree.start, utterance.tree.end)
        yield " ".join(about[""])
        for term, _ in stretch.clauses:
            yield " ".join(about[term])
        for term, card in stretch.cards:
            yield comment(f"  {card.id}", card.start, card.end)
            yield " ".join(about[term])
