"""The terms of rules, with each mention as its words."""

from collections.abc import Mapping

from anaphora_asp.engine.diagnostics.tracing import value_of
from anaphora_asp.engine.rulebook.lexing import tokens
from anaphora_asp.engine.rulebook.sorts import Sorts
from anaphora_asp.engine.solving.confidence import Option
from anaphora_asp.engine.solving.solver import Term
from anaphora_asp.model.names import Names
from anaphora_asp.model.results import NONE, brief

NO_ANTECEDENT = "having no antecedent"


class Terms:
    def __init__(self, names: Names, sorts: Sorts) -> None:
        self.names, self.sorts, self._text = names, sorts, names.text
        self._mentions: dict[tuple[int, bool], str] = {}

    def mention(self, value: Term, pronoun: object = None) -> str:
        """A mention's words in quotes; anything else as it is."""
        card = value_of(value)
        is_mention = card == NONE or (isinstance(card, int) and 0 <= card < len(self._text.cards))
        return self.option(card, pronoun) if is_mention else str(value)

    def option(self, card: Option, pronoun: object = None) -> str:
        """Of a pronoun that comes before the one in question, also who it means."""
        if not isinstance(card, int):
            return NO_ANTECEDENT
        is_named = isinstance(pronoun, int) and card < pronoun and self._text.cards[card].type == "pronoun"
        if (card, is_named) not in self._mentions:
            words = brief(self._text.mention(card))
            name = self.names.of(card) if is_named else words
            self._mentions[card, is_named] = f"'{words}'" + f" ({name})" * (name.lower() != words.lower())
        return self._mentions[card, is_named]

    def condition(self, text: str, values: Mapping[str, Term], counts: Mapping[str, str]) -> str:
        """With the values of its variables. `counts` says which of them are positions in the text."""

        def value(token: str) -> str:
            if token not in values:
                return token if token.startswith('"') else token.replace(", ", ",").replace(",", ", ")
            return self.mention(values[token]) if counts.get(token) == "mention" else str(values[token])

        return "".join(map(value, tokens(text)))

    def atom(self, symbol: Term) -> str:
        arguments = symbol.arguments
        shown = [
            self.mention(value) if self.sorts.at((symbol.name, len(arguments)), at).counts == "mention" else str(value)
            for at, value in enumerate(arguments)
        ]
        return f"{symbol.name}({', '.join(shown)})" if shown else symbol.name
