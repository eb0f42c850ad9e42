/** Whom a room waits for before its start, and for how long. */

import { useEffect, useRef } from "preact/hooks";
import type { Room } from "../../generated/protocol";
import { announce, Icon, playSound, t } from "../kit";
import { clockTime, useSecondsLeft } from "../kit/countdown";
import { personName } from "../players";

function namesOf(room: Room, wanted: (seat: number) => boolean): string[] {
  return room.seats.flatMap(({ name }, seat) => (name && wanted(seat) ? [personName(name)] : []));
}

function hostOf(room: Room): string[] {
  return namesOf(room, (seat) => Boolean(room.seats[seat]?.host));
}

function company(room: Room): string[] {
  return namesOf(room, (seat) => seat !== room.seat);
}

export function guidance(room: Room): string {
  const held = room.seats.flatMap(({ held_for }) => (held_for ? [personName(held_for)] : []));
  if (room.seat === null) return t(room.can_join ? "shell.room.invited" : "shell.room.no_seat");
  if (room.wait?.kind === "start") return t("shell.room.anyone");
  if (!room.can_start) return t("shell.room.wait", { name: hostOf(room) });
  if (!room.is_host) return t("shell.room.host_gone", { name: hostOf(room) });
  if (held.length > 0) return t("shell.room.held", { names: held });
  return t(room.kind === "quick" ? "shell.room.quick" : "shell.room.ready");
}

/** Sounds each arrival, and returns the tab's title, which shows it from another tab too. */
export function useArrivals(room: Room, title: string): string {
  const names = company(room);
  const before = useRef(names.length);
  useEffect(() => {
    if (names.length > before.current) {
      playSound("gain");
      announce(t("shell.room.seated", { names: namesOf(room, () => true) }));
    }
    before.current = names.length;
  }, [names.length]);
  if (names.length === 0 || !room.can_start) return title;
  const key = room.wait?.kind === "start" ? "shell.room.tab.starting" : "shell.room.tab.here";
  return `● ${t(key, { names })} · ${title}`;
}

export function WaitBanner({ room, since }: { room: Room; since: number }) {
  const left = useSecondsLeft(room.wait?.seconds ?? 0, since);
  if (!room.wait) return null;
  const names = room.wait.kind === "host" ? hostOf(room) : company(room);
  return (
    <p class="note gold wait" role="timer">
      <Icon name="clock" />
      <span>{t(`shell.wait.${room.wait.kind}`, { names })}</span>
      <b>{clockTime(left)}</b>
    </p>
  );
}
