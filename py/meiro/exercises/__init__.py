"""A user's own generator, search or estimate: what it is asked, how it is run, how it is judged.

`running` is the only part that touches a user's code, and the page imports it only in the sandbox.
It hands back a `Record`, which the judges take to be a stranger's word.
"""
