"""The console's pages. Each is a module with a `router`, and a template of the same name.

To add one: write its module here, add its router to `ROUTERS`, write `../templates/NAME.html`, and
link it in the menu of `../templates/base.html`. It reads and acts through `page.owner`, and is
behind the sign-in with no more work. `setup.py` is the shortest example.
"""

from towpath.web.console.pages import (
    codes,
    conversations,
    examples,
    insights,
    results,
    roles,
    setup,
    visitors,
    wordings,
)

ROUTERS = (
    insights.router,
    conversations.router,
    visitors.router,
    examples.router,
    wordings.router,
    results.router,
    roles.router,
    codes.router,
    setup.router,
)
