"""What a command or an import loads, and Ctrl-C while it does."""

import signal
import subprocess
import sys

import pytest

import anaphora_asp
from anaphora_asp.lexicon.tables import DATA, entry
from anaphora_asp.resources import EXAMPLES


def run_main(preamble, *arguments):
    code = f"import sys\n{preamble}\nfrom anaphora_asp.cli.main import main\nmain()"
    return subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True, timeout=60)


def test_every_exported_name_is_there_and_costs_nothing_until_it_is_used():
    assert all(getattr(anaphora_asp, name).__name__ == name for name in anaphora_asp.__all__)
    assert not hasattr(anaphora_asp, "missing")
    code = "import sys, anaphora_asp; print(*(name for name in sys.modules if name.startswith('anaphora_asp')))"
    imported = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert imported == {"anaphora_asp", "anaphora_asp.model", "anaphora_asp.model.displayed"}


def test_resolving_trees_imports_no_heavy_library():
    listing = "import atexit; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    imported = set(run_main(listing, "resolve", EXAMPLES / "lighthouse.mrg").stderr.split())
    assert "clingo" in imported
    assert not imported & {"dask", "jinja2", "loky", "nltk", "numpy", "spacy", "rich.table", "torch", "diskcache"}
    assert not imported & {f"anaphora_asp.{name}" for name in ("editing", "experiments", "explain")}


@pytest.mark.parametrize("module", ["click", "clingo", "anaphora_asp.writers.jsonl"])
def test_ctrl_c_during_imports_ends_quietly(module):
    interrupting = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"sys.addaudithook(lambda what, on: what == 'import' and on[0] == {module!r} and signal.raise_signal(2))"
    )
    ended = run_main(interrupting, "resolve", EXAMPLES / "lighthouse.mrg")
    assert (ended.returncode, ended.stdout, ended.stderr) == (-signal.SIGINT, "", "")


def test_a_misspelt_command_is_refused_and_every_command_is_listed(run):
    assert "No such command 'reslve'" in run("reslve", status=2).stderr
    assert all(f"  {name} " in run("--help").stdout for name in ("centers", "resolve", "workbench"))
    assert "..." not in run("--help").stdout.partition("Commands:")[2]


@pytest.mark.parametrize("file", sorted(DATA.glob("*.tsv")), ids=lambda file: file.stem)
def test_a_table_read_by_pages_has_every_row(file):
    rows = dict(line.split("\t") for line in file.read_text(encoding="utf-8").splitlines())
    assert {word: entry(file.stem, word) for word in rows} == rows
    assert not any(entry(file.stem, word) for word in ("", "\n", "\t", "語", "aaaaa"))
