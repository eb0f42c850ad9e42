import { useState } from "preact/hooks";
import type { GameModule } from "../game";
import { Button, Dialog, t } from "../kit";

export type HelpPages = GameModule<unknown>["help"];

/** Opens a game's help over the table. On a wide screen each page has a button of its own. */
export function HelpButtons({ pages }: { pages: HelpPages }) {
  const [id, setId] = useState<string | null>(null);
  const page = pages.find((other) => other.id === id);
  const buttons = (kind?: "quiet") =>
    pages.map((other) => (
      <Button
        key={other.id}
        kind={kind}
        size="small"
        aria-pressed={kind ? undefined : other === page}
        onClick={() => setId(other.id)}
      >
        {t(other.title)}
      </Button>
    ));
  return (
    <>
      <span class="bar-wide">{buttons("quiet")}</span>
      <Button
        class="bar-narrow"
        kind="quiet"
        icon="book"
        label={t("shell.help")}
        onClick={() => setId(pages[0]?.id ?? null)}
      />
      {page && (
        <Dialog class="wide help" title={t(page.title)} onClose={() => setId(null)}>
          {pages.length > 1 && <div class="row">{buttons()}</div>}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it */}
          <article key={id} class="prose" tabIndex={0}>
            <page.Page />
          </article>
        </Dialog>
      )}
    </>
  );
}
