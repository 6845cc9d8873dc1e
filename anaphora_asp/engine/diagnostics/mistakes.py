"""Mistakes in a user's rules that clingo would pass over in silence."""

import logging
from collections.abc import Iterator
from itertools import chain

from anaphora_asp.engine.diagnostics.centering import check_centering
from anaphora_asp.engine.diagnostics.placing import line_of
from anaphora_asp.engine.diagnostics.weights import check_weights
from anaphora_asp.engine.facts.vocabulary import FACTS, VALUES
from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.files import Statement, load
from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.rulebook.syntax import Literal, variables
from anaphora_asp.engine.solving.solver import Model, Solver, label, plain
from anaphora_asp.evidence.source import Signature
from anaphora_asp.model.errors import RuleError, nearest, suggestion
from anaphora_asp.model.wording import PIVOT
from anaphora_asp.resources import RULES

log = logging.getLogger(__name__)

PIN = ("pin", 3)
# What rules are meant to derive.
OUTPUTS = {("reject", 3), ("skip", 2), ("cost", 4), ("reading_cost", 3), ("criterion", 2), PIN}
OUTPUTS |= {("min_reach", 1), ("max_reach", 2), ("within_reach", 1), ("tie_break", 1), ("looks_ahead", 0)}
OUTPUTS |= {("climbs", 3), ("keeps_list", 0), ("list_order", 4), ("ranks_constraints", 0)}
OUTPUTS |= {("found_in", 2), ("walks_tree", 0), ("filters_readings", 1), ("walked", 2), ("postponed", 1)}
OUTPUTS |= {("own_utterance_first", 1), ("disjoint", 3), ("may_decline", 1), ("demoted", 1), ("outside_cf", 1)}
OUTPUTS |= {("may_pass_for", 2), ("reach", 2), ("filters_read_no_links", 0), ("own_entity", 2), ("weights_version", 1)}
OUTPUTS |= {*core.DESCRIBING, core.LM_TABLE, core.LM_WEIGHTS, ("agreement_waived", 3), ("also_reached", 2)}
OUTPUTS |= {*core.NOTES, core.WEIGHTS_FOR, core.RANK_BY, core.TRANSITION_COST}
# Those that a user's rules are meant to add to.
OPEN = {
    ("feature", 3),
    ("feature", 4),
    ("weight", 2),
    ("preset_weight", 2),
    ("offered", 2),
    ("more_reluctance", 2),
    *((name, 1) for name in ("may_be_expletive", "may_mean_clause", "neuter_pronoun")),
    *((name, 1) for name in ("wh_pronoun", "relative_pronoun", "singular_noun")),
    *core.NOTES,
}
# Read by the engine or by optional built-in files, where no rule need read them.
REPORTED = {("cb", 2), ("transition", 2), ("left_out", 1), ("cheap", 1)}
REPORTED |= {("breaks_rule_1", 2)}
CORE_ONLY = {
    ("antecedent", 2): "pin(Document, Pronoun, Mention)",
    ("rejected", 2): "reject(P, M, Reason)",
    ("viable", 2): "reject(P, M, Reason)",
    ("priority", 2): "criterion(Name, Priority)",
}
LOWER_CASED = {"word", "verb", "verb_lemma", "word_before", "main_verb", "preposition", "name", "title", "predicate"}
LOWER_CASED_FACTS = {(name, 2) for name in (*LOWER_CASED, "clause_opener", "clause_verb", "host_verb")}
LOWER_CASED_FACTS |= {
    (name, 2) for name in ("word_form", "word_lemma", "governor_lemma", "adposition_lemma", "determiner_form")
}
LABELS = {("clause_tag", 2), ("clause_under", 2), ("clause_within", 2)}
HOOK_MISTAKES = {"bad_key": core.RANK_BY}
HOOK_MISTAKES |= dict.fromkeys(("bad_transition_cost", "two_transition_costs"), core.TRANSITION_COST)
# A cause, and the atom or term that is at fault.
Misspelling = tuple[str, Signature]


def check(rulebook: Rulebook) -> None:
    """Raise for the first mistake that shows without any text."""
    defined = {*FACTS, *OUTPUTS, *(name for statement in rulebook.written for name in statement.defines)}
    read = {name for statement in rulebook.written for name in statement.reads | statement.lookups}
    read |= {(sign + name[1:], arity) for name, arity in defined if name[0] == "-" for sign in ("", "-")}
    extended = {name for statement in rulebook.added for name in statement.defines}
    added = set(rulebook.added)
    for statement in rulebook.written:
        for cause, name in chain(
            _unknown_predicates(statement, defined), _impossible_values(statement, rulebook, extended)
        ):
            file = next(each for each in rulebook.files if statement in each.statements)
            raise RuleError(cause, statement.file, line_of(name, statement, file))
        causes = [_misplaced_arguments(statement), _bad_wording(statement, defined)]
        if statement in added:
            causes += [_idle_heads(statement, rulebook, read), _unmatched_names(statement, rulebook)]
        for cause in chain(*causes):
            raise RuleError(cause, statement.file, statement.line)
    check_weights(rulebook)
    check_centering(rulebook)
    _warn_of_equal_costs([each for each in rulebook.live if each in added] if added else [])
    if rules := [each for each in rulebook.added if each.reads or each.rules]:
        Solver(Program(rules, rulebook.settings, given=dict.fromkeys(read, ()))).ground(part="none")


def refuse_mistakes(optimum: Model, rulebook: Rulebook) -> None:
    """Raise for what the checks in `rules/support/` found in a text."""
    for kind, term, value in optimum.arguments(core.MISTAKE):
        name = label(plain(term))
        heads = ("criterion",) if "priorit" in kind.name else ("cost", "reading_cost")
        own = [each for each in reversed(rulebook.added) if any(head in heads for head, _ in each.names)]
        named = [each for each in own if name in each.named(*heads)]
        if "weight" in kind.name:
            weights = (each for each in rulebook.added if any(head.endswith("weight") for head, _ in each.defines))
            named, own = [each for each in weights if any(term.label == name for term in each.terms())], []
        if hook := HOOK_MISTAKES.get(kind.name):
            own = [each for each in reversed(rulebook.added) if each.heads(hook)]
            named = [each for each in own if {name, str(value)} & {term.label for term in each.terms()}]
        culprit = next(iter(named + own), None)
        cause = {
            "no_criterion": f"the cost {term} has no criterion; did you mean to add criterion({term}, 50)?",
            "bad_cost": f"a cost of {name} is {value}; did you mean a whole number, at most 1,000,000?",
            "bad_priority": f"the priority of {name} is {value}; did you mean a whole number from 0 to 99?",
            "bad_weight": f"the weight of {term} is {value}; did you mean a whole number, at most 100,000?",
            "too_much_weight": f"{term} has the degree {value}, too many points; did you mean to divide it?",
            "two_weights": f"{term} has two weights; did you mean to keep only {value}?",
            "two_priorities": f"{name} has two priorities; did you mean to keep only {value}?",
            "bad_key": f"a key of rank_by is {value}, and words rank by the alphabet; did you mean a number?",
            "bad_transition_cost": f"the cost of {term} is {value}; did you mean a whole number, at most 1,000,000?",
            "two_transition_costs": f"{term} has two costs; did you mean to keep only {value}?",
        }[kind.name]
        raise RuleError(cause, culprit.file, culprit.line) if culprit else RuleError(cause)


def _written(predicate: Signature) -> str:
    return f"{predicate[0]}/{predicate[1]}"


def _like(predicate: Signature, known: set[Signature], cutoff: float) -> str | None:
    name = nearest(predicate[0], {name for name, _ in known}, cutoff)
    return name and " or ".join(sorted(_written(other) for other in known if other[0] == name))


def _unknown_predicates(statement: Statement, defined: set[Signature]) -> Iterator[Misspelling]:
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
        yield f"nothing defines {_written(predicate)}; did you mean {meant}?", predicate


def _idle_heads(statement: Statement, rulebook: Rulebook, read: set[Signature]) -> Iterator[str]:
    for predicate in sorted(statement.defines - OUTPUTS - REPORTED) if statement.kind != "Defined" else ():
        built_in = [other for other in rulebook.written if predicate in other.defines and other not in rulebook.added]
        if predicate in CORE_ONLY:
            yield f"only the core derives {_written(predicate)}; did you mean {CORE_ONLY[predicate]}?"
        elif predicate not in read and predicate not in FACTS:
            if meant := _like(predicate, OUTPUTS | read, 0.8):
                yield f"nothing reads {_written(predicate)}; did you mean {meant}?"
            log.warning("%s: nothing reads %s, so this has no effect", statement.place, _written(predicate))
        elif (
            predicate not in OPEN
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
        values = {each.text.partition(" = ")[2].partition(".")[0] for each in rulebook.written if each.named("#const")}
        is_used = any(term.name == name for other in rulebook.written if name in other.text for term in other.terms())
        if not (
            is_used
            or name in values
            or any(name in each.named("#const") for each in rulebook.written if each != statement)
        ):
            meant = nearest(name, set(rulebook.parameters) - {name}) or "to use it in a rule"
            yield f"nothing uses the parameter {name}; did you mean {meant}?"
        if name in rulebook.filters or name in rulebook.criteria:
            yield f"the parameter {name} would replace the name {name} too; did you mean another name for it?"


def _impossible_values(statement: Statement, rulebook: Rulebook, extended: set[Signature]) -> Iterator[Misspelling]:
    literals = [each for rule in statement.rules for outer in rule.body for each in outer.within()]
    comparisons = [each for each in literals if each.kind == "comparison"]
    equalities = [each.terms for each in comparisons if {*each.operators} <= {"=", "!="} and each.terms]
    for comparison in (each for each in comparisons if each.terms not in equalities):
        yield from _misspelt_parameters(comparison, rulebook)
    for atom in (each.terms[0] for each in literals if each.kind == "atom" and each.terms[0].parts):
        for term in (atom.parts[-1], *(terms[1] for terms in equalities if terms[0] == atom.parts[-1])):
            is_hyphenated = term.name == "-" and all(part.kind == "symbol" for part in term.parts)
            if term.kind not in ("symbol", "number") and not is_hyphenated:
                continue
            value = "-".join(map(str, term.parts)) or rulebook.parameters.get(term.name, term.name)
            bare, predicate = value.strip('"'), atom.signature
            if predicate in VALUES and predicate not in extended and value not in VALUES[predicate]:
                yield f"{atom.name} is never {value}; {suggestion(bare, VALUES[predicate])}", term.signature
            if predicate in LOWER_CASED_FACTS and (value[0] != '"' or value != value.lower()):
                yield f'{atom.name} holds lower-cased text in quotes; did you mean "{bare.lower()}"?', term.signature
            if predicate in LABELS and (value[0] != '"' or value != value.upper()):
                yield f'{atom.name} holds capitals in quotes; did you mean "{bare.upper()}"?', term.signature


def _misspelt_parameters(comparison: Literal, rulebook: Rulebook) -> Iterator[Misspelling]:
    """A bare word is greater than every number, so comparing with one always gives the same answer."""
    for term in comparison.terms:
        if term.kind == "symbol" and term.name[0].isalpha() and term.name not in rulebook.parameters:
            hint = suggestion(term.name, rulebook.parameters)
            yield f"{term} is compared like a number but is no parameter; {hint}", term.signature


def _misplaced_arguments(statement: Statement) -> Iterator[str]:
    for rule in statement.rules:
        if rule.head and rule.head.signature in (core.REJECT, core.COST):
            (pronoun, mention, name), atoms = rule.head.parts[:3], rule.positive()
            searched = {atom.parts for atom in atoms if atom.signature in core.ABOUT_PRONOUNS}
            if (mention, pronoun) in searched and not searched & {(pronoun, mention), (pronoun,)}:
                yield f"{name} has a mention where the pronoun belongs; did you mean P first, then M?"
            if mention.name[:1] == '"' or any(
                atom.signature == ("word", 2) and atom.parts[1] == mention for atom in atoms
            ):
                yield f"{name} has a word where a mention belongs; did you mean M, with word(M, ...)?"


def _warn_of_equal_costs(statements: list[Statement]) -> None:
    """Unless one rule's conditions plainly exclude the other's."""
    costing = [
        (each, rule.head.parts[-2:], {literal.text for literal in rule.body})
        for each in statements
        for rule in each.rules[:1]
        if rule.head and rule.head.signature in (core.COST, core.READING_COST) and not variables(rule.head.parts[-2:])
    ]
    earlier: dict[object, tuple[Statement, set[str]]] = {}
    for statement, charge, own in costing:
        first, other = earlier.setdefault(charge, (statement, own))
        if first != statement and not any(f"not {text}" in own | other for text in own | other):
            cause = "%s: where the rule on line %s applies too, %s costs %s only once."
            advice = " To add the two up, name this one %s_2 and give that a criterion of the same priority"
            log.warning(cause + advice, statement.place, first.line, *charge, charge[0].label)


def _bad_wording(statement: Statement, defined: set[Signature]) -> Iterator[str]:
    names = variables(statement.terms()) if "{" in statement.comment else []
    if statement.contrast and PIVOT not in statement.contrast:
        yield f"this contrast lacks the {PIVOT} between what it says of the winner and of the loser"
    for predicate, variable in statement.blanks:
        if not names:
            yield "this wording has no rule under it; did you mean to put it above the reject or cost rule?"
        if variable not in names:
            yield f"the wording has {{{variable}}}, which the rule has not; {suggestion(variable, names)}"
        if predicate and (predicate, 2) not in defined:
            known = [name for name, arity in FACTS if arity == 2]
            yield f"the wording looks up {predicate}/2, which nothing defines; {suggestion(predicate, known)}"
