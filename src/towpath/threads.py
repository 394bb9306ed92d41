"""Imported before numpy. Our matrices are small, and idle BLAS threads spin on every core."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
