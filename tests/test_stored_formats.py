"""What a release stored opens in this one. The files of `stored/v1` were written by 0.1, or read by it."""

import json
import shutil
from pathlib import Path

import pytest
from trees import rows

from anaphora_asp import run_experiment


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "stored" / "v1", tmp_path / "v1"))


def test_rule_examples(run):
    assert run("rules", "test", "mine.lp").stdout == "2 passed, 0 failed\n"


def test_counts(run):
    assert run("counts", "counts.sqlite", "--format", "csv").stdout == Path("counts.csv").read_text()


def test_learned_weights(run):
    found = rows(run("resolve", "lighthouse.conll", "--rules", "weights.lp", "--format", "jsonl"))
    links = map(json.loads, Path("weights.links.jsonl").read_text().splitlines())
    assert [row["antecedent"] for row in found] == [row["antecedent"] for row in links]
    shipped, stored = (
        run("explain", "lighthouse.conll", "--format", "jsonl", *more).stdout
        for more in ([], ["--rules", "weights.lp"])
    )
    assert shipped != stored


def test_results_are_shown_whole_and_may_be_replaced(run):
    assert run("experiment", "results.json", "--format", "csv").stdout == Path("results.csv").read_text()
    run("experiment", "results.json", "-o", "again")
    assert Path("again/results.json").read_bytes() == Path("results.json").read_bytes()
    assert "looks_forward" in Path("again/results.html").read_text()
    run("experiment", "study.toml", "-o", ".")


def test_an_experiment_file_gives_the_results_that_it_gave():
    now, then = run_experiment("study.toml"), json.loads(Path("results.json").read_text())
    for new, old in zip(now["tables"], then["tables"], strict=True):
        for new_row, old_row in zip(new["rows"], old["rows"], strict=True):
            assert new_row == pytest.approx(old_row)
