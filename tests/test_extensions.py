"""An output holds what its name says, or is refused before any work."""

import re
from pathlib import Path

import pytest
from trees import EXAMPLE

from anaphora_asp.cli.commands import anaphora
from anaphora_asp.cli.extensions import format_for

GOLD = EXAMPLE.with_suffix(".conll")
COMMANDS = [[name] for name in ("resolve", "chains", "explain", "centers", "evaluate", "facts", "program", "counts")]


@pytest.mark.parametrize("name", ["out.pdf", "out.PNG", "out.docx", "out.xlsx", "out.json", "out.jsonl.gz"])
@pytest.mark.parametrize("command", [*COMMANDS, ["learn"], ["compare", "hobbs", "lrc"]], ids=lambda words: words[0])
def test_an_extension_that_cannot_be_written_is_refused_before_reading(command, name, run, write):
    broken, old = write("in/broken.mrg", "(())"), write(name, "old")
    said = run(*command, broken, "-o", old, status=2).stderr
    assert f"`{command[0]}` cannot write a {old.suffix.lower()} file; it writes ." in said and "broken" not in said
    assert old.read_text() == "old"


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.md", "out.jsnol"])
def test_the_refusal_lists_what_can_be_written(name, run, tmp_path):
    said = run("evaluate", GOLD, "-o", tmp_path / name, status=2).stderr
    assert "it writes .txt, .jsonl" in said and "to keep this name, give --format" in said


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        *[("a.TEX", "latex"), ("a.Svg", "svg"), ("a.htm", "html"), ("a.ndjson", "jsonl")],
        *[(name, "terminal") for name in ("a", "a.txt", "a.log", "/dev/stdout", "run.2026-01-10", "tmp.aBcDeFgHiJ")],
    ],
)
def test_the_extension_picks_the_format(name, expected):
    assert format_for(name, "explain", ["terminal", "jsonl", "html", "svg", "latex"], None) == expected


def test_a_format_cannot_contradict_a_page_or_a_picture(run, tmp_path):
    said = run("explain", EXAMPLE, "--format", "jsonl", "-o", tmp_path / "a.html", status=2).stderr
    assert "--format jsonl does not make a .html file; leave it out, or end the name in .jsonl" in said
    said = run("resolve", EXAMPLE, "--format", "terminal", "-o", tmp_path / "a.pdf", status=2).stderr
    assert "cannot write a .pdf" in said
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("name", "warns"), [("a.json", False), ("a.links", False), ("a.txt", False), ("a.csv", True)])
def test_an_asked_format_is_written_under_other_names(name, warns, run, tmp_path):
    said = run("resolve", EXAMPLE, "-a", "recent", "--format", "jsonl", "-o", tmp_path / name).stderr
    assert (tmp_path / name).read_text().startswith('{"document"') and ("is written as" in said) == warns


def test_an_experiment_makes_no_folder_that_is_named_like_a_file(run, tmp_path):
    assert "writes a folder" in run("experiment", "tetreault", "-o", tmp_path / "results.html", status=2).stderr


def test_the_manual_lists_each_commands_formats():
    manual = (Path(__file__).parent.parent / "docs" / "commands.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*?)\|", manual.partition("Its own formats")[2].split("\n\n")[0], re.M))
    assert len(rows) > 5
    for name, listed in rows.items():
        choice = next(each.type for each in anaphora.commands[name].params if each.name == "output_format")
        assert {"terminal", "jsonl", *re.findall(r"`(\w+)`", listed)} == set(choice.choices), name


def test_only_gap_makes_a_tsv(run, tmp_path):
    assert "cannot write a .tsv" in run("resolve", EXAMPLE, "-o", tmp_path / "a.tsv", status=2).stderr
