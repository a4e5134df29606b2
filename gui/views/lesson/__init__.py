"""Building a lesson, and presenting it."""
