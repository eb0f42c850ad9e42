import type { ValePosition } from "../generated/vale";
import type { FixedOpponents, GameModule } from "../shell/game";
import { ONLINE } from "../shell/kit";
import { help } from "./help/pages";
import { describe } from "./moves";
import { OptionsForm } from "./OptionsForm";
import { Summary } from "./Summary";
import { Table } from "./table/Table";

const SOLO: FixedOpponents = {
  seats: [{ kind: "bot", bot: "automa" }],
  release: {
    label: ONLINE ? "vale.table.not_solo" : "vale.table.not_solo.alone",
    options: { solo: false },
  },
};

export default {
  Table,
  Summary,
  OptionsForm,
  fixedOpponents: ({ solo }) => (solo === true ? SOLO : null),
  help,
  describe,
} satisfies GameModule<ValePosition>;
