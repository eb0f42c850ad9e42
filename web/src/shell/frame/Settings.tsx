import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, Dialog, playSound, Switch, settings, t } from "../kit";

const LANGUAGES = [
  { value: "en", label: "English" },
  { value: "ko", label: "한국어" },
] as const;
const THEMES = ["system", "light", "dark"] as const;

function Preferences() {
  return (
    <>
      <Choice
        label={t("shell.settings.language")}
        value={settings.language.value}
        choices={LANGUAGES}
        onChange={(language) => {
          settings.language.value = language;
        }}
      />
      <Choice
        label={t("shell.settings.theme")}
        value={settings.theme.value}
        choices={THEMES.map((value) => ({ value, label: t(`shell.theme.${value}`) }))}
        onChange={(theme) => {
          settings.theme.value = theme;
        }}
      />
      <Switch
        label={t("shell.settings.sound")}
        value={settings.sound.value}
        onChange={(on) => {
          settings.sound.value = on;
          playSound("turn");
        }}
      />
      <Switch
        label={t("shell.settings.motion")}
        note={t("shell.settings.motion.note")}
        value={settings.lessMotion.value}
        onChange={(on) => {
          settings.lessMotion.value = on;
        }}
      />
    </>
  );
}

/** A page's own settings, given a way to close the dialog. */
export type MoreSettings = (close: () => void) => ComponentChildren;

export function SettingsButton({ more }: { more?: MoreSettings }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button
        kind="quiet"
        icon="settings"
        label={t("shell.settings")}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t("shell.settings")} onClose={close}>
          <div class="stack">
            {more?.(close)}
            <Preferences />
          </div>
        </Dialog>
      )}
    </>
  );
}
