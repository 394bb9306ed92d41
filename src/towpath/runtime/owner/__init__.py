"""All that an app's owner can read and do. The console and the command line use only this.

`Records` needs only the database. `Owner` is the same with a running engine, which it takes to
reply to a visitor or to reload the app. The other names are what their methods return and raise.
"""

from towpath.runtime.owner.actions import Owner
from towpath.runtime.owner.records import Records
from towpath.store.conversations import Conversation, NotFound
from towpath.store.database import DatabaseError, file_of
from towpath.store.jobs import Job
from towpath.store.summaries import Filter, StoredSummary

__all__ = [
    "Conversation",
    "DatabaseError",
    "Filter",
    "Job",
    "NotFound",
    "Owner",
    "Records",
    "StoredSummary",
    "file_of",
]
