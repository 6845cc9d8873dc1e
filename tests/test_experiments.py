"""`compare` and `experiment`, on a corpus whose right answers are known."""

import csv
import io
import json
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from hashlib import sha256

import pytest
from parses import conllu
from scipy.stats import binomtest
from test_plain_text import gap_table
from trees import clause, conll, rows

from anaphora_asp import Resolver, compare, run_experiment
from anaphora_asp.evaluation.significance import PairedDocuments, Resampling, adjusted, mcnemar
from anaphora_asp.experiments import running
from anaphora_asp.experiments.plan_file import read_plan
from anaphora_asp.readers import conll2012
from anaphora_asp.resources import EXAMPLES

# "he" is Tom under lrc, and Ben under recent.
STORY = [clause("Tom", "met", "[NP Ben]"), clause("he", "left")]
TOM, BEN = [(0, 1), (3, 4)], [(2, 3), (3, 4)]
HEAD = 'version = 1\n[corpora]\nstories = "stories"\n'
TWO = '[[variant]]\nalgorithm = "recent"\n[[variant]]\nalgorithm = "lrc"\n'
NO_TOM = 'reject(P, M, no_tom) :- candidate(P, M), word(M, "tom").'


@pytest.fixture
def stories(write):
    """Eight in which lrc is right, and two in which recent is."""
    for number in range(10):
        path = write(f"stories/{number}.conll", conll(f"story{number}", STORY, TOM if number < 8 else BEN))
    return path.parent


@pytest.fixture
def experiment(stories, write, run):
    def run_file(text, *options, status=0):
        return run("experiment", write("study.toml", text), "--format", "jsonl", *options, status=status)

    return run_file


def test_the_statistics_are_right():
    assert mcnemar(8, 2) == pytest.approx(2 * (1 + 10 + 45) / 1024)
    for fixed, broken in (0, 1), (4, 5), (30, 12), (250, 310), (0, 400):
        assert mcnemar(fixed, broken) == pytest.approx(binomtest(fixed, fixed + broken).pvalue, rel=1e-12, abs=0)
    assert mcnemar(0, 0) == mcnemar(3, 3) == 1
    assert adjusted([0.01, 0.04, 0.03], "holm") == pytest.approx([0.03, 0.06, 0.06])
    assert adjusted([0.02, 0.5, 0.02, 0.6], "holm") == pytest.approx([0.08, 1, 0.08, 1])
    assert adjusted([0.01, 0.4, 0.03], "bonferroni") == pytest.approx([0.03, 1, 0.09])
    assert adjusted([0.01, 0.04, 0.03], "fdr_bh") == pytest.approx([0.03, 0.04, 0.04])
    assert PairedDocuments([(0, 5)] * 4, [(5, 5)] * 4, Resampling()).permutation_p() == pytest.approx(2 / 16)


def test_the_interval_resamples_documents_and_not_pronouns():
    one_document_gains = PairedDocuments([(0, 100)] * 10, [(100, 100), *[(0, 100)] * 9], Resampling())
    all_gain_alike = PairedDocuments([(0, 100)] * 10, [(10, 100)] * 10, Resampling())
    assert (one_document_gains.interval(), all_gain_alike.interval()) == (
        pytest.approx([0, 30]),
        pytest.approx([10, 10]),
    )


def test_compare(stories, run):
    summary, *changes = rows(run("compare", "recent", "lrc", stories, "--format", "jsonl"))
    assert [summary[name] for name in ("accuracy_a", "accuracy_b", "fixed", "broken")] == [20, 80, 8, 2]
    assert summary["p"] == pytest.approx(mcnemar(8, 2))
    assert summary["interval"][0] < summary["difference"] == pytest.approx(60)
    assert [each["kind"] for each in changes] == ["fixed"] * 8 + ["broken"] * 2
    assert {(each["a"]["reasons"][0]["name"], each["b"]["reasons"][0]["name"]) for each in changes} == {
        ("recency", "cf_rank")
    }
    assert "B → 'Tom', and not 'Ben'" in run("compare", "recent", "lrc", stories).stdout
    assert compare("lrc", Resolver("lrc"), stories).p == 1


def test_each_side_takes_its_own_options(stories, run, write):
    def compared(*arguments):
        return rows(run("compare", *arguments, stories / "0.conll", stories / "9.conll", "--format", "jsonl"))

    assert compared("lrc", "lrc --without cf_rank")[0]["broken"] == 1
    assert compared("lrc", "recent", "--rules", write("no tom.lp", NO_TOM))[0]["broken"] == 0
    assert compared("lrc", write("no tom.lp", NO_TOM), "-a", "lrc")[1]["b"]["reasons"][0]["name"] == "no_tom"
    unresolved = compared("lrc", "lrc --set look_back=0")[1]
    assert unresolved["b"]["antecedent"] is None and unresolved["a"]["reasons"] and unresolved["b"]["reasons"]
    assert "did you mean cf_order" in run("compare", "lrc", "lrc --set cf_ordr=surface", stories, status=2).stderr


def test_variants_are_tested_against_the_baseline_with_correction(experiment):
    grid = '[[grid]]\nvary.algorithm = ["hobbs", "lrc-f"]\nvary.look_back = [0, 1]\n'
    baseline, *others = rows(experiment(HEAD + TWO + grid))
    assert (baseline["variant"], baseline["accuracy"], baseline["p"]) == ("recent", 20, None)
    assert [(row["variant"], row["accuracy"], row["fixed"], row["broken"]) for row in others[:3]] == [
        ("lrc", 80, 8, 2),
        ("hobbs, look_back=0", 0, 0, 2),
        ("hobbs, look_back=1", 80, 8, 2),
    ]
    assert others[0]["p_adjusted"] == pytest.approx(5 * mcnemar(8, 2))


def test_ablation_takes_every_filter_and_criterion_in_use(experiment):
    text = '[corpora]\nfirst = "stories/0.conll"\n[[variant]]\nalgorithm = "lrc"\n[ablation]\n'
    found = {row["variant"]: row for row in rows(experiment(text))}
    assert found["lrc without cf_rank"]["difference"] == pytest.approx(-100)
    assert found["lrc without gender"]["difference"] == 0
    assert "lrc without principle_b" in found and "lrc without quotation" not in found


SEARCH = """
[corpora]
train = "bens"
test = "{}"
[[variant]]
name = "both"
algorithm = "lrc"
rules = "latest.lp"
corpora = "test"
[search]
criteria = ["cf_rank", "latest"]
choose_on = "train"
report_on = "test"
"""


def test_a_search_chooses_on_one_corpus_and_reports_on_another(experiment, write):
    write("bens/a.conll", conll("a", [STORY[0], clause("he", "stayed")], BEN))
    write("latest.lp", "criterion(latest, 20).\ncost(P, M, latest, P - M) :- candidate(P, M).")
    *_, best, worst, _, reported = rows(experiment(SEARCH.format("stories")))
    assert [(row["variant"], row["corpus"], row["accuracy"]) for row in (best, worst, reported)] == [
        ("both: latest > cf_rank", "train", 100),
        ("both: cf_rank > latest", "train", 0),
        ("both: latest > cf_rank", "test", 20),
    ]
    assert best["p"] is None and reported["broken"] == 8
    assert "not held out" in experiment(SEARCH.format("bens/a.conll"), status=2).stderr


def test_a_search_is_not_held_out_by_another_format(experiment, write, run, stories):
    write("bens/a.conll", conll("a", STORY, BEN))
    write("latest.lp", "criterion(latest, 20).\ncost(P, M, latest, P - M) :- candidate(P, M).")
    words = conllu("Tom/NNP/2/nsubj met/VBD/0/root Ben/NNP/2/obj", "he/PRP/2/nsubj left/VBD/0/root")
    write("b.conllu", run("resolve", "-", "-a", "lrc", "--format", "conllu", stdin=words).stdout)
    assert "share 1 document," in experiment(SEARCH.format("b.conllu"), status=2).stderr


def test_a_file_named_twice_counts_once(experiment, stories, run):
    again = stories / ".." / "stories" / "0.conll"
    for command in (["compare", "recent", "lrc"], ["evaluate", "-a", "lrc"]):
        once = *command, stories / "0.conll", stories / "9.conll", "--format", "jsonl"
        assert rows(run(*once, again)) == rows(run(*once))
    twice = experiment('[corpora]\nstories = ["stories", "stories/../stories/0.conll"]\n' + TWO)
    assert (rows(twice)[1]["fixed"], rows(twice)[1]["broken"]) == (8, 2)
    assert "read only once" in twice.stderr


def test_documents_with_the_same_words_get_a_warning(experiment, stories, run, write):
    assert experiment(HEAD + TWO).stderr.count("10 documents have the same words") == 1
    assert "10 documents have the same words" in run("compare", "recent", "lrc", stories).stderr
    other = write("other.conll", conll("other", [STORY[0], clause("he", "stayed")], TOM))
    assert run("compare", "recent", "lrc", stories / "0.conll", other).stderr == ""


def test_a_misspelt_genre_is_refused(experiment, write):
    for genre in ("news", "fiction"):
        write(f"gum/{genre}.conll", conll(f"GUM_{genre}_a", STORY, TOM))
    text = "[corpora.dev]\npath = 'gum'\ngenres = ['News', 'fictoin']\n" + TWO
    said = experiment(text, status=2).stderr
    assert ":3: the corpus dev has no document of the genre fictoin; did you mean fiction?" in said
    assert rows(experiment(text.replace("fictoin", "fiction")))[0]["anaphoric"] == 2


def test_gap_beside_other_files_is_refused_once(experiment, stories, run, write):
    table = write("gap.tsv", gap_table())
    for refused in (
        run("compare", "hobbs", "lrc", table, stories, status=2),
        run("evaluate", "-a", "lrc", stories, table, status=2),
        experiment("[corpora]\nboth = ['gap.tsv', 'stories']\n" + TWO, status=2),
    ):
        (said,) = refused.stderr.splitlines()
        assert "scored apart from other files" in said


def test_gap_is_compared_and_experimented_on_by_its_f1(model, experiment, run, write, tmp_path):
    table = write("gap.tsv", gap_table() + "\ng4\tBen met Tom. He ran.\tHe\t13\tBen\t0\tTRUE\tTom\t8\tFALSE")
    scores = [row["f1"] for row in rows(run("evaluate", table, "-a", "recent,lrc", "--format", "jsonl"))]
    summary, *changes = rows(run("compare", "recent", "lrc", table, "--format", "jsonl"))
    assert [summary["f1_a"], summary["f1_b"]] == pytest.approx(scores, abs=0.05) and scores[0] != scores[1]
    assert summary["difference"] == pytest.approx(summary["f1_b"] - summary["f1_a"])
    assert {each["document"]: each["kind"] for each in changes}.items() >= {("g2", "broken"), ("g4", "fixed")}
    assert "F1 in percent on 4 examples of GAP" in run("compare", "recent", "lrc", table).stdout
    found = rows(experiment(HEAD + "gap = 'gap.tsv'\n" + TWO))
    assert [(row["corpus"], row["measure"]) for row in found[::2]] == [("stories", "accuracy"), ("gap", "f1")]
    assert [row["f1"] for row in found[2:]] == [summary["f1_a"], summary["f1_b"]]
    assert all(found[3][name] == summary[name] for name in ("difference", "p", "fixed", "broken"))
    assert "Feminine" in (tmp_path / "study.results/results.md").read_text()
    assert "is for GAP" in experiment('measure = "f1"\n' + HEAD + TWO, status=2).stderr


def test_gap_is_written_for_its_scorer(model, run, write, tmp_path):
    run("resolve", write("in/gap.tsv", gap_table()), "-a", "hobbs", "-o", tmp_path / "system.tsv")
    assert (tmp_path / "system.tsv").read_text() == "g1\tTRUE\tFALSE\ng2\tTRUE\tFALSE\ng3\tTRUE\tFALSE\n"
    assert "not a GAP table" in run("resolve", EXAMPLES / "lighthouse.mrg", "--format", "gap", status=2).stderr


@pytest.mark.parametrize("name", ["results.md", "results.json", "results.csv", "progress.sqlite"])
def test_a_file_that_no_experiment_wrote_is_not_replaced(name, experiment, write):
    mine = write(f"study.results/{name}", "My notes.")
    assert f"{name}: is not" in experiment(HEAD + TWO, status=2).stderr
    assert (mine.read_text(), list(mine.parent.iterdir())) == ("My notes.", [mine])


@pytest.mark.parametrize("extension", ["md", "csv", "tex", "html"])
def test_copied_results_that_were_edited_are_not_replaced(extension, experiment, tmp_path):
    experiment(HEAD + TWO)
    table = tmp_path / f"study.results/results.{extension}"
    table.with_name(".anaphora-outputs").unlink()
    table.write_text(edited := table.read_text() + "My notes.")
    assert f"{table.name}: is not" in experiment(HEAD + TWO, status=2).stderr
    assert table.read_text() == edited


def test_results_are_replaced_unless_they_were_edited(experiment, tmp_path):
    table = tmp_path / "study.results/results.md"
    experiment(HEAD + TWO)
    table.with_name(".anaphora-outputs").unlink()
    experiment('title = "Second"\n' + HEAD + TWO)
    table.write_text(edited := table.read_text() + "My notes.")
    experiment(HEAD + TWO, status=2)
    assert table.read_text() == edited and "Second" in edited
    experiment(HEAD + TWO, "--force")
    assert "My notes." not in table.read_text()


def test_results_hold_no_absolute_path(stories, write, run, tmp_path):
    far, lexicon = write("far/inner.lp", NO_TOM), write("far/names.csv", "word,gender\nTom,m")
    other = write("farther/inner.lp", f'#include "{far}".')
    write("stories/bad.conll", conll("bad", STORY, TOM).replace("(S(NP*)", "(S(S(NP*)"))
    write("study/outer.lp", f'#include "{other}".')
    text = f"[corpora]\nall = '{stories}'\n[[variant]]\nrules = ['outer.lp', '{far}']\nlexicon = '{lexicon}'\n"
    run("experiment", write("study/study.toml", text), status=2)
    for path in (tmp_path / "study/study.results").glob("results.*"):
        assert tmp_path.name not in path.read_text().replace("\\_", "_"), path.name
    results = json.loads((tmp_path / "study/study.results/results.json").read_text())
    assert list(results["rule_files"]) == ["far/inner.lp", "farther/inner.lp", "outer.lp"]
    assert (
        results["unread"][0].startswith("stories/bad.conll:")
        and "stories/0.conll" in results["corpora"]["all"]["files"]
    )


def test_the_use_of_annotation_gets_a_warning(stories, run):
    warning, setting = "is given the corpus's annotated mentions", "--set=mentions=annotated"
    assert f"lrc {warning}" in run("evaluate", stories, "-a", "lrc", setting).stderr
    assert f"B {warning}" in run("compare", "lrc", f"lrc {setting}", stories).stderr
    assert warning not in run("evaluate", stories, "-a", "lrc").stderr


def test_results_record_each_file_of_the_users(stories, write):
    rules = {"outer.lp": '#include "inner.lp".\n', "inner.lp": NO_TOM}
    for name, text in rules.items():
        write(name, text)
    lexicon = write("names.csv", "word,gender\nTom,m")
    counts = write("counts.csv", "relation,head,noun,count\nsubject-verb,leave,man,3")
    variant = "rules = 'outer.lp'\nlexicon = 'names.csv'\ncounts = 'counts.csv'\npriority.cf_rank = 5\n"
    results = run_experiment(write("study.toml", HEAD + TWO + variant))
    assert results["rule_files"] == rules
    for key, file in (("lexicon_files", lexicon), ("counts_files", counts)):
        assert results[key] == {file.name: sha256(file.read_bytes()).hexdigest()}


def test_documents_are_read_once(experiment, monkeypatch):
    parsed, parse = [], conll2012.parse_document
    monkeypatch.setattr(conll2012, "parse_document", lambda name, *rest: parsed.append(name) or parse(name, *rest))
    experiment(HEAD + 'again = "stories"\n' + TWO, "--jobs", 1)
    assert sorted(parsed) == [f"story{number}" for number in range(10)]


def test_nothing_is_repeated_and_nothing_is_stale(experiment, write, monkeypatch):
    text = HEAD + '[[variant]]\nalgorithm = "lrc"\nrules = "outer.lp"\nlexicon = "names.csv"\n'

    def accuracy():
        return rows(experiment(text))[0]["accuracy"]

    write("outer.lp", '#include "inner.lp".')
    write("inner.lp", NO_TOM.replace("tom", "ida"))
    write("names.csv", "word,gender\nTom,m")
    assert accuracy() == 80
    assert "reused 10 of 10 results" in experiment(text).stderr
    write("stories/0.conll", conll("story0", STORY, BEN))
    assert "reused 9 of 10 results" in experiment(text).stderr
    assert accuracy() == 70
    write("names.csv", "word,gender\nTom,f")
    assert accuracy() == 30
    write("inner.lp", NO_TOM.replace("tom", "ben"))
    assert accuracy() == 0
    software = running.fingerprints.of_software() | {"code": "edited"}
    monkeypatch.setattr(running.fingerprints, "of_software", lambda: software)
    assert "reused" not in experiment(text).stderr


def test_a_killed_run_resumes_to_the_same_files(stories, write, run, tmp_path):
    file = write(
        "study.toml",
        HEAD + '[[grid]]\nalgorithm = "lrc"\nset.cf_order = "random"\n' + f"vary.cf_seed = {list(range(8))}",
    )

    def start(folder):
        command = [sys.executable, "-m", "anaphora_asp", "experiment", file, "--output", tmp_path / folder]
        return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)

    def kept():
        try:
            with closing(
                sqlite3.connect(f"file:{tmp_path / 'killed/progress.sqlite'}?mode=ro", uri=True)
            ) as connection:
                return connection.execute("SELECT count(*) FROM outcomes").fetchone()[0]
        except sqlite3.OperationalError:
            return 0

    with start("killed") as victim:
        while kept() < 15 and victim.poll() is None:
            time.sleep(0.01)
        victim.kill()
    assert not (tmp_path / "killed/results.json").exists()
    resumed = run("experiment", file, "-o", tmp_path / "killed")
    assert int(re.search(r"reused (\d+) of 80 results", resumed.stderr)[1]) >= 15
    run("experiment", file, "-o", tmp_path / "whole")
    for extension in ("json", "csv", "md", "tex", "html"):
        assert (tmp_path / f"killed/results.{extension}").read_bytes() == (
            tmp_path / f"whole/results.{extension}"
        ).read_bytes()


def test_every_format_records_its_origin_and_keeps_names_as_text(experiment, tmp_path, run):
    name = "=1+1 <b> [bold] | $x_{ \\input ^^M"
    found = rows(experiment(HEAD + TWO + f"name = '{name}'\nset.cf_order = 'surface'"))
    folder = tmp_path / "study.results"
    texts = {path.suffix: path.read_text(encoding="utf-8") for path in folder.glob("results.*")}
    texts["terminal"] = run("experiment", folder / "results.json").stdout
    for text in texts.values():
        text = text.replace("\\_", "_")
        assert all(
            part in text for part in (found[1]["rules_sha256"][:12], found[1]["data_sha256"][:12], "cf_order=surface")
        )
        assert found[1]["version"] in text
    assert name in texts["terminal"]
    assert list(csv.DictReader(io.StringIO(texts[".csv"])))[1]["variant"] == f"'{name}"
    assert "<b>" not in texts[".html"] and "data:image/svg+xml" in texts[".html"]
    assert r"\<b\> \[bold\] \| \$x" in texts[".md"]
    assert r"\$x\_\{ \textbackslash{}input" in texts[".tex"] and "^^" not in texts[".tex"]
    assert run("experiment", folder / "results.json", "--format", "latex").stdout == texts[".tex"]
    assert json.loads(texts[".json"]) == run_experiment(tmp_path / "study.toml")


def test_a_bad_document_is_named_in_the_results(experiment, write, tmp_path):
    write("stories/bad.conll", conll("bad", STORY, TOM).replace("(S(NP*)", "(S(S(NP*)"))
    assert rows(experiment(HEAD + TWO, status=2))[0]["unread_documents"] == 1
    assert "bad.conll" in (tmp_path / "study.results/results.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('titel = "x"\n' + HEAD + TWO, ":1: an experiment has no key titel; did you mean title?"),
        (
            HEAD + "# algoritm = \n" + TWO + 'name = "algoritm = "\nalgoritm = "bfp"',
            ":10: a variant has no key algoritm; did you mean algorithm?",
        ),
        (
            HEAD + TWO + "[variant.set]\nlook_back = 1\ncf_ordr = 'surface'",
            ":10: there is no parameter cf_ordr; did you mean cf_order?",
        ),
        (
            HEAD + TWO + "[[grid]]\nalgorithm = 'lrc'\nvary.cf_order = ['surface', 'randon']",
            ":10: cf_order cannot be randon; did you mean random?",
        ),
        (HEAD + TWO + "[[varient]]", ":8: an experiment has no key varient; did you mean variant?"),
        (HEAD + TWO + "baseline = 'recant'", ":8: there is no variant recant; did you mean recent?"),
        (HEAD + TWO + "name = 'recent'", ":8: two different variants"),
        (HEAD + TWO + "without = 3", ":8: without should be text in quotes or a list"),
        (HEAD + TWO + "name = “mine”", ":8: is not TOML"),
        ("[corpora]\ndev = { path = 'x', splt = 'dev' }\n" + TWO, ":2: a corpus has no key splt; did you mean split?"),
        ("[corpora]\ndev = 'nowhere'\n" + TWO, "the corpus dev is not at"),
        ("version = 2\n", ":1: is not of version 1"),
        (
            HEAD + f"[[grid]]\nvary.look_back = {list(range(99))}\nvary.wide_reach = {list(range(99))}",
            "the limit is 2,000",
        ),
    ],
)
def test_mistakes_are_located(text, message, experiment):
    assert message in experiment(text, status=2).stderr


def test_a_file_as_windows_saves_it(experiment):
    saved = (HEAD + TWO).replace("algorithm", "Algorithm").replace("\n", "\r\n").encode("utf-16")
    assert rows(experiment(saved)) == rows(experiment(HEAD + TWO))


def test_a_study_of_centering(experiment):
    grid = '[[grid]]\nalgorithm = "lrc"\nvary.mentions = ["tree", "annotated"]\n'
    first, second = rows(experiment('task = "centering"\ngold = true\nmeasure = "cheap"\n' + HEAD + grid))
    assert (first["utterances"], first["no_cb"], first["cheap"]) == (10, 0, 80)
    assert (second["cheap"], second["difference"], second["p"]) == (100, pytest.approx(20), pytest.approx(0.5))


def test_centering_is_added_to_an_algorithm_that_has_none(experiment):
    grid = '[[grid]]\nalgorithm = "hobbs"\nvary.cf_order = ["surface", "grammatical_role"]\n'
    assert [row["cheap"] for row in rows(experiment('task = "centering"\ngold = true\n' + HEAD + grid))] == [80, 80]


@pytest.mark.parametrize("name", ["tetreault", "centering"])
def test_the_bundled_experiments_run(name, corpora, tmp_path, write, run, monkeypatch):
    sample = {
        split: sorted((corpora / "gum-conll" / split).glob("*"), key=lambda path: path.stat().st_size)
        for split in ("train", "dev")
    }
    for split, genre in (("train", "news"), ("dev", "fiction")):
        path = next(path for path in sample[split] if genre in path.name)
        write(f"gum/{split}/{path.name}", path.read_bytes())
    monkeypatch.chdir(tmp_path)
    found = rows(run("experiment", name, "--format", "jsonl"))
    assert {row["variant"] for row in found} == set(read_plan(EXAMPLES / "experiments" / f"{name}.toml").variants)
