"""Saying something on a page, and what the server holds as said."""

from tests.support.clients import ok


def say(table, text):
    table.page.get_by_label("Message").fill(text)
    table.button("Send").click()


def said(seat):
    entries = ok(seat.get("log/"))["entries"]
    return [e["text"] for entry in entries for e in entry["events"] if e["type"] == "chat"]
