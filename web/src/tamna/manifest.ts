import type { GameManifest } from "../shell/game";
import { Cover } from "./art/Cover";

export default {
  order: 1,
  Cover,
  drills: true,
  ladder: true,
  practice: { next: { seats: [{ bot: "mid" }, { bot: "easy" }, { bot: "easy" }] } },
} satisfies GameManifest;
