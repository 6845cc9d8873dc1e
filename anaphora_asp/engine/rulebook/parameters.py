"""The values of the rules' `#const` parameters."""

from collections.abc import Mapping, Sequence

from anaphora_asp.engine.facts.vocabulary import quote
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.syntax import evaluated
from anaphora_asp.model.errors import RuleError, suggestion

ANY_COUNT = "a number"
MAX_NUMBER = 1_000_000


def parameter_values(statements: Sequence[Statement], given: Mapping[str, str | int]) -> dict[str, str]:
    """The last `#const` of a name wins, and a value given by the caller wins over that."""
    values: dict[str, str] = {}
    choices: dict[str, list[str]] = {}
    defined_in: dict[str, str] = {}

    def assign(name: str, value: str, file: str, line: int | None) -> None:
        if name in choices:
            is_count = _is_number(value) and int(value) >= 0
            if (ANY_COUNT if is_count and ANY_COUNT in choices[name] else value) not in choices[name]:
                words = [choice for choice in choices[name] if choice != ANY_COUNT]
                counts = " or ".join(["it takes a whole number from 0", *words])
                hint = counts if ANY_COUNT in choices[name] else suggestion(value, words)
                raise RuleError(f"{name} cannot be {value}; {hint}", file, line)
        elif _is_number(values.get(name, "")) and not _is_number(value):
            raise RuleError(f"{name} must be a whole number up to {MAX_NUMBER:,}, not {value}", file, line)
        values[name] = value

    for statement in statements:
        for name in statement.named("#const"):
            if defined_in.get(name) == statement.file and "[override]" not in statement.text:
                raise RuleError(
                    f"{name} is set twice in this file; did you mean to keep one?", statement.file, statement.line
                )
            defined_in[name] = statement.file
            if listed := choices_of(statement):
                choices.setdefault(name, listed)
            value = statement.text.partition(" = ")[2].removesuffix(" [override]").removesuffix(".")
            assign(name, value, statement.file, statement.line)
    for name, setting in given.items():
        if name not in values:
            raise RuleError(f"there is no parameter {name}; {suggestion(name, values)}", "--set")
        value = str(setting).strip()
        if values[name].startswith('"'):
            values[name] = quote(value.strip('"'))
            continue
        assign(name, value.lower(), "--set", None)
        if not _is_number(value) and not is_constant(values[name]):
            raise RuleError(f"{name} must be a word or a whole number, not {value}", "--set")
    is_plain = all(_is_number(value) or (is_constant(value) and value not in values) for value in values.values())
    return values if is_plain else evaluated(values)


def choices_of(statement: Statement) -> list[str]:
    """As a comment line `One of: a, b.` lists them."""
    listed = statement.comment.partition("One of: ")[2].partition("\n")[0].rpartition(".")[0]
    return listed.split(", ") if listed else []


def is_constant(word: str) -> bool:
    return word.isascii() and word.isidentifier() and word[0].islower() and word != "not"


def _is_number(value: str) -> bool:
    digits = value.removeprefix("-")
    return digits.isdecimal() and len(digits) < 8 and digits == str(int(digits)) and int(digits) <= MAX_NUMBER
