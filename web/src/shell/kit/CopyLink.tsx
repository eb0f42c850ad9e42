import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls";
import { announce } from "./notices";
import { t } from "./words";

const COPIED_MS = 2500;

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP on a home network has no clipboard interface.
    return document.execCommand("copy");
  }
}

/** A link in a field, with a button that copies it. */
export function CopyLink({ link, label }: { link: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    announce(t("shell.invite.copied"));
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <div class="stack">
      <input
        ref={field}
        class="input"
        readOnly
        aria-label={label}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button
        icon={copied ? "check" : "copy"}
        onClick={async () => setCopied(field.current !== null && (await copy(field.current)))}
      >
        {t(copied ? "shell.invite.copied" : "shell.invite.copy")}
      </Button>
    </div>
  );
}
