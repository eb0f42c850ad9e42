import mark from "../favicon.svg";
import { t, urlOf } from "../kit";

export function Logo() {
  return (
    <a class="logo" href={urlOf("/")} aria-label={t("shell.home.link")} title={t("shell.home")}>
      <img src={mark} alt="" width={32} height={32} />
      <span>Empty Chair</span>
    </a>
  );
}
