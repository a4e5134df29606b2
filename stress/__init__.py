"""Checks that are too slow or too rough for the tests: python -m stress.NAME."""
