"""The bars around the picture, and small shared parts."""
