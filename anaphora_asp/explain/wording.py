"""A rule's firing as a sentence about the words of the text."""

import re
from functools import lru_cache

from anaphora_asp.engine.diagnostics.tracing import Firing, Trace, value_of
from anaphora_asp.engine.rulebook.lexing import tokens
from anaphora_asp.engine.rulebook.sorts import Sorts
from anaphora_asp.engine.solving.solver import Term, plain
from anaphora_asp.model.described import Described
from anaphora_asp.model.results import NONE, brief
from anaphora_asp.model.wording import PLACEHOLDER

NO_ANTECEDENT = "having no antecedent"
GENDERS = {"m": "masculine", "f": "feminine", "n": "neuter"}
PIECES = re.compile(rf"(?P<quote>')?{PLACEHOLDER.pattern}(?(quote)')|\(s\)")


class Wording:
    """For one answer."""

    def __init__(self, text: Described, trace: Trace, sorts: Sorts) -> None:
        self._text = text
        self._trace = trace
        self.sorts = sorts
        self._mentions: dict[int, str] = {}
        self._sentences: dict[Firing, str] = {}

    def mention(self, value: Term) -> str:
        """A mention's words in quotes; anything else as it is."""
        card = value_of(value)
        if not (isinstance(card, int) and 0 <= card < len(self._text.cards)):
            return NO_ANTECEDENT if card == NONE else str(value)
        if card not in self._mentions:
            self._mentions[card] = f"'{brief(self._text.mention(card))}'"
        return self._mentions[card]

    def sentence(self, firing: Firing) -> str:
        """By the rule's own `%>` line, or else by its conditions with their values."""
        if firing not in self._sentences:
            self._sentences[firing] = self._filled(firing) if firing.rule.statement.wording else self._listed(firing)
        return self._sentences[firing]

    def _listed(self, firing: Firing) -> str:
        statement = firing.rule.statement
        conditions = [text for text, _ in firing.rule.conditions]
        telling = [text for text in conditions if not text.startswith(("candidate(", "viable(", "costed("))]
        facts = ", ".join(self.condition(text, firing) for text in telling or conditions) or str(firing.head_symbol)
        if statement.description:
            return f"{statement.description.rstrip('.')}: {facts}"
        if firing.head[0] == "cost":
            _, mention, _, cost = firing.head_terms
            return f"{self.mention(mention)} costs {cost} because {facts}"
        return f"because {facts}"

    def condition(self, text: str, firing: Firing) -> str:
        counts = self.sorts.of(firing.rule.statement)

        def value(token: str) -> str:
            if token not in firing.values:
                return token if token.startswith('"') else token.replace(", ", ",").replace(",", ", ")
            return self.mention(firing.values[token]) if counts.get(token) == "mention" else str(firing.values[token])

        return "".join(map(value, tokens(text)))

    def looked_up(self, predicate: str, subject: Term) -> str:
        found = map(spoken, self._trace.values(predicate, subject))
        return " or ".join(GENDERS.get(word, word) if predicate == "gender" else word for word in found) or "unknown"

    def _filled(self, firing: Firing) -> str:
        statement, values = firing.rule.statement, firing.values
        counts = self.sorts.of(statement)
        latest = ""

        def piece(match: re.Match[str]) -> str:
            nonlocal latest
            quote, predicate, variable = match.groups()
            if match[0] == "(s)":
                return "" if latest == "1" else "s"
            if variable not in values:
                return match[0]
            if not predicate and counts.get(variable) == "mention":
                return self.mention(values[variable])
            latest = self.looked_up(predicate, values[variable]) if predicate else spoken(values[variable])
            return f"'{latest}'" if quote else latest

        return PIECES.sub(piece, statement.wording)


@lru_cache(maxsize=8192)
def spoken(value: Term) -> str:
    """A string as its text, and a name such as `smooth_shift` as words."""
    written = str(value)
    return str(plain(value)) if written.startswith('"') else written.replace("_", " ")
