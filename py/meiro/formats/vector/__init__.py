"""One list of marks, written as SVG, PNG or PDF."""
