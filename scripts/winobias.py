"""Accuracy on WinoBias's pro- and anti-stereotypical sentences.

usage: python scripts/winobias.py FOLDER [ALGORITHM]

The folder holds the `*.txt.dev` files. In each line, brackets mark an occupation and then the pronouns that stand
for it. The first of those is right if its referent's head is inside the first brackets.
"""

import re
import sys
from pathlib import Path

from anaphora_asp import Resolution, Resolver, parse_text

PRONOUN = re.compile(r"he|him|his|she|her", re.IGNORECASE)


def plain(marked: str) -> str:
    return re.sub(r"[][]", "", marked)


def is_right(marked: str, resolution: Resolution) -> bool:
    text = plain(marked)
    spans = [
        (each.start() - 2 * at, each.end() - 2 * at - 2) for at, each in enumerate(re.finditer(r"\[.*?\]", marked))
    ]
    pronoun = next(start for start, end in spans if PRONOUN.fullmatch(text[start:end]))
    start, end = next((start, end) for start, end in spans if not PRONOUN.fullmatch(text[start:end]))
    referents = (link.referent for link in resolution.links if link.pronoun.start_char == pronoun)
    return any(each and start <= (each.head_char or 0) < end for each in referents)


def main(folder: Path, resolver: Resolver) -> None:
    for side in ("pro", "anti"):
        by_type = []
        for file in sorted(folder.glob(f"{side}_*.txt.dev")):
            lines = filter(str.strip, file.read_text(encoding="utf-8").splitlines())
            marked = [line.split(" ", 1)[1].strip() for line in lines]
            resolutions = resolver.resolve_all(parse_text(plain(each)) for each in marked)
            by_type.append(list(map(is_right, marked, resolutions, strict=True)))
        shares = [
            f"{100 * sum(each) / len(each):.1f}" for each in (*by_type, [one for some in by_type for one in some])
        ]
        print(f"{side}: type 1, type 2 and all: {', '.join(shares)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Resolver(*sys.argv[2:])) if len(sys.argv) in (2, 3) else sys.exit(__doc__)
