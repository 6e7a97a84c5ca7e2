"""Our server under an application that pours out 100 MB as fast as it is let."""

import os
import sys

import django

poured = 0


async def application(scope, receive, send):
    global poured
    await send({"type": "http.response.start", "status": 200})
    if scope["path"] != "/fountain":
        return await send({"type": "http.response.body", "body": str(poured).encode()})
    for _ in range(100):
        poured += 2**20
        await send({"type": "http.response.body", "body": bytes(2**20), "more_body": True})
    return await send({"type": "http.response.body"})


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "vtt.settings"
    django.setup()
    from vtt.hosting.server.process import Process

    Process(application, "127.0.0.1", int(sys.argv[sys.argv.index("--port") + 1]), print).run()
