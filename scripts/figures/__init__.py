"""The rulebooks' figures that are drawn with the games' own parts. The rest are plain SVG."""
