"""Loading, learning for, caching and sharing an encoder. These use tiny ones, so what they say means nothing."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner
from processes import is_running, start, workers_of
from trees import EXAMPLE, brackets, clause, document, random_document, random_sentences, rows

from anaphora_asp import Explainer, Resolver, RuleError, algorithms, read, why_not
from anaphora_asp.cli.commands import anaphora
from anaphora_asp.evidence.lm import cache, source, windows
from anaphora_asp.resources import EXAMPLES

GOLD = EXAMPLES / "lighthouse.conll"


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """Its folder, beside which are the weights that were learned for it."""
    folder = tmp_path_factory.mktemp("encoders")
    subprocess.run([sys.executable, Path(__file__).parent / "encoders.py", folder], check=True, capture_output=True)
    learning = "learn", GOLD, "-a", "salience-lm", "--lm", folder / "tiny", "--layers", 2, "-o", folder / "weights.lp"
    assert CliRunner().invoke(anaphora, list(map(str, learning)), catch_exceptions=False).exit_code == 0
    return folder / "tiny"


@pytest.fixture
def options(tiny):
    return "-a", "salience-lm", "--rules", tiny.parent / "weights.lp"


@pytest.fixture
def counted(tiny, tmp_path, monkeypatch):
    """Resolvers that work in this process with an empty cache, and the windows that they have had the model read."""
    monkeypatch.setenv(cache.SETTING, str(tmp_path / "cache"))
    model, asked = Resolver("salience-lm", rules=[tiny.parent / "weights.lp"]).language_model, []

    def holder(function, name, encoder, questions):
        asked.extend(questions)
        return model.holder(function, name, encoder, questions)

    return lambda *given, **named: Resolver(*given, **named).asking(replace(model, holder=holder)), asked


def fits(facts):
    return [line for line in facts.splitlines() if line.startswith("lm_")]


def test_learned_weights_bring_their_encoder_and_fit_the_corpus(options, tiny, run):
    assert f'lm_table(1, "{tiny}"' in options[-1].read_text()
    result = run("evaluate", GOLD, *options, "--format", "jsonl")
    assert (rows(result)[0]["accuracy"], result.stderr) == (100, "")
    points = {line.rpartition(",")[2] for line in fits(run("facts", GOLD, *options).stdout)}
    assert len(points) > 3


def test_learning_takes_gap_and_cross_validates(tiny, run, write):
    corpus = write("two.conll", GOLD.read_text() + GOLD.read_text().replace("lighthouse)", "again)", 1))
    learning = "learn", corpus, "-a", "salience-lm", "--lm", tiny, "--layers", 2
    assert rows(run(*learning, "--folds", 2, "--format", "jsonl"))[0]["accuracy"] == 100
    own = write("own.lp", "feature(P, M, liked) :- viable(P, M), lm_fit(P, M, N), lm_fit(P, _, Less), Less < N.")
    assert "learned_weight(liked" in run(*learning, "--rules", own).stdout
    # The built-in weights are for another encoder, so there is no score before.
    (score,) = map(json.loads, run(*learning, "--held-out", GOLD, "--format", "jsonl").stderr.splitlines()[-1:])
    assert score["accuracy_b"] == 100 and "accuracy_a" not in score


def test_the_facts_are_for_any_algorithm_that_reads_them(tiny, run, write):
    rule = write("fit.lp", "criterion(fit, 95). cost(P, M, fit, -N) :- lm_fit(P, M, N), candidate(P, M).")
    given = "-a", "hobbs", "--rules", tiny.parent / "weights.lp"
    assert not fits(run("facts", EXAMPLE, *given).stdout)
    assert {line[:7] for line in fits(run("facts", EXAMPLE, *given, "--rules", rule).stdout)} == {"lm_fit("}
    assert "no rule reads lm_fit" in start("resolve", EXAMPLE, "--lm", "absent").communicate()[1]


def test_a_copy_of_the_encoder_will_do_and_no_other(options, tiny, run, tmp_path):
    copy = shutil.copytree(tiny, tmp_path / "copy")
    assert run("facts", GOLD, *options, "--lm", copy).stdout == run("facts", GOLD, *options).stdout
    for name in (tiny.parent / "other", "someone/else"):
        (error,) = run("resolve", EXAMPLE, GOLD, *options, "--lm", name, status=2).stderr.splitlines()
        assert f"no head weights for {name}" in error and "anaphora learn" in error
    assert "no such folder" in run("resolve", EXAMPLE, *options, "--lm", "./typo", status=2).stderr


@pytest.mark.parametrize(("name", "cause"), [("pickled", "safetensors"), ("mute", "tokenizer"), (".", "config.json")])
def test_a_folder_that_is_no_safe_encoder_is_refused(name, cause, options, tiny, run):
    error = run("resolve", EXAMPLE, *options, "--lm", tiny.parent / name, status=2).stderr
    assert "cannot be loaded" in error and cause in error


def test_our_own_pass_agrees_with_that_of_transformers(options, tiny, run, tmp_path, write):
    """Ours is for a usual BERT. This activation is the same function by another name."""
    unusual = shutil.copytree(tiny, tmp_path / "unusual")
    (unusual / "config.json").write_text((tiny / "config.json").read_text().replace('"gelu"', '"gelu_python"'))
    louder = write("louder.lp", re.sub(r'(lm_weights\(to_head, \d+, )".*"', r'\1"50 -20"', options[-1].read_text()))
    printed = (run("facts", GOLD, *options, "--rules", louder, "--lm", each).stdout for each in (tiny, unusual))
    ours, theirs = ([int(points) for points in re.findall(r"lm_fit\(\d+,\d+,(-?\d+)", each)] for each in printed)
    assert ours == pytest.approx(theirs, abs=1) and len(set(ours)) > 20


def test_a_models_own_code_is_never_run(options, tiny, run, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "custom")
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    own = {"model_type": "custom", "auto_map": {"AutoConfig": "own.Config", "AutoModel": "own.Model"}}
    (folder / "config.json").write_text(json.dumps(json.loads((folder / "config.json").read_text()) | own))
    assert "cannot be loaded" in run("resolve", EXAMPLE, *options, "--lm", folder, status=2).stderr
    assert not (tmp_path / "ran").exists()


def test_without_the_network_one_message_says_what_to_do(tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path), cache.SETTING: str(tmp_path)}
    process = start("resolve", EXAMPLE, GOLD, "-a", "salience-lm", env=os.environ | offline)
    (error,) = process.communicate()[1].splitlines()
    assert process.returncode == 2 and "network" in error and "--lm" in error


def test_without_the_extra_likewise(run, monkeypatch):
    assert "salience-lm" in algorithms()
    monkeypatch.setitem(sys.modules, "transformers", None)
    source._need_the_extra.cache_clear()
    assert "pip install" in run("resolve", EXAMPLE, "-a", "salience-lm", status=2).stderr
    assert "salience-lm" not in algorithms()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("lm_table(1", "lm_table(2", "version 1"), ("lm_weights(to_head, 1,", "%", "to_head should have 4 numbers")],
)
def test_a_table_of_another_version_or_with_a_row_missing_is_refused(old, new, cause, options, write):
    with pytest.raises(RuleError, match=cause):
        Resolver("salience-lm", rules=[write("weights.lp", options[-1].read_text().replace(old, new))])


def test_the_model_reads_a_text_once_whatever_is_asked_of_it(counted):
    resolver, asked = counted
    text = random_document(1, sentences=12)
    resolver("salience-lm").resolve(text)
    count = len(asked)
    resolver("salience-lm", without=["gender"], parameters={"utterance_unit": "sentence"}, block_size=1).resolve(text)
    resolver("hobbs", rules=["filters/lm_selection.lp"]).resolve(text)
    pronoun = resolver("salience-lm").resolve(text).links[4].pronoun
    assert why_not(Explainer(resolver("salience-lm")), text, pronoun.head, pronoun.head - 2).why_not
    assert len(asked) == count > 0


def test_the_cache_is_bounded_and_holds_no_text(counted, tmp_path, monkeypatch):
    monkeypatch.setitem(cache.LIMITS, cache.READINGS, 200_000)
    for number in range(40):
        cache.remembered(cache.READINGS, "model", [number], lambda _: [bytes(50_000)])
    assert sum(each.stat().st_size for each in (tmp_path / "cache").rglob("*.val")) <= 200_000
    counted[0]("salience-lm").resolve(document(clause("Zebedee", "left"), clause("he", "slept")))
    assert not any(b"ebedee" in each.read_bytes() for each in (tmp_path / "cache").rglob("*.*"))


def test_a_cache_that_cannot_be_used_is_named(run, write, monkeypatch):
    monkeypatch.setenv(cache.SETTING, str(write("cache", "no folder")))
    assert "delete it, or set ANAPHORA_CACHE" in run("resolve", EXAMPLE, "-a", "salience-lm", status=2).stderr


def test_he_and_she_get_the_same_points(counted):
    resolver = counted[0]("salience-lm")
    masculine, feminine, neuter = (
        fits(
            resolver.facts(document(clause("the nurse", "met", "[NP the pilot]"), clause(one, "left", f"[NP {other}]")))
        )
        for one, other in (("He", "[NP his] hat"), ("She", "[NP her] hat"), ("It", "[NP its] hat"))
    )
    assert masculine == feminine != neuter


@pytest.mark.parametrize("word", ["x" * 3_000, "語" * 90, "\u200b", "[SEP]", "\ud800"])
def test_any_word_is_read(word, counted):
    text = document(clause("Tom", "saw", "[NP a boat]"), clause("he", "liked", "[NP it]"))
    text.words[1] = text.words[3] = word
    assert len(fits(counted[0]("salience-lm").facts(text))) > 6


def test_each_pronoun_has_one_window_with_what_leads_up_to_it():
    text = Resolver().describe(random_document(2, sentences=150))
    found = list(windows.windows(text))
    assert sorted(card.id for each in found for card in each.pronouns) == [c.id for c in text.cards if c.resolvable]
    for each in found:
        assert each.end - each.start <= windows.MAX_WORDS
        assert each.start <= max(each.pronouns[0].head - windows.WORDS_BEFORE, 0) <= each.pronouns[-1].head < each.end
    assert len(found) > 3


def test_no_window_reaches_into_an_earlier_part():
    (text,) = read(EXAMPLE)
    text.part_starts = {0, 2}
    assert [each.start for each in windows.windows(Resolver().describe(text))] == [0, text.sentences[2].tree.start]


def test_jobs_share_one_encoder_which_ends_with_the_command(options, write, tmp_path):
    for seed in range(6):
        write(f"corpus/{seed}.mrg", "\n".join(map(brackets, random_sentences(seed, 3))))
    settings = os.environ | {cache.SETTING: str(tmp_path / "cache")}
    with (tmp_path / "out").open("w") as output:
        process = start("resolve", tmp_path / "corpus", *options, "--jobs", 3, env=settings, stdout=output)
    holders, seen = set(), set()
    while process.poll() is None:
        try:
            seen |= (workers := set(workers_of(process)))
            holders |= {each for each in workers if any("libtorch" in part.path for part in each.memory_maps())}
            process.wait(0.3)
        except psutil.Error, subprocess.TimeoutExpired:
            pass
    assert ("error" in process.communicate()[1], process.returncode, len(holders), len(seen)) == (False, 0, 1, 4)
    assert not any(map(is_running, seen))
