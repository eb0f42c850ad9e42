import type { ValePosition } from "../generated/vale";
import type { GameModule } from "../shell/game";
import { describe } from "./describe";
import { help } from "./help/pages";
import { OptionsForm } from "./OptionsForm";
import { Summary } from "./Summary";
import { Table } from "./table/Table";

export default { Table, Summary, OptionsForm, help, describe } satisfies GameModule<ValePosition>;
