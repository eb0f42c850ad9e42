import { Icon } from "./Icon";
import { fileUrl } from "./transport";
import { t } from "./words";

/** Downloads a game's record from `route`. */
export function RecordLink({ route, iconOnly }: { route: string; iconOnly?: boolean }) {
  const label = t("shell.record");
  const look = iconOnly
    ? { class: "button quiet icon-only", "aria-label": label, title: label }
    : { class: "button" };
  return (
    <a {...look} href={fileUrl(route)} download>
      <Icon name="download" />
      {!iconOnly && label}
    </a>
  );
}
