"""Build a pruned table of co-occurrence counts, by default the shipped one. `docs/counts.md` has the commands."""

from collections.abc import Iterator
from pathlib import Path

import click
lazy from spacy.tokens import DocBin
lazy from spacy.vocab import Vocab

from anaphora_asp import Document, read
from anaphora_asp.evidence.counts.acquisition import count_patterns
from anaphora_asp.evidence.counts.store import SHIPPED, Counts, open_counts, tallying
from anaphora_asp.readers.plain_text import from_spacy

MIN_COUNT = 2
MAX_BYTES = 5_000_000


def novel_counts(parse: Path) -> Counts:
    """Kept beside the parse. Delete it to count again."""
    if not (kept := parse.with_suffix(".sqlite")).exists():
        with tallying() as tally:
            tally.add((*key, count) for each in _paragraphs(parse) for key, count in count_patterns(each).items())
            tally.save(kept)
    return open_counts(kept)


def _paragraphs(parse: Path) -> Iterator[Document]:
    return map(from_spacy, DocBin().from_disk(parse).get_docs(Vocab()))


@click.command()
@click.option("--novels", type=click.Path(exists=True, path_type=Path), help="The folder that parse_novels.py wrote.")
@click.option("--gum", type=click.Path(exists=True), help="A GUM checkout, of which the train split is read.")
@click.option("--output", type=click.Path(path_type=Path), default=SHIPPED)
def main(novels: Path | None, gum: str | None, output: Path) -> None:
    with tallying() as tally:
        for parse in sorted(novels.glob("*.spacy")) if novels else ():
            tally.merge(novel_counts(parse))
        for document in read(gum, split="train") if gum else ():
            tally.add((*key, count) for key, count in count_patterns(document).items())
        tally.prune(MIN_COUNT)
        tally.save(output)
    print(f"{output}: {output.stat().st_size:,} bytes")
    if output.stat().st_size > MAX_BYTES:
        raise click.ClickException(f"that is over {MAX_BYTES:,} bytes; raise MIN_COUNT")


if __name__ == "__main__":
    main()
