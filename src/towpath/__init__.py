"""Towpath: a self-hosted engine for conversations that must arrive somewhere.

These names are the whole public API. Every other module may change between releases.
"""

from towpath.authoring.folder import load
from towpath.authoring.mistakes import AppError
from towpath.authoring.python import define, slot, task
