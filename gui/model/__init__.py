"""What the app knows and does, with no Qt in it. Views read a `Session` and send it commands."""
