"""Running work on a thread with as little stack as any platform gives."""

import threading
from concurrent.futures import ThreadPoolExecutor


def on_a_small_stack(work):
    """What `work()` returns on a stack of 512 KB. Its exceptions are raised here."""
    usual = threading.stack_size(512 * 1024)
    try:
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(work).result()
    finally:
        threading.stack_size(usual)
