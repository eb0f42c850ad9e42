/** The only module that touches the network. Each function takes a route such as "/api/lobby". */

import { urlOf } from "./base";

/** As much of a WebSocket as a room's connection uses. */
export interface Socket {
  /** Returns false, having sent nothing, unless the socket is open. */
  send: (text: string) => boolean;
  /** Closes the socket. Its listener hears nothing more. */
  close: () => void;
}

export interface SocketListener {
  message: (text: string) => void;
  closed: (code: number) => void;
}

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
