"""Which of a user's rules and changes go to which pass.

A rule goes to both, unless it rests on what only one of them has. A name goes to each pass that knows it.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.book import CHAINS, CHECKS, Rulebook, load_files, rule_path, with_priorities
from anaphora_asp.engine.rulebook.files import RuleFile, Statement, load
from anaphora_asp.engine.rulebook.pruning import Dependencies
from anaphora_asp.evidence.source import LM_FACTS, Signature
from anaphora_asp.model.errors import RuleError, nearest
lazy from anaphora_asp.engine.rulebook.head_weights import table_in

# Of the parameters that both passes have, the one that a user sets for both.
SEGMENTS = "segments"
# Many rules derive each of these, so one may be left out and the others stay.
DECIDING = {core.REJECT, core.SKIP, core.COST, *core.FEATURES, core.EQUATED, ("also_reached", 2), ("own_entity", 2)}
# The first pass goes by sentences, and judges no readings.
OF_UTTERANCES = {core.READING_COST, core.SPLIT_OFF, core.NEVER_SPLIT}


class Share(NamedTuple):
    """What one pass's rulebook is made of."""

    files: Sequence[RuleFile]
    without: Sequence[str]
    settings: Mapping[str, str | int]
    dropped: Sequence[Statement] = ()


def weighs_chains(file: RuleFile) -> bool:
    """Whether it has weights that were learned for the first pass."""
    return any(core.WEIGHTS_FOR in each.defines for each in file.statements)


def shares(scope: str, alone: Share, rules: Sequence[str], priorities: Mapping[str, str | int]) -> tuple[Share, Share]:
    """The first pass's and the algorithm's. `alone` is what the algorithm has under the default scope."""
    seen: set[Path] = set()
    given = [file for name in rules for file in load(rule_path(name), seen) if file.is_added]
    own = [
        file for file in given if weighs_chains(file) or not _defined([file]) & {core.WEIGHTS_VERSION, core.LM_TABLE}
    ]
    second = [*load(CHAINS / "over_entities.lp", {Path(file.name) for file in alone.files}), *alone.files]
    has_model = _has_model(second, own)
    first = load_files(CHAINS / f"{scope}.lp", [CHAINS / "model.lp"] * has_model, {})
    built_in = [file for file in second if file not in given]
    defined, parameters = (_defined(first), _defined(built_in)), (_parameters(first), _parameters(built_in))

    algorithm_only = defined[1] - defined[0] - _defined(own) | OF_UTTERANCES | (set() if has_model else LM_FACTS)
    dropped = (
        _resting_on(own, algorithm_only, parameters[1] - parameters[0], parameters[1] - {SEGMENTS}),
        _resting_on(given, defined[0] - defined[1] - _defined(given), *[parameters[0] - parameters[1]] * 2),
    )
    first += [*own, *(file for file in second if Path(file.name).name in CHECKS and not file.is_added)]
    books = Rulebook(first, dropped=dropped[0]), Rulebook(second, dropped=dropped[1])
    names = [{*each.filters, *each.criteria, *each.features} for each in books]
    for name in (name for name in alone.without if not any(each.has_name(name) for each in books)):
        close = nearest(name, names[0] | names[1])
        hint = f"did you mean {close}?" if close else f"`anaphora rules --scope {scope}` lists them"
        raise RuleError(f"there is no filter, criterion or feature {name}; {hint}", "--without")
    off = _divided(dict.fromkeys(alone.without), *names)
    settings = _divided(alone.settings, books[0].parameters.keys() - parameters[1] | {SEGMENTS}, books[1].parameters)
    moves = {name: each for name, each in priorities.items() if name in books[0].criteria and name != "salience"}
    return (
        Share(with_priorities(first, moves), [*off[0]], settings[0], dropped[0]),
        Share(second, [*off[1]], settings[1], dropped[1]),
    )


def _divided[Value](
    changes: Mapping[str, Value], of_first: Container[str], of_second: Container[str]
) -> tuple[dict[str, Value], dict[str, Value]]:
    """An unknown name is left to the algorithm to refuse."""
    return (
        {name: value for name, value in changes.items() if name in of_first},
        {name: value for name, value in changes.items() if name in of_second or name not in of_first},
    )


def _has_model(algorithm: Sequence[RuleFile], own: Sequence[RuleFile]) -> bool:
    """If the algorithm weighs a language model's points, and the first pass has head weights for the same model."""
    if not any("lm_fit" in each.named("feature") for file in algorithm for each in file.statements):
        return False
    if learned := [file for file in own if weighs_chains(file)]:
        return core.LM_TABLE in _defined(learned[-1:])
    return table_in([*load(CHAINS / "weights_lm.lp", set())]).encoder.name == table_in(algorithm).encoder.name


def _defined(files: Iterable[RuleFile]) -> set[Signature]:
    return {name for file in files for each in file.statements if each.rules for name in each.defines}


def _parameters(files: Iterable[RuleFile]) -> set[str]:
    return {name for file in files for each in file.statements for name in each.named("#const")}


def _resting_on(
    files: Sequence[RuleFile], lacking: set[Signature], unknown: set[str], fixed: set[str]
) -> list[Statement]:
    """The statements that need one of these predicates or `unknown` parameters, or that set a `fixed` one."""
    statements = [each for file in files for each in file.statements]
    lost = Dependencies(statements, DECIDING).over(lacking)
    found = [
        each
        for each in statements
        if (each.reads | each.defines) & lost
        or fixed.intersection(each.named("#const"))
        or unknown.intersection(term.name for term in each.terms() if term.kind == "symbol")
    ]
    charged = {name for each in statements if each not in found for head, name in each.names if head == "cost"}
    idle = (each for each in statements if None not in charged and set(each.named("criterion")) - charged)
    return [*found, *idle] if found else []
