/** The seam between the page and its host: `network.ts` for a server, or `site/transport.ts`. */

export { fileUrl, openSocket, sendRequest } from "#transport";
export type { Socket } from "./socket";
