# This module is used only by other Cython modules.
