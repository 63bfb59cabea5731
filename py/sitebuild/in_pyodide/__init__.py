"""Scripts that run inside Pyodide under Node; see `sitebuild.pyodide.run_script`.

They import little, not even pathlib: every import is compiled from source, and shows in a survey.
"""
