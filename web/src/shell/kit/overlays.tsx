/** Boxes over the page. Each is open for as long as it is rendered. */

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, classes } from "./controls";
import { t } from "./words";

interface BoxProps {
  title: string;
  /** Without this there is no close button, and Escape does nothing. */
  onClose?: () => void;
  class?: string;
  children: ComponentChildren;
}

function Contents({ id, title, onClose, children }: BoxProps & { id: string }) {
  return (
    <>
      <div class="box-head">
        <h2 id={id}>{title}</h2>
        {onClose && <Button kind="quiet" icon="close" label={t("shell.close")} onClick={onClose} />}
      </div>
      <div class="box-body">{children}</div>
    </>
  );
}

/** A modal dialog, which is a sheet at the foot of a phone's screen. Add the class "wide" for text. */
export function Dialog(props: BoxProps) {
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape arrives as `onCancel`
    <dialog
      ref={element}
      class={classes("dialog", props.class)}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        props.onClose?.();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === element.current;
      }}
      // Closing any sooner would hand the tap to whatever lies behind.
      onClick={({ target }) =>
        pressedOutside.current && target === element.current && props.onClose?.()
      }
    >
      <Contents id={id} {...props} />
    </dialog>
  );
}

/** A box that leaves the rest of the page usable. The caller's class places it. */
export function Panel(props: BoxProps & { takeFocus?: boolean }) {
  const id = useId();
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!props.takeFocus) return;
    const opener = document.activeElement;
    element.current?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [props.takeFocus]);
  return (
    <section
      ref={element}
      class={classes("panel", props.class)}
      aria-labelledby={id}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && props.onClose?.()}
    >
      <Contents id={id} {...props} />
    </section>
  );
}

/** Asks before something that cannot be taken back. `title` also names the button that does it. */
export function Confirm(props: BoxProps & { onClose: () => void; onConfirm: () => void }) {
  function confirm() {
    props.onClose();
    props.onConfirm();
  }
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <div class="stack">
        <p>{props.children}</p>
        <div class="row">
          <Button kind="danger" onClick={confirm}>
            {props.title}
          </Button>
          <Button onClick={props.onClose}>{t("shell.cancel")}</Button>
        </div>
      </div>
    </Dialog>
  );
}
