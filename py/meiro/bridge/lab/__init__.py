"""The lab's calls: one module for each view."""
