import type { Listing, NewRoom, Room } from "../../generated/protocol";
import { api, navigate, settings } from "../kit";

/** Posts to a route that answers with a room, and goes there. */
export async function enter(address: string, body?: unknown): Promise<void> {
  navigate(`/r/${(await api<Room>("POST", address, body)).id}`);
}

export function openRoom(room: NewRoom): Promise<void> {
  return enter("/api/rooms", { pace: settings.pace.peek(), ...room });
}

export function pageOf({ id, kind }: Pick<Listing, "id" | "kind">): string {
  return kind === "companion" ? `/companion/${id}` : `/r/${id}`;
}
