"""Bringing data in and taking work away, and the questions that they ask."""
