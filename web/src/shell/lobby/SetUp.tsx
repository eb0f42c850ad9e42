import { useEffect, useState } from "preact/hooks";
import type { GameInfo, Seat, SeatChoice } from "../../generated/protocol";
import { HelpButtons } from "../frame/Help";
import { Page, Pending } from "../frame/Page";
import type { GameModule, Options, Setup } from "../game";
import { loadGame } from "../games";
import { Button, ONLINE, t, useAction, useLoaded } from "../kit";
import { me } from "../kit/http";
import { botName } from "../players";
import { RoomRules, type Rules } from "../room/RoomRules";
import { openRoom } from "../room/rooms";
import { type SeatEditor, Seats } from "../room/Seats";
import { freshSetup, SetupCard } from "../room/SetupCard";
import { DefaultLevel } from "./DefaultLevel";
import { loadLobby } from "./lobby";
import { Presets } from "./Presets";

function preview(choices: SeatChoice[], info: GameInfo): Seat[] {
  const common = {
    name: null,
    held_for: null,
    picked: false,
    host: false,
    status: "present",
  } as const;
  return [
    { ...common, kind: "person", name: me.value?.name ?? "", bot: null },
    ...choices.map(({ kind = "bot", bot }) => ({
      ...common,
      kind,
      bot: bot ?? info.default_bot,
      picked: Boolean(bot),
    })),
  ];
}

function Form({ info, game }: { info: GameInfo; game: GameModule<unknown> }) {
  const withFriends = ONLINE && new URLSearchParams(location.search).has("friends");
  const [options, setOptions] = useState<Options>({
    ...info.options,
    ...(withFriends ? {} : info.presets.standard),
  });
  const resized = (kept: SeatChoice[], seats: number) =>
    Array.from(
      { length: seats - 1 },
      (_, n): SeatChoice => kept[n] ?? { kind: withFriends ? "open" : "bot" },
    );
  const [choices, setChoices] = useState(() => resized([], info.default_seats));
  const first = useLoaded(async () => (game.SetupPicture ? freshSetup(info.name) : null));
  const [shuffled, setShuffled] = useState<Setup | null>(null);
  const setup = shuffled ?? first.value ?? null;
  const [rules, setRules] = useState<Rules>({ public: false, shuffle: withFriends, timer: 0 });
  const { busy, run } = useAction();

  const fixed = game.fixedOpponents?.(options) ?? null;
  const start = fixed !== null || !(rules.public || choices.some(({ kind }) => kind === "open"));
  const editor: SeatEditor = {
    set: (seat, choice) => setChoices(choices.with(seat - 1, choice)),
    add: () => setChoices([...choices, { kind: "bot" }]),
    remove: (seat) => setChoices(choices.toSpliced(seat - 1, 1)),
  };
  const submit = () =>
    run(() =>
      openRoom({ game: info.name, options, setup, seats: fixed ? null : choices, ...rules, start }),
    );
  const title = t(`shell.game.${info.name}`);

  return (
    <Page title={title} ownHelp>
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          <p class="muted">{t(start ? "shell.setup.ready" : "shell.setup.friends")}</p>
        </div>
        <HelpButtons pages={game.help} />
        <div class="row page-actions">
          <Button
            kind="primary"
            size="large"
            icon={start ? "play" : "link"}
            disabled={busy}
            onClick={submit}
          >
            {t(start ? "shell.start" : "shell.setup.open")}
          </Button>
        </div>
      </div>
      <div class="columns">
        <div class="stack">
          <section class="card stack">
            <h2>{t("shell.seats")}</h2>
            <Seats
              info={info}
              seats={preview(fixed?.seats ?? choices, info)}
              own={0}
              editor={fixed ? null : editor}
            />
            {fixed && (
              <Button
                icon="swap"
                onClick={() => setOptions({ ...options, ...fixed.release.options })}
              >
                {t(fixed.release.label, { bot: botName(info.default_bot) })}
              </Button>
            )}
            <DefaultLevel game={info.name} />
          </section>
          <SetupCard
            name={info.name}
            game={game}
            setup={setup}
            error={first.error}
            onShuffle={setShuffled}
          />
        </div>
        <section class="card stack">
          <h2>{t("shell.options")}</h2>
          {game.presetSeats && (
            <Presets
              info={info}
              presetSeats={game.presetSeats}
              options={options}
              seats={choices.length + 1}
              onPick={(picked, seats) => {
                setOptions(picked);
                setChoices(resized(choices, seats));
              }}
            />
          )}
          <game.OptionsForm
            options={options}
            seats={choices.length + 1}
            disabled={false}
            onChange={(change) => setOptions({ ...options, ...change })}
          />
          <hr />
          <RoomRules
            rules={rules}
            fixedSeats={fixed !== null}
            onChange={(change) => setRules({ ...rules, ...change })}
          />
        </section>
      </div>
    </Page>
  );
}

export function SetUp({ game }: { game: string }) {
  const { value, error, reload } = useLoaded(
    () => Promise.all([loadLobby(), loadGame(game)]),
    game,
  );
  // Signing in here may change the default level, and must leave the form as it is.
  useEffect(() => {
    if (value) reload();
  }, [me.value?.account]);
  const info = value?.[0].games.find(({ name }) => name === game);
  return value && info ? (
    <Form info={info} game={value[1]} />
  ) : (
    <Pending error={error} retry={() => location.reload()} />
  );
}
