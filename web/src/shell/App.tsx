import { useErrorBoundary } from "preact/hooks";
import { ProfilePage } from "./account/Profile";
import { SignedOut } from "./account/SignedOut";
import { HelpPage } from "./frame/HelpPage";
import { Pending } from "./frame/Page";
import type { LazyPage } from "./game";
import { FIRST_GAME, GAME_PAGES } from "./games";
import { loadWords, ONLINE, path, reasonOf, useLoaded } from "./kit";
import { startSession } from "./kit/http";
import { Notices } from "./kit/notices";
import { Home } from "./lobby/Home";
import { SetUp } from "./lobby/SetUp";
import { RoomPage } from "./room/RoomPage";
import { slots } from "./slots";

const REPLAY: LazyPage = { load: () => import("../coach"), words: ["coach"] };
const DRILLS: LazyPage = { load: () => import("../coach/drills"), words: ["coach"] };

function Lazy({ page, id }: { page: LazyPage; id: string | null }) {
  const { value, error } = useLoaded(async () => {
    const [module] = await Promise.all([page.load(), loadWords(...page.words)]);
    return { Loaded: module.default };
  }, page);
  return value ? <value.Loaded id={id} /> : <Pending error={error} retry={reload} />;
}

function reload() {
  location.reload();
}

function Route() {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (error) return <Pending error={reasonOf(error)} retry={reload} />;
  const [, section = "", id = null, part] = path.value.replace(/\/$/, "").split("/");
  if (section === "r" && id) return <RoomPage id={id} />;
  if (section === "new" && id) return <SetUp game={id} />;
  const gamePage = GAME_PAGES.get(section);
  if (gamePage) return <Lazy page={gamePage} id={id} />;
  switch (section) {
    case "":
      return <Home />;
    case "profile":
      return <ProfilePage />;
    case "help":
      return <HelpPage game={id ?? FIRST_GAME} id={part} />;
    case "replay":
      return <Lazy page={REPLAY} id={id} />;
    case "drills":
      return <Lazy page={DRILLS} id={id} />;
    default:
      return <Pending error={{ key: "shell.error.no_page", args: {} }} />;
  }
}

export function App({ session }: { session: Promise<void> }) {
  const started = useLoaded(() => session.catch(startSession).then(() => true));
  return (
    <>
      {started.value || !ONLINE ? (
        <Route key={path.value} />
      ) : (
        <Pending error={started.error} retry={started.reload} />
      )}
      <SignedOut />
      {slots.Status && <slots.Status />}
      <Notices />
    </>
  );
}
