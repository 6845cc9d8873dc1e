"""The manual's commands and code run, and print what it says that they do."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from anaphora_asp import Resolver, algorithms
from anaphora_asp.engine.facts import FACTS, VALUES

HOME = Path(__file__).parent.parent


def page(name):
    return (HOME / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def transcripts(name):
    for block in blocks(name, "console"):
        for transcript in block.split("$ anaphora ")[1:]:
            command, *output = transcript.splitlines()
            yield shlex.split(command), output


@pytest.fixture
def clone(tmp_path, monkeypatch):
    shutil.copytree(HOME / "examples", tmp_path / "examples")
    (tmp_path / "mine.lp").write_text(blocks("docs/tutorial.md", "prolog")[0], encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def check(found, run):
    assert found
    for command, output in found:
        printed = " ".join(run(*command).stdout.split())
        for line in output:
            assert " ".join(line.split()) in printed


@pytest.mark.parametrize("name", ["README.md", "docs/tutorial.md"])
def test_commands_on_the_example(name, clone, run):
    check([each for each in transcripts(name) if "gum" not in each[0]], run)


def test_the_tutorial_on_gum(clone, corpora, run):
    (clone / "gum").symlink_to(corpora / "gum")
    check([each for each in transcripts("docs/tutorial.md") if "gum" in each[0]], run)


def test_the_api_example(clone, capsys):
    exec(blocks("docs/api.md", "python")[0], {})
    assert "hobbs 87.5 0.0" in capsys.readouterr().out


def test_the_rule_and_examples_of_the_reference(write, run):
    write("subjects.examples.toml", blocks("docs/rules.md", "toml")[0])
    assert "2 passed" in run("rules", "test", write("subjects.lp", blocks("docs/rules.md", "prolog")[0])).stdout


def test_every_fact_value_and_name_is_documented():
    facts = page("docs/facts.md")
    assert {
        (name, arguments.count(",") + 1) for name, arguments in re.findall(r"^\| `(\w+)\((.*?)\)`", facts, re.M)
    } == set(FACTS)
    assert all(f"`{value}`" in facts for name in FACTS for value in VALUES.get(name, ()))
    manual = "".join(path.read_text(encoding="utf-8") for path in (HOME / "docs").rglob("*.md"))
    for algorithm in algorithms():
        rulebook = Resolver(algorithm).rulebook
        assert all(
            f"`{name}`" in manual for name in (algorithm, *rulebook.filters, *rulebook.criteria, *rulebook.parameters)
        )
