"""Rebuild `anaphora_asp/lexicon/data/surnames.tsv`: the men's given names that are common surnames too.

usage: build_surnames.py CENSUS

CENSUS holds `dist.all.last` and `dist.male.first`, the US Census Bureau's frequencies of names in 1990.
"""

import sys
from pathlib import Path

from anaphora_asp.lexicon.tables import DATA, given_name_kind

# In percent of all people. A rarer surname does not outweigh a given name that the census never met.
MIN_SHARE = 0.002


def shares(file: Path) -> dict[str, float]:
    rows = map(str.split, file.read_text(encoding="ascii").splitlines())
    return {name.lower(): float(share) for name, share, *_ in rows}


def main(census: Path) -> None:
    given = shares(census / "dist.male.first")  # of men; a surname must have half as many bearers
    names = [
        name
        for name, share in shares(census / "dist.all.last").items()
        if given_name_kind(name) == "man" and share >= max(MIN_SHARE, given.get(name, 0) / 4)
    ]
    (DATA / "surnames.tsv").write_text("".join(f"{name}\tsurname\n" for name in sorted(names)), encoding="utf-8")
    print(f"{len(names):,} rows")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
