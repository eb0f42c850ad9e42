import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { hasWords, t } from "../../shell/kit";
import { DEFAULT_ZONES, SALES, searchCards, TIMINGS } from "../facts";
import { PRESETS, presetNote } from "../OptionsForm";
import { Card } from "../parts/Card";
import { Family, Illustrated, Sign, Stones } from "../parts/icons";

/** The heading `vale.help.TOPIC` over the paragraphs `vale.help.TOPIC.1` onwards. */
function Topic({ name, children }: { name: string; children?: ComponentChildren }) {
  const key = `vale.help.${name}`;
  const paragraphs: string[] = [];
  for (let number = 1; hasWords(`${key}.${number}`); number++)
    paragraphs.push(t(`${key}.${number}`));
  return (
    <section>
      <h3>{t(key)}</h3>
      {paragraphs.map((text) => (
        <p key={text}>
          <Illustrated text={text} />
        </p>
      ))}
      {children}
    </section>
  );
}

function Rules() {
  return (
    <>
      {["goal", "hunt", "action", "resolution"].map((name) => (
        <Topic key={name} name={name} />
      ))}
      <Topic name="stones">
        <table>
          <thead>
            <tr>
              <th scope="col">{t("vale.help.family")}</th>
              <th scope="col">{t("vale.help.sale")}</th>
            </tr>
          </thead>
          <tbody>
            {DEFAULT_ZONES.map((family) => (
              <tr key={family}>
                <th scope="row">
                  <Family family={family} />
                </th>
                <td>
                  <Stones stones={SALES[family]} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Topic>
      <Topic name="timings">
        {TIMINGS.map((timing) => (
          <p key={timing}>
            <Sign name={timing} /> {t(`vale.table.timing.${timing}`)}
          </p>
        ))}
      </Topic>
      <Topic name="controls" />
    </>
  );
}

function SoloBot() {
  return (
    <>
      {["bot", "walk", "turn", "against"].map((name) => (
        <Topic key={name} name={name} />
      ))}
      <Topic name="level">
        <table>
          <tbody>
            {Object.entries(PRESETS).map(([name, preset]) => (
              <tr key={name}>
                <th scope="row">{t(`vale.table.preset.${name}`)}</th>
                <td>{presetNote(preset)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Topic>
    </>
  );
}

function CardList() {
  const [text, setText] = useState("");
  const found = searchCards(text);
  return (
    <>
      <label class="field">
        <span>{t("vale.help.search")}</span>
        <input
          class="input"
          type="search"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {found.length === 0 && <p class="muted">{t("vale.help.none")}</p>}
      <ul class="vale-gallery">
        {found.map(({ id }) => (
          <li key={id}>
            <Card card={id} shape="upright" />
          </li>
        ))}
      </ul>
    </>
  );
}

export const help = [
  { id: "rules", title: "vale.help.rules", Page: Rules },
  { id: "automa", title: "vale.help.automa", Page: SoloBot },
  { id: "cards", title: "vale.help.cards", Page: CardList },
];
