"""Programs that a test starts on loopback, waits for, and stops."""

import atexit
import random
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

PATIENCE = 60
"""Seconds before a wait is called a hang. Generous, since no test is about speed."""
PORTS = range(20_000, 32_768)
"""Below those that the system lends to connections, one of which could take a stopped server's."""

_claims = ExitStack()
atexit.register(_claims.close)


def claim_port():
    """A free TCP port that no other test process will pick, since this one holds its UDP twin."""
    for port in random.SystemRandom().sample(PORTS, 100):
        with suppress(OSError), ExitStack() as opened, socket.socket() as probe:
            opened.enter_context(socket.socket(type=socket.SOCK_DGRAM)).bind(("127.0.0.1", port))
            probe.bind(("127.0.0.1", port))
            _claims.push(opened.pop_all())
            return port
    raise RuntimeError(f"No free port was found in {PORTS}.")


def eventually(check, what="the condition", timeout=PATIENCE):
    """Polls for something that sends no word when it happens, and returns it."""
    deadline = time.monotonic() + timeout
    while not (found := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.02)
    return found


class Program:
    """It keeps its port and folder, so it can be stopped and started again as the same thing."""

    stop_signal = signal.SIGTERM

    def __init__(self, log_path):
        self.port = claim_port()
        self.log_path = log_path
        self.process = None

    def launch(self):
        """The arguments of `subprocess.Popen`."""
        raise NotImplementedError

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def start(self, wait=True):
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                **self.launch(), stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        return self.wait_until_ready() if wait else self

    def wait_until_ready(self):
        def ready():
            if self.process.poll() is not None:
                raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log}")
            return self.is_ready()

        try:
            eventually(ready, f"{type(self).__name__} to start")
        except TimeoutError:
            self.kill()
            raise
        return self

    def stop(self):
        """Asks it to stop, and returns its exit status."""
        self.process.send_signal(self.stop_signal)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
