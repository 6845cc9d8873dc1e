"""An algorithm as one file to edit, and telling such a file from one that adds to an algorithm."""

from pathlib import Path

from anaphora_asp.engine.rulebook.book import algorithm_path
from anaphora_asp.engine.rulebook.files import load
from anaphora_asp.engine.rulebook.lexing import tidied
from anaphora_asp.engine.rulebook.predicates import WEIGHTS_VERSION
from anaphora_asp.languages import ENGLISH, Language
from anaphora_asp.resources import RULES

MACHINERY = ("search/weighing",)
SHARED = ("filters/", "centering/", "salience/weights", *MACHINERY)


def editable_copy(algorithm: str, *, whole: bool, language: Language = ENGLISH) -> str:
    """Its own rules written out. The shared filters, centering and weights stay included, unless `whole`."""
    included = MACHINERY if whole else SHARED
    files = list(load(algorithm_path(algorithm), set(), language))
    replaced = [file for file in files if any(each.heads(WEIGHTS_VERSION) for each in file.statements)][:-1]
    files = [file for file in files if file not in replaced]
    kept = [file for file in files if not _shared_name(file.short_name).startswith(included)]
    shared = {name for file in kept for name, _ in file.includes if name.startswith(included)}
    sections = [f"% A copy of {algorithm}. Run it with: anaphora resolve TEXT -a THIS_FILE.lp"]
    sections.append("\n".join(f'#include "{name}".' for name in sorted(shared)))
    for file in kept:
        sections.append(f"%%%% From {file.short_name}\n\n" + tidied(file.source.decode()))
    return "\n\n".join(filter(None, sections)) + "\n"


def _shared_name(name: str) -> str:
    """A language's file goes with the shared one of its name."""
    parts = Path(name).parts[1:]
    return "/".join(parts[2:] if parts[:1] == ("languages",) else parts)


def is_whole_algorithm(path: Path) -> bool:
    """A file that is or includes an algorithm, a search or the agreement filters. Any other adds to one."""
    files = list(load(path, set()))
    names = [file.short_name for file in files]
    declared = {name for statement in files[-1].statements for name in statement.named("reject", "cost")}
    starts = (
        "rules/algorithms/",
        "rules/search/distance",
        "rules/search/fallbacks",
        "rules/search/weighing",
        "rules/filters/standard",
        "rules/filters/agreement",
    )
    if path.resolve().is_relative_to(RULES):
        return names[-1].startswith(starts[0])
    return any(name.startswith(starts) for name in names) or {"gender", "number"} <= declared
