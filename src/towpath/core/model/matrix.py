"""The arrays that the encoder gives, and that the language and the corpus work on."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Matrix: TypeAlias = NDArray[np.float32]
