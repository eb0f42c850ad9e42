import type { ComponentChildren } from "preact";
import tells from "../../generated/tamna-tells.json";
import { t } from "../../shell/kit";

/** A catalogue entry with one point on each line, as a list. */
export function Points({ of }: { of: string }) {
  return (
    <ul>
      {t(`tamna.help.${of}`, tells)
        .split("\n")
        .map((line) => (
          <li key={line}>{line}</li>
        ))}
    </ul>
  );
}

/** A heading and its points, then any illustration. */
export function Topic({ name, children }: { name: string; children?: ComponentChildren }) {
  return (
    <section class="tamna-topic">
      <h3>{t(`tamna.help.${name}.title`)}</h3>
      <Points of={name} />
      {children}
    </section>
  );
}
