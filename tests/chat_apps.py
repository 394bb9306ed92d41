"""Stand-ins for Telegram and Chatwoot on loopback. They hold to the documented limits, and repeat
every update."""

import hmac
import itertools
import json
import re
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email import message_from_bytes
from html import unescape

import httpx
from markdown_it import MarkdownIt

from tests.loopback import Answering, Loopback
from towpath.cache import digest


@dataclass
class Sent:
    text: str = ""
    buttons: list = field(default_factory=list)
    file: tuple | None = None
    id: int = 0


class StandIn(Loopback):
    """`answers` are what a chat's next messages get in place of success."""

    def __init__(self):
        self.sent, self.answers = defaultdict(list), defaultdict(list)
        self.breaches, self.tries, self.files = [], defaultdict(list), {}
        self.server_url, self.is_closed, self._ids = None, False, itertools.count(1)
        own = self

        class Handler(Answering):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["content-length"]))
                status, answer = own.posted(self.path, self.headers, _fields(self.headers, body))
                self.answer(status, {}, json.dumps(answer).encode())

            def do_GET(self):
                content = own.files.get(self.path.rpartition("/")[2])
                self.answer(200 if content else 404, {}, content or b"")

        super().__init__(Handler)
        self._client = httpx.Client(trust_env=False, verify=False)

    def handle_error(self, *_):
        """A server that is killed leaves its requests unanswered."""

    def __exit__(self, *_):
        self.is_closed = True
        super().__exit__()

    def said(self, chat):
        return "\n".join(each.text for each in self.sent[chat])

    def _breach(self, what):
        self.breaches.append(what)
        return 400, {"ok": False, "description": what}

    def _post_twice(self, name, body, headers):
        def deliver():
            taken = 0
            while taken < 2 and not self.is_closed:
                try:
                    url = f"{self.server_url}/channels/{name}"
                    taken += self._client.post(url, content=body, headers=headers).is_success
                except httpx.HTTPError:
                    time.sleep(0.1)

        threading.Thread(target=deliver, daemon=True).start()


class Telegram(StandIn):
    TOKEN = "4242:hush-hush"

    def __init__(self, secret="", gap=1.0):
        super().__init__()
        self.secret, self.gap, self.hook, self.answered = secret, gap, None, set()
        self._updates, self._repeated, self._last, self._recent = [], set(), {}, []
        self.env = {
            "TOWPATH_TELEGRAM_TOKEN": self.TOKEN,
            "TOWPATH_TELEGRAM_API": self.url,
            "TOWPATH_TELEGRAM_WEBHOOK_SECRET": secret,
        }

    def key(self, chat):
        return f"telegram {chat}"

    def say(self, chat, text=None, kind="private", **more):
        message = {
            "chat": {"id": chat, "type": kind},
            "from": {"id": chat},
            "date": int(time.time()),
            **more,
        }
        self.deliver(message=message | ({"text": text} if text else {}))

    def attach(self, chat, content, caption=None):
        self.files[name := str(next(self._ids))] = content
        self.say(chat, photo=[{"file_id": "small"}, {"file_id": name}], caption=caption)

    def press(self, chat, sent, number):
        message = {"chat": {"id": chat, "type": "private"}, "message_id": sent.id}
        press = {"id": str(next(self._ids)), "message": message, "data": sent.buttons[number][1]}
        self.deliver(callback_query=press)

    def deliver(self, **update):
        update["update_id"] = next(self._ids)
        if self.secret:
            headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret}
            self._post_twice("telegram", json.dumps(update), headers)
        else:
            self._updates.append(update)

    def posted(self, path, headers, given):
        token, _, method = path.removeprefix("/bot").partition("/")
        if token != self.TOKEN:
            return 401, {"ok": False}
        if method in ("sendMessage", "sendDocument"):
            return self._send(int(given["chat_id"]), given)
        if method == "getUpdates":
            return 200, {"ok": True, "result": self._poll(given.get("offset", 0))}
        if method == "getFile":
            return 200, {"ok": True, "result": {"file_path": f"photos/{given['file_id']}"}}
        if method == "answerCallbackQuery":
            self.answered.add(given["callback_query_id"])
        else:
            self.hook = given
        return 200, {"ok": True, "result": True}

    def _poll(self, offset):
        deadline = time.monotonic() + 0.5
        while time.monotonic() < deadline:
            due = [e for e in self._updates if e["update_id"] not in self._repeated]
            self._repeated |= {e["update_id"] for e in due if e["update_id"] < offset}
            if due:
                return due
            time.sleep(0.01)
        return []

    def _send(self, chat, given):
        self.tries[chat].append(now := time.monotonic())
        if self.answers[chat]:
            return self.answers[chat].pop(0)
        self._recent = [each for each in self._recent if each > now - 1]
        if now - self._last.get(chat, 0) < self.gap or len(self._recent) >= 30:
            return 429, {"ok": False, "parameters": {"retry_after": 1}}
        rows = given.get("reply_markup", {}).get("inline_keyboard", [])
        buttons = [(each["text"], each["callback_data"]) for row in rows for each in row]
        text = given.get("text", "")
        if "document" not in given and not 0 < len(text.strip().encode("utf-16-le")) // 2 <= 4096:
            return self._breach("the text's length")
        if len(buttons) > 100 or any(len(row) > 8 for row in rows):
            return self._breach("too many buttons")
        if any(len(value.encode()) > 64 for _, value in buttons):
            return self._breach("callback data")
        if "parse_mode" in given:
            return self._breach("text was sent as markup")
        self._last[chat], self._recent = now, [*self._recent, now]
        self.sent[chat].append(Sent(text, buttons, given.get("document"), next(self._ids)))
        return 200, {
            "ok": True,
            "result": {"message_id": self.sent[chat][-1].id, "date": int(time.time())},
        }


class Chatwoot(StandIn):
    TOKEN, SECRET = "bot-token", "bot-secret"
    LONGEST = {"WebWidget": 150_000, "Whatsapp": 4096, "Instagram": 1000, "Email": 150_000}

    def __init__(self, inbox="WebWidget"):
        super().__init__()
        self.inbox, self.status, self.markup = inbox, defaultdict(lambda: "pending"), []
        self.env = {
            "TOWPATH_CHATWOOT_URL": self.url,
            "TOWPATH_CHATWOOT_TOKEN": self.TOKEN,
            "TOWPATH_CHATWOOT_SECRET": self.SECRET,
        }

    def key(self, chat):
        return f"chatwoot 7/{chat}/{self.inbox}/{digest(self.url)[:8]}"

    def say(self, chat, text=None, **more):
        self.deliver(self.event(chat, **{"message_type": "incoming", "content": text} | more))

    def attach(self, chat, content, caption=None):
        self.files[name := f"{next(self._ids)}.jpg"] = content
        url = f"https://desk.example/rails/active_storage/blobs/redirect/abc/{name}"
        self.say(chat, caption, attachments=[{"file_type": "image", "data_url": url}])

    def press(self, chat, sent, number):
        title, value = sent.buttons[number]
        chosen = {"submitted_values": [{"title": title, "value": value}]}
        own = {"event": "message_updated", "id": sent.id, "content_attributes": chosen}
        self.deliver(self.event(chat, message_type="outgoing", **own))

    def resolve(self, chat):
        self.status[chat] = "pending"
        own = {"id": chat, "channel": f"Channel::{self.inbox}", "messages": [{"account_id": 7}]}
        self.deliver({"event": "conversation_resolved", "status": "resolved", **own})

    def event(self, chat, **own):
        conversation = {
            "id": chat,
            "status": self.status[chat],
            "channel": f"Channel::{self.inbox}",
        }
        usual = {"event": "message_created", "id": next(self._ids), "private": False}
        usual["created_at"] = datetime.now(UTC).isoformat()
        return usual | {"account": {"id": 7}, "conversation": conversation} | own

    def signed(self, body, at=None):
        at = str(int(at or time.time()))
        signature = hmac.new(self.SECRET.encode(), f"{at}.{body}".encode(), "sha256").hexdigest()
        return {"X-Chatwoot-Timestamp": at, "X-Chatwoot-Signature": f"sha256={signature}"}

    def deliver(self, event):
        self._post_twice("chatwoot", body := json.dumps(event), self.signed(body))

    def posted(self, path, headers, given):
        chat, action = re.fullmatch(r"/api/v1/accounts/7/conversations/(\d+)/(\w+)", path).groups()
        self.tries[chat := int(chat)].append(time.monotonic())
        if headers["api_access_token"] != self.TOKEN:
            return 401, {}
        if self.answers[chat]:
            return self.answers[chat].pop(0)
        if action == "toggle_status":
            self.status[chat] = given["status"]
            return 200, {}
        content, items = (
            given.get("content", ""),
            given.get("content_attributes", {}).get("items", []),
        )
        if "{{" in content or "{%" in content:
            return self._breach("Liquid would run")
        self.markup.append(html := MarkdownIt().enable(["strikethrough", "table"]).render(content))
        text = unescape(re.sub("<[^>]*>", "", html.replace("<li>", "- "))).strip()
        if len(text.encode()) > self.LONGEST[self.inbox]:
            return self._breach("the text's length")
        buttons = [(each["title"], each["value"]) for each in items]
        self.sent[chat].append(
            sent := Sent(text, buttons, given.get("attachments[]"), next(self._ids))
        )
        self.deliver(self.event(chat, id=sent.id, message_type="outgoing", content=content))
        return 200, {"id": sent.id, "created_at": int(time.time())}


def _fields(headers, body):
    if "json" in headers["content-type"]:
        return json.loads(body)
    form = message_from_bytes(f"Content-Type: {headers['content-type']}\n\n".encode() + body)
    return {
        each.get_param("name", header="content-disposition"): (
            (name, each.get_payload(decode=True))
            if (name := each.get_filename())
            else each.get_payload()
        )
        for each in form.get_payload()
    }
