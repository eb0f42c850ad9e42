import type { Seat } from "../generated/protocol";
import type { Player } from "./game";
import { hasWords, t } from "./kit";

/** Returns a bot's name in the reader's language, or `otherwise` for one that is not built in. */
export function botName(bot: string, otherwise = bot): string {
  return hasWords(`shell.bot.${bot}`) ? t(`shell.bot.${bot}`) : otherwise;
}

/** Returns a person's name. One that the server gave them is put in the reader's language. */
export function personName(name: string): string {
  if (name === "Deleted player") return t("shell.name.deleted");
  const guest = /^Guest( \d{4})?$/.exec(name);
  return guest ? t("shell.name.guest") + (guest[1] ?? "") : name;
}

/** Names the seats for display, numbering those that would read alike. */
export function seatPlayers(
  seats: readonly { name: string; bot: string | null; status?: Player["status"] }[],
): Player[] {
  const names = seats.map(({ name, bot }) => (bot ? botName(bot, name) : personName(name)));
  return seats.map(({ bot, status = "present" }, seat) => {
    const name = names[seat] as string;
    const alike = names.flatMap((other, index) => (other === name ? [index] : []));
    return { name: alike.length > 1 ? `${name} ${alike.indexOf(seat) + 1}` : name, bot, status };
  });
}

export function roomPlayers(seats: readonly Seat[]): Player[] {
  return seatPlayers(
    seats.map(({ kind, name, bot, status }) => ({
      name: name ?? bot ?? "",
      bot: kind === "person" ? null : bot,
      status,
    })),
  );
}

/** Names what a game was played against: a preset, a bot's level or a mix. */
export function levelName(level: string): string {
  return hasWords(`shell.level.${level}`) ? t(`shell.level.${level}`) : botName(level);
}
