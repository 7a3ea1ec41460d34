"""A Bot API on loopback that keeps Telegram's rules, and the invented people who write to the bot through it.

A request that Telegram would refuse as malformed is refused here and listed in `faults`, which fails the test.
"""

import json
import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

TOKEN = "4242:not-a-real_token"
BOT = {"id": 4242, "is_bot": True, "username": "casa_bot"}
MAX_FILE = 20 * 2**20
PATIENCE = 90


class Refusal(Exception):
    def __init__(self, status, description="", **parameters):
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description, "parameters": parameters}


@dataclass
class Group:
    id: int
    people: set
    privacy_mode: bool = False
    details: dict = field(default_factory=dict)


class FakeTelegram:
    def __init__(self):
        self.updates, self.sent, self.alerts, self.faults, self.calls = [], [], {}, [], []
        self.groups, self.files, self.started = {}, {}, set()
        self.before = defaultdict(deque)
        """By method, what happens to its next requests: a `Refusal`, or a function to run first."""
        self.update_ids, self._ids = count(1000), count(1)
        self._changed = threading.Condition()
        self._poller, self._quiet_until = None, 0
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self.hang_up()
        self._server.server_close()

    def hang_up(self):
        with self._changed:
            self._poller = None
            self._changed.notify_all()

    def group(self, *people, **options):
        group = Group(-next(self._ids), set(people), **options)
        return self.groups.setdefault(group.id, group)

    def write(self, person, text=None, *, to=None, **extra):
        message = {"message_id": next(self._ids), "from": {"id": person}, "chat": self._chat(to.id if to else person)}
        message |= extra | ({} if text is None else {"text": text})
        if to is None:
            self.started.add(person)
        elif (
            to.privacy_mode
            and not (text or "").startswith("/")
            and extra.get("reply_to_message", {}).get("from") != BOT
        ):
            return None
        return self.push({"message": message})

    def upload(self, person, name, data, *, size=None, **extra):
        file_id = f"file-{next(self._ids)}"
        self.files[file_id] = data
        document = {"file_id": file_id, "file_name": name, "file_size": len(data) if size is None else size}
        return self.write(person, document=document, **extra)

    def press(self, person, message, label):
        """Works on a button that was since removed too, as on a phone that has not caught up."""
        press = {"id": f"press-{next(self._ids)}", "from": {"id": person}, "data": message["buttons"][label]}
        return self.push({"callback_query": press | {"message": {key: message[key] for key in ("message_id", "chat")}}})

    def push(self, update):
        with self._changed:
            self.updates.append({"update_id": next(self.update_ids)} | update)
            self._changed.notify_all()
            return self.updates[-1]

    def wait(self, condition):
        with self._changed:
            assert self._changed.wait_for(condition, PATIENCE), f"the bot never got there; its calls: {self.calls[-9:]}"

    def answer(self, method, given):
        self.calls.append(method)
        if time.monotonic() < self._quiet_until and method == "sendMessage":
            self._fault("it did not wait as the 429 asked")
        if self.before[method]:
            step = self.before[method].popleft()
            if isinstance(step, Refusal):
                self._quiet_until = time.monotonic() + step.body["parameters"].get("retry_after", 0)
                raise step
            step()
        with self._changed:
            try:
                return getattr(self, f"_{method}")(**given)
            except (AttributeError, TypeError, KeyError) as error:
                self._fault(f"{method}: {error!r}")
            finally:
                self._changed.notify_all()

    def _fault(self, what):
        self.faults.append(what)
        raise Refusal(400, what)

    def _chat(self, chat_id):
        return {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup"}

    def _getUpdates(self, timeout, allowed_updates, offset=0, limit=100):
        self.updates[:] = [update for update in self.updates if update["update_id"] >= offset]
        poller = self._poller = object()
        self._changed.notify_all()
        self._changed.wait_for(lambda: self.updates or self._poller is not poller, min(timeout, 0.2))
        if self._poller is not poller:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        self.updates[:] = [update for update in self.updates if update["update_id"] >= offset]
        return self.updates[:limit]

    def _sendMessage(self, chat_id, text, reply_markup=None, reply_parameters=None, link_preview_options=None):
        """It takes no `parse_mode`: the bot promises plain text."""
        buttons = {
            each["text"]: each["callback_data"]
            for row in (reply_markup or {}).get("inline_keyboard", ())
            for each in row
        }
        if not text.strip() or len(text.encode("utf-16-le")) > 2 * 4096:
            self._fault("a message is empty or too long")
        if any(len(data.encode()) > 64 for data in buttons.values()):
            self._fault("a button's data is too long")
        if chat_id not in self.started | self.groups.keys():
            raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")
        message = {"message_id": next(self._ids), "chat": self._chat(chat_id), "from": BOT, "text": text}
        quoted = reply_parameters and reply_parameters["message_id"]
        self.sent.append(message | {"buttons": buttons, "shows_buttons": bool(buttons), "quotes": quoted})
        return message

    def _editMessageReplyMarkup(self, chat_id, message_id):
        for message in self.sent:
            if (message["chat"]["id"], message["message_id"]) == (chat_id, message_id):
                message["shows_buttons"] = False
        return True

    def _answerCallbackQuery(self, callback_query_id, text="", show_alert=False):
        if len(text) > 200:
            self._fault("an alert is too long")
        if callback_query_id in self.alerts:
            raise Refusal(400, "Bad Request: query is too old")
        self.alerts[callback_query_id] = text
        return True

    def _getFile(self, file_id):
        if len(self.files[file_id]) > MAX_FILE:
            raise Refusal(400, "Bad Request: file is too big")
        return {"file_id": file_id, "file_path": f"documents/{file_id}"}

    def _getChat(self, chat_id):
        return self._chat(chat_id) | self.groups[chat_id].details

    def _getChatMemberCount(self, chat_id):
        return len(self.groups[chat_id].people | {BOT["id"]})

    def _getChatMember(self, chat_id, user_id):
        return {"user": {"id": user_id}, "status": "member" if user_id in self.groups[chat_id].people else "left"}

    def _getMe(self):
        return BOT

    def _setMyCommands(self, commands):
        return True

    def _sendChatAction(self, chat_id, action):
        return True


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        if not (request := self.rfile.read(int(self.headers["Content-Length"]))):
            return  # the bot was stopped between the headers and the body
        prefix, _, method = self.path.rpartition("/")
        try:
            if prefix != f"/bot{TOKEN}":
                raise Refusal(401, "Unauthorized")
            status, body = 200, {"ok": True, "result": self.server.fake.answer(method, json.loads(request))}
        except Refusal as refusal:
            status, body = refusal.status, refusal.body
        except ConnectionError:
            return
        self._send(status, json.dumps(body).encode())

    def do_GET(self):
        data = self.server.fake.files.get(self.path.removeprefix(f"/file/bot{TOKEN}/documents/"))
        self._send(404 if data is None else 200, data or b"")

    def _send(self, status, body):
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass
