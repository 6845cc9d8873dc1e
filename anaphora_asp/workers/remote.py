"""What runs on a Dask worker.

Each of its threads hands documents to a process of the pool, as a local job does. So rules that run away, a crash and
clingo's memory never harm the Dask worker itself.
"""

import threading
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


class _Job(Pool):
    """The processes of one client's run. It lasts while one of them does, since the client may have been killed."""

    def __init__(self, work: bytes) -> None:
        super().__init__()
        self.work = Work(work)


_lock = threading.Lock()
_jobs: WeakValueDictionary[str, _Job] = WeakValueDictionary()


def software() -> str:
    """What a worker must share with its client. The rules travel, but the tables beside them do not."""
    files = [*Path(anaphora_asp.__file__).parent.rglob("*.py"), *DATA.glob("*.*"), *GRAMMAR.glob("*.lark")]
    files += (RULES / "languages").rglob("*.tsv")
    code = digest(*sorted(map(of_file, files)))[:12]
    return f"anaphora-asp {version('anaphora-asp')} (code {code}) with clingo {version('clingo')}"


def work(name: str, wanted: str, pickled: bytes, sources: bytes, is_retry: bool) -> list[bytes] | bytes | str:
    """Each outcome, or what ended the process, or else the software here if it is not the `wanted`."""
    with _lock:
        if (job := _jobs.get(name)) is None:
            if (found := software()) != wanted:
                return found
            job = _jobs[name] = _Job(pickled)
    try:
        outcomes: list[bytes] = job.run(job.work, unpacked(sources), afresh=is_retry)
    except (Stopped, Died) as error:
        return packed(error)
    return outcomes


def finish(name: str) -> None:
    """End a job's processes, busy or not."""
    if job := _jobs.pop(name, None):
        job.close()
