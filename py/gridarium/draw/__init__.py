"""One scene model, and its writers: SVG, PNG, PDF and canvas frames."""
