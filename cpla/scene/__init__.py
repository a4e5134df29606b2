"""What a picture of a run holds, with no toolkit. The app and the figures both paint it."""
