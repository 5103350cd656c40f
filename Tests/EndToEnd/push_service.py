"""A push service on loopback, which opens and checks each message with other people's libraries."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02
from py_vapid.utils import b64urldecode, b64urlencode


class Receiver:
    """One browser's subscription."""

    def __init__(self, service, name):
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.auth = os.urandom(16)
        public_key = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": f"{service.url}/{name}",
            "expirationTime": None,
            "keys": {"p256dh": b64urlencode(public_key), "auth": b64urlencode(self.auth)},
        }
        #: What the next tries are answered, before they are accepted again. None is no answer at all.
        self.statuses = []
        self.tries = []
        self.accepted = []

    def texts(self):
        return [(message["notification"]["title"], message["notification"]["body"]) for message in self.accepted]


class PushService(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.receivers = {}
        self.faults = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def receiver(self, name):
        self.receivers[name] = Receiver(self, name)
        return self.receivers[name]

    def handle_error(self, request, address):
        self.faults.append(address)
        super().handle_error(request, address)

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver = self.server.receivers[self.path.lstrip("/")]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        text = http_ece.decrypt(body, private_key=receiver.key, auth_secret=receiver.auth, version="aes128gcm")
        authorization = self.headers["Authorization"]
        assert Vapid02.verify(authorization.replace(", k=", ",k="))
        token, key = (part.split("=")[1] for part in authorization.split(", "))
        claims = json.loads(b64urldecode(token.split(".")[1].encode()))
        assert claims["aud"] == self.server.url and claims["sub"].startswith(("https://", "mailto:"))
        assert self.headers["Content-Encoding"] == "aes128gcm" and self.headers["Urgency"] == "high"
        assert int(self.headers["TTL"]) > 0
        status = receiver.statuses.pop(0) if receiver.statuses else 201
        receiver.tries.append({"key": key, "token": token, "exp": claims["exp"], "topic": self.headers["Topic"]})
        if status is None:
            self.server.closing.wait()
            return
        if status == 201:
            receiver.accepted.append(json.loads(text))
        self.send_response(status)
        self.send_header("Location", f"{self.server.url}/elsewhere")
        self.send_header("WWW-Authenticate", 'Basic realm="push"')
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
