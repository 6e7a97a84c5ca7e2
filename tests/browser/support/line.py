"""Stands between a page and the server, to stall or cut its websocket."""

import json


class Line:
    """While `deaf`, nothing gets back to the page; while `mute`, nothing gets to the server."""

    def __init__(self, page):
        self.deaf = self.mute = self.down = False
        self.sent, self.sockets = [], []
        page.route_web_socket("**/ws/**", self._join)

    def _join(self, socket):
        if self.down:
            socket.close(code=4000)
            return
        self.deaf = self.mute = False
        self.sockets.append(socket)
        server = socket.connect_to_server()
        socket.on_message(lambda text: self._pass_on(text, server))
        server.on_message(lambda text: self.deaf or socket.send(text))

    def _pass_on(self, text, server):
        self.sent.append(json.loads(text))
        if not self.mute:
            server.send(text)

    def cut(self):
        self.down = True
        self.sockets[-1].close(code=4000)
