"""`--output FOLDER/`: a file for each input file, in the same subfolder."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os.path import abspath, commonpath
from pathlib import Path
from shutil import copyfileobj

import click

from anaphora_asp.cli.options import Options
from anaphora_asp.cli.output import keeping, refuse_inputs
from anaphora_asp.cli.reporting import FAILED
from anaphora_asp.files.text import STANDARD_INPUT
from anaphora_asp.files.writing import spooled, written_whole
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.readers.outputs import outputs_among, record_output

SUFFIXES = {"text": ".txt", "terminal": ".txt", "records": ".jsonl", "gap": ".tsv"}
# Rewritten, these are still what they were.
KEEP_THEIR_NAMES = ("text", "markdown", "jsonl")


@dataclass
class Mirror:
    targets: Mapping[str, Path]

    @classmethod
    def of(cls, options: Options, folder: str, output_format: str, *, force: bool) -> Mirror:
        """Before any work is done, it refuses to replace a file of the user's."""
        if STANDARD_INPUT in options.paths:
            raise click.UsageError("standard input has no name for a file in the --output folder")
        given = [Path(abspath(path)) for path in options.paths]  # noqa: PTH100
        top = commonpath([path if path.is_dir() else path.parent for path in given])
        options.corpus = options.corpus.without_repeats()
        suffix, targets = SUFFIXES.get(output_format, f".{output_format}"), {}
        kinds = dict(options.corpus.file_formats())
        same = {file: Path(folder, Path(abspath(file)).relative_to(top)) for file, _ in options.corpus.files}  # noqa: PTH100
        for file, path in same.items():
            is_alike = output_format == "text" and kinds.get(file) in KEEP_THEIR_NAMES
            targets[file] = path if is_alike else path.with_suffix(suffix)
        uses = Counter(targets.values())
        targets |= {
            file: Path(f"{same[file]}{suffix}")
            for file, target in targets.items()
            if uses[target] > 1 and target != same[file]
        }
        refuse_inputs(list(map(str, targets.values())), options)
        taken = [target for target in targets.values() if target.exists()]
        if not force and (theirs := set(taken) - outputs_among(taken)):
            cause = "is not the output of an earlier run, and is left as it is; choose another --output, or --force"
            raise AnaphoraError(cause, str(min(theirs)))
        return cls(targets)

    def write(self, file: str, pieces: Iterable[bytes]) -> None:
        target = self.targets[file]
        target.parent.mkdir(parents=True, exist_ok=True)
        with spooled(target) as stream:
            stream.writelines(pieces)
            stream.seek(0)
            failed = click.get_current_context().meta.get(FAILED, ())
            is_whole = all(each != file and each in self.targets for each in failed)
            with keeping(str(target), is_empty=False, is_whole=is_whole) as place, written_whole(place) as written:
                copyfileobj(stream, written)
        record_output(Path(place))
