"""What a run returns: immutable models, fits and traces."""
