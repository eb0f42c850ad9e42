import { Page } from "../../shell/frame/Page";
import type { Options } from "../../shell/game";
import { Button, Choice, stored, t, urlOf, useAction } from "../../shell/kit";
import { Difficulty, ZoneOrder } from "../OptionsForm";
import { ENTRY_MODES, lastGame, preferredMode, startGame } from "./session";

/** Stored, since a person's board has the same zones every time. */
const options = stored<Options>("companion.options", {});

export function SetUp() {
  const { busy, run } = useAction();
  const form = {
    options: options.value,
    disabled: false,
    onChange(changed: Options) {
      options.value = changed;
    },
  };
  return (
    <Page title={t("companion.title")} narrow>
      <div class="stack companion-setup">
        <h1>{t("companion.heading")}</h1>
        <p class="muted">{t("companion.intro")}</p>
        {lastGame.value && (
          <a class="button large" href={urlOf(`/companion/${lastGame.value}`)}>
            {t("companion.resume")}
          </a>
        )}
        <div class="card stack">
          <ZoneOrder label={t("companion.setup.zones")} {...form} />
          <Difficulty {...form} />
          <Choice
            label={t("companion.way")}
            note={t(`companion.way.${preferredMode.value}.note`)}
            value={preferredMode.value}
            choices={ENTRY_MODES.map((value) => ({ value, label: t(`companion.way.${value}`) }))}
            onChange={(way) => {
              preferredMode.value = way;
            }}
          />
        </div>
        <Button
          kind="primary"
          size="large"
          disabled={busy}
          onClick={() => run(() => startGame(options.value))}
        >
          {t("companion.start")}
        </Button>
      </div>
    </Page>
  );
}
