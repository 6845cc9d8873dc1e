"""The commands that give what the page shows."""

import shlex
from pathlib import Path
from shutil import which
from sysconfig import get_path

from anaphora_asp.engine.solving.limits import Limits
from anaphora_asp.workbench.bench import Bench


def program() -> str:
    """How a shell in the working folder runs this installation, whose environment may not be activated."""
    own, found = which("anaphora", path=get_path("scripts")), which("anaphora")
    if own is None or (found and Path(found).samefile(own)):
        return "anaphora"
    return str(Path(own).relative_to(Path.cwd())) if Path.cwd() in Path(own).parent.parents else own


def commands(bench: Bench) -> dict[str, str]:
    """By what each gives. The first is for the script, and so is of the user's corpus if that has gold."""
    item, own, scores = bench.item, bench.library.own, bench.own.scored(bench.item)
    corpus, words = item.corpus, {}
    if corpus is not own and own.may_have_gold:
        words["the score of your corpus"] = ["evaluate", *own.arguments]
    if corpus.may_have_gold and (not scores or scores.overall.anaphoric):
        is_marked = any(each.marks.all for each in corpus.items)
        words["the score without your marks" if is_marked else "the same score"] = ["evaluate", *corpus.arguments]
    only = [] if len(corpus.items) == 1 else ["--document", item.source.name]
    words["the same links"] = ["resolve", *corpus.arguments, *only]
    limits = []
    if bench.limits != Limits():
        limits = ["--time-limit", f"{bench.limits.seconds:g}", "--memory-limit", str(bench.limits.megabytes)]
    options = bench.draft.setup.variant.options
    return {result: f"{shlex.join([program(), *each, *limits])} {options}" for result, each in words.items()}
