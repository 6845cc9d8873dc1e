"""Reading an experiment file. `docs/experiments.md` describes it."""

from pathlib import Path

from anaphora_asp.centering.statistics import MEASURES as CENTERING_MEASURES
from anaphora_asp.engine.solving.limits import Limits
from anaphora_asp.evaluation.judging import SHARES
from anaphora_asp.evaluation.significance import CORRECTIONS, Resampling
from anaphora_asp.experiments.expansion import Expansion
from anaphora_asp.experiments.plan import Plan, Selection, Task
from anaphora_asp.files.toml import TABLES, WORDS, Kinds, Table, read_toml
from anaphora_asp.languages import ENGLISH, language_of
from anaphora_asp.model.errors import RuleError
from anaphora_asp.readers.formats import FORMATS
from anaphora_asp.readers.spacy_parsing import default_model

VERSION = 1
MAX_RESAMPLES = 1_000_000
MEASURES = {"resolution": (*SHARES, "conll"), "centering": tuple(CENTERING_MEASURES)}

TOP_KEYS: Kinds = {
    **{"version": int, "title": str, "task": str, "measure": str, "unquoted": bool, "gold": bool, "baseline": str},
    **{"correction": str, "confidence": float, "resamples": int, "seed": int, "corpora": dict, "language": str},
    **{"variant": TABLES, "grid": TABLES, "ablation": TABLES, "search": TABLES},
}
CORPUS_KEYS: Kinds = {
    "path": WORDS,
    "split": WORDS,
    "genres": WORDS,
    "input_format": str,
    "model": str,
    "reparse": bool,
}


def read_plan(path: str | Path, *, data: str | Path | None = None, limits: Limits | None = None) -> Plan:
    """Corpora are looked for under `data`, by default the file's folder, where rules, lexicons and counts are."""
    top = read_toml(path, VERSION).checked(TOP_KEYS, "an experiment")
    kind = top.choice("task", MEASURES)
    for key, fitting in (("unquoted", "resolution"), ("gold", "centering")):
        if top.get(key) and kind != fitting:
            raise top.error(key, f'{key} goes only with task = "{fitting}"')
    task = Task(kind, top.choice("measure", MEASURES[kind]), top.get("unquoted", False), top.get("gold", False))
    folder = Path(path).parent
    title = top.get("title", Path(path).stem)
    data = folder if data is None else Path(data)
    try:
        language = language_of(top.get("language", ENGLISH.name), folder)
    except RuleError as error:
        raise top.error("language", error.cause) from None
    correction, corpora = top.choice("correction", CORRECTIONS), _corpora(top, default_model(language))
    plan = Plan(str(path), title, task, correction, _resampling(top), data, corpora, language)
    for name in (name for name, selection in plan.corpora.items() if selection.genres):
        plan.genre_lines[name] = top.table("corpora").table(name).line("genres")
    Expansion(plan, top, folder, limits).fill()
    return plan


def _resampling(top: Table) -> Resampling:
    ranges = {"confidence": (0.5, 0.9999), "resamples": (100, MAX_RESAMPLES), "seed": (0, 2**32 - 1)}
    for key, (least, most) in ranges.items():
        if not least <= top.get(key, least) <= most:
            raise top.error(key, f"{key} should be from {least:,} to {most:,}")
    return Resampling(**{key: top.get(key) for key in ranges if top.get(key) is not None})


def _corpora(top: Table, model: str) -> dict[str, Selection]:
    named = top.table("corpora")
    if not named.content:
        raise top.error("corpora", 'an experiment needs [corpora], with a line such as dev = { path = "gum" }')
    corpora = {}
    for name, value in named.content.items():
        if isinstance(value, dict):
            table = named.table(name).checked(CORPUS_KEYS, "a corpus")
            genres = tuple(genre.lower() for genre in table.words("genres"))
            corpora[name] = Selection(
                tuple(table.words("path")),
                tuple(dict.fromkeys(table.words("split"))),
                genres,
                table.get("input_format") and table.choice("input_format", tuple(FORMATS)),
                table.get("model", model),
                table.get("reparse", False),
            )
        else:
            corpora[name] = Selection(tuple(named.words(name)), (), (), model=model)
        if not corpora[name].paths:
            raise named.error(name, f"the corpus {name} needs a path")
    return corpora
