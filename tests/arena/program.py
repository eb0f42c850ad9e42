"""A program that plays its first legal move, and in seat 0 does as its argument says, once."""

import json
import os
import sys
import time
from pathlib import Path

habit = sys.argv[1]
if habit == "quit":
    sys.exit(4)
for asked, line in enumerate(sys.stdin):
    request = json.loads(line)
    answer = request["legal_moves"][0]
    if habit == "log":
        with Path(sys.argv[2]).open("a") as log:
            log.write(line)
        answer = json.dumps({"move": answer, "why": "\uccab \uc218"})
    elif habit == "windows":
        sys.stdout.buffer.write(f"\ufeff{json.dumps(answer.upper())}\r\n".encode())
        sys.stdout.flush()
        print("thinking", file=sys.stderr)
        continue
    elif asked == 3 and request["seat"] == 0:
        if habit == "hang":
            print(f"stuck {os.getpid()}", file=sys.stderr, flush=True)
            time.sleep(600)
        if habit == "crash":
            os._exit(7)
        answer = {
            "chatter": f"thinking \x1b[2J\n{answer}",
            "flood": "x" * 200_000,
            "half": '{"move": ',
            "number": '{"move": 3}',
        }.get(habit, answer)
    print(answer, flush=True)
if habit == "linger":
    print(f"stuck {os.getpid()}", file=sys.stderr, flush=True)
    time.sleep(600)
