"""The only Python that the page calls: one module for each mode, reached through `dispatch`."""
