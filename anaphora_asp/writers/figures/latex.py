"""Panels as a LaTeX document, a page to each, that a paper can also `\\input`.

A paper skips its preamble, so all that it defines is in its body.
"""

import re
from collections.abc import Iterator, Sequence
from textwrap import indent

from anaphora_asp.model.document import ZERO
from anaphora_asp.writers.figures import svg, svg_trees
from anaphora_asp.writers.figures.canvas import INKS
from anaphora_asp.writers.figures.measuring import SMALL, wrapped
from anaphora_asp.writers.figures.routing import End, Routed, left_out_note, routed
from anaphora_asp.writers.figures.shapes import (
    CHOSEN,
    HAND,
    REJECTED,
    TIE,
    Arcs,
    Line,
    Node,
    Panel,
    Row,
    Run,
    Table,
    TooLarge,
    Trees,
)
from anaphora_asp.writers.figures.svg_arcs import COLOURS
from anaphora_asp.writers.sheets import latex_stand_ins, latex_text

# Drawn, so that it needs no font of symbols.
POINTING_HAND = (
    r"\tikz[x=.1em,y=.1em,line join=round,rounded corners=.06em]{\draw (2,6)--(4,7.2)--(15,7.2)--(15,5.4)--(8,5.4)"
    r" (8,5.4)--(10.4,5.4)--(10.4,3.6)--(7.6,3.6) (7.6,3.6)--(9.8,3.6)--(9.8,1.8)--(7.2,1.8)"
    r" (7.2,1.8)--(9,1.8)--(9,0)--(4,0)--(2,.8); \fill[sharp corners] (0,0) rectangle (2,6.8);}"
)
SYMBOLS = {"→": r"$\rightarrow$", "…": r"\dots{}", CHOSEN: r"$\surd$", REJECTED: r"$\times$", HAND: POINTING_HAND}
SYMBOLS |= {"‘": "`{}", "’": "'{}", "“": "``{}", "”": "''{}", "–": "--{}", "—": "---{}", TIE: "~"}
SYMBOLS |= {ZERO: r"$\emptyset$"}
SYMBOLS |= {"\ufffd": "{[U+FFFD]}"}  # which LuaTeX would take for a fault of the file
# Beyond the Latin alphabets, pdfLaTeX may have to print a code point, which is long.
FOREIGN = re.compile("[^\x00-\u024f]")
PACKAGES = {Trees: ("forest",), Table: ("booktabs", "colortbl", "tikz"), Arcs: ("tikz",)}
TEXT_WIDTH, KEY_WIDTH = 560, 520
# In the pixels of SVG, which are smaller than points. TeX's lengths end at 16,384 points.
LARGEST = 17_000
LANE, RISE, LINE, APART = 4.5, 9, 15, 2
HEAD = r"""% This compiles by itself. To put it in a paper instead:
%   \usepackage{standalone,forest,booktabs,colortbl}
%   \resizebox{\linewidth}{!}{\input{THIS-FILE}}
\documentclass[border=6pt,multi=tabular]{standalone}
"""
FONTS = r"""\usepackage{iftex}
\ifPDFTeX
  \usepackage[T1]{fontenc}\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\else
  \usepackage{fontspec}\IfFontExistsTF{DejaVu Serif}{\setmainfont{DejaVu Serif}}{} % or any font that has your script
\fi
"""
FOREST_STYLES = r"""\forestset{
  walk/.style={for tree={align=center, anchor=north, parent anchor=south, child anchor=north, l sep=1.3em, l=0pt,
    s sep=.9em, inner sep=2pt, edge={black!55}}},
  triangle/.style={edge path={\noexpand\path[\forestoption{edge}] (!u.south)--(.north west)--(.north east)--cycle;}},
  climbed/.style={edge={anaphora-pronoun, line width=1.3pt, latex-}},
  framed/.style={draw=anaphora-#1, fill=anaphora-#1!8, rounded corners=2pt, inner xsep=7pt},
  numbered/.style 2 args={tikz+={\node[circle, fill=anaphora-#2, text=white, inner sep=1pt, minimum size=1.1em,
    font=\scriptsize\bfseries] at (.north west) {#1};}},
}%
"""


def latex(panels: Sequence[Panel]) -> str:
    """A single panel's title is left to the paper's caption."""
    if any(max(svg.size(each)) > LARGEST for each in panels):
        raise TooLarge("the figure is larger than a page of TeX can be; draw a part, as with --sentences 0-9")
    body = "%\n\\par\\medskip\n".join(_panel(each, titled=len(panels) > 1) for each in panels)
    kinds = {type(each.body) for each in panels}
    packages = ",".join(sorted({name for kind in kinds for name in PACKAGES[kind]}))
    inks: dict[str, str] = {tone: ink for tone, ink in INKS.items() if tone != "plain"}
    inks |= {str(at): ink for at, (ink, _) in enumerate(COLOURS) if Arcs in kinds}
    parts = [
        f"% \\caption{{{_run(Run(panels[0].title))}}}\n{HEAD}\\usepackage{{{packages}}}\n",
        FONTS * (not body.isascii() or '"' in body),
        "\\begin{document}%\n\\begingroup\n",
        *(f"\\definecolor{{anaphora-{name}}}{{HTML}}{{{ink[1:].upper()}}}%\n" for name, ink in inks.items()),
        latex_stand_ins(body),
        FOREST_STYLES * (Trees in kinds),
        f"{body}%\n\\endgroup\n\\end{{document}}\n",
    ]
    return "".join(parts)


def _panel(panel: Panel, *, titled: bool) -> str:
    key = panel.key
    if isinstance(panel.body, Trees):
        rows = ["\\qquad\n".join(_tree(*tree) for tree in row) for row in svg_trees.rows_of(panel.body)]
    elif isinstance(panel.body, Table):
        rows = [_table(panel.body)]
    else:
        ways = routed(panel.body, TEXT_WIDTH)
        rows, key = [_arcs(panel.body, ways)], key + left_out_note(ways)
    above = map(_line, wrapped((Run(panel.title, bold=True),), KEY_WIDTH) if titled else [])
    below = (f"\\footnotesize {_line(line)}" for line in wrapped((Run(key, "muted"),), KEY_WIDTH, SMALL))
    blocks = filter(None, ["\\\\\n".join(above), *rows, "\\\\\n".join(below)])
    return "\\begin{tabular}{@{}l@{}}\n" + "\\\\\\noalign{\\medskip}\n".join(blocks) + "\n\\end{tabular}"


def _line(line: Line) -> str:
    return "".join(map(_run, line))


def _run(run: Run) -> str:
    words = "".join(SYMBOLS.get(char) or FOREIGN.sub(r"\g<0>\\allowbreak{}", char) for char in latex_text(run.text))
    words = f"\\textbf{{{words}}}" if run.bold else words
    words = f"\\textsubscript{{{words}}}" if run.low else words
    return words if run.tone == "plain" or not words else f"\\textcolor{{anaphora-{run.tone}}}{{{words}}}"


def _tree(heading: str, root: Node) -> str:
    title = f"\\footnotesize {_run(Run(heading, 'muted'))}"
    forest = f"\\begin{{forest}} walk\n{_node(svg_trees.arranged(root))}\n\\end{{forest}}"
    return f"\\begin{{tabular}}[t]{{@{{}}l@{{}}}}{title}\\\\\n{forest}\\end{{tabular}}"


def _node(placed: svg_trees.Placed) -> str:
    node, reach = placed.node, max((shift for shift, _ in placed.daughters), default=0)
    lines = ("\\footnotesize " * bool(at and node.children) + _line(line) for at, line in enumerate(node.lines))
    options = ["{" + "\\\\".join(lines) + "}", *["triangle"] * node.roof, *["climbed"] * node.on_path]
    options += ["fit=rectangle"] * any(child.roof for child in node.children)
    options += [f"l sep={min(reach / 70, 8):.1f}em"] * (reach > 120)  # or a far edge would cross its neighbours
    if node.frame:
        options += [f"framed={node.frame}", *{"rejected": ["dashed"], "chosen": ["very thick"]}.get(node.frame, [])]
    if node.number:
        options.append(f"numbered={{{node.number}}}{{{node.frame}}}")
    return f"[{', '.join(options)}{''.join(f'\n{indent(_node(child), "  ")}' for _, child in placed.daughters)}]"


def _table(table: Table) -> str:
    def kind(at: int, letters: int | None) -> str:
        texts = ["".join(run.text for run in row.cells[at].runs) for row in table.rows]
        if letters and any(len(text) + 7 * len(FOREIGN.findall(text)) > letters for text in texts):
            longest = max(len(word) for text in texts for word in text.split(" "))
            return f">{{\\raggedright\\arraybackslash}}p{{{max(letters * 0.5, longest * 0.56):.1f}em}}"
        return ("l" if letters else "c") if at < 2 or not table.ruled else "|c"

    def written(row: Row) -> str:
        return " & ".join("\\cellcolor{black!12}" * each.shaded + _line(each.runs) for each in row.cells) + " \\\\"

    style = "\\footnotesize " * table.ruled
    lines = [
        "{\\aboverulesep=0pt \\belowrulesep=0pt \\renewcommand{\\arraystretch}{1.3}%"
        if table.ruled
        else "{\\renewcommand{\\arraystretch}{1.2}%",
        f"\\begin{{tabular}}{{{''.join(kind(at, each.letters) for at, each in enumerate(table.columns))}}}",
        "\\toprule",
        " & ".join(style + _run(Run(each.heading, bold=True)) for each in table.columns) + " \\\\",
        *("\\midrule " * (not at or row.opens or table.ruled) + written(row) for at, row in enumerate(table.rows)),
        "\\bottomrule",
        "\\end{tabular}}",
    ]
    return "\n".join(lines)


def _arcs(arcs: Arcs, found: Routed) -> str:
    """TeX sets each word after the last, so the arcs fit in whatever font the paper has."""
    lines = ["\\begin{tikzpicture}[x=1pt, y=1pt, every node/.style={anchor=base west, inner sep=0pt}]"]
    bases, base = [], 0.0
    for label, tokens, lanes in found.lines:
        base -= LINE + LANE * lanes + 3 * bool(label)
        bases.append(base)
        lines.append(f"\\node[anchor=base east] at (-6,{base:g}) {{\\footnotesize {_run(Run(label, 'muted'))}}};")
        nodes = " ".join(_words(arcs, tokens))
        lines.append(f"\\path (0,{base:g}) {nodes};")

    def foot(end: End) -> str:
        return f"([xshift={APART * end.side}pt]w{end.token}.north)"

    def lane(end: End, x: float) -> str:
        return f"({x:g},{bases[end.line] + RISE + LANE * (end.lane + 1) + 1:g})"

    margin = -10 - 4.5 * max((len(label) for label, _ in arcs.sentences), default=0)
    for source, target, track in found.routes:
        if track is None:
            way = f"|- ({foot(target)[1:-1]} |- {lane(target, 0)[1:-1]}) --"
        else:
            way = f"|- {lane(source, margin - LANE * track)} -- {lane(target, margin - LANE * track)} -|"
        ink = f"anaphora-{(arcs.words[target.token].chain or 0) % len(COLOURS)}"
        lines.append(f"\\draw[{ink}, -latex, rounded corners=2pt] {foot(source)} {way} {foot(target)};")
    return "\n".join([*lines, "\\end{tikzpicture}"])


def _words(arcs: Arcs, tokens: Sequence[int]) -> Iterator[str]:
    """A node for each marked word, and one for all that lies between two."""
    between = ""
    for token in tokens:
        word = arcs.words[token]
        between += _line(word.before)
        own = _run(Run(word.text, bold=bool(word.note)))
        if word.chain is not None:
            ground = f"fill=anaphora-{word.chain % len(COLOURS)}!15, inner sep=1pt, text height=1.6ex, text depth=.4ex"
            yield f"node (b) {{{between}\\null}} (b.base east)"
            yield f"\n  node[{ground}] (w{token}) {{{own}}} (w{token}.base east)"
            between = own = ""
        between += own + _line(word.after) + "\\ " * word.spaced
    yield f"node {{{between}}}"
