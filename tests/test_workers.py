"""Many documents: order, memory, bad documents, and whatever may happen to the processes."""

import importlib
import json
import logging
import mmap
import os
import resource
import signal
import subprocess
import sys
import threading
import tracemalloc
from functools import partial
from pathlib import Path

import psutil
import pytest
from effort import slow_case
from parses import STORY, conllu
from processes import RUNAWAY, is_running, start, until, workers_of
from trees import EXAMPLE, brackets, clause, conll, crowd, rows

from anaphora_asp import (
    AnaphoraError,
    Explainer,
    InputError,
    Limits,
    Resolver,
    RuleError,
    explain_errors,
    map_documents,
    parse_trees,
    read,
    why_not,
)
from anaphora_asp.engine.solving.limits import Guard
from anaphora_asp.readers import corpus, long_files
from anaphora_asp.workers import dispatch, pool

SENTENCES = [clause("Tom", "met", "[NP Ben]"), clause("he", "left")]
NAMES = [f"{number:02}" for number in range(40)]
STUDY = 'version = 1\n[corpora]\nall = "in"\n[[variant]]\nalgorithm = "hobbs"\n'
HOARD = []


@pytest.fixture
def folder(write):
    return [write(f"in/{name}.conll", conll(name, SENTENCES, [(0, 1), (3, 4)])) for name in NAMES][-1].parent


@pytest.fixture
def long_folder(write):
    """It takes long enough to be interrupted, and its results overfill a pipe."""
    return [write(f"in/{number}.mrg", EXAMPLE.read_text() * 20) for number in range(60)][-1].parent


def outcomes(task, documents, jobs=2):
    errors = []
    return list(map_documents(task, read(documents), jobs=jobs, on_error=errors.append)), list(map(str, errors))


def die_on_07(marker, document):
    if document.id == "07" and not (marker and marker.exists()):
        if marker:
            marker.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return document.id


def test_a_killed_workers_document_is_tried_again(folder, tmp_path):
    assert outcomes(partial(die_on_07, tmp_path / "died"), folder) == (NAMES, [])
    assert (tmp_path / "died").exists()


def test_a_document_that_always_kills_its_worker_is_named(folder, monkeypatch):
    monkeypatch.setattr(dispatch, "QUEUED_PARCELS", 2)  # so that a parcel holds several
    results, (error,) = outcomes(partial(die_on_07, None), folder)
    assert results == [name for name in NAMES if name != "07"]
    assert "07.conll: the process working on 07 died, twice (signal 9" in error


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bug_that_one_document_meets_spares_the_others(jobs, folder):
    def task(document):
        return 7 // (int(document.id) - 7)

    results, (error,) = outcomes(task, folder, jobs)
    assert len(results) == 39 and "07 met an unexpected ZeroDivisionError" in error
    with pytest.raises(ZeroDivisionError):
        outcomes(task, folder / "07.conll", jobs)


def test_a_worker_that_grows_is_replaced_even_with_one_job(folder, monkeypatch):
    def hoard(document):
        HOARD.append(mmap.mmap(-1, 1_000_000))  # never memory that the heap already holds
        HOARD[-1].write(b"x" * 1_000_000)
        return document.id, len(HOARD)

    monkeypatch.setattr("anaphora_asp.workers.mapping.MIN_PARALLEL_BYTES", 1)
    monkeypatch.setattr(pool, "MAX_GROWTH_BYTES", 5_000_000)
    monkeypatch.setattr(pool, "MAX_GROWTH_SHARE", 0)
    names, held = zip(*outcomes(hoard, folder, jobs=1)[0], strict=True)
    assert list(names) == NAMES and not HOARD
    assert max(held) > 1 and held.count(1) > 1


def test_the_queue_is_bounded(folder):
    (document,), taken = read(folder / "00.conll"), []
    results = map_documents(lambda each: each.id, (taken.append(1) or document for _ in range(10_000)), jobs=2)
    for count, _ in zip(range(200), results, strict=False):
        assert len(taken) - count < 3 * dispatch.QUEUED_PARCELS


def test_warnings_come_from_workers_in_order(folder, caplog):
    outcomes(lambda document: logging.getLogger("anaphora_asp.mine").warning("100%% %s", document.id), folder)
    assert caplog.messages == [f"100% {name}" for name in NAMES]


def test_a_limit_on_one_document_spares_the_others(folder, write, run):
    write("in/07.mrg", EXAMPLE.read_text())
    options = "-a", "hobbs", "--rules", write("mine.lp", RUNAWAY), "--memory-limit", 20, "--format", "jsonl"
    result = run("resolve", folder, *options, status=2)
    assert [row["document"] for row in rows(result)] == NAMES
    assert "mine.lp:3: stopped on 07.mrg at the memory limit" in result.stderr
    said = run("resolve", *[EXAMPLE] * 20, *options, status=2).stderr
    assert said.count("stopped on") == 3 and "gave up" in said


@pytest.mark.parametrize("is_in_worker", [False, True])
def test_a_document_that_passes_a_limit_is_tried_once(is_in_worker, write, tmp_path, monkeypatch):
    def task(document):
        return task.together([document])[0]

    def together(documents):
        with (tmp_path / "tried").open("a") as tried:
            tried.writelines(f"{each.id}\n" for each in documents)
        resolver = Resolver("bfp", parameters={"most_apart": 20})
        resolver.guard = Guard(Limits(0.3))
        return [each.document for each in resolver.resolve_all(documents)]

    task.together = together
    monkeypatch.setattr(dispatch, "QUEUED_PARCELS", 0.01)  # so that one parcel holds them all
    texts = {"a": EXAMPLE.read_text(), "crowd": crowd(20, 12), "z": EXAMPLE.read_text()}
    paths = [write(f"{name}.mrg", text) for name, text in texts.items()]
    results, (error,) = outcomes(task, paths, 1 + is_in_worker)
    assert results == ["a", "z"] and "crowd.mrg: " in error and "time limit of 0.3 seconds" in error
    assert (tmp_path / "tried").read_text().split().count("crowd") == 1


SCRIPT = """
from anaphora_asp import Resolver, evaluate, map_documents, read
print("top")
class Size(int): pass
sizes = list(map_documents(lambda document: Size(len(document.words)), read("in"), jobs=2))
print(len(sizes), type(sizes[0]) is Size)
print(evaluate([Resolver("hobbs", rules="mine.lp")], "in")[0].overall.accuracy)
"""


@pytest.mark.parametrize(
    "arguments", [["elsewhere/script.py"], ["-P", "-"], slow_case(["-P", "-c", SCRIPT])], ids=["file", "input", "c"]
)
def test_a_script_needs_no_main_guard(arguments, folder, write, tmp_path):
    write("elsewhere/script.py", SCRIPT)
    write("mine.lp", "skip(P, mine) :- reflexive(P).")
    for name in ("pickle", "signal", "loky"):
        write(f"{name}.py", "raise SystemExit('a file of the working folder was imported')")
    command = [sys.executable, "-W", "error", *arguments]
    done = subprocess.run(command, input=SCRIPT, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("top\n40 True\n100.0\n", "")


def test_a_task_that_was_edited_and_reloaded_runs_as_it_is_now(folder, write, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    for answer in ("old", "newer"):
        write("my_tasks.py", f"def task(document): return {answer!r}")
        importlib.invalidate_caches()
        module = importlib.reload(importlib.import_module("my_tasks"))
        assert set(outcomes(module.task, folder)[0]) == {answer}


def test_a_task_that_cannot_be_sent_says_why(folder):
    lock = threading.Lock()
    with pytest.raises(AnaphoraError, match=r"cannot be sent to a worker process: .*lock"):
        outcomes(lambda _: lock.locked(), folder)


def test_a_warm_worker_follows_the_working_folder_and_is_replaced_if_it_died(write, monkeypatch):
    def antecedent(place, name):
        path = write(f"{place}/gum/const/a.ptb", brackets(clause(name, "lost", "[NP his oar]")))
        write(f"{place}/gum/dep/a.conllu", conllu(f"{name}/NNP/2/nsubj lost/VBD/0/root his/PRP$/4/poss oar/NN/2/obj"))
        monkeypatch.chdir(path.parents[2])
        (found,) = map_documents(resolver.resolve, read("gum"), guard=resolver.guard)
        return found.links[0].antecedent.text

    resolver = Resolver("hobbs", limits=Limits())
    assert antecedent("one", "Tom") == "Tom"
    warm = workers_of(psutil.Process())
    assert antecedent("two", "Ben") == "Ben" and set(workers_of(psutil.Process())) <= set(warm)
    for worker in warm:
        worker.kill()
    assert antecedent("three", "Carl") == "Carl"


@pytest.mark.parametrize(
    "call",
    [
        lambda resolver, document: resolver.resolve(document),
        lambda resolver, document: list(resolver.resolve_all([document])),
        lambda resolver, document: resolver.centers(document),
        lambda resolver, document: Explainer(resolver).explain(document),
        lambda resolver, document: why_not(Explainer(resolver), document, "its", "lighthouse"),
        lambda resolver, document: explain_errors(Explainer(resolver), document),
    ],
)
def test_every_call_that_solves_keeps_the_limits(call, write):
    resolver = Resolver("recent", rules=write("mine.lp", RUNAWAY), limits=Limits(0.2, 1000))
    with pytest.raises(RuleError, match=r"mine.lp:3: stopped on lighthouse at the time limit of 0.2 seconds"):
        call(resolver, next(iter(read(EXAMPLE.with_suffix(".conll")))))


def test_limits_that_are_asked_for_hold_for_the_built_in_rules():
    with pytest.raises(InputError, match="memory limit of 20 MB"):
        Resolver("hobbs", limits=Limits(megabytes=20)).resolve(parse_trees(crowd(60, 600, 600)))


LONG_FILES = {
    "many.conllu": "".join(STORY.replace(" id = harbour", f" id = é{at}" * (at % 2)) for at in range(30)),
    "one.conllu": STORY.replace("# newdoc id = harbour\n", "") * 30,
    "many.conll": "".join(conll(f"story{at % 25}", SENTENCES, [(0, 1), (3, 4)]) for at in range(30)),
    "many.jsonl": "".join(json.dumps({"text": "Hé left.", "id": at % 2 * "x"}) + "\n\n{}\n" for at in range(99)),
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("name", LONG_FILES)
def test_a_long_file_is_read_as_a_short_one_is(name, ending, encoding, write, monkeypatch):
    def found():
        sources = read(path).sources(str(path), False)
        return [(each.name, each.load.args, getattr(each.load.func, "__self__", None)) for each in sources]

    path = write(name, LONG_FILES[name])
    whole = found()
    path.write_bytes(LONG_FILES[name].replace("\n", ending).encode(encoding))
    monkeypatch.setattr(long_files, "STRETCH_BYTES", 700)
    monkeypatch.setattr(corpus, "read_bytes", None)
    assert found() == whole


def test_a_long_file_is_never_held_whole(write, monkeypatch):
    monkeypatch.setattr(long_files, "STRETCH_BYTES", 20_000)
    path = write("many.conllu", STORY * 3_000)
    tracemalloc.start()
    try:
        assert sum(1 for _ in read(path).all_sources()) == 3_000
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 3
    finally:
        tracemalloc.stop()


def test_a_fault_late_in_a_long_file_keeps_what_came_before(write, monkeypatch):
    monkeypatch.setattr(long_files, "STRETCH_BYTES", 5_000)
    documents = iter(read(write("many.conllu", STORY * 30 + "\0")))
    assert next(documents).id == "harbour"
    with pytest.raises(InputError, match="NUL"):
        list(documents)


@pytest.mark.parametrize("command", [["resolve"], ["explain"], ["centers"], ["evaluate"], ["facts"], ["counts"]])
def test_the_good_documents_reach_the_file_and_replace_nothing(command, folder, write, run, tmp_path):
    arguments = [*command, *["-a", "hobbs"] * (command != ["counts"]), folder / "00.conll", folder / "01.conll"]
    bad, whole, fresh = write("bad.mrg", "(S (NP"), tmp_path / "whole.out", tmp_path / "fresh.out"
    run(*arguments, "-o", whole)
    assert "bad.mrg" in run(*arguments, bad, "-o", fresh, status=2).stderr
    assert fresh.read_bytes() == whole.read_bytes()
    for name in ("whole.partial.out", "whole.partial-2.out"):
        assert name in run(*arguments[:-1], bad, "-o", whole, status=2).stderr
        assert (tmp_path / name).stat().st_size
    assert whole.read_bytes() == fresh.read_bytes()
    run(*arguments[:-2], bad, "-o", tmp_path / "none.out", status=2)
    assert not (tmp_path / "none.out").exists()


def test_learning_leaves_out_a_bad_document_and_replaces_nothing(folder, write, run, tmp_path):
    good, bad = [folder / "00.conll", folder / "01.conll"], write("bad.mrg", "(S (NP")
    weights, older = run("learn", *good).stdout, tmp_path / "weights.lp"
    run("learn", good[0], "-o", older)
    before = older.read_text()
    assert run("learn", good[0], bad, good[1], "-o", older, status=2).stderr.count("bad.mrg") == 1
    assert (older.read_text(), (tmp_path / "weights.partial.lp").read_text()) == (before, weights)
    assert before != weights
    folds = "--folds", 2, "--format", "jsonl"
    no_gold = write("plain.mrg", EXAMPLE.read_text())
    assert run("learn", no_gold, *good, *folds, status=2).stdout == run("learn", *good, *folds).stdout


def test_a_partial_plot_leaves_a_whole_one(folder, write, run):
    plot, bad = write("shares.svg", "older"), write("bad.mrg", "(S (NP")
    run("centers", folder / "00.conll", bad, "-a", "lrc", "--plot", plot, status=2)
    assert plot.read_text() == "older"
    assert "<svg" in plot.with_name("shares.partial.svg").read_text()


def test_a_partial_experiment_leaves_a_whole_one(folder, write, run, tmp_path):
    study = write("study.toml", STUDY)
    run("experiment", study)
    whole = (tmp_path / "study.results/results.csv").read_bytes()
    write("in/07.conll", "#begin document (07)\n07 0 0 Tom NNP (S* - - - - * -\n")
    assert "results.partial" in run("experiment", study, status=2).stderr
    assert (tmp_path / "study.results/results.csv").read_bytes() == whole
    assert (tmp_path / "study.results/results.partial.csv").read_bytes() != whole


def working(process):
    """Its two workers, once they have begun."""
    return until(lambda: len(found := workers_of(process)) == 2 and found)


@pytest.mark.parametrize(
    ("send", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM), (os.kill, signal.SIGKILL)]
)
def test_a_signal_leaves_nothing_behind(send, number, long_folder, write):
    target = write("out/links.jsonl", "old")
    with start("resolve", long_folder, "-a", "hobbs", "--jobs", 2, "-o", target) as process:
        children = working(process)
        send(process.pid, number)
        said = process.communicate(timeout=60)[1]
    until(lambda: not any(map(is_running, children)), 10)
    assert process.returncode != 0 and said.strip() == "Aborted!" * (number == signal.SIGINT)
    assert (target.read_text(), list(target.parent.iterdir())) == ("old", [target])


def test_killing_a_worker_changes_nothing(long_folder, run):
    arguments = "resolve", *sorted(long_folder.iterdir())[:6], "-a", "hobbs", "--jobs", 2, "--format", "jsonl"
    with start(*arguments) as process:
        working(process)[0].kill()
        assert process.communicate(timeout=60) == (run(*arguments).stdout, "")
    assert process.returncode == 0


def test_a_closed_pipe_ends_it_quietly(long_folder):
    with start("resolve", long_folder, "-a", "hobbs", "--jobs", 2, "--format", "jsonl") as process:
        children = working(process)
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == ""
    assert not any(map(is_running, children))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["resolve -a hobbs", "resolve -a hobbs --format csv", "counts"])
def test_a_full_disk_under_standard_output(command, long_folder):
    arguments = *command.split(), long_folder / "0.mrg", long_folder / "1.mrg", "--jobs", 2
    with (
        Path("/dev/full").open("w") as full,
        start(*arguments, stdout=full, env=os.environ | {"PYTHONUNBUFFERED": "1"}) as process,
    ):
        assert process.communicate(timeout=60)[1] == "error: No space left on device\n"
    assert process.returncode == 2


@pytest.mark.parametrize("command", ["resolve", "counts", "experiment"])
def test_a_full_disk_leaves_the_earlier_files(command, folder, write, run, tmp_path):
    study = write("study.toml", STUDY)
    out = write("out/.keep", "").parent
    arguments = {
        "resolve": [folder, "-a", "hobbs", "-o", out / "links.jsonl"],
        "counts": [folder, "-o", out / "counts.sqlite"],
        "experiment": [study, "-o", out],
    }[command]
    run(command, *arguments)
    before = {path: path.read_bytes() for path in out.iterdir()}
    study.write_text('title = "Another"\n' + study.read_text())
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (2_000, 2_000))
    with start(command, *arguments, "--jobs", 2, preexec_fn=limit) as process:
        said = process.communicate(timeout=60)[1]
    assert process.returncode == 2 and said.splitlines()[-1].startswith(f"error: {out}") and "Traceback" not in said
    assert {path: path.read_bytes() for path in out.iterdir()} == before
