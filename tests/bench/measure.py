"""Runs a command, and prints its seconds and its peak megabytes: measure.py [--log FILE] COMMAND...

A child's peak memory starts from its parent's, so this is a small process of its own. With --log, the command is a
watch, and the seconds are those of the processor that one more line in FILE costs it. That needs Linux.
"""

import os
import sys
import time


def busy_seconds_when_idle(process: int) -> float:
    def busy() -> float:
        with open(f"/proc/{process}/stat") as file:
            user, system = file.read().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    while True:
        before = busy()
        time.sleep(5)  # longer than a watch waits for a file to settle
        if busy() - before < 0.1:
            return busy()


def cost_of_a_line(process: int, log: str) -> float:
    before = busy_seconds_when_idle(process)
    with open(log, "a") as file:
        file.write("one more step\n")
    return busy_seconds_when_idle(process) - before


def main() -> None:
    log, command = (sys.argv[2], sys.argv[3:]) if sys.argv[1] == "--log" else (None, sys.argv[1:])
    start = time.perf_counter()
    child = os.posix_spawnp(command[0], command, os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, 2, 1)])
    if log:
        seconds = cost_of_a_line(child, log)
        os.kill(child, 15)
    _, status, usage = os.wait4(child, 0)
    if status != 0 and not log:
        sys.exit(1)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    print(seconds if log else time.perf_counter() - start, peak)


if __name__ == "__main__":
    main()
