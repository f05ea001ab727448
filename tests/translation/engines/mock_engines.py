"""Sentences and replies for the tests of external translators."""

import json
from http.server import BaseHTTPRequestHandler

SENTENCE = "Ik ken de man die jij gisteren zag niet."

RIGHT = "I do not know the man you saw yesterday."

WRONG = "I know the man that you saw yesterday."

MOVED = "I know the man you did not see yesterday."

KEY = "s3cret-key"

VARIABLES = "OPENAI_API_KEY", "DEEPL_AUTH_KEY", "LIBRETRANSLATE_API_KEY"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append((self.path, self.headers["Authorization"], body))
        script = self.server.script
        reply = script.pop(0) if len(script) > 1 else script[0]
        reply = reply(body) if callable(reply) else reply
        status, content, *retry_after = reply if isinstance(reply, tuple) else (200, reply)
        self.send_response(status)
        for value in retry_after:
            self.send_header("Retry-After", value)
        self.end_headers()
        self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

    def log_message(self, *args):
        pass


def said(content, ending="stop", **more):
    return {"choices": [{"message": {"content": content, **more}, "finish_reason": ending}]}


def shouted(body):
    return {"translations": [{"text": text.upper()} for text in body["text"]]}
