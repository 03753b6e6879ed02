"""A relay on loopback between the driver and PostgreSQL, which a test can cut."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit


class Cable:
    def __init__(self, host, port):
        self._server_address = (host, port)
        self._ends = []
        self._trap = None
        self.url = None
        self.unplugged = False
        self.cuts = 0

    def cut_at(self, text, *, delivered, stay_unplugged=False):
        """Cut the driver off when it next sends this. The server is not told."""
        self._trap = (text.encode(), delivered, stay_unplugged)

    async def carry(self, from_driver, to_driver):
        self._ends.append(to_driver)
        if self.unplugged:
            return to_driver.transport.abort()
        from_server, to_server = await asyncio.open_connection(*self._server_address)
        self._ends.append(to_server)
        answers = asyncio.create_task(self._answer(from_server, to_driver))
        with suppress(ConnectionError):
            while data := await from_driver.read(65536):
                if self._trap and self._trap[0] in data:
                    (_, delivered, self.unplugged), self._trap = self._trap, None
                    self.cuts += 1
                    answers.cancel()
                    await asyncio.wait([answers])
                    if delivered:
                        to_server.write(data)
                        await from_server.read(1)
                    return to_driver.transport.abort()
                to_server.write(data)
        return to_server.close()

    async def _answer(self, from_server, to_driver):
        with suppress(ConnectionError):
            while data := await from_server.read(65536):
                to_driver.write(data)
        to_driver.close()

    def close(self):
        for end in self._ends:
            end.transport.abort()


@asynccontextmanager
async def cable_to(url):
    parts = urlsplit(url)
    cable = Cable(parts.hostname, parts.port or 5432)
    server = await asyncio.start_server(cable.carry, "127.0.0.1", 0)
    user, at, _ = parts.netloc.rpartition("@")
    netloc = f"{user}{at}127.0.0.1:{server.sockets[0].getsockname()[1]}"
    cable.url = parts._replace(netloc=netloc, query=f"{parts.query}&sslmode=disable").geturl()
    try:
        yield cable
    finally:
        cable.close()
        server.close()
