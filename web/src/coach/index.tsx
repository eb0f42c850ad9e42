/** The replay page, for a finished room or an uploaded record. */

import { useEffect, useState } from "preact/hooks";
import { Pending } from "../shell/frame/Page";
import { keepInHistory, keptInHistory, useLoaded } from "../shell/kit";
import { type Opened, open, type Source } from "./source";
import { Upload } from "./Upload";
import { Viewer } from "./Viewer";
import "./coach.css";

function Reopened({ source }: { source: Source }) {
  const { value, error, reload } = useLoaded(() => open(source));
  return value ? <Viewer {...value} /> : <Pending error={error} retry={reload} />;
}

function FileReplay() {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [kept] = useState(keptInHistory("record"));
  async function show(chosen: Opened) {
    keepInHistory({ record: (await chosen.source.file?.text()) ?? "" });
    setOpened(chosen);
  }
  if (kept) return <Reopened source={{ file: new Blob([kept]) }} />;
  return opened ? <Viewer {...opened} /> : <Upload onOpen={show} />;
}

export default function ReplayPage({ id }: { id: string | null }) {
  // Two entries of the history can share this address, each with a record and a place of its own.
  const [visit, setVisit] = useState(0);
  useEffect(() => {
    const turn = () => setVisit((count) => count + 1);
    addEventListener("popstate", turn);
    return () => removeEventListener("popstate", turn);
  }, []);
  return id ? <Reopened key={visit} source={{ room: id }} /> : <FileReplay key={visit} />;
}
