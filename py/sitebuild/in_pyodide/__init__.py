"""Scripts that run inside Pyodide under Node; see `sitebuild.pyodide.run_script`."""
