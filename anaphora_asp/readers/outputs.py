"""A folder's record of the files that this program wrote into it. One that has been changed since is the user's."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
lazy from hashlib import file_digest, sha256

RECORD = ".anaphora-outputs"
HEADER = "# version 1: the name and SHA-256 of each file that anaphora wrote here"


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()


def of_file(path: str | Path) -> str:
    with Path(path).open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()


def _recorded(folder: Path) -> dict[str, set[str]]:
    """The hashes of each name, which is in JSON's quotes."""
    record, found = folder / RECORD, dict[str, set[str]]()
    for line in record.read_text(encoding="ascii", errors="replace").splitlines() if record.is_file() else ():
        name, _, digest = line.rpartition(" ")
        found.setdefault(name, set()).add(digest)
    return found


def outputs_among(paths: Iterable[Path]) -> set[Path]:
    recorded = cache(_recorded)
    named = ((path, recorded(path.parent).get(json.dumps(path.name))) for path in paths)
    return {path for path, digests in named if digests and path.is_file() and of_file(path) in digests}


def record_output(path: Path) -> None:
    """Lines are only ever added, so that runs side by side lose none."""
    if not outputs_among([path]):
        # In a shared folder the record may be another user's.
        with suppress(PermissionError), (path.parent / RECORD).open("a", encoding="ascii") as record:
            record.write(f"{HEADER}\n" * (not record.tell()) + f"{json.dumps(path.name)} {of_file(path)}\n")
