import "@fontsource/fraunces/latin-600.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/kit.css";
import "./styles/frame.css";
import "./styles/log.css";
import { render } from "preact";
import { App } from "./App";
import { loadWords } from "./kit";

void loadWords("shell").then(() => {
  render(<App />, document.getElementById("app") as HTMLElement);
});
