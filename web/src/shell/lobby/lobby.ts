import type { Lobby } from "../../generated/protocol";
import { api } from "../kit";
import { me } from "../kit/http";

export async function loadLobby(): Promise<Lobby> {
  const lobby = await api<Lobby>("GET", "/api/lobby");
  me.value = lobby.me;
  return lobby;
}
