import { useState } from "preact/hooks";
import { Button, Dialog, t } from "../kit";
import { signedOut } from "../kit/http";
import { SignInDialog } from "./SignIn";

function Notice({ account }: { account: string }) {
  const [signingIn, setSigningIn] = useState(false);
  const close = () => {
    signedOut.value = null;
  };
  if (signingIn) return <SignInDialog account={account} onClose={close} />;
  return (
    <Dialog title={t("shell.signed_out")} onClose={close}>
      <div class="stack">
        <p>{t("shell.signed_out.about", { name: account })}</p>
        <div class="row">
          <Button kind="primary" onClick={() => setSigningIn(true)}>
            {t("shell.signed_out.again")}
          </Button>
          <Button onClick={close}>{t("shell.signed_out.guest")}</Button>
        </div>
      </div>
    </Dialog>
  );
}

/** Tells someone that their session was ended from elsewhere, before they act as a guest. */
export function SignedOut() {
  return signedOut.value === null ? null : <Notice account={signedOut.value} />;
}
