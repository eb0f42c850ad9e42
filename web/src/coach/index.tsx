/** The replay page, for a finished room or an uploaded record. */

import { useState } from "preact/hooks";
import { Pending } from "../shell/frame/Page";
import { useLoaded } from "../shell/kit";
import { type Opened, open } from "./source";
import { Upload } from "./Upload";
import { Viewer } from "./Viewer";
import "./coach.css";

function RoomReplay({ room }: { room: string }) {
  const { value, error, reload } = useLoaded(() => open({ room }), room);
  return value ? <Viewer {...value} /> : <Pending error={error} retry={reload} />;
}

function FileReplay() {
  const [opened, setOpened] = useState<Opened | null>(null);
  return opened ? <Viewer {...opened} /> : <Upload onOpen={setOpened} />;
}

export default function ReplayPage({ id }: { id: string | null }) {
  return id ? <RoomReplay room={id} /> : <FileReplay />;
}
