"""The console as its owner's browser uses it, without a browser."""

import re
from html import unescape

from towpath.runtime.engine import owner_of


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


class Owner:
    def __init__(self, engine, http):
        self.engine, self.http, self.facade = engine, http, owner_of(engine)

    def link(self):
        return self.facade.auth.new_link(str(self.http.base_url))

    async def sign_in(self):
        self.csrf = self.field((await self.http.get(self.link())).text, "csrf")

    async def get(self, path="", **query):
        return await self.http.get(f"/console/{path}", params=query or None)

    async def post(self, path, **form):
        return await self.http.post(f"/console/{path}", data={"csrf": self.csrf, **form})

    async def reads(self, path="", part="", **query):
        """The page's text, or that of the section with this id."""
        response = await self.get(path, **query)
        assert response.status_code == 200
        found = re.search(rf'id="{part}">(.*?)</section>' if part else "(.*)", response.text, re.S)
        return text_of(found[1]) if found else None

    async def version(self):
        return self.field((await self.get("roles")).text, "version")

    async def results(self):
        found = re.findall(r'href="results/([^"]+)"', (await self.get("results")).text)
        return list(dict.fromkeys(found))

    @staticmethod
    def field(html, name):
        return re.search(rf'name="{name}" value="([^"]*)"', html)[1]
