import type { Room } from "../../generated/protocol";
import { SignInButton } from "../account/SignIn";
import type { GameModule, Prefer } from "../game";
import { api, Button, Choice, complain, ONLINE, settings, t } from "../kit";
import type { Connection } from "../room/connection";
import { Invitation } from "../room/Invitation";
import { PublicSwitch, TimerChoice } from "../room/RoomRules";
import { FairDice } from "./FairDice";

const PACES = ["slow", "normal", "instant"] as const;

interface Props {
  connection: Connection;
  room: Room;
  game: GameModule<unknown>;
  prefer: Prefer;
  /** Null for anyone who is not playing. */
  onResign: (() => void) | null;
}

export function TableSettings({ connection, room, game, prefer, onResign }: Props) {
  const change = (fields: object) => api("PATCH", connection.address, fields).catch(complain);
  return (
    <>
      {onResign && (
        <Choice
          label={t("shell.pace")}
          value={room.pace}
          choices={PACES.map((value) => ({ value, label: t(`shell.pace.${value}`) }))}
          onChange={(pace) => {
            settings.pace.value = pace;
            return connection.request({ type: "prefer", pace });
          }}
        />
      )}
      {onResign && game.Settings && (
        <game.Settings options={room.options} preferences={room} prefer={prefer} />
      )}
      {onResign && room.is_host && room.recorded && (
        <>
          <TimerChoice rules={room} onChange={change} />
          <PublicSwitch rules={room} onChange={change} />
        </>
      )}
      {ONLINE && (
        <details>
          <summary>{t("shell.invite.watch")}</summary>
          <Invitation room={room} />
        </details>
      )}
      <FairDice room={room} />
      <div class="row">
        {onResign && (
          <Button kind="danger" icon="flag" onClick={onResign}>
            {t("shell.resign")}
          </Button>
        )}
        <SignInButton />
      </div>
      <hr />
    </>
  );
}
