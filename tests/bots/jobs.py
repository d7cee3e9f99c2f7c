"""Jobs for a worker, in a module that is quick for it to import."""

import multiprocessing
import os
import time


def nap(game):
    print("asleep", flush=True)
    time.sleep(60)


def start_method(game):
    return multiprocessing.get_start_method(), os.getpid()


def inverse(number):
    return 1 / number


def fault(*_, **__):
    raise RuntimeError("a fault")


def blas_threads(_):
    return os.getenv("OPENBLAS_NUM_THREADS", "all")
