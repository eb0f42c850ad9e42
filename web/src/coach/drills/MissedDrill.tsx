/** A chance that a review found to be missed, opened as a drill at `?drill=KIND.UPTO.SEAT`. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Drill } from "../../generated/coach";
import { api, Button, setQuery, t } from "../../shell/kit";
import { addressOf, type Source } from "../source";
import { DrillScreen } from "./DrillScreen";

interface Asked {
  kind: string;
  upto: number;
  seat: number;
}

function readAddress(): Asked | null {
  const [kind, upto, seat] = new URLSearchParams(location.search).get("drill")?.split(".") ?? [];
  return kind ? { kind, upto: Number(upto), seat: Number(seat) } : null;
}

/** Keeps the drill in the address, so that going back returns to the review as it was left. */
export function useMissedDrill() {
  const [asked, setAsked] = useState(readAddress);
  const openedHere = useRef(false);
  useEffect(() => {
    const follow = () => setAsked(readAddress());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  function open(drill: Asked) {
    const { kind, upto, seat } = drill;
    // The new entry keeps this one's state, which holds an uploaded record.
    setQuery(`review=${seat}&drill=${kind}.${upto}.${seat}`);
    openedHere.current = true;
    setAsked(drill);
  }
  function close() {
    if (!readAddress()) return;
    if (openedHere.current) history.back();
    else setQuery(`review=${asked?.seat}`, { replace: true });
    openedHere.current = false;
    setAsked(null);
  }
  return { asked, open, close };
}

export function MissedDrill(props: Asked & { source: Source; onClose: () => void }) {
  const { source, onClose, ...asked } = props;
  const back = t("coach.drill.back");
  return (
    <DrillScreen
      ask={(moves) =>
        api<Drill>("POST", addressOf("drill", source, { ...asked, moves }), source.file)
      }
      linked={source.room !== undefined}
      exit={
        <Button kind="quiet" size="small" icon="back" label={back} onClick={onClose}>
          <span class="bar-label">{back}</span>
        </Button>
      }
      next={(right) => (
        <Button kind={right ? "primary" : "plain"} size="small" onClick={onClose}>
          {t("coach.review")}
        </Button>
      )}
    />
  );
}
