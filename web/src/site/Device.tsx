import { useEffect, useRef } from "preact/hooks";
import { Button, Icon, media, t } from "../shell/kit";
import { install, offline, persistent, updateWaits } from "./offline";
import { host } from "./transport";

const installed = media("(display-mode: standalone)");
/** Only Safari has this. It clears a site that is unused for a week, unless that is installed. */
const SAFARI = "standalone" in navigator;

/** The home page's card: whether the site works offline, and how to keep it. */
export function Device({ onChange }: { onChange: () => void }) {
  // Until the engines have started, the page shows a copy of the lobby.
  const settled = host.settled.value;
  const wasSettled = useRef(settled);
  useEffect(() => {
    if (settled && !wasSettled.current) onChange();
    wasSettled.current = settled;
  }, [settled]);

  const ready = offline.value === "ready";
  const atRisk = ready && !installed.value && (SAFARI || !persistent.value);
  return (
    <section class="card stack device">
      <h2>{t("site.device")}</h2>
      <p role="status" data-ready={ready}>
        <Icon name={ready ? "check" : "info"} />
        <span>
          <b>{t(`site.offline.${offline.value}`)}</b> {updateWaits.value && t("site.update")}
        </span>
      </p>
      {atRisk && (
        <p>
          <Icon name="download" />
          <span>
            {t("site.install.why")} {SAFARI && t("site.install.safari")}
          </span>
        </p>
      )}
      {install.value && (
        <div class="row">
          <Button onClick={install.value}>{t("site.install")}</Button>
        </div>
      )}
      <p>
        <Icon name="person" />
        {t("site.friends")}
      </p>
    </section>
  );
}
