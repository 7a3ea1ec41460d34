"""`cofrinho telegram` as a real process, talking to the fake."""

import os
import subprocess
import sys

from tests.adapters.telegram.fake import PATIENCE, TOKEN
from tests.support import TODAY

GABRIEL, ANA, STRANGER = 101, 102, 666


class Bot:
    def __init__(self, telegram, db):
        self.telegram = telegram
        self.db = db
        self.process = None

    def start(self, **environment):
        settings = {"COFRINHO_DB": self.db, "COFRINHO_TODAY": str(TODAY), "COFRINHO_TELEGRAM_TOKEN": TOKEN}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "cofrinho", "telegram"],
            env=os.environ | settings | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        return self

    def replies(self, act):
        """What the bot sends between `act` and its confirming every update."""
        before = len(self.telegram.sent)
        act()
        self.telegram.wait(lambda: not self.telegram.updates)
        return self.telegram.sent[before:]

    def told(self, person, text=None, **options):
        return self.replies(lambda: self.telegram.write(person, text, **options))

    def asked(self, person, text=None, **options):
        [reply] = self.told(person, text, **options)
        return reply

    def given(self, person, name, data, **options):
        [reply] = self.replies(lambda: self.telegram.upload(person, name, data, **options))
        return reply

    def pressed(self, person, message, label="Confirmar"):
        """The text of the reply, or else of the alert. Every press must be acknowledged."""
        before = len(self.telegram.alerts)
        replies = self.replies(lambda: self.telegram.press(person, message, label))
        [alert] = list(self.telegram.alerts.values())[before:]
        assert not (alert and replies)
        return alert or "".join(reply["text"] for reply in replies)

    def crash_at(self, method, act):
        """Kill the process as its next such request arrives, and start another."""

        def crash():
            self.process.kill()
            raise ConnectionError

        self.telegram.before[method].append(crash)
        act()
        self.ended()
        return self.replies(self.start)

    def ended(self):
        out, err = self.process.communicate(timeout=PATIENCE)
        assert TOKEN not in out + err
        assert "Traceback" not in err
        self.out, self.err, status = out, err, self.process.returncode
        self.process = None
        return status

    def stop(self):
        self.process.terminate()
        return self.ended()
