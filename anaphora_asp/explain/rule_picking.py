"""Picking rules as a person would, and what each is to be tried on."""

from collections.abc import Iterator
from pathlib import Path

from anaphora_asp.engine.diagnostics.tracing import KEYS
from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.files import RuleFile, Statement
from anaphora_asp.engine.rulebook.pruning import Dependencies
from anaphora_asp.engine.rulebook.sorts import Sorts
from anaphora_asp.engine.rulebook.syntax import Rule, Term
from anaphora_asp.model.errors import RuleError, nearest, suggestion

PRONOUN, MENTION, UTTERANCE = "pronoun", "mention", "utterance"
PAIRS = {core.CANDIDATE, core.ANTECEDENT, ("viable", 2), ("costed", 2)}
PRONOUNS = {("pronoun", 1), ("seeking", 1)}
JUDGES = KEYS.keys() - {("found_in", 2)}


def own_rules(rulebook: Rulebook) -> list[Statement]:
    """The user's filters, costs and features."""
    return [each for each in triable(rulebook) if each in rulebook.added and each.defines & JUDGES]


def triable(rulebook: Rulebook) -> list[Statement]:
    """The rules with conditions, less those that only describe the text, which have run before any is tried."""
    graph = Dependencies(rulebook.written)
    describing = graph.under(core.DESCRIBING) - graph.under({core.ANTECEDENT, *JUDGES})
    return [
        each for each in rulebook.written if any(rule.body for rule in each.rules) and not each.defines & describing
    ]


def picked_rules(rulebook: Rulebook, selector: str) -> list[Statement]:
    """By the name of a filter, criterion, feature or predicate, by FILE:LINE, or by a file."""
    rules, selector = triable(rulebook), selector.strip()
    if named := [each for each in rules if selector in _names(each)]:
        judging = [each for each in named if each.defines & JUDGES] or named
        return [each for each in judging if each in rulebook.live] or judging
    path, _, line = selector.rpartition(":")
    path, line = (path, line) if line.isdecimal() else (selector, "")
    files = [each for each in rulebook.files if _is_called(each, path)]
    files = [each for each in files if each.is_added] or files
    found = [each for file in files for each in file.statements if not line or int(line) in _lines(file, each)]
    if usable := [each for each in found if each in rules]:
        return usable
    if found or any(selector in _names(each) for each in rulebook.written):
        raise RuleError(f"{selector} has no condition to try on a pronoun and a candidate; see `rules check`", "--rule")
    known = {name for each in rules for name in _names(each)}
    judges = {name for each in rules for name in each.named(*(name for name, _ in JUDGES))}
    advice = "" if files else f"; {suggestion(selector, known if nearest(selector, known) else judges)}"
    raise RuleError(f"there is no rule {'at' if files else 'called'} {selector}{advice}", "--rule")


def _names(statement: Statement) -> set[str]:
    named = {name for _, name in statement.names if name}
    return named or {each for name, arity in statement.defines for each in (name, f"{name}/{arity}")}


def _is_called(file: RuleFile, path: str) -> bool:
    return Path(file.name).resolve() == Path(path).resolve() or f"/{file.short_name}".endswith(f"/{path}")


def _lines(file: RuleFile, statement: Statement) -> range:
    return range(statement.line, statement.line + file.source_of(statement).count("\n") + 1)


def subjects(rule: Rule, sorts: Sorts) -> Iterator[tuple[Term, str]]:
    """The terms that stand for the pronoun, the candidate and the utterance."""
    head, conditions = rule.head, rule.positive()
    if head and head.signature == core.READING_COST:
        yield head.parts[0], UTTERANCE
    elif head and head.signature in KEYS:
        yield head.parts[0], PRONOUN
        if head.name != "skip" and head.parts[1].kind != "symbol":
            yield head.parts[1], MENTION
    elif pair := next((each for each in conditions if each.signature in PAIRS), None):
        yield from zip(pair.parts, (PRONOUN, MENTION), strict=True)
    elif atom := head or next(iter(conditions), None):
        counts = [(part, sorts.at(atom.signature, at).counts) for at, part in enumerate(atom.parts)]
        mentions = [part for part, kind in counts if kind == MENTION]
        is_pronoun = any(each.signature in PRONOUNS and list(each.parts) == mentions for each in conditions)
        yield from zip(mentions, (PRONOUN, MENTION) if is_pronoun or len(mentions) > 1 else (MENTION,), strict=False)
        if not mentions:
            yield from [(part, UTTERANCE) for part, kind in counts if kind == UTTERANCE][:1]
