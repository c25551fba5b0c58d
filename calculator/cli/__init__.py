"""The `naipe` command. It loads Django only to serve."""
