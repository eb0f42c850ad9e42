import type { GameModule } from "../shell/game";
import { help } from "./help/pages";
import { describe } from "./moves";
import { OptionsForm } from "./OptionsForm";
import type { Position } from "./position";
import { Settings } from "./Settings";
import { SetupPicture } from "./SetupPicture";
import { Summary } from "./Summary";
import { Table } from "./table/Table";
import "./styles/palette.css";
import "./styles/board.css";
import "./styles/cards.css";
import "./styles/panels.css";
import "./styles/dialogs.css";
import "./styles/pages.css";
import "./styles/table.css";
import "./styles/narrow.css";

export default {
  Table,
  Summary,
  OptionsForm,
  presetSeats: { duel: 2 },
  SetupPicture,
  Settings,
  help,
  describe,
} satisfies GameModule<Position>;
