"""Plots, drawn by Matplotlib. Users' words are never read as formulas."""

import io
import warnings
from collections.abc import Callable, Sequence

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from anaphora_asp.model.escaping import printable
from anaphora_asp.model.sheets import Column, Row

# Okabe and Ito's, which readers with colour blindness can tell apart.
COLOURS = ("#0072b2", "#56b4e9", "#e69f00", "#d55e00", "#009e73", "#999999", "#dddddd", "#dddddd")
SETTINGS = {"text.parse_math": False, "text.usetex": False, "svg.hashsalt": "anaphora", "svg.fonttype": "none"}
# Without these, the same results would give different files.
UNDATED: dict[str, dict[str, None]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}, "png": {}}
MAX_LABEL = 70


def _drawn(labels: Sequence[str], axis: str, draw: Callable[[Axes], None], image_format: str) -> bytes:
    with matplotlib.rc_context(SETTINGS), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure(figsize=(6, 0.6 + 0.28 * len(labels)))
        axes = figure.subplots()
        draw(axes)
        shown = [printable(label if len(label) <= MAX_LABEL else f"…{label[-MAX_LABEL:]}") for label in labels]
        axes.set_yticks(range(len(labels)), shown)
        axes.set(ylim=(len(labels) - 0.4, -0.6), xlabel=axis)
        axes.spines[["top", "right"]].set_visible(False)
        image = io.BytesIO()
        figure.savefig(image, format=image_format, bbox_inches="tight", dpi=150, metadata=UNDATED[image_format])
    return image.getvalue()


def stacked_shares(rows: Sequence[Row], label: str, parts: Sequence[Column], image_format: str = "svg") -> bytes:
    """A bar for each row, divided among its parts."""

    def draw(axes: Axes) -> None:
        left = [0.0] * len(rows)
        for part, colour in zip(parts, COLOURS, strict=False):
            widths = [row[part.key] or 0.0 for row in rows]
            axes.barh(range(len(rows)), widths, left=left, label=part.key, color=colour, edgecolor="white")
            left = [start + width for start, width in zip(left, widths, strict=True)]
        axes.set_xlim(0, 100)
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)

    return _drawn([str(row[label]) for row in rows], "percent of utterances", draw, image_format)


def differences(rows: Sequence[Row], axis: str, alpha: float) -> bytes:
    """Each variant's difference with its interval. A filled point is significant after correction."""

    def draw(axes: Axes) -> None:
        axes.axvline(0, color="#999999", linewidth=1)
        for at, row in enumerate(rows):
            if row["interval"]:
                axes.hlines(at, *row["interval"], color=COLOURS[0])
            fill = COLOURS[0] if row["p_adjusted"] < alpha else "white"
            axes.plot(row["difference"], at, "o", color=COLOURS[0], markerfacecolor=fill)

    return _drawn([row["variant"] for row in rows], axis, draw, "svg")


def scores(rows: Sequence[Row], measure: str) -> bytes:
    def draw(axes: Axes) -> None:
        axes.plot([row[measure] for row in rows], range(len(rows)), "o", color=COLOURS[0])
        axes.grid(axis="y", color="#eeeeee")

    return _drawn([row["variant"] for row in rows], f"{measure}, percent", draw, "svg")
