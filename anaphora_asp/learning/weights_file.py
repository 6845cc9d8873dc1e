"""Weights as a rule file."""

import textwrap
from collections.abc import Mapping
from itertools import groupby

from anaphora_asp.engine.rulebook.book import WEIGHTS_VERSION, Rulebook
from anaphora_asp.engine.rulebook.head_weights import table_text
from anaphora_asp.evidence.lm.table import Table
from anaphora_asp.model.escaping import printable

OPENING = "% Learned weights."


def weights_text(weights: Mapping[str, int], rulebook: Rulebook, origin: str = "", table: Table | None = None) -> str:
    """A block for each feature, in the order of the rules, under its description and with the largest weight first."""
    order = {name: at for at, name in enumerate(rulebook.features)}

    def name_of(feature: str) -> str:
        return feature.partition("(")[0]

    ranked = sorted(
        weights, key=lambda each: (order.get(name_of(each), len(order)), name_of(each), -weights[each], each)
    )
    blocks = [
        f"{OPENING} A hundred points make an option e (2.7) times as likely.\n{_comment(origin)}"
        "% To set one by hand, write weight(Feature, Points) in a file of your own.\n\n"
        f"weights_version({WEIGHTS_VERSION})." + "\nweights_for(chains)." * (not rulebook.searches)
    ]
    for name, features in groupby(ranked, name_of):
        described = rulebook.features[name].description if name in rulebook.features else ""
        lines = [f"{feature}, {weights[feature]}" for feature in features]
        listed = lines[0] if len(lines) == 1 else "\n    " + ";\n    ".join(lines)
        blocks.append(f"{_comment(described)}learned_weight({listed}).")
    return "\n\n".join([*blocks, table_text(table)] if table else blocks) + "\n"


def _comment(text: str) -> str:
    return "".join(f"% {line}\n" for line in textwrap.wrap(printable(text), 110))
