/** The transport to a server. Each function takes a route such as "/api/lobby". */

import { urlOf } from "./base";
import type { Socket, SocketListener } from "./socket";

/** Rejects if no answer comes. */
export function sendRequest(route: string, request: RequestInit): Promise<Response> {
  return fetch(urlOf(route), request);
}

export function openSocket(route: string, listener: SocketListener): Socket {
  const socket = new WebSocket(location.origin.replace("http", "ws") + urlOf(route));
  socket.onmessage = (event) => listener.message(event.data);
  socket.onclose = (event) => listener.closed(event.code);
  return {
    send(text) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      socket.send(text);
      return true;
    },
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/** Returns the address of a file that the browser fetches itself: a download or an image. */
export function fileUrl(route: string): string {
  return urlOf(route);
}
