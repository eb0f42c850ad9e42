import "@fontsource-variable/figtree/wght.css";
import "@fontsource/fraunces/latin-600.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/kit.css";
import "./styles/frame.css";
import "./styles/home.css";
import "./styles/room.css";
import "./styles/log.css";
import "./styles/table.css";
import { render } from "preact";
import { App } from "./App";
import { complain, loadWords, ONLINE, settings } from "./kit";
import { startSession } from "./kit/http";
import { guardTaps } from "./kit/taps";

export function showClient(): void {
  guardTaps();
  const session = startSession();
  // Without a server the session waits for the engines, and the home page does not.
  void Promise.allSettled([loadWords("shell"), ONLINE && session]).then(() => {
    // The language may also be changed in another tab.
    settings.language.subscribe(() => loadWords().catch(complain));
    render(<App session={session} />, document.getElementById("app") as HTMLElement);
  });
}
