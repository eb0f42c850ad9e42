import type { GameModule } from "../shell/game";
import { Controls, Levels } from "./help/pages";
import { Rules } from "./help/Rules";
import { describe } from "./moves";
import { OptionsForm } from "./OptionsForm";
import type { Position } from "./position";
import { Summary } from "./Summary";
import { Table } from "./Table";
import "./styles/palette.css";
import "./styles/board.css";
import "./styles/cards.css";
import "./styles/panels.css";
import "./styles/dialogs.css";
import "./styles/pages.css";
import "./styles/layout.css";
import "./styles/narrow.css";

export default {
  Table,
  Summary,
  OptionsForm,
  help: [
    { id: "rules", title: "tamna.help.rules", Page: Rules },
    { id: "levels", title: "tamna.help.levels", Page: Levels },
    { id: "controls", title: "tamna.help.controls", Page: Controls },
  ],
  describe,
} satisfies GameModule<Position>;
