"""Figures. Each is described once, in the terms of `shapes`, and written as SVG or as LaTeX."""
