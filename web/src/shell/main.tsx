import "@fontsource/fraunces/latin-600.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/kit.css";
import { render } from "preact";
import { loadWords } from "./kit";
import { Notices } from "./kit/notices";

void loadWords("shell").then(() => {
  render(<Notices />, document.getElementById("app") as HTMLElement);
});
