from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from tests.waiting import PATIENCE


def at_once(function, arguments):
    """Calls it with each argument, on threads that start together. Gives the answers in order."""
    start = Barrier(len(arguments), timeout=PATIENCE)

    def call(argument):
        start.wait()
        try:
            return function(argument)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(arguments)) as pool:
        return list(pool.map(call, arguments))
