import type { Listing, NewRoom, Room } from "../../generated/protocol";
import { GAME_PAGES } from "../games";
import { api, navigate, settings } from "../kit";

/** Posts to a route that answers with a room, and goes there. */
export async function enter(address: string, body?: unknown): Promise<void> {
  navigate(`/r/${(await api<Room>("POST", address, body)).id}`);
}

export function openRoom(room: NewRoom): Promise<void> {
  return enter("/api/rooms", { pace: settings.pace.peek(), ...room });
}

/** Whether a listed game is played in a room, rather than on one of its game's own pages. */
export function isRoom({ kind }: Pick<Listing, "kind">): boolean {
  return !GAME_PAGES.has(kind);
}

/** Returns the route at which a listed game is shown. */
export function pageOf(listing: Pick<Listing, "id" | "kind">): string {
  return `/${isRoom(listing) ? "r" : listing.kind}/${listing.id}`;
}
