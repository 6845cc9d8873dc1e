"""The manual's commands and code run, and print what it says that they do."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from anaphora_asp import Resolver
from anaphora_asp.engine.facts.vocabulary import FACTS, VALUES
from anaphora_asp.engine.rulebook.book import algorithm_names

HOME = Path(__file__).parent.parent


def page(name):
    return (HOME / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def transcripts(name):
    for block in blocks(name, "console"):
        for transcript in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, *output = transcript.splitlines()
            echoed, _, arguments = command.partition("anaphora ")
            yield shlex.split(arguments), output, shlex.split(echoed)[1] if echoed else None


@pytest.fixture
def clone(tmp_path, monkeypatch):
    shutil.copytree(HOME / "examples", tmp_path / "examples")
    (tmp_path / "mine.lp").write_text(blocks("docs/tutorial.md", "prolog")[0], encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def check(found, run):
    assert found
    for command, output, stdin in found:
        printed = " ".join(run(*command, stdin=stdin).stdout.split())
        for line in output:
            assert " ".join(line.split()) in printed


def test_the_tutorial_on_the_example(clone, run):
    check([each for each in transcripts("docs/tutorial.md") if "gum" not in each[0]], run)


@pytest.mark.parametrize("name", ["README.md", "docs/input.md", "docs/output.md", "docs/chains.md"])
def test_commands_on_plain_text(name, model, clone, run):
    check(list(transcripts(name)), run)


def test_the_readmes_three_lines(model, capsys):
    exec(blocks("README.md", "python")[0], {})
    assert capsys.readouterr().out.startswith("Dan: My wife is home. My wife can sign.\nPriya: Does she have her ID? [")


def test_the_spacy_example(model, capsys):
    exec(blocks("docs/spacy.md", "python")[0], {})
    assert capsys.readouterr().out == blocks("docs/spacy.md", "text")[0]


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
    for algorithm in algorithm_names():
        rulebook = Resolver(algorithm).rulebook
        assert all(
            f"`{name}`" in manual
            for name in (algorithm, *rulebook.filters, *rulebook.criteria, *rulebook.features, *rulebook.parameters)
        )


@pytest.mark.parametrize("path", [HOME / "README.md", *sorted(HOME.glob("docs/**/*.md"))], ids=lambda path: path.stem)
def test_every_link_leads_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", page(path))):
        target = path.parent / file if file else path
        assert target.exists()
        headings = re.findall(r"^#+ (.*)", page(target), re.M) if anchor else [""]
        assert anchor in (re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings), file
