"""One module for each command. Each function takes the parsed arguments, and gives the exit status."""
