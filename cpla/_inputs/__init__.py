"""Checks that turn what the user gave into a `Problem`."""
