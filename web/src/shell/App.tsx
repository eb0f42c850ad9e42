import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { ProfilePage } from "./account/Profile";
import { HelpPage } from "./frame/HelpPage";
import { Pending } from "./frame/Page";
import { loadWords, path, reasonOf, useLoaded } from "./kit";
import { startSession } from "./kit/http";
import { Notices } from "./kit/notices";
import { Home } from "./lobby/Home";
import { SetUp } from "./lobby/SetUp";
import { RoomPage } from "./room/RoomPage";

type PageModule = ComponentType<{ id: string | null }>;

const pages = import.meta.glob<PageModule>(["../vale/companion/index.tsx", "../coach/index.tsx"], {
  import: "default",
});

/** A page that loads on demand, with its areas of the catalogue. */
function Lazy({ file, words, id }: { file: string; words: string[]; id: string | null }) {
  const { value, error } = useLoaded(async () => {
    const [Loaded] = await Promise.all([pages[file]?.(), loadWords(...words)]);
    return { Loaded };
  }, file);
  return value?.Loaded ? <value.Loaded id={id} /> : <Pending error={error} retry={reload} />;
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
  switch (section) {
    case "":
      return <Home />;
    case "profile":
      return <ProfilePage />;
    case "help":
      return <HelpPage game={id ?? "tamna"} id={part} />;
    case "companion":
      return <Lazy file="../vale/companion/index.tsx" words={["vale", "companion"]} id={id} />;
    case "replay":
      return <Lazy file="../coach/index.tsx" words={["coach"]} id={id} />;
    default:
      return <Pending error={{ key: "shell.error.no_page", args: {} }} />;
  }
}

export function App({ session }: { session: Promise<void> }) {
  const started = useLoaded(() => session.catch(startSession).then(() => true));
  return (
    <>
      {started.value ? (
        <Route key={path.value} />
      ) : (
        <Pending error={started.error} retry={started.reload} />
      )}
      <Notices />
    </>
  );
}
