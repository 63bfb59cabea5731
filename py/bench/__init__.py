"""The benchmark: Meiro against its peers, side by side on one machine. Not installed."""
