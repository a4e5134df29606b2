"""The picture, on the screen and in files."""
