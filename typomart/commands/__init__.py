"""One module for each command. They parse arguments and print."""
