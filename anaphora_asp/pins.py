"""Links that a user fixes in advance."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from anaphora_asp.engine.diagnostics.mistakes import PIN
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.solving.blocks import Pair
from anaphora_asp.engine.solving.solver import plain_value
from anaphora_asp.model.described import Described
from anaphora_asp.model.errors import InputError, RuleError
from anaphora_asp.readers.corpus import Corpus
from anaphora_asp.syntax.picking import is_for_clause, one_mention, one_pronoun, pronouns


@dataclass(frozen=True)
class Pin:
    """With no `document`, it is for whichever one is resolved."""

    document: str | None
    pronoun: str
    mention: str
    file: str = "--pin"
    line: int | None = None

    def is_for_first_pass(self, text: Described) -> bool:
        return is_for_clause(text, self.pronoun, self.mention) or any(
            card.type != "pronoun" or card.agreement.person != "third" for card in pronouns(text, self.pronoun)
        )

    def pair(self, text: Described) -> Pair:
        try:
            pronoun, mention = one_pronoun(text, self.pronoun), one_mention(text, self.mention)
        except InputError as error:
            raise RuleError(error.cause, self.file, self.line) from None
        if mention.id >= pronoun.id and (mention.resolvable or mention not in text.utterance_of(pronoun.id).cards):
            cause = "a pronoun can be pinned only to an earlier phrase, or to a full noun phrase of its own utterance"
            raise RuleError(cause, self.file, self.line)
        return Pair("pinned", pronoun.id, mention.id)


def parse_pin(given: str) -> Pin:
    match = re.fullmatch(r"(?:(.+):)?([^:=]+)=(.+)", given)
    if not match:
        raise RuleError(f"write a pin as [DOCUMENT:]PRONOUN=MENTION, such as story:she@3=Ida@0, not {given}", "--pin")
    return Pin(match[1], match[2], match[3])


def pins_in(rulebook: Rulebook) -> list[Pin]:
    """Each `pin(Document, Pronoun, Mention).` of the rule files."""
    pins = []
    for statement in rulebook.statements:
        if PIN in statement.defines:
            value = plain_value(statement.text.removesuffix("."))
            if not isinstance(value, tuple):
                cause = 'a pin is a plain fact; did you mean one like pin("story", "she@3", "Ida@0")?'
                raise RuleError(cause, statement.file, statement.line)
            document, pronoun, mention = map(str, value[1:])
            pins.append(Pin(document, pronoun, mention, statement.file, statement.line))
    return pins


def pinned_pairs(pins: list[Pin], text: Described) -> list[Pair]:
    pairs: dict[int, Pair] = {}
    for pin in pins:
        if pin.document in (None, text.document.id):
            pair = pin.pair(text)
            if pairs.setdefault(pair.pronoun, pair) != pair:
                raise RuleError(f"{pin.pronoun} is pinned to two phrases", pin.file, pin.line)
    return list(pairs.values())


def refuse_ambiguous(pins: Iterable[Pin], corpus: Corpus) -> None:
    """A pin is about one document."""
    for name, pin in {pin.document: pin for pin in pins}.items():
        if name is not None and len(files := corpus.files_of(name)) > 1:
            cause = (
                f"{len(files)} documents have the id {name}, in {', '.join(dict.fromkeys(files))}; make the ids differ"
            )
            raise RuleError(cause, pin.file, pin.line)
