"""What runs on a Dask worker.

Each of its threads hands documents to a process of the pool, as a local job does. So rules that run away, a crash and
clingo's memory never harm the Dask worker itself.
"""

import threading
from collections import deque
from importlib.metadata import version
from pathlib import Path
from weakref import WeakValueDictionary

import anaphora_asp
from anaphora_asp.engine.solving.limits import Stopped
from anaphora_asp.lexicon.tables import DATA
from anaphora_asp.readers.outputs import digest, of_file
from anaphora_asp.resources import GRAMMAR, RULES
from anaphora_asp.workers.packing import packed, unpacked
from anaphora_asp.workers.pool import Died, Pool, Work
from anaphora_asp.workers.sharing import release_shared_process

REMEMBERED_JOBS = 1_000


class _Job(Pool):
    """The processes of one client's run. It lasts while one of them does, since the client may have been killed."""

    def __init__(self, work: bytes) -> None:
        super().__init__()
        self.work = Work(work)


_lock = threading.Lock()
_jobs: WeakValueDictionary[str, _Job] = WeakValueDictionary()
# Dask cannot cancel a call that a thread has taken, so `work` may come after `finish`.
_finished: deque[str] = deque(maxlen=REMEMBERED_JOBS)


def software() -> str:
    """What a worker must share with its client. The rules travel, but the tables beside them do not."""
    files = [*Path(anaphora_asp.__file__).parent.rglob("*.py"), *DATA.glob("*.*"), *GRAMMAR.glob("*.lark")]
    files += (path for path in (RULES / "languages").rglob("*") if path.suffix in (".tsv", ".toml"))
    code = digest(*sorted(map(of_file, files)))[:12]
    return f"anaphora-asp {version('anaphora-asp')} (code {code}) with clingo {version('clingo')}"


def work(name: str, wanted: str, pickled: bytes, sources: bytes, is_retry: bool) -> list[bytes] | bytes | str:
    """Each outcome, or what ended the process, or else the software here if it is not the `wanted`."""
    with _lock:
        if name in _finished:
            return []
        if (job := _jobs.get(name)) is None:
            if (found := software()) != wanted:
                return found
            job = _jobs[name] = _Job(pickled)
    try:
        worker = job.start(job.work, unpacked(sources), afresh=is_retry)
        if name in _finished:  # while the process was starting
            job.close()
            return []
        outcomes: list[bytes] = job.finish(worker)
    except (Stopped, Died) as error:
        return packed(error)
    return outcomes


def finish(name: str) -> None:
    """End a job's processes, busy or not, and the language model's unless another job may need it."""
    with _lock:
        _finished.append(name)
        if job := _jobs.pop(name, None):
            job.close()
        if not any(other.has_processes for other in _jobs.values()):
            release_shared_process()
