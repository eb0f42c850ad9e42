import { t } from "../shell/kit";
import { storageTrouble } from "./host";
import { justSaved } from "./offline";
import { host } from "./transport";

function Loading() {
  const share = host.progress.value;
  const percent = Math.floor(100 * share);
  return (
    <p class="device-status note">
      <span aria-hidden="true">
        {share < 1 ? t("site.loading", { percent }) : t("site.starting")}
      </span>
      <progress aria-label={t("site.starting")} value={share} />
    </p>
  );
}

/** The engines' progress, and trouble with storage that no tap of the player's would reveal. */
export function Status() {
  const state = host.state.value;
  const trouble = storageTrouble.value;
  return (
    <div role="status">
      {state === "loading" && <Loading />}
      {state === "interrupted" && <p class="device-status note gold">{t("site.interrupted")}</p>}
      {state === "ready" && trouble && (
        <p class="device-status note bad">{t(`site.storage.${trouble}`)}</p>
      )}
      {state === "ready" && !trouble && justSaved.value && (
        <p class="device-status note good">{t("site.offline.saved")}</p>
      )}
    </div>
  );
}
