"""Filecards: what is known of each noun phrase before any pronoun is resolved."""

from dataclasses import dataclass, field

from anaphora_asp.model.document import Word
from anaphora_asp.model.tree import Node


@dataclass(frozen=True, slots=True)
class Agreement:
    """Every value that a phrase may have, and where that knowledge came from."""

    genders: tuple[str, ...]
    numbers: tuple[str, ...]
    animacy: tuple[str, ...]
    source: str
    person: str = "third"


@dataclass(slots=True, eq=False)
class Constituent:
    """A clause or a noun phrase. `parent` is the nearest such node above it."""

    node: Node
    parent: Constituent | None
    depth: int
    role: str = ""
    attachment: str = ""
    preposition: str = ""
    verb: Node | None = None
    id: int = 0
    # That of its head word, in any language but English.
    annotation: Word | None = None


@dataclass(slots=True, eq=False)
class Clause(Constituent):
    predicate: str = ""
    last_clause: str = ""
    finite: bool = True
    controller: Filecard | None = None
    function_words: tuple[str, ...] = ()


UNKNOWN = Agreement(("m", "f", "n"), ("singular", "plural"), ("human", "animal", "inanimate"), "nothing")


@dataclass(slots=True, eq=False)
class Filecard(Constituent):
    """A noun phrase or possessive pronoun. `docs/facts.md` describes each field."""

    start: int = 0
    end: int = 0
    head: int = 0
    word: str = ""
    type: str = "common"
    agreement: Agreement = UNKNOWN
    determiner: str = ""
    name: str = ""
    title: str = ""
    category: str = ""  # of a name
    speaker_named: str = ""
    resolvable: bool = False
    reflexive: bool = False
    quoted: bool = False
    prepended: bool = False
    in_title: bool = False
    annotated: bool = False
    earlier_mentions: int = 0
    # Whether it is resolved for its word, as a pronoun is, and not for its type.
    is_pro_form: bool = False
    # The sex of whom it means, where that is told apart from its gender.
    natural_genders: tuple[str, ...] = ()


@dataclass(slots=True, eq=False)
class Utterance:
    """A sentence, or one conjunct or clause of it, with its filecards in order of mention."""

    index: int
    sentence: int
    tree: Node
    speaker: str
    conjoined: bool
    part_start: int
    paragraph_start: int
    cards: list[Filecard] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    # How many that are to be resolved it has, and how many come before it.
    pronouns: int = 0
    pronouns_before: int = 0
