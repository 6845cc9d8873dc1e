"""Which variables of a rule stand for mentions, so that their numbers can be shown as words."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from clingo.ast import ASTType

from anaphora_asp.engine.facts.vocabulary import ABOUT_UTTERANCES, FACTS
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.syntax import alternatives, descendants, is_simple, parsed

Place = tuple[str, int, int]  # predicate, arity, argument
NOT_ABOUT_MENTIONS = ("document", *ABOUT_UTTERANCES)


@lru_cache(maxsize=4096)
def _occurrences(statement: Statement, *, blanks: bool = False) -> list[tuple[Place, str]]:
    if statement.kind not in ("Rule", "Minimize") or not statement.reads:
        return []
    return [
        ((node.symbol.name, len(node.symbol.arguments), at), argument.name)
        for rule in alternatives(statement.text)
        for node in descendants(rule)
        if node.ast_type == ASTType.SymbolicAtom and node.symbol.ast_type == ASTType.Function
        for at, argument in enumerate(node.symbol.arguments)
        if argument.ast_type == ASTType.Variable and (blanks or argument.name != "_")
    ]


class MentionPlaces:
    """A variable is a mention if it stands where one does; and where it stands, one does."""

    def __init__(self, statements: Iterable[Statement]) -> None:
        self._statements = list(statements)

    @cached_property
    def places(self) -> set[Place]:
        places = {(name, arity, 0) for name, arity in FACTS if name not in NOT_ABOUT_MENTIONS} | {("parent", 2, 1)}
        rules = [_occurrences(statement) for statement in self._statements]
        while True:
            known = len(places)
            for occurrences in rules:
                mentions = {variable for place, variable in occurrences if place in places}
                places.update(place for place, variable in occurrences if variable in mentions)
            if len(places) == known:
                return places

    def variables(self, statement: Statement) -> set[str]:
        return {variable for place, variable in _occurrences(statement) if place in self.places}

    def is_local(self, statement: Statement) -> bool:
        """Whether every mention that it asks about is in a search, or is the only one and stands in its head."""
        if statement.kind not in ("Rule", "Minimize") or not statement.reads:
            return True
        asked = _occurrences(statement, blanks=True)
        mentions = {variable for place, variable in asked if place in self.places}
        head, _, body = statement.text.partition(":-")
        if "_" in mentions or not all(map(is_simple, parsed(statement.text).body)):
            return False
        searched = " ".join(re.findall(r"(?<!not )\b(?:candidate|viable|antecedent|pronoun)\([^)]*\)", body or head))
        loose = mentions - set(re.findall(r"\w+", searched))
        return not loose or (len(mentions) == 1 and loose <= set(re.findall(r"\w+", head)) and bool(body))
