import { useState } from "preact/hooks";
import type { Me } from "../../generated/protocol";
import { api, Button, Dialog, t, toast, useAction } from "../kit";
import { become, me } from "../kit/http";
import { AccountForm, Field, SHORTEST_PASSWORD } from "./forms";
import { SignInButton } from "./SignIn";

/** The profile's account controls. */
export function Account() {
  const [dialog, setDialog] = useState<"password" | "delete" | null>(null);
  const { busy, run } = useAction();
  const account = me.value?.account;
  if (!account) {
    return (
      <>
        <p class="muted">{t("shell.account.guest")}</p>
        <div class="row">
          <SignInButton />
        </div>
      </>
    );
  }

  const close = () => setDialog(null);
  const finish = (news: string) => () => {
    close();
    toast(news);
  };
  async function signOut() {
    become(await api<Me>("POST", "/api/account/sign-out"));
  }
  const password = (
    <Field
      first
      secret
      name="password"
      autocomplete="current-password"
      label={t("shell.password.current")}
    />
  );

  return (
    <>
      <p class="muted">{t("shell.signed_in", { name: account })}</p>
      <div class="row">
        <Button disabled={busy} onClick={() => run(signOut)}>
          {t("shell.sign_out")}
        </Button>
        <Button onClick={() => setDialog("password")}>{t("shell.password.change")}</Button>
        <Button kind="danger" onClick={() => setDialog("delete")}>
          {t("shell.account.delete")}
        </Button>
      </div>
      {dialog === "password" && (
        <Dialog title={t("shell.password.change")} onClose={close}>
          <AccountForm
            address="/api/account/password"
            submit={t("shell.password.change")}
            onDone={finish(t("shell.password.changed"))}
          >
            {password}
            <Field
              secret
              name="new_password"
              autocomplete="new-password"
              minLength={SHORTEST_PASSWORD}
              label={t("shell.password.new")}
              note={t("shell.password.note", { length: SHORTEST_PASSWORD })}
            />
          </AccountForm>
        </Dialog>
      )}
      {dialog === "delete" && (
        <Dialog title={t("shell.account.delete")} onClose={close}>
          <AccountForm
            danger
            address="/api/account/delete"
            submit={t("shell.account.delete")}
            onDone={finish(t("shell.account.deleted"))}
          >
            <p>{t("shell.account.delete.note")}</p>
            {password}
          </AccountForm>
        </Dialog>
      )}
    </>
  );
}
