"""A rule's firing as a sentence about the words of the text."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from anaphora_asp.engine.diagnostics.tracing import Firing, Trace, value_of
from anaphora_asp.engine.rulebook.sorts import Sorts
from anaphora_asp.engine.solving.confidence import Option
from anaphora_asp.engine.solving.solver import Term, plain
from anaphora_asp.explain.terms import Terms
from anaphora_asp.model.names import Names
from anaphora_asp.model.results import percent
from anaphora_asp.model.wording import PIVOT, PLACEHOLDER

UNKNOWN = "unknown"
GENDERS = {"m": "masculine", "f": "feminine", "n": "neuter"}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
PIECES = re.compile(rf"(?P<article>\ba )?(?P<quote>')?{PLACEHOLDER.pattern}(?(quote)')(?P<nth>\(th\))?|\(s\)")
# For a pronoun, the chance of each option's entity.
type Chances = Callable[[int], Mapping[Option, float]]


class Wording(Terms):
    """For one answer."""

    def __init__(self, names: Names, trace: Trace, sorts: Sorts, chances: Chances = lambda _: {}) -> None:
        super().__init__(names, sorts)
        self._trace, self.chances = trace, chances
        self._sentences: dict[Firing, str] = {}

    def sentence(self, firing: Firing) -> str:
        """By the rule's own `%>` line, or else by its conditions with their values."""
        if firing not in self._sentences:
            wording = firing.rule.statement.wording
            self._sentences[firing] = self._filled(wording, firing)[0] if wording else self._listed(firing)
        return self._sentences[firing]

    def contrast(self, won: Firing, lost: Firing, rival: Wording) -> str:
        """By the rules' `%>>` lines. Empty unless each blank has a value, and those tell the two apart."""
        before, pivot, _ = won.rule.statement.contrast.partition(PIVOT)
        if not (pivot and (after := lost.rule.statement.contrast.partition(PIVOT)[2])):
            return ""
        (opening, ours), (close, theirs) = self._filled(before, won), rival._filled(after, lost)
        return "" if ours == theirs or UNKNOWN in {*ours, *theirs} else f"{opening.rstrip()} {close.lstrip()}"

    def _listed(self, firing: Firing) -> str:
        statement = firing.rule.statement
        conditions = [text for text, _ in firing.rule.conditions]
        telling = [text for text in conditions if not text.startswith(("candidate(", "viable(", "costed("))]
        counts = self.sorts.of(statement)
        facts = ", ".join(self.condition(text, firing.values, counts) for text in telling or conditions)
        facts = facts or str(firing.head_symbol)
        if statement.description:
            return f"{statement.description.rstrip('.')}: {facts}"
        if firing.head[0] == "cost":
            _, mention, _, cost = firing.head_terms
            return f"{self.mention(mention)} costs {cost} because {facts}"
        if firing.head[0] in ("reading_cost", "charge"):
            return f"{firing.head[3 if firing.head[0] == 'reading_cost' else 1]} is charged for {facts}"
        return f"a constraint is broken by {facts}" if statement.is_constraint else f"because {facts}"

    def looked_up(self, predicate: str, subject: Term) -> str:
        found = map(spoken, self._trace.values(predicate, subject))
        return " or ".join(GENDERS.get(word, word) if predicate == "gender" else word for word in found) or UNKNOWN

    def _filled(self, wording: str, firing: Firing) -> tuple[str, set[str]]:
        """The sentence, and what filled its blanks."""
        counts, values = self.sorts.of(firing.rule.statement), firing.values
        pronoun = firing.head[1] if firing.head_terms and firing.head[0] not in ("reading_cost", "charge") else None
        blanks, latest = set(), ""

        def piece(match: re.Match[str]) -> str:
            nonlocal latest
            article, quote, predicate, variable, nth = match.groups("")
            if match[0] == "(s)":
                return "" if latest == "1" else "s"
            if variable not in values:
                return match[0]
            if not predicate and counts.get(variable) == "mention":
                blanks.add(said := self.mention(values[variable], pronoun))
                return article + said
            blanks.add(latest := self._value(predicate, values[variable], counts.get(variable), pronoun))
            said = _ordinal(latest) if nth else latest
            article = "an " if article and said[:1] in "aeio" else article
            return f"{article}{quote}{said}{quote}"

        return PIECES.sub(piece, wording), blanks

    def _value(self, predicate: str, value: Term, counts: str | None, pronoun: object) -> str:
        at = value_of(value)
        if predicate == "chance" and isinstance(pronoun, int) and at in self.chances(pronoun):
            return percent(self.chances(pronoun)[at])
        if predicate:
            return self.looked_up(predicate, value)
        is_utterance = counts == "utterance" and at in range(len(self._text.utterances))
        return self._text.label_of(at) if is_utterance else spoken(value)


def _ordinal(number: str) -> str:
    if not number.isdecimal():
        return number
    if 0 < int(number) <= len(ORDINALS):
        return ORDINALS[int(number) - 1]
    return number + ("th" if number[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(number[-1], "th"))


@lru_cache(maxsize=8192)
def spoken(value: Term) -> str:
    """A string as its text, and a name such as `smooth_shift` as words."""
    written = str(value)
    return str(plain(value)) if written.startswith('"') else written.replace("_", " ")
