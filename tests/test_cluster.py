"""A real Dask scheduler and workers on loopback. The workers have a copy of the package, and cannot see the client."""

import json
import os
import pickle
import re
import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from distributed import Client
from effort import usually
from processes import RUNAWAY, is_running, start, until, workers_of
from treebanks import GERMAN
from trees import EXAMPLE, brackets, clause

import anaphora_asp
from anaphora_asp import InputError, map_documents, on_cluster, read
from anaphora_asp.resources import EXAMPLES, GRAMMAR, RULES
from anaphora_asp.workers import cluster, pool, remote
from anaphora_asp.workers.packing import packed

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
STORY = clause("Tom", "met", "[NP Ben] [PP near [NP the ship]]"), clause("he", "saw", "[NP her]")
STUDY = """version = 1
{}
[corpora]
all = "gum"
[[grid]]
algorithm = "lrc"
rules = "outer.lp"
lexicon = "words.csv"
counts = "counts.sqlite"
vary.cf_order = ["grammatical_role", "random"]
"""
OWN_FILES = "--rules", "outer.lp", "--lexicon", "words.csv", "--counts", "counts.sqlite"


class Cluster:
    def __init__(self, folder, hidden):
        self.folder, self._hidden, self._started = folder, hidden, []
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        self.address = until(self._address)

    def _address(self):
        with suppress(OSError, ValueError):
            return json.loads((self.folder / "scheduler.json").read_text())["address"]

    def _start(self, *arguments):
        hide = 'mount -t tmpfs none "$1" && mount -t tmpfs none "$2" && shift 2 && exec "$@"'
        command = [*OWN_MOUNTS, "sh", "-c", hide, "sh", self._hidden, RULES, sys.executable, "-m", "dask", *arguments]
        settings = os.environ | {"PYTHONPATH": str(self.folder), "DASK_TEMPORARY_DIRECTORY": str(self.folder)}
        with (self.folder / "log").open("a") as log:
            process = psutil.Popen([*command, *LOOPBACK], cwd=self.folder, env=settings, stdout=log, stderr=log)
        self._started.append(process)
        return process

    def add_worker(self, *options):
        return self._start("worker", self.address, "--nthreads", "1", *options)

    def workers(self):
        with Client(self.address, set_as_default=False) as client:
            return set(client.nthreads())

    def stop(self):
        for process in filter(is_running, self._started):
            for each in [process, *process.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
        for process in self._started:
            process.wait()


def said_by(stderr):
    """Without the lines of progress, which come by the clock."""
    return re.sub(r"(?m)^\d+% done\n", "", stderr)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("client")


@pytest.fixture(scope="module")
def new_cluster(tmp_path_factory, home):
    if not shutil.which("unshare") or subprocess.run([*OWN_MOUNTS, "true"], check=False).returncode:
        pytest.skip("hiding the client's files needs unshare")
    made = []

    def make():
        folder = tmp_path_factory.mktemp("cluster")
        shutil.copytree(Path(anaphora_asp.__file__).parent, folder / "anaphora_asp")
        for source in (RULES, GRAMMAR, EXAMPLES):
            shutil.copytree(source, folder / "anaphora_asp" / source.name, dirs_exist_ok=True)
        for path in (folder / "anaphora_asp" / "rules").rglob("*.lp"):
            path.write_text("The workers' own rules must never be read.")
        made.append(Cluster(folder, home))
        return made[-1]

    yield make
    for each in made:
        each.stop()


@pytest.fixture(scope="module")
def staffed(new_cluster):
    made = new_cluster()
    made.nannies = [made.add_worker(), made.add_worker()]
    until(lambda: len(made.workers()) == 2)
    return made


@pytest.fixture
def files(home, monkeypatch, run):
    monkeypatch.chdir(home)
    if (home / "gum").exists():
        return
    words = ["Tom", "met", "Ben", "near", "the", "ship", "", "he", "saw", "her"]
    marks = {"Ben": "Entity=(1-person)", "he": "Entity=(1-person)", "ship": "Entity=(2-x)", "her": "Entity=(2-x)"}
    numbered = zip([1, 2, 3, 4, 5, 6, 0, 1, 2, 3], words, strict=True)
    table = "".join(
        f"{at}\t{word}\t_\t_\t_\t_\t0\troot\t_\t{marks.get(word, '_')}" * bool(at) + "\n" for at, word in numbered
    )
    texts = {
        "outer.lp": '#include "inner.lp".',
        "inner.lp": 'reject(P, M, no_tom) :- candidate(P, M), word(M, "tom").',
        "runaway.lp": RUNAWAY,
        "words.csv": "word,gender\nship,f\n",
        "faulty/bad.mrg": "(S (NP",
        "faulty/odd.mrg": "(S (NP (PRON She)) (VP (VERB left)))",
    }
    for number in range(6):
        texts[f"gum/const/GUM_bio_{number}.ptb"] = "\n".join(map(brackets, STORY))
        texts[f"gum/dep/GUM_bio_{number}.conllu"] = table
    for name, text in texts.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    run("counts", "gum", "-o", "counts.sqlite")


def test_a_worker_runs_the_language_model(encoder, staffed, run):
    resolving = "resolve", EXAMPLE, "-a", "salience-lm", "--format", "jsonl"
    assert run(*resolving, "--scheduler", staffed.address).stdout == run(*resolving).stdout
    until(lambda: not any(map(workers_of, staffed.nannies)), 10)


def test_one_cluster_does_what_this_machine_does(staffed, files, home, run):
    def both(*arguments, status=0):
        here, there = (run(*arguments, *more, status=status) for more in ([], ["--scheduler", staffed.address]))
        assert (there.stdout, said_by(there.stderr)) == (here.stdout, said_by(here.stderr))
        return there

    with on_cluster(staffed.address):
        assert not any(map_documents(lambda document: (home / "outer.lp").exists(), read(home / "gum")))
        with pytest.raises(InputError, match="died, twice"):
            list(map_documents(lambda document: os._exit(3), read(EXAMPLE)))
    workers = staffed.workers()
    resolved = both("resolve", "gum", "faulty", "-a", "hobbs", *OWN_FILES, "--format", "text", status=2)
    assert resolved.stdout.count("Ben saw the ship") == 6
    assert "bad.mrg" in resolved.stderr and "tagged PRON" in resolved.stderr
    scores = both("evaluate", home / "gum", "-a", "hobbs,salience", *OWN_FILES, "--format", "jsonl")
    assert '"anaphoric": 12' in scores.stdout
    assert "meet" in both("counts", "gum").stdout
    (home / "german").mkdir()
    (home / "german/language.lp").write_text('leave_unresolved(W) :- word_form(W, "er").')
    (home / "de.conllu").write_text(GERMAN, encoding="utf-8")
    assert '"anaphoric": 2' in both("evaluate", "de.conllu", "--language=german", "-a", "lrc", "--format=jsonl").stdout
    assert "inner.lp:1" in both("explain", "gum", "-a", "bfp", *OWN_FILES, "--format", "jsonl").stdout
    limits = ["--time-limit", 0.3], ["--memory-limit", 20]
    for limit in usually(limits[:1], thoroughly=limits):
        said = both("resolve", EXAMPLE, "gum", "-a", "hobbs", "--rules", "runaway.lp", *limit, status=2).stderr
        assert "runaway.lp:3: stopped on lighthouse" in said
    assert staffed.workers() == workers

    tasks = "", 'task = "centering"\ngold = true\nmeasure = "no_cb"'
    for task in usually(tasks[:1], thoroughly=tasks):
        (home / "study.toml").write_text(STUDY.format(task))
        run("experiment", "study.toml", "-o", "here")
        remotely = "experiment", "study.toml", "-o", "there", "--scheduler", staffed.address
        assert "reused" not in run(*remotely).stderr
        assert "reused 12 of 12 results" in run(*remotely).stderr
        assert (home / "there/results.json").read_bytes() == (home / "here/results.json").read_bytes()

    (home / "long").mkdir()
    for number in range(50):
        (home / f"long/{number}.mrg").write_text(EXAMPLE.read_text() * 5)
    arguments = "resolve", "long", "-a", "hobbs", *OWN_FILES, "--format", "jsonl"
    with start(
        *arguments, "--scheduler", staffed.address, env=os.environ | {"PYTHONPATH": str(RULES.parent)}
    ) as client:
        first = client.stdout.readline()
        nanny = staffed.nannies[0]
        doomed = until(lambda: workers_of(nanny))[0].parent()
        orphans = doomed.children()
        nanny.kill()
        doomed.kill()
        assert client.poll() is None
        assert (first + client.stdout.read(), said_by(client.stderr.read())) == (run(*arguments).stdout, "")
    assert client.returncode == 0 and len(staffed.workers()) == 1
    until(lambda: not any(map(is_running, orphans)), 10)
    until(lambda: not workers_of(staffed.nannies[1]), 10)


@pytest.mark.parametrize("moment", ["before", "while its process starts"])
def test_work_for_a_run_that_has_ended_leaves_no_process(moment, monkeypatch):
    def start_late(*given):
        remote.finish(moment)
        return start_worker(*given)

    start_worker, before = pool.Worker, set(workers_of(psutil.Process()))
    if moment == "before":
        remote.finish(moment)
    else:
        monkeypatch.setattr(pool, "Worker", start_late)
    assert remote.work(moment, remote.software(), pickle.dumps(len), packed([]), False) == []
    assert set(workers_of(psutil.Process())) <= before


def test_a_cluster_that_cannot_do_the_work_says_why(new_cluster, run, monkeypatch):
    made = new_cluster()
    arguments = "resolve", EXAMPLE, "-a", "hobbs", "--scheduler", made.address
    monkeypatch.setattr(cluster, "SECONDS_WITHOUT_WORKERS", 0.5)
    assert f"error: {made.address}: has no workers" in run(*arguments, status=2).stderr
    with (made.folder / "anaphora_asp/resolver.py").open("a") as source:
        source.write("# another version\n")
    away = (made.folder / "anaphora_asp/workers").rename(made.folder / "away")
    made.add_worker("--no-nanny")
    until(made.workers)
    assert "has no usable anaphora-asp" in run(*arguments, status=2).stderr
    away.rename(made.folder / "anaphora_asp/workers")
    said = run(*arguments, status=2).stderr
    assert "the worker tcp://127.0.0.1" in said and f"but this is {remote.software()}" in said


def test_a_scheduler_that_is_lost(new_cluster):
    made = new_cluster()
    with start("counts", EXAMPLE, "--scheduler", made.address) as client:
        assert "has no workers" in client.stderr.readline()
        made.scheduler.kill()
        assert client.stderr.read() == f"error: {made.address}: the connection to the scheduler was lost\n"
    assert client.returncode == 2


def test_an_unreachable_scheduler(run, monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS_TO_ANSWER", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        for address in (f"127.0.0.1:{port}", f"nonsense://127.0.0.1:{port}"):
            assert "no Dask scheduler" in run("counts", EXAMPLE, "--scheduler", address, status=2).stderr


def test_a_missing_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "needs the cluster extra" in run("counts", EXAMPLE, "--scheduler", "unused", status=2).stderr
