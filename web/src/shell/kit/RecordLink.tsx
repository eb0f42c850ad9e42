import { Icon } from "./Icon";
import { fileUrl } from "./transport";
import { t } from "./words";

interface Props {
  route: string;
  label?: string;
  iconOnly?: boolean;
}

/** Downloads a game's record from `route`. */
export function RecordLink({ route, label = t("shell.record"), iconOnly }: Props) {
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
