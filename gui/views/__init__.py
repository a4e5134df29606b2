"""The window: one widget a file. Views read the session and send it commands."""
