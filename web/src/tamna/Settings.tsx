import type { SettingsProps } from "../shell/game";
import { Switch, t } from "../shell/kit";

export function Settings({ options, preferences, prefer }: SettingsProps) {
  if (options.offers !== true) return null;
  return (
    <Switch
      label={t("tamna.ui.decline_offers")}
      value={preferences.decline_offers}
      onChange={(on) => prefer({ decline_offers: on })}
    />
  );
}
