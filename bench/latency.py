"""A load through a loopback proxy that adds 50 ms to each round trip, as a cloud database would."""

import asyncio
import threading
from urllib.parse import urlsplit

from harness import Bench, row, table

DELAY = 0.05


class Proxy:
    def __init__(self, port: int) -> None:
        self.round_trips = 0
        self._target = port
        self._loop = asyncio.new_event_loop()
        server = self._loop.run_until_complete(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.uri = f"bolt://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self._target)
        asked = False

        async def pump(source: asyncio.StreamReader, sink: asyncio.StreamWriter, asking: bool) -> None:
            nonlocal asked
            while data := await source.read(1 << 20):
                if asking and not asked:  # The first bytes after an answer start a new round trip.
                    self.round_trips += 1
                    await asyncio.sleep(DELAY)
                asked = asking
                sink.write(data)
                await sink.drain()
            sink.close()

        pumps = pump(reader, server_writer, True), pump(server_reader, writer, False)
        await asyncio.gather(*pumps, return_exceptions=True)


def latency(bench: Bench) -> None:
    proxy = Proxy(urlsplit(bench.env["NEO4J_URI"]).port)
    table("With 50 ms per round trip", "Round trips", "Time")
    for name, site in (("`iglib`", bench.corpus() / "iglib"), ("all sites", bench.corpus())):
        bench.wipe()
        for step in ("First load", "Reload"):
            proxy.round_trips = 0
            seconds = bench.ours("load", site, "--diagrams-only", env={"NEO4J_URI": proxy.uri})
            row(f"{step} of {name}", proxy.round_trips, f"{seconds:.2f} s")
