"""Mistakes in a user's rules that clingo would pass over in silence."""

import logging
import re
from collections.abc import Iterator
from itertools import chain

from clingo import SymbolType
from clingo.ast import AST, ASTType, ComparisonOperator

from anaphora_asp.engine.diagnostics.weights import check_weights
from anaphora_asp.engine.facts.vocabulary import FACTS, VALUES, Signature
from anaphora_asp.engine.rulebook.book import MISTAKE, Rulebook
from anaphora_asp.engine.rulebook.files import Statement, load
from anaphora_asp.engine.rulebook.predicates import DESCRIBING
from anaphora_asp.engine.rulebook.syntax import alternatives, descendants, signature
from anaphora_asp.engine.solving.solver import Model, Solver, label, plain
from anaphora_asp.model.errors import RuleError, nearest, suggestion
from anaphora_asp.resources import RULES

log = logging.getLogger(__name__)

PIN = ("pin", 3)
# What rules are meant to derive.
OUTPUTS = {("reject", 3), ("skip", 2), ("cost", 4), ("reading_cost", 3), ("criterion", 2), PIN}
OUTPUTS |= {("min_reach", 1), ("max_reach", 2), ("within_reach", 1), ("tie_break", 1), ("looks_ahead", 0)}
OUTPUTS |= {("found_in", 2), ("walks_tree", 0), ("filters_readings", 1), ("walked", 2), ("postponed", 1)}
OUTPUTS |= {("own_utterance_first", 1), ("disjoint", 3), ("may_decline", 1), ("demoted", 1), ("outside_cf", 1)}
OUTPUTS |= {("may_pass_for", 2), ("reach", 2), ("ran_out", 1), ("filters_read_no_links", 0), ("weights_version", 1)}
OUTPUTS |= DESCRIBING
WEIGHED = {("feature", 3), ("feature", 4), ("weight", 2), ("preset_weight", 2)}
# Read by the engine or by optional built-in files, where no rule need read them.
REPORTED = {("cb", 2), ("transition", 2), ("needs_more_context", 0), ("left_out", 1), ("cheap", 1)}
REPORTED |= {("breaks_rule_1", 2), ("keeps_numbers", 0), ("needs_cf", 1), ("ranks_sparingly", 0)}
CORE_ONLY = {
    ("antecedent", 2): "pin(Document, Pronoun, Mention)",
    ("rejected", 2): "reject(P, M, Reason)",
    ("viable", 2): "reject(P, M, Reason)",
    ("priority", 2): "criterion(Name, Priority)",
}
LOWER_CASED = {
    ("word", 2),
    ("verb", 2),
    ("verb_lemma", 2),
    ("word_before", 2),
    ("main_verb", 2),
    ("preposition", 2),
    ("name", 2),
    ("title", 2),
    ("predicate", 2),
}
# In a `%>` line: {Variable} or {predicate Variable}.
PLACEHOLDER = re.compile(r"\{(?:([a-z]\w*) )?([A-Z][\w']*)\}")


def check(rulebook: Rulebook) -> None:
    """Raise for the first mistake that shows without any text."""
    defined = {*FACTS, *OUTPUTS, *(name for statement in rulebook.written for name in statement.defines)}
    read = {name for statement in rulebook.written for name in statement.reads}
    extended = {name for statement in rulebook.written if not statement.built_in for name in statement.defines}
    for statement in rulebook.written:
        # Built-in files get the cheapest check too, since a development install invites editing them.
        causes = [_unknown_predicates(statement, defined)]
        if not statement.built_in:
            causes += [
                _idle_heads(statement, rulebook, read),
                _unmatched_names(statement, rulebook),
                _impossible_values(statement, rulebook, extended),
                _bad_wording(statement, defined),
            ]
        for cause in chain(*causes):
            raise RuleError(cause, statement.file, statement.line)
    check_weights(rulebook)
    if rulebook.has_user_rules:
        Solver(rulebook.program(()))


def refuse_mistakes(optimum: Model, rulebook: Rulebook) -> None:
    """Raise for what `rules/support/mistakes.lp` found in a text."""
    for kind, term, value in optimum.arguments(MISTAKE):
        name = label(plain(term))
        heads = ("criterion",) if "priorit" in kind.name else ("cost", "reading_cost", "reject")
        own = [
            statement
            for statement in reversed(rulebook.statements)
            if not statement.built_in and any(head in heads for head, _ in statement.names)
        ]
        culprit = next((statement for statement in own if name in statement.named(*heads)), own[0] if own else None)
        if "weight" in kind.name:
            weights = (
                each
                for each in rulebook.statements
                if not each.built_in and name in each.text and "weight(" in each.text
            )
            culprit = next(weights, None)
        cause = {
            "no_criterion": f"the cost {term} has no criterion; did you mean to add criterion({term}, 50)?",
            "bad_cost": f"a cost of {name} is {value}; did you mean a whole number, at most 1,000,000?",
            "bad_priority": f"the priority of {name} is {value}; did you mean a whole number from 0 to 99?",
            "swapped": f"{name} has a mention where the pronoun belongs; did you mean P first, then M?",
            "word_for_mention": f"{name} has a word where a mention belongs; did you mean M, with word(M, ...)?",
            "bad_weight": f"the weight of {term} is {value}; did you mean a whole number, at most 100,000?",
            "too_much_weight": f"{term} has the degree {value}, too many points; did you mean to divide it?",
            "two_weights": f"{term} has two weights; did you mean to keep only {value}?",
            "two_priorities": f"{name} has two priorities; did you mean to keep only {value}?",
        }[kind.name]
        raise RuleError(cause, culprit.file, culprit.line) if culprit else RuleError(cause)


def _written(predicate: Signature) -> str:
    return f"{predicate[0]}/{predicate[1]}"


def _like(predicate: Signature, known: set[Signature], cutoff: float) -> str | None:
    name = nearest(predicate[0], {name for name, _ in known}, cutoff)
    return name and " or ".join(sorted(_written(other) for other in known if other[0] == name))


def _unknown_predicates(statement: Statement, defined: set[Signature]) -> Iterator[str]:
    for predicate in sorted(statement.reads - defined):
        meant = _like(predicate, defined, 0.6) or f"to define it, or to declare #defined {_written(predicate)}"
        for path in (
            RULES / "centering" / "centers.lp",
            RULES / "filters" / "standard.lp",
            RULES / "search" / "hobbs_walk.lp",
            RULES / "salience" / "terms.lp",
        ):
            if any(predicate in other.defines for file in load(path, set()) for other in file.statements):
                meant = f'to add #include "{path.relative_to(RULES).as_posix()}"'
                break
        yield f"nothing defines {_written(predicate)}; did you mean {meant}?"


def _idle_heads(statement: Statement, rulebook: Rulebook, read: set[Signature]) -> Iterator[str]:
    for predicate in sorted(statement.defines - OUTPUTS - REPORTED) if statement.kind != "Defined" else ():
        built_in = [other for other in rulebook.written if other.built_in and predicate in other.defines]
        if predicate in CORE_ONLY:
            yield f"only the core derives {_written(predicate)}; did you mean {CORE_ONLY[predicate]}?"
        elif predicate not in read and predicate not in FACTS:
            if meant := _like(predicate, OUTPUTS | read, 0.8):
                yield f"nothing reads {_written(predicate)}; did you mean {meant}?"
            log.warning("%s: nothing reads %s, so this has no effect", statement.place, _written(predicate))
        elif (
            predicate not in WEIGHED
            and statement.reads
            and any(other.kind == "Rule" and other.reads for other in built_in)
        ):
            cause = "%s: this adds to the built-in %s (%s); if it is a helper of your own, rename it"
            log.warning(cause, statement.place, _written(predicate), built_in[-1].place)


def _unmatched_names(statement: Statement, rulebook: Rulebook) -> Iterator[str]:
    if not statement.names:
        return
    unnamed = {head for other in rulebook.written for head, name in other.names if name is None}
    costs = rulebook.first_naming("cost", "reading_cost")
    for name in statement.named("cost", "reading_cost"):
        if name not in rulebook.criteria and "criterion" not in unnamed:
            meant = nearest(name, rulebook.criteria, 0.75) or f"to add criterion({name}, 50)"
            yield f"the cost {name} has no criterion; did you mean {meant}?"
    for name in statement.named("criterion"):
        if name not in costs and unnamed.isdisjoint(("cost", "reading_cost")):
            meant = nearest(name, costs) or f"to add a rule for cost(P, M, {name}, N)"
            yield f"the criterion {name} has no cost; did you mean {meant}?"
    for name in statement.named("#const"):
        uses = [other for other in rulebook.written if re.search(rf"\b{name}\b", other.text)]
        if uses == [statement]:
            meant = nearest(name, set(rulebook.parameters) - {name}) or "to use it in a rule"
            yield f"nothing uses the parameter {name}; did you mean {meant}?"
        if name in rulebook.filters or name in rulebook.criteria:
            yield f"the parameter {name} would replace the name {name} too; did you mean another name for it?"


def _impossible_values(statement: Statement, rulebook: Rulebook, extended: set[Signature]) -> Iterator[str]:
    if not statement.reads:
        return
    nodes = [node for tree in alternatives(statement.text) for node in descendants(tree)]
    comparisons = [node for node in nodes if node.ast_type == ASTType.Comparison]
    for comparison in comparisons:
        yield from _misspelt_parameters(comparison, rulebook)
    for atom in (node.symbol for node in nodes if node.ast_type == ASTType.SymbolicAtom):
        if atom.ast_type != ASTType.Function or not atom.arguments:
            continue
        predicate, last = signature(atom), atom.arguments[-1]
        compared = [each.guards[0].term for each in comparisons if each.term == last and _is_equality(each)]
        for term in (last, *compared):
            value = rulebook.parameters.get(str(term), str(term).strip("()"))
            if term.ast_type != ASTType.SymbolicTerm and not re.fullmatch(r"[a-z]+-[a-z]+", value):
                continue
            bare = value.strip('"')
            if predicate in VALUES and predicate not in extended and value not in VALUES[predicate]:
                yield f"{predicate[0]} is never {value}; {suggestion(bare, VALUES[predicate])}"
            if predicate in LOWER_CASED and (not value.startswith('"') or value != value.lower()):
                yield f'{predicate[0]} holds lower-cased text in quotes; did you mean "{bare.lower()}"?'


def _is_equality(comparison: AST) -> bool:
    return all(
        guard.comparison in (ComparisonOperator.Equal, ComparisonOperator.NotEqual) for guard in comparison.guards
    )


def _misspelt_parameters(comparison: AST, rulebook: Rulebook) -> Iterator[str]:
    """A bare word is greater than every number, so comparing with one always gives the same answer."""
    if _is_equality(comparison):
        return
    for term in (comparison.term, *(guard.term for guard in comparison.guards)):
        is_word = term.ast_type == ASTType.SymbolicTerm and term.symbol.type == SymbolType.Function
        if is_word and str(term) not in rulebook.parameters:
            yield f"{term} is compared like a number but is no parameter; {suggestion(str(term), rulebook.parameters)}"


def _bad_wording(statement: Statement, defined: set[Signature]) -> Iterator[str]:
    variables = set(re.findall(r"\b[A-Z][\w']*", statement.text))
    for predicate, variable in PLACEHOLDER.findall(statement.wording):
        if not variables:
            yield "this wording has no rule under it; did you mean to put it above the reject or cost rule?"
        if variable not in variables:
            yield f"the wording has {{{variable}}}, which the rule has not; {suggestion(variable, variables)}"
        if predicate and (predicate, 2) not in defined:
            known = [name for name, arity in FACTS if arity == 2]
            yield f"the wording looks up {predicate}/2, which nothing defines; {suggestion(predicate, known)}"
