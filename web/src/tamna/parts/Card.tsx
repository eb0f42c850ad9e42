import type { ComponentProps } from "preact";
import { classes, t } from "../../shell/kit";
import { type Development, RESOURCES, type Resource } from "../position";
import { Emblem } from "./icons";

type Kind = Resource | Development;

export function cardName(kind: Kind): string {
  const isResource = RESOURCES.some((name) => name === kind);
  return t(`tamna.${isResource ? "resource" : "card"}.${kind}`);
}

type CardProps = Omit<ComponentProps<"button">, "class"> & {
  kind: Resource;
  /** Shown in the corner. */
  count?: number | string;
  faded?: boolean;
  class?: string;
};

/** A resource card that can be pressed. */
export function Card({ kind, count, faded, class: more, children, ...rest }: CardProps) {
  return (
    <button
      type="button"
      class={classes("tamna-card", `tamna-${kind}`, faded && "is-faded", more)}
      data-card={kind}
      {...rest}
    >
      <Emblem name={kind} />
      <span class="tamna-card-name">{cardName(kind)}</span>
      {count !== undefined && <b class="tamna-card-count">{count}</b>}
      {children}
    </button>
  );
}
