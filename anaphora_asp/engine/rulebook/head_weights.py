"""A language model's table in a rule file, so that it goes wherever the weights that were fitted with it go."""

from collections import defaultdict
from collections.abc import Sequence

from anaphora_asp.engine.facts.vocabulary import quote
from anaphora_asp.engine.rulebook.files import RuleFile, load
from anaphora_asp.engine.rulebook.predicates import LM_TABLE, LM_WEIGHTS
from anaphora_asp.engine.solving.solver import plain_value
from anaphora_asp.evidence.lm.table import VERSION, Identity, Table
from anaphora_asp.languages import ENGLISH, Language
from anaphora_asp.model.errors import RuleError
from anaphora_asp.resources import RULES

SHIPPED = RULES / "salience" / "weights_lm.lp"


def table_in(files: Sequence[RuleFile], language: Language = ENGLISH) -> Table:
    """That of the last file that has one, or else the language's."""
    headers = [(file, each) for file in files for each in file.statements if each.heads(LM_TABLE)]
    if not headers:
        return table_in(list(load(SHIPPED, set(), language)))
    file, header = headers[-1]
    match plain_value(header.text.removesuffix(".")):
        case (_, version, str(name), str(fingerprint), int(layers), int(heads), int(width)) if version == VERSION:
            encoder = Identity(name, fingerprint, layers, heads, width)
        case _:
            cause = f"these head weights are not of version {VERSION}, the only one that this release reads"
            raise RuleError(cause, header.file, header.line)
    rows = defaultdict(list)
    for part, _, numbers in (head.parts for each in file.statements for head in each.heads(LM_WEIGHTS)):
        rows[part.name].append(str(numbers).strip('"'))
    table = Table(encoder, dict(rows))
    for fault in table.faults():
        raise RuleError(f"these head weights are damaged: {fault}; learn them again", header.file, header.line)
    return table


def table_text(table: Table) -> str:
    name, fingerprint, *sizes = table.encoder
    lines = [
        "% The language model: the table's version, the encoder, its fingerprint, and its layers, heads and width.",
        f"lm_table({VERSION}, {quote(name)}, {quote(fingerprint)}, {', '.join(map(str, sizes))}).",
        "",
        "% What each head's attention is worth, a row for each layer, and then each number of the pronoun's state.",
    ]
    for part, rows in table.rows.items():
        lines += [f'lm_weights({part}, {number}, "{row}").' for number, row in enumerate(rows, 1)]
    return "\n".join(lines)
