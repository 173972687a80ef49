"""Prints the seconds that pandas takes for `stats FILE` or `write FILE OUT`."""
import sys
import time

import pandas

if sys.argv[1] == "stats":
    began = time.perf_counter()
    frames = pandas.read_csv(sys.argv[2], usecols=["MsBetweenPresents"])
    frames["MsBetweenPresents"].quantile([0.5, 0.95, 0.99, 0.999])
else:
    frames = pandas.read_csv(sys.argv[2], low_memory=False)
    began = time.perf_counter()
    frames.to_csv(sys.argv[3], index=False)
print(time.perf_counter() - began)
