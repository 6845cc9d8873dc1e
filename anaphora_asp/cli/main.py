"""The entry point. It imports next to nothing until Ctrl-C can end it quietly."""

import gc
import io
import signal
import sys

lazy from anaphora_asp.cli.commands import anaphora
lazy from anaphora_asp.model.errors import AnaphoraError
lazy from anaphora_asp.workers.sharing import stop_sharing


def main() -> None:
    # Nothing needs tidying yet, and a KeyboardInterrupt inside an import would print a traceback.
    on_interrupt = signal.getsignal(signal.SIGINT)
    if on_interrupt is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Modules and trees are many small objects with no cycles to free, so collecting often is wasted time.
    gc.set_threshold(200_000)
    try:
        anaphora.commands.get("".join(sys.argv[1:2]))  # imports the subcommand
    except AnaphoraError as error:  # in a language's tables, which are read on import
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    gc.freeze()
    sys.setrecursionlimit(10_000)  # drawing or pickling the deepest tree allowed takes several frames a level
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGINT, on_interrupt)
    try:
        anaphora(prog_name="anaphora")
    finally:
        stop_sharing()
