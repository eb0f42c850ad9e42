import { complain, Refusal } from "../shell/kit";
import { routeOf } from "../shell/kit/base";
import { sendRequest } from "./transport";

const KEPT_MS = 60_000;

async function save(route: string): Promise<void> {
  const response = await sendRequest(route, {});
  if (!response.ok) throw new Refusal((await response.json()).message);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([await response.blob()], { type: "application/json" }));
  link.download = response.headers.get("File-Name") ?? "";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

/** Makes download links work, by asking the worker for their files. */
export function answerDownloads(): void {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const route = link?.hasAttribute("download") ? routeOf(link) : null;
    if (!route?.startsWith("/api/")) return;
    event.preventDefault();
    save(route).catch(complain);
  });
}
