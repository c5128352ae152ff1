"""How a search without the GIL answers timeouts, cancelling and Ctrl-C.

Every loop that can run long calls `spend`. Now and then that takes the GIL and asks the Budget,
whose GaveUp (or a KeyboardInterrupt) unwinds through functions declared `except -1 nogil`.
"""

from cpython.exc cimport PyErr_CheckSignals
from cpython.ref cimport PyObject


cdef enum:
    # A unit of work is about 100 ns, so the budget is asked every few milliseconds.
    WORK_BETWEEN_CHECKS = 1 << 15


cdef struct Meter:
    PyObject* budget  # borrowed: the calling Python function keeps it alive
    int work_left


cdef inline Meter meter_for(object budget) noexcept:
    cdef Meter meter
    meter.budget = <PyObject*>budget
    meter.work_left = WORK_BETWEEN_CHECKS
    return meter


cdef inline int _ask_budget(Meter* meter) except -1 with gil:
    meter.work_left = WORK_BETWEEN_CHECKS
    PyErr_CheckSignals()
    (<object>meter.budget).check()
    return 0


cdef inline int spend(Meter* meter, int work) except -1 nogil:
    meter.work_left -= work
    return 0 if meter.work_left > 0 else _ask_budget(meter)
