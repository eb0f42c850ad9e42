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
