"""Runs a command at a terminal, and takes the first choice of the question that holds the given words."""

import os
import pty
import sys

question, *command = sys.argv[1:]
pid, terminal = pty.fork()
if pid == 0:
    os.execvp(command[0], command)

shown = b""
try:
    while chunk := os.read(terminal, 4096):
        # A program that asks where the cursor is waits for the answer.
        os.write(terminal, b"\x1b[1;1R" * chunk.count(b"\x1b[6n"))
        if question.encode() not in shown and question.encode() in shown + chunk:
            os.write(terminal, b"\r")
        shown += chunk
except OSError:
    pass  # Linux reports the end of a terminal as an error.
sys.stdout.buffer.write(shown)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
