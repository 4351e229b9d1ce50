// The least that Colyseus can do for a round of Bingo: one room, with no state, that passes each ball to everyone.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Hall extends Room {
  onCreate() {
    this.onMessage("ball", (host, frame) => this.broadcast("ball", frame, { except: host }));
  }
}

// Its pings are off, so that it is charged for the balls alone.
const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("hall", Hall);
await server.listen(0, "127.0.0.1", 4096);
console.log(`http://127.0.0.1:${transport.server.address().port}/`);
