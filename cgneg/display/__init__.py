"""Analyses and proofs come in, and what people look at goes out: text, SVG, HTML and LaTeX.

Read outputs.py first: it has the table of the output formats. terminal.py draws for the terminal,
with text_trees.py and styled_lines.py.
figures.py lays a picture out as shapes, which svg.py and latex.py draw, and html.py makes a page.
"""
