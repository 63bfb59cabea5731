"""Running the real command in a process of its own."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "meiro"]


def meiro(*words, stdin=b"", env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    environment = os.environ | (env or {})
    return subprocess.run([*COMMAND, *map(str, words)], input=stdin, env=environment, **options)


def start(*words, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.Popen([*COMMAND, *map(str, words)], **options)
