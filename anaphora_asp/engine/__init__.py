"""Facts, rule files and the solver. The only package that imports clingo."""
