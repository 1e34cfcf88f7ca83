"""Runs programs in CPython, as CPython.java asks. Each prints one line."""
import sys
import warnings

warnings.simplefilter("ignore")


class Cache:
    def __init__(self):
        self.log = []

    def get(self, key):
        self.log.append(repr([key]))
        return len(self.log) % 3

    def set(self, key, value, ttl=0):
        self.log.append(repr([key, value, ttl]))
        return len(self.log) % 3


with open(sys.argv[1], encoding="utf-8", newline="") as file:
    programs = file.read().split("\0")
with open(sys.argv[2], "w", encoding="utf-8", newline="") as out:
    for program in programs:
        cache = Cache()
        names = {"cache": cache}
        try:
            exec(program, names)
            outcome = repr(names["f"]())
        except SyntaxError:
            outcome = "syntax error"
        except Exception:
            outcome = "fault"
        out.write("".join(call + " " for call in cache.log) + outcome + "\n")
