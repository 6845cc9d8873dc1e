"""An algorithm as one file to edit."""

import re

from anaphora_asp.engine.rulebook.book import algorithm_path
from anaphora_asp.engine.rulebook.files import load

MACHINERY = ("search/weighing",)
SHARED = ("filters/", "languages/en/filters/", "centering/", "salience/weights", *MACHINERY)


def editable_copy(algorithm: str, *, whole: bool) -> str:
    """Its own rules written out. The shared filters, centering and weights stay included, unless `whole`."""
    included = MACHINERY if whole else SHARED
    files = list(load(algorithm_path(algorithm), set()))
    kept = [file for file in files if not file.short_name.removeprefix("rules/").startswith(included)]
    shared = {name for file in kept for name, _ in file.includes if name.startswith(included)}
    sections = [f"% A copy of {algorithm}. Run it with: anaphora resolve TEXT -a THIS_FILE.lp"]
    sections.append("\n".join(f'#include "{name}".' for name in sorted(shared)))
    for file in kept:
        sections.append(f"%%%% From {file.short_name}\n\n" + re.sub(r"\n\s*\n", "\n\n", file.source.decode().strip()))
    return "\n\n".join(filter(None, sections)) + "\n"
