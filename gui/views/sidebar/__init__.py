"""The choice of data and of options."""
