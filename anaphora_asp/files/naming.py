"""Short names for files, which keep them apart and tell nothing more of where they are."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from os.path import abspath
from pathlib import Path


def document_names(files: Iterable[str]) -> dict[str, str]:
    """Each file's stem, with its extension or as many of its folders as it takes."""
    paths = {file: Path(abspath(file)) for file in files}  # noqa: PTH100
    siblings = Counter((path.parent, path.stem) for path in set(paths.values()))
    return _tails(
        {
            file: (*path.parts[1:-1], path.stem if siblings[path.parent, path.stem] == 1 else path.name)
            for file, path in paths.items()
        }
    )


def _tails(paths: Mapping[str, tuple[str, ...]]) -> dict[str, str]:
    """The fewest last parts of each that no other has."""
    tails: dict[tuple[str, ...], str] = {}
    waiting, count = set(paths.values()), 1
    while waiting:
        uses = Counter(parts[-count:] for parts in waiting)
        tails |= {parts: "/".join(parts[-count:]) for parts in waiting if uses[parts[-count:]] == 1}
        waiting, count = waiting - tails.keys(), count + 1
    return {name: tails[parts] for name, parts in paths.items()}


def without_absolute_paths(files: Iterable[str | Path], folders: Iterable[Path] = ()) -> Callable[[str], str]:
    """For text that people share. A path into one of the `folders` starts there, and other `files` are cut short."""
    roots = {root for folder in folders for root in (folder.absolute(), folder.resolve()) if root.name}
    outside = {
        str(file): path.parts[1:]
        for file in files
        if (path := Path(file)).is_absolute() and path.name and roots.isdisjoint(path.parents)
    }
    short = _tails(outside) | {str(root / "_")[:-1]: "" for root in roots}
    short |= {Path(name).as_posix() + "/" * (not tail): tail for name, tail in short.items()}
    pattern = re.compile(rf"(?<![\w.~/-])(?:{'|'.join(map(re.escape, sorted(short, key=len, reverse=True)))})")
    return lambda text: pattern.sub(lambda found: short[found[0]], text) if short else text
