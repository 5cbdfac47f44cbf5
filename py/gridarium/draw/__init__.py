"""One scene model, and its writers: SVG, PNG, PDF and canvas frames.

Text reaches a PDF through five modules. `text` measures and wraps it, `fonts` lists the fonts,
`bidi` puts right-to-left text in order, `shaping` has HarfBuzz choose the glyphs, and `pdf_fonts`
embeds them. A line of Western letters skips shaping, and uses a font that comes with the page.

For any other line, a font that the page has not downloaded raises `NotFetchedError`. `with_fonts`
in toys/common then fetches it and starts the export again, so no writer knows about downloads.
"""
