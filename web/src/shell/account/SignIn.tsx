import { useState } from "preact/hooks";
import { Button, Dialog, Icon, t, toast, urlOf } from "../kit";
import { me } from "../kit/http";
import { personName } from "../players";
import { AccountForm, Field, SHORTEST_PASSWORD } from "./forms";

export function SignInDialog({ account, onClose }: { account?: string; onClose: () => void }) {
  const [isNew, setNew] = useState(false);
  const title = t(isNew ? "shell.sign_up" : "shell.sign_in");
  const warning = { code: "seated_twice", field: "resign", submit: t("shell.sign_in.resign") };
  function done() {
    onClose();
    toast(t("shell.signed_in", { name: me.peek()?.account }));
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p class="muted">{t("shell.account.about")}</p>
        <AccountForm
          address={isNew ? "/api/account" : "/api/account/sign-in"}
          submit={title}
          warning={isNew ? undefined : warning}
          onDone={done}
        >
          <Field
            first
            defaultValue={account}
            name="name"
            autocomplete="username"
            label={t("shell.account.name")}
          />
          <Field
            secret
            name="password"
            autocomplete={isNew ? "new-password" : "current-password"}
            minLength={isNew ? SHORTEST_PASSWORD : undefined}
            label={t("shell.password")}
            note={
              isNew
                ? t("shell.password.note", { length: SHORTEST_PASSWORD })
                : t("shell.password.lost")
            }
          />
        </AccountForm>
        <Button onClick={() => setNew(!isNew)}>
          {t(isNew ? "shell.account.have" : "shell.account.new")}
        </Button>
      </div>
    </Dialog>
  );
}

/** Shown to guests only. */
export function SignInButton() {
  const [open, setOpen] = useState(false);
  if (me.value?.account !== null) return null;
  return (
    <>
      <Button class="sign-in" onClick={() => setOpen(true)}>
        {t("shell.sign_in")}
      </Button>
      {open && <SignInDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function AccountLinks() {
  if (!me.value) return null;
  return (
    <>
      <a class="button quiet own-name" href={urlOf("/profile")} title={t("shell.profile")}>
        <Icon name="person" />
        <bdi class="bar-label">{personName(me.value.name)}</bdi>
      </a>
      <SignInButton />
    </>
  );
}
