"""What is built on runs: the proof, error curves and trials."""
